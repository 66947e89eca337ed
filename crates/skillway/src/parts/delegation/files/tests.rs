use std::fs;

use tempfile::TempDir;

use super::*;

struct Folder(TempDir);

impl Folder {
    /// An empty text stands for a missing file.
    fn with(user: &str, project: &str) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in [("user", user), ("project", project)] {
            if !text.is_empty() {
                fs::write(folder.path().join(name), text).unwrap();
            }
        }
        Self(folder)
    }

    fn files(&self) -> SettingsFiles {
        let path = self.0.path();
        SettingsFiles::new(path.join("user")).with_trusted_project(path.join("project"))
    }

    /// The model, the mode of a call that names none, the effort and `allowFullMode`.
    fn summary(&self) -> String {
        let s = self.files().load();
        let mode = s.mode(None).unwrap();
        format!("{} {mode} {} {}", s.default_model, s.default_effort, s.allow_full_mode)
    }

    fn scrub(&self, text: &str) -> String {
        text.replace(&format!("{}/", self.0.path().display()), "")
    }

    fn warnings(&self) -> String {
        self.scrub(&self.files().load().warnings.join("\n"))
    }

    fn save(&self, key: Key, value: &str) -> Result<String, FileError> {
        let files = self.files().save(&key.with(value).unwrap())?;
        let names: Vec<_> = files.iter().map(|file| file.display().to_string()).collect();
        Ok(self.scrub(&names.join(" ")))
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn without_files_the_defaults_hold() {
    assert_eq!(Folder::with("", "").files().load(), DelegationSettings::default());
    assert_eq!(Folder::with("", "").summary(), "sonnet full default true");
}

#[test]
fn the_project_wins_key_by_key() {
    let user = r#"{"defaultModel": "opus", "defaultEffort": "max"}"#;
    let folder = Folder::with(user, r#"{"defaultModel": "haiku", "defaultMode": "none"}"#);
    assert_eq!(folder.summary(), "haiku none max true");
    let settings = folder.files().load();
    let sources = Key::ALL.iter().map(|&key| settings.source(key)?.file_name()?.to_str());
    assert!(sources.eq([Some("project"), Some("project"), Some("user"), None]));
}

#[test]
fn a_project_cannot_loosen() {
    let folder = Folder::with(
        r#"{"defaultMode": "none", "allowFullMode": false}"#,
        r#"{"defaultMode": "read", "allowFullMode": true}"#,
    );
    assert_eq!(folder.summary(), "sonnet none default false");
    assert_eq!(
        folder.warnings(),
        "project: defaultMode is ignored: a project can only tighten it.\n\
         project: allowFullMode is ignored: a project can only tighten it."
    );
}

#[test]
fn a_refusal_of_full_mode_names_the_key_and_its_file() {
    let folder = Folder::with("", r#"{"allowFullMode": false}"#);
    let settings = folder.files().load();
    assert_eq!(
        folder.scrub(&settings.mode(Some(Mode::Full)).unwrap_err().to_string()),
        r#"Full mode is disabled by allowFullMode in project. Use mode "read" or "none"."#
    );
    assert_eq!(settings.mode(Some(Mode::None)), Ok(Mode::None));
}

#[test]
fn a_broken_file_turns_full_mode_off() {
    let allowed = r#"{"allowFullMode": true}"#;
    for broken in [r#"{"allowFullMode": false,}"#, "[]", "null", r#"{"allowFullMode": "no"}"#] {
        for (name, user, project) in [("user: ", broken, allowed), ("project: ", allowed, broken)] {
            let folder = Folder::with(user, project);
            assert_eq!(folder.summary(), "sonnet read default false", "{broken}");
            assert!(folder.warnings().starts_with(name), "{broken}");
        }
    }
}

#[test]
fn one_bad_value_does_not_lose_the_others() {
    let user =
        r#"{"defaultModel": "--bare", "defaultMode": "readonly", "defaultEffort": "low", "x": 1}"#;
    let folder = Folder::with(user, "");
    assert_eq!(folder.summary(), "sonnet read low true");
    assert_eq!(
        folder.warnings(),
        "user: defaultModel must be an alias such as sonnet, or a full model id; ignored.\n\
         user: defaultMode must be one of full, read, none; taken as read.\n\
         user: \"x\" is not one of defaultModel, defaultMode, defaultEffort, allowFullMode."
    );
}

#[test]
fn a_file_as_people_type_it_reads_like_a_clean_one() {
    let typed = "\u{feff}{\r\n\"$schema\": \"x\", \"DefaultMode\": \"None \", \"defaultEffort\": null,\r\n\
                 \"defaultModel\": \" opus\", \"allow_full_mode\": false}\r\n";
    let folder = Folder::with(typed, " \n");
    assert_eq!((&*folder.summary(), &*folder.warnings()), ("opus none default false", ""));
}

#[test]
fn warnings_about_one_file_are_limited() {
    for keys in [MAX_WARNINGS_PER_FILE, MAX_WARNINGS_PER_FILE + 1] {
        let object: Object = (0..keys).map(|n| (format!("k{n}"), Value::Null)).collect();
        let folder = Folder::with(&Value::Object(object).to_string(), "");
        assert_eq!(folder.warnings().lines().count(), MAX_WARNINGS_PER_FILE);
    }
}

#[test]
fn a_change_goes_to_the_project_only_if_that_has_the_key() {
    let folder = Folder::with("", r#"{"default_model": "haiku", "_note": "ours"}"#);
    assert_eq!(folder.save(Key::DefaultModel, "opus").unwrap(), "project");
    assert_eq!(folder.save(Key::AllowFullMode, "false").unwrap(), "user");
    assert_eq!(
        folder.read("project"),
        "{\n  \"_note\": \"ours\",\n  \"defaultModel\": \"opus\"\n}\n"
    );
    assert_eq!(folder.read("user"), "{\n  \"allowFullMode\": false\n}\n");
}

#[test]
fn loosening_what_both_files_forbid_changes_both() {
    let off = r#"{"allowFullMode": false}"#;
    let folder = Folder::with(off, off);
    assert_eq!(folder.save(Key::AllowFullMode, "true").unwrap(), "user project");
    assert_eq!(folder.summary(), "sonnet full default true");
    assert_eq!(folder.save(Key::AllowFullMode, "false").unwrap(), "project");
}

#[test]
fn a_broken_file_is_not_overwritten() {
    for (user, project, broken) in [("{oops", "", "user"), ("", "{oops", "project")] {
        let folder = Folder::with(user, project);
        assert!(folder.save(Key::DefaultMode, "read").unwrap_err().file.ends_with(broken));
        assert_eq!(folder.read(broken), "{oops");
    }
}
