//! The results of pi's tools in Claude Code's shapes, and back.

use serde_json::{Value, json};
use skillway_hooks::ToolCall;
use skillway_shell_spans::parse;

use crate::parts::hooks::shapes::{Original, content_text};

const NO_OUTPUT: &str = "(no output)";
const NOTHING_FOUND: [&str; 2] = ["No matches found", "No files found matching pattern"];
const EXIT_NOTE: &str = "Command exited with code ";
const ABORT_NOTES: [&str; 2] = ["Command aborted", "Operation aborted"];
/// How many unchanged lines a patch shows on each side of a change.
const PATCH_CONTEXT_LINES: usize = 3;

/// Builds the `tool_response` of a call that succeeded with the output `text`.
pub(super) fn response(call: &ToolCall, text: &str, truncated: bool, original: &Original) -> Value {
    let input = call.input();
    let field = |key: &str| input[key].as_str().unwrap_or_default();
    let before = if let Original::Text(text) = original { Some(text.as_str()) } else { None };
    match call.name() {
        "Bash" => json!({
            "stdout": split_exit_note(text).0, "stderr": "", "interrupted": false, "isImage": false,
            "noOutputExpected": false,
        }),
        "Read" => {
            let (content, start) = (without_note(text), input["offset"].as_u64().unwrap_or(1));
            let lines = content.split('\n').count() as u64;
            let total = total_lines(&text[content.len()..], start.saturating_sub(1) + lines);
            json!({ "type": "text", "file": {
                "filePath": input["file_path"], "content": content, "numLines": lines,
                "startLine": start, "totalLines": total,
            }})
        }
        "Write" => json!({
            "type": if matches!(original, Original::Missing) { "create" } else { "update" },
            "filePath": input["file_path"], "content": input["content"],
            "structuredPatch": before.map_or(json!([]), |before| patch(before, field("content"))),
            "originalFile": before, "userModified": false,
        }),
        "Edit" => {
            let after = |before: &str| before.replacen(field("old_string"), field("new_string"), 1);
            json!({
                "filePath": input["file_path"], "oldString": input["old_string"],
                "newString": input["new_string"], "originalFile": before,
                "structuredPatch": before.map_or(json!([]), |before| patch(before, &after(before))),
                "userModified": false, "replaceAll": false,
            })
        }
        "Glob" => {
            let names: Vec<_> = found(text).lines().collect();
            json!({ "filenames": names, "numFiles": names.len(), "truncated": truncated })
        }
        "Grep" => json!({
            "mode": "content", "numFiles": 0, "filenames": [], "content": found(text),
            "numLines": found(text).lines().count(),
        }),
        "Skill" => json!({ "success": true, "commandName": input["skill"] }),
        "Agent" => json!({
            "status": "completed", "prompt": input["prompt"],
            "agentType": input["subagent_type"].as_str().unwrap_or("general-purpose"),
            "content": [{ "type": "text", "text": text }],
        }),
        _ => json!([{ "type": "text", "text": text }]),
    }
}

/// Builds the `error` and `is_interrupt` of a call that failed with the output `text`. Gives `None`
/// for a search that found nothing, which Claude Code does not count as a failure.
pub(super) fn failure(call: &ToolCall, text: &str) -> Option<(String, bool)> {
    match split_exit_note(text) {
        (_, Some("1")) if call.name() == "Bash" && ends_with_search(call) => None,
        (output, Some(code)) if call.name() == "Bash" => {
            Some((format!("Exit code {code}\n{output}").trim_end().to_owned(), false))
        }
        _ => Some((text.to_owned(), ABORT_NOTES.iter().any(|note| text.ends_with(note)))),
    }
}

/// Returns the text that a hook's `updatedToolOutput` stands for, or `None` if it does not have the
/// shape of this tool's response.
pub(super) fn output_text(tool: &str, updated: &Value) -> Option<String> {
    let text = |value: &Value| value.as_str().map(str::to_owned);
    match tool {
        "Bash" => {
            let streams = [updated["stdout"].as_str()?, updated["stderr"].as_str().unwrap_or("")];
            let both = streams.join("\n");
            Some(
                if both.trim().is_empty() { NO_OUTPUT } else { both.trim_matches('\n') }.to_owned(),
            )
        }
        "Read" => text(&updated["file"]["content"]),
        "Grep" | "Glob" => {
            let names = || Some(updated["filenames"].as_array()?.iter().filter_map(Value::as_str));
            text(&updated["content"]).or_else(|| Some(names()?.collect::<Vec<_>>().join("\n")))
        }
        "Write" | "Edit" | "Skill" => None,
        _ => content_text(updated),
    }
}

/// Lists what the file of one line of `grep`'s output may be. The line starts with `FILE:12: ` or
/// `FILE-12- `, and a file's name may hold such a mark too.
pub(super) fn files_of_match(line: &str) -> impl Iterator<Item = &str> {
    line.match_indices([':', '-']).filter_map(|(at, mark)| {
        let rest = &line[at + 1..];
        let after_number = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_marked = after_number.strip_prefix(mark).is_some_and(|text| text.starts_with(' '));
        (after_number.len() < rest.len() && is_marked).then(|| &line[..at])
    })
}

/// Splits `bash`'s output from the exit status that pi adds to it.
fn split_exit_note(text: &str) -> (&str, Option<&str>) {
    let note = text.rsplit_once(EXIT_NOTE).filter(|(_, code)| code.parse::<i32>().is_ok());
    let (output, code) = note.map_or((text, None), |(output, code)| (output, Some(code)));
    (Some(output.trim_end()).filter(|output| *output != NO_OUTPUT).unwrap_or_default(), code)
}

fn ends_with_search(call: &ToolCall) -> bool {
    let parsed = parse(call.input()["command"].as_str().unwrap_or_default());
    let last = parsed.commands().iter().rfind(|command| command.parent.is_none());
    last.and_then(|command| command.name()).is_some_and(|name| matches!(&*name, "grep" | "rg"))
}

/// Drops the note in square brackets that pi adds to a result that it has cut short.
fn without_note(text: &str) -> &str {
    let is_note = |note: &str| {
        !note.contains('\n')
            && note.ends_with(']')
            && (note.contains("offset=") || note.contains("limit"))
    };
    text.rsplit_once("\n\n[").filter(|(_, note)| is_note(note)).map_or(text, |(output, _)| output)
}

fn found(text: &str) -> &str {
    if NOTHING_FOUND.contains(&text) { "" } else { without_note(text) }
}

/// Reads a file's length from `[Showing lines 1-5 of 9. …]` or `[4 more lines in file. …]`.
fn total_lines(note: &str, last_shown: u64) -> u64 {
    let number = |text: &str| text.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u64>().ok();
    match note.split_once(" of ") {
        Some((_, rest)) => number(rest).unwrap_or(last_shown),
        None => last_shown + number(note.trim_start_matches(['\n', '['])).unwrap_or(0),
    }
}

/// Describes a change as one hunk, from the first line that differs to the last.
fn patch(before: &str, after: &str) -> Value {
    let (old, new): (Vec<_>, Vec<_>) = (before.lines().collect(), after.lines().collect());
    if old == new {
        return json!([]);
    }
    let same_start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let ends = old[same_start..].iter().rev().zip(new[same_start..].iter().rev());
    let same_end = ends.take_while(|(a, b)| a == b).count();
    let (old_end, new_end) = (old.len() - same_end, new.len() - same_end);
    let first = same_start.saturating_sub(PATCH_CONTEXT_LINES);
    let trailing = same_end.min(PATCH_CONTEXT_LINES);
    let runs = [
        (' ', &old[first..same_start]),
        ('-', &old[same_start..old_end]),
        ('+', &new[same_start..new_end]),
        (' ', &old[old_end..old_end + trailing]),
    ];
    let lines = runs.iter().flat_map(|(mark, run)| run.iter().map(move |it| format!("{mark}{it}")));
    json!([{
        "oldStart": first + 1, "oldLines": old_end + trailing - first,
        "newStart": first + 1, "newLines": new_end + trailing - first,
        "lines": lines.collect::<Vec<_>>(),
    }])
}
