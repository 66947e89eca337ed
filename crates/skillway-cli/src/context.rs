//! Where a command runs, and the session that pi would have there.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use skillway::pi::{self, Launch};
use skillway::skill_registry::Skill;
use skillway::{Environment, Session};

use crate::Failure;

/// The least likeness, from 0 to 1, at which a name is offered for a mistyped one.
const MIN_LIKENESS: f64 = 0.6;
/// Longer names are not compared, because comparing takes quadratic time.
const MAX_COMPARED_BYTES: usize = 256;

pub(crate) struct Context {
    pub(crate) environment: Environment,
    /// The npm package that the command runs from.
    pub(crate) package: Option<PathBuf>,
}

impl Context {
    pub(crate) fn of_process(package: Option<PathBuf>) -> Result<Self, Failure> {
        let workspace = std::env::current_dir()
            .map_err(|error| Failure::new(format!("the working folder cannot be used: {error}")))?;
        let mut environment = Environment::new(workspace, std::env::vars_os());
        if let Some(folder) = environment.var("PI_SKILLS_AGENT_DIR").map(PathBuf::from) {
            environment = environment.with_config_dir(folder);
        }
        Ok(Self { environment, package })
    }

    /// A path from the working folder, if it lies there.
    pub(crate) fn shown(&self, path: &Path) -> String {
        let below = path.strip_prefix(self.environment.workspace()).ok();
        let shown = below.filter(|below| !below.as_os_str().is_empty()).unwrap_or(path);
        shown.to_string_lossy().into_owned()
    }

    pub(crate) fn session(&self) -> Session {
        self.launch(&Launch::default())
    }

    /// The session of `pi --skill FILE`.
    pub(crate) fn session_with(&self, file: &Path) -> Session {
        let mut launch = Launch::default();
        launch.skills.push(file.to_owned());
        self.launch(&launch)
    }

    fn launch(&self, launch: &Launch) -> Session {
        Session::new(self.environment.clone(), pi::harness(&self.environment, launch))
    }
}

/// What `name` stands for. `skill:name` is a skill and `/name` a command, if there are both.
pub(crate) fn find<'a>(session: &'a Session, name: &str) -> Option<&'a Arc<Skill>> {
    let bare = name.strip_prefix('/').unwrap_or(name);
    match bare.strip_prefix("skill:") {
        Some(skill) => session.skill(skill),
        None if bare != name => session.command(bare).or_else(|| session.skill(bare)),
        None => session.skill(bare).or_else(|| session.command(bare)),
    }
}

/// Like [`find`], with a failure that says why the name is not there.
pub(crate) fn require<'a>(session: &'a Session, name: &str) -> Result<&'a Arc<Skill>, Failure> {
    find(session, name).ok_or_else(|| {
        let mut failure = Failure::new(format!("no skill or command `{name}` is available"));
        failure.hints.extend(session.explain(name).into_iter().chain(suggestion(session, name)));
        failure
    })
}

pub(crate) fn suggestion(session: &Session, name: &str) -> Option<String> {
    let known = session.skills().iter().chain(session.commands());
    let nearest = nearest(name, known.map(|skill| skill.name.as_str()))?;
    Some(format!("Did you mean `{nearest}`?"))
}

/// The known word that `typed` is most likely a slip for.
pub(crate) fn nearest<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let short = known.filter(|word| word.len().max(typed.len()) <= MAX_COMPARED_BYTES);
    let scored = short.map(|word| (strsim::normalized_damerau_levenshtein(typed, word), word));
    let best = scored.reduce(|best, next| if next.0 > best.0 { next } else { best });
    best.filter(|(likeness, _)| *likeness >= MIN_LIKENESS).map(|(_, word)| word)
}
