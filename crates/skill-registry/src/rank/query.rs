//! A query as terms, and how well a text holds each.

use super::MAX_QUERY_TERMS;
use super::words::{self, Script};

/// The shortest start of a word that is taken for the word, as `kube` is for `kubernetes`.
const MIN_PREFIX_CHARS: usize = 4;
/// Two words with this much in common may differ by an ending, in any language.
const MIN_SHARED_CHARS: usize = 5;
const MAX_ENDING_CHARS: usize = 2;

/// How closely a query spells a name, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exactness {
    Unqualified,
    SameWords,
    SameBytes,
}

pub(super) struct Query {
    typed: String,
    /// Every word, folded, to compare with a whole name.
    words: Vec<String>,
    /// Stems, compared with each word of a text.
    stems: Vec<String>,
    /// For each stem, whether it is generic.
    generic: Vec<bool>,
    /// Groups of characters from scripts without spaces, looked for anywhere in a text.
    groups: Vec<String>,
    has_topic: bool,
}

impl Query {
    pub(super) fn new(text: &str) -> Self {
        let text = text.trim();
        let text = text.strip_prefix("/skill:").unwrap_or(text);
        let folded = words::fold(text);
        let is_topic = |&(script, term): &(Script, &str)| {
            script != Script::Hiragana && !words::is_stop_word(term)
        };
        let has_topic = terms(&folded).any(|term| is_topic(&term));
        let (mut stems, mut groups) = (Vec::<String>::new(), Vec::new());
        for (script, term) in terms(&folded).filter(|term| !has_topic || is_topic(term)) {
            if stems.len() + groups.len() == MAX_QUERY_TERMS {
                break;
            }
            let (list, term) = match script {
                Script::Spaced => (&mut stems, words::stem(term)),
                _ => (&mut groups, term),
            };
            if !list.iter().any(|known| known == term) {
                list.push(term.to_owned());
            }
        }
        // Hiragana is grammar in a sentence, but a few words are written in nothing else.
        let is_a_word =
            |(script, run): (Script, &str)| script == Script::Hiragana && run.chars().count() > 2;
        let has_topic = has_topic || words::runs(&folded).any(is_a_word);
        let words = words::runs(&folded).map(|(_, word)| word.to_owned()).collect();
        let generic = stems.iter().map(|stem| words::is_generic(stem)).collect();
        Self { typed: text.to_owned(), words, stems, generic, groups, has_topic }
    }

    /// The number of terms.
    pub(super) fn len(&self) -> usize {
        self.stems.len() + self.groups.len()
    }

    /// Whether the query is more than stop words.
    pub(super) fn has_topic(&self) -> bool {
        self.has_topic
    }

    /// Whether a term is one that people put in any request, however few skills have it.
    pub(super) fn is_generic(&self, term: usize) -> bool {
        self.generic.get(term) == Some(&true)
    }

    pub(super) fn exactness(&self, name: &str) -> Option<Exactness> {
        let spells = |name: &str| {
            !self.words.is_empty()
                && words::runs(&words::fold(name)).map(|(_, word)| word).eq(&self.words)
        };
        if name == self.typed {
            Some(Exactness::SameBytes)
        } else if spells(name) {
            Some(Exactness::SameWords)
        } else {
            name.rsplit_once(':').filter(|(_, own)| spells(own)).map(|_| Exactness::Unqualified)
        }
    }

    /// Adds `weight` for each term that `text` holds, or a quarter of it for a related word.
    /// Returns how many it holds outright, generic ones aside.
    pub(super) fn add_matches(&self, text: &str, weight: u32, totals: &mut [u32]) -> usize {
        if text.is_empty() {
            return 0;
        }
        let text = words::fold(text);
        let mut best = vec![0; self.stems.len()];
        for (_, word) in words::runs(&text) {
            for (stem, best) in self.stems.iter().zip(&mut best) {
                if stem.as_bytes().first() != word.as_bytes().first() {
                    continue;
                }
                if stem == words::stem(word) {
                    *best = weight;
                } else if are_related(stem, words::stem(word)) {
                    *best = (*best).max(weight.div_ceil(4));
                }
            }
        }
        let groups = self.groups.iter().map(|group| if text.contains(group) { weight } else { 0 });
        let mut held = 0;
        for (term, add) in best.into_iter().chain(groups).enumerate() {
            totals[term] += add;
            held += usize::from(add == weight && !self.is_generic(term));
        }
        held
    }
}

fn are_related(asked: &str, held: &str) -> bool {
    let shared = asked.chars().zip(held.chars()).take_while(|(a, b)| a == b).count();
    // Numbers have no endings: 10001 is no form of 10002, nor is `arm64v8` of `arm64v9`.
    if shared < MIN_PREFIX_CHARS || asked.contains(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let ending = |word: &str| word.chars().skip(shared).take(MAX_ENDING_CHARS + 1).count();
    let (asked, held) = (ending(asked), ending(held));
    asked == 0 || (shared >= MIN_SHARED_CHARS && (held == 0 || asked.max(held) <= MAX_ENDING_CHARS))
}

/// Words, and overlapping groups of characters where a script does not mark its words.
fn terms(folded: &str) -> impl Iterator<Item = (Script, &str)> {
    words::runs(folded).flat_map(|(script, run)| {
        let terms = match script {
            Script::Spaced => vec![run],
            Script::Han => groups(run, 2),
            Script::Hangul => groups(without_particle(run), 2),
            Script::Hiragana | Script::Katakana => groups(run, 3),
            Script::SoutheastAsian => groups(run, 4),
        };
        terms.into_iter().map(move |term| (script, term))
    })
}

/// Korean joins particles to nouns, which would hide a noun of one syllable.
fn without_particle(word: &str) -> &str {
    word.strip_suffix(['을', '를', '은', '는']).filter(|noun| !noun.is_empty()).unwrap_or(word)
}

fn groups(run: &str, size: usize) -> Vec<&str> {
    let starts = || run.char_indices().map(|(at, _)| at);
    starts()
        .zip(starts().skip(size).chain([run.len()]))
        .map(|(start, end)| &run[start..end])
        .collect()
}
