use std::os::unix::fs::PermissionsExt;

use crate::Home;

fn runs(home: &Home, command: &str) -> Vec<String> {
    let runs = home.outcome(command).runs.into_iter();
    runs.map(|it| home.shorten(&format!("{} {}", it.skill.name, it.path.display()))).collect()
}

#[test]
fn the_skills_script_runs_in_the_workspace_which_has_a_folder_of_the_same_name() {
    let home = Home::new();
    home.write("plugin/skills/demo/scripts/where.sh", "pwd");
    assert_eq!(home.shorten(&home.run("bash scripts/where.sh")), "^/work");
}

#[test]
fn a_script_without_its_executable_bit_runs_and_keeps_its_mode() {
    let home = Home::new();
    let script = home.skills[0].folder.join("scripts/hi.sh");
    let mode = || script.metadata().unwrap().permissions().mode();
    let (before, absolute) = (mode(), format!("'{}'", script.display()));
    let spellings = [
        "./scripts/hi.sh",
        &absolute,
        "\"$ROOT\"/skills/demo/scripts/hi.sh",
        "A=1 env B=2 scripts/hi.sh",
        "${ROOT:-.}/skills/demo/scripts/hi.sh",
        "~/.claude/skills/demo/scripts/hi.sh",
    ];
    for spelling in spellings {
        assert_eq!(home.run(&format!("{spelling} you")), "hi you");
    }
    assert_eq!(mode(), before);
}

#[test]
fn the_interpreter_comes_from_the_first_line_or_the_extension() {
    let home = Home::new();
    let interpreter = |name: &str, text| {
        home.write(&format!("plugin/{name}"), text);
        let word = format!("$ROOT/{name}");
        home.outcome(&word).command.map(|command| command.replace(&word, "…"))
    };
    assert_eq!(
        interpreter("a", "\u{feff}#! /usr/bin/env node \r\n").unwrap(),
        "'/usr/bin/env' 'node' …"
    );
    assert_eq!(
        interpreter("a", "#!/usr/bin/env -S uv run\n").unwrap(),
        "'/usr/bin/env' '-S uv run' …"
    );
    assert_eq!(interpreter("a", "#!/bin/sh;x $(y)").unwrap(), "'/bin/sh;x' '$(y)' …");
    assert_eq!(interpreter("a.py", "print(1)").unwrap(), "'python3' …");
    assert_eq!(interpreter("a.md", "# Title"), None);
    assert_eq!(interpreter("a.sh", "\x7fELF\0"), None);
}

#[test]
fn an_executable_script_and_the_users_own_get_no_interpreter() {
    let mut home = Home::new();
    let script = home.skills[0].folder.join("scripts/hi.sh");
    std::fs::set_permissions(script, std::fs::Permissions::from_mode(0o755)).unwrap();
    home.check(&["«scripts/hi.sh»", "scripts/own.sh"]);
    home.skills[0].plugin_root = Some(home.workspace.clone());
    home.check(&["scripts/own.sh"]);
}

#[test]
fn a_fifo_is_never_opened() {
    let home = Home::new();
    home.run("mkfifo \"$ROOT/skills/demo/pipe.sh\"");
    home.check(&["./pipe.sh", "$ROOT/skills/demo/pipe.sh"]);
}

#[test]
fn the_caller_learns_whose_file_runs() {
    let home = Home::new();
    home.write("plugin/tool.py", "");
    home.write("store/other/o.py", "");
    assert_eq!(runs(&home, "python3 scripts/x.py"), ["demo @/scripts/x.py"]);
    assert_eq!(runs(&home, "cd sub; python3 $ROOT/tool.py"), ["demo ^/plugin/tool.py"]);
    assert_eq!(runs(&home, "cd ~/store/other && python3 o.py"), ["other ^/store/other/o.py"]);
    assert_eq!(home.outcome("python3 ~/store/other/o.py").command, None);
    assert!(
        runs(&home, "cat scripts/x.py; python3 $ROOT/none.py; cd $x; python3 scripts/x.py")
            .is_empty()
    );
}

#[test]
fn a_skill_is_recognised_through_a_link() {
    let home = Home::new();
    std::os::unix::fs::symlink(&home.skills[0].folder, home.top.join("link")).unwrap();
    assert_eq!(runs(&home, "python3 ~/link/scripts/x.py"), ["demo ^/link/scripts/x.py"]);
}
