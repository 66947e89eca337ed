//! Python source to tokens. A statement ends with `;`, and an indented block is a group.

use crate::syntax::Unparsable;
use crate::syntax::token::{Bracket, Kind, Reader, Token, unescape};

const OPERATORS: &[&str] = &[
    "**=", "//=", ">>=", "<<=", "==", "!=", "<=", ">=", "->", ":=", "+=", "-=", "*=", "/=", "%=",
    "|=", "&=", "^=", "**", "//", "<<", ">>",
];

#[derive(Clone, Copy)]
struct Quote {
    delimiter: &'static str,
    raw: bool,
}

/// A part of an f-string that is being read.
#[derive(Clone, Copy)]
enum Mode {
    Text(Quote),
    /// The code between braces, which sits at this depth of groups.
    Field(usize),
    FormatSpec,
}

struct Lexer<'a> {
    reader: Reader<'a>,
    modes: Vec<Mode>,
    indents: Vec<usize>,
}

pub(super) fn tokenize(text: &str) -> Result<Vec<Token<'_>>, Unparsable> {
    let mut lexer = Lexer { reader: Reader::new(text), modes: Vec::new(), indents: Vec::new() };
    lexer.start_line()?;
    while let Some(byte) = lexer.reader.peek(0) {
        match lexer.modes.last().copied() {
            Some(Mode::Text(quote)) => lexer.template_text(quote)?,
            Some(Mode::FormatSpec) => lexer.format_spec()?,
            Some(Mode::Field(depth)) if depth == lexer.reader.depth() && b":}".contains(&byte) => {
                lexer.modes.pop();
                lexer.modes.push(Mode::FormatSpec);
            }
            _ => lexer.code(byte)?,
        }
    }
    if lexer.reader.depth() == lexer.indents.len() {
        lexer.indent_to(0)?;
    }
    lexer.reader.finish()
}

impl Lexer<'_> {
    fn code(&mut self, byte: u8) -> Result<(), Unparsable> {
        let reader = &mut self.reader;
        match byte {
            b'\n' if reader.depth() == self.indents.len() => {
                reader.push(Kind::Op(";"));
                reader.at += 1;
                self.start_line()?;
            }
            b' ' | b'\t' | b'\n' | b'\x0c' => reader.at += 1,
            b'#' => drop(reader.take_while(|c| c != '\n')),
            b'\\' => {
                reader.at += 1;
                reader.take_while(|c| c == ' ' || c == '\t');
                if !reader.eat("\n") {
                    return Err(reader.error());
                }
            }
            b'(' | b'[' | b'{' => {
                reader.open(Bracket::of(byte))?;
                reader.at += 1;
            }
            b')' | b']' | b'}' => {
                reader.close(Bracket::of(byte))?;
                reader.at += 1;
            }
            b'"' | b'\'' => self.string("")?,
            b'0'..=b'9' => {
                let number = reader.take_number();
                reader.push(number);
            }
            b'$' | b'?' | b'`' => return Err(reader.error()),
            _ if !byte.is_ascii() || is_name_part(byte.into()) => self.name()?,
            _ => {
                let operator = reader.take_operator(OPERATORS);
                reader.push(Kind::Op(operator));
            }
        }
        Ok(())
    }

    fn name(&mut self) -> Result<(), Unparsable> {
        let name = self.reader.take_while(is_name_part);
        if name.is_empty() {
            // A no-break space or the like, which Python refuses too.
            return Err(self.reader.error());
        }
        let quoted = matches!(self.reader.peek(0), Some(b'"' | b'\''));
        if quoted && name.len() <= 2 && name.chars().all(|c| "rRbBfFuUtT".contains(c)) {
            return self.string(name);
        }
        self.reader.push(Kind::Name(name));
        Ok(())
    }

    fn start_line(&mut self) -> Result<(), Unparsable> {
        loop {
            let margin = self.reader.take_while(|c| matches!(c, ' ' | '\t' | '\x0c'));
            match self.reader.peek(0) {
                None => return Ok(()),
                Some(b'#' | b'\n') => {
                    self.reader.take_while(|c| c != '\n');
                    self.reader.eat("\n");
                }
                Some(_) => return self.indent_to(margin.len()),
            }
        }
    }

    fn indent_to(&mut self, width: usize) -> Result<(), Unparsable> {
        while self.indents.pop_if(|indent| *indent > width).is_some() {
            self.reader.close(Bracket::Indent)?;
            self.reader.push(Kind::Op(";"));
        }
        if width > self.indents.last().copied().unwrap_or(0) {
            // The block belongs to the statement that introduces it.
            self.reader.tokens.pop_if(|token| token.kind == Kind::Op(";"));
            self.indents.push(width);
            self.reader.open(Bracket::Indent)?;
        }
        Ok(())
    }

    fn string(&mut self, prefix: &str) -> Result<(), Unparsable> {
        let start = self.reader.error();
        let delimiter = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|d| self.reader.eat(d));
        let quote = Quote { delimiter: delimiter.ok_or(start)?, raw: prefix.contains(['r', 'R']) };
        if prefix.contains(['f', 'F', 't', 'T']) {
            self.modes.push(Mode::Text(quote));
            return self.reader.open(Bracket::Template);
        }
        self.text(quote, false).ok_or(start)?;
        self.reader.eat(quote.delimiter);
        Ok(())
    }

    /// Reads up to the closing quote or, in a template, the next brace.
    fn text(&mut self, quote: Quote, template: bool) -> Option<()> {
        let rest = self.reader.rest();
        let bytes = rest.as_bytes();
        let mut end = 0;
        loop {
            match *bytes.get(end)? {
                b'\\' if template && matches!(bytes.get(end + 1), Some(b'{' | b'}')) => end += 1,
                b'\\' => end += 2,
                b'\n' if quote.delimiter.len() == 1 => return None,
                b'{' | b'}' if template => break,
                b'"' | b'\'' if bytes[end..].starts_with(quote.delimiter.as_bytes()) => break,
                _ => end += 1,
            }
        }
        let raw = &rest[..end];
        self.reader.push(Kind::Text(if quote.raw { raw.into() } else { unescape(raw) }));
        self.reader.at += end;
        Some(())
    }

    fn template_text(&mut self, quote: Quote) -> Result<(), Unparsable> {
        self.text(quote, true).ok_or_else(|| self.reader.error())?;
        if self.reader.eat("{{") {
            self.reader.push(Kind::Text("{".into()));
        } else if self.reader.eat("}}") {
            self.reader.push(Kind::Text("}".into()));
        } else if self.reader.eat(quote.delimiter) {
            self.modes.pop();
            self.reader.close(Bracket::Template)?;
        } else {
            self.field()?;
        }
        Ok(())
    }

    fn format_spec(&mut self) -> Result<(), Unparsable> {
        self.reader.take_while(|c| c != '{' && c != '}');
        if self.reader.eat("}") {
            self.modes.pop();
            return self.reader.close(Bracket::Round).map(drop);
        }
        self.reader.push(Kind::Op(","));
        self.field()
    }

    fn field(&mut self) -> Result<(), Unparsable> {
        if !self.reader.eat("{") {
            return Err(self.reader.error());
        }
        self.reader.open(Bracket::Round)?;
        self.modes.push(Mode::Field(self.reader.depth()));
        Ok(())
    }
}

fn is_name_part(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || !(c.is_ascii() || c.is_whitespace())
}
