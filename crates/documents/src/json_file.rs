//! JSON files that people edit and that several processes write.

use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::time::{Duration, Instant};

use jsonc_parser::ParseOptions;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::limits::MAX_JSON_BYTES;
use crate::{Diagnostic, DiagnosticKind, text_file};

/// How long [`update`] waits for another writer before it gives up.
pub const MAX_LOCK_WAIT: Duration = Duration::from_secs(2);

/// How long [`update`] sleeps between two tries for the lock.
const LOCK_RETRY: Duration = Duration::from_millis(1);

/// A JSON object, with its keys in file order.
pub type Object = Map<String, Value>;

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
    /// Makes an error about `file`.
    pub fn new(file: &Path, cause: impl ToString) -> Self {
        Self { file: file.to_owned(), cause: cause.to_string() }
    }
}

impl From<FileError> for Diagnostic {
    fn from(error: FileError) -> Self {
        Self::new(DiagnosticKind::Manifest, error.file, error.cause)
    }
}

/// Reads a file's value. Returns `None` when the file is missing or blank.
pub fn read<T: DeserializeOwned>(file: &Path) -> Result<Option<T>, FileError> {
    parse_file(file, |text| serde_json::from_str(text))
}

/// Reads as [`read`] does, and also accepts comments and trailing commas.
pub fn read_with_comments<T: DeserializeOwned>(file: &Path) -> Result<Option<T>, FileError> {
    // A file with nothing but comments parses as `null`.
    let parse = |text: &str| jsonc_parser::parse_to_serde_value(text, &ParseOptions::default());
    Ok(parse_file::<Option<T>, _>(file, parse)?.flatten())
}

/// Reads a file that holds an object, and describes a failure as a [`Diagnostic`] with its line.
/// Returns `None` when the file is missing or blank.
pub fn read_object(file: &Path) -> Result<Option<Object>, Diagnostic> {
    read_text(file, MAX_JSON_BYTES)?.map(|text| parse_object(&text, file)).transpose()
}

/// Reads a JSON file without parsing it. Returns `None` when the file is missing or blank.
pub fn read_text(file: &Path, max_bytes: usize) -> Result<Option<String>, Diagnostic> {
    match text_file::read(file, max_bytes) {
        Err(problem) if problem.kind == DiagnosticKind::Missing => Ok(None),
        text => Ok(Some(text?).filter(|text| !text.trim().is_empty())),
    }
}

/// Parses text that holds an object. `file` names it in an error.
pub fn parse_object(text: &str, file: &Path) -> Result<Object, Diagnostic> {
    serde_json::from_str(text).map_err(|error| not_an_object(file, error.line(), error))
}

/// Parses as [`parse_object`] does, and also accepts comments and trailing commas.
pub fn parse_object_with_comments(text: &str, file: &Path) -> Result<Object, Diagnostic> {
    let parsed =
        jsonc_parser::parse_to_serde_value::<Option<Object>>(text, &ParseOptions::default());
    let object = parsed.map_err(|error| not_an_object(file, error.line_display(), error))?;
    Ok(object.unwrap_or_default())
}

fn not_an_object(file: &Path, line: usize, error: impl Display) -> Diagnostic {
    let cause = format!("is ignored, because it is not a JSON object: {error}");
    Diagnostic::new(DiagnosticKind::Manifest, file, cause).at_line(line)
}

/// Reads what it can of an object that [`parse_object`] refuses: one with comments, stray or
/// missing commas, or the wrong kind of quotes. Use it only to learn what a damaged file forbids.
pub fn salvage_object(text: &str) -> Option<Object> {
    let parse =
        |text: &str| jsonc_parser::parse_to_serde_value(text, &ParseOptions::default()).ok();
    parse(text).or_else(|| parse(&text.replace(['“', '”'], "\"").replace(['‘', '’'], "'")))
}

fn parse_file<T, E: ToString>(
    file: &Path,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<Option<T>, FileError> {
    match read_text(file, MAX_JSON_BYTES) {
        Ok(text) => text.map(|text| parse(&text)).transpose().map_err(|e| FileError::new(file, e)),
        // A link whose target has not been created yet counts as a missing file.
        Err(_) if matches!(file.try_exists(), Ok(false)) => Ok(None),
        Err(problem) => Err(FileError::new(file, problem.cause)),
    }
}

/// Reads, changes and replaces a file atomically, while other writers wait.
///
/// # Errors
///
/// The file cannot be read, parsed or written, or another writer holds the lock for longer than
/// [`MAX_LOCK_WAIT`]. The file is then left as it was.
pub fn update<T, R>(file: &Path, change: impl FnOnce(&mut T) -> R) -> Result<R, FileError>
where
    T: DeserializeOwned + Serialize + Default,
{
    update_within(file, MAX_LOCK_WAIT, change)
}

/// Updates a file as [`update`] does, but waits at most `wait` for another writer.
fn update_within<T, R>(
    file: &Path,
    wait: Duration,
    change: impl FnOnce(&mut T) -> R,
) -> Result<R, FileError>
where
    T: DeserializeOwned + Serialize + Default,
{
    let failed = |error: io::Error| FileError::new(file, format!("cannot be written: {error}"));
    // People keep such files in a dotfiles repository: replace the target, not the link.
    let target = match fs::canonicalize(file) {
        Err(_) if file.is_symlink() => {
            return Err(FileError::new(file, "cannot be written: it is a link to a missing file"));
        }
        found => found.or_else(|_| path::absolute(file)).map_err(failed)?,
    };
    let folder = target.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder).map_err(failed)?;
    let _lock = lock(folder, wait).map_err(failed)?;
    let mut value = read(file)?.unwrap_or_default();
    let result = change(&mut value);
    replace(&target, folder, &value).map_err(failed)?;
    Ok(result)
}

/// Locks `folder` against other writers. A lock on the file would not do, because the file is
/// replaced. The kernel frees the lock if this process dies.
fn lock(folder: &Path, wait: Duration) -> io::Result<File> {
    let (handle, start) = (File::open(folder)?, Instant::now());
    loop {
        match handle.try_lock() {
            Ok(()) => return Ok(handle),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) if start.elapsed() < wait => {
                std::thread::sleep(LOCK_RETRY);
            }
            Err(TryLockError::WouldBlock) => {
                return Err(io::Error::other(format!(
                    "another process kept its folder locked for over {wait:?}; try again"
                )));
            }
        }
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_update_gives_up_on_a_lock_that_is_never_freed() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a.json");
        let add = || update_within(&file, Duration::from_millis(5), |n: &mut u8| *n += 1);
        let lock = File::open(folder.path()).unwrap();
        lock.lock().unwrap();
        assert!(add().unwrap_err().cause.contains("kept its folder locked for over 5ms"));
        assert!(!file.exists());
        drop(lock);
        add().unwrap();
        assert_eq!(read(&file).unwrap(), Some(1));
    }
}
