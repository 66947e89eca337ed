//! One skill or command under examination.

use std::cell::{RefCell, RefMut};
use std::collections::HashSet;
use std::ops::Range;
use std::path::{Path, PathBuf};

use skillway::placeholders::{Template, prose_spans};
use skillway::skill_registry::frontmatter::Key;
use skillway::skill_registry::{Document, Kind, Skill};

use super::finding::{Finding, Severity};
use crate::inventory::{SKILL_FILE, plugin_root};

const SHELL_LABELS: [&str; 6] = ["bash", "sh", "shell", "zsh", "console", "shellscript"];

/// What a part of a body is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Prose,
    CodeSpan,
    Placeholder,
    ShellFence,
    /// A fence labelled as Markdown, which shows how some other file is written.
    ExampleFence,
    OtherFence,
}

impl Part {
    /// Whether a path here is one that the model is told to use, rather than shown.
    pub(super) fn instructs(self) -> bool {
        !matches!(self, Self::ExampleFence | Self::OtherFence)
    }
}

pub(super) struct Subject<'a> {
    pub(super) skill: &'a Skill,
    pub(super) document: Document,
    pub(super) template: Template,
    /// The value of `CLAUDE_PLUGIN_ROOT`.
    pub(super) plugin_root: Option<PathBuf>,
    /// Where each part of the body that is not prose lies, in order.
    code: Vec<(Range<usize>, Part)>,
    line_ends: Vec<usize>,
    findings: RefCell<Vec<Finding>>,
}

impl<'a> Subject<'a> {
    pub(super) fn new(skill: &'a Skill, document: Document) -> Self {
        let template = skillway::template(&document);
        Self {
            plugin_root: plugin_root(skill),
            code: code(template.body()),
            line_ends: template.body().match_indices('\n').map(|(at, _)| at).collect(),
            findings: RefCell::default(),
            skill,
            document,
            template,
        }
    }

    /// Whether this is a skill, to which the Agent Skills specification applies, and not a command.
    pub(super) fn is_skill(&self) -> bool {
        let is_named = self.skill.kind == Kind::Skill && self.document.metadata.name.is_some();
        is_named || self.skill.file.ends_with(SKILL_FILE)
    }

    /// The folder from which its relative paths start.
    pub(super) fn folder(&self) -> &Path {
        self.skill.dir()
    }

    pub(super) fn body(&self) -> &str {
        self.template.body()
    }

    pub(super) fn key(&self, name: &str) -> Option<&Key> {
        self.document.frontmatter.key(name)
    }

    /// The line of the file for an offset into the body.
    pub(super) fn line_at(&self, offset: usize) -> usize {
        self.document.body_line + self.line_ends.partition_point(|end| *end < offset)
    }

    pub(super) fn part_at(&self, offset: usize) -> Part {
        let commands = self.template.commands();
        let command = commands.get(commands.partition_point(|c| c.span().end <= offset));
        if command.is_some_and(|command| command.span().contains(&offset)) {
            return Part::Placeholder;
        }
        let next = self.code.get(self.code.partition_point(|(span, _)| span.end <= offset));
        next.filter(|(span, _)| span.contains(&offset)).map_or(Part::Prose, |(_, part)| *part)
    }

    /// Adds a finding, for the caller to give a fix.
    pub(super) fn report(
        &self,
        severity: Severity,
        rule: &'static str,
        line: usize,
        message: impl Into<String>,
    ) -> RefMut<'_, Finding> {
        // The lines of a command that is written in a manifest are not lines of that file.
        let line = if self.skill.is_inline() { 1 } else { line };
        let finding = Finding::new(&self.skill.file, line, severity, rule, message.into(), "");
        RefMut::map(self.findings.borrow_mut(), |findings| {
            findings.push(finding);
            let last = findings.len() - 1;
            &mut findings[last]
        })
    }

    /// The findings, each at the first place where it was met.
    pub(super) fn into_findings(self) -> Vec<Finding> {
        let (mut findings, mut seen) = (self.findings.into_inner(), HashSet::new());
        findings.sort_by_key(|finding| (std::cmp::Reverse(finding.severity), finding.line));
        findings.retain(|finding| seen.insert(finding.message.clone()));
        findings
    }
}

/// Classifies what lies between the stretches of prose.
fn code(body: &str) -> Vec<(Range<usize>, Part)> {
    let (mut code, mut start) = (Vec::new(), 0);
    for prose in prose_spans(body).into_iter().chain(std::iter::once(body.len()..body.len())) {
        if start < prose.start {
            code.push((start..prose.start, part_of(&body[start..prose.start])));
        }
        start = prose.end;
    }
    code
}

fn part_of(code: &str) -> Part {
    let Some((opening, _)) = code.split_once('\n') else { return Part::CodeSpan };
    let Some(fence) = opening.find("```").or(opening.find("~~~")) else { return Part::CodeSpan };
    let label = opening[fence..].trim_start_matches(['`', '~']).split_whitespace().next();
    match &*label.unwrap_or_default().to_lowercase() {
        "markdown" | "md" | "mdx" => Part::ExampleFence,
        label if SHELL_LABELS.contains(&label) => Part::ShellFence,
        _ => Part::OtherFence,
    }
}
