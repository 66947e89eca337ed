//! The plugins that Skillway has installed itself.

use skillway_plugin_install::{Error, Store};
use skillway_plugin_manifest::{FoundPlugins, Installer, PluginFolder};

use crate::{Environment, FileError};

/// The store in which `skillway plugin` keeps plugins and marketplaces.
pub fn store(environment: &Environment) -> Store {
    Store::new(environment.config_dir().join("skillway/plugins"))
}

/// Opens every plugin in the store.
pub(super) fn plugins(environment: &Environment) -> FoundPlugins {
    let (store, mut found) = (store(environment), FoundPlugins::default());
    let installed = store.plugins().unwrap_or_else(|error| {
        let cause = if let Error::File { cause, .. } = error { cause } else { error.to_string() };
        let problem: skillway_documents::Diagnostic =
            FileError::new(&store.record_file(), cause).into();
        let remedy = "mend it, or delete it and add your plugins again";
        found.diagnostics.push(problem.with_remedy(remedy));
        Vec::new()
    });
    for plugin in installed {
        let mut folder = PluginFolder::new(store.root(&plugin), store.data_dir(&plugin));
        folder.installer = Installer::Skillway;
        folder.source = Some(plugin.source.identity());
        folder.entry_file = store.record_file();
        folder.entry_name.clone_from(&plugin.name);
        folder.marketplace = plugin.marketplace.unwrap_or(folder.marketplace);
        folder.version = plugin.version;
        folder.entry = plugin.entry;
        let mut opened = folder.open();
        if opened.plugins.is_empty() {
            let remedy = format!("run `skillway plugin update {}`", plugin.name);
            opened.diagnostics.iter_mut().for_each(|problem| problem.remedy = Some(remedy.clone()));
        }
        found.append(opened);
    }
    found
}
