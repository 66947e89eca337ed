//! Turns a pattern as authors write it into plain globs that start at the workspace's root.

use super::MAX_ALTERNATIVES;

/// Returns the globs that `pattern` stands for, or why there are none.
pub(super) fn globs(pattern: &str) -> Result<Vec<String>, String> {
    if ["@(", "+(", "?(", "*(", "!("].iter().any(|group| pattern.contains(group)) {
        return Err("groups such as @(a|b) are not supported; write {a,b}".into());
    }
    let mut globs = Vec::new();
    for alternative in expand_braces(pattern)?.iter().filter(|it| !it.is_empty()) {
        // Web frameworks name folders `[id]`, and `[user-id]` is not even a valid class.
        if alternative.contains('[') && !alternative.contains(['{', '}']) {
            globs.extend(anchor(&escape_brackets(alternative)));
            if alternative.contains("/[") && globset::Glob::new(alternative).is_err() {
                continue;
            }
        }
        globs.extend(anchor(alternative));
    }
    if globs.is_empty() { Err("it is empty".into()) } else { Ok(globs) }
}

fn escape_brackets(pattern: &str) -> String {
    pattern.replace(r"\[", "[").replace('[', r"\[")
}

fn anchor(pattern: &str) -> Vec<String> {
    let path = pattern.trim_end_matches('/');
    let (path, depth) = if path.contains('/') {
        (path.trim_start_matches("./").trim_start_matches('/'), "")
    } else {
        (path, "**/")
    };
    if let Some(folder) = path.strip_suffix("/**") {
        // `src/*/**` must not match the files directly in `src`.
        let itself = (!folder.ends_with('*')).then(|| folder.to_owned());
        return itself.into_iter().chain([path.to_owned()]).collect();
    }
    let name = path.rsplit('/').next().unwrap_or(path);
    let is_wild = name.contains(['*', '?']);
    let itself = (!is_wild || !pattern.ends_with('/')).then(|| format!("{depth}{path}"));
    let below = (!is_wild || pattern.ends_with('/')).then(|| format!("{depth}{path}/**"));
    itself.into_iter().chain(below).collect()
}

fn expand_braces(pattern: &str) -> Result<Vec<String>, String> {
    let mut pending = vec![pattern.to_owned()];
    let mut done = Vec::new();
    while let Some(pattern) = pending.pop() {
        match first_group(&pattern)?.as_slice() {
            marks @ [open, .., close] => pending.extend(marks.windows(2).map(|pair| {
                let choice = pattern[pair[0] + 1..pair[1]].trim();
                [&pattern[..*open], choice, &pattern[close + 1..]].concat()
            })),
            _ => done.push(pattern),
        }
        if pending.len() + done.len() > MAX_ALTERNATIVES {
            return Err(format!("its braces have more than {MAX_ALTERNATIVES} alternatives"));
        }
    }
    Ok(done)
}

/// The offsets of the first `{`, its own commas and its `}`. Empty if there is no group.
fn first_group(pattern: &str) -> Result<Vec<usize>, String> {
    let mut marks = Vec::new();
    let mut depth = 0;
    for (at, c) in unquoted(pattern) {
        depth += usize::from(c == '{');
        if depth == 1 && matches!(c, '{' | ',' | '}') {
            marks.push(at);
        }
        match (c, depth) {
            ('}', 1) => return Ok(marks),
            ('}', 2..) => depth -= 1,
            _ => {}
        }
    }
    if depth == 0 { Ok(marks) } else { Err("a `{` is not closed".into()) }
}

/// The characters of a glob, in which an escape or a class is only its `\` or `[`.
fn unquoted(glob: &str) -> impl Iterator<Item = (usize, char)> {
    let mut chars = glob.char_indices().peekable();
    std::iter::from_fn(move || {
        let (at, c) = chars.next()?;
        if c == '\\' {
            chars.next();
        } else if c == '[' {
            chars.next_if(|(_, c)| matches!(c, '!' | '^'));
            chars.next();
            chars.find(|(_, c)| *c == ']');
        }
        Some((at, c))
    })
}

/// The longest text that every path matching `glob`, which has no braces, must hold.
pub(super) fn longest_literal(glob: &str) -> String {
    let plain: String = unquoted(glob).map(|(_, c)| c).collect();
    // `**` may take the slashes beside it.
    let literals = plain.split(['*', '?', '[', '\\']).map(|literal| literal.trim_matches('/'));
    literals.max_by_key(|literal| literal.len()).unwrap_or_default().to_owned()
}
