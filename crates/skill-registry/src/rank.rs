//! Ranks skills for a task, from their names, triggers and descriptions alone.
//!
//! ```
//! use skillway_skill_registry::rank::{Candidate, rank};
//!
//! let skills = [
//!     Candidate::new("slides", "Builds a deck for a review"),
//!     Candidate::new("code-review", "Finds bugs in a change").with_triggers(["pull request"]),
//!     Candidate::new("fanyi", "把文档翻译成英文"),
//! ];
//! assert_eq!(rank("I am reviewing a TypeScript change", &skills), [1, 0]);
//! assert_eq!(rank("请帮我翻译这个文档", &skills), [2]);
//! assert!(rank("for a", &skills).is_empty());
//! ```
//!
//! An exact name comes first. The rest are ordered by how many of the query's words are in the name,
//! then in a trigger, leaving out verbs that any task has, such as "create". Then every word counts,
//! in the description too, and more the fewer skills have it. Ties go by name, in code point order.
//!
//! Case, accents, width and word endings are ignored, and scripts written without spaces are matched
//! by overlapping groups of characters. Only the first 128 distinct words of a query count.

mod query;
mod words;

use std::cmp::Reverse;

use query::Query;

/// The most distinct words of a query that count. Later ones are ignored.
const MAX_QUERY_TERMS: usize = 128;

// Each field outweighs those below it together.
const NAME_WEIGHT: u32 = 8;
const TRIGGER_WEIGHT: u32 = 4;
const DESCRIPTION_WEIGHT: u32 = 2;
/// The rarity of a word that every skill has.
const LEAST_RARITY: u32 = 2;

/// What is known of one skill.
#[derive(Clone, Debug)]
pub struct Candidate<'a> {
    name: &'a str,
    triggers: Vec<&'a str>,
    description: &'a str,
}

impl<'a> Candidate<'a> {
    /// A skill with no triggers.
    pub fn new(name: &'a str, description: &'a str) -> Self {
        Self { name, triggers: Vec::new(), description }
    }

    /// Adds phrases that should call the skill up.
    #[must_use]
    pub fn with_triggers(mut self, triggers: impl IntoIterator<Item = &'a str>) -> Self {
        self.triggers.extend(triggers);
        self
    }

    fn weigh(&self, query: &Query) -> Held {
        let mut weights = vec![0; query.len()];
        let in_name = query.add_matches(self.name, NAME_WEIGHT, &mut weights);
        let mut in_triggers = 0;
        if query.has_topic() {
            in_triggers =
                query.add_matches(&self.triggers.join("\n"), TRIGGER_WEIGHT, &mut weights);
            query.add_matches(self.description, DESCRIPTION_WEIGHT, &mut weights);
        } else if weights.contains(&0) {
            return Held::default();
        }
        // Holding one more of the query's words counts for something wherever it is.
        weights.iter_mut().for_each(|weight| *weight += DESCRIPTION_WEIGHT.min(*weight));
        let weights = weights.into_iter().enumerate().filter(|&(_, weight)| weight > 0).collect();
        Held { in_name, in_triggers, weights }
    }
}

/// What one skill holds of a query.
#[derive(Default)]
struct Held {
    in_name: usize,
    in_triggers: usize,
    /// The weight of each term that it holds, by the term's number.
    weights: Vec<(usize, u32)>,
}

/// The positions of the candidates that match `query`, best first. A blank query keeps them all, in order.
pub fn rank(query: &str, candidates: &[Candidate<'_>]) -> Vec<usize> {
    if query.trim().is_empty() {
        return (0..candidates.len()).collect();
    }
    let query = Query::new(query);
    let held: Vec<_> = candidates.iter().map(|candidate| candidate.weigh(&query)).collect();
    let mut holders = vec![0; query.len()];
    held.iter().flat_map(|held| &held.weights).for_each(|&(term, _)| holders[term] += 1);
    let rarity: Vec<u32> =
        (holders.iter().enumerate())
            .map(|(term, &count)| {
                if query.is_generic(term) { LEAST_RARITY } else { rarity(count, candidates.len()) }
            })
            .collect();

    let mut ranked = Vec::new();
    for (at, (candidate, held)) in candidates.iter().zip(&held).enumerate() {
        let score: u32 = held.weights.iter().map(|&(term, weight)| weight * rarity[term]).sum();
        let exactness = query.exactness(candidate.name);
        if exactness.is_some() || score > 0 {
            let merit = (exactness, held.in_name, held.in_triggers, score);
            ranked.push((Reverse(merit), candidate.name, at));
        }
    }
    ranked.sort_unstable();
    ranked.into_iter().map(|(.., at)| at).collect()
}

/// Inverse document frequency, in integers so that every platform gives the same order.
fn rarity(holders: usize, total: usize) -> u32 {
    let ratio = total as u128 / holders.max(1) as u128;
    LEAST_RARITY + (ratio * ratio).max(1).ilog2()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked<'a>(query: &str, skills: &[(&'a str, &'a str)]) -> Vec<&'a str> {
        let candidates: Vec<_> =
            skills.iter().map(|(name, text)| Candidate::new(name, text)).collect();
        rank(query, &candidates).into_iter().map(|at| skills[at].0).collect()
    }

    #[track_caller]
    fn finds(query: &str, description: &str) {
        let skills = [
            ("other", "Other work. 其他的工作 ほかの仕事をします 다른 작업 งานอื่น"),
            ("it", description),
        ];
        assert_eq!(ranked(query, &skills), ["it"], "{query}");
    }

    #[test]
    fn exact_name_then_name_then_trigger_then_description() {
        let skills = [
            Candidate::new("a", "Deploy, deploy and deploy"),
            Candidate::new("b", "Deploy it").with_triggers(["deploy"]),
            Candidate::new("c", "Unrelated"),
            Candidate::new("d-deploy", ""),
            Candidate::new("deploy", ""),
        ];
        assert_eq!(rank(" Deploy ", &skills), [4, 3, 1, 0]);
    }

    #[test]
    fn no_number_of_words_in_a_lower_field_outranks_one_in_a_higher() {
        let task = "review a TypeScript change";
        let skills = [
            Candidate::new("a", task),
            Candidate::new("b", "").with_triggers(["review"]),
            Candidate::new("c", task).with_triggers([task]),
            Candidate::new("review-helper", ""),
            Candidate::new("review-more", task).with_triggers([task]),
            Candidate::new("typescript-review", ""),
        ];
        assert_eq!(rank(task, &skills), [5, 4, 3, 2, 1, 0]);
    }

    #[test]
    fn a_name_is_exact_however_it_is_typed() {
        let skills = [("a-code-review", "code review"), ("p:code-review", ""), ("code-review", "")];
        for query in ["code-review", "Code Review", "/code_review", "/skill:code-review"] {
            assert_eq!(ranked(query, &skills), ["code-review", "p:code-review", "a-code-review"]);
        }
        assert_eq!(ranked("🚀", &[("a", ""), ("🚀", "")]), ["🚀"]);
    }

    #[test]
    fn ties_go_by_code_point() {
        let skills = [("é", "lint"), ("z", "lint and much more"), ("B", "lint"), ("a", "lint")];
        assert_eq!(ranked("lint", &skills), ["B", "a", "z", "é"]);
    }

    #[test]
    fn a_blank_query_keeps_the_order_and_an_unmatched_one_finds_nothing() {
        let skills = [("z", "one"), ("a", "two")];
        assert_eq!(ranked(" \n", &skills), ["z", "a"]);
        assert_eq!(ranked("three", &skills), [""; 0]);
        assert_eq!(ranked("?!", &skills), [""; 0]);
    }

    #[test]
    fn stop_words_count_only_alone_and_only_in_names() {
        let skills = [("pdf", "Use this for the PDF"), ("how-to", "Use this for the guide")];
        assert_eq!(ranked("use this for the", &skills), [""; 0]);
        assert_eq!(ranked("how to split the pdf", &skills), ["pdf"]);
        assert_eq!(ranked("how", &skills), ["how-to"]);
        assert_eq!(ranked("what can you do to help", &skills), [""; 0]);
    }

    #[test]
    fn the_topic_of_a_sentence_outweighs_its_verb_and_lookalike_words() {
        let skills = [
            ("create-plan", "Plans work"),
            ("excellence", "Raises the bar"),
            ("writing-skills", "For authors"),
            ("writing-prose", "For authors"),
            ("xlsx", "Excel spreadsheets"),
        ];
        assert_eq!(ranked("create an Excel spreadsheet", &skills)[0], "xlsx");
        assert_eq!(ranked("how do I write a skill", &skills)[0], "writing-skills");
    }

    #[test]
    fn a_rare_word_outweighs_a_common_one() {
        let skills = [("a", "code"), ("b", "code"), ("c", "code"), ("d", "kafka")];
        assert_eq!(ranked("kafka code", &skills), ["d", "a", "b", "c"]);
    }

    #[test]
    fn word_endings_are_ignored() {
        for (one, other) in [
            ("query", "queries"),
            ("debug", "debugging"),
            ("write", "writing"),
            ("fix", "fixes"),
            ("api", "APIs"),
            ("optimize", "optimization"),
            ("postgres", "PostgreSQL"),
            ("таблицы", "таблица"),
        ] {
            finds(one, other);
            finds(other, one);
        }
    }

    #[test]
    fn short_words_match_whole() {
        let skills = [("a", "Google Cloud"), ("b", "Go and C#"), ("c", "C++"), ("d", "C")];
        for (query, name) in [("go", "b"), ("c#", "b"), ("c++", "c"), ("C.", "c")] {
            assert_eq!(ranked(query, &skills)[0], name);
        }
        assert_eq!(ranked("go", &skills), ["b"]);
    }

    #[test]
    fn a_word_with_a_number_in_it_matches_whole() {
        let skills = [("a", "build100x"), ("b", "build101x"), ("c", "build10x")];
        assert_eq!(ranked("build101x", &skills), ["b"]);
    }

    #[test]
    fn case_accents_and_width_are_ignored() {
        finds("resume", "RÉSUMÉ");
        finds("re\u{301}sume\u{301}", "résumé");
        finds("STRASSE", "Straße");
        finds("ΟΔΟΣ", "οδός");
        finds("ｐｄｆ", "PDF");
        finds("ﾃﾞｰﾀ", "データ");
    }

    #[test]
    fn sentences_match_in_scripts_without_spaces() {
        finds("帮我审查一下这段代码", "代码审查工具");
        finds("图", "生成图表");
        finds("转换pdf文件", "Reads PDF");
        finds("この資料を翻訳します", "文書の翻訳");
        finds("문서를 번역해줘", "문서 번역 도구");
        finds("표를 그려줘", "표 생성");
        finds("ช่วยแปลเอกสารนี้", "แปลเอกสารเป็นภาษาอังกฤษ");
        finds("अनुवाद", "दस्तावेज़ का अनुवाद");
    }

    #[test]
    fn words_past_the_limit_are_ignored() {
        let query = |fillers| (0..fillers).map(|n| format!("w{n} ")).collect::<String>() + "kafka";
        assert_eq!(ranked(&query(MAX_QUERY_TERMS - 1), &[("a", "kafka")]), ["a"]);
        assert_eq!(ranked(&query(MAX_QUERY_TERMS), &[("a", "kafka")]), [""; 0]);
    }
}
