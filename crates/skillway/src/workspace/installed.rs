//! The plugins that Skillway has installed itself.

use skillway_documents::Diagnostic;
use skillway_plugin_install::{Error, Plugin, Store};
use skillway_plugin_manifest::{FoundPlugins, Installer, PluginFolder};

use crate::{Environment, FileError};

/// The store in which `skillway plugin` keeps plugins and marketplaces.
pub fn store(environment: &Environment) -> Store {
    Store::new(environment.config_dir().join("skillway/plugins"))
}

/// Opens one of the store's plugins, and lists its parts. It finds nothing if the files are gone.
pub fn open(store: &Store, plugin: &Plugin) -> FoundPlugins {
    let mut folder = PluginFolder::new(store.root(plugin), store.data_dir(plugin));
    folder.installer = Installer::Skillway;
    folder.source = Some(plugin.source.identity());
    folder.entry_file = store.record_file();
    folder.entry_name.clone_from(&plugin.name);
    folder.marketplace = plugin.marketplace.clone().unwrap_or(folder.marketplace);
    folder.version.clone_from(&plugin.version);
    folder.entry.clone_from(&plugin.entry);
    let mut opened = folder.open();
    if opened.plugins.is_empty() {
        let remedy = format!("run `skillway plugin update {}`", plugin.name);
        opened.diagnostics.iter_mut().for_each(|problem| problem.remedy = Some(remedy.clone()));
    }
    opened
}

/// Opens every plugin in the store.
pub(super) fn plugins(environment: &Environment) -> FoundPlugins {
    let (store, mut found) = (store(environment), FoundPlugins::default());
    match store.plugins() {
        Ok(plugins) => plugins.iter().for_each(|plugin| found.append(open(&store, plugin))),
        Err(error) => {
            let cause =
                if let Error::File { cause, .. } = error { cause } else { error.to_string() };
            let problem = Diagnostic::from(FileError::new(&store.record_file(), cause));
            let remedy = "mend it, or delete it and add your plugins again";
            found.diagnostics.push(problem.with_remedy(remedy));
        }
    }
    found
}
