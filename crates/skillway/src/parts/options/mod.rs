//! Plugin options.

use super::Part;
use crate::Workspace;

pub(crate) struct Options;

impl Part for Options {
    fn read(_workspace: &Workspace) -> Self {
        Self
    }
}
