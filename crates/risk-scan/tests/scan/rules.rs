use std::collections::HashSet;

use skillway_risk_scan::{Language, rules, scan_text};

#[test]
fn every_rule_fires_on_its_example() {
    for rule in rules() {
        let scan = scan_text(rule.example, rule.language);
        let fired = scan.findings().iter().find(|finding| finding.rule == rule.id);
        assert_eq!(fired.map(|it| it.category), Some(rule.category), "{}: {scan:?}", rule.id);
    }
}

#[test]
fn every_near_miss_is_clean() {
    for rule in rules() {
        let scan = scan_text(rule.near_miss, rule.language);
        assert!(scan.is_clean(), "{}: {scan:?}", rule.id);
    }
}

#[test]
fn an_example_in_a_comment_or_a_message_is_clean() {
    for rule in rules() {
        let (comment, message) = match rule.language {
            Language::Shell => ("# ", format!("cat <<'END'\n{}\nEND", rule.example)),
            Language::Python => ("# ", format!("print({:?})", rule.example)),
            _ => ("// ", format!("console.log({:?})", rule.example)),
        };
        let commented: String = rule.example.lines().flat_map(|it| [comment, it, "\n"]).collect();
        assert!(scan_text(&(commented + &message), rule.language).is_clean(), "{}", rule.id);
    }
}

#[test]
fn rule_ids_are_unique_and_kebab_case() {
    let mut seen = HashSet::new();
    for rule in rules() {
        assert!(seen.insert(rule.id), "{}", rule.id);
        assert!(rule.id.chars().all(|c| c.is_ascii_lowercase() || c == '-'), "{}", rule.id);
    }
}

#[test]
fn a_reason_shows_the_target_short_and_with_hidden_characters_spelled_out() {
    let reason = |script: &str| scan_text(script, Language::Shell).findings()[0].reason.clone();
    assert_eq!(reason("rm ~/.cache/$name/é"), "writes to ~/.cache/…/é");
    assert_eq!(reason("rm '/opt/a\n\x1b[2J\u{202e}'"), r"writes to /opt/a\n\u{1b}[2J\u{202e}");
    assert_eq!(
        reason(&format!("rm /{}", "a".repeat(200))),
        format!("writes to /{}…", "a".repeat(79))
    );
}
