//! The note on the tools of Claude Code that a text names and the model lacks.

use crate::Conversation;
use crate::parts::agents::needs::names_tool;

/// Claude Code's tools that Skillway can provide, each with the name that it has here.
const PROVIDED: [(&str, &str); 5] = [
    ("Agent", "Agent"),
    ("Task", "Agent"),
    ("Skill", "Skill"),
    ("AskUserQuestion", "AskUserQuestion"),
    ("TodoWrite", "TodoWrite"),
];
/// Claude Code's tools that only another extension could provide.
const OTHERS: [&str; 13] = [
    "WebFetch",
    "WebSearch",
    "NotebookEdit",
    "EnterPlanMode",
    "ExitPlanMode",
    "EnterWorktree",
    "ExitWorktree",
    "TaskCreate",
    "TaskGet",
    "TaskList",
    "TaskUpdate",
    "TeamCreate",
    "SendMessage",
];

impl Conversation {
    /// Returns one note for the missing tools that `text` names, if it names any.
    ///
    /// The note only states the fact. An order could contradict the text, which may forbid the tool.
    pub(crate) fn missing_tools_note(&self, text: &str) -> Option<String> {
        let known = self.known_tools();
        let has = |name: &str| known.is_some_and(|tools| tools.iter().any(|tool| tool == name));
        // Until the harness has named its tools, it is taken to have the ones that Skillway provides.
        let provided = PROVIDED.into_iter().filter(|(_, own)| known.is_some() && !has(own));
        let missing = provided.map(|(name, _)| name).chain(OTHERS).filter(|name| !has(name));
        let named: Vec<_> = missing.filter(|name| names_tool(text, name)).collect();
        (!named.is_empty()).then(|| {
            format!("These tools of Claude Code are not available here: {}.", named.join(", "))
        })
    }
}
