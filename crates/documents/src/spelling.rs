//! Recognises a key however it was typed.

/// How many letters of a restriction's key may be wrong, missing, added or swapped.
const MAX_SLIPS: usize = 2;

/// How many letters a key needs before typos in it are accepted. Shorter keys are too like other words.
const MIN_LETTERS_FOR_SLIPS: usize = 12;

/// Returns the letters and digits of `text` in lower case.
pub fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|it| it.is_alphanumeric()).map(|it| it.to_ascii_lowercase())
}

/// Whether two keys differ only in case and punctuation, as `maxTurns` and `max_turns` do.
pub fn is_same_key(one: &str, other: &str) -> bool {
    letters(one).eq(letters(other))
}

/// Whether `written` is meant as `key`: it is [the same key](is_same_key) or, if `key` is long,
/// has at most two wrong letters after the first. Use it for restrictions, which must not fail for a typo.
pub fn is_meant_as(written: &str, key: &str) -> bool {
    if letters(written).next() != letters(key).next() {
        return false;
    }
    let length = letters(key).count();
    if length < MIN_LETTERS_FOR_SLIPS {
        return is_same_key(written, key);
    }
    letters(written).count().abs_diff(length) <= MAX_SLIPS
        && strsim::osa_distance(
            &String::from_iter(letters(written)),
            &String::from_iter(letters(key)),
        ) <= MAX_SLIPS
}

/// Reads `true`, `yes`, `on` or `1`, or their opposites, in any case and within any quotes.
pub fn switch_word(text: &str) -> Option<bool> {
    let word = text.trim_matches(|it: char| !it.is_alphanumeric() && !matches!(it, '!' | '-'));
    match word.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Some(true),
        "false" | "no" | "off" | "0" => Some(false),
        _ => None,
    }
}
