//! How a run came to its end.

/// Why a child is no longer running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It exited with this status.
    Exited(i32),
    /// It died of this signal, which did not come from this crate.
    Signaled(i32),
    /// It ran past its time limit.
    TimedOut,
    /// It printed more than its output limit, or more than a callback would take.
    Overflowed,
    /// Its token was cancelled, or [`kill_all`](crate::kill_all) was called.
    Cancelled,
}

impl Ending {
    /// Whether the child exited with status 0.
    pub fn is_success(self) -> bool {
        self == Self::Exited(0)
    }
}
