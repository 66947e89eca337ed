//! Recognises part of a skill's file in a tool's output.
//!
//! ```
//! use skillway_skill_registry::excerpt::{self, ExcerptIndex};
//!
//! let file = "# Releases\n\nTag the commit first.\nThen publish the crates.\nNever force-push.\n";
//! let index = ExcerptIndex::new([(7, file)]);
//!
//! let output = r##"{"stdout":"1:# Releases\n2:\n3:Tag the commit first.\n4:Then publish the crates."}"##;
//! assert_eq!(index.shown_in(output), [7]);
//! assert!(index.shown_in("SKILL.md:4:Then publish the crates.").is_empty());
//! // The file may have been edited since the index was built.
//! assert!(excerpt::shows(output, file));
//! ```
//!
//! An excerpt is at least [`MIN_LINES`] consecutive lines of a file, blank ones aside, with at
//! least [`MIN_CHARS`] characters between them and a line that no other file has. Indentation and
//! line endings do not matter. Lines may carry the prefixes of `cat -n`, `nl`, `grep` and
//! `git diff`, and lie in JSON or single-quoted strings up to [`MAX_ESCAPE_LEVELS`] deep. The
//! first and last may share their line with other text.
//!
//! The index holds hashes, about 20 bytes a line. A query takes time linear in the output,
//! however many files there are.

mod anchors;
mod line;
mod run;
mod unescape;

use std::borrow::Cow;
use std::collections::HashSet;
use std::ops::Range;

use anchors::{Anchors, SHARED};
use line::{Fingerprint, Line};

/// The fewest lines in an excerpt.
pub const MIN_LINES: usize = 3;
/// The fewest characters in an excerpt, not counting the whitespace around each line.
pub const MIN_CHARS: usize = 40;
/// How many times a text may have been put into a string.
pub const MAX_ESCAPE_LEVELS: usize = 4;

/// The lines of many files. Build it once, on any thread, and share it.
#[derive(Debug, Default)]
pub struct ExcerptIndex {
    /// The non-blank lines of every file, one file after another.
    lines: Vec<Fingerprint>,
    /// Each file's id and its part of `lines`.
    files: Vec<(usize, Range<usize>)>,
    anchors: Anchors,
}

/// Whether `output` shows part of `file_text`. Use it to confirm a hit against a file as it is now.
pub fn shows(output: &str, file_text: &str) -> bool {
    !ExcerptIndex::new([(0, file_text)]).shown_in(output).is_empty()
}

impl ExcerptIndex {
    /// Indexes `(id, file text)` pairs. Each text is dropped before the next is asked for.
    ///
    /// Give identical copies once: two files with the same lines have no excerpts.
    pub fn new<T: AsRef<str>>(files: impl IntoIterator<Item = (usize, T)>) -> Self {
        let mut index = Self::default();
        let mut edges = Vec::new();
        for (id, text) in files {
            let start = index.lines.len();
            for (fingerprint, edge) in text.as_ref().split('\n').filter_map(Fingerprint::of) {
                index.lines.push(fingerprint);
                edges.push(edge);
            }
            index.files.push((id, start..index.lines.len()));
        }
        index.lines.shrink_to_fit();
        index.anchors = Anchors::new(&mut index.lines, &edges, &index.files);
        index
    }

    /// The ids of the files that `output` shows part of, once each.
    ///
    /// They are in order of appearance, those in more deeply escaped text last.
    pub fn shown_in(&self, output: &str) -> Vec<usize> {
        let mut search =
            Search { index: self, ids: Vec::new(), seen: HashSet::new(), latest: 0..0 };
        let mut text = Cow::Borrowed(output.as_bytes());
        for level in 0..=MAX_ESCAPE_LEVELS {
            if text.is_empty() || self.lines.is_empty() {
                break;
            }
            search.scan(&text);
            if level < MAX_ESCAPE_LEVELS {
                text = Cow::Owned(unescape::multiline_strings(&text));
            }
        }
        search.ids
    }
}

struct Search<'a> {
    index: &'a ExcerptIndex,
    ids: Vec<usize>,
    seen: HashSet<usize>,
    /// The lines of the file found last, which the rest of its excerpt need not look up.
    latest: Range<usize>,
}

impl Search<'_> {
    fn scan(&mut self, text: &[u8]) {
        // The line before, and its hash if several files have it.
        let mut previous: Option<(Line<'_>, Option<u32>)> = None;
        for line in line::non_blank(text) {
            let mut shared = None;
            for content in line.readings() {
                let hash = line::hash(content);
                if self.follow(hash, text, &line) {
                    shared = Some(hash);
                }
            }
            if let Some((before, before_shared)) = &previous {
                if let Some(hash) = shared {
                    self.follow(anchors::after(line::tail(before.content), hash), text, &line);
                }
                if let Some(hash) = *before_shared {
                    for content in line.readings() {
                        self.follow(anchors::before(hash, line::head(content)), text, before);
                    }
                }
            }
            if !line.is_only_a_file_name() {
                previous = Some((line, shared));
            }
        }
    }

    /// Tries each place where `key` puts `line` in a file. Returns whether it is a shared line.
    fn follow(&mut self, key: u32, text: &[u8], line: &Line<'_>) -> bool {
        let ExcerptIndex { lines, files, anchors } = self.index;
        let mut is_shared = false;
        for position in anchors.get(key) {
            is_shared |= position == SHARED;
            let at = position as usize;
            if position == SHARED || self.latest.contains(&at) {
                continue;
            }
            let (id, range) = &files[files.partition_point(|(_, range)| range.end <= at)];
            if self.seen.contains(id) {
                self.latest = range.clone();
            } else if run::is_excerpt(text, line, &lines[range.clone()], at - range.start) {
                self.seen.insert(*id);
                self.ids.push(*id);
            }
        }
        is_shared
    }
}

#[cfg(test)]
mod tests;
