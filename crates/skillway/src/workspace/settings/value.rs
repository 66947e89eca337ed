//! Reading one value of `skillway.json` as people type it.

use serde_json::{Value, json};
use skillway_documents::spelling::switch_word;

use super::{AUTOMATION, Feature};

/// The values of `automation`, from the strictest to the laxest.
const AUTOMATION_VALUES: [&str; 3] = ["off", "ask", "allow"];

/// What a file may do: the user's sets values, and a project's can only tighten them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Power {
    Set,
    Tighten,
}

/// Why a value is not accepted.
pub(super) enum Fault {
    Unclear(&'static str),
    /// It is in a project's file, and would allow more than the user's does.
    Loosens,
}

/// The value that switches a setting off, if that setting lets something run. A setting like that
/// is off when its value cannot be read.
pub(super) fn closed(key: &str) -> Option<Value> {
    use Feature::{Agents, AskClaude, McpServers, Placeholders};
    let runs = [Placeholders, AskClaude, Agents, McpServers].iter().any(|it| it.key() == key);
    if key == AUTOMATION { Some(json!("off")) } else { runs.then_some(json!(false)) }
}

/// The value that replaces `current`, or why `given` cannot.
pub(super) fn accept(current: &Value, given: Value, power: Power) -> Result<Value, Fault> {
    // People quote switches and numbers, and write "off" or "no" for false.
    let word = given.as_str().map_or_else(|| given.to_string(), |text| text.trim().to_lowercase());
    let (value, loosens) = match current {
        Value::Bool(on) => {
            let asked = switch_word(&word).ok_or(Fault::Unclear("must be true or false"))?;
            (json!(asked), asked && !on)
        }
        Value::Number(limit) => {
            let asked: u64 = word.parse().map_err(|_| Fault::Unclear("must be a whole number"))?;
            (json!(asked), Some(asked) > limit.as_u64())
        }
        Value::String(current) => {
            let laxity = |text: &str| AUTOMATION_VALUES.iter().position(|known| *known == text);
            let asked =
                laxity(&word).ok_or(Fault::Unclear("must be \"ask\", \"allow\" or \"off\""))?;
            (json!(word), Some(asked) > laxity(current))
        }
        _ => {
            let given = given.as_str().and_then(|text| text.parse().ok()).unwrap_or(given);
            let folders = given.as_array().filter(|list| list.iter().all(Value::is_string));
            folders.ok_or(Fault::Unclear("must be a list of folders"))?;
            let loosens = given != *current;
            (given, loosens)
        }
    };
    if loosens && power == Power::Tighten { Err(Fault::Loosens) } else { Ok(value) }
}
