//! `skillway.json`: the user's, tightened by the project's.

mod feature;
mod value;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub use feature::Feature;
use serde_json::{Map, Value, json};
use skillway_documents::limits::MAX_JSON_BYTES;
use skillway_documents::spelling::is_same_key;
use skillway_plugin_install::without_password;
use skillway_skill_registry::{Diagnostic, DiagnosticKind, Scope};
use value::{Fault, Power, accept, closed};

use crate::{Environment, Harness, json_file};

pub(super) const FILE_NAME: &str = "skillway.json";
const DEFAULT_CATALOG_CHARACTERS: usize = 24_000;
const DEFAULT_PASSIVE_BYTES: usize = 64 * 1024;
const DEFAULT_INSTRUCTIONS_BYTES: usize = 256 * 1024;
const CATALOG_BUDGET: &str = "catalogBudget";
const PASSIVE_BUDGET: &str = "passiveBudget";
const INSTRUCTIONS_BUDGET: &str = "instructionsBudget";
const AUTOMATION: &str = "automation";
const PLUGINS: &str = "plugins";

/// One setting as it applies.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Setting {
    /// The setting's value.
    pub value: Value,
    /// The file, variable or extension that set it. `None` for a default.
    pub source: Option<String>,
}

/// The settings in force.
#[derive(Clone, Debug)]
pub struct Settings {
    values: BTreeMap<&'static str, Setting>,
    /// The values without what a project's file has tightened.
    user_values: BTreeMap<&'static str, Setting>,
    plugins: Vec<PathBuf>,
    damaged: bool,
    diagnostics: Vec<Diagnostic>,
}

impl Settings {
    /// Reads the user's and the project's files. What is wrong with them becomes diagnostics.
    pub fn load(environment: &Environment) -> Self {
        let switches = Feature::ALL.iter().map(|feature| (feature.key(), json!(true)));
        let others = [
            (CATALOG_BUDGET, json!(DEFAULT_CATALOG_CHARACTERS)),
            (PASSIVE_BUDGET, json!(DEFAULT_PASSIVE_BYTES)),
            (INSTRUCTIONS_BUDGET, json!(DEFAULT_INSTRUCTIONS_BYTES)),
            (AUTOMATION, json!("ask")),
            (PLUGINS, json!([])),
        ];
        let defaults =
            switches.chain(others).map(|(key, value)| (key, Setting { value, source: None }));
        let mut this = Self {
            values: defaults.collect(),
            user_values: BTreeMap::new(),
            plugins: Vec::new(),
            damaged: false,
            diagnostics: Vec::new(),
        };
        this.apply(&environment.config_dir().join(FILE_NAME), Power::Set);
        this.user_values = this.values.clone();
        // A project's file can only tighten, so it needs no trust.
        for dir in environment.project_dirs() {
            this.apply(
                &dir.join(&environment.profile().project_dir).join(FILE_NAME),
                Power::Tighten,
            );
        }
        for &(variable, feature) in environment.profile().variables.switches {
            if environment.flag(variable) {
                this.switch_off(feature, variable);
            }
        }
        let Setting { value, source } = &this.values[PLUGINS];
        for entry in value.as_array().into_iter().flatten().filter_map(Value::as_str).map(str::trim)
        {
            if entry.contains("://") || entry.starts_with("git@") {
                let entry = without_password(entry);
                let cause = format!("`plugins` lists folders, and {entry} is not one");
                let problem = Diagnostic::new(
                    DiagnosticKind::Manifest,
                    source.clone().unwrap_or_default(),
                    cause,
                );
                this.diagnostics.push(
                    problem
                        .with_remedy(format!("to install it, run `skillway plugin add {entry}`")),
                );
            } else {
                this.plugins.push(environment.resolve_from(environment.config_dir(), entry));
            }
        }
        this
    }

    /// Reads the files, and switches off what the harness has no use for.
    pub(super) fn for_harness(environment: &Environment, harness: &Harness) -> Self {
        let mut this = Self::load(environment);
        for (feature, extension) in &harness.taken {
            this.switch_off(*feature, extension);
        }
        if let Some(source) = &harness.switched_off_by {
            Feature::ALL.iter().for_each(|feature| this.switch_off(*feature, source));
            this.plugins.clear();
        }
        this
    }

    /// Whether a feature is on.
    pub fn is_on(&self, feature: Feature) -> bool {
        self.values[feature.key()].value == true
    }

    /// Every setting by its key.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &Setting)> {
        self.values.iter().map(|(key, setting)| (*key, setting))
    }

    /// What is wrong in the files.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Whether a feature is on for the parts of one scope. A project's file can switch off only the
    /// project's own hooks and rules, and never the user's guards.
    pub(crate) fn is_on_for(&self, feature: Feature, scope: Scope) -> bool {
        self.values_for(scope)[feature.key()].value == true
    }

    /// Whether the user has a feature on, and a project's file switches it off.
    pub(crate) fn is_off_by_project(&self, feature: Feature) -> bool {
        self.is_on_for(feature, Scope::User) && !self.is_on(feature)
    }

    /// The `automation` setting for the owners of one scope: `off`, `ask` or `allow`.
    pub(crate) fn automation(&self, scope: Scope) -> &str {
        self.values_for(scope)[AUTOMATION].value.as_str().unwrap_or("off")
    }

    fn values_for(&self, scope: Scope) -> &BTreeMap<&'static str, Setting> {
        if scope == Scope::User { &self.user_values } else { &self.values }
    }

    fn switch_off(&mut self, feature: Feature, source: &str) {
        let off = Setting { value: json!(false), source: Some(source.to_owned()) };
        self.user_values.insert(feature.key(), off.clone());
        self.values.insert(feature.key(), off);
    }

    pub(crate) fn catalog_characters(&self) -> usize {
        self.number(CATALOG_BUDGET)
    }

    pub(crate) fn passive_bytes(&self) -> usize {
        self.number(PASSIVE_BUDGET)
    }

    pub(crate) fn instructions_bytes(&self) -> usize {
        self.number(INSTRUCTIONS_BUDGET)
    }

    pub(crate) fn plugins(&self) -> &[PathBuf] {
        &self.plugins
    }

    /// Whether a file that could not be read may have switched placeholders off.
    pub(crate) fn is_damaged(&self) -> bool {
        self.damaged
    }

    fn number(&self, key: &str) -> usize {
        self.values[key].value.as_u64().and_then(|n| n.try_into().ok()).unwrap_or(usize::MAX)
    }

    fn apply(&mut self, file: &Path, power: Power) {
        match json_file::read::<Map<String, Value>>(file) {
            Ok(entries) => {
                for (key, value) in
                    entries.into_iter().flatten().filter(|(key, _)| key != "$schema")
                {
                    if let Err(cause) = self.set(&key, value, file, power) {
                        let cause = format!("\"{key}\" {cause}");
                        self.diagnostics.push(Diagnostic::new(
                            DiagnosticKind::Manifest,
                            file,
                            cause,
                        ));
                    }
                }
            }
            Err(error) => {
                self.damaged = true;
                self.keep_restrictions_of(file);
                let remedy = "fix the file. Until then only its restrictions count, and placeholders need approval";
                self.diagnostics.push(Diagnostic::from(error).with_remedy(remedy));
            }
        }
    }

    /// Applies one entry of a file. The error says what is wrong with it, and what follows.
    fn set(&mut self, key: &str, value: Value, file: &Path, power: Power) -> Result<(), String> {
        let known = self.values.iter_mut().find(|(known, _)| is_same_key(known, key));
        let (key, setting) = known.ok_or("is not a setting, so it is ignored")?;
        let (value, result) = match (accept(&setting.value, value, power), closed(key)) {
            (Ok(value), _) => (value, Ok(())),
            (Err(Fault::Unclear(cause)), Some(off)) => (off, Err(format!("{cause}, so it is off"))),
            (Err(Fault::Unclear(cause)), None) => return Err(format!("{cause}, so it is ignored")),
            (Err(Fault::Loosens), _) => {
                return Err("is in a project's file, which can only switch things off and lower budgets, so it is ignored".to_owned());
            }
        };
        if power == Power::Set || value != setting.value {
            *setting = Setting { value, source: Some(file.display().to_string()) };
        }
        result
    }

    /// Applies the restrictions of a file that is not valid JSON. If even they cannot be read, each
    /// setting that lets something run is off if the file names it.
    fn keep_restrictions_of(&mut self, file: &Path) {
        let text = json_file::read_text(file, MAX_JSON_BYTES).ok().flatten();
        let named = |key: &&str| {
            text.as_ref().is_none_or(|it| it.to_lowercase().contains(&key.to_lowercase()))
        };
        let entries = text.as_deref().and_then(json_file::salvage_object).unwrap_or_else(|| {
            let keys = self.values.keys().copied().filter(named);
            keys.filter_map(|key| Some((key.to_owned(), closed(key)?))).collect()
        });
        // Placeholders stay on, because each of them now needs approval.
        let placeholders = Feature::Placeholders.key();
        for (key, value) in entries.into_iter().filter(|(key, _)| !is_same_key(key, placeholders)) {
            // The file has its diagnostic already.
            let _ = self.set(&key, value, file, Power::Tighten);
        }
    }
}
