//! Forgetting what the user has said about a plugin that is removed.

use skillway_plugin_install::Plugin;
use skillway_plugin_manifest::NO_MARKETPLACE;

use super::automation::Answers;
use super::owner::plugin_source;
use crate::parts::options::OptionStore;
use crate::{Environment, FileError};

/// Forgets the consent and the options of a plugin from [Skillway's store](crate::installed::store),
/// so that adding it again asks again. It needs only the plugin's record, and none of its files.
///
/// # Errors
///
/// One of the two files is damaged, too new or cannot be written. The other is changed all the same.
pub fn forget_plugin(environment: &Environment, plugin: &Plugin) -> Result<(), FileError> {
    let marketplace = plugin.marketplace.as_deref().unwrap_or(NO_MARKETPLACE);
    let (id, origin) = (format!("{}@{marketplace}", plugin.name), plugin.source.identity());
    let source = plugin_source(&id, &origin);
    let consent = Answers::new(environment).forget(|answer| answer.source == source);
    let options = OptionStore::new(environment).forget(&id, &origin);
    consent.and(options)
}
