//! The fallback on real folders, with real bash.
#![cfg(test)]

mod naming;
mod own_commands;
mod paths;
mod restraint;
mod rewriting;
mod running;

use std::path::PathBuf;

use skillway_path_fallback::{Fallback, Outcome, Skill};

/// A home folder with a workspace, the skill `demo` in use, and the skill `other` installed.
struct Home {
    _folder: tempfile::TempDir,
    top: PathBuf,
    workspace: PathBuf,
    skills: Vec<Skill>,
    variables: Vec<(String, String)>,
    /// The paths that the skill's Markdown names, or `None` for all.
    named: Option<Vec<&'static str>>,
    is_own_command: bool,
}

impl Home {
    fn new() -> Self {
        Self::with_plugin("plugin")
    }

    fn with_plugin(plugin: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let top = folder.path().canonicalize().unwrap();
        let (workspace, root) = (top.join("work"), top.join(plugin));
        let skills = vec![Skill::new("demo", root.join("skills/demo")).with_plugin_root(&root)];
        let variables = vec![("ROOT".to_owned(), root.display().to_string())];
        let home = Self {
            _folder: folder,
            top,
            workspace,
            skills,
            variables,
            named: None,
            is_own_command: false,
        };
        for file in ["scripts/x.py", "scripts/x.ts", "ref/a.md", "notes.md", "both.md"] {
            home.write(&format!("{plugin}/skills/demo/{file}"), file);
        }
        home.write(&format!("{plugin}/skills/demo/scripts/hi.sh"), "#!/bin/sh\necho \"hi $1\"\n");
        for file in ["work/both.md", "work/scripts/own.sh", "store/other/o.md"] {
            home.write(file, file);
        }
        home
    }

    fn write(&self, file: &str, text: &str) -> PathBuf {
        let path = self.top.join(file);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, text).unwrap();
        path
    }

    fn with<T>(&self, action: impl FnOnce(Fallback) -> T) -> T {
        let other = self.top.join("store/other");
        let folder_of = |name: &str| (name == "other").then(|| other.clone());
        let owner_of =
            |file: &std::path::Path| file.starts_with(&other).then(|| Skill::new("other", &other));
        let fallback = Fallback::new(&self.workspace, &self.skills).with_home(&self.top);
        let fallback = fallback.with_folder_lookup(&folder_of).with_owner_lookup(&owner_of);
        let names = |_: &Skill, path: &std::path::Path| {
            self.named.as_ref().is_none_or(|named| named.iter().any(|it| path.ends_with(it)))
        };
        let fallback = fallback.with_name_lookup(&names);
        let fallback = if self.is_own_command { fallback.for_own_commands() } else { fallback };
        action(fallback.with_variables(&self.variables))
    }

    fn outcome(&self, command: &str) -> Outcome {
        self.with(|fallback| fallback.resolve_command(command)).unwrap_or_default()
    }

    /// Writes the skill's folder as `@` and the home folder as `^`.
    fn shorten(&self, text: &str) -> String {
        let text = text.replace(self.skills[0].folder.to_str().unwrap(), "@");
        text.replace(self.top.to_str().unwrap(), "^")
    }

    /// Takes commands as they should come out, in which `«path»` is a path led to the skill.
    #[track_caller]
    fn check(&self, commands: &[&str]) {
        for marked in commands {
            let expected =
                marked.contains('«').then(|| marked.replace('«', "'@/").replace('»', "'"));
            let found = self.outcome(&marked.replace(['«', '»'], "")).command;
            assert_eq!(found.map(|command| self.shorten(&command)), expected, "{marked}");
        }
    }

    fn run(&self, command: &str) -> String {
        let command = self.outcome(command).command.unwrap_or(command.to_owned());
        let mut bash = std::process::Command::new("bash");
        bash.env_remove("BASH_ENV").env("HOME", &self.top).envs(self.variables.clone());
        let output = bash.current_dir(&self.workspace).args(["-c", &command]).output().unwrap();
        assert!(output.status.success(), "{command}: {output:?}");
        String::from_utf8_lossy(&output.stdout).trim_end().to_owned()
    }
}
