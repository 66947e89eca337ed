//! Output styles: Markdown files that say how to answer. At most one is in use.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use skillway_documents::frontmatter::Fields;
use skillway_documents::{Diagnostic, DiagnosticKind, MarkdownFiles, Scope};
use skillway_plugin_manifest::Plugin;

use super::reader::{OVER_BUDGET_REMEDY, Reach, read_text};
use crate::workspace::sources::claude_dirs;
use crate::{Feature, Workspace};

/// The styles that are part of Claude Code itself, apart from `default`.
const BUILT_IN: [&str; 2] = ["Explanatory", "Learning"];

/// One output style.
#[derive(Clone, Debug)]
pub(super) struct Style {
    /// Its name in the `outputStyle` setting: `name`, or `plugin:name`.
    pub(super) name: String,
    pub(super) file: PathBuf,
    pub(super) scope: Scope,
    pub(super) plugin: Option<Arc<Plugin>>,
    pub(super) body: String,
    /// Whether its plugin selects it, whatever the setting says.
    is_forced: bool,
}

impl Style {
    /// Reads the styles in an `output-styles` folder.
    fn in_folder(folder: &Path, reach: &Reach, problems: &mut Vec<Diagnostic>) -> Vec<Self> {
        let found = MarkdownFiles::find(folder, reach.boundary());
        problems.extend(found.diagnostics);
        found
            .files
            .iter()
            .filter_map(|found| Self::read(&found.file, reach, None, problems))
            .collect()
    }

    /// Reads a plugin's styles.
    fn of_plugin(plugin: &Arc<Plugin>, problems: &mut Vec<Diagnostic>) -> Vec<Self> {
        let reach = Reach::Inside(plugin.boundary.clone());
        let files = plugin.parts.output_styles.iter();
        files.filter_map(|found| Self::read(&found.file, &reach, Some(plugin), problems)).collect()
    }

    fn read(
        file: &Path,
        reach: &Reach,
        plugin: Option<&Arc<Plugin>>,
        problems: &mut Vec<Diagnostic>,
    ) -> Option<Self> {
        let text = read_text(file, reach, problems).map_err(|it| problems.push(it)).ok()?;
        let known = ["name", "description", "force-for-plugin", "keep-coding-instructions"];
        let mut fields =
            Fields::of_markdown(&text, file, &known).map_err(|it| problems.push(it)).ok()?;
        let name = fields.get("name").word().unwrap_or_else(|| stem(file));
        let is_forced = plugin.is_some() && fields.get("force-for-plugin").switch() == Some(true);
        problems.extend(fields.diagnostics(file));
        let folder_scope = if *reach == Reach::Anywhere { Scope::User } else { Scope::Project };
        let root = plugin.map(|plugin| plugin.root.to_string_lossy());
        let body = fields.body().trim_end();
        Some(Self {
            name: plugin.map(|plugin| format!("{}:{name}", plugin.name)).unwrap_or(name),
            file: file.to_owned(),
            scope: plugin.map_or(folder_scope, |plugin| plugin.scope),
            plugin: plugin.cloned(),
            body: root.map_or_else(
                || body.to_owned(),
                |root| body.replace("${CLAUDE_PLUGIN_ROOT}", &root),
            ),
            is_forced,
        })
    }

    /// Whether a setting names this style, by its name or by its file's, in any case.
    fn answers_to(&self, wanted: &str) -> bool {
        let prefix = self.plugin.as_ref().map(|plugin| format!("{}:", plugin.name));
        let by_file = prefix.unwrap_or_default() + &stem(&self.file);
        [&self.name, &by_file].iter().any(|name| name.to_lowercase() == wanted.to_lowercase())
    }
}

fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Every output style, the weakest first, and which is in use.
pub(super) struct Styles {
    pub(super) all: Vec<Style>,
    selected: Option<usize>,
}

impl Styles {
    /// Reads the styles of the user, the project and the plugins, and picks one that fits in `budget`.
    pub(super) fn read(
        workspace: &Workspace,
        budget: usize,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Self {
        let (environment, policy) = (workspace.environment(), workspace.policy());
        let (mut all, mut problems, mut of_untrusted) = (Vec::new(), Vec::new(), Vec::new());
        let mut folders: Vec<_> = claude_dirs(environment).collect();
        folders[1..].reverse();
        for (folder, scope) in folders {
            let problems = if policy.may_use(scope) { &mut problems } else { &mut of_untrusted };
            let reach = Reach::of(scope, environment, None);
            all.extend(Style::in_folder(&folder.join("output-styles"), &reach, problems));
        }
        for plugin in workspace.plugins() {
            let problems =
                if policy.may_use(plugin.scope) { &mut problems } else { &mut of_untrusted };
            all.extend(Style::of_plugin(plugin, problems));
        }
        if !workspace.is_on(Feature::OutputStyles) {
            return Self { all, selected: None };
        }
        let selected =
            select(&all, workspace).and_then(|selected| match selected.map(|at| &all[at]) {
                Some(style) if style.body.len() > budget => {
                    let cause =
                        format!("is not used, because it is over the budget of {budget} bytes");
                    Err(Diagnostic::new(DiagnosticKind::Limit, &style.file, cause)
                        .with_remedy(OVER_BUDGET_REMEDY))
                }
                _ => Ok(selected),
            });
        let selected = selected.map_err(|problem| problems.push(problem)).unwrap_or_default();
        diagnostics.append(&mut problems);
        Self { all, selected }
    }

    pub(super) fn in_use(&self) -> Option<&Style> {
        self.selected.map(|at| &self.all[at])
    }
}

/// Picks the first style that a plugin forces, or else the strongest that `outputStyle` names.
fn select(styles: &[Style], workspace: &Workspace) -> Result<Option<usize>, Diagnostic> {
    let policy = workspace.policy();
    if let Some(forced) = styles.iter().position(|it| it.is_forced && policy.may_use(it.scope)) {
        return Ok(Some(forced));
    }
    let layers = workspace.claude_settings().layers.iter().rev();
    let setting = layers
        .filter(|layer| policy.may_use(layer.scope))
        .find_map(|layer| Some((layer.get("outputStyle")?.as_str()?.trim(), &layer.file)));
    let names_a_style = |name: &str| !name.is_empty() && !name.eq_ignore_ascii_case("default");
    let Some((wanted, file)) = setting.filter(|(name, _)| names_a_style(name)) else {
        return Ok(None);
    };
    if let Some(named) =
        styles.iter().rposition(|it| it.answers_to(wanted) && policy.may_use(it.scope))
    {
        return Ok(Some(named));
    }
    let (kind, why) = if styles.iter().any(|style| style.answers_to(wanted)) {
        (DiagnosticKind::NotRun, "the project that holds it is not trusted")
    } else if BUILT_IN.iter().any(|name| name.eq_ignore_ascii_case(wanted)) {
        (DiagnosticKind::NotRun, "it is built into Claude Code")
    } else {
        (DiagnosticKind::Missing, "no file has that name")
    };
    Err(Diagnostic::new(
        kind,
        file,
        format!("the output style {wanted} is not used, because {why}"),
    )
    .with_remedy("write it as a file in ~/.claude/output-styles, or change `outputStyle`"))
}
