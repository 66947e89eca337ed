//! What the user types: `/skill:name`, several of them, or a command.

use std::borrow::Cow;
use std::sync::Arc;

use skillway_command_normalize::{Invocation, InvocationKind, normalize, resolve_mentions};
use skillway_placeholders::Arguments;
use skillway_skill_registry::rank::likeness::{nearest, slip_for};
use skillway_skill_registry::{Diagnostic, Skill};

use super::Conversation;
use crate::parts::skills::block;
use crate::parts::skills::load::{Cause, Load, Route};
use crate::parts::skills::steps::Steps;
use crate::run::plan::Prompt;
use crate::{Approval, Feature, Plan, visible_line};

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
        // OpenCode types a command in a subfolder as `/git/commit`.
        let nested = || {
            Invocation::parse_with_slashes(text)
                .filter(|i| self.workspace.command(i.name).is_some())
        };
        let invocation = Invocation::parse(text).or_else(indented).or_else(nested);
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
        let leading = leading.zip(invocation);
        if let Some((skill, invocation)) = leading.filter(|(skill, _)| skill.metadata.fork) {
            if self.forks(skill, &skill.metadata) {
                effect.prompt = Some(self.request_fork(skill, invocation.arguments));
                return effect;
            }
            effect.notices.extend(self.known_tools().map(|_| {
                format!(
                    "{} asks for a subagent, but runs in this conversation, because agents or \
                     Skillway's Skill tool are off.",
                    skill.name
                )
            }));
        }
        effect.plan = self.plan_typed(text, leading, sender, &mut effect.notices);
        effect
    }

    /// Says why a prompt must not be sent: it opens with a skill or command that is switched off.
    /// The harness might otherwise expand that skill itself.
    pub(crate) fn prompt_refusal(&self, text: &str) -> Option<String> {
        let invocation = Invocation::parse(text.trim_start())?;
        let is_theirs = invocation.kind == InvocationKind::Command
            && self.workspace.is_native_command(invocation.name);
        if is_theirs || matches!(self.invoked(invocation), Ok(Some(_))) {
            return None;
        }
        self.workspace.switched_off(invocation.name)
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
        self.point_to_skill_tool(&mut load);
        let mut steps =
            self.with_own_fallback(skill, |fallback| Steps::new(&load, &self.workspace, fallback));
        steps.notes.extend(self.missing_tools_note(load.template.body()));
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
        let mut fork_requests = Vec::new();
        for (skill, arguments) in typed {
            if self.forks(skill, &skill.metadata) {
                fork_requests.push(self.request_fork(skill, &cleaned));
                continue;
            }
            plan.loads.extend(self.plan_load(skill, Route::Typed(arguments)).map_err(&mut report));
        }
        let quoted = plan.loads.is_empty() || cleaned.trim().is_empty();
        let said = if quoted { text.to_owned() } else { cleaned };
        plan.prompt = Some(Prompt::Alone([vec![said], fork_requests].concat().join("\n\n")));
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
        let library = &self.workspace.library;
        // A skill answers to `/name` too, when no command has that name.
        let [found, withheld] = [&library.registry, &library.withheld].map(|registry| {
            let command = registry.command(name).filter(|_| kind == InvocationKind::Command);
            command.or_else(|| registry.skill(name))
        });
        match (found, withheld) {
            (Some(skill), _) if self.workspace.can_be_typed(skill) => Ok(Some(skill)),
            (Some(skill), _) if self.workspace.renders(skill) => {
                Err(format!("{name} is for the model alone: it has `user-invocable: false`."))
            }
            (None, Some(skill)) => Err(self.workspace.withholding(skill).to_string()),
            (None, None) => {
                let notice = self.workspace.switched_off(name);
                notice.or_else(|| self.typo_notice(kind, name)).map_or(Ok(None), Err)
            }
            _ => Ok(None),
        }
    }

    /// Offers the nearest name for one that nothing answers to. A word after a bare slash may be a
    /// path, so it has to be a close match.
    fn typo_notice(&self, kind: InvocationKind, name: &str) -> Option<String> {
        let workspace = &self.workspace;
        let is_skill = kind == InvocationKind::Skill;
        let commands = workspace.commands().iter().filter(|_| !is_skill);
        let typed = workspace.skills().iter().chain(commands).filter(|s| workspace.can_be_typed(s));
        let names = typed.map(|skill| skill.name.as_str());
        let meant = if is_skill { nearest(name, names) } else { slip_for(name, names) }?;
        let slash = if is_skill { "/skill:" } else { "/" };
        Some(visible_line(&format!(
            "Nothing is called {slash}{name}, so it was sent as text. Did you mean {slash}{meant}?"
        )))
    }

    fn is_native(&self, name: &str) -> bool {
        self.workspace.skill(name).is_none_or(|skill| self.workspace.library.is_harness_own(skill))
    }
}
