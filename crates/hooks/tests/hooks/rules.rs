use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use skillway_hooks::{Event, Payload, Permissions, Rule, ToolCall};

fn call(tool: &str, subject: &str) -> ToolCall {
    let key = match tool {
        "Bash" => "command",
        "Grep" => "path",
        "Skill" => "skill",
        "Agent" => "subagent_type",
        "WebFetch" => "url",
        _ => "file_path",
    };
    ToolCall::new(tool, json!({ key: subject }), "/work").with_home("/home/me")
}

/// Checks whether each rule, as an `if` and as a restriction, applies to a call.
fn check(cases: &[(&str, &str, &str, bool, bool)]) {
    for &(rule, tool, subject, selects, restricts) in cases {
        let (parsed, call, base) =
            (Rule::parse(rule).unwrap(), call(tool, subject), Path::new("/base"));
        let found = (parsed.selects(&call, base), parsed.restricts(&call, base));
        assert_eq!(found, (selects, restricts), "{rule} on {tool} {subject}");
    }
}

#[test]
fn a_command_rule_is_tested_against_each_command() {
    check(&[
        ("Bash(echo:*)", "Bash", "echo", true, true),
        ("Bash(ech:*)", "Bash", "echo a", false, false),
        ("Bash(npm run deploy:*)", "Bash", "npm run deploy:live", true, true),
        ("Bash(ech*)", "Bash", "echo a", true, true),
        ("Bash(echo)", "Bash", "echo a", false, false),
        ("Bash(* one *)", "Bash", "echo one two", true, true),
        ("Bash(git push *)", "Bash", "a && A=1 timeout 5 git  'push' x | cat", true, true),
        ("Bash(git push *)", "Bash", "echo 'a; git push'", false, false),
        ("Bash(git * main)", "Bash", "git status && echo main", false, false),
        ("Bash(rm -rf:*)", "Bash", "sudo /bin/rm -rf x", true, true),
        ("Bash(sudo:*)", "Bash", "sudo rm x", true, true),
        ("Bash(rm:*)", "Bash", "bash -c 'cd a; rm x'", true, true),
        ("Bash(rm:*)", "Bash", "echo \"$(rm x)\"", true, true),
        ("Bash(rm:*)", "Bash", "cat <<'E'\nrm x\nE", false, false),
        ("Bash(curl * | sh)", "Bash", "curl x | sh", true, true),
    ]);
}

#[test]
fn code_for_a_shell_is_read_past_an_unknown_value() {
    check(&[
        ("Bash(git push:*)", "Bash", r#"bash -c "cd $dir && git push""#, true, true),
        ("Bash(git push:*)", "Bash", r#"sh -c "cd '$(pwd)'; git push""#, true, true),
        ("Bash(git push:*)", "Bash", r#"eval cd "$dir;" git push"#, true, true),
        ("Bash(git push:*)", "Bash", r#"c=push; bash -c "cd $dir; git $c""#, true, true),
        ("Bash(git push:*)", "Bash", r#"bash -c "echo $dir git push""#, true, false),
        ("Bash(git push:*)", "Bash", r#"bash -c "echo $HOME git push""#, false, false),
        ("Bash(git push:*)", "Bash", "eval eval eval eval git push", true, false),
    ]);
}

#[test]
fn an_assignment_before_a_command_is_seen_only_by_its_program() {
    check(&[
        ("Read(~/private/**)", "Bash", "HOME=/x cat ~/private/a", false, true),
        ("Read(~/private/**)", "Bash", "HOME=/x make; cat ~/private/a", false, true),
        ("Read(~/private/**)", "Bash", "HOME=/x eval make; cat ~/private/a", false, true),
        ("Read(~/private/**)", "Bash", "sh -c 'HOME=/x'; cat ~/private/a", false, true),
        ("Read(~/private/**)", "Bash", "HOME=/x; cat ~/private/a", false, false),
        ("Read(.env)", "Bash", "f=.env sh -c 'cat $f'", false, true),
        ("Read(.env)", "Bash", "eval f=.env; cat $f", false, true),
        ("Read(.env)", "Bash", "f=.env cat $f", false, false),
    ]);
}

#[test]
fn a_bare_cd_goes_home() {
    check(&[
        ("Read(~/.ssh/**)", "Bash", "cd; cat .ssh/id", false, true),
        ("Read(~/.ssh/**)", "Bash", "cd -P && cd .ssh && cat id", false, true),
        ("Read(~/.ssh/**)", "Bash", "cd -; cat .ssh/id", false, false),
        ("Read(~/.ssh/**)", "Bash", "cd $dir; cat .ssh/id", false, false),
    ]);
}

#[test]
fn a_payload_keeps_the_home_of_its_call() {
    let rule = Rule::parse("Read(~/a)").unwrap();
    let selects = |payload: &Payload| rule.selects(&payload.call().unwrap(), Path::new("/"));
    let payload = Payload::new(Event::PreToolUse).with_call(&call("Read", "/home/me/a"));
    assert!(selects(&payload));
    assert!(!selects(&payload.with_home("/home/you")));
}

#[test]
fn complex_syntax_selects_a_hook_but_restricts_nothing() {
    check(&[
        ("Bash(rm:*)", "Bash", "echo $(date)", true, false),
        ("Bash(rm:*)", "Bash", "for a in b; do echo; done", true, false),
        ("Bash(rm:*)", "Bash", "echo 'open", true, false),
    ]);
}

#[test]
fn paths_follow_gitignore() {
    check(&[
        ("Write(*.ts)", "Write", "/work/a/b.ts", true, true),
        ("Write(*.ts)", "Write", "/work/a.tsx", false, false),
        ("Write(*.ts)", "Write", "/elsewhere/a.ts", false, false),
        ("Write(src/**)", "Write", "src/a/b.ts", true, true),
        ("Write(src/**)", "Write", "lib/src/b.ts", false, true),
        ("Write(src/*.ts)", "Write", "src/a/b.ts", false, false),
        ("Read(./.env)", "Read", "a/../.env", true, true),
        ("Read(./.env)", "Read", ".env.example", false, false),
        ("Read(**/keys/**)", "Read", "a/keys/b", true, true),
        ("Read(~/.ssh/**)", "Read", "/home/me/.ssh/id", true, true),
        ("Read(//etc/*.conf)", "Read", "/etc/a.conf", true, true),
        ("Read(/docs/)", "Read", "/base/docs/a", true, true),
        ("Read(/docs/)", "Read", "/work/docs/a", false, false),
        ("Read(app/[id].ts)", "Read", "app/[id].ts", true, true),
        ("Read(../other/**)", "Read", "/other/a", true, true),
    ]);
}

#[test]
fn a_restriction_covers_related_tools_and_plain_commands() {
    check(&[
        ("Edit(*.lock)", "Write", "a.lock", false, true),
        ("Edit", "Write", "a", false, true),
        ("Edit(*.lock)", "Read", "a.lock", false, false),
        ("Edit(*.lock)", "Bash", "echo >> a.lock", false, true),
        ("Edit(*.lock)", "Bash", "sed -i s/a/b/ a.lock", false, true),
        ("Edit(*.lock)", "Bash", "sed -n 1p a.lock", false, false),
        ("Read(secrets/**)", "Grep", "secrets", false, true),
        ("Read(.env)", "Edit", ".env", false, true),
        ("Read(.env)", "Bash", "echo $(head -n 1 .env)", false, true),
        ("Read(.env)", "Bash", "wc < .env", false, true),
        ("Read(.env)", "Bash", "export D='a b'; f=.env; cat \"$D\"/$f", false, true),
        ("Read(.env)", "Bash", "grep .env .gitignore", false, false),
        ("Read(.env)", "Bash", "echo .env", false, false),
        ("Read(~/.ssh/**)", "Bash", "cd ~/.ssh && cat id", false, true),
        ("Read(~/.ssh/**)", "Bash", "cat \"$HOME\"/.ssh/id", false, true),
    ]);
}

#[test]
fn other_tools_are_matched_by_name_or_input() {
    check(&[
        ("mcp__db", "mcp__db__query", "", true, true),
        ("mcp__db", "mcp__dbx__query", "", false, false),
        ("mcp__db__*", "mcp__db__query", "", true, true),
        ("Task(Explore)", "Agent", "Explore", true, true),
        ("Agent(Explore)", "Agent", "Plan", false, false),
        ("Skill(deploy:*)", "Skill", "deploy", true, true),
        ("Skill(ops:deploy)", "Skill", "ops:deploy", true, true),
        ("Skill(deploy)", "Skill", "deploy-all", false, false),
        ("WebFetch(domain:*.test)", "WebFetch", "https://me@a.test:1/b", true, true),
        ("WebFetch(domain:Example.test)", "WebFetch", "https://example.TEST./b", true, true),
        ("WebFetch(domain:Example.test)", "WebFetch", "https://an-example.test", false, false),
    ]);
}

#[test]
fn a_restriction_holds_as_people_type_it() {
    for deny in
        [json!(["bash(git push:*)"]), json!([" Bash (git\u{a0}push *) "]), json!("Bash(git:*)")]
    {
        let permissions = Permissions::from_settings(&json!({ "permissions": { "deny": deny } }));
        assert!(permissions.denies(&call("Bash", "git push"), Path::new("/")).is_some(), "{deny}");
    }
}

#[test]
fn links_globs_and_exceptions_are_followed() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.env", "sample.env"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    symlink("a.env", folder.path().join("link")).unwrap();
    let settings =
        json!({ "permissions": { "deny": ["Read(*.env)", "Read(!sample.env)", "Bash(", 1] } });
    let permissions = Permissions::from_settings(&settings);
    let denies = |tool, input: Value| {
        permissions.denies(&ToolCall::new(tool, input, folder.path()), folder.path()).is_some()
    };
    assert!(denies("Read", json!({ "file_path": "link" })));
    assert!(denies("Bash", json!({ "command": "cat a.*" })));
    assert!(!denies("Bash", json!({ "command": "cat s*" })));
    assert!(denies("Bash", json!({ "command": "cat < a.*" })));
    assert!(denies("Bash", json!({ "command": "cat <> a.env" })));
    assert!(!denies("Bash", json!({ "command": "cat < s*" })));
    assert_eq!(
        permissions.problems.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "permissions.deny[2]: the rule matches nothing, because it does not end with `)`",
            "permissions.deny[3]: must be a string"
        ]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_wildcard_means_what_the_regular_expression_means(pattern in "a[ab*]{0,6}", word in "[ab]{1,7}") {
        let regex = fancy_regex::Regex::new(&format!("^{}$", pattern.replace('*', ".*"))).unwrap();
        let rule = Rule::parse(&format!("Bash({pattern})")).unwrap();
        prop_assert_eq!(rule.restricts(&call("Bash", &word), Path::new("/")), regex.is_match(&word).unwrap());
    }
}
