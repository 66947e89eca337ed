use std::ops::ControlFlow;

use skillway_bounded_process::{
    CancellationToken, Ending, STDERR_TAIL_BYTES, StreamOptions, Streamed, stream, stream_both,
};

use crate::{CHILDREN, PATIENCE, sh};

async fn run(script: &str, stdin: &[u8]) -> (Vec<u8>, Streamed) {
    let _shared = CHILDREN.read().await;
    let mut stdout = Vec::new();
    let options = StreamOptions::new().stdin(stdin).time_limit(PATIENCE);
    let keep = |chunk: &[u8]| {
        stdout.extend_from_slice(chunk);
        ControlFlow::Continue(())
    };
    let streamed = stream(sh(script), options, &CancellationToken::new(), keep).await.unwrap();
    (stdout, streamed)
}

#[tokio::test]
async fn ten_megabytes_pass_through_without_deadlock() {
    let input = b"0123456789".repeat(1_000_000);
    let (stdout, streamed) = run("cat", &input).await;
    assert_eq!(streamed.ending, Ending::Exited(0));
    assert!(stdout == input);
}

#[tokio::test]
async fn unread_stdin_is_no_error() {
    let (stdout, streamed) = run("echo out; echo why >&2; exit 2", &vec![0; 1_000_000]).await;
    assert_eq!(stdout, b"out\n");
    assert_eq!((streamed.stderr_tail, streamed.ending), (b"why\n".to_vec(), Ending::Exited(2)));
}

#[tokio::test]
async fn only_the_end_of_stderr_is_kept() {
    let tail = vec![b'x'; STDERR_TAIL_BYTES];
    for head in [0, 1, 300_000] {
        let input = [vec![b'-'; head], tail.clone()].concat();
        assert!(run("cat >&2", &input).await.1.stderr_tail == tail);
    }
}

#[tokio::test]
async fn a_callback_that_breaks_stops_the_child_and_is_not_called_again() {
    let _shared = CHILDREN.read().await;
    let mut calls = 0;
    let refuse = |_: &[u8]| {
        calls += 1;
        ControlFlow::Break(())
    };
    let options = StreamOptions::new().grace(PATIENCE);
    let streamed = stream(sh("yes"), options, &CancellationToken::new(), refuse).await.unwrap();
    assert_eq!((calls, streamed.ending), (1, Ending::Overflowed));
}

#[tokio::test]
async fn a_stderr_callback_that_breaks_ends_the_run() {
    let _shared = CHILDREN.read().await;
    let options = StreamOptions::new().time_limit(PATIENCE);
    let (cancel, mut stderr) = (CancellationToken::new(), Vec::new());
    let keep_some = |chunk: &[u8]| {
        stderr.extend_from_slice(chunk);
        if stderr.len() > 100_000 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let no_stdout = |_: &[u8]| panic!("nothing was printed to stdout");
    let ending = stream_both(sh("yes >&2"), options, &cancel, no_stdout, keep_some).await.unwrap();
    assert_eq!(ending, Ending::Overflowed);
    assert!(stderr.starts_with(b"y\ny\n"));
}

#[tokio::test]
async fn a_child_can_still_print_to_both_pipes_while_it_shuts_down() {
    let _shared = CHILDREN.read().await;
    let script = "trap 'head -c 300000 /dev/zero >&2; echo done; exit' TERM; \
                  echo refused >&2; while :; do sleep 0.05; done";
    let (cancel, mut stdout) = (CancellationToken::new(), Vec::new());
    let keep = |chunk: &[u8]| {
        stdout.extend_from_slice(chunk);
        ControlFlow::Continue(())
    };
    let refuse = |_: &[u8]| ControlFlow::Break(());
    let options = StreamOptions::new().grace(PATIENCE);
    let ending = stream_both(sh(script), options, &cancel, keep, refuse).await.unwrap();
    assert_eq!((ending, stdout), (Ending::Overflowed, b"done\n".to_vec()));
}
