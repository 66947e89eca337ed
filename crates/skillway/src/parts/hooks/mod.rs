//! Hooks and permission rules.

use super::Part;
use crate::Workspace;

pub(crate) struct Hooks;

impl Part for Hooks {
    fn read(_workspace: &Workspace) -> Self {
        Self
    }
}

#[derive(Default)]
pub(crate) struct State;
