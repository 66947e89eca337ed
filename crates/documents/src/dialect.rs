//! Which harness a command was written for.

/// The harness that a command was written for. Each has its own syntax for arguments.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dialect {
    /// Claude Code's commands, and every skill.
    #[default]
    ClaudeCode,
    /// Codex's custom prompts.
    Codex,
    /// OpenCode's commands.
    OpenCode,
}
