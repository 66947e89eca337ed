//! The quoting in force at each offset.

use crate::Span;

/// The state that bash is in just before it reads a byte. An opening quote and the `$` of an
/// expansion therefore belong to what surrounds them, and a closing quote to what it closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Context {
    /// Outside all quotes, which `$(…)` starts afresh.
    Unquoted,
    /// In `"…"`.
    Double,
    /// In `'…'`.
    Single,
    /// In `$'…'`.
    AnsiC,
    /// In the body of a here-document that expands.
    Heredoc,
    /// In the body of a here-document whose delimiter is quoted.
    QuotedHeredoc,
    /// In a comment.
    Comment,
    /// Right after a backslash that may escape it.
    Escaped,
    /// Anywhere that feeds an arithmetic expression, where even a quoted value can run commands:
    /// `$(( ))`, `(( ))`, `$[ ]`, subscripts, `${name:offset}`, `let`, `declare -i`, and the
    /// operands of `-eq`, the other numeric comparisons and `-v` in `[[ ]]`.
    Arithmetic,
    /// Anywhere between backticks, where backslashes are read twice.
    Backticks,
    /// Inside `${…}`, or in the name after a `$`.
    Parameter,
    /// At or after syntax that is not understood, or in a here-document's delimiter.
    Unknown,
}

#[derive(Clone, Copy, Debug)]
struct Change {
    offset: usize,
    quoting: Context,
    in_parameter: bool,
}

/// Where the context changes, recorded from left to right.
#[derive(Clone, Debug, Default)]
pub(crate) struct ContextMap {
    changes: Vec<Change>,
    arithmetic: Vec<Span>,
    backticks: Vec<Span>,
}

impl ContextMap {
    pub(crate) fn mark(&mut self, offset: usize, quoting: Context, in_parameter: bool) {
        self.changes.pop_if(|last| last.offset == offset);
        let last = self.changes.last().map(|last| (last.quoting, last.in_parameter));
        if last.unwrap_or((Context::Unquoted, false)) != (quoting, in_parameter) {
            self.changes.push(Change { offset, quoting, in_parameter });
        }
    }

    pub(crate) fn mark_arithmetic(&mut self, span: Span) {
        self.arithmetic.push(span);
    }

    pub(crate) fn mark_backticks(&mut self, span: Span) {
        self.backticks.push(span);
    }

    /// Orders and joins the spans, which were recorded as they closed.
    pub(crate) fn finish(&mut self) {
        for spans in [&mut self.arithmetic, &mut self.backticks] {
            spans.sort_by_key(|span| span.start);
            spans.dedup_by(|next, kept| {
                let overlaps = next.start <= kept.end;
                if overlaps {
                    kept.end = kept.end.max(next.end);
                }
                overlaps
            });
        }
    }

    pub(crate) fn quoting_at(&self, offset: usize) -> Context {
        self.change_at(offset).map_or(Context::Unquoted, |change| change.quoting)
    }

    pub(crate) fn context_at(&self, offset: usize) -> Context {
        match self.quoting_at(offset) {
            Context::Unknown => Context::Unknown,
            _ if covers(&self.arithmetic, offset) => Context::Arithmetic,
            _ if covers(&self.backticks, offset) => Context::Backticks,
            Context::Escaped => Context::Escaped,
            _ if self.change_at(offset).is_some_and(|at| at.in_parameter) => Context::Parameter,
            quoting => quoting,
        }
    }

    fn change_at(&self, offset: usize) -> Option<&Change> {
        self.changes[..self.changes.partition_point(|change| change.offset <= offset)].last()
    }
}

fn covers(spans: &[Span], offset: usize) -> bool {
    let started = &spans[..spans.partition_point(|span| span.start <= offset)];
    started.last().is_some_and(|span| offset < span.end)
}
