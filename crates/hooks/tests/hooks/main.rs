//! Configurations, rules and answers, and real commands.

#![allow(clippy::unwrap_used, reason = "test helpers")]

mod answers;
mod configs;
mod rules;
mod running;
