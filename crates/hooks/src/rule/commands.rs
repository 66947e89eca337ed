//! A `Bash` call taken apart: its commands, and the files that they plainly read or write.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use skillway_shell_spans::programs::{Interpreter, Reading, Roles};
use skillway_shell_spans::{Command, CommandKind, PartKind, RedirectOperator, WordValue, parse};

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
            if self.whole.len() <= MAX_FOLLOWED_COMMAND_BYTES {
                variables.assign(command);
            }
            let words = command.values(|name| variables.get(name));
            let roles = Roles::of(&words);
            self.add_redirects(command, variables, call);
            self.add_files(command, &words, &roles, call);
            let Some(program) = words.get(roles.program()) else { continue };
            self.is_complex |= program.exact().is_none();
            self.add_spellings(text, command, &roles);

            let name = program.exact().unwrap_or_default();
            let code = match roles.code {
                Some(at) if Interpreter::named(name).is_none_or(Interpreter::is_shell) => {
                    &words[at..=at]
                }
                _ if name == "eval" => &words[roles.program() + 1..],
                _ => continue,
            };
            if depth < MAX_SHELL_DEPTH {
                let code: Vec<_> = code.iter().map(WordValue::start).collect();
                let code = code.join(" ");
                self.add(&code, call, variables, depth + 1);
            }
        }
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
            if redirect.writes_file() {
                let files = self.files(target.text(), call);
                self.written.extend(files);
            } else if redirect.operator == RedirectOperator::Read {
                let files = self.files(target.text(), call);
                self.read.extend(files);
            }
        }
    }

    fn add_files(
        &mut self,
        command: &Command<'_>,
        words: &[WordValue<'_>],
        roles: &Roles,
        call: &ToolCall,
    ) {
        let program = roles.program();
        // A glob in the working folder, such as `.env*`, has no known value.
        let path = |at: usize| {
            words[at].text().map(str::to_owned).or_else(|| Some(command.words[at].text()?.into()))
        };
        let operands = (program + 1..words.len()).filter(|&at| !words[at].start().starts_with('-'));
        match words.get(program).and_then(WordValue::exact) {
            Some("cd" | "pushd") => {
                let from = self.moved_to.as_ref().unwrap_or(&call.cwd);
                let folder = operands.filter_map(path).next();
                self.moved_to = folder.map(|folder| absolute_path(from, folder));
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

/// The variables whose values are plain: the call's folders, and what the command itself assigns.
struct Variables(HashMap<String, String>);

impl Variables {
    fn of(call: &ToolCall) -> Self {
        let cwd = Some(&call.cwd);
        let folders = [("HOME", call.home.as_ref()), ("PWD", cwd), ("CLAUDE_PROJECT_DIR", cwd)];
        let known =
            folders.iter().filter_map(|(name, it)| Some(((*name).into(), (*it)?.to_str()?.into())));
        Self(known.collect())
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    fn assign(&mut self, command: &Command<'_>) {
        for assignment in &command.assignments {
            let word =
                assignment.values.first().filter(|_| !assignment.append && !assignment.array);
            let value = word
                .and_then(|word| Some(WordValue::of(word, |it| self.get(it)).text()?.to_owned()));
            match value.filter(|value| value.len() <= MAX_VALUE_BYTES) {
                Some(value) => self.0.insert(assignment.name.to_owned(), value),
                None => self.0.remove(assignment.name),
            };
        }
    }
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
