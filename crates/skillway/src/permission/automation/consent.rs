//! Deciding whether an owner's automation may run, from the settings, trust and the saved answers.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

use serde::Serialize;
use skillway_skill_registry::Scope;

use super::answers::{Hashes, stored_name};
use super::request::{by_owner, hash_pieces};
use super::wording::approve_command;
use super::{Answers, Piece, Reply, SavedAnswer};
use crate::permission::Policy;
use crate::{Owner, PartKind, PartReport, PartState, Workspace};

/// Whether an owner's automation may run, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Consent {
    /// It may run.
    Allowed,
    /// The user has not answered, or answered before it had this kind of automation.
    Waiting,
    /// It is a project's, and a definition or a script has changed since the user allowed it.
    Changed,
    /// The user answered "never".
    Refused,
    /// The `automation` setting is `off`.
    SwitchedOff,
    /// It came with a project that is not trusted.
    Untrusted,
    /// The file of saved answers is damaged or too new.
    Unreadable,
}

impl Consent {
    /// Whether the user should be asked.
    pub fn needs_answer(self) -> bool {
        matches!(self, Self::Waiting | Self::Changed)
    }

    /// Why the automation may not run, as a phrase for a person, or `None` if it may.
    pub fn reason(self) -> Option<&'static str> {
        Some(match self {
            Self::Allowed => return None,
            Self::Waiting => "you have not allowed it yet",
            Self::Changed => "a definition or a script has changed since you allowed it",
            Self::Refused => "you answered \"never\"",
            Self::SwitchedOff => "\"automation\" is off in skillway.json",
            Self::Untrusted => "the project is not trusted",
            Self::Unreadable => "automation.json, which holds your answers, cannot be read",
        })
    }
}

/// Decides on any number of owners, and reads each file once. Make a new one for each event, so
/// that it sees what other processes have changed.
pub(crate) struct Consents<'a> {
    workspace: &'a Workspace,
    policy: Policy<'a>,
    /// The answers that count here, by source and by whether they are the user's own. `None` if
    /// the file cannot be read.
    saved: OnceCell<Option<HashMap<(String, bool), SavedAnswer>>>,
    project_pieces: OnceCell<HashMap<Owner, Vec<Piece>>>,
    hashes: RefCell<HashMap<Owner, Hashes>>,
}

impl Workspace {
    pub(crate) fn consents(&self) -> Consents<'_> {
        let (saved, project_pieces, hashes) = Default::default();
        Consents { workspace: self, policy: self.policy(), saved, project_pieces, hashes }
    }
}

impl Consents<'_> {
    pub(crate) fn of(&self, owner: &Owner, kind: PartKind) -> Consent {
        let setting = self.workspace.settings.automation(owner.scope);
        if setting == "off" {
            return Consent::SwitchedOff;
        }
        if !self.policy.may_run(owner.scope) {
            return Consent::Untrusted;
        }
        let Some(saved) = self.saved() else { return Consent::Unreadable };
        let is_users = owner.scope == Scope::User;
        match saved.get(&(owner.source.clone(), is_users)) {
            Some(answer) if answer.reply == Reply::Never => Consent::Refused,
            _ if is_users && setting == "allow" => Consent::Allowed,
            Some(answer) if is_users && answer.allows_kind(kind) => Consent::Allowed,
            Some(answer) if !is_users && self.is_unchanged(owner, kind, answer) => Consent::Allowed,
            Some(_) if !is_users => Consent::Changed,
            _ => Consent::Waiting,
        }
    }

    /// Fills in why a hook, server, `ask` rule or variable may not run, and the way out. A part
    /// that may run is left as it is.
    pub(crate) fn explain(&self, report: &mut PartReport) {
        let consent = self.of(&report.owner, report.kind);
        let approve = || format!("run `{}`", approve_command(&[&report.owner.name]));
        let (state, remedy) = match consent {
            Consent::Allowed => return,
            Consent::Waiting | Consent::Changed => (PartState::WaitingForConsent, approve()),
            Consent::Refused => (PartState::SwitchedOff, approve()),
            Consent::SwitchedOff => (PartState::SwitchedOff, "set it to \"ask\"".to_owned()),
            Consent::Untrusted => {
                (PartState::WaitingForTrust, self.workspace.trust_remedy().to_owned())
            }
            Consent::Unreadable => (PartState::WaitingForConsent, "mend or delete it".to_owned()),
        };
        report.state = state;
        report.reason = consent.reason().map(str::to_owned);
        report.remedy = Some(remedy);
    }

    /// Takes hashes that the caller has just made, so that no script is read twice.
    pub(super) fn remember(&self, owner: &Owner, hashes: &Hashes) {
        self.hashes.borrow_mut().insert(owner.clone(), hashes.clone());
    }

    fn saved(&self) -> Option<&HashMap<(String, bool), SavedAnswer>> {
        let read = || {
            let answers = Answers::new(&self.workspace.environment);
            let mut here = answers.all().ok()?;
            here.retain(|answer| answers.applies_here(answer));
            // Of two answers for one owner, as a merge of dotfiles can leave, the "never" wins.
            here.sort_by_key(|answer| answer.reply == Reply::Never);
            let key = |answer: &SavedAnswer| (answer.source.clone(), answer.project.is_none());
            Some(here.into_iter().map(|answer| (key(&answer), answer)).collect())
        };
        self.saved.get_or_init(read).as_ref()
    }

    /// Whether all of a project's owner is as it was approved. One change stops every kind, because
    /// a new variable can change what an old hook does.
    fn is_unchanged(&self, owner: &Owner, kind: PartKind, answer: &SavedAnswer) -> bool {
        let mut known = self.hashes.borrow_mut();
        let hashes = known.entry(owner.clone()).or_insert_with(|| {
            let pieces = self.project_pieces.get_or_init(|| {
                let mut pieces = self.workspace.part_pieces();
                pieces.retain(|piece| piece.owner.scope != Scope::User);
                by_owner(pieces).into_iter().collect()
            });
            let own = pieces.get(owner).map_or(&[][..], Vec::as_slice);
            hash_pieces(own, &self.workspace.environment).0
        });
        hashes.contains_key(stored_name(kind)) && answer.allows_state(hashes)
    }
}
