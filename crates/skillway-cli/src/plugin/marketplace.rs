//! `skillway plugin marketplace`

use clap::{Subcommand, ValueHint};
use serde_json::{Value, json};
use skillway::installed;
use skillway::plugin_install::{Error, Installer, Marketplace, MarketplaceChange, Source};

use super::failure::{ADD_A_MARKETPLACE, explain};
use super::{Work, short, with_home};
use crate::console::{FAINT, PLAIN, STRONG, counted};
use crate::{Console, Context, Failure, Outcome, Status};

#[derive(Subcommand)]
pub(crate) enum Action {
    /// Add a marketplace, so that its plugins can be searched and installed
    Add {
        /// OWNER/REPO, a git URL or a folder. After a repository, #REF chooses a branch or tag.
        #[arg(value_hint = ValueHint::AnyPath)]
        source: String,
    },
    /// List the marketplaces that you have added
    List,
    /// Fetch the current list of plugins
    Update {
        /// The marketplace [default: all]
        name: Option<String>,
    },
    /// Forget a marketplace. The plugins that you installed from it stay.
    Remove {
        /// The marketplace
        name: String,
    },
}

pub(super) fn run(action: &Action, work: &Work<'_>, console: &mut Console) -> Outcome {
    match action {
        Action::Add { source } => add(source, work, console),
        Action::List => list(work.context, console),
        Action::Update { name } => update(name.as_deref(), work, console),
        Action::Remove { name } => remove(name, work, console),
    }
}

fn add(source: &str, work: &Work<'_>, console: &mut Console) -> Outcome {
    let (source, folder) = (with_home(source, work.context), work.context.environment.workspace());
    let change = fetch(work, console, |it| it.add_marketplace(&Source::parse(&source, folder)?))?;
    if console.wants_json {
        console.json(&change_json(&change));
    } else {
        console.line(describe(&change));
        console.note("`skillway plugin search WORDS` finds a plugin, and `skillway plugin add NAME` installs it");
    }
    Ok(Status::Success)
}

/// Adds or updates a marketplace, and warns of the entries that were skipped.
fn fetch(
    work: &Work<'_>,
    console: &mut Console,
    operation: impl FnOnce(&Installer) -> Result<MarketplaceChange, Error>,
) -> Result<MarketplaceChange, Failure> {
    let change = work.install(console, operation)?;
    for warning in &change.listing.warnings {
        console.warn(format!("{}: {warning}", change.marketplace.name));
    }
    Ok(change)
}

fn list(context: &Context, console: &mut Console) -> Outcome {
    let store = installed::store(&context.environment);
    let mut entries = Vec::new();
    for marketplace in store.marketplaces().map_err(|error| explain(error, context))? {
        let listing =
            store.listing(&marketplace).inspect_err(|error| console.warn(error.to_string()));
        let count = listing.map_or(0, |listing| listing.offers.len());
        if !console.wants_json {
            let source = format!("  {}", marketplace.source);
            let count = format!("  {}", counted(count, "plugin"));
            console.styled(&[(STRONG, &marketplace.name), (PLAIN, &count), (FAINT, &source)]);
        }
        entries.push(to_json(&marketplace, count));
    }
    if console.wants_json {
        console.json(&entries);
    } else if entries.is_empty() {
        console.note(ADD_A_MARKETPLACE);
    }
    Ok(Status::Success)
}

/// A marketplace that cannot be fetched does not keep the others from being updated.
fn update(name: Option<&str>, work: &Work<'_>, console: &mut Console) -> Outcome {
    let store = installed::store(&work.context.environment);
    let all = store.marketplaces().map_err(|error| explain(error, work.context))?;
    let names = name.map_or_else(|| all.iter().map(|it| &*it.name).collect(), |name| vec![name]);
    let (mut entries, mut status) = (Vec::new(), Status::Success);
    for each in names {
        match fetch(work, console, |installer| installer.update_marketplace(each)) {
            Ok(change) if console.wants_json => entries.push(change_json(&change)),
            Ok(change) => console.line(describe(&change)),
            Err(failure) if name.is_some() || failure.status == Status::Interrupted => {
                return Err(failure);
            }
            Err(failure) => {
                console.warn(format!("{each} was not updated: {}", failure.message));
                entries.push(json!({ "name": each, "result": "failed", "error": failure.message }));
                status = Status::Problem;
            }
        }
    }
    if console.wants_json {
        console.json(&entries);
    } else if all.is_empty() {
        console.note(ADD_A_MARKETPLACE);
    }
    Ok(status)
}

fn remove(name: &str, work: &Work<'_>, console: &mut Console) -> Outcome {
    let removed = work.install(console, |installer| installer.remove_marketplace(name))?;
    let plugins = installed::store(&work.context.environment).plugins().unwrap_or_default();
    let left = plugins.iter().filter(|plugin| plugin.marketplace.as_deref() == Some(name));
    let left: Vec<_> = left.map(|plugin| plugin.name.as_str()).collect();
    if console.wants_json {
        console.json(&json!({ "name": removed.name, "result": "removed", "stillInstalled": left }));
    } else {
        console.line(format!("Removed the marketplace {name}"));
    }
    if !left.is_empty() {
        console.note(format!("still installed, and no longer updated: {}", left.join(", ")));
    }
    Ok(Status::Success)
}

fn describe(MarketplaceChange { marketplace, before, listing, .. }: &MarketplaceChange) -> String {
    let (name, plugins) = (&marketplace.name, counted(listing.offers.len(), "plugin"));
    match (before.as_ref().map(|old| &old.commit), &marketplace.commit) {
        (None, _) => format!("Added the marketplace {name}, with {plugins}"),
        (Some(Some(old)), Some(new)) if old != new => {
            format!(
                "Updated the marketplace {name} from {} to {}: {plugins}",
                short(old),
                short(new)
            )
        }
        _ => format!("The marketplace {name} is up to date, with {plugins}"),
    }
}

fn change_json(change: &MarketplaceChange) -> Value {
    let mut entry = to_json(&change.marketplace, change.listing.offers.len());
    entry["result"] = json!(match &change.before {
        None => "added",
        Some(old) if old.commit == change.marketplace.commit => "unchanged",
        Some(_) => "updated",
    });
    entry["previousCommit"] = json!(change.before.as_ref().and_then(|old| old.commit.as_ref()));
    entry
}

fn to_json(Marketplace { name, source, commit, .. }: &Marketplace, plugins: usize) -> Value {
    json!({ "name": name, "source": source.to_string(), "commit": commit, "plugins": plugins })
}
