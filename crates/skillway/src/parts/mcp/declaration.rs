//! Reads the servers of a `.mcp.json`, or of any other `mcpServers` object, as they are written.
//!
//! A declaration may hold secrets, so no message here quotes one of its values.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

/// The most servers that are read from one file.
const MAX_SERVERS_IN_FILE: usize = 256;
/// Fields that only describe a server, so that leaving them out loses nothing.
const DESCRIPTIVE_FIELDS: &[&str] = &["description", "title", "note", "comment", "$comment"];

/// One server, before its variables are expanded.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Declaration {
    /// Its key in the file.
    pub name: String,
    /// The file that declares it.
    pub file: PathBuf,
    /// How it is reached, or why it cannot be.
    pub transport: Result<Transport, Fault>,
    /// The time that one request may take, in milliseconds.
    pub timeout_ms: Option<u64>,
    /// Whether the declaration itself switches the server off.
    pub disabled: bool,
    /// The fields that have no effect here.
    pub ignored: Vec<String>,
    /// The whole entry as JSON, to which an approval is bound.
    pub(super) json: String,
    /// The `cwd` field, which Codex follows and Claude Code ignores.
    pub(super) cwd: Option<String>,
}

/// How a server is reached.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Transport {
    /// A program that is started without a shell.
    #[non_exhaustive]
    Stdio {
        /// The program.
        command: String,
        /// Its arguments.
        args: Vec<String>,
        /// Variables that are added to its environment.
        env: Vec<(String, String)>,
    },
    /// A streamable HTTP endpoint.
    #[non_exhaustive]
    Http {
        /// Its address.
        url: String,
        /// Headers for each request.
        headers: Vec<(String, String)>,
        /// How to sign in.
        oauth: OAuth,
    },
}

/// The settings of a server's sign-in.
#[derive(Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct OAuth {
    /// The client that was registered with the server in advance.
    pub client_id: Option<String>,
    /// The loopback port to which the browser returns.
    pub callback_port: Option<u16>,
    /// The scopes to ask for, separated by spaces.
    pub scopes: Option<String>,
    /// The address of the authorization server's metadata.
    pub metadata_url: Option<String>,
}

/// Why a declaration gives no server.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It has a transport that Claude Code defines, but that cannot be used here.
    #[error("the {0} transport is not supported")]
    Unsupported(&'static str),
    /// It is malformed.
    #[error("{0}")]
    Invalid(String),
}

/// Leaves the values out, because they may be secrets.
impl std::fmt::Debug for Declaration {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut shown = f.debug_struct("Declaration");
        shown.field("name", &self.name).field("file", &self.file).finish_non_exhaustive()
    }
}

/// Leaves the values out, because they may be secrets.
impl std::fmt::Debug for Transport {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(if matches!(self, Self::Stdio { .. }) { "Stdio" } else { "Http" })
    }
}

/// Reads the servers of `json`, which came from `file`, with or without the `mcpServers` wrapper.
/// A malformed server is returned with its [`Fault`], and the others are unaffected.
///
/// ```
/// use skillway::parts::mcp::{Transport, declarations};
///
/// let json = serde_json::json!({"db": {"command": "db-server", "args": ["--port", 5432]}});
/// let servers = declarations(".mcp.json".as_ref(), &json).unwrap();
/// assert!(matches!(&servers[0].transport, Ok(Transport::Stdio { args, .. }) if args[1] == "5432"));
/// ```
///
/// # Errors
///
/// `json` is not an object of servers, or it has more than 256.
pub fn declarations(file: &Path, json: &Value) -> Result<Vec<Declaration>, Fault> {
    let servers = json.get("mcpServers").unwrap_or(json);
    let Some(servers) = servers.as_object() else {
        return invalid("it must be an object that maps each server's name to its settings");
    };
    if servers.len() > MAX_SERVERS_IN_FILE {
        return invalid(format!("it has more than the limit of {MAX_SERVERS_IN_FILE} servers"));
    }
    let entries = servers.iter().filter(|(name, entry)| !is_remark(name, entry));
    Ok(entries.map(|(name, entry)| declaration(file, name, entry)).collect())
}

/// Whether a key beside the servers is a `$schema` or a comment.
fn is_remark(name: &str, entry: &Value) -> bool {
    !entry.is_object() && name.starts_with(['$', '_', '/'])
}

fn declaration(file: &Path, name: &str, entry: &Value) -> Declaration {
    let mut fields = Fields(entry.as_object().cloned().unwrap_or_default());
    let transport = match entry {
        Value::Object(_) => transport(&mut fields),
        _ => invalid("its settings must be an object"),
    };
    let (disabled, enabled) = (fields.take("disabled"), fields.take("enabled"));
    let timeout_ms = fields.timeout_ms();
    let left_over = fields.0.into_iter().map(|(field, _)| field);
    Declaration {
        name: name.to_owned(),
        file: file.to_owned(),
        transport,
        json: entry.to_string(),
        cwd: entry["cwd"].as_str().map(str::to_owned),
        timeout_ms,
        disabled: disabled == Some(true.into()) || enabled == Some(false.into()),
        ignored: left_over.filter(|field| !DESCRIPTIVE_FIELDS.contains(&field.as_str())).collect(),
    }
}

fn transport(fields: &mut Fields) -> Result<Transport, Fault> {
    let implied = if fields.0.contains_key("command") { "stdio" } else { "http" };
    let kind = fields.text("type")?.map(|kind| kind.trim().to_ascii_lowercase());
    match kind.as_deref().unwrap_or(implied) {
        "stdio" => Ok(Transport::Stdio {
            command: fields.text("command")?.map_or_else(|| invalid("it has no `command`"), Ok)?,
            args: fields.list("args")?,
            env: fields.pairs("env")?,
        }),
        "http" | "streamable-http" => Ok(Transport::Http {
            url: fields.text("url")?.map_or_else(|| invalid("it has no `command` or `url`"), Ok)?,
            headers: fields.pairs("headers")?,
            oauth: oauth(fields.take("oauth").unwrap_or_default())?,
        }),
        "sse" => Err(Fault::Unsupported("SSE")),
        "ws" => Err(Fault::Unsupported("WebSocket")),
        _ => invalid("its `type` must be \"stdio\" or \"http\""),
    }
}

fn oauth(settings: Value) -> Result<OAuth, Fault> {
    let Value::Object(settings) = settings else { return Ok(OAuth::default()) };
    let mut fields = Fields(settings);
    let port = fields.text("callbackPort")?.map(|port| port.parse()).transpose();
    Ok(OAuth {
        client_id: fields.text("clientId")?,
        callback_port: port.or_else(|_| invalid("its `callbackPort` must be a port number"))?,
        scopes: fields.text("scopes")?,
        metadata_url: fields.text("authServerMetadataUrl")?,
    })
}

/// The fields of an entry that have not been read yet.
struct Fields(Map<String, Value>);

impl Fields {
    fn take(&mut self, field: &str) -> Option<Value> {
        self.0.shift_remove(field).filter(|value| !value.is_null())
    }

    fn text(&mut self, field: &str) -> Result<Option<String>, Fault> {
        let wrong = || Fault::Invalid(format!("its `{field}` must be a string"));
        self.take(field).map(|value| scalar(&value).ok_or_else(wrong)).transpose()
    }

    /// Reads `timeout`. One under a second stays among the ignored fields, because it was written
    /// for a client that counts in seconds.
    fn timeout_ms(&mut self) -> Option<u64> {
        let number: f64 = scalar(self.0.get("timeout")?)?.trim().parse().ok()?;
        (number >= 1000.0).then(|| self.take("timeout")).map(|_| number as u64)
    }

    fn list(&mut self, field: &str) -> Result<Vec<String>, Fault> {
        let Some(value) = self.take(field) else { return Ok(Vec::new()) };
        let items = value.as_array().and_then(|items| items.iter().map(scalar).collect());
        items.map_or_else(|| invalid(format!("its `{field}` must be a list of strings")), Ok)
    }

    fn pairs(&mut self, field: &str) -> Result<Vec<(String, String)>, Fault> {
        let Some(value) = self.take(field) else { return Ok(Vec::new()) };
        let pair = |(name, value): (&String, &Value)| Some((name.clone(), scalar(value)?));
        let pairs = value.as_object().and_then(|pairs| pairs.iter().map(pair).collect());
        pairs.map_or_else(|| invalid(format!("its `{field}` must map names to strings")), Ok)
    }
}

/// The text of a string, or of a number or boolean that was typed without quotes.
fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

fn invalid<T>(cause: impl Into<String>) -> Result<T, Fault> {
    Err(Fault::Invalid(cause.into()))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn read(entry: Value) -> Declaration {
        declaration(Path::new(".mcp.json"), "s", &entry)
    }

    #[test]
    fn the_wrapper_is_optional() {
        let flat = json!({"$schema": "x", "s": {"command": "run"}});
        let servers = |json| declarations(Path::new("f"), json).unwrap();
        assert_eq!(servers(&flat).len(), 1);
        assert_eq!(servers(&flat), servers(&json!({"mcpServers": flat})));
    }

    #[test]
    fn a_fault_names_the_field_and_never_its_value() {
        for (entry, cause) in [
            (json!("secret"), "its settings must be an object"),
            (json!({}), "it has no `command` or `url`"),
            (json!({"command": ["secret"]}), "its `command` must be a string"),
            (json!({"command": "a", "args": "secret"}), "its `args` must be a list of strings"),
            (json!({"url": "a", "headers": ["secret"]}), "its `headers` must map names to strings"),
            (json!({"type": "secret"}), "its `type` must be \"stdio\" or \"http\""),
            (json!({"type": "sse", "url": "secret"}), "the SSE transport is not supported"),
        ] {
            assert_eq!(read(entry).transport.unwrap_err().to_string(), cause);
        }
    }

    #[test]
    fn a_timeout_is_milliseconds_however_it_is_typed() {
        for typed in [json!(5000), json!(5000.0), json!("5000")] {
            assert_eq!(read(json!({"url": "u", "timeout": typed})).timeout_ms, Some(5000));
        }
        assert_eq!(read(json!({"url": "u", "timeout": 60})).ignored, ["timeout"]);
    }

    #[test]
    fn fields_of_other_clients_are_listed_as_ignored() {
        let entry = json!({"url": "u", "auth": {"provider": "p"}, "description": "d", "cwd": "."});
        assert_eq!(read(entry).ignored, ["auth", "cwd"]);
    }
}
