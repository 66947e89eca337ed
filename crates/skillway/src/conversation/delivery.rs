//! The end of a load: recording it, and adding the skills that come along.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use skillway_skill_registry::Skill;

use super::Conversation;
use crate::conversation::record::Presence;
use crate::parts::skills::block;
use crate::parts::skills::load::{Cause, Load, Route};
use crate::terminal::counted;
use crate::{Feature, Rendered};

/// What to put into the conversation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Delivery {
    /// Each must be a text of its own, so that [`Conversation::observe`] knows it again.
    pub blocks: Vec<Message>,
    /// Model and thinking switches that skills ask for, in order. Undo them when the run ends.
    pub overrides: Vec<Override>,
    /// What to tell the user about the skills that came along.
    pub notices: Vec<String>,
}

/// A text for the model.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Message {
    /// A label for the user: the skill's name.
    pub name: String,
    /// The text.
    pub text: String,
    /// Where it goes.
    pub place: Place,
}

/// Where a [`Message`] goes, relative to the prompt or the tool's output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// Before it. Every message for a prompt goes here.
    Before,
    /// In place of the file's text.
    Instead,
    /// After it.
    After,
}

/// A skill's `model` and `thinking`, as written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Override {
    /// The skill's name.
    pub skill: String,
    /// A model's id or short name.
    pub model: Option<String>,
    /// A thinking level.
    pub thinking: Option<String>,
    /// How much text this delivery adds, which the model's context window must hold too.
    pub added_bytes: usize,
}

type Queue = VecDeque<(Arc<Skill>, Cause)>;

impl Conversation {
    /// Records a load as part of the context, and adds the skills that come with it. Call it at the
    /// moment that the text enters the conversation, which for a queued prompt is later.
    pub fn deliver(&mut self, rendered: Rendered) -> Delivery {
        let (mut delivery, mut queue) = (Delivery::default(), Queue::from(rendered.passive));
        // In reverse, so that the first skill of a prompt is the active one.
        for done in rendered.loads.iter().rev() {
            self.record.add(&done.load.skill.canonical_file, Presence::Loaded);
        }
        for done in rendered.loads {
            if matches!(done.load.route, Route::Typed(_)) {
                delivery.notices.extend(self.take_missing_parts_notice(&done.load.skill));
            }
            self.queue_references(&done.load, &mut queue);
            delivery.overrides.extend(self.override_of(&done.load));
            delivery.blocks.extend(done.block.map(|text| placed(&done.load, text)));
        }
        self.add_passive(queue, &mut delivery);
        if rendered.prompt.is_some() {
            delivery.blocks.iter_mut().for_each(|block| block.place = Place::Before);
        }
        let texts = delivery.blocks.iter().map(|block| &block.text).chain(&rendered.prompt);
        let added_bytes = texts.map(String::len).sum();
        delivery.overrides.iter_mut().for_each(|wish| wish.added_bytes = added_bytes);
        delivery
    }

    /// Breadth first, so that the budget goes to the nearest skills.
    fn add_passive(&mut self, mut queue: Queue, delivery: &mut Delivery) {
        let Delivery { blocks, notices, .. } = delivery;
        let budget = self.workspace.settings.passive_bytes();
        let (mut room, mut seen, mut left_out) = (budget, HashSet::new(), Vec::new());
        while let Some((skill, cause)) = queue.pop_front() {
            let file = &skill.canonical_file;
            if !self.lacks_body(&skill) || !seen.insert(file.clone()) {
                continue;
            }
            // The skill that the model has begun to read is the load itself, however long it is.
            let exempt = matches!(cause, Cause::Excerpt) && blocks.is_empty();
            let Some((load, text)) = self.render_passive(&skill, cause) else { continue };
            let cost = if exempt { 0 } else { text.len() };
            if cost <= room {
                room -= cost;
                self.record.add(file, load.presence());
                self.queue_references(&load, &mut queue);
                blocks.push(placed(&load, text));
                notices.extend(load.notice);
            } else if self.record.presence(file) < Presence::Listed {
                self.record.add(file, Presence::Listed);
                left_out.push(skill);
            }
        }
        if !left_out.is_empty() {
            blocks.push(Message {
                name: format!("{} not loaded", counted(left_out.len(), "related skill")),
                text: block::listing(left_out.iter().map(|skill| &**skill), budget),
                place: Place::After,
            });
        }
    }

    /// Renders a skill that nobody asked for, in which nothing runs. A skill whose file is gone
    /// adds nothing.
    fn render_passive(&self, skill: &Arc<Skill>, cause: Cause) -> Option<(Load, String)> {
        let (load, steps) = self.plan_load(skill, Route::Passive(cause)).ok()?;
        let done = load.render(&steps.skipped(), &steps.notes, &self.workspace);
        Some((done.load, done.block?))
    }

    fn queue_references(&self, load: &Load, queue: &mut Queue) {
        if self.workspace.is_on(Feature::References) {
            let found = load
                .references()
                .into_iter()
                .filter_map(|n| self.workspace.library.referenced(&load.skill, n));
            queue.extend(found.map(|s| (Arc::clone(s), Cause::Reference(load.skill.name.clone()))));
        }
    }

    fn override_of(&self, load: &Load) -> Option<Override> {
        let asked =
            |value: &Option<String>| value.clone().filter(|v| !v.eq_ignore_ascii_case("inherit"));
        let (model, thinking) = (asked(&load.metadata.model), asked(&load.metadata.thinking));
        let applies =
            load.route.runs(&load.metadata) && self.workspace.is_on(Feature::ModelOverrides);
        (applies && (model.is_some() || thinking.is_some())).then(|| Override {
            skill: load.skill.name.clone(),
            model,
            thinking,
            added_bytes: 0,
        })
    }
}

fn placed(load: &Load, text: String) -> Message {
    let place = match load.route {
        Route::Read => Place::Instead,
        Route::Typed(_) | Route::Passive(Cause::Glob(_)) => Place::Before,
        Route::Printed | Route::Passive(_) => Place::After,
    };
    Message { name: load.skill.name.clone(), text, place }
}
