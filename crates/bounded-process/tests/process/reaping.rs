//! Exits are noticed without a pidfd, which macOS lacks, and without SIGCHLD, which the host owns.

use std::fs;
use std::path::Path;

use rustix::process::Signal;
use skillway_bounded_process::{CancellationToken, Ending, Limits, capture};

use crate::{CHILDREN, PATIENCE, Scene};

fn holds_a_pidfd() -> bool {
    let descriptors = fs::read_dir("/proc/self/fd").unwrap();
    let mut targets = descriptors.filter_map(|entry| fs::read_link(entry.ok()?.path()).ok());
    targets.any(|target| target.to_string_lossy().contains("[pidfd]"))
}

fn catches_sigchld() -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
    u64::from_str_radix(caught.trim(), 16).unwrap() & (1 << (Signal::CHILD.as_raw() - 1)) != 0
}

#[tokio::test]
async fn a_child_is_reaped_as_it_exits_with_no_pidfd_and_no_signal_handler() {
    let (_shared, scene, cancel) = (CHILDREN.read().await, Scene::new(), CancellationToken::new());
    // With its output closed early, only the exit itself can end the run.
    let script = "exec >&- 2>&-; echo $$ > pid; until [ -e go ]; do sleep 0.01; done; exit 3";
    let run = capture(scene.sh(script), Limits::new(PATIENCE, 9), &cancel);
    let watch = async {
        scene.started().await;
        let relied_on = (holds_a_pidfd(), catches_sigchld());
        fs::write(scene.0.path().join("go"), "").unwrap();
        relied_on
    };
    let (captured, relied_on) = tokio::join!(run, watch);
    assert_eq!((captured.unwrap().ending, relied_on), (Ending::Exited(3), (false, false)));
    assert!(!Path::new("/proc").join(scene.read("pid").trim()).exists(), "it is a zombie");
}
