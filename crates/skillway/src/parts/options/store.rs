//! The values that the user gave to plugins' options through Skillway.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Number, Value};
use skillway_documents::json_file::{self, Object};
use skillway_plugin_manifest::{Plugin, UserOption};

use crate::permission::store::Version;
use crate::{Environment, FileError};

/// The file `skillway/options.json`, which is created so that only its owner can read it.
///
/// Values are kept by a plugin's id and source, so they survive an update, and a plugin of the same
/// name from elsewhere does not get them.
#[derive(Clone, Debug)]
pub struct OptionStore {
    file: PathBuf,
}

/// Why a value was not saved. No message quotes the value, or a key that is not declared.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SetError {
    /// The plugin has no such option, or the value does not suit the option's type.
    #[error("{0}")]
    Invalid(String),
    /// The store is damaged, too new or cannot be written. It is left as it was.
    #[error(transparent)]
    File(#[from] FileError),
}

#[derive(Serialize, Deserialize)]
struct OptionsFile {
    version: Version,
    /// Stays plain JSON, because a typed field's parse error would quote the value that it found.
    plugins: Value,
    #[serde(flatten)]
    unknown: Object,
}

impl Default for OptionsFile {
    fn default() -> Self {
        Self { version: Version::default(), plugins: Object::new().into(), unknown: Object::new() }
    }
}

impl OptionStore {
    /// The store in the environment's [`config_dir`](Environment::config_dir).
    pub fn new(environment: &Environment) -> Self {
        Self { file: environment.config_dir().join("skillway/options.json") }
    }

    /// Saves `(key, text)` pairs: all of them, or none. An empty text removes the saved value.
    ///
    /// # Errors
    ///
    /// See [`SetError`].
    pub fn set(&self, plugin: &Plugin, values: &[(&str, &str)]) -> Result<(), SetError> {
        let checked =
            values.iter().map(|&(key, text)| Ok((key, parse(declared(plugin, key)?, text)?)));
        let checked: Vec<_> = checked.collect::<Result<_, SetError>>()?;
        let changed = json_file::update(&self.file, |file: &mut OptionsFile| {
            let by_source = child(file.plugins.as_object_mut()?, plugin.id())?;
            let saved = child(by_source, plugin.source.clone())?;
            for (key, value) in checked {
                match value {
                    Some(value) => saved.insert(key.to_owned(), value),
                    None => saved.shift_remove(key),
                };
            }
            Some(())
        })?;
        changed.ok_or_else(|| FileError::new(&self.file, "`plugins` is damaged").into())
    }

    /// Removes every value of the plugin that has this id and source.
    pub(crate) fn forget(&self, id: &str, source: &str) -> Result<(), FileError> {
        if self.saved(id, source)?.is_empty() {
            return Ok(());
        }
        json_file::update(&self.file, |file: &mut OptionsFile| {
            if let Some(Value::Object(by_source)) = file.plugins.get_mut(id) {
                by_source.shift_remove(source);
            }
        })
    }

    pub(super) fn saved(&self, id: &str, source: &str) -> Result<Object, FileError> {
        let file: OptionsFile = json_file::read(&self.file)?.unwrap_or_default();
        Ok(file.plugins[id][source].as_object().cloned().unwrap_or_default())
    }
}

/// The object under `key`, which is added if it is missing.
fn child(parent: &mut Object, key: String) -> Option<&mut Object> {
    parent.entry(key).or_insert_with(|| Object::new().into()).as_object_mut()
}

fn declared<'a>(plugin: &'a Plugin, key: &str) -> Result<&'a UserOption, SetError> {
    let options = &plugin.parts.user_config;
    options.iter().find(|option| option.key == key).ok_or_else(|| {
        let keys: Vec<&str> = options.iter().map(|option| option.key.as_str()).collect();
        let known = if keys.is_empty() { "none".to_owned() } else { keys.join(", ") };
        // The key is not quoted, because it may be the start of a secret that ends in `=`.
        SetError::Invalid(format!("{} has no such option; it has {known}", plugin.name))
    })
}

/// Checks a typed value against the option's `type`, `min` and `max`.
fn parse(option: &UserOption, text: &str) -> Result<Option<Value>, SetError> {
    let must_be =
        |what: String| SetError::Invalid(format!("the option {} must be {what}", option.key));
    let text = text.trim();
    if text.is_empty() {
        return Ok(None);
    }
    Ok(Some(match option.json.get("type").and_then(Value::as_str) {
        Some("boolean") => match text.to_ascii_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => true.into(),
            "false" | "no" | "off" | "0" => false.into(),
            _ => return Err(must_be("true or false".to_owned())),
        },
        Some("number") => {
            let number: Number = text.parse().map_err(|_| must_be("a number".to_owned()))?;
            let bound = |name| option.json.get(name).and_then(Value::as_f64);
            if let Some(min) = bound("min").filter(|&min| number.as_f64() < Some(min)) {
                return Err(must_be(format!("at least {min}")));
            }
            if let Some(max) = bound("max").filter(|&max| number.as_f64() > Some(max)) {
                return Err(must_be(format!("at most {max}")));
            }
            number.into()
        }
        _ => text.into(),
    }))
}
