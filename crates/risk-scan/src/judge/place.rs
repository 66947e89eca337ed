//! Where a path leads.

use std::rc::Rc;

use super::Judge;
use super::condition::is_local_host;
use crate::flow::HOLE;
use crate::rules::Trigger;

const MAX_BRACE_CHOICES: usize = 16;

/// The temp folders, and the devices that keep nothing.
const SCRATCH: &[&str] = &[
    "/tmp",
    "/var/tmp",
    "/var/folders",
    "/private/tmp",
    "/private/var/folders",
    "/dev/shm",
    "/dev/null",
    "/dev/zero",
    "/dev/stdout",
    "/dev/stderr",
    "/dev/stdin",
    "/dev/tty",
    "/dev/fd",
    "/dev/tcp",
    "/dev/udp",
    "/proc/self/fd",
];

impl Judge<'_> {
    /// Judges a write to `path` by a command that runs in one of `directories`.
    pub(super) fn write(&mut self, path: &str, directories: &[Rc<str>]) {
        if path.is_empty() || path == "-" {
            return;
        }
        let anchored = is_absolute(path) || path.starts_with(HOLE) || path.starts_with('$');
        for path in expand_braces(path) {
            if directories.is_empty() || anchored {
                self.write_to(&path);
            } else {
                directories.iter().for_each(|it| self.write_to(&format!("{it}/{path}")));
            }
        }
    }

    fn write_to(&mut self, path: &str) {
        self.budget.spend(16 + path.len());
        if self.budget.is_spent() {
            return;
        }
        let path = normalize(path);
        for (rule, trigger, names) in &self.index.places {
            let fires = match trigger {
                Trigger::WriteOutside => is_outside(&path),
                Trigger::WriteTo(_) => {
                    !is_scratch(&path) && names.iter().any(|name| passes_through(&path, name))
                }
                _ => false,
            };
            if fires {
                self.report(rule, &path);
            }
        }
    }

    pub(super) fn socket(&mut self, path: &str) {
        for (rule, trigger, folders) in &self.index.places {
            let address = folders.iter().find_map(|folder| path.strip_prefix(folder.as_str()));
            if matches!(trigger, Trigger::Socket(_)) && address.is_some_and(|it| !is_local_host(it))
            {
                self.report(rule, path);
            }
        }
    }
}

/// The paths that the first `{a,b}` stands for.
fn expand_braces(path: &str) -> impl Iterator<Item = String> {
    let parts = path.split_once('{').and_then(|(head, rest)| Some((head, rest.split_once('}')?)));
    let parts = parts.filter(|(_, (choices, _))| choices.contains(','));
    let (head, (choices, tail)) = parts.unwrap_or((path, ("", "")));
    choices.split(',').take(MAX_BRACE_CHOICES).map(move |choice| [head, choice, tail].concat())
}

fn is_absolute(path: &str) -> bool {
    matches!(path.as_bytes(), [b'/', ..] | [b'~'] | [b'~', b'/', ..] | [_, b':', b'/' | b'\\', ..])
}

fn is_within(path: &str, folder: &str) -> bool {
    path.strip_prefix(folder).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

fn is_scratch(path: &str) -> bool {
    SCRATCH.iter().any(|folder| is_within(path, folder))
}

fn is_outside(path: &str) -> bool {
    let unknown_root = path.strip_prefix('/').is_some_and(|rest| rest.starts_with(HOLE));
    (is_absolute(path) || is_within(path, "..")) && !unknown_root && !is_scratch(path)
}

/// Whether `name` is one or more whole segments of `path`.
fn passes_through(path: &str, name: &str) -> bool {
    path.match_indices(name)
        .any(|(at, _)| (at == 0 || path[..at].ends_with('/')) && is_within(&path[at..], name))
}

/// Resolves `.` and `..`, but never climbs out of a part that is not known.
fn normalize(path: &str) -> String {
    let root = if path.starts_with('/') { "/" } else { "" };
    let mut segments: Vec<&str> = Vec::new();
    for segment in path.split('/').filter(|segment| !matches!(*segment, "" | ".")) {
        let climbable = |last: &mut &str| !matches!(*last, ".." | "~") && !last.contains(HOLE);
        if segment != ".." || segments.pop_if(climbable).is_none() {
            segments.push(segment);
        }
    }
    root.to_owned() + &segments.join("/")
}
