//! What `doctor` says about Skillway's own set-up.

use clap::builder::styling::Style;
use serde_json::{Map, Value, json};
use skillway::pi::{self, Launch, Overlap};
use skillway::skill_registry::{Diagnostic, DiagnosticKind};
use skillway::{Catalog, Feature, Session, Setting, Trust};

use super::programs::Program;
use crate::console::{BAD, STRONG, WARNING, counted};
use crate::lifecycle::{Installation, NOT_INSTALLED, install_command};
use crate::trust::PI_ASKS_TOO;
use crate::{Context, VERSION};

/// How many skills a line about the catalog names. `--json` has them all.
const MAX_SHOWN_NAMES: usize = 10;
/// The variables that change what is found or run. None holds a secret.
const VARIABLES: [&str; 12] = [
    "PI_CODING_AGENT_DIR",
    "PI_SKILLS_AGENT_DIR",
    "PI_SKILLS_ROOTS",
    "PI_SKILLS_SCRIPT_TIMEOUT_MS",
    "PI_SKILLS_DEBUG",
    "PI_TRUST_PROJECT_SKILL_SHELL",
    "PI_BETTER_SKILLS_PARTIAL_SKILL_READS",
    "PI_BETTER_SKILLS_NO_PI_DOCS",
    "SKILLWAY_TRUST_PROJECT",
    "CLAUDE_CONFIG_DIR",
    "CODEX_HOME",
    "XDG_CONFIG_HOME",
];

/// The section in which a diagnostic is listed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Group {
    Problems,
    Withheld,
    Shadowed,
    Partial,
}

impl Group {
    fn of(diagnostic: &Diagnostic) -> Self {
        match diagnostic.kind {
            DiagnosticKind::Withheld => Self::Withheld,
            DiagnosticKind::Shadowed => Self::Shadowed,
            DiagnosticKind::NotRun | DiagnosticKind::Frontmatter => Self::Partial,
            _ => Self::Problems,
        }
    }
}

/// Everything but the parts: versions, trust, folders, settings, the catalog and diagnostics.
pub(super) struct Setup {
    session: Session,
    versions: Vec<Program>,
    installations: Vec<Installation>,
    install_command: String,
    catalog: Catalog,
    overlaps: Vec<Overlap>,
    diagnostics: Vec<Diagnostic>,
}

/// A titled group of lines.
pub(super) struct Section {
    pub(super) style: Style,
    pub(super) title: &'static str,
    pub(super) lines: Vec<String>,
}

impl Setup {
    pub(super) fn new(session: Session, versions: Vec<Program>, context: &Context) -> Self {
        Self {
            versions,
            installations: Installation::readable(context),
            install_command: install_command("", context),
            catalog: session.catalog(session.settings().is_on(Feature::Tools)).unwrap_or_default(),
            overlaps: pi::overlaps(&context.environment, &Launch::default()),
            diagnostics: super::diagnostics(&session),
            session,
        }
    }

    /// The files that did not load.
    pub(super) fn problems(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|diagnostic| Group::of(diagnostic) == Group::Problems)
    }

    /// What keeps Skillway itself from working in pi, if anything does.
    pub(super) fn warnings(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if self.installations.is_empty() {
            lines.push(format!("{NOT_INSTALLED}: run {}", self.install_command));
        }
        let unusable = self.installations.iter().filter(|copy| !copy.works());
        lines.extend(unusable.map(Installation::describe));
        let overlapping = self.overlaps.iter().map(|overlap| overlap.name);
        lines.extend(
            overlapping.map(|name| format!("{name} does some of Skillway's work in its place")),
        );
        lines
    }

    fn variables(&self) -> impl Iterator<Item = (&'static str, String)> {
        let value = |name| self.session.environment().var(name).map(|v| v.display().to_string());
        VARIABLES.into_iter().filter_map(move |name| Some((name, value(name)?)))
    }

    fn budget(&self) -> Value {
        let mut settings = self.session.settings().iter();
        settings.find(|(key, _)| *key == "catalogBudget").map_or(Value::Null, |s| s.1.value.clone())
    }

    pub(super) fn to_json(&self) -> Value {
        let Self { session, catalog, .. } = self;
        let environment = session.environment();
        let found = self.versions.iter().map(|program| (program.name, json!(program.version)));
        let roots = session.roots().iter().map(|root| {
            json!({
                "path": root.path.to_string_lossy(),
                "origin": root.origin,
                "exists": root.path.exists(),
                "count": root.count,
            })
        });
        let overlaps = self.overlaps.iter().map(|overlap| {
            json!({ "name": overlap.name, "source": overlap.source, "features": keys(overlap) })
        });
        json!({
            "versions": object([("skillway", json!(VERSION))].into_iter().chain(found)),
            "installations": self.installations.iter().map(Installation::to_json).collect::<Value>(),
            "agentDir": environment.config_dir().to_string_lossy(),
            "project": {
                "root": environment.project_root().to_string_lossy(),
                "trust": session.trust(),
                "reason": session.trust_reason(),
                "piAsks": pi::awaits_trust(environment),
            },
            "roots": roots.collect::<Value>(),
            "settings": object(session.settings().iter().map(|(key, setting)| (key, json!(setting)))),
            "environment": object(self.variables().map(|(name, value)| (name, json!(value)))),
            "skills": session.skills().len(),
            "commands": session.commands().len(),
            "catalog": {
                "characters": catalog.text.chars().count(),
                "budget": self.budget(),
                "shortened": catalog.shortened,
                "namesOnly": catalog.names_only,
                "omitted": catalog.omitted,
            },
            "overlaps": overlaps.collect::<Value>(),
            "diagnostics": self.diagnostics,
        })
    }

    /// The sections that are not empty, in the order in which they are printed.
    pub(super) fn sections(&self) -> Vec<Section> {
        let mut sections = Vec::new();
        let mut section = |style, title, lines| sections.push(Section { style, title, lines });
        section(STRONG, "Versions", self.version_lines());
        section(STRONG, "Trust", self.trust_lines());
        section(STRONG, "Searched", self.root_lines());
        section(STRONG, "Settings", self.setting_lines());
        section(STRONG, "Catalog", self.catalog_lines());
        let overlaps = self.overlaps.iter().map(|overlap| {
            let (Overlap { name, source, .. }, left) = (overlap, keys(overlap).join(", "));
            format!("{name} ({source}) is left to do: {left}. Remove it to get Skillway's.")
        });
        section(WARNING, "Overlapping extensions", overlaps.collect());
        for (group, style, title) in [
            (Group::Shadowed, WARNING, "Shadowed"),
            (Group::Partial, WARNING, "Loaded in part"),
            (Group::Withheld, WARNING, "Withheld"),
            (Group::Problems, BAD, "Problems"),
        ] {
            let members = self.diagnostics.iter().filter(|d| Group::of(d) == group);
            section(style, title, members.map(ToString::to_string).collect());
        }
        sections.retain(|section| !section.lines.is_empty());
        sections
    }

    fn version_lines(&self) -> Vec<String> {
        let mut lines = vec![format!("skillway {VERSION}")];
        lines.extend(self.versions.iter().map(|Program { name, path, version }| {
            let version = version.as_deref().unwrap_or("does not tell its version");
            let found = path.as_ref().map(|path| format!("{name} {version} ({})", path.display()));
            found.unwrap_or_else(|| format!("{name} is not on PATH"))
        }));
        lines.extend(self.installations.iter().map(Installation::describe));
        if self.installations.is_empty() {
            let install = &self.install_command;
            lines.push(format!("{NOT_INSTALLED}: run {install}, or load it with `pi -e`"));
        }
        lines
    }

    fn trust_lines(&self) -> Vec<String> {
        let Self { session, .. } = self;
        let (root, trust) = (session.environment().project_root().display(), session.trust());
        let mut lines = vec![format!("{root} is {}: {}", trust.as_str(), session.trust_reason())];
        let waiting = session.awaiting_trust();
        lines.extend(
            waiting.map(|held| format!("It holds {held}, which `skillway trust` would allow")),
        );
        if trust != Trust::Declined && pi::awaits_trust(session.environment()) {
            lines.push(PI_ASKS_TOO.to_owned());
        }
        lines
    }

    fn root_lines(&self) -> Vec<String> {
        let lines = self.session.roots().iter().map(|root| {
            let count = if root.path.exists() { root.count.to_string() } else { "absent".into() };
            format!("{count:>6}  {:7}  {}", root.origin, root.path.display())
        });
        lines.collect()
    }

    fn setting_lines(&self) -> Vec<String> {
        let (mut lines, mut on) = (Vec::new(), Vec::new());
        for (key, Setting { value, source, .. }) in self.session.settings().iter() {
            match source {
                Some(source) => lines.push(format!("{key} = {value} (from {source})")),
                None if *value == true => on.push(key),
                None => lines.push(format!("{key} = {value} (default)")),
            }
        }
        lines.extend((!on.is_empty()).then(|| format!("On by default: {}", on.join(", "))));
        lines.extend(self.variables().map(|(name, value)| format!("{name}={value} (environment)")));
        let file = self.session.environment().config_dir().join("skillway.json");
        lines.push(format!("Change them in {}", file.display()));
        lines
    }

    fn catalog_lines(&self) -> Vec<String> {
        let Catalog { text, shortened, names_only, omitted, .. } = &self.catalog;
        let mut lines = vec![
            format!(
                "{} and {} are available",
                counted(self.session.skills().len(), "skill"),
                counted(self.session.commands().len(), "command"),
            ),
            format!(
                "Skillway's list for the model has {} characters, in a catalogBudget of {}",
                text.chars().count(),
                self.budget(),
            ),
        ];
        let cuts = [
            (shortened, "with a shortened description"),
            (names_only, "listed by name alone"),
            (omitted, "only counted, and found by search"),
        ];
        for (names, fate) in cuts.into_iter().filter(|(names, _)| !names.is_empty()) {
            let (shown, rest) = names.split_at(names.len().min(MAX_SHOWN_NAMES));
            let more = if rest.is_empty() { "" } else { ", … (--json has them all)" };
            lines.push(format!(
                "{} {fate}: {}{more}",
                counted(names.len(), "skill"),
                shown.join(", ")
            ));
        }
        lines
    }
}

fn keys(overlap: &Overlap) -> Vec<&'static str> {
    overlap.features.iter().map(|feature| feature.key()).collect()
}

fn object(entries: impl Iterator<Item = (&'static str, Value)>) -> Map<String, Value> {
    entries.map(|(key, value)| (key.to_owned(), value)).collect()
}
