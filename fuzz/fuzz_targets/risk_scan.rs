//! Any bytes, in any language, give the same answer twice and however they were saved. Findings are
//! in order, on lines that exist, and safe to show. libFuzzer's `-timeout` bounds the time.
#![no_main]

use libfuzzer_sys::fuzz_target;
use skillway_risk_scan::{Cause, Language, Scan, scan_file, scan_text};

fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = str::from_utf8(bytes) else {
        // In UTF-16 too, a line ends with one of these bytes.
        return check(&scan_file("a.py", bytes), bytes);
    };
    check(&scan_file("a", bytes), bytes);
    for language in [Language::Shell, Language::Python, Language::JavaScript] {
        let scan = scan_text(text, language);
        check(&scan, bytes);
        let again = match text.contains(['\r', '\u{feff}']) {
            true => text.to_owned(),
            false => format!("\u{feff}{}", text.replace('\n', "\r\n")),
        };
        assert_eq!(scan_text(&again, language), scan, "{language:?}");
    }
});

fn check(scan: &Scan, bytes: &[u8]) {
    let lines = 1..=1 + bytes.iter().filter(|byte| b"\r\n".contains(byte)).count();
    if let Some(line) = scan.cause().and_then(Cause::line) {
        assert!(lines.contains(&line), "{scan:?}");
    }
    assert!(scan.findings().is_sorted_by_key(|finding| finding.line), "{scan:?}");
    for finding in scan.findings() {
        let hidden = |c: char| {
            c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        assert!(lines.contains(&finding.line), "{finding:?}");
        assert!(!finding.reason.contains(hidden) && finding.reason.len() < 1024, "{finding:?}");
    }
}
