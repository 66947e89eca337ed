//! What the `enabledPlugins` of all the settings files add up to.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::{ClaudeSettings, Diagnostic, Scope, SettingsLayer, SettingsLevel, json};

const KEY: &str = "enabledPlugins";

/// What the settings say about one plugin.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Switch {
    /// The user's or the project's settings turn it on.
    On(Scope),
    Off,
    /// No layer names it.
    Unset,
}

/// The plugins that the settings switch on or off by name.
pub(crate) struct PluginSwitches<'a> {
    by_id: BTreeMap<&'a str, Switch>,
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
        // A plugin that both turn on stays the user's.
        project.retain(|id, on| !(*on && user.get(id) == Some(&true)));
        let mut by_id = BTreeMap::new();
        for (switches, scope) in [(user, Scope::User), (project, Scope::Project)] {
            for (id, on) in switches {
                by_id.insert(id, if on { Switch::On(scope) } else { Switch::Off });
            }
        }
        Self { by_id, unreadable, diagnostics }
    }

    /// Returns the ids that are on, each with whose settings turn it on.
    pub(crate) fn enabled(&self) -> impl Iterator<Item = (&'a str, Scope)> {
        self.by_id.keys().filter_map(|id| match self.get(id) {
            Switch::On(scope) => Some((*id, scope)),
            Switch::Off | Switch::Unset => None,
        })
    }

    /// Looks a plugin up by its id. A plugin that an unreadable layer names is off.
    pub(crate) fn get(&self, id: &str) -> Switch {
        let mut damaged = self.unreadable.iter().filter_map(|layer| layer.content.as_ref().err());
        if damaged.any(|damaged| damaged.text.as_ref().is_none_or(|text| text.contains(id))) {
            return Switch::Off;
        }
        self.by_id.get(id).copied().unwrap_or(Switch::Unset)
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
