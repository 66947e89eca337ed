//! Grows a match from one line, in both directions, until it is an excerpt or ends.

use super::line::{self, Fingerprint, Line, RULE};
use super::{MIN_CHARS, MIN_LINES};

/// The most lines, removed by a diff or printed blank by grep, that may interrupt a match.
const MAX_SKIPPED_LINES: usize = 16;

#[derive(Clone, Copy)]
enum Direction {
    Up,
    Down,
}

#[derive(Default)]
struct Run {
    lines: usize,
    chars: usize,
    has_own_line: bool,
}

/// Whether the lines around `anchor`, which is taken to be `file[at]`, make an excerpt of `file`.
pub(super) fn is_excerpt(text: &[u8], anchor: &Line<'_>, file: &[Fingerprint], at: usize) -> bool {
    if !is_whole(anchor, &file[at]) {
        return false;
    }
    let mut run = Run::default();
    run.add(&file[at]);
    run.extend(text, anchor, Direction::Down, file[at + 1..].iter());
    run.extend(text, anchor, Direction::Up, file[..at].iter().rev());
    run.is_long_enough() && run.has_own_line
}

impl Run {
    fn add(&mut self, line: &Fingerprint) {
        self.lines += 1;
        self.chars += usize::from(line.chars);
        self.has_own_line |= line.is_own;
    }

    fn is_long_enough(&self) -> bool {
        self.lines >= MIN_LINES && self.chars >= MIN_CHARS
    }

    fn extend<'f>(
        &mut self,
        text: &[u8],
        anchor: &Line<'_>,
        direction: Direction,
        expected: impl Iterator<Item = &'f Fingerprint>,
    ) {
        let first = neighbour(text, anchor, direction);
        let mut shown = std::iter::successors(first, |line| neighbour(text, line, direction))
            .filter(|line| !line.content.is_empty());
        let mut skipped = 0;
        for (taken, expected) in expected.enumerate() {
            // The first neighbour is always compared, since it may be the run's only own line.
            if self.is_long_enough() && (self.has_own_line || taken > 0) {
                return;
            }
            loop {
                let Some(line) = shown.next() else { return };
                if is_whole(&line, expected) {
                    self.add(expected);
                    break;
                }
                if is_wrapped(text, &line, expected, direction) {
                    return self.add(expected);
                }
                skipped += 1;
                let may_skip = text[line.range.start] == b'-' || line.is_only_a_file_name();
                if !may_skip || skipped > MAX_SKIPPED_LINES {
                    return;
                }
            }
        }
    }
}

fn neighbour<'a>(text: &'a [u8], line: &Line<'_>, direction: Direction) -> Option<Line<'a>> {
    let range = match direction {
        Direction::Up => {
            let end = line.range.start.checked_sub(1)?;
            memchr::memrchr(b'\n', &text[..end]).map_or(0, |at| at + 1)..end
        }
        Direction::Down => {
            let start = line.range.end + 1;
            start..memchr::memchr(b'\n', text.get(start..)?).map_or(text.len(), |at| start + at)
        }
    };
    Some(Line::new(text, range))
}

fn is_whole(line: &Line<'_>, expected: &Fingerprint) -> bool {
    line.readings().any(|content| {
        content.len().try_into().unwrap_or(u16::MAX) == expected.bytes
            && line::hash(content) == expected.hash
    })
}

/// Whether `line` holds the expected line at the end that faces the anchor.
fn is_wrapped(text: &[u8], line: &Line<'_>, expected: &Fingerprint, direction: Direction) -> bool {
    let bytes = usize::from(expected.bytes);
    let is_expected = |part: &[u8]| line::hash(part) == expected.hash;
    if is_expected(RULE) {
        return line::has_rule(&text[line.range.clone()]);
    }
    match direction {
        Direction::Up => {
            line.content.len().checked_sub(bytes).is_some_and(|at| is_expected(&line.content[at..]))
        }
        Direction::Down => {
            line.readings().any(|content| content.get(..bytes).is_some_and(is_expected))
        }
    }
}
