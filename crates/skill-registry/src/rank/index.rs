//! The index of a set of skills: which skills have each term, and how prominently.

use std::cmp::Reverse;
use std::fmt;

use super::query::Query;
use super::vocabulary::{TermId, Vocabulary, VocabularyBuilder};
use super::{Candidate, score, words};

/// A term in a name counts as this many occurrences in a description of average length.
const NAME_OCCURRENCES: f32 = 4.0;
/// A term in a trigger counts as this many.
const TRIGGER_OCCURRENCES: f32 = 3.0;
/// Repeating a term in a description counts up to this, so that it cannot outweigh a trigger.
const MAX_DESCRIPTION_OCCURRENCES: f32 = 2.7;
/// What is left of a description's count when the name or a trigger has the term too.
const REPEAT_SHARE: f32 = 1.0 / 3.0;
/// A description starts by saying what the skill is, so its first terms count twice.
const LEADING_TERMS: usize = 12;
/// BM25's `b`: how much less a term counts in a long description, from 0 to 1.
const LENGTH_PENALTY: f32 = 0.75;

/// Skills that are prepared for searching. Building it reads every description, and a search then
/// looks only at the skills that have the query's words.
///
/// ```
/// use skillway_skill_registry::rank::{Candidate, SearchIndex};
///
/// let index = SearchIndex::new([
///     Candidate::new("xlsx", "Edits Excel spreadsheets"),
///     Candidate::new("deploy", "Ships a service to Kubernetes"),
/// ]);
/// assert_eq!(index.search("kubernets deployment"), [1]);
/// ```
pub struct SearchIndex {
    pub(super) skills: Vec<IndexedSkill>,
    pub(super) vocabulary: Vocabulary,
    /// For each term, the skills that have it, in order.
    postings: Vec<Vec<Posting>>,
}

/// One skill's text as terms, in the order in which they are written.
pub(super) struct IndexedSkill {
    name: String,
    /// The name as [`words::letters`] gives it.
    pub(super) letters: String,
    /// The same for the part of a qualified name that follows its last `:`.
    pub(super) unqualified_letters: Option<String>,
    pub(super) name_terms: Vec<TermId>,
    trigger_terms: Vec<TermId>,
    description_terms: Vec<TermId>,
}

/// Says that a skill has a term.
pub(super) struct Posting {
    pub(super) skill: u32,
    /// How often the skill has the term, weighted by where it has it.
    pub(super) occurrences: f32,
}

impl SearchIndex {
    /// Builds the index. A search reports skills by their positions in `candidates`.
    pub fn new<'a>(candidates: impl IntoIterator<Item = Candidate<'a>>) -> Self {
        let mut builder = VocabularyBuilder::default();
        let skills: Vec<_> =
            candidates.into_iter().map(|skill| IndexedSkill::new(&skill, &mut builder)).collect();
        let vocabulary = builder.finish();
        let total_length: usize = skills.iter().map(|skill| skill.description_terms.len()).sum();
        let average_length = total_length.max(1) as f32 / skills.len().max(1) as f32;
        let mut postings: Vec<Vec<Posting>> = Vec::new();
        postings.resize_with(vocabulary.len(), Vec::new);
        for (skill, indexed) in (0..).zip(&skills) {
            for (term, occurrences) in indexed.occurrences(average_length) {
                postings[term as usize].push(Posting { skill, occurrences });
            }
        }
        Self { skills, vocabulary, postings }
    }

    /// Returns the positions of the skills that match `query`, best first. A blank query returns
    /// them all, in order.
    pub fn search(&self, query: &str) -> Vec<usize> {
        if query.trim().is_empty() {
            return (0..self.skills.len()).collect();
        }
        let query = Query::new(query, self);
        let scores = score::all(&query, self);
        let mut ranked = Vec::new();
        for (at, (skill, score)) in self.skills.iter().zip(scores).enumerate() {
            let exactness = query.exactness(&skill.name, skill);
            if exactness.is_some() || score > 0.0 {
                // The bits of numbers that are not negative sort as the numbers do.
                ranked.push((Reverse((exactness, score.to_bits())), &skill.name, at));
            }
        }
        ranked.sort_unstable();
        ranked.into_iter().map(|(.., at)| at).collect()
    }

    pub(super) fn postings(&self, term: TermId) -> &[Posting] {
        &self.postings[term as usize]
    }

    /// Whether some skill has `second` right after `first`.
    pub(super) fn has_pair(&self, first: TermId, second: TermId) -> bool {
        let skills = self.postings(first).iter().map(|found| &self.skills[found.skill as usize]);
        skills.flat_map(IndexedSkill::pairs).any(|pair| pair == [first, second])
    }
}

impl fmt::Debug for SearchIndex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SearchIndex").field("skills", &self.skills.len()).finish_non_exhaustive()
    }
}

impl IndexedSkill {
    fn new(candidate: &Candidate<'_>, vocabulary: &mut VocabularyBuilder) -> Self {
        let Candidate { name, triggers, description } = candidate;
        Self {
            name: (*name).to_owned(),
            letters: words::letters(name),
            unqualified_letters: name.rsplit_once(':').map(|(_, own)| words::letters(own)),
            name_terms: vocabulary.add_name(name),
            trigger_terms: vocabulary.add_text(&triggers.join("\n")),
            description_terms: vocabulary.add_text(description),
        }
    }

    /// Returns every two terms that stand side by side.
    pub(super) fn pairs(&self) -> impl Iterator<Item = [TermId; 2]> {
        let fields = [&self.name_terms, &self.trigger_terms, &self.description_terms];
        fields.into_iter().flat_map(|terms| terms.windows(2)).map(|pair| [pair[0], pair[1]])
    }

    /// Returns each distinct term with its [`Posting::occurrences`].
    fn occurrences(&self, average_length: f32) -> Vec<(TermId, f32)> {
        let relative_length = self.description_terms.len() as f32 / average_length;
        let each = 1.0 / (1.0 - LENGTH_PENALTY + LENGTH_PENALTY * relative_length);
        // A term, what it counts in the name or a trigger, and what it counts in the description.
        let mut counts: Vec<(TermId, f32, f32)> = Vec::new();
        counts.extend(self.name_terms.iter().map(|&term| (term, NAME_OCCURRENCES, 0.0)));
        counts.extend(self.trigger_terms.iter().map(|&term| (term, TRIGGER_OCCURRENCES, 0.0)));
        for (at, &term) in self.description_terms.iter().enumerate() {
            counts.push((term, 0.0, if at < LEADING_TERMS { 2.0 * each } else { each }));
        }
        counts.sort_by_key(|&(term, ..)| term);
        let total = |same_term: &[(TermId, f32, f32)]| {
            let prominent = same_term.iter().map(|count| count.1).fold(0.0, f32::max);
            let described: f32 = same_term.iter().map(|count| count.2).sum();
            let share = if prominent > 0.0 { REPEAT_SHARE } else { 1.0 };
            (same_term[0].0, prominent + share * described.min(MAX_DESCRIPTION_OCCURRENCES))
        };
        counts.chunk_by(|a, b| a.0 == b.0).map(total).collect()
    }
}
