//! Guessing what a mistyped word was meant to be.

pub(crate) use skillway::skill_registry::rank::likeness::{nearest, slip_for};
