use crate::Home;

#[test]
fn nothing_that_writes_is_aimed_at_a_skill() {
    Home::new().check(&[
        "rm -rf ref notes.md ~/.claude/skills/demo/notes.md",
        "mv notes.md a",
        "cp a notes.md",
        "tee notes.md",
        "chmod +x scripts/hi.sh",
        "echo > notes.md",
        "cat >> notes.md",
        "cat <> notes.md",
        "sed -i s/a/b/ notes.md",
        "sed -Eni.bak p notes.md",
        "sed p notes.md --in-pl",
        "sed $flags p notes.md",
        "sort -o notes.md notes.md",
        "sort -ruo a notes.md",
        "uniq a notes.md",
        "xxd -r a notes.md",
        "awk -i inplace 1 notes.md",
        "awk '{ print > FILENAME }' notes.md",
        "perl -pi -e 1 notes.md",
        "find ref -delete",
        r"find ref -exec rm {} \;",
        "find ref $action",
        "rg --pre rm a notes.md",
        "env A=1 rm notes.md",
        "./cat notes.md",
        "cat() { rm \"$1\"; }; cat notes.md",
    ]);
}

#[test]
fn a_list_of_the_skills_paths_does_not_reach_a_writer() {
    Home::new().check(&[
        "find ref | xargs rm",
        "ls ref && rm -r $_",
        "grep a ref/* | xargs rm",
        "find ref | sort | while read f; do rm \"$f\"; done",
        "rm $(ls ref/*)",
        "grep -l a notes.md | xargs rm",
        "grep -r a ref | cut -d: -f1 | xargs rm",
        "{ ls ref/*; } | xargs rm",
        "find ref > list; xargs rm < list",
        "for f in ref/*; do rm $f; done",
        "f() { find ref; }; rm $(f)",
        "ls «ref» 2>/dev/null | wc -l",
        "cat «notes.md» | python3 -",
        "cat «ref»/*.md > all.txt",
        "x=$(cat «ref»/*.md)",
        "ls «ref» 2> errors.txt",
    ]);
}

#[test]
fn nothing_changes_once_the_directory_may_have() {
    Home::new().check(&[
        "cd sub && cat notes.md",
        "pushd sub; scripts/hi.sh",
        "builtin cd sub; cat notes.md",
        "eval \"$x\"; cat notes.md",
        "cat «notes.md»; cd sub; cat notes.md",
        "for d in a b; do cat notes.md; cd $d; done",
        "f() { cat notes.md; }; cd sub; f",
        "for d in a; do cat «notes.md»; done; cd sub",
    ]);
}

#[test]
fn nothing_changes_around_unknown_syntax_or_unknown_values() {
    Home::new().check(&[
        "cat notes.md; echo 'open",
        "cat notes.md; coproc x",
        "cat $dir/notes.md",
        "HOME=/x; cat ~/.claude/skills/demo/notes.md",
        "cat '~/.claude/skills/demo/notes.md'",
        "ROOT=/x; $ROOT/skills/demo/scripts/hi.sh",
    ]);
}

#[test]
fn a_file_that_the_command_creates_is_its_own() {
    Home::new().check(&[
        "echo 1 > scripts/x.py; python3 scripts/x.py",
        "cat > ./ref/a.md <<E\nE\ncat ref/a.md",
        "cp /tmp/x.py scripts/ && python3 scripts/x.py",
        "make-docs --out=ref && cat ref/a.md",
        "mkdir ref; ls ref",
        "touch ref/b.md; ls ref",
        "tar xf a.tgz; cat ref/a.md",
        "git pull && python3 scripts/x.py",
        "npm run docs && cat notes.md",
        "mkdir -p ref out; cat «ref/a.md» «notes.md»",
        "git status; python3 «scripts/x.py»; python3 «scripts/x.py»",
        "cat «ref/a.md»; lint ref/a.md",
        "python3 «scripts/x.py» ref/a.md && cat ref/a.md",
        "curl -s \"$URL\" | python3 «scripts/x.py»",
        "cp \"$in\" in.pdf && python3 «scripts/x.py»",
    ]);
}

#[test]
fn an_unrelated_command_has_no_outcome() {
    let home = Home::new();
    for command in ["", "cargo test && git status", "cat both.md", "bash scripts/own.sh", "/bin/ls"]
    {
        assert_eq!(home.with(|fallback| fallback.resolve_command(command)), None);
    }
}
