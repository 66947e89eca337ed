//! Bodies rendered through the public API, with real bash.

#![allow(clippy::unwrap_used, reason = "test helpers")]

mod binding;
mod dialects;
mod finding;
mod injection;
mod limits;
mod pattern;
mod running;
mod tokens;

use std::path::Path;

use skillway_placeholders::{Arguments, CancellationToken, Job, Shell, Syntax, Template};
use tempfile::TempDir;

const ROOT: &str = "/my plug'in \"$x\" `é` \\";

fn value(name: &str) -> Option<String> {
    matches!(name, "ROOT" | "user_config.a-b").then(|| ROOT.to_owned())
}

fn block_on<T>(future: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(future)
}

fn fenced(script: &str) -> String {
    format!("```!\n{script}\n```")
}

fn expand_in(directory: &Path, body: &str, arguments: Option<&str>) -> String {
    let (template, arguments) =
        (Template::parse(body, &Syntax::new()), arguments.map(Arguments::parse));
    let jobs = template.commands().iter().map(|it| Job::from(it.bind(arguments.as_ref(), value)));
    let shell = Shell::new("bash", directory);
    let outcomes = block_on(shell.run(jobs.collect(), &CancellationToken::new()));
    template.render(arguments.as_ref(), |variable| value(variable.name), &outcomes)
}

/// Runs and renders `body`, invoked with `arguments`, in an empty folder.
fn expand(body: &str, arguments: &str) -> String {
    expand_in(TempDir::new().unwrap().path(), body, Some(arguments))
}
