//! The agents that always exist.

use super::definition::Definition;
use super::tools::ToolRules;

/// The agent that runs when a call or a forked skill names none.
pub(super) const DEFAULT_AGENT: &str = "general-purpose";

const GENERAL_PROMPT: &str = "\
Carry out the task that you are given, from start to finish. Look at the code and files that it \
concerns before you change or judge them, do no more than it asks, and check your work where you can.";

const EXPLORE_PROMPT: &str = "\
Find what the task asks about in the workspace. Search broadly first, then read the files that \
matter. Go as deep as the task asks, and stop once you have the answer.

Change nothing: write no file, and run only commands that read. Report what you found with paths \
and line numbers, and say what you looked for and did not find.";

const PLAN_PROMPT: &str = "\
Work out how the task should be implemented. Read the code that it touches, and see how the project \
already solves similar problems.

Change nothing: write no file, and run only commands that read. Reply with a plan: the steps in \
order, the files that each step changes, how to test the result, and the risks and open choices.";

/// Returns `general-purpose`, `Explore` and `Plan`.
pub(super) fn definitions() -> [Definition; 3] {
    let read_only = || ToolRules::new(None, &["Agent, Edit, Write".to_owned()]);
    let agent = |name: &str, description: &str, prompt: &str, tools| Definition {
        name: name.to_owned(),
        description: description.to_owned(),
        prompt: prompt.to_owned(),
        tools,
        ..Definition::default()
    };
    [
        agent(
            DEFAULT_AGENT,
            "Does any task of several steps, with all of your tools.",
            GENERAL_PROMPT,
            ToolRules::default(),
        ),
        agent(
            "Explore",
            "Searches the workspace and reports what it finds, without editing.",
            EXPLORE_PROMPT,
            read_only(),
        ),
        agent(
            "Plan",
            "Studies the code and returns a plan for a change, without editing.",
            PLAN_PROMPT,
            read_only(),
        ),
    ]
}
