//! A `Bash` call taken apart: its commands, and the files that they plainly read or write.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use skillway_shell_spans::programs::{Interpreter, Reading, Roles};
use skillway_shell_spans::{
    Assignment, Command, CommandKind, PartKind, RedirectOperator, Word, WordValue, parse,
};

use super::path::{GLOB_CHARACTERS, compile};
use super::wildcard::Wildcard;
use crate::{ToolCall, absolute_path};

/// How deep `bash -c` and `eval` are followed.
const MAX_SHELL_DEPTH: usize = 3;
/// How many launchers in a row, such as `sudo env timeout`, are each tested.
const MAX_LAUNCHERS: usize = 8;
/// How many of the files that one call names are tested. The rest are not.
const MAX_FILES: usize = 2000;
/// How many globs in one call are looked up on the disk.
const MAX_GLOBS: usize = 16;
/// The longest call whose own variables are followed.
const MAX_FOLLOWED_COMMAND_BYTES: usize = 64 << 10;
/// The longest value of a variable that is followed.
const MAX_VALUE_BYTES: usize = 1024;
/// Stands in shell code for a value that is not known. No command can assign this variable.
const UNKNOWN_VALUE: &str = "${0}";

#[derive(Debug, Default)]
pub(crate) struct Commands {
    whole: String,
    /// Each simple command in every spelling that a rule may have meant.
    spellings: Vec<String>,
    /// Whether it has a loop, a substitution, or syntax that is not understood.
    pub(super) is_complex: bool,
    pub(super) read: Vec<PathBuf>,
    pub(super) written: Vec<PathBuf>,
    /// Where the last `cd` went.
    moved_to: Option<PathBuf>,
    globs: usize,
}

impl Commands {
    pub(crate) fn of(call: &ToolCall) -> Self {
        let text = call.text("command").unwrap_or_default();
        let mut commands = Self { whole: text.trim().to_owned(), ..Self::default() };
        commands.add(text, call, &mut Variables::of(call), 0);
        commands
    }

    pub(super) fn any_matches(&self, pattern: &Wildcard) -> bool {
        self.spellings.iter().any(|command| pattern.matches(command))
            || (pattern.spans_commands() && pattern.matches(&self.whole))
    }

    fn add(&mut self, text: &str, call: &ToolCall, variables: &mut Variables, depth: usize) {
        let parsed = parse(text);
        let mut parts = parsed.words().flat_map(|word| &word.parts);
        self.is_complex |= parsed.unknown_at().is_some()
            || parts.any(|part| matches!(part.kind, PartKind::Substitution(_)));
        for command in parsed.commands() {
            use CommandKind::{Case, For, Function, While};
            self.is_complex |= matches!(command.kind, For | While | Case | Function);
            // bash expands a command's words before it makes the command's assignments.
            let code = self.add_command(text, command, variables, call);
            let (prefixes, lasting) = self.followed_assignments(command);
            variables.assign(lasting);
            let Some(Code { text: code, is_eval }) = code else { continue };
            if depth == MAX_SHELL_DEPTH {
                self.is_complex = true;
                continue;
            }
            let before = variables.replaced.len();
            variables.assign(prefixes);
            let with_prefixes = variables.replaced.len();
            self.add(&code, call, variables, depth + 1);
            // What `eval` assigns lasts. What another shell assigns does not.
            variables.undo(before..if is_eval { with_prefixes } else { variables.replaced.len() });
        }
    }

    /// Splits a command's assignments into those before its name, which only the program sees, and
    /// those that later commands see too.
    fn followed_assignments<'c>(
        &self,
        command: &'c Command<'c>,
    ) -> (&'c [Assignment<'c>], &'c [Assignment<'c>]) {
        if self.whole.len() > MAX_FOLLOWED_COMMAND_BYTES {
            return (&[], &[]);
        }
        let name_at = command.words.first().map_or(0, |name| name.span.start);
        let assignments = &command.assignments;
        assignments.split_at(assignments.partition_point(|it| it.span.start < name_at))
    }

    /// Adds the spellings and the files of one command. Returns the shell code that it runs.
    fn add_command(
        &mut self,
        text: &str,
        command: &Command<'_>,
        variables: &Variables,
        call: &ToolCall,
    ) -> Option<Code> {
        let words = command.values(|name| variables.get(name));
        let roles = Roles::of(&words);
        self.add_redirects(command, variables, call);
        self.add_files(command, &words, &roles, variables, call);
        let program = words.get(roles.program())?;
        self.is_complex |= program.exact().is_none();
        self.add_spellings(text, command, &roles);

        let name = program.exact().unwrap_or_default();
        let code = match roles.code {
            Some(at) if Interpreter::named(name).is_none_or(Interpreter::is_shell) => {
                &command.words[at..=at]
            }
            _ if name == "eval" => &command.words[roles.program() + 1..],
            _ => return None,
        };
        let code: Vec<_> = code.iter().map(|word| self.code_in(word, variables)).collect();
        Some(Code { text: code.join(" "), is_eval: name == "eval" })
    }

    /// Returns the shell code that a word expands to. A part whose value is not known becomes
    /// [`UNKNOWN_VALUE`], so that the commands after it are still read.
    fn code_in(&mut self, word: &Word<'_>, variables: &Variables) -> String {
        let values = word.parts.iter().map(|part| {
            let value = match &part.kind {
                PartKind::Tilde("") => variables.get("HOME"),
                PartKind::Variable(it) if it.yields_value() => {
                    variables.get(it.name).filter(|value| it.is_plain() || !value.is_empty())
                }
                _ => part.text(),
            };
            // The value may hold commands of its own.
            self.is_complex |= value.is_none();
            value.unwrap_or(UNKNOWN_VALUE)
        });
        values.collect()
    }

    /// Adds the command as written, and from each program on: with its quotes, without them, and
    /// without the program's folder.
    fn add_spellings(&mut self, text: &str, command: &Command<'_>, roles: &Roles) {
        self.spellings.push(text[command.span.clone()].to_owned());
        let written: Vec<_> = command.words.iter().map(|word| &text[word.span.clone()]).collect();
        let unquoted: Vec<_> = (command.words.iter().zip(&written))
            .map(|(word, written)| word.text().unwrap_or((*written).into()))
            .collect();
        for &start in roles.programs.iter().rev().take(MAX_LAUNCHERS) {
            let plain = unquoted[start..].join(" ");
            if let Some(slash) = unquoted[start].rfind('/') {
                self.spellings.push(plain[slash + 1..].to_owned());
            }
            self.spellings.extend([written[start..].join(" "), plain]);
        }
    }

    fn add_redirects(&mut self, command: &Command<'_>, variables: &Variables, call: &ToolCall) {
        for redirect in &command.redirects {
            let target = WordValue::of(&redirect.target, |name| variables.get(name));
            let path = || path_in(&redirect.target, &target);
            if redirect.writes_file() {
                let files = self.files(path().as_deref(), call);
                self.written.extend(files);
            }
            if matches!(redirect.operator, RedirectOperator::Read | RedirectOperator::ReadWrite) {
                let files = self.files(path().as_deref(), call);
                self.read.extend(files);
            }
        }
    }

    fn add_files(
        &mut self,
        command: &Command<'_>,
        words: &[WordValue<'_>],
        roles: &Roles,
        variables: &Variables,
        call: &ToolCall,
    ) {
        let program = roles.program();
        let path = |at: usize| path_in(&command.words[at], &words[at]);
        let operands = (program + 1..words.len()).filter(|&at| !words[at].start().starts_with('-'));
        match words.get(program).and_then(WordValue::exact) {
            Some("cd") if words[program + 1..].iter().all(is_option) => {
                self.moved_to = variables.get("HOME").map(PathBuf::from);
            }
            Some("cd" | "pushd") => {
                let from = self.moved_to.as_ref().unwrap_or(&call.cwd);
                let folder = operands.filter_map(path).next();
                self.moved_to = folder.map(|folder| absolute_path(from, &*folder));
            }
            Some("tee") => {
                for at in operands {
                    let files = self.files(path(at).as_deref(), call);
                    self.written.extend(files);
                }
            }
            name => {
                let Some(reading) = Reading::of(words, program) else { return };
                for at in reading.files {
                    let files = self.files(path(at).as_deref(), call);
                    if reading.may_write && name == Some("sed") && edits_in_place(words) {
                        self.written.extend(files.iter().cloned());
                    }
                    self.read.extend(files);
                }
            }
        }
    }

    /// Lists the files that `path` may stand for: before and after a `cd`, and with a glob in its
    /// last name expanded.
    fn files(&mut self, path: Option<&str>, call: &ToolCall) -> Vec<PathBuf> {
        let Some(path) = path.filter(|_| self.read.len() + self.written.len() < MAX_FILES) else {
            return Vec::new();
        };
        let folders = [Some(&call.cwd), self.moved_to.as_ref()];
        let mut files: Vec<_> =
            folders.iter().flatten().map(|it| absolute_path(it, path)).collect();
        if path.contains(GLOB_CHARACTERS) && self.globs < MAX_GLOBS {
            self.globs += 1;
            let matches: Vec<_> = files.iter().filter_map(|glob| expand(glob)).flatten().collect();
            files.extend(matches);
        }
        files
    }
}

/// Shell code that a command is given, as by `bash -c` or `eval`.
struct Code {
    text: String,
    is_eval: bool,
}

/// The variables whose values are plain: the call's folders, and what the command itself assigns.
struct Variables {
    values: HashMap<String, String>,
    /// The name and the earlier value of each assignment, in order.
    replaced: Vec<(String, Option<String>)>,
}

impl Variables {
    fn of(call: &ToolCall) -> Self {
        let cwd = Some(&call.cwd);
        let folders = [("HOME", call.home.as_ref()), ("PWD", cwd), ("CLAUDE_PROJECT_DIR", cwd)];
        let known =
            folders.iter().filter_map(|(name, it)| Some(((*name).into(), (*it)?.to_str()?.into())));
        Self { values: known.collect(), replaced: Vec::new() }
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    fn set(&mut self, name: &str, value: Option<String>) -> Option<String> {
        match value {
            Some(value) => self.values.insert(name.to_owned(), value),
            None => self.values.remove(name),
        }
    }

    fn assign(&mut self, assignments: &[Assignment<'_>]) {
        for assignment in assignments {
            let word =
                assignment.values.first().filter(|_| !assignment.append && !assignment.array);
            let value = word
                .and_then(|word| Some(WordValue::of(word, |it| self.get(it)).text()?.to_owned()));
            let earlier = self.set(assignment.name, value.filter(|it| it.len() <= MAX_VALUE_BYTES));
            self.replaced.push((assignment.name.to_owned(), earlier));
        }
    }

    /// Takes back the assignments at these places in `replaced`.
    fn undo(&mut self, places: Range<usize>) {
        let undone: Vec<_> = self.replaced.drain(places).collect();
        for (name, earlier) in undone.into_iter().rev() {
            self.set(&name, earlier);
        }
    }
}

/// Returns the path that a word names, with any glob as written. A glob in the working folder, such
/// as `.env*`, has no known value, so its text is taken.
fn path_in<'a>(word: &'a Word<'_>, value: &'a WordValue<'_>) -> Option<Cow<'a, str>> {
    value.text().map(Cow::Borrowed).or_else(|| word.text())
}

/// Tells whether a word is an option. A lone `-` is an operand.
fn is_option(word: &WordValue<'_>) -> bool {
    word.start().strip_prefix('-').is_some_and(|name| !name.is_empty())
}

fn edits_in_place(words: &[WordValue<'_>]) -> bool {
    words.iter().map(WordValue::start).any(|word| match word.strip_prefix("--") {
        Some(long) => long.starts_with("in-place"),
        None => word.starts_with('-') && word.contains(['i', 'I']),
    })
}

/// Lists the files that match a glob in the last name of `path`. As in bash, a name that starts
/// with a dot is matched only by a glob that does too.
fn expand(path: &Path) -> Option<Vec<PathBuf>> {
    let text = path.file_name()?.to_str()?;
    let glob = compile(text);
    let entries = path.parent()?.read_dir().ok()?.flatten().take(MAX_FILES);
    let matches = entries.filter(|entry| {
        let name = entry.file_name();
        glob.is_match(&name)
            && (text.starts_with('.') || !name.as_encoded_bytes().starts_with(b"."))
    });
    Some(matches.map(|entry| entry.path()).collect())
}
