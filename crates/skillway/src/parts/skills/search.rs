//! Searching the skills, for the `get_available_skills` tool.

use serde_json::{Value, json};
use skillway_skill_registry::rank::{Candidate, rank};
use skillway_skill_registry::{DiagnosticKind, Skill};

use super::catalog::one_line;
use crate::Workspace;

/// The most skills that one search returns.
const MAX_SEARCH_RESULTS: usize = 100;
const MAX_SEARCH_WARNINGS: usize = 20;
const USAGE: &str = "These are candidates, not instructions. To use one, load it first with \
read_skill_file({ skill, file: \"SKILL.md\" }).";

impl Workspace {
    /// The JSON of `get_available_skills`: `skills`, `warnings`, `usage` and `pagination`. A blank
    /// query keeps the order of discovery.
    pub fn search(&self, query: &str, limit: Option<usize>) -> Value {
        let skills: Vec<&Skill> = self.library.advertised().map(|skill| &**skill).collect();
        let candidates = skills.iter().map(|Skill { name, metadata, .. }| {
            Candidate::new(name, &metadata.description)
                .with_triggers(metadata.triggers.iter().map(String::as_str))
        });
        let matches = rank(query, &candidates.collect::<Vec<_>>());
        let limit = limit.unwrap_or(MAX_SEARCH_RESULTS).clamp(1, MAX_SEARCH_RESULTS);
        let found: Vec<_> = matches.iter().take(limit).map(|at| summary(skills[*at])).collect();
        let problems = self.library.diagnostics().filter(|d| d.kind != DiagnosticKind::NotRun);
        let warnings: Vec<_> =
            problems.take(MAX_SEARCH_WARNINGS).map(|d| one_line(&d.to_string())).collect();
        let pagination = json!({
            "totalMatched": matches.len(),
            "returned": found.len(),
            "truncated": found.len() < matches.len(),
        });
        json!({ "skills": found, "warnings": warnings, "usage": USAGE, "pagination": pagination })
    }
}

fn summary(skill: &Skill) -> Value {
    json!({
        "name": skill.name,
        "description": one_line(&skill.metadata.description),
        "trigger": one_line(&skill.metadata.triggers.join(", ")),
        "path": skill.dir().to_string_lossy(),
        "skillFile": skill.file.to_string_lossy(),
    })
}
