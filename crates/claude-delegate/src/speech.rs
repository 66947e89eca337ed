//! The text that Claude writes during a run, and which part of it is the answer.

use crate::text::tail;

/// How much of Claude's text is kept. It is far more than a model writes in one reply.
const MAX_KEPT_BYTES: usize = 4 * 1024 * 1024;

/// Claude's text blocks, joined in the order in which they came.
#[derive(Debug, Default)]
pub(crate) struct Speech {
    text: String,
    /// How many bytes at the end of `text` came after the last tool call or result.
    reply_bytes: usize,
}

impl Speech {
    /// Adds one text block. It starts a paragraph, unless white space joins it to the block before.
    pub(crate) fn add(&mut self, block: &str) {
        let block = tail(block, MAX_KEPT_BYTES);
        if block.is_empty() {
            return;
        }
        let is_joined =
            self.text.ends_with(char::is_whitespace) || block.starts_with(char::is_whitespace);
        let is_mid_reply = self.reply_bytes > 0;
        let gap = if self.text.is_empty() || (is_mid_reply && is_joined) { "" } else { "\n\n" };
        self.text.extend([gap, block]);
        self.reply_bytes += block.len() + if is_mid_reply { gap.len() } else { 0 };
        // Cutting only at twice the limit keeps the copying linear.
        if self.text.len() > 2 * MAX_KEPT_BYTES {
            self.text = tail(&self.text, MAX_KEPT_BYTES).to_owned();
        }
    }

    /// Marks the end of a reply: text that comes later is not joined to it in an answer.
    pub(crate) fn end_reply(&mut self) {
        self.reply_bytes = 0;
    }

    /// Returns the whole answer, given the text of the CLI's `result` event.
    ///
    /// That event can hold just one of the text blocks of the last reply. If Claude wrote `result`,
    /// the answer is therefore the whole last reply, from `result` on if that came earlier.
    pub(crate) fn answer(&self, result: &str) -> String {
        if result.trim().is_empty() {
            return self.text.clone();
        }
        let reply_start = self.text.len() - tail(&self.text, self.reply_bytes).len();
        let whole = self.text.rfind(result.trim()).map(|at| &self.text[at.min(reply_start)..]);
        whole.filter(|whole| whole.trim() != result.trim()).unwrap_or(result).to_owned()
    }

    /// Returns the end of everything that Claude wrote, at most `bytes` long.
    pub(crate) fn end(&self, bytes: usize) -> &str {
        tail(&self.text, bytes)
    }
}
