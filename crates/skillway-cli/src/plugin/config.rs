//! `skillway plugin config`

use serde_json::{Value, json};
use skillway::parts::options::{OptionStore, SetError};

use crate::console::{FAINT, PLAIN, STRONG, WARNING};
use crate::status::did_you_mean;
use crate::{Console, Context, Failure, Outcome, Status};

/// Show or set a plugin's options
///
/// The values are saved in Skillway's own folder. A sensitive value is never shown.
#[derive(clap::Args)]
pub(crate) struct Options {
    /// The plugin
    name: String,
    /// The options to set. An empty VALUE removes the saved one.
    #[arg(value_name = "KEY=VALUE")]
    values: Vec<String>,
}

impl Options {
    pub(super) fn saves(&self) -> bool {
        !self.values.is_empty()
    }
}

pub(super) fn run(options: &Options, context: &Context, console: &mut Console) -> Outcome {
    // Neither message quotes the misplaced word, because it may hold a secret.
    let name = &options.name;
    let pairs: Option<Vec<_>> = options.values.iter().map(|pair| pair.split_once('=')).collect();
    let pairs = pairs.ok_or_else(|| Failure::misuse("write each option as KEY=VALUE"))?;
    if name.contains('=') {
        return Err(Failure::misuse("name the plugin before its options"));
    }

    let mut reports = context.session().workspace().owners();
    reports.sort_by_key(|report| report.unused.is_some());
    let mut named = reports.iter().filter(|report| report.answers_to(name));
    let Some(plugin) = named.find_map(|report| report.plugin.as_ref()) else {
        let mut failure = Failure::new(format!("no plugin `{name}` is installed"));
        let known = reports.iter().flat_map(|it| &it.plugin).map(|it| &*it.name);
        failure.hints.extend(did_you_mean(name, known));
        return Err(failure);
    };
    if options.saves() {
        OptionStore::new(&context.environment).set(plugin, &pairs).map_err(
            |error| match error {
                SetError::File(error) => error.into(),
                invalid => Failure::misuse(invalid.to_string()),
            },
        )?;
    }

    let values = context.session().workspace().plugin_options(plugin);
    if console.wants_json {
        let entries = values.all().iter().map(|option| {
            let declared = option.declared();
            json!({
                "key": declared.key,
                "value": option.shown(),
                "description": declared.description,
                "required": declared.required,
                "sensitive": declared.sensitive,
                "missing": option.is_missing(),
            })
        });
        console.json(&entries.collect::<Value>());
        return Ok(Status::Success);
    }
    for option in values.all() {
        let (declared, value) = (option.declared(), format!(" = {}", option.shown()));
        let mark = if option.is_missing() { "  required" } else { "" };
        console.styled(&[(STRONG, &declared.key), (PLAIN, &value), (WARNING, mark)]);
        if let Some(description) = declared.description.as_ref().or(declared.title.as_ref()) {
            console.wrapped(2, FAINT, description);
        }
    }
    if values.all().is_empty() {
        console.note(format!("{name} has no options"));
    }
    Ok(Status::Success)
}
