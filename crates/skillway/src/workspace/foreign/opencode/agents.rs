//! OpenCode's agents, from its `agent` and `agents` folders and from its configuration.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use skillway_documents::frontmatter::Fields;
use skillway_documents::spelling::is_same_key;
use skillway_documents::{
    Diagnostic, DiagnosticKind, MarkdownFile, MarkdownFiles, Scope, text_file,
};

use super::permission::{Action, Denials, Rule, rules};
use super::{OpenCode, with_files};
use crate::Environment;
use crate::parts::agents::{Definition, ToolRules};
use crate::workspace::foreign::config_file::{member, members, switch};
use crate::workspace::off::Restriction;

const KEYS: &[&str] = &[
    "name",
    "description",
    "mode",
    "model",
    "steps",
    "maxSteps",
    "disable",
    "tools",
    "permission",
];

/// OpenCode's permissions, each with the tools that it covers, by Claude Code's names.
const TOOLS: [(&str, &[&str]); 8] = [
    ("bash", &["Bash"]),
    ("edit", &["Edit", "Write"]),
    ("glob", &["Glob"]),
    ("grep", &["Grep"]),
    ("list", &["LS"]),
    ("read", &["Read"]),
    ("skill", &["Skill"]),
    ("task", &["Agent"]),
];

/// An agent that was written for OpenCode.
pub(crate) struct ForeignAgent {
    pub(crate) definition: Definition,
    /// Its Markdown file, or the configuration file that declares it.
    pub(crate) file: PathBuf,
    pub(crate) scope: Scope,
    /// Why it cannot be used as a subagent.
    pub(crate) off: Option<Restriction>,
}

/// What one file says about an agent. OpenCode merges all that name the same agent.
#[derive(Clone)]
struct Layer {
    json: Value,
    file: PathBuf,
    scope: Scope,
}

impl OpenCode {
    /// Returns the project's agents and then the user's, with the problems met on the way.
    pub(in crate::workspace::foreign) fn agents(
        &self,
        environment: &Environment,
    ) -> (Vec<ForeignAgent>, Vec<Diagnostic>) {
        let (mut by_name, mut diagnostics) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for scope in [Scope::User, Scope::Project] {
            for read in self.layers(environment, scope) {
                match read {
                    Ok((name, layer)) => by_name.entry(name).or_default().push(layer),
                    Err(problem) if self.trusted || scope == Scope::User => {
                        diagnostics.push(problem)
                    }
                    Err(_) => {}
                }
            }
        }
        let denials = Denials::of("task", &self.configs);
        let mut agents = Vec::new();
        for (name, layers) in &by_name {
            // A project that is not trusted must not change the user's agent.
            for layers in layers.chunk_by(|one, next| self.trusted || one.scope == next.scope) {
                let Some(mut agent) = merge(name, layers) else { continue };
                let names_it = |text: &str| text.contains(&name.to_lowercase());
                let doubt = || self.configs.iter().find_map(|config| config.doubt(names_it));
                agent.off = agent.off.or_else(|| denials.of_name(name)).or_else(doubt);
                agents.push(agent);
            }
        }
        agents.sort_by_key(|agent| agent.scope == Scope::User);
        (agents, diagnostics)
    }

    /// Returns what the files of one scope say about agents, the weakest first.
    fn layers(
        &self,
        environment: &Environment,
        scope: Scope,
    ) -> Vec<Result<(String, Layer), Diagnostic>> {
        let mut layers = Vec::new();
        for config in self.configs.iter().filter(|config| config.scope == scope) {
            let agents =
                members(member(config.json(), "agent")).filter(|(_, json)| json.is_object());
            layers.extend(agents.map(|(name, json)| {
                let mut json = json.clone();
                if let Some(prompt) = json["prompt"].as_str() {
                    json["prompt"] = with_files(environment, config, prompt)?.into();
                }
                Ok((name.clone(), Layer { json, file: config.file.clone(), scope }))
            }));
        }
        for (folder, _) in self.folders.iter().rev().filter(|(_, own)| *own == scope) {
            for name in ["agent", "agents"] {
                let found = MarkdownFiles::find(&folder.join(name), None);
                layers.extend(found.diagnostics.into_iter().map(Err));
                let files = found.files.iter().filter(|it| !is_same_key(&stem(&it.file), "readme"));
                layers.extend(files.map(|file| read_markdown(file, scope)));
            }
        }
        layers
    }
}

fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Reads an agent's file into the shape that the configuration gives an agent.
fn read_markdown(found: &MarkdownFile, scope: Scope) -> Result<(String, Layer), Diagnostic> {
    let file = &found.file;
    let text = text_file::read_markdown(file)?;
    let mut fields = Fields::of_markdown(&text, file, KEYS)?;
    let mut json = json!({ "prompt": fields.body().trim_end() });
    json["description"] = fields.get("description").prose().into();
    for key in ["mode", "model", "steps", "maxSteps", "disable"] {
        json[key] = fields.get(key).json().into();
    }
    for key in ["tools", "permission", "permissions"] {
        json[key] = mapping_in_order(&mut fields, key);
    }
    // An agent whose restrictions were lost would get every tool.
    if let Some(problem) = fields.diagnostics(file).into_iter().next() {
        let cause = format!("is not loaded, because {}", problem.cause);
        let mut refusal = problem.with_cause(cause);
        refusal.kind = DiagnosticKind::Unreadable;
        return Err(refusal);
    }
    let by_place = || [&found.subfolders[..], &[stem(file)]].concat().join("/");
    let name = fields.get("name").word().unwrap_or_else(by_place);
    Ok((name, Layer { json, file: file.clone(), scope }))
}

/// Reads a value and, if it is a mapping, puts its keys back in the order in which they are written.
fn mapping_in_order(fields: &mut Fields<'_>, key: &str) -> Value {
    let mut value = fields.get(key).json().unwrap_or_default();
    if let Value::Object(mapping) = &mut value {
        fields.get(key).nested().for_each(|field| {
            let member = field.key().and_then(|key| mapping.shift_remove_entry(key));
            mapping.extend(member);
        });
    }
    value
}

/// Returns `None` for an entry with no prompt, which only tunes one of OpenCode's own agents.
fn merge(name: &str, layers: &[Layer]) -> Option<ForeignAgent> {
    let last = |key| layers.iter().rev().find(|layer| !member(&layer.json, key).is_null());
    let value = |key| last(key).map_or(&Value::Null, |layer| member(&layer.json, key));
    let text = |key| value(key).as_str().map(str::trim).map(str::to_owned);
    let (prompt, file) = (text("prompt")?, last("prompt")?.file.clone());
    let first_line = prompt.lines().next().unwrap_or_default().trim_start_matches(['#', ' ']);
    let steps = value("steps").as_u64().or(value("maxSteps").as_u64());
    let mut definition = Definition {
        name: name.to_owned(),
        description: text("description").unwrap_or_else(|| first_line.to_owned()),
        model: text("model"),
        max_turns: steps.and_then(|steps| steps.try_into().ok()).filter(|steps| *steps > 0),
        prompt,
        ..Definition::default()
    };
    restrict_tools(&mut definition, layers, &file);

    let disables = |layer: &&Layer| {
        let disable = member(&layer.json, "disable");
        !disable.is_null() && switch(disable) != Some(false)
    };
    let disabled = layers.iter().find(disables);
    let disabled = disabled.map(|it| Restriction::off(&it.file, "`disable`", "remove that key"));
    let primary = last("mode").filter(|_| value("mode") == "primary").map(|layer| {
        Restriction::off(&layer.file, "`mode: primary`", "set `mode: all` to use it as a subagent")
    });
    Some(ForeignAgent { definition, file, scope: layers.last()?.scope, off: disabled.or(primary) })
}

/// Gives an agent a tool only if its rules allow every use of it, because a subagent's calls are
/// not matched against OpenCode's patterns.
fn restrict_tools(definition: &mut Definition, layers: &[Layer], file: &Path) {
    let rules: Vec<_> = layers.iter().flat_map(|layer| rules(&layer.json)).collect();
    let (mut allowed, mut denied) = (Vec::new(), Vec::new());
    for (tool, names) in TOOLS {
        let actions = actions_for(tool, &rules);
        let is_allowed = actions.iter().all(|action| *action == Action::Allow);
        if is_allowed { &mut allowed } else { &mut denied }.push(names.join(" "));
        if !is_allowed && actions.iter().any(|action| *action != Action::Deny) {
            let cause =
                format!("the agent does not get `{tool}`, because its rule asks or has patterns");
            let problem = Diagnostic::new(DiagnosticKind::NotRun, file, cause);
            definition.diagnostics.push(problem.with_remedy(format!("write `{tool}: allow`")));
        }
    }
    // OpenCode calls the tools of an MCP server `SERVER_TOOL`.
    for rule in rules.iter().filter(|rule| rule.tool != "*") {
        let names = match (rule.tool.strip_suffix('*'), rule.tool.split_once('_')) {
            (Some(server), _) => format!("mcp__{}", server.trim_end_matches('_')),
            (None, Some((server, tool))) => format!("mcp__{server}__{tool}"),
            (None, None) => continue,
        };
        if rule.action == Action::Allow { &mut allowed } else { &mut denied }.push(names);
    }
    let others_allowed =
        rules.iter().rfind(|rule| rule.tool == "*").is_none_or(|it| it.action == Action::Allow);
    let as_list = layers
        .iter()
        .any(|it| !matches!(member(&it.json, "tools"), Value::Null | Value::Object(_)));
    if as_list {
        let cause =
            "`tools` is not a mapping of names to true or false, so the agent gets no tools";
        definition.diagnostics.push(Diagnostic::new(DiagnosticKind::NotRun, file, cause));
        allowed.clear();
    }
    definition.tools = ToolRules::new((as_list || !others_allowed).then_some(&allowed), &denied);
}

/// Returns the actions that can apply to a tool: that of its last rule for every use, and those of
/// the rules after it.
fn actions_for(tool: &str, rules: &[Rule<'_>]) -> Vec<Action> {
    let mut actions = vec![Action::Allow];
    for rule in rules.iter().filter(|rule| rule.covers(tool)) {
        if rule.pattern == "*" {
            actions.clear();
        }
        actions.push(rule.action);
    }
    actions
}
