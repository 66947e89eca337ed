//! The `CLAUDE.md` family with its imports, rules, and output styles.
//!
//! [`Workspace::instructions`] and [`Workspace::output_style`] give what belongs in the system
//! prompt. Rules with `paths` and a subfolder's files arrive as notes on a tool's result.

mod folder;
mod markup;
mod on_demand;
mod reader;
mod reports;
mod rules;
mod standing;
mod style;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use folder::Excludes;
pub(crate) use on_demand::State;
use skillway_documents::{Diagnostic, DiagnosticKind};
use standing::{Entry, Standing};
use style::Styles;

use super::Part;
use super::skills::block;
use crate::workspace::environment::canonical;
use crate::{Feature, PartReport, Workspace};

/// One instruction file as the model gets it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Instruction {
    /// The file.
    pub file: PathBuf,
    /// Its text.
    pub text: String,
}

impl Instruction {
    /// Pairs a file with its text.
    pub fn new(file: impl AsRef<Path>, text: &str) -> Self {
        Self { file: file.as_ref().to_owned(), text: text.to_owned() }
    }
}

/// The instructions and output styles of a workspace. They are read once, so that the system
/// prompt stays the same from one request to the next.
pub(crate) struct Instructions {
    excludes: Excludes,
    standing: Standing,
    styles: Styles,
    diagnostics: Vec<Diagnostic>,
}

impl Part for Instructions {
    fn read(workspace: &Workspace) -> Self {
        let budget = workspace.settings.instructions_bytes();
        let mut diagnostics = Vec::new();
        let styles = Styles::read(workspace, budget, &mut diagnostics);
        let excludes = Excludes::of(workspace);
        let room = budget - styles.in_use().map_or(0, |style| style.body.len());
        let standing = Standing::read(workspace, &excludes, room);
        if is_on(workspace) {
            diagnostics.extend_from_slice(&standing.diagnostics);
        }
        Self { excludes, standing, styles, diagnostics }
    }

    fn reports(&self, workspace: &Workspace) -> Vec<PartReport> {
        let mut reports = reports::of_files(&self.standing, workspace);
        reports.extend(reports::of_styles(&self.styles, workspace));
        reports
    }

    fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }
}

fn is_on(workspace: &Workspace) -> bool {
    workspace.is_on(Feature::Instructions) && !workspace.harness.no_instructions
}

/// Whether the user is told of a problem without asking for it.
fn is_noticed(problem: &Diagnostic) -> bool {
    !matches!(problem.kind, DiagnosticKind::Frontmatter | DiagnosticKind::NotRun)
}

impl Workspace {
    /// The instruction files for the system prompt, in order. `sent` are those that the harness has
    /// loaded itself. They come back unchanged, with Skillway's between them, and no file comes twice.
    pub fn instructions(&self, sent: Vec<Instruction>) -> Vec<Instruction> {
        if !is_on(self) {
            return sent;
        }
        let known: HashSet<PathBuf> = sent.iter().map(|it| canonical(&it.file)).collect();
        let is_new = |it: &&Instruction| !known.contains(&canonical(&it.file));
        let (mut rest, mut merged) = (sent, Vec::new());
        for entry in &self.instruction_part().standing.entries {
            match entry {
                Entry::Own(own) => merged.extend([own].into_iter().filter(is_new).cloned()),
                Entry::Harness { file, imports } => {
                    let is_it = |it: &Instruction| canonical(&it.file) == canonical(file);
                    let Some(at) = rest.iter().position(is_it) else { continue };
                    merged.extend(rest.drain(..=at));
                    merged.extend(imports.iter().filter(is_new).cloned());
                }
            }
        }
        merged.append(&mut rest);
        merged
    }

    /// The text of the output style that is in use, for an `output-style` element in the system prompt.
    pub fn output_style(&self) -> Option<String> {
        let style = self.instruction_part().styles.in_use()?;
        Some(block::keep_inside(&style.body, "output-style"))
    }
}
