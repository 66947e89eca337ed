//! Text as words that compare equal however they were typed.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// How a script marks its words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Script {
    Spaced,
    Han,
    Hiragana,
    Katakana,
    Hangul,
    /// Thai, Lao, Burmese and Khmer: alphabets without spaces.
    SoutheastAsian,
}

fn script(c: char) -> Option<Script> {
    if c.is_ascii() {
        return c.is_ascii_alphanumeric().then_some(Script::Spaced);
    }
    Some(match c {
        '\u{3400}'..='\u{9fff}' | '\u{20000}'..='\u{3ffff}' | '々' => Script::Han,
        '\u{ac00}'..='\u{d7af}' => Script::Hangul,
        _ if !c.is_alphanumeric() && !is_combining_mark(c) => return None,
        '\u{3040}'..='\u{309f}' => Script::Hiragana,
        '\u{30a0}'..='\u{30ff}' => Script::Katakana,
        '\u{e00}'..='\u{eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' => {
            Script::SoutheastAsian
        }
        _ => Script::Spaced,
    })
}

/// Lower case, without width variants, accents or the optional vowels of Arabic and Hebrew.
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

/// The runs of one script in folded text.
pub(super) fn runs(mut text: &str) -> impl Iterator<Item = (Script, &str)> {
    std::iter::from_fn(move || {
        let (start, kind) = text.char_indices().find_map(|(at, c)| Some((at, script(c)?)))?;
        let from = &text[start..];
        let mut end = from.find(|c| script(c) != Some(kind)).unwrap_or(from.len());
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

/// A word without its English ending. The result is a prefix, and need not be a word.
pub(super) fn stem(word: &str) -> &str {
    const MIN_STEM_BYTES: usize = 3;
    fn without<'a>(word: &'a str, endings: &[&str]) -> Option<&'a str> {
        endings
            .iter()
            .find_map(|ending| word.strip_suffix(ending).filter(|s| s.len() >= MIN_STEM_BYTES))
    }
    let word = if word.ends_with("ss") { word } else { without(word, &["s"]).unwrap_or(word) };
    let word = without(word, &["ing", "ied", "ed", "ie", "e", "y"]).unwrap_or(word);
    match word.as_bytes() {
        [_, _, .., a, b] if a == b && a.is_ascii_lowercase() => &word[..word.len() - 1],
        _ => word,
    }
}

/// Words that say nothing of a task's topic, folded, in the languages that most skills use.
const STOP_WORDS: &str = "\
    a about all also am an and any are as at be been before but by can could did do does for from \
    had has have help her here his how i if in into is it its just let like ll me my need no not of \
    on or our out please re s should so some something t than that the their them then \
    there these they this those to up us use used using ve want was we were what when where which \
    while who why will with would you your \
    al como con de del el en la las lo los mi para por que se un una y \
    au aux avec ce cette dans des du est et je l d le les mon pour sur une \
    bitte das dem den der die ein eine einen fur ich ist mit und von zu \
    da em na o os um uma di il per в и к как мне на по с что это для \
    的 了 和 是 在 我 请 这 那 把 吗 帮我 请帮 一个 一下 这个 那个 如何 怎么 可以 需要 我想 我的 我们 使用 \
    이 그 좀 을 를 해줘 해주 주세 세요 니다 합니 하는 하고 에서 으로";

pub(super) fn is_stop_word(word: &str) -> bool {
    static SET: std::sync::LazyLock<std::collections::HashSet<&str>> =
        std::sync::LazyLock::new(|| STOP_WORDS.split(' ').collect());
    SET.contains(word)
}

pub(super) fn is_generic(word_stem: &str) -> bool {
    const WORDS: &str =
        "add build create find get give know make new run set show skill tell write";
    WORDS.split(' ').any(|word| stem(word) == word_stem)
}
