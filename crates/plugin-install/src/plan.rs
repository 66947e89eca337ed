//! Preparing a plugin and its dependencies in a staging folder, then installing them in one step.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};
use skillway_plugin_manifest::read_manifest;

use crate::dependency::{Dependency, best_tag, satisfies};
use crate::git::{self, Remote};
use crate::listing::Location;
use crate::record::Record;
use crate::source::check_name;
use crate::store::Staging;
use crate::{Change, Error, Installer, Listing, Marketplace, Plugin, Repository, Source, copy};

/// The most plugins that one plugin may bring along.
const MAX_DEPENDENCIES: usize = 200;
/// The files and folders of which a plugin without a manifest must have one.
const SIGNS_OF_A_PLUGIN: [&str; 8] = [
    "skills",
    "commands",
    "agents",
    "hooks",
    "output-styles",
    "SKILL.md",
    ".mcp.json",
    ".lsp.json",
];

pub(crate) struct Plan<'a> {
    installer: &'a Installer,
    staging: Staging,
    /// The record as it was when the plan began.
    record: Record,
    /// The plugin that was asked for comes first.
    prepared: Vec<Prepared>,
    listings: BTreeMap<String, Listing>,
}

struct Prepared {
    plugin: Plugin,
    /// The staged copy. It is `None` when the installed files are already the right ones.
    files: Option<PathBuf>,
    warnings: Vec<String>,
}

/// A plugin's files before they are copied.
struct Fetched {
    /// The canonical folder within which its links may lead.
    top: PathBuf,
    /// The plugin's folder, relative to `top`.
    path: PathBuf,
    commit: Option<String>,
    submodules: Vec<String>,
}

impl<'a> Plan<'a> {
    pub(crate) fn new(installer: &'a Installer) -> Result<Self, Error> {
        let (record, staging) = (installer.store.record()?, installer.store.stage()?);
        Ok(Self { installer, staging, record, prepared: Vec::new(), listings: BTreeMap::new() })
    }

    /// Prepares the plugin in a repository or folder. An update passes the name to keep.
    pub(crate) fn add_direct(&mut self, source: &Source, name: Option<&str>) -> Result<(), Error> {
        let mut fetched = match source {
            Source::Git(repository) => self.fetch(repository)?,
            Source::Folder(folder) => self.in_folder(folder, Path::new(""))?,
        };
        let folder = fetched.root(source)?;
        let (manifest, listing) = (read_manifest(&folder)?, Listing::read(&folder)?);
        let offers = listing.as_ref().map(|listing| &listing.offers[..]).unwrap_or_default();
        let mut entry = Map::new();
        if manifest.is_some() {
            // Many plugins are also a marketplace that lists the plugin itself.
            let is_here = |at| matches!(at, Ok(Location::Inside(path)) if path.is_empty());
            let mut own = offers.iter().filter(|offer| is_here(offer.location()));
            if let (Some(only), None) = (own.next(), own.next()) {
                entry = only.entry.clone();
            }
        } else if let [only] = offers {
            entry = only.entry.clone();
            match only.location()? {
                Location::Inside(path) => fetched.path.push(path),
                Location::Elsewhere(repository) => fetched = self.fetch(&repository)?,
            }
        } else if listing.is_some() {
            return Err(Error::IsMarketplace {
                location: source.to_string(),
                plugins: offers.len(),
            });
        } else if !SIGNS_OF_A_PLUGIN.iter().any(|name| folder.join(name).exists()) {
            let cause = "is not a plugin: it has no .claude-plugin/plugin.json, and no skills, \
                         commands, agents, hooks or servers";
            return Err(Error::unusable(source, cause));
        }
        let stated = manifest.iter().chain([&entry]).find_map(|object| text(object, "name"));
        let name = name.or(stated).map_or_else(|| source.last_segment(), str::to_owned);
        let name = name.replace(char::is_whitespace, "-");
        let prepared = self.copy(&name, None, source, entry, &fetched)?;
        self.put(prepared);
        Ok(())
    }

    /// Prepares a marketplace's plugin, at a version that every plugin which needs it accepts.
    pub(crate) fn add_listed(&mut self, name: &str, market: &Marketplace) -> Result<(), Error> {
        let listing = self.listing(market)?;
        let offer = listing.offer(name).cloned().ok_or_else(|| Error::NotListed {
            name: name.to_owned(),
            marketplace: Some(market.name.clone()),
        })?;
        // A plugin that its marketplace has renamed keeps the name under which it was installed.
        let name = if self.record.plugin(name).is_some() { name } else { &offer.name };
        let location = offer.location()?;
        let copy = |plan: &Self, fetched: &Fetched| {
            plan.copy(name, Some(&market.name), &market.source, offer.entry.clone(), fetched)
        };
        let mut prepared = match &location {
            Location::Inside(path) => copy(self, &self.in_marketplace(market, path)?)?,
            Location::Elsewhere(repository) => {
                match self.pinned(name, market, repository, &offer.entry) {
                    Some(installed) => installed,
                    None => copy(self, &self.fetch(repository)?)?,
                }
            }
        };
        let ranges = self.ranges(name);
        if !satisfies(prepared.plugin.version.as_deref(), &ranges) {
            let wanted = ranges.join(" and ");
            match (self.release(name, &location, market, &ranges)?, &prepared.plugin.version) {
                (Some((version, repository)), _) => {
                    prepared = copy(self, &self.fetch(&repository)?)?;
                    prepared.plugin.version = Some(version);
                }
                (None, None) => {
                    prepared.warnings.push(format!("it states no version, and {wanted} is needed"));
                }
                (None, Some(version)) => {
                    let cause = format!("is at {version}, and has no release that fits {wanted}");
                    return Err(Error::unusable(name, cause));
                }
            }
        }
        self.put(prepared);
        Ok(())
    }

    /// Prepares the missing dependencies, then installs everything that was prepared.
    ///
    /// With `is_request`, the first plugin is recorded as one that the user asked for.
    pub(crate) fn finish(mut self, is_request: bool) -> Result<Vec<Change>, Error> {
        self.add_dependencies()?;
        self.installer.check_cancelled()?;
        let store = &self.installer.store;
        store.commit(|record| {
            let mut changes = Vec::new();
            for Prepared { mut plugin, files, warnings } in self.prepared.drain(..) {
                // Another process may have changed the record since the plan began.
                check_name_is_free(record, &plugin)?;
                let before = record.plugin(&plugin.name).cloned();
                plugin.requested = (is_request && changes.is_empty())
                    || before.as_ref().is_some_and(|before| before.requested);
                let is_intact =
                    |old: &&Plugin| old.digest == plugin.digest && store.root(old).is_dir();
                match (before.as_ref().filter(is_intact), files) {
                    (Some(same), _) => plugin.folder.clone_from(&same.folder),
                    (None, Some(files)) => plugin.folder = store.adopt(&files, &plugin.name)?,
                    (None, None) => {}
                }
                record.put_plugin(plugin.clone());
                changes.push(Change { plugin, before, warnings });
            }
            Ok(changes)
        })
    }

    fn add_dependencies(&mut self) -> Result<(), Error> {
        for _ in 0..=MAX_DEPENDENCIES {
            let mut needs = self.prepared.iter().flat_map(|Prepared { plugin, .. }| {
                plugin.dependencies.iter().map(move |needed| (plugin, needed))
            });
            let Some((plugin, needed)) = needs.find(|(_, needed)| !self.is_met(needed)) else {
                return Ok(());
            };
            let (plugin, needed) = (plugin.clone(), needed.clone());
            let market = self.marketplace_of(&needed, &plugin);
            market
                .and_then(|market| self.add_listed(&needed.name, &market))
                .and_then(|()| {
                    let cause = "is now listed under another name";
                    self.is_met(&needed)
                        .then_some(())
                        .ok_or_else(|| Error::unusable(&needed.name, cause))
                })
                .map_err(|cause| match cause {
                    Error::Cancelled => cause,
                    _ => Error::Dependency {
                        plugin: plugin.name,
                        dependency: needed.name,
                        cause: cause.into(),
                    },
                })?;
        }
        let cause = format!("has more than the limit of {MAX_DEPENDENCIES} dependencies");
        Err(Error::unusable(&self.prepared[0].plugin.name, cause))
    }

    /// The marketplace from which `plugin` may bring `needed`.
    fn marketplace_of(
        &mut self,
        needed: &Dependency,
        plugin: &Plugin,
    ) -> Result<Marketplace, Error> {
        let named = needed.marketplace.as_deref().or(plugin.marketplace.as_deref());
        let market = self.installer.find_marketplace(&self.record, &needed.name, named)?;
        let own = plugin.marketplace.as_ref().and_then(|name| self.record.marketplace(name));
        if let Some(own) = own.filter(|own| own.name != market.name).cloned()
            && !self.listing(&own)?.may_depend_on.contains(&market.name)
        {
            let cause = format!(
                "does not allow its plugins to bring others from {}; add {}@{} yourself first",
                market.name, needed.name, market.name
            );
            return Err(Error::unusable(format!("the marketplace {}", own.name), cause));
        }
        Ok(market)
    }

    /// The plugins that the store will hold once the plan is carried out.
    fn outcome(&self) -> impl Iterator<Item = &Plugin> {
        let prepared = || self.prepared.iter().map(|prepared| &prepared.plugin);
        let is_kept = move |old: &&Plugin| prepared().all(|new| new.name != old.name);
        prepared().chain(self.record.plugins.iter().filter(is_kept))
    }

    fn is_met(&self, needed: &Dependency) -> bool {
        self.outcome().find(|plugin| plugin.name == needed.name).is_some_and(|plugin| {
            let version = plugin.version.as_deref();
            version.is_none() || satisfies(version, needed.version.as_slice())
        })
    }

    /// The ranges of versions in which other plugins need the plugin `name`.
    fn ranges(&self, name: &str) -> Vec<String> {
        let needs = self.outcome().flat_map(|plugin| &plugin.dependencies);
        needs.filter(|needed| needed.name == name).filter_map(|n| n.version.clone()).collect()
    }

    /// Finds the highest release within `ranges`. Claude Code tags a release `NAME--vVERSION`.
    fn release(
        &self,
        name: &str,
        location: &Location,
        market: &Marketplace,
        ranges: &[String],
    ) -> Result<Option<(String, Repository)>, Error> {
        let (url, path) = match (location, &market.source) {
            (Location::Elsewhere(own), _) => (&own.url, own.path.clone()),
            (Location::Inside(path), Source::Git(shared)) => {
                (&shared.url, format!("./{}/{path}", shared.path))
            }
            (Location::Inside(_), Source::Folder(_)) => return Ok(None),
        };
        let prefix = format!("{name}--v");
        let tags = Remote::new(self.installer, url, self.staging.new_folder()?)?.tags(&prefix)?;
        let Some(tag) = best_tag(tags, &prefix, ranges) else { return Ok(None) };
        Ok(Some((tag[prefix.len()..].to_owned(), Repository::new(url, Some(&tag), &path)?)))
    }

    /// The installed plugin, if the entry still pins its commit, so that nothing need be fetched.
    fn pinned(
        &self,
        name: &str,
        market: &Marketplace,
        at: &Repository,
        entry: &Map<String, Value>,
    ) -> Option<Prepared> {
        let installed = self.record.plugin(name)?;
        let is_current = installed.source.identity() == market.source.identity()
            && installed.commit.is_some()
            && installed.commit == at.revision
            && installed.entry == *entry
            && self.installer.store.root(installed).is_dir();
        is_current.then(|| Prepared {
            plugin: installed.clone(),
            files: None,
            warnings: Vec::new(),
        })
    }

    fn listing(&mut self, market: &Marketplace) -> Result<&Listing, Error> {
        if !self.listings.contains_key(&market.name) {
            self.listings.insert(market.name.clone(), self.installer.store.listing(market)?);
        }
        Ok(&self.listings[&market.name])
    }

    fn fetch(&self, repository: &Repository) -> Result<Fetched, Error> {
        let git::Checkout { top, commit, submodules } =
            self.installer.check_out(repository, &self.staging)?;
        Ok(Fetched { top, path: repository.path.clone().into(), commit: Some(commit), submodules })
    }

    fn in_folder(&self, top: &Path, path: &Path) -> Result<Fetched, Error> {
        let top = top.canonicalize().map_err(Error::at(top))?;
        let commit = git::head(self.installer, &top);
        Ok(Fetched { top, path: path.to_owned(), commit, submodules: Vec::new() })
    }

    fn in_marketplace(&self, market: &Marketplace, path: &str) -> Result<Fetched, Error> {
        let (top, _) = self.installer.store.marketplace_folders(market);
        match &market.source {
            Source::Folder(_) => self.in_folder(&top, Path::new(path)),
            Source::Git(repository) => Ok(Fetched {
                top: top.canonicalize().map_err(Error::at(&top))?,
                path: Path::new(&repository.path).join(path),
                commit: market.commit.clone(),
                submodules: market.submodules.clone(),
            }),
        }
    }

    /// Copies a plugin's files into the staging folder, and reads what it says of itself.
    fn copy(
        &self,
        name: &str,
        marketplace: Option<&str>,
        source: &Source,
        entry: Map<String, Value>,
        fetched: &Fetched,
    ) -> Result<Prepared, Error> {
        check_name(name, "a plugin's name")?;
        self.installer.report(&format!("Copying {name}"), None);
        let files = self.staging.new_folder()?.join(name);
        let copied = copy::copy(self.installer, &fetched.root(name)?, &fetched.top, &files)?;
        let manifest = read_manifest(&files)?.unwrap_or_default();
        let mut dependencies = Dependency::list(manifest.get("dependencies"))?;
        dependencies.extend(Dependency::list(entry.get("dependencies"))?);
        let plugin = Plugin {
            name: name.to_owned(),
            marketplace: marketplace.map(str::to_owned),
            source: source.clone(),
            commit: fetched.commit.clone(),
            version: text(&manifest, "version").or(text(&entry, "version")).map(str::to_owned),
            requested: false,
            entry,
            dependencies,
            folder: String::new(),
            digest: copied.digest,
        };
        check_name_is_free(&self.record, &plugin)?;
        let own_submodules = fetched
            .submodules
            .iter()
            .filter_map(|at| Path::new(at).strip_prefix(&fetched.path).ok());
        let unfetched = own_submodules
            .map(|path| format!("{} is a git submodule, and was not fetched", path.display()));
        Ok(Prepared {
            plugin,
            files: Some(files),
            warnings: unfetched.chain(copied.warnings).collect(),
        })
    }

    fn put(&mut self, prepared: Prepared) {
        match self.prepared.iter_mut().find(|old| old.plugin.name == prepared.plugin.name) {
            Some(old) => *old = prepared,
            None => self.prepared.push(prepared),
        }
    }
}

impl Fetched {
    /// The canonical path of the plugin's folder. `subject` names the plugin in an error.
    fn root(&self, subject: impl ToString) -> Result<PathBuf, Error> {
        let path = self.path.display();
        let cause = match self.top.join(&self.path).canonicalize() {
            Ok(root) if !root.starts_with(&self.top) => {
                format!("is at `{path}`, which is a link that leads out of its source")
            }
            Ok(root) if root.is_dir() => return Ok(root),
            _ => format!("should be in the folder `{path}`, which its source does not have"),
        };
        Err(Error::unusable(subject, cause))
    }
}

fn check_name_is_free(record: &Record, plugin: &Plugin) -> Result<(), Error> {
    match record.plugin(&plugin.name).filter(|other| other.identity() != plugin.identity()) {
        Some(other) => Err(Error::PluginNameTaken {
            name: other.name.clone(),
            location: other.marketplace.clone().unwrap_or_else(|| other.source.to_string()),
        }),
        None => Ok(()),
    }
}

fn text<'a>(object: &'a Map<String, Value>, key: &str) -> Option<&'a str> {
    object.get(key)?.as_str().map(str::trim).filter(|text| !text.is_empty())
}
