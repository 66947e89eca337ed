//! Text for terminals and dialogs.

use napi_derive::napi;

/// Spells out control, bidirectional and invisible characters, so that the text is safe to show in
/// a terminal. Line feeds and tabs stay.
#[napi(catch_unwind)]
pub fn visible_text(text: String) -> String {
    skillway::visible(&text)
}
