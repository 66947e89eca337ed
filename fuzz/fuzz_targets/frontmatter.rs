//! Input: the text of a skill's file. It is only parsed.

#![no_main]

use std::path::Path;

use libfuzzer_sys::fuzz_target;
use skillway_skill_registry::{Document, limits};

fuzz_target!(|input: &str| {
    let text = input.trim_start_matches('\u{feff}').replace(['\r', '\0'], "");
    // Keeps the variants below within the limits.
    if text.len() > limits::MAX_FRONTMATTER_BYTES / 2 || text.starts_with('\u{feff}') {
        return;
    }
    let document = parse(&text);
    check_lines(&text, &document);
    assert_eq!(parse(&format!("\u{feff}{}", text.replace('\n', "\r\n"))), document);
    check_neighbours(&text);
});

fn parse(text: &str) -> Document {
    Document::parse(text, Path::new("SKILL.md")).expect("text within the limits was refused")
}

/// The body is the end of the file, and every line number points at the right line.
fn check_lines(text: &str, document: &Document) {
    let before = text.strip_suffix(&document.body).expect("the body was changed");
    assert_eq!(document.body_line, 1 + before.matches('\n').count());
    let lines: Vec<_> = text.split('\n').collect();
    assert!(document.frontmatter.keys.iter().all(|key| {
        let first_line = key.name.split('\n').next().unwrap_or_default();
        lines[key.line - 1].contains(first_line)
    }));
    assert!(
        document
            .frontmatter
            .repairs
            .iter()
            .all(|it| (1..=document.body_line.max(lines.len())).contains(&it.line))
    );
}

/// Whatever a value holds, the keys before and after it are read.
fn check_neighbours(text: &str) {
    let value = text.replace("\n---", "\n-x-").replace("user-invocable", "x");
    let document =
        parse(&format!("---\nuser-invocable: false\nany: {value}\nmodel: last\n---\nBody"));
    assert!(!document.metadata.user_invocable);
    assert_eq!((document.metadata.model.as_deref(), &*document.body), (Some("last"), "Body"));
}
