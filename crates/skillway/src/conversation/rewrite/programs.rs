//! Finding the plugin whose `bin/` has a program that a command runs.

use std::collections::{HashMap, HashSet};
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use skillway_bounded_process::find_program;
use skillway_shell_spans::ParsedShell;
use skillway_shell_spans::programs::Roles;

use crate::conversation::Conversation;

/// How many programs of one `bin/` are listed.
const MAX_PROGRAMS: usize = 1000;
/// How many of the plugins' programs in one command are looked for in `PATH`.
const MAX_CHECKED_PROGRAMS: usize = 32;

/// The names in some `bin/` folders, each with the folders that have it, in order.
#[derive(Clone, Debug, Default)]
pub(crate) struct PluginPrograms(HashMap<OsString, Vec<PathBuf>>);

impl FromIterator<PathBuf> for PluginPrograms {
    /// Lists each `bin/` folder.
    fn from_iter<T: IntoIterator<Item = PathBuf>>(folders: T) -> Self {
        let mut programs = Self::default();
        for folder in folders {
            for entry in folder.read_dir().into_iter().flatten().flatten().take(MAX_PROGRAMS) {
                programs.0.entry(entry.file_name()).or_default().push(folder.clone());
            }
        }
        programs
    }
}

impl PluginPrograms {
    pub(crate) fn has(&self, name: &str) -> bool {
        !self.folders_with(name).is_empty()
    }

    fn folders_with(&self, name: &str) -> &[PathBuf] {
        self.0.get(OsStr::new(name)).map_or(&[], Vec::as_slice)
    }
}

impl Conversation {
    /// The `bin/` of a plugin that has a program which the command runs and `PATH` lacks. The
    /// plugins of the skills in use come first.
    pub(super) fn plugin_bin_for(&self, parsed: &ParsedShell<'_>) -> Option<PathBuf> {
        let (in_use, installed) = (self.programs_in_use(), &self.workspace.sources.plugins.bins);
        if in_use.0.is_empty() && installed.0.is_empty() {
            return None;
        }
        let path = self.workspace.environment.search_path();
        let folders_with =
            |name: &str| in_use.folders_with(name).iter().chain(installed.folders_with(name));
        let mut seen = HashSet::new();
        let names = program_names(parsed).filter(|name| folders_with(name).next().is_some());
        let names = names.filter(|name| seen.insert(name.clone())).take(MAX_CHECKED_PROGRAMS);
        names.filter(|name| find_program(name, &path).is_none()).find_map(|name| {
            let mut folders = folders_with(&name).take(MAX_CHECKED_PROGRAMS);
            folders.find(|bin| find_program(&name, bin).is_some()).cloned()
        })
    }

    /// The programs of the plugins whose skills are in use, as they are now.
    fn programs_in_use(&self) -> PluginPrograms {
        let mut seen = HashSet::new();
        let roots = self.in_use().filter_map(|skill| self.workspace.library.plugin_root(skill));
        let roots = roots.filter(|root| seen.insert(root.clone()));
        roots.filter(|root| root.join(".claude-plugin").is_dir()).map(|it| it.join("bin")).collect()
    }
}

/// The name of each program that is run, directly or through a launcher.
fn program_names(parsed: &ParsedShell<'_>) -> impl Iterator<Item = String> {
    parsed.commands().iter().flat_map(|command| {
        let words = command.values(|_| None);
        let programs = Roles::of(&words).programs.into_iter();
        programs.filter_map(move |at| words[at].exact().map(str::to_owned))
    })
}
