use std::time::Duration;

use skillway_placeholders::{CancellationToken, Ending, Job, Outcome, Shell, Syntax, Template};
use tempfile::TempDir;

use crate::{block_on, expand, expand_in, fenced};

fn run_with(shell: &Shell, script: &str) -> String {
    let template = Template::parse(fenced(script), &Syntax::new());
    let outcomes = block_on(shell.run(vec![Job::Run(script.into())], &CancellationToken::new()));
    template.render(None, |_| None, &outcomes)
}

#[test]
fn output_is_interleaved_and_trimmed_but_keeps_its_indentation() {
    assert_eq!(expand("[ !`echo 1; echo 2 >&2; cat; echo 3` ]", ""), "[ 1\n2\n3 ]");
    assert_eq!(expand(r"!`printf '\n \r\n  a\n\n\377 \n\n'`", ""), "  a\n\n\u{fffd}");
    assert_eq!(expand("!`echo`", ""), "(no output)");
}

#[test]
fn a_failure_is_reported_in_place() {
    assert_eq!(expand("!`echo a; exit 3` b", ""), "a\n[exit status 3] b");
    assert_eq!(expand("!`false`", ""), "[!`false` failed: exit status 1]");
    assert_eq!(expand(&fenced("true\nkill -9 $$"), ""), "[!`true…` failed: killed by signal 9]");
}

#[test]
fn output_is_never_scanned() {
    assert_eq!(expand(r"!`printf ' !\140a\140 \0441 \44{ROOT}'` $1", "x"), " !`a` $1 ${ROOT} x");
}

#[test]
fn an_example_creates_no_file() {
    let (folder, body) = (TempDir::new().unwrap(), "```markdown\n!`touch made`\n```\n");
    assert_eq!(expand_in(folder.path(), body, Some("")), body);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_skipped_command_stays_with_a_note() {
    let template = Template::parse("!`a`.\n```!\nb\n```\n!`c`", &Syntax::new());
    let outcomes = [Outcome::NotRun("one".into()), Outcome::NotRun("two".into())];
    let text = template.render(None, |_| None, &outcomes);
    assert_eq!(text, "!`a` [not run: one].\n```!\nb\n```\n[not run: two]\n!`c`");
}

#[test]
fn commands_get_the_given_directory_and_environment() {
    let folder = TempDir::new().unwrap();
    let shell = Shell::new("bash", folder.path()).envs([("X", "é y"), ("PATH", "/usr/bin:/bin")]);
    assert_eq!(run_with(&shell, "echo $X; pwd"), format!("é y\n{}", folder.path().display()));
}

#[test]
fn a_missing_shell_is_named() {
    let text = run_with(&Shell::new("/no/bash", "/"), "true");
    assert!(
        text.starts_with("[!`true` failed: cannot start /no/bash in /: No such file"),
        "{text}"
    );
}

#[test]
fn a_time_out_names_the_limit() {
    let shell = Shell::new("bash", "/").time_limit(Duration::from_millis(50));
    assert_eq!(run_with(&shell, "sleep 600"), "[!`sleep 600` failed: timed out after 0.05 s]");
}

#[tokio::test]
async fn sixteen_run_at_once_and_cancelling_starts_no_more() {
    let (folder, cancel) = (TempDir::new().unwrap(), CancellationToken::new());
    let jobs = (0..17).map(|index| Job::Run(format!("echo up; > {index}; sleep 600"))).collect();
    let shell = Shell::new("bash", folder.path());
    let cancel_when_full = async {
        while folder.path().read_dir().unwrap().count() < 16 {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        cancel.cancel();
    };
    let (outcomes, ()) = tokio::join!(shell.run(jobs, &cancel), cancel_when_full);
    let was_cut = |it: &Outcome| matches!(it, Outcome::Ran { output, ending: Ending::Cancelled, .. } if output == "up\n");
    assert!(outcomes[..16].iter().all(was_cut), "{outcomes:?}");
    assert_eq!(outcomes[16], Outcome::NotRun("cancelled".into()));
}
