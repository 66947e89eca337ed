//! The scripts that a hook's command runs: finding their faults, and making them runnable.
//!
//! bash and Python both exit with 2 when they cannot read a script, and 2 is also how a hook
//! refuses. Without these checks, one broken file would block every call. A script that the
//! command is sure to run is checked before launch. Any other is blamed only after its hook has
//! failed, so that a wrong guess never keeps a hook from running.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use skillway_bounded_process::find_program;
use skillway_shell_spans::programs::{Interpreter, Roles, Shebang, command_for_script};
use skillway_shell_spans::{Context, Span, WordValue, parse, quote};

use crate::answer::BLOCKING_STATUS;
use crate::process::Output;
use crate::{Failure, MAX_MESSAGE_CHARS, Source, absolute_path, clip};

/// The variables that hold a folder. They are one word even where a command leaves them unquoted.
pub(crate) const FOLDER_VARIABLES: [&str; 3] =
    ["CLAUDE_PLUGIN_ROOT", "CLAUDE_PLUGIN_DATA", "CLAUDE_PROJECT_DIR"];
/// How much of a script is read to find its `#!` line and its line ends.
const HEAD_BYTES: u64 = 1024;

/// A file that a command executes, or gives to an interpreter.
#[derive(Debug)]
pub(crate) struct Script {
    pub(crate) path: PathBuf,
    /// Where the word that names it is.
    span: Span,
    /// The program that is given the file, or `None` if the file itself is executed.
    launcher: Option<String>,
    /// Whether the command is sure to run it, and to do nothing before.
    pub(crate) is_certain: bool,
    /// The start of the file, or `None` if it cannot be opened.
    head: Option<Vec<u8>>,
}

impl Script {
    /// Finds the scripts among the words of one simple command. If `cwd` is not known, only those
    /// with an absolute path are found.
    pub(crate) fn among(words: &[WordValue<'_>], cwd: Option<&Path>) -> Vec<Self> {
        let roles = Roles::of(words);
        let cwd = cwd.filter(|_| !roles.is_indirect);
        let program = words.get(roles.program()).and_then(WordValue::exact).unwrap_or_default();
        let executed = roles.programs.iter().map(|&at| (at, None));
        let scripts = executed.chain(roles.script.map(|at| (at, Some(program.to_owned()))));
        let found = scripts.filter_map(|(at, launcher)| {
            let name = words[at].exact()?;
            let path = locate(name, cwd)?;
            let is_file = match launcher {
                _ if ["/", "./", "../"].iter().any(|start| name.starts_with(start)) => true,
                // After a launcher, a name with a slash may be a package, as in `npx @scope/name`.
                None => name.contains('/') && (at == 0 || path.is_file()),
                // A colon marks an address, as in `deno run npm:name/cli.js`.
                Some(_) => name.contains(['/', '.']) && !name.contains(':'),
            };
            is_file.then(|| {
                let head = read_head(&path);
                // Node.js and its kin try several extensions, so the name need not exist.
                let is_certain = launcher.is_none() || Interpreter::for_file(&path).is_some();
                Self { path, span: words[at].span(), launcher, is_certain, head }
            })
        });
        found.collect()
    }

    /// Finds the scripts in shell text, as far as `variables` and `cwd` tell where they are.
    pub(crate) fn in_text(
        text: &str,
        variables: &BTreeMap<String, String>,
        cwd: &Path,
    ) -> Vec<Self> {
        let parsed = parse(text);
        let is_alone = parsed.commands().len() == 1 && parsed.unknown_at().is_none();
        let (mut scripts, mut cwd, mut known_until) =
            (Vec::new(), Some(cwd.to_owned()), text.len());
        for command in parsed.commands() {
            cwd.take_if(|_| command.span.start >= known_until);
            let words = command.values(|name| variables.get(name).map(String::as_str));
            scripts.extend(Self::among(&words, cwd.as_deref()));
            if let [name, operands @ ..] = &words[Roles::of(&words).program()..]
                && matches!(name.exact(), Some("cd" | "pushd" | "popd"))
            {
                cwd = folder_after_cd(operands, cwd.as_deref());
                // A `cd` inside `( … )` or an `if` may not hold after it.
                known_until =
                    command.parent.map_or(text.len(), |at| parsed.commands()[at].span.end);
            }
        }
        scripts.iter_mut().for_each(|script| script.is_certain &= is_alone);
        scripts
    }

    /// Returns why the script cannot run: it is missing, or is a shell script with CRLF line ends.
    pub(crate) fn fault(&self) -> Option<Failure> {
        let Some(head) = &self.head else {
            return (!self.path.exists()).then(|| Failure::MissingScript(self.path.clone()));
        };
        let interpreter = match &self.launcher {
            Some(program) if matches!(program.as_str(), "source" | ".") => Some(Interpreter::Shell),
            Some(program) => Interpreter::named(program),
            None if head.contains(&0) => None,
            None => match Shebang::parse(head) {
                Some(shebang) => shebang.interpreter(),
                None => Interpreter::for_file(&self.path).or(Some(Interpreter::Shell)),
            },
        };
        let first_line = head.split_inclusive(|&byte| byte == b'\n').next()?;
        (interpreter == Some(Interpreter::Shell) && first_line.ends_with(b"\r\n"))
            .then(|| Failure::CrlfScript(self.path.clone()))
    }

    /// Returns the interpreter to put before an executed script that the system would not start,
    /// because it has lost its executable bit or its `#!` line is damaged. A script with a
    /// [fault](Self::fault) gets none, so that it fails without running in part.
    pub(crate) fn interpreter_words(&self) -> Option<Vec<&str>> {
        let head =
            self.head.as_ref().filter(|head| self.launcher.is_none() && !head.contains(&0))?;
        let starts = find_program(&self.path, "").is_some()
            && Shebang::parse(head).is_none_or(|shebang| shebang.suits_the_kernel());
        if starts || self.fault().is_some() {
            return None;
        }
        command_for_script(&self.path, head).or(Some(vec!["bash"]))
    }

    /// Tells whether a fault in this script could make its command exit with 2. For a missing file,
    /// bash exits with 127 and Node.js with 1, so their 2 came from a file that they found elsewhere.
    pub(crate) fn may_seem_to_block(&self) -> bool {
        let has_other_status = |program: &str| {
            Path::new(program).ends_with("bash")
                || Interpreter::named(program) == Some(Interpreter::JavaScript)
        };
        self.head.is_some() || !self.launcher.as_deref().is_none_or(has_other_status)
    }

    fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

/// Returns the absolute path of `name`, or `None` if it is relative and `cwd` is not known.
fn locate(name: &str, cwd: Option<&Path>) -> Option<PathBuf> {
    let folder = if name.starts_with('/') { Path::new("/") } else { cwd? };
    Some(absolute_path(folder, name))
}

/// Returns where a `cd` with these operands goes, or `None` if only running it would tell.
fn folder_after_cd(operands: &[WordValue<'_>], cwd: Option<&Path>) -> Option<PathBuf> {
    let [folder] = operands else { return None };
    locate(folder.exact().filter(|folder| !folder.starts_with(['-', '+']))?, cwd)
}

fn read_head(path: &Path) -> Option<Vec<u8>> {
    // Opening a named pipe would wait for a writer.
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    let mut head = Vec::new();
    file.take(HEAD_BYTES).read_to_end(&mut head).ok()?;
    Some(head)
}

/// Puts double quotes around each unquoted folder variable, so that a path may hold spaces.
pub(crate) fn quote_folder_variables(text: &str) -> String {
    let parsed = parse(text);
    let parts = parsed.words().flat_map(|word| &word.parts).filter(|part| {
        part.variable().is_some_and(|it| it.yields_value() && FOLDER_VARIABLES.contains(&it.name))
            && parsed.context_at(part.span.start) == Context::Unquoted
    });
    let quotes = parts.flat_map(|part| [part.span.start, part.span.end]);
    insert(text, quotes.map(|offset| (offset, "\"".to_owned())).collect())
}

/// Puts an interpreter before each of `scripts` that needs one.
pub(crate) fn add_interpreters(text: &str, scripts: &[Script]) -> String {
    let additions = scripts.iter().filter_map(|script| {
        let words = script.interpreter_words()?.into_iter();
        Some((script.span.start, words.map(|word| format!("{} ", quote(word))).collect()))
    });
    insert(text, additions.collect())
}

fn insert(text: &str, mut additions: Vec<(usize, String)>) -> String {
    additions.sort_by_key(|(offset, _)| *offset);
    let (mut result, mut copied) = (String::new(), 0);
    for (offset, addition) in additions {
        result.extend([&text[copied..offset], &addition]);
        copied = offset;
    }
    result + &text[copied..]
}

/// Finds the fault behind a failing exit status that came from an interpreter, not from the hook.
pub(crate) fn interpreter_failure(
    scripts: &[Script],
    source: &Source,
    Output { status, stderr, .. }: &Output,
) -> Option<Failure> {
    if *status == 0 {
        return None;
    }
    let inner = inner_scripts(source, stderr);
    let scripts = || scripts.iter().chain(&inner);
    let is_suspect = |script: &&Script| {
        (script.is_certain || stderr.contains(&script.file_name()))
            && (*status != BLOCKING_STATUS || script.may_seem_to_block())
    };
    if let Some(fault) = scripts().filter(is_suspect).find_map(Script::fault) {
        return Some(fault);
    }
    // A hook that lints shell files reports such lines too, but about other files than its own.
    let own_names: Vec<_> = scripts().map(Script::file_name).chain(["-c".into()]).collect();
    let complaint = stderr.lines().find(|line| {
        let about_own_code = own_names.iter().any(|name| line.contains(&format!("{name}: ")));
        let words = [": syntax error", ": Syntax error", ": unexpected EOF"];
        about_own_code && words.iter().any(|words| line.contains(words))
    })?;
    Some(Failure::Syntax(clip::head(complaint, MAX_MESSAGE_CHARS)))
}

/// Finds the plugin's script that bash complains about in the last line of `stderr`. The hook's
/// command does not name it if a wrapper runs it.
fn inner_scripts(source: &Source, stderr: &str) -> Vec<Script> {
    let root = source.variables.get("CLAUDE_PLUGIN_ROOT").map(Path::new);
    // In a workspace inside the plugin, the complaint may be a linter's, about the user's work.
    let root = root.filter(|root| !source.base.starts_with(root));
    let file = stderr.trim_end().lines().last().and_then(|line| line.split_once(": line "));
    match root.zip(file) {
        Some((root, (file, _))) if Path::new(file).starts_with(root) => {
            Script::among(&["bash", file].map(WordValue::literal), Some(root))
        }
        _ => Vec::new(),
    }
}
