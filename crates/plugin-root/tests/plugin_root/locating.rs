use skillway_plugin_root::locate;

use crate::Tree;

/// The root of `file` in a tree with a manifest in each of `plugins`.
fn root(file: &str, plugins: &[&str], others: &[&str], declared: Option<&str>) -> Option<String> {
    let manifests: Vec<_> =
        plugins.iter().map(|it| format!("{it}/.claude-plugin/plugin.json")).collect();
    let files: Vec<_> =
        manifests.iter().map(String::as_str).chain(others.iter().copied()).collect();
    let tree = Tree::new(&files);
    let found = locate(&tree.path(file), declared.map(|it| tree.path(it)).as_deref())?;
    Some(found.strip_prefix(&tree.top).unwrap().display().to_string())
}

#[test]
fn the_nearest_manifest_wins() {
    let files = [
        "skills/a/SKILL.md",
        "skills/a/b/c/d/SKILL.md",
        "skills/.curated/a/SKILL.md",
        "SKILL.md",
        "extra/skills/a/SKILL.md",
        "commands/git/a.md",
    ];
    for file in files {
        assert_eq!(root(&format!("m/p/{file}"), &["m", "m/p"], &[], Some("m")).unwrap(), "m/p");
    }
}

#[test]
fn without_a_manifest_the_declared_root_wins_and_then_the_convention() {
    assert_eq!(root("p/x/skills/a/SKILL.md", &[], &[], Some("p")).unwrap(), "p");
    assert_eq!(root("p/skills/group/a/SKILL.md", &[], &[], None).unwrap(), "p");
    assert_eq!(root("p/skills/commands/SKILL.md", &[], &[], None).unwrap(), "p");
    assert_eq!(root("p/commands/git/a.md", &[], &[], None).unwrap(), "p");
    assert_eq!(root("p/a/SKILL.md", &[], &[], None), None);
}

#[test]
fn an_unrelated_manifest_above_is_ignored() {
    assert_eq!(root("m/p/skills/a/SKILL.md", &["m"], &[], Some("m/p")).unwrap(), "m/p");
    assert_eq!(root("m/p/skills/a/SKILL.md", &["m"], &["m/p/.git"], None).unwrap(), "m/p");
    assert_eq!(root("m/.claude/skills/a/SKILL.md", &["m"], &[], None).unwrap(), "m/.claude");
    assert_eq!(root("m/node_modules/p/SKILL.md", &["m"], &[], None), None);
    assert_eq!(root("m/x/p/skills/a/SKILL.md", &["m"], &[], None).unwrap(), "m/x/p");
}

#[test]
fn a_plugin_is_at_most_nine_folders_up() {
    let file = |depth| format!("p/skills/{}SKILL.md", "d/".repeat(depth));
    assert_eq!(root(&file(8), &["p"], &[], None).unwrap(), "p");
    assert_eq!(root(&file(9), &["p"], &[], None), None);
}

#[test]
fn a_skill_linked_out_of_a_plugin_belongs_to_it() {
    let tree =
        Tree::new(&["p/.claude-plugin/plugin.json", "p/skills/a/SKILL.md", ".claude/skills/x"]);
    std::os::unix::fs::symlink(tree.path("p/skills/a"), tree.path(".claude/skills/a")).unwrap();
    assert_eq!(locate(&tree.path(".claude/skills/a/SKILL.md"), None), Some(tree.path("p")));
}
