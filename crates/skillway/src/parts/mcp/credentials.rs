//! Picks out the values that a server is given and that may be secrets.

use super::Transport;
use crate::parts::options::Secrets;

/// A variable, header or flag with one of these in its name is taken to hold a secret.
const SECRET_WORDS: [&str; 8] =
    ["AUTH", "BEARER", "COOKIE", "CREDENTIAL", "KEY", "PASS", "SECRET", "TOKEN"];
/// A word of this length is taken for a secret whatever its name, unless it is a path.
const MIN_TOKEN_BYTES: usize = 12;

/// Whether the name of a variable, header or flag says that its value is a secret.
pub(super) fn names_a_secret(name: &str) -> bool {
    let name = name.to_uppercase();
    SECRET_WORDS.iter().any(|word| name.contains(word))
}

/// The `USER:PASSWORD` of each address in `text`. Shell syntax or a variable is never part of one.
pub(super) fn logins(text: &str) -> impl Iterator<Item = &str> {
    let ends_authority = |c: char| c.is_whitespace() || "/?\"';|&<>(){}`".contains(c);
    let authorities =
        text.split("://").skip(1).filter_map(move |it| it.split(ends_authority).next());
    authorities.filter_map(|authority| Some(authority.rsplit_once('@')?.0))
}

/// What to hide in a server's errors. `transport` is the expanded one, and `variables` are those
/// that were filled into it.
pub(super) fn of(transport: &Transport, variables: &[(String, String)]) -> Secrets {
    let mut found: Vec<&str> = among(variables).collect();
    match transport {
        Transport::Stdio { args, env, .. } => {
            found.extend(among(env));
            let flags = args.iter().zip(args.iter().skip(1).map(Some).chain([None]));
            for (flag, next) in flags {
                let after_flag = next.filter(|_| flag.starts_with('-')).map(|it| (&**flag, &**it));
                let named = flag.split_once('=').or(after_flag);
                found.extend(named.filter(|(name, _)| names_a_secret(name)).map(|(_, it)| it));
            }
            let values = args.iter().chain(env.iter().map(|(_, value)| value));
            found.extend(values.flat_map(|it| logins(it)).filter_map(|it| it.rsplit(':').next()));
        }
        Transport::Http { url, headers, .. } => {
            found.extend(headers.iter().map(|(_, value)| value.as_str()));
            let (address, query) = url.split_once('?').unwrap_or((url, ""));
            found.extend(query.split('&').filter_map(|pair| Some(pair.split_once('=')?.1)));
            found.extend(address.split('/').skip(3).filter(|segment| is_token(segment)));
        }
    }
    // A server may quote a value without its scheme, such as `Bearer`.
    let without_scheme = found.iter().filter_map(|value| value.trim().rsplit(' ').next());
    found.iter().copied().chain(without_scheme).collect()
}

/// The values of those variables that are named like a secret or look like one.
fn among(variables: &[(String, String)]) -> impl Iterator<Item = &str> {
    let secret = variables.iter().filter(|(name, value)| names_a_secret(name) || is_token(value));
    secret.map(|(_, value)| value.as_str())
}

fn is_token(value: &str) -> bool {
    value.len() >= MIN_TOKEN_BYTES && !value.starts_with(['/', '.', '~']) && !value.contains(' ')
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::super::declarations;

    fn redacted(entry: Value, error: &str) -> String {
        let server = declarations("f".as_ref(), &json!({"s": entry})).unwrap().remove(0);
        super::of(&server.transport.unwrap(), &[]).redact(error).into_owned()
    }

    #[test]
    fn a_secret_is_hidden_wherever_it_was_given() {
        let secret = "ghp_0123456789";
        for entry in [
            json!({"command": "db", "env": {"GITHUB_PAT": secret}}),
            json!({"command": "db", "env": {"DSN": format!("pg://me:{secret}@host")}}),
            json!({"command": "db", "args": ["--token", secret]}),
            json!({"command": "db", "args": [format!("--api-key={secret}")]}),
            json!({"url": "http://host", "headers": {"X-Id": format!("Bearer {secret}")}}),
            json!({"url": format!("http://host/mcp?a=1&sig={secret}")}),
            json!({"url": format!("http://host/s/{secret}/mcp")}),
        ] {
            assert_eq!(
                redacted(entry.clone(), &format!("bad {secret}")),
                "bad [hidden]",
                "{entry}"
            );
        }
    }

    #[test]
    fn paths_and_short_settings_stay() {
        let env = json!({"MODE": "production", "DATA": "/var/lib/database"});
        let error = "production: /var/lib/database has no server-postgres";
        assert_eq!(
            redacted(json!({"command": "a", "args": ["server-postgres"], "env": env}), error),
            error
        );
    }
}
