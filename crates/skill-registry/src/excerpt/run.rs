//! Grows a match from one line, in both directions, until it is an excerpt or ends.

use super::anchors::Anchors;
use super::line::{self, Fingerprint, Line, RULE};
use super::{MIN_CHARS, MIN_LINES};

/// The most lines, removed by a diff or printed blank by grep, that may interrupt a match.
const MAX_SKIPPED_LINES: usize = 16;

#[derive(Clone, Copy)]
enum Direction {
    Up,
    Down,
}

struct Run<'a> {
    text: &'a [u8],
    anchors: &'a Anchors,
    lines: usize,
    chars: usize,
    has_own_line: bool,
}

/// Whether the lines around `anchor`, which is taken to be `file[at]`, make an excerpt of `file`.
pub(super) fn is_excerpt(
    text: &[u8],
    anchor: &Line<'_>,
    anchors: &Anchors,
    file: &[Fingerprint],
    at: usize,
) -> bool {
    if !is_whole(anchor, &file[at]) {
        return false;
    }
    let mut run = Run { text, anchors, lines: 0, chars: 0, has_own_line: false };
    run.add(&file[at]);
    run.extend(anchor, Direction::Down, file[at + 1..].iter());
    run.extend(anchor, Direction::Up, file[..at].iter().rev());
    run.is_long_enough() && run.has_own_line
}

impl Run<'_> {
    fn add(&mut self, line: &Fingerprint) {
        self.lines += 1;
        self.chars += usize::from(line.chars);
        self.has_own_line |= line.is_own;
    }

    fn is_long_enough(&self) -> bool {
        self.lines >= MIN_LINES && self.chars >= MIN_CHARS
    }

    /// Forks of a skill often differ by a few words at the end of a line, which are no wrapper.
    fn is_in_a_file(&self, line: &Line<'_>) -> bool {
        line.readings().any(|content| self.anchors.get(line::hash(content)).next().is_some())
    }

    fn extend<'f>(
        &mut self,
        anchor: &Line<'_>,
        direction: Direction,
        expected: impl Iterator<Item = &'f Fingerprint>,
    ) {
        let text = self.text;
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
                if is_wrapped(text, &line, expected, direction) && !self.is_in_a_file(&line) {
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
    let holds = |content: &[u8]| {
        let Some(extra) = content.len().checked_sub(bytes).filter(|&extra| extra > 0) else {
            return false;
        };
        let (part, cut) = match direction {
            Direction::Up => (&content[extra..], extra),
            Direction::Down => (&content[..bytes], bytes),
        };
        let splits_a_word = content[cut - 1..=cut].iter().all(u8::is_ascii_alphabetic);
        !splits_a_word && is_expected(part)
    };
    line.readings().any(holds)
}
