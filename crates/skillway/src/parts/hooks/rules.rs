//! `permissions.deny` and `permissions.ask`: refusing a call, or putting it to the user.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use skillway_hooks::{Permissions, ToolCall};
use skillway_plugin_manifest::SettingsLayer;
use skillway_skill_registry::Scope;

use super::groups::{is_allowed, project_folder_of};
use super::wording;
use crate::permission::Verdict;
use crate::{Feature, Owner, PartKind, Workspace};

const ALL_TOOLS: &str = "*";

/// A question to put to the user before a tool runs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Confirmation {
    /// What to ask. It is safe for a terminal.
    pub question: String,
    /// The refusal for the model if the user says no.
    pub if_declined: String,
    /// The refusal for the model if there is nobody to ask.
    pub if_unavailable: String,
}

/// The rules of one settings file.
pub(super) struct Guard {
    pub(super) owner: Owner,
    pub(super) file: PathBuf,
    pub(super) permissions: Permissions,
    /// The tools whose every call is put to the user, because a rule for them cannot be read.
    unreadable: Vec<String>,
    /// What is wrong with the rules, and what follows from it.
    pub(super) faults: Vec<String>,
    /// The folder that a rule's `/path` is relative to.
    base: PathBuf,
}

impl Guard {
    pub(super) fn read(layer: &SettingsLayer, workspace: &Workspace) -> Option<Self> {
        let (mut lists, mut unreadable, mut faults) = (json!({}), Vec::new(), Vec::new());
        for key in ["deny", "ask"] {
            match layer.restrictions(&["permissions", key]) {
                Ok(values) => lists[key] = values.into_iter().flat_map(as_list).cloned().collect(),
                // `ask` is part of many other words.
                Err(damaged) if key == "ask" && !damaged.may_name("permissions") => {}
                Err(_) => unreadable = vec![ALL_TOOLS.to_owned()],
            }
        }
        if !unreadable.is_empty() {
            faults.push(
                "its permission rules cannot be read, so every call needs your approval".into(),
            );
        }
        let settings = json!({ "permissions": lists });
        let permissions = Permissions::from_settings(&settings);
        for problem in &permissions.problems {
            // A faulty rule that names no tool, such as `rm -rf`, has no calls to hold back.
            let tool = match settings.pointer(&problem.pointer).and_then(Value::as_str) {
                Some(rule) => rule.split_once('(').map(|(tool, _)| tool.trim()),
                None => Some(ALL_TOOLS),
            };
            faults.push(match tool {
                Some(ALL_TOOLS) => format!("{problem}, so every call needs your approval"),
                Some(tool) => format!("{problem}, so every {tool} call needs your approval"),
                None => problem.to_string(),
            });
            unreadable.extend(tool.map(str::to_owned));
        }
        if permissions.deny.is_empty() && permissions.ask.is_empty() && faults.is_empty() {
            return None;
        }
        let base = match layer.scope {
            Scope::Project => project_folder_of(layer, workspace),
            Scope::User => layer.file.parent()?,
        };
        Some(Self {
            owner: Owner::of_scope(layer.scope, &workspace.environment),
            base: base.to_owned(),
            file: layer.file.clone(),
            permissions,
            faults,
            unreadable,
        })
    }

    pub(super) fn is_on(&self, workspace: &Workspace) -> bool {
        workspace.settings.is_on_for(Feature::PermissionRules, self.owner.scope)
    }
}

fn as_list(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

impl Workspace {
    /// Tells whether a permission rule or a hook may refuse a tool call. If so, a harness that
    /// fails to report a call should not run it.
    pub fn guards_calls(&self) -> bool {
        let mut entries = self.hook_part().groups.iter().flat_map(|group| &group.entries);
        self.guards().next().is_some()
            || entries.any(|entry| entry.hook.event == skillway_hooks::Event::PreToolUse)
    }

    /// Returns why `file` may not be shown to the model unasked: a `Read` rule covers it.
    pub(crate) fn read_refusal(&self, file: &Path) -> Option<String> {
        let calls = [self.claude_call("Read", json!({ "file_path": file.to_string_lossy() }))];
        self.denial(&calls).or_else(|| self.reasons_to_ask(&calls).into_iter().next())
    }

    /// Names the `deny` rule that covers reading `file`. It consults no consent, so a part may call
    /// it while the parts are being read.
    pub(crate) fn read_denial(&self, file: &Path) -> Option<String> {
        self.denial(&[self.claude_call("Read", json!({ "file_path": file.to_string_lossy() }))])
    }

    /// Tightens the verdict on a command that a skill runs by itself, as the rules would for a
    /// `Bash` call. `spellings` are the ways in which a rule may have meant that command.
    pub(crate) fn under_rules(&self, verdict: &Verdict, spellings: &[&str]) -> Verdict {
        let call = |text| self.claude_call("Bash", json!({ "command": text }));
        let calls: Vec<_> = spellings.iter().map(call).collect();
        match self.denial(&calls) {
            Some(denial) => Verdict::Skip(format!("it is {denial}").into()),
            None if *verdict == Verdict::Run && !self.reasons_to_ask(&calls).is_empty() => {
                Verdict::Ask
            }
            None => verdict.clone(),
        }
    }

    pub(super) fn guards(&self) -> impl Iterator<Item = &Guard> {
        let applies =
            |guard: &&Guard| guard.is_on(self) && self.policy().may_use(guard.owner.scope);
        self.hook_part().guards.iter().filter(applies)
    }

    pub(crate) fn claude_call(&self, name: &str, input: Value) -> ToolCall {
        ToolCall::new(name, input, self.environment.workspace()).with_home(self.environment.home())
    }

    /// Names the first `deny` rule that covers one of `calls`, and its file.
    pub(crate) fn denial(&self, calls: &[ToolCall]) -> Option<String> {
        self.guards().find_map(|guard| {
            let rule = calls.iter().find_map(|call| guard.permissions.denies(call, &guard.base))?;
            Some(wording::rule("denied by", rule, &guard.file))
        })
    }

    /// Lists why the rules want the user asked about `calls`.
    pub(super) fn reasons_to_ask(&self, calls: &[ToolCall]) -> Vec<String> {
        let reasons = self.guards().filter_map(|guard| {
            let is_unreadable = |call: &ToolCall| {
                guard.unreadable.iter().any(|tool| tool == ALL_TOOLS || call.names().contains(tool))
            };
            if calls.iter().any(is_unreadable) {
                return Some(format!("a rule in {} cannot be read", guard.file.display()));
            }
            let rule = calls.iter().find_map(|call| guard.permissions.asks(call, &guard.base))?;
            is_allowed(self, &guard.owner, PartKind::PermissionRule)
                .then(|| wording::rule("held by", rule, &guard.file))
        });
        reasons.collect()
    }
}
