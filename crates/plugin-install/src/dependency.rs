//! The other plugins that a plugin needs, and the versions of them that it accepts.

use nodejs_semver::{Range, Version};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use skillway_plugin_manifest::Dependency as Declared;

use crate::Error;
use crate::source::check_name;

/// One item of `dependencies`, in a manifest or a marketplace entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Dependency {
    pub(crate) name: String,
    /// `None` is the marketplace of the plugin that needs it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) marketplace: Option<String>,
    /// A range of versions, as npm writes them. `None` accepts every version.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) version: Option<String>,
}

impl Dependency {
    /// Reads a `dependencies` list, whose items are `"NAME"`, `"NAME@MARKETPLACE"` or objects.
    pub(crate) fn list(declared: Option<&Value>) -> Result<Vec<Self>, Error> {
        match declared {
            Some(Value::Array(items)) => items.iter().map(Self::read).collect(),
            Some(lone @ Value::String(_)) => Ok(vec![Self::read(lone)?]),
            // An object here lists npm packages or programs, which are not plugins.
            _ => Ok(Vec::new()),
        }
    }

    fn read(item: &Value) -> Result<Self, Error> {
        let Some(Declared { name, marketplace, version, .. }) = Declared::from_json(item) else {
            return Err(Error::invalid(&item.to_string(), "a dependency", "it has no name"));
        };
        check_name(&name, "a plugin's name")?;
        if let Some(range) = version.as_ref().filter(|range| Range::parse(range).is_err()) {
            return Err(Error::invalid(range, "a range of versions", "write it like ^2.1.0"));
        }
        Ok(Self { name, marketplace, version })
    }
}

/// Whether `version` lies in every range. A missing or malformed version lies in none.
pub(crate) fn satisfies(version: Option<&str>, ranges: &[String]) -> bool {
    let version = version.and_then(|version| Version::parse(version).ok());
    ranges.iter().all(|range| {
        let range = Range::parse(range).ok();
        range.zip(version.as_ref()).is_some_and(|(range, version)| range.satisfies(version))
    })
}

/// Of the tags written as `prefix` and a version, the highest that lies in every range.
pub(crate) fn best_tag(tags: Vec<String>, prefix: &str, ranges: &[String]) -> Option<String> {
    let fitting = tags.into_iter().filter(|tag| satisfies(tag.strip_prefix(prefix), ranges));
    fitting.max_by_key(|tag| Version::parse(&tag[prefix.len()..]).ok())
}
