// Generated from release 0.2.0 by scripts/pin. Never edit it: an error here is a break in the API.

// skillway_risk_scan::Language
const _: () = { fn check(value: skillway_risk_scan::Language) { use skillway_risk_scan::Language::{Shell, Python, JavaScript}; match value {
    Shell => {}
    Python => {}
    JavaScript => {}
    _ => {}
} } };
const _: () = { use skillway_risk_scan::Language::*; assert!(Shell as isize == 0); assert!(Python as isize == 1); assert!(JavaScript as isize == 2); };
const _: () = { fn check(name: impl AsRef<std::path::Path>, text: &str) -> (Option<skillway_risk_scan::Language>,) { let result = (skillway_risk_scan::Language::detect(name, text),); result } };
const _: () = { fn check(this: skillway_risk_scan::Language) -> (&'static str,) { let result = (skillway_risk_scan::Language::name(this),); result } };
const _: () = { fn check(value: skillway_risk_scan::Language) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { value } };

// skillway_risk_scan::Category
const _: () = { fn check(value: skillway_risk_scan::Category) { use skillway_risk_scan::Category::{NetworkEgress, OutOfSkillWrite, PrivilegeEscalation, ShellEnvMutation}; match value {
    NetworkEgress => {}
    OutOfSkillWrite => {}
    PrivilegeEscalation => {}
    ShellEnvMutation => {}
    _ => {}
} } };
const _: () = { use skillway_risk_scan::Category::*; assert!(NetworkEgress as isize == 0); assert!(OutOfSkillWrite as isize == 1); assert!(PrivilegeEscalation as isize == 2); assert!(ShellEnvMutation as isize == 3); };
const _: () = { fn check(this: skillway_risk_scan::Category) -> (&'static str,) { let result = (skillway_risk_scan::Category::as_str(this),); result } };
const _: () = { fn check(value: skillway_risk_scan::Category) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Display { value } };

// skillway_risk_scan::Cause
const _: () = { fn check(value: skillway_risk_scan::Cause) { use skillway_risk_scan::Cause::{Binary, Oversized, UnknownLanguage, Unparsable, TooComplex}; match value {
    Binary => {}
    Oversized => {}
    UnknownLanguage => {}
    Unparsable { line } => { let _: *const usize = &raw const line; }
    TooComplex { line } => { let _: *const usize = &raw const line; }
    _ => {}
} } };
const _: () = { fn check(this: skillway_risk_scan::Cause) -> (Option<usize>,) { let result = (skillway_risk_scan::Cause::line(this),); result } };
const _: () = { fn check(this: skillway_risk_scan::Cause) -> (&'static str,) { let result = (skillway_risk_scan::Cause::as_str(this),); result } };
const _: () = { fn check(value: skillway_risk_scan::Cause) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::fmt::Display { value } };

// skillway_risk_scan::Finding
const _: () = { fn check(value: skillway_risk_scan::Finding) { let skillway_risk_scan::Finding { category, line, rule, reason, .. } = value; let _: *const skillway_risk_scan::Category = &raw const category; let _: *const usize = &raw const line; let _: *const &'static str = &raw const rule; let _: *const String = &raw const reason; } };
const _: () = { fn check(value: skillway_risk_scan::Finding) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_risk_scan::Scan
const _: () = { fn check(value: skillway_risk_scan::Scan) { use skillway_risk_scan::Scan::{Scanned, NotScanned}; match value {
    Scanned(field0) => { let _: *const Vec<skillway_risk_scan::Finding> = &raw const field0; }
    NotScanned(field0) => { let _: *const skillway_risk_scan::Cause = &raw const field0; }
} } };
const _: () = { fn check<'this>(this: &'this skillway_risk_scan::Scan) -> (bool,) { let result = (skillway_risk_scan::Scan::is_clean(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_risk_scan::Scan) -> (&'this [skillway_risk_scan::Finding],) { let result = (skillway_risk_scan::Scan::findings(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_risk_scan::Scan) -> (Option<skillway_risk_scan::Cause>,) { let result = (skillway_risk_scan::Scan::cause(this),); result } };
const _: () = { fn check(value: skillway_risk_scan::Scan) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_risk_scan::Rule
const _: () = { fn check(value: skillway_risk_scan::Rule) { let skillway_risk_scan::Rule { id, category, summary, language, example, near_miss, .. } = value; let _: *const &'static str = &raw const id; let _: *const skillway_risk_scan::Category = &raw const category; let _: *const &'static str = &raw const summary; let _: *const skillway_risk_scan::Language = &raw const language; let _: *const &'static str = &raw const example; let _: *const &'static str = &raw const near_miss; } };
const _: () = { fn check(value: skillway_risk_scan::Rule) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { value } };

// skillway_risk_scan::rules
const _: () = { fn check() -> (impl Iterator<Item = &'static skillway_risk_scan::Rule>,) { let result = (skillway_risk_scan::rules(),); result } };

// skillway_risk_scan::MAX_SCRIPT_BYTES
const _: usize = skillway_risk_scan::MAX_SCRIPT_BYTES;

// skillway_risk_scan::MAX_NESTING_LEVELS
const _: usize = skillway_risk_scan::MAX_NESTING_LEVELS;

// skillway_risk_scan::MAX_EMBEDDING_LEVELS
const _: usize = skillway_risk_scan::MAX_EMBEDDING_LEVELS;

// skillway_risk_scan::scan_path
const _: () = { fn check(path: impl AsRef<std::path::Path>) -> (std::io::Result<skillway_risk_scan::Scan>,) { let result = (skillway_risk_scan::scan_path(path),); result } };

// skillway_risk_scan::scan_file
const _: () = { fn check(name: impl AsRef<std::path::Path>, bytes: &[u8]) -> (skillway_risk_scan::Scan,) { let result = (skillway_risk_scan::scan_file(name, bytes),); result } };

// skillway_risk_scan::scan_text
const _: () = { fn check(text: &str, language: skillway_risk_scan::Language) -> (skillway_risk_scan::Scan,) { let result = (skillway_risk_scan::scan_text(text, language),); result } };
