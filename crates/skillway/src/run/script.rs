//! Running one of a skill's scripts: scanned first, approved if need be, and unchanged since.

use std::fmt::Write;
use std::io::ErrorKind;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use skillway_bounded_process::{
    CancellationToken, Captured, Ending, Limits, capture, find_program,
};
use skillway_risk_scan::{Language, Scan, scan_file};
use skillway_shell_spans::programs::Shebang;
use skillway_shell_spans::quote;
use skillway_skill_registry::Skill;
use skillway_skill_registry::confined::ReadError;
use skillway_skill_registry::scripts::BundledScript;

use super::runner::{Permission, Refusal, Runner};
use crate::parts::skills::variables::Variables;
use crate::permission::fingerprint::Fingerprint;
use crate::permission::{Action, Permit};
use crate::{Answer, Approval, Environment, Question, Workspace, visible, visible_line};

const DEFAULT_TIME_LIMIT_MS: u64 = 30_000;
const MAX_OUTPUT_BYTES: usize = 512 * 1024;
const MAX_SHOWN_FINDINGS: usize = 12;
const MAX_SHOWN_ARGUMENT_CHARACTERS: usize = 2000;
const CRLF_HINT: &str =
    "\n[the script has CRLF line ends, which a shell misreads: save it with LF line ends]";

/// A script that is about to run.
#[derive(Debug)]
#[must_use = "a plan does nothing until it is run"]
pub struct ScriptPlan {
    script: BundledScript,
    arguments: Vec<String>,
    environment: Arc<Environment>,
    variables: Variables,
    permit: Permit,
    question: Option<Question>,
    /// What the risk scan found, one finding a line.
    findings: String,
    is_shell_with_crlf: bool,
}

/// What became of a script.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScriptResult {
    /// Its output and how it ended, or why it did not run. This is for the model.
    pub text: String,
    /// Whether it ran and exited with status 0.
    pub succeeded: bool,
    /// What to tell the user.
    pub notices: Vec<String>,
}

impl ScriptPlan {
    pub(crate) fn new(
        skill: &Skill,
        script: BundledScript,
        arguments: Vec<String>,
        workspace: &Workspace,
        mut variables: Variables,
    ) -> Result<Self, ReadError> {
        variables.0.splice(0..0, workspace.settings_env());
        let (bytes, hash) = read(&script)?;
        let scan = scan_file(script.relative_path(), &bytes);
        let subject = script.relative_path().to_owned();
        let approval = || Approval { file: skill.canonical_file.clone(), subject, hash };
        let policy = workspace.policy();
        let verdict = policy.decide(&Action::Script { skill, scan: &scan });
        let verdict = workspace.under_rules(&verdict, &[&as_bash(&script, &bytes, &arguments)]);
        let permit = policy.bound_permit(&verdict, approval);
        let findings = findings(&scan);
        let question = permit.unanswered().map(|approval| {
            let command = command_line(&script, &arguments);
            let text = format!("Let {} run this script?\n$ {command}\n\n{findings}", skill.name);
            Question::new(&skill.name, &text, vec![approval.clone()])
        });
        Ok(Self {
            is_shell_with_crlf: is_shell_with_crlf(&script, &String::from_utf8_lossy(&bytes)),
            environment: Arc::clone(&workspace.environment),
            script,
            arguments,
            variables,
            permit,
            question,
            findings,
        })
    }

    /// What [`ScriptPlan::run`] will ask, if the scan found something or could not read the script.
    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// Asks if it has to, then runs the script in the workspace. It needs a tokio runtime.
    pub async fn run<F: Future<Output = Answer>>(
        self,
        ask: impl FnOnce(Question) -> F,
        cancel: &CancellationToken,
    ) -> ScriptResult {
        let mut runner = Runner::new(&self.environment);
        let mut permission = Ok(());
        if let Some(question) = &self.question {
            (_, permission) = runner.ask(question, ask).await;
        }
        let ran = self.launch(&runner, &permission, cancel).await;
        let name = visible_line(self.script.relative_path());
        let (text, succeeded) = match ran {
            Ok(captured) => (self.report(&captured), captured.ending.is_success()),
            Err(reason) => {
                (format!("Denied: script '{name}' was not run, because {reason}"), false)
            }
        };
        ScriptResult { text, succeeded, notices: runner.notices }
    }

    /// Runs the script if the runner admits it. The error says why it did not run.
    async fn launch(
        &self,
        runner: &Runner<'_>,
        permission: &Permission,
        cancel: &CancellationToken,
    ) -> Result<Captured, String> {
        let (bytes, hash) = read(&self.script).ok().unzip();
        let bytes = bytes.unwrap_or_default();
        let launch =
            match (runner.admit(&self.permit, permission, || hash), self.script.launch_for(&bytes))
            {
                (Ok(()), Some(launch)) => launch,
                (Err(Refusal::Denied(reason)), _) => {
                    return Err(format!("{reason}.\n{}", visible(&self.findings)));
                }
                _ => return Err("it changed after it was scanned.".to_owned()),
            };
        if let Some(folder) = self.variables.data_dir_for(&String::from_utf8_lossy(&bytes)) {
            // If this fails, the script says so when it uses the folder.
            let _ = std::fs::create_dir_all(folder);
        }
        let found = find_program(&launch.program, self.environment.search_path());
        let mut command = Command::new(found.as_ref().unwrap_or(&launch.program));
        let workspace = self.environment.workspace();
        command
            .args(&launch.args)
            .args(&self.arguments)
            .current_dir(workspace)
            .env("PWD", workspace);
        command.envs(self.variables.for_child(&self.environment));
        let limits = Limits::new(self.time_limit(), MAX_OUTPUT_BYTES);
        capture(command, limits, cancel).await.map_err(|error| {
            // The script was just read, so what the kernel misses is its interpreter.
            let program = match Shebang::parse(&bytes) {
                Some(shebang) if error.kind() == ErrorKind::NotFound => {
                    format!("its interpreter {}", shebang.line())
                }
                _ => launch.program.to_string_lossy().into_owned(),
            };
            format!("{} cannot be started: {error}", visible_line(&program))
        })
    }

    fn time_limit(&self) -> Duration {
        let given = self.environment.var(self.environment.profile().variables.script_timeout);
        let millis = given.and_then(|text| text.to_str()?.trim().parse().ok()).filter(|ms| *ms > 0);
        Duration::from_millis(millis.unwrap_or(DEFAULT_TIME_LIMIT_MS))
    }

    fn report(&self, Captured { output, ending, .. }: &Captured) -> String {
        let output = String::from_utf8_lossy(output);
        let ending = match ending {
            Ending::Exited(0) if output.trim().is_empty() => return "(no output)".to_owned(),
            Ending::Exited(0) => return output.into_owned(),
            Ending::Exited(status) => format!("exit status {status}"),
            Ending::Signaled(signal) => format!("killed by signal {signal}"),
            Ending::TimedOut => format!(
                "timed out after {} ms, the limit that {} sets",
                self.time_limit().as_millis(),
                self.environment.profile().variables.script_timeout
            ),
            Ending::Overflowed => {
                format!("stopped: output truncated at the limit of {} KiB", MAX_OUTPUT_BYTES >> 10)
            }
            _ => "cancelled".to_owned(),
        };
        let hint = if self.is_shell_with_crlf { CRLF_HINT } else { "" };
        format!("{}\n[{ending}]{hint}", output.trim_end()).trim_start_matches('\n').to_owned()
    }
}

fn read(script: &BundledScript) -> Result<(Vec<u8>, String), ReadError> {
    let mut fingerprint = Fingerprint::default();
    fingerprint.add(script.relative_path().as_bytes());
    let bytes = fingerprint.add_file(script.open()?).map_err(ReadError::Io)?;
    Ok((bytes, fingerprint.finish()))
}

/// A carriage return does no harm in a comment, which the shebang is too.
fn is_shell_with_crlf(script: &BundledScript, text: &str) -> bool {
    Language::detect(script.relative_path(), text) == Some(Language::Shell)
        && text.split_inclusive('\n').any(|line| line.ends_with("\r\n") && !line.contains('#'))
}

/// The bash command that would start the script in the same way, for the permission rules.
fn as_bash(script: &BundledScript, bytes: &[u8], arguments: &[String]) -> String {
    let Some(launch) = script.launch_for(bytes) else { return String::new() };
    let own = launch.args.iter().map(|word| word.to_string_lossy());
    let words = [launch.program.to_string_lossy()].into_iter().chain(own);
    let words = words.chain(arguments.iter().map(Into::into));
    words.map(|word| quote(&word)).collect::<Vec<_>>().join(" ")
}

/// The script and its arguments, as they are shown to the user.
fn command_line(script: &BundledScript, arguments: &[String]) -> String {
    let words: String = arguments.iter().map(|argument| format!(" {}", quote(argument))).collect();
    let mut shown: String = words.chars().take(MAX_SHOWN_ARGUMENT_CHARACTERS).collect();
    if shown.len() < words.len() {
        let _ = write!(shown, "… and {} more bytes", words.len() - shown.len());
    }
    visible_line(&format!("{}{shown}", script.path().display()))
}

fn findings(scan: &Scan) -> String {
    let mut lines = Vec::from_iter(scan.cause().map(|cause| format!("not scanned: {cause}")));
    // Each category's first finding comes before any category's second, so that none is crowded out.
    let mut findings: Vec<_> = scan.findings().iter().collect();
    let mut categories = Vec::new();
    findings.sort_by_cached_key(|finding| {
        let repeated = categories.contains(&finding.category);
        categories.extend((!repeated).then_some(finding.category));
        repeated
    });
    for finding in findings.iter().take(MAX_SHOWN_FINDINGS) {
        lines.push(format!("{}, line {}: {}", finding.category, finding.line, finding.reason));
    }
    if let Some(more @ 1..) = findings.len().checked_sub(MAX_SHOWN_FINDINGS) {
        lines.push(format!("…and {more} more, which `skillway scan` lists"));
    }
    lines.join("\n")
}
