//! Copying a plugin out of its repository or folder, so that the copy stands alone.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use crate::{Error, Installer};

/// The most files and folders in one plugin.
const MAX_ENTRIES: usize = 200_000;
/// The most bytes in one plugin.
const MAX_BYTES: u64 = 1 << 30;
/// How deep a plugin's folders may nest.
const MAX_DEPTH: usize = 64;
/// How a file starts when Git LFS keeps its real content elsewhere.
const LFS_POINTER: &[u8] = b"version https://git-lfs.github.com/spec/";

/// What a copy holds.
pub(crate) struct Copied {
    /// A hash of every path, executable bit and byte.
    pub(crate) digest: String,
    /// One sentence for each thing that was left out.
    pub(crate) warnings: Vec<String>,
}

/// Copies the folder `root` to `destination`, which must not exist.
///
/// A link may lead anywhere within `reach`. Both `root` and `reach` are canonical paths.
pub(crate) fn copy(
    installer: &Installer,
    root: &Path,
    reach: &Path,
    destination: &Path,
) -> Result<Copied, Error> {
    let mut copier = Copier {
        installer,
        root,
        reach,
        destination,
        store: installer.store.folder().canonicalize().ok(),
        open_folders: Vec::new(),
        hash: Sha256::new(),
        entries: 0,
        bytes: 0,
        warnings: Vec::new(),
    };
    copier.folder(root, Path::new(""))?;
    Ok(Copied { digest: hex(&copier.hash.finalize()), warnings: copier.warnings })
}

pub(crate) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// In each method `from` is the path to read, and `to` is the path within the plugin.
struct Copier<'a> {
    installer: &'a Installer,
    root: &'a Path,
    reach: &'a Path,
    destination: &'a Path,
    /// The store is never copied, even if it lies in the plugin's folder.
    store: Option<PathBuf>,
    /// The folders that are being copied, from the outermost in.
    open_folders: Vec<PathBuf>,
    hash: Sha256,
    entries: usize,
    bytes: u64,
    warnings: Vec<String>,
}

impl Copier<'_> {
    fn entry(&mut self, from: &Path, to: &Path) -> Result<(), Error> {
        self.installer.check_cancelled()?;
        self.entries += 1;
        if self.entries > MAX_ENTRIES {
            return Err(too_large(format!("{MAX_ENTRIES} files and folders")));
        }
        let metadata = from.symlink_metadata().map_err(Error::at(from))?;
        if metadata.is_symlink() {
            self.link(from, to)
        } else if metadata.is_dir() {
            self.folder(from, to)
        } else if metadata.is_file() {
            self.bytes += metadata.len();
            if self.bytes > MAX_BYTES {
                return Err(too_large(format!("{} GiB", MAX_BYTES >> 30)));
            }
            let is_executable = metadata.permissions().mode() & 0o100 != 0;
            self.record(if is_executable { "program" } else { "file" }, to, metadata.len());
            self.file(from, to, is_executable).map_err(Error::at(from))
        } else {
            self.leave_out(to, "it is not a regular file")
        }
    }

    fn folder(&mut self, from: &Path, to: &Path) -> Result<(), Error> {
        if self.open_folders.len() > MAX_DEPTH {
            return Err(too_large(format!("{MAX_DEPTH} levels of folders")));
        }
        let made = self.destination.join(to);
        fs::create_dir_all(&made).map_err(Error::at(&made))?;
        let listed = from.read_dir().and_then(|all| all.map(|e| Ok(e?.file_name())).collect());
        let mut names: Vec<_> = listed.map_err(Error::at(from))?;
        names.sort();
        self.open_folders.push(from.to_owned());
        for name in names {
            let path = from.join(&name);
            if name != ".git" && Some(&path) != self.store.as_ref() {
                self.entry(&path, &to.join(name))?;
            }
        }
        self.open_folders.pop();
        Ok(())
    }

    fn file(&mut self, from: &Path, to: &Path, is_executable: bool) -> io::Result<()> {
        let mut reader = File::open(from)?;
        let mode = if is_executable { 0o777 } else { 0o666 };
        let mut writer = File::options()
            .write(true)
            .create_new(true)
            .mode(mode)
            .open(self.destination.join(to))?;
        let mut buffer = vec![0; 64 * 1024];
        let mut length = reader.read(&mut buffer)?;
        if buffer.starts_with(LFS_POINTER) {
            self.warnings.push(format!("{} is kept in Git LFS, and was not fetched", to.display()));
        }
        while length > 0 {
            self.hash.update(&buffer[..length]);
            writer.write_all(&buffer[..length])?;
            length = reader.read(&mut buffer)?;
        }
        Ok(())
    }

    fn link(&mut self, from: &Path, to: &Path) -> Result<(), Error> {
        let Ok(target) = from.canonicalize() else {
            return self.leave_out(to, "it is a link that leads nowhere");
        };
        let within_reach = target.strip_prefix(self.reach).ok();
        if within_reach.is_none_or(|path| path.iter().any(|name| name == ".git")) {
            return self.leave_out(to, "it is a link that leads out of the plugin's source");
        }
        if let Ok(within_plugin) = target.strip_prefix(self.root) {
            let up: PathBuf = to.iter().skip(1).map(|_| "..").collect();
            let target: PathBuf =
                Path::new(".").join(up).join(within_plugin).components().collect();
            self.record("link", to, target.as_os_str().len() as u64);
            self.hash.update(target.as_os_str().as_encoded_bytes());
            return symlink(target, self.destination.join(to)).map_err(Error::at(from));
        }
        if self.open_folders.iter().any(|open| open.starts_with(&target)) {
            return self.leave_out(to, "it is a link to a folder that holds the link");
        }
        self.entry(&target, to)
    }

    /// Adds an entry's kind, path and length to the hash. Its content follows.
    fn record(&mut self, kind: &str, to: &Path, length: u64) {
        self.hash.update(format!("{kind} {length} {}\0", to.display()));
    }

    fn leave_out(&mut self, to: &Path, reason: &str) -> Result<(), Error> {
        self.warnings.push(format!("{} was left out, because {reason}", to.display()));
        Ok(())
    }
}

fn too_large(limit: String) -> Error {
    Error::unusable("the plugin", format!("holds more than the limit of {limit}"))
}
