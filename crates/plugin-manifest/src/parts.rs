//! The parts that a plugin holds.

use std::path::PathBuf;

use serde_json::Value;

use crate::{MarkdownFile, PartKind, UserOption};

/// Everything that a plugin holds. Markdown files are only listed, and JSON is not interpreted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parts {
    /// Where its skills are.
    pub skills: Vec<TextSource>,
    /// Where its commands are.
    pub commands: Vec<TextSource>,
    /// The files that define its subagents.
    pub agents: Vec<MarkdownFile>,
    /// Its hooks: the default file first, then the manifest's, then the marketplace entry's.
    pub hooks: Vec<Declaration>,
    /// Its MCP servers, in the same order as its hooks. A later declaration wins a name clash.
    pub mcp_servers: Vec<Declaration>,
    /// The files that define its output styles.
    pub output_styles: Vec<MarkdownFile>,
    /// The options that `userConfig` declares.
    pub user_config: Vec<UserOption>,
    /// The plugins that it needs.
    pub dependencies: Vec<Dependency>,
    /// Its `bin` folder, if it has one.
    pub bin: Option<PathBuf>,
    /// Each kind of part that it has or declares, language servers and monitors included. The path
    /// is that part's default place if it exists, and otherwise the plugin's folder.
    pub kinds: Vec<(PartKind, PathBuf)>,
}

/// A place that holds skills or commands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::exhaustive_enums, reason = "a loader must handle every kind of place")]
pub enum TextSource {
    /// A folder to search.
    Folder(PathBuf),
    /// One Markdown file.
    File(PathBuf),
    /// A command that the manifest describes by name.
    Named(NamedCommand),
}

/// A command that a manifest describes by name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NamedCommand {
    /// Its name, as written.
    pub name: String,
    /// Its Markdown file, or the manifest if it has [`Self::content`].
    pub file: PathBuf,
    /// Its text, if the manifest holds it.
    pub content: Option<String>,
    /// A description that replaces the one in its frontmatter.
    pub description: Option<String>,
    /// An argument hint that replaces the one in its frontmatter.
    pub argument_hint: Option<String>,
    /// A model that replaces the one in its frontmatter.
    pub model: Option<String>,
}

/// The JSON that declares some of a plugin's hooks or MCP servers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Declaration {
    /// The file that the JSON came from.
    pub file: PathBuf,
    /// Whether the JSON is a value in a manifest or a marketplace entry, and not a whole file.
    pub inline: bool,
    /// The JSON object as written, with its `hooks` or `mcpServers` wrapper if it has one.
    pub json: Value,
}

/// A plugin that another plugin needs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dependency {
    /// Its name in its marketplace.
    pub name: String,
    /// Its marketplace, if the declaration names one.
    pub marketplace: Option<String>,
    /// The range of versions that will do, as written.
    pub version: Option<String>,
}

impl Dependency {
    /// Reads `"name"`, `"name@marketplace"`, or an object with `name`, `marketplace` and `version`.
    pub fn from_json(value: &Value) -> Option<Self> {
        let text = |key: &str| value[key].as_str().map(str::to_owned);
        let mut words = value.as_str().or(value["name"].as_str())?.trim().splitn(3, '@');
        let mut word = || words.next().filter(|word| !word.is_empty()).map(str::to_owned);
        Some(Self {
            name: word()?,
            marketplace: word().or_else(|| text("marketplace")),
            version: word().or_else(|| text("version")),
        })
    }
}
