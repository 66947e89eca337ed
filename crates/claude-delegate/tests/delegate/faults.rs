//! Runs that go wrong, and what they leave behind.

use std::time::Duration;

use skillway_claude_delegate::{CancellationToken, Cli, Error, ErrorKind, Mode};

use crate::stand_in::{ANSWER, PROGRAM, STREAMS, Workspace, cli, run};

const SESSION: &str = "7a2fb069-c4fc-483b-aca2-5b10430424b8";

/// Starts a child, says "Looking." and reads a file.
const BEGIN: &str = r#"sleep 600 & echo $$ $! > pids; head -n 5 "$STREAMS/full-tools-hook.jsonl""#;

fn assert_resumable(error: &Error, kind: ErrorKind, message: &str) {
    let run = error.run().expect("a run");
    assert_eq!(
        (error.kind(), &*error.to_string(), &*run.text, run.session_id.as_deref()),
        (kind, message, "Looking.", Some(SESSION))
    );
}

async fn cancel_at_first_step(script: &str, workspace: &Workspace) -> Error {
    let (cancel, request) = (CancellationToken::new(), workspace.request(Mode::Full));
    cli(script).run(&request, &cancel, |_| cancel.cancel()).await.expect_err("no answer")
}

#[tokio::test]
async fn a_missing_cli_says_how_to_install_it() {
    let workspace = Workspace::new();
    for program in ["claude", "/no/such/claude", "./claude"] {
        let cli = Cli::new(program, [("PATH", STREAMS)]);
        let error = run(&cli, &workspace.request(Mode::Read)).await.unwrap_err();
        assert_eq!(error.kind(), ErrorKind::NotInstalled);
        assert!(error.to_string().contains("npm install -g @anthropic-ai/claude-code"));
    }
    let not_executable = Cli::new(format!("{STREAMS}/index.json"), [("PATH", "")]);
    let error = run(&not_executable, &workspace.request(Mode::Read)).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Spawn);
}

#[test]
fn the_program_is_never_looked_up_in_claudes_folder() {
    let locate = |program, path| Cli::new(program, [("PATH", path)]).locate().ok();
    let folder = PROGRAM.trim_end_matches("stand-in.sh");
    assert_eq!(locate("stand-in.sh", folder), Some(PROGRAM.into()));
    assert_eq!(locate("tests/stand-in.sh", ""), Some(PROGRAM.into()));
    assert_eq!(locate("stand-in.sh", "tests"), None);
}

#[tokio::test]
async fn the_refusal_of_root_names_the_way_out() {
    let script = "echo '--dangerously-skip-permissions cannot be used with root/sudo privileges \
                  for security reasons' >&2; exit 1";
    let error = run(&cli(script), &Workspace::new().request(Mode::Full)).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::FullModeAsRoot);
    assert!(error.to_string().contains(r#"Use mode "read""#));
}

#[tokio::test]
async fn a_stream_that_stops_keeps_the_session_and_the_text() {
    for (end, message) in [
        ("echo oops >&2; exit 3", "Claude Code exited with status 3 without a result.\noops"),
        ("kill -9 $$", "Claude Code was killed by signal 9 without a result."),
    ] {
        let workspace = Workspace::new();
        let script = format!(r#"{BEGIN}; printf '{{"type":"resu'; {end}"#);
        let error = run(&cli(&script), &workspace.request(Mode::Read)).await.unwrap_err();
        assert_resumable(&error, ErrorKind::NoResult, message);
        workspace.assert_nothing_runs().await;
    }
}

#[tokio::test]
async fn a_time_out_names_the_limit() {
    let workspace = Workspace::new();
    let mut request = workspace.request(Mode::Read);
    request.timeout = Duration::from_millis(50);
    let error = run(&cli("sleep 600"), &request).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::TimedOut);
    assert_eq!(error.to_string(), "Claude Code timed out after 0.05 seconds.");
}

#[tokio::test]
async fn cancelling_ends_a_cli_that_ignores_sigterm() {
    let workspace = Workspace::new();
    let error = cancel_at_first_step(&format!("trap '' TERM; {BEGIN}; wait"), &workspace).await;
    assert_resumable(&error, ErrorKind::Cancelled, "Claude Code was aborted.");
    workspace.assert_nothing_runs().await;
}

#[tokio::test]
async fn a_cancelled_cli_gets_to_end_its_own_commands() {
    let workspace = Workspace::new();
    let script = format!("trap 'echo done > cleaned; exit 143' TERM; {BEGIN}; wait");
    cancel_at_first_step(&script, &workspace).await;
    assert_eq!(workspace.read("cleaned"), "done\n");
}

#[tokio::test]
async fn dropping_the_future_ends_the_cli() {
    let (workspace, started) = (Workspace::new(), CancellationToken::new());
    let (cli, request) = (cli(&format!("{BEGIN}; wait")), workspace.request(Mode::Read));
    let never = CancellationToken::new();
    tokio::select! {
        result = cli.run(&request, &never, |_| started.cancel()) => panic!("{result:?}"),
        () = started.cancelled() => {}
    }
    workspace.assert_nothing_runs().await;
}

#[tokio::test]
async fn a_cli_that_hangs_after_its_result_still_answers() {
    let workspace = Workspace::new();
    let cli = cli(&format!("echo $$ > pids; {ANSWER}; exec sleep 3600"));
    assert_eq!(run(&cli, &workspace.request(Mode::Read)).await.unwrap().text, "Hello.");
    workspace.assert_nothing_runs().await;
}

#[tokio::test]
async fn a_result_before_a_background_task_has_ended_is_not_the_answer() {
    let script = format!(
        r#"echo '{{"type":"system","subtype":"task_started"}}'; {ANSWER}
           echo '{{"type":"system","subtype":"api_retry"}}'; exec sleep 600"#
    );
    let error = cancel_at_first_step(&script, &Workspace::new()).await;
    assert_eq!((error.kind(), &*error.run().unwrap().text), (ErrorKind::Cancelled, "Hello."));
}

#[tokio::test]
async fn a_ten_megabyte_prompt_arrives_though_the_cli_writes_before_it_reads() {
    let workspace = Workspace::new();
    let mut request = workspace.request(Mode::None);
    request.prompt = "né 日本\n".repeat(1_000_000);
    let noise = "yes noise | head -n 100000";
    let script = format!("{noise}; {noise} >&2; cat > prompt; {ANSWER}");
    run(&cli(&script), &request).await.unwrap();
    assert!(workspace.read("prompt") == request.prompt);

    let error = run(&cli("echo too long >&2; exit 1"), &request).await.unwrap_err();
    assert!(error.to_string().ends_with("too long"));
}
