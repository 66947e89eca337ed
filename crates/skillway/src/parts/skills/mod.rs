//! Skills and commands: how one gets from its file to the model, and the three skill tools.

mod attachments;
pub(crate) mod block;
pub(crate) mod catalog;
pub(crate) mod load;
mod model;
mod search;
pub(crate) mod steps;
pub(crate) mod tool_notes;
pub(crate) mod tools;
pub(crate) mod variables;

pub(crate) use block::guidance;
pub use catalog::Catalog;
pub use load::template;
pub use model::{Model, ModelChoice};
pub use tools::{SkillFile, ToolError, scripts_of};
pub use variables::VARIABLES;
