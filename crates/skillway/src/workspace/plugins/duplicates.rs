//! Recognising a plugin that would otherwise act twice.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use skillway_plugin_manifest::{Declaration, Plugin, read_manifest};

use crate::workspace::environment::canonical;

/// How far below its plugin's root an extension may lie, as in `.pi/extensions/name/index.ts`.
const MAX_EXTENSION_DEPTH: usize = 4;

/// Whether two plugins of one name are the same plugin, installed twice.
///
/// Two installers that have the name are taken to have the same plugin. One installer may hold
/// different plugins of one name, so there the folder or the automation must be the same too.
pub(super) fn is_same_plugin(a: &Plugin, b: &Plugin) -> bool {
    let same = |a: &[Declaration], b: &[Declaration]| {
        !a.is_empty() && a.iter().map(|it| &it.json).eq(b.iter().map(|it| &it.json))
    };
    a.canonical_root == b.canonical_root
        || (a.scope == b.scope && a.installer != b.installer)
        || same(&a.parts.hooks, &b.parts.hooks)
        || same(&a.parts.mcp_servers, &b.parts.mcp_servers)
}

/// Returns a test for whether a plugin ships one of these extensions of the harness. The extension
/// lies in the plugin's own folder, or in another copy whose manifest has the plugin's name.
pub(super) fn shipping(extensions: &[PathBuf]) -> impl Fn(&Plugin) -> bool + use<> {
    let files: Vec<_> = extensions.iter().flat_map(|it| [it.clone(), canonical(it)]).collect();
    let folders = files.iter().flat_map(|file| file.ancestors().take(MAX_EXTENSION_DEPTH + 1));
    let folders: HashSet<_> = folders.map(Path::to_owned).collect();
    let manifests = folders.iter().filter_map(|folder| read_manifest(folder).ok().flatten());
    let names: HashSet<_> =
        manifests.filter_map(|manifest| Some(manifest.get("name")?.as_str()?.to_owned())).collect();
    move |plugin| names.contains(&plugin.name) || folders.contains(&plugin.canonical_root)
}
