//! MCP servers.

use super::Part;
use crate::Workspace;

pub(crate) struct Servers;

impl Part for Servers {
    fn read(_workspace: &Workspace) -> Self {
        Self
    }
}

#[derive(Default)]
pub(crate) struct State;
