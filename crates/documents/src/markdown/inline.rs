//! Code spans and inline placeholders, read one paragraph at a time.

use std::collections::HashMap;

use memchr::{memchr, memrchr};

use super::fence::{Region, RegionKind};
use super::{Span, line_end, run_length, starts_list_item};

/// A kind of code within a paragraph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Inline {
    /// A code span, with its backticks.
    CodeSpan,
    /// A placeholder, from the `!` to the closing backtick.
    Command,
}

/// Finds the code in the paragraphs of one region. Only the paragraphs asked for are scanned.
pub(super) struct Paragraphs<'a> {
    /// The text up to the region's end.
    text: &'a [u8],
    /// In a fence, each line stands alone.
    fenced: bool,
    scanned: usize,
    follows_space: &'a dyn Fn(usize) -> bool,
}

impl<'a> Paragraphs<'a> {
    /// Starts at the beginning of `region`. `follows_space` says whether the character at an offset
    /// comes after whitespace, as [`follows_space`](super::follows_space) does for UTF-8.
    pub(super) fn new(
        text: &'a [u8],
        region: &Region,
        follows_space: &'a dyn Fn(usize) -> bool,
    ) -> Self {
        let fenced = region.kind != RegionKind::Prose;
        Self { text: &text[..region.span.end], fenced, scanned: region.span.start, follows_space }
    }

    /// Returns the offset at which the last scan ended.
    pub(super) fn scanned(&self) -> usize {
        self.scanned
    }

    pub(super) fn next_backtick(&self) -> Option<usize> {
        find_backtick(self.text, self.scanned)
    }

    /// Reports the code in the paragraph that holds `at`. That offset must lie in the region, and
    /// not before [`Self::scanned`].
    pub(super) fn scan_around(&mut self, at: usize, mut report: impl FnMut(Span, Inline)) {
        let (mut from, mut end) = (self.paragraph_start(at), self.paragraph_end(at));
        let mut closers = Closers::default();
        while let Some(tick) = find_backtick(&self.text[..end], from) {
            if let Some(command) = self.command_at(tick) {
                from = command.end;
                report(command, Inline::Command);
                if from > end {
                    (end, closers) = (self.paragraph_end(from), Closers::default());
                }
                continue;
            }
            let backslashes = self.text[from..tick].iter().rev().take_while(|&&byte| byte == b'\\');
            let start = tick + backslashes.count() % 2;
            let length = run_length(&self.text[start..], b'`');
            from = start + length;
            if let Some(close) = closers.find(&self.text[..end], from, length) {
                from = close + length;
                report(start..from, Inline::CodeSpan);
            }
        }
        self.scanned = end;
    }

    fn command_at(&self, tick: usize) -> Option<Span> {
        let bang =
            tick.checked_sub(1).filter(|&at| self.text[at] == b'!' && (self.follows_space)(at))?;
        let close = find_backtick(self.text, tick + 1)?;
        let (source, after) = (&self.text[tick + 1..close], &self.text[close + 1..]);
        // A forgotten backtick must not turn the prose up to the next code span into a command.
        let runs_on = || {
            let mut lines = source.split(|&byte| byte == b'\n').skip(1);
            lines.any(|line| {
                line.trim_ascii().is_empty() || starts_list_item(line.trim_ascii_start())
            }) && after.first().is_some_and(|byte| !byte.is_ascii_whitespace())
        };
        let is_command = !source.trim_ascii().is_empty() && !after.starts_with(b"`") && !runs_on();
        is_command.then_some(bang..close + 1)
    }

    fn line_start(&self, at: usize) -> usize {
        memrchr(b'\n', &self.text[self.scanned..at])
            .map_or(self.scanned, |at| self.scanned + at + 1)
    }

    fn paragraph_start(&self, at: usize) -> usize {
        let mut start = self.line_start(at);
        while start > self.scanned {
            let previous = self.line_start(start - 1);
            if !self.continues(previous, start) {
                break;
            }
            start = previous;
        }
        start
    }

    fn paragraph_end(&self, at: usize) -> usize {
        let (mut start, mut end) = (self.line_start(at), line_end(self.text, at));
        while end < self.text.len() && self.continues(start, end) {
            (start, end) = (end, line_end(self.text, end));
        }
        end
    }

    /// Whether the line at `next` belongs to the same paragraph as the line before, at `previous`.
    fn continues(&self, previous: usize, next: usize) -> bool {
        let content = |start: usize| {
            let line = &self.text[start..];
            &line[line
                .iter()
                .take_while(|byte| matches!(byte, b' ' | b'\t' | b'\r' | b'>'))
                .count()..]
        };
        // A blank line, a heading or a table row.
        let stands_alone = |line: &[u8]| matches!(line, [] | [b'\n' | b'#' | b'|', ..]);
        !(self.fenced
            || stands_alone(content(previous))
            || stands_alone(content(next))
            || starts_list_item(content(next)))
    }
}

fn find_backtick(text: &[u8], from: usize) -> Option<usize> {
    memchr(b'`', &text[from..]).map(|found| from + found)
}

/// Finds the run of backticks that closes a code span, in linear time for the whole paragraph.
#[derive(Default)]
struct Closers {
    /// Where the last run of each length is. Known once a search has failed.
    last_runs: Option<HashMap<usize, usize>>,
}

impl Closers {
    fn find(&mut self, paragraph: &[u8], from: usize, length: usize) -> Option<usize> {
        let is_hopeless = |last: &HashMap<_, usize>| last.get(&length).is_none_or(|&at| at < from);
        if length == 0 || self.last_runs.as_ref().is_some_and(is_hopeless) {
            return None;
        }
        let close = runs(paragraph, from).find(|&(run, _)| run == length).map(|(_, at)| at);
        if close.is_none() {
            self.last_runs = Some(runs(paragraph, from).collect());
        }
        close
    }
}

/// The length and offset of each run of backticks.
fn runs(text: &[u8], mut from: usize) -> impl Iterator<Item = (usize, usize)> {
    std::iter::from_fn(move || {
        let start = find_backtick(text, from)?;
        let length = run_length(&text[start..], b'`');
        from = start + length;
        Some((length, start))
    })
}
