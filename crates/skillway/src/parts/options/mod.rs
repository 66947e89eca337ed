//! The values of the options that a plugin declares in `userConfig`.
//!
//! A value comes from Claude Code's managed settings, Skillway's [`OptionStore`], the user's Claude
//! Code settings or the option's default, in that order. A project's settings give none, because
//! they could point one of the user's plugins, with its secrets, at another host.
//!
//! A sensitive value is handed only to the plugin's own hooks and servers.

mod secrets;
mod store;
mod values;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

pub use secrets::Secrets;
use skillway_documents::Diagnostic;
use skillway_plugin_manifest::{Plugin, UserOption};
pub use store::{OptionStore, SetError};
pub(crate) use values::{Missing, key_of};
pub use values::{OptionValue, PluginOptions};

use super::Part;
use crate::permission::{Action, Verdict};
use crate::{Owner, PartKind, PartReport, PartState, Workspace};

/// The options of every plugin that declares some, by the plugin's folder.
pub(crate) struct Options {
    by_root: HashMap<PathBuf, Arc<PluginOptions>>,
    diagnostics: Vec<Diagnostic>,
}

impl Part for Options {
    fn read(workspace: &Workspace) -> Self {
        let store = OptionStore::new(workspace.environment());
        let with_options = workspace.plugins().iter().filter(|it| !it.parts.user_config.is_empty());
        let read =
            |plugin| Arc::new(PluginOptions::of(plugin, workspace.claude_settings(), &store));
        let by_root: HashMap<_, _> = with_options.map(|it| (it.root.clone(), read(it))).collect();
        let damage = by_root.values().find_map(|options| options.store_error()).map(|error| {
            Diagnostic::from(error.clone())
                .with_remedy("mend or delete it. Until then it gives no options and is not changed")
        });
        Self { by_root, diagnostics: damage.into_iter().collect() }
    }

    fn reports(&self, workspace: &Workspace) -> Vec<PartReport> {
        let report = |(plugin, option): (&Arc<Plugin>, UserOption)| PartReport {
            summary: option.title.or(option.description).unwrap_or_default(),
            state: PartState::WaitingForSetup,
            reason: Some("it is required, and has no value".to_owned()),
            remedy: Some(format!(
                "run `skillway plugin config {} {}=VALUE`",
                plugin.name, option.key
            )),
            ..PartReport::new(
                Owner::of_plugin(plugin),
                PartKind::Other,
                format!("option {}", option.key),
                plugin.root.clone(),
            )
        };
        workspace.missing_options().map(report).collect()
    }

    fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }
}

impl Workspace {
    /// A plugin's options with their values, as they were at the last scan.
    pub fn plugin_options(&self, plugin: &Plugin) -> Arc<PluginOptions> {
        let known = self.option_part().by_root.get(&plugin.root).cloned();
        known.unwrap_or_else(|| {
            let store = OptionStore::new(self.environment());
            Arc::new(PluginOptions::of(plugin, self.claude_settings(), &store))
        })
    }

    /// The options to ask the user for: those that are required and have no value, in the plugins
    /// whose hooks or servers may run. Save each answer in the [`OptionStore`], and then rescan.
    pub fn options_to_ask(&self) -> Vec<(&Arc<Plugin>, UserOption)> {
        let runs = |plugin: &Plugin| {
            let owner = Owner::of_plugin(plugin);
            self.part_pieces().iter().filter(|piece| piece.owner == owner).any(|piece| {
                let action = Action::Automation { owner: &owner, kind: piece.kind };
                self.policy().decide(&action) == Verdict::Run
            })
        };
        self.missing_options().filter(|(plugin, _)| runs(plugin)).collect()
    }

    fn missing_options(&self) -> impl Iterator<Item = (&Arc<Plugin>, UserOption)> {
        let usable = self.plugins().iter().filter(|plugin| self.policy().may_use(plugin.scope));
        usable.flat_map(|plugin| {
            let options = self.option_part().by_root.get(&plugin.root);
            let missing = options.into_iter().flat_map(|it| it.all()).filter(|it| it.is_missing());
            missing.map(move |option| (plugin, option.declared().clone()))
        })
    }
}
