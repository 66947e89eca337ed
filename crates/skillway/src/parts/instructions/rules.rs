//! The files of a `rules` folder. A rule with `paths` applies only to the files that they match.

use std::path::{Path, PathBuf};

use skillway_documents::frontmatter::{Fields, split_list};
use skillway_documents::{Diagnostic, DiagnosticKind, MarkdownFiles};
use skillway_skill_registry::globs::GlobIndex;

use super::reader::{Reach, read_text};

/// The keys that limit a rule to some files. Rules that came from Cursor have `globs`.
const PATH_KEYS: [&str; 2] = ["paths", "globs"];

/// One rule, without its frontmatter.
#[derive(Debug)]
pub(super) struct Rule {
    pub(super) file: PathBuf,
    pub(super) body: String,
    /// The patterns of the files to which it applies. With none, it always applies.
    pub(super) paths: Vec<String>,
}

/// The rules of one folder.
#[derive(Debug)]
pub(super) struct Rules {
    pub(super) all: Vec<Rule>,
    pub(super) reach: Reach,
    index: GlobIndex,
}

impl Rules {
    /// Reads the rules in `folder` and below it, except the files that `wanted` turns down.
    pub(super) fn read(
        folder: &Path,
        reach: &Reach,
        mut wanted: impl FnMut(&Path) -> bool,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Self {
        let found = MarkdownFiles::find(folder, reach.boundary());
        diagnostics.extend(found.diagnostics);
        let mut all = Vec::new();
        for file in found.files.iter().map(|found| &found.file).filter(|file| wanted(file)) {
            match read_rule(file, reach, diagnostics) {
                Ok(rule) => all.push(rule),
                Err(problem) => diagnostics.push(problem),
            }
        }
        let numbered = all.iter().enumerate();
        let (index, errors) =
            GlobIndex::new(numbered.flat_map(|(at, rule)| rule.paths.iter().map(move |p| (at, p))));
        diagnostics.extend(errors.iter().map(|error| {
            Diagnostic::new(DiagnosticKind::Frontmatter, &all[error.owner].file, error.to_string())
        }));
        Self { all, reach: reach.clone(), index }
    }

    /// The rules that have no `paths`.
    pub(super) fn unconditional(&self) -> impl Iterator<Item = &Rule> {
        self.all.iter().filter(|rule| rule.paths.is_empty())
    }

    /// The rules whose `paths` match a file, given relative to the folder that holds `.claude`.
    pub(super) fn matching(&self, relative: &Path) -> impl Iterator<Item = &Rule> + use<'_> {
        self.index.owners_of(relative).into_iter().map(|at| &self.all[at])
    }
}

fn read_rule(
    file: &Path,
    reach: &Reach,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Rule, Diagnostic> {
    let text = read_text(file, reach, warnings)?;
    let mut fields = Fields::of_markdown(&text, file, &PATH_KEYS)?;
    let lists: Vec<String> = PATH_KEYS.iter().flat_map(|key| fields.get(key).list()).collect();
    let always = fields.get("alwaysApply").switch() == Some(true);
    let paths = lists
        .iter()
        .filter(|_| !always)
        .flat_map(|list| split_list(list))
        .map(str::trim)
        .filter(|path| !path.is_empty());
    warnings.extend(fields.diagnostics(file));
    Ok(Rule {
        file: file.to_owned(),
        body: fields.body().to_owned(),
        paths: paths.map(Into::into).collect(),
    })
}
