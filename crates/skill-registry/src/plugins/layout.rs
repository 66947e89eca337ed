//! Where one plugin keeps its skills and commands, by its manifest and its marketplace entry.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use serde_json::Value;

use super::json::{self, Object};
use super::{Finder, Plugin, Plugins, marketplace, parts};
use crate::skill::{Declared, SKILL_FILE, typable};
use crate::{Diagnostic, DiagnosticKind, Kind, Origin, Root, Scope};

pub(super) const MANIFEST: &str = ".claude-plugin/plugin.json";

/// A plugin, as its marketplace or its install record describes it.
pub(super) struct Candidate<'a> {
    pub(super) name: &'a str,
    pub(super) market: &'a str,
    pub(super) root: PathBuf,
    pub(super) scope: Scope,
    pub(super) entry: &'a Object,
    pub(super) entry_file: &'a Path,
    /// The marketplace that it is stored in, to whose other plugins it may link.
    pub(super) in_place: Option<PathBuf>,
}

impl Candidate<'_> {
    pub(super) fn load(&self, finder: &Finder, found: &mut Plugins) {
        let Some(canonical) = found.note(self.canonical_root()) else { return };
        let manifest_file = self.root.join(MANIFEST);
        let manifest = found.note(json::read(&manifest_file)).flatten().unwrap_or_default();
        let stored_in_project = finder.is_in_project(&canonical);
        let plugin = Arc::new(Plugin {
            name: json::text(&manifest, "name").unwrap_or(self.name).to_owned(),
            root: self.root.clone(),
            data_dir: finder.config_dir.join("plugins/data").join(self.data_name()),
            scope: if stored_in_project { Scope::Project } else { self.scope },
        });
        found.plugins.push(plugin.clone());
        let market = self.in_place.as_ref().and_then(|folder| folder.canonicalize().ok());
        let mut layout = Layout {
            root: &self.root,
            origin: Origin::plugin(plugin.clone()).into(),
            reach: market.unwrap_or_else(|| canonical.clone()),
            canonical,
            found,
        };
        // Entries that share their marketplace's own folder each take only the skills that they list.
        let shared = json::text(self.entry, marketplace::SOURCE)
            .is_some_and(|source| Path::new(source).components().all(|c| c == Component::CurDir));
        let lists = |object: &Object, key| object.get(key).is_some_and(|v| !v.is_null());
        if !(shared && lists(self.entry, "skills")) {
            layout.default_skills(lists(&manifest, "skills") || lists(self.entry, "skills"));
        }
        if !lists(&manifest, "commands") {
            layout.by_default(Root::commands(self.root.join("commands"), layout.origin.clone()));
        }
        for (object, file) in [(&manifest, &*manifest_file), (self.entry, self.entry_file)] {
            layout.declare(Kind::Skill, object.get("skills"), file);
            layout.declare(Kind::Command, object.get("commands"), file);
        }
        found.diagnostics.extend(parts::not_run(&plugin, [&manifest, self.entry]));
    }

    fn canonical_root(&self) -> Result<PathBuf, Diagnostic> {
        let problem = match self.root.canonicalize() {
            Ok(canonical) if canonical.is_dir() => return Ok(canonical),
            Ok(_) => Diagnostic::new(DiagnosticKind::Unreadable, &self.root, "is not a folder"),
            Err(error) => Diagnostic::from_io(&self.root, error),
        };
        let cause = format!("{}, so the plugin {} is not loaded", problem.cause, self.name);
        Err(problem.with_cause(cause))
    }

    /// As Claude Code names the folder, so that both find the same data.
    fn data_name(&self) -> String {
        let plain = |c: char| c.is_ascii_alphanumeric() || c == '_';
        format!("{}-{}", self.name, self.market).replace(|c| !plain(c), "-")
    }
}

struct Layout<'a> {
    root: &'a Path,
    origin: Arc<Origin>,
    canonical: PathBuf,
    /// How far a link in one of the default folders may lead.
    reach: PathBuf,
    found: &'a mut Plugins,
}

impl Layout<'_> {
    fn by_default(&mut self, root: Root) {
        self.found.roots.push(root.confined_to(self.reach.clone()));
    }

    /// A plugin with no other skills may itself be one.
    fn default_skills(&mut self, lists_skills: bool) {
        let (folder, own) = (self.root.join("skills"), self.root.join(SKILL_FILE));
        let origin = self.origin.clone();
        self.by_default(if !lists_skills && !folder.exists() && own.exists() {
            Root::skill_files([own], origin)
        } else {
            Root::skills(folder, origin)
        });
    }

    /// Takes a `skills` or `commands` key: paths, or for commands also an object of named ones.
    fn declare(&mut self, kind: Kind, value: Option<&Value>, file: &Path) {
        let mut roots = Vec::new();
        for item in value.map(json::items).unwrap_or_default() {
            match item {
                Value::String(path) => roots.push(self.at_path(kind, path, file)),
                Value::Object(named) if kind == Kind::Command => {
                    roots.extend(
                        named.iter().map(|(name, command)| self.named(name, command, file)),
                    );
                }
                _ => roots
                    .push(Err(json::fault(file, format!("`{}s` must hold paths", kind.as_str())))),
            }
        }
        for root in roots {
            let root = self.found.note(root);
            self.found.roots.extend(root);
        }
    }

    fn at_path(&self, kind: Kind, path: &str, file: &Path) -> Result<Root, Diagnostic> {
        let (path, origin) = (inside(self.root, path, file)?, self.origin.clone());
        let root = match (kind, path.is_dir()) {
            (Kind::Skill, true) => Root::skills(path, origin),
            (Kind::Skill, false) => Root::skill_files([path], origin),
            (Kind::Command, true) => Root::commands(path, origin),
            (Kind::Command, false) => Root::command_files([path], origin),
        };
        Ok(root.confined_to(self.canonical.clone()))
    }

    fn named(&self, name: &str, command: &Value, file: &Path) -> Result<Root, Diagnostic> {
        let text = |key: &str| command[key].as_str().map(str::to_owned);
        let source = text("source").map(|source| inside(self.root, &source, file)).transpose()?;
        let content = text("content").filter(|_| source.is_none());
        if name.is_empty() || (source.is_none() && content.is_none()) {
            let cause = format!("the command `{name}` needs a name, and a `source` or `content`");
            return Err(json::fault(file, cause));
        }
        let (description, argument_hint) = (text("description"), text("argumentHint"));
        let declared = Declared {
            name: typable(name),
            content,
            description,
            argument_hint,
            model: text("model"),
        };
        Ok(Root::declared(
            source.unwrap_or_else(|| file.to_owned()),
            declared.into(),
            self.origin.clone(),
        ))
    }
}

/// The place that `file` names by `path`. It must exist, and lie in `folder` once links are resolved.
pub(super) fn inside(folder: &Path, path: &str, file: &Path) -> Result<PathBuf, Diagnostic> {
    let path = path.trim();
    let escapes = || {
        let cause = format!("`{path}` is ignored, because it leads out of {}", folder.display());
        Diagnostic::new(DiagnosticKind::Escapes, file, cause)
    };
    let mut relative = PathBuf::new();
    for component in Path::new(path.trim_start_matches("${CLAUDE_PLUGIN_ROOT}/")).components() {
        match component {
            Component::Normal(name) => relative.push(name),
            Component::CurDir => {}
            Component::ParentDir if relative.pop() => {}
            _ => return Err(escapes()),
        }
    }
    let place: PathBuf = folder.components().chain(relative.components()).collect();
    let resolve =
        |path: &Path| path.canonicalize().map_err(|error| Diagnostic::from_io(path, error));
    let canonical = resolve(&place).map_err(|problem| {
        let cause = format!("{}, though {} names it", problem.cause, file.display());
        problem.with_cause(cause)
    })?;
    if canonical.starts_with(resolve(folder)?) { Ok(place) } else { Err(escapes()) }
}
