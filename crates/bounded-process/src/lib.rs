#![doc = include_str!("../README.md")]

mod capture;
mod ending;
mod group;
mod program;
mod stream;
mod supervise;

pub use capture::{Captured, Limits, capture};
pub use ending::Ending;
pub use group::kill_all;
pub use program::find_program;
pub use stream::{STDERR_TAIL_BYTES, StreamOptions, Streamed, stream, stream_both};
pub use tokio_util::sync::CancellationToken;
