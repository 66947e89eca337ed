//! Listing one folder with as few system calls as possible.

use std::ffi::OsStr;
use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use rustix::fs::{AtFlags, FileType, Mode, OFlags};

/// A file or folder, by the path where it was found and by its canonical path.
#[derive(Clone)]
pub(super) struct Place {
    pub(super) path: PathBuf,
    pub(super) canonical: PathBuf,
}

impl Place {
    /// The place of an entry that is not a link.
    pub(super) fn child(&self, name: impl AsRef<Path>) -> Self {
        Self {
            path: join(&self.path, name.as_ref()),
            canonical: join(&self.canonical, name.as_ref()),
        }
    }
}

/// [`Path::join`] in one allocation.
fn join(folder: &Path, name: &Path) -> PathBuf {
    let mut path = PathBuf::with_capacity(folder.as_os_str().len() + 1 + name.as_os_str().len());
    path.push(folder);
    path.push(name);
    path
}

/// An entry of a folder. Links are not followed.
pub(super) struct Item {
    pub(super) name: PathBuf,
    pub(super) file_type: FileType,
}

/// An open folder and its entries by name, without dot files and `node_modules`.
pub(super) struct Listing {
    fd: OwnedFd,
    pub(super) items: Vec<Item>,
    /// Whether the folder has a `.claude-plugin`, which may hold a plugin's manifest.
    pub(super) may_be_plugin: bool,
}

impl Listing {
    /// Lists a folder. A relative path starts at `base`.
    pub(super) fn of(base: BorrowedFd<'_>, folder: &Path) -> io::Result<Self> {
        let fd = open_folder(base, folder)?;
        let (mut items, mut may_be_plugin) = (Vec::new(), false);
        each_entry(fd.as_fd(), |name, mut file_type| {
            if name.starts_with(b".") || name == b"node_modules" {
                may_be_plugin |= name == b".claude-plugin";
                return;
            }
            let name = PathBuf::from(OsStr::from_bytes(name));
            // Some file systems leave the type out of their listings.
            if file_type == FileType::Unknown {
                file_type = file_type_at(fd.as_fd(), &name).unwrap_or(file_type);
            }
            items.push(Item { name, file_type });
        })?;
        items.sort_unstable_by(|a, b| a.name.as_os_str().cmp(b.name.as_os_str()));
        Ok(Self { fd, items, may_be_plugin })
    }

    pub(super) fn fd(&self) -> BorrowedFd<'_> {
        self.fd.as_fd()
    }

    pub(super) fn get(&self, name: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.name.as_os_str() == name)
    }
}

pub(super) fn open_folder(base: BorrowedFd<'_>, folder: &Path) -> rustix::io::Result<OwnedFd> {
    let flags = OFlags::RDONLY | OFlags::DIRECTORY | OFlags::CLOEXEC;
    rustix::fs::openat(base, folder, flags, Mode::empty())
}

pub(super) fn file_type_at(folder: BorrowedFd<'_>, name: &Path) -> rustix::io::Result<FileType> {
    rustix::fs::statat(folder, name, AtFlags::SYMLINK_NOFOLLOW)
        .map(|stat| FileType::from_raw_mode(stat.st_mode))
}

#[cfg(target_os = "linux")]
fn each_entry(folder: BorrowedFd<'_>, mut visit: impl FnMut(&[u8], FileType)) -> io::Result<()> {
    let mut buffer = [std::mem::MaybeUninit::uninit(); 16 * 1024];
    let mut entries = rustix::fs::RawDir::new(folder, &mut buffer);
    while let Some(entry) = entries.next() {
        let entry = entry?;
        visit(entry.file_name().to_bytes(), entry.file_type());
        // ext4 gives the last entry the highest possible position, which saves asking for more.
        if entry.next_entry_cookie() == i64::MAX.cast_unsigned() {
            break;
        }
    }
    Ok(())
}

#[cfg(not(target_os = "linux"))]
fn each_entry(folder: BorrowedFd<'_>, mut visit: impl FnMut(&[u8], FileType)) -> io::Result<()> {
    for entry in rustix::fs::Dir::read_from(folder)? {
        let entry = entry?;
        visit(entry.file_name().to_bytes(), entry.file_type());
    }
    Ok(())
}
