//! The table of programs that run another program or a script.

use super::options::{Options, is_option};
use super::{Interpreter, plain_name};
use crate::WordValue;

/// A program that runs what its first operand names, such as `env`, `sudo`, `uv run` or `python3`.
#[derive(Clone, Copy, Debug)]
pub struct Launcher {
    runs: Runs,
    /// The subcommands after which the operand comes, as in `uv run`.
    subcommands: &'static [&'static str],
    /// The options that take a value.
    valued: Options,
    /// The options that give the code to run, as in `bash -c`.
    code: Options,
    /// The options that name a module to run, as in `python -m`.
    module: Options,
    /// The options with which the operand is not run as a file, as in `command -v`.
    diverting: Options,
    /// The options that change the folder in which the operand runs.
    moving: Options,
    /// Whether it always changes the folder or the arguments of what it runs.
    is_indirect: bool,
}

/// What the first operand of a launcher is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Runs {
    /// A program, found as the shell would find it.
    Program,
    /// A value such as a duration. The program comes next.
    ProgramAfterValue,
    Script,
    /// A script if it is named like one, and otherwise a program.
    ScriptOrProgram,
    /// A script if it is named like one, and otherwise a task that the launcher looks up.
    ScriptOrTask,
}

/// What a launcher runs, with the index of the word that says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operand {
    /// Another program. The words after it are its arguments.
    Program(usize),
    /// A file of source code.
    Script(usize),
    /// A Python module, as in `python -m NAME`.
    Module(usize),
    /// Source code that is written in the word itself, as in `bash -c CODE`.
    Code(usize),
}

impl Operand {
    /// The index of the word.
    fn index(self) -> usize {
        let (Self::Program(at) | Self::Script(at) | Self::Module(at) | Self::Code(at)) = self;
        at
    }
}

/// What reading a launcher's options has found so far.
#[derive(Default)]
pub(super) struct Seen {
    code: bool,
    module: bool,
    pub(super) is_indirect: bool,
}

impl Launcher {
    /// The launcher that `program` is. It may have a folder and a version: `/usr/bin/python3.12`.
    pub fn named(program: &str) -> Option<Self> {
        let name = plain_name(program);
        Self::of_programs(name).or_else(|| Self::of_packages(name)).or_else(|| Self::of_code(name))
    }

    /// The system's tools that run a program.
    fn of_programs(name: &str) -> Option<Self> {
        let program = |valued| Self::new(Runs::Program, valued);
        Some(match name {
            "nohup" | "builtin" | "setsid" | "busybox" => program(""),
            "command" => program("").diverting("-v -V"),
            "exec" => program("-a"),
            "env" => {
                program("-u -P -C --unset --chdir").code("-S --split-string").moving("-C --chdir")
            }
            "sudo" => program("-u -g -C -D -h -p -R -T -U --user --group --chdir --host --prompt")
                .diverting("-e -l --edit --list")
                .moving("-D -i -R --chdir --login --chroot"),
            "doas" => program("-u -C"),
            "pkexec" => program("-u --user").indirect(),
            "timeout" | "gtimeout" => {
                Self::new(Runs::ProgramAfterValue, "-k -s --kill-after --signal")
            }
            "flock" => Self::new(Runs::ProgramAfterValue, "-w -E --timeout").code("-c --command"),
            "nice" => program("-n --adjustment"),
            "ionice" => program("-c -n --class --classdata"),
            "stdbuf" => program("-i -o -e"),
            "time" => program("-f -o --format --output"),
            "xvfb-run" => program("-e -f -n -p -s -w"),
            "caffeinate" => program("-t -w"),
            "xargs" => {
                program("-a -d -E -I -L -n -P -s --arg-file --max-args --max-procs").indirect()
            }
            "parallel" => program("-j --jobs").indirect(),
            "watch" => program("-n --interval").indirect(),
            _ => return None,
        })
    }

    /// The package managers that run a program or a script in an environment of theirs.
    fn of_packages(name: &str) -> Option<Self> {
        let program = |valued| Self::new(Runs::Program, valued);
        Some(match name {
            "npx" | "bunx" => program("-p -w --package --workspace --prefix")
                .code("-c --call")
                .moving("-w --workspace --prefix"),
            "pnpm" => program("-C -F --dir --filter")
                .after(&["exec", "dlx"])
                .moving("-C -F -r --dir --filter --recursive"),
            "yarn" => program("-p --package --cwd").after(&["exec", "dlx"]).moving("--cwd"),
            "bundle" => program("").after(&["exec"]),
            "poetry" | "pipenv" | "pdm" => {
                program("-C --directory --project").after(&["run"]).moving("-C --directory")
            }
            "conda" | "mamba" | "micromamba" => {
                program("-n -p --name --prefix --cwd").after(&["run"]).moving("--cwd")
            }
            "uvx" => program("-p -w --python --with --from --directory").moving("--directory"),
            "pipx" => Self::new(Runs::ScriptOrTask, "--python --spec").after(&["run"]),
            "uv" => Self::new(
                Runs::ScriptOrProgram,
                "-p -w --python --with --with-requirements --with-editable --project --extra \
                 --group --env-file --index --index-url --package --from --directory",
            )
            .after(&["run", "tool"])
            .module("-m --module")
            .moving("--directory"),
            _ => return None,
        })
    }

    /// The programs that run source code.
    fn of_code(name: &str) -> Option<Self> {
        let script = |valued| Self::new(Runs::Script, valued);
        Some(match (name, Interpreter::named(name)) {
            ("source" | ".", _) => script(""),
            ("go", _) => Self::new(Runs::ScriptOrTask, "-C").after(&["run"]).moving("-C"),
            ("java" | "swift", _) => Self::new(Runs::ScriptOrTask, "--class-path --source"),
            ("bun", _) => Self::new(Runs::ScriptOrTask, "-r --preload --env-file --cwd --filter")
                .after(&["run", ""])
                .code("-e -p --eval --print")
                .moving("--cwd --filter"),
            ("deno", _) => {
                Self::new(Runs::ScriptOrTask, "-c --config --import-map").after(&["run", ""])
            }
            ("Rscript", _) => script("").code("-e"),
            ("lua" | "luajit" | "osascript", _) => script("-l -s").code("-e"),
            ("julia" | "elixir", _) => {
                script("-r -t --threads").code("-e -E --eval --print").diverting("-S")
            }
            ("ruby", _) => script("-I -r -C").code("-e").diverting("-x -S").moving("-C"),
            ("perl", _) => script("-I -M -m").code("-e -E").diverting("-x -S"),
            ("php", _) => script("-d -c").code("-r").diverting("-S"),
            (_, Some(Interpreter::Shell)) => {
                script("-o -O --rcfile --init-file").code("-c").diverting("-s")
            }
            (_, Some(Interpreter::Fish)) => script("-C --init-command").code("-c --command"),
            (_, Some(Interpreter::Python)) => script("-W -X").code("-c").module("-m"),
            (_, Some(Interpreter::JavaScript)) => script(
                "-r -C -P --require --import --loader --conditions --env-file --tsconfig --project",
            )
            .code("-e -p --eval --print")
            .diverting("--run"),
            _ => return None,
        })
    }

    fn new(runs: Runs, valued: &'static str) -> Self {
        let none = Options::default();
        Self {
            runs,
            subcommands: &[""],
            valued: Options(valued),
            code: none,
            module: none,
            diverting: none,
            moving: none,
            is_indirect: false,
        }
    }

    /// Sets the subcommands that come before the operand. An empty name among them means that the
    /// subcommand may be left out.
    fn after(self, subcommands: &'static [&'static str]) -> Self {
        Self { subcommands, ..self }
    }

    fn code(self, options: &'static str) -> Self {
        Self { code: Options(options), ..self }
    }

    fn module(self, options: &'static str) -> Self {
        Self { module: Options(options), ..self }
    }

    fn diverting(self, options: &'static str) -> Self {
        Self { diverting: Options(options), ..self }
    }

    fn moving(self, options: &'static str) -> Self {
        Self { moving: Options(options), ..self }
    }

    fn indirect(self) -> Self {
        Self { is_indirect: true, ..self }
    }

    /// Whether it can run another program, as `env` and `uv` can and `python3` cannot.
    pub fn runs_programs(&self) -> bool {
        !matches!(self.runs, Runs::Script | Runs::ScriptOrTask)
    }

    /// The index among `arguments` of the program, script, module or code that it runs, or `None`
    /// if they name nothing that it runs.
    pub fn operand_index(&self, arguments: &[WordValue<'_>]) -> Option<usize> {
        self.find_operand(arguments, 0, &mut Seen::default()).map(Operand::index)
    }

    /// Finds the operand among `words[from..]`.
    pub(super) fn find_operand(
        &self,
        words: &[WordValue<'_>],
        from: usize,
        seen: &mut Seen,
    ) -> Option<Operand> {
        seen.is_indirect = self.is_indirect;
        let is_subcommand = |name: &str| !name.is_empty() && self.subcommands.contains(&name);
        let first = self.skip_options(words, from, seen)?;
        let mut index = first;
        while is_subcommand(words[index].exact().unwrap_or_default()) {
            index = self.skip_options(words, index + 1, seen)?;
        }
        if index == first && !self.subcommands.contains(&"") {
            return None;
        }
        if self.runs == Runs::ProgramAfterValue {
            index = self.skip_options(words, index + 1, seen)?;
        }
        let is_named_like_a_script = || Interpreter::for_file(words[index].start()).is_some();
        match self.runs {
            _ if seen.code => Some(Operand::Code(index)),
            _ if seen.module => Some(Operand::Module(index)),
            Runs::Script => Some(Operand::Script(index)),
            Runs::ScriptOrTask => is_named_like_a_script().then_some(Operand::Script(index)),
            // uv hands a Python file to Python, and executes any other file.
            Runs::ScriptOrProgram
                if Interpreter::for_file(words[index].start()) == Some(Interpreter::Python) =>
            {
                Some(Operand::Script(index))
            }
            _ => Some(Operand::Program(index)),
        }
    }

    /// The index of the first word from `index` on that is not an option or an assignment.
    fn skip_options(
        &self,
        words: &[WordValue<'_>],
        mut index: usize,
        seen: &mut Seen,
    ) -> Option<usize> {
        loop {
            let word = words.get(index)?;
            let text = word.start();
            if text == "--" {
                return (index + 1 < words.len()).then_some(index + 1);
            } else if is_option(text) {
                let gives = |options: Options| options.given_by(text, self.valued);
                if gives(self.diverting) {
                    return None;
                }
                seen.code |= gives(self.code);
                seen.module |= gives(self.module);
                seen.is_indirect |= gives(self.moving);
                index += usize::from(self.valued.takes_next(word));
            } else if seen.code || self.runs != Runs::Program || !is_assignment(text) {
                return Some(index);
            }
            index += 1;
        }
    }
}

fn is_assignment(word: &str) -> bool {
    word.split_once('=').is_some_and(|(name, _)| !name.contains(['/', ' ']))
}
