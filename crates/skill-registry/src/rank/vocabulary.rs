//! The terms that a set of skills has. A term is the stem of a word or, in a script without
//! spaces, a group of characters.

use std::collections::{BTreeMap, HashMap};
use std::ops::Bound::{Included, Unbounded};

use foldhash::fast::RandomState;

use super::words;

/// The shortest start of a word that is taken for the word, as `kube` is for `kubernetes`.
const MIN_PREFIX_CHARS: usize = 4;
/// Two stems that share this many characters may differ by a short ending, in any language.
const MIN_SHARED_CHARS: usize = 5;
const MAX_ENDING_CHARS: usize = 2;
/// Shorter words are too often one letter apart by chance, as `lost` and `cost` are.
const MIN_TYPO_CHARS: usize = 5;

/// The number of a term, counted from 0.
pub(super) type TermId = u32;

#[derive(Default)]
pub(super) struct Vocabulary {
    terms: BTreeMap<Box<str>, TermId>,
    /// Each word as it is written, with its term. A typo can change a stem by more than one letter.
    spellings: Vec<(Box<str>, TermId)>,
}

/// Collects a [`Vocabulary`], and stems each distinct word only once.
#[derive(Default)]
pub(super) struct VocabularyBuilder {
    terms: BTreeMap<Box<str>, TermId>,
    /// Each word that was met, with its term, or `None` for a stop word.
    words: HashMap<Box<str>, Option<TermId>, RandomState>,
}

impl VocabularyBuilder {
    /// Adds the words of `text`, but for stop words, and returns their terms in order.
    pub(super) fn add_text(&mut self, text: &str) -> Vec<TermId> {
        words::split(&words::fold(text)).filter_map(|(_, word)| self.add_word(word)).collect()
    }

    /// Adds all the words of a name, stop words too, and returns their terms in order.
    pub(super) fn add_name(&mut self, name: &str) -> Vec<TermId> {
        words::split(&words::fold(name))
            .map(|(_, word)| self.add_word(word).unwrap_or_else(|| self.add_term(word)))
            .collect()
    }

    pub(super) fn finish(self) -> Vocabulary {
        let spellings = self.words.into_iter().filter_map(|(word, term)| Some((word, term?)));
        Vocabulary { terms: self.terms, spellings: spellings.collect() }
    }

    fn add_word(&mut self, word: &str) -> Option<TermId> {
        if let Some(&known) = self.words.get(word) {
            return known;
        }
        let term = (!words::is_stop_word(word)).then(|| self.add_term(word));
        self.words.insert(word.into(), term);
        term
    }

    fn add_term(&mut self, word: &str) -> TermId {
        let next = self.terms.len() as TermId;
        *self.terms.entry(words::stem(word).into()).or_insert(next)
    }
}

impl Vocabulary {
    pub(super) fn len(&self) -> usize {
        self.terms.len()
    }

    /// Returns the term of a folded word, if any skill has it.
    pub(super) fn term(&self, word: &str) -> Option<TermId> {
        self.terms.get(&*words::stem(word)).copied()
    }

    /// Returns the terms that start like `word` and may be a shorter or longer form of it.
    pub(super) fn related(&self, word: &str) -> Vec<TermId> {
        let stem = words::stem(word);
        let start: String = stem.chars().take(MIN_PREFIX_CHARS).collect();
        if start.chars().count() < MIN_PREFIX_CHARS || words::has_digit(word) {
            return Vec::new();
        }
        let from_start = self.terms.range::<str, _>((Included(&*start), Unbounded));
        let near = from_start.take_while(|(term, _)| term.starts_with(&start));
        near.filter(|(term, _)| are_related(&stem, term)).map(|(_, id)| *id).collect()
    }

    /// Returns the terms of the words that are one typo away from `word`.
    pub(super) fn corrections(&self, word: &str) -> Vec<TermId> {
        let is_long = |word: &str| word.chars().count() >= MIN_TYPO_CHARS;
        let near = self.spellings.iter().filter(|(known, _)| words::is_typo_of(word, known));
        near.filter(|(known, _)| is_long(word) || is_long(known)).map(|(_, id)| *id).collect()
    }

    /// Returns the terms that contain `characters`.
    pub(super) fn containing(&self, characters: &str) -> Vec<TermId> {
        self.terms.iter().filter(|(term, _)| term.contains(characters)).map(|(_, id)| *id).collect()
    }
}

/// Whether one stem starts with the other, or the two differ only in a short ending.
fn are_related(a: &str, b: &str) -> bool {
    let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
    let [a, b] = [a, b].map(|stem| stem.chars().count() - shared);
    a.min(b) == 0 || (shared >= MIN_SHARED_CHARS && a.max(b) <= MAX_ENDING_CHARS)
}
