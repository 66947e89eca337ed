//! JavaScript and TypeScript source to tokens. A JSX element becomes a list of the code in it.

use crate::syntax::Unparsable;
use crate::syntax::token::{Bracket, Kind, Reader, Token, unescape};

// `>` always stands alone, so that it can close type arguments.
const OPERATORS: &[&str] = &[
    "...", "===", "!==", "??=", "||=", "&&=", "=>", "==", "!=", "<=", "<<", "&&", "||", "??", "?.",
    "++", "--", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", "**",
];

#[derive(Clone, Copy)]
enum Mode {
    Template,
    /// The code between braces in a template or in JSX, which sits at this depth of groups.
    Field(usize),
    Tag,
    Children,
}

struct Lexer<'a> {
    reader: Reader<'a>,
    modes: Vec<Mode>,
    jsx: bool,
    /// Whether a value has just ended, so that `/` divides and `<` compares.
    after_value: bool,
}

/// Reads `text` with JSX, and without it if that fails. Only the rest of a file tells a JSX tag
/// from a TypeScript cast.
pub(super) fn tokenize(text: &str) -> Result<Vec<Token<'_>>, Unparsable> {
    read(text, true).or_else(|first| read(text, false).map_err(|second| first.max(second)))
}

fn read(text: &str, jsx: bool) -> Result<Vec<Token<'_>>, Unparsable> {
    let mut lexer = Lexer { reader: Reader::new(text), modes: Vec::new(), jsx, after_value: false };
    if text.starts_with("#!") {
        lexer.reader.take_while(|c| !ends_line(c));
    }
    while let Some(byte) = lexer.reader.peek(0) {
        match lexer.modes.last().copied() {
            Some(Mode::Template) => lexer.template_text()?,
            Some(Mode::Tag) => lexer.tag(byte)?,
            Some(Mode::Children) => lexer.children()?,
            Some(Mode::Field(depth)) if depth == lexer.reader.depth() && byte == b'}' => {
                lexer.reader.at += 1;
                lexer.leave(Bracket::Round)?;
            }
            _ => lexer.code(byte)?,
        }
    }
    lexer.reader.finish()
}

impl<'a> Lexer<'a> {
    fn code(&mut self, byte: u8) -> Result<(), Unparsable> {
        match byte {
            b' ' | b'\t' | b'\n' | b'\x0b' | b'\x0c' => self.reader.at += 1,
            b'/' if matches!(self.reader.peek(1), Some(b'/' | b'*')) => self.comment()?,
            b'/' if !self.after_value => self.regex()?,
            b'"' | b'\'' => self.string(byte)?,
            b'`' => self.enter(Mode::Template, Bracket::Template)?,
            b'<' if self.starts_element() => self.enter(Mode::Tag, Bracket::Square)?,
            b'(' | b'[' | b'{' => {
                self.reader.open(Bracket::of(byte))?;
                self.reader.at += 1;
                self.after_value = false;
            }
            b')' | b']' | b'}' => self.close(byte)?,
            b'0'..=b'9' => {
                let number = self.reader.take_number();
                self.push_value(number);
            }
            b'\\' => return Err(self.reader.error()),
            _ if !byte.is_ascii() || is_name_part(byte.into()) => self.name(),
            _ => self.operator(),
        }
        Ok(())
    }

    fn push_value(&mut self, kind: Kind<'a>) {
        self.reader.push(kind);
        self.after_value = true;
    }

    fn name(&mut self) {
        let name = self.reader.take_while(is_name_part);
        if name.is_empty() {
            self.reader.take_while(is_space);
            return;
        }
        let property =
            matches!(self.reader.tokens.last(), Some(t) if matches!(t.kind, Kind::Op("." | "?.")));
        self.reader.push(Kind::Name(name));
        self.after_value = property || !precedes_value(name);
    }

    fn operator(&mut self) {
        let attached = !self.reader.text[..self.reader.at].ends_with([' ', '\t', '\n']);
        match self.reader.take_operator(OPERATORS) {
            // TypeScript's non-null assertion, `++` and `--` change no value that is followed here.
            "!" if self.after_value && attached => {}
            "++" | "--" => {}
            operator => {
                self.reader.push(Kind::Op(operator));
                self.after_value = false;
            }
        }
    }

    fn close(&mut self, byte: u8) -> Result<(), Unparsable> {
        let start = self.reader.close(Bracket::of(byte))?;
        let before = start.checked_sub(1).map(|index| &self.reader.tokens[index].kind);
        let condition = matches!(before, Some(Kind::Name("if" | "while" | "for")));
        // A block may be followed by a regex and an object by a division. Minified code has both.
        let divides = self.reader.rest()[1..]
            .strip_prefix('/')
            .or(self.reader.rest()[1..].strip_prefix(" / "));
        let divides =
            divides.is_some_and(|divisor| divisor.starts_with(|c: char| c.is_ascii_digit()));
        self.after_value = !condition && (byte != b'}' || divides);
        self.reader.at += 1;
        Ok(())
    }

    fn comment(&mut self) -> Result<(), Unparsable> {
        if self.reader.eat("/*") {
            self.reader.at += self.reader.rest().find("*/").ok_or_else(|| self.reader.error())? + 2;
        } else {
            self.reader.take_while(|c| !ends_line(c));
        }
        Ok(())
    }

    fn regex(&mut self) -> Result<(), Unparsable> {
        let (mut end, mut in_class) = (1, false);
        loop {
            match self.reader.peek(end) {
                None | Some(b'\n') => return Err(self.reader.error()),
                Some(b'\\') => end += 1,
                Some(b'[') => in_class = true,
                Some(b']') => in_class = false,
                Some(b'/') if !in_class => break,
                Some(_) => {}
            }
            end += 1;
        }
        self.push_value(Kind::Regex);
        self.reader.at += end + 1;
        self.reader.take_while(|c| c.is_ascii_alphabetic());
        Ok(())
    }

    fn string(&mut self, quote: u8) -> Result<(), Unparsable> {
        self.reader.at += 1;
        self.text(|rest| rest[0] == quote || rest[0] == b'\n')?;
        if self.reader.peek(0) != Some(quote) {
            return Err(self.reader.error());
        }
        self.reader.at += 1;
        Ok(())
    }

    fn text(&mut self, ends: impl Fn(&[u8]) -> bool) -> Result<(), Unparsable> {
        let rest = self.reader.rest();
        let mut end = 0;
        loop {
            match rest.as_bytes().get(end..) {
                None | Some([]) => return Err(self.reader.error()),
                Some([b'\\', ..]) => end += 2,
                Some(bytes) if ends(bytes) => break,
                Some(_) => end += 1,
            }
        }
        self.push_value(Kind::Text(unescape(&rest[..end])));
        self.reader.at += end;
        Ok(())
    }

    fn template_text(&mut self) -> Result<(), Unparsable> {
        self.text(|rest| matches!(rest, [b'`', ..] | [b'$', b'{', ..]))?;
        self.reader.at += 1;
        if self.reader.text.as_bytes()[self.reader.at - 1] == b'`' {
            return self.leave(Bracket::Template);
        }
        self.field()
    }

    fn field(&mut self) -> Result<(), Unparsable> {
        self.enter(Mode::Field(self.reader.depth() + 1), Bracket::Round)
    }

    fn enter(&mut self, mode: Mode, bracket: Bracket) -> Result<(), Unparsable> {
        self.reader.open(bracket)?;
        self.reader.at += 1;
        self.modes.push(mode);
        self.after_value = false;
        Ok(())
    }

    fn leave(&mut self, bracket: Bracket) -> Result<(), Unparsable> {
        self.modes.pop();
        self.after_value = true;
        self.reader.close(bracket).map(drop)
    }

    fn starts_element(&self) -> bool {
        if !self.jsx || self.after_value {
            return false;
        }
        let rest = &self.reader.rest()[1..];
        let after = rest.trim_start_matches(is_name_part);
        let name = &rest[..rest.len() - after.len()];
        let one_capital = name.len() == 1 && name.starts_with(char::is_uppercase);
        let type_parameters = after.starts_with(',')
            || after.starts_with(" extends ")
            || (one_capital && after.starts_with(">("));
        !type_parameters && (!name.is_empty() || after.starts_with('>'))
    }

    fn tag(&mut self, byte: u8) -> Result<(), Unparsable> {
        match byte {
            b'/' if self.reader.eat("/>") => self.leave(Bracket::Square)?,
            b'/' => self.comment()?,
            b'>' => {
                self.reader.at += 1;
                self.modes.pop();
                self.modes.push(Mode::Children);
            }
            b'{' => {
                self.reader.push(Kind::Op(","));
                self.field()?;
            }
            b'"' | b'\'' | b'<' => {
                let end = if byte == b'<' { '>' } else { char::from(byte) };
                self.reader.at += 1;
                self.reader.take_while(|c| c != end);
                self.reader.at += 1;
            }
            _ => {
                let part = |c: char| is_name_part(c) || is_space(c) || "-.:=".contains(c);
                if self.reader.take_while(part).is_empty() {
                    return Err(self.reader.error());
                }
            }
        }
        Ok(())
    }

    fn children(&mut self) -> Result<(), Unparsable> {
        self.reader.take_while(|c| !matches!(c, '<' | '{' | '>' | '}'));
        if self.reader.eat("</") {
            self.reader.take_while(|c| is_name_part(c) || is_space(c) || "-.:".contains(c));
            if self.reader.eat(">") {
                return self.leave(Bracket::Square);
            }
        }
        self.reader.push(Kind::Op(","));
        match self.reader.peek(0) {
            Some(b'<') => self.enter(Mode::Tag, Bracket::Square),
            Some(b'{') => self.field(),
            _ => Err(self.reader.error()),
        }
    }
}

fn precedes_value(keyword: &str) -> bool {
    matches!(keyword, "return" | "typeof" | "case" | "default" | "do" | "else" | "in" | "of")
        || matches!(keyword, "void" | "delete" | "throw" | "new" | "await" | "yield")
}

fn is_name_part(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '$' | '#') || !(c.is_ascii() || is_space(c))
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

fn ends_line(c: char) -> bool {
    matches!(c, '\n' | '\u{2028}' | '\u{2029}')
}
