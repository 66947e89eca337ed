//! Assignments and arrays.

use super::list::{Expect, List};
use super::word::{OpenWord, Role};
use super::{Parser, push_tightly};
use crate::Assignment;

/// The builtins whose arguments bash reads as assignments.
const DECLARATIONS: [&str; 5] = ["declare", "export", "local", "readonly", "typeset"];

/// How many words of a `declare`, and how many letters of each, are searched for `-i`. The builtin
/// has fewer options than this.
const MAX_DECLARATION_OPTIONS: usize = 16;

impl<'a> Parser<'a> {
    pub(super) fn at_assignment(&self, list: &List) -> bool {
        let name = self.commands[list.current].words.first();
        name.is_none_or(|name| DECLARATIONS.contains(&&self.text[name.span.clone()]))
            && self.name_length() > 0
            && self.assigned_length(self.name_length()).is_some()
    }

    /// Whether the command is `declare -i` or its like, which evaluates the values it assigns.
    pub(super) fn declares_integers(&self, command: usize) -> bool {
        let options = self.commands[command].words.iter().skip(1).take(MAX_DECLARATION_OPTIONS);
        options.map(|word| &self.text.as_bytes()[word.span.clone()]).any(|option| {
            option.starts_with(b"-")
                && option.iter().take(MAX_DECLARATION_OPTIONS).any(|&it| it == b'i')
        })
    }

    /// The distance to the `=` or `+=` that follows `ahead` bytes and an optional subscript.
    fn assigned_length(&self, mut ahead: usize) -> Option<usize> {
        if self.peek(ahead) == Some(b'[') {
            ahead = self.closing_bracket(ahead, b'[', b']')? + 1;
        }
        matches!(self.rest().get(ahead..)?, [b'=', ..] | [b'+', b'=', ..]).then_some(ahead)
    }

    pub(super) fn assignment(&mut self, list: &mut List) -> Option<OpenWord<'a>> {
        let start = self.at;
        let name = self.take(self.name_length());
        let assignment = Assignment {
            span: start..self.at,
            name,
            subscript: None,
            append: false,
            array: false,
            values: Vec::new(),
        };
        self.nodes += 1;
        push_tightly(&mut self.commands[list.current].assignments, assignment);
        list.expect = Expect::AssignmentOperator;
        self.eat("[").then(|| self.open_word(list.current, Role::AssignedSubscript))
    }

    pub(super) fn assignment_operator(&mut self, list: &mut List) -> Option<OpenWord<'a>> {
        list.expect = Expect::Argument;
        self.mark(crate::Context::Unquoted);
        let append = self.eat("+=");
        if !append && !self.eat("=") {
            self.unknown(self.commands[list.current].span.start);
            return None;
        }
        let array = self.eat("(");
        let assignment = self.commands[list.current].assignments.last_mut()?;
        (assignment.append, assignment.array) = (append, array);
        if array {
            list.expect = Expect::ArrayElement;
            return None;
        }
        Some(self.open_word(list.current, Role::Value))
    }

    pub(super) fn array_element(&mut self, list: &mut List) -> Option<OpenWord<'a>> {
        if self.at_word() {
            if self.peek(0) == Some(b'[')
                && let Some(length) = self.assigned_length(0)
            {
                self.contexts.mark_arithmetic(self.at + 1..self.at + length);
            }
            return Some(self.open_word(list.current, Role::Value));
        }
        if !self.eat(")") || self.at_word() {
            self.unknown(self.commands[list.current].span.start);
        }
        list.expect = Expect::Argument;
        self.extend_command(list.current);
        self.commands[list.current].assignments.last_mut()?.span.end = self.at;
        None
    }
}
