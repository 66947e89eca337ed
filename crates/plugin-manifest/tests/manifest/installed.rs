use std::process::Command;

use serde_json::{Value, json};
use skillway_plugin_manifest::{Finder, PluginFolder, Scope, TextSource};

use crate::{Disk, ids};

const RECORD: &str = "claude/plugins/installed_plugins.json";

fn record(installs: Value) -> Value {
    json!({ "version": 2, "plugins": installs })
}

fn enable(switches: Value) -> Value {
    json!({ "enabledPlugins": switches })
}

#[test]
fn managed_settings_beat_all_others_and_the_rest_are_listed_as_disabled() {
    let disk = Disk::with(&["kit/x"]);
    let install = json!([{ "scope": "user", "installPath": disk.path("kit") }]);
    disk.write(RECORD, record(json!({ "a@m": install, "b@m": install, "c@m": install })))
        .write("claude/settings.json", enable(json!({ "a@m": true })))
        .write("project/.claude/settings.json", enable(json!({ "a@m": true, "b@m": false })))
        .write("etc/managed-settings.json", enable(json!({ "a@m": false, "b@m": false })))
        .write("etc/managed-settings.d/10.json", enable(json!({ "b@m": true })));
    let finder = disk.finder().with_project_overrides().with_managed_dir(disk.path("etc"));
    assert_eq!(ids(&finder.installed(&finder.settings())), ["b@m user"]);
    assert_eq!(ids(&finder.disabled(&finder.settings())), ["a@m user", "c@m user"]);
}

#[test]
fn a_plugins_source_survives_an_update_and_tells_namesakes_apart() {
    let disk = Disk::with(&["v1/x", "v2/x"]);
    disk.write("claude/settings.json", enable(json!({ "a@m": true })));
    let source = |version: &str, repo: &str| {
        let known = json!({ "m": { "source": { "source": "github", "repo": repo } } });
        disk.write(RECORD, record(json!({ "a@m": [{ "installPath": disk.path(version) }] })))
            .write("claude/plugins/known_marketplaces.json", known);
        disk.finder().installed(&disk.finder().settings()).plugins[0].source.clone()
    };
    let sources = [source("v1", "o/r"), source("v2", "o/r"), source("v2", "x/r")];
    assert_eq!(sources, ["github:o/r", "github:o/r", "github:x/r"]);
}

#[test]
fn the_checkouts_of_one_repository_share_its_plugins() {
    let disk = Disk::with(&["kit/x", "project/sub/x", "fake/x"]);
    disk.write("project/.claude/settings.json", enable(json!({ "a@m": true, "c@m": true })));
    for step in ["init -q", "add .", "commit -qm x", "worktree add -q ../tree"] {
        let mut git = Command::new("git");
        git.env_clear().env("PATH", env!("PATH")).args([
            "-c",
            "user.name=t",
            "-c",
            "user.email=t@t",
        ]);
        assert!(
            git.args(step.split(' ')).current_dir(disk.path("project")).status().unwrap().success()
        );
    }
    let install = |scope, project| json!([{ "scope": scope, "installPath": disk.path("kit"), "projectPath": disk.path(project) }]);
    let installs = json!({
        "a@m": install("project", "project"), "b@m": install("local", "project/sub"), "c@m": install("project", "tree"),
    });
    disk.write(RECORD, record(installs))
        .write("project/sub/.claude/settings.local.json", enable(json!({ "b@m": true })));
    let found = |dirs: &[&str]| {
        let finder =
            Finder::new(disk.path("claude")).in_project(dirs.iter().map(|it| disk.path(it)));
        let finder = finder.with_project_overrides();
        finder.installed(&finder.settings())
    };
    for dirs in [["project/sub", "project"], ["tree/sub", "tree"]] {
        assert_eq!(ids(&found(&dirs)), ["a@m project", "b@m project", "c@m project"]);
    }
    // A folder that only claims to be the worktree gets nothing, and is told why.
    std::fs::copy(disk.path("tree/.git"), disk.path("fake/.git")).unwrap();
    disk.write("fake/.claude/settings.json", enable(json!({ "a@m": true })));
    let fake = found(&["fake"]);
    assert_eq!(ids(&fake), [""; 0]);
    assert_eq!(
        fake.diagnostics[0].cause,
        "a@m is enabled here, but installed only for another project"
    );
}

#[test]
fn a_record_from_another_home_finds_the_same_folder_here() {
    let disk = Disk::with(&["claude/plugins/cache/m/a/1/x", "claude/secret/x"]);
    disk.write("claude/settings.json", enable(json!({ "a@m": true })));
    let root = |path: &str| {
        disk.write(RECORD, record(json!({ "a@m": [{ "installPath": path }] })));
        let found = disk.finder().installed(&disk.finder().settings());
        found.plugins.first().map(|plugin| disk.relative(&plugin.root))
    };
    for home in ["/gone/cache/me/.claude/", "~/.claude/", "C:\\Users\\me\\.claude\\"] {
        let path = format!("{home}plugins/cache/m/a/1");
        assert_eq!(root(&path).unwrap(), "claude/plugins/cache/m/a/1", "{path}");
    }
    assert_eq!(root("/gone/.claude/plugins/cache/m/a/2"), None);
    assert_eq!(root("/gone/.claude/plugins/cache/../../secret"), None);
}

#[test]
fn a_plugin_among_skills_is_on_unless_it_is_switched_off() {
    let disk = Disk::with(&["s/a/SKILL.md", "s/a/skills/x/SKILL.md"]);
    let opt_in = json!({ "defaultEnabled": false });
    let manifests =
        [("a", json!({})), ("b", json!({ "name": "n" })), ("c", opt_in.clone()), ("d", opt_in)];
    let folders = manifests.map(|(name, manifest)| {
        disk.write(&format!("s/{name}/.claude-plugin/plugin.json"), manifest)
            .path(&format!("s/{name}"))
    });
    disk.write(
        "claude/settings.json",
        enable(json!({ "n@skills-dir": false, "d@skills-dir": true })),
    )
    .write(
        "project/.claude/settings.json",
        enable(json!({ "a@skills-dir": false, "c@skills-dir": true })),
    );
    let (on, off) = disk.finder().among_skills(&folders, Scope::User, &disk.finder().settings());
    assert_eq!(ids(&on), ["a@skills-dir user", "d@skills-dir user"]);
    assert_eq!(ids(&off), ["n@skills-dir user", "c@skills-dir user"]);
    assert_eq!(on.plugins[0].parts.skills.len(), 2);
}

#[test]
fn a_damaged_file_still_switches_plugins_off_and_never_on() {
    let disk = Disk::with(&["kit/x"]);
    let install = json!([{ "installPath": disk.path("kit") }]);
    disk.write(RECORD, record(json!({ "a@m": install, "b@m": install, "c@m": install })))
        .write("claude/settings.json", enable(json!({ "a@m": true, "b@m": true })));
    for text in [
        r#"{"enabledPlugins": {"a@m": false, "c@m": true,}}"#,
        r#"{"enabled_plugins": {"a@m": false, "c@m": true}}"#,
        r#"{"enabledPlugins": {"c@m": true, "a@m": fal"#,
    ] {
        let finder =
            disk.write("project/.claude/settings.json", text).finder().with_project_overrides();
        assert_eq!(ids(&finder.installed(&finder.settings())), ["b@m user"], "{text}");
    }
}

#[test]
fn a_folder_that_a_project_can_supply_gives_only_the_projects_plugins() {
    let disk = Disk::with(&["kit/x"]);
    disk.write(RECORD, record(json!({ "a@m": [{ "installPath": disk.path("kit") }] })))
        .write("claude/settings.json", enable(json!({ "a@m": true })));
    let config = disk.finder().with_config_scope(Scope::Project);
    assert_eq!(config.settings().layers[0].scope, Scope::Project);
    for finder in [config, disk.finder().with_plugins_scope(Scope::Project)] {
        assert_eq!(ids(&finder.installed(&finder.settings())), ["a@m project"]);
    }
}

#[test]
fn codex_uses_its_highest_version_whose_manifest_replaces_the_default_skills() {
    let at = |rest: &str| format!("codex/plugins/cache/m/a/{rest}");
    let disk = Disk::with(&[&at("1.9.0/x"), &at("1.10.0/skills/x"), &at("1.10.0/more/x")]);
    disk.write(&at("1.10.0/.codex-plugin/plugin.json"), json!({ "skills": "./more" }));
    let folder = |id| PluginFolder::in_codex(&disk.path("codex"), id);
    let skills = [TextSource::Folder(disk.path(&at("1.10.0/more")))];
    assert_eq!(folder("a@m").unwrap().open().plugins[0].parts.skills, skills);
    disk.write(&at("local/x"), "");
    assert_eq!(folder("a@m").unwrap().version.unwrap(), "local");
    assert!(folder("b@m").is_err() && folder("m@.").is_err() && folder("../m/a@m").is_err());
}
