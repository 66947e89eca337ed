//! The scripts of a skill, and how to launch each.
//!
//! ```
//! use skillway_skill_registry::scripts::Scripts;
//!
//! let folder = tempfile::tempdir()?;
//! std::fs::write(folder.path().join("go.sh"), "#!/usr/bin/env bash\necho hi\n")?;
//! std::fs::write(folder.path().join("count.py"), "print(1)\n")?;
//! std::fs::write(folder.path().join("library.py"), "ONE = 1\n")?;
//!
//! let scripts = Scripts::find(folder.path(), "Run `count.py` first.");
//! let listed: Vec<String> = scripts.all().iter().map(|script| script.to_string()).collect();
//! assert_eq!(listed, ["count.py (via python3)", "go.sh (via /usr/bin/env bash)"]);
//! assert_eq!(scripts.get("./go.sh").unwrap().launch().program, std::path::Path::new("/usr/bin/env"));
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! A file is a script if it starts with `#!` and an absolute interpreter, if it is an executable
//! ELF or Mach-O binary, or if it is a `.py`, `.sh`, `.js`, `.mjs` or `.cjs` file that the skill's
//! Markdown names. Links that leave the folder, `node_modules`, `.git` and Python environments are
//! left out, and so is what lies past 10,000 entries or 8 levels. Nothing here runs anything.

mod launch;
mod named;

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use ignore::{DirEntry, WalkBuilder};
use launch::SCRIPT_EXTENSIONS;
pub use launch::ScriptLaunch;
/// The earlier name of [`ScriptLaunch`].
pub use launch::ScriptLaunch as Launch;
pub use named::{names_file, supporting_markdown};

use crate::confined::{self, ReadError};

/// The earlier name of [`BundledScript`].
pub use self::BundledScript as Script;

/// The most files and folders that are looked at in one skill.
const MAX_ENTRIES: usize = 10_000;
/// How far below the skill's folder a script may be. Its own files are at level 1.
const MAX_DEPTH_LEVELS: usize = 8;
const MAX_LISTED_SCRIPTS: usize = 20;
const MAX_SHOWN_NAME_CHARS: usize = 512;

/// The scripts of one skill, in order of their paths.
#[derive(Clone, Debug, Default)]
pub struct Scripts {
    folder: PathBuf,
    scripts: Vec<BundledScript>,
    truncated: bool,
}

/// A file that may be launched. It displays as one safe line, such as `a.sh (via /bin/sh)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BundledScript {
    folder: PathBuf,
    relative: String,
    named: bool,
    launch: ScriptLaunch,
}

/// A script was asked for that the skill does not have. The message is fit to show to a model.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "Script '{script}' is not registered for skill '{skill}'. Registered scripts: {registered}"
)]
pub struct NotRegistered {
    script: String,
    skill: String,
    registered: String,
}

impl Scripts {
    /// Finds the scripts in a skill's folder. `skill_text` is the content of its `SKILL.md`. Its
    /// other Markdown files are read from the folder.
    ///
    /// What cannot be read is left out, and a missing folder has no scripts.
    pub fn find(folder: &Path, skill_text: &str) -> Self {
        let Ok(folder) = folder.canonicalize() else { return Self::default() };
        let supporting = supporting_markdown(&folder);
        // Each file is searched for in this text, so keep only the lines that can name a script.
        let lines = skill_text.lines().chain(supporting.lines());
        let may_name = |line: &&str| SCRIPT_EXTENSIONS.iter().any(|it| line.contains(it));
        let markdown = lines.filter(may_name).collect::<Vec<_>>().join("\n");
        let mut entries = walk(&folder, |_| true);
        let scripts = (entries.by_ref().take(MAX_ENTRIES).flatten())
            .filter(|entry| entry.file_type().is_some_and(|kind| kind.is_file()))
            .filter_map(|entry| BundledScript::at(&folder, entry.path(), &markdown))
            .collect();
        Self { truncated: entries.next().is_some(), folder, scripts }
    }

    /// Every script that was found.
    pub fn all(&self) -> &[BundledScript] {
        &self.scripts
    }

    /// Finds the script at `scripts/x`, `./scripts/x` or its absolute path.
    pub fn get(&self, requested: impl AsRef<Path>) -> Option<&BundledScript> {
        let path = self.folder.join(requested);
        let find = |path: &Path| {
            let relative = path.strip_prefix(&self.folder).ok()?;
            self.scripts.iter().find(|script| Path::new(&script.relative) == relative)
        };
        // The caller may know the folder by a link.
        find(&path).or_else(|| find(&path.parent()?.canonicalize().ok()?.join(path.file_name()?)))
    }

    /// Finds a script as [`get`](Self::get) does. The error names `skill` and lists its scripts.
    pub fn require(&self, skill: &str, requested: &str) -> Result<&BundledScript, NotRegistered> {
        self.get(requested).ok_or_else(|| {
            let listed = self.scripts.iter().take(MAX_LISTED_SCRIPTS);
            let mut names: Vec<String> = listed.map(|script| masked(&script.relative)).collect();
            match self.scripts.len() {
                0 => names.push("(none)".into()),
                1..=MAX_LISTED_SCRIPTS => {}
                count => names.push(format!("…and {} more", count - MAX_LISTED_SCRIPTS)),
            }
            let mut registered = names.join(", ");
            if self.truncated {
                registered +=
                    &format!(" (only the first {MAX_ENTRIES} files and folders were searched)");
            }
            NotRegistered { script: masked(requested), skill: masked(skill), registered }
        })
    }
}

impl BundledScript {
    fn at(folder: &Path, path: &Path, markdown: &str) -> Option<Self> {
        let relative = path.strip_prefix(folder).ok()?.to_str()?;
        let mut head = Vec::with_capacity(launch::HEAD_BYTES);
        let file = confined::open(folder, relative.as_ref()).ok()?;
        file.take(launch::HEAD_BYTES as u64).read_to_end(&mut head).ok()?;
        let named = SCRIPT_EXTENSIONS.iter().any(|it| relative.ends_with(it))
            && names_file(markdown, relative);
        let launch = ScriptLaunch::of(path, &head, named)?;
        Some(Self { folder: folder.to_owned(), relative: relative.to_owned(), named, launch })
    }

    /// The path from the skill's folder, such as `scripts/run.sh`.
    pub fn relative_path(&self) -> &str {
        &self.relative
    }

    /// The absolute path.
    pub fn path(&self) -> PathBuf {
        self.folder.join(&self.relative)
    }

    /// How to launch the script as it was when it was found.
    pub fn launch(&self) -> &ScriptLaunch {
        &self.launch
    }

    /// How to launch the script if `content` is what it holds, or `None` if that is no script.
    ///
    /// Pass the bytes that were approved, so that the approval covers the interpreter too.
    pub fn launch_for(&self, content: &[u8]) -> Option<ScriptLaunch> {
        ScriptLaunch::of(&self.path(), content, self.named)
    }

    /// Opens the script, if it is still a regular file inside the skill's folder.
    pub fn open(&self) -> Result<File, ReadError> {
        confined::open(&self.folder, self.relative.as_ref())
    }
}

impl fmt::Display for BundledScript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&masked(&self.relative))?;
        self.launch.via.as_ref().map_or(Ok(()), |via| write!(f, " (via {})", masked(via)))
    }
}

/// The files and folders below the canonical `folder` that belong to the skill and that `keep`
/// accepts, in order of their paths.
fn walk(
    folder: &Path,
    keep: fn(&DirEntry) -> bool,
) -> impl Iterator<Item = Result<DirEntry, ignore::Error>> + use<> {
    let root = folder.to_owned();
    WalkBuilder::new(folder)
        .standard_filters(false)
        .follow_links(true)
        .max_depth(Some(MAX_DEPTH_LEVELS))
        .sort_by_file_name(Ord::cmp)
        .filter_entry(move |entry| belongs_to(&root, entry) && keep(entry))
        .build()
        .skip(1)
}

fn belongs_to(folder: &Path, entry: &DirEntry) -> bool {
    let path = entry.path();
    let is_vendored = entry.file_type().is_some_and(|kind| kind.is_dir())
        && (["node_modules", ".git", "__pycache__"].iter().any(|name| entry.file_name() == *name)
            || path.join("pyvenv.cfg").exists());
    let stays_inside = || path.canonicalize().is_ok_and(|real| real.starts_with(folder));
    !is_vendored && (!entry.path_is_symlink() || stays_inside())
}

/// Makes a name safe to show on one line, by replacing control and bidirectional characters.
fn masked(name: &str) -> String {
    let mask = |c: char| match c {
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            '?'
        }
        _ if c.is_control() => '?',
        _ => c,
    };
    let mut chars = name.chars().map(mask);
    let mut shown: String = chars.by_ref().take(MAX_SHOWN_NAME_CHARS).collect();
    shown.extend(chars.next().map(|_| '…'));
    shown
}

#[cfg(test)]
mod tests;
