//! From a command hook to the process that runs it.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use skillway_bounded_process::find_program;
use skillway_shell_spans::WordValue;

use crate::script::{self, FOLDER_VARIABLES, Script};
use crate::{CommandHook, Failure, Handler, Hook, absolute_path};

/// A process that is ready to start, and the scripts that it may run.
pub(crate) struct Launch {
    pub(crate) command: Command,
    pub(crate) scripts: Vec<Script>,
}

impl Launch {
    /// Prepares `hook`. Fails if there is no process to start, or if its script is sure to go wrong.
    pub(crate) fn new(
        hook: &CommandHook,
        bash: &Path,
        cwd: &Path,
        variables: &BTreeMap<String, String>,
        options: &BTreeMap<String, String>,
    ) -> Result<Self, Failure> {
        let (words, scripts) = words_and_scripts(hook, bash, cwd, variables, options)?;
        let program = locate(&words[0], cwd, variables)?;
        // With `args` there is no shell to fail in the script's place.
        let executed = scripts.first().filter(|it| it.path == absolute_path(cwd, &program));
        let doomed = scripts.iter().filter(|it| it.is_certain && it.may_seem_to_block());
        if let Some(fault) = doomed.chain(executed).find_map(Script::fault) {
            return Err(fault);
        }
        let mut command = Command::new(program);
        command.args(&words[1..]).current_dir(cwd).env("PWD", cwd).envs(variables);
        Ok(Self { command, scripts })
    }
}

/// Lists what keeps the scripts of `hook` from running: each one that is missing, and each shell
/// script with CRLF line ends. Nothing is run.
///
/// A script that the command may test for or create first is not reported as missing.
pub fn script_faults(
    hook: &Hook,
    variables: &BTreeMap<String, String>,
    cwd: &Path,
) -> Vec<Failure> {
    let Handler::Command(hook) = &hook.handler else { return Vec::new() };
    let found = words_and_scripts(hook, "bash".as_ref(), cwd, variables, &BTreeMap::new());
    let scripts = found.map(|(_, scripts)| scripts).unwrap_or_default();
    scripts
        .iter()
        .filter(|it| it.is_certain || it.path.exists())
        .filter_map(Script::fault)
        .collect()
}

/// Returns the program with its arguments, and the scripts that they name.
fn words_and_scripts(
    hook: &CommandHook,
    bash: &Path,
    cwd: &Path,
    variables: &BTreeMap<String, String>,
    options: &BTreeMap<String, String>,
) -> Result<(Vec<String>, Vec<Script>), Failure> {
    if let Some(args) = &hook.args {
        let filled = [&hook.command].into_iter().chain(args).map(|it| fill(it, variables, options));
        let mut words = filled.collect::<Result<Vec<_>, _>>()?;
        let values: Vec<_> = words.iter().map(|word| WordValue::literal(word)).collect();
        let scripts = Script::among(&values, Some(cwd));
        let executed = scripts.first().filter(|it| it.path == absolute_path(cwd, &words[0]));
        let interpreter = executed.and_then(Script::interpreter_words).unwrap_or_default();
        words.splice(0..0, interpreter.into_iter().map(str::to_owned));
        Ok((words, scripts))
    } else if hook.powershell {
        let words = ["pwsh", "-NoProfile", "-NonInteractive", "-Command", &hook.command];
        Ok((words.map(str::to_owned).into(), Vec::new()))
    } else {
        let text = script::quote_folder_variables(&hook.command);
        let scripts = Script::in_text(&text, variables, cwd);
        let text = script::add_interpreters(&text, &scripts);
        Ok((vec![bash.to_string_lossy().into_owned(), "-c".into(), "--".into(), text], scripts))
    }
}

/// Fills the folder variables and `${user_config.KEY}` into one word of `args`. Any other `${…}`
/// stays as written, and a value is never scanned again.
pub(crate) fn fill(
    word: &str,
    variables: &BTreeMap<String, String>,
    options: &BTreeMap<String, String>,
) -> Result<String, Failure> {
    let (mut filled, mut rest) = (String::new(), word);
    while let Some((before, opened)) = rest.split_once("${")
        && let Some((name, after)) = opened.split_once('}')
    {
        let value = match name.strip_prefix("user_config.") {
            Some(key) => Some(options.get(key).ok_or_else(|| Failure::MissingOption(key.into()))?),
            None => variables.get(name).filter(|_| FOLDER_VARIABLES.contains(&name)),
        };
        filled.extend([before, value.map_or("${", String::as_str)]);
        rest = if value.is_some() { after } else { opened };
    }
    Ok(filled + rest)
}

/// Finds the file of `program`. Given a bare name and a changed `PATH`, the standard library would
/// fork the whole host to search for it.
fn locate(
    program: &str,
    cwd: &Path,
    variables: &BTreeMap<String, String>,
) -> Result<PathBuf, Failure> {
    if program.contains('/') {
        return Ok(cwd.join(program));
    }
    let path = variables.get("PATH").map(Into::into).or_else(|| env::var_os("PATH"));
    find_program(program, path.unwrap_or_default())
        .ok_or_else(|| Failure::NotStarted(format!("`{program}` is not on the PATH")))
}
