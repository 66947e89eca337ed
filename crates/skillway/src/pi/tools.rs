//! How pi's tools correspond to Claude Code's.
