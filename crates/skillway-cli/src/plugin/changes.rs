//! `skillway plugin add`, `update` and `remove`

use std::collections::HashMap;

use serde_json::{Value, json};
use skillway::inventory::OwnerReport;
use skillway::plugin_install::{Change, Plugin, Request, Store};
use skillway::{forget_plugin, installed};

use super::failure::explain;
use super::review::Review;
use super::{Work, short, with_home};
use crate::approve::automation::offer;
use crate::console::{GOOD, PLAIN};
use crate::{Console, Context, Failure, Outcome, Status};

pub(super) fn add(typed: &str, yes: bool, work: &Work<'_>, console: &mut Console) -> Outcome {
    let context = work.context;
    let (typed, folder) = (with_home(typed, context), context.environment.workspace());
    let changes = work.install(console, |it| it.add(&Request::parse(&typed, folder)?))?;
    let entries = present(&changes, |_| true, yes, context, console)?;
    if console.wants_json {
        console.json(&entries);
    }
    Ok(Status::Success)
}

/// A plugin that cannot be updated does not keep the others from being updated.
pub(super) fn update(
    name: Option<&str>,
    yes: bool,
    work: &Work<'_>,
    console: &mut Console,
) -> Outcome {
    let store = installed::store(&work.context.environment);
    let mut plugins = store.plugins().map_err(|error| explain(error, work.context))?;
    let mut refreshed = HashMap::new();
    let mut update_one = |name: &str, marketplace: Option<&String>, console: &mut Console| {
        if let Some(marketplace) = marketplace {
            let refresh = || work.install(console, |it| it.update_marketplace(marketplace)).err();
            let failure = refreshed.entry(marketplace.clone()).or_insert_with(refresh);
            failure.clone().map_or(Ok(()), Err)?;
        }
        work.install(console, |installer| installer.update(name))
    };

    let (mut changes, mut failures) = (Vec::new(), Vec::new());
    if let Some(typed) = name {
        changes = match stored_as(typed, &store) {
            Some(plugin) => update_one(&plugin.name, plugin.marketplace.as_ref(), console)?,
            None => update_one(typed, None, console)?,
        };
        plugins.clear();
    } else if plugins.is_empty() {
        console.note("Skillway has installed no plugin. Claude Code updates its own");
    }
    for Plugin { name, marketplace, .. } in &plugins {
        match update_one(name, marketplace.as_ref(), console) {
            Ok(more) => changes.extend(more),
            Err(failure) if failure.status == Status::Interrupted => return Err(failure),
            Err(Failure { message, .. }) => {
                console.warn(format!("{name} was not updated: {message}"));
                failures.push(json!({ "name": name, "result": "failed", "error": message }));
            }
        }
    }
    let entries = present(&changes, |change| !change.is_unchanged(), yes, work.context, console)?;
    if console.wants_json {
        console.json(&[&entries[..], &failures].concat());
    }
    Ok(Status::of(failures.is_empty()))
}

/// Also forgets the user's consent and options, so that adding the plugin again asks again.
pub(super) fn remove(name: &str, work: &Work<'_>, console: &mut Console) -> Outcome {
    let environment = &work.context.environment;
    let store = installed::store(environment);
    let mut entries = Vec::new();
    let name = stored_as(name, &store).map_or_else(|| name.to_owned(), |plugin| plugin.name);
    for plugin in work.install(console, |installer| installer.remove(&name))? {
        if let Err(error) = forget_plugin(environment, &plugin) {
            console.warn(format!("the answers for {} were not forgotten: {error}", plugin.name));
        }
        let data = Some(store.data_dir(&plugin))
            .filter(|it| it.read_dir().is_ok_and(|mut all| all.next().is_some()));
        if !console.wants_json {
            console.line(format!("Removed {}", plugin.id()));
        }
        if let Some(data) = &data {
            console.note(format!("its data is kept in {}", data.display()));
        }
        let data = data.as_ref().map(|data| data.to_string_lossy());
        entries.push(json!({ "name": plugin.name, "id": plugin.id(), "result": "removed", "keptData": data }));
    }
    if console.wants_json {
        console.json(&entries);
    }
    Ok(Status::Success)
}

/// Finds an installed plugin by its name in the store, or else by the name in its manifest, which
/// is the one that `plugin list` shows.
fn stored_as(typed: &str, store: &Store) -> Option<Plugin> {
    let plugins = store.plugins().ok()?;
    let calls_itself_so =
        |plugin: &&Plugin| installed::open(store, plugin).plugins.iter().any(|it| it.name == typed);
    let named = plugins.iter().find(|plugin| plugin.name == typed || plugin.id() == typed);
    named.or_else(|| plugins.iter().find(calls_itself_so)).cloned()
}

/// Shows what each change brought, and returns the changes as JSON. It asks about the automation
/// of the changes that `asks_about` picks.
fn present(
    changes: &[Change],
    asks_about: fn(&Change) -> bool,
    yes: bool,
    context: &Context,
    console: &mut Console,
) -> Result<Vec<Value>, Failure> {
    let store = installed::store(&context.environment);
    let report_of = |reports: &[OwnerReport], change: &Change| {
        let root = store.root(&change.plugin);
        reports.iter().find(|it| it.plugin.as_ref().is_some_and(|p| p.root == root)).cloned()
    };
    let reports = context.session().workspace().owners();
    let (mut owners, mut reviews) = (Vec::new(), Vec::new());
    for change in changes {
        let report = report_of(&reports, change);
        let review =
            (!change.is_unchanged()).then(|| Review::of(&store.root(&change.plugin), context));
        if !console.wants_json {
            let (verb, rest) = headline(change);
            console.styled(&[(GOOD, verb), (PLAIN, &rest)]);
            if let (Some(review), Some(report)) = (&review, &report) {
                review.print(report, console);
            }
        }
        for warning in change.warnings.iter().filter(|_| !change.is_unchanged()) {
            console.warn(format!("{}: {warning}", change.plugin.name));
        }
        owners.extend(report.filter(|_| asks_about(change)).map(|report| report.owner));
        reviews.push(review);
    }
    // Inside pi, its own dialog asks once this command has ended.
    if yes || !context.is_embedded {
        offer(&owners, yes, context, console)?;
    }
    if !console.wants_json {
        return Ok(Vec::new());
    }
    // The parts are read again, because the answer may have changed their state.
    let reports = context.session().workspace().owners();
    let entries = changes.iter().zip(reviews).map(|(change, review)| {
        let Change { plugin, before, warnings, .. } = change;
        let report = report_of(&reports, change);
        json!({
            "name": plugin.name,
            "id": plugin.id(),
            "result": match before {
                None => "installed",
                Some(_) if change.is_unchanged() => "unchanged",
                Some(_) => "updated",
            },
            "version": plugin.version,
            "commit": plugin.commit,
            "previousCommit": before.as_ref().and_then(|before| before.commit.as_ref()),
            "source": plugin.source.to_string(),
            "root": store.root(plugin).to_string_lossy(),
            "isDependency": !plugin.requested,
            "parts": report.map(|report| report.parts).unwrap_or_default(),
            "findings": review.map(|review| review.findings),
            "warnings": warnings,
        })
    });
    Ok(entries.collect())
}

/// The first word of the line that announces a change, and the rest of that line.
fn headline(change: &Change) -> (&'static str, String) {
    let (id, now) = (change.plugin.id(), revision(&change.plugin));
    let role = if change.plugin.requested { "" } else { ", as a dependency" };
    match change.before.as_ref().map(revision) {
        None => ("Installed", format!(" {id}{now}{role}")),
        Some(_) if change.is_unchanged() => ("Up to date:", format!(" {id}{now}")),
        Some(before) if before == now || before.is_empty() => ("Updated", format!(" {id}{now}")),
        Some(before) => ("Updated", format!(" {id} from{before} to{now}")),
    }
}

/// A plugin's version and commit, such as ` 1.2.0 (5d41402)`. Either may be missing.
fn revision(plugin: &Plugin) -> String {
    match (&plugin.version, plugin.commit.as_deref().map(short)) {
        (Some(version), Some(commit)) => format!(" {version} ({commit})"),
        (Some(version), None) => format!(" {version}"),
        (None, Some(commit)) => format!(" ({commit})"),
        (None, None) => String::new(),
    }
}
