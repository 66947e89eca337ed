//! Plugin roots, and the variables that stand for them in commands and paths.

use std::cell::Cell;
use std::collections::HashMap;
use std::path::Path;

use napi::bindgen_prelude::Function;
use napi_derive::napi;
use skillway::plugin_root::{self, Access, ResolveError, Variable};

use crate::error::{INVALID_ARGUMENT, Result, coded};

/// A variable with one `value`, or one that stands for a folder among `loaded` and `known`.
#[napi(object, object_to_js = false)]
pub struct PathVariable<'env> {
    /// Its name, such as `CLAUDE_PLUGIN_ROOT`.
    pub name: String,
    /// Its one value. If this is given, `loaded` and `known` are not used.
    pub value: Option<String>,
    /// The folders of the skills in use, the active one first.
    pub loaded: Option<Vec<String>>,
    /// Lists every installed folder. It is called only when `loaded` does not settle the matter.
    #[napi(ts_type = "() => Array<string>")]
    pub known: Option<Function<'env, (), Vec<String>>>,
}

/// A command that mentions a variable.
#[napi(object, object_from_js = false, use_nullable = true)]
pub struct CommandWithVariables {
    /// The command to run instead, or null if the original needs no change.
    pub command: Option<String>,
    /// What to add to its environment.
    pub values: HashMap<String, String>,
}

/// The root of the plugin that owns a `SKILL.md` or command file, or null if it has none.
/// `declaredRoot` is what its marketplace entry or package says.
#[napi(catch_unwind)]
pub fn locate_plugin_root(file: String, declared_root: Option<String>) -> Option<String> {
    let root = plugin_root::locate(Path::new(&file), declared_root.as_deref().map(Path::new))?;
    Some(root.to_string_lossy().into_owned())
}

/// Decides what `variables` stand for in a bash command. Null if it should run as it is.
/// Throws `SKILLWAY_AMBIGUOUS_ROOT` or `SKILLWAY_ROOT_NOT_FOUND` rather than guess.
#[napi(catch_unwind)]
pub fn resolve_command_variables(
    command: String,
    variables: Vec<PathVariable<'_>>,
) -> Result<Option<CommandWithVariables>> {
    let resolved = resolve(&variables, |it| plugin_root::resolve_command(&command, it))?;
    Ok(resolved.map(|it| CommandWithVariables {
        command: it.command,
        values: it.values.into_iter().collect(),
    }))
}

/// Fills `variables` into a file tool's path. Null if nothing changes. Pass `"replace"` for a file
/// that is about to be created or overwritten. Throws as `resolveCommandVariables` does.
#[napi(catch_unwind)]
pub fn resolve_path_variables(
    path: String,
    variables: Vec<PathVariable<'_>>,
    #[napi(ts_arg_type = "'existing' | 'replace'")] access: Option<String>,
) -> Result<Option<String>> {
    let access = match access.as_deref() {
        None | Some("existing") => Access::Existing,
        Some("replace") => Access::Replace,
        Some(other) => {
            let message = format!(r#"access is {other:?}; use "existing" or "replace""#);
            return Err(coded(INVALID_ARGUMENT, message));
        }
    };
    resolve(&variables, |it| plugin_root::resolve_path(&path, it, access))
}

fn resolve<T>(
    variables: &[PathVariable],
    action: impl FnOnce(&[Variable]) -> std::result::Result<T, ResolveError>,
) -> Result<T> {
    let failure = Cell::new(None);
    let converted: Vec<_> = variables.iter().map(|it| convert(it, &failure)).collect();
    let result = action(&converted);
    if let Some(error) = failure.take() {
        return Err(coded(INVALID_ARGUMENT, format!("known() failed: {}", error.reason)));
    }
    result.map_err(|error| match error {
        ResolveError::Ambiguous { .. } => coded("SKILLWAY_AMBIGUOUS_ROOT", error),
        _ => coded("SKILLWAY_ROOT_NOT_FOUND", error),
    })
}

fn convert<'a>(variable: &'a PathVariable, failure: &'a Cell<Option<napi::Error>>) -> Variable<'a> {
    if let Some(value) = &variable.value {
        return Variable::fixed(&variable.name, value);
    }
    Variable::root(&variable.name, variable.loaded.iter().flatten(), move || {
        let listed = variable.known.as_ref().map(|known| known.call(()));
        listed.and_then(|it| it.map_err(|error| failure.set(Some(error))).ok()).unwrap_or_default()
    })
}
