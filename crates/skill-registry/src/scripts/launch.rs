//! From a file's first bytes to the command that runs it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use rustix::fs::Access;

/// The longest `#!` line, without its line feed.
pub(super) const MAX_SHEBANG_BYTES: usize = 512;
const BOM: &[u8] = "\u{feff}".as_bytes();
/// Enough of a file to decide how it is launched.
pub(super) const HEAD_BYTES: usize = BOM.len() + MAX_SHEBANG_BYTES + 1;
/// Linux cuts a longer `#!` line short; before 5.1 this was its limit.
const KERNEL_SHEBANG_BYTES: usize = 127;

/// The command that runs a script. The script's own arguments go after `args`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Launch {
    /// The script itself, its interpreter, or a bare name such as `python3` to find on `PATH`.
    pub program: PathBuf,
    /// The interpreter's arguments and then the script's path. Empty for a direct launch.
    pub args: Vec<OsString>,
    /// The interpreter as the script spells it, or `None` for a direct launch.
    pub via: Option<String>,
}

impl Launch {
    pub(super) fn of(path: &Path, content: &[u8], named: bool) -> Option<Self> {
        let head = &content[..content.len().min(HEAD_BYTES)];
        let text = head.strip_prefix(BOM).unwrap_or(head);
        if text.starts_with(b"#!") {
            let line = text.split(|byte| *byte == b'\n').next()?;
            return Self::of_shebang(path, line, text.len() < head.len());
        }
        if is_native_binary(head) {
            return is_executable(path).then(|| Self::direct(path));
        }
        let interpreter = interpreter_for(path).filter(|_| named)?;
        Some(Self::through(interpreter, &[], path, interpreter))
    }

    fn of_shebang(path: &Path, line: &[u8], after_bom: bool) -> Option<Self> {
        let command = str::from_utf8(&line[2..]).ok()?.trim_ascii();
        if line.len() > MAX_SHEBANG_BYTES || !command.starts_with('/') || command.contains('\0') {
            return None;
        }
        let (program, argument) = command.split_once([' ', '\t']).unwrap_or((command, ""));
        let argument = argument.trim_ascii();
        // Linux passes the rest of the line as one word, so `env python3 -u` works only on macOS.
        let needs_splitting = program.ends_with("/env")
            && !argument.starts_with('-')
            && argument.contains([' ', '\t']);
        let kernel_can_run_it = !after_bom
            && !needs_splitting
            && !line.contains(&b'\r')
            && line.len() <= KERNEL_SHEBANG_BYTES;
        if kernel_can_run_it && is_executable(path) {
            return Some(Self::direct(path));
        }
        let words: Vec<&str> = match argument {
            _ if needs_splitting => argument.split_ascii_whitespace().collect(),
            "" => Vec::new(),
            _ => vec![argument],
        };
        Some(Self::through(program, &words, path, command))
    }

    fn direct(path: &Path) -> Self {
        Self { program: path.to_owned(), args: Vec::new(), via: None }
    }

    fn through(program: &str, words: &[&str], path: &Path, via: &str) -> Self {
        let args = words.iter().map(OsString::from).chain([path.into()]).collect();
        Self { program: program.into(), args, via: Some(via.to_owned()) }
    }
}

/// What runs a file that has no `#!` line.
pub(super) fn interpreter_for(path: &Path) -> Option<&'static str> {
    match path.extension()?.to_str()? {
        "py" => Some("python3"),
        "sh" => Some("bash"),
        "js" | "mjs" | "cjs" => Some("node"),
        _ => None,
    }
}

/// Asks the system, because the mode alone knows nothing of owners or `noexec` mounts.
fn is_executable(path: &Path) -> bool {
    rustix::fs::access(path, Access::EXEC_OK).is_ok()
}

fn is_native_binary(head: &[u8]) -> bool {
    match head {
        [0x7f, b'E', b'L', b'F', ..]
        | [0xce | 0xcf, 0xfa, 0xed, 0xfe, ..]
        | [0xfe, 0xed, 0xfa, 0xce | 0xcf, ..] => true,
        // A Java class starts alike, with a version of 45 or more where Mach-O counts its slices.
        [0xca, 0xfe, 0xba, 0xbe | 0xbf, 0, 0, 0, slices, ..] => *slices < 45,
        _ => false,
    }
}
