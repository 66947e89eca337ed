//! The two kinds of markup in an instruction file: HTML comments and `@path` imports.

use std::borrow::Cow;

use skillway_documents::markdown::prose_spans;

/// What may end the sentence, or the emphasis, in which an import stands.
const CLOSING_MARKS: [char; 10] = ['.', ',', ';', ':', '!', '?', ')', '*', '。', ','];

/// Removes the HTML comments that are outside code. A comment that is never closed stays.
pub(super) fn without_comments(text: &str) -> Cow<'_, str> {
    if !text.contains("<!--") {
        return text.into();
    }
    let mut kept = String::with_capacity(text.len());
    let mut copied = 0;
    'spans: for span in prose_spans(text) {
        for (offset, _) in text[span.clone()].match_indices("<!--") {
            let start = span.start + offset;
            if start < copied {
                continue;
            }
            let Some(length) = text[start..].find("-->") else { break 'spans };
            kept.push_str(&text[copied..start]);
            copied = start + length + "-->".len();
            let starts_line = kept.is_empty() || kept.ends_with('\n');
            copied += usize::from(starts_line && text[copied..].starts_with('\n'));
        }
    }
    (kept + &text[copied..]).into()
}

/// The words that follow an `@` in prose, in order. A backslash keeps a space in the word.
pub(super) fn imports(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    for span in prose_spans(text) {
        let mut scanned = span.start;
        for (offset, _) in text[span.clone()].match_indices('@') {
            let at = span.start + offset;
            let before = text[..at].trim_end_matches('*');
            if at < scanned || before.ends_with(|c: char| !c.is_whitespace()) {
                continue;
            }
            let rest = &text[at + 1..span.end];
            let ends_word = |&(at, c): &(usize, char)| {
                c.is_whitespace() && !(c == ' ' && rest[..at].ends_with('\\'))
            };
            let length = rest.char_indices().find(ends_word).map_or(rest.len(), |(at, _)| at);
            scanned = at + 1 + length;
            words.extend((length > 0).then(|| rest[..length].replace("\\ ", " ")));
        }
    }
    words
}

/// The paths that the word of an import may mean: all of it, and what is left without the
/// punctuation after it and without a `#heading`.
pub(super) fn readings(word: &str) -> [&str; 2] {
    let path = word.split_once('#').map_or(word, |(path, _)| path);
    [word, path.trim_end_matches(CLOSING_MARKS)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_go_unless_they_are_code_or_unclosed() {
        for (text, kept) in [
            ("a <!-- b --> c", "a  c"),
            ("<!-- a\n\n`b` <!-- c -->\nd", "d"),
            ("`<!-- a -->`\n```\n<!-- b -->\n```", "`<!-- a -->`\n```\n<!-- b -->\n```"),
            ("a <!-- b", "a <!-- b"),
        ] {
            assert_eq!(without_comments(text), kept);
        }
    }

    #[test]
    fn an_import_starts_a_word_of_prose() {
        let text = "@a.md, **@b.md** @my\\ notes.md me@c.md `@d.md` @\n```\n@e.md\n```\n- @~/f.md";
        assert_eq!(imports(text), ["a.md,", "b.md**", "my notes.md", "~/f.md"]);
    }

    proptest::proptest! {
        #![proptest_config(proptest::test_runner::Config {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..Default::default()
        })]

        #[test]
        fn any_text_only_loses_comments(text in r"(<!--|-->|```|[`@*\\ \né\u{3000}a]){0,40}") {
            let kept = without_comments(&text);
            proptest::prop_assert!(kept == text || text.contains("-->"));
            for word in imports(&kept) {
                proptest::prop_assert!(!word.is_empty() && !word.contains('\n'));
            }
        }
    }

    #[test]
    fn punctuation_and_a_heading_are_not_part_of_the_path() {
        assert_eq!(readings("docs/a.md#style).")[1], "docs/a.md");
        assert_eq!(readings("a.md.")[1], "a.md");
    }
}
