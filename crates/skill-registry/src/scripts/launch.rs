//! From a file's first bytes to the command that runs it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use rustix::fs::Access;
pub(super) use skillway_shell_spans::programs::MAX_SHEBANG_BYTES;
use skillway_shell_spans::programs::{Shebang, program_for_extension};

/// Enough of a file to decide how it is launched: a byte order mark, a `#!` line and its end.
pub(super) const HEAD_BYTES: usize = 3 + MAX_SHEBANG_BYTES + 1;
/// The extensions that make a file with no `#!` line a script, if the skill's Markdown names it.
///
/// The list is shorter than that of [`program_for_extension`] on purpose. That function picks the
/// program for a file that a command already runs. This list decides which files are offered as
/// scripts at all, so a `.bash`, `.rb` or `.pl` file needs a `#!` line.
pub(super) const SCRIPT_EXTENSIONS: [&str; 5] = [".py", ".sh", ".js", ".mjs", ".cjs"];

/// The command that runs a script. The script's own arguments go after `args`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScriptLaunch {
    /// The script itself, its interpreter, or a bare name such as `python3` to find on `PATH`.
    pub program: PathBuf,
    /// The interpreter's arguments and then the script's path. Empty for a direct launch.
    pub args: Vec<OsString>,
    /// The interpreter as the script spells it, or `None` for a direct launch.
    pub via: Option<String>,
}

impl ScriptLaunch {
    pub(super) fn of(path: &Path, content: &[u8], named: bool) -> Option<Self> {
        let head = &content[..content.len().min(HEAD_BYTES)];
        if let Some(shebang) = Shebang::parse(head) {
            return Self::of_shebang(path, shebang);
        }
        if is_native_binary(head) {
            return is_executable(path).then(|| Self::direct(path));
        }
        let interpreter = program_for_extension(path).filter(|_| named)?;
        Some(Self::through(interpreter, &[], path, interpreter))
    }

    fn of_shebang(path: &Path, shebang: Shebang<'_>) -> Option<Self> {
        if shebang.is_too_long() || !shebang.line().starts_with('/') {
            return None;
        }
        if shebang.suits_the_kernel() && is_executable(path) {
            return Some(Self::direct(path));
        }
        let words = shebang.words();
        Some(Self::through(words[0], &words[1..], path, shebang.line()))
    }

    fn direct(path: &Path) -> Self {
        Self { program: path.to_owned(), args: Vec::new(), via: None }
    }

    fn through(program: &str, words: &[&str], path: &Path, via: &str) -> Self {
        let args = words.iter().map(OsString::from).chain([path.into()]).collect();
        Self { program: program.into(), args, via: Some(via.to_owned()) }
    }
}

/// Whether this user may execute the file. The mode alone would miss owners and `noexec` mounts.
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
