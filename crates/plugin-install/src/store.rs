//! The folder that holds installed plugins, and how it is changed safely.

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use sha2::{Digest, Sha256};
use skillway_documents::json_file;
use tempfile::TempDir;

use crate::copy::hex;
use crate::record::{FORMAT_VERSION, Record};
use crate::{Error, Listing, Marketplace, Plugin, Source};

/// How long the files of a replaced or removed version are kept for programs that still use them.
const RETIRED_LIFETIME: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// The installed plugins and marketplaces in one folder. Each call reads the record afresh.
#[derive(Clone, Debug)]
pub struct Store {
    folder: PathBuf,
}

/// A private folder for one operation's downloads. It is deleted when it is dropped.
pub(crate) struct Staging {
    folder: TempDir,
    /// Tells other processes that the folder is in use. The kernel frees it if this process dies.
    _lock: File,
}

impl Store {
    /// Opens the store in `folder`, which must be an absolute path. It need not exist yet.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    /// The store's folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The file that records what is installed.
    pub fn record_file(&self) -> PathBuf {
        self.folder.join("installed.json")
    }

    /// The installed plugins, sorted by name.
    ///
    /// # Errors
    ///
    /// The record is damaged, or was written by a newer version.
    pub fn plugins(&self) -> Result<Vec<Plugin>, Error> {
        Ok(self.record()?.plugins)
    }

    /// The marketplaces that have been added, sorted by name.
    ///
    /// # Errors
    ///
    /// The record is damaged, or was written by a newer version.
    pub fn marketplaces(&self) -> Result<Vec<Marketplace>, Error> {
        Ok(self.record()?.marketplaces)
    }

    /// Reads the plugins that a marketplace offers, as of its last update.
    ///
    /// # Errors
    ///
    /// Its `marketplace.json` is missing or damaged.
    pub fn listing(&self, marketplace: &Marketplace) -> Result<Listing, Error> {
        let (_, folder) = self.marketplace_folders(marketplace);
        Listing::require(&folder, &marketplace.source)
    }

    /// The folder of a plugin's installed version, which is the value of `CLAUDE_PLUGIN_ROOT`.
    pub fn root(&self, plugin: &Plugin) -> PathBuf {
        self.files().join(&plugin.folder)
    }

    /// The folder for a plugin's own data, which is the value of `CLAUDE_PLUGIN_DATA`.
    ///
    /// It is the same for every version, differs for a namesake from another source, and may not
    /// exist yet.
    pub fn data_dir(&self, plugin: &Plugin) -> PathBuf {
        let source = hex(&Sha256::digest(plugin.identity())[..4]);
        self.folder.join("data").join(format!("{}-{source}", plugin.name))
    }

    /// The top of a marketplace's repository, and the marketplace's own folder in it.
    pub(crate) fn marketplace_folders(&self, marketplace: &Marketplace) -> (PathBuf, PathBuf) {
        match &marketplace.source {
            Source::Folder(folder) => (folder.clone(), folder.clone()),
            Source::Git(repository) => {
                let top = self.files().join(marketplace.folder.as_deref().unwrap_or_default());
                (top.clone(), top.join(&repository.path))
            }
        }
    }

    pub(crate) fn record(&self) -> Result<Record, Error> {
        let file = self.record_file();
        let record: Record = json_file::read(&file)?.unwrap_or_default();
        if record.version != FORMAT_VERSION {
            let cause = format!("format version {} needs a newer Skillway", record.version);
            return Err(Error::File { path: file, cause });
        }
        Ok(record)
    }

    pub(crate) fn stage(&self) -> Result<Staging, Error> {
        // The store is locked so that nobody sweeps the new folder away before it has its own lock.
        let _store = self.lock()?;
        let parent = self.folder.join("staging");
        let made = fs::create_dir_all(&parent).and_then(|()| TempDir::with_prefix_in("", &parent));
        let staging = made.and_then(|folder| {
            let lock = File::open(folder.path())?;
            lock.lock()?;
            Ok(Staging { folder, _lock: lock })
        });
        staging.map_err(Error::at(&parent))
    }

    /// Applies `change` to the current record and saves it, while other writers wait.
    ///
    /// If `change` fails, the record is left as it was.
    pub(crate) fn commit<T>(
        &self,
        change: impl FnOnce(&mut Record) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let _store = self.lock()?;
        let mut record = self.record()?;
        let result = change(&mut record)?;
        let expired = self.retire_unused(&mut record);
        json_file::update(&self.record_file(), |saved: &mut Record| *saved = record)?;
        for folder in expired.into_iter().chain(self.abandoned_staging()) {
            // What cannot be deleted now is found again by the next change.
            let _ = fs::remove_dir_all(folder);
        }
        Ok(result)
    }

    /// Moves a prepared folder into `files/`, and returns its new name there.
    /// Call this only within [`Store::commit`].
    pub(crate) fn adopt(&self, prepared: &Path, name: &str) -> Result<String, Error> {
        let files = self.files();
        let moved = fs::create_dir_all(&files).and_then(|()| {
            let place = TempDir::with_prefix_in(format!("{name}-"), &files)?;
            fs::rename(prepared, place.path())?;
            Ok(place.keep())
        });
        let place = moved.map_err(Error::at(&files))?;
        Ok(place.file_name().unwrap_or_default().to_string_lossy().into_owned())
    }

    fn files(&self) -> PathBuf {
        self.folder.join("files")
    }

    fn lock(&self) -> Result<File, Error> {
        let file = self.folder.join("lock");
        let opened = fs::create_dir_all(&self.folder).and_then(|()| File::create(&file));
        opened.and_then(|lock| lock.lock().map(|()| lock)).map_err(Error::at(&file))
    }

    /// Notes when each folder in `files/` fell out of use, and returns those that are due to go.
    fn retire_unused(&self, record: &mut Record) -> Vec<PathBuf> {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let used: HashSet<String> = record.folders().cloned().collect();
        let earlier = std::mem::take(&mut record.retired);
        let mut expired = Vec::new();
        for entry in self.files().read_dir().into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if used.contains(&name) {
                continue;
            }
            let since = earlier.get(&name).copied().unwrap_or(now);
            if now.saturating_sub(since) >= RETIRED_LIFETIME.as_secs() {
                expired.push(entry.path());
            } else {
                record.retired.insert(name, since);
            }
        }
        expired
    }

    /// The staging folders of processes that were killed.
    fn abandoned_staging(&self) -> Vec<PathBuf> {
        let entries = self.folder.join("staging").read_dir().into_iter().flatten().flatten();
        let is_free = |path: &PathBuf| File::open(path).is_ok_and(|lock| lock.try_lock().is_ok());
        entries.map(|entry| entry.path()).filter(is_free).collect()
    }
}

impl Staging {
    /// Makes a new, empty folder, and returns its canonical path.
    pub(crate) fn new_folder(&self) -> Result<PathBuf, Error> {
        let parent = self.folder.path();
        let made = TempDir::with_prefix_in("", parent).and_then(|made| made.keep().canonicalize());
        made.map_err(Error::at(parent))
    }
}
