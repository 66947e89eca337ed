//! The parts of a plugin or set-up. Each module reads one kind, and says how it acts.

pub mod agents;
pub mod delegation;
pub mod hooks;
pub mod instructions;
pub mod mcp;
pub mod options;
pub(crate) mod skills;

use std::sync::OnceLock;

use skillway_skill_registry::Diagnostic;

use crate::automation::Piece;
use crate::{PartKind, PartReport, PartState, Workspace};

/// All parts of one kind in a workspace, such as its hooks.
pub(crate) trait Part {
    /// Reads them from disk. This includes those of a project that is not trusted, so that they
    /// can be reported as withheld.
    fn read(workspace: &Workspace) -> Self
    where
        Self: Sized;

    /// Each of them, with whether it works.
    fn reports(&self, _workspace: &Workspace) -> Vec<PartReport> {
        Vec::new()
    }

    /// Those that act without being invoked, and so need the user's consent.
    fn pieces(&self, _workspace: &Workspace) -> Vec<Piece> {
        Vec::new()
    }

    /// What is wrong with their files. The user is told of each problem once, unless its kind is
    /// `Frontmatter`, `NotRun` or `Shadowed`.
    fn diagnostics(&self) -> &[Diagnostic] {
        &[]
    }
}

/// Each kind is read when it is first needed, and again after [`Workspace::rescan`].
#[derive(Default)]
pub(crate) struct Parts {
    agents: OnceLock<agents::Agents>,
    hooks: OnceLock<hooks::Hooks>,
    instructions: OnceLock<instructions::Instructions>,
    servers: OnceLock<mcp::Servers>,
    options: OnceLock<options::Options>,
    /// The kind of each part that waits for the project to be trusted.
    withheld: OnceLock<Vec<PartKind>>,
}

/// What each kind of part remembers about one conversation.
#[derive(Default)]
pub(crate) struct PartStates {
    pub(crate) agents: agents::State,
    pub(crate) hooks: hooks::State,
    pub(crate) instructions: instructions::State,
}

impl Workspace {
    /// Reads every kind of part now. Call it off the main thread, or the first event will wait
    /// while they are read.
    pub fn read_parts(&self) {
        self.all_parts();
        self.awaiting_trust();
    }

    pub(crate) fn agent_part(&self) -> &agents::Agents {
        self.parts.agents.get_or_init(|| Part::read(self))
    }

    pub(crate) fn hook_part(&self) -> &hooks::Hooks {
        self.parts.hooks.get_or_init(|| Part::read(self))
    }

    pub(crate) fn instruction_part(&self) -> &instructions::Instructions {
        self.parts.instructions.get_or_init(|| Part::read(self))
    }

    pub(crate) fn server_part(&self) -> &mcp::Servers {
        self.parts.servers.get_or_init(|| Part::read(self))
    }

    pub(crate) fn option_part(&self) -> &options::Options {
        self.parts.options.get_or_init(|| Part::read(self))
    }

    pub(crate) fn part_reports(&self) -> Vec<PartReport> {
        let reports = self.all_parts().into_iter().flat_map(|part| part.reports(self));
        reports.chain(self.sources.other_harnesses.reports().iter().cloned()).collect()
    }

    /// The kind of each part that waits for the project to be trusted.
    pub(crate) fn withheld_parts(&self) -> &[PartKind] {
        self.parts.withheld.get_or_init(|| {
            let reports = self.part_reports().into_iter();
            reports.filter(|it| it.state == PartState::WaitingForTrust).map(|it| it.kind).collect()
        })
    }

    pub(crate) fn part_pieces(&self) -> Vec<Piece> {
        self.all_parts().iter().flat_map(|part| part.pieces(self)).collect()
    }

    pub(crate) fn part_diagnostics(&self) -> impl Iterator<Item = Diagnostic> {
        self.all_parts().into_iter().flat_map(Part::diagnostics).cloned()
    }

    fn all_parts(&self) -> [&dyn Part; 5] {
        [
            self.option_part(),
            self.agent_part(),
            self.hook_part(),
            self.server_part(),
            self.instruction_part(),
        ]
    }
}
