//! Reads that cannot leave a skill's folder.
//!
//! ```
//! use skillway_skill_registry::confined::{self, ReadError};
//!
//! let folder = tempfile::tempdir()?;
//! let skill_file = folder.path().join("SKILL.md");
//! std::fs::write(folder.path().join("notes.md"), "Be brief.")?;
//!
//! assert_eq!(confined::read(&skill_file, "./notes.md")?.text, "Be brief.");
//! assert!(matches!(confined::read(&skill_file, "../notes.md"), Err(ReadError::Escapes)));
//! assert!(matches!(confined::read(&skill_file, "other.md"), Err(ReadError::NotFound)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::ffi::OsString;
use std::fs::{self, File, FileType};
use std::io::{self, Read};
use std::os::unix::fs::FileTypeExt;
use std::path::{Path, PathBuf};

use rustix::fs::{Mode, OFlags};

use crate::limits::MAX_FILE_BYTES;

/// Linux's own limits, which also bound the work of resolving a path.
const MAX_SYMLINK_HOPS: usize = 40;
pub(crate) const MAX_PATH_BYTES: usize = 4096;

/// A text file of a skill.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextFile {
    /// The real path.
    pub path: PathBuf,
    /// The content, without a byte order mark.
    pub text: String,
    /// Whether this is the skill's own `SKILL.md`, by whatever name it was asked for.
    pub is_skill_file: bool,
}

/// Why a file was not read. The messages are fit to show to a model.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The real path is outside the folder, whether or not anything is there.
    #[error("Denied: the requested path escapes the skill directory.")]
    Escapes,
    /// The path is inside the folder, and nothing is there.
    #[error("File not found in the skill directory.")]
    NotFound,
    /// The path leads to the kind of thing named, such as `a directory`.
    #[error("The requested path is {0}, not a regular file.")]
    NotAFile(&'static str),
    /// The file is larger than [`MAX_FILE_BYTES`].
    #[error("The file is larger than the limit of {} MiB.", MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// The file is not text.
    #[error("The file is binary, not text.")]
    Binary,
    /// The operating system refused.
    #[error("The file could not be read: {0}.")]
    Io(#[source] io::Error),
}

impl ReadError {
    fn from_io(error: io::Error) -> Self {
        use io::ErrorKind::{InvalidFilename, InvalidInput, NotADirectory, NotFound};
        match error.kind() {
            NotFound | NotADirectory | InvalidFilename | InvalidInput => Self::NotFound,
            _ => Self::Io(error),
        }
    }
}

/// Reads `requested`, which is absolute or relative to the folder that holds `skill_file`.
///
/// Pass `skill_file` as it was found, with no link resolved. If it is a link, the file that it leads
/// to can be read, but the other files in that file's folder cannot.
pub fn read(skill_file: &Path, requested: impl AsRef<Path>) -> Result<TextFile, ReadError> {
    let skill_file = std::path::absolute(skill_file).map_err(ReadError::from_io)?;
    let folder = skill_file.parent().ok_or(ReadError::NotFound)?;
    let folder = folder.canonicalize().map_err(ReadError::from_io)?;
    let path = real_path(&folder, requested.as_ref())?;
    let is_skill_file = skill_file.canonicalize().is_ok_and(|own| own == path);
    let base = if is_skill_file { path.parent().unwrap_or(&folder) } else { &folder };
    let text = read_text(open_below(base, &path)?)?;
    Ok(TextFile { path, text, is_skill_file })
}

/// Opens a regular file whose real path is inside `folder`, itself a real path.
pub(crate) fn open(folder: &Path, requested: &Path) -> Result<File, ReadError> {
    open_below(folder, &real_path(folder, requested)?)
}

/// Like `canonicalize`, but a missing part is taken as written, so that the verdict on a path does
/// not depend on what exists outside the folder.
fn real_path(folder: &Path, requested: &Path) -> Result<PathBuf, ReadError> {
    fn parts(path: &Path) -> impl Iterator<Item = OsString> {
        path.iter().rev().map(OsString::from)
    }
    if requested.as_os_str().len() > MAX_PATH_BYTES {
        return Err(ReadError::NotFound);
    }
    let mut real = folder.to_owned();
    let mut pending: Vec<OsString> = parts(requested).collect();
    let mut hops = 0;
    while let Some(part) = pending.pop() {
        if part == ".." {
            real.pop();
        } else if part != "." {
            real.push(part);
            let Ok(target) = fs::read_link(&real) else { continue };
            hops += 1;
            if hops > MAX_SYMLINK_HOPS {
                let inside = real.starts_with(folder);
                return Err(if inside { ReadError::NotFound } else { ReadError::Escapes });
            }
            real.pop();
            pending.extend(parts(&target));
        }
    }
    // Where the file system ignores case, this gives the stored spelling.
    Ok(real.canonicalize().unwrap_or(real))
}

/// Opens a path one part at a time and follows no link. If a part has become a link since `real` was
/// resolved, this fails.
fn open_below(folder: &Path, real: &Path) -> Result<File, ReadError> {
    let relative = real.strip_prefix(folder).map_err(|_| ReadError::Escapes)?;
    // Check the type first, because opening a device can have effects.
    require_regular(fs::metadata(real).map_err(ReadError::from_io)?.file_type())?;
    let flags = OFlags::RDONLY | OFlags::CLOEXEC | OFlags::NOFOLLOW | OFlags::NONBLOCK;
    let file = rustix::fs::open(folder, flags, Mode::empty())
        .and_then(|root| {
            relative
                .iter()
                .try_fold(root, |at, part| rustix::fs::openat(at, part, flags, Mode::empty()))
        })
        .map(File::from)
        .map_err(|errno| ReadError::from_io(errno.into()))?;
    require_regular(file.metadata().map_err(ReadError::from_io)?.file_type())?;
    Ok(file)
}

fn require_regular(kind: FileType) -> Result<(), ReadError> {
    Err(ReadError::NotAFile(match kind {
        _ if kind.is_file() => return Ok(()),
        _ if kind.is_dir() => "a directory",
        _ if kind.is_fifo() => "a named pipe",
        _ if kind.is_socket() => "a socket",
        _ => "a device",
    }))
}

fn read_text(file: File) -> Result<String, ReadError> {
    let mut bytes = Vec::new();
    file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(ReadError::Io)?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    if text.contains('\0') { Err(ReadError::Binary) } else { Ok(text.into_owned()) }
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::symlink;

    use super::*;

    const ESCAPES: &str = "Denied: the requested path escapes the skill directory.";
    const NOT_FOUND: &str = "File not found in the skill directory.";

    struct Fixture(tempfile::TempDir);

    impl Fixture {
        fn new() -> Self {
            let fixture = Self(tempfile::tempdir().unwrap());
            for file in ["my skill/SKILL.md", "my skill/réf/a.md", "my skill-2/a.md", "out/secret"]
            {
                fs::create_dir_all(fixture.at(file).parent().unwrap()).unwrap();
                fs::write(fixture.at(file), file).unwrap();
            }
            fixture
        }

        fn at(&self, path: &str) -> PathBuf {
            self.0.path().join(path)
        }

        fn read(&self, requested: impl AsRef<Path>) -> String {
            read(&self.at("my skill/SKILL.md"), requested)
                .map_or_else(|e| e.to_string(), |f| f.text)
        }
    }

    #[test]
    fn any_spelling_of_a_path_inside_is_read() {
        let skill = Fixture::new();
        symlink("réf", skill.at("my skill/link")).unwrap();
        symlink("my skill", skill.at("alias")).unwrap();
        for path in ["réf/a.md", "./réf//a.md", "link/a.md", "../my skill/réf/a.md"] {
            assert_eq!(skill.read(path), "my skill/réf/a.md");
        }
        assert_eq!(skill.read(skill.at("alias/réf/a.md")), "my skill/réf/a.md");
        assert!(!read(&skill.at("alias/SKILL.md"), "réf/a.md").unwrap().is_skill_file);
    }

    #[test]
    fn an_escape_does_not_tell_whether_its_target_exists() {
        let skill = Fixture::new();
        symlink("../out", skill.at("my skill/folder")).unwrap();
        symlink("../out/secret", skill.at("my skill/live")).unwrap();
        symlink("../out/gone", skill.at("my skill/dangling")).unwrap();
        let links = ["folder/secret", "folder/gone", "folder/../out/secret", "live", "dangling"];
        for path in links.into_iter().chain(["..", "../gone", "../my skill-2/a.md", "gone/../live"])
        {
            assert_eq!(skill.read(path), ESCAPES, "{path}");
        }
        assert_eq!(skill.read(skill.at("out/secret")), ESCAPES);
        assert_eq!(
            skill.read("../out/../my skill/SKILL.md"),
            skill.read("../gone/../my skill/SKILL.md")
        );
    }

    #[test]
    fn what_cannot_exist_is_not_found() {
        let skill = Fixture::new();
        symlink("loop", skill.at("my skill/loop")).unwrap();
        for path in ["gone", "SKILL.md/x", "loop", "a\0b", &"x".repeat(300), &"x/".repeat(9000)] {
            assert_eq!(skill.read(path), NOT_FOUND);
        }
    }

    #[test]
    fn a_linked_skill_file_is_readable_but_its_neighbours_are_not() {
        let skill = Fixture::new();
        fs::remove_file(skill.at("my skill/SKILL.md")).unwrap();
        fs::write(skill.at("out/real.md"), "body").unwrap();
        symlink("../out/real.md", skill.at("my skill/SKILL.md")).unwrap();
        for path in [PathBuf::from("./SKILL.md"), skill.at("out/real.md")] {
            let file = read(&skill.at("my skill/SKILL.md"), path).unwrap();
            assert_eq!((&*file.text, file.is_skill_file), ("body", true));
        }
        assert_eq!(skill.read("SKILL.md/../secret"), ESCAPES);
    }

    #[test]
    fn only_regular_files_are_opened() {
        let skill = Fixture::new();
        let made = std::process::Command::new("mkfifo").arg(skill.at("my skill/pipe")).status();
        assert!(made.unwrap().success());
        assert_eq!(skill.read("pipe"), "The requested path is a named pipe, not a regular file.");
        assert_eq!(skill.read(""), "The requested path is a directory, not a regular file.");
    }

    #[test]
    fn content_must_be_text_within_the_limit() {
        let skill = Fixture::new();
        let read = |bytes: &[u8]| {
            fs::write(skill.at("my skill/f"), bytes).unwrap();
            skill.read("f")
        };
        assert_eq!(read("\u{feff}é\r\n".as_bytes()), "é\r\n");
        assert_eq!(read(b"\x89PNG\r\n\x1a\n\0\0"), "The file is binary, not text.");
        let limit = MAX_FILE_BYTES;
        assert_eq!(read(&vec![b'x'; limit]).len(), limit);
        assert_eq!(read(&vec![b'x'; limit + 1]), "The file is larger than the limit of 2 MiB.");
    }
}
