//! Scores every skill of an index for a query.

use std::collections::HashMap;

use super::index::{IndexedSkill, SearchIndex};
use super::query::{Query, Word};
use super::vocabulary::TermId;

/// BM25's `k1`: the higher it is, the more each further occurrence of a term adds.
const SATURATION: f32 = 1.2;
/// What a generic word such as "create" counts, where any other word counts 1.
const GENERIC_WEIGHT: f32 = 0.5;
/// What two words add when a skill has them side by side, as a share of the commoner one's rarity.
const PAIR_WEIGHT: f32 = 0.3;
/// How much a score grows when the query has every word of the skill's name.
const WHOLE_NAME_BONUS: f32 = 0.3;
/// Rarities are rounded to this step, because logarithms differ in their last bits between platforms.
const RARITY_STEP: f64 = 1.0 / 1024.0;

/// Returns the score of each skill, in the index's order. A skill that does not match scores 0.
pub(super) fn all(query: &Query<'_>, index: &SearchIndex) -> Vec<f32> {
    let count = index.skills.len();
    let (mut sums, mut matched_words) = (vec![0.0; count], vec![0; count]);
    let mut is_asked = vec![false; index.vocabulary.len()];
    for word in &query.words {
        word.matches.iter().for_each(|&(term, _)| is_asked[term as usize] = true);
        for (skill, score) in word_scores(word, index).into_iter().enumerate() {
            sums[skill] += score;
            matched_words[skill] += usize::from(score > 0.0);
        }
    }
    let pairs = pair_scores(query, index);
    let score = |((skill, sum), matched): ((&IndexedSkill, f32), usize)| {
        // Stop words are indexed only in names. A query of nothing else must match in full.
        if matched == 0 || (!query.has_topic && matched < query.words.len()) {
            return 0.0;
        }
        let mut found: Vec<_> = (skill.pairs())
            .filter(|pair| matched > 1 && pair.iter().all(|&term| is_asked[term as usize]))
            .collect();
        found.sort_unstable();
        found.dedup();
        let in_pairs: f32 = found.iter().filter_map(|pair| pairs.get(pair)).sum();
        let name_share = asked_share(&skill.name_terms, &is_asked, index);
        let query_share = matched as f32 / query.words.len() as f32;
        (sum + in_pairs) * (1.0 + WHOLE_NAME_BONUS * name_share * name_share) * query_share.sqrt()
    };
    index.skills.iter().zip(sums).zip(matched_words).map(score).collect()
}

/// Returns what one word adds to each skill: the BM25 score of its best match there.
fn word_scores(word: &Word, index: &SearchIndex) -> Vec<f32> {
    let mut scores = vec![0.0_f32; index.skills.len()];
    // A rare form of a common word says no more than the word itself.
    let most_rarity = word.term.map_or(f32::MAX, |term| rarity(term, index));
    let importance = if word.is_generic { GENERIC_WEIGHT } else { 1.0 };
    for &(term, weight) in &word.matches {
        let full = importance * weight * rarity(term, index).min(most_rarity);
        for posting in index.postings(term) {
            let occurrences = posting.occurrences;
            let score = full * occurrences * (SATURATION + 1.0) / (occurrences + SATURATION);
            let best = &mut scores[posting.skill as usize];
            *best = best.max(score);
        }
    }
    scores
}

/// Returns what each two neighbouring words of the query add to a skill that has them side by side.
fn pair_scores(query: &Query<'_>, index: &SearchIndex) -> HashMap<[TermId; 2], f32> {
    let pairs = query.words.windows(2).filter_map(|pair| Some([pair[0].term?, pair[1].term?]));
    pairs.map(|[a, b]| ([a, b], PAIR_WEIGHT * rarity(a, index).min(rarity(b, index)))).collect()
}

/// Returns how much of `terms` the query has, from 0 to 1, with rare terms counting for more.
fn asked_share(terms: &[TermId], is_asked: &[bool], index: &SearchIndex) -> f32 {
    let asked = terms.iter().filter(|&&term| is_asked[term as usize]);
    let asked: f32 = asked.map(|&term| rarity(term, index)).sum();
    if asked > 0.0 { asked / terms.iter().map(|&t| rarity(t, index)).sum::<f32>() } else { 0.0 }
}

/// Returns BM25's inverse document frequency: the fewer skills have a term, the higher it is.
fn rarity(term: TermId, index: &SearchIndex) -> f32 {
    let (total, holders) = (index.skills.len() as f64, index.postings(term).len() as f64);
    let exact = ((total + 1.0) / (holders + 0.5)).ln();
    ((exact / RARITY_STEP).ceil() * RARITY_STEP) as f32
}
