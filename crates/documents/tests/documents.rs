//! Frontmatter of any kind of document, JSON files, and lists of Markdown files.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use serde_json::{Value, json};
use skillway_documents::frontmatter::Fields;
use skillway_documents::{DiagnosticKind, MarkdownFiles, json_file, text_file};

fn value_of(key: &str, frontmatter: &str) -> (Option<Value>, usize) {
    let (text, file) = (format!("---\n{frontmatter}\n---\nBody"), Path::new("a.md"));
    let mut fields = Fields::of_markdown(&text, file, &["hooks", "tools"]).unwrap();
    (fields.get(key).json(), fields.diagnostics(file).len())
}

#[test]
fn nested_values_keep_their_types() {
    let hooks =
        "hooks:\n  Stop:\n    - hooks:\n        - command: ./a.sh\n          timeout: 5\nb: c";
    let expected = json!({ "Stop": [{ "hooks": [{ "command": "./a.sh", "timeout": 5 }] }] });
    assert_eq!(value_of("hooks", hooks), (Some(expected), 0));
    assert_eq!(value_of("maxTurns", "max_turns: 3"), (Some(json!(3)), 0));
    assert_eq!(value_of("tools", "tools: *"), (Some(json!("*")), 0));
    assert_eq!(value_of("tools", "other: 1"), (None, 0));
}

#[test]
fn a_nested_value_that_is_not_yaml_is_reported_and_loses_no_other_key() {
    let text = "hooks:\n  Stop: [\n  x: }\ntools: [Read]";
    assert_eq!(value_of("hooks", text), (None, 1));
    assert_eq!(value_of("tools", text), (Some(json!(["Read"])), 0));
}

#[test]
fn a_value_that_is_an_alias_can_be_read_twice() {
    let mut fields = Fields::of_yaml("shared: &both [Read, Grep]\ntools: *both\n", &[]);
    assert!(fields.get("tools").has_value());
    assert_eq!(fields.get("tools").list(), ["Read", "Grep"]);
    assert_eq!(fields.into_frontmatter().repairs, []);
}

#[test]
fn comments_are_read_only_where_they_are_allowed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.jsonc");
    fs::write(&file, "\u{feff}// note\r\n{\"a\": [1,], /* b */}").unwrap();
    assert_eq!(json_file::read_with_comments(&file).unwrap(), Some(json!({ "a": [1] })));
    assert!(json_file::read::<Value>(&file).is_err());
    fs::write(&file, "// nothing yet").unwrap();
    assert_eq!(json_file::read_with_comments::<json_file::Object>(&file).unwrap(), None);
    fs::write(&file, "[".repeat(1_000_000)).unwrap();
    assert!(json_file::read_with_comments::<Value>(&file).is_err());
}

#[test]
fn an_update_creates_a_file_that_is_named_without_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    // No other test here uses the working directory.
    std::env::set_current_dir(&folder).unwrap();
    json_file::update(Path::new("a.json"), |n: &mut u8| *n += 1).unwrap();
    assert_eq!(json_file::read(&folder.path().join("a.json")).unwrap(), Some(1));
}

#[test]
fn an_update_does_not_replace_a_link_to_a_missing_file() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("a.json");
    symlink("dotfiles/a.json", &link).unwrap();
    let error = json_file::update(&link, |n: &mut u8| *n += 1).unwrap_err();
    assert_eq!(error.cause, "cannot be written: it is a link to a missing file");
    assert!(link.is_symlink());
}

#[test]
fn a_file_that_is_too_large_is_told_its_exact_limit() {
    let cause = |limit| text_file::too_large(Path::new("a"), 3_000_000, limit).cause;
    assert_eq!(cause(2 << 20), "has 3000000 bytes, over the limit of 2 MiB");
    assert_eq!(cause(4096), "has 3000000 bytes, over the limit of 4096 bytes");
}

#[test]
fn markdown_files_are_listed_once_and_stay_within_their_boundary() {
    let folder = tempfile::tempdir().unwrap();
    let top = folder.path().canonicalize().unwrap().join("top");
    fs::create_dir_all(top.join("sub")).unwrap();
    for name in ["b.md", "sub/a.MD", "c.txt", ".d.md", "../out.md"] {
        fs::write(top.join(name), "").unwrap();
    }
    symlink(&top, top.join("sub/loop")).unwrap();
    symlink("../out.md", top.join("link.md")).unwrap();
    let found = MarkdownFiles::find(&top, Some(&top));
    let files: Vec<_> =
        found.files.iter().map(|it| (it.file.clone(), it.subfolders.len())).collect();
    assert_eq!(files, [(top.join("b.md"), 0), (top.join("sub/a.MD"), 1)]);
    let kinds: Vec<_> = found.diagnostics.iter().map(|it| it.kind).collect();
    assert_eq!(kinds, [DiagnosticKind::Escapes]);
    assert_eq!(MarkdownFiles::find(&top, None).files.len(), 3);
    assert_eq!(MarkdownFiles::find(&top.join("none"), None), MarkdownFiles::default());
}
