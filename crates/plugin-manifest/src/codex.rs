//! Where Codex keeps the plugins that it has installed, as observed in Codex 0.177.3.

use std::path::Path;

use semver::Version;

use crate::{Diagnostic, DiagnosticKind, Installer, MANIFEST_FILE, PluginFolder};

/// The places where Codex looks for a manifest, in order.
const MANIFEST_FILES: [&str; 3] = [".codex-plugin/plugin.json", MANIFEST_FILE, "plugin.json"];

/// The version of a plugin that declares none. Codex prefers it to any other.
const LOCAL_VERSION: &str = "local";

impl PluginFolder {
    /// Describes the plugin `name@marketplace` that Codex has installed in its folder, usually
    /// `~/.codex`. Codex keeps no record of versions, and uses the highest in its cache.
    ///
    /// # Errors
    ///
    /// The plugin is not in Codex's cache.
    pub fn in_codex(codex_home: &Path, id: &str) -> Result<Self, Diagnostic> {
        let cache = codex_home.join("plugins/cache");
        let missing = || {
            Diagnostic::new(DiagnosticKind::Missing, &cache, format!("lacks the plugin {id}"))
                .with_remedy("install or disable it in Codex")
        };
        let is_name =
            |name: &str| !name.is_empty() && !name.starts_with('.') && !name.contains('/');
        let names = id.rsplit_once('@').filter(|(name, market)| is_name(name) && is_name(market));
        let (name, market) = names.ok_or_else(missing)?;
        let versions = cache.join(market).join(name);
        let version = active_version(&versions).ok_or_else(missing)?;
        let root = versions.join(&version);
        let manifest = MANIFEST_FILES.into_iter().find(|file| root.join(file).exists());
        Ok(Self {
            entry_name: name.to_owned(),
            marketplace: market.to_owned(),
            manifest_file: manifest.unwrap_or(MANIFEST_FILE).into(),
            installer: Installer::Codex,
            source: Some(format!("codex:{market}")),
            version: Some(version),
            ..Self::new(root, codex_home.join(format!("plugins/data/{name}-{market}")))
        })
    }
}

fn active_version(folder: &Path) -> Option<String> {
    let folders = folder.read_dir().ok()?.flatten().filter(|entry| entry.path().is_dir());
    let names = folders.filter_map(|entry| entry.file_name().into_string().ok());
    names
        .filter(|name| !name.starts_with('.'))
        .max_by_key(|name| (name == LOCAL_VERSION, Version::parse(name).ok(), name.clone()))
}
