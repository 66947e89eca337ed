//! Showing the progress of long work.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, PoisonError};

use skillway::visible_line;
use terminal_size::terminal_size_of;

use crate::console::fitted;

/// Returns the cursor to the start of its row, and erases the row.
const ERASE_ROW: &str = "\r\x1b[K";

/// Where progress is shown. A clone shows it in the same place.
#[derive(Clone)]
pub(crate) enum Meter {
    /// One row of a terminal, which is rewritten as the work advances.
    Row,
    /// A line on standard error for each new step. It holds the step that was printed last.
    Log(Arc<Mutex<String>>),
    /// A function of the program that the command runs in.
    Callback(Arc<dyn Fn(&str) + Send + Sync>),
}

impl Meter {
    pub(crate) fn on_stderr(can_rewrite: bool) -> Self {
        if can_rewrite { Self::Row } else { Self::Log(Arc::default()) }
    }

    pub(crate) fn calling(report: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self::Callback(Arc::new(report))
    }

    /// Shows a step. A failure to print is ignored, because the work itself can go on.
    pub(crate) fn show(&self, step: &str, percent: Option<u8>) {
        let ending = percent.map_or("…".to_owned(), |percent| format!(" {percent}%"));
        match self {
            Self::Row => {
                let columns = terminal_size_of(io::stderr()).map_or(80, |(width, _)| width.0);
                let step = fitted(step, usize::from(columns).saturating_sub(" 100% ".len()));
                let _ = write!(io::stderr(), "{ERASE_ROW}{}{ending}", step.trim_end_matches('…'));
            }
            Self::Log(last) => {
                let mut last = last.lock().unwrap_or_else(PoisonError::into_inner);
                if *last != step {
                    step.clone_into(&mut last);
                    let _ = writeln!(io::stderr(), "{}…", visible_line(step));
                }
            }
            Self::Callback(report) => report(&(visible_line(step) + &ending)),
        }
    }

    /// Removes the progress from the terminal, before anything else is printed.
    pub(crate) fn clear(&self) {
        if let Self::Row = self {
            let _ = write!(io::stderr(), "{ERASE_ROW}");
        }
    }
}
