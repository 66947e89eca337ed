//! The skills that a body refers to, as `` `/name` `` or `` `/skill:name` ``.
//!
//! ```
//! use skillway_skill_registry::references;
//!
//! let body = "Run `/plan`, then `/skill:git:commit`. Not `/usr/bin/env`, and `/plan` only once.";
//! assert_eq!(references::names(body), ["plan", "git:commit"]);
//! ```

use std::collections::HashSet;

/// Returns the names that `body` refers to, once each, in order. A reference counts only if its
/// code span holds nothing else.
pub fn names(body: &str) -> Vec<&str> {
    let mut seen = HashSet::new();
    memchr::memmem::find_iter(body.as_bytes(), "`/")
        .filter_map(|at| name_between(&body[..=at], &body[at + 2..]))
        .filter(|name| seen.insert(*name))
        .collect()
}

/// The name of the token whose slash lies between `before` and `after`.
fn name_between<'a>(before: &str, after: &'a str) -> Option<&'a str> {
    let (token, after) = after.split_at(after.find(|c| !is_name_char(c))?);
    let (left, right) = (before.trim_end_matches('`'), after.trim_start_matches('`'));
    let balanced = before.len() - left.len() == after.len() - right.len();
    // In `a`/b`c` these backticks close one span and open the next.
    let is_word = |c: char| c.is_ascii_alphanumeric();
    let between_spans = left.ends_with(is_word) || right.starts_with(is_word);
    let inside_a_span = left.ends_with("`` ") && right.starts_with(" ``");
    let name = token.strip_prefix("skill:").unwrap_or(token);
    let is_name = name.starts_with(|c: char| c.is_alphanumeric() || c == '_');
    (balanced && is_name && !between_spans && !inside_a_span).then_some(name)
}

fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || "-_+.:".contains(c) || unicode_normalization::char::is_combining_mark(c)
}

#[cfg(test)]
mod tests {
    use super::names;

    #[test]
    fn both_forms_are_found_once_in_order() {
        assert_eq!(names("`/b` (`/skill:a`), ``/c``\r\n`/skill:b`/`/d`"), ["b", "a", "c", "d"]);
    }

    #[test]
    fn names_may_be_qualified_or_in_any_script() {
        let body = "`/p:a-1` `/skill:p:b` 运行`/翻译`命令 `/cafe\u{301}`";
        assert_eq!(names(body), ["p:a-1", "p:b", "翻译", "cafe\u{301}"]);
    }

    #[test]
    fn the_token_must_fill_its_backticks() {
        let partial =
            ["`/a b`", "`x /a`", "`/a", "/a", "`/a\n`", "``/a`", "`` `/a` ``", "`x`/a`y`"];
        for body in
            partial.into_iter().chain(["`/usr/bin`", "`./a.sh`", "`/`", "`/skill:`", "`/..`"])
        {
            assert_eq!(names(body), [""; 0], "{body}");
        }
    }
}
