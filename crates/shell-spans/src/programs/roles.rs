//! Following a command through its launchers to what it really runs.

use super::launcher::{Operand, Seen};
use super::{Launcher, plain_name};
use crate::WordValue;

/// Which words of a simple command are run. Each field holds indices into its words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Roles {
    /// The words that are executed: the first word, then each program that a launcher runs.
    pub programs: Vec<usize>,
    /// The file that the last program reads as its script.
    pub script: Option<usize>,
    /// The module that the last program runs, as in `python -m NAME`.
    pub module: Option<usize>,
    /// The source code that the last program is given, as in `bash -c CODE`.
    pub code: Option<usize>,
    /// Whether a launcher changes the folder or the arguments of what it runs, as `env -C` and
    /// `xargs` do. The words then do not tell which files are used.
    pub is_indirect: bool,
}

impl Roles {
    /// Finds the roles of a simple command's `words`, of which the first is its name.
    pub fn of(words: &[WordValue<'_>]) -> Self {
        let mut roles = Self::default();
        let mut index = 0;
        while let Some(word) = words.get(index) {
            roles.programs.push(index);
            let name = word.exact().unwrap_or_default();
            let Some(launcher) = Launcher::named(name) else {
                roles.script = script_option(name, &words[index + 1..]).map(|at| index + 1 + at);
                break;
            };
            let mut seen = Seen::default();
            let operand = launcher.find_operand(words, index + 1, &mut seen);
            roles.is_indirect |= seen.is_indirect;
            match operand {
                Some(Operand::Program(next)) => {
                    index = next;
                    continue;
                }
                Some(Operand::Script(at)) => roles.script = Some(at),
                Some(Operand::Module(at)) => roles.module = Some(at),
                Some(Operand::Code(at)) => roles.code = Some(at),
                None => {}
            }
            break;
        }
        roles
    }

    /// The index of the program that does the work, after all launchers. It is 0 for no words.
    pub fn program(&self) -> usize {
        self.programs.last().copied().unwrap_or(0)
    }
}

/// The script among the `arguments` of a program that does not take it as its first operand.
fn script_option(program: &str, arguments: &[WordValue<'_>]) -> Option<usize> {
    let mut words = arguments.iter().map(WordValue::start);
    match plain_name(program) {
        "awk" | "gawk" | "mawk" | "sed" | "jq" => {
            let option = words.position(|it| matches!(it, "-f" | "--file" | "--from-file"))?;
            words.next().map(|_| option + 1)
        }
        // PowerShell's options are long with one dash, in any case, and may be cut short.
        "pwsh" => {
            let diverts = |it: &str| ["-c", "-w"].iter().any(|option| it.starts_with(option));
            let words = words.map(str::to_ascii_lowercase);
            words.take_while(|it| !diverts(it)).position(|it| it.ends_with(".ps1"))
        }
        _ => None,
    }
}
