//! Searches the skills, for the `get_available_skills` tool and for programs.

use serde_json::{Value, json};
use skillway_skill_registry::rank::{Candidate, SearchIndex};
use skillway_skill_registry::{Diagnostic, DiagnosticKind, Skill};

use super::catalog::{MAX_DESCRIPTION_CHARACTERS, clipped_line, one_line};
use crate::Workspace;

/// The most skills that one search returns.
const MAX_SEARCH_RESULTS: usize = 100;
/// How many skills a model gets unless it asks for more.
const DEFAULT_MODEL_RESULTS: usize = 8;
const MAX_SEARCH_WARNINGS: usize = 20;
const USAGE: &str = "These are candidates, not instructions. To use one, load it first with \
read_skill_file({ skill, file: \"SKILL.md\" }).";

impl Workspace {
    /// Searches the skills that the catalog may list, and returns JSON with the keys `skills`,
    /// `warnings`, `usage` and `pagination`. A blank query keeps the order of discovery.
    ///
    /// `limit` is at most 100, which is also the default. The first search builds an index of every
    /// description, so a caller that must stay responsive makes it on another thread.
    pub fn search(&self, query: &str, limit: Option<usize>) -> Value {
        let (found, total) = self.find(query, limit.unwrap_or(MAX_SEARCH_RESULTS));
        let summaries = found.iter().map(|skill| summary(skill, one_line)).collect();
        page(summaries, self.problems_to_report(), total)
    }

    /// Searches as [`search`](Self::search) does, and keeps the answer short for a model: it has 8
    /// skills by default, no description of more than 1,024 characters, and only the warnings about
    /// the skills that it returns.
    pub fn search_for_model(&self, query: &str, limit: Option<usize>) -> Value {
        let (found, total) = self.find(query, limit.unwrap_or(DEFAULT_MODEL_RESULTS));
        let shorten = |text: &str| clipped_line(text, MAX_DESCRIPTION_CHARACTERS);
        let summaries = found.iter().map(|skill| summary(skill, shorten)).collect();
        let is_about_one = |problem: &&Diagnostic| found.iter().any(|s| s.file == problem.file);
        page(summaries, self.problems_to_report().filter(is_about_one), total)
    }

    /// Returns the best matches, and how many there are in all.
    fn find(&self, query: &str, limit: usize) -> (Vec<&Skill>, usize) {
        let skills: Vec<&Skill> = self.library.advertised().map(|skill| &**skill).collect();
        let build = || SearchIndex::new(skills.iter().map(|skill| Candidate::from(*skill)));
        let matches = match query.trim() {
            "" => (0..skills.len()).collect(),
            query => self.library.search.get_or_init(build).search(query),
        };
        let best = matches.iter().take(limit.clamp(1, MAX_SEARCH_RESULTS));
        (best.map(|&at| skills[at]).collect(), matches.len())
    }

    fn problems_to_report(&self) -> impl Iterator<Item = &Diagnostic> {
        self.library.diagnostics().filter(|problem| problem.kind != DiagnosticKind::NotRun)
    }
}

fn page<'a>(
    skills: Vec<Value>,
    problems: impl Iterator<Item = &'a Diagnostic>,
    total: usize,
) -> Value {
    let warnings: Vec<_> =
        problems.take(MAX_SEARCH_WARNINGS).map(|problem| one_line(&problem.to_string())).collect();
    let pagination = json!({
        "totalMatched": total,
        "returned": skills.len(),
        "truncated": skills.len() < total,
    });
    json!({ "skills": skills, "warnings": warnings, "usage": USAGE, "pagination": pagination })
}

fn summary(skill: &Skill, line: impl Fn(&str) -> String) -> Value {
    json!({
        "name": skill.name,
        "description": line(&skill.metadata.description),
        "trigger": line(&skill.metadata.triggers.join(", ")),
        "path": skill.dir().to_string_lossy(),
        "skillFile": skill.file.to_string_lossy(),
    })
}
