//! `skillway plugin list`

use serde_json::json;
use skillway::installed;
use skillway::inventory::contents;

use super::failure::explain;
use super::short;
use crate::console::{FAINT, PLAIN, STRONG};
use crate::doctor::owners::{style_of, to_json};
use crate::{Console, Context, Outcome, Status};

pub(super) fn run(context: &Context, console: &mut Console) -> Outcome {
    let store = installed::store(&context.environment);
    let records = store.plugins().map_err(|error| explain(error, context))?;
    let (reports, mut entries) = (context.session().workspace().owners(), Vec::new());
    for report in &reports {
        let Some(plugin) = &report.plugin else { continue };
        let record = records.iter().find(|record| store.root(record) == plugin.root);
        let commit = record.and_then(|record| record.commit.as_deref());
        let mut entry = to_json(report);
        entry["commit"] = json!(commit);
        entries.push(entry);
        if !console.wants_json {
            let at = commit.map(|commit| format!(" at {}", short(commit))).unwrap_or_default();
            console.styled(&[(STRONG, &plugin.name)]);
            console.wrapped(2, FAINT, &format!("{}{at}", report.origin()));
            console.wrapped(2, PLAIN, &contents(&report.parts));
            if let Some(shortfall) = report.unused.clone().or_else(|| report.shortfall()) {
                console.wrapped(2, style_of(report), &shortfall);
            }
        }
    }
    for lost in records.iter().filter(|record| !store.root(record).is_dir()) {
        let name = &lost.name;
        console
            .warn(format!("the files of {name} are missing; run `skillway plugin update {name}`"));
    }
    if console.wants_json {
        console.json(&entries);
    } else if entries.is_empty() {
        console.note("no plugin is installed; `skillway plugin add` installs one");
    }
    Ok(Status::Success)
}
