//! Installs from real repositories in temporary folders, with the real git program.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod dependencies;
mod fixture;
mod guards;
mod interruptions;
mod parsing;
mod sources;
mod updates;
