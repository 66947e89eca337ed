use crate::{Environment, Settings, Trust};
use skillway_skill_registry::{Diagnostic, Root};
use std::path::PathBuf;
#[derive(Default)]
pub(crate) struct Plugins {
    pub(crate) diagnostics: Vec<Diagnostic>,
    pub(crate) awaiting_trust: usize,
    pub(crate) shell_disabled: bool,
    pub(crate) bins: Vec<PathBuf>,
}
impl Plugins {
    pub(super) fn find(_: &Environment, _: &Settings, _: Trust) -> Self {
        Self::default()
    }
    pub(super) fn skill_roots(&self) -> Vec<Root> {
        vec![]
    }
    pub(super) fn command_roots(&self) -> Vec<Root> {
        vec![]
    }
}
