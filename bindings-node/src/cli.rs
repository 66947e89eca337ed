//! The command line.

use napi::Env;
use napi::bindgen_prelude::Object;
use napi_derive::napi;
use skillway_cli::CommandLine;
use tokio::task::spawn_blocking;

use crate::error::{INTERNAL, coded};
use crate::promise::promise;

const INTERRUPTED: u8 = 130;

/// Runs the `skillway` command on this process's standard streams, and gives its exit status.
/// `argv` starts with the program's name, and `packageRoot` is what `install` gives to pi.
///
/// Aborting ends the processes that placeholders started, and then gives 130. Other work is not
/// waited for, so exit afterwards.
#[napi(catch_unwind, ts_return_type = "Promise<number>")]
pub fn run_cli<'env>(
    env: &'env Env,
    argv: Vec<String>,
    package_root: String,
    #[napi(ts_arg_type = "AbortSignal")] signal: Option<Object<'_>>,
) -> napi::Result<Object<'env>> {
    let running = CommandLine::new().in_package(package_root);
    let stopping = running.clone();
    promise(env, signal, |cancel| async move {
        let ended =
            match cancel.run_until_cancelled(spawn_blocking(move || running.run(argv))).await {
                Some(status) => status,
                None => spawn_blocking(move || stopping.stop()).await.map(|()| INTERRUPTED),
            };
        ended.map_err(|panic| coded(INTERNAL, panic))
    })
}
