//! Why something was not installed, updated or removed.

use std::io;
use std::path::{Path, PathBuf};

use skillway_documents::{Diagnostic, FileError};

/// Why an operation failed. The store is as it was before the operation.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A name, URL, ref or path is not acceptable.
    #[error("`{text}` cannot be used as {role}: {cause}")]
    #[non_exhaustive]
    Invalid {
        /// What was given.
        text: String,
        /// What it was given as, such as "a git URL".
        role: &'static str,
        /// What is wrong with it.
        cause: &'static str,
    },
    /// The `git` program is not on `PATH`.
    #[error("git is not on PATH")]
    NoGit,
    /// git could not fetch a repository.
    #[error("{url} cannot be fetched: {cause}")]
    #[non_exhaustive]
    Fetch {
        /// The repository's URL, without any password.
        url: String,
        /// What git said.
        cause: String,
    },
    /// A source does not hold a plugin or marketplace that can be used.
    #[error("{subject} {cause}")]
    #[non_exhaustive]
    Unusable {
        /// The source, or the plugin's name.
        subject: String,
        /// The rest of the sentence.
        cause: String,
    },
    /// A source that was given as a plugin is a marketplace with several plugins.
    #[error("{location} is a marketplace of {plugins} plugins, not one plugin")]
    #[non_exhaustive]
    IsMarketplace {
        /// The source.
        location: String,
        /// How many plugins it lists.
        plugins: usize,
    },
    /// No marketplace of this name has been added.
    #[error("no marketplace `{0}` has been added")]
    UnknownMarketplace(String),
    /// No marketplace lists a plugin of this name.
    #[error("{} `{name}`", match marketplace {
        Some(marketplace) => format!("the marketplace {marketplace} lists no plugin"),
        None => "no marketplace that has been added lists a plugin".to_owned(),
    })]
    #[non_exhaustive]
    NotListed {
        /// The plugin's name.
        name: String,
        /// The marketplace that was searched, or `None` for all of them.
        marketplace: Option<String>,
    },
    /// Several marketplaces list a plugin of this name.
    #[error("several marketplaces list `{name}`: {}", marketplaces.join(", "))]
    #[non_exhaustive]
    Ambiguous {
        /// The plugin's name.
        name: String,
        /// The marketplaces that list it.
        marketplaces: Vec<String>,
    },
    /// No plugin of this name is in the store.
    #[error("no plugin `{0}` is installed")]
    NotInstalled(String),
    /// A plugin from another source already has this name.
    #[error("a plugin named {name} is already installed from {location}")]
    #[non_exhaustive]
    PluginNameTaken {
        /// The name.
        name: String,
        /// Where the installed plugin came from.
        location: String,
    },
    /// A marketplace from another source already has this name.
    #[error("a marketplace named {name} was already added from {location}")]
    #[non_exhaustive]
    MarketplaceNameTaken {
        /// The name.
        name: String,
        /// Where the marketplace came from.
        location: String,
    },
    /// A plugin's dependency cannot be installed.
    #[error("{plugin} needs {dependency}, but {cause}")]
    #[non_exhaustive]
    Dependency {
        /// The plugin that declares the dependency.
        plugin: String,
        /// The dependency's name.
        dependency: String,
        /// Why it cannot be installed.
        cause: Box<Error>,
    },
    /// A plugin cannot be removed, because other plugins depend on it.
    #[error("{name} is needed by {}", dependents.join(", "))]
    #[non_exhaustive]
    Needed {
        /// The plugin's name.
        name: String,
        /// The plugins that depend on it.
        dependents: Vec<String>,
    },
    /// A file or folder cannot be read or written.
    #[error("{}: {cause}", path.display())]
    #[non_exhaustive]
    File {
        /// The file or folder.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// The installer's token was cancelled.
    #[error("cancelled")]
    Cancelled,
}

impl From<FileError> for Error {
    fn from(error: FileError) -> Self {
        Self::File { path: error.file, cause: error.cause }
    }
}

/// A manifest that cannot be read is named within its source, because a download's folder is
/// deleted before anybody sees the message.
impl From<Diagnostic> for Error {
    fn from(problem: Diagnostic) -> Self {
        let name = problem.file.file_name().unwrap_or_default();
        let cause = problem.cause.replace("is ignored, because", "cannot be used, because");
        Self::unusable(Path::new(".claude-plugin").join(name).display(), cause)
    }
}

impl Error {
    pub(crate) fn invalid(text: &str, role: &'static str, cause: &'static str) -> Self {
        Self::Invalid { text: text.to_owned(), role, cause }
    }

    pub(crate) fn unusable(subject: impl ToString, cause: impl Into<String>) -> Self {
        Self::Unusable { subject: subject.to_string(), cause: cause.into() }
    }

    /// Returns a function that adds `path` to an I/O error, for `map_err`.
    pub(crate) fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::File { path: path.to_owned(), cause: error.to_string() }
    }
}
