//! Install records, marketplaces and manifests, as Claude Code and people write them.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;

use serde_json::{Value, json};
use skillway_skill_registry::plugins::{Finder, Plugins};
use skillway_skill_registry::{DiagnosticKind, Kind};
use tempfile::TempDir;

const MANIFEST: &str = "kit/.claude-plugin/plugin.json";
const RECORD: &str = "claude/plugins/installed_plugins.json";

struct Disk(TempDir);

impl Disk {
    /// Each of `files` gets a body that loads.
    fn with(files: &[&str]) -> Self {
        let disk = Self(tempfile::tempdir().unwrap());
        for file in files {
            disk.write(file, format!("---\ndescription: {file}\n---\n"));
        }
        disk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl ToString) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content.to_string()).unwrap();
        self
    }

    fn enable(&self, file: &str, switches: Value) -> &Self {
        self.write(file, json!({ "enabledPlugins": switches }))
    }

    /// Records and enables the plugins in these folders.
    fn install(&self, names: &[&str]) -> &Self {
        let each = |value: &dyn Fn(&str) -> Value| -> Value {
            names.iter().map(|name| (format!("{name}@m"), value(name))).collect()
        };
        let installs = each(&|name| json!([{ "scope": "user", "installPath": self.path(name) }]));
        self.write(RECORD, json!({ "version": 2, "plugins": installs }))
            .enable("claude/settings.json", each(&|_| true.into()))
    }

    fn finder(&self) -> Finder {
        Finder::new(self.path("claude")).in_project([self.path("project")])
    }

    fn open(&self, folder: &str) -> (Vec<String>, Vec<DiagnosticKind>) {
        summary(self.finder().open(&self.path(folder)))
    }
}

/// Skills as `plugin:name` and commands as `/plugin:name`, and the kinds of what went wrong.
fn summary(found: Plugins) -> (Vec<String>, Vec<DiagnosticKind>) {
    let (mut names, mut diagnostics) = (Vec::new(), found.diagnostics);
    for scan in found.roots.iter().map(|root| root.scan()) {
        names.extend(scan.skills.iter().map(|skill| {
            let slash = if skill.kind == Kind::Command { "/" } else { "" };
            format!("{slash}{}:{}", skill.origin.qualifier, skill.name)
        }));
        diagnostics.extend(scan.diagnostics);
    }
    names.sort();
    (names, diagnostics.iter().map(|diagnostic| diagnostic.kind).collect())
}

fn loads(names: &[&str], kinds: &[DiagnosticKind]) -> (Vec<String>, Vec<DiagnosticKind>) {
    (names.iter().map(ToString::to_string).collect(), kinds.to_vec())
}

fn kit() -> Disk {
    Disk::with(&["kit/skills/a/SKILL.md", "kit/more/b/SKILL.md", "kit/commands/c.md", "kit/x/d.md"])
}

#[test]
fn a_manifest_is_optional_its_skills_add_and_its_commands_replace() {
    let disk = kit();
    assert_eq!(disk.open("kit"), loads(&["/kit:c", "kit:a"], &[]));
    for commands in [json!("./x"), json!(["x/d.md"]), json!({ "d": { "source": "./x/d.md" } })] {
        disk.write(MANIFEST, json!({ "name": "k", "skills": "./more/", "commands": commands }));
        assert_eq!(disk.open("kit"), loads(&["/k:d", "k:a", "k:b"], &[]));
    }
}

#[test]
fn a_manifest_may_hold_a_command_itself() {
    let disk = kit();
    disk.write(MANIFEST, json!({ "commands": { "hi": { "content": "Say hi." }, "bad": {} } }));
    assert_eq!(disk.open("kit"), loads(&["/kit:hi", "kit:a"], &[DiagnosticKind::Manifest]));
}

#[test]
fn a_manifest_reads_the_same_however_it_was_saved() {
    let disk = kit();
    disk.write(
        MANIFEST,
        "\u{feff}{\r\n  \"name\": \"café \", \r\n  \"skills\": \"./more \"\r\n}\r\n",
    );
    assert_eq!(disk.open("kit"), loads(&["/café:c", "café:a", "café:b"], &[]));
}

#[test]
fn a_broken_manifest_is_one_diagnostic_and_the_usual_folders_load() {
    for text in ["{\"name\": ", "[]", "{\"skills\": 3}"] {
        let found = kit().write(MANIFEST, text).open("kit");
        assert_eq!(found, loads(&["/kit:c", "kit:a"], &[DiagnosticKind::Manifest]), "{text}");
    }
}

#[test]
fn no_path_leaves_its_plugin() {
    let disk = Disk::with(&["kit/skills/a/SKILL.md", "out/s/SKILL.md"]);
    symlink(disk.path("out"), disk.path("kit/link")).unwrap();
    for path in
        [json!("../out"), json!("./skills/../../out"), json!(disk.path("out")), json!("./link")]
    {
        disk.write(MANIFEST, json!({ "skills": path }));
        assert_eq!(disk.open("kit"), loads(&["kit:a"], &[DiagnosticKind::Escapes]), "{path}");
    }
    symlink(disk.path("out/s"), disk.path("kit/skills/s")).unwrap();
    assert_eq!(
        disk.write(MANIFEST, "{}").open("kit"),
        loads(&["kit:a"], &[DiagnosticKind::Escapes])
    );
}

#[test]
fn a_plugin_with_no_other_skill_may_be_one() {
    assert_eq!(Disk::with(&["kit/SKILL.md"]).open("kit"), loads(&["kit:kit"], &[]));
}

#[test]
fn a_marketplace_gives_the_plugins_that_it_stores() {
    let disk = Disk::with(&["m/skills/a/SKILL.md", "m/skills/b/SKILL.md", "m/p/one/commands/c.md"]);
    let plugins = json!([
        { "name": "listed", "source": "./", "skills": ["./skills/a"] },
        { "name": "one", "source": "one" },
        { "name": "away", "source": "../elsewhere" },
        { "name": "far", "source": { "source": "github", "repo": "o/r" } },
    ]);
    let listing = json!({ "name": "m", "metadata": { "pluginRoot": "./p" }, "plugins": plugins });
    assert_eq!(
        disk.write("m/.claude-plugin/marketplace.json", listing).open("m"),
        loads(&["/one:c", "listed:a"], &[DiagnosticKind::Escapes, DiagnosticKind::NotRun])
    );
}

#[test]
fn local_settings_beat_the_projects_which_beat_the_users() {
    let disk =
        Disk::with(&["a/commands/c.md", "b/commands/c.md", "c/commands/c.md", "d/commands/c.md"]);
    disk.install(&["a", "b", "c", "d"])
        .enable("claude/settings.json", json!({ "a@m": true, "b@m": true }))
        .enable("project/.claude/settings.json", json!({ "a@m": false, "b@m": false, "c@m": true }))
        .enable("project/.claude/settings.local.json", json!({ "b@m": true }));
    let enabled = |finder: Finder| -> Vec<_> {
        finder
            .installed()
            .plugins
            .iter()
            .map(|p| format!("{} {}", p.name, p.scope.as_str()))
            .collect()
    };
    assert_eq!(enabled(disk.finder().with_project_overrides()), ["b user", "c project"]);
    assert_eq!(enabled(disk.finder()), ["a user", "b user", "c project"]);
}

#[test]
fn an_install_for_another_project_is_not_used() {
    let disk = Disk::with(&["a/commands/c.md", "project/x", "other/x"]);
    for (project, expected) in [("project", &["/a:c"][..]), ("other", &[])] {
        let install = json!({ "scope": "local", "installPath": disk.path("a"), "projectPath": disk.path(project) });
        disk.install(&["a"])
            .write(RECORD, json!({ "version": 2, "plugins": { "a@m": [install] } }));
        assert_eq!(summary(disk.finder().installed()), loads(expected, &[]));
    }
}

#[test]
fn a_vanished_plugin_is_one_diagnostic_and_the_others_load() {
    let disk = Disk::with(&["a/commands/c.md"]);
    let found = disk.install(&["a", "gone"]).finder().installed();
    assert_eq!(summary(found), loads(&["/a:c"], &[DiagnosticKind::Missing]));
}

#[test]
fn a_missing_damaged_or_newer_record_is_one_diagnostic() {
    let disk = Disk::with(&["a/commands/c.md"]);
    assert_eq!(summary(disk.finder().installed()), loads(&[], &[]));
    let no_path = r#"{"version": 2, "plugins": {"a@m": [{}]}}"#;
    for text in ["{", r#"{"version": 3, "plugins": {}}"#, r#"{"version": 2}"#, no_path] {
        let found = disk.install(&["a"]).write(RECORD, text).finder().installed();
        assert_eq!(summary(found), loads(&[], &[DiagnosticKind::Manifest]), "{text}");
    }
    fs::remove_file(disk.path(RECORD)).unwrap();
    assert_eq!(summary(disk.finder().installed()), loads(&[], &[DiagnosticKind::Missing]));
}

#[test]
fn any_settings_file_can_disable_the_shell_and_none_can_enable_it_again() {
    let disabled = |user: &str, project: &str| {
        let disk = Disk::with(&[]);
        disk.write("claude/settings.json", user).write("project/.claude/settings.json", project);
        disk.finder().shell_disabled()
    };
    let [on, off] = [true, false].map(|on| json!({ "disableSkillShellExecution": on }).to_string());
    assert!(disabled(&on, &off) && disabled(&off, &on) && disabled(&on.replace('}', ",}"), ""));
    assert!(!disabled(&off, "{"));
}
