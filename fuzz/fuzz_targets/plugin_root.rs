//! A name is found exactly where it stands whole. A rewrite only inserts text, keeps the commands,
//! and leaves nothing to rewrite a second time.
#![no_main]

use std::path::PathBuf;
use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use skillway_plugin_root::{Access, Variable, mentions, resolve_command, resolve_path};
use skillway_shell_spans::parse;

static PLUGINS: LazyLock<(tempfile::TempDir, [PathBuf; 3])> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let roots = ["one 'a'", "two $b", "three"].map(|name| folder.path().join(name));
    for (root, files) in roots.iter().zip([["a", "z"], ["b", "c"], ["c", "d"]]) {
        std::fs::create_dir(root).unwrap();
        files.iter().for_each(|file| std::fs::write(root.join(file), "").unwrap());
    }
    (folder, roots)
});

fuzz_target!(|text: &str| {
    let roots = &PLUGINS.1;
    let variables = [Variable::root("R", &roots[..1], || roots), Variable::fixed("W", "/w s")];
    check_pattern(text, &variables);
    let Ok(Some(resolved)) = resolve_command(text, &variables) else { return };
    let Some(rewritten) = resolved.command else { return };

    let mut kept = rewritten.chars();
    assert!(text.chars().all(|wanted| kept.any(|found| found == wanted)), "{rewritten:?}");

    let (before, after) = (parse(text), parse(&rewritten));
    if before.unknown_at().is_some() || after.unknown_at().is_some() {
        return;
    }
    let shape = |script: &skillway_shell_spans::Script| -> Vec<_> {
        script.commands().iter().map(|it| (it.kind, it.words.len(), it.redirects.len())).collect()
    };
    assert_eq!(shape(&before), shape(&after), "{rewritten:?}");
    let fixed: Vec<_> =
        resolved.values.iter().map(|(name, value)| Variable::fixed(name, value)).collect();
    let again = resolve_command(&rewritten, &fixed).unwrap();
    assert_eq!(again.and_then(|again| again.command), None, "{rewritten:?}");
});

fn check_pattern(text: &str, variables: &[Variable]) {
    let words = || text.split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
    // The last name overlaps itself.
    for name in ["R", "W", "R_R"] {
        assert_eq!(mentions(text, [name]), words().any(|word| word == name), "{name}");
    }
    let path = resolve_path(text, variables, Access::Existing);
    if !mentions(text, ["R", "W"]) {
        assert_eq!((&path, resolve_command(text, variables)), (&Ok(None), Ok(None)));
    }
    if let Ok(Some(path)) = path {
        assert!(text.contains('$') && path != text);
    }
}
