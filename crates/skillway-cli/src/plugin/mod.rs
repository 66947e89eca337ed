//! `skillway plugin`

mod changes;
mod config;
mod failure;
mod list;
mod marketplace;
mod review;
mod search;

use clap::{Parser, Subcommand, ValueHint};
use skillway::plugin_install::{Error, Installer};
use skillway::{installed, visible};

use crate::{Console, Context, Failure, Interruption, Outcome, Status, switch};

/// How many digits of a commit are shown.
const SHOWN_COMMIT_DIGITS: usize = 7;

/// Install, update and remove plugins, without Claude Code
///
/// Plugins are stored in Skillway's own folder. Installing runs git, and nothing from the plugin.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skillway plugin marketplace add anthropics/claude-plugins-official
  skillway plugin search code review
  skillway plugin add code-review@claude-plugins-official")]
pub(crate) struct Options {
    #[command(subcommand)]
    pub(crate) action: Action,
}

#[derive(Subcommand)]
pub(crate) enum Action {
    /// Install a plugin, and the plugins that it depends on
    ///
    /// It shows the plugin's parts and what the risk scan finds, then asks about its automation:
    /// its hooks and MCP servers. With no terminal and no --yes, the automation stays off.
    #[command(visible_alias = "install")]
    Add {
        /// NAME@MARKETPLACE, a NAME that one marketplace lists, OWNER/REPO, a git URL or a folder
        ///
        /// After a repository, #REF chooses a branch, a tag or a commit.
        #[arg(value_name = "NAME|SOURCE", value_hint = ValueHint::AnyPath)]
        plugin: String,
        /// Allow the plugin's automation without asking
        #[arg(long, short)]
        yes: bool,
    },
    /// List the plugins, including those that Claude Code installed
    List,
    /// Search the marketplaces that you have added
    Search(search::Options),
    /// Bring one plugin, or all of them, up to date
    ///
    /// It compares commits, so it also brings a change that kept the version number.
    Update {
        /// The plugin [default: all that Skillway installed]
        name: Option<String>,
        /// Allow any new automation without asking
        #[arg(long, short)]
        yes: bool,
    },
    /// Remove a plugin
    ///
    /// Dependencies that nothing else needs are removed too. The plugin's data is kept.
    #[command(visible_alias = "uninstall")]
    Remove {
        /// The plugin
        name: String,
    },
    Config(config::Options),
    /// Add, list, update or remove marketplaces
    #[command(subcommand)]
    Marketplace(marketplace::Action),
    /// Switch off a plugin, skill, command or agent
    Disable(switch::Options),
    /// Switch it on again
    Enable(switch::Options),
}

impl Action {
    pub(crate) fn changes_plugins(&self) -> bool {
        match self {
            Self::List | Self::Search(_) | Self::Marketplace(_) => false,
            Self::Config(options) => options.saves(),
            _ => true,
        }
    }
}

/// Reads the words after `skillway plugin`. Otherwise returns help or an error, with its status.
pub(crate) fn parse(words: &str) -> Result<Action, (Status, String)> {
    /// Install, update and remove plugins
    #[derive(Parser)]
    #[command(name = "plugin", bin_name = "skillway plugin", no_binary_name = true)]
    struct Words {
        #[command(subcommand)]
        action: Action,
    }
    let unclosed = || (Status::Misuse, "error: a quote is not closed".to_owned());
    let words = shlex::split(words).ok_or_else(unclosed)?;
    let words = if words.is_empty() { vec!["-h".to_owned()] } else { words };
    Words::try_parse_from(words).map(|parsed| parsed.action).map_err(|error| {
        let status = if error.use_stderr() { Status::Misuse } else { Status::Success };
        (status, visible(&error.to_string()))
    })
}

pub(crate) fn run(
    action: &Action,
    context: &Context,
    interruption: &Interruption,
    console: &mut Console,
) -> Outcome {
    let work = Work { context, interruption };
    match action {
        Action::Add { plugin, yes } => changes::add(plugin, *yes, &work, console),
        Action::List => list::run(context, console),
        Action::Search(options) => search::run(options, context, console),
        Action::Update { name, yes } => changes::update(name.as_deref(), *yes, &work, console),
        Action::Remove { name } => changes::remove(name, &work, console),
        Action::Config(options) => config::run(options, context, console),
        Action::Marketplace(action) => marketplace::run(action, &work, console),
        Action::Disable(options) => switch::run(options, false, context, console),
        Action::Enable(options) => switch::run(options, true, context, console),
    }
}

/// What a command needs in order to change the store.
struct Work<'a> {
    context: &'a Context,
    interruption: &'a Interruption,
}

impl Work<'_> {
    /// Runs one of the installer's operations, with progress, until it ends or is interrupted.
    fn install<T>(
        &self,
        console: &mut Console,
        operation: impl FnOnce(&Installer) -> Result<T, Error>,
    ) -> Result<T, Failure> {
        console.flush();
        let (environment, meter) = (&self.context.environment, console.meter.clone());
        let result = self.interruption.guard(|cancel| {
            let installer = Installer::new(installed::store(environment), environment.variables())
                .cancelled_by(cancel.clone())
                .on_progress(move |progress| meter.show(progress.step, progress.percent));
            operation(&installer)
        });
        console.meter.clear();
        result.map_err(|error| failure::explain(error, self.context))
    }
}

/// Replaces a leading `~`, which a shell leaves alone inside quotes and pi always does.
fn with_home(text: &str, context: &Context) -> String {
    match text.trim().strip_prefix("~/") {
        Some(below) => context.environment.home().join(below).to_string_lossy().into_owned(),
        None => text.to_owned(),
    }
}

fn short(commit: &str) -> &str {
    commit.get(..SHOWN_COMMIT_DIGITS).unwrap_or(commit)
}
