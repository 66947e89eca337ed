//! A query as words, each with the terms of the index that it may stand for.

use super::index::{IndexedSkill, SearchIndex};
use super::vocabulary::TermId;
use super::words::{self, Writing};

/// The most distinct words of a query that count. Later ones are ignored.
pub(super) const MAX_QUERY_TERMS: usize = 128;
/// What a shorter or longer form of a word counts, where the word itself counts 1.
const RELATED_WEIGHT: f32 = 0.4;
/// What a word counts when it is read as a typo.
const TYPO_WEIGHT: f32 = 0.7;
/// The shortest query that is taken for a name with one typo.
const MIN_MISTYPED_NAME_CHARS: usize = 4;
/// The shortest part that a word is split into, as `js` in `nextjs`.
const MIN_PART_CHARS: usize = 2;

/// How closely a query spells a name, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exactness {
    OneTypo,
    Unqualified,
    SameLetters,
    SameBytes,
}

pub(super) struct Query<'a> {
    typed: &'a str,
    /// The query as [`words::letters`] gives it, to compare with a whole name.
    letters: String,
    /// The distinct words that count, in order.
    pub(super) words: Vec<Word>,
    /// Whether the query is more than stop words.
    pub(super) has_topic: bool,
}

/// One word of a query.
pub(super) struct Word {
    /// Its own term, if any skill has that.
    pub(super) term: Option<TermId>,
    /// The terms that match it, each with a weight of at most 1.
    pub(super) matches: Vec<(TermId, f32)>,
    /// Whether people put it in any request, as they do "create".
    pub(super) is_generic: bool,
}

impl<'a> Query<'a> {
    pub(super) fn new(text: &'a str, index: &SearchIndex) -> Self {
        let text = text.trim();
        let typed = text.strip_prefix("/skill:").unwrap_or(text);
        let folded = words::fold(typed);
        let all: Vec<_> = words::split(&folded).collect();
        // Hiragana is mostly grammar, so it counts only in a query that has nothing else.
        let is_topic = |&(writing, word): &(Writing, &str)| {
            writing != Writing::Hiragana && !words::is_stop_word(word)
        };
        let has_topic = all.iter().any(is_topic);
        let (mut stems, mut counted) = (Vec::new(), Vec::new());
        for (at, found @ &(writing, word)) in all.iter().enumerate() {
            if stems.len() == MAX_QUERY_TERMS {
                break;
            }
            if (has_topic && !is_topic(found)) || stems.contains(&words::stem(word)) {
                continue;
            }
            stems.push(words::stem(word));
            if writing != Writing::Spaced {
                counted.push(Word::unspaced(word, writing, index));
            } else if !has_topic {
                counted.push(Word::exact(word, index));
            } else if let Some(parts) = parts_of(word, index) {
                counted.extend(parts.map(|part| Word::exact(part, index)));
            } else {
                let mut word = Word::spaced(word, index);
                word.matches.extend(compounds(&all, at, index));
                counted.push(word);
            }
        }
        let is_hiragana_word = |&(writing, group): &(Writing, &str)| {
            writing == Writing::Hiragana && !writing.is_short(group)
        };
        let has_topic = has_topic || all.iter().any(is_hiragana_word);
        Self { typed, letters: words::letters(typed), words: counted, has_topic }
    }

    /// Returns how closely the query spells the skill's name, if it does at all.
    pub(super) fn exactness(&self, name: &str, skill: &IndexedSkill) -> Option<Exactness> {
        if name == self.typed {
            Some(Exactness::SameBytes)
        } else if self.letters.is_empty() {
            None
        } else if skill.letters == self.letters {
            Some(Exactness::SameLetters)
        } else if skill.unqualified_letters.as_ref() == Some(&self.letters) {
            Some(Exactness::Unqualified)
        } else {
            let is_mistyped = words::is_typo_of(&self.letters, &skill.letters)
                && self.letters.chars().count() >= MIN_MISTYPED_NAME_CHARS
                && self.has_topic
                && self.words.iter().any(|word| word.term.is_none());
            is_mistyped.then_some(Exactness::OneTypo)
        }
    }
}

impl Word {
    /// A word that matches only its own term.
    fn exact(word: &str, index: &SearchIndex) -> Self {
        let term = index.vocabulary.term(word);
        let matches = term.map(|term| (term, 1.0)).into_iter().collect();
        Self { term, matches, is_generic: words::is_generic(word) }
    }

    /// A word that also matches its other forms and, if no skill has it, its corrections.
    fn spaced(text: &str, index: &SearchIndex) -> Self {
        let mut word = Self::exact(text, index);
        word.accept(index.vocabulary.related(text), RELATED_WEIGHT);
        if word.term.is_none() {
            word.accept(index.vocabulary.corrections(text), TYPO_WEIGHT);
        }
        word
    }

    /// A group of characters. One that is shorter than the indexed groups matches inside them.
    fn unspaced(group: &str, writing: Writing, index: &SearchIndex) -> Self {
        let mut word = Self::exact(group, index);
        if writing.is_short(group) {
            word.accept(index.vocabulary.containing(group), 1.0);
        }
        word
    }

    fn accept(&mut self, terms: Vec<TermId>, weight: f32) {
        self.matches.extend(terms.into_iter().map(|term| (term, weight)));
    }
}

/// Splits a word that no skill has into two that some skill has side by side.
fn parts_of<'a>(word: &'a str, index: &SearchIndex) -> Option<[&'a str; 2]> {
    if word.len() > words::MAX_WORD_BYTES || index.vocabulary.term(word).is_some() {
        return None;
    }
    let splits = word.char_indices().map(|(at, _)| [&word[..at], &word[at..]]);
    splits.filter(|parts| parts.iter().all(|p| p.chars().count() >= MIN_PART_CHARS)).find(|parts| {
        match parts.map(|part| index.vocabulary.term(part)) {
            [Some(first), Some(second)] => index.has_pair(first, second),
            _ => false,
        }
    })
}

/// Returns the terms that the word at `at` makes when it is joined to the one before or after it.
fn compounds(all: &[(Writing, &str)], at: usize, index: &SearchIndex) -> Vec<(TermId, f32)> {
    let neighbourhood = &all[at.saturating_sub(1)..all.len().min(at + 2)];
    let compound = |pair: &[(Writing, &str)]| {
        let term = index.vocabulary.term(&[pair[0].1, pair[1].1].concat())?;
        // Both words match the compound, so they share its weight.
        let sharing = pair.iter().filter(|(_, word)| !words::is_stop_word(word)).count();
        Some((term, 1.0 / sharing as f32))
    };
    neighbourhood.windows(2).filter_map(compound).collect()
}
