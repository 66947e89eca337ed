//! Splits the CLI's output into lines, and reads each as an event.

use crate::transcript::Transcript;
use crate::{Activity, Error, ErrorKind, Progress, Run, event};

/// The longest line of the stream that is read. A longer one is skipped, with a warning.
pub const MAX_LINE_BYTES: usize = 32 * 1024 * 1024;

/// Reads the output of `claude -p --output-format stream-json --verbose`, in chunks of any size.
///
/// It holds one line at a time. Unknown events and lines that are not JSON are skipped.
///
/// ```
/// use skillway_claude_delegate::StreamParser;
///
/// let mut parser = StreamParser::new();
/// parser.feed(br#"{"type":"result","res"#, |step| println!("{step}"));
/// parser.feed(br#"ult":"Hello."}"#, |step| println!("{step}"));
/// assert_eq!(parser.finish()?.text, "Hello.");
/// # Ok::<(), skillway_claude_delegate::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct StreamParser {
    line: Vec<u8>,
    skipping_line: bool,
    skipped_a_line: bool,
    transcript: Transcript,
}

impl StreamParser {
    /// Creates a parser for a new stream.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next bytes, and reports the steps in every line that they complete.
    pub fn feed(&mut self, mut chunk: &[u8], mut on_progress: impl FnMut(Progress)) {
        while let Some(end) = memchr::memchr(b'\n', chunk) {
            self.extend_line(&chunk[..end], &mut on_progress);
            self.end_line(&mut on_progress);
            chunk = &chunk[end + 1..];
        }
        self.extend_line(chunk, &mut on_progress);
    }

    /// Ends the stream and returns the run. A last line without a line break is still read, but
    /// reports no progress.
    ///
    /// # Errors
    ///
    /// Fails if the stream reports a failure or has no result.
    pub fn finish(self) -> Result<Run, Error> {
        self.finish_or(Vec::new(), || {
            Error::new(ErrorKind::NoResult, "Claude Code's output ended without a result.")
        })
    }

    /// Ends the stream as `finish` does. If it had no result, `no_result` supplies the error.
    pub(crate) fn finish_or(
        mut self,
        warnings: Vec<String>,
        no_result: impl FnOnce() -> Error,
    ) -> Result<Run, Error> {
        self.end_line(&mut drop);
        let (mut run, verdict) = self.transcript.finish();
        run.warnings = warnings;
        if self.skipped_a_line {
            run.warnings.push(format!("Skipped {}.", long_line()));
        }
        match verdict.unwrap_or_else(|| Err(no_result())) {
            Ok(()) => Ok(run),
            Err(error) if error.kind() == ErrorKind::UnknownSession => {
                Err(error.after(Run { warnings: run.warnings, ..Run::default() }))
            }
            Err(error) => Err(error.after(run)),
        }
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.transcript.is_complete()
    }

    /// Records that the CLI was stopped. A result that a background task could still have replaced
    /// then no longer counts as the answer.
    pub(crate) fn interrupt(&mut self) {
        self.transcript.forget_interim_result();
    }

    fn extend_line(&mut self, bytes: &[u8], report: &mut dyn FnMut(Progress)) {
        if self.skipping_line {
            return;
        }
        if self.line.len() + bytes.len() > MAX_LINE_BYTES {
            (self.skipping_line, self.skipped_a_line) = (true, true);
            self.line = Vec::new();
            report(Progress::new(Activity::Skipped, &long_line()));
        } else {
            self.line.extend_from_slice(bytes);
        }
    }

    fn end_line(&mut self, report: &mut dyn FnMut(Progress)) {
        let line = String::from_utf8_lossy(&self.line);
        if let Some(event) = event::object(line.trim_start_matches('\u{feff}').trim_ascii()) {
            self.transcript.record(&event, report);
        }
        self.line.clear();
        self.skipping_line = false;
    }
}

fn long_line() -> String {
    format!("a line of Claude Code's output over the limit of {} MiB", MAX_LINE_BYTES >> 20)
}
