//! Turns a declaration into what is needed to start the server.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::expand::expand;
use super::selection::Stop;
use super::{OAuth, Server, Transport, credentials};
use crate::parts::options::{self, Missing, PluginOptions, Secrets};
use crate::parts::skills::variables::{PLUGIN_DATA, PLUGIN_ROOT, PROJECT_DIR};
use crate::{Environment, PartState};

/// How long a server may take to start, unless `MCP_TIMEOUT` gives other milliseconds.
const START_TIMEOUT: Duration = Duration::from_secs(30);
/// How long a call may take, unless the server's `timeout` or `MCP_TOOL_TIMEOUT` says otherwise.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(600);
/// The longest of either. A JavaScript timer of more than 24 days fires at once.
const MAX_TIMEOUT: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// A server with its variables expanded. Its values are data: never expand or run them again.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Launch {
    /// The name to give it in the harness. It has only letters, digits, `_` and `-`.
    pub name: String,
    /// What to call it in a message, such as `acme's MCP server db`.
    pub label: String,
    /// How it is reached.
    pub transport: Transport,
    /// The folder in which a program starts.
    pub folder: PathBuf,
    /// A folder to create before the program starts: its plugin's `CLAUDE_PLUGIN_DATA`.
    pub data_dir: Option<PathBuf>,
    /// How long it may take to list its tools.
    pub start_timeout: Duration,
    /// How long one request may take.
    pub request_timeout: Duration,
    /// What must be taken out of its results: the sensitive options of its plugin.
    pub secrets: Secrets,
    /// What must be taken out of its errors: those, and the keys and tokens that it was given.
    pub error_secrets: Secrets,
    /// How many variables at the start of `env` were added to those of the declaration.
    added_variables: usize,
}

impl Launch {
    /// The expanded transport without the variables that every server is given.
    pub(super) fn as_declared(&self) -> Transport {
        let mut transport = self.transport.clone();
        if let Transport::Stdio { env, .. } = &mut transport {
            env.drain(..self.added_variables.min(env.len()));
        }
        transport
    }
}

/// What a server's variables and folder depend on.
pub(super) struct Surroundings<'a> {
    pub(super) environment: &'a Environment,
    /// The `env` of the settings files that may take effect. The last of a name counts.
    pub(super) settings_env: &'a [(String, String)],
    pub(super) options: &'a PluginOptions,
    pub(super) project_trusted: bool,
}

/// Expands a server's `transport`.
///
/// # Errors
///
/// Why it cannot start. The text never quotes a value.
pub(super) fn prepare(
    server: &Server,
    transport: &Transport,
    around: &Surroundings<'_>,
) -> Result<Launch, Stop> {
    let Surroundings { environment, options, .. } = *around;
    let plugin = server.plugin.as_ref();
    let mut given = around.settings_env.to_vec();
    let mut give =
        |name: &str, path: &Path| given.push((name.into(), path.to_string_lossy().into()));
    give(PROJECT_DIR, environment.workspace());
    if let Some(plugin) = plugin {
        give(PLUGIN_ROOT, &plugin.root);
        give(PLUGIN_DATA, &plugin.data_dir);
    }
    let variable = |name: &str| match given.iter().rfind(|(known, _)| known == name) {
        Some((_, value)) => Some(value.clone()),
        None => environment.raw_var(name).map(|value| value.to_string_lossy().into_owned()),
    };
    let used = RefCell::new(Vec::new());
    let value = |name: &str| {
        let value = match options::key_of(name) {
            Some(key) => options.get(key).ok().map(str::to_owned),
            None => variable(name),
        };
        used.borrow_mut().extend(value.clone().map(|value| (name.to_owned(), value)));
        value
    };
    let mut unset = Vec::new();
    let mut transport = map_values(transport, |text| expand(text, &value, &mut unset));
    if !unset.is_empty() {
        return Err(lacking(server, &unset, options));
    }
    check(&transport, options).map_err(|reason| Stop::faulty(server, reason))?;

    let mut error_secrets = credentials::of(&transport, &used.borrow());
    error_secrets.append(options.secrets());
    let milliseconds = |name| variable(name)?.trim().parse().ok().filter(|&ms: &u64| ms > 0);
    let timeout = |ms: Option<u64>, usual| ms.map_or(usual, Duration::from_millis).min(MAX_TIMEOUT);
    let start_timeout = timeout(milliseconds("MCP_TIMEOUT"), START_TIMEOUT);
    let request_ms = server.declaration.timeout_ms.or_else(|| milliseconds("MCP_TOOL_TIMEOUT"));
    let added_variables = given.len();
    let is_program = matches!(transport, Transport::Stdio { .. });
    if let Transport::Stdio { command, env, .. } = &mut transport {
        *command = command.trim().to_owned();
        env.splice(0..0, given);
    }
    let owners_folder = plugin.map_or(environment.home(), |plugin| &plugin.root);
    let usual_folder = if around.project_trusted { environment.workspace() } else { owners_folder };
    Ok(Launch {
        name: server.claude_name(),
        label: server.label(),
        transport,
        folder: server.own_folder().unwrap_or_else(|| usual_folder.into()),
        data_dir: plugin.filter(|_| is_program).map(|plugin| plugin.data_dir.clone()),
        start_timeout,
        request_timeout: timeout(request_ms, REQUEST_TIMEOUT),
        secrets: options.secrets(),
        error_secrets,
        added_variables,
    })
}

fn map_values(transport: &Transport, mut map: impl FnMut(&str) -> String) -> Transport {
    let mut mapped = transport.clone();
    let values: Vec<&mut String> = match &mut mapped {
        Transport::Stdio { command, args, env } => [command]
            .into_iter()
            .chain(args)
            .chain(env.iter_mut().map(|(_, value)| value))
            .collect(),
        Transport::Http { url, headers, oauth: OAuth { client_id, scopes, metadata_url, .. } } => {
            let sign_in = [client_id, scopes, metadata_url].into_iter().flatten();
            [url]
                .into_iter()
                .chain(headers.iter_mut().map(|(_, value)| value))
                .chain(sign_in)
                .collect()
        }
    };
    for value in values {
        *value = map(value);
    }
    mapped
}

/// Names the variables and options that have no value, and how to give them one.
fn lacking(server: &Server, unset: &[String], options: &PluginOptions) -> Stop {
    let (mut reasons, mut remedies) = (Vec::new(), Vec::new());
    for name in unset {
        match options::key_of(name).and_then(|key| options.get(key).err()) {
            Some(Missing::Unset { plugin, key }) => {
                reasons.push(format!("the option {key} is not set"));
                remedies.push(format!("run `skillway plugin config {plugin} {key}=VALUE`"));
            }
            Some(undeclared) => return Stop::faulty(server, undeclared),
            None => {
                reasons.push(format!("the variable {name} is not set"));
                remedies.push(format!("export {name} in your shell"));
            }
        }
    }
    let (reason, remedy) = (reasons.join(", and "), Some(remedies.join(", and ")));
    Stop { state: PartState::WaitingForSetup, reason, remedy }
}

/// Refuses values that an MCP client cannot use. The client would refuse them too, but its error
/// would quote them, and they may be secrets.
fn check(transport: &Transport, options: &PluginOptions) -> Result<(), String> {
    let fault = match transport {
        Transport::Stdio { command, .. } if command.trim().is_empty() => "its `command` is empty",
        Transport::Stdio { command, .. } if options.secrets().redact(command) != *command => {
            "its `command` holds a sensitive option; pass that in `env`"
        }
        Transport::Stdio { command, args, env } => {
            let env = env.iter().flat_map(|(name, value)| [name, value]);
            if [command].into_iter().chain(args).chain(env).all(|text| !text.contains('\0')) {
                return Ok(());
            }
            "one of its values holds a NUL character"
        }
        Transport::Http { url, headers, .. } => {
            let is_allowed = |c: char| c == '\t' || (!c.is_control() && u32::from(c) <= 0xff);
            if let Some((name, _)) = headers.iter().find(|(_, v)| !v.trim().chars().all(is_allowed))
            {
                return Err(format!(
                    "its header {name} holds a character that HTTP does not allow"
                ));
            }
            let (scheme, rest) = url.trim().split_once("://").unwrap_or_default();
            if !["http", "https"].iter().any(|known| scheme.eq_ignore_ascii_case(known)) {
                "its `url` must start with http:// or https://"
            } else if rest.split(['/', '?', '#']).next().is_some_and(|host| host.contains('@')) {
                "its `url` holds a user name; send that in an Authorization header"
            } else {
                return Ok(());
            }
        }
    };
    Err(fault.to_owned())
}
