use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use skillway_skill_registry::{DiagnosticKind, Document, Scan};

use crate::{Tree, names};

fn make_fifo(tree: &Tree, path: &str) {
    assert!(Command::new("mkfifo").arg(tree.place(path)).status().unwrap().success());
}

#[test]
fn only_regular_files_are_read() {
    let tree = Tree::of_skills(&["skills/good"]);
    tree.link("skills/device/SKILL.md", "/dev/zero");
    make_fifo(&tree, "skills/fifo/SKILL.md");
    tree.write("skills/folder/SKILL.md/x", "");
    make_fifo(&tree, "skills/good/agents/openai.yaml");
    make_fifo(&tree, "commands/fifo.md");
    let scan: Scan = [tree.scan(), tree.commands()].into_iter().collect();
    assert_eq!(names(&scan), ["good"]);
    let refused = [
        "skills/device/SKILL.md",
        "skills/fifo/SKILL.md",
        "skills/folder/SKILL.md",
        "skills/good/agents/openai.yaml",
        "commands/fifo.md",
    ];
    let expected = refused.map(|file| format!("unreadable {file}: is not a regular file"));
    assert_eq!(tree.problems(&scan.diagnostics), expected);
    assert_eq!(Document::read(&tree.top.join(refused[1])).unwrap_err(), scan.diagnostics[1]);
}

#[test]
fn a_link_that_leads_nowhere_is_reported() {
    let tree = Tree::of_skills(&["skills/good"]);
    tree.link("skills/gone", "../moved");
    tree.link("skills/itself", "itself");
    tree.link("skills/lost/SKILL.md", "old.md");
    let scan = tree.scan();
    assert_eq!(names(&scan), ["good"]);
    let expected = [("gone", "../moved"), ("itself", "itself"), ("lost/SKILL.md", "old.md")];
    let expected = expected.map(|(link, target)| {
        format!("dangling-link skills/{link}: the link to {target} leads nowhere; restore its target or remove the link")
    });
    assert_eq!(tree.problems(&scan.diagnostics), expected);
}

#[test]
fn a_file_that_vanishes_after_the_scan_is_an_error() {
    let tree = Tree::of_skills(&["skills/a"]);
    let skill = &tree.scan().skills[0];
    fs::remove_dir_all(skill.dir()).unwrap();
    assert_eq!(skill.read().unwrap_err().kind, DiagnosticKind::Missing);
}

#[test]
fn missing_permissions_lose_only_their_own_skill() {
    let tree = Tree::of_skills(&["skills/file", "skills/folder", "skills/good"]);
    let set_modes = |mode| {
        for path in ["skills/file/SKILL.md", "skills/folder"] {
            fs::set_permissions(tree.top.join(path), Permissions::from_mode(mode)).unwrap();
        }
    };
    set_modes(0);
    let scan = std::thread::scope(|scope| {
        let scanning = scope.spawn(|| {
            // Without its capabilities, this thread obeys file modes even as root.
            #[cfg(target_os = "linux")]
            {
                let mut sets = rustix::thread::capabilities(None).unwrap();
                sets.effective = rustix::thread::CapabilitySet::empty();
                rustix::thread::set_capabilities(None, sets).unwrap();
            }
            tree.scan()
        });
        scanning.join().unwrap()
    });
    set_modes(0o700);
    assert_eq!(names(&scan), ["good"]);
    let expected = ["file/SKILL.md", "folder"].map(|path| {
        format!("unreadable skills/{path}: cannot be read: Permission denied (os error 13); check its permissions")
    });
    assert_eq!(tree.problems(&scan.diagnostics), expected);
}

#[test]
#[cfg(target_os = "linux")]
fn a_name_that_is_not_unicode_is_reported() {
    use std::os::unix::ffi::OsStrExt;
    let tree = Tree::of_skills(&["skills/good", "skills/old"]);
    let latin1 = tree.top.join(std::ffi::OsStr::from_bytes(b"skills/caf\xe9"));
    fs::rename(tree.top.join("skills/old"), latin1).unwrap();
    let scan = tree.scan();
    assert_eq!(names(&scan), ["good"]);
    let expected = "misnamed skills/caf\u{fffd}: its name is not valid UTF-8; rename it";
    assert_eq!(tree.problems(&scan.diagnostics), [expected]);
}
