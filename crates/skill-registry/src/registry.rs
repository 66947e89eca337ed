//! Merging scans into one set of skills and one of commands, each with unique names.

use std::borrow::Borrow;
use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::hash::{BuildHasher, Hash, Hasher, RandomState};
use std::path::Path;
use std::sync::Arc;

use crate::limits::{MAX_FILE_BYTES, MAX_SKILLS};
use crate::scan::too_many;
use crate::skill::typable;
use crate::{Diagnostic, DiagnosticKind, Kind, Skill, text_file};

/// How many colons of a name are tried as the end of a qualifier, which rarely holds one itself.
const MAX_QUALIFIER_PARTS: usize = 4;

/// Skills and commands from any number of scans, by name and by path.
#[derive(Clone, Debug, Default)]
pub struct Registry {
    skills: Namespace,
    commands: Namespace,
    diagnostics: Vec<Diagnostic>,
}

impl Registry {
    /// Merges skills and commands. A name goes to a native one, then the user's, then the
    /// project's, then a plugin's, and among equals to the first given.
    ///
    /// Files are read only where names clash, to see whether the skills are identical copies.
    pub fn new(found: impl IntoIterator<Item = Arc<Skill>>) -> Self {
        let (skills, commands) = found.into_iter().partition(|skill| skill.kind == Kind::Skill);
        let mut diagnostics = Vec::new();
        let skills = Namespace::new(skills, &mut diagnostics);
        let commands = Namespace::new(commands, &mut diagnostics);
        Self { skills, commands, diagnostics }
    }

    /// Returns the skills in order of precedence, without identical copies. Each has a different
    /// [`name`](Skill::name), by which [`Registry::skill`] finds it.
    pub fn skills(&self) -> &[Arc<Skill>] {
        &self.skills.listed
    }

    /// Returns the commands in order of precedence, without identical copies.
    pub fn commands(&self) -> &[Arc<Skill>] {
        &self.commands.listed
    }

    /// Returns the skill that answers to `name`: its advertised, frontmatter or folder name, bare or after
    /// its qualifier and a colon.
    pub fn skill(&self, name: &str) -> Option<&Arc<Skill>> {
        self.skills.named(name)
    }

    /// Returns the command that answers to `name`, by the same rules as [`Registry::skill`].
    pub fn command(&self, name: &str) -> Option<&Arc<Skill>> {
        self.commands.named(name)
    }

    /// Returns `qualifier:name`, unless that name leads to some other skill or command.
    pub fn qualified_name(&self, skill: &Skill) -> Option<String> {
        let namespace = if skill.kind == Kind::Skill { &self.skills } else { &self.commands };
        let name = qualified(skill, &skill.name);
        namespace
            .named(&name)
            .is_some_and(|found| found.canonical_file == skill.canonical_file)
            .then_some(name)
    }

    /// Returns the skill or command whose file has this canonical path. It makes no system call.
    ///
    /// An identical copy is found too. It has the name of the skill that it copies, and its own
    /// folder and origin, because the files beside it may differ.
    pub fn by_canonical_path(&self, file: &Path) -> Option<&Arc<Skill>> {
        self.skills.at(file).or_else(|| self.commands.at(file))
    }

    /// Returns the skill or command whose file this is. The path may go through links.
    pub fn by_path(&self, file: &Path) -> Option<&Arc<Skill>> {
        self.by_canonical_path(file).or_else(|| self.by_canonical_path(&file.canonicalize().ok()?))
    }

    /// Returns a diagnostic for each name clash, and one if there were too many skills.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }
}

#[derive(Clone, Debug, Default)]
struct Namespace {
    /// One for each canonical path, copies included. The maps hold indexes into this.
    all: Vec<Arc<Skill>>,
    listed: Vec<Arc<Skill>>,
    /// The index of the skill for each name. A skill that kept its own name has no entry for
    /// `qualifier:name`, which [`Namespace::named`] works out.
    by_name: HashMap<String, usize, foldhash::fast::RandomState>,
    by_file: HashMap<ByFile, usize, foldhash::fast::RandomState>,
    /// The skills that lost their own names.
    renamed: HashSet<usize>,
}

/// A skill as the key for its canonical path, which spares copying the path.
#[derive(Clone, Debug)]
struct ByFile(Arc<Skill>);

impl Borrow<OsStr> for ByFile {
    fn borrow(&self) -> &OsStr {
        self.0.canonical_file.as_os_str()
    }
}

impl Hash for ByFile {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.canonical_file.as_os_str().hash(state);
    }
}

impl PartialEq for ByFile {
    fn eq(&self, other: &Self) -> bool {
        self.0.canonical_file.as_os_str() == other.0.canonical_file.as_os_str()
    }
}

impl Eq for ByFile {}

/// Whether a skill got its own name and, if not, which skill has it.
#[derive(Clone, Copy)]
enum Outcome {
    Won,
    LostTo(usize),
    CopyOf(usize),
}

impl Namespace {
    fn new(mut given: Vec<Arc<Skill>>, diagnostics: &mut Vec<Diagnostic>) -> Self {
        given.sort_by_key(|skill| skill.origin.precedence());
        let mut this = Self::default();
        let sightings = this.identify(given, diagnostics);
        let outcomes = this.contest();
        let mut numbers = HashMap::new();
        for (index, outcome) in outcomes.into_iter().enumerate() {
            let skill = this.all[index].clone();
            match outcome {
                Outcome::Won => {}
                Outcome::LostTo(winner) => {
                    let name = this.claim_another(index, &mut numbers);
                    diagnostics.push(shadowed(&skill, &this.all[winner], &name));
                    Arc::make_mut(&mut this.all[index]).name = name;
                }
                Outcome::CopyOf(original) => {
                    this.claim(qualified(&skill, &skill.name), index);
                    this.rename(index, this.all[original].name.clone());
                    continue;
                }
            }
            this.listed.push(this.all[index].clone());
        }
        for (index, skill) in sightings {
            this.claim_aliases(index, &skill);
        }
        this
    }

    fn named(&self, name: &str) -> Option<&Arc<Skill>> {
        let by_qualified_name = || {
            name.match_indices(':').take(MAX_QUALIFIER_PARTS).find_map(|(colon, _)| {
                let index = self.by_name.get(&name[colon + 1..])?;
                let skill = &self.all[*index];
                (!self.renamed.contains(index) && qualified(skill, &skill.name) == name)
                    .then_some(index)
            })
        };
        self.by_name.get(name).or_else(by_qualified_name).map(|&index| &self.all[index])
    }

    /// Gives `name` to a skill, unless another answers to it.
    fn claim(&mut self, name: String, index: usize) {
        if self.named(&name).is_none() {
            self.by_name.insert(name, index);
        }
    }

    fn at(&self, file: &Path) -> Option<&Arc<Skill>> {
        self.by_file.get(file.as_os_str()).map(|&index| &self.all[index])
    }

    fn rename(&mut self, index: usize, name: String) {
        if self.all[index].name != name {
            Arc::make_mut(&mut self.all[index]).name = name;
        }
    }

    /// Stores each file once, as it was first found. Returns each skill that may give its file a
    /// further name, with the index of that file.
    fn identify(
        &mut self,
        given: Vec<Arc<Skill>>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Vec<(usize, Arc<Skill>)> {
        self.by_file.reserve(given.len());
        let mut sightings = Vec::new();
        for skill in given {
            let next = self.all.len();
            if next == MAX_SKILLS && self.at(&skill.canonical_file).is_none() {
                diagnostics.push(too_many(&skill));
                break;
            }
            let index = *self.by_file.entry(ByFile(skill.clone())).or_insert(next);
            if index != next || other_names(&skill).any(|name| *name != skill.name) {
                sightings.push((index, skill.clone()));
            }
            if index == next {
                self.all.push(skill);
            }
        }
        sightings
    }

    /// Gives each name to the first skill that has it, before any alias can take it.
    fn contest(&mut self) -> Vec<Outcome> {
        self.by_name.reserve(self.all.len());
        let mut copies = Copies::default();
        let claim = |(index, skill): (usize, &Arc<Skill>)| {
            let winner = *self.by_name.entry(skill.name.clone()).or_insert(index);
            if winner == index {
                return Outcome::Won;
            }
            copies
                .original(&self.all, winner, index)
                .map_or(Outcome::LostTo(winner), Outcome::CopyOf)
        };
        self.all.iter().enumerate().map(claim).collect()
    }

    /// Finds a free name for a skill that lost its own. `numbers` holds the last suffix of each name.
    fn claim_another(&mut self, index: usize, numbers: &mut HashMap<String, usize>) -> String {
        let skill = &self.all[index];
        let own = qualified(skill, &skill.name);
        let by_folder = qualified(skill, &typable(&skill.folder_name));
        let by_origin = format!("{}:{}", skill.origin.label(), skill.name);
        let number = numbers.entry(own.clone()).or_insert(1);
        let numbered = std::iter::repeat_with(|| {
            *number += 1;
            format!("{own}-{number}")
        });
        let mut names = [own.clone(), by_folder, by_origin].into_iter().chain(numbered);
        let name = names.find(|name| self.named(name).is_none()).unwrap_or_default();
        self.by_name.insert(name.clone(), index);
        self.renamed.insert(index);
        name
    }

    fn claim_aliases(&mut self, index: usize, sighting: &Skill) {
        for name in other_names(sighting).chain([&sighting.name]) {
            self.claim(qualified(sighting, name), index);
            self.claim(name.clone(), index);
        }
    }
}

/// Finds out which skills of one name are identical copies. It reads each file at most once.
#[derive(Default)]
struct Copies {
    hasher: RandomState,
    /// For each contested name, by its winner: the first skill with each text.
    texts: HashMap<usize, HashMap<u64, usize>>,
}

impl Copies {
    fn original(&mut self, all: &[Arc<Skill>], winner: usize, index: usize) -> Option<usize> {
        let hash = |skill: &Skill| {
            let text = text_file::read(&skill.file, MAX_FILE_BYTES)
                .ok()
                .filter(|_| skill.declared.is_none())?;
            Some(self.hasher.hash_one(text))
        };
        let texts = self
            .texts
            .entry(winner)
            .or_insert_with(|| hash(&all[winner]).map(|text| (text, winner)).into_iter().collect());
        let first = *texts.entry(hash(&all[index])?).or_insert(index);
        // The same text means something else in another plugin, where its variables name other files.
        let two_plugins = match (&all[first].origin.plugin, &all[index].origin.plugin) {
            (Some(one), Some(other)) => one.root != other.root,
            _ => false,
        };
        (first != index && !two_plugins).then_some(first)
    }
}

fn other_names(skill: &Skill) -> impl Iterator<Item = &String> {
    skill.metadata.name.iter().chain([&skill.folder_name]).chain(&skill.aliases)
}

fn qualified(skill: &Skill, name: &str) -> String {
    let mut full = typable(&skill.origin.qualifier);
    full.push(':');
    if name.starts_with(&full) {
        return name.to_owned();
    }
    full + name
}

fn shadowed(loser: &Skill, winner: &Skill, name: &str) -> Diagnostic {
    let cause = format!("the name `{}` belongs to {}", loser.name, winner.file.display());
    Diagnostic::new(DiagnosticKind::Shadowed, &loser.file, cause)
        .with_remedy(format!("call this one `{name}`, or rename it"))
}
