//! What the CLI is started with.

use skillway_claude_delegate::{Effort, ErrorKind, MAX_ARGUMENT_BYTES, Mode, Request};

use crate::stand_in::{ANSWER, Workspace, cli, run};

const READ_TOOLS: &str = "Read,Grep,Glob,LS,WebSearch,WebFetch,TodoWrite";
const LOCKED: &str = r#"--strict-mcp-config|--setting-sources|user|--settings|{"disableAllHooks":true}|--permission-mode|dontAsk|--disable-slash-commands|"#;
const BYPASS: &str = "--permission-mode|bypassPermissions|";

/// The arguments after the fixed four, each followed by `|`, and the warnings.
async fn sent(mode: Mode, extra: &str, change: impl FnOnce(&mut Request)) -> (String, Vec<String>) {
    let workspace = Workspace::new();
    let mut request = workspace.request(mode);
    request.load_project_settings = true;
    change(&mut request);
    let cli = cli(&format!(r#"printf '%s|' "$@" > args; {ANSWER}"#));
    let run = run(&cli.extra_args_line(extra).expect("quotes"), &request).await.expect("an answer");
    let args = workspace.read("args");
    let rest = args.strip_prefix("-p|--output-format|stream-json|--verbose|").expect("fixed part");
    (rest.to_owned(), run.warnings)
}

async fn args(mode: Mode, change: impl FnOnce(&mut Request)) -> String {
    sent(mode, "", change).await.0
}

/// What is left of `extra`, and the warnings.
async fn kept(mode: Mode, extra: &str) -> (String, Vec<String>) {
    let (with, warnings) = sent(mode, extra, |_| {}).await;
    let without = args(mode, |_| {}).await;
    (with.strip_prefix(&without).expect("extra arguments come last").to_owned(), warnings)
}

async fn refusal(change: impl FnOnce(&mut Request)) -> String {
    let workspace = Workspace::new();
    let mut request = workspace.request(Mode::Read);
    change(&mut request);
    let error = run(&cli(ANSWER), &request).await.expect_err("a refusal");
    assert_eq!((error.kind(), error.run()), (ErrorKind::InvalidRequest, None));
    error.to_string()
}

#[tokio::test]
async fn read_and_none_lock_the_cli_down_on_a_resume_too() {
    let read = format!("--tools|{READ_TOOLS}|--allowedTools|{READ_TOOLS}|{LOCKED}");
    for (mode, locked) in [(Mode::Read, read), (Mode::None, format!("--tools||{LOCKED}"))] {
        assert_eq!(args(mode, |_| {}).await, locked);
        let resumed = args(mode, |request| request.session_id = Some("s1".into())).await;
        assert_eq!(resumed, format!("{locked}--resume|s1|"));
    }
}

#[tokio::test]
async fn full_mode_loads_the_project_only_when_asked_to() {
    assert_eq!(args(Mode::Full, |_| {}).await, BYPASS);
    let extra = "--setting-sources user,project --foo --setting-sources=local";
    let (args, warnings) = sent(Mode::Full, extra, |r| r.load_project_settings = false).await;
    assert_eq!(args, format!("{BYPASS}--strict-mcp-config|--setting-sources|user|--foo|"));
    assert_eq!(warnings.len(), 1);
}

#[tokio::test]
async fn aliases_are_normalised_and_other_models_pass_as_they_are() {
    for (given, sent) in [(" Opus ", "opus"), ("fable", "fable"), ("Claude-5[1m]", "Claude-5[1m]")]
    {
        let args = args(Mode::Full, |request| request.model = Some(given.into())).await;
        assert_eq!(args, format!("--model|{sent}|{BYPASS}"));
    }
}

#[tokio::test]
async fn every_effort_but_the_default_is_sent() {
    for name in ["low", "medium", "high", "xhigh", "max"] {
        let args = args(Mode::Full, |request| request.effort = name.parse().unwrap()).await;
        assert_eq!(args, format!("--effort|{name}|{BYPASS}"));
    }
    assert_eq!(" Default".parse(), Ok(Effort::Default));
    let error = "plan".parse::<Mode>().unwrap_err();
    assert_eq!(error.to_string(), r#""plan" is not a mode. Use: full, read, none."#);
}

#[tokio::test]
async fn a_system_prompt_on_resume_turns_the_snapshot_off() {
    let args = args(Mode::Full, |request| {
        request.system_prompt = Some("Be 'brief'\n$HOME".into());
        request.append_system_prompt = Some("--bare".into());
        request.session_id = Some("s1\n".into());
    });
    let prompts = "--system-prompt|Be 'brief'\n$HOME|--append-system-prompt=--bare|";
    assert_eq!(args.await, format!("{BYPASS}{prompts}--resume|s1|--system-prompt-snapshot|off|"));
}

#[tokio::test]
async fn blank_options_count_as_absent() {
    let args = args(Mode::Full, |r| {
        (r.model, r.session_id, r.system_prompt) =
            (Some("".into()), Some(" ".into()), Some("".into()));
    });
    assert_eq!(args.await, BYPASS);
}

#[tokio::test]
async fn values_that_cannot_be_passed_are_refused() {
    assert_eq!(
        refusal(|r| r.model = Some(" --bare".into())).await,
        r#"Invalid model "--bare": it must not start with "-"."#
    );
    assert_eq!(
        refusal(|r| r.session_id = Some("-c".into())).await,
        r#"Invalid session id "-c": it must not start with "-"."#
    );
    assert_eq!(
        refusal(|r| r.model = Some("a\x1b[2J".into())).await,
        r#"Invalid model "a\u{1b}[2J": it must not contain control characters."#
    );
    assert!(refusal(|r| r.system_prompt = Some("a\0".into())).await.contains("NUL"));
    assert_eq!(refusal(|r| r.prompt = " \n".into()).await, "The prompt is empty.");
    assert!(refusal(|r| r.timeout = Default::default()).await.contains("greater than zero"));
    assert!(refusal(|r| r.cwd.push("gone")).await.contains("(cwd) does not exist"));
    assert!(refusal(|r| r.cwd = "Cargo.toml".into()).await.contains("is not a directory"));
}

#[tokio::test]
async fn a_system_prompt_may_reach_its_limit_but_not_pass_it() {
    let longest = "-".repeat(MAX_ARGUMENT_BYTES);
    let args = args(Mode::Full, |r| r.append_system_prompt = Some(longest.clone())).await;
    assert!(args.contains(&longest));
    assert!(refusal(|r| r.system_prompt = Some(longest + "x")).await.contains("limit of 120 KiB"));
}

#[tokio::test]
async fn extra_arguments_are_split_like_a_shell_line_and_not_expanded() {
    let (args, warnings) = kept(Mode::Full, "--new \"a b\" 'c $HOME' d\\ e ''\r\n").await;
    assert_eq!((&*args, warnings.len()), ("--new|a b|c $HOME|d e||", 0));
    assert!(cli("").extra_args_line("--name 'a").unwrap_err().to_string().contains("unclosed"));
}

#[tokio::test]
async fn extra_arguments_cannot_widen_read_or_none() {
    let widening = [
        "--dangerously-skip-permissions",
        "--permission-mode bypassPermissions",
        "--tools=default",
        "--allowed-tools Bash Write",
        "--settings '{\"key\":\"secret\"}'",
        "--setting-sources project",
        "--mcp-config a.json b.json",
        "--plugin-dir .",
        "--agents {} --agent x",
        "-w",
        "-dw",
        "--flag-of-a-later-release yes",
        "Bash",
        "-- --tools",
        "--model",
        "--betas",
    ];
    for mode in [Mode::Read, Mode::None] {
        for extra in widening {
            let (args, warnings) = kept(mode, extra).await;
            assert_eq!((&*args, warnings.len()), ("", 1), "{extra}");
            assert!(!warnings[0].contains("secret"));
        }
    }
    assert_eq!(kept(Mode::None, "--add-dir /").await.0, "");
}

#[tokio::test]
async fn harmless_extra_arguments_pass_in_read_mode() {
    let extra = "--max-turns 3 --tools Bash --add-dir a 'b c' --bare Bash --name --bg -d --model=x";
    let (args, warnings) = kept(Mode::Read, extra).await;
    assert_eq!(args, "--max-turns|3|--add-dir|a|b c|--bare|--name=--bg|-d|--model=x|");
    assert_eq!(
        warnings,
        ["Ignored extra arguments that could widen read mode: --tools, a word without a flag."]
    );
}

#[tokio::test]
async fn the_nesting_marker_is_dropped_and_none_mode_takes_no_attachments() {
    let cli =
        cli(&format!(r#"echo "$CLAUDECODE,$CLAUDE_CODE_DISABLE_ATTACHMENTS" > env; {ANSWER}"#));
    for (mode, expected) in [(Mode::Read, ",\n"), (Mode::None, ",1\n")] {
        let workspace = Workspace::new();
        run(&cli, &workspace.request(mode)).await.unwrap();
        assert_eq!(workspace.read("env"), expected);
    }
}
