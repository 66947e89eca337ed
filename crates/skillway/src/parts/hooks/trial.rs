//! Firing one event by hand, for an author who wants to see what each hook answers.

use std::path::Path;
use std::sync::Arc;

use skillway_documents::json_file;
use skillway_hooks::{Answer, Entry, Payload};
use skillway_plugin_manifest::Finder;
use skillway_skill_registry::{Diagnostic, DiagnosticKind};

use super::HookPlan;
use super::groups::Group;
use super::inventory::skipped;
use crate::automation::Consent;
use crate::{CancellationToken, Conversation, Response};

/// The hooks that one made-up event would run.
#[derive(Debug)]
#[non_exhaustive]
pub struct Trial {
    /// The names of the owners whose matching hooks may not run.
    pub withheld: Vec<String>,
    /// The parts of the hook files that were skipped.
    pub diagnostics: Vec<Diagnostic>,
    plan: Option<HookPlan>,
}

impl Conversation {
    /// Chooses the hooks that `payload` matches, among those of the workspace that may run.
    ///
    /// With a `target`, which is a plugin's folder or a hook or settings file, only its hooks are
    /// chosen. They need no saved consent, so the user must have named it.
    ///
    /// # Errors
    ///
    /// The target cannot be read.
    pub fn plan_hook_trial(
        &self,
        payload: Payload,
        target: Option<&Path>,
    ) -> Result<Trial, Diagnostic> {
        let (groups, mut diagnostics) = match target {
            Some(target) => self.groups_at(target)?,
            None => (self.hook_groups().cloned().collect(), Vec::new()),
        };
        for group in &groups {
            let causes = group.problems.iter().map(|problem| skipped(group, problem));
            diagnostics.extend(
                causes.map(|it| Diagnostic::new(DiagnosticKind::Manifest, &group.file, it)),
            );
        }
        let call = payload.call().map(|call| call.with_home(self.workspace.environment.home()));
        let matches = |entry: &Entry| match &call {
            Some(call) => entry.matches_call(payload.event(), call),
            None => entry.matches(&payload),
        };
        let consents = self.workspace.consents();
        let matching = groups.iter().filter(|group| group.entries.iter().any(matches));
        let (allowed, withheld): (Vec<_>, Vec<_>) = matching.partition(|group| {
            target.is_some() || group.consent(&self.workspace, &consents) == Some(Consent::Allowed)
        });
        let mut withheld: Vec<_> = withheld.iter().map(|group| group.owner.name.clone()).collect();
        withheld.dedup();
        let jobs = self.jobs_of(allowed, matches, payload.clone());
        Ok(Trial { withheld, diagnostics, plan: self.hold_for(jobs, Response::default()).hooks })
    }

    /// Runs a trial's commands, and returns each hook with its answer. It needs a tokio runtime.
    pub async fn run_hook_trial(
        &self,
        trial: Trial,
        cancel: &CancellationToken,
    ) -> Vec<(Entry, Answer)> {
        let Some(plan) = trial.plan else { return Vec::new() };
        let mut answers = plan.run_to_end(cancel).await;
        answers.iter_mut().for_each(|(entry, answer)| self.tidy(entry, answer));
        self.remove_env_files(true);
        answers
    }

    fn groups_at(&self, target: &Path) -> Result<(Vec<Group>, Vec<Diagnostic>), Diagnostic> {
        let (environment, workspace) = (&self.workspace.environment, &*self.workspace);
        let target = environment.resolve(target);
        let root = target.ancestors().nth(2).filter(|_| target.ends_with("hooks/hooks.json"));
        let Some(folder) = root.or(target.is_dir().then_some(&*target)) else {
            let missing = || Diagnostic::new(DiagnosticKind::Missing, &target, "does not exist");
            let json = json_file::read_object(&target)?.ok_or_else(missing)?;
            return Ok((vec![Group::of_file(&target, json.into(), workspace)], Vec::new()));
        };
        let found = Finder::new(environment.claude_dir()).open(folder);
        let groups = |plugin: &Arc<_>| Group::of_plugin(plugin, workspace);
        Ok((found.plugins.iter().flat_map(groups).collect(), found.diagnostics))
    }
}
