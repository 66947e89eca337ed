//! Where a prompt's code spans and fences are.

use std::collections::HashMap;
use std::ops::Range;

const MIN_FENCE_MARKS: usize = 3;

/// The byte ranges of code spans and fences, in order.
pub(crate) fn ranges(text: &str) -> Vec<Range<usize>> {
    let mut code = Vec::new();
    let mut paragraph = 0;
    let mut lines = text.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        Some((*end - line.len(), line))
    });
    while let Some((start, line)) = lines.next() {
        let fence = Fence::opened_by(line);
        if fence.is_some() || line.trim().is_empty() {
            push_spans(text, paragraph..start, &mut code);
            paragraph = start + line.len();
        }
        if let Some(fence) = fence {
            let closing = lines.find(|(_, line)| fence.is_closed_by(line));
            paragraph = closing.map_or(text.len(), |(at, line)| at + line.len());
            code.push(start + fence.column..paragraph);
        }
    }
    push_spans(text, paragraph..text.len(), &mut code);
    code
}

struct Fence {
    mark: char,
    length: usize,
    column: usize,
}

impl Fence {
    fn opened_by(line: &str) -> Option<Self> {
        let is_container = |c: char| c.is_ascii_digit() || " \t>-*+.)\u{feff}".contains(c);
        let column = line.len() - line.trim_start_matches(is_container).len();
        Self::at(line, column).or_else(|| Self::after_prose(line))
    }

    /// In a chat box, people open a fence at the end of a sentence, which Markdown does not allow.
    fn after_prose(line: &str) -> Option<Self> {
        let column = line.find('`')?;
        let fence = Self::at(line, column)?;
        let label = line[column + fence.length..].trim_end();
        let follows_a_gap = line[..column].ends_with([' ', ':']);
        (follows_a_gap && label.chars().all(char::is_alphanumeric)).then_some(fence)
    }

    fn at(line: &str, column: usize) -> Option<Self> {
        let rest = &line[column..];
        let mark = rest.chars().next().filter(|c| matches!(c, '`' | '~'))?;
        let label = rest.trim_start_matches(mark);
        let length = rest.len() - label.len();
        let is_span = mark == '`' && label.contains('`');
        (length >= MIN_FENCE_MARKS && !is_span).then_some(Self { mark, length, column })
    }

    fn is_closed_by(&self, line: &str) -> bool {
        let marks = line.trim_start_matches([' ', '\t', '>']).trim_end();
        marks.len() >= self.length && marks.chars().all(|c| c == self.mark)
    }
}

/// Pairs each run of backticks with the next run of the same length in its paragraph.
fn push_spans(text: &str, paragraph: Range<usize>, code: &mut Vec<Range<usize>>) {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for offset in memchr::memchr_iter(b'`', text[paragraph.clone()].as_bytes()) {
        let at = paragraph.start + offset;
        match runs.last_mut() {
            Some(run) if run.end == at => run.end += 1,
            _ => runs.push(at..at + 1),
        }
    }
    // Knowing the last run of each length keeps unmatched runs from making this quadratic.
    let last: HashMap<usize, usize> = runs.iter().map(|run| (run.len(), run.start)).collect();
    let mut runs = runs.into_iter();
    while let Some(open) = runs.next() {
        if last[&open.len()] > open.start
            && !text[..open.start].ends_with('\\')
            && let Some(close) = runs.find(|run| run.len() == open.len())
        {
            code.push(open.start..close.end);
        }
    }
}
