//! A simple command takes a short way past the parser, or past the `if` rules of hooks.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::json;
use skillway::{Conversation, Event, Output, Response, ToolCall};

use crate::Place;

/// A comment with a wildcard changes nothing in a command, but sends it the long way.
const COMMENT: &str = " #*";
const PROGRAMS: &[&str] =
    &["git push", "g'i't push", "rm", "/bin/rm", "r\\m", "for a in b; do c; done"];
const OPERATORS: &[&str] =
    &["&&", "|", ";", "\n", "'", "\"a b\"", "> out", "bash -c 'rm a'", "$(a)"];
const WORDS: &[&str] = &[
    "git", "push", "status", "make", "Makefile", "cat", "bash", "sudo", "cd", "touch", "-n", ".",
    "..", "run.sh", "notes", "new.rs", "SKILL.md", "kit-tool",
];

/// A place with a plugin's program, hooks with `if` rules, and a workspace that is a skill's folder.
fn place(skill_keys: &str) -> Place {
    let place = Place::new();
    let hook = |rule| json!([{ "hooks": [{ "type": "command", "command": "true", "if": rule }] }]);
    let hooks =
        json!({ "PreToolUse": hook("Bash(git push:*)"), "PostToolUse": hook("Bash(rm *)") });
    let settings = json!({ "automation": "allow", "plugins": [place.path("~/kit")] });
    place
        .write("~/.pi/agent/skillway.json", settings.to_string())
        .write("~/.claude/settings.json", json!({ "hooks": hooks }).to_string())
        .write("~/kit/.claude-plugin/plugin.json", r#"{ "name": "kit" }"#)
        .write("~/kit/bin/kit-tool", "#!/bin/sh\n")
        .skill("~", "build", skill_keys, "Build it.")
        .write("SKILL.md", "---\ndescription: Here.\n---\nRun `run.sh`.\n")
        .write("run.sh", "")
        .write("notes", "");
    let executable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
    std::fs::set_permissions(place.path("~/kit/bin/kit-tool"), executable).unwrap();
    std::os::unix::fs::symlink(place.path("."), place.path("~/.claude/skills/here")).unwrap();
    place
}

/// What a command brings about before and after it runs, and whether its result had to be reported.
fn effects(main: &Conversation, command: &str) -> (String, bool) {
    let summary = |it: Response| {
        let command = it.input_changes.get("command").and_then(|text| text.as_str());
        let work = (it.hooks.is_some(), it.plan.is_some());
        format!(
            "{:?} {work:?} {:?} {:?}\n",
            command.map(|text| text.replace(COMMENT, "")),
            it.refusal,
            it.notes
        )
    };
    let mut conversation = main.for_subagent("1", "test");
    let call = ToolCall::new("id", "bash", json!({ "command": command }));
    let before = summary(conversation.plan(Event::BeforeTool(call)));
    let is_reported = conversation.min_output_to_report("id") <= "done".len();
    let after = is_reported.then(|| conversation.plan(Event::AfterTool("id", Output::new("done"))));
    (before + &summary(after.unwrap_or_default()), is_reported)
}

#[test]
fn the_short_way_changes_nothing() {
    for skill_keys in ["", "globs: '*.rs'"] {
        let place = place(skill_keys);
        let session = place.session();
        let commands = proptest::collection::vec(
            proptest::sample::select([WORDS, PROGRAMS, OPERATORS].concat()),
            1..4,
        );
        let config = Config {
            cases: 2000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        };
        let result = TestRunner::new(config).run(&commands, |words| {
            let [short, long] = ["", COMMENT]
                .map(|ending| effects(session.conversation(), &(words.join(" ") + ending)).0);
            prop_assert_eq!(short, long);
            Ok(())
        });
        result.unwrap();
    }
}

#[test]
fn only_a_result_that_nothing_waits_for_can_be_left_out() {
    let is_reported =
        |skill_keys, command| effects(place(skill_keys).session().conversation(), command).1;
    assert!(!is_reported("", "make check"));
    assert!(!is_reported("globs: '*.rs'", "make"));
    assert!(is_reported("globs: '*.rs'", "touch new.rs"));
    for command in ["rm old", "cat notes", "kit-tool", "make | cat"] {
        assert!(is_reported("", command), "{command}");
    }
}
