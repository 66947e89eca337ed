use std::path::Path;

use skillway_shell_spans::programs::{Interpreter, Reading, Roles, Shebang, command_for_script};
use skillway_shell_spans::{parse, parse_within};

/// The programs of a command, then its script, module or code.
fn runs(text: &str) -> String {
    let parsed = parse(text);
    let words = parsed.commands()[0].values(|_| None);
    let roles = Roles::of(&words);
    let mut shown: Vec<_> = roles.programs.iter().map(|&at| words[at].start().to_owned()).collect();
    for (label, at) in [("script", roles.script), ("module", roles.module), ("code", roles.code)] {
        shown.extend(at.map(|at| format!("{label}:{}", words[at].start())));
    }
    shown.extend(roles.is_indirect.then(|| "(indirect)".to_owned()));
    shown.join(" ")
}

#[test]
fn launchers_are_followed_to_what_they_run() {
    for (command, expected) in [
        ("sudo -u web env A=1 timeout -k 1 5 nice -n 2 rm x", "sudo env timeout nice rm"),
        ("/usr/bin/python3.12 -W ignore a.py b.py", "/usr/bin/python3.12 script:a.py"),
        ("uv -q run --with rich a.py", "uv script:a.py"),
        ("uv tool run ruff check", "uv ruff"),
        ("uv add a.py", "uv"),
        ("uv run -m pkg.a", "uv module:pkg.a"),
        ("python3 -um pkg.a b.py", "python3 module:pkg.a"),
        ("npx -y tsx@4 a.ts", "npx tsx@4 script:a.ts"),
        ("bun run build", "bun"),
        ("bash -euo pipefail -c 'A=1 rm x'", "bash code:A=1 rm x"),
        ("flock /tmp/lock -c 'rm x'", "flock code:rm x"),
        ("command -v rm", "command"),
        ("env -C sub rm x", "env rm (indirect)"),
        ("xargs -I {} -n 1 rm {}", "xargs rm (indirect)"),
        ("sudo", "sudo"),
    ] {
        assert_eq!(runs(command), expected, "{command}");
    }
}

#[test]
fn a_reader_gives_its_files_even_when_it_may_write() {
    let read = |text| {
        let parsed = parse(text);
        let words = parsed.commands()[0].values(|_| None);
        let reading = Reading::of(&words, Roles::of(&words).program())?;
        let files: Vec<_> = reading.files.iter().map(|&at| words[at].start()).collect();
        Some((files.join(" "), reading.may_write))
    };
    assert_eq!(read("time -p grep -A 3 x a b"), Some(("a b".into(), false)));
    assert_eq!(read("sed -i s/x/y/ a"), Some(("a".into(), true)));
    assert_eq!(read("awk -f program a"), Some(("a".into(), true)));
    assert_eq!(read("rg \"$x\" a"), Some(("a".into(), true)));
    assert_eq!(read("./cat a"), None);
    assert_eq!(read("rm a"), None);
}

#[test]
fn two_dashes_are_not_short_for_a_long_option() {
    let read = |text| {
        let reading = Reading::of(&parse(text).commands()[0].values(|_| None), 0).unwrap();
        (reading.probes, reading.prints_names, reading.prints_lines)
    };
    assert_eq!(read("grep -- x a"), (false, false, false));
    assert_eq!(read("sed -- s/x/y/ a"), (false, false, false));
    assert_eq!(read("grep --qui -l -- x a"), (true, true, false));
}

#[test]
fn a_shebang_means_the_same_however_the_file_was_saved() {
    for text in ["#!/bin/sh -e\nx", "\u{feff}#! /bin/sh -e \r\nx", "#!/bin/sh\t-e\rx"] {
        let shebang = Shebang::parse(text.as_bytes()).unwrap();
        assert_eq!(shebang.words(), ["/bin/sh", "-e"]);
        assert_eq!(shebang.interpreter(), Some(Interpreter::Shell));
        assert_eq!(shebang.suits_the_kernel(), !text.contains('\r'));
    }
    assert_eq!(Shebang::parse(b"#!\n/bin/sh"), None);
}

#[test]
fn a_script_without_a_shebang_runs_by_its_extension() {
    let command = |name, head| command_for_script(Path::new(name), head);
    assert_eq!(command("a.py", b"print()").unwrap(), ["python3"]);
    assert_eq!(command("a.py", b"#!/bin/env -S uv run\n").unwrap(), ["/bin/env", "-S uv run"]);
    assert_eq!(command("a.sh", b"\x7fELF\0"), None);
    assert_eq!(command("a.md", b"# Title"), None);
}

#[test]
fn a_command_that_decides_what_runs_next_is_a_condition() {
    let parsed =
        parse("a && b || c; if d; then e; elif f; then g; fi; until h; do i; done; j | k && l");
    let conditions = parsed.commands().iter().filter(|it| it.is_condition);
    assert_eq!(conditions.filter_map(|it| it.name()).collect::<String>(), "abdfhk");
}

#[test]
fn parsing_stops_at_the_callers_limit() {
    let text = "a b; ".repeat(100);
    assert!(!parse(&text).is_cut_short());
    let parsed = parse_within(&text, 20);
    assert!(parsed.is_cut_short() && parsed.unknown_at().is_some() && parsed.commands().len() < 20);
}
