//! Programs that only read the files they are given.

use crate::argument::Argument;
use crate::options::{Options, is_option};

const GREP_VALUED: &str = "-e -f -m -A -B -C -d -D --regexp --file --max-count --after-context \
    --before-context --context --include --exclude --exclude-dir --exclude-from --label \
    --directories --devices --binary-files";
const RG_VALUED: &str = "-e -f -m -A -B -C -g -t -T -r -j -M -E -d --regexp --file --max-count \
    --after-context --before-context --context --glob --iglob --type --type-not --type-add \
    --replace --threads --max-depth --max-columns --max-filesize --encoding --color --colors \
    --sort --sortr --ignore-file --engine";
/// The options of `jq` that take a name and a value.
const JQ_PAIRS: [&str; 4] = ["--arg", "--argjson", "--slurpfile", "--rawfile"];
const FIND_ACTIONS: [&str; 5] = ["-delete", "-exec", "-ok", "-fprint", "-fls"];

#[derive(Default)]
struct Reader {
    valued: Options,
    /// Options that make it write, or run something.
    refused: Options,
    /// If its first operand is a pattern or a program: the options that supply that instead.
    instead_of_pattern: Option<Options>,
    /// Whether a second operand is the file to write.
    second_is_output: bool,
}

fn reader(name: &str) -> Option<Reader> {
    let (valued, refused) = match name {
        "cat" | "tac" | "zcat" | "rev" | "wc" | "more" | "cmp" | "comm" | "md5sum" | "sha1sum"
        | "sha256sum" | "sha512sum" | "cksum" | "realpath" => ("", ""),
        "head" | "tail" => ("-n -c --lines --bytes", ""),
        "ls" => ("-I -w --ignore --hide", ""),
        "du" => ("-d --max-depth --exclude", ""),
        "stat" => ("-c --format --printf", ""),
        "file" => ("-m -f", "-C --compile"),
        "tree" => ("-L -P -I", "-o -R"),
        "less" => ("-p", "-o -O --log-file"),
        "bat" => ("-l -r --language --line-range --style", ""),
        "nl" => ("-b -s -w -n -v", ""),
        "cut" | "paste" => ("-d -f -c -b --delimiter --fields", ""),
        "column" => ("-s -o -c", ""),
        "diff" => ("-U -C -I -x -X -L --label --exclude", ""),
        "od" | "hexdump" | "strings" => ("-A -t -N -j -n", ""),
        "shasum" => ("-a", ""),
        "base64" => ("-w", "-o --output"),
        "sort" => ("-k -t -S -T --key --field-separator", "-o --output --compress-program"),
        "uniq" => ("-f -s -w", ""),
        "xxd" => ("-c -g -l -s", "-r"),
        "grep" | "egrep" | "fgrep" => (GREP_VALUED, ""),
        "rg" => (RG_VALUED, "--pre"),
        "sed" => ("-e -f --expression --file", "-i -I --in-place"),
        "awk" | "gawk" | "mawk" => ("-F -v", "-f -i -e -E --file --include --source --exec"),
        "jq" => (
            "-f -L --from-file --indent --arg --argjson --slurpfile --rawfile",
            "--args --jsonargs",
        ),
        _ => return None,
    };
    let instead_of_pattern = match name {
        "jq" => Some("-f --from-file"),
        "grep" | "egrep" | "fgrep" | "sed" => Some("-e -f --regexp --expression --file"),
        "rg" => Some("-e -f --regexp --file --files"),
        "awk" | "gawk" | "mawk" => Some(""),
        _ => None,
    };
    Some(Reader {
        valued: Options(valued),
        refused: Options(refused),
        instead_of_pattern: instead_of_pattern.map(Options),
        second_is_output: matches!(name, "uniq" | "xxd"),
    })
}

/// A command that changes no file.
pub(crate) struct Reading {
    /// The indices of the words that name what it reads.
    pub(crate) files: Vec<usize>,
    /// Whether it may print those names, which another command could then write to.
    pub(crate) prints_names: bool,
}

/// What the program at `words[program]` reads, if reading is all it does.
pub(crate) fn reading(words: &[Argument], program: usize) -> Option<Reading> {
    let path = words[program].exact()?;
    let name = path.strip_prefix("/usr/bin/").or(path.strip_prefix("/bin/")).unwrap_or(path);
    let arguments = &words[program + 1..];
    let files = if name == "find" {
        find_roots(arguments)?
    } else {
        reader(name)?.files(name, arguments)?
    };
    let several = files.len() > 1 || files.iter().any(|&it| arguments[it].pattern_length > 0);
    let prints_names = match name {
        "cat" | "tac" | "zcat" | "rev" | "nl" | "cut" | "paste" | "sort" | "uniq" | "sed"
        | "awk" | "gawk" | "mawk" | "jq" | "base64" | "xxd" | "od" | "column" => false,
        "head" | "tail" => several,
        "grep" | "egrep" | "fgrep" | "rg" => {
            let listing = Options("-l -L -H --files-with-matches --files-without-match");
            let mut options = arguments.iter().map(Argument::start).filter(|it| is_option(it));
            several || options.any(|it| listing.given_by(it, Options(GREP_VALUED)))
        }
        _ => true,
    };
    Some(Reading { files: files.iter().map(|index| program + 1 + index).collect(), prints_names })
}

impl Reader {
    fn files(&self, name: &str, arguments: &[Argument]) -> Option<Vec<usize>> {
        let mut operands = Vec::new();
        let mut pattern_due = self.instead_of_pattern.is_some();
        let mut words = arguments.iter().enumerate();
        while let Some((index, word)) = words.next() {
            let text = word.start();
            if text == "--" {
                operands.extend(words.by_ref().map(|(index, _)| index));
            } else if !self.refused.0.is_empty() && may_hide_option(word) {
                return None;
            } else if !is_option(text) {
                operands.push(index);
            } else if self.refused.given_by(text, self.valued) {
                return None;
            } else {
                pattern_due &=
                    !self.instead_of_pattern.is_some_and(|it| it.given_by(text, self.valued));
                if self.valued.takes_next(word) {
                    let takes_two = JQ_PAIRS.contains(&text);
                    words.nth(usize::from(takes_two));
                }
            }
        }
        if pattern_due && !operands.is_empty() {
            let program = &arguments[operands.remove(0)];
            // An awk program can write to its own input.
            let reaches_input = |text: &str| text.contains("FILENAME") || text.contains("ARGV");
            if name.ends_with("awk") && program.exact().is_none_or(reaches_input) {
                return None;
            }
        }
        let several =
            operands.len() > 1 || operands.iter().any(|&it| arguments[it].exact().is_none());
        (!self.second_is_output || !several).then_some(operands)
    }
}

/// Whether a word that is only known at run time could turn out to be any option.
fn may_hide_option(word: &Argument) -> bool {
    word.value.is_none() && (word.head.is_empty() || word.head.starts_with('-'))
}

fn find_roots(arguments: &[Argument]) -> Option<Vec<usize>> {
    let acts = |word: &Argument| FIND_ACTIONS.iter().any(|action| word.start().starts_with(action));
    if arguments.iter().any(|word| acts(word) || may_hide_option(word)) {
        return None;
    }
    let words = arguments.iter().map(Argument::start).enumerate();
    let roots = words
        .skip_while(|(_, word)| matches!(*word, "-H" | "-L" | "-P"))
        .take_while(|(_, word)| !word.starts_with(['-', '(', '!']));
    Some(roots.map(|(index, _)| index).collect())
}
