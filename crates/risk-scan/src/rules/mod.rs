//! The rules, as data.

use crate::Category;

/// One thing the scanner looks for.
#[derive(Debug)]
#[non_exhaustive]
pub struct Rule {
    /// A stable kebab-case identifier, such as `python-network-call`.
    pub id: &'static str,
    /// The category of its findings.
    pub category: Category,
    /// One sentence on what it finds.
    pub summary: &'static str,
}

/// Every rule, in a stable order.
pub fn rules() -> impl Iterator<Item = &'static Rule> {
    [].iter()
}
