//! Stopping work that has child processes.

use std::sync::{Mutex, PoisonError};

use skillway::CancellationToken;

use crate::Failure;

#[derive(Debug, Default)]
pub(crate) struct Interruption {
    cancel: CancellationToken,
    /// This lock is held while child processes may be running.
    children: Mutex<()>,
}

impl Interruption {
    /// Cancels the current work, and returns once its child processes are gone.
    pub(crate) fn stop(&self) {
        self.cancel.cancel();
        drop(self.children.lock());
    }

    /// Runs blocking `work`, which must end its child processes when the token is cancelled.
    pub(crate) fn guard<T>(&self, work: impl FnOnce(&CancellationToken) -> T) -> T {
        let _children = self.children.lock().unwrap_or_else(PoisonError::into_inner);
        work(&self.cancel)
    }

    /// Runs async `work` on a runtime of its own. Returns `None` if it was stopped.
    pub(crate) fn supervise<T>(
        &self,
        work: impl AsyncFnOnce(&CancellationToken) -> T,
    ) -> Result<Option<T>, Failure> {
        let _children = self.children.lock().unwrap_or_else(PoisonError::into_inner);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime =
            runtime.map_err(|error| Failure::new(format!("cannot run commands: {error}")))?;
        let result = (!self.cancel.is_cancelled()).then(|| runtime.block_on(work(&self.cancel)));
        // This waits for the threads that reap the children.
        drop(runtime);
        Ok(result.filter(|_| !self.cancel.is_cancelled()))
    }
}
