//! Each owner's automation, gathered so that the user can be asked about it.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use skillway_skill_registry::Scope;

use super::answers::{Hashes, stored_name};
use super::{Consent, Piece};
use crate::parts::skills::variables::{Identity, Variables};
use crate::permission::fingerprint::{self, Fingerprint};
use crate::{Conversation, Environment, Owner, OwnerKind, PartKind, Workspace};

/// All of one owner's automation, as it is at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// Whose automation it is.
    pub owner: Owner,
    /// What to type to mean this owner and no other: its name or, if it has a namesake, its source.
    pub handle: String,
    /// What it would do.
    pub pieces: Vec<Piece>,
    /// Whether all of it may run. If only some kinds may, this is the consent to the others.
    pub consent: Consent,
    /// The kinds of its pieces that may run.
    pub(super) allowed_kinds: BTreeSet<PartKind>,
    /// What a project's approval is bound to. It is empty for the user's own owners.
    pub(super) hashes: Hashes,
    /// Whether a project's command runs a script that cannot be told from its text, as `make` does.
    pub(super) has_unknown_scripts: bool,
}

impl Workspace {
    /// Every owner that has automation, with whether it may run. The project's owners come first.
    pub fn automation(&self) -> Vec<Request> {
        let consents = self.consents();
        let mut requests = Vec::new();
        for (owner, pieces) in by_owner(self.part_pieces()) {
            let is_bound = owner.scope != Scope::User && self.policy().may_use(owner.scope);
            let (hashes, has_unknown_scripts) =
                if is_bound { hash_pieces(&pieces, &self.environment) } else { Default::default() };
            consents.remember(&owner, &hashes);
            let mut each = pieces.iter().map(|piece| consents.of(&owner, piece.kind));
            let consent = each.find(|one| *one != Consent::Allowed).unwrap_or(Consent::Allowed);
            let handle = owner.name.clone();
            let mut allowed_kinds: BTreeSet<_> = pieces.iter().map(|piece| piece.kind).collect();
            allowed_kinds.retain(|kind| consents.of(&owner, *kind) == Consent::Allowed);
            requests.push(Request {
                owner,
                handle,
                pieces,
                consent,
                allowed_kinds,
                hashes,
                has_unknown_scripts,
            });
        }
        tell_namesakes_apart(&mut requests);
        requests.sort_by_key(|request| request.owner.scope == Scope::User);
        requests
    }
}

impl Conversation {
    /// The owners to ask the user about now: those that need an answer, less those that an earlier
    /// call returned in the same state. So "decide later" lasts until the conversation ends.
    pub fn take_automation_requests(&mut self) -> Vec<Request> {
        let mut requests = self.workspace().automation();
        requests.retain(|Request { owner, pieces, consent, hashes, .. }| {
            let mut kinds: Vec<_> = pieces.iter().map(|piece| piece.kind).collect();
            kinds.dedup();
            consent.needs_answer() && self.is_news(&format!("{owner:?} {kinds:?} {hashes:?}"))
        });
        requests
    }
}

/// Groups pieces by their owner, in the order in which the owners first appear.
pub(super) fn by_owner(pieces: Vec<Piece>) -> Vec<(Owner, Vec<Piece>)> {
    let (mut groups, mut places) = (Vec::<(Owner, Vec<Piece>)>::new(), HashMap::new());
    for piece in pieces {
        let place = *places.entry(piece.owner.clone()).or_insert_with(|| {
            groups.push((piece.owner.clone(), Vec::new()));
            groups.len() - 1
        });
        groups[place].1.push(piece);
    }
    groups
}

/// Hashes the definitions of each kind, with the scripts that their commands run or name. Also
/// returns whether some command's script cannot be known.
pub(super) fn hash_pieces(pieces: &[Piece], environment: &Environment) -> (Hashes, bool) {
    let (mut kinds, mut has_unknown_scripts) = (BTreeMap::<_, Fingerprint>::new(), false);
    for piece in pieces {
        let digest = kinds.entry(stored_name(piece.kind)).or_default();
        digest.add(piece.definition.as_bytes());
        let mut variables = Variables::shared(environment, &Identity::default());
        variables.0.extend_from_slice(&piece.variables);
        for command in &piece.commands {
            let hashed = fingerprint::of_shell(command, environment, &variables);
            digest.add(hashed.hash.as_bytes());
            has_unknown_scripts |= !hashed.covers_scripts;
        }
    }
    let hashes = kinds.into_iter().map(|(kind, digest)| (kind.to_owned(), digest.finish()));
    (hashes.collect(), has_unknown_scripts)
}

/// The names `user` and `project` always mean the settings, even if a plugin has such a name.
fn tell_namesakes_apart(requests: &mut [Request]) {
    let mut counts = HashMap::from([("user".to_owned(), 1), ("project".to_owned(), 1)]);
    for request in requests.iter() {
        *counts.entry(request.owner.name.clone()).or_default() += 1;
    }
    for Request { owner, handle, .. } in requests {
        if counts[&owner.name] > 1 && !matches!(owner.kind, OwnerKind::User | OwnerKind::Project) {
            handle.clone_from(&owner.source);
        }
    }
}
