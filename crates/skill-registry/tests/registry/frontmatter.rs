use skillway_skill_registry::Metadata;

use crate::{parse, repairs, with_keys};

fn read(keys: &str) -> Metadata {
    parse(&with_keys(keys)).metadata
}

#[test]
fn a_description_is_kept_as_it_was_meant() {
    for (written, meant, repair) in [
        ("Tidy logs. Use when: logs are noisy", None, Some("unquoted-colon")),
        ("Fix issue #12 and close it", None, Some("unquoted-hash")),
        ("#1 for logs", None, Some("unquoted-hash")),
        ("Ends in a colon:", None, Some("unquoted-colon")),
        ("See https://example.com/#top, in C#", None, None),
        ("[draft] Tidy logs", None, Some("invalid-yaml")),
        ("[draft]", None, Some("not-text")),
        ("2024", None, Some("not-text")),
        ("**Always** tidy", None, Some("invalid-yaml")),
        ("`tidy` the logs", None, Some("invalid-yaml")),
        ("@team tidies", None, Some("invalid-yaml")),
        ("!urgent tidy logs", None, Some("invalid-yaml")),
        (r#""this" or "that""#, None, Some("invalid-yaml")),
        (r#""Say "hi" first""#, Some(r#"Say "hi" first"#), Some("invalid-yaml")),
        (r#""Reads C:\Users\me""#, Some(r"Reads C:\Users\me"), Some("invalid-yaml")),
        ("'It's tidy'", Some("It's tidy"), Some("invalid-yaml")),
        ("\"Never closed", Some("Never closed"), Some("invalid-yaml")),
        ("'It''s tidy'", Some("It's tidy"), None),
        (r#""A \"b\" \u00e9" # note"#, Some("A \"b\" é"), None),
        ("\"One\n  two: 2\"", Some("One two: 2"), None),
        ("One\n  two\n\n  three", Some("One two\nthree"), None),
        ("\n  On the next line", Some("On the next line"), None),
        ("\n  Use when: asked", Some("Use when: asked"), Some("not-text")),
        ("One\ntwo", Some("One two"), Some("invalid-yaml")),
        ("Closes issue\n  #12 today", Some("Closes issue #12 today"), None),
        ("One\n# a comment", Some("One"), None),
        (">-\n  One\n  two\n\n  three", Some("One two\nthree"), None),
        ("|\n  name: one\n  ---\n  # two", Some("name: one\n---\n# two"), None),
        ("|\n\tOne\n\ttwo", Some("One two"), Some("invalid-yaml")),
    ] {
        let document = parse(&with_keys(&format!("name: a\ndescription: {written}\nmodel: m")));
        let Metadata { name, description, model, .. } = &document.metadata;
        assert_eq!(description, meant.unwrap_or(written));
        assert_eq!((name.as_deref(), model.as_deref()), (Some("a"), Some("m")), "{written}");
        assert_eq!(repairs(&document), Vec::from_iter(repair.map(|kind| (kind, 3))), "{written}");
    }
}

#[test]
fn keys_load_however_they_are_laid_out() {
    for (keys, repair) in [
        ("name: a\ndescription: b", None),
        ("  name: a\n  description: b", None),
        ("\"name\": a # why\n\n# note\n'description' : b  ", None),
        ("name:\ta\ndescription:   b\nmetadata:\n  name: c\n  description: d", None),
        ("base: &text b\nname: a\ndescription: *text", None),
        ("name: a\n  description: b", Some(("indentation", 3))),
        ("  name: a\ndescription: b", Some(("indentation", 3))),
        ("name: a\n\tdescription: b", Some(("indentation", 3))),
        ("name:a\ndescription: b", Some(("missing-space", 2))),
        ("name: a\ndescription:\u{a0}b", Some(("missing-space", 3))),
        ("name: a\ndescription：b", Some(("missing-space", 3))),
        ("name: c\ndescription: b\nname: a", Some(("duplicate-key", 4))),
        ("My skill\nname: a\ndescription: b", Some(("stray-line", 2))),
        ("tags: [x\nname: a\ndescription: b", Some(("invalid-yaml", 2))),
        ("tags: \"x\nname: a\ndescription: \"b\"", Some(("invalid-yaml", 2))),
    ] {
        let document = parse(&with_keys(keys));
        assert_eq!(document.metadata, read("name: a\ndescription: b"), "{keys}");
        assert_eq!(repairs(&document), Vec::from_iter(repair), "{keys}");
    }
}

#[test]
fn frontmatter_in_braces_loads() {
    for keys in [
        r#"{"name":"a", "x": "\", name: c", "y": {"z": 1, "name": "d"}, "description": "b"}"#,
        "{\n  name: a,\n  x: it's,\n  y: 'it''s, name: c',\n  description: b,\n} # why",
    ] {
        let document = parse(&with_keys(keys));
        assert_eq!(document.metadata, read("name: a\ndescription: b"), "{keys}");
        assert_eq!(repairs(&document), []);
    }
}

#[test]
fn keys_in_braces_keep_their_lines() {
    let keys = parse(&with_keys("{\n\n,a: [\n1],\nb: 2}")).frontmatter.keys;
    assert_eq!(keys.iter().map(|key| key.line).collect::<Vec<_>>(), [4, 6]);
}

#[test]
fn no_break_spaces_serve_as_spaces() {
    let keys =
        "name: a\nglobs:\n  - '*.log'\n  - var/**\narguments: from to\nuser-invocable: false";
    assert_eq!(read(&keys.replace(' ', "\u{a0}")), read(keys));
}

#[test]
fn the_body_starts_at_its_first_line_that_is_not_blank() {
    for (text, body, line) in [
        ("---\na: b\n---\n\n  \n    code\n---\n", "    code\n---\n", 6),
        ("\n \n--- \na: b\n---\t\nText", "Text", 6),
        ("---\na: b\n-----\nText", "Text", 4),
        ("---\na: b\n---# Title\n\n---\n", "# Title\n\n---\n", 3),
        ("---\n---\nText", "Text", 3),
        ("---\na: b\n---", "", 3),
        ("\nText\n---\na: b\n---\n", "Text\n---\na: b\n---\n", 2),
        ("---\nBetween rules.\n---\nText", "---\nBetween rules.\n---\nText", 1),
    ] {
        let document = parse(text);
        assert_eq!((&*document.body, document.body_line), (body, line), "{text:?}");
    }
}

#[test]
fn a_block_that_other_readers_miss_is_recorded() {
    assert_eq!(repairs(&parse("\n\n---\nname: a\n---\n")), [("leading-blank", 3)]);
    assert_eq!(repairs(&parse("---\nname: a\n\nText")), [("unclosed", 1)]);
}

#[test]
fn without_a_description_the_first_line_of_the_body_serves() {
    for text in [
        "\n## Tidy logs \nMore",
        "#\u{a0}Tidy logs",
        "---\ndescription:\n---\n***\nTidy logs",
        "Tidy logs",
    ] {
        let Metadata { description, description_declared, .. } = parse(text).metadata;
        assert_eq!((&*description, description_declared), ("Tidy logs", false));
    }
    assert_eq!(parse(&"é".repeat(2000)).metadata.description, "é".repeat(1024));
}

#[test]
fn a_switch_takes_every_usual_spelling() {
    let hidden =
        |value| read(&format!("disable-model-invocation: {value}")).disable_model_invocation;
    let typable = |value| read(&format!("user-invocable: {value}")).user_invocable;
    for value in ["true", "True", "\"true\"", "'TRUE'", "yes", "on", "1", "true # why", "\n  true"]
    {
        assert!(hidden(value) && typable(value), "{value}");
    }
    for value in ["false", "\"false\"", "No", "off", "0"] {
        assert!(!hidden(value) && !typable(value), "{value}");
    }
    assert!(hidden("maybe") && typable("maybe") && !hidden("") && typable(""));
    assert_eq!(repairs(&parse(&with_keys("user-invocable: maybe"))), [("invalid-value", 2)]);
    assert_eq!(repairs(&parse(&with_keys("user-invocable: no"))), [("loose-boolean", 2)]);
}

#[test]
fn globs_load_in_every_form() {
    for globs in [
        "**/*.{ts,tsx}, !dist/**",
        "\"**/*.{ts,tsx},!dist/**\"",
        "\"**/*.{ts,tsx}\", \"!dist/**\"",
        "[**/*.{ts,tsx}, !dist/**]",
        "['**/*.{ts,tsx}', '!dist/**'] # why",
        "\n  - **/*.{ts,tsx}\n  - !dist/**",
        "\n- \"**/*.{ts,tsx}\"\n- !dist/**",
        "|\n  **/*.{ts,tsx}\n  !dist/**",
    ] {
        assert_eq!(
            read(&format!("globs: {globs}")).globs,
            ["**/*.{ts,tsx}", "!dist/**"],
            "{globs}"
        );
    }
    assert_eq!(read("globs: **/*.ts").globs, ["**/*.ts"]);
    assert_eq!(read("globs: [src/*.{ts,js}]").globs, ["src/*.{ts,js}"]);
}

#[test]
fn a_hint_is_text_even_in_brackets() {
    for hint in ["[a] [b]", "[a]", "<file> [--all | --one]", "[a|b]: c", "--pr #12", "{id}"] {
        assert_eq!(read(&format!("argument-hint: {hint}")).argument_hint.as_deref(), Some(hint));
    }
}

#[test]
fn arguments_are_named_in_every_form() {
    for names in [
        "from to",
        "from, to",
        "[from, to]",
        "\n  - from\n  - to",
        "\n  - name: from\n    description: Where it is\n  - name: \"to\"",
    ] {
        assert_eq!(read(&format!("arguments: {names}")).arguments, ["from", "to"], "{names}");
    }
}

#[test]
fn each_harness_has_its_own_spelling() {
    let ours = read("trigger: tidy\nglobs: a\nthinking: high");
    assert_eq!(read("triggers: [tidy]\npaths: [a]\neffort: High"), ours);
    assert_eq!((ours.triggers, ours.thinking), (vec!["tidy".into()], Some("high".into())));
    assert_eq!(read("when_to_use: If noisy\ndescription: Tidy").description, "Tidy - If noisy");
    assert_eq!(read("allowed-tools: Bash(rm:*), Read"), read(""));
}

#[test]
fn parts_that_are_not_run_are_noticed() {
    let Metadata { fork, hooks, .. } = read("context: fork\nhooks:\n  Stop: [x]");
    assert!(fork && hooks);
    let Metadata { fork, hooks, .. } = read("context: inline\nhooks: {}");
    assert!(!fork && !hooks);
}

#[test]
fn a_linter_gets_each_key_and_the_first_strict_fault() {
    let frontmatter = parse(&with_keys("a: 1\ndescription: x #y\na: [b] c\n  d")).frontmatter;
    let key = frontmatter.key("a").unwrap();
    assert_eq!((key.line, &*key.raw, frontmatter.keys.len()), (4, "[b] c\n  d", 3));
    let fault = frontmatter.repairs.iter().find(|repair| repair.kind.breaks_strict_yaml());
    assert_eq!(fault.unwrap().cause(), "`a` is not valid YAML");
}
