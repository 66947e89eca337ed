use skillway_path_fallback::Skill;

use crate::Home;

fn resolved(home: &Home, path: &str) -> Option<String> {
    let change = home.with(|fallback| fallback.resolve_path(path))?;
    Some(home.shorten(change.file.path.to_str().unwrap()))
}

#[test]
fn the_workspace_wins_and_then_the_skills_in_order() {
    let mut home = Home::new();
    home.write("store/other/notes.md", "");
    home.skills.push(Skill::new("other", home.top.join("store/other")));
    assert_eq!(resolved(&home, "./notes.md").unwrap(), "@/notes.md");
    assert_eq!(resolved(&home, "o.md").unwrap(), "^/store/other/o.md");
    assert_eq!(resolved(&home, "ref/").unwrap(), "@/ref");
    for path in ["both.md", "scripts", "missing.md", "/notes.md", "", ".", "a\0b"] {
        assert_eq!(resolved(&home, path), None, "{path}");
    }
}

#[test]
fn a_dangling_link_in_the_workspace_wins() {
    let home = Home::new();
    std::os::unix::fs::symlink("nowhere", home.workspace.join("notes.md")).unwrap();
    assert_eq!(resolved(&home, "notes.md"), None);
}

#[test]
fn dots_lead_only_to_a_neighbouring_skill() {
    let home = Home::new();
    for file in ["plugin/skills/next/SKILL.md", "plugin/skills/stray.md", "plugin/secret"] {
        home.write(file, "");
    }
    assert_eq!(resolved(&home, "../next/SKILL.md").unwrap(), "^/plugin/skills/next/SKILL.md");
    assert_eq!(resolved(&home, "../stray.md"), None);
    assert_eq!(resolved(&home, "../../secret"), None);
}

#[test]
fn a_hard_coded_path_leads_to_where_the_skill_is_installed() {
    let home = Home::new();
    let absolute = format!("{}/.claude", home.workspace.display());
    for start in [
        ".claude",
        "./.codex",
        "~/.claude",
        "$HOME/.opencode",
        "${HOME}/.config/opencode",
        &absolute,
    ] {
        let path = format!("{start}/skills/other/o.md");
        assert_eq!(resolved(&home, &path).unwrap(), "^/store/other/o.md");
        assert_eq!(home.run(&format!("cat {path}")), "store/other/o.md");
    }
    assert_eq!(resolved(&home, "~/.claude/skills/demo/notes.md").unwrap(), "@/notes.md");
    for path in
        [".claude/skills/none/o.md", ".claude/skills/other/none", "/x/.claude/skills/other/o.md"]
    {
        assert_eq!(resolved(&home, path), None);
    }
    home.write(".claude/skills/other/o.md", "");
    assert_eq!(resolved(&home, "~/.claude/skills/other/o.md"), None);
}

#[test]
fn each_change_is_told_once() {
    let home = Home::new();
    let changes =
        home.outcome("cat ~/.claude/skills/other/o.md; scripts/hi.sh; scripts/hi.sh").changes;
    let told: Vec<_> = changes.iter().map(|change| home.shorten(&change.to_string())).collect();
    let expected = [
        r#""~/.claude/skills/other/o.md" does not exist; used "^/store/other/o.md", where the skill "other" is installed."#,
        r#""scripts/hi.sh" is not in the workspace; used "@/scripts/hi.sh" from the skill "demo"."#,
        r#""@/scripts/hi.sh" is not executable; ran it with "/bin/sh"."#,
    ];
    assert_eq!(told, expected);
}
