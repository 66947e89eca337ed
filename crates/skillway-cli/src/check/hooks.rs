//! Reports hooks and permission rules that cannot work.

use std::path::Path;

use skillway_hooks::{Config, Failure, Handler, Hook, Permissions, Problem, script_faults};

use super::finding::Finding;
use super::finding::Severity::{Error, Note, Warning};
use crate::inventory::{Declaration, Shape};

/// A folder that is never there. A hook's relative paths are about whichever project it runs in.
const UNKNOWN_WORKSPACE: &str = "/dev/null";
/// The names under which hooks see Claude Code's tools.
const TOOLS: [&str; 16] = [
    "Agent",
    "AskUserQuestion",
    "Bash",
    "Edit",
    "Glob",
    "Grep",
    "LS",
    "MultiEdit",
    "NotebookEdit",
    "Read",
    "Skill",
    "Task",
    "TodoWrite",
    "WebFetch",
    "WebSearch",
    "Write",
];

pub(super) fn check(declaration: &Declaration) -> Vec<Finding> {
    let json = &declaration.json;
    let Config { hooks, mut problems, .. } = match declaration.shape {
        Shape::HookFile => Config::from_file(json),
        Shape::HookEvents => Config::from_events(json),
        Shape::Settings => Config::from_settings(json),
        Shape::Servers => return Vec::new(),
    };
    if declaration.shape == Shape::Settings {
        problems.extend(Permissions::from_settings(json).problems);
    }
    let problems = problems.iter().map(|problem| of_problem(problem, declaration));
    let of_scripts = hooks.iter().flat_map(|hook| of_scripts(hook, declaration));
    let mut of_matchers: Vec<_> =
        hooks.iter().filter_map(|hook| of_matcher(hook, declaration)).collect();
    // The hooks of a group share its matcher.
    of_matchers.dedup_by(|a, b| a.message == b.message);
    problems.chain(of_scripts).chain(of_matchers).collect()
}

/// Warns of a matcher that misses a tool because it spells the name as Claude Code does not.
fn of_matcher(Hook { event, matcher, .. }: &Hook, declaration: &Declaration) -> Option<Finding> {
    let words = matcher.as_str().split(|c: char| !c.is_alphanumeric() && c != '_');
    let (wrong, right): (Vec<_>, Vec<_>) = words
        .filter_map(|word| Some((word, tool_meant_by(word)?)))
        .filter(|(word, tool)| event.has_tool() && matcher.matches(word) && !matcher.matches(tool))
        .unzip();
    if wrong.is_empty() {
        return None;
    }
    let (wrong, right) = (wrong.join("` or `"), right.join("` and `"));
    let message = format!("a {event} hook's matcher names `{wrong}`, but no tool is called that");
    let fix = format!("write `{right}`: hooks see Claude Code's names, and case counts");
    let line = declaration.line_of(matcher.as_str());
    Some(Finding::new(&declaration.file, line, Warning, "misspelt-matcher", message, &fix))
}

/// Returns Claude Code's name for the tool that `word` names in any case, or as pi does.
fn tool_meant_by(word: &str) -> Option<&'static str> {
    let word = if word == "find" { "Glob" } else { word };
    TOOLS.into_iter().find(|tool| tool.eq_ignore_ascii_case(word))
}

fn of_problem(problem: &Problem, declaration: &Declaration) -> Finding {
    let (severity, rule, fix) = if problem.is_unsupported() {
        (Note, "unsupported-hook", "let the plugin work without it: Skillway skips this hook")
    } else {
        (Error, "invalid-hook", "correct it: until then it is skipped")
    };
    // The first name in the pointer after `hooks` is the event, which is easy to find in the file.
    let event = problem.pointer.split('/').find(|step| !matches!(*step, "" | "hooks"));
    let line = event.map_or(1, |event| declaration.line_of(event));
    Finding::new(&declaration.file, line, severity, rule, problem.to_string(), fix)
}

fn of_scripts(hook: &Hook, declaration: &Declaration) -> Vec<Finding> {
    let Handler::Command(command) = &hook.handler else { return Vec::new() };
    let variables = declaration.variables().into_iter();
    let variables = variables.map(|(name, value)| (name.to_owned(), value)).collect();
    let owner = declaration.root.parent().unwrap_or(&declaration.root);
    let own = |script: &Path| {
        let relative = script.strip_prefix(&declaration.root).or(script.strip_prefix(owner));
        relative.ok().filter(|_| !script.starts_with(UNKNOWN_WORKSPACE)).map(Path::to_owned)
    };
    let finding = |fault: Failure| {
        let (rule, script, state, fix) = match &fault {
            Failure::MissingScript(script) => {
                ("missing-file", script, "does not exist", "add the file, or correct the path")
            }
            Failure::CrlfScript(script) => {
                ("crlf-script", script, "has CRLF line ends", "save it with LF line ends")
            }
            _ => return None,
        };
        let message =
            format!("a {} hook runs `{}`, which {state}", hook.event, own(script)?.display());
        let line = declaration.line_of(&command.command);
        Some(Finding::new(&declaration.file, line, Warning, rule, message, fix))
    };
    let faults = script_faults(hook, &variables, UNKNOWN_WORKSPACE.as_ref());
    faults.into_iter().filter_map(finding).collect()
}
