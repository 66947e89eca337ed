//! The parts of a `stream-json` event that we read.
//!
//! Each field stays unparsed until it is asked for. A field of an unexpected type therefore does not
//! spoil the rest of its event, and file contents in tool results are never copied.

use std::borrow::Cow;
use std::fmt;

use serde::de::Visitor;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

/// A JSON value of any type, or none.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(transparent)]
pub(crate) struct Field<'a>(#[serde(borrow)] Option<&'a RawValue>);

impl<'a> Field<'a> {
    pub(crate) fn is_present(self) -> bool {
        self.0.is_some()
    }

    pub(crate) fn is_true(self) -> bool {
        self.get() == Some(true)
    }

    pub(crate) fn get<T: Deserialize<'a>>(self) -> Option<T> {
        serde_json::from_str(self.0?.get()).ok()
    }

    pub(crate) fn object<T: Deserialize<'a>>(self) -> Option<T> {
        object(self.0?.get())
    }

    pub(crate) fn items(self) -> Vec<Self> {
        self.get().unwrap_or_default()
    }

    /// Returns the field's string, or `""` if it is not a string.
    ///
    /// It is read as bytes, because JavaScript writes half a surrogate pair when it cuts text
    /// inside an emoji, and serde_json rejects that in a string.
    pub(crate) fn text(self) -> Cow<'a, str> {
        let parse = |raw: &'a RawValue| {
            serde_json::Deserializer::from_str(raw.get()).deserialize_bytes(LossyText).ok()
        };
        self.0.and_then(parse).unwrap_or_default()
    }
}

/// Parses a JSON object. An array gives `None`, although serde would accept it for a struct.
pub(crate) fn object<'a, T: Deserialize<'a>>(json: &'a str) -> Option<T> {
    json.starts_with('{').then(|| serde_json::from_str(json).ok())?
}

struct LossyText;

impl<'a> Visitor<'a> for LossyText {
    type Value = Cow<'a, str>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_borrowed_bytes<E>(self, bytes: &'a [u8]) -> Result<Self::Value, E> {
        Ok(String::from_utf8_lossy(bytes))
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Self::Value, E> {
        Ok(String::from_utf8_lossy(bytes).into_owned().into())
    }
}

macro_rules! objects {
    ($($name:ident { $($(#[$attribute:meta])* $field:ident),+ $(,)? })+) => {$(
        #[derive(Default, Deserialize)]
        #[serde(default)]
        pub(crate) struct $name<'a> {
            $($(#[$attribute])* #[serde(borrow)] pub(crate) $field: Field<'a>,)+
        }
    )+};
}

objects! {
    StreamEvent {
        r#type, subtype, session_id, cwd, model, #[serde(rename = "apiKeySource")] api_key_source,
        message, parent_tool_use_id, is_api_error_message,
        attempt, max_retries, error, error_status,
        result, is_error, errors, usage, total_cost_usd, num_turns,
        api_error, api_error_status, terminal_reason, startup_failure_reason,
    }
    Message { content }
    ContentBlock { r#type, text, name, input, is_error, content }
    ToolInput { file_path, notebook_path, path, pattern, command, query, url, description, skill }
    Tokens { input_tokens, output_tokens, cache_read_input_tokens, cache_creation_input_tokens }
}
