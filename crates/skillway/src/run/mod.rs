//! Plans, and the runner that carries them out. Only this module starts a process or asks the user.

mod hooks;
pub(crate) mod plan;
pub(crate) mod runner;
mod script;

pub use hooks::{HookPlan, HookResults, ModelQuestion};
pub use plan::{Plan, Rendered};
pub use script::{ScriptPlan, ScriptResult};
