//! The `available-skills` section of the system prompt: the advertised skills, within a budget.
//!
//! Pinned skills come first and get what they need. The others share the rest, in this order of
//! preference: whole descriptions; shortened ones; short ones for some skills and names alone for
//! the others; as many names as fit, and a count of the rest.

mod description;

use std::fmt::Write;

use skillway_skill_registry::{Scope, Skill};

use self::description::Description;
pub(crate) use self::description::{clipped_line, one_line};
use crate::parts::skills::block::escape;
use crate::{Feature, Workspace};

const SUGGESTIONS: usize = 3;
/// Room for the tags that the harness puts around the section.
const TAG_CHARACTERS: usize = 40;
/// The longest description that the Agent Skills specification allows.
pub(crate) const MAX_DESCRIPTION_CHARACTERS: usize = 1024;
/// A description that is cut shorter than this rarely says more than the skill's name does.
const MIN_DESCRIPTION_CHARACTERS: usize = 80;
const BULLET: &str = "\n- ";
const COLON: &str = ": ";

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

impl Workspace {
    /// Returns the content of the `available-skills` section, which is the same every time.
    /// `with_tools` says whether the model has the skill tools, and so can load a skill by name.
    pub fn catalog(&self, with_tools: bool) -> Option<Catalog> {
        let advertised = self.library.advertised().map(|skill| &**skill);
        let listed = advertised.filter(|skill| !self.is_in_subfolder(skill));
        let (pinned, others): (Vec<&Skill>, Vec<&Skill>) =
            listed.partition(|s| self.switches().pins(s));
        let budget = self.settings.catalog_characters();
        (self.is_on(Feature::Catalog) && pinned.len() + others.len() > 0)
            .then(|| Catalog::new(&pinned, &others, budget, with_tools))
    }

    /// Returns the guidance on paths and commands, to add to every request.
    pub fn guidance(&self) -> Option<&'static str> {
        self.is_on(Feature::Guidance).then_some(self.profile().guidance)
    }
}

/// One skill's line, while the budget is shared out.
struct Entry<'a> {
    skill: &'a Skill,
    /// The name, and the location if that is listed.
    label: String,
    /// It is prepared only if there may be room for it.
    description: Description<'a>,
    shown: Shown,
}

/// How much of an entry the catalog has.
#[derive(Clone, Copy)]
enum Shown {
    Nothing,
    Name,
    /// The name, and at most this many characters of the description.
    Described(usize),
}

impl Catalog {
    fn new(pinned: &[&Skill], others: &[&Skill], budget: usize, with_tools: bool) -> Self {
        let budget = budget.saturating_sub(TAG_CHARACTERS);
        let mut entries: Vec<_> = pinned.iter().chain(others).map(|s| Entry::new(s)).collect();
        let first: Vec<_> = entries.iter().take(SUGGESTIONS).map(|entry| &*entry.label).collect();
        let intro = if with_tools { WITH_TOOLS } else { WITHOUT_TOOLS };
        let text = format!(
            "{intro}\n\nSuggestions to consider, not selections: {}\n\nSkills:",
            first.join(", ")
        );
        let room = budget.saturating_sub(length(&text));
        let pointer = if with_tools { " Search them with get_available_skills." } else { "" };
        let rest = |count: usize| format!("\n…and {count} more.{pointer}");

        if cost_of_names(&entries) <= room {
            entries.iter_mut().for_each(Entry::prepare);
        } else {
            entries[..pinned.len()].iter_mut().for_each(Entry::prepare);
        }
        // The tools load a skill by name, so with them the locations are the first thing to go.
        if !with_tools || fits_with_locations(&entries, room) {
            entries.iter_mut().for_each(|entry| entry.label += &location(entry.skill));
        }
        let for_count = length(&rest(entries.len()));
        let (pinned, others) = entries.split_at_mut(pinned.len());
        let for_others = cost_of_names(others).min(for_count);
        let used = share_out(pinned, room.saturating_sub(for_others), for_count);
        share_out(others, room - used, for_count);

        let mut this = Self { text, ..Self::default() };
        entries.iter().for_each(|entry| this.add(entry));
        if !this.omitted.is_empty() {
            this.text += &rest(this.omitted.len());
        }
        if length(&this.text) > budget {
            this.text.clear();
        }
        this
    }

    fn add(&mut self, Entry { skill, label, description, shown }: &Entry<'_>) {
        match *shown {
            Shown::Nothing => self.omitted.push(skill.name.clone()),
            Shown::Name => {
                self.text.extend([BULLET, label]);
                self.names_only.push(skill.name.clone());
            }
            Shown::Described(most) => {
                let _ = write!(self.text, "{BULLET}{label}{COLON}{}", description.within(most));
                self.shortened.extend((description.length() > most).then(|| skill.name.clone()));
            }
        }
    }
}

/// Decides how much of each entry is shown in `room` characters, and returns how many that takes.
/// If some must be left out, `for_count` characters stay free for the line that counts them.
fn share_out(entries: &mut [Entry<'_>], room: usize, for_count: usize) -> usize {
    let Some(spare) = room.checked_sub(cost_of_names(entries)) else {
        return list_names(entries, room.saturating_sub(for_count));
    };
    let cost = |most: usize| entries.iter().map(|e| e.description_cost(most)).sum::<usize>();
    let lengths: Vec<_> = (MIN_DESCRIPTION_CHARACTERS..=MAX_DESCRIPTION_CHARACTERS).collect();
    let Some(&most) = lengths[..lengths.partition_point(|&most| cost(most) <= spare)].last() else {
        return room - describe_some(entries, spare);
    };
    let used = cost_of_names(entries) + cost(most);
    entries.iter_mut().for_each(|entry| entry.shown = Shown::Described(most));
    used
}

/// Lists every name, and gives short descriptions to as many as `spare` allows. Returns what is left.
///
/// The project's skills come first. After that, the fewer words a name has, the sooner it is
/// described: `xlsx` needs a description more than `python-error-handling` does.
fn describe_some(entries: &mut [Entry<'_>], mut spare: usize) -> usize {
    entries.iter_mut().for_each(|entry| entry.shown = Shown::Name);
    let mut by_need: Vec<_> = entries.iter_mut().collect();
    by_need.sort_by_cached_key(|Entry { skill, .. }| {
        (skill.origin.scope != Scope::Project, skill.name.split(['-', '_', ' ']).count())
    });
    for entry in by_need {
        // Shortening takes time, so it is tried only if even the longest result would fit.
        if entry.description_cost(MIN_DESCRIPTION_CHARACTERS) <= spare {
            spare -= COLON.len() + length(&entry.description.within(MIN_DESCRIPTION_CHARACTERS));
            entry.shown = Shown::Described(MIN_DESCRIPTION_CHARACTERS);
        }
    }
    spare
}

/// Lists names in order until `room` is full, and returns how many characters that takes.
fn list_names(entries: &mut [Entry<'_>], room: usize) -> usize {
    let mut used = 0;
    for entry in entries {
        if used + entry.name_cost() > room {
            break;
        }
        used += entry.name_cost();
        entry.shown = Shown::Name;
    }
    used
}

impl<'a> Entry<'a> {
    fn new(skill: &'a Skill) -> Self {
        let label = escape(&skill.name);
        Self { skill, label, description: Description::default(), shown: Shown::Nothing }
    }

    fn prepare(&mut self) {
        self.description = Description::of(self.skill);
    }

    fn name_cost(&self) -> usize {
        BULLET.len() + length(&self.label)
    }

    fn description_cost(&self, most: usize) -> usize {
        COLON.len() + self.description.length().min(most)
    }
}

fn cost_of_names(entries: &[Entry<'_>]) -> usize {
    entries.iter().map(Entry::name_cost).sum()
}

fn fits_with_locations(entries: &[Entry<'_>], room: usize) -> bool {
    let cost = |entry: &Entry<'_>| {
        let description = entry.description_cost(MAX_DESCRIPTION_CHARACTERS);
        entry.name_cost() + length(&location(entry.skill)) + description
    };
    entries.iter().try_fold(room, |left, entry| left.checked_sub(cost(entry))).is_some()
}

fn location(skill: &Skill) -> String {
    format!(" ({})", escape(&skill.file.to_string_lossy()))
}

fn length(text: &str) -> usize {
    text.chars().count()
}
