//! The path in a rule such as `Read(./secrets/**)`, which follows the rules of `.gitignore`.

use std::path::{Path, PathBuf};

use globset::{GlobBuilder, GlobSet};

use crate::{ToolCall, absolute_path};

pub(super) const GLOB_CHARACTERS: [char; 4] = ['*', '?', '[', '{'];

/// How far a pattern reaches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// For a hook's `if`: the path as it is written.
    Narrow,
    /// For a restriction: also through symbolic links, and `name/**` at any depth.
    Wide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Anchor {
    /// `//path`
    Root,
    /// `~/path`
    Home,
    /// `/path`
    Base,
    /// `path` or `./path`
    Cwd,
}

#[derive(Clone, Debug)]
pub(super) struct PathPattern {
    /// Whether it starts with `!`, and so takes files out of the rules before it.
    pub(super) is_exception: bool,
    anchor: Anchor,
    /// The leading folders that hold no glob.
    folder: PathBuf,
    /// What must match below `folder`. `None` takes the folder and everything in it.
    glob: Option<GlobSet>,
    /// Whether `glob` is one name, which may match at any depth.
    is_one_name: bool,
    /// Whether it was written with `/**` at its end.
    is_folder: bool,
}

impl PathPattern {
    pub(super) fn parse(text: &str) -> Self {
        let is_exception = text.starts_with('!');
        let text = text.strip_prefix('!').unwrap_or(text);
        let prefixes =
            [("//", Anchor::Root), ("~/", Anchor::Home), ("/", Anchor::Base), ("./", Anchor::Cwd)];
        let (anchor, rest) = (prefixes.iter())
            .find_map(|(prefix, anchor)| Some((*anchor, text.strip_prefix(prefix)?)))
            .unwrap_or(if text == "~" { (Anchor::Home, "") } else { (Anchor::Cwd, text) });

        let mut names: Vec<_> = rest.split('/').filter(|name| !matches!(*name, "" | ".")).collect();
        // A folder's match covers what is in it, so a final `**` adds nothing.
        let is_folder = names.pop_if(|last| *last == "**").is_some();
        let is_one_name = anchor == Anchor::Cwd && names.len() == 1 && names[0] != "..";
        let is_literal = |name: &&&str| !name.contains(GLOB_CHARACTERS) && !name.contains('\\');
        let literal = if is_one_name { 0 } else { names.iter().take_while(is_literal).count() };
        let glob = (literal < names.len()).then(|| compile(&names[literal..].join("/")));
        let folder = names[..literal].iter().collect();
        Self { is_exception, anchor, folder, glob, is_one_name, is_folder }
    }

    pub(super) fn is_relative(&self) -> bool {
        self.anchor == Anchor::Cwd
    }

    /// Tells whether the pattern covers `file`, which is absolute, or a folder above it.
    pub(super) fn matches(&self, file: &Path, call: &ToolCall, base: &Path, reach: Reach) -> bool {
        let anchor = match (self.anchor, &call.home) {
            (Anchor::Root, _) => Path::new("/"),
            (Anchor::Home, Some(home)) => home,
            (Anchor::Home, None) => return false,
            (Anchor::Base, _) => base,
            (Anchor::Cwd, _) => &call.cwd,
        };
        // A project's restriction still holds when the work is done in one of its subfolders.
        let is_below_base = reach == Reach::Wide
            && self.anchor == Anchor::Cwd
            && call.cwd != base
            && call.cwd.starts_with(base);
        self.matches_from(anchor, file, call, reach)
            || (is_below_base && self.matches_from(base, file, call, reach))
    }

    /// Tells whether this exception takes `file` out of a restriction. Links are not followed.
    pub(super) fn matches_as_exception(&self, file: &Path, call: &ToolCall, base: &Path) -> bool {
        self.matches(file, call, base, Reach::Narrow)
            || (self.is_relative()
                && call.cwd.starts_with(base)
                && self.matches_from(base, file, call, Reach::Narrow))
    }

    fn matches_from(&self, anchor: &Path, file: &Path, call: &ToolCall, reach: Reach) -> bool {
        let folder = absolute_path(anchor, &self.folder);
        self.matches_below(&folder, file, reach)
            || (reach == Reach::Wide
                && self.matches_below(&call.real_path(&folder), &call.real_path(file), reach))
    }

    fn matches_below(&self, folder: &Path, file: &Path, reach: Reach) -> bool {
        let Ok(relative) = file.strip_prefix(folder) else { return false };
        let Some(glob) = &self.glob else { return true };
        if self.is_one_name && (reach == Reach::Wide || !self.is_folder) {
            relative.iter().any(|name| glob.is_match(name))
        } else {
            relative.ancestors().any(|path| !path.as_os_str().is_empty() && glob.is_match(path))
        }
    }
}

/// Compiles a glob that also matches its own text, so `[id].ts` and an invalid glob name a file.
pub(super) fn compile(glob: &str) -> GlobSet {
    let texts = [glob.to_owned(), globset::escape(glob)];
    let globs = texts.iter().map(|text| GlobBuilder::new(text).literal_separator(true).build());
    GlobSet::new(globs.flatten()).unwrap_or_default()
}
