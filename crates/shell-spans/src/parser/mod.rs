//! The driver: a cursor and an explicit stack of the constructs that are open.
//!
//! Each reader takes its frame off the stack and runs until the construct ends or another opens
//! inside it. Then it puts its frame back under the new one, so input never deepens the call stack.

mod ansi_c;
mod assignment;
mod compound;
mod expansion;
mod list;
mod redirect;
mod word;

use crate::context::ContextMap;
use crate::{Command, Context, ParsedShell};
use list::List;
use word::OpenWord;

/// How deep compound commands, substitutions and expansions may nest. The rest is unknown.
pub const MAX_NESTING_LEVELS: usize = 64;

/// How many commands, words and parts one text may hold, which bounds memory. The rest is unknown.
pub const MAX_SYNTAX_NODES: usize = 2_000_000;

/// How far to look for the bracket that tells `((` from `( (`, and `a[i]=` from a glob.
const MAX_LOOKAHEAD_BYTES: usize = 512;

/// Reads bash text into commands and words.
///
/// It never fails. [`ParsedShell::unknown_at`] says where the text stops being understood.
pub fn parse(text: &str) -> ParsedShell<'_> {
    parse_within(text, MAX_SYNTAX_NODES)
}

/// Reads bash text like [`parse`], but stops after `max_nodes` commands, words and parts.
///
/// Use it to bound the time that a call takes. [`ParsedShell::is_cut_short`] says whether it stopped.
pub fn parse_within(text: &str, max_nodes: usize) -> ParsedShell<'_> {
    let mut parser = Parser {
        text,
        at: 0,
        end: text.len(),
        stack: vec![Frame::List(List::default())],
        levels: 0,
        nodes: 0,
        max_nodes,
        commands: Vec::new(),
        contexts: ContextMap::default(),
        unknown_at: memchr::memchr(0, text.as_bytes()),
    };
    while let Some(frame) = parser.stack.pop() {
        match frame {
            Frame::List(list) => parser.read_list(list),
            Frame::Word(word) => parser.read_word(word),
        }
    }
    parser.contexts.finish();
    let Parser { commands, contexts, unknown_at, nodes, .. } = parser;
    ParsedShell { text, commands, contexts, unknown_at, is_cut_short: nodes > max_nodes }
}

enum Frame<'a> {
    List(List),
    Word(OpenWord<'a>),
}

/// Where to go on after a stretch whose end was found first: backticks or a here-document.
#[derive(Clone, Copy)]
struct Resume {
    at: usize,
    end: usize,
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    /// The end of the text, or of the backticks or here-document being read.
    end: usize,
    stack: Vec<Frame<'a>>,
    levels: usize,
    nodes: usize,
    max_nodes: usize,
    commands: Vec<Command<'a>>,
    contexts: ContextMap,
    unknown_at: Option<usize>,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a [u8] {
        self.text.as_bytes().get(self.at..self.end).unwrap_or_default()
    }

    fn peek(&self, ahead: usize) -> Option<u8> {
        self.rest().get(ahead).copied()
    }

    fn eat(&mut self, token: &str) -> bool {
        let found = self.rest().starts_with(token.as_bytes());
        if found {
            self.at += token.len();
        }
        found
    }

    /// Consumes `length` bytes, which must end on a character boundary.
    fn take(&mut self, length: usize) -> &'a str {
        self.at += length;
        &self.text[self.at - length..self.at]
    }

    /// The length of the run of accepted bytes that starts `ahead` bytes from the cursor.
    fn run(&self, ahead: usize, accept: impl Fn(u8) -> bool) -> usize {
        self.rest().iter().skip(ahead).take_while(|&&byte| accept(byte)).count()
    }

    fn name_length(&self) -> usize {
        if self.peek(0).is_some_and(|byte| byte.is_ascii_digit()) {
            return 0;
        }
        self.run(0, is_name_byte)
    }

    /// How far ahead the bracket that is `ahead` bytes from the cursor is closed, if it is near.
    fn closing_bracket(&self, ahead: usize, open: u8, close: u8) -> Option<usize> {
        let mut depth = 0;
        let mut near = self.rest().iter().skip(ahead).take(MAX_LOOKAHEAD_BYTES);
        let distance = near.position(|&byte| {
            depth += i32::from(byte == open) - i32::from(byte == close);
            depth == 0
        });
        Some(ahead + distance?)
    }

    /// Whether the `((` that is `ahead` bytes away is arithmetic rather than two parentheses.
    fn opens_arithmetic(&self, ahead: usize) -> bool {
        self.peek(ahead) == Some(b'(')
            && self.peek(ahead + 1) == Some(b'(')
            && self
                .closing_bracket(ahead + 1, b'(', b')')
                .is_none_or(|close| self.peek(close + 1) == Some(b')'))
    }

    fn mark(&mut self, quoting: Context) {
        self.contexts.mark(self.at, quoting, false);
    }

    fn unknown(&mut self, offset: usize) {
        self.unknown_at = Some(self.unknown_at.map_or(offset, |first| first.min(offset)));
    }

    fn enter_level(&mut self) {
        self.levels += 1;
    }

    fn leave_level(&mut self) {
        self.levels = self.levels.saturating_sub(1);
    }

    /// Past a limit, skips to the end, so that everything open closes.
    fn enforce_limits(&mut self) {
        if self.levels > MAX_NESTING_LEVELS || self.nodes > self.max_nodes {
            self.unknown(self.at);
            self.at = self.end;
        }
    }

    /// Confines reading to the text before `end`, and says how to go on from `after`.
    fn confine(&mut self, end: usize, after: usize) -> Resume {
        Resume { at: after, end: std::mem::replace(&mut self.end, end) }
    }

    fn resume(&mut self, resume: Resume) {
        (self.at, self.end) = (resume.at, resume.end);
    }

    /// Stretches a command's span, and that of the function it is the body of, to the cursor.
    fn extend_command(&mut self, index: usize) {
        self.commands[index].span.end = self.at;
        if let Some(parent) = self.commands[index].parent
            && self.commands[parent].kind == crate::CommandKind::Function
        {
            self.commands[parent].span.end = self.at;
        }
    }
}

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

fn ends_word(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b';' | b'&' | b'|' | b'(' | b')' | b'<' | b'>')
}

/// Pushes `item`, and reserves room for only one at first. Most lists hold one item, for which
/// `Vec` would reserve four.
fn push_tightly<T>(items: &mut Vec<T>, item: T) {
    if items.is_empty() {
        items.reserve_exact(1);
    }
    items.push(item);
}
