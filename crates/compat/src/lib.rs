//! Uses every public item of each earlier release, so that a break in the API is a compile error.
//!
//! `scripts/pin` generates one module for each release. An error in one of them means that a program
//! written against that release no longer compiles. Fix it in the crate that changed: keep the old
//! name as a re-export, add a method instead of changing one, and put a new variant last.

#![allow(unused, deprecated, clippy::all, reason = "generated code that is only type-checked")]

#[rustfmt::skip]
mod v0_1_0;
#[rustfmt::skip]
mod v0_2_0;
