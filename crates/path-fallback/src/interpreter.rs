//! Running a script that has lost its executable bit.

use std::fs::File;
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use skillway_shell_spans::programs::{MAX_SHEBANG_BYTES, command_for_script};

/// The words to put before `script`, if it is a script that cannot be executed as it is.
pub(crate) fn interpreter(script: &Path) -> Option<Vec<String>> {
    let metadata = script.metadata().ok()?;
    if !metadata.is_file() || metadata.permissions().mode() & 0o111 != 0 {
        return None;
    }
    let mut head = Vec::new();
    File::open(script).ok()?.take(2 * MAX_SHEBANG_BYTES as u64).read_to_end(&mut head).ok()?;
    Some(command_for_script(script, &head)?.into_iter().map(str::to_owned).collect())
}
