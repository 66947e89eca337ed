//! What was skipped, shadowed or withheld, and how the user hears of it.

use skillway_skill_registry::{Diagnostic, DiagnosticKind, Skill};

use super::{PartKind, Workspace};
use crate::terminal::counted;
use crate::{Store, Trust, visible_line};

impl Workspace {
    /// Everything that was skipped, shadowed or withheld, with the file and the cause.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        let withheld = &self.library.withheld;
        let withheld = withheld.skills().iter().chain(withheld.commands());
        let off = self.library.off.skills().iter().chain(self.library.off.commands());
        let problems =
            self.settings.diagnostics().iter().chain(self.library.diagnostics()).cloned();
        problems
            .chain(self.shadowed_commands())
            .chain(self.store_diagnostics())
            .chain(self.part_diagnostics())
            .chain(withheld.map(|skill| self.withholding(skill)))
            .chain(off.filter_map(|s| Some(self.library.restriction_of(s)?.diagnostic(s))))
            .collect()
    }

    /// What an undecided project holds that needs trust, such as "2 skills and 1 command". Ask the
    /// user about the project when this is `Some`.
    pub fn awaiting_trust(&self) -> Option<String> {
        if self.trust() != Trust::Undecided {
            return None;
        }
        let withheld = &self.library.withheld;
        let mut held = vec![
            (PartKind::Skill, withheld.skills().len()),
            (PartKind::Command, withheld.commands().len()),
        ];
        for part in self.withheld_parts() {
            match held.iter_mut().find(|(kind, _)| kind == part) {
                Some((_, count)) => *count += 1,
                None => held.push((*part, 1)),
            }
        }
        held.retain(|(_, count)| *count > 0);
        let mut phrases: Vec<_> = held.iter().map(|(kind, n)| counted(*n, kind.noun())).collect();
        let last = phrases.pop()?;
        Some(if phrases.is_empty() { last } else { format!("{} and {last}", phrases.join(", ")) })
    }

    /// What the user should hear without asking: what did not load, and the other extensions to
    /// which Skillway leaves some of its work.
    pub(crate) fn notices(&self) -> Vec<String> {
        use DiagnosticKind::{Frontmatter, NotRun, Shadowed};
        let mut extensions: Vec<_> = self.harness.taken.iter().map(|(_, name)| name).collect();
        extensions.dedup();
        let overlaps = extensions.into_iter().map(|name| {
            let features = self.harness.taken.iter().filter(|(_, owner)| owner == name);
            let keys: Vec<_> = features.map(|(feature, _)| feature.key()).collect();
            format!(
                "{name} is installed too, so Skillway leaves it {}. Remove it to get Skillway's.",
                keys.join(", ")
            )
        });
        let found = self.library.problems().cloned().chain(self.part_diagnostics());
        let found = found.filter(|d| !matches!(d.kind, Frontmatter | NotRun | Shadowed));
        let problems = self
            .settings
            .diagnostics()
            .iter()
            .cloned()
            .chain(found)
            .chain(self.store_diagnostics());
        overlaps.chain(problems.map(|d| visible_line(&format!("Skillway: {d}")))).collect()
    }

    /// What the user can do to trust the project.
    pub(crate) fn trust_remedy(&self) -> &str {
        match self.harness.trust {
            Trust::Declined => &self.profile().declined_remedy,
            _ => &self.profile().trust_remedy,
        }
    }

    /// Says that a skill is withheld because its project is not trusted.
    pub(crate) fn withholding(&self, skill: &Skill) -> Diagnostic {
        let cause =
            format!("withheld, because the project is not trusted: {}", self.trust_reason());
        Diagnostic::new(DiagnosticKind::Withheld, &skill.file, cause)
            .with_remedy(self.trust_remedy())
    }

    fn store_diagnostics(&self) -> impl Iterator<Item = Diagnostic> + use<> {
        let store = Store::new(&self.environment);
        let answers = crate::automation::Answers::new(&self.environment);
        [store.projects().err(), store.approvals().err(), answers.all().err()]
            .into_iter()
            .flatten()
            .map(|error| {
                Diagnostic::new(DiagnosticKind::Manifest, error.file, error.cause).with_remedy(
                    "mend or delete it. Until then it grants nothing and is not changed",
                )
            })
    }
}
