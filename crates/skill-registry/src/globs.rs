//! One matcher for the `globs` of many skills.
//!
//! ```
//! use skillway_skill_registry::globs::GlobIndex;
//!
//! let (index, errors) = GlobIndex::new([(0, "*.{ts,tsx}"), (1, "./docs/"), (1, "[z-a]")]);
//! assert_eq!(index.owners_of("docs/.hidden/app.tsx"), [0, 1]);
//! assert_eq!((errors[0].owner, errors[0].pattern.as_str()), (1, "[z-a]"));
//! ```
//!
//! | Pattern | Matches |
//! |---|---|
//! | `*.ts`, `Dockerfile*` | that file name at any depth, dot files included |
//! | `src/*.ts`, `./*.ts`, `/*.ts` | from the workspace's root; only `**` crosses a `/` |
//! | `docs/`, `src/api` | that path and everything below it |
//! | `app/[id]/*` | the class, and also the brackets as written |
//! | `!*.test.ts` | nothing, and takes those paths from the same owner's other patterns |
//!
//! Case matters. As in git, `?` and a class stand for one byte, so use `*` for letters outside ASCII.
//!
//! A pattern may be 1 KiB long and stand for 256 alternatives. One owner's patterns may total 64 KiB.

mod spelling;

use std::collections::{BTreeSet, HashMap};
use std::path::{Component, Path};
use std::sync::OnceLock;

use aho_corasick::AhoCorasick;
use globset::{Glob, GlobBuilder, GlobSet};
use unicode_normalization::UnicodeNormalization;

use crate::confined::MAX_PATH_BYTES;

/// The longest pattern, in bytes.
const MAX_PATTERN_BYTES: usize = 1024;
/// The most alternatives that the braces of one pattern may stand for.
const MAX_ALTERNATIVES: usize = 256;
/// The most that one owner's patterns may come to, once their braces are expanded.
const MAX_OWNER_BYTES: usize = 64 * 1024;

/// A pattern that was left out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the glob {pattern:?} is ignored: {reason}")]
#[non_exhaustive]
pub struct GlobError {
    /// The number that the pattern was given with.
    pub owner: usize,
    /// The pattern, cut to the limit of 1 KiB.
    pub pattern: String,
    /// What is wrong with it.
    pub reason: String,
}

impl GlobError {
    fn new(owner: usize, pattern: &str, reason: String) -> Self {
        let end = (0..=MAX_PATTERN_BYTES).rfind(|&at| pattern.is_char_boundary(at)).unwrap_or(0);
        Self { owner, pattern: pattern[..end].to_owned(), reason }
    }
}

/// Patterns, each with the caller's number for the skill that owns it.
#[derive(Debug, Default)]
pub struct GlobIndex {
    rules: Vec<Rule>,
    /// Finds each rule's longest literal, so that a path meets only the rules that it could match.
    literals: Option<AhoCorasick>,
}

#[derive(Debug)]
struct Rule {
    glob: Glob,
    /// The glob is compiled on first use. That is slow, and most globs are never tried on a path.
    compiled: OnceLock<GlobSet>,
    includes: Vec<usize>,
    excludes: Vec<usize>,
}

#[derive(Clone, Copy)]
enum Effect {
    Include,
    Exclude,
}

impl GlobIndex {
    /// Indexes `(owner, pattern)` pairs. A bad pattern is skipped and returned as an error.
    pub fn new<P: AsRef<str>>(
        patterns: impl IntoIterator<Item = (usize, P)>,
    ) -> (Self, Vec<GlobError>) {
        let mut index = Self::default();
        let mut known = HashMap::new();
        let mut spent = HashMap::new();
        let mut errors = Vec::new();
        for (owner, pattern) in patterns {
            let pattern = pattern.as_ref();
            match parse(pattern.trim(), spent.entry(owner).or_default()) {
                Ok((globs, effect)) => index.add(owner, globs, effect, &mut known),
                Err(reason) => errors.push(GlobError::new(owner, pattern, reason)),
            }
        }
        let literals = index.rules.iter().map(|rule| spelling::longest_literal(rule.glob.glob()));
        index.literals = AhoCorasick::new(literals).ok();
        (index, errors)
    }

    /// Whether there is no pattern, so that a caller can skip looking for paths.
    pub fn is_empty(&self) -> bool {
        self.rules.is_empty()
    }

    /// Returns the owners whose patterns match a workspace-relative path, in ascending order.
    ///
    /// A path that is absolute or climbs out of the workspace matches nothing.
    pub fn owners_of(&self, path: impl AsRef<Path>) -> Vec<usize> {
        let (Some(literals), Some(path)) = (&self.literals, plain(path.as_ref())) else {
            return Vec::new();
        };
        let candidates: BTreeSet<usize> =
            literals.find_overlapping_iter(&path).map(|hit| hit.pattern().as_usize()).collect();
        let (mut included, mut excluded) = (BTreeSet::<usize>::new(), BTreeSet::new());
        for rule in candidates.into_iter().map(|at| &self.rules[at]) {
            let compile = || GlobSet::new([&rule.glob]).unwrap_or_default();
            if rule.compiled.get_or_init(compile).is_match(&path) {
                included.extend(&rule.includes);
                excluded.extend(&rule.excludes);
            }
        }
        included.difference(&excluded).copied().collect()
    }

    fn add(
        &mut self,
        owner: usize,
        globs: Vec<Glob>,
        effect: Effect,
        known: &mut HashMap<String, usize>,
    ) {
        for glob in globs {
            let at = *known.entry(glob.glob().to_owned()).or_insert(self.rules.len());
            if at == self.rules.len() {
                let compiled = OnceLock::new();
                self.rules.push(Rule {
                    glob,
                    compiled,
                    includes: Vec::new(),
                    excludes: Vec::new(),
                });
            }
            match effect {
                Effect::Include => self.rules[at].includes.push(owner),
                Effect::Exclude => self.rules[at].excludes.push(owner),
            }
        }
    }
}

/// Parses one pattern and adds its size to `spent`, the bytes that its owner has used.
fn parse(pattern: &str, spent: &mut usize) -> Result<(Vec<Glob>, Effect), String> {
    if pattern.len() > MAX_PATTERN_BYTES {
        return Err(format!("it is longer than {MAX_PATTERN_BYTES} bytes"));
    }
    let (pattern, effect) = match pattern.strip_prefix('!') {
        Some(rest) if !rest.starts_with('(') => (rest, Effect::Exclude),
        _ => (pattern, Effect::Include),
    };
    let spelled = spelling::globs(&pattern.nfc().collect::<String>())?;
    let total = *spent + spelled.iter().map(String::len).sum::<usize>();
    if total > MAX_OWNER_BYTES {
        return Err(format!("the skill's globs expand to more than {MAX_OWNER_BYTES} bytes"));
    }
    let globs = (spelled.iter().map(|glob| GlobBuilder::new(glob).literal_separator(true).build()))
        .collect::<Result<_, _>>()
        .map_err(|error| error.kind().to_string())?;
    *spent = total;
    Ok((globs, effect))
}

/// Returns the path without `.` and `..`, with accents composed, since macOS may store them apart.
fn plain(path: &Path) -> Option<String> {
    if path.as_os_str().len() > MAX_PATH_BYTES {
        return None;
    }
    let mut parts = Vec::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => parts.push(name.to_string_lossy()),
            Component::ParentDir => drop(parts.pop()?),
            Component::CurDir => {}
            Component::RootDir | Component::Prefix(_) => return None,
        }
    }
    (!parts.is_empty()).then(|| parts.join("/").nfc().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(pattern: &str, hits: &[&str], misses: &[&str]) {
        let (index, errors) = GlobIndex::new([(7, pattern)]);
        assert_eq!(errors, []);
        hits.iter().for_each(|path| assert_eq!(index.owners_of(path), [7], "{path}"));
        misses.iter().for_each(|path| assert_eq!(index.owners_of(path), [0; 0], "{path}"));
    }

    fn reason(pattern: &str) -> Option<String> {
        GlobIndex::new([(0, pattern)]).1.pop().map(|error| error.reason)
    }

    #[test]
    fn a_bare_pattern_matches_the_file_name_at_any_depth() {
        check("*.tsx", &["a.tsx", "x/.y/.a.tsx"], &["a.ts", "a.tsx/b", "a.TSX"]);
        check(" Dockerfile* ", &["Dockerfile", "a/Dockerfile.dev"], &["a/MyDockerfile"]);
        check("*", &["a", "a/.b"], &["", "."]);
    }

    #[test]
    fn a_slash_anchors_a_pattern() {
        check("src/*.rs", &["src/a.rs", "./src/x/../a.rs"], &["src/x/a.rs", "x/src/a.rs"]);
        check("./*.md", &["a.md"], &["x/a.md"]);
        check("/*.md", &["a.md"], &["x/a.md"]);
        check("**/t/**/*.py", &["t/a.py", "x/t/y/a.py"], &["xt/a.py"]);
    }

    #[test]
    fn a_folder_matches_itself_and_what_it_holds() {
        check("docs/", &["docs", "docs/a/b", "x/docs/a"], &["docs2/a"]);
        check("src/api", &["src/api", "src/api/a.ts"], &["src/api.ts", "x/src/api/a"]);
        check("src/**", &["src", "src/a/b"], &["x/src/a", "src2"]);
    }

    #[test]
    fn braces_nest_and_each_alternative_stands_alone() {
        check("*.{ts{,x}, js}", &["a.ts", "x/a.tsx", "a.js"], &["a.jsx"]);
        check("{src/*.rs,*.md}", &["src/a.rs", "x/a.md"], &["x/src/a.rs"]);
        check(r"\{a\}[{,]", &["{a},"], &["a,"]);
    }

    #[test]
    fn brackets_are_a_class_or_a_route_folder() {
        check("app/[id]/*.tsx", &["app/[id]/page.tsx", "app/i/page.tsx"], &["app/x/page.tsx"]);
        check("app/(shop)/[...slug]/*", &["app/(shop)/[...slug]/a"], &["app/shop/s/a"]);
        check("app/[user-id]/*", &["app/[user-id]/a"], &["app/u/a"]);
    }

    #[test]
    fn accents_match_however_they_are_stored() {
        check("café/*.md", &["café/a b.md", "cafe\u{301}/a.md"], &["cafe/a.md"]);
    }

    #[test]
    fn paths_outside_the_workspace_match_nothing() {
        check("*.md", &[], &["../a.md", "/a.md", "x/../../a.md"]);
    }

    #[test]
    fn a_negation_binds_only_its_owner() {
        let (index, _) = GlobIndex::new([(1, "!*.test.ts"), (1, "*.ts"), (0, "*.ts"), (0, "a*")]);
        assert_eq!((index.owners_of("a.ts"), index.owners_of("a.test.ts")), (vec![0, 1], vec![0]));
    }

    #[test]
    fn a_bad_pattern_loses_only_itself() {
        let deep = "{".repeat(500) + &"}".repeat(500);
        let bad = ["[z-a]", "*.{md", "", "*.@(md|txt)", &"{a,b}".repeat(100), &deep];
        let (index, errors) = GlobIndex::new(bad.into_iter().chain(["*.md"]).enumerate());
        assert_eq!(errors.iter().map(|error| error.owner).collect::<Vec<_>>(), [0, 1, 2, 3, 4, 5]);
        assert_eq!(index.owners_of("a.md"), [6]);
    }

    #[test]
    fn limits_hold_on_both_sides() {
        check("*", &[&"a".repeat(MAX_PATH_BYTES)], &[&"a".repeat(MAX_PATH_BYTES + 1)]);
        check(&"*a".repeat(MAX_PATTERN_BYTES / 2), &[&"a".repeat(600)], &[&"a".repeat(500)]);
        assert_eq!(
            reason(&"a".repeat(MAX_PATTERN_BYTES + 1)).unwrap(),
            "it is longer than 1024 bytes"
        );
        assert_eq!(reason(&"{a,b}".repeat(8)), None);
        let one_more = format!("{{x,{}}}", "{a,b}".repeat(8));
        assert_eq!(reason(&one_more).unwrap(), "its braces have more than 256 alternatives");
    }

    #[test]
    fn each_owner_has_its_own_budget() {
        let pattern = format!("a/{}*", "x".repeat(MAX_PATTERN_BYTES - 3));
        let full = vec![(0, pattern.as_str()); MAX_OWNER_BYTES / MAX_PATTERN_BYTES];
        let (index, errors) = GlobIndex::new(full.into_iter().chain([(0, "*.md"), (1, "*.md")]));
        assert_eq!(errors.iter().map(|error| &error.pattern).collect::<Vec<_>>(), ["*.md"]);
        assert_eq!(index.owners_of("a.md"), [1]);
    }
}
