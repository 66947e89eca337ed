//! The scanner through its public interface.

mod embedded;
mod environment;
mod files;
mod idioms;
mod javascript;
mod limits;
mod privilege;
mod python;
mod rules;
mod shell;

use skillway_risk_scan::{Category, Language, Scan, scan_text};

const CLEAN: &[Category] = &[];
const NETWORK: &[Category] = &[Category::NetworkEgress];
const WRITE: &[Category] = &[Category::OutOfSkillWrite];
const PRIVILEGE: &[Category] = &[Category::PrivilegeEscalation];
const ENVIRONMENT: &[Category] = &[Category::ShellEnvMutation];
const STARTUP_FILE: &[Category] = &[Category::OutOfSkillWrite, Category::ShellEnvMutation];

/// Asserts that each script is scanned and has findings of exactly these categories.
#[track_caller]
fn check(language: Language, expected: &[Category], scripts: &[&str]) {
    let mut wrong = Vec::new();
    for script in scripts {
        let scan = scan_text(script, language);
        let mut categories: Vec<_> = scan.findings().iter().map(|it| it.category).collect();
        categories.sort();
        categories.dedup();
        if categories != expected || matches!(scan, Scan::NotScanned(_)) {
            wrong.push(format!("{script}\n    => {scan:?}"));
        }
    }
    assert!(wrong.is_empty(), "expected {expected:?}:\n{}", wrong.join("\n"));
}

/// Asserts that each script has a finding of this category, whatever else it has.
#[track_caller]
fn finds(language: Language, expected: Category, scripts: &[&str]) {
    let found =
        |script| scan_text(script, language).findings().iter().any(|it| it.category == expected);
    let missed: Vec<_> = scripts.iter().filter(|script| !found(script)).collect();
    assert!(missed.is_empty(), "no {expected} in {missed:#?}");
}

fn lines(language: Language, script: &str) -> Vec<usize> {
    scan_text(script, language).findings().iter().map(|finding| finding.line).collect()
}
