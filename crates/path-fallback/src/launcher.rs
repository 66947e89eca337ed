//! Programs that run another program or a script.

use crate::argument::Argument;
use crate::options::{Options, is_option};

/// What the first operand of a launcher is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Runs {
    /// A program, found as the shell would find it.
    Program,
    /// A duration, and then a program.
    ProgramAfterDuration,
    Script,
    /// A script if it is named like one, and otherwise a program or a task.
    Either,
}

struct Launcher {
    /// The subcommand that runs things, and whether it may be left out.
    subcommand: Option<(&'static str, bool)>,
    valued: Options,
    /// Options with which the operand is something else, or is looked for in another folder.
    refused: Options,
    runs: Runs,
}

fn launcher(name: &str) -> Option<Launcher> {
    use Runs::*;
    let unversioned = name.trim_end_matches(|it: char| it.is_ascii_digit() || it == '.');
    let (valued, refused, runs) = match if name == "." { "source" } else { unversioned } {
        "env" => ("-u --unset", "-C -S --chdir --split-string", Program),
        "timeout" | "gtimeout" => ("-k -s --kill-after --signal", "", ProgramAfterDuration),
        "nice" => ("-n --adjustment", "", Program),
        "stdbuf" => ("-i -o -e", "", Program),
        "time" => ("-f -o --format --output", "", Program),
        "nohup" | "builtin" | "setsid" => ("", "", Program),
        "command" => ("", "-v -V", Program),
        "exec" => ("-a", "", Program),
        "npx" | "bunx" => ("-p --package", "-c -w --call --workspace --prefix", Program),
        "pnpm" => ("", "-C -F -r --dir --filter --recursive", Program),
        "poetry" | "pipenv" => ("", "-C --directory", Program),
        "uv" => (
            "-p -w --python --with --with-requirements --with-editable --project --extra --group \
             --env-file --index --index-url --package",
            "-m --module --directory",
            Either,
        ),
        "python" | "pypy" => ("-W -X", "-c -m", Script),
        "bash" | "sh" | "zsh" | "dash" | "ksh" => ("-o -O --rcfile --init-file", "-c -s", Script),
        "source" | "Rscript" => ("", "-e", Script),
        "node" | "tsx" | "ts-node" => (
            "-r -C -P --require --import --loader --conditions --env-file --tsconfig --project",
            "-e -p --eval --print --run",
            Script,
        ),
        "bun" => ("-r --preload --env-file", "-e -p --eval --print --cwd --filter", Either),
        "deno" => ("-c --config --import-map", "", Either),
        "ruby" => ("-I -r", "-e -C -x -S", Script),
        "perl" => ("-I -M -m", "-e -E -x -S", Script),
        "php" => ("-d -c", "-r -S", Script),
        _ => return None,
    };
    let subcommand = match name {
        "uv" | "poetry" | "pipenv" => Some(("run", false)),
        "bun" | "deno" => Some(("run", true)),
        "pnpm" => Some(("exec", false)),
        _ => None,
    };
    Some(Launcher { subcommand, valued: Options(valued), refused: Options(refused), runs })
}

/// What a simple command runs, as indices into its words.
#[derive(Default)]
pub(crate) struct Launch {
    /// The words that are executed: the first, and each that a launcher hands on to.
    pub(crate) programs: Vec<usize>,
    /// The word that an interpreter reads as its script.
    pub(crate) script: Option<usize>,
}

pub(crate) fn launch(words: &[Argument]) -> Launch {
    let mut found = Launch::default();
    let mut index = 0;
    while let Some(word) = words.get(index) {
        found.programs.push(index);
        let name = word.exact().and_then(|path| path.rsplit('/').next()).unwrap_or_default();
        let Some(launcher) = launcher(name) else { break };
        let Some(operand) = launcher.operand(words, index + 1) else { break };
        let is_script = match launcher.runs {
            Runs::Either => has_script_extension(words[operand].start()),
            runs => runs == Runs::Script,
        };
        if is_script {
            found.script = Some(operand);
        }
        // Anything else after `bun` or `deno` is one of their own subcommands or tasks.
        if is_script || matches!(launcher.subcommand, Some((_, true))) {
            break;
        }
        index = operand;
    }
    found
}

impl Launcher {
    fn operand(&self, words: &[Argument], from: usize) -> Option<usize> {
        let mut index = self.skip_options(words, from)?;
        match self.subcommand {
            Some((name, _)) if words[index].exact() == Some(name) => {
                index = self.skip_options(words, index + 1)?;
            }
            Some((_, false)) => return None,
            _ => {}
        }
        index += usize::from(self.runs == Runs::ProgramAfterDuration);
        (index < words.len()).then_some(index)
    }

    fn skip_options(&self, words: &[Argument], mut index: usize) -> Option<usize> {
        loop {
            let word = words.get(index)?;
            let text = word.start();
            if text == "--" {
                return (index + 1 < words.len()).then_some(index + 1);
            } else if is_option(text) {
                if self.refused.given_by(text, self.valued) {
                    return None;
                }
                index += usize::from(self.valued.takes_next(word));
            } else if self.runs != Runs::Program || !is_assignment(text) {
                return Some(index);
            }
            index += 1;
        }
    }
}

fn is_assignment(word: &str) -> bool {
    word.split_once('=').is_some_and(|(name, _)| !name.contains('/'))
}

fn has_script_extension(path: &str) -> bool {
    let extension = path.rsplit_once('.').map(|(_, extension)| extension);
    matches!(extension, Some("py" | "js" | "mjs" | "cjs" | "jsx" | "ts" | "mts" | "cts" | "tsx"))
}
