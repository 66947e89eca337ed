//! Reading text files of a bounded size without ever waiting on a FIFO or a device.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::os::fd::BorrowedFd;
use std::path::Path;

use rustix::fs::{CWD, FileType, Mode, OFlags};

use crate::limits::MAX_FILE_BYTES;
use crate::{Diagnostic, DiagnosticKind};

/// A NUL within this many bytes of the start means that a file is not text.
const TELLING_BYTES: usize = 16;

/// An open regular file that is within its size limit.
#[derive(Debug)]
pub struct TextFile<'a> {
    file: File,
    path: &'a Path,
    size: usize,
}

impl<'a> TextFile<'a> {
    /// Opens `name` in an open `folder`. Fails if it is not a regular file, or is larger than
    /// `max_bytes`. `path` names the file in an error.
    pub fn open_at(
        folder: BorrowedFd<'_>,
        name: &Path,
        path: &'a Path,
        max_bytes: usize,
    ) -> Result<Self, Diagnostic> {
        let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
        let failed = |error| Diagnostic::from_io(path, error);
        let fd = rustix::fs::openat(folder, name, flags, Mode::empty()).map_err(failed)?;
        let stat = rustix::fs::fstat(&fd).map_err(failed)?;
        if FileType::from_raw_mode(stat.st_mode) != FileType::RegularFile {
            return Err(Diagnostic::new(DiagnosticKind::Unreadable, path, "is not a regular file"));
        }
        let size = usize::try_from(stat.st_size).unwrap_or(usize::MAX);
        if size > max_bytes {
            return Err(too_large(path, size, max_bytes));
        }
        Ok(Self { file: fd.into(), path, size })
    }

    /// Reads on until `bytes` holds the file's first `count` bytes. Returns whether that is all of it.
    pub fn fill(&mut self, bytes: &mut Vec<u8>, count: usize) -> Result<bool, Diagnostic> {
        let wanted = count.min(self.size).saturating_sub(bytes.len());
        bytes.reserve(wanted);
        match (&mut self.file).take(wanted as u64).read_to_end(bytes) {
            Ok(read) => Ok(read < wanted || count >= self.size),
            Err(error) => Err(Diagnostic::from_io(self.path, error)),
        }
    }
}

/// Returns the diagnostic for a file of `size` bytes that is over the limit of `max_bytes`.
pub fn too_large(path: &Path, size: usize, max_bytes: usize) -> Diagnostic {
    const MIB: usize = 1024 * 1024;
    let limit = match (max_bytes / MIB, max_bytes % MIB) {
        (mebibytes @ 1.., 0) => format!("{mebibytes} MiB"),
        _ => format!("{max_bytes} bytes"),
    };
    let cause = format!("has {size} bytes, over the limit of {limit}");
    Diagnostic::new(DiagnosticKind::Limit, path, cause)
}

/// Reads the whole text of a file, with LF line ends and no byte order mark.
pub fn read(path: &Path, max_bytes: usize) -> Result<String, Diagnostic> {
    Ok(Text::decode(&read_bytes(path, max_bytes)?).text.into_owned())
}

/// Reads a Markdown file as [`read`] does. Fails if it is binary or over [`MAX_FILE_BYTES`].
pub fn read_markdown(path: &Path) -> Result<String, Diagnostic> {
    Ok(Text::markdown(&read_bytes(path, MAX_FILE_BYTES)?, path)?.text.into_owned())
}

/// Reads all the bytes of a regular file that is no larger than `max_bytes`.
pub fn read_bytes(path: &Path, max_bytes: usize) -> Result<Vec<u8>, Diagnostic> {
    let mut bytes = Vec::new();
    TextFile::open_at(CWD, path, path, max_bytes)?.fill(&mut bytes, max_bytes)?;
    Ok(bytes)
}

/// Text that was decoded from a file's bytes.
#[derive(Clone, Debug)]
pub struct Text<'a> {
    /// The text, with LF line ends and no byte order mark.
    pub text: Cow<'a, str>,
    /// Whether U+FFFD stands in for bytes that made no character.
    malformed: bool,
}

impl<'a> Text<'a> {
    /// Decodes UTF-8, or UTF-16 after its byte order mark. Other bytes become U+FFFD.
    pub fn decode(bytes: &'a [u8]) -> Self {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        Self { text: with_lf(text), malformed }
    }

    /// Decodes as [`Self::decode`] does, but fails if the bytes are binary.
    pub fn markdown(bytes: &'a [u8], path: &Path) -> Result<Self, Diagnostic> {
        let this = Self::decode(bytes);
        if this.text.bytes().take(TELLING_BYTES).any(|byte| byte == 0) {
            let cause = "is not UTF-8 text: it is binary, or UTF-16 with no byte order mark";
            return Err(Diagnostic::new(DiagnosticKind::Unreadable, path, cause)
                .with_remedy("save it as UTF-8"));
        }
        Ok(this)
    }

    /// Returns the first line that lost a character, counted from 1.
    pub fn damaged_line(&self) -> Option<usize> {
        let at = self.malformed.then(|| self.text.find(char::REPLACEMENT_CHARACTER))??;
        Some(1 + self.text[..at].matches('\n').count())
    }
}

/// Turns CRLF and a lone CR into LF, as YAML and Markdown both read them.
fn with_lf(text: Cow<'_, str>) -> Cow<'_, str> {
    match memchr::memchr(b'\r', text.as_bytes()) {
        Some(_) => text.replace("\r\n", "\n").replace('\r', "\n").into(),
        None => text,
    }
}
