//! Plugins that need other plugins.

use serde_json::{Value, json};

use crate::fixture::{Fixture, LISTING, MANIFEST};

fn entry(name: &str, dependencies: Value) -> Value {
    json!({ "name": name, "source": "./empty", "dependencies": dependencies })
}

#[test]
fn dependencies_come_along_and_leave_with_the_last_plugin_that_needs_them() {
    let fixture = Fixture::new();
    let entries = json!([
        { "name": "app", "source": "./app" },
        entry("lib", json!([{ "name": "base" }])),
        entry("base", json!(["app"])),
    ]);
    let manifest = r#"{"name":"app","dependencies":["lib"]}"#;
    fixture.marketplace(
        "shop",
        entries,
        &[("app/.claude-plugin/plugin.json", manifest), ("empty/x", "")],
    );
    let added = fixture.add("app").unwrap();
    let added: Vec<_> = added.iter().map(|c| (&*c.plugin.name, c.plugin.requested)).collect();
    assert_eq!(added, [("app", true), ("lib", false), ("base", false)]);
    assert_eq!(fixture.installer().remove("lib").unwrap_err().to_string(), "lib is needed by app");
    assert_eq!(fixture.installer().remove("app").unwrap().len(), 3);
    assert_eq!(fixture.installed(), [""; 0]);
}

#[test]
fn nothing_is_installed_when_a_dependency_is_missing_or_comes_from_a_marketplace_not_allowed() {
    let fixture = Fixture::new();
    let entries = json!([entry("a", json!(["gone"])), entry("b", json!(["lib@other"]))]);
    fixture.marketplace("shop", entries.clone(), &[("empty/x", "")]);
    fixture.marketplace("other", json!([entry("lib", json!([]))]), &[("empty/x", "")]);
    assert_eq!(
        fixture.refusal("a"),
        "a needs gone, but the marketplace shop lists no plugin `gone`"
    );
    assert!(fixture.refusal("b").ends_with("add lib@other yourself first"));

    let allowing = json!({ "name": "shop", "allowCrossMarketplaceDependenciesOn": ["other"], "plugins": entries });
    fixture.commit("shop", &[(LISTING, &allowing.to_string())]);
    fixture.installer().update_marketplace("shop").unwrap();
    fixture.add("b").unwrap();
    assert_eq!(fixture.installed(), ["b@shop", "lib@other"]);
}

#[test]
fn a_range_picks_the_highest_tagged_release_and_holds_through_updates() {
    let fixture = Fixture::new();
    for version in ["2.1.9", "2.1.10", "3.0.0"] {
        fixture.commit(
            "lib",
            &[(MANIFEST, &json!({ "name": "lib", "version": version }).to_string())],
        );
        fixture.git("lib", &["tag", &format!("lib--v{version}")]);
    }
    let entries = json!([
        { "name": "lib", "source": { "source": "url", "url": fixture.url("lib") } },
        entry("old", json!([{ "name": "lib", "version": "~2.1.0" }])),
        entry("new", json!([{ "name": "lib", "version": "^3" }])),
    ]);
    fixture.marketplace("shop", entries, &[("empty/x", "")]);
    assert_eq!(fixture.add("old").unwrap()[1].plugin.version.as_deref(), Some("2.1.10"));
    assert!(fixture.installer().update("lib").unwrap()[0].is_unchanged());
    assert_eq!(
        fixture.refusal("new"),
        "new needs lib, but lib is at 3.0.0, and has no release that fits ^3 and ~2.1.0"
    );
}
