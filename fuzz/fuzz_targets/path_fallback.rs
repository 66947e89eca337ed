//! A rewrite keeps the commands, leads only into the skill, and never aims a write at it.
#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use skillway_path_fallback::{Fallback, Skill};
use skillway_shell_spans::{Word, parse};

const SKILL: &str = "skills/it's a $kill";

static HOME: LazyLock<tempfile::TempDir> = LazyLock::new(|| {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(home.path().join("project")).unwrap();
    std::fs::create_dir_all(home.path().join(SKILL).join("s")).unwrap();
    for file in ["a", "s/b.py", "s/c.sh"] {
        std::fs::write(home.path().join(SKILL).join(file), "").unwrap();
    }
    home
});

fuzz_target!(|text: &str| {
    let (workspace, folder) = (HOME.path().join("project"), HOME.path().join(SKILL));
    let skills = [Skill::new("k", &folder)];
    let variables = [("D".to_owned(), folder.display().to_string())];
    let fallback =
        Fallback::new(&workspace, &skills).with_home(HOME.path()).with_variables(&variables);
    assert!(fallback.resolve_path(text).is_none_or(|it| it.file.path.starts_with(&folder)));

    let Some(outcome) = fallback.resolve_command(text) else { return };
    assert_eq!(outcome.command.is_none(), outcome.changes.is_empty());
    assert!(outcome.changes.iter().all(|change| change.file.path.starts_with(&folder)));
    let Some(rewritten) = outcome.command else { return };

    let (before, after) = (parse(text), parse(&rewritten));
    assert_eq!((before.unknown_at(), after.unknown_at()), (None, None), "{rewritten:?}");
    assert_eq!(before.commands().len(), after.commands().len(), "{rewritten:?}");
    let in_skill = |word: &Word| word.text().is_some_and(|it| it.contains(SKILL));
    for (old, new) in before.commands().iter().zip(after.commands()) {
        if old.name().is_some_and(|name| ["rm", "mv", "cp", "tee"].contains(&&*name)) {
            assert!(old.words.iter().map(in_skill).eq(new.words.iter().map(in_skill)));
        }
        for (old, new) in old.redirects.iter().zip(&new.redirects) {
            assert!(!old.writes_file() || in_skill(&old.target) == in_skill(&new.target));
        }
    }
});
