//! Looking a program up before it is spawned.

use std::env::split_paths;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use rustix::fs::{Access, access};

/// Finds the executable file `name` in `search_path`, a list in the format of `PATH`.
///
/// An absolute `name` is only checked. Relative folders in the list are passed over: they would let
/// whoever controls the working directory choose the program.
pub fn find_program(name: impl AsRef<Path>, search_path: impl AsRef<OsStr>) -> Option<PathBuf> {
    split_paths(&search_path)
        .map(|folder| folder.join(&name))
        .find(|file| file.is_absolute() && file.is_file() && access(file, Access::EXEC_OK).is_ok())
}
