//! Reading a value as it was written, where YAML would refuse it or change it.

use std::borrow::Cow;

/// What ` #` means in unquoted text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hash {
    IsText,
    StartsComment,
}

/// Whether a value starts as unquoted text. A value that starts on the line below its key counts only
/// if it is prose with no colon, because anything else may be a mapping.
pub(super) fn is_plain(value: &str, hash: Hash) -> bool {
    let inline = value.trim_start_matches([' ', '\t']);
    let start = inline.trim_start();
    if inline.starts_with('\n')
        && (hash == Hash::StartsComment || start.lines().next().is_some_and(has_colon))
    {
        return false;
    }
    match start.as_bytes() {
        [b'-' | b'?' | b':', next, ..] => !next.is_ascii_whitespace(),
        // `description: #1 for logs` is text, `description: # to do` is a comment.
        [b'#', next, ..] => {
            hash == Hash::IsText && !inline.starts_with('\n') && next.is_ascii_alphanumeric()
        }
        [first, ..] => !b"\"'[]{}|>&*!%@`#,-?:".contains(first),
        [] => false,
    }
}

pub(super) fn simply_quoted(written: &str) -> Option<&str> {
    let quote = written.chars().next().filter(|first| matches!(first, '"' | '\''))?;
    let inner = written[1..].strip_suffix(quote)?;
    memchr::memchr3(quote as u8, b'\\', b'\n', inner.as_bytes()).is_none().then_some(inner)
}

/// Reads a `>` or `|` block whose lines are all indented alike, as YAML would and much sooner.
pub(super) fn simple_block(value: &str, key_indent: usize) -> Option<String> {
    let (header, lines) = value.trim_start_matches(' ').split_once('\n')?;
    let (separator, end) = match header {
        ">" => (" ", "\n"),
        ">-" => (" ", ""),
        "|" => ("\n", "\n"),
        "|-" => ("\n", ""),
        _ => return None,
    };
    let indent = &lines[..lines.len() - lines.trim_start_matches(' ').len()];
    let texts =
        lines.strip_suffix('\n').filter(|_| indent.len() > key_indent)?.split('\n').map(|line| {
            let text = line.strip_prefix(indent)?;
            (text.starts_with(|first: char| !first.is_whitespace()) && !text.contains('\0'))
                .then_some(text)
        });
    Some(texts.collect::<Option<Vec<_>>>()?.join(separator) + end)
}

pub(super) fn has_colon(line: &str) -> bool {
    let bytes = line.as_bytes();
    memchr::memchr_iter(b':', bytes)
        .any(|at| bytes.get(at + 1).is_none_or(|next| matches!(next, b' ' | b'\t')))
}

pub(super) fn without_comment(line: &str) -> &str {
    let bytes = line.as_bytes();
    let comment = memchr::memchr_iter(b'#', bytes)
        .find(|&at| at == 0 || matches!(bytes[at - 1], b' ' | b'\t'));
    &line[..comment.unwrap_or(line.len())]
}

pub(super) fn is_boolean(text: &str) -> bool {
    matches!(text, "true" | "True" | "TRUE" | "false" | "False" | "FALSE")
}

pub(super) fn is_number(text: &str) -> bool {
    text.ends_with(|last: char| last.is_ascii_digit()) && text.parse::<f64>().is_ok()
}

/// Joins a value's lines as YAML joins unquoted text: with a space, or a line end per blank line.
pub(super) fn fold(value: &str, hash: Hash) -> String {
    let mut text = String::with_capacity(value.len());
    let mut blank_lines = 0;
    for (index, line) in value.lines().map(str::trim).enumerate() {
        if line.is_empty() {
            blank_lines += 1;
            continue;
        }
        let kept = if hash == Hash::IsText { line } else { without_comment(line).trim_end() };
        if (index > 0 && is_comment(line))
            || (index == 0 && is_block_header(kept))
            || kept.is_empty()
        {
            continue;
        }
        if !text.is_empty() {
            text.push_str(&if blank_lines == 0 {
                Cow::from(" ")
            } else {
                "\n".repeat(blank_lines).into()
            });
        }
        text.push_str(kept);
        blank_lines = 0;
    }
    text
}

/// Whether a line is a comment. A wrapped line that starts with a number such as `#12` is not.
fn is_comment(line: &str) -> bool {
    line.strip_prefix('#').is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
}

fn is_block_header(line: &str) -> bool {
    matches!(line, "|" | "|-" | "|+" | ">" | ">-" | ">+")
}

/// Takes the quotes off `"Say "hi" first"` and `'it's'`, but not off `"this" or "that"`.
pub(super) fn unquote(text: &str) -> &str {
    let Some(quote) = text.chars().next().filter(|first| matches!(first, '"' | '\'')) else {
        return text;
    };
    let Some(inner) = text[1..].strip_suffix(quote) else {
        return if text[1..].contains(quote) { text } else { &text[1..] };
    };
    let closes_early = inner.split_once(quote).is_some_and(|(before, after)| {
        !before.ends_with([' ', '(', '\\']) && !after.starts_with(char::is_alphanumeric)
    });
    if closes_early { text } else { inner }
}

/// The items of a list that YAML cannot read, such as `[**/*.ts, *.md]` or `- **/*.ts`.
pub(super) fn items_as_written(value: &str) -> Vec<String> {
    let folded = fold(value, Hash::StartsComment);
    let items = if folded.starts_with("- ") || folded.starts_with("-\u{a0}") {
        let lines = value.lines().map(|line| without_comment(line.trim()));
        lines.map(|line| line.strip_prefix('-').unwrap_or(line)).collect()
    } else {
        let bracketed = folded.strip_prefix('[').and_then(|inner| inner.strip_suffix(']'));
        split_list(bracketed.unwrap_or(&folded))
    };
    items.into_iter().map(|item| unquote(item.trim()).to_owned()).collect()
}

/// Splits text at commas and line ends, except inside the braces and brackets of a glob.
pub fn split_list(text: &str) -> Vec<&str> {
    let mut depth = 0_usize;
    let separates = |character| {
        match character {
            '{' | '[' => depth += 1,
            '}' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && matches!(character, ',' | '\n')
    };
    text.split(separates).collect()
}

#[cfg(test)]
mod tests {
    use super::simple_block;
    use crate::frontmatter::yaml;

    #[test]
    fn a_simple_block_reads_as_yaml_reads_it() {
        let lines = ["  a: b", "  # é ", "   deeper", " less", "", "  \tc", "  - d\t"];
        let mut read = 0;
        for header in [">", ">-", "|", "|-", ">+", "| # note"] {
            for (first, second) in lines.iter().flat_map(|first| lines.map(|it| (first, it))) {
                let value = format!(" {header}\n{first}\n{second}\n");
                let Some(text) = simple_block(&value, 0) else { continue };
                let by_yaml = yaml::to_json(yaml::parse(&format!("k:{value}")).unwrap());
                assert_eq!(by_yaml["k"], text, "{value:?}");
                read += 1;
            }
        }
        assert_eq!(read, 44);
    }
}
