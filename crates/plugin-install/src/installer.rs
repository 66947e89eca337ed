//! The operations that change a store.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fmt;

use skillway_bounded_process::CancellationToken;

use crate::git::{Checkout, Remote};
use crate::plan::Plan;
use crate::record::Record;
use crate::source::{check_name, without_password};
use crate::store::Staging;
use crate::{Error, Listing, Marketplace, Plugin, Repository, Request, Source, Store};

/// Adds, updates and removes the plugins and marketplaces of a [`Store`].
///
/// Each operation happens whole or not at all. Each blocks, so call it outside any async task.
pub struct Installer {
    pub(crate) store: Store,
    pub(crate) variables: Vec<(OsString, OsString)>,
    pub(crate) cancel: CancellationToken,
    on_progress: Box<dyn Fn(Progress<'_>) + Send + Sync>,
}

/// What an [`Installer`] is doing now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// The current step, such as "Fetching URL".
    pub step: &'a str,
    /// How much of the step is done, from 0 to 100, when that is known.
    pub percent: Option<u8>,
}

/// What adding or updating did to one plugin.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// The plugin as it is now.
    pub plugin: Plugin,
    /// The plugin as it was, or `None` if it is new.
    pub before: Option<Plugin>,
    /// One sentence for each thing that did not come along, such as a submodule.
    pub warnings: Vec<String>,
}

/// What adding or updating did to a marketplace.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MarketplaceChange {
    /// The marketplace as it is now.
    pub marketplace: Marketplace,
    /// The marketplace as it was, or `None` if it is new.
    pub before: Option<Marketplace>,
    /// The plugins that it offers now.
    pub listing: Listing,
}

impl Change {
    /// Whether the plugin was installed before, with the same files and the same marketplace entry.
    pub fn is_unchanged(&self) -> bool {
        let Plugin { folder, entry, .. } = &self.plugin;
        self.before.as_ref().is_some_and(|old| old.folder == *folder && old.entry == *entry)
    }
}

impl fmt::Debug for Installer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Installer").field("store", &self.store).finish_non_exhaustive()
    }
}

impl Installer {
    /// Makes an installer. git is looked up in `variables`, and runs with them as its environment.
    pub fn new(
        store: Store,
        variables: impl IntoIterator<Item = (impl Into<OsString>, impl Into<OsString>)>,
    ) -> Self {
        let variables = variables.into_iter().map(|(name, value)| (name.into(), value.into()));
        Self {
            store,
            variables: variables.collect(),
            cancel: CancellationToken::new(),
            on_progress: Box::new(|_| {}),
        }
    }

    /// Makes every operation stop with [`Error::Cancelled`] once `cancel` is cancelled.
    #[must_use]
    pub fn cancelled_by(self, cancel: CancellationToken) -> Self {
        Self { cancel, ..self }
    }

    /// Calls `report` when a step begins, and as a download advances.
    #[must_use]
    pub fn on_progress(self, report: impl Fn(Progress<'_>) + Send + Sync + 'static) -> Self {
        Self { on_progress: Box::new(report), ..self }
    }

    /// Installs a plugin and the plugins that it depends on. The first change is the plugin itself.
    ///
    /// A plugin that is already installed from the same source is brought up to date with it.
    ///
    /// # Errors
    ///
    /// The plugin or a dependency cannot be found or fetched, or another plugin has its name.
    pub fn add(&self, request: &Request) -> Result<Vec<Change>, Error> {
        let record = self.store.record()?;
        let mut plan = Plan::new(self)?;
        match request {
            Request::Direct(source) => plan.add_direct(source, None)?,
            Request::Listed { name, marketplace } => {
                let market = self.find_marketplace(&record, name, marketplace.as_deref())?;
                plan.add_listed(name, &market)?;
            }
        }
        plan.finish(true)
    }

    /// Brings a plugin up to date, and installs any new dependency. The first change is the plugin.
    ///
    /// What counts is the source's current commit, not the version that the plugin states. A
    /// marketplace is read as it is stored, so call [`Installer::update_marketplace`] first.
    ///
    /// # Errors
    ///
    /// The plugin is not installed, its marketplace is gone, or its source cannot be fetched.
    pub fn update(&self, name: &str) -> Result<Vec<Change>, Error> {
        let record = self.store.record()?;
        let plugin = record.plugin(name).ok_or_else(|| Error::NotInstalled(name.to_owned()))?;
        let mut plan = Plan::new(self)?;
        match &plugin.marketplace {
            None => plan.add_direct(&plugin.source, Some(&plugin.name))?,
            Some(market) => {
                let market = self.find_marketplace(&record, name, Some(market))?;
                plan.add_listed(&plugin.name, &market)?;
            }
        }
        plan.finish(false)
    }

    /// Removes a plugin, and the dependencies that nothing needs any more. Their data is kept.
    /// Returns what was removed, with the named plugin first.
    ///
    /// # Errors
    ///
    /// The plugin is not installed, or another plugin depends on it.
    pub fn remove(&self, name: &str) -> Result<Vec<Plugin>, Error> {
        self.store.commit(|record| {
            let plugin = record.plugin(name).ok_or_else(|| Error::NotInstalled(name.to_owned()))?;
            let name = plugin.name.clone();
            let kept = needed_without(record, &name);
            if kept.contains(&name) {
                return Err(Error::Needed { dependents: record.dependents(&name), name });
            }
            let mut removed: Vec<_> =
                record.plugins.extract_if(.., |plugin| !kept.contains(&plugin.name)).collect();
            removed.sort_by_key(|plugin| plugin.name != name);
            Ok(removed)
        })
    }

    /// Adds a marketplace, or refreshes it if it was added before. No plugin is installed.
    ///
    /// # Errors
    ///
    /// The source cannot be fetched or is no marketplace, or another marketplace has its name.
    pub fn add_marketplace(&self, source: &Source) -> Result<MarketplaceChange, Error> {
        self.fetch_marketplace(source, None)
    }

    /// Fetches a marketplace's current list of plugins. No plugin is updated.
    ///
    /// # Errors
    ///
    /// The marketplace has not been added, or cannot be fetched.
    pub fn update_marketplace(&self, name: &str) -> Result<MarketplaceChange, Error> {
        let market = self.find_marketplace(&self.store.record()?, "", Some(name))?;
        self.fetch_marketplace(&market.source, Some(name))
    }

    /// Forgets a marketplace. Its plugins stay installed, but can no longer be updated.
    ///
    /// # Errors
    ///
    /// The marketplace has not been added.
    pub fn remove_marketplace(&self, name: &str) -> Result<Marketplace, Error> {
        self.store.commit(|record| {
            let removed = record.marketplaces.extract_if(.., |market| market.name == name).next();
            removed.ok_or_else(|| Error::UnknownMarketplace(name.to_owned()))
        })
    }

    /// An update passes `known_name`, so that a marketplace that renames itself keeps its plugins.
    fn fetch_marketplace(
        &self,
        source: &Source,
        known_name: Option<&str>,
    ) -> Result<MarketplaceChange, Error> {
        // A damaged record is reported before anything is downloaded.
        self.store.record()?;
        let staging = self.store.stage()?;
        let (checkout, folder) = match source {
            Source::Folder(folder) => (None, folder.clone()),
            Source::Git(repository) => {
                let checkout = self.check_out(repository, &staging)?;
                let folder = checkout.top.join(&repository.path);
                (Some(checkout), folder)
            }
        };
        let listing = Listing::require(&folder, source)?;
        let name = known_name.unwrap_or(&listing.name).to_owned();
        check_name(&name, "a marketplace's name")?;
        self.store.commit(|record| {
            let before = record.marketplace(&name).cloned();
            if let Some(other) =
                before.as_ref().filter(|m| m.source.identity() != source.identity())
            {
                return Err(Error::MarketplaceNameTaken {
                    name,
                    location: other.source.to_string(),
                });
            }
            let commit = checkout.as_ref().map(|checkout| checkout.commit.clone());
            let is_intact =
                |old: &&Marketplace| old.commit == commit && self.store.listing(old).is_ok();
            let folder = match (before.as_ref().filter(is_intact), &checkout) {
                (Some(same), _) => same.folder.clone(),
                (None, Some(checkout)) => Some(self.store.adopt(&checkout.top, &name)?),
                (None, None) => None,
            };
            let submodules = checkout.map(|checkout| checkout.submodules).unwrap_or_default();
            let marketplace =
                Marketplace { name, source: source.clone(), commit, folder, submodules };
            record.put_marketplace(marketplace.clone());
            Ok(MarketplaceChange { marketplace, before, listing })
        })
    }

    /// The marketplace that is `named` or, if none is, the only one that lists `plugin`.
    pub(crate) fn find_marketplace(
        &self,
        record: &Record,
        plugin: &str,
        named: Option<&str>,
    ) -> Result<Marketplace, Error> {
        if let Some(name) = named {
            let found = record.marketplace(name).cloned();
            return found.ok_or_else(|| Error::UnknownMarketplace(name.to_owned()));
        }
        let lists_it = |market: &&Marketplace| {
            self.store.listing(market).is_ok_and(|listing| listing.offer(plugin).is_some())
        };
        match record.marketplaces.iter().filter(lists_it).collect::<Vec<_>>()[..] {
            [] => Err(Error::NotListed { name: plugin.to_owned(), marketplace: None }),
            [only] => Ok(only.clone()),
            ref several => Err(Error::Ambiguous {
                name: plugin.to_owned(),
                marketplaces: several.iter().map(|market| market.name.clone()).collect(),
            }),
        }
    }

    pub(crate) fn check_out(&self, wanted: &Repository, into: &Staging) -> Result<Checkout, Error> {
        self.report(&format!("Fetching {}", without_password(&wanted.url)), None);
        Remote::new(self, &wanted.url, into.new_folder()?)?.check_out(wanted)
    }

    pub(crate) fn report(&self, step: &str, percent: Option<u8>) {
        (self.on_progress)(Progress { step, percent });
    }

    pub(crate) fn check_cancelled(&self) -> Result<(), Error> {
        if self.cancel.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }
}

/// The names of the plugins that the user asked for, other than `name`, and of all that they need.
fn needed_without(record: &Record, name: &str) -> HashSet<String> {
    let requested = record.plugins.iter().filter(|plugin| plugin.requested && plugin.name != name);
    let mut waiting: Vec<&Plugin> = requested.collect();
    let mut needed = HashSet::new();
    while let Some(plugin) = waiting.pop() {
        if needed.insert(plugin.name.clone()) {
            waiting.extend(plugin.dependencies().filter_map(|name| record.plugin(name)));
        }
    }
    needed
}
