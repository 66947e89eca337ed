//! The hooks and MCP servers that the inspected files declare.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde_json::Value;
use skillway::skill_registry::{Diagnostic, Document};
use skillway_documents::{json_file, text_file};

use super::{Inventory, plugin_root};

/// What a declaration holds, which also decides its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    /// A `hooks.json`: the events are inside a `hooks` object.
    HookFile,
    /// The events themselves, from a manifest or from frontmatter.
    HookEvents,
    /// A settings file of Claude Code, which may have `hooks`.
    Settings,
    /// MCP servers, with or without the `mcpServers` wrapper.
    Servers,
}

impl Shape {
    /// Returns the shape that a file has by its name, if it is a declaration.
    pub(crate) fn of_file(file: &Path) -> Option<Self> {
        let is_settings = [".claude/settings.json", ".claude/settings.local.json"];
        match file.file_name()?.to_str()? {
            ".mcp.json" => Some(Self::Servers),
            // Other tools have a `hooks.json` of their own, but not in a folder called `hooks`.
            "hooks.json" if file.ends_with("hooks/hooks.json") => Some(Self::HookFile),
            _ => is_settings.iter().any(|name| file.ends_with(name)).then_some(Self::Settings),
        }
    }
}

/// Some hooks or servers, as JSON.
pub(crate) struct Declaration {
    pub(crate) file: PathBuf,
    pub(crate) shape: Shape,
    pub(crate) json: Value,
    /// The folder of the plugin or the project that it belongs to.
    pub(crate) root: PathBuf,
    /// The file's text, in which to find lines.
    text: String,
}

impl Declaration {
    fn new(file: &Path, shape: Shape, json: Value, root: &Path) -> Self {
        let text = text_file::read_markdown(file).unwrap_or_default();
        Self { file: file.to_owned(), shape, json, root: root.to_owned(), text }
    }

    /// Returns the first line of the file that has the start of `value`, or else 1.
    pub(crate) fn line_of(&self, value: &str) -> usize {
        let as_json = Value::from(value).to_string();
        let first_line = value.lines().next().unwrap_or_default();
        let at = self.text.find(&as_json).or_else(|| self.text.find(first_line));
        at.map_or(1, |at| 1 + self.text[..at].matches('\n').count())
    }

    /// Returns the values of the folder variables that its commands may use.
    pub(crate) fn variables(&self) -> Vec<(&'static str, String)> {
        let is_projects = self.shape == Shape::Settings || self.root.ends_with(".claude");
        let (name, folder) = match self.root.parent() {
            Some(project) if self.root.ends_with(".claude") => ("CLAUDE_PROJECT_DIR", project),
            _ if is_projects => ("CLAUDE_PROJECT_DIR", &*self.root),
            _ => ("CLAUDE_PLUGIN_ROOT", &*self.root),
        };
        let own = self.file.parent().filter(|_| self.file.ends_with(super::SKILL_FILE));
        let all = own.map(|own| ("CLAUDE_SKILL_DIR", own)).into_iter().chain([(name, folder)]);
        all.map(|(name, folder)| (name, folder.display().to_string())).collect()
    }
}

impl Inventory {
    /// Reads the declarations of the plugins, of loose files, and in the frontmatter of skills and
    /// agents. A file that cannot be read becomes a diagnostic.
    pub(crate) fn declarations(&mut self) -> Vec<Declaration> {
        let mut all = self.plugin_declarations();
        let of_plugins: HashSet<_> = all.iter().map(|found| found.file.clone()).collect();
        let loose = self.files.iter().filter(|file| !of_plugins.contains(*file));
        let loose: Vec<_> =
            loose.filter_map(|file| read(file, Shape::of_file(file)?).transpose()).collect();
        for found in loose {
            match found {
                Ok(declaration) => all.push(declaration),
                Err(diagnostic) => self.report(diagnostic),
            }
        }
        for skill in &self.skills {
            let Some(hooks) = skill.metadata.hooks_json.as_deref() else { continue };
            let root = plugin_root(skill).unwrap_or_else(|| skill.dir().to_owned());
            all.push(Declaration::new(&skill.file, Shape::HookEvents, hooks.clone(), &root));
        }
        for (file, root) in self.agents() {
            let hooks = Document::read(&file).ok().and_then(|agent| agent.metadata.hooks_json);
            let declared =
                |hooks: &Value| Declaration::new(&file, Shape::HookEvents, hooks.clone(), &root);
            all.extend(hooks.as_deref().map(declared));
        }
        all
    }

    fn plugin_declarations(&self) -> Vec<Declaration> {
        let mut all: Vec<Declaration> = Vec::new();
        for plugin in &self.plugins {
            let hooks = (plugin.parts.hooks.iter())
                .map(|it| (it, if it.inline { Shape::HookEvents } else { Shape::HookFile }));
            let servers = plugin.parts.mcp_servers.iter().map(|it| (it, Shape::Servers));
            for (found, shape) in hooks.chain(servers) {
                // A plugin is opened twice if a marketplace beside it lists it too.
                if !all.iter().any(|known| known.file == found.file && known.json == found.json) {
                    all.push(Declaration::new(
                        &found.file,
                        shape,
                        found.json.clone(),
                        &plugin.root,
                    ));
                }
            }
        }
        all
    }
}

fn read(file: &Path, shape: Shape) -> Result<Option<Declaration>, Diagnostic> {
    let root = file.ancestors().nth(if shape == Shape::Servers { 1 } else { 2 }).unwrap_or(file);
    Ok(json_file::read_object(file)?.map(|json| Declaration::new(file, shape, json.into(), root)))
}
