use serde_json::json;
use skillway_plugin_manifest::SettingsLayer;

use crate::Disk;

fn layer(text: &str) -> SettingsLayer {
    Disk::with(&[]).write("claude/settings.json", text).finder().settings().layers.remove(0)
}

#[test]
fn a_switch_restricts_unless_it_is_clearly_off() {
    for text in [
        r#"{"disableAllHooks": "True"}"#,
        r#"{"disableAllHooks": 1}"#,
        r#"{"disableAllHooks": "ture"}"#,
        r#"{"disable_all_hook": true, "disableAllHooks": false}"#,
        "// mine\n{“disableAllHooks”: true,}",
        r#"{"DisableAllHooks": True"#,
    ] {
        assert!(layer(text).restricts("disableAllHooks"), "{text}");
    }
    for text in [r#"{"disableAllHooks": "no",}"#, r#"{"disableAllHooks": null}"#, r#"{"model": "#] {
        assert!(!layer(text).restricts("disableAllHooks"), "{text}");
    }
    let unreadable = Disk::with(&["claude/settings.json/x"]).finder().settings();
    assert!(unreadable.shell_disabled_by().is_some());
}

#[test]
fn a_list_of_rules_is_salvaged_or_known_to_be_unreadable() {
    let denied = |text| layer(text).restrictions(&["permissions", "deny"]).map(|it| json!(it)).ok();
    assert_eq!(denied("{'Permissions': {deny: ['Bash',]} /* x */}"), Some(json!([["Bash"]])));
    assert_eq!(denied(r#"{"permissions": {"deny": ["Bash""#), None);
    assert_eq!(denied(r#"{"permissions": {"allow": ["Bash""#), Some(json!([])));
}
