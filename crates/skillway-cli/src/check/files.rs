//! Reports the files that a body names and that are not there.

use std::collections::{BTreeSet, HashMap};
use std::path::{Component, Path, PathBuf};

use super::finding::Severity::{self, Error, Note, Warning};
use super::mentions::{self, Form, Mention};
use super::subject::{Part, Subject};
use super::wording::{self, Line};
use crate::inventory::SKILL_FILE;
use skillway::skill_registry::rank::likeness::nearest;

/// How far above a skill the root of its repository may be, as in `team/plugin/skills/name`.
const MAX_PROJECT_LEVELS: usize = 5;
/// Folders that most projects have, and few skills.
const PROJECT_FOLDERS: [&str; 4] = [".claude", ".github", "docs", "src"];
/// How many entries of a folder are compared with a missing name.
const MAX_COMPARED_ENTRIES: usize = 1000;
/// The most missing files that are reported for one body.
const MAX_MISSING_FILES: usize = 100;

pub(super) fn check(subject: &Subject<'_>) {
    let mut search = Search::new(subject);
    let mentions = mentions::all(subject);
    let faults = mentions.iter().filter_map(|mention| Some((mention, search.fault(mention)?)));
    for (Mention { offset, base, path, .. }, (severity, fix)) in faults.take(MAX_MISSING_FILES) {
        let owner = if *base == subject.folder() { "beside this file" } else { "in the plugin" };
        let message = format!("there is no `{path}` {owner}");
        subject.report(severity, "missing-file", subject.line_at(*offset), message).fix(fix);
    }
}

/// Looks for the files that one body names.
struct Search<'a> {
    subject: &'a Subject<'a>,
    teaches_authoring: bool,
    /// The other folders that a relative path may start from, once they are needed.
    surroundings: Option<Vec<PathBuf>>,
    /// The names in each folder that was read.
    listings: HashMap<PathBuf, BTreeSet<String>>,
}

impl<'a> Search<'a> {
    fn new(subject: &'a Subject<'a>) -> Self {
        let teaches_authoring = wording::teaches_authoring(subject.body());
        Self { subject, teaches_authoring, surroundings: None, listings: HashMap::new() }
    }

    /// Returns how grave it is that the file is missing, and the fix, or `None` if all is well.
    fn fault(&mut self, mention: &Mention<'_>) -> Option<(Severity, String)> {
        let Mention { offset, form, base, path } = mention;
        let is_run = self.subject.part_at(*offset) == Part::Placeholder;
        // This comes first, because on macOS a file exists under any case of its name.
        if let Some(real) = self.other_case(base, path) {
            let fix = format!("write `{real}`: on Linux, upper and lower case are different names");
            return Some((if is_run { Error } else { Warning }, fix));
        }
        if *form == Form::Other || base.join(path).exists() {
            return None;
        }
        let severity = self.severity(mention)?;
        if *form != Form::Variable && self.is_elsewhere(path) {
            return None;
        }
        Some((severity, self.fix(base, path)))
    }

    /// Judges a path that leads nowhere. It returns `None` for an example or a file to be written.
    fn severity(&self, Mention { offset, form, base, path }: &Mention<'_>) -> Option<Severity> {
        let (part, line) =
            (self.subject.part_at(*offset), Line::around(self.subject.body(), *offset));
        // A skill that has no `scripts/` or `assets/` of its own mostly means some project's.
        let top = path.split('/').next().unwrap_or_default();
        let may_be_foreign = match form {
            Form::Usual => top != "references" && !base.join(top).exists(),
            Form::Link => {
                (PROJECT_FOLDERS.contains(&top) || !path.ends_with(".md"))
                    && !base.join(top).exists()
            }
            _ => false,
        };
        let is_example = wording::is_stand_in(path)
            || (*form != Form::Link && self.teaches_authoring)
            || (part != Part::ShellFence && line.is_hypothetical());
        match part {
            _ if line.is_output() => None,
            Part::Placeholder => Some(if may_be_foreign { Warning } else { Error }),
            _ if is_example => None,
            Part::ShellFence if may_be_foreign => Some(Note),
            _ if may_be_foreign && !line.is_instruction() => Some(Note),
            _ => Some(Warning),
        }
    }

    /// Returns the real spelling of a path that differs from a file's only in upper and lower case.
    fn other_case(&mut self, base: &Path, path: &str) -> Option<String> {
        let mut real = PathBuf::new();
        for part in Path::new(path).components() {
            let Component::Normal(written) = part else { return None };
            let (written, names) = (written.to_str()?, self.listing(base.join(&real)));
            let differently = || names.iter().find(|name| name.eq_ignore_ascii_case(written));
            real.push(names.get(written).or_else(differently)?);
        }
        // Prose often speaks of a "skill.md" without meaning this one.
        (real != Path::new(path) && real != Path::new(SKILL_FILE))
            .then(|| real.display().to_string())
    }

    /// Whether the plugin, the project, or a sibling skill that the body names has the file.
    fn is_elsewhere(&mut self, path: &str) -> bool {
        let folders = self.surroundings.get_or_insert_with(|| surroundings(self.subject));
        folders.iter().any(|folder| folder.join(path).exists())
    }

    fn fix(&mut self, base: &Path, path: &str) -> String {
        if self.subject.plugin_root.as_ref().is_some_and(|root| root.join(path).exists()) {
            return format!("it is at the plugin's root: write `${{CLAUDE_PLUGIN_ROOT}}/{path}`");
        }
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        let own = self.listing(base.to_owned());
        if let Some(other) = own.iter().find(|other| base.join(other).join(name).is_file()) {
            return format!("there is `{other}/{name}`");
        }
        match nearest(name, self.listing(base.join(folder)).iter().map(String::as_str)) {
            Some(name) => format!("the nearest name there is `{name}`"),
            None => "add the file, or correct the path".to_owned(),
        }
    }

    fn listing(&mut self, folder: PathBuf) -> &BTreeSet<String> {
        self.listings.entry(folder).or_insert_with_key(|folder| names_in(folder))
    }
}

/// Returns the folders above the skill, the sibling skills that its body names, and, if its file is
/// a link, the folders above the file that it links to.
fn surroundings(subject: &Subject<'_>) -> Vec<PathBuf> {
    let above = [&subject.skill.file, &subject.skill.canonical_file]
        .into_iter()
        .flat_map(|file| file.ancestors().skip(1).take(1 + MAX_PROJECT_LEVELS));
    let siblings = subject.folder().parent().map(names_in).unwrap_or_default().into_iter();
    let named = siblings.filter(|name| subject.body().contains(name));
    above.map(Path::to_owned).chain(named.map(|n| subject.folder().with_file_name(n))).collect()
}

fn names_in(folder: &Path) -> BTreeSet<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten().take(MAX_COMPARED_ENTRIES);
    entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
}
