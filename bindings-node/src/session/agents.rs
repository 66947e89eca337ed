//! Subagents.
