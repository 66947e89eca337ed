//! Keywords and compound commands.

use super::Parser;
use super::list::{Expect, List};
use super::word::{OpenWord, Role};
use crate::CommandKind;

const KEYWORDS: [&str; 22] = [
    "if", "then", "elif", "else", "fi", "while", "until", "for", "select", "do", "done", "case",
    "esac", "in", "{", "}", "[[", "]]", "!", "time", "function", "coproc",
];

/// The operators of `[[ ]]` whose operands are evaluated as arithmetic.
const COMPARISONS: [&str; 6] = ["-eq", "-ne", "-lt", "-le", "-gt", "-ge"];

pub(super) fn is_keyword(text: &str) -> bool {
    KEYWORDS.contains(&text)
}

impl<'a> Parser<'a> {
    fn at_token(&self, token: &str) -> bool {
        self.peek(0) == token.bytes().next()
            && self.rest().strip_prefix(token.as_bytes()).is_some_and(|mut after| {
                while let Some(joined) = after.strip_prefix(b"\\\n") {
                    after = joined;
                }
                after.first().is_none_or(|&byte| super::ends_word(byte))
            })
    }

    fn eat_token(&mut self, token: &str) -> bool {
        self.at_token(token) && self.eat(token)
    }

    /// Reads a keyword at the start of a command, if there is one.
    pub(super) fn keyword(&mut self, list: &mut List) -> bool {
        use CommandKind::*;
        let start = self.at;
        let Some(keyword) = KEYWORDS.into_iter().find(|keyword| self.at_token(keyword)) else {
            return false;
        };
        match keyword {
            // After a pipe it is the program of that name.
            "time" if list.pipe_from.is_some() => return false,
            "if" => self.open_block(list, If, keyword, Expect::RequiredCommand),
            "while" | "until" => self.open_block(list, While, "while", Expect::RequiredCommand),
            "for" | "select" => self.open_block(list, For, "for", Expect::LoopVariable),
            "case" => self.open_block(list, Case, keyword, Expect::CaseSubject),
            "{" => self.open_block(list, Group, keyword, Expect::RequiredCommand),
            "[[" => self.open_block(list, Test, keyword, Expect::TestOperand),
            "function" => self.open_block(list, Function, keyword, Expect::FunctionName),
            _ => {}
        }
        self.at += keyword.len();
        match keyword {
            "then" => self.continue_block(list, &["if", "elif"], keyword, start),
            "elif" | "else" => self.continue_block(list, &["then"], keyword, start),
            "do" => self.continue_block(list, &["while"], keyword, start),
            "fi" => self.close_block(list, &["then", "else"], start),
            "done" => self.close_block(list, &["do"], start),
            "esac" => self.close_block(list, &["case"], start),
            "}" => self.close_block(list, &["{"], start),
            "!" | "time" if list.has_command() => self.unknown(start),
            "time" => {
                self.skip_blanks();
                self.eat_token("-p");
            }
            "in" | "]]" | "coproc" => self.unknown(start),
            _ => {}
        }
        true
    }

    fn open_block(&mut self, list: &mut List, kind: CommandKind, word: &'static str, next: Expect) {
        self.begin_command(list, kind, next);
        list.blocks.push((list.current, word));
        self.enter_level();
    }

    fn continue_block(&mut self, list: &mut List, after: &[&str], word: &'static str, at: usize) {
        let complete = list.expect != Expect::RequiredCommand;
        match list.blocks.last_mut() {
            Some((_, last)) if complete && after.contains(last) => *last = word,
            _ => self.unknown(at),
        }
        list.expect = Expect::RequiredCommand;
    }

    pub(super) fn close_block(&mut self, list: &mut List, after: &[&str], at: usize) {
        if list.expect == Expect::RequiredCommand {
            self.unknown(at);
        }
        let Some((block, _)) = list.blocks.pop_if(|(_, last)| after.contains(last)) else {
            list.expect = Expect::Command;
            return self.unknown(at);
        };
        self.leave_level();
        self.extend_command(block);
        (list.current, list.expect) = (block, Expect::Separator);
        self.close_function(list);
    }

    /// Ends the function definition, if any, whose body is the compound command that has just ended.
    fn close_function(&mut self, list: &mut List) {
        if list.blocks.pop_if(|(_, last)| *last == "function").is_some() {
            self.leave_level();
        }
    }

    pub(super) fn end_case_arm(&mut self, list: &mut List, at: usize) {
        match list.blocks.last() {
            Some(&(block, "case")) if list.expect != Expect::RequiredCommand => {
                (list.current, list.expect) = (block, Expect::CaseArm);
            }
            _ => self.unknown(at),
        }
    }

    pub(super) fn open_parenthesis(&mut self, list: &mut List) -> Option<OpenWord<'a>> {
        if list.expect == Expect::Argument
            && let command = &self.commands[list.current]
            && (command.words.len(), command.assignments.len(), command.redirects.len())
                == (1, 0, 0)
            && self.eat_empty_parentheses()
        {
            self.commands[list.current].kind = CommandKind::Function;
            list.blocks.push((list.current, "function"));
            list.expect = Expect::RequiredCommand;
            self.enter_level();
        } else if self.opens_arithmetic(0) {
            self.begin_command(list, CommandKind::Arithmetic, Expect::Separator);
            self.close_function(list);
            self.at += 2;
            return Some(self.open_word(list.current, Role::ArithmeticCommand));
        } else {
            self.open_block(list, CommandKind::Subshell, "(", Expect::RequiredCommand);
            self.at += 1;
        }
        None
    }

    fn eat_empty_parentheses(&mut self) -> bool {
        if self.peek(0) != Some(b'(') {
            return false;
        }
        let blanks = self.run(1, |byte| matches!(byte, b' ' | b'\t'));
        let found = self.peek(1 + blanks) == Some(b')');
        if found {
            self.at += blanks + 2;
        }
        found
    }

    /// Reads a token in the header of a compound command, a `case` pattern or `[[ ]]`.
    pub(super) fn header_token(&mut self, list: &mut List) -> Option<OpenWord<'a>> {
        use Expect::*;
        let start = self.at;
        let mut role = None;
        list.expect = match list.expect {
            TestOperand => return self.test_token(list),
            FunctionParentheses => {
                self.eat_empty_parentheses();
                RequiredCommand
            }
            LoopVariable if self.eat("((") => {
                role = Some(Role::ArithmeticCommand);
                LoopDo
            }
            LoopIn if self.eat_token("in") => LoopItem,
            LoopIn | LoopItem | LoopDo if self.eat(";") => LoopDo,
            LoopIn | LoopDo if self.eat_token("do") => return self.loop_body(list, "do"),
            LoopDo if self.eat_token("{") => return self.loop_body(list, "{"),
            CaseIn if self.eat_token("in") => CaseArm,
            CaseArm if self.eat_token("esac") => {
                self.close_block(list, &["case"], start);
                return None;
            }
            CaseArm if self.eat("(") => CasePattern,
            CasePattern if self.eat("|") => CasePattern,
            CasePattern if self.eat(")") => Command,
            expect => {
                let next = after_header_word(expect).filter(|_| self.at_word());
                role = next.map(|_| Role::Argument);
                if next.is_none() {
                    self.unknown(start);
                }
                next.unwrap_or(Command)
            }
        };
        role.map(|role| self.open_word(list.current, role))
    }

    fn loop_body(&mut self, list: &mut List, opener: &'static str) -> Option<OpenWord<'a>> {
        self.continue_block(list, &["for"], opener, self.at);
        None
    }

    fn test_token(&mut self, list: &mut List) -> Option<OpenWord<'a>> {
        let start = self.at;
        let words = &self.commands[list.current].words;
        let previous = words.last().map_or("", |word| &self.text[word.span.clone()]);
        if self.eat_token("]]") {
            self.mark_evaluated_operands(list.current);
            self.close_block(list, &["[["], start);
        } else if previous == "=~" && (self.at_word() || matches!(self.peek(0), Some(b'(' | b'|')))
        {
            return Some(self.open_word(list.current, Role::Regex));
        } else if self.at_word() {
            return Some(self.open_word(list.current, Role::Argument));
        } else if !["&&", "||", "(", ")", "<", ">"].iter().any(|operator| self.eat(operator)) {
            self.unknown(start);
            self.close_block(list, &["[["], start);
        }
        None
    }

    fn mark_evaluated_operands(&mut self, command: usize) {
        for pair in self.commands[command].words.windows(2) {
            let [left, right] = [0, 1].map(|side| &self.text[pair[side].span.clone()]);
            if COMPARISONS.contains(&right) {
                self.contexts.mark_arithmetic(pair[0].span.clone());
            }
            if COMPARISONS.contains(&left) || left == "-v" {
                self.contexts.mark_arithmetic(pair[1].span.clone());
            }
        }
    }
}

/// What follows a word in this place, if a word may stand there.
fn after_header_word(expect: Expect) -> Option<Expect> {
    match expect {
        Expect::FunctionName => Some(Expect::FunctionParentheses),
        Expect::LoopVariable => Some(Expect::LoopIn),
        Expect::LoopItem => Some(Expect::LoopItem),
        Expect::CaseSubject => Some(Expect::CaseIn),
        Expect::CaseArm | Expect::CasePattern => Some(Expect::CasePattern),
        _ => None,
    }
}
