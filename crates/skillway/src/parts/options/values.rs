//! The options of one plugin, and where their values may be filled in.

use serde_json::Value;
use skillway_plugin_manifest::{ClaudeSettings, Plugin, SettingsLevel, UserOption};

use super::{OptionStore, Secrets};
use crate::FileError;

/// What stands before the key in `${user_config.KEY}`.
const PREFIX: &str = "user_config.";

/// The key in a variable's name, if the name is `user_config.KEY`.
pub(crate) fn key_of(variable: &str) -> Option<&str> {
    let is_key = |c: char| c.is_alphanumeric() || matches!(c, '_' | '-' | '.');
    variable.strip_prefix(PREFIX).filter(|key| !key.is_empty() && key.chars().all(is_key))
}

/// The options of one plugin, with their values. The default has no options.
#[derive(Clone, Debug, Default)]
pub struct PluginOptions {
    plugin: String,
    all: Vec<OptionValue>,
    store_error: Option<FileError>,
}

/// One option and its value.
#[derive(Clone)]
pub struct OptionValue {
    declared: UserOption,
    saved: Option<String>,
    default: Option<String>,
}

/// Why `${user_config.KEY}` has no value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Missing {
    /// The option is required, and has neither a saved value nor a default.
    #[error("the option {key} is not set; run `skillway plugin config {plugin} {key}=VALUE`")]
    Unset {
        /// The plugin's name.
        plugin: String,
        /// The option's key.
        key: String,
    },
    /// The plugin has no option with this key.
    #[error("the option {0} is not declared in the plugin's userConfig")]
    Undeclared(String),
}

impl PluginOptions {
    /// Looks up the values of a plugin's options. If it declares none, no file is read.
    pub(super) fn of(plugin: &Plugin, settings: &ClaudeSettings, store: &OptionStore) -> Self {
        let mut this = Self { plugin: plugin.name.clone(), ..Self::default() };
        if plugin.parts.user_config.is_empty() {
            return this;
        }
        let id = plugin.id();
        let stored =
            store.saved(&id, &plugin.source).map_err(|error| this.store_error = Some(error));
        let stored = stored.unwrap_or_default();
        let in_settings = |level, key: &str| {
            let mut layers = settings.layers.iter().rev().filter(|layer| layer.level == level);
            layers.find_map(|layer| text_of(&layer.get("pluginConfigs")?[&id]["options"][key]))
        };
        this.all.extend(plugin.parts.user_config.iter().map(|declared| {
            OptionValue {
                saved: in_settings(SettingsLevel::Managed, &declared.key)
                    .or_else(|| text_of(stored.get(&declared.key)?))
                    .or_else(|| in_settings(SettingsLevel::User, &declared.key)),
                default: declared.default.as_ref().and_then(text_of),
                declared: declared.clone(),
            }
        }));
        this
    }

    /// The options, in the order in which the plugin declares them.
    pub fn all(&self) -> &[OptionValue] {
        &self.all
    }

    /// Why the values in the [`OptionStore`] could not be read, if they could not.
    pub(super) fn store_error(&self) -> Option<&FileError> {
        self.store_error.as_ref()
    }

    /// The value for a hook or a server, even if it is sensitive. An optional option with no value is empty.
    ///
    /// # Errors
    ///
    /// The option is not declared, or is required and has no value.
    pub(crate) fn get(&self, key: &str) -> Result<&str, Missing> {
        let option = self.find(key).ok_or_else(|| Missing::Undeclared(key.to_owned()))?;
        if option.is_missing() {
            return Err(Missing::Unset { plugin: self.plugin.clone(), key: key.to_owned() });
        }
        Ok(option.value().unwrap_or_default())
    }

    /// The `CLAUDE_PLUGIN_OPTION_KEY` variables for a hook. As in Claude Code, a default gives none.
    pub(crate) fn environment(&self) -> Vec<(String, String)> {
        let variable = |option: &OptionValue| {
            let key = option.declared.key.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
            Some((
                format!("CLAUDE_PLUGIN_OPTION_{}", key.to_ascii_uppercase()),
                option.saved.clone()?,
            ))
        };
        self.all.iter().filter_map(variable).collect()
    }

    /// Fills in `${user_config.KEY}` in a text for the model. A sensitive or missing value gives a
    /// note in its place, and a key that is not declared stays as written.
    pub(crate) fn for_model(&self, text: &str) -> String {
        let mut pieces = text.split("${");
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece.split_once('}').and_then(|(name, rest)| Some((self.in_text(name)?, rest))) {
                Some((value, rest)) => filled.extend([value.as_str(), rest]),
                None => filled.extend(["${", piece]),
            }
        }
        filled
    }

    /// The sensitive values, to take out of what the plugin's hooks and servers print.
    pub(crate) fn secrets(&self) -> Secrets {
        let sensitive = self.all.iter().filter(|option| option.declared.sensitive);
        sensitive.filter_map(OptionValue::value).collect()
    }

    /// What the model sees in place of the variable `user_config.KEY`.
    pub(crate) fn in_text(&self, variable: &str) -> Option<String> {
        let key = key_of(variable)?;
        Some(match self.get(key) {
            Err(Missing::Undeclared(_)) => return None,
            _ if self.find(key)?.declared.sensitive => {
                format!("[the option {key} is sensitive, and is not shown]")
            }
            Ok(value) => value.to_owned(),
            Err(_) => format!("[the option {key} is not set]"),
        })
    }

    /// The value of the variable `user_config.KEY` in a placeholder's command. A sensitive option
    /// has none, because the command's output goes to the model.
    pub(crate) fn in_command(&self, variable: &str) -> Option<&str> {
        let option = self.find(key_of(variable)?).filter(|option| !option.declared.sensitive)?;
        self.get(&option.declared.key).ok()
    }

    fn find(&self, key: &str) -> Option<&OptionValue> {
        self.all.iter().find(|option| option.declared.key == key)
    }
}

impl OptionValue {
    /// The plugin's declaration of the option.
    pub fn declared(&self) -> &UserOption {
        &self.declared
    }

    /// Whether the option is required and has no value.
    pub fn is_missing(&self) -> bool {
        self.declared.required && self.value().is_none()
    }

    /// The value as it may be shown to the user: `(hidden)` if it is sensitive, or `(not set)`.
    pub fn shown(&self) -> &str {
        match self.value() {
            None => "(not set)",
            Some(_) if self.declared.sensitive => "(hidden)",
            Some(value) => value,
        }
    }

    fn value(&self) -> Option<&str> {
        self.saved.as_deref().or(self.default.as_deref())
    }
}

impl std::fmt::Debug for OptionValue {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} = {}", self.declared.key, self.shown())
    }
}

/// A value as text. The items of a list are joined with commas.
fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::Null | Value::Object(_) => None,
        Value::String(text) => Some(text.clone()),
        Value::Array(items) => Some(items.iter().filter_map(text_of).collect::<Vec<_>>().join(",")),
        Value::Bool(_) | Value::Number(_) => Some(value.to_string()),
    }
}
