#![doc = include_str!("../README.md")]

mod answer;
mod call;
mod clip;
mod config;
mod entry;
mod event;
mod failure;
mod fields;
mod hook;
mod launch;
mod matcher;
mod outcome;
mod payload;
mod permissions;
mod problem;
mod process;
mod rule;
mod runner;
mod script;
mod stop_loop;

pub use answer::{Answer, Decision, MAX_MESSAGE_CHARS, MAX_REASON_CHARS};
pub use call::ToolCall;
use call::absolute_path;
pub use config::{Config, MAX_HOOKS};
pub use entry::{
    DEFAULT_TIME_LIMIT, Entry, Job, PROMPT_TIME_LIMIT, QUESTION_INSTRUCTIONS,
    SESSION_END_TIME_LIMIT, Source, SourceKind,
};
pub use event::Event;
pub use failure::Failure;
pub use hook::{CommandHook, Handler, Hook, PromptHook, Timing};
pub use launch::script_faults;
pub use matcher::{MAX_MATCHER_BACKTRACKS, MAX_MATCHER_BYTES, Matcher, MatcherError};
pub use outcome::{CONTEXT_PREVIEW_CHARS, MAX_CONTEXT_CHARS, Outcome, Said};
pub use payload::Payload;
pub use permissions::Permissions;
pub use problem::{Problem, ProblemKind};
pub use process::MAX_OUTPUT_BYTES;
pub use rule::{MAX_RULE_BYTES, Rule, RuleError};
pub use runner::{Background, Late, MAX_BACKGROUND_HOOKS, MAX_PARALLEL_HOOKS, Ran, Runner};
pub use skillway_bounded_process::CancellationToken;
pub use stop_loop::{DEFAULT_STOP_CAP, StopLoop};
