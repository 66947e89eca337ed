//! What a hook said, read from its exit status and output.

use serde_json::{Map, Value};

use crate::ProblemKind::Expected;
use crate::fields::Fields;
use crate::{Event, Failure, Problem, PromptHook, clip};

/// The longest reason that is passed on. A longer one loses its middle.
pub const MAX_REASON_CHARS: usize = 50_000;
/// The longest text that a hook can show to the user. A longer one loses its middle.
pub const MAX_MESSAGE_CHARS: usize = 2000;
/// The exit status by which a hook blocks.
pub(crate) const BLOCKING_STATUS: i32 = 2;

/// What one hook said about one event. Whatever that event ignores has been left out.
///
/// ```
/// use skillway_hooks::{Answer, Decision, Event};
///
/// let answer = Answer::from_output(Event::PreToolUse, 2, "", "Not on main.\n");
/// assert_eq!(answer.decision, Some(Decision::Block("Not on main.".into())));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// Whether the hook objects.
    pub decision: Option<Decision>,
    /// Set if the hook said `"continue": false`. It holds the `stopReason`, which is for the user.
    pub halt: Option<String>,
    /// Text for the model.
    pub context: Option<String>,
    /// Text for the user: the `systemMessage`.
    pub message: Option<String>,
    /// The input that the tool should get instead of the model's.
    pub updated_input: Option<Map<String, Value>>,
    /// The response that the model should get instead of the tool's.
    pub updated_output: Option<Value>,
    /// Why the hook gave no answer, or an incomplete one.
    pub failure: Option<Failure>,
}

/// A hook's objection, with its reason. The reason may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decision {
    /// The user should be asked whether the tool may run.
    Ask(String),
    /// The action should not happen. For `Stop`, that means that the model goes on.
    Block(String),
}

impl Answer {
    /// Reads the exit status and output of a command that `event` waited for.
    ///
    /// Stdout is JSON only if it begins with `{` and ends with `}`. Valid JSON applies whatever the
    /// status. Status 2 blocks, with stderr as its reason unless the JSON blocks with one too.
    pub fn from_output(event: Event, status: i32, stdout: &str, stderr: &str) -> Self {
        Self::from_stdout(event, status, stdout).with_status(event, status, stdout, stderr)
    }

    /// Reads what stdout says. This is the first half of [`from_output`](Self::from_output).
    pub(crate) fn from_stdout(event: Event, status: i32, stdout: &str) -> Self {
        let stdout = trim(stdout);
        if is_json(stdout) {
            read_json(event, stdout).unwrap_or_else(|cause| Failure::InvalidAnswer(cause).into())
        } else if status == 0 && event.takes_plain_text() {
            Self { context: filled(stdout), ..Self::default() }
        } else {
            Self::default()
        }
    }

    /// Adds the block or the failure that the exit status stands for.
    pub(crate) fn with_status(
        mut self,
        event: Event,
        status: i32,
        stdout: &str,
        stderr: &str,
    ) -> Self {
        let stderr = trim(stderr);
        if status == BLOCKING_STATUS && event.can_block() {
            if !matches!(&self.decision, Some(Decision::Block(reason)) if !reason.is_empty()) {
                self.decision = Some(Decision::Block(clip::ends(stderr, MAX_REASON_CHARS)));
            }
        } else if status != 0 && !is_json(trim(stdout)) {
            let stderr = clip::ends(stderr, MAX_MESSAGE_CHARS);
            self.failure = Some(Failure::Exited { status, stderr });
        }
        self
    }

    /// Reads the exit status and output of a command that ran in the background.
    ///
    /// It is too late to block. The `additionalContext`, the `systemMessage` and the stderr of
    /// status 2 all become context, and plain stdout is dropped.
    pub fn from_background_output(event: Event, status: i32, stdout: &str, stderr: &str) -> Self {
        let Self { context, message, failure, .. } =
            Self::from_output(event, status, stdout, stderr);
        let context = context.filter(|context| context != trim(stdout));
        let blocked = status == BLOCKING_STATUS;
        let complaint = filled(trim(stderr)).filter(|_| blocked);
        let texts: Vec<_> = [context, message, complaint].into_iter().flatten().collect();
        let failure = failure.filter(|_| !blocked);
        Self { context: filled(&texts.join("\n\n")), failure, ..Self::default() }
    }

    /// Lists every text in the answer that a model or a user may see, so that a secret can be
    /// taken out of them.
    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let mut texts: Vec<_> =
            [&mut self.halt, &mut self.context, &mut self.message].into_iter().flatten().collect();
        if let Some(Decision::Ask(reason) | Decision::Block(reason)) = &mut self.decision {
            texts.push(reason);
        }
        if let Some(
            Failure::Exited { stderr: text, .. }
            | Failure::Syntax(text)
            | Failure::NotStarted(text),
        ) = &mut self.failure
        {
            texts.push(text);
        }
        let mut values = Vec::from_iter(&mut self.updated_output);
        while let Some(value) = values.pop() {
            match value {
                Value::String(text) => texts.push(text),
                Value::Array(items) => values.extend(items),
                Value::Object(fields) => values.extend(fields.values_mut()),
                _ => {}
            }
        }
        texts.into_iter()
    }

    /// Reads a model's reply to a hook of type `prompt`: `{"ok": false, "reason": "…"}`.
    ///
    /// On a stop, a "no" makes the model go on, unless the reply also says `"impossible": true`.
    /// Elsewhere it blocks and ends the turn, unless the hook has `continueOnBlock`.
    pub fn from_model_reply(event: Event, hook: &PromptHook, reply: &str) -> Self {
        let unfenced = trim(reply).trim_start_matches("```json").trim_matches('`');
        let verdict: Value = serde_json::from_str(unfenced).unwrap_or_default();
        let Some(ok) = verdict["ok"].as_bool() else {
            return Failure::InvalidAnswer("the model did not reply with `ok` in JSON".into())
                .into();
        };
        let reason = verdict["reason"].as_str().unwrap_or_default();
        let for_user = Some(clip::ends(reason, MAX_MESSAGE_CHARS));
        if ok {
            Self::default()
        } else if event.is_stop() && verdict["impossible"] == true {
            Self { message: for_user, ..Self::default() }
        } else {
            let ends_turn = event.has_tool() && event.can_halt() && !hook.continue_on_block;
            let decision = Some(Decision::Block(clip::ends(reason, MAX_REASON_CHARS)));
            Self { decision, halt: for_user.filter(|_| ends_turn), ..Self::default() }
        }
    }
}

impl From<Failure> for Answer {
    fn from(failure: Failure) -> Self {
        Self { failure: Some(failure), ..Self::default() }
    }
}

/// Trims as JavaScript does, which also drops a byte order mark.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

fn is_json(trimmed: &str) -> bool {
    trimmed.starts_with('{') && trimmed.ends_with('}')
}

fn filled(text: &str) -> Option<String> {
    (!text.trim().is_empty()).then(|| text.to_owned())
}

fn read_json(event: Event, text: &str) -> Result<Answer, String> {
    let value = serde_json::from_str(text).map_err(|error| format!("it is not JSON ({error})"))?;
    read_fields(event, &value).map_err(|problem| problem.to_string())
}

fn read_fields(event: Event, value: &Value) -> Result<Answer, Problem> {
    let fields = Fields::of(value, "")?;
    let decision = fields.optional("decision", "`approve` or `block`", |value| {
        value.as_str().filter(|word| matches!(*word, "approve" | "block"))
    })?;
    let reason = clip::ends(&fields.text("reason")?.unwrap_or_default(), MAX_REASON_CHARS);
    let halts = fields.optional("continue", "true or false", Value::as_bool)? == Some(false);
    let for_user = |text: String| clip::ends(&text, MAX_MESSAGE_CHARS);
    let stop_reason = for_user(fields.text("stopReason")?.unwrap_or_default());
    let mut answer = Answer {
        decision: (decision == Some("block") && event.can_block())
            .then_some(Decision::Block(reason)),
        halt: (halts && event.can_halt()).then_some(stop_reason),
        message: fields.text("systemMessage")?.as_deref().and_then(filled).map(for_user),
        ..Answer::default()
    };
    if let Some(specific) = fields.get("hookSpecificOutput") {
        read_specific(event, &Fields::of(specific, "/hookSpecificOutput")?, &mut answer)?;
    }
    Ok(answer)
}

fn read_specific(event: Event, fields: &Fields<'_>, answer: &mut Answer) -> Result<(), Problem> {
    if fields.required_text("hookEventName")? != event.name() {
        return Err(fields.problem("hookEventName", Expected(event.name())));
    }
    if event.takes_context() {
        answer.context = fields.text("additionalContext")?.as_deref().and_then(filled);
    }
    if event == Event::PostToolUse {
        let output = fields.get("updatedToolOutput").or(fields.get("updatedMCPToolOutput"));
        answer.updated_output = output.cloned();
    }
    if event == Event::PreToolUse {
        answer.updated_input =
            fields.optional("updatedInput", "an object", Value::as_object)?.cloned();
        let permission =
            fields.optional("permissionDecision", "`allow`, `ask` or `deny`", |value| {
                value.as_str().filter(|word| matches!(*word, "allow" | "ask" | "deny" | "defer"))
            })?;
        let reason = fields.text("permissionDecisionReason")?;
        let reason = reason.map(|reason| clip::ends(&reason, MAX_REASON_CHARS));
        match (permission, &answer.decision) {
            (Some("deny"), Some(_)) if reason.is_none() => {}
            (Some("deny"), _) => {
                answer.decision = Some(Decision::Block(reason.unwrap_or_default()))
            }
            (Some("ask"), None) => {
                answer.decision = Some(Decision::Ask(reason.unwrap_or_default()))
            }
            _ => {}
        }
    }
    Ok(())
}
