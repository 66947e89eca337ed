//! Reads instruction files and follows their imports, within a budget.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use skillway_documents::limits::MAX_FILE_BYTES;
use skillway_documents::text_file::{self, Text};
use skillway_documents::{Diagnostic, DiagnosticKind, Scope};

use super::{Instruction, markup};
use crate::workspace::environment::canonical;
use crate::{Environment, Workspace};

/// The longest chain of imports, as in Claude Code.
const MAX_IMPORT_HOPS: usize = 4;
/// The most `@words` of one file that are looked up.
const MAX_IMPORTS_IN_FILE: usize = 1000;
/// The most files past the budget that are named to the model.
const MAX_LISTED_FILES: usize = 20;
/// What the model gets in place of a file that is past the budget.
pub(super) const NOT_INCLUDED: &str =
    "(This file did not fit in the budget. Read it if you need it.)";

/// What the user can do about a file that is past the budget.
pub(super) const OVER_BUDGET_REMEDY: &str =
    "shorten it, or raise `instructionsBudget` in skillway.json";

/// Where a file and its imports may lie.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    /// Anywhere, because the file is the user's own.
    Anywhere,
    /// Only inside this folder, whose path is canonical.
    Inside(PathBuf),
}

impl Reach {
    /// The reach of a file of `scope`. A project's is `folder`, or by default the project's root.
    pub(super) fn of(scope: Scope, environment: &Environment, folder: Option<&Path>) -> Self {
        match scope {
            Scope::User => Self::Anywhere,
            Scope::Project => Self::Inside(canonical(folder.unwrap_or(environment.project_root()))),
        }
    }

    pub(super) fn boundary(&self) -> Option<&Path> {
        match self {
            Self::Anywhere => None,
            Self::Inside(folder) => Some(folder),
        }
    }
}

/// Collects the texts of files in the order in which they are sent, each file once.
pub(super) struct Reader<'a> {
    workspace: &'a Workspace,
    /// The canonical paths of the files that the model already has.
    pub(super) seen: HashSet<PathBuf>,
    /// The bytes that are left of the budget.
    pub(super) room: usize,
    pub(super) read: Vec<Instruction>,
    pub(super) diagnostics: Vec<Diagnostic>,
    /// The files whose imports are being followed, outermost first.
    chain: Vec<PathBuf>,
    listed: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(workspace: &'a Workspace, seen: HashSet<PathBuf>, room: usize) -> Self {
        let (read, diagnostics, chain) = Default::default();
        Self { workspace, seen, room, read, diagnostics, chain, listed: 0 }
    }

    /// Adds a file and its imports, unless the model has it.
    pub(super) fn add_file(&mut self, file: &Path, reach: &Reach) {
        if self.seen.contains(&canonical(file)) {
            return;
        }
        match read_text(file, reach, &mut self.diagnostics) {
            Ok(text) => self.add_text(file, &text, reach),
            Err(problem) => self.diagnostics.push(problem),
        }
    }

    /// Adds `text` as the content of `file`, and then its imports.
    pub(super) fn add_text(&mut self, file: &Path, text: &str, reach: &Reach) {
        if !self.seen.insert(canonical(file)) {
            return;
        }
        let text = markup::without_comments(text);
        let text = text.trim_matches('\n').trim_end();
        if text.is_empty() {
            return;
        }
        if text.len() > self.room {
            return self.leave_out(file, text.len());
        }
        self.room -= text.len();
        self.read.push(Instruction::new(file, text));
        self.follow(file, text, reach);
    }

    /// Adds the imports of a file that the harness sends itself.
    pub(super) fn add_imports(&mut self, file: &Path, text: &str, reach: &Reach) {
        self.follow(file, &markup::without_comments(text), reach);
    }

    fn leave_out(&mut self, file: &Path, bytes: usize) {
        if self.listed < MAX_LISTED_FILES {
            self.listed += 1;
            self.read.push(Instruction::new(file, NOT_INCLUDED));
        }
        let cause = format!(
            "is not sent, because it has {bytes} bytes and {} are left of the budget for instructions",
            self.room
        );
        self.diagnostics.push(
            Diagnostic::new(DiagnosticKind::Limit, file, cause).with_remedy(OVER_BUDGET_REMEDY),
        );
    }

    fn follow(&mut self, importer: &Path, text: &str, reach: &Reach) {
        let (mut words, mut distinct) = (markup::imports(text), HashSet::new());
        words.retain(|word| distinct.insert(word.clone()));
        if words.len() > MAX_IMPORTS_IN_FILE {
            let cause = format!("only its first {MAX_IMPORTS_IN_FILE} imports are followed");
            self.diagnostics.push(Diagnostic::new(DiagnosticKind::Limit, importer, cause));
        }
        self.chain.push(canonical(importer));
        for word in words.iter().take(MAX_IMPORTS_IN_FILE) {
            if let Err(problem) = self.import(importer, word, reach) {
                let path = markup::readings(word)[1];
                let cause = format!("the import @{path} is not sent: it {}", problem.cause);
                let mut refusal = Diagnostic::new(problem.kind, importer, cause);
                refusal.remedy = problem.remedy;
                if !self.diagnostics.contains(&refusal) {
                    self.diagnostics.push(refusal);
                }
            }
        }
        self.chain.pop();
    }

    fn import(&mut self, importer: &Path, word: &str, reach: &Reach) -> Result<(), Diagnostic> {
        let refuse = |kind, cause: String| Err(Diagnostic::new(kind, importer, cause));
        let Some(file) = target(self.workspace.environment(), importer, word) else {
            // Most such words are no paths at all, like @someone and @types/node. A missing file is
            // often optional, so it is listed among the diagnostics and gives no notice.
            let is_path = markup::readings(word)[1].ends_with(".md");
            return if is_path {
                refuse(DiagnosticKind::NotRun, "does not exist".into())
            } else {
                Ok(())
            };
        };
        let real = canonical(&file);
        if self.chain.contains(&real) {
            return refuse(DiagnosticKind::Limit, "forms a cycle, and was sent already".into());
        }
        if self.seen.contains(&real) {
            return Ok(());
        }
        if self.chain.len() > MAX_IMPORT_HOPS {
            let cause = format!("is past the limit of {MAX_IMPORT_HOPS} imports in a chain");
            return refuse(DiagnosticKind::Limit, cause);
        }
        if let Some(rule) = self.workspace.read_denial(&file) {
            return refuse(DiagnosticKind::Withheld, format!("is {rule}"));
        }
        let text = read_text(&file, reach, &mut self.diagnostics)?;
        // What a project's file imports is the project's choice, even if the user imported that file.
        let is_projects =
            *reach == Reach::Anywhere && self.workspace.environment().in_project(&real);
        let project =
            is_projects.then(|| Reach::of(Scope::Project, self.workspace.environment(), None));
        self.add_text(&file, &text, project.as_ref().unwrap_or(reach));
        Ok(())
    }
}

/// Whether a file that the harness sends imports any other.
pub(super) fn has_imports(environment: &Environment, file: &Path, text: &str) -> bool {
    let words = markup::imports(&markup::without_comments(text));
    words.iter().take(MAX_IMPORTS_IN_FILE).any(|word| target(environment, file, word).is_some())
}

/// The file that an import names. If the importer is a link, the file may be beside its target.
fn target(environment: &Environment, importer: &Path, word: &str) -> Option<PathBuf> {
    let real = canonical(importer);
    let folders = [importer.parent(), real.parent()].into_iter().flatten();
    let mut paths = folders.flat_map(|folder| {
        markup::readings(word).map(|path| environment.resolve_from(folder, path))
    });
    paths.find(|path| path.metadata().is_ok_and(|found| !found.is_dir()))
}

/// Reads a text file that lies within `reach`. Characters that were lost are reported in `warnings`.
pub(super) fn read_text(
    file: &Path,
    reach: &Reach,
    warnings: &mut Vec<Diagnostic>,
) -> Result<String, Diagnostic> {
    let real = file.canonicalize().map_err(|error| Diagnostic::from_io(file, error))?;
    if reach.boundary().is_some_and(|boundary| !real.starts_with(boundary)) {
        return Err(Diagnostic::new(DiagnosticKind::Escapes, file, "is outside the project")
            .with_remedy("copy it into the project, or import it from your own CLAUDE.md"));
    }
    let bytes = text_file::read_bytes(file, MAX_FILE_BYTES)?;
    let decoded = Text::markdown(&bytes, file)?;
    if decoded.text.contains('\0') {
        return Err(Diagnostic::new(DiagnosticKind::Unreadable, file, "is binary, not text"));
    }
    warnings.extend(decoded.damaged_line().map(|line| {
        Diagnostic::new(DiagnosticKind::Unreadable, file, "lost characters that are not UTF-8")
            .at_line(line)
            .with_remedy("save it as UTF-8")
    }));
    Ok(decoded.text.into_owned())
}
