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
//! An excerpt is at least three consecutive lines of a file, blank ones aside, with at
//! least [`MIN_CHARS`] characters between them and a line that no other file has. Indentation and
//! line endings do not matter. Lines may carry the prefixes of `cat -n`, `nl`, `grep` and
//! `git diff`, and lie in JSON or single-quoted strings up to four deep. The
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
use line::{Fingerprint, Line, Lines};
use skillway_documents::markdown::{RegionKind, Regions};

/// The fewest lines in an excerpt.
const MIN_LINES: usize = 3;
/// The fewest characters in an excerpt, not counting the whitespace around each line, or more
/// than three of a punctuation mark in a row.
pub const MIN_CHARS: usize = 40;
/// How many times a text may have been put into a string.
const MAX_ESCAPE_LEVELS: usize = 4;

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

/// Whether `output` shows a part of `file_text` that has a line outside the file's code fences.
///
/// Fenced lines are often boilerplate that other files have too.
pub fn shows_prose(output: &str, file_text: &str) -> bool {
    let mut index = ExcerptIndex::new([(0, file_text)]);
    let fences = Regions::new(file_text.as_bytes()).filter(|it| it.kind != RegionKind::Prose);
    let mut fences = fences.map(|region| region.span).peekable();
    let (mut lines, mut start) = (index.lines.iter_mut(), 0);
    for text in file_text.split('\n') {
        let end = start + text.len();
        while fences.next_if(|fence| fence.end <= start).is_some() {}
        if let Some(line) = Fingerprint::of(text).and_then(|_| lines.next()) {
            // An excerpt needs one line that is the file's own, and a fenced line now is not.
            line.is_own = fences.peek().is_none_or(|fence| end <= fence.start);
        }
        start = end + 1;
    }
    !index.shown_in(output).is_empty()
}

impl ExcerptIndex {
    /// Builds the index from `(id, file text)` pairs. Each text is dropped before the next is asked for.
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

/// What the index knows of a line of output.
#[derive(Clone, Copy)]
enum Known {
    No,
    /// One file has it.
    Own,
    /// Several files have it, with this hash.
    Shared(u32),
}

impl Search<'_> {
    fn scan(&mut self, text: &[u8]) {
        let mut previous = (Line::new(text, 0..0), Known::Own);
        for line in Lines::new(text) {
            let mut known = self.follow(line::hash(line.content), text, &line);
            if let (Known::No, Some(rest)) = (known, line.after_file_name) {
                if rest.is_empty() {
                    continue;
                }
                known = self.follow(line::hash(rest), text, &line);
            }
            match (&previous, known) {
                ((before, Known::No), Known::Shared(hash)) => {
                    for tail in line::tails(before.content) {
                        self.follow(anchors::after(tail, hash), text, &line);
                    }
                }
                ((before, Known::Shared(hash)), Known::No) => {
                    for head in line.readings().flat_map(line::heads) {
                        self.follow(anchors::before(*hash, head), text, before);
                    }
                }
                _ => {}
            }
            previous = (line, known);
        }
    }

    /// Tries each place where `key` puts `line` in a file.
    #[inline(always)]
    fn follow(&mut self, key: u32, text: &[u8], line: &Line<'_>) -> Known {
        let mut known = Known::No;
        for position in self.index.anchors.get(key) {
            if position == SHARED {
                return Known::Shared(key);
            }
            known = Known::Own;
            if !self.latest.contains(&(position as usize)) {
                self.try_place(position as usize, text, line);
            }
        }
        known
    }

    fn try_place(&mut self, at: usize, text: &[u8], line: &Line<'_>) {
        let ExcerptIndex { lines, files, anchors } = self.index;
        let (id, range) = &files[files.partition_point(|(_, range)| range.end <= at)];
        if self.seen.contains(id) {
            self.latest = range.clone();
        } else if run::is_excerpt(text, line, anchors, &lines[range.clone()], at - range.start) {
            self.seen.insert(*id);
            self.ids.push(*id);
        }
    }
}

#[cfg(test)]
mod tests;
