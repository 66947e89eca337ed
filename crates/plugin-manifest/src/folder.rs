//! Opening one folder as a plugin.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use skillway_documents::json_file;

use crate::layout::{Declarer, Layout};
use crate::{
    Diagnostic, DiagnosticKind, FoundPlugins, Installer, Object, Plugin, Scope, json, paths,
};

/// Where a plugin keeps its manifest.
pub const MANIFEST_FILE: &str = ".claude-plugin/plugin.json";

/// What Claude Code calls the marketplace of a plugin that has none.
pub const NO_MARKETPLACE: &str = "inline";

/// Reads the manifest of the plugin in `folder`. Returns `None` if it has none.
pub fn read_manifest(folder: &Path) -> Result<Option<Object>, Diagnostic> {
    json_file::read_object(&folder.join(MANIFEST_FILE))
}

/// A folder to open as a plugin, with what its installer knows about it.
///
/// Make one with [`PluginFolder::new`], set the fields that you know, and [open](Self::open) it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PluginFolder {
    /// The plugin's folder.
    pub root: PathBuf,
    /// The folder for the plugin's data.
    pub data_dir: PathBuf,
    /// Its name in its marketplace. The default is the folder's name.
    pub entry_name: String,
    /// The name of its marketplace. The default is `inline`.
    pub marketplace: String,
    /// Its marketplace entry, which may declare parts. The default is empty.
    pub entry: Object,
    /// The file that holds [`Self::entry`], which diagnostics name.
    pub entry_file: PathBuf,
    /// Its manifest, relative to its folder. The default is [`MANIFEST_FILE`].
    pub(crate) manifest_file: PathBuf,
    /// Whether it belongs to the user, which is the default, or came with the project.
    pub scope: Scope,
    /// The program that installed it. The default is [`Installer::Folder`].
    pub installer: Installer,
    /// Its [source](Plugin::source). The default is its canonical folder.
    pub source: Option<String>,
    /// The version to report if neither its manifest nor its entry has one.
    pub version: Option<String>,
    /// A folder around it, such as its repository, to whose other files it may link.
    pub boundary: Option<PathBuf>,
    /// Whether a `SKILL.md` at its top is a skill even if the plugin has others.
    pub(crate) is_also_a_skill: bool,
}

impl PluginFolder {
    /// Describes the user's plugin in `root`, which has no marketplace.
    pub fn new(root: impl Into<PathBuf>, data_dir: impl Into<PathBuf>) -> Self {
        let root = root.into();
        Self {
            entry_name: root.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            marketplace: NO_MARKETPLACE.to_owned(),
            entry: Object::new(),
            entry_file: root.clone(),
            manifest_file: MANIFEST_FILE.into(),
            data_dir: data_dir.into(),
            scope: Scope::User,
            installer: Installer::Folder,
            source: None,
            version: None,
            boundary: None,
            is_also_a_skill: false,
            root,
        }
    }

    /// Reads the manifest and lists the parts. It finds no plugin if the folder cannot be read.
    pub fn open(self) -> FoundPlugins {
        self.open_with(|_, scope| scope)
    }

    /// Opens the plugin with the scope that `scope_at` gives for its canonical folder.
    pub(crate) fn open_with(self, scope_at: impl FnOnce(&Path, Scope) -> Scope) -> FoundPlugins {
        let mut found = FoundPlugins::default();
        let Some((canonical_root, names)) = found.note(self.list()) else { return found };
        let manifest_file = self.root.join(&self.manifest_file);
        let manifest = found.note(json_file::read_object(&manifest_file));
        let manifest = manifest.flatten().unwrap_or_default();
        let boundary = self.boundary.and_then(|folder| folder.canonicalize().ok());
        let boundary = boundary.unwrap_or_else(|| canonical_root.clone());
        let layout = Layout {
            root: &self.root,
            names,
            is_also_a_skill: self.is_also_a_skill,
            manifest_replaces: self.installer == Installer::Codex,
            boundary: &boundary,
            manifest: Declarer { json: &manifest, file: &manifest_file },
            entry: Declarer { json: &self.entry, file: &self.entry_file },
        };
        let parts = layout.parts(&mut found);
        let text = |key| json::text(&manifest, key).or(json::text(&self.entry, key));
        found.plugins.push(Arc::new(Plugin {
            name: json::text(&manifest, "name").unwrap_or(&self.entry_name).to_owned(),
            version: text("version").map(str::to_owned).or(self.version),
            description: text("description").map(str::to_owned),
            source: self.source.unwrap_or_else(|| canonical_root.to_string_lossy().into_owned()),
            scope: scope_at(&canonical_root, self.scope),
            root: self.root,
            data_dir: self.data_dir,
            entry_name: self.entry_name,
            marketplace: self.marketplace,
            installer: self.installer,
            canonical_root,
            boundary,
            manifest,
            parts,
        }));
        found
    }

    /// Returns the canonical folder and the names in it. One listing is cheaper than asking for
    /// each default place in turn.
    fn list(&self) -> Result<(PathBuf, Vec<String>), Diagnostic> {
        let listed = paths::resolve(&self.root).and_then(|canonical| match canonical.read_dir() {
            Ok(entries) => {
                let names = entries.flatten().filter_map(|it| it.file_name().into_string().ok());
                Ok((canonical, names.collect()))
            }
            Err(_) if !canonical.is_dir() => {
                Err(Diagnostic::new(DiagnosticKind::Unreadable, &self.root, "is not a folder"))
            }
            Err(error) => Err(Diagnostic::from_io(&self.root, error)),
        });
        listed.map_err(|problem| {
            let cause =
                format!("{}, so the plugin {} is not loaded", problem.cause, self.entry_name);
            problem.with_cause(cause)
        })
    }
}
