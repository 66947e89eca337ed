//! Status 2 always blocks where an event can be blocked, and otherwise only valid JSON does.

#![no_main]

use libfuzzer_sys::fuzz_target;
use serde_json::Value;
use skillway_hooks::{Answer, Config, Decision, Event};

fuzz_target!(|stdout: &str| {
    let json = serde_json::from_str::<Value>(
        stdout.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}'),
    );
    for &event in Event::ALL {
        let blocked = Answer::from_output(event, 2, stdout, stdout).decision;
        assert_eq!(matches!(blocked, Some(Decision::Block(_))), event.can_block());

        let answer = Answer::from_output(event, 0, stdout, "");
        if answer.decision.is_some() || answer.halt.is_some() {
            assert!(json.is_ok() && answer.failure.is_none());
        }
        let late = Answer::from_background_output(event, 2, stdout, stdout);
        assert!(late.decision.is_none() && late.halt.is_none());
    }
    // The same text as a hook file: every hook is found where its pointer says.
    let Ok(file) = json else { return };
    for hook in Config::from_file(&file).hooks {
        assert!(file.pointer(&hook.pointer).is_some_and(Value::is_object));
    }
});
