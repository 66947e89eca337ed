//! Redirects and here-documents.

use std::borrow::Cow;

use super::list::List;
use super::word::{OpenWord, Role};
use super::{Parser, ends_word, is_name_byte, push_tightly};
use crate::{Context, Part, PartKind, Redirect, RedirectOperator, Span, Word};

/// Longer operators come before those they start with.
const OPERATORS: [(&str, RedirectOperator); 12] = [
    ("<<<", RedirectOperator::HereString),
    ("<<-", RedirectOperator::Heredoc),
    ("<<", RedirectOperator::Heredoc),
    ("<>", RedirectOperator::ReadWrite),
    ("<&", RedirectOperator::DuplicateInput),
    ("<", RedirectOperator::Read),
    (">>", RedirectOperator::Append),
    (">&", RedirectOperator::DuplicateOutput),
    (">|", RedirectOperator::Write),
    (">", RedirectOperator::Write),
    ("&>>", RedirectOperator::AppendBoth),
    ("&>", RedirectOperator::WriteBoth),
];

/// A redirect operator at the cursor, after `descriptor_length` bytes of `2` or `{name}`.
pub(super) struct Operator {
    descriptor_length: usize,
    token: &'static str,
    kind: RedirectOperator,
}

/// A here-document whose body starts on the next line.
pub(super) struct PendingHeredoc {
    command: usize,
    redirect: usize,
    delimiter: String,
    quoted: bool,
    strip_tabs: bool,
}

impl<'a> Parser<'a> {
    pub(super) fn redirect_operator(&self) -> Option<Operator> {
        let descriptor_length = match self.peek(0)? {
            b'{' => match self.run(1, is_name_byte) {
                name @ 1.. if self.peek(name + 1) == Some(b'}') => name + 2,
                _ => return None,
            },
            b'0'..=b'9' => self.run(0, |byte| byte.is_ascii_digit()),
            b'<' | b'>' | b'&' => 0,
            _ => return None,
        };
        let rest = &self.rest()[descriptor_length..];
        if matches!(rest, [b'<' | b'>', b'(', ..])
            || (descriptor_length > 0 && rest.starts_with(b"&"))
        {
            return None;
        }
        let (token, kind) = OPERATORS.into_iter().find(|it| rest.starts_with(it.0.as_bytes()))?;
        Some(Operator { descriptor_length, token, kind })
    }

    pub(super) fn redirect(&mut self, list: &mut List, operator: Operator) -> Option<OpenWord<'a>> {
        let start = self.at;
        let descriptor = self.take(operator.descriptor_length).parse().ok();
        self.at += operator.token.len();
        self.skip_blanks();
        // In `> 2>x` the number belongs to the second redirect, but not in `>&2>x`.
        let takes_number = operator.token.ends_with('&');
        if !self.at_word() || (!takes_number && self.redirect_operator().is_some()) {
            self.unknown(start);
            return None;
        }
        let redirect = Redirect {
            span: start..self.at,
            descriptor,
            operator: operator.kind,
            target: Word::default(),
            heredoc: None,
        };
        self.nodes += 1;
        push_tightly(&mut self.commands[list.current].redirects, redirect);
        if operator.kind != RedirectOperator::Heredoc {
            return Some(self.open_word(list.current, Role::RedirectTarget));
        }
        self.announce_heredoc(list, operator.token == "<<-");
        None
    }

    fn announce_heredoc(&mut self, list: &mut List, strip_tabs: bool) {
        let start = self.at;
        self.mark(Context::Unknown);
        let (delimiter, quoted) = self.delimiter();
        self.extend_command(list.current);
        let redirects = &mut self.commands[list.current].redirects;
        let redirect = redirects.len() - 1;
        redirects[redirect].span.end = self.at;
        redirects[redirect].target = text_word(start..self.at, delimiter.clone().into());
        let command = list.current;
        list.heredocs.push_back(PendingHeredoc {
            command,
            redirect,
            delimiter,
            quoted,
            strip_tabs,
        });
    }

    /// Reads a delimiter, which loses its quotes but is not expanded.
    fn delimiter(&mut self) -> (String, bool) {
        let start = self.at;
        let (mut delimiter, mut quoted, mut quote) = (Vec::new(), false, None);
        while let Some(byte) = self.peek(0).filter(|&byte| quote.is_some() || !ends_word(byte)) {
            self.at += 1;
            match (byte, quote, self.peek(0)) {
                (b'\'' | b'"', None, _) => (quote, quoted) = (Some(byte), true),
                _ if quote == Some(byte) => quote = None,
                (b'\\', None, Some(escaped)) if escaped != b'\n' => {
                    quoted = true;
                    delimiter.push(escaped);
                    self.at += 1;
                }
                (b'\\' | b'`', None | Some(b'"'), _)
                | (b'$', None | Some(b'"'), Some(b'(' | b'{' | b'[' | b'\'' | b'"')) => {
                    self.unknown(start);
                }
                _ => delimiter.push(byte),
            }
        }
        if quote.is_some() || self.at == start {
            self.unknown(start);
        }
        (String::from_utf8_lossy(&delimiter).into_owned(), quoted)
    }

    /// Reads the body of the next here-document, or opens it as a word if it expands.
    pub(super) fn heredoc_body(&mut self, list: &mut List) -> Option<OpenWord<'a>> {
        let heredoc = list.heredocs.pop_front();
        list.bodies_due = !list.heredocs.is_empty();
        let heredoc = heredoc?;
        let closing = self.closing_line(&heredoc, list.in_parentheses());
        if !heredoc.quoted {
            let resume = self.confine(closing.start, closing.end);
            let role = Role::Heredoc { redirect: heredoc.redirect, resume };
            return Some(self.open_word(heredoc.command, role));
        }
        self.mark(Context::QuotedHeredoc);
        let span = self.at..closing.start;
        let body = text_word(span.clone(), self.take(span.len()).into());
        self.commands[heredoc.command].redirects[heredoc.redirect].heredoc = Some(body);
        self.mark(Context::Unknown);
        self.at = closing.end;
        None
    }

    /// Finds the line that ends a here-document. Like bash, it settles for the end of the text.
    fn closing_line(&mut self, heredoc: &PendingHeredoc, in_parentheses: bool) -> Span {
        let mut start = self.at;
        while start < self.end {
            let (line, next) = self.logical_line(start, !heredoc.quoted);
            let bare = if heredoc.strip_tabs { line.trim_start_matches('\t') } else { &line };
            match bare.strip_prefix(&heredoc.delimiter) {
                Some("") => return start..next,
                // Bash 5.2 ends the body at `EOF)`, and other versions differ.
                Some(after) if in_parentheses && after.contains(')') => {
                    self.unknown(start);
                    if let Cow::Borrowed(line) = line {
                        return start..start + line.len() - after.len();
                    }
                }
                _ => {}
            }
            start = next;
        }
        self.end..self.end
    }

    /// The line at `start` and where the next begins. With `join`, a backslash continues it.
    fn logical_line(&self, start: usize, join: bool) -> (Cow<'a, str>, usize) {
        let (mut line, mut next) = (Cow::Borrowed(""), start);
        for piece in self.text[start..self.end].split_inclusive('\n') {
            next += piece.len();
            let content = piece.strip_suffix('\n').unwrap_or(piece);
            let backslashes = content.bytes().rev().take_while(|&byte| byte == b'\\').count();
            if !join || backslashes % 2 == 0 {
                line += content;
                break;
            }
            line.to_mut().push_str(&content[..content.len() - 1]);
        }
        (line, next)
    }
}

fn text_word(span: Span, text: Cow<'_, str>) -> Word<'_> {
    let part = Part { span: span.clone(), quoted: true, kind: PartKind::Text(text) };
    Word { span, parts: vec![part] }
}
