//! What a node can turn out to be.

use std::rc::Rc;

use crate::program::{FunctionId, Id};

/// Stands in a text for a part that is not known. Every lexer takes it for a letter.
pub(crate) const HOLE: &str = "\u{e000}";

/// How many alternatives are kept for one value.
pub(super) const MAX_ALTERNATIVES: usize = 64;

/// The call through which a function is looked at; `None` for all of its calls together.
pub(crate) type Context = Option<usize>;

/// A node whose value is worked out only if it is needed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Site {
    pub node: Id,
    pub context: Context,
}

impl Site {
    pub(crate) fn of(node: Id) -> Self {
        Self { node, context: None }
    }

    pub(crate) fn with(self, node: Id) -> Self {
        Self { node, ..self }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Value {
    /// A string or a path, in which the home folder is `~`.
    Text(Rc<str>),
    /// Something from a library by its full name, such as `requests.Session().get`.
    Symbol(Rc<str>),
    List(Rc<[Site]>),
    Object(Site),
    Function(FunctionId),
}

/// Everything that one node can be.
pub(crate) type Values = Rc<[Value]>;

impl Value {
    pub(super) fn unknown() -> Self {
        Self::Text(HOLE.into())
    }

    pub(super) fn text(text: impl Into<Rc<str>>) -> Self {
        Self::Text(text.into())
    }

    pub(super) fn is_unknown(&self) -> bool {
        matches!(self, Self::Text(text) if &**text == HOLE)
    }

    pub(crate) fn to_text(&self) -> Rc<str> {
        match self {
            Self::Text(text) => text.clone(),
            Self::Symbol(name) if matches!(&**name, "sys.executable" | "process.execPath") => {
                if name.starts_with("sys") { "python" } else { "node" }.into()
            }
            Self::Symbol(name) if matches!(&**name, "os.sep" | "os.path.sep" | "path.sep") => {
                "/".into()
            }
            _ => HOLE.into(),
        }
    }
}

/// Drops repeats. The values past [`MAX_ALTERNATIVES`] become one unknown value.
pub(super) fn distinct(values: Vec<Value>) -> Values {
    if values.len() < 2 {
        return values.into();
    }
    let mut kept = Vec::new();
    for value in values {
        if kept.contains(&value) {
            continue;
        }
        if kept.len() == MAX_ALTERNATIVES {
            kept.push(Value::unknown());
            break;
        }
        kept.push(value);
    }
    drop_tilde_expansion(&mut kept);
    kept.into()
}

/// Drops the home folder from a value that is either an unknown path or `~/` and an unknown path.
///
/// That pair comes from a script that expands `~` in a path that it was given. The caller chose
/// the place then, not the script.
fn drop_tilde_expansion(values: &mut Vec<Value>) {
    let under_home =
        |value: &Value| matches!(value, Value::Text(it) if it.strip_prefix("~/") == Some(HOLE));
    let given = |value: &Value| value.is_unknown() || matches!(value, Value::Symbol(_));
    if values.iter().any(under_home) && values.iter().any(given) {
        values.retain(|value| !under_home(value) && *value != Value::text("~"));
    }
}
