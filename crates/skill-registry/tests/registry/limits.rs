use std::path::Path;

use skillway_skill_registry::limits::*;
use skillway_skill_registry::{Document, Registry};

use crate::{Tree, names, parse, repairs, with_keys};

/// Scans a skill at a limit and one past it. Gives those that loaded, and the problems.
fn scan_both(at_limit: &str, past_it: &str) -> (String, Vec<String>) {
    let tree = Tree::new(&[("skills/at/SKILL.md", at_limit), ("skills/past/SKILL.md", past_it)]);
    let scan = tree.scan();
    (names(&scan).join(" "), tree.problems(&scan.diagnostics))
}

#[test]
fn a_file_may_have_2_mib() {
    let [at_limit, past_it] = [0, 1].map(|more| "x".repeat(MAX_FILE_BYTES + more));
    let cause = "has 2097153 bytes, over the limit of 2 MiB";
    let expected = vec![format!("limit skills/past/SKILL.md: {cause}")];
    assert_eq!(scan_both(&at_limit, &past_it), ("at".into(), expected));
    assert_eq!(parse(&at_limit).body, at_limit);
    assert_eq!(Document::parse(&past_it, Path::new("a")).unwrap_err().cause, cause);
}

#[test]
fn a_huge_file_is_refused_unread() {
    let tree = Tree::new(&[]);
    let file = tree.place("skills/a/SKILL.md");
    std::fs::File::create(&file).unwrap().set_len(1 << 40).unwrap();
    let refusal = Document::read(&file).unwrap_err();
    assert_eq!(refusal.cause, "has 1099511627776 bytes, over the limit of 2 MiB");
    assert_eq!(tree.scan().diagnostics, [refusal]);
}

#[test]
fn frontmatter_may_have_64_kib() {
    let [at_limit, past_it] = [0, 1].map(|more| {
        with_keys(&format!("a: {}", "x".repeat(MAX_FRONTMATTER_BYTES + more - "a: \n".len())))
    });
    let expected = "limit skills/past/SKILL.md:1: the frontmatter has 65537 bytes, over the limit \
                    of 64 KiB; move long text into the body";
    assert_eq!(scan_both(&at_limit, &past_it), ("at".into(), vec![expected.into()]));
    assert_eq!(scan_both(&at_limit.replace('\n', "\r\n"), "A").1, [""; 0]);
}

#[test]
fn frontmatter_may_nest_32_levels() {
    let shapes: [fn(usize) -> String; 4] = [
        |levels| "[".repeat(levels) + &"]".repeat(levels),
        |levels| "{a: ".repeat(levels) + &"}".repeat(levels),
        |levels| format!("\n{}x", "- ".repeat(levels)),
        |levels| (1..=levels.min(200)).map(|level| format!("\n{}a:", " ".repeat(level))).collect(),
    ];
    let expected = "limit skills/past/SKILL.md:2: `deep` is nested past the limit of 32 levels; \
                    flatten the value";
    for shape in shapes {
        // The top-level keys are a level too.
        let file = |levels: usize| with_keys(&format!("deep: {}\nmodel: kept", shape(levels - 1)));
        for levels in [MAX_FRONTMATTER_LEVELS + 1, 10_000] {
            let scanned = scan_both(&file(MAX_FRONTMATTER_LEVELS), &file(levels));
            assert_eq!(scanned, ("at past".into(), vec![expected.into()]));
            assert_eq!(parse(&file(levels)).metadata.model.as_deref(), Some("kept"));
        }
    }
}

#[test]
fn aliases_may_copy_256_kib() {
    // The anchored text and its 63 copies each count 16 bytes more than their length.
    let file = |more: usize| {
        let text = "x".repeat(MAX_ALIAS_EXPANSION_BYTES / 64 - 16 + more);
        with_keys(&format!("text: &a {text}\ntriggers: [{}]", "*a,".repeat(63)))
    };
    let expected = "limit skills/past/SKILL.md:3: aliases in `triggers` expand past the limit of \
                    256 KiB; write the values out";
    assert_eq!(scan_both(&file(0), &file(1)), ("at past".into(), vec![expected.into()]));
    assert_eq!([0, 1].map(|more| parse(&file(more)).metadata.triggers.len()), [63, 0]);
}

#[test]
fn an_alias_bomb_loses_only_its_own_keys() {
    for indent in ["", "  "] {
        let level =
            |n: usize| format!("{indent}k{n}: &k{n} [{}]\n", format!("*k{},", n - 1).repeat(9));
        let levels: String = (1..20).map(level).collect();
        let document =
            parse(&with_keys(&format!("bomb:\n{indent}k0: &k0 [x]\n{levels}name: kept")));
        assert_eq!(document.metadata.name.as_deref(), Some("kept"));
        assert!(matches!(repairs(&document)[..], [("too-many-aliases", _)]));
    }
}

#[test]
fn a_skill_may_lie_8_levels_down() {
    let above = "d/".repeat(MAX_FOLDER_LEVELS - 1);
    let tree = Tree::of_skills(&[&format!("skills/{above}at")]);
    assert_eq!(tree.scan().diagnostics, []);
    tree.write(&format!("skills/{above}d/past/SKILL.md"), "Past");
    let scan = tree.scan();
    let expected = "limit skills/d/d/d/d/d/d/d/d/past: is not searched, being past the limit of 8 \
                    levels below its root; move any skills in it nearer the root";
    assert_eq!(
        (names(&scan), tree.problems(&scan.diagnostics)),
        (vec!["at"], vec![expected.into()])
    );
}

#[test]
fn there_may_be_50_000_skills() {
    let tree = Tree::of_skills(&["more/extra"]);
    // Loose hard links are far quicker to make than folders, and each is a skill of its own.
    let text = tree.write("skills/0.md", with_keys("description: A"));
    let root = tree.root("skills").with_loose_files();
    for index in 1..MAX_SKILLS {
        std::fs::hard_link(&text, text.with_file_name(format!("{index}.md"))).unwrap();
    }
    let past = |file| {
        [format!("limit {file}: this skill and those after it are past the limit of 50000 skills")]
    };

    let mut scan = root.scan();
    assert_eq!((scan.skills.len(), &scan.diagnostics), (MAX_SKILLS, &vec![]));
    let registry = Registry::new(scan.skills.clone());
    assert_eq!((registry.skills().len(), registry.diagnostics()), (MAX_SKILLS, &[][..]));

    scan.append(tree.root("more").scan());
    let registry = Registry::new(scan.skills);
    assert_eq!(registry.skills().len(), MAX_SKILLS);
    assert_eq!(tree.problems(registry.diagnostics()), past("more/extra/SKILL.md"));

    tree.write("skills/z/SKILL.md", "Z");
    let scan = root.scan();
    assert_eq!(scan.skills.len(), MAX_SKILLS);
    assert_eq!(tree.problems(&scan.diagnostics), past("skills/z/SKILL.md"));
}

#[test]
fn a_root_may_have_100_000_folders() {
    let tree = Tree::new(&[("skills/z/SKILL.md", "Z")]);
    std::fs::create_dir(tree.place("skills/empty")).unwrap();
    // With the root and those two, these links use the limit up.
    let link = |index: usize| tree.top.join(format!("skills/{index}"));
    for index in 0..MAX_FOLDERS - 3 {
        // Hard links to a symbolic link are quicker to make than more symbolic links.
        match index % 10_000 {
            0 => std::os::unix::fs::symlink("empty", link(index)).unwrap(),
            since => std::fs::hard_link(link(index - since), link(index)).unwrap(),
        }
    }
    assert_eq!(tree.scan().diagnostics, []);
    tree.write("skills/empty/past/SKILL.md", "Past");
    let scan = tree.scan();
    let expected = "limit skills/empty/past: this folder and those after it are past the limit of \
                    100000 folders in one root; link to the skills, not to a large tree";
    assert_eq!(
        (names(&scan), tree.problems(&scan.diagnostics)),
        (vec!["z"], vec![expected.into()])
    );
}
