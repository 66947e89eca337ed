use skillway_skill_registry::plugins::Finder;
use skillway_skill_registry::{Origin, Registry, Root, Scope};

use crate::{Tree, with_keys};

/// Merges the tree's folders, whose names give their origins.
fn merge(tree: &Tree, folders: &[&str]) -> Registry {
    let roots = folders.iter().flat_map(|&folder| {
        let path = tree.top.join(folder);
        let origin = match folder {
            "native" => Origin::native(Scope::Project, "pi"),
            "project" => Origin::foreign(Scope::Project, "claude"),
            "claude" | "codex" => Origin::foreign(Scope::User, folder),
            _ => return Finder::new(tree.top.join("config")).open(&path).roots,
        };
        vec![Root::skills(path, origin)]
    });
    Registry::new(roots.flat_map(|root| root.scan().skills))
}

fn listed(registry: &Registry) -> Vec<(&str, &str)> {
    registry.skills().iter().map(|it| (&*it.name, &*it.metadata.description)).collect()
}

fn described<'a>(registry: &'a Registry, name: &str) -> Option<&'a str> {
    registry.skill(name).map(|skill| &*skill.metadata.description)
}

#[test]
fn a_name_goes_to_native_then_user_then_project_then_plugin() {
    let tree = Tree::of_skills(&["kit/skills/a", "project/a", "claude/a", "native/a"]);
    let folders = ["kit", "project", "claude", "native"];
    for (count, winner) in [(1, "kit/skills"), (2, "project"), (3, "claude"), (4, "native")] {
        let registry = merge(&tree, &folders[..count]);
        assert_eq!(described(&registry, "a"), Some(&*format!("From {winner}/a")));
    }
    let registry = merge(&tree, &folders);
    let expected = [
        ("a", "From native/a"),
        ("claude:a", "From claude/a"),
        ("project:a", "From project/a"),
        ("kit:a", "From kit/skills/a"),
    ];
    assert_eq!(listed(&registry), expected);
    assert_eq!(expected.map(|(name, _)| (name, described(&registry, name).unwrap())), expected);
    assert_eq!(registry.qualified_name(&registry.skills()[0]).as_deref(), Some("pi:a"));
    let problems = tree.problems(registry.diagnostics());
    let first = "shadowed claude/a/SKILL.md: the name `a` belongs to native/a/SKILL.md; call this \
                 one `claude:a`, or rename it";
    assert_eq!((problems.len(), &*problems[0]), (3, first));
}

#[test]
fn every_rival_gets_a_name() {
    let tree =
        Tree::of_skills(&["claude/1/a", "claude/2/a", "claude/3/a", "claude/4/a", "claude/5/a"]);
    let registry = merge(&tree, &["claude"]);
    let names: Vec<_> = listed(&registry).into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["a", "user:a", "claude:a-2", "claude:a-3", "claude:a-4"]);
}

#[test]
fn identical_copies_merge_quietly() {
    let tree =
        Tree::new(&[("claude/a/SKILL.md", "Same\n"), ("codex/a/SKILL.md", "\u{feff}Same\r\n")]);
    let registry = merge(&tree, &["claude", "codex"]);
    assert_eq!((listed(&registry), registry.diagnostics()), (vec![("a", "Same")], &[][..]));
    let copy = registry.by_path(&tree.top.join("codex/a/SKILL.md")).unwrap();
    assert_eq!((&*copy.name, copy.dir()), ("a", &*tree.top.join("codex/a")));
    assert_eq!(registry.skill("codex:a"), Some(copy));
}

#[test]
fn files_that_differ_only_at_the_end_are_rivals() {
    let [one, other] = ["1", "2"].map(|end| "Same\n".repeat(9999) + end);
    let tree = Tree::new(&[("claude/a/SKILL.md", &one), ("codex/a/SKILL.md", &other)]);
    assert_eq!(listed(&merge(&tree, &["claude", "codex"])), [("a", "Same"), ("codex:a", "Same")]);
}

#[test]
fn the_same_text_in_two_plugins_is_two_skills() {
    let tree = Tree::new(&[("one/skills/a/SKILL.md", "Same"), ("two/skills/a/SKILL.md", "Same")]);
    assert_eq!(listed(&merge(&tree, &["one", "two"])), [("a", "Same"), ("two:a", "Same")]);
}

#[test]
fn a_file_that_two_roots_reach_is_one_skill_with_both_names() {
    let tree = Tree::of_skills(&["claude/a"]);
    tree.link("project/b", "../claude/a");
    let registry = merge(&tree, &["project", "claude"]);
    assert_eq!(
        (listed(&registry), registry.diagnostics()),
        (vec![("a", "From claude/a")], &[][..])
    );
    assert_eq!(registry.skill("b").unwrap().origin.scope, Scope::User);
    assert_eq!(registry.by_path(&tree.top.join("project/b/SKILL.md")), registry.skill("a"));
    assert_eq!(registry.by_canonical_path(&tree.top.join("project/b/SKILL.md")), None);
}

#[test]
fn a_skill_answers_to_its_name_and_its_folder() {
    let tree = Tree::new(&[
        ("claude/folder/SKILL.md", &with_keys("name: named\ndescription: One")),
        ("claude/my tool/SKILL.md", "Two"),
        ("claude/pdf/SKILL.md", &with_keys("name: PDF Tools\ndescription: Three")),
    ]);
    let registry = merge(&tree, &["claude"]);
    assert_eq!(listed(&registry), [("named", "One"), ("my-tool", "Two"), ("pdf", "Three")]);
    let asked = ["folder", "claude:folder", "claude:named", "my tool", "PDF Tools", "codex:pdf"];
    let expected = [Some("One"), Some("One"), Some("One"), Some("Two"), Some("Three"), None];
    assert_eq!(asked.map(|name| described(&registry, name)), expected);
}

#[test]
fn a_name_is_advertised_as_a_keyboard_types_it() {
    let registry = merge(&Tree::new(&[("claude/cafe\u{301}/SKILL.md", "A")]), &["claude"]);
    assert_eq!(listed(&registry), [("caf\u{e9}", "A")]);
    assert_eq!(described(&registry, "cafe\u{301}"), Some("A"));
}

#[test]
fn a_folder_name_never_takes_another_skills_name() {
    let tree = Tree::of_skills(&["project/a"]);
    tree.write("claude/a/SKILL.md", with_keys("name: b"));
    assert_eq!(described(&merge(&tree, &["claude", "project"]), "a"), Some("From project/a"));
}

#[test]
fn skills_and_commands_have_separate_names() {
    let tree = Tree::new(&[("skills/a/SKILL.md", "Skill"), ("commands/a.md", "Command")]);
    let registry = Registry::new([tree.scan().skills, tree.commands().skills].concat());
    assert_eq!((described(&registry, "a"), registry.diagnostics()), (Some("Skill"), &[][..]));
    assert_eq!(registry.command("a").unwrap().metadata.description, "Command");
}
