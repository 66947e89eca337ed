//! Subagents.

use super::Part;
use crate::Workspace;

pub(crate) struct Agents;

impl Part for Agents {
    fn read(_workspace: &Workspace) -> Self {
        Self
    }
}

#[derive(Default)]
pub(crate) struct State;
