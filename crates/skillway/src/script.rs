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
use skillway_shell_spans::quote;
use skillway_skill_registry::Skill;
use skillway_skill_registry::confined::ReadError;
use skillway_skill_registry::scripts::Script;

use crate::fingerprint::Fingerprint;
use crate::question::saved_approvals;
use crate::variables::Variables;
use crate::{Answer, Approval, Environment, Question, Store, visible_line};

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
    script: Script,
    arguments: Vec<String>,
    environment: Arc<Environment>,
    variables: Variables,
    hash: String,
    question: Option<Question>,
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
        script: Script,
        arguments: Vec<String>,
        environment: Arc<Environment>,
        variables: Variables,
    ) -> Result<Self, ReadError> {
        let (bytes, hash) = read(&script)?;
        let scan = scan_file(script.relative_path(), &bytes);
        let subject = script.relative_path().to_owned();
        let approval = Approval { file: skill.canonical_file.clone(), subject, hash: hash.clone() };
        let asks =
            !scan.is_clean() && !saved_approvals(&Store::new(&environment)).contains(&approval);
        let text = asks.then(|| describe(skill, &script, &arguments, &scan));
        let question = text.map(|text| Question::new(&skill.name, &text, vec![approval]));
        let is_shell_with_crlf = is_shell_with_crlf(&script, &String::from_utf8_lossy(&bytes));
        Ok(Self { script, arguments, environment, variables, hash, question, is_shell_with_crlf })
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
        let mut notices = Vec::new();
        let refusal = match &self.question {
            Some(question) => {
                let store = Store::new(&self.environment);
                let reason =
                    question.settle(ask(question.clone()).await, &store, &mut notices).err();
                reason.map(|reason| format!("{reason}.\n{}", findings_of(question)))
            }
            None => None,
        };
        let ran = match refusal {
            Some(reason) => Err(reason),
            None => self.launch(cancel).await,
        };
        let name = visible_line(self.script.relative_path());
        let (text, succeeded) = match ran {
            Ok(captured) => (self.report(&captured), captured.ending.is_success()),
            Err(reason) => {
                (format!("Denied: script '{name}' was not run, because {reason}"), false)
            }
        };
        ScriptResult { text, succeeded, notices }
    }

    async fn launch(&self, cancel: &CancellationToken) -> Result<Captured, String> {
        let unchanged = read(&self.script).ok().filter(|(_, hash)| *hash == self.hash);
        let launch = unchanged.as_ref().and_then(|(bytes, _)| self.script.launch_for(bytes));
        let (Some((bytes, _)), Some(launch)) = (unchanged, launch) else {
            return Err("it changed after it was scanned.".to_owned());
        };
        if let Some(folder) = self.variables.data_dir_for(&String::from_utf8_lossy(&bytes)) {
            // If this fails, the script says so when it uses the folder.
            let _ = std::fs::create_dir_all(folder);
        }
        let found =
            self.environment.var("PATH").and_then(|path| find_program(&launch.program, path));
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
            let program = match shebang(&bytes) {
                Some(line) if error.kind() == ErrorKind::NotFound => {
                    format!("its interpreter {line}")
                }
                _ => launch.program.to_string_lossy().into_owned(),
            };
            format!("{} cannot be started: {error}", visible_line(&program))
        })
    }

    fn time_limit(&self) -> Duration {
        let given = self.environment.var("PI_SKILLS_SCRIPT_TIMEOUT_MS");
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
                "timed out after {} ms, the limit that PI_SKILLS_SCRIPT_TIMEOUT_MS sets",
                self.time_limit().as_millis()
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

fn read(script: &Script) -> Result<(Vec<u8>, String), ReadError> {
    let mut fingerprint = Fingerprint::default();
    fingerprint.add(script.relative_path().as_bytes());
    let bytes = fingerprint.add_file(script.open()?).map_err(ReadError::Io)?;
    Ok((bytes, fingerprint.finish()))
}

fn shebang(bytes: &[u8]) -> Option<&str> {
    let line = bytes.strip_prefix(b"#!")?.split(|byte| *byte == b'\n').next()?;
    Some(str::from_utf8(line).ok()?.trim())
}

/// A carriage return does no harm in a comment, which the shebang is too.
fn is_shell_with_crlf(script: &Script, text: &str) -> bool {
    Language::detect(script.relative_path(), text) == Some(Language::Shell)
        && text.split_inclusive('\n').any(|line| line.ends_with("\r\n") && !line.contains('#'))
}

fn describe(skill: &Skill, script: &Script, arguments: &[String], scan: &Scan) -> String {
    let words: String = arguments.iter().map(|argument| format!(" {}", quote(argument))).collect();
    let mut shown: String = words.chars().take(MAX_SHOWN_ARGUMENT_CHARACTERS).collect();
    if shown.len() < words.len() {
        let _ = write!(shown, "… and {} more bytes", words.len() - shown.len());
    }
    let command = visible_line(&format!("{}{shown}", script.path().display()));
    let mut text = format!("Let {} run this script?\n$ {command}\n", skill.name);
    if let Some(cause) = scan.cause() {
        let _ = write!(text, "\nnot scanned: {cause}");
    }
    // Each category's first finding comes before any category's second, so that none is crowded out.
    let mut findings: Vec<_> = scan.findings().iter().collect();
    let mut categories = Vec::new();
    findings.sort_by_cached_key(|finding| {
        let repeated = categories.contains(&finding.category);
        categories.extend((!repeated).then_some(finding.category));
        repeated
    });
    for finding in findings.iter().take(MAX_SHOWN_FINDINGS) {
        let _ = write!(text, "\n{}, line {}: {}", finding.category, finding.line, finding.reason);
    }
    if let Some(more @ 1..) = findings.len().checked_sub(MAX_SHOWN_FINDINGS) {
        let _ = write!(text, "\n…and {more} more, which `skillway scan` lists");
    }
    text
}

/// The findings follow the first blank line of the question.
fn findings_of(question: &Question) -> &str {
    question.text.split_once("\n\n").map_or("", |(_, findings)| findings)
}
