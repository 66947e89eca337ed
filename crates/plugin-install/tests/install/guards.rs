//! Bad input gets a clear error, and nothing from a repository runs.

use serde_json::json;
use skillway_plugin_install::{Installer, Request};

use crate::fixture::{Fixture, MANIFEST};

#[test]
fn an_entry_cannot_become_an_option_or_leave_its_folder() {
    let fixture = Fixture::new();
    fixture.commit("p", &[("SKILL.md", "p"), ("out", &format!("-> {}", fixture.top.display()))]);
    let url = fixture.url("p");
    let cases = [
        (json!("../p"), "leads out"),
        (json!(fixture.top), "leads out"),
        (json!("./absent"), "should be in the folder `absent`"),
        (json!({ "source": "url", "url": "--upload-pack=true" }), "like an option"),
        (json!({ "source": "url", "url": "ext::true" }), "is not a folder, OWNER/REPO, or"),
        (json!({ "source": "github", "repo": "../p" }), "is not a folder, OWNER/REPO, or"),
        (json!({ "source": "url", "url": url, "ref": "--all" }), "like an option"),
        (json!({ "source": "url", "url": url, "ref": "main:other" }), "git does not allow"),
        (
            json!({ "source": "url", "url": url, "ref": "absent" }),
            "couldn't find remote ref absent",
        ),
        (json!({ "source": "url", "url": url, "sha": "main" }), "hexadecimal"),
        (
            json!({ "source": "url", "url": url, "sha": "0123456789" }),
            "it has no commit 0123456789",
        ),
        (json!({ "source": "git-subdir", "url": url, "path": "a/../.." }), "leads out"),
        (json!({ "source": "git-subdir", "url": url, "path": "out" }), "a link that leads out"),
        (
            json!({ "source": "git-subdir", "url": url, "path": "absent" }),
            "should be in the folder",
        ),
        (json!({ "source": "npm", "package": "p" }), "kind `npm`, which is not supported"),
        (json!(null), "has no `source`"),
    ];
    let entries = cases
        .iter()
        .enumerate()
        .map(|(n, (source, _))| json!({ "name": format!("p{n}"), "source": source }));
    fixture.marketplace("shop", entries.collect(), &[]);
    for (n, (source, cause)) in cases.iter().enumerate() {
        let message = fixture.refusal(&format!("p{n}"));
        assert!(message.contains(cause), "{source}: {message}");
    }
}

#[test]
fn a_source_that_holds_no_usable_plugin_is_refused_with_the_cause() {
    let fixture = Fixture::new();
    fixture.write("notes", &[("README.md", "")]);
    fixture.write("climber", &[(MANIFEST, r#"{"name":"../../up"}"#)]);
    fixture.write("damaged", &[(MANIFEST, "{,}")]);
    for (request, cause) in [
        ("./notes", "/notes is not a plugin"),
        ("./climber", "`../../up` cannot be used as a plugin's name"),
        ("./damaged", "plugin.json"),
        ("./absent", "no such folder"),
        ("acme/absent", "https://github.com/acme/absent.git cannot be fetched: "),
    ] {
        let message = fixture.refusal(request);
        assert!(message.contains(cause), "{request}: {message}");
    }
    let without_git = Installer::new(fixture.store.clone(), [("PATH", "")]);
    let request = Request::Direct(fixture.source("acme/tools"));
    assert_eq!(without_git.add(&request).unwrap_err().to_string(), "git is not on PATH");
}

#[test]
fn no_hook_or_filter_runs_and_line_ends_stay_as_committed() {
    let fixture = Fixture::new();
    let attributes = "* filter=mark text eol=crlf\n";
    fixture.commit("p", &[(".gitattributes", attributes), ("SKILL.md", "one\ntwo\n")]);
    let top = fixture.top.display();
    let script = format!("#!/bin/sh\ntouch {top}/ran\ncat\n");
    let hooks = ["post-checkout", "post-index-change", "reference-transaction"];
    fixture.write("hooks", &hooks.map(|name| (name, &*script)));
    fixture.configure(&format!(
        "[core]\nhooksPath = {top}/hooks\nautocrlf = true\n\
         [filter \"mark\"]\nsmudge = {top}/hooks/post-checkout\n"
    ));
    // These are set when the installer itself runs in a git hook.
    let aimed_elsewhere =
        ["GIT_DIR", "GIT_INDEX_FILE"].map(|name| (name.to_owned(), format!("{top}/ran")));
    let variables = fixture.variables().into_iter().chain(aimed_elsewhere);
    let request = Request::Direct(fixture.source(&fixture.url("p")));
    Installer::new(fixture.store.clone(), variables).add(&request).unwrap();
    assert_eq!(fixture.read("p", "SKILL.md"), "one\ntwo\n");
    assert!(!fixture.top.join("ran").exists());

    // An ordinary clone does run them, which shows that the check above can fail.
    fixture.git("", &["clone", "-q", "p", "clone"]);
    assert!(fixture.top.join("ran").exists());
}

#[test]
fn the_git_settings_in_a_folder_run_nothing() {
    let fixture = Fixture::new();
    fixture.commit("p", &[("SKILL.md", "p")]);
    let (tree, ran) = (fixture.git("p", &["rev-parse", "HEAD^{tree}"]), fixture.top.join("ran"));
    let object = format!("p/.git/objects/{}/{}", &tree[..2], &tree[2..]);
    std::fs::remove_file(fixture.top.join(object)).unwrap();
    for (key, value) in [
        ("remote.origin.url", fixture.url("absent")),
        ("remote.origin.promisor", "true".to_owned()),
        ("remote.origin.uploadpack", format!("touch {}; false", ran.display())),
    ] {
        fixture.git("p", &["config", key, &value]);
    }
    fixture.add("./p").unwrap();
    assert!(!ran.exists());

    // Asked for the missing tree, git does run it, which shows that the check above can fail.
    let mut git = std::process::Command::new("git");
    git.current_dir(fixture.top.join("p")).env_clear().envs(fixture.variables());
    git.args(["ls-tree", "HEAD"]).output().unwrap();
    assert!(ran.exists());
}

#[test]
fn a_refused_address_is_shown_without_its_password() {
    let fixture = Fixture::new();
    for scheme in ["HTTPS", "git+https", "ftp", "ssh"] {
        let message = fixture.refusal(&format!("{scheme}://me:hunter2@-host/p"));
        assert!(message.starts_with(&format!("`{scheme}://-host/p` cannot")), "{message}");
    }
}

#[test]
fn another_marketplace_with_the_same_pinned_entry_is_a_namesake() {
    let fixture = Fixture::new();
    let sha = fixture.commit("p", &[("SKILL.md", "p")]);
    let source = json!({ "source": "url", "url": fixture.url("p"), "sha": sha });
    for name in ["one", "two"] {
        fixture.marketplace(name, json!([{ "name": "p", "source": source }]), &[]);
    }
    fixture.add("p@one").unwrap();
    assert_eq!(fixture.refusal("p@two"), "a plugin named p is already installed from one");
}
