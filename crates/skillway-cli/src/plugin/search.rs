//! `skillway plugin search`

use serde_json::{Value, json};
use skillway::installed;
use skillway::plugin_install::Offer;
use skillway::skill_registry::rank::{Candidate, rank};

use super::failure::{ADD_A_MARKETPLACE, explain};
use crate::console::{FAINT, GOOD, PLAIN, STRONG, fitted};
use crate::{Console, Context, Outcome, Status};

/// How many matches a person is shown, unless `--limit` says otherwise.
const DEFAULT_LIMIT: usize = 10;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// What the plugin should be called or do. With no words, every plugin is listed.
    words: Vec<String>,
    /// Show at most this many plugins [default: 10, or all with --json or with no words]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
}

pub(super) fn run(options: &Options, context: &Context, console: &mut Console) -> Outcome {
    let store = installed::store(&context.environment);
    let marketplaces = store.marketplaces().map_err(|error| explain(error, context))?;
    let mut offers = Vec::new();
    for marketplace in &marketplaces {
        match store.listing(marketplace) {
            Ok(listing) => {
                offers.extend(listing.offers.into_iter().map(|it| (it, &marketplace.name)))
            }
            Err(error) => console.warn(error.to_string()),
        }
    }
    let candidates: Vec<_> = offers.iter().map(|(offer, _)| candidate(offer)).collect();
    let found = rank(&options.words.join(" "), &candidates);
    let wants_all = console.wants_json || options.words.is_empty();
    let limit = options.limit.unwrap_or(if wants_all { usize::MAX } else { DEFAULT_LIMIT });
    let installed: Vec<_> = store.plugins().unwrap_or_default().iter().map(|it| it.id()).collect();

    let mut entries = Vec::new();
    for (offer, marketplace) in found.iter().take(limit).map(|&at| &offers[at]) {
        let (name, description) = (&offer.name, offer.description());
        let id = format!("{name}@{marketplace}");
        let is_installed = installed.contains(&id);
        if console.wants_json {
            entries.push(json!({
                "id": id,
                "name": name,
                "marketplace": marketplace,
                "description": description,
                "installed": is_installed,
            }));
            continue;
        }
        let mark = if is_installed { "  installed" } else { "" };
        console.styled(&[(STRONG, name), (FAINT, &id[name.len()..]), (GOOD, mark)]);
        if !description.is_empty() {
            let shown = fitted(description, console.columns().saturating_sub(2));
            console.styled(&[(PLAIN, "  "), (PLAIN, &shown)]);
        }
    }
    if console.wants_json {
        console.json(&entries);
    }
    if marketplaces.is_empty() {
        console.note(ADD_A_MARKETPLACE);
    } else if found.is_empty() {
        console.note("no plugin matches");
    } else if found.len() > limit {
        console.note(format!("{} more match; --limit shows them", found.len() - limit));
    }
    Ok(Status::Success)
}

fn candidate(offer: &Offer) -> Candidate<'_> {
    let labels = ["keywords", "tags", "category"].iter().filter_map(|key| offer.entry.get(*key));
    let labels =
        labels.flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), |list| list));
    Candidate::new(&offer.name, offer.description()).with_triggers(labels.filter_map(Value::as_str))
}
