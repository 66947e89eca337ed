//! Updating and removing.

use std::fs;

use serde_json::{Value, json};

use crate::fixture::{Fixture, LISTING, MANIFEST, names_in};

const GO: &str = "commands/go.md";

#[test]
fn an_update_brings_a_commit_that_kept_the_version_and_leaves_old_files_and_data() {
    let fixture = Fixture::new();
    let manifest = (MANIFEST, r#"{"name":"p","version":"1.0.0"}"#);
    let first = fixture.marketplace(
        "p",
        json!([{ "name": "p", "source": "./" }]),
        &[manifest, (GO, "one")],
    );
    let old = fixture.add("p@p").unwrap().remove(0).plugin;
    let second = fixture.commit("p", &[(GO, "two")]);

    fixture.installer().update_marketplace("p").unwrap();
    let change = fixture.installer().update("p@p").unwrap().remove(0);
    assert!(!change.is_unchanged());
    assert_eq!(
        (change.before.unwrap().commit, &change.plugin.commit),
        (Some(first), &Some(second))
    );
    assert_eq!(fixture.read("p", GO), "two");
    assert_eq!(fs::read_to_string(fixture.store.root(&old).join(GO)).unwrap(), "one");
    assert_eq!(fixture.store.data_dir(&old), fixture.store.data_dir(&change.plugin));
    assert!(fixture.installer().update("p").unwrap()[0].is_unchanged());
}

#[test]
fn a_folder_is_copied_again_when_its_files_change_or_the_copy_is_gone() {
    let fixture = Fixture::new();
    let commit = fixture.commit("p", &[(GO, "one")]);
    assert_eq!(fixture.add("./p").unwrap()[0].plugin.commit, Some(commit));
    assert_eq!(names_in(&fixture.root("p")), ["commands"]);
    fixture.write("p", &[(GO, "two")]);
    assert_eq!(fixture.read("p", GO), "one");
    for _ in 0..2 {
        assert!(!fixture.installer().update("p").unwrap()[0].is_unchanged());
        assert_eq!(fixture.read("p", GO), "two");
        fs::remove_dir_all(fixture.root("p")).unwrap();
    }
}

#[test]
fn a_pinned_plugin_is_not_fetched_again() {
    let fixture = Fixture::new();
    let sha = fixture.commit("p", &[(GO, "one")]);
    let source = json!({ "source": "url", "url": fixture.url("p"), "sha": sha });
    fixture.marketplace("shop", json!([{ "name": "p", "source": source }]), &[]);
    fixture.add("p").unwrap();
    fs::remove_dir_all(fixture.top.join("p")).unwrap();
    assert!(fixture.installer().update("p").unwrap()[0].is_unchanged());
}

#[test]
fn a_namesake_gets_neither_the_data_nor_the_updates_of_a_plugin() {
    let fixture = Fixture::new();
    let entries = json!([{ "name": "p", "source": "./" }]);
    fixture.marketplace("shop", entries.clone(), &[(GO, "real")]);
    let real = fixture.add("p").unwrap().remove(0).plugin;
    let listing = json!({ "name": "shop", "plugins": entries }).to_string();
    fixture.write("other", &[(LISTING, &listing), (GO, "namesake")]);
    let (installer, other) = (fixture.installer(), fixture.source("./other"));
    assert!(installer.add_marketplace(&other).unwrap_err().to_string().contains("already added"));

    installer.remove_marketplace("shop").unwrap();
    installer.add_marketplace(&other).unwrap();
    assert!(installer.update("p").unwrap_err().to_string().contains("already installed"));
    assert_eq!(fixture.read("p", GO), "real");
    installer.remove("p").unwrap();
    let namesake = fixture.add("p").unwrap().remove(0).plugin;
    assert_ne!(fixture.store.data_dir(&namesake), fixture.store.data_dir(&real));
}

#[test]
fn old_files_are_deleted_after_a_week_and_data_never() {
    let fixture = Fixture::new();
    fixture.write("", &[("a/SKILL.md", "a"), ("b/SKILL.md", "b")]);
    let removed = fixture.add("./a").unwrap().remove(0).plugin;
    fs::create_dir_all(fixture.store.data_dir(&removed)).unwrap();
    fixture.installer().remove("a").unwrap();
    assert!(fixture.store.root(&removed).exists());

    let file = fixture.store.record_file();
    let mut record: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    for since in record["retired"].as_object_mut().unwrap().values_mut() {
        *since = json!(since.as_u64().unwrap() - 8 * 24 * 60 * 60);
    }
    fs::write(&file, record.to_string()).unwrap();
    fixture.add("./b").unwrap();
    assert!(!fixture.store.root(&removed).exists());
    assert!(fixture.store.data_dir(&removed).exists());
}

#[test]
fn a_damaged_or_newer_record_is_reported_and_left_alone() {
    let fixture = Fixture::new();
    fixture.write("a", &[("SKILL.md", "a")]);
    for text in ["{,}", r#"{"version":2,"plugins":[]}"#] {
        fixture.write("store", &[("installed.json", text)]);
        assert!(fixture.add("./a").unwrap_err().to_string().contains("installed.json"));
        assert_eq!(fs::read_to_string(fixture.store.record_file()).unwrap(), text);
    }
}
