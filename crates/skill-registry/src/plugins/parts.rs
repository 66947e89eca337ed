//! The parts of a plugin that are neither skills nor commands.

use super::Plugin;
use super::json::Object;
use crate::{Diagnostic, DiagnosticKind};

struct Part {
    noun: &'static str,
    /// Its key in a manifest or a marketplace entry.
    key: &'static str,
    /// Where it is when nothing declares it.
    default: &'static str,
}

const PARTS: [Part; 6] = [
    Part { noun: "hooks", key: "hooks", default: "hooks/hooks.json" },
    Part { noun: "agents", key: "agents", default: "agents" },
    Part { noun: "MCP servers", key: "mcpServers", default: ".mcp.json" },
    Part { noun: "LSP servers", key: "lspServers", default: ".lsp.json" },
    Part { noun: "output styles", key: "outputStyles", default: "output-styles" },
    Part { noun: "monitors", key: "monitors", default: "monitors/monitors.json" },
];

/// One diagnostic for each kind of part that the plugin has.
pub(super) fn not_run(plugin: &Plugin, declarations: [&Object; 2]) -> Vec<Diagnostic> {
    let present = PARTS.iter().filter_map(|Part { noun, key, default }| {
        let declared = declarations.iter().any(|object| object.contains_key(*key));
        let place = Some(plugin.root.join(default)).filter(|place| place.exists());
        let place = place.or_else(|| declared.then(|| plugin.root.clone()))?;
        let cause = format!("the {noun} of the plugin {} are not run", plugin.name);
        Some(Diagnostic::new(DiagnosticKind::NotRun, place, cause))
    });
    present.collect()
}
