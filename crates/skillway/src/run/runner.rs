//! The steps between a permit and a process: ask the user, save the answer, and check the hash.

use crate::permission::question::approval_command;
use crate::permission::{Permit, Terms};
use crate::{Answer, Environment, Question, Store};

/// Asks the questions of one plan, and admits its commands one by one.
pub(crate) struct Runner<'a> {
    environment: &'a Environment,
    /// What to tell the user.
    pub(crate) notices: Vec<String>,
}

/// What came of asking. The error says why the commands that were asked about may not run.
pub(crate) type Permission = Result<(), String>;

/// Why a command is not started.
#[derive(Debug)]
pub(crate) enum Refusal {
    /// The policy or the user said no, for this reason.
    Denied(String),
    /// The command, or a script that it names, is no longer what was hashed.
    Changed,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(environment: &'a Environment) -> Self {
        Self { environment, notices: Vec::new() }
    }

    /// Puts a question to the user, and saves an answer of "always".
    pub(crate) async fn ask<F: Future<Output = Answer>>(
        &mut self,
        question: &Question,
        ask: impl FnOnce(Question) -> F,
    ) -> (Answer, Permission) {
        let answer = ask(question.clone()).await;
        let permission = match answer {
            Answer::Once => Ok(()),
            Answer::Always => {
                let error = Store::new(self.environment).approve(&question.approvals).err();
                self.notices.extend(error.map(|why| format!("The approval was not saved. {why}")));
                Ok(())
            }
            Answer::No => Err("the user did not approve it".to_owned()),
            Answer::Unavailable => Err(format!(
                "it needs approval and there is no UI to ask in; \
                 the user can approve it in advance with: {}",
                approval_command(&question.skill)
            )),
        };
        (answer, permission)
    }

    /// Checks that a command may start now. Call it directly before the launch. `hash` hashes the
    /// command as it is now, and is called only if the permit is bound to a hash.
    pub(crate) fn admit(
        &self,
        permit: &Permit,
        permission: &Permission,
        hash: impl FnOnce() -> Option<String>,
    ) -> Result<(), Refusal> {
        match (permit.terms(), permission) {
            (Terms::Refused(reason), _)
            | (Terms::Bound { needs_answer: true, .. }, Err(reason)) => {
                Err(Refusal::Denied(reason.clone()))
            }
            (Terms::Granted, _) => Ok(()),
            (Terms::Bound { approval, .. }, _) if hash().as_ref() == Some(&approval.hash) => Ok(()),
            (Terms::Bound { .. }, _) => Err(Refusal::Changed),
        }
    }
}
