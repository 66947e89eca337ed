//! The patterns by which pi's settings switch skills and extensions on and off.
//!
//! A plain pattern includes what it matches, and `!pattern` excludes it. `+path` and `-path` name one
//! file exactly. In whatever order they are written, `+` beats `!`, and `-` beats both.

use std::path::Path;

use globset::{GlobBuilder, GlobSet, GlobSetBuilder};

use crate::Environment;
use crate::workspace::harness::Filter;

const MARKS: [char; 3] = ['!', '+', '-'];

/// Patterns as they are written in one place.
#[derive(Clone, Copy)]
pub(super) struct Patterns<'a> {
    pub(super) environment: &'a Environment,
    /// The folder that they are relative to.
    pub(super) base: &'a Path,
    pub(super) entries: &'a [String],
}

impl<'a> Patterns<'a> {
    /// The entries without a mark.
    pub(super) fn inclusions(self) -> impl Iterator<Item = &'a str> {
        self.entries.iter().map(String::as_str).filter(|entry| !entry.starts_with(MARKS))
    }

    /// The filter for a folder that pi searches by itself, where only marked entries count.
    pub(super) fn overrides(self, file: &Path) -> Filter {
        let marked = |mark| self.entries.iter().filter_map(move |entry| entry.strip_prefix(mark));
        let used = MARKS.into_iter().filter(|mark| marked(*mark).next().is_some());
        let overrides = used.map(|mark| (self.matcher(marked(mark), mark != '!'), mark == '+'));
        Filter { file: file.to_owned(), only: None, overrides: overrides.collect() }
    }

    /// The filter for a package. An empty list switches everything off.
    pub(super) fn selection(self, file: &Path) -> Filter {
        let narrows = self.entries.is_empty() || self.inclusions().next().is_some();
        let only = narrows.then(|| self.matcher(self.inclusions(), false));
        Filter { only, ..self.overrides(file) }
    }

    /// The filter for the paths that a setting lists. Only entries with a wildcard narrow it.
    pub(super) fn listing(self, file: &Path) -> Filter {
        let wildcards = || self.inclusions().filter(|entry| is_wildcard(entry));
        let only = wildcards().next().map(|_| self.matcher(wildcards(), false));
        Filter { only, ..self.overrides(file) }
    }

    /// The overrides of a project's entry with `autoload: false`, where the last match counts.
    pub(super) fn changes(self) -> impl Iterator<Item = (GlobSet, bool)> {
        self.entries.iter().map(move |entry| {
            let pattern = entry.strip_prefix(MARKS).unwrap_or(entry);
            let matcher = self.matcher([pattern].into_iter(), entry.starts_with(['+', '-']));
            (matcher, !entry.starts_with(['!', '-']))
        })
    }

    /// pi matches a pattern against a file's path from `base` and its absolute path. One that is not
    /// exact is also matched against the file's name.
    fn matcher<'p>(self, patterns: impl Iterator<Item = &'p str>, exact: bool) -> GlobSet {
        let escaped = |folder: &Path| globset::escape(&folder.to_string_lossy());
        let mut set = GlobSetBuilder::new();
        for pattern in patterns.map(|it| it.trim_start_matches("./").trim_end_matches('/')) {
            let form = match pattern.strip_prefix("~/") {
                _ if exact => escaped(&self.environment.resolve_from(self.base, pattern)),
                Some(rest) => format!("{}/{rest}", escaped(self.environment.home())),
                None if pattern.starts_with('/') => pattern.to_owned(),
                None if !pattern.contains('/') => format!("**/{pattern}"),
                None => {
                    let rest = pattern.trim_start_matches("../");
                    let up = &pattern[..pattern.len() - rest.len()];
                    format!("{}/{rest}", escaped(&self.environment.resolve_from(self.base, up)))
                }
            };
            let anywhere = (!exact && pattern.starts_with("**/")).then(|| pattern.to_owned());
            for form in [form].into_iter().chain(anywhere) {
                if let Ok(glob) = GlobBuilder::new(&form).literal_separator(true).build() {
                    set.add(glob);
                }
            }
        }
        set.build().unwrap_or_default()
    }
}

pub(super) fn is_wildcard(entry: &str) -> bool {
    entry.contains(['*', '?'])
}

/// The folder in which a pattern such as `skills/*/SKILL.md` starts.
pub(super) fn stem(entry: &str) -> &str {
    let Some(wildcard) = entry.find(['*', '?']) else { return entry };
    entry[..wildcard].rsplit_once('/').map_or("", |(folder, _)| folder)
}
