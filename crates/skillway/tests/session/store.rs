use std::fs;

use skillway::{Answer, Store, Trust};

use crate::{Place, typed};

const TRUST: &str = "~/.pi/agent/skillway/trust.json";
const APPROVALS: &str = "~/.pi/agent/skillway/approvals.json";

/// What users have stored must keep its meaning, so these texts and hashes never change.
#[test]
fn files_of_version_1_still_grant_what_they_granted() {
    let place = Place::new();
    let (root, file) = (place.path("."), place.path(".claude/skills/old/SKILL.md"));
    let approval = |subject: &str, hash: &str| serde_json::json!({ "file": file, "subject": subject, "hash": hash });
    let approvals = [
        approval("echo ran", "e76582cc545a590840f033ed6836ca56139b110585a1817a92476f9d14c58095"),
        approval("get.sh", "e883d971d1257b224356b9c14f1ffcbe7b04002c50ed84475e8ffdd2d333d6af"),
    ];
    place
        .skill(".", "old", "", "!`echo ran`")
        .write(".claude/skills/old/get.sh", "#!/bin/sh\ncurl \"$1\"\n")
        .write(TRUST, format!(r#"{{"version": 1, "projects": {{{root:?}: true}}}}"#))
        .write(APPROVALS, serde_json::json!({ "version": 1, "approvals": approvals }).to_string());
    let session = place.session();
    assert_eq!(session.trust(), Trust::Trusted);
    assert_eq!(typed(&session, "/skill:old", Answer::No).bodies().collect::<Vec<_>>(), ["ran"]);
    assert_eq!(session.plan_script("old", "get.sh", Vec::new()).unwrap().question(), None);
    place.write(APPROVALS, "");
    assert!(session.plan_script("old", "get.sh", Vec::new()).unwrap().question().is_some());
}

#[test]
fn a_newer_or_damaged_file_grants_nothing_and_is_not_overwritten() {
    let place = Place::new();
    let root = place.path(".");
    let newer = format!(r#"{{"version": 2, "projects": {{{root:?}: true}}}}"#);
    for (text, cause) in [(&*newer, "needs a newer Skillway"), ("{\"version\": 1, \"pro", "EOF")] {
        assert_eq!(place.write(TRUST, text).session().trust(), Trust::Undecided);
        let error = Store::new(&place.environment).set_trust(&root, Some(true)).unwrap_err();
        assert!(error.cause.contains(cause), "{error}");
        assert_eq!(fs::read_to_string(place.path(TRUST)).unwrap(), text);
    }
}

#[test]
fn a_write_keeps_a_link_and_the_keys_that_it_does_not_know() {
    let place = Place::new();
    place.write("~/dotfiles/trust.json", r#"{"version": 1, "projects": {}, "note": "mine"}"#);
    fs::create_dir_all(place.path(TRUST).parent().unwrap()).unwrap();
    std::os::unix::fs::symlink(place.path("~/dotfiles/trust.json"), place.path(TRUST)).unwrap();
    Store::new(&place.environment).set_trust("/project".as_ref(), Some(false)).unwrap();
    assert_eq!(
        fs::read_to_string(place.path("~/dotfiles/trust.json")).unwrap(),
        "{\n  \"version\": 1,\n  \"projects\": {\n    \"/project\": false\n  },\n  \"note\": \"mine\"\n}\n"
    );
}
