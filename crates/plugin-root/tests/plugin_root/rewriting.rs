use skillway_plugin_root::{MAX_COMMAND_BYTES, Variable, mentions, resolve_command};

use crate::Tree;

fn rewritten(command: &str) -> Option<String> {
    resolve_command(command, &[Variable::fixed("ROOT", "/a b")]).unwrap()?.command
}

#[test]
fn only_whole_names_are_mentions() {
    assert!(mentions("é$ROOT/x", ["OTHER", "ROOT"]));
    assert!(!mentions("$ROOT_DIR $MY_ROOT ROOTROOT", ["ROOT", ""]));
    assert_eq!(resolve_command("ls $ROOT_DIR", &[Variable::fixed("ROOT", "/")]), Ok(None));
}

#[test]
fn unquoted_expansions_get_quotes() {
    assert_eq!(rewritten("cp -r $ROOT /out").unwrap(), r#"cp -r "$ROOT" /out"#);
    assert_eq!(rewritten("ls ${ROOT}$ROOT/*").unwrap(), r#"ls "${ROOT}""$ROOT"/*"#);
    assert_eq!(rewritten("x ${ROOT:+-I $ROOT}").unwrap(), r#"x ${ROOT:+-I "$ROOT"}"#);
}

#[test]
fn everything_else_stays_as_written() {
    let commands = [
        r#"x "$ROOT" '$ROOT' \$ROOT $'$ROOT' ${#ROOT} # $ROOT"#,
        "x <<'E'\n$ROOT\nE",
        "x <<E\n$ROOT\nE",
    ];
    for command in commands {
        assert_eq!(rewritten(command), None, "{command}");
    }
}

#[test]
fn a_default_gets_no_quotes_that_would_change_what_it_runs() {
    for default in ["'`a`'", "'$(a)'", "${B:-'`a`'}", "<(a)", "'$a'", "'${a/$ROOT}'"] {
        assert_eq!(rewritten(&format!("x ${{ROOT:-{default}}}")), None, "{default}");
    }
    assert_eq!(rewritten("x ${ROOT:-$(a 'b')}/c").unwrap(), r#"x "${ROOT:-$(a 'b')}"/c"#);
}

#[test]
fn rewriting_stops_at_unknown_syntax() {
    assert_eq!(rewritten("x $ROOT; coproc $ROOT").unwrap(), r#"x "$ROOT"; coproc $ROOT"#);
}

#[test]
fn a_command_that_assigns_the_variable_keeps_its_own_value() {
    let tree = Tree::new(&["a a/x", "b/x", "b/y"]);
    let run = |loaded, command| tree.run(command, &tree.root(loaded, &["a a", "b"]));
    for set in ["ROOT=/own", "export ROOT=/own", "export 'ROOT=/own'", "read ROOT <<< /own"] {
        let command = format!("{set}; echo $ROOT/x $ROOT/y");
        assert_eq!(tree.run(&command, &tree.root(&[], &["a a", "b"])), "/own/x /own/y");
        assert_eq!(tree.run(&command, &tree.root(&["a a"], &["b"])), "/own/x /own/y");
    }
    assert_eq!(run(&["a a"], "ROOT=${ROOT:-/own}; ls $ROOT/x"), "a a/x");
    assert_eq!(run(&[], "for ROOT in /own; do echo $ROOT/x; done"), "/own/x");
}

#[test]
fn a_command_past_the_limit_passes_untouched() {
    let padded = |length| format!("x $ROOT #{}", "-".repeat(length - 9));
    assert!(rewritten(&padded(MAX_COMMAND_BYTES)).is_some());
    let variables = [Variable::fixed("ROOT", "/")];
    assert_eq!(resolve_command(&padded(MAX_COMMAND_BYTES + 1), &variables), Ok(None));
}
