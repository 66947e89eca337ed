use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use super::launch::MAX_SHEBANG_BYTES;
use super::*;

const SH: &str = "#!/bin/sh\n";
const PLAIN: u32 = 0o644;
const EXECUTABLE: u32 = 0o755;

struct Skill(tempfile::TempDir);

impl Skill {
    fn new() -> Self {
        let skill = Self(tempfile::tempdir().unwrap());
        fs::create_dir(skill.at("")).unwrap();
        skill
    }

    fn at(&self, path: &str) -> PathBuf {
        self.0.path().join("my café").join(path)
    }

    fn write(&self, path: &str, mode: u32, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.at(path).parent().unwrap()).unwrap();
        fs::write(self.at(path), content).unwrap();
        fs::set_permissions(self.at(path), Permissions::from_mode(mode)).unwrap();
        self
    }

    fn scripts(&self) -> Scripts {
        Scripts::find(&self.at(""), "")
    }

    fn listed(&self, text: &str) -> Vec<String> {
        Scripts::find(&self.at(""), text).all().iter().map(BundledScript::to_string).collect()
    }
}

fn listed_as(mode: u32, content: impl AsRef<[u8]>) -> Option<String> {
    Skill::new().write("x", mode, content).listed("").pop()
}

#[test]
fn a_shebang_runs_directly_only_when_the_kernel_can_run_it() {
    assert_eq!(listed_as(EXECUTABLE, "#! /bin/sh -e \n").unwrap(), "x");
    assert_eq!(listed_as(PLAIN, "#!/usr/bin/env bash").unwrap(), "x (via /usr/bin/env bash)");
    assert_eq!(listed_as(EXECUTABLE, "#!/bin/sh\r\n").unwrap(), "x (via /bin/sh)");
    assert_eq!(listed_as(EXECUTABLE, "\u{feff}#!/bin/sh\n").unwrap(), "x (via /bin/sh)");
}

#[test]
fn a_relative_or_empty_interpreter_is_no_script() {
    for content in ["#!sh\n", "#!\n/bin/sh", "#![no_std]\n", "# Notes\n", "\n#!/bin/sh\n", ""] {
        assert_eq!(listed_as(EXECUTABLE, content), None, "{content}");
    }
}

#[test]
fn a_shebang_has_a_limit() {
    let line = |bytes: usize| format!("\u{feff}#!/{}\n", "x".repeat(bytes - 3));
    assert!(listed_as(PLAIN, line(MAX_SHEBANG_BYTES)).is_some());
    assert_eq!(listed_as(PLAIN, line(MAX_SHEBANG_BYTES + 1)), None);
}

#[test]
fn native_binaries_count_when_executable() {
    for magic in [&b"\x7fELF\x02"[..], b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe\0\0\0\x02"] {
        assert_eq!(listed_as(EXECUTABLE, magic).unwrap(), "x");
        assert_eq!(listed_as(PLAIN, magic), None);
    }
    assert_eq!(listed_as(EXECUTABLE, b"\xca\xfe\xba\xbe\0\0\0\x3d"), None, "a Java class");
}

#[test]
fn each_launch_really_runs_the_script() {
    for first_line in [
        "#!/bin/sh",
        "#!/bin/sh -e\r",
        "\u{feff}#!/usr/bin/env sh",
        "#!/usr/bin/env -S sh -e -u\r",
        "#!/usr/bin/env sh -e",
        "# no shebang",
    ] {
        let skill = Skill::new();
        let body = "printf '%s|' \"$@\"";
        // A shell takes a first line that starts with a BOM for a command, and goes on.
        skill.write("a b/go.sh", PLAIN, format!("{first_line}\n{body}\n"));
        let launch = Scripts::find(&skill.at(""), "go.sh").all()[0].launch().clone();
        let output = Command::new(launch.program).args(launch.args).args(["1 2", "$X"]).output();
        assert_eq!(output.unwrap().stdout, b"1 2|$X|", "{first_line}");
    }
}

#[test]
fn a_file_without_a_shebang_counts_when_the_text_names_it() {
    let skill = Skill::new();
    for file in
        ["s/a.py", "s/b.sh", "s/c.mjs", "s/é e.js", "t/a.py", "s/run.py", "s/d.rb", "s/f.js"]
    {
        skill.write(file, PLAIN, "");
    }
    let text = "`${X}/s/a.py`, 运行b.sh。 ./s/c.mjs. \"s/é e.js\" dry-run.py d.rb f.json";
    let expected =
        ["s/a.py (via python3)", "s/b.sh (via bash)", "s/c.mjs (via node)", "s/é e.js (via node)"];
    assert_eq!(skill.listed(text), expected);
}

#[test]
fn any_of_the_skills_own_markdown_may_name_a_script() {
    let skill = Skill::new();
    for file in ["scripts/f.py", "scripts/g.sh", "scripts/h.py", "scripts/i.py"] {
        skill.write(file, PLAIN, "");
    }
    skill.write("guide.md", PLAIN, "\u{feff}Run scripts/f.py\r\n");
    skill.write("ref/deep/MORE.MD", PLAIN, "[it](../../scripts/g.sh)");
    skill.write("node_modules/x/README.md", PLAIN, "h.py").write("notes.txt", PLAIN, "h.py");
    skill.write("inner/SKILL.md", PLAIN, "i.py").write("inner/guide.md", PLAIN, "i.py");
    let expected = ["scripts/f.py (via python3)", "scripts/g.sh (via bash)"];
    assert_eq!(skill.listed("See [the guide](guide.md)."), expected);
}

#[test]
fn a_name_without_a_dot_counts_only_when_written_like_a_path() {
    for text in ["`build --all`", "./build", "scripts/build.", "(bin/scripts/build)"] {
        assert!(names_file(text, "scripts/build"), "{text}");
    }
    for text in ["build it", "scripts/build.sh", "scripts/build/x", "rebuild/", "other/build"] {
        assert!(!names_file(text, "scripts/build"), "{text}");
    }
}

#[test]
fn the_walk_ignores_ignore_files_and_skips_vendored_code() {
    let skill = Skill::new();
    skill.write(".gitignore", PLAIN, "*").write(".ignore", PLAIN, "*").write(
        "env/pyvenv.cfg",
        PLAIN,
        "",
    );
    for file in [".bin/a", "b", "s/node_modules/c", ".git/hooks/d", "env/bin/pip"] {
        skill.write(file, EXECUTABLE, SH);
    }
    assert_eq!(skill.listed(""), [".bin/a", "b"]);
}

#[test]
fn only_links_that_stay_inside_count() {
    let skill = Skill::new();
    skill.write("s/a", EXECUTABLE, SH).write("../out/b", EXECUTABLE, SH);
    for (target, link) in
        [("s/a", "in"), ("../out/b", "file"), ("../out", "dir"), ("..", "s/loop"), ("x", "gone")]
    {
        symlink(target, skill.at(link)).unwrap();
    }
    assert!(Command::new("mkfifo").arg(skill.at("pipe.sh")).status().unwrap().success());
    assert_eq!(skill.listed("pipe.sh"), ["in", "s/a"]);
}

#[test]
fn the_walk_is_bounded() {
    let skill = Skill::new();
    let deepest = "d/".repeat(MAX_DEPTH_LEVELS - 1) + "a";
    skill.write(&deepest, EXECUTABLE, SH).write(&format!("d/{deepest}"), EXECUTABLE, SH);
    assert_eq!(skill.listed(""), [deepest]);

    let skill = Skill::new();
    (1..MAX_ENTRIES).for_each(|n| drop(File::create(skill.at(&n.to_string())).unwrap()));
    let scripts = skill.write("y", PLAIN, SH).scripts();
    assert_eq!((scripts.all().len(), scripts.truncated), (1, false));
    let scripts = skill.write("z", PLAIN, SH).scripts();
    assert_eq!((scripts.all().len(), scripts.truncated), (1, true));
}

#[test]
fn a_script_answers_to_its_relative_and_absolute_paths() {
    let skill = Skill::new();
    symlink(skill.at(""), skill.at("../alias")).unwrap();
    let scripts = skill.write("s/a", PLAIN, SH).write("../s/a", PLAIN, SH).scripts();
    for path in ["s/a".into(), "./s/a".into(), skill.at("s/a"), skill.at("../alias/s/a")] {
        assert_eq!(scripts.get(path).unwrap().relative_path(), "s/a");
    }
    for path in ["a", "s", "", "../s/a", "/bin/sh"] {
        assert_eq!(scripts.get(path), None, "{path}");
    }
}

#[test]
fn a_refusal_lists_the_scripts_and_masks_names() {
    let skill = Skill::new();
    let refusal = |name, script| skill.scripts().require(name, script).unwrap_err().to_string();
    assert_eq!(
        refusal("de\u{202e}mo", "a\n\x1b"),
        "Script 'a??' is not registered for skill 'de?mo'. Registered scripts: (none)"
    );
    (10..30).for_each(|n| _ = skill.write(&format!("s{n}"), PLAIN, SH));
    assert!(refusal("demo", "x").ends_with("s28, s29"));
    skill.write("s30", PLAIN, SH);
    assert!(refusal("demo", "x").ends_with("s29, …and 1 more"));
}

#[test]
fn the_launch_follows_the_given_bytes_and_a_swapped_file_does_not_open() {
    let skill = Skill::new();
    let scripts = skill.write("a.py", PLAIN, SH).write("../b", PLAIN, SH).scripts();
    let script = &scripts.all()[0];
    assert_eq!(script.launch_for(b"#!/bin/other -x\n").unwrap().via.unwrap(), "/bin/other -x");
    assert_eq!(script.launch_for(b"print()"), None);
    assert!(script.open().is_ok());
    fs::remove_file(script.path()).unwrap();
    symlink("../b", script.path()).unwrap();
    assert!(matches!(script.open(), Err(ReadError::Escapes)));
}
