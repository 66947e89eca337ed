use skillway::{Feature, Settings};

use crate::{Place, SETTINGS};

/// The features that are off, and what is wrong with the files.
fn read(user: impl AsRef<[u8]>, project: &str) -> (Vec<&'static str>, Vec<String>) {
    let place = Place::new();
    let place = place.write(SETTINGS, user).write(".pi/skillway.json", project);
    let settings = Settings::load(&place.environment);
    let off = Feature::ALL.iter().filter(|feature| !settings.is_on(**feature));
    let causes = settings.diagnostics().iter().map(|diagnostic| diagnostic.cause.clone());
    (off.map(|feature| feature.key()).collect(), causes.collect())
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let utf16 = "\u{feff}{\"globs\":false}".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts =
        ["\u{feff}{\r\n\"globs\": false  \r\n}\r\n", r#"{"$schema": "x", "globs": "false"}"#];
    for saved in texts.map(|text| text.as_bytes().to_vec()).into_iter().chain([utf16]) {
        assert_eq!(read(saved, " \n"), (vec!["globs"], vec![]));
    }
}

#[test]
fn one_bad_key_is_named_and_loses_no_other() {
    let (off, causes) =
        read(r#"{"glob": false, "tools": 3, "plugins": "x", "catalog": false}"#, "");
    assert_eq!(off, ["catalog"]);
    let expected = [
        "\"glob\" is not a setting, so it is ignored",
        "\"tools\" must be true or false, so it is ignored",
        "\"plugins\" must be a list of folders, so it is ignored",
    ];
    assert_eq!(causes, expected);
}

#[test]
fn a_file_that_is_not_json_is_named_with_its_line() {
    assert_eq!(read("{\n\"globs\": false,\n}", "").1, ["trailing comma at line 3 column 1"]);
}

#[test]
fn a_project_can_only_tighten() {
    let project = r#"{"globs": true, "tools": false, "passiveBudget": 99999, "catalogBudget": 9, "plugins": ["x"]}"#;
    let (off, causes) = read(r#"{"globs": false}"#, project);
    assert_eq!(off, ["globs", "tools"]);
    let keys: Vec<_> = causes.iter().filter_map(|cause| cause.split('"').nth(1)).collect();
    assert_eq!(keys, ["globs", "passiveBudget", "plugins"]);
}
