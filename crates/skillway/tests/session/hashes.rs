//! Every kind of hash that `approvals.json` holds in format version 1. None of them may ever change.
//!
//! Release 0.1.0 made each literal hash below, with these files under `/tmp/version-1`. A placeholder's
//! hash includes the absolute paths of the files that it covers, so a test that runs in another folder
//! cannot store the literal. It stores the result of `hash`, after checking `hash` against the literal.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use serde_json::json;
use sha2::{Digest, Sha256};
use skillway::{Sender, Session};

use crate::{Place, SETTINGS};

const RECORDED_IN: &str = "/tmp/version-1";
const APPROVALS: &str = "~/.pi/agent/skillway/approvals.json";
const SKILL: &str = "plugin/skills/old/SKILL.md";

const FILES: [(&str, &str); 13] = [
    ("notes.txt", "notes\n"),
    ("a.sh", "echo ran a\n"),
    ("b.py", "print(1)\n"),
    ("run", "#!/bin/sh\necho ran\n"),
    ("tools/one.sh", "echo ran one\n"),
    ("tools/two.sh", "echo ran two\n"),
    ("tools/data.txt", "data\n"),
    ("both.sh", "echo ran the workspace\n"),
    ("plugin/skills/old/both.sh", "echo ran the skill\n"),
    ("plugin/skills/old/scripts/own.sh", "echo ran own\n"),
    ("plugin/top.sh", "echo ran top\n"),
    ("plugin/bin/helper", "#!/bin/sh\necho ran helper\n"),
    ("~/mine.sh", "echo ran mine\n"),
];

/// A placeholder's command, the arguments that it was approved with, the files that it covers, and its hash.
#[rustfmt::skip]
const PLACEHOLDERS: [(&str, &str, &[&str], &str); 18] = [
    ("echo ran", "", &[], "e76582cc545a590840f033ed6836ca56139b110585a1817a92476f9d14c58095"),
    ("sh a.sh", "", &["a.sh"], "5d0dae020397f68b7d17ae0bd545e072ad5c50b51331fd6c3ebcdef5f9c49389"),
    ("./run", "", &["run"], "9d471b3868b224ed47bf32c2c78fa3912d9145f3873dc3287e750e7107d92d20"),
    ("sh link.sh", "", &["a.sh"], "418c99d430f08ea18d450790edaede5156a01db4dc3bfee72f422db4caed9136"),
    ("sh ~/mine.sh", "", &["~/mine.sh"], "f264667c54996f148d5c3abbf83846096e004f4bf55810fd4cda49938657d33f"),
    ("sh -c 'sh a.sh'", "", &["a.sh"], "2597e880b3243243020dabaa233a2326f30c2b37080236d38d8222e6bc7c6313"),
    ("cat notes.txt", "", &[], "84e2c0af1690166d83c81af9156783d3bdfac708eeb3dcd1f2e0a1d9ae9e023d"),
    ("cat notes.txt b.py run", "", &["b.py", "run"], "3ed07a9a768b51d44553cb28824f9157f06c17bbc54cc74a2570ee9e28f0cb4a"),
    ("sed p notes.txt", "", &["notes.txt"], "aa5d48bff68dcce3818ac1e60fb03f519e34624725ce1cf8e7179a06a386d7fd"),
    ("sh scripts/own.sh", "", &["plugin/skills/old/scripts/own.sh"], "39f6ebeb2d2ca41b5a121d61db1614865ee7844527731eb1f39bcc151fbdb3b6"),
    ("sh both.sh", "", &["both.sh", "plugin/skills/old/both.sh"], "6851801e5a38e993a5f809ac8eecfe169ff71bcc5cf9f0073174b50c7dea2b1d"),
    ("sh \"${CLAUDE_SKILL_DIR}/scripts/own.sh\"", "", &["plugin/skills/old/scripts/own.sh"], "c8b8ce9ab066302fbda32fbef3b1b0882f7d031508a63872857361d8b39e8237"),
    ("sh $CLAUDE_PLUGIN_ROOT/top.sh", "", &["plugin/top.sh"], "27db4908b6662d7bddfa4c58f8a96bc7067a1f31fd599a88d54242e6f4560d56"),
    ("helper", "", &["plugin/bin/helper"], "9bf6aed85ceff896e3372c80eee61014bc71fc117b8452eef145c59e74c1e677"),
    ("cd tools && sh one.sh", "", &["tools/one.sh"], "f1201be64e06038416bad8d727aba46a7162c5b1984e79317f86c8d92ed4b474"),
    ("sh tools/*.sh", "", &["tools/one.sh", "tools/two.sh"], "53c1420d10249f332122be65df05a99f0591f46d162bbb50734f2591a3f5ed9d"),
    ("sh $1", "a.sh", &["a.sh"], "ca050b6eba5ac584de5bad7e4795515238e8f00a146001eb22262c52adb687c9"),
    ("sed p $1", "notes.txt", &[], "3cbf7b72eddfee7a787c00d71a52c1ad41e1ee59831f5d852693a02d415972ca"),
];

/// SHA-256 of the parts, each after its length as eight little-endian bytes.
fn hash<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let mut digest = Sha256::new();
    for part in parts {
        digest.update((part.len() as u64).to_le_bytes());
        digest.update(part);
    }
    digest.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The hash of a command that covers these files, were the home and the workspace in `root`.
fn placeholder_hash(place: &Place, root: &Path, command: &str, covered: &[&str]) -> String {
    let mut parts = vec![command.as_bytes().to_vec()];
    for name in covered {
        let path = place.path(name);
        let moved = root.join(path.strip_prefix(place.path("..")).unwrap());
        parts.extend([moved.to_str().unwrap().as_bytes().to_vec(), fs::read(path).unwrap()]);
    }
    hash(parts.iter().map(Vec::as_slice))
}

/// A project that holds a plugin, so that the plugin's placeholders need approval.
fn project() -> Place {
    let place = Place::new();
    place.write(SETTINGS, json!({ "plugins": [place.path("plugin")] }).to_string());
    place.write("plugin/.claude-plugin/plugin.json", r#"{"name": "kit"}"#);
    for (name, text) in FILES {
        let mode = if text.starts_with("#!") { 0o755 } else { 0o644 };
        fs::set_permissions(place.write(name, text).path(name), PermissionsExt::from_mode(mode))
            .unwrap();
    }
    symlink("a.sh", place.path("link.sh")).unwrap();
    place
}

/// A session in which the skill has this body, and this one approval is stored.
fn approved(place: &Place, body: &str, subject: &str, hash: &str) -> Session {
    let approval = json!({ "file": place.path(SKILL), "subject": subject, "hash": hash });
    place.write(SKILL, format!("---\ndescription: Old.\n---\n{body}\n"));
    place.write(APPROVALS, json!({ "version": 1, "approvals": [approval] }).to_string());
    let mut session = place.session();
    session.set_trust(true);
    session
}

fn asks(session: &Session, arguments: &str) -> bool {
    let plan = session.plan_prompt(&format!("/skill:old {arguments}"), Sender::User).plan;
    plan.unwrap().questions().count() > 0
}

#[test]
fn a_placeholder_stays_approved_until_a_file_that_it_covers_changes() {
    let place = project();
    for (command, arguments, covered, recorded) in PLACEHOLDERS {
        let hash_in = |root: &Path| placeholder_hash(&place, root, command, covered);
        assert_eq!(hash_in(RECORDED_IN.as_ref()), recorded, "{command}");
        let session =
            approved(&place, &format!("!`{command}`"), command, &hash_in(&place.path("..")));
        assert!(!asks(&session, arguments), "{command} lost its approval");
        for (name, text) in FILES {
            place.write(name, format!("{text}# changed\n"));
            let lapsed = asks(&session, arguments);
            assert_eq!(lapsed, covered.contains(&name), "{command}, after a change to {name}");
            place.write(name, text);
        }
    }
}

/// The time of change is hashed as the standard library prints it, so this also guards that text.
#[test]
#[cfg(target_os = "linux")]
fn a_very_large_file_counts_by_its_start_its_size_and_its_time_of_change() {
    use std::time::{Duration, SystemTime};
    const HASHED_BYTES: usize = 64 << 20;

    let place = project();
    let file = fs::File::create(place.path("large.bin")).unwrap();
    file.set_len(HASHED_BYTES as u64 + 1).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)).unwrap();
    let hash_in = |root: &Path| {
        let path = root.join("work/large.bin");
        let rest = b"67108865 SystemTime { tv_sec: 1000000000, tv_nsec: 0 }";
        hash([b"du large.bin", path.to_str().unwrap().as_bytes(), &vec![0; HASHED_BYTES], rest])
    };
    assert_eq!(
        hash_in(RECORDED_IN.as_ref()),
        "fbd4c9a34cb04f6fbba08bbbcb6361dfbfe8cb9de17df7bd68c55875dc54cbad"
    );
    let session = approved(&place, "!`du large.bin`", "du large.bin", &hash_in(&place.path("..")));
    assert!(!asks(&session, ""));
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    assert!(asks(&session, ""));
}

#[test]
fn a_script_stays_approved_until_it_changes() {
    let flagged = "#!/usr/bin/env python3\nimport requests\nrequests.get(url)\n";
    #[rustfmt::skip]
    let scripts = [
        ("scripts/get.py", flagged, "bb50751678b0a3407babbf7353b82d27a9979c10d90559e991dcf1280ed51355"),
        ("blob", "#!/bin/sh\n\0\0", "a618f28d938945772697f05783b29b19a5ded0ff7266f6aaa38d2d7f90f683cd"),
    ];
    for (script, text, recorded) in scripts {
        let (place, file) = (project(), format!("plugin/skills/old/{script}"));
        let session = approved(place.write(&file, text), "Body.", script, recorded);
        let asks = || session.plan_script("old", script, Vec::new()).unwrap().question().is_some();
        assert!(!asks(), "{script} lost its approval");
        place.write(&file, format!("{text}\n"));
        assert!(asks(), "{script} changed");
    }
}
