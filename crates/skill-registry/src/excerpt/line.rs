//! A line reduced to what stays the same whichever tool prints it.
//!
//! Rather than tell a tool's prefix from a line that starts with a number or a dash, both the file
//! and the output lose every leading character that a prefix could hold.

use std::hash::{BuildHasher, Hasher};
use std::ops::Range;

use memchr::memmem;

/// The content of every line that is only dashes and bars, such as a frontmatter delimiter.
pub(super) const RULE: &[u8] = b"---";
/// How much of a line's start or end stands for it where other text hides its other end.
/// A file's line uses the longest that fits, since many lines start with the same few words.
const EDGE_BYTES: [usize; 2] = [32, 12];
const FILE_EXTENSION: &[u8] = b".md";
const IN_PREFIX: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0;
    while byte < 128 {
        table[byte as usize] =
            matches!(byte, b' ' | b'\t' | b'\r' | b'0'..=b'9' | b'+' | b'-' | b':' | b'|');
        byte += 1;
    }
    table
};

/// A line of a file.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fingerprint {
    pub(super) hash: u32,
    /// The length of the content. Like `chars`, it saturates.
    pub(super) bytes: u16,
    pub(super) chars: u8,
    /// Whether no other file has this line.
    pub(super) is_own: bool,
}

/// The hashes of a line's two ends, which are needed only while the index is built.
pub(super) struct Edges {
    pub(super) head: u32,
    pub(super) tail: u32,
}

impl Fingerprint {
    pub(super) fn of(line: &str) -> Option<(Self, Edges)> {
        let content = content(line.as_bytes());
        if content.is_empty() {
            return None;
        }
        let trimmed = line.trim_start_matches('\u{feff}').trim_ascii();
        let fingerprint = Self {
            hash: hash(content),
            bytes: content.len().try_into().unwrap_or(u16::MAX),
            chars: telling_chars(trimmed).try_into().unwrap_or(u8::MAX),
            is_own: false,
        };
        let head = heads(content).next().unwrap_or(fingerprint.hash);
        let tail = tails(content).next().unwrap_or(fingerprint.hash);
        Some((fingerprint, Edges { head, tail }))
    }
}

/// Counts a banner such as `=====` as three characters: unrelated source files are full of them.
fn telling_chars(line: &str) -> usize {
    let is_banner = |four: &&[u8]| four[0].is_ascii_punctuation() && four[..3] == four[1..];
    line.chars().count() - line.as_bytes().windows(4).filter(is_banner).count()
}

/// A line of output.
pub(super) struct Line<'a> {
    /// Where it is, without its line feed.
    pub(super) range: Range<usize>,
    pub(super) content: &'a [u8],
    /// The content after `path.md:` or `path.md-`, in case that is grep's prefix.
    pub(super) after_file_name: Option<&'a [u8]>,
}

impl<'a> Line<'a> {
    pub(super) fn new(text: &'a [u8], range: Range<usize>) -> Self {
        let raw = &text[range.clone()];
        Self { range, content: content(raw), after_file_name: after_file_name(raw).map(content) }
    }

    /// What the file's line may have been.
    pub(super) fn readings(&self) -> impl Iterator<Item = &'a [u8]> {
        std::iter::once(self.content).chain(self.after_file_name.filter(|rest| !rest.is_empty()))
    }

    /// Whether this may be a blank line that grep printed.
    pub(super) fn is_only_a_file_name(&self) -> bool {
        self.after_file_name.is_some_and(<[u8]>::is_empty)
    }
}

/// The non-blank lines of a text.
pub(super) struct Lines<'a> {
    text: &'a [u8],
    ends: memchr::Memchr<'a>,
    start: usize,
    /// Where the next file extension is. One search of the text is much faster than one a line.
    extension: usize,
    extensions: memmem::FindIter<'a, 'static>,
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a [u8]) -> Self {
        let mut extensions = memmem::find_iter(text, FILE_EXTENSION);
        let extension = extensions.next().unwrap_or(usize::MAX);
        Self { text, ends: memchr::memchr_iter(b'\n', text), start: 0, extension, extensions }
    }

    #[cold]
    fn after_file_name(&mut self, end: usize) -> Option<&'a [u8]> {
        let rest = after_file_name(&self.text[self.extension..end]).map(content);
        self.extension = self.extensions.find(|&at| at > end).unwrap_or(usize::MAX);
        rest
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Line<'a>> {
        while self.start < self.text.len() {
            let range = self.start..self.ends.next().unwrap_or(self.text.len());
            self.start = range.end + 1;
            let content = content(&self.text[range.clone()]);
            if !content.is_empty() {
                let after_file_name =
                    if self.extension < range.end { self.after_file_name(range.end) } else { None };
                return Some(Line { range, content, after_file_name });
            }
        }
        None
    }
}

fn after_file_name(line: &[u8]) -> Option<&[u8]> {
    memchr::memchr_iter(b'.', line).find_map(|at| {
        line[at..].strip_prefix(FILE_EXTENSION).filter(|rest| matches!(rest, [b':' | b'-', ..]))
    })
}

#[inline(always)]
fn content(line: &[u8]) -> &[u8] {
    let mut rest = line;
    loop {
        rest = &rest[rest.iter().take_while(|&&byte| IN_PREFIX[usize::from(byte)]).count()..];
        rest = match rest {
            // The `→` and `│` that some file viewers put after a number, and a byte order mark.
            [0xe2, 0x86, 0x92, rest @ ..]
            | [0xe2, 0x94, 0x82, rest @ ..]
            | [0xef, 0xbb, 0xbf, rest @ ..] => rest,
            [] if has_rule(line) => return RULE,
            _ => return rest.trim_ascii_end(),
        };
    }
}

pub(super) fn has_rule(text: &[u8]) -> bool {
    text.windows(RULE.len()).any(|window| window == RULE)
}

#[inline(always)]
pub(super) fn hash(content: &[u8]) -> u32 {
    let mut hasher = foldhash::quality::FixedState::with_seed(content.len() as u64).build_hasher();
    hasher.write(content);
    hasher.finish() as u32
}

/// The hashes that may stand for a line's start, longest first.
pub(super) fn heads(content: &[u8]) -> impl Iterator<Item = u32> {
    EDGE_BYTES.into_iter().filter_map(|bytes| content.get(..bytes)).map(hash)
}

/// The hashes that may stand for a line's end, longest first.
pub(super) fn tails(content: &[u8]) -> impl Iterator<Item = u32> {
    EDGE_BYTES
        .into_iter()
        .filter_map(|bytes| content.get(content.len().checked_sub(bytes)?..))
        .map(hash)
}
