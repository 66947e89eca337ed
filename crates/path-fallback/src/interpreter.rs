//! Running a script that has lost its executable bit.

use std::fs::File;
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

/// How much of a script Linux reads to find its interpreter.
const MAX_SHEBANG_BYTES: u64 = 256;

/// The words to put before `script`, if it is a script that cannot be executed as it is.
pub(crate) fn interpreter(script: &Path) -> Option<Vec<String>> {
    let metadata = script.metadata().ok()?;
    if !metadata.is_file() || metadata.permissions().mode() & 0o111 != 0 {
        return None;
    }
    let mut head = Vec::new();
    File::open(script).ok()?.take(MAX_SHEBANG_BYTES).read_to_end(&mut head).ok()?;
    if head.contains(&0) {
        return None;
    }
    let (head, ..) = encoding_rs::UTF_8.decode(&head);
    let shebang = head.lines().next().and_then(|line| line.strip_prefix("#!")).map(str::trim);
    match shebang.filter(|line| !line.is_empty()) {
        Some(line) => Some(shebang_words(line)),
        None => by_extension(script).map(|program| vec![program.to_owned()]),
    }
}

fn shebang_words(line: &str) -> Vec<String> {
    match line.split_once([' ', '\t']) {
        // `env -S` splits its one argument by rules of its own.
        Some((env, rest)) if env.ends_with("/env") && rest.trim_start().starts_with("-S") => {
            vec![env.to_owned(), rest.trim_start().to_owned()]
        }
        _ => line.split_ascii_whitespace().map(str::to_owned).collect(),
    }
}

fn by_extension(script: &Path) -> Option<&'static str> {
    match script.extension()?.to_str()? {
        "sh" | "bash" => Some("bash"),
        "py" => Some("python3"),
        "js" | "mjs" | "cjs" => Some("node"),
        "rb" => Some("ruby"),
        "pl" => Some("perl"),
        _ => None,
    }
}
