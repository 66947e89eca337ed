//! Which of Claude Code's tools a loaded text asks for.

/// Words that make a later "agent" mean a subagent, as in "launch three review agents".
const STARTING_VERBS: [&str; 4] = ["launch", "spawn", "dispatch", "delegat"];
/// How many words before "agent" such a verb may stand.
const VERB_REACH_WORDS: usize = 5;
/// How far before "agent" those words are looked for, so that one endless word takes no time.
const VERB_REACH_BYTES: usize = 200;
/// Words that make the very next "agent" mean a subagent, as in "use a Haiku agent".
const KINDS_OF_AGENT: [&str; 8] =
    ["sub", "parallel", "explore", "plan", "purpose", "haiku", "sonnet", "opus"];
/// Words that make a "Skill", "Agent" or "Task" after them mean the tool, as in "call Skill with".
const CALLING_WORDS: [&str; 6] = ["use ", "Use ", "call ", "Call ", "invoke ", "Invoke "];

/// Returns the names of the tools that Skillway provides and `text` asks for.
///
/// They are among `Agent`, `Skill`, `AskUserQuestion` and `TodoWrite`.
pub fn tools_needed_by(text: &str) -> Vec<&'static str> {
    let named = ["Skill", "AskUserQuestion", "TodoWrite"].into_iter();
    let agent = names_tool(text, "Agent") || names_tool(text, "Task") || asks_for_subagent(text);
    agent.then_some("Agent").into_iter().chain(named.filter(|t| names_tool(text, t))).collect()
}

/// Whether `text` names `tool`. A name that is also an ordinary word counts only where it is used as
/// a tool's: before the word "tool" or an opening bracket, after a word such as "call", or alone in
/// backticks.
pub(crate) fn names_tool(text: &str, tool: &str) -> bool {
    let is_ordinary_word = !tool.chars().skip(1).any(|c| c.is_ascii_uppercase());
    let in_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    memchr::memmem::find_iter(text.as_bytes(), tool).any(|at| {
        let (before, after) = (&text[..at], &text[at + tool.len()..]);
        let next_word = after.trim_start_matches(['`', '*', '\'', '"']);
        let as_tool = [" tool", " Tool", "\ntool"].iter().any(|word| next_word.starts_with(word))
            || (after.starts_with('(') && !after.starts_with("(s)"))
            || CALLING_WORDS.iter().any(|word| before.ends_with(word))
            || (before.ends_with('`') && after.starts_with('`'));
        !before.ends_with(in_word) && !after.starts_with(in_word) && (as_tool || !is_ordinary_word)
    })
}

fn asks_for_subagent(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    memchr::memmem::find_iter(text.as_bytes(), "agent").any(|at| {
        let rest = &text[at + "agent".len()..];
        let rest = rest.strip_prefix('s').unwrap_or(rest);
        if rest.starts_with(|c: char| c.is_ascii_alphabetic()) || rest.starts_with(".md") {
            return false;
        }
        let start = (at.saturating_sub(VERB_REACH_BYTES)..at).find(|i| text.is_char_boundary(*i));
        let before = &text[start.unwrap_or(at)..at];
        let words = before.rsplit(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty());
        words.take(VERB_REACH_WORDS).enumerate().any(|(distance, word)| {
            (distance == 0 && KINDS_OF_AGENT.contains(&word))
                || STARTING_VERBS.iter().any(|verb| word.starts_with(verb))
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_asks_for_a_subagent_in_many_ways() {
        for text in [
            "Dispatch a fresh subagent.",
            "Use Sub-Agents",
            "with subagent_type: x",
            "Use the **Task** tool",
            "Task(\"review\")",
            "Launch 2-3 code-explorer agents",
            "Use a Haiku agent to check",
            "Then call Task with the plan",
        ] {
            assert_eq!(tools_needed_by(text), ["Agent"], "{text}");
        }
    }

    #[test]
    fn ordinary_words_ask_for_nothing() {
        for text in [
            "Task: set the User-Agent. This Skill is short.",
            "List the Task(s).",
            "Launch it as AGENTS.md says",
            "MyTodoWriter spawns agentic loops",
        ] {
            assert!(tools_needed_by(text).is_empty(), "{text}");
        }
    }

    #[test]
    fn a_verb_counts_only_near_the_word() {
        assert!(tools_needed_by(&format!("launch {} agent", "é".repeat(150))).is_empty());
        assert!(tools_needed_by(&"agent1".repeat(50_000)).is_empty());
    }

    #[test]
    fn the_other_tools_are_asked_for_by_name() {
        let text = "Use the 'Skill' tool, then TodoWrite. Never use AskUserQuestion.";
        assert_eq!(tools_needed_by(text), ["Skill", "AskUserQuestion", "TodoWrite"]);
    }
}
