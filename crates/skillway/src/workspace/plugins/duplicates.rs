//! Recognising a plugin that would otherwise act twice.

use std::collections::HashSet;
use std::path::PathBuf;

use skillway_plugin_manifest::{Declaration, Plugin, read_manifest};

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

/// The names of the plugins that ship one of these extensions of the harness.
pub(super) fn shipping(extensions: &[PathBuf]) -> HashSet<String> {
    let folders = extensions.iter().flat_map(|path| path.ancestors().take(MAX_EXTENSION_DEPTH + 1));
    let manifests = folders.filter_map(|folder| read_manifest(folder).ok().flatten());
    manifests.filter_map(|manifest| Some(manifest.get("name")?.as_str()?.to_owned())).collect()
}
