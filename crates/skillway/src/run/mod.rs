//! Plans, and the runner that carries them out. Only this module starts a process or asks the user.

pub(crate) mod plan;
pub(crate) mod runner;
mod script;

pub use plan::{Plan, Rendered};
pub use script::{ScriptPlan, ScriptResult};
