//! Sessions driven through the public API, over real files and real bash.

#![allow(clippy::unwrap_used, reason = "test helpers")]

mod hashes;
mod limits;
mod native;
mod orders;
mod plain;
mod restoring;
mod settings;
mod store;
mod untrusted;

use std::fs;
use std::future::ready;
use std::path::PathBuf;

use skillway::{
    Answer, Call, CancellationToken, Environment, Harness, Output, Plan, Rendered, Sender, Session,
    Tool,
};
use tempfile::TempDir;

const SETTINGS: &str = "~/.pi/agent/skillway.json";

/// A home and a workspace. Paths are relative to the workspace, or start with `~`.
struct Place {
    environment: Environment,
    _folder: TempDir,
}

impl Place {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        fs::create_dir(root.join("work")).unwrap();
        let environment = Environment::new(root.join("work"), [("HOME", root.join("home"))]);
        Self { environment, _folder: folder }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.environment.resolve(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    /// `base` is `~` or `.`, and `keys` are further lines of frontmatter.
    fn skill(&self, base: &str, name: &str, keys: &str, body: &str) -> &Self {
        let text = format!("---\ndescription: About {name}.\n{keys}\n---\n{body}\n");
        self.write(&format!("{base}/.claude/skills/{name}/SKILL.md"), text)
    }

    fn session(&self) -> Session {
        Session::new(self.environment.clone(), Harness::default())
    }
}

fn block_on<T>(future: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(future)
}

fn run(plan: Plan, answer: Answer) -> Rendered {
    block_on(plan.run(|_| ready(answer), &CancellationToken::new()))
}

fn typed(session: &Session, prompt: &str, answer: Answer) -> Rendered {
    run(session.plan_prompt(prompt, Sender::User).plan.unwrap(), answer)
}

/// The names of the blocks that a call adds.
fn loaded_by(session: &mut Session, tool: Tool<'_>, output: &str) -> Vec<String> {
    session.before_call(Call::new("id", tool));
    let plan = session.after_call("id", Output::new(output)).plan;
    let blocks = plan.map(|plan| session.deliver(run(plan, Answer::No)).blocks);
    blocks.into_iter().flatten().map(|block| block.name).collect()
}
