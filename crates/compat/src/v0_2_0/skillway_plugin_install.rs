// Generated from release 0.2.0 by scripts/pin. Never edit it: an error here is a break in the API.

// skillway_plugin_install::Error
const _: () = { fn check(value: skillway_plugin_install::Error) { use skillway_plugin_install::Error::{Invalid, NoGit, Fetch, Unusable, IsMarketplace, UnknownMarketplace, NotListed, Ambiguous, NotInstalled, PluginNameTaken, MarketplaceNameTaken, Dependency, Needed, File, Cancelled}; match value {
    Invalid { text, role, cause, .. } => { let _: *const String = &raw const text; let _: *const &'static str = &raw const role; let _: *const &'static str = &raw const cause; }
    NoGit => {}
    Fetch { url, cause, .. } => { let _: *const String = &raw const url; let _: *const String = &raw const cause; }
    Unusable { subject, cause, .. } => { let _: *const String = &raw const subject; let _: *const String = &raw const cause; }
    IsMarketplace { location, plugins, .. } => { let _: *const String = &raw const location; let _: *const usize = &raw const plugins; }
    UnknownMarketplace(field0) => { let _: *const String = &raw const field0; }
    NotListed { name, marketplace, .. } => { let _: *const String = &raw const name; let _: *const Option<String> = &raw const marketplace; }
    Ambiguous { name, marketplaces, .. } => { let _: *const String = &raw const name; let _: *const Vec<String> = &raw const marketplaces; }
    NotInstalled(field0) => { let _: *const String = &raw const field0; }
    PluginNameTaken { name, location, .. } => { let _: *const String = &raw const name; let _: *const String = &raw const location; }
    MarketplaceNameTaken { name, location, .. } => { let _: *const String = &raw const name; let _: *const String = &raw const location; }
    Dependency { plugin, dependency, cause, .. } => { let _: *const String = &raw const plugin; let _: *const String = &raw const dependency; let _: *const Box<skillway_plugin_install::Error> = &raw const cause; }
    Needed { name, dependents, .. } => { let _: *const String = &raw const name; let _: *const Vec<String> = &raw const dependents; }
    File { path, cause, .. } => { let _: *const std::path::PathBuf = &raw const path; let _: *const String = &raw const cause; }
    Cancelled => {}
    _ => {}
} } };
const _: () = { fn check(value: skillway_plugin_install::Error) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + std::error::Error + std::fmt::Display + From<skillway_documents::json_file::FileError> + From<skillway_documents::Diagnostic> { value } };

// skillway_plugin_install::Change
const _: () = { fn check(value: skillway_plugin_install::Change) { let skillway_plugin_install::Change { plugin, before, warnings, .. } = value; let _: *const skillway_plugin_install::Plugin = &raw const plugin; let _: *const Option<skillway_plugin_install::Plugin> = &raw const before; let _: *const Vec<String> = &raw const warnings; } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_install::Change) -> (bool,) { let result = (skillway_plugin_install::Change::is_unchanged(this),); result } };
const _: () = { fn check(value: skillway_plugin_install::Change) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_plugin_install::Installer
const _: () = { fn check(value: skillway_plugin_install::Installer) { let skillway_plugin_install::Installer { .. } = value;  } };
const _: () = { fn check(store: skillway_plugin_install::Store, variables: impl IntoIterator<Item = (impl Into<std::ffi::OsString>, impl Into<std::ffi::OsString>)>) -> (skillway_plugin_install::Installer,) { let result = (skillway_plugin_install::Installer::new(store, variables),); result } };
const _: () = { fn check(this: skillway_plugin_install::Installer, cancel: skillway_bounded_process::CancellationToken) -> (skillway_plugin_install::Installer,) { let result = (skillway_plugin_install::Installer::cancelled_by(this, cancel),); result } };
const _: () = { fn check(this: skillway_plugin_install::Installer, report: impl Fn(skillway_plugin_install::Progress<'_>) + Send + Sync + 'static) -> (skillway_plugin_install::Installer,) { let result = (skillway_plugin_install::Installer::on_progress(this, report),); result } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_install::Installer, request: &skillway_plugin_install::Request) -> (Result<Vec<skillway_plugin_install::Change>, skillway_plugin_install::Error>,) { let result = (skillway_plugin_install::Installer::add(this, request),); result } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_install::Installer, name: &str) -> (Result<Vec<skillway_plugin_install::Change>, skillway_plugin_install::Error>,) { let result = (skillway_plugin_install::Installer::update(this, name),); result } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_install::Installer, name: &str) -> (Result<Vec<skillway_plugin_install::Plugin>, skillway_plugin_install::Error>,) { let result = (skillway_plugin_install::Installer::remove(this, name),); result } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_install::Installer, source: &skillway_plugin_install::Source) -> (Result<skillway_plugin_install::MarketplaceChange, skillway_plugin_install::Error>,) { let result = (skillway_plugin_install::Installer::add_marketplace(this, source),); result } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_install::Installer, name: &str) -> (Result<skillway_plugin_install::MarketplaceChange, skillway_plugin_install::Error>,) { let result = (skillway_plugin_install::Installer::update_marketplace(this, name),); result } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_install::Installer, name: &str) -> (Result<skillway_plugin_install::Marketplace, skillway_plugin_install::Error>,) { let result = (skillway_plugin_install::Installer::remove_marketplace(this, name),); result } };
const _: () = { fn check(value: skillway_plugin_install::Installer) -> impl Send + Sync + Unpin + std::fmt::Debug { value } };

// skillway_plugin_install::MarketplaceChange
const _: () = { fn check(value: skillway_plugin_install::MarketplaceChange) { let skillway_plugin_install::MarketplaceChange { marketplace, before, listing, .. } = value; let _: *const skillway_plugin_install::Marketplace = &raw const marketplace; let _: *const Option<skillway_plugin_install::Marketplace> = &raw const before; let _: *const skillway_plugin_install::Listing = &raw const listing; } };
const _: () = { fn check(value: skillway_plugin_install::MarketplaceChange) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_plugin_install::Progress
const _: () = { fn check<'a>(value: skillway_plugin_install::Progress<'a>) { let skillway_plugin_install::Progress { step, percent, .. } = value; let _: *const &'a str = &raw const step; let _: *const Option<u8> = &raw const percent; } };
const _: () = { fn check<'a>(value: skillway_plugin_install::Progress<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_plugin_install::Listing
const _: () = { fn check(value: skillway_plugin_install::Listing) { let skillway_plugin_install::Listing { name, offers, warnings, .. } = value; let _: *const String = &raw const name; let _: *const Vec<skillway_plugin_install::Offer> = &raw const offers; let _: *const Vec<String> = &raw const warnings; } };
const _: () = { fn check(value: skillway_plugin_install::Listing) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_plugin_install::Offer
const _: () = { fn check(value: skillway_plugin_install::Offer) { let skillway_plugin_install::Offer { name, entry, .. } = value; let _: *const String = &raw const name; let _: *const serde_json::Map<String, serde_json::Value> = &raw const entry; } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_install::Offer) -> (&'this str,) { let result = (skillway_plugin_install::Offer::description(this),); result } };
const _: () = { fn check(value: skillway_plugin_install::Offer) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_plugin_install::Marketplace
const _: () = { fn check(value: skillway_plugin_install::Marketplace) { let skillway_plugin_install::Marketplace { name, source, commit, .. } = value; let _: *const String = &raw const name; let _: *const skillway_plugin_install::Source = &raw const source; let _: *const Option<String> = &raw const commit; } };
const _: () = { fn check(value: skillway_plugin_install::Marketplace) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize { value } };
const _: () = { fn check<'de>(value: skillway_plugin_install::Marketplace) -> impl serde::Deserialize<'de> { value } };

// skillway_plugin_install::Plugin
const _: () = { fn check(value: skillway_plugin_install::Plugin) { let skillway_plugin_install::Plugin { name, marketplace, source, commit, version, requested, entry, .. } = value; let _: *const String = &raw const name; let _: *const Option<String> = &raw const marketplace; let _: *const skillway_plugin_install::Source = &raw const source; let _: *const Option<String> = &raw const commit; let _: *const Option<String> = &raw const version; let _: *const bool = &raw const requested; let _: *const serde_json::Map<String, serde_json::Value> = &raw const entry; } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_install::Plugin) -> (String,) { let result = (skillway_plugin_install::Plugin::id(this),); result } };
const _: () = { fn check(value: skillway_plugin_install::Plugin) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize { value } };
const _: () = { fn check<'de>(value: skillway_plugin_install::Plugin) -> impl serde::Deserialize<'de> { value } };

// skillway_plugin_install::Request
const _: () = { fn check(value: skillway_plugin_install::Request) { use skillway_plugin_install::Request::{Listed, Direct}; match value {
    Listed { name, marketplace } => { let _: *const String = &raw const name; let _: *const Option<String> = &raw const marketplace; }
    Direct(field0) => { let _: *const skillway_plugin_install::Source = &raw const field0; }
    _ => {}
} } };
const _: () = { fn check(text: &str, working_dir: &std::path::Path) -> (Result<skillway_plugin_install::Request, skillway_plugin_install::Error>,) { let result = (skillway_plugin_install::Request::parse(text, working_dir),); result } };
const _: () = { fn check(value: skillway_plugin_install::Request) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_plugin_install::Repository
const _: () = { fn check(value: skillway_plugin_install::Repository) { let skillway_plugin_install::Repository { url, revision, path, .. } = value; let _: *const String = &raw const url; let _: *const Option<String> = &raw const revision; let _: *const String = &raw const path; } };
const _: () = { fn check(value: skillway_plugin_install::Repository) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize { value } };
const _: () = { fn check<'de>(value: skillway_plugin_install::Repository) -> impl serde::Deserialize<'de> { value } };

// skillway_plugin_install::Source
const _: () = { fn check(value: skillway_plugin_install::Source) { use skillway_plugin_install::Source::{Git, Folder}; match value {
    Git(field0) => { let _: *const skillway_plugin_install::Repository = &raw const field0; }
    Folder(field0) => { let _: *const std::path::PathBuf = &raw const field0; }
    _ => {}
} } };
const _: () = { fn check(text: &str, working_dir: &std::path::Path) -> (Result<skillway_plugin_install::Source, skillway_plugin_install::Error>,) { let result = (skillway_plugin_install::Source::parse(text, working_dir),); result } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_install::Source) -> (String,) { let result = (skillway_plugin_install::Source::identity(this),); result } };
const _: () = { fn check(value: skillway_plugin_install::Source) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize + std::fmt::Display { value } };
const _: () = { fn check<'de>(value: skillway_plugin_install::Source) -> impl serde::Deserialize<'de> { value } };

// skillway_plugin_install::without_password
const _: () = { fn check(url: &str) -> (String,) { let result = (skillway_plugin_install::without_password(url),); result } };

// skillway_plugin_install::Store
const _: () = { fn check(value: skillway_plugin_install::Store) { let skillway_plugin_install::Store { .. } = value;  } };
const _: () = { fn check(folder: impl Into<std::path::PathBuf>) -> (skillway_plugin_install::Store,) { let result = (skillway_plugin_install::Store::new(folder),); result } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_install::Store) -> (&'this std::path::Path,) { let result = (skillway_plugin_install::Store::folder(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_install::Store) -> (std::path::PathBuf,) { let result = (skillway_plugin_install::Store::record_file(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_install::Store) -> (Result<Vec<skillway_plugin_install::Plugin>, skillway_plugin_install::Error>,) { let result = (skillway_plugin_install::Store::plugins(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_install::Store) -> (Result<Vec<skillway_plugin_install::Marketplace>, skillway_plugin_install::Error>,) { let result = (skillway_plugin_install::Store::marketplaces(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_install::Store, marketplace: &skillway_plugin_install::Marketplace) -> (Result<skillway_plugin_install::Listing, skillway_plugin_install::Error>,) { let result = (skillway_plugin_install::Store::listing(this, marketplace),); result } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_install::Store, plugin: &skillway_plugin_install::Plugin) -> (std::path::PathBuf,) { let result = (skillway_plugin_install::Store::root(this, plugin),); result } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_install::Store, plugin: &skillway_plugin_install::Plugin) -> (std::path::PathBuf,) { let result = (skillway_plugin_install::Store::data_dir(this, plugin),); result } };
const _: () = { fn check(value: skillway_plugin_install::Store) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };
