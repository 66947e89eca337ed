//! Splits text into words that compare equal however they were typed.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::LazyLock;

use frostem::{Algorithm, Stemmer};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A longer word matches only itself, because comparing two words takes quadratic time.
pub(super) const MAX_WORD_BYTES: usize = 64;

/// A writing system, as far as it decides how text is split into words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Writing {
    Spaced,
    Han,
    Hiragana,
    Katakana,
    Hangul,
    /// Thai, Lao, Burmese and Khmer: alphabets without spaces.
    SoutheastAsian,
}

impl Writing {
    /// How many characters make one group, or `None` if spaces mark the words.
    fn group_chars(self) -> Option<usize> {
        match self {
            Self::Spaced => None,
            Self::Han | Self::Hangul => Some(2),
            Self::Hiragana | Self::Katakana => Some(3),
            Self::SoutheastAsian => Some(4),
        }
    }

    /// Whether `group` has fewer characters than a full group.
    pub(super) fn is_short(self, group: &str) -> bool {
        self.group_chars().is_some_and(|full| group.chars().count() < full)
    }
}

fn writing(c: char) -> Option<Writing> {
    if c.is_ascii() {
        return c.is_ascii_alphanumeric().then_some(Writing::Spaced);
    }
    Some(match c {
        '\u{3400}'..='\u{9fff}' | '\u{20000}'..='\u{3ffff}' | '々' => Writing::Han,
        '\u{ac00}'..='\u{d7af}' => Writing::Hangul,
        _ if !c.is_alphanumeric() && !is_combining_mark(c) => return None,
        '\u{3040}'..='\u{309f}' => Writing::Hiragana,
        '\u{30a0}'..='\u{30ff}' => Writing::Katakana,
        '\u{e00}'..='\u{eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' => {
            Writing::SoutheastAsian
        }
        _ => Writing::Spaced,
    })
}

/// Returns `text` in lower case, without width variants, accents or the optional vowels of Arabic
/// and Hebrew.
pub(super) fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    for c in text.nfkd().flat_map(char::to_lowercase) {
        match c {
            '\u{300}'..='\u{36f}' | '\u{5b0}'..='\u{5bd}' | '\u{64b}'..='\u{655}' | '\u{fe0f}' => {}
            'ß' => folded.push_str("ss"),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            'ς' => folded.push('σ'),
            'ı' => folded.push('i'),
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            'đ' => folded.push('d'),
            _ => folded.push(c),
        }
    }
    folded.nfc().collect()
}

/// Returns the stretches of folded text that are in one writing system, without what lies between.
fn runs(mut text: &str) -> impl Iterator<Item = (Writing, &str)> {
    std::iter::from_fn(move || {
        let (start, kind) = text.char_indices().find_map(|(at, c)| Some((at, writing(c)?)))?;
        let from = &text[start..];
        let mut end = from.find(|c| writing(c) != Some(kind)).unwrap_or(from.len());
        // C, C++ and C# are three languages.
        if end == 1 {
            end += ["++", "#"]
                .iter()
                .find(|mark| from[1..].starts_with(**mark))
                .map_or(0, |m| m.len());
        }
        text = &from[end..];
        Some((kind, &from[..end]))
    })
}

/// Splits folded text into words, and into overlapping groups of characters where a writing system
/// does not mark its words.
pub(super) fn split(folded: &str) -> impl Iterator<Item = (Writing, &str)> {
    runs(folded).flat_map(|(writing, run)| {
        let run = if writing == Writing::Hangul { without_particle(run) } else { run };
        let starts = || run.char_indices().map(|(at, _)| at);
        let ends = starts().skip(writing.group_chars().unwrap_or(run.len())).chain([run.len()]);
        starts().zip(ends).map(move |(start, end)| (writing, &run[start..end]))
    })
}

/// Removes the particle that Korean joins to a noun, which would hide a noun of one syllable.
fn without_particle(word: &str) -> &str {
    word.strip_suffix(['을', '를', '은', '는']).filter(|noun| !noun.is_empty()).unwrap_or(word)
}

/// Returns the folded words of `text` with nothing between them, so that `Code Review`,
/// `code-review` and `codereview` are equal.
pub(super) fn letters(text: &str) -> String {
    runs(&fold(text)).map(|(_, run)| run).collect()
}

/// Returns a folded word without its ending, by Snowball's rules for English or Russian.
pub(super) fn stem(word: &str) -> Cow<'_, str> {
    let algorithm = match word.chars().next() {
        _ if word.len() > MAX_WORD_BYTES => return word.into(),
        Some('a'..='z') => Algorithm::English,
        Some('а'..='я') => Algorithm::Russian,
        _ => return word.into(),
    };
    Stemmer::new(algorithm).stem(word)
}

/// Whether `typed` is `meant` with one character added, left out, replaced, or swapped with the next.
pub(super) fn is_typo_of(typed: &str, meant: &str) -> bool {
    // One typo leaves the first or the last character alone, which is far cheaper to compare.
    let is_possible = typed.len().abs_diff(meant.len()) <= size_of::<char>()
        && (typed.chars().next() == meant.chars().next()
            || typed.chars().next_back() == meant.chars().next_back());
    is_possible
        && typed.len() <= MAX_WORD_BYTES
        && !has_digit(typed)
        && strsim::osa_distance(typed, meant) == 1
}

/// Whether a word has a digit. Such a word matches only itself: `arm64v8` is no form of `arm64v9`.
pub(super) fn has_digit(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit())
}

/// Words that say nothing of a task's topic, folded, in the languages that most skills use.
const STOP_WORDS: &str = "\
    a about all also am an and any are as at be been before but by can could did do does for from \
    had has have help her here his how i if in into is it its just let like ll me my need no not of \
    on or our out please re s should so some something t than that the their them then \
    there these they this those to up us use used using ve want was we were what when where which \
    while who why will with would you your \
    after again another because being both didn doesn don down each every few he him isn m many more \
    most much off only other over own same she such through too under until very via without \
    al como con de del el en la las lo los mi para por que se un una y \
    au aux avec ce cette dans des du est et je l d le les mon pour sur une \
    bitte das dem den der die ein eine einen fur ich ist mit und von zu \
    da em na o os um uma di il per в и к как мне на по с что это для \
    的 了 和 是 在 我 请 这 那 把 吗 帮我 请帮 一个 一下 这个 那个 如何 怎么 可以 需要 我想 我的 我们 使用 \
    이 그 좀 을 를 해줘 해주 주세 세요 니다 합니 하는 하고 에서 으로";

pub(super) fn is_stop_word(word: &str) -> bool {
    static SET: LazyLock<HashSet<&str>> = LazyLock::new(|| STOP_WORDS.split(' ').collect());
    SET.contains(word)
}

/// Whether people put this word in requests about any topic.
pub(super) fn is_generic(word: &str) -> bool {
    const WORDS: &str =
        "add build create find get give know make new run set show skill tell write";
    let word = stem(word);
    WORDS.split(' ').any(|generic| stem(generic) == word)
}
