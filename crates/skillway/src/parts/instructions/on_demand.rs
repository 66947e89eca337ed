//! What arrives once a call names a file: the rules whose `paths` match it, and the instructions
//! and skills of the subfolders that hold it.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use skillway_documents::Scope;
use skillway_skill_registry::{Origin, Root, Skill};

use super::folder::Folder;
use super::reader::{Reach, Reader};
use super::{Instruction, is_on};
use crate::parts::skills::block;
use crate::workspace::environment::canonical;
use crate::workspace::sources::CLAUDE;
use crate::{Conversation, Effect, Environment, Feature, Trust, Workspace, visible_line};

/// What each text starts with. The file's path follows.
const OPENING: &str = "<instructions path=\"";
/// Nothing in or below these folders is the project's own guidance.
const SKIPPED_FOLDERS: [&str; 3] = [".git", ".claude", "node_modules"];
/// The most skills of one subfolder that are listed to the model.
const MAX_LISTED_SKILLS: usize = 50;

/// What one conversation has been sent on demand.
#[derive(Default)]
pub(crate) struct State {
    /// The canonical path of each text in the context, with the bytes that it takes of the budget.
    in_context: HashMap<PathBuf, usize>,
    /// The paths whose subfolders hold something that waits for the user's trust.
    withheld: Vec<PathBuf>,
}

impl Workspace {
    /// Whether a rule file that was read at the start applies only to some paths.
    pub(crate) fn has_path_rules(&self) -> bool {
        let folders = self.instruction_part().standing.folders.iter();
        folders.flat_map(|(_, folder)| &folder.rules.all).any(|rule| !rule.paths.is_empty())
    }

    /// Whether a skill came from a subfolder's `.claude/skills`. Such a skill is listed in a call's
    /// result and not in the catalog, so that the system prompt stays the same.
    pub(crate) fn is_in_subfolder(&self, skill: &Skill) -> bool {
        let mut folders = self.sources.added.iter().filter_map(Root::folder);
        folders.any(|folder| skill.file.starts_with(folder))
    }
}

impl Conversation {
    /// Notes which instructions the next request holds. The others are sent again when they apply.
    pub(crate) fn observe_instructions(&mut self, texts: &[&str]) {
        let known = &mut self.parts.instructions.in_context;
        let sighting = |text: &&str| {
            let (path, _) = text.strip_prefix(OPENING)?.split_once('"')?;
            let file = canonical(block::unescape(path).as_ref());
            let bytes = known.get(&file).copied().unwrap_or(text.len());
            Some((file, bytes))
        };
        *known = texts.iter().filter_map(sighting).collect();
    }

    /// Adds the instructions and skills that apply to the paths which a call has named.
    pub(crate) fn follow_paths(&mut self, paths: &[PathBuf], effect: &mut Effect) {
        let workspace = Arc::clone(&self.workspace);
        let environment = workspace.environment();
        let paths: Vec<PathBuf> =
            paths.iter().filter_map(|it| in_project(environment, it)).collect();
        let subfolders = subfolders(environment, &paths);
        if !workspace.policy().may_use(Scope::Project) {
            let is_undecided = workspace.trust() == Trust::Undecided;
            if is_undecided && subfolders.iter().any(|folder| holds_anything(&workspace, folder)) {
                self.parts.instructions.withheld.clone_from(&paths);
            }
            return self.add_instructions(&paths, &BTreeSet::new(), effect);
        }
        self.add_instructions(&paths, &subfolders, effect);
        for folder in subfolders.iter().filter_map(|folder| skills_folder(&workspace, folder)) {
            self.add_skills(&folder, effect);
        }
    }

    /// Whether the last call named a file in a subfolder whose instructions or skills wait for the
    /// user's trust. Ask about the project, and then call [`Conversation::release_subfolders`].
    pub fn withholds_subfolders(&self) -> bool {
        !self.parts.instructions.withheld.is_empty()
    }

    /// Returns what was withheld from the last call's result, if the project is trusted by now.
    pub fn release_subfolders(&mut self) -> Effect {
        self.catch_up();
        let (paths, mut effect) = (self.parts.instructions.withheld.clone(), Effect::default());
        self.follow_paths(&paths, &mut effect);
        self.parts.instructions.withheld.clear();
        effect
    }

    fn add_instructions(
        &mut self,
        paths: &[PathBuf],
        subfolders: &BTreeSet<&Path>,
        effect: &mut Effect,
    ) {
        let workspace = Arc::clone(&self.workspace);
        let (part, environment) = (workspace.instruction_part(), workspace.environment());
        if paths.is_empty() || !is_on(&workspace) {
            return;
        }
        let in_context = &self.parts.instructions.in_context;
        let mut seen = part.standing.seen.clone();
        seen.extend(in_context.keys().cloned());
        // The call itself has just shown or written an instruction file that it names.
        let markdown = paths.iter().filter(|path| path.extension().is_some_and(|it| it == "md"));
        seen.extend(markdown.map(|path| canonical(path)));
        let room = part.standing.room.saturating_sub(in_context.values().sum());
        let mut reader = Reader::new(&workspace, seen, room);
        let add_matching = |reader: &mut Reader<'_>, base: &Path, folder: &Folder| {
            for relative in paths.iter().filter_map(|path| path.strip_prefix(base).ok()) {
                folder.add_matching_to(reader, relative);
            }
        };
        for (base, folder) in &part.standing.folders {
            add_matching(&mut reader, base, folder);
            // The user's own rules belong to no folder, so their patterns also start from the workspace.
            if folder.rules.reach == Reach::Anywhere && base != environment.workspace() {
                add_matching(&mut reader, environment.workspace(), folder);
            }
        }
        let reach = Reach::of(Scope::Project, environment, None);
        for &base in subfolders {
            let problems = &mut reader.diagnostics;
            let folder =
                Folder::of_project(base, main_file(base), &reach, &part.excludes, problems);
            folder.add_to(&mut reader);
            add_matching(&mut reader, base, &folder);
        }
        reader.read.into_iter().for_each(|instruction| self.send(&instruction, effect));
        for problem in reader.diagnostics.iter().filter(|problem| super::is_noticed(problem)) {
            let notice = visible_line(&format!("Skillway: {problem}"));
            effect.notices.extend(self.is_news(&notice).then_some(notice));
        }
    }

    /// Makes a subfolder's skills usable, and lists them to the model.
    fn add_skills(&mut self, folder: &Path, effect: &mut Effect) {
        if !self.workspace.roots().iter().any(|root| root.path == folder) {
            let root = Root::skills(folder, Origin::foreign(Scope::Project, CLAUDE));
            self.change_workspace(|workspace| workspace.add_root(&root));
            if self.subagent.is_none() {
                effect.notices.extend(self.take_notices());
            }
        }
        if self.parts.instructions.in_context.contains_key(&canonical(folder)) {
            return;
        }
        let here = self.workspace.skills().iter().filter(|skill| skill.file.starts_with(folder));
        let offered: Vec<_> =
            here.filter(|skill| !skill.metadata.disable_model_invocation).collect();
        if !offered.is_empty() {
            self.send(&Instruction::new(folder, &listing(&offered)), effect);
        }
    }

    fn send(&mut self, Instruction { file, text }: &Instruction, effect: &mut Effect) {
        self.parts.instructions.in_context.insert(canonical(file), text.len());
        let (path, text) =
            (block::escape(&file.to_string_lossy()), block::keep_inside(text, "instructions"));
        effect.notes.push(format!("{OPENING}{path}\">\n{text}\n</instructions>"));
    }
}

fn listing(skills: &[&Arc<Skill>]) -> String {
    let mut text =
        "These skills apply in this part of the project. Read one's file to use it.".to_owned();
    for skill in skills.iter().take(MAX_LISTED_SKILLS) {
        let row =
            format!("{} ({}): {}", skill.name, skill.file.display(), skill.metadata.description);
        let _ = write!(text, "\n- {}", visible_line(&row.replace('\n', " ")));
    }
    if let Some(more @ 1..) = skills.len().checked_sub(MAX_LISTED_SKILLS) {
        let _ = write!(text, "\nThe folder holds {more} more.");
    }
    text
}

/// A path that exists in the project, spelled from the project's root even if it came by a link.
fn in_project(environment: &Environment, path: &Path) -> Option<PathBuf> {
    let root = environment.project_root();
    if path.starts_with(root) {
        return path.exists().then(|| path.to_owned());
    }
    Some(root.join(path.canonicalize().ok()?.strip_prefix(canonical(root)).ok()?))
}

/// The folders that hold these paths and were not read at the start, outer ones first.
fn subfolders<'a>(environment: &Environment, paths: &'a [PathBuf]) -> BTreeSet<&'a Path> {
    let Some(root) = environment.project_dirs().last() else { return BTreeSet::new() };
    let is_searched = |folder: &&Path| {
        let below_root = folder.strip_prefix(root);
        below_root
            .is_ok_and(|rest| !rest.iter().any(|name| SKIPPED_FOLDERS.iter().any(|it| name == *it)))
            && !environment.project_dirs().iter().any(|read| read == folder)
    };
    paths.iter().flat_map(|path| path.ancestors().skip(1)).filter(is_searched).collect()
}

/// A subfolder's `CLAUDE.md`, or the `AGENTS.md` beside it, which is preferred as it is at the root.
fn main_file(folder: &Path) -> Option<PathBuf> {
    let (claude, agents) = (folder.join("CLAUDE.md"), folder.join("AGENTS.md"));
    claude.is_file().then(|| if agents.is_file() { agents } else { claude })
}

/// A subfolder's `.claude/skills`, if it has one and skills are looked for in the usual places.
fn skills_folder(workspace: &Workspace, folder: &Path) -> Option<PathBuf> {
    let environment = workspace.environment();
    let is_searched = workspace.is_on(Feature::Discovery)
        && !workspace.harness.no_discovery
        && environment.var(environment.profile().variables.skill_roots).is_none();
    Some(folder.join(".claude/skills")).filter(|skills| is_searched && skills.is_dir())
}

fn holds_anything(workspace: &Workspace, folder: &Path) -> bool {
    let names = ["CLAUDE.md", "CLAUDE.local.md", ".claude/CLAUDE.md", ".claude/rules"];
    (is_on(workspace) && names.iter().any(|name| folder.join(name).exists()))
        || skills_folder(workspace, folder).is_some()
}
