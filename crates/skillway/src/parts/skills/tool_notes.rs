//! What to do instead of the tools that only Claude Code has.

/// Each tool, whether its name is also an ordinary word, and what stands in for it.
const TOOLS: [(&str, bool, &str); 4] = [
    ("AskUserQuestion", false, "ask in your reply and wait for the answer"),
    ("TodoWrite", false, "keep a checklist in your replies"),
    ("Task", true, "do the work yourself, one part after another"),
    ("Skill", true, "read that skill's SKILL.md"),
];

/// One note for the tools that `body` names, if it names any.
pub(super) fn note(body: &str) -> Option<String> {
    let named = TOOLS.iter().filter(|(tool, ordinary, _)| names(body, tool, *ordinary));
    let advice: Vec<_> =
        named.map(|(tool, _, advice)| format!("instead of {tool}, {advice}")).collect();
    (!advice.is_empty())
        .then(|| format!("Claude Code's tools are not here: {}.", advice.join("; ")))
}

fn names(body: &str, tool: &str, ordinary: bool) -> bool {
    let in_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    memchr::memmem::find_iter(body.as_bytes(), tool).any(|at| {
        let (before, after) = (&body[..at], &body[at + tool.len()..]);
        let as_tool = after.trim_start_matches(['`', '*']).starts_with(" tool")
            || (before.ends_with('`') && after.starts_with(['`', '(']));
        !before.ends_with(in_word) && !after.starts_with(in_word) && (!ordinary || as_tool)
    })
}
