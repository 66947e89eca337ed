//! Tells from the words around a path whether it is a file to use, or only an example of one.

/// How much of a line before or after a path is read.
const MAX_CONTEXT_CHARS: usize = 300;

/// Words that people put in a path to show that it stands for any path.
const STAND_INS: [&str; 14] = [
    "bar", "baz", "example", "file", "filename", "foo", "my", "name", "path", "some", "x", "xxx",
    "yyy", "your",
];
/// Phrases that introduce an example.
const EXAMPLE_LEADS: [&str; 9] = [
    "example:",
    "examples:",
    "e.g.",
    "for example",
    "for instance",
    "such as",
    "like `",
    "例如",
    "比如",
];
/// Words that make a line about a file that may or may not exist.
const DOUBTS: [&str; 9] =
    ["would", "could", "might", "optional", "planned", "exist", "exists", "present", "missing"];
/// Verbs that make a sentence about a file that is yet to be written.
const WRITING_VERBS: [&str; 12] = [
    "add",
    "create",
    "creates",
    "generate",
    "generates",
    "move",
    "output",
    "put",
    "save",
    "store",
    "write",
    "writes",
];
/// Verbs that tell the reader to use a file.
const USING_VERBS: [&str; 7] = ["consult", "follow", "load", "read", "refer", "run", "see"];
/// Shell words that are followed by a file to write.
const WRITING_WORDS: [&str; 8] = [">", ">>", "-o", "--out", "--output", "mkdir", "touch", "tee"];

/// The text on one line before and after some place in a body, in lower case.
pub(super) struct Line {
    before: String,
    after: String,
}

impl Line {
    pub(super) fn around(body: &str, offset: usize) -> Self {
        let on_line = |c: &char| *c != '\n';
        let before = body[..offset].chars().rev().take(MAX_CONTEXT_CHARS).take_while(on_line);
        let start = offset - before.map(char::len_utf8).sum::<usize>();
        let after = body[offset..].chars().take(MAX_CONTEXT_CHARS).take_while(on_line);
        Self {
            before: body[start..offset].trim_end_matches("./").to_lowercase().replace('*', ""),
            after: after.collect::<String>().to_lowercase(),
        }
    }

    /// Whether a command writes the path, as in `date > assets/now.txt`.
    pub(super) fn is_output(&self) -> bool {
        let words = self.before.trim_end_matches(['"', '\'', '`']).split_whitespace();
        let mut words = words.rev().skip_while(|word| *word == "-p");
        let last = words.next().unwrap_or_default().trim_start_matches(['!', '`']);
        // A `>` that starts a line is a quotation.
        WRITING_WORDS.contains(&last) && (last != ">" || words.next().is_some())
    }

    /// Whether the line offers the path as an example, or as a file that need not exist yet.
    pub(super) fn is_hypothetical(&self) -> bool {
        EXAMPLE_LEADS.iter().any(|lead| self.before.contains(lead))
            || words(&self.before).chain(words(&self.after)).any(|word| DOUBTS.contains(&word))
            || self.last_verb().is_some_and(|verb| WRITING_VERBS.contains(&verb))
    }

    /// Whether the sentence tells the reader to read or run the path.
    pub(super) fn is_instruction(&self) -> bool {
        self.last_verb().is_some_and(|verb| USING_VERBS.contains(&verb))
    }

    /// Returns the last verb of writing or using that comes before the path in its sentence.
    fn last_verb(&self) -> Option<&str> {
        let sentence = self.before.rsplit(['|']).next()?.rsplit(". ").next()?;
        words(sentence).rfind(|word| WRITING_VERBS.contains(word) || USING_VERBS.contains(word))
    }
}

/// Whether a path stands for any path, as `scripts/my_script.py` and `path/to/file.md` do.
pub(super) fn is_stand_in(path: &str) -> bool {
    let path = path.to_lowercase();
    let without_extension = path.rsplit_once('.').map_or(&*path, |(stem, _)| stem);
    // Only the first word of each name counts: `scripts/read_file.py` is a real script.
    let is_stand_in = |name: &str| {
        let first = name.split(['-', '_', '.']).next().unwrap_or(name);
        STAND_INS.contains(&first) || name.ends_with("_name") || name.ends_with("-name")
    };
    without_extension.split('/').any(is_stand_in)
}

/// Whether a body teaches how to write skills or plugins. The paths in such a body are examples.
pub(super) fn teaches_authoring(body: &str) -> bool {
    let bare_mentions =
        body.match_indices("SKILL.md").filter(|(at, _)| !body[..*at].ends_with('/')).count();
    bare_mentions > 2 || body.contains("plugin.json") || body.contains("hooks.json")
}

/// Returns the words of prose in `text`, without those that are part of a path or a flag.
fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let punctuation = |c: char| !c.is_alphanumeric() && c != '-';
    text.split_whitespace().map(move |word| word.trim_matches(punctuation))
}
