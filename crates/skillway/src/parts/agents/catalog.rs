//! The list of agents that the model chooses from, within a budget.

use super::Agent;
use crate::Workspace;
use crate::parts::skills::catalog::one_line;

/// The most characters that the list may have.
const BUDGET_CHARACTERS: usize = 12_000;
/// The lengths to which descriptions are cut, tried in turn until the list fits.
const DESCRIPTION_CHARACTERS: [usize; 7] = [1024, 512, 320, 200, 120, 80, 40];
/// Room for the line that counts the agents that did not fit.
const LAST_LINE_CHARACTERS: usize = 40;
const SUMMARY_CHARACTERS: usize = 120;

impl Workspace {
    /// Lists the agents for the model, one to a line, with the built-in ones first.
    ///
    /// Past the budget it shortens descriptions, then lists names alone, then counts the rest.
    pub fn agent_catalog(&self) -> String {
        let mut agents: Vec<_> = self.agents().map(|agent| &**agent).collect();
        agents.sort_by_key(|agent| agent.file.is_some());
        catalog(&agents)
    }
}

fn catalog(agents: &[&Agent]) -> String {
    let parts =
        |a: &&Agent| [format!("- {}: ", a.name), one_line(&a.definition.description), tools(a)];
    let lines: Vec<_> = agents.iter().map(parts).collect();
    let lengths: Vec<_> =
        lines.iter().map(|line| line.each_ref().map(|it| it.chars().count())).collect();
    let fits = |most: &usize| {
        let each =
            lengths.iter().map(|[name, description, tools]| name + description.min(most) + tools);
        let line_breaks = lines.len().saturating_sub(1);
        each.sum::<usize>() + line_breaks <= BUDGET_CHARACTERS
    };
    let Some(most) = DESCRIPTION_CHARACTERS.into_iter().find(fits) else { return names(agents) };
    let lines = lines
        .into_iter()
        .map(|[name, description, tools]| name + &cut(&description, most) + &tools);
    lines.collect::<Vec<_>>().join("\n")
}

fn names(agents: &[&Agent]) -> String {
    let (mut lines, mut room) = (Vec::new(), BUDGET_CHARACTERS - LAST_LINE_CHARACTERS);
    for agent in agents {
        let line = format!("- {}", agent.name);
        let Some(left) = room.checked_sub(line.chars().count() + 1) else {
            lines.push(format!("…and {} more.", agents.len() - lines.len()));
            break;
        };
        room = left;
        lines.push(line);
    }
    lines.join("\n")
}

fn tools(agent: &Agent) -> String {
    match agent.definition.tools.allowed() {
        None => String::new(),
        Some([]) => " (Tools: none)".to_owned(),
        Some(names) => format!(" (Tools: {})", cut(&names.join(", "), SUMMARY_CHARACTERS)),
    }
}

/// The beginning of a description, on one line.
pub(super) fn summary(description: &str) -> String {
    cut(&one_line(description), SUMMARY_CHARACTERS)
}

fn cut(text: &str, characters: usize) -> String {
    if text.chars().nth(characters).is_none() {
        return text.to_owned();
    }
    text.chars().take(characters - 1).chain(['…']).collect()
}

#[cfg(test)]
mod tests {
    use skillway_documents::Scope;

    use super::*;
    use crate::parts::agents::Definition;

    #[test]
    fn descriptions_are_shortened_before_any_name_is_left_out() {
        let agent = |n| Agent {
            name: format!("agent-{n}"),
            file: None,
            scope: Scope::User,
            plugin: None,
            definition: Definition { description: "é\n".repeat(300), ..Definition::default() },
        };
        for (count, last_line) in [
            (2, format!("- agent-1: {}é", "é ".repeat(299))),
            (200, format!("- agent-199: {}é…", "é ".repeat(19))),
            (500, "- agent-499".to_owned()),
            (1100, "…and 95 more.".to_owned()),
        ] {
            let agents: Vec<_> = (0..count).map(agent).collect();
            let text = catalog(&agents.iter().collect::<Vec<_>>());
            assert_eq!(text.lines().last(), Some(last_line.as_str()));
            assert!(text.chars().count() <= BUDGET_CHARACTERS);
        }
    }
}
