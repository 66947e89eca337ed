use skillway_skill_registry::{Document, Kind, Root, Scan};

use crate::{Tree, names, user, with_keys};

#[test]
fn skills_come_by_depth_and_then_by_name() {
    let scan = Tree::of_skills(&["skills/z", "skills/group/b", "skills/a", "skills/g/g/a2"]).scan();
    assert_eq!((names(&scan), &scan.diagnostics), (vec!["a", "z", "b", "a2"], &vec![]));
}

#[test]
fn the_order_is_the_same_when_threads_share_the_work() {
    let expected: Vec<_> = (0..500).map(|index| format!("s{index:03}")).collect();
    let tree = Tree::new(&[]);
    expected
        .iter()
        .rev()
        .for_each(|name| drop(tree.write(&format!("skills/{name}/SKILL.md"), name)));
    assert_eq!(names(&tree.scan()), expected);
}

#[test]
fn inside_a_skill_only_one_level_is_searched() {
    let folders = ["skills/a", "skills/a/b", "skills/a/b/c", "skills/a/examples/d"];
    assert_eq!(names(&Tree::of_skills(&folders).scan()), ["a", "b"]);
}

#[test]
fn a_root_may_be_a_skill_and_a_stray_file_hides_nothing() {
    let tree = Tree::of_skills(&["skills", "skills/group/a", "one", "one/examples/b"]);
    assert_eq!(names(&tree.scan()), ["skills", "a"]);
    assert_eq!(names(&tree.root("one").scan()), ["one"]);
}

#[test]
fn dot_folders_and_node_modules_are_left_alone() {
    let hidden = ["skills/.git/x", "skills/node_modules/y", "skills/a/.z", "skills/a/node_modules"];
    let tree = Tree::of_skills(&hidden);
    tree.write("skills/a/SKILL.md", "A");
    assert_eq!(names(&tree.scan()), ["a"]);
}

#[test]
fn an_ignore_file_hides_nothing() {
    let files =
        [("skills/.gitignore", "*"), ("skills/a/.gitignore", "*"), ("skills/a/SKILL.md", "A")];
    assert_eq!(names(&Tree::new(&files).scan()), ["a"]);
}

#[test]
fn a_root_that_is_not_there_is_empty() {
    let tree = Tree::new(&[(".codex", "")]);
    assert_eq!(tree.scan(), Scan::default());
    assert_eq!(tree.root(".codex/skills").scan(), Scan::default());
    assert!(
        tree.problems(&tree.root(".codex").scan().diagnostics)[0].starts_with("unreadable .codex:")
    );
}

#[test]
fn links_and_loops_give_each_skill_once() {
    let tree = Tree::of_skills(&["skills/real", "skills/group/deep", "elsewhere/far"]);
    tree.link("skills/again", "real");
    tree.link("skills/file/SKILL.md", "../real/SKILL.md");
    tree.link("skills/far", "../elsewhere/far");
    tree.link("skills/loop", ".");
    tree.link("skills/group/back", "..");
    tree.link("skills/group/here", ".");
    tree.link("skills/real/here", ".");
    let scan = tree.scan();
    assert_eq!((names(&scan), &scan.diagnostics), (vec!["file", "far", "deep"], &vec![]));
}

#[test]
fn a_skills_folder_is_where_its_file_was_found() {
    let tree = Tree::new(&[("store/text.md", "A")]);
    tree.link("skills/a/SKILL.md", "../../store/text.md");
    let skill = &tree.scan().skills[0];
    assert_eq!((&*skill.name, skill.dir()), ("a", &*tree.top.join("skills/a")));
    assert_eq!(skill.canonical_file, tree.top.join("store/text.md"));
    assert_eq!(skill.read().unwrap().body, "A");
}

#[test]
fn a_link_above_the_root_is_followed_only_to_a_skill() {
    let tree = Tree::of_skills(&["repo", "repo/part", "other"]);
    tree.link("repo/.claude/skills/mine", "../..");
    tree.link("repo/.claude/skills/up", "../../..");
    let scan = tree.root("repo/.claude/skills").scan();
    assert_eq!(names(&scan), ["mine", "part"]);
    let problems = tree.problems(&scan.diagnostics);
    assert!(
        matches!(&problems[..], [it] if it.starts_with("escapes repo/.claude/skills/up: is not searched"))
    );
}

#[test]
fn a_file_that_is_nearly_named_right_is_reported() {
    for name in ["SKILL.MD", "skill.md", "SKILL.md.txt", "SKILL.md "] {
        let tree =
            Tree::new(&[(&format!("skills/demo/{name}"), "A"), ("skills/demo/notes.md", "B")]);
        let scan = tree.scan();
        let cause = "is not loaded, because a skill's file must be named exactly SKILL.md";
        let expected = format!("misnamed skills/demo/{name}: {cause}; rename it to SKILL.md");
        assert_eq!((names(&scan), tree.problems(&scan.diagnostics)), (vec![], vec![expected]));
    }
}

#[test]
fn a_loose_file_with_a_description_is_a_skill_or_is_reported() {
    let skill = with_keys("description: Tidy");
    let tree = Tree::new(&[
        ("skills/tidy.md", &skill),
        ("skills/README.md", "---\nAbout"),
        ("skills/group/notes.md", &skill),
    ]);
    let loose = tree.root("skills").with_loose_files().scan();
    assert_eq!((names(&loose), &loose.diagnostics), (vec!["tidy"], &vec![]));
    let strict = tree.scan();
    let expected = "misnamed skills/tidy.md: is not loaded, because a skill here needs a folder \
                    with a SKILL.md; move it to tidy/SKILL.md";
    assert_eq!(
        (names(&strict), tree.problems(&strict.diagnostics)),
        (vec![], vec![expected.into()])
    );
}

#[test]
fn codex_can_hide_a_skill_from_the_model() {
    for (policy, hidden) in [
        ("policy:\n  allow_implicit_invocation: false\n", true),
        ("\u{feff}policy:\r\n\tallow_implicit_invocation: \"false\" # why\r\n", true),
        ("interface:\n  short: Use when: [x\npolicy: {allow_implicit_invocation: no}", true),
        ("---\npolicy:\n  note: Use when: asked\n  allow_implicit_invocation: false", true),
        ("policy:\n  allow_implicit_invocation: true\n", false),
        ("policy:\n  # allow_implicit_invocation: false\n", false),
        ("interface:\n  allow_implicit_invocation: false\n", false),
    ] {
        let tree = Tree::of_skills(&["skills/a", "skills/a/nested"]);
        tree.write("skills/a/agents/openai.yaml", policy);
        tree.write("skills/a/nested/agents/openai.yaml", policy);
        let file = tree.top.join("skills/a/SKILL.md");
        let scans = [tree.scan(), Root::skill_files([&file], user()).scan()];
        let skills = scans.iter().flat_map(|scan| &scan.skills);
        let flags: Vec<_> = skills.map(|it| it.metadata.disable_model_invocation).collect();
        assert_eq!(flags, [hidden; 3], "{policy}");
        assert_eq!(Document::read(&file).unwrap().metadata.disable_model_invocation, hidden);
    }
}

#[test]
fn what_has_no_effect_is_reported_and_the_skill_loads() {
    let tree = Tree::new(&[
        ("skills/a/SKILL.md", &with_keys("context: fork\nuser-invocable: [x]\nname: Use: it")),
        ("skills/b/SKILL.md", "---\nname: c\n"),
        ("skills/c/SKILL.md", ""),
    ]);
    let scan = tree.scan();
    let problems = tree.problems(&scan.diagnostics);
    assert_eq!(names(&scan), ["a", "b", "c"]);
    assert_eq!(
        problems.iter().map(|it| it.split(';').next().unwrap()).collect::<Vec<_>>(),
        [
            "frontmatter skills/a/SKILL.md:3: `user-invocable` has a value that it cannot take, so it is ignored",
            "not-run skills/a/SKILL.md: `context: fork` is not run, and the rest of the skill loads",
            "frontmatter skills/b/SKILL.md:1: no `---` line closes the frontmatter, so it is read as body",
            "frontmatter skills/c/SKILL.md: has no text",
        ]
    );
}

#[test]
fn commands_are_named_by_their_paths() {
    let tree = Tree::new(&[
        ("commands/git/pr/open.md", "Open"),
        ("commands/my notes.MD", "Notes"),
        ("commands/v1.2.md", &with_keys("name: other")),
        ("commands/notes.txt", "No"),
        ("commands/git/tidy/SKILL.md", "Tidy"),
        ("commands/git/tidy/guide.md", "No"),
    ]);
    let scan = tree.commands();
    assert_eq!(names(&scan), ["my-notes", "v1.2", "git:pr:open", "git:tidy"]);
    assert!(scan.skills.iter().all(|command| command.kind == Kind::Command));
}

#[test]
fn single_files_keep_their_order() {
    let tree = Tree::new(&[("z/SKILL.md", "Z"), ("x/tidy.md", "Tidy")]);
    let files =
        ["z/SKILL.md", "gone.md", "x/tidy.md", "x/../z/SKILL.md"].map(|it| tree.top.join(it));
    let scan = Root::skill_files(files, user()).scan();
    assert_eq!(names(&scan), ["z", "tidy"]);
    assert_eq!(tree.problems(&scan.diagnostics), ["missing gone.md: does not exist"]);
}
