use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use skillway_skill_registry::{Document, Origin, Registry, Root, Scope};

use crate::{Tree, parse, with_keys};

const PIECES: [&str; 30] = [
    "\n",
    "\n",
    "\n  ",
    "\n- ",
    " ",
    "\t",
    ": ",
    " #",
    "\"",
    "'",
    "\\",
    "[",
    "]",
    "{",
    "}",
    ",",
    "|",
    ">",
    "&a ",
    "*a",
    "!",
    "---",
    "word",
    "é上",
    "true",
    "\ndescription:",
    "\nglobs:",
    "\nhooks:",
    "\nuser-invocable:",
    "\nother:",
];

fn soup() -> impl Strategy<Value = String> {
    vec(select(&PIECES[..]), 0..24).prop_map(|pieces| pieces.concat())
}

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn no_value_loses_the_keys_around_it(value in soup()) {
        prop_assume!(!value.contains("\n---"));
        let document = parse(&with_keys(&format!("name: a\nany: {value}\nmodel: m")));
        prop_assert_eq!(document.metadata.name.as_deref(), Some("a"));
        prop_assert_eq!(document.metadata.model.as_deref(), Some("m"));
        prop_assert_eq!(document.body, "Body.\n");
    }

    #[test]
    fn one_line_of_prose_is_kept_whole(text in "[a-zé][ -~上]{0,40}[!-~]") {
        prop_assert_eq!(parse(&with_keys(&format!("description: {text}"))).metadata.description, text);
    }

    #[test]
    fn quoted_text_comes_back(text in soup()) {
        let text = format!("<{text}>");
        let keys = format!("description: {}", serde_json::to_string(&text).unwrap());
        prop_assert_eq!(parse(&with_keys(&keys)).metadata.description, text);
    }
}

proptest! {
    #![proptest_config(config(64))]

    /// The padding moves the end of the first read through the keys and the body.
    #[test]
    fn a_scan_sees_what_a_full_read_sees(
        keys in soup(),
        body in soup(),
        padding in 1900..2060_usize,
        line_end in select(&["\n", "\r\n"][..]),
    ) {
        let text = format!("---\n#{}\nname: a{keys}\n---\n{body}\nEnd", "x".repeat(padding));
        let tree = Tree::new(&[]);
        let document = Document::read(&tree.write("skills/a/SKILL.md", text.replace('\n', line_end)));
        prop_assert_eq!(&tree.scan().skills[0].metadata, &document.as_ref().unwrap().metadata);
        prop_assert_eq!(document.unwrap(), parse(&text));
    }

    #[test]
    fn every_skill_keeps_a_name_that_leads_to_it(
        skills in vec((0..3_usize, "[ab]", select(&["", "a", "b", "x:a", "user:a", "x:a-2"][..])), 0..10),
    ) {
        let tree = Tree::new(&[]);
        for (index, (root, folder, name)) in skills.iter().enumerate() {
            let text = with_keys(&format!("name: {name}\ndescription: Number {index}"));
            tree.write(&format!("{root}/{index}/{folder}/SKILL.md"), text);
        }
        let origins = [(Scope::Project, "x"), (Scope::User, "x"), (Scope::User, "y")];
        let registry = Registry::new(origins.iter().enumerate().flat_map(|(root, (scope, qualifier))| {
            Root::skills(tree.top.join(root.to_string()), Origin::foreign(*scope, *qualifier)).scan().skills
        }));
        let names: HashSet<_> = registry.skills().iter().map(|skill| &skill.name).collect();
        prop_assert_eq!(names.len(), skills.len());
        for skill in registry.skills() {
            prop_assert_eq!(registry.skill(&skill.name), Some(skill));
            prop_assert_eq!(registry.by_path(&skill.file), Some(skill));
        }
    }
}
