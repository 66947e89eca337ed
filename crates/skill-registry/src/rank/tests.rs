use super::query::MAX_QUERY_TERMS;
use super::*;

fn ranked<'a>(query: &str, skills: &[(&'a str, &'a str)]) -> Vec<&'a str> {
    let candidates: Vec<_> = skills.iter().map(|(name, text)| Candidate::new(name, text)).collect();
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
fn one_word_in_a_name_does_not_beat_a_whole_phrase_in_a_description() {
    let padding = "It also has many further features, such as charts, filters and macros.";
    let skills = [
        ("review", "Looks at prose"),
        ("review-helper", "Looks at plans"),
        ("ts", &*format!("{padding} {padding} Use it to review a TypeScript change.")),
    ];
    assert_eq!(ranked("review a TypeScript change", &skills), ["ts", "review", "review-helper"]);
}

#[test]
fn words_count_for_more_side_by_side_and_at_the_start() {
    let skills = [("a", "Tests of a unit"), ("b", "Unit tests")];
    assert_eq!(ranked("unit test", &skills), ["b", "a"]);
    let filler = "one two three four five six seven eight nine ten eleven twelve";
    let skills = [("a", &*format!("{filler} kafka")), ("b", &*format!("kafka {filler}"))];
    assert_eq!(ranked("kafka", &skills), ["b", "a"]);
}

#[test]
fn one_typo_is_forgiven() {
    for query in ["terrafrom", "teraform", "terraforrm", "terreform", "rerraform", "modlues"] {
        finds(query, "Terraform modules");
    }
    finds("quantised", "Quantized weights");
    finds("докумнет", "Документ");
    assert_eq!(ranked("dcox", &[("docs", ""), ("docx", "")]), ["docx"]);
    assert_eq!(ranked("tarrafrom", &[("a", "Terraform modules")]), [""; 0]);
}

#[test]
fn a_short_or_a_known_word_is_no_typo() {
    let skills = [("jest", "React"), ("b", "Test how far ads reach, and their cost")];
    assert_eq!(ranked("reach", &skills), ["b"]);
    assert_eq!(ranked("test", &skills), ["b"]);
    assert_eq!(ranked("lost", &skills), [""; 0]);
}

#[test]
fn a_word_may_be_written_as_one_or_as_two() {
    for (one, two) in [("precommit", "pre-commit"), ("nextjs", "Next.js")] {
        finds(two, one);
        finds(one, two);
    }
    finds("log in", "login");
    let skills = [("a", "A finder of the way"), ("wayfinder", "")];
    assert_eq!(ranked("way finder", &skills), ["wayfinder", "a"]);
}

#[test]
fn an_index_answers_many_queries() {
    let index = SearchIndex::new([Candidate::new("a", "kafka"), Candidate::new("b", "redis")]);
    assert_eq!([index.search("redis"), index.search("kafka")], [[1], [0]]);
    assert!(SearchIndex::new([]).search("kafka").is_empty());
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
