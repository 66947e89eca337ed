//! Each kind of source brings the right files.

use std::os::unix::fs::PermissionsExt;
use std::sync::{Arc, Mutex};

use serde_json::json;
use skillway_plugin_install::Request;

use crate::fixture::{Fixture, LISTING, MANIFEST, names_in};

const GO: &str = "commands/go.md";

#[test]
fn every_kind_of_entry_is_installed_at_its_ref_or_sha() {
    let fixture = Fixture::new();
    let repo = "github/acme/tools.git";
    let first = fixture.commit(repo, &[(GO, "one"), ("a [b]/commands/go.md", "sub one")]);
    fixture.git(repo, &["tag", "-a", "-m", "One", "v1"]);
    fixture.commit(repo, &[(GO, "two"), ("a [b]/commands/go.md", "sub two")]);
    let url = fixture.url(repo);
    let cases = [
        ("relative", json!("./plugins/here"), "here"),
        ("url", json!({ "source": "url", "url": url }), "two"),
        ("tag", json!({ "source": "github", "repo": "acme/tools", "ref": "v1" }), "one"),
        ("sha", json!({ "source": "url", "url": url, "ref": "main", "sha": first }), "one"),
        ("short", json!({ "source": "url", "url": url, "sha": first[..8] }), "one"),
        (
            "subdir",
            json!({ "source": "git-subdir", "url": "acme/tools", "path": "./a [b]/" }),
            "sub two",
        ),
        (
            "url-path",
            json!({ "source": "url", "url": url, "path": "a [b]", "sha": first }),
            "sub one",
        ),
    ];
    let entries = cases.iter().map(|(name, source, _)| json!({ "name": name, "source": source }));
    fixture.marketplace("shop", entries.collect(), &[("plugins/here/commands/go.md", "here")]);
    assert_eq!(fixture.installed(), [""; 0]);
    for (name, _, text) in cases {
        fixture.add(&format!("{name}@shop")).unwrap();
        assert_eq!(fixture.read(name, GO), text, "{name}");
    }
    assert_eq!(names_in(&fixture.root("subdir")), ["commands"]);
    assert_eq!(names_in(&fixture.root("url")), ["a [b]", "commands"]);
}

#[test]
fn a_plugin_is_added_from_a_repository_or_a_folder_under_its_own_name() {
    let fixture = Fixture::new();
    fixture.commit("github/acme/a.git", &[(MANIFEST, r#"{"name":"stated","version":"1.2.0"}"#)]);
    fixture.commit("github/acme/b.git", &[("deep/c/commands/go.md", "c"), ("SKILL.md", "b")]);
    fixture.write("d d", &[("hooks/run.sh", "#!/bin/sh\r\n")]);
    fixture.commit(
        "one",
        &[(LISTING, r#"{"name":"m","plugins":[{"name":"e","source":"./e"}]}"#), ("e/x", "")],
    );
    for request in [
        "acme/a",
        "acme/b@main",
        "https://github.com/acme/b/tree/main/deep/c",
        "./d d",
        &fixture.url("one"),
    ] {
        fixture.add(request).unwrap();
    }
    assert_eq!(fixture.installed(), ["b", "c", "d-d", "e", "stated"]);
    assert_eq!(fixture.store.plugins().unwrap()[4].version.as_deref(), Some("1.2.0"));
    assert_eq!(names_in(&fixture.root("e")), ["x"]);
    let script = fixture.root("d-d").join("hooks/run.sh").metadata().unwrap();
    assert_ne!(script.permissions().mode() & 0o100, 0);
}

#[test]
fn links_out_of_a_subfolder_work_when_they_stay_in_the_repository() {
    let fixture = Fixture::new();
    fixture.write("", &[("secret", "mine")]);
    let outside = format!("-> {}/secret", fixture.top.display());
    let files = [
        ("shared/review/SKILL.md", "review"),
        ("shared/review/more.md", "-> ../../docs/more.md"),
        ("docs/more.md", "more"),
        ("p/skills/review", "-> ../../shared/review"),
        ("p/README.md", "readme"),
        ("p/docs/again.md", "-> ../README.md"),
        ("p/all", "-> .."),
        ("p/gone", "-> nothing"),
        ("p/stolen", &outside),
    ];
    let url = fixture.url("shop");
    let subdir = json!({ "source": "git-subdir", "url": url, "path": "p" });
    let entries = json!([{ "name": "far", "source": subdir }, { "name": "near", "source": "./p" }]);
    fixture.marketplace("shop", entries, &files);
    for name in ["far", "near"] {
        let warnings = fixture.add(name).unwrap().remove(0).warnings;
        let texts = ["skills/review/SKILL.md", "skills/review/more.md", "docs/again.md"];
        assert_eq!(texts.map(|file| fixture.read(name, file)), ["review", "more", "readme"]);
        assert_eq!(names_in(&fixture.root(name)), ["README.md", "docs", "skills"]);
        assert_eq!(
            warnings,
            [
                "all was left out, because it is a link to a folder that holds the link",
                "gone was left out, because it is a link that leads nowhere",
                "stolen was left out, because it is a link that leads out of the plugin's source",
            ]
        );
    }
}

#[test]
fn submodules_and_lfs_files_are_named_in_warnings() {
    let fixture = Fixture::new();
    let pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\n";
    let commit = fixture.commit("p", &[(GO, "go"), ("model.bin", pointer)]);
    fixture.git("p", &["update-index", "--add", "--cacheinfo", &format!("160000,{commit},vendor")]);
    fixture.git("p", &["commit", "-q", "-m", "Add a submodule"]);
    assert_eq!(
        fixture.add(&fixture.url("p")).unwrap()[0].warnings,
        [
            "vendor is a git submodule, and was not fetched",
            "model.bin is kept in Git LFS, and was not fetched"
        ]
    );
}

#[test]
fn a_bare_name_needs_exactly_one_marketplace_and_follows_a_rename() {
    let fixture = Fixture::new();
    let entries = json!([{ "name": "both", "source": "./" }]);
    fixture.marketplace("east", entries, &[(GO, "east")]);
    let listing = json!({
        "name": "west",
        "renames": { "old": "new" },
        "metadata": { "pluginRoot": "./plugins" },
        "plugins": [{ "name": "both", "source": "p" }, { "name": "new", "source": "p" }],
    });
    fixture.write("west", &[(LISTING, &listing.to_string()), ("plugins/p/commands/go.md", "west")]);
    fixture.installer().add_marketplace(&fixture.source("./west")).unwrap();
    assert_eq!(fixture.refusal("both"), "several marketplaces list `both`: east, west");
    assert_eq!(fixture.refusal("x@east"), "the marketplace east lists no plugin `x`");
    assert_eq!(fixture.refusal("both@north"), "no marketplace `north` has been added");
    assert_eq!(fixture.refusal("./west"), "/west is a marketplace of 2 plugins, not one plugin");
    fixture.add("old").unwrap();
    fixture.add("both@east").unwrap();
    assert_eq!(fixture.refusal("both@west"), "a plugin named both is already installed from east");
    assert_eq!(fixture.installed(), ["both@east", "new@west"]);
}

#[test]
fn progress_names_each_step() {
    let fixture = Fixture::new();
    fixture.configure("[fetch]\nunpackLimit = 1\n");
    fixture.commit("p", &[(GO, "go")]);
    let seen = Arc::new(Mutex::new(Vec::new()));
    let sink = seen.clone();
    let installer = fixture.installer().on_progress(move |progress| {
        sink.lock().unwrap().push((progress.step.to_owned(), progress.percent))
    });
    installer.add(&Request::Direct(fixture.source(&fixture.url("p")))).unwrap();
    let (seen, fetching) = (seen.lock().unwrap(), format!("Fetching {}", fixture.url("p")));
    assert_eq!(seen[0], (fetching.clone(), None));
    assert_eq!(seen[seen.len() - 2..], [(fetching, Some(100)), ("Copying p".to_owned(), None)]);
}
