//! Variables and path fallback in one tool call.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use skillway_bounded_process::find_program;
use skillway_path_fallback::{self as path_fallback, Fallback};
use skillway_plugin_root::{
    self as plugin_root, Access, MAX_COMMAND_BYTES, ResolveError, Variable,
};
use skillway_shell_spans::{parse, quote};
use skillway_skill_registry::Skill;

use super::Conversation;
use crate::parts::skills::variables::{
    PLUGIN_DATA, PLUGIN_ROOT, Variables, data_dir_of, folder_of, skill_dir_names,
};
use crate::{Feature, VARIABLES};

#[derive(Debug, Default)]
pub(super) struct Rewrite {
    /// `None` when the call passes as it is.
    pub(super) text: Option<String>,
    /// Where the fallback stepped in, for the model.
    pub(super) notes: Vec<String>,
}

impl Conversation {
    pub(super) fn rewrite_path(&self, path: &str, access: Access) -> Result<Rewrite, ResolveError> {
        if self.mentions_variable(path) {
            let shared = self.variables(None);
            let text = plugin_root::resolve_path(path, &self.choices(&shared), access)?;
            return Ok(Rewrite { text, notes: Vec::new() });
        }
        let falls_back = access == Access::Existing && self.workspace.is_on(Feature::PathFallback);
        let change =
            falls_back.then(|| self.with_fallback(self.in_use(), |f| f.resolve_path(path)));
        Ok(change.flatten().map_or_else(Rewrite::default, |change| Rewrite {
            text: Some(change.file.path.to_string_lossy().into_owned()),
            notes: vec![note(&change)],
        }))
    }

    pub(super) fn rewrite_command(&self, original: &str) -> Result<Rewrite, ResolveError> {
        if original.len() > MAX_COMMAND_BYTES {
            return Ok(Rewrite::default());
        }
        let mentioned = self.mentions_variable(original);
        let (mut command, mut values) = (None, Vec::new());
        if mentioned {
            let shared = self.variables(None);
            if let Some(resolved) = plugin_root::resolve_command(original, &self.choices(&shared))?
            {
                (command, values) = (resolved.command, resolved.values);
            }
        }
        let text = command.as_deref().unwrap_or(original);
        let outcome = self
            .with_fallback(self.in_use(), |f| f.with_variables(&values).resolve_command(text))
            .filter(|outcome| {
                outcome.command.is_none() || self.workspace.is_on(Feature::PathFallback)
            })
            .unwrap_or_default();
        let command = outcome.command.or(command);

        let mut prelude = String::new();
        if self.workspace.is_on(Feature::Variables) {
            let run = outcome.runs.first().and_then(|file| self.skill_of(&file.skill));
            let bin = self.plugin_program(original);
            if mentioned || run.is_some() || bin.is_some() {
                prelude = self.prelude(original, run, bin, values);
            }
        }
        let changed = command.is_some() || !prelude.is_empty();
        Ok(Rewrite {
            text: changed.then(|| prelude + command.as_deref().unwrap_or(original)),
            notes: outcome.changes.iter().map(note).collect(),
        })
    }

    /// The fallback for a skill's own placeholders, unless that is switched off.
    pub(super) fn with_own_fallback<T>(
        &self,
        skill: &Arc<Skill>,
        work: impl FnOnce(Option<Fallback<'_>>) -> T,
    ) -> T {
        let on = self.workspace.is_on(Feature::PathFallback);
        self.with_fallback([skill].into_iter(), |fallback| work(on.then_some(fallback)))
    }

    fn with_fallback<'a, T>(
        &self,
        skills: impl Iterator<Item = &'a Arc<Skill>>,
        work: impl FnOnce(Fallback<'_>) -> T,
    ) -> T {
        let skills: Vec<_> = skills.filter_map(|skill| self.bundle(skill)).collect();
        let folder_of = |name: &str| {
            let by_folder =
                || self.workspace.skills().iter().find(|skill| skill.folder_name == name);
            let skill = self
                .workspace
                .skill(name)
                .or_else(by_folder)
                .or_else(|| self.workspace.library.dormant.skill(name));
            skill.map(|skill| skill.dir().to_owned())
        };
        let owner_of = |file: &Path| self.bundle(self.workspace.library.owner_of(file)?);
        let fallback = Fallback::new(self.workspace.environment.workspace(), &skills)
            .with_home(self.workspace.environment.home())
            .with_folder_lookup(&folder_of)
            .with_owner_lookup(&owner_of);
        work(fallback)
    }

    /// Where a skill's files are. A "plugin" that holds the workspace would claim the user's files.
    fn bundle(&self, skill: &Skill) -> Option<path_fallback::Skill> {
        let root = self.workspace.library.plugin_root(skill);
        let root = root.filter(|root| !self.workspace.environment.workspace().starts_with(root));
        let of_command = root.as_deref().filter(|_| skill.origin.plugin.is_some());
        let bundle = path_fallback::Skill::new(&skill.name, folder_of(skill).or(of_command)?);
        Some(root.into_iter().fold(bundle, path_fallback::Skill::with_plugin_root))
    }

    fn skill_of(&self, bundle: &path_fallback::Skill) -> Option<&Arc<Skill>> {
        let in_use = self.in_use().find(|skill| self.bundle(skill).as_ref() == Some(bundle));
        in_use.or_else(|| self.workspace.library.owner_of(&bundle.folder))
    }

    fn mentions_variable(&self, text: &str) -> bool {
        plugin_root::mentions(text, VARIABLES.iter().copied())
            && self.workspace.is_on(Feature::Variables)
    }

    /// What each variable may stand for: the skills in use first, then every one that is known.
    fn choices<'a>(&'a self, shared: &'a Variables) -> Vec<Variable<'a>> {
        type Value = fn(&Conversation, &Skill) -> Option<PathBuf>;
        let folder: Value = |_, skill| folder_of(skill).map(Path::to_owned);
        let root: Value = |conversation, skill| conversation.workspace.library.plugin_root(skill);
        let data: Value = |_, skill| data_dir_of(skill).map(Path::to_owned);
        let folders = skill_dir_names(&self.workspace.environment).map(|name| (name, folder));
        let per_skill = [(PLUGIN_ROOT, root), (PLUGIN_DATA, data)].into_iter().chain(folders);
        let roots = per_skill.map(|(name, value)| {
            let known = move || self.workspace.skills().iter().chain(self.workspace.commands());
            let loaded = self.in_use().filter_map(move |skill| value(self, skill));
            Variable::root(name, loaded, move || {
                known().filter_map(move |skill| value(self, skill))
            })
        });
        shared.0.iter().map(|(name, value)| Variable::fixed(name, value)).chain(roots).collect()
    }

    /// The `bin/` of a plugin that has a program which the command needs and `PATH` lacks.
    fn plugin_program(&self, command: &str) -> Option<PathBuf> {
        let bins = &self.workspace.sources.plugins.bins;
        let active = self.in_use().filter_map(|skill| self.workspace.library.plugin_root(skill));
        let active: Vec<_> = active
            .filter(|root| root.join(".claude-plugin").is_dir())
            .map(|root| root.join("bin"))
            .collect();
        if bins.is_empty() && active.is_empty() {
            return None;
        }
        let path = self.workspace.environment.var("PATH").unwrap_or_default();
        parse(command).commands().iter().find_map(|command| {
            let name = command.name().filter(|name| !name.contains('/'))?;
            let bin = active.iter().chain(bins).find(|bin| find_program(&*name, bin).is_some())?;
            find_program(&*name, path).is_none().then(|| bin.clone())
        })
    }

    /// Shell text that gives this one call its variables. It stays on the command's first line, so
    /// that line numbers in errors are right.
    fn prelude(
        &self,
        command: &str,
        run: Option<&Arc<Skill>>,
        bin: Option<PathBuf>,
        values: Vec<(String, String)>,
    ) -> String {
        let chosen = values.iter().filter(|(name, _)| {
            name == PLUGIN_ROOT
                || skill_dir_names(&self.workspace.environment).any(|dir| dir == name)
        });
        let named =
            bin.as_deref().into_iter().chain(chosen.map(|(_, value)| Path::new(value))).next();
        let owns = |skill: &&Arc<Skill>| {
            let root = self.workspace.library.plugin_root(skill);
            named.is_none_or(|path| {
                path == skill.dir()
                    || root.is_some_and(|root| path == root || path == root.join("bin"))
            })
        };
        let skill = run
            .or_else(|| self.in_use().find(owns))
            .or_else(|| self.workspace.library.owner_of(named?));
        let mut variables = self.variables(skill.map(|skill| &**skill));
        variables.0.extend(values);

        let mut prelude = "export".to_owned();
        for (name, value) in variables.0.iter().map(|(k, v)| (k, v)).collect::<BTreeMap<_, _>>() {
            prelude.extend([" ", name, "=", &quote(value)]);
        }
        let own_bin =
            variables.path(PLUGIN_ROOT).map(|root| root.join("bin")).filter(|b| b.is_dir());
        if let Some(bin) = bin.or(own_bin) {
            prelude.extend([" PATH=\"$PATH\":", &quote(&bin.to_string_lossy())]);
        }
        if let Some(folder) = variables.data_dir_for(command) {
            prelude.extend(["; mkdir -p ", &quote(&folder.to_string_lossy())]);
        }
        prelude + "; "
    }
}

fn note(change: &path_fallback::Change) -> String {
    format!("[Skillway: {change}]")
}
