use std::os::unix::fs::symlink;

use serde_json::json;
use skillway_plugin_manifest::{Declaration, DiagnosticKind, PartKind, PluginFolder};

use crate::Disk;

const MANIFEST: &str = "kit/.claude-plugin/plugin.json";

fn files(disk: &Disk, declarations: &[Declaration]) -> Vec<(String, bool)> {
    declarations.iter().map(|it| (disk.relative(&it.file), it.inline)).collect()
}

#[test]
fn declared_hooks_and_servers_add_to_the_default_file_which_counts_once() {
    let disk = Disk::with(&["kit/hooks/hooks.json", "kit/more.json", "kit/.mcp.json"]);
    disk.write("kit/.mcp.json", "// Ours\n{\"cache\": {},}");
    let hooks = json!(["./hooks/hooks.json", "more.json", { "Stop": [] }]);
    disk.write(MANIFEST, json!({ "hooks": hooks, "mcpServers": { "db": {} } }));
    let found = disk.finder().open(&disk.path("kit"));
    let parts = &found.plugins[0].parts;
    let [default, more] = ["kit/hooks/hooks.json", "kit/more.json"].map(|it| (it.into(), false));
    assert_eq!(files(&disk, &parts.hooks), [default, more, (MANIFEST.into(), true)]);
    let servers = [("kit/.mcp.json".into(), false), (MANIFEST.into(), true)];
    assert_eq!(files(&disk, &parts.mcp_servers), servers);
    assert_eq!(found.diagnostics, []);
}

#[test]
fn declared_agents_replace_the_default_folder() {
    let disk = Disk::with(&["kit/agents/a.md", "kit/agents/sub/b.md", "kit/c.md"]);
    let agents = || -> Vec<String> {
        let found = disk.finder().open(&disk.path("kit"));
        found.plugins[0].parts.agents.iter().map(|it| disk.relative(&it.file)).collect()
    };
    assert_eq!(agents(), ["kit/agents/a.md", "kit/agents/sub/b.md"]);
    disk.write(MANIFEST, json!({ "agents": ["./c.md", "c.md"] }));
    assert_eq!(agents(), ["kit/c.md"]);
}

#[test]
fn a_bad_part_is_reported_by_its_kind_and_the_others_load() {
    let disk = Disk::with(&["kit/output-styles/a.md", "kit/.lsp.json", "kit/bin/x", "out.json"]);
    disk.write("kit/hooks/hooks.json", "{").write(MANIFEST, json!({ "agents": 3 }));
    symlink(disk.path("out.json"), disk.path("kit/.mcp.json")).unwrap();
    let found = disk.finder().open(&disk.path("kit"));
    let problems: Vec<_> = found.diagnostics.iter().map(|it| (it.kind, it.part.unwrap())).collect();
    let expected = [
        (DiagnosticKind::Manifest, PartKind::Agents),
        (DiagnosticKind::Manifest, PartKind::Hooks),
        (DiagnosticKind::Escapes, PartKind::McpServers),
    ];
    assert_eq!(problems, expected);
    let parts = &found.plugins[0].parts;
    assert_eq!((parts.output_styles.len(), &parts.bin), (1, &Some(disk.path("kit/bin"))));
    assert!(parts.kinds.contains(&(PartKind::LspServers, disk.path("kit/.lsp.json"))));
    assert!(parts.kinds.iter().all(|(kind, _)| *kind != PartKind::Monitors));
}

#[test]
fn a_stored_plugin_takes_its_entry_and_may_link_within_its_repository() {
    let disk = Disk::with(&["repo/shared.json", "repo/kit/x"]);
    symlink("../shared.json", disk.path("repo/kit/.mcp.json")).unwrap();
    let mut folder = PluginFolder::new(disk.path("repo/kit"), disk.path("data"));
    (folder.marketplace, folder.boundary) = ("m".into(), Some(disk.path("repo")));
    let options = json!({ "token": { "sensitive": "yes" }, "level": { "default": 2 } });
    let needs = json!(["a@other", { "name": "b", "version": "^1" }]);
    let entry = json!({ "version": "1.2", "userConfig": options, "dependencies": needs });
    folder.entry = entry.as_object().unwrap().clone();
    let found = folder.open();
    let (plugin, parts) = (&found.plugins[0], &found.plugins[0].parts);
    assert_eq!((&*plugin.id(), plugin.version.as_deref()), ("kit@m", Some("1.2")));
    assert_eq!(parts.mcp_servers.len(), 1);
    let options = parts.user_config.iter().map(|it| json!([it.key, it.sensitive, it.default]));
    assert_eq!(Vec::from_iter(options), [json!(["token", true, null]), json!(["level", false, 2])]);
    let needs = parts.dependencies.iter().map(|it| json!([it.name, it.marketplace, it.version]));
    assert_eq!(Vec::from_iter(needs), [json!(["a", "other", null]), json!(["b", null, "^1"])]);
}
