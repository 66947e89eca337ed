use serde_json::{Value, json};
use skillway_hooks::Event::{self, *};
use skillway_hooks::{Answer, Config, Decision, Failure, Handler, MAX_CONTEXT_CHARS};

fn specific(event: Event, mut fields: Value) -> String {
    fields["hookEventName"] = event.name().into();
    json!({ "hookSpecificOutput": fields }).to_string()
}

fn block(reason: &str) -> Option<Decision> {
    Some(Decision::Block(reason.into()))
}

#[test]
fn each_event_takes_what_claude_code_takes() {
    let takers = |takes: &dyn Fn(Event) -> bool| -> Vec<_> {
        Event::ALL.iter().copied().filter(|&event| takes(event)).collect()
    };
    let read = |event, status, stdout: &str| Answer::from_output(event, status, stdout, "");
    let (submit, expansion) = (UserPromptSubmit, UserPromptExpansion);
    let (pre, post, failure) = (PreToolUse, PostToolUse, PostToolUseFailure);
    assert_eq!(
        takers(&|event| read(event, 0, "text").context.is_some()),
        [SessionStart, submit, expansion, PreCompact]
    );
    let context = |event| specific(event, json!({ "additionalContext": "text" }));
    assert_eq!(
        takers(&|event| read(event, 0, &context(event)).context.is_some()),
        [SessionStart, submit, expansion, pre, post, failure, Stop, SubagentStart, SubagentStop]
    );
    assert_eq!(
        takers(&|event| read(event, 2, "").decision.is_some()),
        [submit, expansion, pre, post, failure, Stop, SubagentStop, PreCompact]
    );
    assert_eq!(
        takers(&|event| read(event, 0, r#"{"continue":false}"#).halt.is_some()),
        [submit, expansion, pre, post, Stop, SubagentStop]
    );
}

#[test]
fn status_and_json_combine() {
    let verdict = |word| {
        specific(
            PreToolUse,
            json!({ "permissionDecision": word, "permissionDecisionReason": "json" }),
        )
    };
    let decide =
        |status, stdout: &str| Answer::from_output(PreToolUse, status, stdout, "err").decision;
    assert_eq!(decide(1, &verdict("deny")), block("json"));
    assert_eq!(decide(2, &verdict("deny")), block("json"));
    assert_eq!(decide(2, &verdict("allow")), block("err"));
    assert_eq!(decide(2, &verdict("ask")), block("err"));
    assert_eq!(decide(2, "{broken}"), block("err"));
    assert_eq!(decide(0, &verdict("ask")), Some(Decision::Ask("json".into())));
    assert_eq!(
        decide(0, "\u{feff}\n{\n \"decision\": \"block\", \"reason\": \"r\"\n}\r\n"),
        block("r")
    );
}

#[test]
fn an_invalid_answer_is_a_failure_and_nothing_else() {
    let wrong_event = specific(Stop, json!({ "additionalContext": "x" }));
    for stdout in ["{a}", "{} {}", r#"{"decision":"deny","systemMessage":"x"}"#, &wrong_event] {
        let answer = Answer::from_output(UserPromptSubmit, 0, stdout, "");
        let Some(failure @ Failure::InvalidAnswer(_)) = answer.failure.clone() else {
            panic!("{stdout}")
        };
        assert_eq!(answer, failure.into());
    }
    for stdout in ["{ open", "[1]", "a {}", "{} a"] {
        assert_eq!(Answer::from_output(UserPromptSubmit, 0, stdout, "").context.unwrap(), stdout);
    }
}

#[test]
fn long_texts_are_bounded() {
    let stderr = format!("head{}tail", "é".repeat(200_000));
    let Some(Decision::Block(reason)) = Answer::from_output(Stop, 2, "", &stderr).decision else {
        panic!()
    };
    assert!(
        reason.starts_with("head") && reason.ends_with("tail") && reason.chars().count() < 50_100
    );

    let folder = tempfile::tempdir().unwrap();
    let shortened = |length| {
        let mut answer = Answer::from_output(SessionStart, 0, &"é".repeat(length), "");
        answer.shorten_context(folder.path());
        answer.context.unwrap()
    };
    assert_eq!(shortened(MAX_CONTEXT_CHARS), "é".repeat(MAX_CONTEXT_CHARS));
    let preview = shortened(MAX_CONTEXT_CHARS + 1);
    let file = folder.path().read_dir().unwrap().next().unwrap().unwrap().path();
    assert!(preview.contains(file.to_str().unwrap()) && preview.matches('é').count() == 2000);
    assert_eq!(std::fs::read_to_string(file).unwrap(), "é".repeat(MAX_CONTEXT_CHARS + 1));
}

#[test]
fn a_models_no_blocks() {
    let read = |event, go_on: bool, reply| {
        let hook = json!({ "type": "prompt", "prompt": "?", "continueOnBlock": go_on });
        let config = Config::from_events(&json!({ "Stop": [{ "hooks": [hook] }] }));
        let Handler::Prompt(hook) = &config.hooks[0].handler else { panic!() };
        let answer = Answer::from_model_reply(event, hook, reply);
        (answer.decision, answer.halt.is_some(), answer.failure.is_some())
    };
    let no = "```json\n{\"ok\":false,\"reason\":\"r\"}\n```";
    assert_eq!(read(Stop, false, no), (block("r"), false, false));
    assert_eq!(read(PreToolUse, false, no), (block("r"), true, false));
    assert_eq!(read(PreToolUse, true, no), (block("r"), false, false));
    assert_eq!(read(Stop, false, r#"{"ok":false,"impossible":true}"#), (None, false, false));
    assert_eq!(read(Stop, false, r#"{"ok":true}"#), (None, false, false));
    assert_eq!(read(Stop, false, "No."), (None, false, true));
}
