//! Lists of commands: separators, pipes and simple commands.

use std::collections::VecDeque;

use super::redirect::PendingHeredoc;
use super::word::{OpenWord, Role};
use super::{Frame, Parser, Resume};
use crate::{Command, CommandKind, Context, PartKind, Substitution, SubstitutionKind};

/// What the grammar allows next.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Expect {
    /// A command, or the end of the list.
    #[default]
    Command,
    /// A command, as after `&&` or `then`.
    RequiredCommand,
    /// More of the current simple command.
    Argument,
    /// The `=` after an assignment's name or subscript.
    AssignmentOperator,
    ArrayElement,
    /// Redirects or a separator, after a compound command.
    Separator,
    TestOperand,
    FunctionName,
    FunctionParentheses,
    LoopVariable,
    LoopIn,
    LoopItem,
    LoopDo,
    CaseSubject,
    CaseIn,
    CaseArm,
    CasePattern,
}

/// The substitution that a list is the inside of.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    pub(super) kind: SubstitutionKind,
    pub(super) start: usize,
    pub(super) owner: usize,
    pub(super) first_command: usize,
    pub(super) resume: Option<Resume>,
}

#[derive(Default)]
pub(super) struct List {
    pub(super) opening: Option<Opening>,
    pub(super) expect: Expect,
    /// The compound commands that are open, each with the last keyword seen in it.
    pub(super) blocks: Vec<(usize, &'static str)>,
    /// The command that words and redirects go to.
    pub(super) current: usize,
    pub(super) pipe_from: Option<usize>,
    pub(super) heredocs: VecDeque<PendingHeredoc>,
    /// Whether a line has ended, so that the bodies of `heredocs` come next.
    pub(super) bodies_due: bool,
}

impl List {
    pub(super) fn in_parentheses(&self) -> bool {
        self.opening.is_some_and(|opening| opening.resume.is_none())
    }

    pub(super) fn has_command(&self) -> bool {
        matches!(self.expect, Expect::Argument | Expect::Separator)
    }
}

impl<'a> Parser<'a> {
    pub(super) fn read_list(&mut self, mut list: List) {
        loop {
            self.enforce_limits();
            let word = if list.bodies_due {
                self.heredoc_body(&mut list)
            } else if list.expect == Expect::AssignmentOperator {
                self.assignment_operator(&mut list)
            } else {
                self.skip_blanks();
                if self.at >= self.end || self.at_closing_parenthesis(&list) {
                    return self.close_list(list);
                }
                self.token(&mut list)
            };
            if let Some(word) = word {
                self.stack.extend([Frame::List(list), Frame::Word(word)]);
                return;
            }
        }
    }

    pub(super) fn skip_blanks(&mut self) {
        self.mark(Context::Unquoted);
        loop {
            self.at += self.run(0, |byte| matches!(byte, b' ' | b'\t'));
            if !self.eat("\\\n") {
                break;
            }
        }
        if self.eat("#") {
            self.mark(Context::Comment);
            self.at += memchr::memchr(b'\n', self.rest()).unwrap_or(self.rest().len());
        }
    }

    fn at_closing_parenthesis(&self, list: &List) -> bool {
        self.peek(0) == Some(b')')
            && list.in_parentheses()
            && list.blocks.is_empty()
            && !matches!(list.expect, Expect::ArrayElement | Expect::TestOperand)
    }

    /// Reads one operator or keyword, or opens a word.
    fn token(&mut self, list: &mut List) -> Option<OpenWord<'a>> {
        if self.eat("\n") {
            list.bodies_due = !list.heredocs.is_empty();
            match list.expect {
                Expect::Argument | Expect::Separator => list.expect = Expect::Command,
                Expect::LoopItem => list.expect = Expect::LoopDo,
                _ => {}
            }
            return None;
        }
        match list.expect {
            Expect::Command | Expect::RequiredCommand | Expect::Argument | Expect::Separator => {
                self.command_token(list)
            }
            Expect::ArrayElement => self.array_element(list),
            _ => self.header_token(list),
        }
    }

    fn command_token(&mut self, list: &mut List) -> Option<OpenWord<'a>> {
        if let Some(operator) = self.redirect_operator() {
            if !list.has_command() {
                self.begin_command(list, CommandKind::Simple, Expect::Argument);
            }
            return self.redirect(list, operator);
        }
        if !self.at_word() {
            return self.operator(list);
        }
        if list.expect != Expect::Argument {
            if self.keyword(list) {
                return None;
            }
            self.begin_command(list, CommandKind::Simple, Expect::Argument);
        }
        if self.at_assignment(list) {
            return self.assignment(list);
        }
        let is_let = self.commands[list.current]
            .words
            .first()
            .is_some_and(|name| &self.text[name.span.clone()] == "let");
        Some(self.open_word(list.current, if is_let { Role::Evaluated } else { Role::Argument }))
    }

    pub(super) fn at_word(&self) -> bool {
        match self.rest() {
            [b'<' | b'>', b'(', ..] => true,
            [byte, ..] => !super::ends_word(*byte),
            [] => false,
        }
    }

    fn operator(&mut self, list: &mut List) -> Option<OpenWord<'a>> {
        let start = self.at;
        if self.peek(0) == Some(b'(') {
            return self.open_parenthesis(list);
        }
        if self.eat(")") {
            self.close_block(list, &["("], start);
            return None;
        }
        if self.eat(";;&") || self.eat(";;") || self.eat(";&") {
            self.end_case_arm(list, start);
            return None;
        }
        if !list.has_command() {
            self.unknown(start);
        }
        list.expect = if self.eat("&&") || self.eat("||") {
            if list.has_command() {
                self.commands[list.current].is_condition = true;
            }
            Expect::RequiredCommand
        } else if self.eat("|&") || self.eat("|") {
            list.pipe_from = list.has_command().then_some(list.current);
            Expect::RequiredCommand
        } else {
            self.at += 1;
            Expect::Command
        };
        None
    }

    pub(super) fn begin_command(&mut self, list: &mut List, kind: CommandKind, expect: Expect) {
        let after_function_name = list.blocks.last().is_some_and(|block| block.1 == "function");
        if list.has_command() || (after_function_name && kind == CommandKind::Simple) {
            self.unknown(self.at);
        }
        let index = self.commands.len();
        let block = list.blocks.last().map(|&(block, _)| block);
        let piped_from = list.pipe_from.take();
        if let Some(source) = piped_from {
            self.commands[source].piped_to = Some(index);
        }
        self.nodes += 1;
        self.commands.push(Command {
            span: self.at..self.at,
            kind,
            assignments: Vec::new(),
            words: Vec::new(),
            redirects: Vec::new(),
            parent: block.or(list.opening.map(|opening| opening.owner)),
            piped_from,
            piped_to: None,
            is_condition: matches!(list.blocks.last(), Some((_, "if" | "elif" | "while"))),
        });
        (list.current, list.expect) = (index, expect);
    }

    fn close_list(&mut self, list: List) {
        if list.expect != Expect::Command && !list.has_command() {
            let last = self.commands.get(list.current);
            self.unknown(last.map_or(0, |command| command.span.start));
        }
        for &(block, _) in &list.blocks {
            self.unknown(self.commands[block].span.start);
            self.commands[block].span.end = self.at;
            self.leave_level();
        }
        let Some(opening) = list.opening else { return };
        match opening.resume {
            Some(resume) => self.resume(resume),
            None if self.eat(")") && list.heredocs.is_empty() => {}
            None => self.unknown(opening.start),
        }
        let commands = opening.first_command..self.commands.len();
        let substitution = Substitution { kind: opening.kind, commands };
        self.close_expansion(opening.start, PartKind::Substitution(substitution));
    }
}
