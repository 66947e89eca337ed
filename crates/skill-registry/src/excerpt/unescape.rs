//! Undoes one level of JSON, JavaScript or Python string escapes.
//!
//! Quotes are not tracked: output is often cut in mid-string, and escapes read the same in each
//! kind of string.

use memchr::memmem;

/// The lines of `text` that hold a `\n` escape, decoded. Empty if there are none.
pub(super) fn multiline_strings(text: &[u8]) -> Vec<u8> {
    let escaped_newline = memmem::Finder::new(br"\n");
    let mut decoded = Vec::new();
    let mut rest = text;
    while let Some(at) = escaped_newline.find(rest) {
        decoded.reserve(rest.len() + 1);
        rest = &rest[memchr::memrchr(b'\n', &rest[..at]).map_or(0, |end| end + 1)..];
        loop {
            let end = memchr::memchr(b'\n', rest).unwrap_or(rest.len());
            let line = &rest[..end];
            rest = &rest[end..];
            match (unfinished(line), rest.trim_ascii_start()) {
                (Some(piece), [b'"' | b'\'' | b'`', next @ ..]) => {
                    decode(piece, &mut decoded);
                    rest = next;
                }
                _ => break decode(line, &mut decoded),
            }
        }
        decoded.push(b'\n');
    }
    decoded
}

/// Node's `console.log`, Python's `pprint` and notebooks write one quoted string for each line.
fn unfinished(line: &[u8]) -> Option<&[u8]> {
    let line = line.trim_ascii_end();
    match line.strip_suffix(b" +").or_else(|| line.strip_suffix(b",")).unwrap_or(line) {
        [piece @ .., b'"' | b'\'' | b'`'] if piece.ends_with(br"\n") => Some(piece),
        _ => None,
    }
}

fn decode(mut text: &[u8], out: &mut Vec<u8>) {
    while let Some(at) = memchr::memchr(b'\\', text) {
        out.extend_from_slice(&text[..at]);
        text = &text[at..];
        while let [b'\\', escape @ ..] = text {
            text = decode_escape(escape, out).unwrap_or_else(|| {
                out.push(b'\\');
                escape
            });
        }
    }
    out.extend_from_slice(text);
}

/// Decodes what follows a backslash and returns the rest, or `None` if it is no escape.
fn decode_escape<'a>(escape: &'a [u8], out: &mut Vec<u8>) -> Option<&'a [u8]> {
    let (kind, rest) = escape.split_first()?;
    let (c, rest) = match kind {
        b'n' => ('\n', rest),
        b'r' => ('\r', rest),
        b't' => ('\t', rest),
        b'\\' | b'"' | b'\'' | b'`' | b'/' => (char::from(*kind), rest),
        b'u' => utf16(rest)?,
        b'U' => hex::<8>(rest).and_then(|(code, rest)| Some((char::from_u32(code)?, rest)))?,
        b'x' => byte_escapes(rest)?,
        _ => return None,
    };
    let mut buffer = [0; 4];
    // Copying all four bytes and dropping some is cheaper than a copy of unknown length.
    let length = out.len() + c.encode_utf8(&mut buffer).len();
    out.extend_from_slice(&buffer);
    out.truncate(length);
    Some(rest)
}

fn utf16(digits: &[u8]) -> Option<(char, &[u8])> {
    let (first, rest) = hex::<4>(digits)?;
    if let Some(c) = char::from_u32(first) {
        return Some((c, rest));
    }
    let (second, rest) = hex::<4>(rest.strip_prefix(br"\u")?)?;
    Some((char::decode_utf16([first as u16, second as u16]).next()?.ok()?, rest))
}

/// Python writes `\xNN` for each UTF-8 byte of `bytes`, and for a Latin-1 character of `str`.
fn byte_escapes(digits: &[u8]) -> Option<(char, &[u8])> {
    let (first, after_first) = hex::<2>(digits)?;
    let sequence = || {
        let length =
            Some((first as u8).leading_ones()).filter(|length| (2..=4).contains(length))?;
        let (mut code, mut rest) = (first & 0x7f >> length, after_first);
        for _ in 1..length {
            let (byte, after) =
                hex::<2>(rest.strip_prefix(br"\x")?).filter(|(byte, _)| byte >> 6 == 2)?;
            (code, rest) = (code << 6 | byte & 0x3f, after);
        }
        Some((char::from_u32(code)?, rest))
    };
    sequence().or(Some((char::from(first as u8), after_first)))
}

fn hex<const DIGITS: usize>(text: &[u8]) -> Option<(u32, &[u8])> {
    // A table, because branching on digit or letter is mispredicted half of the time.
    const VALUES: [u8; 256] = {
        let mut values = [u8::MAX; 256];
        let mut value = 0;
        while value < 16 {
            values[b"0123456789abcdef"[value] as usize] = value as u8;
            values[b"0123456789ABCDEF"[value] as usize] = value as u8;
            value += 1;
        }
        values
    };
    let (digits, rest) = text.split_first_chunk::<DIGITS>()?;
    let values = digits.map(|digit| u32::from(VALUES[usize::from(digit)]));
    let is_hex = values.iter().fold(0, |all, value| all | value) < 16;
    is_hex.then(|| (values.iter().fold(0, |code, value| code << 4 | value), rest))
}
