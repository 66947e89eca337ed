//! Work that waits: off the main thread, cancellable, and settled as a promise.

use std::sync::LazyLock;

use napi::bindgen_prelude::{FnArgs, Function, JsObjectValue, Object, ObjectRef, ToNapiValue};
use napi::{Env, JsError, Unknown};
use napi_derive::napi;
use serde::Serialize;
use skillway::bounded_process::{self, CancellationToken};
use tokio::runtime::{Builder, Runtime};

use crate::error::{INTERNAL, Result, coded};

/// Started on first use, so that loading the addon costs its host no thread.
static RUNTIME: LazyLock<std::io::Result<Runtime>> = LazyLock::new(|| {
    Builder::new_multi_thread().worker_threads(1).thread_name("skillway").enable_all().build()
});

/// Runs `work` and returns its promise. The token is cancelled when `signal` aborts, or at once if
/// it already has. An export declares `#[napi(ts_arg_type = "AbortSignal")] signal: Option<Object>`
/// and `ts_return_type = "Promise<…>"`.
pub(crate) fn promise<'env, T, F>(
    env: &'env Env,
    signal: Option<Object<'_>>,
    work: impl FnOnce(CancellationToken) -> F,
) -> napi::Result<Object<'env>>
where
    T: ToNapiValue + Send + 'static,
    F: Future<Output = Result<T>> + Send + 'static,
{
    let runtime = RUNTIME.as_ref().map_err(|error| napi::Error::from_reason(error.to_string()))?;
    let cancel = CancellationToken::new();
    let listener = signal.map(|signal| AbortListener::add(env, signal, &cancel)).transpose()?;
    let (deferred, promise) = env.create_deferred()?;
    // A task of its own turns a panic into an error instead of a promise that never settles.
    let task = runtime.spawn(work(cancel));
    runtime.spawn(async move {
        let result = task.await.unwrap_or_else(|panic| Err(coded(INTERNAL, panic)));
        deferred.resolve(move |env| {
            if let Some(listener) = listener {
                listener.remove(&env)?;
            }
            result.map_err(|error| JsError::from(error).into_unknown(env).into())
        });
    });
    Ok(promise)
}

/// Like [`promise`], for work that blocks on files or computes. It cannot be interrupted.
pub(crate) fn blocking<T: ToNapiValue + Send + 'static>(
    env: &Env,
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> napi::Result<Object<'_>> {
    promise(env, None, |_| async {
        tokio::task::spawn_blocking(work).await.unwrap_or_else(|panic| Err(coded(INTERNAL, panic)))
    })
}

/// Like [`blocking`] with a signal, for a result of thousands of objects. JavaScript gets it
/// through `JSON.parse`, which holds the main thread for less time than setting each property does.
pub(crate) fn blocking_as_json<'env, T: Serialize>(
    env: &'env Env,
    signal: Option<Object<'_>>,
    work: impl FnOnce(&CancellationToken) -> Result<T> + Send + 'static,
) -> napi::Result<Object<'env>> {
    let text = promise(env, signal, |cancel| async move {
        let value = tokio::task::block_in_place(|| work(&cancel))?;
        serde_json::to_string(&value).map_err(|error| coded(INTERNAL, error))
    })?;
    let json: Object<'_> = env.get_global()?.get_named_property("JSON")?;
    let then: Function<'_, Unknown<'_>, Object<'env>> = text.get_named_property("then")?;
    then.apply(text, json.get_named_property("parse")?)
}

/// Ends every child process that Skillway started and that still runs, with its process group.
/// Skillway calls this itself when Node.js exits.
#[napi(catch_unwind)]
pub fn end_child_processes() {
    bounded_process::kill_all();
}

/// napi's own `AbortSignal` replaces `onabort`, so it would cut off the signal's other users.
struct AbortListener(ObjectRef<false>);

impl AbortListener {
    fn add(env: &Env, signal: Object<'_>, cancel: &CancellationToken) -> napi::Result<Self> {
        if signal.get_named_property("aborted")? {
            cancel.cancel();
        }
        let cancel = cancel.clone();
        let listener: Listener<'_> = env.create_function_from_closure("cancel", move |_| {
            cancel.cancel();
            Ok(())
        })?;
        let mut pair = Object::new(env)?;
        pair.set("signal", signal)?;
        pair.set("listener", listener)?;
        Self::call(&pair, "addEventListener")?;
        Ok(Self(pair.create_ref()?))
    }

    fn remove(self, env: &Env) -> napi::Result<()> {
        Self::call(&self.0.get_value(env)?, "removeEventListener")?;
        self.0.unref(env)
    }

    fn call(pair: &Object<'_>, method: &str) -> napi::Result<()> {
        let signal: Object<'_> = pair.get_named_property("signal")?;
        let method: Function<'_, FnArgs<(&str, Listener<'_>)>, ()> =
            signal.get_named_property(method)?;
        method.apply(signal, ("abort", pair.get_named_property("listener")?).into())
    }
}

type Listener<'env> = Function<'env, (), ()>;
