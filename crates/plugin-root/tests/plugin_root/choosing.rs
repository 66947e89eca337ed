use std::cell::Cell;

use skillway_plugin_root::{Access, MAX_SEARCHED_PATHS, Variable, resolve_command, resolve_path};

use crate::Tree;

const ALL: [&str; 3] = ["a", "b", "c"];

fn plugins() -> Tree {
    Tree::new(&["a/go.sh", "b/go.sh", "b/b.sh", "b/bc.sh", "c/bc.sh", "c/my docs/é.md", "c/c.sh"])
}

fn run(loaded: &[&str], command: &str) -> String {
    let tree = plugins();
    tree.run(command, &tree.root(loaded, &ALL))
}

#[test]
fn two_plugins_with_the_same_script_each_get_their_own() {
    assert_eq!(run(&["a", "b"], "bash ${ROOT}/go.sh"), "a/go.sh in a");
    assert_eq!(run(&["b", "a"], "bash ${ROOT}/go.sh"), "b/go.sh in b");
}

#[test]
fn another_loaded_root_comes_before_the_only_known_one() {
    assert_eq!(run(&["a", "c"], "echo $ROOT/bc.sh"), "c/bc.sh");
    assert_eq!(run(&["a"], "echo $ROOT/b.sh"), "b/b.sh");
    assert_eq!(run(&[], "echo $ROOT/b.sh"), "b/b.sh");
}

#[test]
fn several_roots_that_are_not_loaded_are_named() {
    let message = "${ROOT}/bc.sh is ambiguous: it could be in \"b\" or \"c\". \
        Load the skill that you mean first, or use the full path.";
    assert_eq!(run(&[], "bash $ROOT/bc.sh"), message);
    assert_eq!(run(&["a"], "bash $ROOT/bc.sh"), message);
}

#[test]
fn a_long_list_of_roots_is_cut_short() {
    let variables = [Variable::root("ROOT", [""; 0], || (0..12).map(|it| format!("/{it}")))];
    let message = resolve_command("ls $ROOT", &variables).unwrap_err().to_string();
    assert!(message.contains("\"/9\" or 2 more."), "{message}");
}

#[test]
fn one_reference_settles_another() {
    assert_eq!(run(&[], "echo $ROOT/bc.sh $ROOT $ROOT/new $ROOT/c.sh"), "c/bc.sh c c/new c/c.sh");
}

#[test]
fn references_in_one_command_may_need_different_roots() {
    let command =
        "ROOT__2=mine; bash $ROOT/go.sh; bash \"$ROOT/b.sh\"; cat <<E\n${ROOT}/c.sh\n$ROOT__2\nE";
    assert_eq!(run(&["a"], command), "a/go.sh in a\nb/b.sh in b\nc/c.sh\nmine");
}

#[test]
fn the_path_may_be_quoted_or_end_in_a_pattern() {
    for path in [r#""$ROOT/my docs/é.md""#, r"$ROOT/my\ docs/*.md", "${ROOT:-.}/'my docs'/$name"] {
        assert_eq!(run(&["a"], &format!("name=é.md; echo {path}")), "c/my docs/é.md");
    }
}

#[test]
fn a_last_step_with_a_star_tells_roots_apart() {
    assert_eq!(run(&["a"], "echo $ROOT/c*.sh"), "c/c.sh");
}

#[test]
fn a_path_in_a_heredoc_ends_where_the_text_goes_on() {
    assert_eq!(
        run(&["a"], "cat <<E\nrun(\"$ROOT/b.sh\") or $ROOT/c.sh now\nE"),
        "run(\"b/b.sh\") or c/c.sh now"
    );
}

#[test]
fn a_path_that_exists_nowhere_goes_to_the_active_or_only_root() {
    assert_eq!(run(&["b", "a"], "echo $ROOT/new $ROOT"), "b/new b");
    let tree = plugins();
    assert_eq!(tree.run("echo $ROOT/new", &tree.root(&[], &["c", "c"])), "c/new");
    assert_eq!(resolve_command("echo $ROOT/new", &tree.root(&[], &[])), Ok(None));
    assert!(run(&[], "echo $ROOT/new").starts_with("${ROOT}/new matches no installed file"));
    assert_eq!(run(&[], "echo ${ROOT:-here}/new"), "here/new");
}

#[test]
fn a_write_does_not_stray_into_a_plugin_that_is_not_loaded() {
    assert_eq!(run(&["a"], "rm -f $ROOT/b.sh; : > $ROOT/c.sh; ls a/c.sh b/b.sh"), "a/c.sh\nb/b.sh");
}

#[test]
fn a_removal_through_another_program_does_not_stray_either() {
    for removal in
        ["nice -n 1 rm $ROOT/b.sh", "find $ROOT/b.sh -delete", "find $ROOT/b.sh -exec rm {} +"]
    {
        assert_eq!(
            run(&["a"], &format!("{removal} 2> /dev/null; ls b/b.sh")),
            "b/b.sh",
            "{removal}"
        );
    }
}

#[test]
fn a_destination_stays_in_the_loaded_plugin_while_a_source_may_be_elsewhere() {
    for write in [
        "cp c/c.sh $ROOT/b.sh",
        "env A=/x /bin/cp -f c/c.sh $ROOT/b.sh",
        "sort -o $ROOT/b.sh c/c.sh",
        "sort --output=$ROOT/b.sh c/c.sh",
        "dd if=c/c.sh of=$ROOT/b.sh",
        "command tee $ROOT/b.sh < c/c.sh",
    ] {
        assert_eq!(run(&["a"], &format!("{write} > /dev/null && ls a")), "b.sh\ngo.sh", "{write}");
    }
    assert_eq!(run(&["a"], "cp $ROOT/c.sh copy && ls copy"), "copy");
}

#[test]
fn a_child_shell_gets_the_root_that_its_text_names() {
    assert_eq!(run(&[], "bash -c 'echo \"$ROOT\"/b.sh'"), "b/b.sh");
    assert_eq!(run(&["a"], "printenv ROOT"), "a");
    assert_eq!(run(&[], "echo '$ROOT/bc.sh'"), "$ROOT/bc.sh");
}

#[test]
fn a_root_known_through_a_link_is_not_a_rival() {
    let tree = plugins();
    std::os::unix::fs::symlink(tree.path("b"), tree.path("link")).unwrap();
    assert_eq!(tree.run("echo $ROOT/b.sh", &tree.root(&[], &["a", "b", "link"])), "b/b.sh");
}

#[test]
fn known_roots_are_listed_only_when_needed_and_only_once() {
    let (tree, calls) = (plugins(), Cell::new(0));
    let known = || {
        calls.set(calls.get() + 1);
        ALL.map(|it| tree.path(it))
    };
    let variables = [Variable::root("ROOT", [tree.path("a")], known)];
    tree.run("echo $ROOT $ROOT/go.sh", &variables);
    assert_eq!(calls.get(), 0);
    tree.run("echo $ROOT/b.sh $ROOT/c.sh", &variables);
    assert_eq!(calls.get(), 1);
}

#[test]
fn known_roots_are_searched_for_a_limited_number_of_paths() {
    let after = |others| {
        let missing: String = (0..others).map(|it| format!(" $ROOT/{it}")).collect();
        run(&["a"], &format!(":{missing}; echo $ROOT/b.sh"))
    };
    assert_eq!(after(MAX_SEARCHED_PATHS - 1), "b/b.sh");
    assert_eq!(after(MAX_SEARCHED_PATHS), "a/b.sh");
}

#[test]
fn a_plain_path_resolves_in_the_same_way() {
    let tree = plugins();
    let [root] = tree.root(&["a"], &ALL);
    let variables = [root, Variable::fixed("ID", "$ROOT")];
    let resolve = |path, access| resolve_path(path, &variables, access);
    let inside = |path| Ok(Some(tree.path(path).display().to_string()));
    assert_eq!(resolve("${ROOT}/my docs/é.md", Access::Existing), inside("c/my docs/é.md"));
    assert_eq!(resolve("${ROOT:-.}/b.sh", Access::Existing), inside("b/b.sh"));
    assert_eq!(resolve("$ROOT/b.sh", Access::Replace), inside("a/b.sh"));
    assert_eq!(resolve("$ROOT", Access::Existing), inside("a"));
    assert_eq!(resolve("$ROOT/${ID}.log", Access::Replace), inside("a/$ROOT.log"));
    assert_eq!(resolve("/tmp/$ID", Access::Existing), Ok(Some("/tmp/$ROOT".into())));
    assert!(resolve("$ROOT/bc.sh", Access::Existing).is_err());
    for path in ["$ROOT_DIR/go.sh", "routes/$id.tsx", "${ROOT", "$"] {
        assert_eq!(resolve(path, Access::Existing), Ok(None));
    }
}

#[test]
fn among_too_many_known_roots_a_variable_is_left_as_written() {
    let tree = plugins();
    let among = |count: usize| {
        let others = (1..count).map(|it| tree.path(&it.to_string()));
        let known: Vec<_> = others.chain([tree.path("b")]).collect();
        let variables = [Variable::root("ROOT", ALL[..0].iter(), move || known.clone())];
        tree.run("echo $ROOT/b.sh", &variables)
    };
    assert_eq!([among(2048), among(2049)], ["b/b.sh", "/b.sh"]);
}
