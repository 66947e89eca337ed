//! Sources as people type them. Nothing here is fetched.

use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use skillway_plugin_install::{Request, Source};

fn parse(text: &str) -> Result<Source, String> {
    Source::parse(text, Path::new("/nonexistent")).map_err(|error| error.to_string())
}

#[test]
fn each_spelling_names_its_repository() {
    for (typed, shown) in [
        (" acme/tools ", "https://github.com/acme/tools.git"),
        ("acme/tools.git@release/1", "https://github.com/acme/tools.git#release/1"),
        ("github.com/acme/tools/", "https://github.com/acme/tools.git"),
        ("https://github.com/acme/tools/tree/v2/a/b", "https://github.com/acme/tools.git#v2 (a/b)"),
        ("git@example.invalid:team/tools.git#dev", "git@example.invalid:team/tools.git#dev"),
        ("https://me:secret@example.invalid/x.git", "https://example.invalid/x.git"),
    ] {
        assert_eq!(parse(typed).unwrap().to_string(), shown);
    }
    assert_eq!(parse("acme/tools@v1").unwrap().identity(), "https://github.com/acme/tools");
}

#[test]
fn what_git_could_misread_is_refused() {
    for typed in [
        "",
        "-x/y",
        "ssh://-oBatchMode=no/x",
        "me@-host:x",
        "host:-x",
        "fd::3",
        "ftp://example.invalid/x",
        "https://",
        "a/b#-x",
        "a/b@+main",
        "a/b\nc",
        "https://example.invalid/marketplace.json",
        &format!("a/{}", "b".repeat(5000)),
    ] {
        assert!(parse(typed).is_err_and(|message| message.len() < 200), "{typed}");
    }
    for typed in ["-p", "p@-m", "p@", "a b", "p@m@n"] {
        assert!(Request::parse(typed, Path::new("/")).is_err(), "{typed}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_accepted_piece_is_an_option_or_climbs(
        text in r"(https://github\.com/a/b/tree/|ssh://|a/|a@)?([-a/:#@é]|\.\.){0,12}"
    ) {
        if let Ok(Source::Git(repository)) = parse(&text) {
            prop_assert!(!repository.url.starts_with('-'));
            prop_assert!(!repository.revision.unwrap_or_default().starts_with('-'));
            prop_assert!(!repository.path.starts_with('/'));
            prop_assert!(repository.path.split('/').all(|name| name != ".."));
        }
    }
}
