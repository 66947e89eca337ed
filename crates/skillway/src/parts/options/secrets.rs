//! Takes known secrets out of text.

use std::borrow::Cow;

/// A shorter value is left alone, because it would match parts of ordinary words and numbers.
const MIN_SECRET_BYTES: usize = 4;
/// What stands in a secret's place.
const MASK: &str = "[hidden]";

/// Values that must not be shown. Collect it from an iterator of strings.
///
/// ```
/// let secrets: skillway::parts::options::Secrets = ["s3cr\"t"].into_iter().collect();
/// assert_eq!(secrets.redact(r#"s3cr"t {"key":"s3cr\"t"}"#), r#"[hidden] {"key":"[hidden]"}"#);
/// ```
#[derive(Clone, Default)]
pub struct Secrets {
    /// Each value as it is and as it stands in a JSON string. The longest comes first, so that a
    /// secret which contains another is hidden whole.
    forms: Vec<String>,
}

impl Secrets {
    /// Replaces each secret in `text` with `[hidden]`. A secret in another encoding is not found.
    pub fn redact<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let mut text = Cow::Borrowed(text);
        for form in &self.forms {
            if text.contains(form) {
                text = text.replace(form, MASK).into();
            }
        }
        text
    }

    /// Adds the secrets of `other`.
    pub(crate) fn append(&mut self, other: Self) {
        self.forms.extend(other.forms);
        self.forms.sort_by(|a, b| b.len().cmp(&a.len()).then_with(|| a.cmp(b)));
        self.forms.dedup();
    }
}

impl<S: AsRef<str>> FromIterator<S> for Secrets {
    fn from_iter<I: IntoIterator<Item = S>>(values: I) -> Self {
        let mut forms = Vec::new();
        for value in values {
            let value = value.as_ref().trim();
            if value.len() >= MIN_SECRET_BYTES {
                let json = serde_json::Value::from(value).to_string();
                forms.extend([value.to_owned(), json[1..json.len() - 1].to_owned()]);
            }
        }
        let mut this = Self::default();
        this.append(Self { forms });
        this
    }
}

impl std::fmt::Debug for Secrets {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Secrets").finish_non_exhaustive()
    }
}
