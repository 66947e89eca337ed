//! A load: one skill on its way from its file to the model.

use std::sync::Arc;

use skillway_placeholders::{Arguments, Outcome, Syntax, Template};
use skillway_skill_registry::frontmatter::RepairKind;
use skillway_skill_registry::{Diagnostic, Document, Metadata, Skill, references};

use super::attachments;
use crate::Workspace;
use crate::conversation::record::Presence;
use crate::parts::mcp;
use crate::parts::skills::block::Heading;
use crate::parts::skills::variables::{SKILL_DIR, Variables};
use crate::workspace::library::file_text;

/// How a skill came to be loaded.
#[derive(Clone, Debug)]
pub(crate) enum Route {
    /// The user named it. One that was only mentioned in a sentence has no arguments.
    Typed(Option<Arguments>),
    /// The model read its file with a file tool.
    Read,
    /// The model printed its file in the shell.
    Printed,
    Passive(Cause),
}

/// Why a skill that nobody asked for is added.
#[derive(Clone, Debug)]
pub(crate) enum Cause {
    Excerpt,
    Glob(String),
    Reference(String),
    Mention,
}

impl Route {
    /// Whether placeholders and overrides take effect.
    pub(crate) fn runs(&self, metadata: &Metadata) -> bool {
        match self {
            Self::Typed(_) => true,
            Self::Read | Self::Printed => !metadata.disable_model_invocation,
            Self::Passive(_) => false,
        }
    }

    pub(super) fn arguments(&self) -> Option<&Arguments> {
        if let Self::Typed(arguments) = self { arguments.as_ref() } else { None }
    }
}

/// Parses a body with the argument and variable syntax that Skillway gives it.
pub fn template(document: &Document) -> Template {
    let syntax = Syntax::new()
        .declares_arguments(document.metadata.argument_hint.is_some())
        .named_arguments(&document.metadata.arguments)
        .dialect(document.dialect)
        .alias("{baseDir}", SKILL_DIR);
    Template::parse(document.body.trim_end(), &syntax)
}

/// One skill on its way, read afresh from its file.
#[derive(Debug)]
pub(crate) struct Load {
    pub(crate) skill: Arc<Skill>,
    pub(crate) metadata: Metadata,
    pub(crate) route: Route,
    pub(crate) template: Template,
    pub(crate) variables: Variables,
    pub(crate) attaches: bool,
    /// What the user should hear about the file.
    pub(crate) notice: Option<String>,
    body_line: usize,
    /// The lines before the body, when the block stands for the whole file.
    head: String,
}

#[derive(Debug)]
pub(crate) struct RenderedLoad {
    pub(crate) load: Load,
    pub(crate) body: String,
    /// The body in its `<skill>` block. `None` when the block has been made part of the prompt.
    pub(crate) block: Option<String>,
}

impl Load {
    pub(crate) fn new(
        skill: &Arc<Skill>,
        route: Route,
        variables: Variables,
    ) -> Result<Self, Diagnostic> {
        let mut document = skill.read()?;
        // A setting can impose this on a skill whose file does not ask for it.
        document.metadata.disable_model_invocation |= skill.metadata.disable_model_invocation;
        let whole_file = matches!(route, Route::Read).then(|| file_text(skill)).flatten();
        let lines = whole_file.iter().flat_map(|text| text.lines());
        let damage = document.frontmatter.repairs.iter().find(|r| r.kind == RepairKind::NotUtf8);
        let notice = damage.map(|damage| {
            let (file, line) = (skill.file.display(), damage.line);
            format!("{file}:{line}: {}; {}", damage.cause(), damage.remedy())
        });
        let template = template(&document);
        let unset = template
            .variables()
            .into_iter()
            .find_map(|variable| variables.unset_option(variable.name));
        let unset = unset.map(|missing| format!("{}: {missing}", skill.name));
        let lacking = route.arguments().map(|given| template.missing_keywords(given).join(", "));
        let lacking = lacking.filter(|names| !names.is_empty()).map(|names| {
            format!("/{} was sent without {names}. Give each as NAME=value.", skill.name)
        });
        Ok(Self {
            notice: notice.or(unset).or(lacking),
            skill: Arc::clone(skill),
            template,
            head: lines
                .take(document.body_line.saturating_sub(1))
                .flat_map(|l| [l, "\n"])
                .collect(),
            body_line: document.body_line,
            metadata: document.metadata,
            route,
            variables,
            attaches: false,
        })
    }

    pub(crate) fn body(&self, outcomes: &[Outcome]) -> String {
        let value = |v: skillway_placeholders::Variable<'_>| self.variables.in_text(v.name, v.path);
        self.template.render(self.route.arguments(), value, outcomes)
    }

    /// The names in backticks. They come from the source, never from output or arguments.
    pub(crate) fn references(&self) -> Vec<&str> {
        references::names(self.template.body())
    }

    /// An excerpt's note promises exact lines from the next read, unless that has something to run.
    pub(crate) fn presence(&self) -> Presence {
        let Metadata { model, thinking, .. } = &self.metadata;
        let inert = self.template.commands().is_empty() && model.is_none() && thinking.is_none();
        match self.route {
            Route::Passive(Cause::Excerpt) if inert => Presence::Loaded,
            Route::Passive(_) => Presence::Passive,
            _ => Presence::Loaded,
        }
    }

    /// Renders the skill with the outcomes of its placeholders. Every route ends here.
    pub(crate) fn render(
        self,
        outcomes: &[Outcome],
        notes: &[String],
        workspace: &Workspace,
    ) -> RenderedLoad {
        let body = self.body(outcomes);
        let block = Some(self.block(&body, workspace, notes));
        RenderedLoad { load: self, body, block }
    }

    fn block(&self, body: &str, workspace: &Workspace, notes: &[String]) -> String {
        let environment = workspace.environment();
        let mut notes = notes.to_vec();
        if matches!(self.route, Route::Printed | Route::Passive(Cause::Excerpt))
            && !self.metadata.fork
        {
            notes.push(format!(
                "This is the whole body of the skill that the output shows part of. The frontmatter \
                 is omitted, and the body starts at line {} of the file. Read the file only for its \
                 exact contents, for example to edit it.",
                self.body_line
            ));
        }
        notes.extend(self.mcp_tools_note(workspace));
        let attached = if self.attaches { attachments::of(self, workspace) } else { String::new() };
        let heading = Heading {
            skill: &self.skill,
            variables: &self.variables,
            workspace: environment.workspace(),
            passive: self.passive_reason(),
            notes,
        };
        heading.wrap(&[&self.head, body, &attached].concat())
    }

    /// Names the MCP tools that the frontmatter lists, as `allowed-tools` does, when the block does
    /// not show the frontmatter. A text that names a tool makes it callable.
    fn mcp_tools_note(&self, workspace: &Workspace) -> Option<String> {
        if !self.head.is_empty() || workspace.server_part().is_empty() {
            return None;
        }
        let text = file_text(&self.skill)?;
        let frontmatter = text.lines().take(self.body_line.saturating_sub(1));
        let listed: Vec<&str> = frontmatter.flat_map(mcp::named_in).collect();
        (!listed.is_empty()).then(|| format!("Its frontmatter names {}.", listed.join(", ")))
    }

    fn passive_reason(&self) -> Option<String> {
        let Route::Passive(cause) = &self.route else { return None };
        let because = match cause {
            Cause::Excerpt => "a tool showed part of it".to_owned(),
            Cause::Glob(path) => format!("it applies to {path}"),
            Cause::Reference(from) => format!("{from} refers to it"),
            Cause::Mention => "the message mentions it".to_owned(),
        };
        (self.presence() == Presence::Passive).then(|| format!("Added because {because}."))
    }
}
