//! What works with Skillway, and not in Claude Code, Codex or plain pi.
//!
//! The facts are from pi 1.10.0, recordings of Claude Code 2.1.358, and the source of Codex's parser.

use std::fs::File;
use std::io::Read;

use skillway::VARIABLES;
use skillway::placeholders::{Arguments, Command, find};
use skillway::skill_registry::confined;
use skillway_shell_spans::programs::Interpreter;

use super::finding::Harness::{self, ClaudeCode, Codex, Pi};
use super::finding::Severity::{Error, Note, Warning};
use super::subject::{Part, Subject};
use super::variables::{Use, uses};

const PLAIN: &[Harness] = &[Codex, Pi];
const CODEX_POLICY: &str = "agents/openai.yaml";
/// The keys that only Claude Code and Skillway act on.
const CLAUDE_KEYS: [&str; 5] = ["model", "effort", "paths", "user-invocable", "when_to_use"];
/// Skillway's spellings, each with Claude Code's.
const OWN_KEYS: [(&str, &str); 2] = [("globs", "paths"), ("thinking", "effort")];
const CLAUDE_TOOLS: [&str; 2] = ["AskUserQuestion", "TodoWrite"];
/// An argument that no body contains. Rendering with it shows where arguments are filled in.
const PROBE: &str = "skillwayprobe0";

pub(super) fn check(subject: &Subject<'_>) {
    encoding(subject);
    keys_in_claude_code(subject);
    variables_in_claude_code(subject);
    placeholders_in_claude_code(subject);
    numbering_in_claude_code(subject);
    // Codex and plain pi do not load Claude Code's commands at all.
    if subject.is_skill() {
        body_in_plain_harnesses(subject);
        keys_in_plain_harnesses(subject);
        opting_out(subject);
    }
}

/// Reports a file in UTF-16, which Windows PowerShell writes by default.
fn encoding(subject: &Subject<'_>) {
    let mut mark = [0; 2];
    let read = File::open(&subject.skill.file).and_then(|mut file| file.read_exact(&mut mark));
    if read.is_ok() && matches!(mark, [0xff, 0xfe] | [0xfe, 0xff]) {
        let (severity, breaks): (_, &[_]) =
            if subject.is_skill() { (Error, PLAIN) } else { (Warning, &[]) };
        subject
            .report(severity, "not-utf8", 1, "the file is UTF-16, not UTF-8")
            .fix("save it as UTF-8")
            .breaks(breaks);
    }
}

fn keys_in_claude_code(subject: &Subject<'_>) {
    for key in subject.document.frontmatter.keys.iter().filter(|key| key.raw.contains("---")) {
        let message =
            format!("the `---` in `{}` is taken for the end of the frontmatter", key.name);
        subject
            .report(Note, "early-end", key.line, message)
            .fix("reword it")
            .fails_in_claude_code();
    }
    for (own, theirs) in OWN_KEYS {
        if let Some(key) = subject.key(own).filter(|_| subject.key(theirs).is_none()) {
            subject
                .report(Note, "ignored-key", key.line, format!("`{own}` is ignored"))
                .fix(format!("write `{theirs}`, which Claude Code and Skillway both read"))
                .breaks(&[ClaudeCode, Codex, Pi]);
        }
    }
}

fn variables_in_claude_code(subject: &Subject<'_>) {
    let unfilled = |offset, written: &str, fix: String| {
        if subject.part_at(offset).instructs() {
            let message = format!("`{written}` is not filled in");
            let line = subject.line_at(offset);
            subject.report(Note, "unfilled-variable", line, message).fix(fix).breaks(&[ClaudeCode]);
        }
    };
    let is_in_plugin = !subject.plugin_root.as_ref().is_some_and(|root| root.ends_with(".claude"));
    for Use { offset, name, braced } in uses(subject.body()).filter(|u| VARIABLES.contains(&u.name))
    {
        let written = if braced { format!("${{{name}}}") } else { format!("${name}") };
        let fix = match name {
            "PI_SKILL_DIR" => "write `${CLAUDE_SKILL_DIR}`".to_owned(),
            "PI_WORKSPACE" => "write `${CLAUDE_PROJECT_DIR}`".to_owned(),
            "CLAUDE_PLUGIN_ROOT" | "CLAUDE_PLUGIN_DATA" if !is_in_plugin => {
                "outside a plugin, start from `${CLAUDE_SKILL_DIR}`".to_owned()
            }
            // Claude Code also sets this variable in the environment, so it works without braces.
            "CLAUDE_EFFORT" => continue,
            _ if !braced && is_used(subject, offset, name) => format!("write `${{{name}}}`"),
            _ => continue,
        };
        unfilled(offset, &written, fix);
    }
    if let Some(offset) = subject.body().find("{baseDir}") {
        unfilled(offset, "{baseDir}", "write `${CLAUDE_SKILL_DIR}`".to_owned());
    }
}

/// Whether a bare `$NAME` is run or leads a path, rather than being talked about.
fn is_used(subject: &Subject<'_>, offset: usize, name: &str) -> bool {
    let after = subject.body()[offset + 1 + name.len()..].trim_start_matches('"');
    after.starts_with('/') || subject.part_at(offset) == Part::Placeholder
}

fn placeholders_in_claude_code(subject: &Subject<'_>) {
    let allows_bash = subject.key("allowed-tools").is_some_and(|key| key.raw.contains("Bash"));
    for command in subject.template.commands() {
        let line = subject.line_at(command.span().start);
        if let Some(path) = own_relative_path(subject, command) {
            let message = format!("`{path}` is looked for in the workspace, not in the skill");
            subject
                .report(Note, "relative-script", line, message)
                .fix(format!("write `${{CLAUDE_SKILL_DIR}}/{}`", path.trim_start_matches("./")))
                .fails_in_claude_code();
        }
        if !allows_bash && runs_a_script(command) {
            subject
                .report(Note, "unapproved-placeholder", line, "a placeholder's script is refused")
                .fix("permit it in `allowed-tools`, as `Bash(COMMAND *)`")
                .fails_in_claude_code();
        }
    }
    let body = subject.body();
    let lines = body.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        Some((*end - line.len(), line))
    });
    let mut examples = lines.filter(|(at, _)| subject.part_at(*at) == Part::ExampleFence);
    let is_run = |line: &str| line.trim_end().ends_with("```!") || !find(line).is_empty();
    if let Some((offset, _)) = examples.find(|(_, line)| is_run(line)) {
        subject
            .report(
                Note,
                "example-runs",
                subject.line_at(offset),
                "a placeholder in an example runs",
            )
            .fix("move the example into a file that the skill links to")
            .breaks(&[ClaudeCode]);
    }
}

fn own_relative_path<'a>(subject: &Subject<'_>, command: &'a Command) -> Option<&'a str> {
    let mut words = command.source().split_whitespace().map(|word| word.trim_matches(['"', '\'']));
    let is_own = |word: &&str| !word.starts_with('/') && subject.folder().join(word).is_file();
    words.find(is_own).filter(|_| subject.is_skill())
}

fn runs_a_script(command: &Command) -> bool {
    let program = command.source().split_whitespace().next().unwrap_or_default();
    program.contains('/') || Interpreter::named(program).is_some()
}

/// Reports a `$1` that means the first argument. Skillway counts from 1 in a file without `$0`, but
/// Claude Code always counts from 0.
fn numbering_in_claude_code(subject: &Subject<'_>) {
    // In a fence it is as likely a script's own parameter.
    let is_fenced = |at| {
        matches!(subject.part_at(at), Part::ShellFence | Part::ExampleFence | Part::OtherFence)
    };
    let mut places = subject.body().match_indices("$1").map(|(at, _)| at);
    let Some(offset) = places.find(|at| !is_fenced(*at)) else { return };
    // An argument changes nothing but tokens, so fewer `$1` afterwards means that one was filled.
    let (one, template) = (Arguments::parse(PROBE), &subject.template);
    let in_text = template.render(Some(&one), |_| None, &[]).matches("$1").count()
        < subject.body().matches("$1").count();
    let in_command = template.commands().iter().any(|command| {
        let bound = command.bind(Some(&one), |_| None).unwrap_or_default();
        command.source().contains("$1") && bound.contains(PROBE) && !bound.contains("$1")
    });
    if (in_text || in_command) && !subject.body().contains("$0") {
        let message = "`$1` is the second argument";
        let mut note = subject.report(Note, "argument-numbering", subject.line_at(offset), message);
        note.fix("count from `$0`, or name the arguments in `arguments`").breaks(&[ClaudeCode]);
        // In a skill that announces no arguments, `$1` is as often a price or an example.
        if !subject.is_skill() || subject.key("argument-hint").is_some() {
            note.fails_in_claude_code();
        }
    }
}

fn body_in_plain_harnesses(subject: &Subject<'_>) {
    let note = |rule, offset, message: &str, fix: &str| {
        subject.report(Note, rule, subject.line_at(offset), message).fix(fix).breaks(PLAIN);
    };
    let body = subject.body();
    let first = |text: &str| {
        body.match_indices(text).map(|(at, _)| at).find(|at| subject.part_at(*at).instructs())
    };
    if let Some(command) = subject.template.commands().first() {
        let fix = "tell the model to run the command if its output is missing";
        note("placeholder", command.span().start, "placeholders are not run", fix);
    }
    let named = subject.document.metadata.arguments.iter().map(|name| format!("${name}"));
    let tokens = ["$ARGUMENTS", "$0", "$1"].map(str::to_owned).into_iter().chain(named);
    if subject.template.consumes(&Arguments::parse(PROBE))
        && let Some(offset) = tokens.filter_map(|token| first(&token)).min()
    {
        let fix = "word it so that it reads well with the arguments after the skill";
        note("arguments", offset, "arguments are not filled in", fix);
    }
    let mut variables = uses(body).filter(|u| VARIABLES.contains(&u.name)).map(|u| u.offset);
    let variable = variables.find(|offset| subject.part_at(*offset).instructs());
    if let Some(offset) = variable.or(first("{baseDir}")) {
        note(
            "variable",
            offset,
            "variables are not filled in",
            "write paths from the skill's folder",
        );
    }
    for (tool, offset) in CLAUDE_TOOLS.into_iter().filter_map(|tool| Some((tool, first(tool)?))) {
        let message = format!("there is no `{tool}` tool");
        note("claude-tool", offset, &message, "say what to do, not which tool to use");
    }
}

fn keys_in_plain_harnesses(subject: &Subject<'_>) {
    let is_default = |name: &str, raw: &str| {
        matches!((name, raw), ("user-invocable", "true") | ("model", "inherit"))
    };
    let keys = CLAUDE_KEYS.into_iter().filter_map(|name| subject.key(name));
    for key in keys.filter(|key| !is_default(&key.name, &key.raw)) {
        subject
            .report(Note, "ignored-key", key.line, format!("`{}` is ignored", key.name))
            .fix("let the skill work without it")
            .breaks(PLAIN);
    }
}

/// Reports a skill that is hidden from the model in only some harnesses. Codex reads a file for
/// that, and the others read a key.
fn opting_out(subject: &Subject<'_>) {
    if !subject.document.metadata.disable_model_invocation {
        return;
    }
    let policy = confined::read(&subject.skill.file, CODEX_POLICY);
    let has_policy = policy.is_ok_and(|file| file.text.contains("allow_implicit_invocation"));
    let message = "the model can still invoke this skill";
    match subject.key("disable-model-invocation") {
        Some(_) if has_policy => {}
        Some(key) => {
            subject
                .report(Note, "model-invocation", key.line, message)
                .fix(format!("set `policy.allow_implicit_invocation: false` in {CODEX_POLICY}"))
                .breaks(&[Codex]);
        }
        None => {
            subject
                .report(Note, "model-invocation", 1, message)
                .fix("add `disable-model-invocation: true`")
                .breaks(&[ClaudeCode, Pi]);
        }
    }
}
