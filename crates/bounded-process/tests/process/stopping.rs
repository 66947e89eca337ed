use std::ops::ControlFlow;
use std::time::Duration;

use skillway_bounded_process::{
    CancellationToken, Ending, Limits, StreamOptions, capture, kill_all, stream,
};

use crate::{CHILDREN, PATIENCE, Scene, sh, until};

const HANG: &str = "echo before; sleep 600 & echo $! > pid; wait";
const DEAF: &str = "trap '' TERM; sleep 600 & echo $! > pid; wait";
const TIDY: &str = "trap 'echo yes > tidied; exit' TERM; (trap '' TERM; exec sleep 600) &
    echo $! > pid; wait";

async fn hang(scene: &Scene, cancel: &CancellationToken) -> (Vec<u8>, Ending) {
    let captured = capture(scene.sh(HANG), Limits::new(PATIENCE, 99), cancel).await.unwrap();
    (captured.output, captured.ending)
}

async fn graceful(
    scene: &Scene,
    script: &str,
    grace: Duration,
    cancel: &CancellationToken,
) -> Ending {
    let options = StreamOptions::new().grace(grace);
    stream(scene.sh(script), options, cancel, |_| ControlFlow::Continue(())).await.unwrap().ending
}

async fn cancel_once_started(scene: &Scene, cancel: &CancellationToken) {
    scene.started().await;
    cancel.cancel();
}

#[tokio::test]
async fn a_time_out_ends_a_child_that_is_silent_or_never_stops_printing() {
    let _shared = CHILDREN.read().await;
    let (time, cancel) = (Duration::from_millis(50), CancellationToken::new());
    let silent = capture(sh("sleep 600"), Limits::new(time, 9), &cancel).await.unwrap();
    let options = StreamOptions::new().time_limit(time);
    let loud = stream(sh("yes"), options, &cancel, |_| ControlFlow::Continue(())).await.unwrap();
    assert_eq!((silent.ending, loud.ending), (Ending::TimedOut, Ending::TimedOut));
}

#[tokio::test]
async fn cancelling_ends_the_group_and_keeps_the_output() {
    let (_shared, scene, cancel) = (CHILDREN.read().await, Scene::new(), CancellationToken::new());
    let (result, ()) = tokio::join!(hang(&scene, &cancel), cancel_once_started(&scene, &cancel));
    assert_eq!(result, (b"before\n".to_vec(), Ending::Cancelled));
    scene.ended().await;
}

#[tokio::test]
async fn a_cancelled_token_starts_nothing() {
    let cancel = CancellationToken::new();
    cancel.cancel();
    let missing = std::process::Command::new("/no/such");
    let captured = capture(missing, Limits::new(PATIENCE, 9), &cancel).await.unwrap();
    assert_eq!(captured.ending, Ending::Cancelled);
}

#[tokio::test]
async fn dropping_the_future_ends_the_group() {
    let (_shared, scene, cancel) = (CHILDREN.read().await, Scene::new(), CancellationToken::new());
    tokio::select! {
        result = hang(&scene, &cancel) => panic!("ended by itself: {result:?}"),
        () = scene.started() => scene.ended(),
    }
    .await;
}

#[tokio::test]
async fn a_grace_period_lets_the_child_tidy_up_and_then_ends_the_rest() {
    let (_shared, scene, cancel) = (CHILDREN.read().await, Scene::new(), CancellationToken::new());
    let run = graceful(&scene, TIDY, PATIENCE, &cancel);
    assert_eq!(tokio::join!(run, cancel_once_started(&scene, &cancel)).0, Ending::Cancelled);
    assert_eq!(scene.read("tidied"), "yes\n");
    scene.ended().await;
}

#[tokio::test]
async fn a_child_that_ignores_its_grace_period_is_killed() {
    let (_shared, scene, cancel) = (CHILDREN.read().await, Scene::new(), CancellationToken::new());
    let run = graceful(&scene, DEAF, Duration::from_millis(30), &cancel);
    assert_eq!(tokio::join!(run, cancel_once_started(&scene, &cancel)).0, Ending::Cancelled);
    scene.ended().await;
}

#[tokio::test]
async fn dropping_the_future_grants_the_grace_period_too() {
    let (_shared, scene, cancel) = (CHILDREN.read().await, Scene::new(), CancellationToken::new());
    tokio::select! {
        ending = graceful(&scene, TIDY, PATIENCE, &cancel) => panic!("ended by itself: {ending:?}"),
        () = scene.started() => {}
    }
    until(|| scene.read("tidied") == "yes\n").await;
    scene.ended().await;
}

#[tokio::test]
async fn kill_all_ends_every_group() {
    let (_alone, cancel) = (CHILDREN.write().await, CancellationToken::new());
    let (plain, tidy) = (Scene::new(), Scene::new());
    let exit = async {
        tokio::join!(plain.started(), tidy.started());
        kill_all();
        assert_eq!(tidy.read("tidied"), "yes\n");
    };
    let (first, second, ()) =
        tokio::join!(hang(&plain, &cancel), graceful(&tidy, TIDY, PATIENCE, &cancel), exit);
    assert_eq!((first.1, second), (Ending::Cancelled, Ending::Cancelled));
    tokio::join!(plain.ended(), tidy.ended());
}
