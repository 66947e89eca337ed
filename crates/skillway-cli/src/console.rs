//! Printing results and remarks. Hidden characters are spelled out here, in every line for a person.

use std::cell::RefCell;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::rc::Rc;

use clap::builder::styling::{AnsiColor, Style};
use serde::Serialize;
use serde_json::json;
use skillway::{visible, visible_line};
use terminal_size::terminal_size_of;
use textwrap::core::display_width;

use crate::meter::Meter;
use crate::{Failure, Outcome, Status};

const BUFFER_BYTES: usize = 64 * 1024;
/// The size of the screen that is assumed when the output goes to a file or pipe.
const DEFAULT_COLUMNS: usize = 100;
const DEFAULT_ROWS: usize = 60;

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();

struct Stream {
    writer: BufWriter<Box<dyn Write>>,
    is_terminal: bool,
    coloured: bool,
    /// How many lines have been printed.
    lines: usize,
    /// The first error. Later output is dropped, so that `scan | head` keeps its exit status.
    state: io::Result<()>,
}

impl Stream {
    fn new(stream: impl Write + 'static, is_terminal: bool) -> Self {
        let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        let writer = BufWriter::with_capacity(BUFFER_BYTES, Box::new(stream) as Box<dyn Write>);
        Self { writer, is_terminal, coloured: is_terminal && !refused, lines: 0, state: Ok(()) }
    }

    fn write(&mut self, write: impl FnOnce(&mut BufWriter<Box<dyn Write>>) -> io::Result<()>) {
        if self.state.is_ok() {
            self.state = write(&mut self.writer);
        }
    }

    fn line(&mut self, parts: &[(Style, &str)]) {
        let coloured = self.coloured;
        self.lines += 1;
        self.write(|writer| {
            for (style, text) in parts {
                let text = visible_line(text);
                if coloured {
                    write!(writer, "{style}{text}{style:#}")
                } else {
                    writer.write_all(text.as_bytes())
                }?;
            }
            writer.write_all(b"\n")
        });
    }
}

pub(crate) struct Console {
    /// Whether the result is wanted as JSON.
    pub(crate) wants_json: bool,
    has_printed_json: bool,
    out: Stream,
    err: Stream,
    pub(crate) meter: Meter,
    /// The size of the screen, if the results are shown on one.
    columns: Option<usize>,
    rows: Option<usize>,
}

/// A buffer that collects both streams of a console.
#[derive(Clone, Default)]
pub(crate) struct Recording(Rc<RefCell<Vec<u8>>>);

impl Recording {
    pub(crate) fn text(&self) -> String {
        String::from_utf8_lossy(&self.0.borrow()).into_owned()
    }
}

impl Write for Recording {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Console {
    /// A console on the process's standard streams.
    pub(crate) fn new(wants_json: bool) -> Self {
        let err = Stream::new(io::stderr(), io::stderr().is_terminal());
        let size = terminal_size_of(io::stdout());
        Self {
            columns: size.map(|(width, _)| width.0.into()),
            rows: size.map(|(_, height)| height.0.into()),
            wants_json,
            has_printed_json: false,
            out: Stream::new(io::stdout(), io::stdout().is_terminal()),
            meter: Meter::on_stderr(err.coloured),
            err,
        }
    }

    /// A console that writes to `recording`, and asks no question.
    pub(crate) fn recorded(recording: &Recording, meter: Meter, columns: Option<usize>) -> Self {
        let [out, err] = [(); 2].map(|()| Stream::new(recording.clone(), false));
        Self { wants_json: false, has_printed_json: false, out, err, meter, columns, rows: None }
    }

    /// The width of the screen, or the usual width when the output goes elsewhere.
    pub(crate) fn columns(&self) -> usize {
        self.columns.unwrap_or(DEFAULT_COLUMNS)
    }

    /// How many more lines of output fit the screen, with a row kept for the shell's prompt.
    pub(crate) fn rows_left(&self) -> usize {
        self.rows.unwrap_or(DEFAULT_ROWS).saturating_sub(self.out.lines + 1)
    }

    /// How many rows a line takes, with a small indent, once the terminal has wrapped it.
    pub(crate) fn rows_for(&self, line: &str) -> usize {
        self.columns.map_or(1, |columns| (display_width(line) + 2).div_ceil(columns.max(1)))
    }

    /// Prints `text` after `indent` spaces. On a screen it is broken between words to fit.
    pub(crate) fn wrapped(&mut self, indent: usize, style: Style, text: &str) {
        let (margin, text) = (" ".repeat(indent), visible_line(text));
        if self.columns.is_none() {
            return self.styled(&[(PLAIN, &margin), (style, &text)]);
        }
        let options = textwrap::Options::new(self.columns().saturating_sub(indent))
            .break_words(false)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        for row in textwrap::wrap(&text, options) {
            self.styled(&[(PLAIN, &margin), (style, &row)]);
        }
    }

    pub(crate) fn line(&mut self, text: impl AsRef<str>) {
        self.styled(&[(PLAIN, text.as_ref())]);
    }

    pub(crate) fn styled(&mut self, parts: &[(Style, &str)]) {
        self.out.line(parts);
    }

    /// Prints a text unchanged into a file or pipe. On a terminal, hidden characters are spelled out.
    pub(crate) fn document(&mut self, text: &str) {
        let shown = self.out.is_terminal.then(|| visible(text));
        self.out.write(|writer| writeln!(writer, "{}", shown.as_deref().unwrap_or(text)));
    }

    pub(crate) fn json(&mut self, value: &impl Serialize) {
        self.has_printed_json = true;
        self.out.write(|writer| {
            serde_json::to_writer_pretty(VisibleJson(&mut *writer), value)?;
            writer.write_all(b"\n")
        });
    }

    /// Prints a remark on standard error, after whatever has been printed so far.
    pub(crate) fn note(&mut self, text: impl AsRef<str>) {
        self.remark(FAINT, "note: ", text.as_ref());
    }

    pub(crate) fn warn(&mut self, text: impl AsRef<str>) {
        self.remark(WARNING, "warning: ", text.as_ref());
    }

    /// Shows `text` and reads a line. Gives `None` when nobody is at a terminal.
    pub(crate) fn ask(&mut self, text: &str) -> Option<String> {
        if !self.err.is_terminal || !io::stdin().is_terminal() {
            return None;
        }
        self.err.write(|writer| writer.write_all(visible(text).as_bytes()));
        self.flush();
        let reply = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
        Some(reply.trim().to_lowercase())
    }

    pub(crate) fn flush(&mut self) {
        self.out.write(Write::flush);
        self.err.write(Write::flush);
    }

    /// Reports a failure, including a failure to print, and gives the exit status.
    pub(crate) fn finish(mut self, outcome: Outcome) -> Status {
        self.flush();
        let outcome = match &self.out.state {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Failure::new(format!("cannot write the output: {error}")))
            }
            _ => outcome,
        };
        outcome.unwrap_or_else(|failure| {
            if self.wants_json && !self.has_printed_json {
                self.json(
                    &json!({ "error": { "message": failure.message, "hints": failure.hints } }),
                );
            }
            self.remark(BAD, "error: ", &failure.message);
            failure.hints.iter().for_each(|hint| self.remark(PLAIN, "  ", hint));
            failure.status
        })
    }

    fn remark(&mut self, style: Style, label: &str, text: &str) {
        self.out.write(Write::flush);
        self.err.line(&[(style, label), (PLAIN, text)]);
        self.flush();
    }
}

/// Escapes the hidden characters that JSON allows in a string. It is given whole characters.
struct VisibleJson<W>(W);

impl<W: Write> Write for VisibleJson<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let is_plain = bytes.iter().max().is_none_or(|&highest| highest < 0x7f);
        let text = if is_plain { None } else { str::from_utf8(bytes).ok() };
        match text.filter(|text| visible(text) != *text) {
            None => self.0.write_all(bytes)?,
            Some(text) => {
                for character in text.split_inclusive(|_| true) {
                    if visible(character) == character {
                        self.0.write_all(character.as_bytes())?;
                    } else {
                        character
                            .encode_utf16()
                            .try_for_each(|unit| write!(self.0, "\\u{unit:04x}"))?;
                    }
                }
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Puts `text` on one line, and cuts it to at most `columns` with an ellipsis.
pub(crate) fn fitted(text: &str, columns: usize) -> String {
    let line = visible_line(&text.split_whitespace().collect::<Vec<_>>().join(" "));
    if display_width(&line) <= columns {
        return line;
    }
    let mut used = 0;
    let fits = |character: &char| {
        used += display_width(character.encode_utf8(&mut [0; 4]));
        used < columns
    };
    line.chars().take_while(fits).chain(['…']).collect()
}

/// Writes a count with its noun, such as `1 skill` or `2 skills`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
