//! The `available-skills` section: every advertised skill, within a budget.

use std::fmt::Write;

use skillway_skill_registry::Skill;

use crate::parts::skills::block::escape;
use crate::terminal::is_hidden;
use crate::{Feature, Workspace};

const SUGGESTIONS: usize = 3;
/// Room for the tags that the harness puts around the section.
const TAG_CHARACTERS: usize = 40;
/// The longest description that the Agent Skills specification allows.
const MAX_DESCRIPTION_CHARACTERS: usize = 1024;
/// A description cut shorter than this says nothing, so then names are listed alone.
const MIN_DESCRIPTION_CHARACTERS: usize = 24;

const WITH_TOOLS: &str = "These skills come from other harnesses and plugins. When a task matches \
one, load it first with read_skill_file({ skill, file: \"SKILL.md\" }). get_available_skills({ query }) \
searches all of them.";
const WITHOUT_TOOLS: &str = "These skills come from other harnesses and plugins. When a task matches \
one, read its file first.";

/// The section's content, and what the budget cost.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Catalog {
    /// The text, without tags around it.
    pub text: String,
    /// The skills whose descriptions were cut.
    pub shortened: Vec<String>,
    /// The skills that are listed without a description.
    pub names_only: Vec<String>,
    /// The skills that are only counted.
    pub omitted: Vec<String>,
}

struct Entry<'a> {
    skill: &'a Skill,
    name: String,
    name_length: usize,
    /// Only as much as could ever be shown.
    description: String,
    description_length: usize,
}

impl Workspace {
    /// The content of the `available-skills` section, which is the same every time. `with_tools`
    /// says whether the model has the skill tools, and so can load a skill by name.
    pub fn catalog(&self, with_tools: bool) -> Option<Catalog> {
        let skills: Vec<_> = self.library.advertised().map(|skill| &**skill).collect();
        (self.is_on(Feature::Catalog) && !skills.is_empty())
            .then(|| Catalog::new(&skills, self.settings.catalog_characters(), with_tools))
    }

    /// The guidance on paths and commands, to add to every request.
    pub fn guidance(&self) -> Option<&'static str> {
        self.is_on(Feature::Guidance).then_some(self.profile().guidance)
    }
}

impl Catalog {
    pub(crate) fn new(skills: &[&Skill], budget: usize, with_tools: bool) -> Self {
        let budget = budget.saturating_sub(TAG_CHARACTERS);
        let names: Vec<_> =
            skills.iter().take(SUGGESTIONS).map(|skill| escape(&skill.name)).collect();
        let intro = if with_tools { WITH_TOOLS } else { WITHOUT_TOOLS };
        let text = format!(
            "{intro}\n\nSuggestions to consider, not selections: {}\n\nSkills:",
            names.join(", ")
        );
        let mut this = Self { text, ..Self::default() };
        let room = budget.saturating_sub(length(&this.text));
        let mut entries: Vec<_> =
            skills.iter().map(|skill| Entry::new(skill, room / skills.len())).collect();

        // The tools load a skill by name, so with them the locations are the first thing to go.
        let locations: Vec<_> = skills.iter().map(|skill| location(skill)).collect();
        let located = room.checked_sub(locations.iter().map(|text| length(text)).sum());
        let fits = |room| cost(&entries, MAX_DESCRIPTION_CHARACTERS) <= room;
        if !with_tools || located.is_some_and(fits) {
            for (entry, location) in entries.iter_mut().zip(locations) {
                entry.name_length += length(&location);
                entry.name += &location;
            }
        }
        let caps: Vec<_> = (MIN_DESCRIPTION_CHARACTERS..=MAX_DESCRIPTION_CHARACTERS).collect();
        match caps[..caps.partition_point(|cap| cost(&entries, *cap) <= room)].last() {
            Some(cap) => this.describe(&entries, *cap),
            None => this.name(&entries, room, with_tools),
        }
        if length(&this.text) > budget {
            this.text.clear();
        }
        this
    }

    fn describe(&mut self, entries: &[Entry<'_>], cap: usize) {
        for entry in entries {
            let _ = write!(self.text, "\n- {}: ", entry.name);
            if entry.description_length <= cap {
                self.text += &entry.description;
            } else {
                self.text.extend(entry.description.chars().take(cap - 1).chain(['…']));
                self.shortened.push(entry.skill.name.clone());
            }
        }
    }

    fn name(&mut self, entries: &[Entry<'_>], room: usize, with_tools: bool) {
        let pointer = if with_tools { " Search them with get_available_skills." } else { "" };
        let rest = |count: usize| format!("\n…and {count} more.{pointer}");
        let all_fit = entries.iter().map(Entry::bare_length).sum::<usize>() <= room;
        let mut room =
            if all_fit { room } else { room.saturating_sub(length(&rest(entries.len()))) };
        for entry in entries {
            if self.omitted.is_empty() && entry.bare_length() <= room {
                room -= entry.bare_length();
                let _ = write!(self.text, "\n- {}", entry.name);
                self.names_only.push(entry.skill.name.clone());
            } else {
                self.omitted.push(entry.skill.name.clone());
            }
        }
        if !self.omitted.is_empty() {
            self.text += &rest(self.omitted.len());
        }
    }
}

impl<'a> Entry<'a> {
    /// When a `share` of the room could not hold a description, none is prepared.
    fn new(skill: &'a Skill, share: usize) -> Self {
        let name = escape(&skill.name);
        let (description, description_length) = if share < MIN_DESCRIPTION_CHARACTERS {
            (String::new(), MAX_DESCRIPTION_CHARACTERS)
        } else {
            let mut text = one_line(&skill.metadata.description);
            if !skill.metadata.triggers.is_empty() {
                let _ =
                    write!(text, " Triggers: {}", one_line(&skill.metadata.triggers.join(", ")));
            }
            let text = text.replace('<', "&lt;").replace('>', "&gt;");
            let length = length(&text);
            (text, length)
        };
        Self { skill, name_length: length(&name), name, description, description_length }
    }

    fn bare_length(&self) -> usize {
        "\n- ".len() + self.name_length
    }
}

fn cost(entries: &[Entry<'_>], cap: usize) -> usize {
    entries.iter().map(|e| e.bare_length() + ": ".len() + e.description_length.min(cap)).sum()
}

fn location(skill: &Skill) -> String {
    format!(" ({})", escape(&skill.file.to_string_lossy()))
}

fn length(text: &str) -> usize {
    text.chars().count()
}

/// A field from a skill's file as one line, without characters that hide or reorder text.
pub(crate) fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        line.extend((!line.is_empty()).then_some(' '));
        line.extend(word.chars().filter(|c| !is_hidden(*c)));
    }
    line
}
