//! What the user types: `/skill:name`, several of them, or a command.

use std::borrow::Cow;
use std::sync::Arc;

use skillway_command_normalize::{Invocation, InvocationKind, normalize, resolve_mentions};
use skillway_placeholders::Arguments;
use skillway_skill_registry::{Diagnostic, Skill};

use super::Conversation;
use crate::parts::skills::block;
use crate::parts::skills::load::{Cause, Load, Route};
use crate::parts::skills::steps::Steps;
use crate::run::plan::Prompt;
use crate::{Approval, Feature, Plan};

/// Who wrote a prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sender {
    /// The user. Every skill that it names is invoked.
    User,
    /// A program, which may be quoting anyone. Only a leading name is invoked; a skill that it
    /// mentions later is added without running anything.
    Program,
}

/// What to do about a prompt or a tool result.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Effect {
    /// The skills to load.
    pub plan: Option<Plan>,
    /// For a prompt without a plan: the text to send instead, if it needs any change.
    pub prompt: Option<String>,
    /// For a tool result: what to append for the model.
    pub notes: Vec<String>,
    /// What to tell the user.
    pub notices: Vec<String>,
}

impl Conversation {
    /// Decides what a prompt loads. One that opens with a command of the harness passes as it is.
    pub(crate) fn plan_prompt(&self, text: &str, sender: Sender) -> Effect {
        let mut effect = Effect::default();
        // A pasted or piped prompt may open with a blank line. Only a skill is looked for after one.
        let indented =
            || Invocation::parse(text.trim_start()).filter(|i| i.kind == InvocationKind::Skill);
        let invocation = Invocation::parse(text).or_else(indented);
        let is_theirs = |i: Invocation<'_>| {
            i.kind == InvocationKind::Command && self.workspace.is_native_command(i.name)
        };
        if block::is_block(text) || invocation.is_some_and(is_theirs) {
            return effect;
        }
        let normalized = normalize(text);
        if matches!(normalized, Cow::Owned(_)) {
            if !self.workspace.is_on(Feature::Separators)
                && invocation.is_some_and(|i| self.is_native(i.name))
            {
                return effect;
            }
            effect.prompt = Some(normalized.into_owned());
        }
        let leading = invocation.and_then(|invocation| {
            let found = self.invoked(invocation).transpose()?;
            found.map_err(|notice| effect.notices.push(notice)).ok()
        });
        effect.plan = self.plan_typed(text, leading.zip(invocation), sender, &mut effect.notices);
        effect
    }

    /// Plans one skill or command as if the user had typed it with these arguments.
    ///
    /// # Errors
    ///
    /// Its file cannot be read any more.
    pub fn plan_invocation(&self, skill: &Arc<Skill>, arguments: &str) -> Result<Plan, Diagnostic> {
        let load = self.plan_load(skill, Route::Typed(Some(Arguments::parse(arguments))))?;
        let prompt = Some(Prompt::AfterBlock(arguments.trim().to_owned()));
        Ok(Plan { loads: vec![load], prompt, ..self.empty_plan() })
    }

    /// The approvals that let a skill's placeholders run without asking, as they are now.
    ///
    /// # Errors
    ///
    /// Its file cannot be read any more.
    pub fn placeholder_approvals(&self, skill: &Arc<Skill>) -> Result<Vec<Approval>, Diagnostic> {
        let load = Load::new(skill, Route::Typed(None), self.variables(Some(skill)))?;
        Ok(self.with_own_fallback(skill, |fallback| {
            load.approvals(&self.workspace.environment, fallback)
        }))
    }

    pub(crate) fn plan_load(
        &self,
        skill: &Arc<Skill>,
        route: Route,
    ) -> Result<(Load, Steps), Diagnostic> {
        let mut load = Load::new(skill, route, self.variables(Some(skill)))?;
        load.attaches =
            matches!(load.route, Route::Typed(_)) && self.workspace.is_on(Feature::Attachments);
        let steps =
            self.with_own_fallback(skill, |fallback| Steps::new(&load, &self.workspace, fallback));
        Ok((load, steps))
    }

    pub(crate) fn empty_plan(&self) -> Plan {
        Plan::new(Arc::clone(&self.workspace))
    }

    /// A skill that cannot be read is a notice, and the others load.
    fn plan_typed(
        &self,
        text: &str,
        leading: Option<(&Arc<Skill>, Invocation<'_>)>,
        sender: Sender,
        notices: &mut Vec<String>,
    ) -> Option<Plan> {
        let (mentioned, cleaned) = self.mentioned(text, leading);
        let mut report = |problem: Diagnostic| notices.push(problem.to_string());
        if mentioned.is_empty() {
            let (skill, invocation) = leading?;
            return self.plan_invocation(skill, invocation.arguments).map_err(report).ok();
        }
        let mut plan = self.empty_plan();
        let mut typed = Vec::from_iter(leading.map(|(s, _)| (s, Some(Arguments::parse(&cleaned)))));
        for skill in mentioned {
            match sender {
                Sender::User => typed.push((skill, None)),
                Sender::Program => plan.passive.push((Arc::clone(skill), Cause::Mention)),
            }
        }
        for (skill, arguments) in typed {
            plan.loads.extend(self.plan_load(skill, Route::Typed(arguments)).map_err(&mut report));
        }
        let quoted = plan.loads.is_empty() || cleaned.trim().is_empty();
        plan.prompt = Some(Prompt::Alone(if quoted { text.to_owned() } else { cleaned }));
        Some(plan)
    }

    /// The other skills that a prompt names, and what is left of it to say.
    fn mentioned(
        &self,
        text: &str,
        leading: Option<(&Arc<Skill>, Invocation<'_>)>,
    ) -> (Vec<&Arc<Skill>>, String) {
        // The prefix keeps a mention that opens the arguments from being dropped as a leading one.
        let rest =
            leading.map_or(Cow::Borrowed(text), |(_, i)| format!(". {}", i.arguments).into());
        let resolve = |name: &str| {
            let skill =
                self.workspace.skill(name).filter(|skill| self.workspace.can_be_typed(skill))?;
            Some(skill.canonical_file.as_path())
        };
        let request = self
            .workspace
            .is_on(Feature::Mentions)
            .then(|| resolve_mentions(&rest, resolve))
            .flatten();
        let Some(request) = request else { return Default::default() };
        let skills =
            request.skills.into_iter().filter_map(|file| self.workspace.library.reachable(file));
        let others = skills.filter(|skill| leading.is_none_or(|(first, _)| first != *skill));
        let cleaned = if leading.is_some() { &request.prompt[2..] } else { &request.prompt };
        (others.collect(), cleaned.to_owned())
    }

    /// What a prompt opens with. The error tells the user why a name that exists does not load.
    fn invoked(
        &self,
        Invocation { kind, name, .. }: Invocation<'_>,
    ) -> Result<Option<&Arc<Skill>>, String> {
        let (found, withheld) = match kind {
            InvocationKind::Skill => {
                (self.workspace.skill(name), self.workspace.library.withheld.skill(name))
            }
            _ => (self.workspace.command(name), self.workspace.library.withheld.command(name)),
        };
        match (found, withheld) {
            (Some(skill), _) if self.workspace.can_be_typed(skill) => Ok(Some(skill)),
            (Some(skill), _) if self.workspace.renders(skill) => {
                Err(format!("{name} is for the model alone: it has `user-invocable: false`."))
            }
            (None, Some(skill)) => Err(self.workspace.withholding(skill).to_string()),
            _ => Ok(None),
        }
    }

    fn is_native(&self, name: &str) -> bool {
        self.workspace.skill(name).is_none_or(|skill| self.workspace.library.is_harness_own(skill))
    }
}
