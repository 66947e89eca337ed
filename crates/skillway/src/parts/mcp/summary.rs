//! Says what a server would do, without its secrets.

use super::Transport;
use super::credentials::{logins, names_a_secret};

const MASK: &str = "[hidden]";

impl Transport {
    /// The command line of a stdio server, quoted for bash. `${NAME}` stays a variable.
    ///
    /// It is for a scanner to read. The server itself is started without a shell.
    fn shell_command(&self) -> Option<String> {
        let Self::Stdio { command, args, .. } = self else { return None };
        Some([command].into_iter().chain(args).map(|it| quoted(it)).collect::<Vec<_>>().join(" "))
    }

    /// That command line after the assignments of `env`, whose values may name scripts too.
    pub(super) fn shell_command_with_env(&self) -> Option<String> {
        let Self::Stdio { env, .. } = self else { return None };
        let is_name = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let assigned = env.iter().filter(|(name, _)| is_name(name));
        let assignments: String =
            assigned.map(|(name, it)| format!("{name}={} ", quoted(it))).collect();
        Some(assignments + &self.shell_command()?)
    }

    /// One line on what a plugin's or a project's server would do. The user has to judge it, so it
    /// shows everything except the values of variables and headers, and words that look like secrets.
    pub(super) fn summary(&self) -> String {
        let (action, pairs) = match self {
            Self::Stdio { env, .. } => {
                (format!("runs {}", masked(&self.shell_command().unwrap_or_default())), env)
            }
            Self::Http { url, headers, .. } => (format!("connects to {}", masked(url)), headers),
        };
        let names: Vec<&str> = pairs.iter().map(|(name, _)| name.as_str()).collect();
        let action = match names.is_empty() {
            true => action,
            false => format!("{action} with {}", names.join(", ")),
        };
        let sent = match self {
            Self::Http { headers, .. } => variables_in(headers),
            Self::Stdio { .. } => Vec::new(),
        };
        if sent.is_empty() { action } else { format!("{action}, and sends it {}", sent.join(", ")) }
    }

    /// One line that shows only the program or the host, because people type secrets anywhere in
    /// the rest.
    pub(super) fn short_summary(&self) -> String {
        match self {
            Self::Stdio { command, .. } => {
                format!("runs {}", masked(command.split_whitespace().next().unwrap_or_default()))
            }
            Self::Http { url, .. } => {
                let rest = url.split_once("://").map_or(url.as_str(), |(_, rest)| rest);
                let authority = rest.split(['/', '?', '#']).next().unwrap_or_default();
                format!("connects to {}", authority.rsplit('@').next().unwrap_or_default())
            }
        }
    }
}

/// The variables that these values name, each as `${NAME}`.
fn variables_in(pairs: &[(String, String)]) -> Vec<String> {
    let starts = pairs.iter().flat_map(|(_, value)| value.split("${").skip(1));
    starts.filter_map(|rest| Some(format!("${{{}}}", rest.split(['}', ':']).next()?))).collect()
}

fn quoted(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|c| is_plain(c) && c != '~') {
        return word.to_owned();
    }
    let mut quoted = String::from('"');
    for (at, c) in word.char_indices() {
        let is_variable = word[at..].starts_with("${");
        quoted.extend((matches!(c, '"' | '\\' | '`' | '$') && !is_variable).then_some('\\'));
        quoted.push(c);
    }
    quoted + "\""
}

fn is_plain(c: char) -> bool {
    c.is_alphanumeric() || "-_./:=@%+,~".contains(c)
}

/// Hides the login and the query's values in an address, and the value after a flag or a name that
/// says it is a secret. Shell syntax and the names of variables always show.
fn masked(line: &str) -> String {
    let mut line = line.to_owned();
    for login in logins(&line.clone()) {
        line = line.replace(&format!("://{login}@"), &format!("://{MASK}@"));
    }
    let mut shown = String::new();
    let mut follows_name = false;
    for piece in line.split_inclusive(|c| !is_plain(c)) {
        let word = piece.trim_end_matches(|c| !is_plain(c));
        let end = &piece[word.len()..];
        let is_scheme = ["Bearer", "Basic"].contains(&word);
        let sign = if shown.ends_with("${") { ":-" } else { "=" };
        let is_secret = |name| shown.ends_with(['?', '&']) || names_a_secret(name);
        let assignment =
            word.split_once(sign).filter(|&(name, it)| is_secret(name) && !it.is_empty());
        if let Some((name, _)) = assignment {
            shown.extend([name, sign, MASK]);
        } else if follows_name && !word.is_empty() && !word.starts_with('-') && !is_scheme {
            shown.push_str(MASK);
        } else {
            shown.push_str(word);
        }
        shown.push_str(end);
        let is_name = assignment.is_none() && (word.starts_with('-') || word.ends_with(':'));
        let is_name = is_scheme || (is_name && names_a_secret(word));
        follows_name = matches!(end, " " | "\"") && (is_name || (follows_name && word.is_empty()));
    }
    shown
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::super::declarations;
    use super::*;

    fn transport(entry: Value) -> Transport {
        declarations("f".as_ref(), &json!({"s": entry})).unwrap().remove(0).transport.unwrap()
    }

    #[test]
    fn a_command_line_is_quoted_with_its_variables_intact() {
        let server =
            transport(json!({"command": "node", "args": ["${ROOT}/a b.js", "$(id)`id`", ""]}));
        assert_eq!(server.shell_command().unwrap(), r#"node "${ROOT}/a b.js" "\$(id)\`id\`" """#);
    }

    #[test]
    fn secrets_are_hidden_and_code_is_not() {
        for (line, shown) in [
            ("db --api-key abc --port 1", "db --api-key [hidden] --port 1"),
            ("db --token=abc KEY=abc", "db --token=[hidden] KEY=[hidden]"),
            ("db pg://me:abc@host/x", "db pg://[hidden]@host/x"),
            ("db pg://me:a!b*c@host/x", "db pg://[hidden]@host/x"),
            ("https://host/@me?a=${A}&sig=abc", "https://host/@me?a=${A}&sig=[hidden]"),
            ("db ${TOKEN:-abc} ${LEVEL:-low}", "db ${TOKEN:-[hidden]} ${LEVEL:-low}"),
            ("sh -c a://;rm;@b", "sh -c a://;rm;@b"),
            (r#"db "Authorization: Bearer abc""#, r#"db "Authorization: Bearer [hidden]""#),
            (r#"db --token "${TOKEN}" --no-auth -v"#, r#"db --token "${TOKEN}" --no-auth -v"#),
            ("sh -c KEY=$(curl x);rm y", "sh -c KEY=$(curl x);rm y"),
        ] {
            assert_eq!(masked(line), shown);
        }
    }

    #[test]
    fn a_summary_names_headers_and_variables_without_their_values() {
        let headers = json!({"A": "abc", "B": "Bearer ${TOKEN:-abc}"});
        let server = transport(json!({"url": "https://host/mcp/abc1", "headers": headers}));
        assert_eq!(
            server.summary(),
            "connects to https://host/mcp/abc1 with A, B, and sends it ${TOKEN}"
        );
        assert_eq!(server.short_summary(), "connects to host");
    }
}
