//! Keeps the paths that a manifest or a marketplace names inside its folder.

use std::path::{Component, Path, PathBuf};

use crate::{Diagnostic, DiagnosticKind};

/// Returns the place in `folder` that `file` names by `path`, and its canonical path. The place must
/// exist, and its links must not lead out of the canonical folder `boundary`.
pub(crate) fn inside(
    folder: &Path,
    boundary: &Path,
    path: &str,
    file: &Path,
) -> Result<(PathBuf, PathBuf), Diagnostic> {
    let path = path.trim();
    let escapes = || {
        let cause = format!("`{path}` is ignored, because it leads out of {}", folder.display());
        Diagnostic::new(DiagnosticKind::Escapes, file, cause)
    };
    let mut relative = PathBuf::new();
    for component in Path::new(path.trim_start_matches("${CLAUDE_PLUGIN_ROOT}/")).components() {
        match component {
            Component::Normal(name) => relative.push(name),
            Component::CurDir => {}
            Component::ParentDir if relative.pop() => {}
            _ => return Err(escapes()),
        }
    }
    let place: PathBuf = folder.components().chain(relative.components()).collect();
    let canonical = resolve(&place).map_err(|problem| {
        let cause = format!("{}, though {} names it", problem.cause, file.display());
        problem.with_cause(cause)
    })?;
    if canonical.starts_with(boundary) { Ok((place, canonical)) } else { Err(escapes()) }
}

/// Returns the canonical form of a path.
pub(crate) fn resolve(path: &Path) -> Result<PathBuf, Diagnostic> {
    path.canonicalize().map_err(|error| Diagnostic::from_io(path, error))
}
