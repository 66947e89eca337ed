//! A scan as a SARIF 2.1.0 log, which code-scanning services read.

use serde_json::{Value, json};
use skillway::risk_scan::{Category, rules};

use super::item::{Item, REMOTE_ADDRESS};

const NOT_SCANNED: &str = "not-scanned";

pub(super) fn log(items: &[Item]) -> Value {
    let rule = |id: &str, summary: &str, tag: &str| {
        json!({
            "id": id,
            "shortDescription": { "text": without_placeholders(summary) },
            "properties": { "tags": ["security", tag] },
        })
    };
    let mut known: Vec<_> = rules().map(|r| rule(r.id, r.summary, r.category.as_str())).collect();
    let remote = "A hook or an MCP server is on another machine.";
    known.push(rule(REMOTE_ADDRESS, remote, Category::NetworkEgress.as_str()));
    known.push(rule(NOT_SCANNED, "The file could not be read as a script.", NOT_SCANNED));
    let results = items.iter().flat_map(|item| {
        let found = item.findings.iter().map(|finding| {
            let text = format!("{}: {}", finding.category, finding.reason);
            result(finding.rule, &text, &item.file, finding.line)
        });
        found.chain(item.not_scanned.iter().map(|unread| {
            let text = format!("not scanned: {}", unread.reason);
            result(NOT_SCANNED, &text, &item.file, unread.line.or(item.line).unwrap_or(1))
        }))
    });
    let driver = json!({ "name": "skillway", "version": crate::VERSION, "rules": known });
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{ "tool": { "driver": driver }, "results": results.collect::<Vec<_>>() }],
    })
}

fn result(rule: &str, text: &str, file: &str, line: usize) -> Value {
    let place =
        json!({ "artifactLocation": { "uri": uri(file) }, "region": { "startLine": line } });
    json!({
        "ruleId": rule,
        "level": "warning",
        "message": { "text": literal(text) },
        "locations": [{ "physicalLocation": place }],
    })
}

/// Escapes a message that quotes a script, so that a viewer shows it as it is. SARIF reads
/// `[text](target)` as a link.
fn literal(text: &str) -> String {
    without_placeholders(&text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]"))
}

/// Doubles each brace, because SARIF reads `{0}` as a placeholder for an argument.
fn without_placeholders(text: &str) -> String {
    text.replace('{', "{{").replace('}', "}}")
}

fn uri(file: &str) -> String {
    use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
    const RESERVED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');
    let scheme = if file.starts_with('/') { "file://" } else { "" };
    format!("{scheme}{}", utf8_percent_encode(file, RESERVED))
}
