//! Programs that run another program or a script.

use crate::argument::Argument;
use crate::options::{Options, is_option};

const SCRIPT_EXTENSIONS: [&str; 12] =
    ["py", "js", "mjs", "cjs", "jsx", "ts", "mts", "cts", "tsx", "go", "java", "swift"];

/// What the first operand of a launcher is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Runs {
    /// A program, found as the shell would find it.
    Program,
    /// A duration, and then a program.
    ProgramAfterDuration,
    Script,
    /// A script if it is named like one, and otherwise a program.
    ScriptOrProgram,
    /// A script if it is named like one, and otherwise something of the launcher's own.
    ScriptOrTask,
}

struct Launcher {
    /// The subcommands that run things, and whether they may be left out.
    subcommand: Option<(&'static [&'static str], bool)>,
    valued: Options,
    /// Options with which the operand is something else, or is looked for in another folder.
    refused: Options,
    runs: Runs,
}

fn launcher(name: &str) -> Option<Launcher> {
    use Runs::*;
    // `python3.12`, or `tsx@latest` after `npx`.
    let unversioned = name.split_once('@').map_or(name, |(package, _)| package);
    let unversioned = unversioned.trim_end_matches(|it: char| it.is_ascii_digit() || it == '.');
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
        "yarn" => ("-p --package", "--cwd", Program),
        "poetry" | "pipenv" | "bundle" => ("", "-C --directory", Program),
        "conda" | "mamba" | "micromamba" => ("-n -p --name --prefix", "--cwd", Program),
        "xvfb-run" => ("-e -f -n -p -s -w", "", Program),
        "caffeinate" => ("-t -w", "", Program),
        "uvx" => ("-p -w --python --with --from", "--directory", Program),
        "pipx" => ("--python --spec", "", ScriptOrTask),
        "uv" => (
            "-p -w --python --with --with-requirements --with-editable --project --extra --group \
             --env-file --index --index-url --package",
            "-m --module --directory",
            ScriptOrProgram,
        ),
        "python" | "pypy" => ("-W -X", "-c -m", Script),
        "bash" | "sh" | "zsh" | "dash" | "ksh" => ("-o -O --rcfile --init-file", "-c -s", Script),
        "fish" => ("-C --init-command", "-c --command", Script),
        "source" | "Rscript" => ("", "-e", Script),
        "lua" | "luajit" | "osascript" => ("-l -s", "-e", Script),
        "julia" | "elixir" => ("-r -t --threads", "-e -E -S --eval --print", Script),
        "go" | "java" | "swift" => ("--class-path --source", "-C", ScriptOrTask),
        "node" | "tsx" | "ts-node" => (
            "-r -C -P --require --import --loader --conditions --env-file --tsconfig --project",
            "-e -p --eval --print --run",
            Script,
        ),
        "bun" => ("-r --preload --env-file", "-e -p --eval --print --cwd --filter", ScriptOrTask),
        "deno" => ("-c --config --import-map", "", ScriptOrTask),
        "ruby" => ("-I -r", "-e -C -x -S", Script),
        "perl" => ("-I -M -m", "-e -E -x -S", Script),
        "php" => ("-d -c", "-r -S", Script),
        _ => return None,
    };
    let subcommand = match name {
        "uv" | "poetry" | "pipenv" | "pipx" | "conda" | "mamba" | "micromamba" | "go" => {
            Some((&["run"][..], false))
        }
        "bun" | "deno" => Some((&["run"][..], true)),
        "pnpm" | "yarn" | "bundle" => Some((&["exec", "dlx"][..], false)),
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
    use Runs::*;
    let mut found = Launch::default();
    let mut index = 0;
    while let Some(word) = words.get(index) {
        found.programs.push(index);
        let name = word.exact().and_then(|path| path.rsplit('/').next()).unwrap_or_default();
        let Some(launcher) = launcher(name) else {
            found.script = script_option(name, &words[index + 1..]).map(|at| index + 1 + at);
            break;
        };
        let Some(operand) = launcher.operand(words, index + 1) else { break };
        let is_script = match launcher.runs {
            ScriptOrProgram | ScriptOrTask => has_script_extension(words[operand].start()),
            runs => runs == Script,
        };
        if is_script {
            found.script = Some(operand);
        }
        if matches!(launcher.runs, Script | ScriptOrTask) || is_script {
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
            Some((names, _)) if names.contains(&words[index].exact().unwrap_or_default()) => {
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

/// The script among the `arguments` of a program that does not take it as its first operand.
fn script_option(name: &str, arguments: &[Argument]) -> Option<usize> {
    let mut words = arguments.iter().map(Argument::start);
    match name {
        "awk" | "gawk" | "mawk" | "sed" | "jq" => {
            let option = words.position(|it| matches!(it, "-f" | "--file" | "--from-file"))?;
            words.next().map(|_| option + 1)
        }
        // Its options are long with one dash, in any case, and may be cut short.
        "pwsh" => {
            let diverts = |it: &str| ["-c", "-w"].iter().any(|option| it.starts_with(option));
            let words = words.map(str::to_ascii_lowercase);
            words.take_while(|it| !diverts(it)).position(|it| it.ends_with(".ps1"))
        }
        _ => None,
    }
}

fn is_assignment(word: &str) -> bool {
    word.split_once('=').is_some_and(|(name, _)| !name.contains('/'))
}

fn has_script_extension(path: &str) -> bool {
    let extension = path.rsplit_once('.').map(|(_, extension)| extension);
    extension.is_some_and(|extension| SCRIPT_EXTENSIONS.contains(&extension))
}
