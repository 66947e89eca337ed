//! The parser through its public API, with bash as the oracle.
#![cfg(test)]

mod commands;
mod contexts;
mod limits;
mod oracle;
mod programs;
mod words;
