//! Instruction files and output styles.

use super::Part;
use crate::Workspace;

pub(crate) struct Instructions;

impl Part for Instructions {
    fn read(_workspace: &Workspace) -> Self {
        Self
    }
}

#[derive(Default)]
pub(crate) struct State;

impl crate::Conversation {
    /// Notes which instructions the next request holds.
    pub(crate) fn observe_instructions(&mut self, _texts: &[&str]) {}

    /// Adds the instructions and skills that apply to the paths which a call has named.
    pub(crate) fn follow_paths(
        &mut self,
        _paths: &[std::path::PathBuf],
        _effect: &mut crate::Effect,
    ) {
    }
}
