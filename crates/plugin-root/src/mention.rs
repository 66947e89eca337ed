//! Finding a variable's name in text, without parsing it.

/// Whether `text` holds any of `names` as a whole name. It does not allocate, so it suits a check
/// on every tool call before any [`Variable`](crate::Variable) is built.
pub fn mentions<'a>(text: &str, names: impl IntoIterator<Item = &'a str>) -> bool {
    names.into_iter().any(|name| occurrences(text, name).next().is_some())
}

/// Where `name` starts, with no other character of a name on either side.
pub(crate) fn occurrences<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = usize> + 'a {
    let bytes = text.as_bytes();
    // Setting up a searcher costs more than `contains` takes on a short command.
    let worthwhile = !name.is_empty() && text.contains(name);
    let starts = worthwhile.then(|| memchr::memmem::find_iter(bytes, name));
    starts.into_iter().flatten().filter(move |&start| {
        let neighbours = [bytes[..start].last(), bytes.get(start + name.len())];
        !neighbours.into_iter().flatten().any(|&byte| byte.is_ascii_alphanumeric() || byte == b'_')
    })
}
