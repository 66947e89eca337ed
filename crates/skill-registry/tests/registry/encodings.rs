use skillway_skill_registry::Document;

use crate::{Tree, names, parse};

const CLEAN: &str =
    "---\nname: café\ndescription: >-\n  Déjà\n  vu 上 \u{a0a}\n---\n\n# Title\n\nText\n";

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let tree = Tree::new(&[]);
    // The longer text is scanned from its head alone.
    for clean in [0, 999].map(|lines| CLEAN.to_owned() + &"上é\n".repeat(lines)) {
        let (expected, windows) =
            (parse(&clean), format!("\u{feff}{}", clean.replace('\n', "\r\n")));
        for bytes in [
            format!("\u{feff}{clean}").into_bytes(),
            clean.replace('\n', "\r\n").into_bytes(),
            clean.replace('\n', "\r").into_bytes(),
            utf16(&windows, u16::to_le_bytes),
            utf16(&windows, u16::to_be_bytes),
            windows.into_bytes(),
        ] {
            tree.write("commands/a.md", &bytes);
            assert_eq!(Document::read(&tree.write("skills/a/SKILL.md", &bytes)).unwrap(), expected);
            for scan in [tree.scan(), tree.commands()] {
                assert_eq!(
                    (&scan.skills[0].metadata, scan.diagnostics),
                    (&expected.metadata, vec![])
                );
            }
        }
    }
}

#[test]
fn a_legacy_encoding_loads_with_a_message() {
    let tree = Tree::new(&[]);
    for body_lines in [0, 5000] {
        let head = b"---\nname: a\ndescription: Caf\xe9 menu\n---\n";
        let file =
            tree.write("skills/a/SKILL.md", [&head[..], &b"x\n".repeat(body_lines)].concat());
        let scan = tree.scan();
        assert_eq!(scan.skills[0].metadata.description, "Caf\u{fffd} menu");
        assert_eq!(
            tree.problems(&scan.diagnostics),
            [
                "frontmatter skills/a/SKILL.md:3: the file is not UTF-8, so characters are lost; save it as UTF-8"
            ]
        );
        assert_eq!(crate::repairs(&Document::read(&file).unwrap()), [("not-utf8", 3)]);
    }
}

#[test]
fn a_replacement_character_that_was_typed_is_text() {
    let text = "Mends \u{fffd} in files\n".to_owned() + &"上".repeat(2000);
    assert_eq!(Tree::new(&[("skills/a/SKILL.md", &text)]).scan().diagnostics, []);
}

#[test]
fn what_is_not_text_is_refused() {
    let tree = Tree::of_skills(&["skills/b"]);
    let zip = b"PK\x03\x04\x14\0\0\0".repeat(999);
    for bytes in [utf16(CLEAN, u16::to_le_bytes), utf16(CLEAN, u16::to_be_bytes), zip] {
        let refusal = Document::read(&tree.write("skills/a/SKILL.md", bytes)).unwrap_err();
        assert!(refusal.cause.starts_with("is not UTF-8 text"), "{refusal}");
        let scan = tree.scan();
        assert_eq!((names(&scan), &scan.diagnostics), (vec!["b"], &vec![refusal]));
    }
}
