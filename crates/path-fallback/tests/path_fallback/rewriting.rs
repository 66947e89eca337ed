use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use skillway_path_fallback::MAX_COMMAND_BYTES;

use crate::Home;

#[test]
fn an_interpreter_gets_the_skills_script_and_keeps_its_arguments() {
    Home::new().check(&[
        "python3 «scripts/x.py» notes.md",
        "A=1 .venv/bin/python3.12 -u -W ignore -Xutf8 «scripts/x.py» -c",
        "node --require hook --no-warnings «scripts/x.ts»",
        "bash -euo pipefail «scripts/hi.sh»; sh -- «scripts/hi.sh»",
        "source «scripts/hi.sh»; . «scripts/hi.sh»",
        "uv run --with rich «scripts/x.py»; uv -q run python «scripts/x.py»",
        "bun «scripts/x.ts»; bun run «scripts/x.ts»; deno run -A --allow-net=x «scripts/x.ts»",
        "npx -y tsx «scripts/x.ts»; npx -y bun «scripts/x.ts»; pnpm exec tsx «scripts/x.ts»",
        "env -u A B=c/d timeout -k 1 5s nice -n 1 python3 «scripts/x.py»",
        "source .venv/bin/activate && pip install . && python «scripts/x.py»",
    ]);
}

#[test]
fn other_languages_and_their_launchers_are_known_too() {
    let home = Home::new();
    for name in ["x.go", "X.java", "x.swift", "x.ps1", "x"] {
        home.write(&format!("plugin/skills/demo/scripts/{name}"), "");
    }
    home.check(&[
        "go run -race «scripts/x.go»; java «scripts/X.java»; swift «scripts/x.swift»",
        "pwsh «scripts/x.ps1»; pwsh -NoProfile -ExecutionPolicy Bypass -File «scripts/x.ps1» -c",
        "lua5.4 «scripts/x»; julia «scripts/x»; fish «scripts/x»; osascript -l JavaScript «scripts/x»",
        "npx tsx@latest «scripts/x.ts»; pnpm dlx tsx «scripts/x.ts»; bundle exec ruby «scripts/x»",
        "pipx run «scripts/x.py»; conda run -n a python «scripts/x.py»",
        "uvx --with rich python «scripts/x.py»; xvfb-run -a -s '-screen 0' python «scripts/x.py»",
        "jq -r -f «scripts/x» «notes.md»; awk -F , -f «scripts/x» notes.md",
        "sed -i -f «scripts/x» notes.md",
        "go fmt scripts/x.go; swift format scripts/x.swift; pipx run black scripts/x.py",
        "pwsh -Command Remove-Item scripts/x.ps1; pwsh -wd sub scripts/x.ps1; awk -f",
    ]);
}

#[test]
fn what_is_not_a_script_stays() {
    Home::new().check(&[
        "python3 -c scripts/x.py; python3 -m pytest scripts/x.py; python3 - scripts/x.py",
        "bash -lc scripts/hi.sh; node -e scripts/x.ts; node ref",
        "deno fmt scripts/x.ts; bun build scripts/x.ts; uv add scripts/x.py",
        "npx prettier --write scripts/x.ts; uv run ruff format scripts/x.py",
        "env -C sub python3 scripts/x.py; uv run --directory sub scripts/x.py",
        "command -v scripts/hi.sh; notes.md; echo notes.md; test -f notes.md",
    ]);
}

#[test]
fn a_reader_gets_the_skills_files() {
    Home::new().check(&[
        "cat both.md «notes.md» - missing.md > out.md",
        "head -n 5 «notes.md»; tail -n+2 -- «notes.md»; /bin/ls -la «ref»",
        "sed -n 1,5p «notes.md»; awk -F , '{ print $1 }' «notes.md»; sort -to «notes.md»",
        "find -L «ref» -name notes.md | sort | head; wc -l < «notes.md»",
        "jq --arg a notes.md notes.md «notes.md»",
        "cat «ref»/*.md scripts/*.py",
        "if true; then x=$(cat «notes.md»); fi; cat <<E\n`grep a «notes.md»` notes.md\nE",
    ]);
}

#[test]
fn a_pattern_is_not_a_file() {
    Home::new().check(&[
        "grep notes.md both.md; grep -rn -A 3 ref «ref»; grep \"$word\" «notes.md»",
        "grep -e notes.md «notes.md»; grep -ieref «ref»; grep --regexp=a «notes.md»",
        "rg -g notes.md --type md ref «ref»; rg --files «ref»; grep -- ref «ref»",
    ]);
}

#[test]
fn a_command_past_the_limit_passes_untouched() {
    let home = Home::new();
    let padded = |length| format!("cat notes.md #{}", "-".repeat(length - 14));
    assert!(home.outcome(&padded(MAX_COMMAND_BYTES)).command.is_some());
    assert_eq!(home.outcome(&padded(MAX_COMMAND_BYTES + 1)).command, None);
}

#[test]
fn a_folder_that_would_close_backticks_or_a_heredoc_is_not_put_inside() {
    assert_eq!(Home::with_plugin("a`b").outcome("echo `cat notes.md`").command, None);
    assert_eq!(Home::with_plugin("a\nE\nb").outcome("cat <<E\n$(cat notes.md)\nE").command, None);
}

proptest! {
    #![proptest_config(Config {
        cases: 40, failure_persistence: None, rng_seed: RngSeed::Fixed(1), ..Config::default()
    })]

    #[test]
    fn bash_reaches_the_file_whatever_its_folder_is_called(plugin in "p[ a'\"$`\\\\\n*é;]{0,8}") {
        let command = r#"scripts/hi.sh "$(cat "notes".md)"; "$ROOT"/skills/demo/scripts/hi.sh; cat ref/*"#;
        prop_assert_eq!(Home::with_plugin(&plugin).run(command), "hi notes.md\nhi \nref/a.md");
    }
}
