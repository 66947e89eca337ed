//! Outside examples, the scanner finds what the plain statement of the syntax does.

use std::sync::LazyLock;

use fancy_regex::Regex;
use proptest::prelude::*;
use proptest::sample::select;
use skillway_placeholders::find;

use crate::injection::seeded;

static SYNTAX: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?<!\S)!`[^`]+`|(?ms)^```!\n.+?\n```$").unwrap());

const PIECES: &[&str] = &[
    " ",
    "\t",
    "\n",
    "\n\n",
    "\u{a0}",
    "é",
    "x=",
    "(",
    "!.",
    "!`a b`.",
    "!`é!`.",
    ".`code`.",
    "\n```!\necho `a`\n```\n",
];

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_scanner_agrees_with_the_pattern(pieces in prop::collection::vec(select(PIECES), 0..24)) {
        let text = pieces.concat();
        let expected: Vec<_> = SYNTAX.find_iter(&text).map(|found| found.unwrap().range()).collect();
        prop_assert_eq!(find(&text).into_iter().map(|found| found.span).collect::<Vec<_>>(), expected);
    }
}
