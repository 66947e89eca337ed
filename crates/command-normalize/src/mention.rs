//! `/skill:name` anywhere in a prompt.

use std::collections::HashSet;
use std::hash::Hash;
use std::ops::Range;

use skillway_documents::markdown::prose_spans_of_prompt;

use crate::{SKILL_PREFIX, is_space};

/// The most names that one mention offers to the resolver.
const MAX_READINGS: usize = 32;

/// One `/skill:name` in a prompt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mention<'a> {
    /// The name, without the prefix or the sentence's punctuation.
    pub name: &'a str,
    /// The bytes of the prefix and the name.
    pub range: Range<usize>,
}

/// The skills that a prompt asks for, and what is left to say to the model.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request<T> {
    /// What the resolver returned, once each, in order of first mention. Never empty.
    pub skills: Vec<T>,
    /// Whether the prompt opens with the first of `skills`.
    pub leading: bool,
    /// The prompt without its leading mention, and with the bare name for each later one.
    pub prompt: String,
}

/// Returns every `/skill:name` outside code, URLs and paths, in order, repeats included.
pub fn mentions(prompt: &str) -> Vec<Mention<'_>> {
    let mut starts = memchr::memmem::find_iter(prompt.as_bytes(), SKILL_PREFIX).peekable();
    if starts.peek().is_none() {
        return Vec::new();
    }
    let mut prose = prose_spans_of_prompt(prompt).into_iter().peekable();
    let mut found: Vec<Mention<'_>> = Vec::new();
    let (mut scanned, mut in_path) = (0, false);
    for start in starts {
        in_path = prompt[scanned..start].chars().fold(in_path, continues_path);
        scanned = start;
        while prose.next_if(|range| range.end <= start).is_some() {}
        let in_code = prose.peek().is_none_or(|range| range.start > start);
        if in_code || in_path || prompt[..start].ends_with(joins_a_slash) {
            continue;
        }
        if let Some(name) = name_at(&prompt[start + SKILL_PREFIX.len()..]) {
            scanned = start + SKILL_PREFIX.len() + name.len();
            found.push(Mention { name, range: start..scanned });
        }
    }
    found
}

/// Resolves a prompt's mentions and cleans it, or returns `None` if no mention resolves.
///
/// A mention that `resolve` does not know stays as written. If a name is directly followed by
/// text in a language that has no spaces, such as Chinese, `resolve` is also asked for shorter
/// names, longest first.
pub fn resolve_mentions<T: Clone + Eq + Hash>(
    prompt: &str,
    mut resolve: impl FnMut(&str) -> Option<T>,
) -> Option<Request<T>> {
    let mut request = Request { skills: Vec::new(), leading: false, prompt: String::new() };
    let mut seen = HashSet::new();
    let first_word = prompt.len() - prompt.trim_start_matches(is_space).len();
    let mut copied = 0;
    for Mention { name, range } in mentions(prompt) {
        let Some((name, skill)) = readings(name).find_map(|name| Some((name, resolve(name)?)))
        else {
            continue;
        };
        let end = range.start + SKILL_PREFIX.len() + name.len();
        if range.start == first_word {
            request.leading = true;
            copied = prompt.len() - after_declaration(&prompt[end..]).len();
        } else {
            request.prompt.extend([&prompt[copied..range.start], name]);
            copied = end;
        }
        if seen.insert(skill.clone()) {
            request.skills.push(skill);
        }
    }
    if request.skills.is_empty() {
        return None;
    }
    request.prompt.push_str(prompt[copied..].trim_end_matches(is_space));
    Some(request)
}

/// Drops the punctuation and whitespace that separated a leading mention from the prompt.
fn after_declaration(rest: &str) -> &str {
    rest.trim_start_matches([',', ':', ';', '.', '，', '：', '、', '。'])
        .trim_start_matches(is_space)
}

fn readings(name: &str) -> impl Iterator<Item = &str> {
    let cuts = name.char_indices().skip(1).filter(|&(_, c)| is_unspaced(c)).map(|(at, _)| at);
    let shorter: Vec<&str> = cuts.take(MAX_READINGS - 1).map(|at| &name[..at]).collect();
    std::iter::once(name).chain(shorter.into_iter().rev())
}

fn name_at(text: &str) -> Option<&str> {
    let (word, rest) = text.split_at(text.find(|c| !is_name_char(c)).unwrap_or(text.len()));
    let is_folder = rest.starts_with('/') && !word.ends_with(is_unspaced);
    let name = word.trim_end_matches(['.', ':', '-', '_']);
    (!name.is_empty() && !is_folder).then_some(name)
}

/// Whether the word so far holds a slash, given whether it did before `c`.
fn continues_path(in_path: bool, c: char) -> bool {
    let ends_word = is_space(c) || is_wide_punctuation(c) || "\"`<>".contains(c);
    c == '/' || (in_path && !ends_word)
}

/// Whether a slash after `c` is a path separator or is escaped.
fn joins_a_slash(c: char) -> bool {
    (c.is_alphanumeric() && !is_unspaced(c)) || ".~\\}=".contains(c)
}

fn is_name_char(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_alphanumeric() || "-_+.:".contains(c);
    }
    // Accents and tone marks are not alphanumeric.
    let is_mark =
        matches!(c, '\u{300}'..='\u{36f}' | '\u{900}'..='\u{eff}' | '\u{3099}' | '\u{309a}');
    c.is_alphanumeric() || (is_mark && !is_wide_punctuation(c))
}

fn is_wide_punctuation(c: char) -> bool {
    "，。、；：！？（）「」『』“”।॥".contains(c)
}

/// Whether `c` is of a writing system in which a word can follow a name with no space between them.
fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{e00}'..='\u{eff}' | '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(prompt: &str) -> Vec<&str> {
        mentions(prompt).into_iter().map(|mention| mention.name).collect()
    }

    fn cleaned(prompt: &str) -> Option<(String, bool, String)> {
        let known = |name: &str| ["a", "b", "翻译"].into_iter().find(|known| *known == name);
        resolve_mentions(prompt, known).map(|it| (it.skills.join(" "), it.leading, it.prompt))
    }

    #[test]
    fn names_may_be_qualified_or_in_any_script() {
        let prompt =
            "/skill:p:a-b /skill:cafe\u{301}\t/skill:번역\n/skill:v1.2 /skill:c++ /skill:ช่วย";
        assert_eq!(names(prompt), ["p:a-b", "cafe\u{301}", "번역", "v1.2", "c++", "ช่วย"]);
    }

    #[test]
    fn punctuation_around_a_mention_is_not_its_name() {
        let ascii = ["/skill:a.", "(/skill:a)", "/skill:a's", "\"/skill:a\"?", "**/skill:a**"];
        for prompt in
            ascii.into_iter().chain(["_/skill:a_", "/skill:a...", "用/skill:a。", "/skill:a—x"])
        {
            assert_eq!(names(prompt), ["a"], "{prompt}");
        }
        assert_eq!(names("/skill:a,/skill:b /skill: /skill:."), ["a", "b"]);
    }

    #[test]
    fn urls_and_paths_hold_no_mention() {
        let urls = ["https://x.dev/skill:a", "https://x.dev/?q=(/skill:a)", "file:///skill:a"];
        let paths = ["./skill:a", "~/skill:a", "dé/skill:a", "/文档/skill:a", "/skill:a/b.md"];
        for prompt in urls.into_iter().chain(paths).chain(["${X}/skill:a", "\\/skill:a"]) {
            assert_eq!(names(prompt), [""; 0], "{prompt}");
        }
        assert_eq!(names("https://x.dev/a /skill:a"), ["a"]);
    }

    #[test]
    fn code_holds_no_mention() {
        for code in [
            "`/skill:x`",
            "`` ` /skill:x ``",
            "`one\n/skill:x`",
            "```/skill:x```",
            "```\n/skill:x\n\n/skill:x\n```",
            "~~~md\r\n/skill:x\r\n~~~ \r",
            "````\n```\n/skill:x\n```\n````",
            "1. ```\n   /skill:x\n   ```",
            "> ```\n> /skill:x\n> ```",
            "see: ```sh\n\n/skill:x\n```",
        ] {
            assert_eq!(names(&format!("/skill:a\n{code}\n/skill:b")), ["a", "b"], "{code}");
        }
        assert_eq!(names("/skill:a ```\n/skill:x"), ["a"]);
    }

    #[test]
    fn a_stray_backtick_hides_nothing() {
        for prompt in ["it`s /skill:a", "` x\n\n/skill:a `", "\\` /skill:a `", "`` /skill:a `"] {
            assert_eq!(names(prompt), ["a"], "{prompt}");
        }
    }

    #[test]
    fn the_leading_mention_is_stripped_and_later_ones_keep_their_name() {
        let expect =
            |skills: &str, leading, prompt: &str| Some((skills.into(), leading, prompt.into()));
        assert_eq!(cleaned("/skill:a\nWhat now? /skill:b"), expect("a b", true, "What now? b"));
        assert_eq!(cleaned("Use /skill:b, /skill:b."), expect("b", false, "Use b, b."));
        assert_eq!(cleaned("/skill:typo and /skill:a"), expect("a", false, "/skill:typo and a"));
        assert_eq!(cleaned(" /skill:a, ./x /skill:no"), expect("a", true, "./x /skill:no"));
        assert_eq!(cleaned("/skill:a /skill:b"), expect("a b", true, "b"));
        assert_eq!(cleaned("/skill:typo `/skill:a`"), None);
    }

    #[test]
    fn a_name_ends_where_unspaced_text_goes_on() {
        let (skills, _, prompt) = cleaned("请用/skill:翻译处理，再用/skill:a和/skill:b를").unwrap();
        assert_eq!((&*skills, &*prompt), ("翻译 a b", "请用翻译处理，再用a和b를"));
        assert_eq!(cleaned("/skill:ab"), None);
    }
}
