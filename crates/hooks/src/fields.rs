//! Taking typed values from a JSON object.

use serde_json::{Map, Value};

use crate::ProblemKind::{Expected, Missing};
use crate::{Problem, ProblemKind};

/// A JSON object whose values are checked as they are taken. `null` counts as absent.
pub(crate) struct Fields<'a> {
    object: &'a Map<String, Value>,
    pointer: &'a str,
}

impl<'a> Fields<'a> {
    pub(crate) fn of(value: &'a Value, pointer: &'a str) -> Result<Self, Problem> {
        let object = value.as_object().ok_or_else(|| Problem::new(pointer, Expected("an object")));
        Ok(Self { object: object?, pointer })
    }

    pub(crate) fn problem(&self, key: &str, kind: ProblemKind) -> Problem {
        Problem::new(format!("{}/{key}", self.pointer), kind)
    }

    pub(crate) fn get(&self, key: &str) -> Option<&'a Value> {
        self.object.get(key).filter(|value| !value.is_null())
    }

    pub(crate) fn optional<T>(
        &self,
        key: &str,
        expected: &'static str,
        convert: impl FnOnce(&'a Value) -> Option<T>,
    ) -> Result<Option<T>, Problem> {
        let converted = self.get(key).map(convert);
        converted
            .map(|value| value.ok_or_else(|| self.problem(key, Expected(expected))))
            .transpose()
    }

    pub(crate) fn text(&self, key: &str) -> Result<Option<String>, Problem> {
        self.optional(key, "a string", |value| value.as_str().map(str::to_owned))
    }

    pub(crate) fn required_text(&self, key: &'static str) -> Result<String, Problem> {
        let text = self.text(key)?.filter(|text| !text.trim().is_empty());
        text.ok_or_else(|| Problem::new(self.pointer, Missing(key)))
    }

    pub(crate) fn flag(&self, key: &str) -> Result<bool, Problem> {
        Ok(self.optional(key, "true or false", Value::as_bool)?.unwrap_or(false))
    }
}
