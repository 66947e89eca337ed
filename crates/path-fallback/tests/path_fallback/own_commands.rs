use crate::Home;

/// The workspace has a script at the same path as the skill's.
fn shadowing() -> Home {
    let home = Home { is_own_command: true, named: Some(Vec::new()), ..Home::new() };
    home.write("work/scripts/hi.sh", "#!/bin/sh\necho workspace\n");
    home.write("work/scripts/x.py", "");
    home.write("work/.claude/skills/demo/scripts/hi.sh", "echo workspace");
    home.write("work/.env", "");
    home.write("plugin/skills/demo/.env", "");
    home
}

#[test]
fn the_skills_own_script_wins() {
    let home = shadowing();
    for command in [
        "bash scripts/hi.sh",
        "./scripts/hi.sh",
        "sh .claude/skills/demo/scripts/hi.sh",
        "source scripts/hi.sh",
        "test -f scripts/hi.sh && env A=1 sh ./scripts/hi.sh",
        "tar --version >/dev/null; sh scripts/hi.sh",
        "sh < scripts/hi.sh",
        "cat scripts/hi.sh | sh",
        "echo \"$(sh scripts/hi.sh)\"",
        "bash -c \"sh -c 'scripts/hi.sh'\"",
        "cd \"$ROOT\"/skills/demo && sh scripts/hi.sh",
    ] {
        assert_eq!(home.run(command), "hi", "{command}");
        assert_eq!(home.outcome(command).shadowed, [], "{command}");
    }
}

#[test]
fn the_workspace_still_wins_for_data_and_for_scripts_that_the_skill_lacks() {
    shadowing().check(&["cat both.md scripts/hi.sh; bash scripts/own.sh; cat both.md | sh"]);
}

#[test]
fn a_script_that_cannot_be_led_to_the_skill_is_reported() {
    let home = shadowing();
    for command in [
        "source .env",
        "python3 -m scripts.x",
        "s=scripts/hi.sh; sh $s",
        "for s in scripts/*.sh; do sh $s; done",
        "echo 1 | xargs sh scripts/hi.sh",
        "echo scripts/hi.sh | sh",
        "find . -exec sh scripts/hi.sh ';'",
        "(cd /tmp); sh scripts/hi.sh",
        "eval 'sh scripts/hi.sh'",
        "sh scripts/hi.sh $_",
    ] {
        assert_eq!(home.outcome(command).shadowed.len(), 1, "{command}");
    }
}
