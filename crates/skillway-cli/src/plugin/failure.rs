//! The way out of each of the installer's errors.

use skillway::installed;
use skillway::plugin_install::Error;

use crate::status::did_you_mean;
use crate::{Context, Failure, Status};

pub(super) const ADD_A_MARKETPLACE: &str =
    "Add a marketplace with: skillway plugin marketplace add OWNER/REPO";

pub(super) fn explain(error: Error, context: &Context) -> Failure {
    let status = match error {
        Error::Cancelled => Status::Interrupted,
        Error::Invalid { .. } => Status::Misuse,
        _ => Status::Problem,
    };
    Failure { status, message: error.to_string(), hints: hints(&error, context) }
}

fn hints(error: &Error, context: &Context) -> Vec<String> {
    let store = installed::store(&context.environment);
    let marketplaces = store.marketplaces().unwrap_or_default();
    match error {
        Error::NoGit => vec!["Install git, which fetches plugins and marketplaces.".to_owned()],
        Error::Fetch { .. } => vec![
            "Check the address. git never asks for a password here, so a private repository needs \
             a credential helper or an SSH key."
                .to_owned(),
        ],
        Error::IsMarketplace { location, .. } => vec![
            format!("Add it with: skillway plugin marketplace add {location}"),
            "Then see its plugins with: skillway plugin search".to_owned(),
        ],
        Error::UnknownMarketplace(name) => {
            let known = marketplaces.iter().map(|marketplace| marketplace.name.as_str());
            did_you_mean(name, known).into_iter().chain([ADD_A_MARKETPLACE.to_owned()]).collect()
        }
        Error::NotListed { name, .. } => {
            let listings = marketplaces.iter().filter_map(|market| store.listing(market).ok());
            let offers: Vec<_> = listings.flat_map(|listing| listing.offers).collect();
            let mut hints = Vec::from_iter(did_you_mean(name, offers.iter().map(|o| &*o.name)));
            if context.environment.workspace().join(name).is_dir() {
                hints.push(format!("For the folder, write ./{name}"));
            }
            hints.push(match marketplaces.is_empty() {
                true => ADD_A_MARKETPLACE.to_owned(),
                false => "If it is new, first run: skillway plugin marketplace update".to_owned(),
            });
            hints
        }
        Error::Ambiguous { name, marketplaces, .. } => marketplaces
            .iter()
            .map(|market| format!("skillway plugin add {name}@{market}"))
            .collect(),
        Error::NotInstalled(name) => {
            let mut known = context.session().workspace().owners();
            known.retain(|report| report.plugin.is_some());
            if known.iter().any(|report| report.answers_to(name)) {
                return vec![format!(
                    "Skillway did not install it, and leaves its files alone. To switch it off: \
                     skillway disable {name}"
                )];
            }
            Vec::from_iter(did_you_mean(name, known.iter().map(|known| &*known.owner.name)))
        }
        Error::PluginNameTaken { name, .. } => {
            vec![format!("To replace it, first run: skillway plugin remove {name}")]
        }
        Error::MarketplaceNameTaken { name, .. } => {
            vec![format!("To replace it, first run: skillway plugin marketplace remove {name}")]
        }
        Error::Dependency { cause, .. } => hints(cause, context),
        Error::Needed { .. } => vec!["Remove those plugins first.".to_owned()],
        Error::File { path, .. } if *path == store.record_file() => {
            vec![
                "Nothing was changed. Mend the file, or delete it and add your plugins again."
                    .into(),
            ]
        }
        _ => Vec::new(),
    }
}
