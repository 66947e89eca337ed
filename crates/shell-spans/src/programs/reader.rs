//! The table of programs that read the files they are given.

use super::options::{Options, is_option};
use crate::WordValue;

const GREP_VALUED: &str = "-e -f -m -A -B -C -d -D --regexp --file --max-count --after-context \
    --before-context --context --include --exclude --exclude-dir --exclude-from --label \
    --directories --devices --binary-files";
const RG_VALUED: &str = "-e -f -m -A -B -C -g -t -T -r -j -M -E -d --regexp --file --max-count \
    --after-context --before-context --context --glob --iglob --type --type-not --type-add \
    --replace --threads --max-depth --max-columns --max-filesize --encoding --color --colors \
    --sort --sortr --ignore-file --engine";
/// The options of `jq` that take a name and a value.
const JQ_PAIRS: [&str; 4] = ["--arg", "--argjson", "--slurpfile", "--rawfile"];
/// The folders in which a program with a reader's name is taken to be that reader.
const SYSTEM_FOLDERS: [&str; 4] = ["/bin/", "/usr/bin/", "/usr/local/bin/", "/opt/homebrew/bin/"];
const FIND_ACTIONS: [&str; 5] = ["-delete", "-exec", "-ok", "-fprint", "-fls"];

#[derive(Default)]
struct Reader {
    valued: Options,
    /// Options that make it write, or run something.
    writing: Options,
    /// If its first operand is a pattern or a program: the options that supply that instead.
    instead_of_pattern: Option<Options>,
    /// Whether a second operand is the file to write.
    second_is_output: bool,
}

fn reader(name: &str) -> Option<Reader> {
    let (valued, writing) = match name {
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
        "awk" | "gawk" | "mawk" => {
            ("-F -v -f --file", "-f -i -e -E --file --include --source --exec")
        }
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
        "awk" | "gawk" | "mawk" => Some("-f --file"),
        _ => None,
    };
    Some(Reader {
        valued: Options(valued),
        writing: Options(writing),
        instead_of_pattern: instead_of_pattern.map(Options),
        second_is_output: matches!(name, "uniq" | "xxd"),
    })
}

/// What a program such as `cat`, `grep` or `ls` does with the files in its arguments.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The indices of the words that name the files and folders that it reads.
    pub files: Vec<usize>,
    /// Whether it may also write or run something, as `sed -i` and `find -delete` do. A word whose
    /// value is not known counts if it could be such an option.
    pub may_write: bool,
    /// Whether it may print the files' names, which another command could then write to.
    pub prints_names: bool,
    /// Whether it prints the files' lines unchanged: it is `cat`, `head`, `tail` or `sed -n`.
    pub prints_lines: bool,
    /// Whether it is commonly run to learn if a file or a match exists: it is `ls`, `stat`,
    /// `realpath` or `grep -q`.
    pub probes: bool,
}

impl Reading {
    /// What the program at `words[program]` reads, or `None` if it is not a known reader.
    pub fn of(words: &[WordValue<'_>], program: usize) -> Option<Self> {
        let path = words.get(program)?.exact()?;
        let name = SYSTEM_FOLDERS.iter().find_map(|it| path.strip_prefix(it)).unwrap_or(path);
        let arguments = &words[program + 1..];
        let (files, may_write) = match name {
            "find" => find_roots(arguments),
            _ => reader(name)?.files(name, arguments),
        };
        let has_option = |options, valued| {
            let mut given = arguments.iter().map(WordValue::start).filter(|it| is_option(it));
            given.any(|it| Options(options).given_by(it, Options(valued)))
        };
        let is_grep = matches!(name, "grep" | "egrep" | "fgrep" | "rg");
        let several = files.len() > 1 || files.iter().any(|&it| arguments[it].is_glob());
        let prints_names = match name {
            "cat" | "tac" | "zcat" | "rev" | "nl" | "cut" | "paste" | "sort" | "uniq" | "sed"
            | "awk" | "gawk" | "mawk" | "jq" | "base64" | "xxd" | "od" | "column" => false,
            "head" | "tail" => several,
            _ if is_grep => {
                let listing = "-l -L -H --files-with-matches --files-without-match";
                several || has_option(listing, GREP_VALUED)
            }
            _ => true,
        };
        Some(Self {
            files: files.iter().map(|index| program + 1 + index).collect(),
            may_write,
            prints_names,
            prints_lines: matches!(name, "cat" | "head" | "tail")
                || (name == "sed" && !may_write && has_option("-n --quiet --silent", "-e -f")),
            probes: matches!(name, "ls" | "stat" | "realpath")
                || (is_grep && has_option("-q --quiet --silent", GREP_VALUED)),
        })
    }
}

impl Reader {
    /// The indices of the files among `arguments`, and whether the program may write.
    fn files(&self, name: &str, arguments: &[WordValue<'_>]) -> (Vec<usize>, bool) {
        let (mut operands, mut may_write) = (Vec::new(), false);
        let mut pattern_due = self.instead_of_pattern.is_some();
        let mut words = arguments.iter().enumerate();
        while let Some((index, word)) = words.next() {
            let text = word.start();
            may_write |= !self.writing.0.is_empty() && may_hide_option(word);
            if text == "--" {
                operands.extend(words.by_ref().map(|(index, _)| index));
            } else if is_option(text) {
                may_write |= self.writing.given_by(text, self.valued);
                pattern_due &=
                    !self.instead_of_pattern.is_some_and(|it| it.given_by(text, self.valued));
                if self.valued.takes_next(word) {
                    let takes_two = JQ_PAIRS.contains(&text);
                    words.nth(usize::from(takes_two));
                }
            } else {
                operands.push(index);
            }
        }
        if pattern_due && !operands.is_empty() {
            let program = &arguments[operands.remove(0)];
            // An awk program can write to its own input.
            let reaches_input = |text: &str| text.contains("FILENAME") || text.contains("ARGV");
            may_write |= name.ends_with("awk") && program.exact().is_none_or(reaches_input);
        }
        let several =
            operands.len() > 1 || operands.iter().any(|&it| arguments[it].exact().is_none());
        (operands, may_write || (self.second_is_output && several))
    }
}

/// Whether a word that is only known at run time could turn out to be any option.
fn may_hide_option(word: &WordValue<'_>) -> bool {
    word.text().is_none() && (word.start().is_empty() || word.start().starts_with('-'))
}

/// The indices of the folders that `find` searches, and whether it may act on what it finds.
fn find_roots(arguments: &[WordValue<'_>]) -> (Vec<usize>, bool) {
    let acts = |word: &str| FIND_ACTIONS.iter().any(|action| word.starts_with(action));
    let may_write = arguments.iter().any(|word| acts(word.start()) || may_hide_option(word));
    let words = arguments.iter().map(WordValue::start).enumerate();
    let roots = words
        .skip_while(|(_, word)| matches!(*word, "-H" | "-L" | "-P"))
        .take_while(|(_, word)| !word.starts_with(['-', '(', '!']));
    (roots.map(|(index, _)| index).collect(), may_write)
}
