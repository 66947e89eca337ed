//! What may run: the policy, and the user's answers that it goes by.

pub mod automation;
pub(crate) mod fingerprint;
mod owner;
mod policy;
pub(crate) mod question;
mod removal;
pub(crate) mod store;
mod trust;

pub use owner::{Owner, OwnerKind};
pub(crate) use policy::{Action, Permit, Policy, Terms, Verdict, may_use};
pub use question::{Answer, Question};
pub use removal::forget_plugin;
pub use store::{Approval, Store};
pub use trust::Trust;
pub(crate) use trust::TrustDecision;
