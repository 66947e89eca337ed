use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use skillway_plugin_root::{Variable, resolve_command};

use crate::{Tree, bash};

/// In these, `@` is an unquoted expansion and `%` a quoted one. `¤` is the file after it.
const WORDS: [&str; 17] = [
    "@¤",
    "\"%¤\"",
    "--from=@¤",
    "@¤*",
    "'$ROOT'",
    r"\$ROOT",
    "$ROOT_DIR",
    "$'$ROOT'",
    "${UNSET:-@¤}",
    "\"${UNSET:-%¤}\"",
    "\"$(printf '<%%s>' @¤)\"",
    "\"`printf '<%%s>' @¤`\"",
    "\"$(cat <<E\n'%¤\nE\n)\"",
    "\"$(cat <<'E'\n$ROOT\nE\n)\"",
    "\"$(v=@¤; echo \"$v\")\"",
    "\"it's\"@¤",
    "\"$(for f in @¤; do echo \"[$f]\"; done)\"",
];
const FORMS: [&str; 4] = ["$NAME", "${NAME}", "${NAME:-no such}", "${NAME:?unset}"];

fn spell(word: &str, unquoted: &str, quoted: &str, file: &str) -> String {
    let word = word.replace("%%", "§").replace('%', quoted).replace('§', "%");
    word.replace('@', unquoted).replace('¤', file)
}

proptest! {
    #![proptest_config(Config {
        cases: 120, failure_persistence: None, rng_seed: RngSeed::Fixed(1), ..Config::default()
    })]

    #[test]
    fn words_are_those_of_the_original_with_each_expansion_quoted(
        names in ["1[ a'\"$`\\\\\n*é;]{0,6}", "2[ a'\"$`\\\\\n*é;]{0,6}"],
        words in prop::collection::vec((select(&WORDS), select(&FORMS), 0..2usize), 1..5),
    ) {
        let tree = Tree::new(&[&format!("{}/f0", names[0]), &format!("{}/f1", names[1])]);
        let roots = names.map(|name| tree.path(&name).display().to_string());
        let [mut command, mut by_hand] = [r"printf '%s\0'"; 2].map(String::from);
        for (word, form, plugin) in words {
            let (file, ours) = (format!("/f{plugin}"), form.replace("NAME", "ROOT"));
            let own = form.replace("NAME", &format!("PLUGIN{plugin}"));
            command += &format!(" {}", spell(word, &ours, &ours, &file));
            by_hand += &format!(" {}", spell(word, &format!("\"{own}\""), &own, &file));
        }
        let variables = [Variable::root("ROOT", &roots[..1], || &roots)];
        let (resolved, values) = match resolve_command(&command, &variables).unwrap() {
            Some(resolved) => (resolved.command.unwrap_or(command), resolved.values),
            None => (command, Vec::new()),
        };
        let set_by_hand = [0, 1].map(|it| (format!("PLUGIN{it}"), roots[it].clone()));
        prop_assert_eq!(bash(&tree.top, &resolved, &values), bash(&tree.top, &by_hand, &set_by_hand));
    }
}
