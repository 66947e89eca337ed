//! The rules, as data.

mod environment;
mod index;
mod network;
pub(crate) mod operations;
mod privilege;
mod write;

pub(crate) use index::{CommandPattern, Index, Meaning};

use crate::{Category, Language};

/// One thing the scanner looks for.
#[derive(Debug)]
#[non_exhaustive]
pub struct Rule {
    /// A stable kebab-case identifier, such as `python-network-call`.
    pub id: &'static str,
    /// The category of its findings.
    pub category: Category,
    /// One sentence on what it finds.
    pub summary: &'static str,
    /// The language of `example` and `near_miss`. A rule about commands or paths applies in all.
    pub language: Language,
    /// A script on which the rule fires.
    pub example: &'static str,
    /// A similar script that is clean.
    pub near_miss: &'static str,
    /// The reason of a finding, with `{}` for what was found.
    pub(crate) reason: &'static str,
    pub(crate) triggers: &'static [Trigger],
}

/// A list of names between commas, in which `a.{b, c}` stands for `a.b, a.c`.
///
/// `\u{e000}` is a part that the script computes, as in `requests[method]` or `~/.${shell}rc`.
pub(crate) type Names = &'static str;

/// The position of an argument that only a keyword can give.
const BY_KEYWORD_ONLY: usize = usize::MAX;

#[derive(Debug)]
pub(crate) enum Trigger {
    /// A call in the rule's language, by its full name. `name.*` is anything in that package, and
    /// `*.name` is that method of any object. `~word` is anything else that the script does not
    /// define and whose name has that word, as `getJson` has `get`.
    Call(Names, When),
    /// A program, then its leading operands (`_` for any) and the options that must be present.
    Command(Names, When),
    /// A write to one of these files, or into one of these folders, wherever it is.
    WriteTo(Names),
    /// A write to any fixed place outside the skill, the workspace and the temp folder.
    WriteOutside,
    /// A redirect from or to a remote host under one of these folders.
    Socket(Names),
    /// Setting one of these environment variables.
    Variable(Names),
}

/// What the arguments must show for a call or a command to be a finding.
#[derive(Clone, Copy, Debug)]
pub(crate) enum When {
    Always,
    /// Its target is not known to be this machine.
    NotLocal,
    /// An argument is known to name another machine.
    Remote,
    /// Its first argument, or the one named as its address, is known to be a web address.
    WebAddress,
    /// A call has one of these keywords or properties.
    Keyword(&'static [&'static str]),
    /// It names the root user: in a call, at this position or under one of these keywords.
    Root(usize, &'static [&'static str]),
    /// An argument is one of these words, or holds one of these phrases.
    With(&'static [&'static str]),
    /// None of the arguments is one of these.
    Without(&'static [&'static str]),
    /// An argument is a mode with the set-user-ID or set-group-ID bit.
    SetIdMode,
}

/// Every rule, in a stable order.
pub fn rules() -> impl Iterator<Item = &'static Rule> {
    [network::RULES, write::RULES, privilege::RULES, environment::RULES].into_iter().flatten()
}
