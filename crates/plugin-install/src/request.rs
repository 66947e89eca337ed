//! What a user asks to install.

use std::path::Path;

use crate::source::check_name;
use crate::{Error, Source};

/// A plugin to install.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// A plugin that a marketplace lists.
    Listed {
        /// The plugin's name.
        name: String,
        /// The marketplace's name. With `None`, exactly one marketplace must list the plugin.
        marketplace: Option<String>,
    },
    /// The plugin in a repository or folder.
    Direct(Source),
}

impl Request {
    /// Reads `NAME`, `NAME@MARKETPLACE`, or anything that [`Source::parse`] reads.
    ///
    /// A bare word is always a name, so a folder in `working_dir` is written `./NAME`.
    ///
    /// # Errors
    ///
    /// The text is not a valid name or source.
    pub fn parse(text: &str, working_dir: &Path) -> Result<Self, Error> {
        let text = text.trim();
        if text.contains(['/', ':']) || matches!(text, "." | "..") {
            return Source::parse(text, working_dir).map(Self::Direct);
        }
        let (name, marketplace) = split_name(text)?;
        Ok(Self::Listed { name: name.to_owned(), marketplace: marketplace.map(str::to_owned) })
    }
}

/// Splits `NAME` or `NAME@MARKETPLACE`, and checks both names.
fn split_name(text: &str) -> Result<(&str, Option<&str>), Error> {
    let (name, marketplace) = text.split_once('@').map_or((text, None), |(n, m)| (n, Some(m)));
    check_name(name, "a plugin's name")?;
    marketplace.map(|name| check_name(name, "a marketplace's name")).transpose()?;
    Ok((name, marketplace))
}
