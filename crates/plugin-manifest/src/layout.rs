//! Finds a plugin's parts from its folder, its manifest and its marketplace entry.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use serde_json::Value;
use skillway_documents::limits::MAX_JSON_BYTES;
use skillway_documents::{MarkdownFiles, json_file};

use crate::marketplace::RELATIVE_SOURCE;
use crate::{
    Declaration, Dependency, Diagnostic, DiagnosticKind, FoundPlugins, MarkdownFile, NamedCommand,
    Object, PartKind, Parts, TextSource, UserOption, json, paths,
};

/// How a manifest declares one kind of part, and where that part is by default.
struct Convention {
    kind: PartKind,
    key: &'static str,
    default: &'static str,
}

const fn convention(kind: PartKind, key: &'static str, default: &'static str) -> Convention {
    Convention { kind, key, default }
}

impl Convention {
    /// Reads one of the part's files. A file of MCP servers may have comments, as a project's may.
    fn read(&self, file: &Path) -> Result<Option<Object>, Diagnostic> {
        let parse = match self.kind {
            PartKind::McpServers => json_file::parse_object_with_comments,
            _ => json_file::parse_object,
        };
        json_file::read_text(file, MAX_JSON_BYTES)?.map(|text| parse(&text, file)).transpose()
    }
}

const HOOKS: Convention = convention(PartKind::Hooks, "hooks", "hooks/hooks.json");
const AGENTS: Convention = convention(PartKind::Agents, "agents", "agents");
const MCP: Convention = convention(PartKind::McpServers, "mcpServers", ".mcp.json");
const LSP: Convention = convention(PartKind::LspServers, "lspServers", ".lsp.json");
const STYLES: Convention = convention(PartKind::OutputStyles, "outputStyles", "output-styles");
const MONITORS: Convention = convention(PartKind::Monitors, "monitors", "monitors/monitors.json");

/// The parts that only Claude Code can use. Each has its key in a manifest and, if it has one, its
/// default place with the extension of its files.
const CLAUDE_CODE_ONLY: [(&str, Option<(&str, &str)>); 4] = [
    ("channels", None),
    ("settings", Some(("settings.json", "json"))),
    ("themes", Some(("themes", "json"))),
    ("workflows", Some(("workflows", "js"))),
];

/// A manifest or a marketplace entry, and the file that holds it.
#[derive(Clone, Copy)]
pub(crate) struct Declarer<'a> {
    pub(crate) json: &'a Object,
    pub(crate) file: &'a Path,
}

impl<'a> Declarer<'a> {
    fn get(self, key: &str) -> Option<&'a Value> {
        json::value(self.json, key).or_else(|| self.json.get("experimental")?.get(key))
    }
}

/// What is known about a plugin before its parts are listed.
pub(crate) struct Layout<'a> {
    pub(crate) root: &'a Path,
    /// The names in `root`.
    pub(crate) names: Vec<String>,
    pub(crate) boundary: &'a Path,
    pub(crate) is_also_a_skill: bool,
    /// Whether declared skills, hooks and servers replace the default ones, as they do in Codex.
    pub(crate) manifest_replaces: bool,
    pub(crate) manifest: Declarer<'a>,
    pub(crate) entry: Declarer<'a>,
}

impl<'a> Layout<'a> {
    pub(crate) fn parts(&self, found: &mut FoundPlugins) -> Parts {
        let kinds = [HOOKS, AGENTS, MCP, LSP, STYLES, MONITORS].into_iter().filter_map(|part| {
            let declared = || self.declares(part.key).then(|| self.root.to_owned());
            Some((part.kind, self.existing(part.default).or_else(declared)?))
        });
        found.diagnostics.extend(self.claude_code_only());
        Parts {
            skills: self.text_sources("skills", self.default_skills(), found),
            commands: self.text_sources("commands", self.default_commands(), found),
            agents: self.markdown_files(&AGENTS, found),
            hooks: self.declarations(&HOOKS, found),
            mcp_servers: self.declarations(&MCP, found),
            output_styles: self.markdown_files(&STYLES, found),
            user_config: self.user_config(found),
            dependencies: self.dependencies(found),
            bin: self.existing("bin").filter(|bin| bin.is_dir()),
            kinds: kinds.collect(),
        }
    }

    /// Returns one diagnostic for each kind of part that only Claude Code can use.
    fn claude_code_only(&self) -> impl Iterator<Item = Diagnostic> {
        CLAUDE_CODE_ONLY.into_iter().filter_map(|(key, default)| {
            let at_default = default.and_then(|(place, extension)| {
                self.existing(place).filter(|place| holds_files_of(place, extension))
            });
            let declared = || self.items(key).next().map(|_| self.manifest.file.to_owned());
            let cause = format!("a plugin's {key} work only in Claude Code");
            Some(Diagnostic::new(DiagnosticKind::NotRun, at_default.or_else(declared)?, cause))
        })
    }

    /// Returns a default place if something is there, even a link that leads nowhere.
    fn existing(&self, default: &str) -> Option<PathBuf> {
        let first = default.split('/').next()?;
        // The file system decides whether case matters.
        self.names.iter().find(|name| name.eq_ignore_ascii_case(first))?;
        let place = self.root.join(default);
        let is_listed = self.names.iter().any(|name| name == default);
        (is_listed || place.symlink_metadata().is_ok()).then_some(place)
    }

    /// Returns the default place of a part whose key usually adds to it.
    fn added_to(&self, key: &str, default: &str) -> Option<PathBuf> {
        self.existing(default).filter(|_| !(self.manifest_replaces && self.declares(key)))
    }

    fn declares(&self, key: &str) -> bool {
        self.manifest.get(key).or(self.entry.get(key)).is_some()
    }

    /// Returns each item under `key`, the manifest's first, with the file that holds it.
    fn items(&self, key: &'a str) -> impl Iterator<Item = (&'a Value, &'a Path)> + use<'a> {
        [self.manifest, self.entry].into_iter().flat_map(move |declarer| {
            let items = declarer.get(key).map(json::items).unwrap_or_default();
            items.iter().map(move |item| (item, declarer.file))
        })
    }

    fn inside(&self, path: &str, file: &Path) -> Result<(PathBuf, PathBuf), Diagnostic> {
        paths::inside(self.root, self.boundary, path, file)
    }

    fn default_skills(&self) -> Vec<TextSource> {
        // Entries that share their marketplace's own folder each take only the skills that they list.
        let shares_folder = json::text(self.entry.json, RELATIVE_SOURCE)
            .or(json::text(self.entry.json, "source"))
            .is_some_and(|source| Path::new(source).components().all(|c| c == Component::CurDir));
        if shares_folder && self.entry.get("skills").is_some() {
            return Vec::new();
        }
        let folder = self.added_to("skills", "skills").map(TextSource::Folder);
        // A plugin with no other skills may itself be a skill.
        let is_skill = self.is_also_a_skill || (folder.is_none() && !self.declares("skills"));
        let itself = self.existing("SKILL.md").filter(|_| is_skill).map(TextSource::File);
        itself.into_iter().chain(folder).collect()
    }

    fn default_commands(&self) -> Option<TextSource> {
        let replaced = self.manifest.get("commands").is_some();
        self.existing("commands").filter(|_| !replaced).map(TextSource::Folder)
    }

    /// Reads `skills` or `commands`: paths, or for commands also an object of named ones.
    fn text_sources(
        &self,
        key: &'a str,
        default: impl IntoIterator<Item = TextSource>,
        found: &mut FoundPlugins,
    ) -> Vec<TextSource> {
        let mut sources = Vec::from_iter(default);
        for (item, file) in self.items(key) {
            match item {
                Value::String(path) => {
                    let Some((place, _)) = found.note(self.inside(path, file)) else { continue };
                    let is_folder = place.is_dir();
                    let source = if is_folder { TextSource::Folder } else { TextSource::File };
                    let source = source(place);
                    if !sources.contains(&source) {
                        sources.push(source);
                    }
                }
                Value::Object(named) if key == "commands" => {
                    for (name, command) in named {
                        let command = found.note(self.named_command(name, command, file));
                        sources.extend(command.map(TextSource::Named));
                    }
                }
                _ => found.diagnostics.push(must_hold(key, "paths", file)),
            }
        }
        sources
    }

    fn named_command(
        &self,
        name: &str,
        command: &Value,
        file: &Path,
    ) -> Result<NamedCommand, Diagnostic> {
        let text = |key: &str| command[key].as_str().map(str::to_owned);
        let source = text("source").map(|source| self.inside(&source, file)).transpose()?;
        let content = text("content").filter(|_| source.is_none());
        if name.is_empty() || (source.is_none() && content.is_none()) {
            let cause = format!("the command `{name}` needs a name, and a `source` or `content`");
            return Err(json::fault(file, cause));
        }
        Ok(NamedCommand {
            name: name.to_owned(),
            file: source.map_or_else(|| file.to_owned(), |(place, _)| place),
            content,
            description: text("description"),
            argument_hint: text("argumentHint"),
            model: text("model"),
        })
    }

    /// Lists agents or output styles. The manifest's key replaces the default folder.
    fn markdown_files(&self, part: &Convention, found: &mut FoundPlugins) -> Vec<MarkdownFile> {
        let default = self.existing(part.default).filter(|_| self.manifest.get(part.key).is_none());
        let declared = self.items(part.key).map(|(item, file)| {
            let path = item.as_str().ok_or_else(|| must_hold(part.key, "paths", file))?;
            Ok(self.inside(path, file)?.0)
        });
        let (mut files, mut problems) = (Vec::new(), Vec::new());
        for place in default.map(Ok).into_iter().chain(declared) {
            match place.map(|place| MarkdownFiles::find(&place, Some(self.boundary))) {
                Ok(listed) => {
                    files.extend(listed.files);
                    problems.extend(listed.diagnostics);
                }
                Err(problem) => problems.push(problem),
            }
        }
        found.diagnostics.extend(problems.into_iter().map(|problem| problem.about(part.kind)));
        let mut seen = HashSet::new();
        files.retain(|file| seen.insert(file.canonical_file.clone()));
        files
    }

    /// Reads hooks or MCP servers. The manifest's key adds to the default file.
    fn declarations(&self, part: &Convention, found: &mut FoundPlugins) -> Vec<Declaration> {
        let default = self.added_to(part.key, part.default).map(|_| Value::from(part.default));
        let default = default.iter().map(|path| (path, self.root));
        let mut seen = HashSet::new();
        let mut read = |item: &Value, file: &Path| match item {
            Value::Object(_) => {
                Ok(Some(Declaration { file: file.to_owned(), inline: true, json: item.clone() }))
            }
            Value::String(path) if path.ends_with(".mcpb") || path.ends_with(".dxt") => {
                let cause = format!("`{path}` is an MCP bundle, which is not supported");
                Err(Diagnostic::new(DiagnosticKind::Manifest, file, cause)
                    .with_remedy("unpack it and declare its server in .mcp.json"))
            }
            Value::String(path) => {
                let (file, canonical) = self.inside(path, file)?;
                let json = if seen.insert(canonical) { part.read(&file)? } else { None };
                Ok(json.map(|json| Declaration { file, inline: false, json: json.into() }))
            }
            _ => Err(must_hold(part.key, "paths or objects", file)),
        };
        let mut declarations = Vec::new();
        for (item, file) in default.chain(Vec::from_iter(self.items(part.key))) {
            let declaration = read(item, file).map_err(|problem| problem.about(part.kind));
            declarations.extend(found.note(declaration).flatten());
        }
        declarations
    }

    fn user_config(&self, found: &mut FoundPlugins) -> Vec<UserOption> {
        let mut options: Vec<UserOption> = Vec::new();
        let mut seen = HashSet::new();
        for (item, file) in self.items("userConfig") {
            let wrong = || must_hold("userConfig", "an object for each option", file);
            for (key, option) in
                found.note(item.as_object().ok_or_else(wrong)).into_iter().flatten()
            {
                let option = found.note(option.as_object().ok_or_else(wrong));
                options
                    .extend(option.filter(|_| seen.insert(key)).map(|it| UserOption::new(key, it)));
            }
        }
        options
    }

    fn dependencies(&self, found: &mut FoundPlugins) -> Vec<Dependency> {
        let mut seen = HashSet::new();
        let dependencies = self.items("dependencies").filter_map(|(item, file)| {
            let wrong = || must_hold("dependencies", "names of plugins", file);
            found.note(Dependency::from_json(item).ok_or_else(wrong))
        });
        dependencies.filter(|it| seen.insert((it.name.clone(), it.marketplace.clone()))).collect()
    }
}

/// Whether `place` is a file with this extension, or a folder that has one. A folder of other files
/// only shares its name with a part.
fn holds_files_of(place: &Path, extension: &str) -> bool {
    let has_it = |file: &Path| file.extension().is_some_and(|it| it == extension);
    has_it(place) || place.read_dir().into_iter().flatten().flatten().any(|it| has_it(&it.path()))
}

fn must_hold(key: &str, what: &str, file: &Path) -> Diagnostic {
    json::fault(file, format!("`{key}` must hold {what}"))
}
