//! Changing single words, and keeping account of it.

use std::collections::HashSet;
use std::hash::Hash;
use std::path::{Path, PathBuf};

use skillway_shell_spans::{Span, WordValue, quote};

use crate::call::Call;
use crate::earlier::Earlier;
use crate::interpreter::interpreter;
use crate::{Change, Fallback, Outcome, Reason, SkillFile};

/// No file system takes a longer path.
const MAX_PATH_BYTES: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Program,
    Script,
    /// A file or a folder to read.
    Operand,
    /// Regular files to read.
    Input,
}

pub(crate) struct Mender<'a> {
    fallback: &'a Fallback<'a>,
    text: &'a str,
    pub(crate) earlier: Earlier,
    /// Where relative paths start, while that is known.
    directory: Option<PathBuf>,
    pub(crate) may_edit: bool,
    /// Whether the current command may be within backticks or a here-document.
    pub(crate) nested: bool,
    edits: Vec<(Span, String)>,
    outcome: Outcome,
}

impl<'a> Mender<'a> {
    pub(crate) fn new(fallback: &'a Fallback<'a>, text: &'a str) -> Self {
        Self {
            fallback,
            text,
            earlier: Earlier::default(),
            directory: Some(fallback.workspace.to_owned()),
            may_edit: false,
            nested: false,
            edits: Vec::new(),
            outcome: Outcome::default(),
        }
    }

    pub(crate) fn call(&mut self, call: &Call, captured: bool) {
        let direct = if call.roles.is_indirect { 1 } else { usize::MAX };
        for program in call.roles.programs.iter().take(direct).map(|&index| &call.words[index]) {
            // A name without a slash is looked up in `PATH`.
            if program.start().contains('/') {
                self.word(program, Role::Program);
            }
        }
        if let Some(script) = call.roles.script.filter(|_| !call.roles.is_indirect) {
            self.word(&call.words[script], Role::Script);
        }
        match (&call.reading, call.program()) {
            (Some(reading), _) if captured && reading.prints_names => {}
            (Some(reading), _) => {
                let role = if captured { Role::Input } else { Role::Operand };
                reading.files.iter().for_each(|&index| self.word(&call.words[index], role));
            }
            (None, Some((name, arguments))) if call.moves() => {
                let target = arguments.last().and_then(WordValue::exact).filter(|_| name == "cd");
                self.directory = target.and_then(|target| self.absolute(target));
            }

            _ => {}
        }
    }

    /// Notes what a command that has ended may have left behind.
    pub(crate) fn after(&mut self, call: &Call) {
        if let (None, Some((name, arguments))) = (&call.reading, call.program()) {
            self.earlier.run(self.fallback.workspace, name, arguments);
        }
    }

    fn absolute(&self, path: &str) -> Option<PathBuf> {
        let base = if path.starts_with('/') { Path::new("/") } else { self.directory.as_ref()? };
        Some(base.join(path)).filter(|path| path.as_os_str().len() <= MAX_PATH_BYTES)
    }

    pub(crate) fn word(&mut self, word: &WordValue, role: Role) {
        let Some((path, pattern)) = word.path_and_glob() else { return };
        let is_run = matches!(role, Role::Program | Role::Script);
        if matches!(path, "" | "-") || (is_run && !pattern.is_empty()) {
            return;
        }
        let written = &self.text[word.span()];
        let mut file = None;
        if let Some((found, reason)) = self.stand_in(path, role, !pattern.is_empty())
            && let Some(quoted) = found.path.to_str().and_then(|path| self.quote(path))
        {
            self.edits.push((word.span(), quoted + pattern));
            let written = written.strip_suffix(pattern).unwrap_or(written).to_owned();
            self.outcome.changes.push(Change { written, file: found.clone(), reason });
            file = Some(found);
        }
        if is_run && let Some(file) = file.or_else(|| self.fallback.owner(&self.absolute(path)?)) {
            if role == Role::Program && self.may_edit {
                self.supply_interpreter(word, &file);
            }
            self.outcome.runs.push(file);
        }
    }

    fn stand_in(&self, path: &str, role: Role, globbed: bool) -> Option<(SkillFile, Reason)> {
        if !self.may_edit {
            return None;
        }
        let fits = match role {
            _ if globbed => Path::is_dir,
            Role::Operand => Path::exists,
            _ => Path::is_file,
        };
        let is_data = !globbed && matches!(role, Role::Operand | Role::Input);
        let found = self.fallback.find(path.as_ref(), fits)?;
        (!self.earlier.may_have_created(self.fallback.workspace, path.as_ref(), is_data))
            .then_some(found)
    }

    fn supply_interpreter(&mut self, word: &WordValue, file: &SkillFile) -> Option<()> {
        let words = interpreter(&file.path)?;
        let quoted: Option<Vec<_>> = words.iter().map(|word| self.quote(word)).collect();
        self.edits.push((word.span().start..word.span().start, quoted?.join(" ") + " "));
        self.outcome.changes.push(Change {
            written: self.text[word.span()].to_owned(),
            file: file.clone(),
            reason: Reason::NotExecutable(words.join(" ")),
        });
        Some(())
    }

    /// Backticks and here-documents find their ends before they look at quotes.
    fn quote(&self, value: &str) -> Option<String> {
        (!self.nested || !value.contains(['`', '\\', '\n'])).then(|| quote(value))
    }

    pub(crate) fn finish(mut self) -> Option<Outcome> {
        self.edits.sort_by_key(|(span, _)| (span.start, span.end));
        let (mut command, mut copied) = (String::new(), 0);
        for (span, replacement) in &self.edits {
            command.extend([&self.text[copied..span.start], replacement]);
            copied = span.end;
        }
        self.outcome.command = (!self.edits.is_empty()).then(|| command + &self.text[copied..]);
        keep_first_of_each(&mut self.outcome.changes);
        keep_first_of_each(&mut self.outcome.runs);
        (self.outcome != Outcome::default()).then_some(self.outcome)
    }
}

fn keep_first_of_each<T: Clone + Eq + Hash>(items: &mut Vec<T>) {
    let mut seen = HashSet::new();
    items.retain(|item| seen.insert(item.clone()));
}
