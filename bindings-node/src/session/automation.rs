//! Asking the user's consent to hooks, MCP servers, `ask` rules and settings variables.

use std::slice;

use napi_derive::napi;
use skillway::automation::{self, Answers, Consent, Reply, Request};

use super::Session;
use crate::error::{INVALID_ARGUMENT, Result, coded};

/// A question about the owners whose automation has no answer yet.
#[napi]
pub struct AutomationQuestion {
    requests: Vec<Request>,
    answers: Answers,
}

#[napi]
impl AutomationQuestion {
    /// The text of a dialog that lists every owner and what it would do.
    #[napi(getter, catch_unwind)]
    pub fn text(&self) -> String {
        automation::question(&self.requests)
    }

    /// The text of one dialog for each owner, for a user who wants to choose.
    #[napi(getter, catch_unwind)]
    pub fn each(&self) -> Vec<String> {
        self.requests.iter().map(|request| automation::question(slice::from_ref(request))).collect()
    }

    /// One line that says how to allow the automation, for a run that has no UI.
    #[napi(getter, catch_unwind)]
    pub fn advice(&self) -> String {
        automation::advice(&self.requests)
    }

    /// Saves the replies, which are in the order of `each`. A missing reply is `later`, which saves
    /// nothing. Returns what to tell the user if they could not be saved.
    #[napi(catch_unwind)]
    pub fn answer(
        &self,
        #[napi(ts_arg_type = "Array<'allow' | 'later' | 'never'>")] replies: Vec<String>,
    ) -> Result<Option<String>> {
        let mut given = Vec::new();
        for (request, reply) in self.requests.iter().zip(&replies) {
            match reply.as_str() {
                "allow" => given.push((request, Reply::Allow)),
                "never" => given.push((request, Reply::Never)),
                "later" => {}
                other => return Err(coded(INVALID_ARGUMENT, format!("no reply {other:?}"))),
            }
        }
        let error = if given.is_empty() { None } else { self.answers.save(&given).err() };
        Ok(error.map(|error| format!("The answer was not saved, so nothing has started. {error}")))
    }
}

#[napi]
impl Session {
    /// The question to put to the user about automation, if there is one. A session returns each
    /// owner once, and again only if its automation changes.
    #[napi(catch_unwind)]
    pub fn take_automation_question(&mut self) -> Option<AutomationQuestion> {
        let requests = self.inner.conversation_mut().take_automation_requests();
        self.question_about(requests)
    }

    /// The question about the one owner that has this source, even if it was asked before or the
    /// user answered "never". It is null if a yes would change nothing.
    #[napi(catch_unwind)]
    pub fn automation_question_for(&self, source: String) -> Option<AutomationQuestion> {
        let mut requests = self.inner.workspace().automation();
        requests.retain(|Request { owner, consent, .. }| {
            owner.source == source && (consent.needs_answer() || *consent == Consent::Refused)
        });
        self.question_about(requests)
    }
}

impl Session {
    fn question_about(&self, requests: Vec<Request>) -> Option<AutomationQuestion> {
        let answers = || Answers::new(self.inner.environment());
        (!requests.is_empty()).then(|| AutomationQuestion { requests, answers: answers() })
    }
}
