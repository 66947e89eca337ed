//! The Node.js addon. Each export converts its arguments, makes one call and converts the result.

#![allow(
    unreachable_pub,
    reason = "napi exports must be `pub`, and they are reached from JavaScript, not from Rust"
)]
#![cfg_attr(test, allow(dead_code, reason = "napi registers no exports in a test build"))]

mod claude_delegate;
mod cli;
mod command_normalize;
mod error;
mod forced_panic;
mod hooks;
mod path_fallback;
mod placeholders;
mod plugin_root;
mod promise;
mod risk_scan;
mod session;
mod skill_files;
mod skill_registry;
mod terminal;
