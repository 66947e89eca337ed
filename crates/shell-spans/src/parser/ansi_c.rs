//! `$'…'` quotes.

use super::Parser;
use super::word::OpenWord;
use crate::Context;

impl<'a> Parser<'a> {
    pub(super) fn ansi_c_quotes(&mut self, word: &mut OpenWord<'a>) {
        let start = self.at;
        self.at += 2;
        loop {
            self.contexts.mark(self.at, Context::AnsiC, word.in_parameter);
            self.at += memchr::memchr2(b'\'', b'\\', self.rest()).unwrap_or(self.rest().len());
            if !self.eat("\\") {
                break;
            }
            self.contexts.mark(self.at, Context::Escaped, word.in_parameter);
            self.at += self.text[self.at..self.end].chars().next().map_or(0, char::len_utf8);
        }
        let span = start + 2..self.at;
        let text = decode(self.text[span.clone()].as_bytes());
        self.push_text(word, span, text.into(), true);
        if !self.eat("'") {
            self.unknown(start);
        }
    }
}

fn decode(mut rest: &[u8]) -> String {
    let mut bytes = Vec::with_capacity(rest.len());
    while let Some((&byte, after)) = rest.split_first() {
        rest = after;
        if byte == b'\\' {
            rest = &rest[decode_escape(rest, &mut bytes)..];
        } else {
            bytes.push(byte);
        }
    }
    // Bash's strings end at a NUL.
    bytes.truncate(memchr::memchr(0, &bytes).unwrap_or(bytes.len()));
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Decodes what follows a backslash, and returns how many bytes that took.
fn decode_escape(escape: &[u8], out: &mut Vec<u8>) -> usize {
    let (byte, length) = match escape {
        [b'a', ..] => (0x07, 1),
        [b'b', ..] => (0x08, 1),
        [b'e' | b'E', ..] => (0x1b, 1),
        [b'f', ..] => (0x0c, 1),
        [b'n', ..] => (b'\n', 1),
        [b'r', ..] => (b'\r', 1),
        [b't', ..] => (b'\t', 1),
        [b'v', ..] => (0x0b, 1),
        [byte @ (b'\\' | b'\'' | b'"' | b'?'), ..] => (*byte, 1),
        [b'c', b'?', ..] => (0x7f, 2),
        [b'c', b'\\', b'\\', ..] => (0x1c, 3),
        [b'c', control, ..] => (control & 0x1f, 2),
        [b'0'..=b'7', ..] => {
            let (value, digits) = number(escape, 8, 3);
            (value as u8, digits)
        }
        [b'x', digit, ..] if digit.is_ascii_hexdigit() => {
            let (value, digits) = number(&escape[1..], 16, 2);
            (value as u8, 1 + digits)
        }
        [size @ (b'u' | b'U'), digit, ..] if digit.is_ascii_hexdigit() => {
            let (value, digits) = number(&escape[1..], 16, if *size == b'u' { 4 } else { 8 });
            let character = char::from_u32(value).unwrap_or(char::REPLACEMENT_CHARACTER);
            out.extend(character.encode_utf8(&mut [0; 4]).bytes());
            return 1 + digits;
        }
        _ => (b'\\', 0),
    };
    out.push(byte);
    length
}

fn number(text: &[u8], radix: u32, max_digits: usize) -> (u32, usize) {
    let digits = text.iter().take(max_digits).map_while(|&byte| char::from(byte).to_digit(radix));
    digits.fold((0, 0), |(value, count), digit| (value * radix + digit, count + 1))
}
