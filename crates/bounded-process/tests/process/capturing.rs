use std::io::ErrorKind;
use std::process::Command;
use std::time::Duration;

use skillway_bounded_process::{CancellationToken, Ending, Limits, capture, find_program};

use crate::{CHILDREN, PATIENCE, Scene, sh};

async fn run(command: Command, output_bytes: usize) -> (String, Ending) {
    let _shared = CHILDREN.read().await;
    let limits = Limits::new(PATIENCE, output_bytes);
    let captured = capture(command, limits, &CancellationToken::new()).await.unwrap();
    (String::from_utf8(captured.output).unwrap(), captured.ending)
}

#[tokio::test]
async fn output_is_interleaved_and_stdin_is_empty() {
    let script = sh("echo 1; echo 2 >&2; cat; echo 3; exit 7");
    assert_eq!(run(script, 99).await, ("1\n2\n3\n".into(), Ending::Exited(7)));
}

#[tokio::test]
async fn a_fatal_signal_is_reported() {
    assert_eq!(run(sh("echo a; kill -9 $$"), 99).await, ("a\n".into(), Ending::Signaled(9)));
}

#[tokio::test]
async fn output_may_reach_the_limit_but_not_pass_it() {
    assert_eq!(run(sh("printf 1234"), 4).await, ("1234".into(), Ending::Exited(0)));
    assert_eq!(run(sh("printf 12345"), 4).await, ("1234".into(), Ending::Overflowed));
    assert_eq!(run(sh("yes"), 200_000).await, ("y\n".repeat(100_000), Ending::Overflowed));
}

#[tokio::test]
async fn a_child_that_closes_its_output_is_still_awaited() {
    assert_eq!(run(sh("exec >&- 2>&-; sleep 0.1; exit 4"), 9).await.1, Ending::Exited(4));
}

#[tokio::test]
async fn a_background_child_survives_success_and_does_not_hold_the_result_up() {
    let scene = Scene::new();
    let result = run(scene.sh("sleep 600 & echo $! > pid; echo up"), 99).await;
    assert_eq!(result, ("up\n".into(), Ending::Exited(0)));
    assert!(scene.is_alive());
    assert!(scene.sh("kill $(cat pid)").status().unwrap().success());
}

#[tokio::test]
async fn a_failure_leaves_no_background_child() {
    let scene = Scene::new();
    assert_eq!(run(scene.sh("sleep 600 & echo $! > pid; exit 1"), 9).await.1, Ending::Exited(1));
    scene.ended().await;
}

#[tokio::test]
async fn a_missing_program_is_an_error() {
    let limits = Limits::new(Duration::MAX, 9);
    let result = capture(Command::new("/no/such"), limits, &CancellationToken::new()).await;
    assert_eq!(result.unwrap_err().kind(), ErrorKind::NotFound);
}

#[test]
fn only_executable_files_in_absolute_folders_are_found() {
    assert_eq!(find_program("sh", "/no/such::/bin"), Some("/bin/sh".into()));
    assert_eq!(find_program("/bin/sh", ""), Some("/bin/sh".into()));
    assert_eq!(find_program("sh", "../".repeat(32) + "bin"), None);
    assert_eq!(find_program("passwd", "/etc"), None);
    assert_eq!(find_program("bin", "/"), None);
}
