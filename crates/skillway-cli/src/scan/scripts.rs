//! Decides which files are scripts to scan.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use skillway::placeholders::Template;
use skillway::risk_scan::Language;
use skillway::skill_registry::Skill;
use skillway_shell_spans::programs::Interpreter;

use crate::inventory;

/// The extensions of languages that the scanner cannot read. Such a file is reported as not scanned.
const FOREIGN_EXTENSIONS: [&str; 14] = [
    "rb",
    "pl",
    "php",
    "lua",
    "ps1",
    "bat",
    "cmd",
    "fish",
    "nu",
    "r",
    "swift",
    "applescript",
    "scpt",
    "awk",
];
/// Enough for a byte order mark and `#!` in UTF-16, and for telling a binary from text.
const HEAD_BYTES: u64 = 16;

/// Whether a file is a program. Modules count as well as entry points, because a clean script can
/// import anything beside it.
pub(super) fn is_script(file: &Path) -> io::Result<bool> {
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if Language::detect(file, "").is_some() || FOREIGN_EXTENSIONS.contains(&&*extension) {
        return Ok(true);
    }
    let mut head = Vec::new();
    File::open(file)?.take(HEAD_BYTES).read_to_end(&mut head)?;
    let is_executable = file.metadata()?.permissions().mode() & 0o111 != 0;
    let is_native = matches!(
        head[..],
        [0x7f, b'E', b'L', b'F', ..]
            | [0xce | 0xcf, 0xfa, 0xed, 0xfe, ..]
            | [0xfe, 0xed, 0xfa, 0xce | 0xcf, ..]
            | [0xca, 0xfe, 0xba, 0xbe | 0xbf, ..]
    );
    Ok(encoding_rs::UTF_8.decode(&head).0.starts_with("#!") || (is_native && is_executable))
}

/// Returns the scripts that a body names by a variable, anywhere in its plugin. A file
/// that a placeholder hands to an interpreter is a script whatever it looks like.
pub(super) fn named_scripts(skill: &Skill, template: &Template) -> Vec<PathBuf> {
    let words = template.commands().iter().flat_map(|command| command.source().split_whitespace());
    let pairs = words.clone().zip(words.skip(1));
    let interpreted: HashSet<_> = pairs
        .filter(|(program, _)| {
            matches!(*program, "." | "source") || Interpreter::named(program).is_some()
        })
        .filter_map(|(_, file)| Some(file.split_once("}/")?.1.trim_end_matches(['"', '\'', ';'])))
        .collect();
    let plugin = inventory::plugin_root(skill);
    let files = template.variables().into_iter().filter_map(|variable| {
        let base = match variable.name {
            "CLAUDE_PLUGIN_ROOT" => plugin.as_deref()?,
            "CLAUDE_SKILL_DIR" | "PI_SKILL_DIR" => skill.dir(),
            _ => return None,
        };
        let file = Some(base.join(variable.path)).filter(|file| file.is_file())?;
        (interpreted.contains(variable.path) || is_script(&file).unwrap_or(true)).then_some(file)
    });
    files.collect()
}
