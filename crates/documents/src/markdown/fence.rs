//! Cutting a text into prose and fenced regions, no further than the caller reads.

use std::sync::LazyLock;

use memchr::memmem::Finder;

use super::{Span, line_end, run_length, starts_list_item};

/// A fence line indented this much more than the open fence is part of its content.
const CONTENT_INDENT_COLUMNS: usize = 4;

const BOM: &[u8] = "\u{feff}".as_bytes();

static BACKTICKS: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new("```"));
static TILDES: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new("~~~"));

/// What a [`Region`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RegionKind {
    /// Text outside every fence. It may hold code spans.
    Prose,
    /// An ordinary fence. Placeholders in it run.
    Code,
    /// A fence labelled `markdown`, `md` or `mdx`. Placeholders in it are only shown.
    Example,
    /// A fenced placeholder, from its first backtick to its last.
    Command,
}

/// A stretch of text that is either prose or fenced.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Region {
    /// Where it is, with the marks of its fence.
    pub span: Span,
    /// What it holds.
    pub kind: RegionKind,
}

/// A line that opens or closes a fence.
#[derive(Clone, Copy)]
struct Fence<'a> {
    marker: u8,
    start: usize,
    length: usize,
    indent: &'a [u8],
    /// The rest of the line, with leading but no trailing whitespace.
    info: &'a [u8],
}

impl<'a> Fence<'a> {
    fn at(text: &'a [u8], start: usize, line_end: usize) -> Option<Self> {
        let before = &text[..start];
        let columns = before.iter().rev().take_while(|&&byte| may_indent(byte)).count();
        let (earlier, indent) = before.split_at(start - columns);
        let marker = text[start];
        let length = run_length(&text[start..], marker);
        let info = text[start + length..line_end].trim_ascii_end();
        let is_fence = matches!(earlier, [] | [.., b'\n'] | BOM)
            && is_container_prefix(indent)
            && !(marker == b'`' && info.contains(&b'`'));
        is_fence.then_some(Self { marker, start, length, indent, info })
    }

    /// Reads a fence that opens at the end of a sentence, as in ``see: ```sh``.
    fn after_prose(text: &'a [u8], start: usize, line_end: usize) -> Option<Self> {
        let line_start = memchr::memrchr(b'\n', &text[..start]).map_or(0, |end| end + 1);
        let indent = &text[line_start..start];
        let length = run_length(&text[start..], b'`');
        let info = text[start + length..line_end].trim_ascii_end();
        let is_fence = length > 0
            && matches!(indent.last(), Some(b' ' | b':'))
            && !indent.contains(&b'`')
            && String::from_utf8_lossy(info).chars().all(char::is_alphanumeric);
        is_fence.then_some(Self { marker: b'`', start, length, indent, info })
    }

    fn end(&self) -> usize {
        self.start + self.length
    }

    fn kind(&self) -> RegionKind {
        let label = self.info.trim_ascii_start();
        let label = &label[..label.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count()];
        if self.info.starts_with(b"!") && self.marker == b'`' && self.indent.trim_ascii().is_empty()
        {
            RegionKind::Command
        } else if [&b"markdown"[..], b"md", b"mdx"].iter().any(|it| it.eq_ignore_ascii_case(label))
        {
            RegionKind::Example
        } else {
            RegionKind::Code
        }
    }

    /// Whether this line has the marks and the indentation to close `open` or to nest in it.
    fn matches(&self, open: &Self) -> bool {
        self.marker == open.marker
            && self.length >= open.length
            && self.indent.len() < open.indent.len() + CONTENT_INDENT_COLUMNS
            && self.indent.iter().all(|&byte| {
                byte.is_ascii_whitespace()
                    || (byte == b'>' && open.indent.trim_ascii_start().starts_with(b">"))
            })
    }

    fn closes(&self, open: &Self) -> bool {
        self.info.is_empty() && self.matches(open)
    }
}

fn may_indent(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'>' | b'-' | b'*' | b'+' | b'.' | b')' | b'0'..=b'9')
}

/// Whether `indent` is only whitespace, quote marks and at most one list marker.
fn is_container_prefix(indent: &[u8]) -> bool {
    let marker = indent.iter().position(|byte| !matches!(byte, b' ' | b'\t' | b'>'));
    marker.is_none_or(|marker| starts_list_item(&indent[marker..]))
}

/// The fence lines of a text, in order.
struct Fences<'a> {
    text: &'a [u8],
    next_backticks: usize,
    next_tildes: usize,
    /// Whether the text was typed into a chat box.
    in_prompt: bool,
}

impl<'a> Fences<'a> {
    fn new(text: &'a [u8]) -> Self {
        let (next_backticks, next_tildes) = (seek(&BACKTICKS, text, 0), seek(&TILDES, text, 0));
        Self { text, next_backticks, next_tildes, in_prompt: false }
    }
}

fn seek(finder: &Finder<'_>, text: &[u8], from: usize) -> usize {
    finder.find(&text[from..]).map_or(text.len(), |found| from + found)
}

impl<'a> Iterator for Fences<'a> {
    type Item = Fence<'a>;

    fn next(&mut self) -> Option<Fence<'a>> {
        loop {
            let start = self.next_backticks.min(self.next_tildes);
            if start == self.text.len() {
                return None;
            }
            let end = line_end(self.text, start);
            if self.next_backticks < end {
                self.next_backticks = seek(&BACKTICKS, self.text, end);
            }
            if self.next_tildes < end {
                self.next_tildes = seek(&TILDES, self.text, end);
            }
            let after_prose =
                || self.in_prompt.then(|| Fence::after_prose(self.text, start, end))?;
            if let Some(fence) = Fence::at(self.text, start, end).or_else(after_prose) {
                return Some(fence);
            }
        }
    }
}

/// An iterator over the regions of a text. They cover all of it but a byte order mark, in order.
pub struct Regions<'a> {
    fences: Fences<'a>,
    start: usize,
    /// The ordinary fence that we are in.
    code: Option<Fence<'a>>,
    /// The example or command that has just opened, possibly within `code`.
    special: Option<Fence<'a>>,
}

impl<'a> Regions<'a> {
    /// Starts at the beginning of `text`, which need not be valid UTF-8.
    pub fn new(text: &'a [u8]) -> Self {
        let start = if text.starts_with(BOM) { BOM.len() } else { 0 };
        Self { fences: Fences::new(text), start, code: None, special: None }
    }

    /// Starts on a message typed into a chat box, where every fence is an ordinary one.
    pub(super) fn of_prompt(text: &'a [u8]) -> Self {
        let mut regions = Self::new(text);
        regions.fences.in_prompt = true;
        regions
    }

    /// Where prose or ordinary code gives way to something else.
    fn plain_end(&mut self) -> Option<usize> {
        loop {
            let fence = self.fences.next()?;
            if self.code.take_if(|code| fence.closes(code)).is_some() {
                return Some(fence.end());
            } else if !self.fences.in_prompt && fence.kind() != RegionKind::Code {
                self.special = Some(fence);
                return Some(fence.start);
            } else if self.code.is_none() {
                self.code = Some(fence);
                return Some(fence.start);
            }
        }
    }

    /// Where the example or command `open` ends, and whether its own closing line ends it.
    fn special_end(&mut self, open: &Fence<'a>) -> (usize, bool) {
        // Authors nest labelled fences in an example without lengthening the outer one. CommonMark
        // would end the example early and so run the rest of it.
        let mut nested = 0_usize;
        for fence in &mut self.fences {
            if fence.closes(open) && nested == 0 {
                return (fence.end(), true);
            } else if fence.closes(open) {
                nested -= 1;
            } else if self.code.take_if(|code| fence.closes(code)).is_some() {
                return (fence.end(), false);
            } else if fence.matches(open) && open.kind() == RegionKind::Example {
                nested += 1;
            }
        }
        (self.fences.text.len(), false)
    }
}

impl Iterator for Regions<'_> {
    type Item = Region;

    fn next(&mut self) -> Option<Region> {
        let length = self.fences.text.len();
        if self.start == length {
            return None;
        }
        let (kind, end) = if let Some(open) = self.special.take() {
            let (end, closed) = self.special_end(&open);
            (if closed { open.kind() } else { RegionKind::Example }, end)
        } else {
            let kind = if self.code.is_some() { RegionKind::Code } else { RegionKind::Prose };
            (kind, self.plain_end().unwrap_or(length))
        };
        Some(Region { span: std::mem::replace(&mut self.start, end)..end, kind })
    }
}

/// Returns the command of a [`RegionKind::Command`] region: what lies between its `!` and its closing
/// backticks, without the name of a shell after the `!`.
pub(super) fn command_source(text: &[u8], command: &Span) -> Span {
    let info = command.start + run_length(&text[command.start..], b'`') + 1;
    let second_line = line_end(text, info);
    let is_label =
        matches!(text[info..second_line].trim_ascii(), b"" | b"bash" | b"sh" | b"shell" | b"zsh");
    let closing = text[..command.end].iter().rev().take_while(|&&byte| byte == b'`').count();
    (if is_label { second_line } else { info })..command.end - closing
}
