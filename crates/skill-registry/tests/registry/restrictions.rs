//! Restrictions as people type them.

use skillway_skill_registry::Document;

use crate::{Tree, repairs, with_keys};

/// Whether the skill is hidden, by a scan and by a full read alike, and the files that are reported.
fn hidden(skill: &str, policy: Option<(&str, &str)>) -> (bool, Vec<String>) {
    let mut files = vec![("skills/a/SKILL.md", skill)];
    files.extend(policy);
    let tree = Tree::new(&files);
    let scan = tree.scan();
    let is_hidden = scan.skills[0].metadata.disable_model_invocation;
    assert_eq!(scan.skills[0].read().unwrap().metadata.disable_model_invocation, is_hidden);
    let names =
        scan.diagnostics.iter().map(|it| it.file.file_name().unwrap().display().to_string());
    (is_hidden, names.collect())
}

#[test]
fn a_restriction_holds_however_it_is_typed_and_the_fault_is_named() {
    let clean = with_keys("description: D\ndisable-model-invocation: true");
    let keys = |line: &str| with_keys(&format!("description: D\n{line}"));
    for (text, repair) in [
        (keys("disable-model-invocation: “true”"), "loose-boolean"),
        (keys("disable-model-invocation: `true`"), "loose-boolean"),
        (keys("disable-model-invocation: True,"), "loose-boolean"),
        (keys("disable-model-invocation: ture"), "unclear-restriction"),
        (keys("disable-model-invocation: [true]"), "unclear-restriction"),
        (keys("Disable-Model-Invocation: true"), "misspelt-restriction"),
        (keys("disable_model_invocation: true"), "misspelt-restriction"),
        (keys("  disableModelInvocation:true"), "misspelt-restriction"),
        (keys("“disable–model–invokation”: true"), "misspelt-restriction"),
        (keys("disable-model-invocation = true"), "misplaced-restriction"),
        (format!("<!-- SPDX: MIT\n-->\n\n{clean}"), "leading-comment"),
        (format!("# yaml-language-server: x\n{clean}"), "leading-comment"),
        (format!("<!-- {} -->\n{clean}", "long\n".repeat(1000)), "leading-comment"),
        (format!("Here is the skill.\n{clean}"), "misplaced-restriction"),
        (format!("```markdown\n{clean}\n```"), "misplaced-restriction"),
        (clean.replace("---", "—"), "misplaced-restriction"),
        ("---\ndisable-model-invocation: true\nBody".into(), "misplaced-restriction"),
    ] {
        assert!(hidden(&text, None).0, "{text}");
        let document = Document::parse(&text, "a".as_ref()).unwrap();
        assert!(repairs(&document).iter().any(|(kind, _)| *kind == repair), "{text}");
    }
    assert_eq!(hidden(&keys("disable-model-invocation: ture"), None).1, ["SKILL.md"]);
    let document = Document::parse(&keys("User_Invokable: ‘no’"), "a".as_ref()).unwrap();
    assert!(!document.metadata.user_invocable);
}

#[test]
fn text_about_a_restriction_is_not_one() {
    for text in [
        &with_keys("description: D\nDisable_Model_Invocation: “false”"),
        &with_keys("description: D\n# disable-model-invocation: true"),
        &with_keys("description: |\n  disable-model-invocation: true"),
        &with_keys("description: D\nenable-model-invocation: true"),
        "---\ndescription: D\n---\ndisable-model-invocation: true",
        "# Title\n\n```yaml\ndisable-model-invocation: true\n```",
        "Write\n`disable-model-invocation: true`",
    ] {
        assert_eq!(hidden(text, None), (false, vec![]), "{text}");
    }
    let ruled = Document::parse("# Title\n---\nNote: this\n---\nMore", "a".as_ref()).unwrap();
    assert!(!ruled.frontmatter.present && ruled.body.starts_with("# Title"));
}

#[test]
fn codexs_policy_holds_however_it_is_typed_and_fails_closed() {
    let policy = |text| hidden("Body", Some(("skills/a/agents/openai.yaml", text)));
    for text in [
        "Policy:\n  Allow-Implicit-Invocation: “False”",
        "policy:\nallow_implicit_invocation: false",
        "{\"policy\": {\"allowImplicitInvocation\": false}}",
    ] {
        assert_eq!(policy(text), (true, vec![]), "{text}");
    }
    for text in [
        "policy:\n  allow_implicit_invocation: flase",
        "policy:\n  - allow_implicit_invocation = false",
        "policy.allow_implicit_invocation: false",
        "p\0o\0l\0",
    ] {
        assert_eq!(policy(text), (true, vec!["openai.yaml".into()]), "{text}");
    }
    let yml = ("skills/a/agents/openai.yml", "policy:\n  allow_implicit_invocation: false");
    assert!(hidden("Body", Some(yml)).0);
}
