//! What the `enabledPlugins` of all the settings files add up to.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::{ClaudeSettings, Diagnostic, Scope, SettingsLayer, SettingsLevel, json};

const KEY: &str = "enabledPlugins";

/// The plugins that the settings switch on or off by name.
pub(crate) struct PluginSwitches<'a> {
    /// For each id, whose settings turn it on, or `None` if it is switched off.
    by_id: BTreeMap<&'a str, Option<Scope>>,
    /// The layers that may switch plugins off, and cannot be read.
    unreadable: Vec<&'a SettingsLayer>,
    /// What is wrong with the layers.
    pub(crate) diagnostics: Vec<Diagnostic>,
}

impl<'a> PluginSwitches<'a> {
    /// A project can switch a plugin off only with `project_overrides`.
    pub(crate) fn of(settings: &'a ClaudeSettings, project_overrides: bool) -> Self {
        let [mut user, mut project, mut managed] = [const { BTreeMap::new() }; 3];
        let (mut unreadable, mut diagnostics) = (Vec::new(), Vec::new());
        for layer in &settings.layers {
            diagnostics.extend(fault(layer));
            let switches = match (layer.level, layer.scope) {
                (SettingsLevel::Managed, _) => &mut managed,
                (_, Scope::User) => &mut user,
                (_, Scope::Project) => &mut project,
            };
            let Ok(lists) = layer.restrictions(&[KEY]) else {
                unreadable
                    .extend((layer.scope == Scope::User || project_overrides).then_some(layer));
                continue;
            };
            // Any spelling switches a plugin off. Only the right one, in a sound file, switches it on.
            let typed = lists.into_iter().filter_map(Value::as_object).flatten();
            let off = typed.filter(|(_, on)| !is_on(on));
            let on = layer.get(KEY).and_then(Value::as_object).into_iter().flatten();
            switches.extend(on.chain(off).map(|(id, on)| (id.trim(), is_on(on))));
        }
        project.retain(|id, on| !managed.contains_key(id) && (*on || project_overrides));
        user.extend(managed);
        let mut by_id: BTreeMap<_, _> =
            user.into_iter().map(|(id, on)| (id, on.then_some(Scope::User))).collect();
        for (id, on) in project {
            let state = by_id.entry(id).or_default();
            *state = state.or(Some(Scope::Project)).filter(|_| on);
        }
        Self { by_id, unreadable, diagnostics }
    }

    /// Returns the ids that are on, each with whose settings turn it on.
    pub(crate) fn enabled(&self) -> impl Iterator<Item = (&'a str, Scope)> {
        self.by_id.keys().filter_map(|id| Some((*id, self.get(id)??)))
    }

    /// Returns whose settings turn a plugin on, `Some(None)` if it is off, and `None` if no layer
    /// names it. A plugin that an unreadable layer names is off.
    pub(crate) fn get(&self, id: &str) -> Option<Option<Scope>> {
        let mut damaged = self.unreadable.iter().filter_map(|layer| layer.content.as_ref().err());
        if damaged.any(|damaged| damaged.text.as_ref().is_none_or(|text| text.contains(id))) {
            return Some(None);
        }
        self.by_id.get(id).copied()
    }
}

/// A list holds version constraints, and enables the plugin.
fn is_on(value: &Value) -> bool {
    json::is_true(value) || value.is_array()
}

fn fault(layer: &SettingsLayer) -> Option<Diagnostic> {
    match &layer.content {
        Ok(settings) if settings.get(KEY).is_none_or(Value::is_object) => None,
        Ok(_) => Some(json::fault(&layer.file, format!("`{KEY}` is not an object"))),
        Err(damaged) => Some(damaged.diagnostic.clone()),
    }
}
