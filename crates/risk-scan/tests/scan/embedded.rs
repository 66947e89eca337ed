use skillway_risk_scan::Category::{NetworkEgress, OutOfSkillWrite};
use skillway_risk_scan::Language::Shell;

use crate::{CLEAN, check, finds, lines};

#[test]
fn variables_and_arguments_reach_embedded_code() {
    finds(
        Shell,
        OutOfSkillWrite,
        &[
            "OUT=~/.x; export OUT; python3 - <<'X'\nimport os\nopen(os.environ['OUT'],'w')\nX",
            "OUT=~/.x python3 -c 'import os; open(os.environ[\"OUT\"],\"w\")'",
            "python3 - \"$HOME/.x\" <<'X'\nimport sys\nopen(sys.argv[1],'w')\nX",
            "node -e 'require(\"fs\").writeFileSync(process.argv[1],\"\")' ~/.x",
            "python3 -c 'import sys; a, b = sys.argv[1:3]; open(b, \"w\")' a ~/.x",
            "node - ~/.x <<< 'fs.rmSync(process.argv[2])'",
            "d=~/.x; trap 'rm -r \"$d\"' EXIT",
        ],
    );
}

#[test]
fn a_saved_here_document_is_scanned_when_it_is_run() {
    finds(
        Shell,
        NetworkEgress,
        &[
            "cat > /tmp/a.py <<'X'\nimport requests\nrequests.get(u)\nX\npython3 /tmp/a.py",
            "f=$(mktemp); cat > \"$f\" <<'X'\nfetch(u)\nX\nnode \"$f\"",
        ],
    );
}

#[test]
fn only_what_embedded_code_does_with_them_counts() {
    check(
        Shell,
        CLEAN,
        &[
            "python3 -c \"print(${n} + $m)\"",
            "IN=~/.x OUT=out python3 -c 'import os; open(os.environ[\"IN\"]); open(os.environ[\"OUT\"],\"w\")'",
            "python3 - ~/.x out <<'X'\nimport sys\nopen(sys.argv[1]); open(sys.argv[2],'w')\nX",
            "cat > a.py <<'X'\nrequests.get(u)\nX\npython3 b.py",
        ],
    );
}

#[test]
fn a_command_that_is_built_in_steps_is_read_once_it_is_whole() {
    finds(Shell, NetworkEgress, &["c='(git'; if a; then c=\"$c pull)\"; fi; eval \"$c\""]);
}

#[test]
fn a_finding_in_a_saved_here_document_is_on_its_own_line() {
    assert_eq!(lines(Shell, "cat > a.py <<'X'\nimport os\nos.setuid(0)\nX\npython3 a.py"), [3]);
}
