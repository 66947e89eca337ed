#![doc = include_str!("../README.md")]

pub mod confined;
pub mod excerpt;
pub mod globs;
pub mod rank;
pub mod references;
pub mod scripts;
