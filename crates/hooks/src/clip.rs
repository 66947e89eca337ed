//! Shortening a hook's text.

/// Keeps the first `limit` characters, and marks a cut with an ellipsis.
pub(crate) fn head(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Keeps `limit` characters, half from each end, and says how many were left out between them.
pub(crate) fn ends(text: &str, limit: usize) -> String {
    let length = text.chars().count();
    if length <= limit {
        return text.to_owned();
    }
    let offset = |chars| text.char_indices().nth(chars).map_or(text.len(), |(at, _)| at);
    let (start, end) = (&text[..offset(limit / 2)], &text[offset(length - limit / 2)..]);
    format!("{start}\n[{} characters left out]\n{end}", length - limit / 2 * 2)
}
