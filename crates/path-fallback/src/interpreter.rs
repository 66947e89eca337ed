//! Telling whether a file is a script, and running one that has lost its executable bit.

use std::fs::{File, Metadata};
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use skillway_shell_spans::programs::{Interpreter, MAX_SHEBANG_BYTES, command_for_script};

/// The words to put before `script`, if it is a script that cannot be executed as it is.
pub(crate) fn interpreter(script: &Path) -> Option<Vec<String>> {
    script.metadata().ok().filter(|it| it.is_file() && !is_executable(it))?;
    let mut head = Vec::new();
    File::open(script).ok()?.take(2 * MAX_SHEBANG_BYTES as u64).read_to_end(&mut head).ok()?;
    Some(command_for_script(script, &head)?.into_iter().map(str::to_owned).collect())
}

/// Whether `file` is executable, or has a script's extension or a `#!` line.
pub(crate) fn is_script(file: &Path) -> bool {
    file.metadata().ok().filter(Metadata::is_file).is_some_and(|metadata| {
        is_executable(&metadata)
            || Interpreter::for_file(file).is_some()
            || interpreter(file).is_some()
    })
}

fn is_executable(metadata: &Metadata) -> bool {
    metadata.permissions().mode() & 0o111 != 0
}
