use serde_json::{Value, json};
use skillway_hooks::{Config, MAX_HOOKS, MAX_MATCHER_BYTES, Matcher, MatcherError};

fn problems(config: &Config) -> Vec<String> {
    config.problems.iter().map(ToString::to_string).collect()
}

fn with_sibling(event: &str, hook: Value) -> Config {
    let hooks = json!([hook, { "type": "command", "command": "true", "note": 1 }]);
    Config::from_file(&json!({ "hooks": { event: [{ "enabled": false, "hooks": hooks }] } }))
}

#[test]
fn a_faulty_hook_is_skipped_alone_and_named() {
    let command =
        |key: &str, value: Value| json!({ "type": "command", "command": "x", key: value });
    for (event, hook, message) in [
        ("Stop", json!({ "type": "command" }), ": `command` is missing"),
        ("Stop", json!("echo"), ": must be an object"),
        ("Stop", json!({ "type": "http" }), ".type: hooks of type `http` are not supported"),
        ("Stop", command("timeout", json!("5s")), ".timeout: must be a number of seconds above 0"),
        ("Stop", command("timeout", json!(-1)), ".timeout: must be a number of seconds above 0"),
        ("Stop", command("args", json!([1])), ".args: must be a list of strings"),
        ("Stop", command("if", json!("Bash")), ".if: a hook with `if` never runs on Stop"),
        ("Stop", command("command", json!("a ${user_config.k}")), ".command: `${user_config.KEY}`"),
        ("PreToolUse", command("if", json!("Write|Bash")), ".if: the rule matches nothing"),
        ("SessionStart", json!({ "type": "prompt", "prompt": "?" }), ".type: a hook of type"),
    ] {
        let config = with_sibling(event, hook);
        assert_eq!((config.hooks.len(), config.problems.len()), (1, 1), "{message}");
        let found = &problems(&config)[0];
        assert!(found.starts_with(&format!("hooks.{event}[0].hooks[0]{message}")), "{found}");
    }
}

#[test]
fn a_timeout_in_quotes_is_a_number() {
    let config = with_sibling("Stop", json!({ "type": "command", "command": "x", "timeout": "5" }));
    assert_eq!(config.hooks[0].timeout, Some(std::time::Duration::from_secs(5)));
}

#[test]
fn a_wrong_shape_is_named() {
    let groups = json!([{ "hooks": [{ "type": "command", "command": "true" }] }]);
    let file = |value: Value| problems(&Config::from_file(&value));
    assert_eq!(file(json!({ "Stop": groups })), ["the events must be inside a `hooks` object"]);
    assert_eq!(file(json!({ "hooks": [] })), ["hooks: must be an object whose keys are events"]);
    assert_eq!(
        file(json!({ "hooks": { "pre_tool_use": groups, "Setup": groups, "note": "x" } })),
        [
            "hooks.pre_tool_use: the event must be spelled PreToolUse",
            "hooks.Setup: the Setup event is not supported"
        ]
    );
    assert_eq!(
        problems(&Config::from_events(&json!({ "hooks": { "Stop": groups } }))),
        ["hooks: the events belong directly here, not inside another `hooks` object"]
    );
    assert!(Config::from_settings(&json!({ "model": "x" })).problems.is_empty());
}

#[test]
fn hooks_past_the_limit_are_reported() {
    let hooks = vec![json!({ "type": "command", "command": "true" }); MAX_HOOKS + 5];
    let config = Config::from_events(&json!({ "Stop": [{ "hooks": hooks }] }));
    assert_eq!(config.hooks.len(), MAX_HOOKS);
    assert_eq!(problems(&config), ["Stop[0].hooks[1000]: only the first 1000 hooks are read"]);
}

#[test]
fn matchers_are_whole_names_or_unanchored_patterns() {
    let matches = |matcher: &&str| Matcher::parse(matcher).is_ok_and(|it| it.matches("Bash"));
    let hits = ["", "*", "Bash", "Edit|Bash", "Edit, Bash", " Bash | Edit", "as.", "^(?!Read).*"];
    let misses = ["bash", "Bas", "BashOutput", "Edit Bash", "Bash(", "Bash(touch:*)", "bas.*", "|"];
    assert_eq!(hits.into_iter().filter(matches).collect::<Vec<_>>(), hits);
    assert_eq!(misses.into_iter().find(matches), None);
    assert!(!Matcher::parse("mcp__db").unwrap().matches("mcp__db__query"));
    assert!(Matcher::parse("mcp__my-db__.*").unwrap().matches("mcp__my-db__query"));
}

#[test]
fn matchers_are_bounded() {
    let long = "a".repeat(MAX_MATCHER_BYTES + 1);
    assert_eq!(Matcher::parse(&long).unwrap_err(), MatcherError::TooLong);
    assert!(!Matcher::parse(r"^(a*)*\1b$").unwrap().matches(&"a".repeat(200)));
    let error = Matcher::parse(&r"(?<=\w+)".repeat(300)).unwrap_err().to_string();
    assert!(error.contains("complex"), "{error}");
    let but_these = (0..20).map(|n| format!("(?!mcp__server{n}__.*)")).collect::<String>();
    assert!(Matcher::parse(&format!("^{but_these}")).unwrap().matches("Bash"));
}

#[test]
fn a_matcher_cannot_call_a_group() {
    for text in [r"a\g<0>?\g<0>?\g<0>?", r"\g6666666666666", r"(a|(?=\g<+6666666666666>))"] {
        let error = Matcher::parse(text).unwrap_err().to_string();
        assert!(error.contains("cannot call a group"), "{text}: {error}");
    }
    assert!(Matcher::parse(r"^a\\g1").unwrap().matches(r"a\g1"));
}

#[test]
fn a_matcher_cannot_refer_to_a_group_that_it_lacks() {
    for text in [r"(a)\k<6666666666666>", r"(a)(?(6666666666666)b|c)"] {
        assert!(matches!(Matcher::parse(text), Err(MatcherError::Invalid(_))), "{text}");
    }
}
