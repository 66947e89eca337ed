//! Changing single words of a command, and recording each change.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::path::{Path, PathBuf};

use skillway_shell_spans::programs::Interpreter;
use skillway_shell_spans::{Command, CommandKind, Span, WordValue, parse, quote};

use crate::call::Call;
use crate::earlier::Earlier;
use crate::flow::Output;
use crate::interpreter::interpreter;
use crate::search::{Found, MAX_PATH_BYTES, Purpose, Search, Wanted, normalize};
use crate::{Change, Hint, Outcome, Reason, SkillFile, command, shadow};

/// How many strings deep a skill's own `bash -c '…'` is mended.
const MAX_CODE_LEVELS: usize = 2;

/// Where a command stands in the whole text.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    /// Whether its words may be changed.
    pub(crate) may_edit: bool,
    /// Whether it may lie within backticks or a here-document.
    pub(crate) is_nested: bool,
    pub(crate) output: Output,
}

/// Collects the edits to one shell text, command by command.
pub(crate) struct Mender<'a> {
    search: &'a Search<'a>,
    text: &'a str,
    level: usize,
    pub(crate) earlier: Earlier<'a>,
    /// Where relative paths start, while that is known.
    directory: Option<PathBuf>,
    /// The place of the command that is being mended.
    place: Place,
    edits: Vec<(Span, String)>,
    outcome: Outcome,
    // A long script uses the same few paths again and again, so each answer is kept.
    found: HashMap<(String, Wanted, Purpose), Option<Found>>,
    owners: HashMap<PathBuf, Option<SkillFile>>,
    interpreters: HashMap<PathBuf, Option<Vec<String>>>,
}

impl<'a> Mender<'a> {
    pub(crate) fn new(search: &'a Search<'a>, text: &'a str, level: usize) -> Self {
        Self {
            search,
            text,
            level,
            earlier: Earlier::new(search),
            directory: Some(search.fallback.workspace.to_owned()),
            place: Place { may_edit: false, is_nested: false, output: Output::Shown },
            edits: Vec::new(),
            outcome: Outcome::default(),
            found: HashMap::new(),
            owners: HashMap::new(),
            interpreters: HashMap::new(),
        }
    }

    pub(crate) fn mend(&mut self, command: &Command, call: &Call, place: Place) {
        self.place = place;
        let first_edit = self.edits.len();
        self.mend_what_runs(call);
        self.mend_what_is_read(call);
        if self.search.fallback.is_skills_own {
            let mended_code = self.mend_code(call);
            let edited = self.edits[first_edit..].iter().map(|(span, _)| span.start);
            let mended = edited.chain(mended_code).collect();
            self.find_shadowed(command, call, &mended);
        }
        if let Some((name, arguments)) = call.program().filter(|_| call.moves()) {
            let target = arguments.last().and_then(WordValue::exact).filter(|_| name == "cd");
            self.directory = target.and_then(|target| self.absolute(target));
        }
    }

    fn mend_what_runs(&mut self, call: &Call) {
        let roles = &call.roles;
        let direct = if roles.is_indirect { 1 } else { usize::MAX };
        let programs = roles.programs.iter().take(direct).map(|&index| &call.words[index]);
        // A name without a slash is looked up in `PATH`.
        for program in programs.filter(|word| word.start().contains('/')) {
            if let Some(file) = self.mend_script(program).filter(|_| self.place.may_edit) {
                self.supply_interpreter(program, &file);
            }
        }
        if roles.is_indirect {
            return;
        }
        if let Some(script) = roles.script {
            self.mend_script(&call.words[script]);
        }
        for input in call.inputs.iter().filter(|it| has_script_name(it) && call.runs_its_input()) {
            self.mend_script(input);
        }
    }

    /// Points a word that is run at a skill's script, if need be. Returns the skill's file that the
    /// word means afterwards, changed or not.
    fn mend_script(&mut self, word: &WordValue) -> Option<SkillFile> {
        let path = word.exact()?;
        let file = self.prefer_own_script(word);
        let file = file.or_else(|| self.lead_to_skill(word, Wanted::File, Purpose::Run));
        let file = file.or_else(|| {
            let owner = self.owners.entry(self.absolute(path)?);
            owner.or_insert_with_key(|path| self.search.owner(path)).clone()
        })?;
        self.outcome.runs.push(file.clone());
        Some(file)
    }

    fn mend_what_is_read(&mut self, call: &Call) {
        let Some(reading) = &call.reading else { return };
        let (wanted, purpose): (Wanted, _) = match self.place.output {
            Output::Ignored => return,
            Output::Shown => (Wanted::Anything, Purpose::Show),
            Output::Steering => (Wanted::Anything, Purpose::Use),
            Output::Captured => (Wanted::File, Purpose::Use),
        };
        let is_captured = self.place.output == Output::Captured;
        // A list of the skill's paths must not reach a program that could write to them.
        let files = reading.files.iter().filter(|_| !(is_captured && reading.prints_names));
        for word in files.map(|&index| &call.words[index]) {
            // `cat go.sh | bash` runs the script.
            let may_run = is_captured && has_script_name(word);
            if !may_run || self.prefer_own_script(word).is_none() {
                self.lead_to_skill(word, wanted, purpose);
            }
        }
        for input in &call.inputs {
            self.lead_to_skill(input, Wanted::File, Purpose::Use);
        }
    }

    /// In a skill's own command, replaces a script that both the workspace and the skill have with
    /// the skill's copy.
    fn prefer_own_script(&mut self, word: &WordValue) -> Option<SkillFile> {
        let path = Path::new(word.exact()?);
        if !self.search.fallback.is_skills_own
            || !self.place.may_edit
            || self.search.is_hidden(path)
        {
            return None;
        }
        self.replace(word, self.search.shadowed(path, Wanted::File)?, Reason::Bundled)
    }

    /// Replaces a path that the workspace lacks with the file of a skill that has it.
    fn lead_to_skill(
        &mut self,
        word: &WordValue,
        wanted: Wanted,
        purpose: Purpose,
    ) -> Option<SkillFile> {
        let (path, glob) = word.path_and_glob().filter(|_| self.place.may_edit)?;
        if matches!(path, "" | "-") || glob.contains("/.") {
            return None;
        }
        let wanted = if glob.is_empty() { wanted } else { Wanted::Folder };
        let found = self.found.entry((path.to_owned(), wanted, purpose));
        let found =
            found.or_insert_with(|| self.search.find(path.as_ref(), wanted, purpose)).clone()?;
        if self.earlier.may_have_created(path.as_ref(), glob.is_empty() && purpose != Purpose::Run)
        {
            return None;
        }
        match found {
            Found::StandIn(file, reason) => return self.replace(word, file, reason),
            Found::Unnamed(file) if purpose == Purpose::Run => {
                self.outcome.hints.push(Hint { written: self.text[word.span()].to_owned(), file });
            }
            Found::Unnamed(_) => {}
        }
        None
    }

    fn replace(&mut self, word: &WordValue, file: SkillFile, reason: Reason) -> Option<SkillFile> {
        let (_, glob) = word.path_and_glob()?;
        self.edits.push((word.span(), self.quote(file.path.to_str()?)? + glob));
        self.outcome.replaced.insert(word.span().start, file.path.clone());
        let written = &self.text[word.span()];
        let written = written.strip_suffix(glob).unwrap_or(written).to_owned();
        self.outcome.changes.push(Change { written, file: file.clone(), reason });
        Some(file)
    }

    fn supply_interpreter(&mut self, word: &WordValue, file: &SkillFile) -> Option<()> {
        let read = || self.search.spend(4).then(|| interpreter(&file.path))?;
        let words = self.interpreters.entry(file.path.clone()).or_insert_with(read).clone()?;
        let quoted: Option<Vec<_>> = words.iter().map(|word| self.quote(word)).collect();
        let start = word.span().start;
        self.edits.push((start..start, quoted?.join(" ") + " "));
        self.outcome.changes.push(Change {
            written: self.text[word.span()].to_owned(),
            file: file.clone(),
            reason: Reason::NotExecutable(words.join(" ")),
        });
        Some(())
    }

    /// Mends the command in `bash -c COMMAND`. Gives the start of that word if it was looked into.
    fn mend_code(&mut self, call: &Call) -> Option<usize> {
        let word = &call.words[call.roles.code?];
        let is_plain = self.place.may_edit && !self.place.is_nested && !call.roles.is_indirect;
        if !is_plain || self.level == MAX_CODE_LEVELS || call.interpreter()? != Interpreter::Shell {
            return None;
        }
        let inner = command::resolve(self.search, &parse(word.exact()?), self.level + 1);
        self.edits.extend(inner.command.map(|command| (word.span(), quote(&command))));
        self.outcome.changes.extend(inner.changes);
        self.outcome.runs.extend(inner.runs);
        self.outcome.shadowed.extend(inner.shadowed);
        Some(word.span().start)
    }

    /// Records each script of the skill that this command may still take from the workspace.
    /// `mended` holds the start of each word that was already dealt with.
    fn find_shadowed(&mut self, command: &Command, call: &Call, mended: &HashSet<usize>) {
        let is_in_skill = self.directory.as_deref().map(normalize).is_some_and(|directory| {
            let skills = self.search.fallback.skills.iter();
            let mut own = skills.flat_map(|it| it.plugin_root.iter().chain([&it.folder]));
            own.any(|folder| directory.starts_with(folder))
        });
        if is_in_skill {
            return;
        }
        let is_loop = command.kind == CommandKind::For;
        let may_run = is_loop || !call.is_harmless() || self.place.output == Output::Captured;
        let words = command.words.iter().filter(|_| may_run).map(|word| word.span.clone());
        let inputs = call.inputs.iter().filter(|_| may_run).map(WordValue::span);
        let values = command.assignments.iter().flat_map(|it| &it.values);
        let spans = words.chain(inputs).chain(values.map(|word| word.span.clone()));
        // A command substitution in a word is a command of its own.
        let spans = spans.filter(|span| !mended.contains(&span.start));
        for word in spans.map(|span| &self.text[span]).filter(|word| !word.contains("$(")) {
            self.outcome.shadowed.extend(shadow::in_word(self.search, word));
        }
        let script = call.roles.script.map(|at| &call.words[at]);
        let script =
            script.filter(|it| !mended.contains(&it.span().start)).and_then(WordValue::exact);
        self.outcome
            .shadowed
            .extend(script.and_then(|it| self.search.shadowed(it.as_ref(), Wanted::File)));
        let module = call.roles.module.and_then(|at| call.words[at].exact());
        self.outcome.shadowed.extend(module.and_then(|name| shadow::of_module(self.search, name)));
    }

    fn absolute(&self, path: &str) -> Option<PathBuf> {
        let base = if path.starts_with('/') { Path::new("/") } else { self.directory.as_ref()? };
        Some(base.join(path)).filter(|path| path.as_os_str().len() <= MAX_PATH_BYTES)
    }

    /// Quotes `value`, unless it could end the backticks or the here-document around the command.
    fn quote(&self, value: &str) -> Option<String> {
        (!self.place.is_nested || !value.contains(['`', '\\', '\n'])).then(|| quote(value))
    }

    pub(crate) fn finish(mut self) -> Outcome {
        self.edits.sort_by_key(|(span, _)| (span.start, span.end));
        let (mut command, mut copied) = (String::new(), 0);
        for (span, replacement) in &self.edits {
            command.extend([&self.text[copied..span.start], replacement]);
            copied = span.end;
        }
        self.outcome.command = (!self.edits.is_empty()).then(|| command + &self.text[copied..]);
        keep_first_of_each(&mut self.outcome.changes);
        keep_first_of_each(&mut self.outcome.runs);
        keep_first_of_each(&mut self.outcome.hints);
        keep_first_of_each(&mut self.outcome.shadowed);
        self.outcome
    }
}

fn has_script_name(word: &WordValue) -> bool {
    word.exact().and_then(Interpreter::for_file).is_some()
}

fn keep_first_of_each<T: Clone + Eq + Hash>(items: &mut Vec<T>) {
    let mut seen = HashSet::new();
    items.retain(|item| seen.insert(item.clone()));
}
