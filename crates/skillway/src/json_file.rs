//! JSON files that people edit and that several processes write.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// The largest settings or store file that is read.
const MAX_JSON_FILE_BYTES: u64 = 16 * 1024 * 1024;

/// A settings or store file that cannot be read or written.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{}: {cause}", file.display())]
#[non_exhaustive]
pub struct FileError {
    /// The file.
    pub file: PathBuf,
    /// What is wrong with it.
    pub cause: String,
}

impl FileError {
    pub(crate) fn new(file: &Path, cause: impl ToString) -> Self {
        Self { file: file.to_owned(), cause: cause.to_string() }
    }
}

/// The file's value, or `None` when the file is missing or blank.
pub(crate) fn read<T: DeserializeOwned>(file: &Path) -> Result<Option<T>, FileError> {
    use io::ErrorKind::{NotADirectory, NotFound};
    let metadata = match fs::metadata(file) {
        Ok(metadata) => metadata,
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => return Ok(None),
        Err(error) => return Err(FileError::new(file, error)),
    };
    if !metadata.is_file() {
        return Err(FileError::new(file, "not a regular file"));
    }
    if metadata.len() > MAX_JSON_FILE_BYTES {
        let limit = MAX_JSON_FILE_BYTES >> 20;
        return Err(FileError::new(file, format!("larger than the limit of {limit} MiB")));
    }
    let bytes = fs::read(file).map_err(|error| FileError::new(file, error))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    if text.trim().is_empty() {
        return Ok(None);
    }
    serde_json::from_str(&text).map(Some).map_err(|error| FileError::new(file, error))
}

/// Reads, changes and replaces the file atomically, excluding other writers meanwhile. A file that
/// cannot be read is left as it is.
pub(crate) fn update<T, R>(file: &Path, change: impl FnOnce(&mut T) -> R) -> Result<R, FileError>
where
    T: DeserializeOwned + Serialize + Default,
{
    let failed = |error: io::Error| FileError::new(file, format!("cannot be written: {error}"));
    // People keep such files in a dotfiles repository: replace the target, not the link.
    let target = fs::canonicalize(file).unwrap_or_else(|_| file.to_owned());
    let folder = target.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder).map_err(failed)?;
    // The file itself is swapped, so the lock is on its folder. The kernel frees it if we die.
    let lock = File::open(folder).map_err(failed)?;
    lock.lock().map_err(failed)?;
    let mut value = read(file)?.unwrap_or_default();
    let result = change(&mut value);
    replace(&target, folder, &value).map_err(failed)?;
    Ok(result)
}

fn replace(file: &Path, folder: &Path, value: &impl Serialize) -> io::Result<()> {
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    if let Ok(old) = fs::metadata(file) {
        if old.permissions().readonly() {
            return Err(io::Error::other("the file is read-only"));
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(format!("{}\n", serde_json::to_string_pretty(value)?).as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(file)?;
    Ok(())
}
