//! Exports that panic, so that a test can see Node.js survive each kind of panic.
//!
//! They are left out of `index.js` and `index.d.ts`, so they are no part of the package's API.

use napi::Env;
use napi::bindgen_prelude::Object;
use napi_derive::napi;

use crate::error::Result;
use crate::promise::{blocking, promise};

fn fault() -> Result<()> {
    panic!("forced by a test")
}

/// Panics on the thread that calls it.
#[napi(catch_unwind, skip_typescript)]
pub fn panic_now() -> Result<()> {
    fault()
}

/// Returns the promise of an asynchronous task that panics.
#[napi(catch_unwind, skip_typescript)]
pub fn panic_in_task(env: &Env) -> napi::Result<Object<'_>> {
    promise(env, None, |_| async { fault() })
}

/// Returns the promise of blocking work that panics.
#[napi(catch_unwind, skip_typescript)]
pub fn panic_in_blocking_work(env: &Env) -> napi::Result<Object<'_>> {
    blocking(env, fault)
}
