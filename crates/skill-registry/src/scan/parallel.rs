//! Spreading a scan over a few threads without changing its order.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use super::Found;

/// The most threads that one scan uses, the caller's included.
const MAX_THREADS: usize = 4;

/// How many items a thread takes at a time. Fewer than this do not repay starting a thread.
const BATCH_ITEMS: usize = 32;

/// How much lower a helping thread's priority is. At 10 it gets a tenth of a busy core.
#[cfg(target_os = "linux")]
const HELPER_NICENESS: i32 = 10;

pub(super) fn collect<T: Sync>(items: &[T], visit: impl Fn(&T, &mut Found) + Sync) -> Found {
    let next = AtomicUsize::new(0);
    let work = || {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(batch) = items.chunks(BATCH_ITEMS).nth(index) else { return done };
            let mut found = Found::default();
            batch.iter().for_each(|item| visit(item, &mut found));
            done.push((index, found));
        }
    };
    let mut batches = thread::scope(|scope| {
        // Nothing is sent: `recv` returns once every helper has dropped its sender.
        let (starting, all_started) = mpsc::channel::<()>();
        let spawn = |starting| {
            let help = || {
                drop(starting);
                lower_priority();
                work()
            };
            // If the system refuses a thread, the others do its share.
            thread::Builder::new().spawn_scoped(scope, help).ok()
        };
        let helpers: Vec<_> =
            std::iter::repeat_n(starting, threads(items.len()) - 1).filter_map(spawn).collect();
        // Sleep until the helpers run. Linux often starts a thread on its parent's core and leaves
        // both there, but it gives an idle core to a thread that wakes up.
        let _ = all_started.recv();
        let mut batches = work();
        for helper in helpers {
            batches.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        batches
    });
    batches.sort_unstable_by_key(|(index, _)| *index);
    let mut all = Found::default();
    batches.into_iter().for_each(|(_, found)| all.append(found));
    all
}

/// Makes this thread give way to the rest of the program, which may be a harness that is starting.
/// Only Linux has a priority for each thread.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(HELPER_NICENESS);
}

fn threads(items: usize) -> usize {
    match items / BATCH_ITEMS {
        0 | 1 => 1,
        batches => {
            batches.min(MAX_THREADS).min(thread::available_parallelism().map_or(1, NonZero::get))
        }
    }
}
