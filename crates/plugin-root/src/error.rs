//! Why a reference cannot be resolved.

use std::path::PathBuf;

/// How many roots a message lists before it counts the rest.
const MAX_LISTED_ROOTS: usize = 10;

/// A reference that could only be resolved by guessing. The message tells a model what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ResolveError {
    /// Several known roots have the path, and no loaded one does.
    #[error(
        "${{{variable}}}{path} is ambiguous: it could be in {}. \
         Load the skill that you mean first, or use the full path.",
        list(roots)
    )]
    #[non_exhaustive]
    Ambiguous {
        /// The variable's name.
        variable: String,
        /// What follows the variable: nothing, or a path that starts with a slash.
        path: String,
        /// The roots that have it.
        roots: Vec<PathBuf>,
    },
    /// No root has the path, none is loaded, and several are known.
    #[error(
        "${{{variable}}}{path} matches no installed file, and no skill is loaded to say which \
         folder is meant. Load the skill first, or use the full path."
    )]
    #[non_exhaustive]
    NotFound {
        /// The variable's name.
        variable: String,
        /// What follows the variable.
        path: String,
    },
}

fn list(roots: &[PathBuf]) -> String {
    let shown = roots.iter().take(MAX_LISTED_ROOTS).map(|root| format!("{root:?}"));
    let shown = shown.collect::<Vec<_>>().join(" or ");
    match roots.len().saturating_sub(MAX_LISTED_ROOTS) {
        0 => shown,
        rest => format!("{shown} or {rest} more"),
    }
}
