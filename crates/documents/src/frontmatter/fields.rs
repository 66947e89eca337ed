//! The keys of one document, and the ways to read their values.

use std::collections::HashSet;
use std::path::Path;

use super::block::Layout;
use super::entries::{KnownKeys, entries};
use super::value::Values;
use super::{Entry, Frontmatter, Key, Repair, RepairKind, Section};
use crate::limits::MAX_FRONTMATTER_BYTES;
use crate::markdown::{RegionKind, Regions};
use crate::spelling::{is_meant_as, is_same_key, letters, switch_word};
use crate::{Diagnostic, DiagnosticKind};

/// The top-level keys of a document. A value is parsed only when it is asked for.
#[derive(Debug)]
pub struct Fields<'a> {
    layout: Layout<'a>,
    known: KnownKeys<'a>,
    entries: Vec<Entry<'a>>,
    values: Values<'a>,
}

impl<'a> Fields<'a> {
    /// Splits Markdown into its frontmatter and its body. Text with no frontmatter has no keys.
    ///
    /// `text` must have LF line ends, as [`text_file`](crate::text_file) gives it. `file` names it in
    /// an error. The `known` keys are those that this kind of document defines: they are recognised
    /// even where they are wrongly indented or lack the space after the colon.
    ///
    /// # Errors
    ///
    /// The frontmatter is longer than [`MAX_FRONTMATTER_BYTES`].
    pub fn of_markdown(
        text: &'a str,
        file: &Path,
        known: &'a [&'a str],
    ) -> Result<Self, Diagnostic> {
        let layout = Layout::of(text, KnownKeys(known));
        match layout.block {
            Some(block) if block.text.len() > MAX_FRONTMATTER_BYTES => Err(too_large(file, block)),
            _ => Ok(Self::new(layout, KnownKeys(known))),
        }
    }

    /// Reads the keys of a whole YAML file, as leniently as frontmatter. Its body is empty.
    pub fn of_yaml(text: &'a str, known: &'a [&'a str]) -> Self {
        Self::of_section(Section { text, line: 0, preceded_by: None }, KnownKeys(known))
    }

    fn of_section(section: Section<'a>, known: KnownKeys<'a>) -> Self {
        Self::new(Layout { block: Some(section), unclosed: None, body: "", body_line: 1 }, known)
    }

    fn new(layout: Layout<'a>, known: KnownKeys<'a>) -> Self {
        let unclosed = layout.unclosed.map(|line| Repair::new(RepairKind::Unclosed, line, None));
        let mut repairs = Vec::from_iter(unclosed);
        let section = layout.block.unwrap_or_default();
        let entries = entries(section, known, &mut repairs);
        Self { layout, known, entries, values: Values::new(section, repairs) }
    }

    /// Returns the text after the frontmatter, from its first line that is not blank.
    pub fn body(&self) -> &'a str {
        self.layout.body
    }

    /// Returns the line on which the body starts, counted from 1.
    pub fn body_line(&self) -> usize {
        self.layout.body_line
    }

    /// Whether the text opens its frontmatter with `---` and never closes it.
    pub fn is_unclosed(&self) -> bool {
        self.layout.unclosed.is_some()
    }

    /// Whether the text has frontmatter.
    pub fn is_present(&self) -> bool {
        self.layout.block.is_some()
    }

    /// Returns the field called `key`. If the document lacks it, the field has no value.
    ///
    /// Case, `-` and `_` make no difference, so `maxTurns` also finds `max_turns`. If the key
    /// appears more than once, the last counts.
    pub fn get(&mut self, key: &str) -> Field<'_, 'a> {
        let entry = self.entries.iter().rfind(|entry| is_same_key(entry.key, key));
        Field { entry: entry.copied(), known: self.known, values: &mut self.values }
    }

    /// Whether the document sets the switch `key` to `restricting`, however that was typed.
    ///
    /// The key may be [misspelt](is_meant_as), stand on a line that is not valid YAML, or stand in a
    /// file whose frontmatter was not recognised. Each of those is recorded as a [`Repair`]. A value
    /// that is neither on nor off counts as `unclear`, or is ignored if that is `None`.
    pub fn restricts(&mut self, key: &str, restricting: bool, unclear: Option<bool>) -> bool {
        let (mut exact, mut misspelt, mut has_key) = (false, false, false);
        for entry in self.entries.iter().filter(|entry| is_meant_as(entry.key, key)) {
            has_key = true;
            let restricts = self.values.switch_or(entry, unclear) == Some(restricting);
            if entry.key == key {
                exact = restricts;
            } else {
                misspelt |= restricts;
                self.values.repair(RepairKind::MisspeltRestriction, entry);
            }
        }
        let misplaced = if has_key { None } else { self.misplaced(key, restricting) };
        if let Some(entry) = &misplaced {
            self.values.repair(RepairKind::MisplacedRestriction, entry);
        }
        exact || misspelt || misplaced.is_some()
    }

    /// Finds an unindented line such as `key = true` in the frontmatter or, with no frontmatter, in
    /// the start of the file. A fence holds only examples, unless the file starts with it.
    fn misplaced(&self, key: &str, restricting: bool) -> Option<Entry<'a>> {
        let find = |text: &'a str, first_line: usize| {
            text.lines().zip(first_line..).find_map(|(text, line)| {
                let could_be_key = letters(text).next() == letters(key).next();
                let (written, value) =
                    could_be_key.then(|| text.split_once([':', '：', '=']))??;
                let written = written.trim_end();
                let is_key = written.starts_with(char::is_alphabetic) && is_meant_as(written, key);
                let value = value.split('#').next().filter(|_| is_key)?;
                (switch_word(value) == Some(restricting)).then_some(Entry {
                    key: written,
                    line,
                    indent: 0,
                    value,
                })
            })
        };
        if let Some(block) = self.layout.block {
            return find(block.text, block.line + 1);
        }
        let (body, mut line) = (self.layout.body, self.layout.body_line);
        let regions = Regions::new(body.as_bytes());
        regions.take_while(|it| it.span.start < MAX_FRONTMATTER_BYTES).find_map(|region| {
            let counts = region.kind == RegionKind::Prose || region.span.start == 0;
            let (text, first_line) = (&body[region.span], line);
            line += text.matches('\n').count();
            counts.then(|| find(text, first_line))?
        })
    }

    /// Calls `visit` with every field in file order, duplicates included.
    pub fn for_each(&mut self, mut visit: impl FnMut(Field<'_, 'a>)) {
        for entry in &self.entries {
            visit(Field { entry: Some(*entry), known: self.known, values: &mut self.values });
        }
    }

    /// Returns a diagnostic for each value read so far that had no effect, and for frontmatter
    /// that is never closed.
    pub fn diagnostics(&self, file: &Path) -> Vec<Diagnostic> {
        let losses = self.values.repairs.iter().filter(|repair| repair.kind.loses_content());
        losses.map(|repair| repair.to_diagnostic(file)).collect()
    }

    /// Describes how the frontmatter was written, with the repairs of the values read so far.
    pub fn into_frontmatter(self) -> Frontmatter {
        let mut repairs = self.values.repairs;
        if let Some(Section { preceded_by: Some(kind), line, .. }) = self.layout.block {
            repairs.push(Repair::new(kind, line, None));
        }
        let mut seen = HashSet::new();
        for entry in self.entries.iter().filter(|entry| !seen.insert(entry.key)) {
            repairs.push(Repair::new(RepairKind::DuplicateKey, entry.line, Some(entry.key)));
        }
        repairs.sort_by_key(|repair| repair.line);
        let keys = self.entries.iter().map(|entry| Key {
            name: entry.key.to_owned(),
            line: entry.line,
            raw: entry.value.trim().to_owned(),
        });
        Frontmatter { present: self.layout.block.is_some(), keys: keys.collect(), repairs }
    }
}

/// One key of a document. Reading its value records any [`Repair`] in the document's [`Fields`].
#[derive(Debug)]
pub struct Field<'fields, 'a> {
    entry: Option<Entry<'a>>,
    known: KnownKeys<'a>,
    values: &'fields mut Values<'a>,
}

impl<'a> Field<'_, 'a> {
    /// Returns the key as written, or nothing if the document lacks it.
    pub fn key(&self) -> Option<&'a str> {
        self.entry.map(|entry| entry.key)
    }

    /// Returns the key's line, counted from 1, or nothing if the document lacks it.
    pub fn line(&self) -> Option<usize> {
        self.entry.map(|entry| entry.line)
    }

    /// Reads a name or a setting, which a ` # comment` may follow.
    pub fn word(self) -> Option<String> {
        self.values.word(&self.entry?)
    }

    /// Reads text for people, in which ` #` is not a comment and brackets are not a list.
    pub fn prose(self) -> Option<String> {
        self.values.prose(&self.entry?)
    }

    /// Reads `true` or `false`, also when quoted or spelled `yes`, `on` or `1` and their opposites.
    pub fn switch(self) -> Option<bool> {
        self.values.switch(&self.entry?)
    }

    /// Reads the items of a list in either YAML form. Text is one item: see
    /// [`split_list`](super::split_list) to cut it at commas.
    pub fn list(self) -> Vec<String> {
        self.entry.map(|entry| self.values.list(&entry)).unwrap_or_default()
    }

    /// Reads any value, nested ones included, with the keys of each mapping sorted.
    ///
    /// A single line that is not valid YAML is text. Several such lines give `None` and a diagnostic.
    pub fn json(self) -> Option<serde_json::Value> {
        self.values.json(&self.entry?)
    }

    /// Reads a mapping key by key, so that a fault in one of its values does not lose the others.
    pub fn nested(self) -> Fields<'a> {
        let Entry { value: text, line, .. } = self.entry.unwrap_or_default();
        let section = Section { text, line: line.saturating_sub(1), preceded_by: None };
        Fields::of_section(section, self.known)
    }

    /// Whether the key has a value other than `null` or an empty list or mapping.
    pub fn has_value(&mut self) -> bool {
        self.entry.is_some_and(|entry| self.values.is_set(&entry))
    }

    /// Records what is wrong with the value, for a key that the caller does not use.
    pub fn check(self) {
        self.values.check(&self.entry.unwrap_or_default());
    }

    /// Records only whether the value is past a limit. It is quicker than [`Self::check`].
    pub fn check_limits(self) {
        self.values.check_limits(&self.entry.unwrap_or_default());
    }
}

fn too_large(file: &Path, block: Section<'_>) -> Diagnostic {
    let (size, limit) = (block.text.len(), MAX_FRONTMATTER_BYTES >> 10);
    let cause = format!("the frontmatter has {size} bytes, over the limit of {limit} KiB");
    Diagnostic::new(DiagnosticKind::Limit, file, cause)
        .at_line(block.line)
        .with_remedy("move long text into the body")
}
