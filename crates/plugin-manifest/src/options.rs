//! The options that a plugin asks its user for.

use serde_json::Value;

use crate::{Object, json};

/// One entry of a plugin's `userConfig`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UserOption {
    /// The `KEY` of `${user_config.KEY}`.
    pub key: String,
    /// The label to show when asking for it.
    pub title: Option<String>,
    /// What it is for.
    pub description: Option<String>,
    /// Whether its value is a secret. Any `sensitive` other than a clear `false` counts.
    pub sensitive: bool,
    /// Whether the plugin cannot work without it.
    pub required: bool,
    /// Whether its value is a list.
    pub multiple: bool,
    /// The value to use when the user has saved none.
    pub default: Option<Value>,
    /// The whole declaration, which may also have `type`, `min` and `max`.
    pub json: Object,
}

impl UserOption {
    pub(crate) fn new(key: &str, declared: &Object) -> Self {
        let text = |key| json::text(declared, key).map(str::to_owned);
        let is_on = |key| declared.get(key).is_some_and(json::is_true);
        Self {
            key: key.to_owned(),
            title: text("title"),
            description: text("description"),
            sensitive: json::value(declared, "sensitive").is_some_and(|it| !json::is_false(it)),
            required: is_on("required"),
            multiple: is_on("multiple"),
            default: json::value(declared, "default").cloned(),
            json: declared.clone(),
        }
    }
}
