use serde_json::{Value, json};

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
