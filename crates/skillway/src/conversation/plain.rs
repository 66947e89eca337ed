//! A short way for commands such as `git status`, which cannot concern a skill.
//!
//! A harness runs so much other code between two calls that ours is no longer in the processor's
//! caches. What a call costs is then the amount of code that it passes through.

use skillway_skill_registry::excerpt;

use super::Conversation;
use super::call::Pending;

/// The longest command that counts as plain. Each of its arguments costs a lookup on the disk.
const MAX_PLAIN_BYTES: usize = 200;

impl Conversation {
    /// Returns the length, in characters, below which a pending call's output needs nothing done.
    /// A harness need not report such a result. It is 0 if every result has to be reported.
    pub fn min_output_to_report(&self, id: &str) -> usize {
        let is_quiet = |call: &Pending| {
            let workspace = &self.workspace;
            let names_matter = || workspace.library.has_globs() || workspace.has_path_rules();
            call.is_plain && call.parent.is_none() && (call.paths.is_empty() || !names_matter())
        };
        match self.calls.get(id) {
            Some(call) if is_quiet(call) && !self.parts.hooks.watches(id) => excerpt::MIN_CHARS,
            _ => 0,
        }
    }

    /// Prepares a plain command without parsing it, or returns `None` for any other.
    ///
    /// A plain command is a few bare words that name no existing file and no plugin's program,
    /// given while no skill is in use. There is nothing to rewrite in it, and it prints no file.
    pub(super) fn prepare_plain(&self, command: &str) -> Option<Pending> {
        // A variable's name needs `_`, and a path into another folder needs `/`.
        let is_bare = |byte: u8| byte.is_ascii_alphanumeric() || b" -.:,+".contains(&byte);
        if command.len() > MAX_PLAIN_BYTES
            || !command.bytes().all(is_bare)
            || !self.record.in_use().is_empty()
        {
            return None;
        }
        let (workspace, words) = (&self.workspace, command.split_ascii_whitespace());
        let arguments = words.clone().skip(1).filter(|word| !word.starts_with('-'));
        let paths: Vec<_> = arguments.map(|word| workspace.environment.resolve(word)).collect();
        let names_something = paths.iter().any(|path| path.symlink_metadata().is_ok())
            || words.into_iter().any(|word| workspace.sources.plugins.bins.has(word));
        let plain = Pending { is_plain: true, is_understood: true, paths, ..Pending::default() };
        (!names_something).then_some(plain)
    }
}
