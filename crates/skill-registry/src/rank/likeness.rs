//! Guesses what a mistyped name was meant to be.
//!
//! ```
//! use skillway_skill_registry::rank::likeness::nearest;
//!
//! assert_eq!(nearest("relnots", ["deploy", "relnotes"].into_iter()), Some("relnotes"));
//! ```

/// The least likeness, from 0 to 1, at which a word is offered for one that is known to be wrong.
const MIN_LIKENESS: f64 = 0.6;
/// The least likeness at which a word that might be meant as written is taken for a slip.
const MIN_SLIP_LIKENESS: f64 = 0.8;
/// Longer words are not compared, because comparing takes quadratic time.
const MAX_COMPARED_BYTES: usize = 256;

/// Returns the known word that is most like `typed`, if any is like it at all. Use it when `typed` is
/// certainly wrong. Case, and `_` in place of `-`, make no difference.
pub fn nearest<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let short = known.filter(|word| word.len().max(typed.len()) <= MAX_COMPARED_BYTES);
    let scored = short.map(|word| (likeness(typed, word), word));
    let best = scored.reduce(|best, next| if next.0 > best.0 { next } else { best });
    best.filter(|(likeness, _)| *likeness >= MIN_LIKENESS).map(|(_, word)| word)
}

/// Returns the known word that `typed` is probably a typing mistake for. It is stricter than
/// [`nearest`], so use it when `typed` may be meant as written.
pub fn slip_for<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    // Lengths that differ by more than a quarter rule a slip out, and are far cheaper to compare.
    let close = known.filter(|word| word.len().abs_diff(typed.len()) <= typed.len() / 4 + 1);
    nearest(typed, close).filter(|word| likeness(typed, word) >= MIN_SLIP_LIKENESS)
}

fn likeness(a: &str, b: &str) -> f64 {
    let plain = |word: &str| word.to_lowercase().replace('_', "-");
    strsim::normalized_damerau_levenshtein(&plain(a), &plain(b))
}
