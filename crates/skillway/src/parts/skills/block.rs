//! The text in which a skill reaches the model, and how to know it again in a conversation.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use skillway_skill_registry::Skill;

use crate::conversation::record::Presence;
use crate::parts::skills::variables::{PLUGIN_ROOT, SKILL_DIR, Variables};
use crate::terminal::is_hidden;

const CONTEXT: &str = "<skill_context>\n";
const PASSIVE: &str = "<passive>";
const LISTING: &str = "<skills_not_loaded>\n";

/// What the model is told about paths and commands in every request, given the harness's names for
/// the variables that hold the skill's folder and the workspace.
macro_rules! guidance {
    ($skill_dir:literal, $workspace:literal) => {
        concat!(
            "A loaded skill opens with a <skill_context> that names its folder and the workspace.\n\
             - Files that a skill bundles (scripts/, references/ and the like) are in its folder. \
             Use their absolute paths, or $",
            $skill_dir,
            "/path.\n\
             - Run commands from the workspace, and write your results there, not in the skill's \
             folder. $",
            $workspace,
            " names it.\n\
             - The output of a skill's !`command` placeholders is already in its text. One that \
             still appears as written is an example or was skipped: do not run it, or repeat a \
             command, unless the user asks."
        )
    };
}
pub(crate) use guidance;

/// What a block says before the skill's own text.
pub(crate) struct Heading<'a> {
    pub(crate) skill: &'a Skill,
    pub(crate) variables: &'a Variables,
    pub(crate) workspace: &'a Path,
    /// Why the skill was added unasked. `None` when its placeholders have had their turn.
    pub(crate) passive: Option<String>,
    pub(crate) notes: Vec<String>,
}

impl Heading<'_> {
    /// Puts a skill's text into its block. The block has the shape of pi's own skill blocks, so
    /// that pi's terminal shows it as a row.
    pub(crate) fn wrap(&self, content: &str) -> String {
        let mut block = format!("<skill {}>\n{CONTEXT}", attributes(self.skill));
        let mut element = |tag: &str, text: &str| {
            let _ = writeln!(block, "<{tag}>{}</{tag}>", escape_with(text, &['<', '>']));
        };
        if let Some(reason) = &self.passive {
            element("passive", reason);
        }
        if let Some(folder) = self.variables.get(SKILL_DIR) {
            element("skill_dir", folder);
        }
        let in_plugin = self.skill.origin.plugin.is_some() || content.contains(PLUGIN_ROOT);
        if let Some(root) = self.variables.get(PLUGIN_ROOT).filter(|_| in_plugin) {
            element("plugin_root", root);
        }
        element("workspace_dir", &self.workspace.to_string_lossy());
        for note in &self.notes {
            element("note", note);
        }
        block.extend(["</skill_context>\n\n", &keep_inside(content, "skill"), "\n</skill>"]);
        block
    }
}

/// Names the skills whose bodies did not fit.
pub(crate) fn listing<'a>(skills: impl Iterator<Item = &'a Skill>, budget_bytes: usize) -> String {
    let rows: String = skills.map(|skill| format!("<listed {}/>\n", attributes(skill))).collect();
    format!(
        "{LISTING}These related skills did not fit in the budget of {budget_bytes} bytes. \
         Read one if you need it.\n{rows}</skills_not_loaded>"
    )
}

/// A skill that a text of the conversation holds or lists.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Sighting {
    pub(crate) name: String,
    pub(crate) file: PathBuf,
    pub(crate) presence: Presence,
}

/// Finds the skills that a text holds or lists. Only the very start of the text counts, so that a
/// quoted block is not taken for a load.
pub(crate) fn sightings(text: &str) -> Vec<Sighting> {
    if let Some(rows) = text.strip_prefix(LISTING) {
        let listed =
            rows.lines().filter_map(|row| row.strip_prefix("<listed ")?.strip_suffix("/>"));
        return listed.filter_map(|tag| sighting(tag, Presence::Listed)).collect();
    }
    let found = text.strip_prefix("<skill ").and_then(|rest| {
        let (tag, rest) = rest.split_once(">\n")?;
        // Without our context it is the harness's own expansion, in which nothing has run.
        let whole = rest.strip_prefix(CONTEXT).is_some_and(|rest| !rest.starts_with(PASSIVE));
        sighting(tag, if whole { Presence::Loaded } else { Presence::Passive })
    });
    found.into_iter().collect()
}

/// Whether a prompt is a skill that was expanded already, as when it is taken back and sent again.
pub(crate) fn is_block(text: &str) -> bool {
    !sightings(text.trim_start()).is_empty()
}

fn sighting(attributes: &str, presence: Presence) -> Option<Sighting> {
    let (name, file) = attributes.strip_prefix("name=\"")?.split_once("\" location=\"")?;
    Some(Sighting {
        name: unescape(name),
        file: unescape(file.strip_suffix('"')?).into(),
        presence,
    })
}

fn attributes(skill: &Skill) -> String {
    let (name, file) = (escape(&skill.name), escape(&skill.file.to_string_lossy()));
    format!("name=\"{name}\" location=\"{file}\"")
}

/// Escapes each `</tag` in a text, so that the text cannot close the element around it. A tag with
/// a longer name is left alone.
pub(crate) fn keep_inside(text: &str, tag: &str) -> String {
    let mut pieces = text.split("</");
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let closes = piece.split_at_checked(tag.len()).is_some_and(|(name, rest)| {
            name.eq_ignore_ascii_case(tag)
                && !rest.starts_with(|c: char| c.is_ascii_alphanumeric() || "_-.:".contains(c))
        });
        kept.extend([if closes { "<\\/" } else { "</" }, piece]);
    }
    kept
}

/// Escapes a text for use as the value of an attribute.
pub(crate) fn escape(text: &str) -> String {
    escape_with(text, &['"', '<', '>'])
}

/// Writes the `special` and the hidden characters as `&#N;`. A plain `&` stays, so that the model
/// sees ordinary paths as they are.
fn escape_with(text: &str, special: &[char]) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        if special.contains(&c) || is_hidden(c) || text[at..].starts_with("&#") {
            let _ = write!(escaped, "&#{};", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

pub(crate) fn unescape(text: &str) -> String {
    let mut pieces = text.split("&#");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for (code, rest) in pieces.map(|piece| piece.split_once(';').unwrap_or(("", piece))) {
        plain.extend(code.parse().ok().and_then(char::from_u32));
        plain.push_str(rest);
    }
    plain
}
