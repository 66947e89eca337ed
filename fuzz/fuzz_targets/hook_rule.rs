//! A rule reads back as itself, and a command that `Bash(…)` restricts is also selected by it.

#![no_main]

use std::path::Path;

use libfuzzer_sys::fuzz_target;
use serde_json::json;
use skillway_hooks::{Rule, ToolCall};

fuzz_target!(|text: &str| {
    let (rule, subject) = text.split_once('\n').unwrap_or((text, ""));
    let Ok(rule) = Rule::parse(rule) else { return };
    assert_eq!(Rule::parse(&rule.to_string()).map(|again| again.to_string()), Ok(rule.to_string()));

    let base = Path::new("/nonexistent/base");
    for (tool, key) in [("Bash", "command"), ("Read", "file_path"), ("Skill", "skill")] {
        let call = ToolCall::new(tool, json!({ key: subject }), "/nonexistent/work");
        let call = call.with_home("/nonexistent/home");
        let (selects, restricts) = (rule.selects(&call, base), rule.restricts(&call, base));
        assert!(rule.tool() != "Bash" || selects || !restricts);
    }
});
