use skillway_path_fallback::MAX_LOOKUPS;

use crate::Home;

fn naming(named: &[&'static str]) -> Home {
    Home { named: Some(named.to_vec()), ..Home::new() }
}

#[test]
fn a_file_that_the_skill_does_not_name_is_only_shown() {
    naming(&[]).check(&[
        "cat «notes.md» | head; ls «ref»; grep -r a «ref» 2>/dev/null",
        "cat «notes.md» && echo and && cat «ref»/*.md",
        "scripts/hi.sh; bash scripts/hi.sh; source scripts/hi.sh; bash < scripts/hi.sh",
        "cat scripts/hi.sh | sh",
        "jq . notes.md > tmp",
        "cat notes.md | tee copy",
        "x=$(cat notes.md)",
        "wc -l < notes.md",
        "{ cat notes.md; } >> all.txt",
        "exec > log; cat notes.md",
        "grep a notes.md || make",
    ]);
}

#[test]
fn a_file_that_the_skill_names_is_run_and_redirected_too() {
    naming(&["hi.sh", "notes.md"]).check(&[
        "sh «scripts/hi.sh»; bash < «scripts/hi.sh»; python3 scripts/x.py",
        "jq . «notes.md» > tmp",
        "grep a «notes.md» || make",
    ]);
}

#[test]
fn a_script_that_is_not_named_gets_a_hint() {
    let home = naming(&[]);
    let hints = home.outcome("./scripts/hi.sh; cat notes.md > x; ./missing.sh").hints;
    assert_eq!(
        hints.iter().map(|hint| home.shorten(&hint.to_string())).collect::<Vec<_>>(),
        [
            r#""./scripts/hi.sh" is not in the workspace. The skill "demo" has "@/scripts/hi.sh", which was not run because the skill's text does not name it."#
        ]
    );
}

#[test]
fn a_dot_file_never_falls_back() {
    let home = Home::new();
    for file in [".env", "ref/.env", ".github/ci.yml", ".venv/bin/python"] {
        home.write(&format!("plugin/skills/demo/{file}"), "");
        assert_eq!(home.with(|fallback| fallback.resolve_path(file)), None);
    }
    home.check(&[
        "cat .env ./.env ref/.env ref/.e* ref/../.env .github/ci.yml; ls .github",
        "source .env; . ./.env; .venv/bin/python",
        "cat ~/.claude/skills/demo/.env",
    ]);
}

#[test]
fn a_test_for_existence_is_about_the_workspace() {
    Home::new().check(&[
        "ls ref || echo none",
        "ls ref 2>/dev/null && echo found",
        "if ! ls ref; then echo none; fi",
        "while stat notes.md; do sleep 1; done",
        "ls ref | grep a && echo found",
        "(ls ref) || echo none",
        "ls ref; echo $?",
        "grep -qi a notes.md || echo none",
        "cat notes.md | grep -q a && echo found",
        "cat notes.md >/dev/null 2>&1 && echo found",
        "[ -f notes.md ] || test -d ref || [[ -e ref ]]",
        "echo listing && ls «ref»",
        "if true; then ls «ref»; fi",
    ]);
}

#[test]
fn a_named_path_is_looked_for_at_the_plugins_root_next() {
    let mut home = naming(&["shared/a.md", "demo/notes.md", "notes.md"]);
    for file in ["plugin/shared/a.md", "plugin/README.md", "plugin/notes.md", "shared/a.md"] {
        home.write(file, file);
    }
    home.check(&["cat shared/a.md"]);
    home.skills[0].searches_plugin = true;
    assert_eq!(home.run("cat shared/a.md ../../shared/a.md"), "plugin/shared/a.md".repeat(2));
    home.check(&["cat «notes.md»", "cat README.md ../../../shared/a.md"]);
    assert_eq!(home.run("cat skills/demo/notes.md"), "notes.md");
}

#[test]
fn a_command_that_needs_too_many_lookups_passes_untouched() {
    let home = Home::new();
    let missing = |count| (0..count).map(|n| format!(" m{n}")).collect::<String>();
    assert!(home.outcome(&format!("cat notes.md {}", missing(100))).command.is_some());
    assert_eq!(home.outcome(&format!("cat notes.md {}", missing(MAX_LOOKUPS))).command, None);
}

#[test]
fn a_path_that_is_repeated_is_looked_up_once() {
    let lines = (0..1000).map(|n| format!("scripts/hi.sh {n}; cat ref/a.md\n"));
    let mended = Home::new().outcome(&lines.collect::<String>()).command.unwrap();
    assert_eq!(mended.matches("/skills/demo/").count(), 2000);
}
