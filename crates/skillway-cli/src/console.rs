//! Standard output and standard error. Every line for a person is made safe here.

use std::io::{self, BufWriter, IsTerminal, Write};

use clap::builder::styling::{AnsiColor, Style};
use serde::Serialize;
use serde_json::json;
use skillway::{visible, visible_line};

use crate::{Failure, Outcome, Status};

const BUFFER_BYTES: usize = 64 * 1024;

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();

struct Stream<W: Write> {
    writer: BufWriter<W>,
    is_terminal: bool,
    coloured: bool,
    /// After an error the rest is dropped, so that `scan | head` keeps its exit status.
    state: io::Result<()>,
}

impl<W: Write + IsTerminal> Stream<W> {
    fn new(stream: W) -> Self {
        let is_terminal = stream.is_terminal();
        let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        let writer = BufWriter::with_capacity(BUFFER_BYTES, stream);
        Self { writer, is_terminal, coloured: is_terminal && !refused, state: Ok(()) }
    }

    fn write(&mut self, write: impl FnOnce(&mut BufWriter<W>) -> io::Result<()>) {
        if self.state.is_ok() {
            self.state = write(&mut self.writer);
        }
    }

    fn line(&mut self, parts: &[(Style, &str)]) {
        let coloured = self.coloured;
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
    out: Stream<io::Stdout>,
    err: Stream<io::Stderr>,
}

impl Console {
    pub(crate) fn new(wants_json: bool) -> Self {
        Self {
            wants_json,
            has_printed_json: false,
            out: Stream::new(io::stdout()),
            err: Stream::new(io::stderr()),
        }
    }

    pub(crate) fn line(&mut self, text: impl AsRef<str>) {
        self.styled(&[(PLAIN, text.as_ref())]);
    }

    pub(crate) fn styled(&mut self, parts: &[(Style, &str)]) {
        self.out.line(parts);
    }

    /// Text that a program must get byte for byte, and that must not control a terminal.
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

    /// A remark on standard error, after whatever has been printed so far.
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

/// `1 skill`, `2 skills`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
