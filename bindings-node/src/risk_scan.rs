//! What a script can do, found without running it.

use std::io::ErrorKind;

use napi::Env;
use napi::bindgen_prelude::Object;
use napi_derive::napi;
use skillway::risk_scan::{self, Finding, Language, Scan};

use crate::error::{ABORTED, INTERNAL, INVALID_ARGUMENT, Result, coded};
use crate::promise::promise;

/// The outcome of scanning one script. It is advice, not a sandbox.
#[napi(object, object_from_js = false, use_nullable = true)]
pub struct RiskScan {
    /// Whether the script was read and nothing was found. Decide by this, not by `findings`.
    pub clean: bool,
    /// What was found, in line order. A script that was not scanned has none.
    pub findings: Vec<RiskFinding>,
    /// Why the script could not be read, or null if it was.
    pub not_scanned: Option<NotScanned>,
}

/// One thing a script can do that its user may want to know first.
#[napi(object, object_from_js = false)]
pub struct RiskFinding {
    /// The kind of risk.
    #[napi(
        ts_type = "'network-egress' | 'out-of-skill-write' | 'privilege-escalation' | 'shell-env-mutation'"
    )]
    pub category: &'static str,
    /// The line of the script, counted from 1.
    pub line: u32,
    /// The `id` of one of `riskRules()`.
    #[napi(ts_type = "string")]
    pub rule: &'static str,
    /// One short line for a person. It holds no control or bidirectional characters.
    pub reason: String,
}

/// Why a script was not scanned. Such a script may do anything.
#[napi(object, object_from_js = false)]
pub struct NotScanned {
    /// The kind of obstacle.
    #[napi(ts_type = "'binary' | 'oversized' | 'unknown-language' | 'unparsable' | 'too-complex'")]
    pub cause: &'static str,
    /// Why the script was not scanned, as a phrase for a person.
    pub reason: String,
}

/// One thing the scanner looks for.
#[napi(object, object_from_js = false)]
pub struct RiskRule {
    /// A stable identifier, such as `python-network-call`.
    #[napi(ts_type = "string")]
    pub id: &'static str,
    /// The category of its findings.
    #[napi(ts_type = "RiskFinding['category']")]
    pub category: &'static str,
    /// One sentence on what it finds.
    #[napi(ts_type = "string")]
    pub summary: &'static str,
}

/// Scans source text, such as a shell command. `"javascript"` covers TypeScript and JSX.
#[napi(catch_unwind)]
pub fn scan_script_text(
    text: String,
    #[napi(ts_arg_type = "'shell' | 'python' | 'javascript'")] language: String,
) -> Result<RiskScan> {
    let known = [Language::Shell, Language::Python, Language::JavaScript];
    let language = known.into_iter().find(|it| it.name() == language).ok_or_else(|| {
        let message = format!(r#"language is {language:?}; use "shell", "python" or "javascript""#);
        coded(INVALID_ARGUMENT, message)
    })?;
    Ok(convert(&risk_scan::scan_text(&text, language)))
}

/// Reads and scans a file, whose language comes from its shebang or else from its extension.
///
/// Rejects with the code `SKILLWAY_FILE_NOT_FOUND`, `SKILLWAY_NOT_A_FILE`,
/// `SKILLWAY_FILE_UNREADABLE` or `SKILLWAY_ABORTED`.
#[napi(catch_unwind, ts_return_type = "Promise<RiskScan>")]
pub fn scan_script_file<'env>(
    env: &'env Env,
    path: String,
    #[napi(ts_arg_type = "AbortSignal")] signal: Option<Object<'_>>,
) -> napi::Result<Object<'env>> {
    promise(env, signal, |cancel| async move {
        let scan = async { tokio::task::spawn_blocking(move || scan_path(&path)).await };
        let scanned = cancel.run_until_cancelled(scan).await;
        let scanned = scanned.ok_or_else(|| coded(ABORTED, "the scan was aborted"))?;
        scanned.unwrap_or_else(|panic| Err(coded(INTERNAL, panic)))
    })
}

/// Every rule, in a stable order.
#[napi(catch_unwind)]
pub fn risk_rules() -> Vec<RiskRule> {
    let rules = risk_scan::rules();
    rules
        .map(|it| RiskRule { id: it.id, category: it.category.as_str(), summary: it.summary })
        .collect()
}

fn scan_path(path: &str) -> Result<RiskScan> {
    let scan = risk_scan::scan_path(path).map_err(|error| {
        let code = match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => "SKILLWAY_FILE_NOT_FOUND",
            ErrorKind::InvalidInput => "SKILLWAY_NOT_A_FILE",
            _ => "SKILLWAY_FILE_UNREADABLE",
        };
        coded(code, format!("cannot scan {path:?}: {error}"))
    })?;
    Ok(convert(&scan))
}

fn convert(scan: &Scan) -> RiskScan {
    let finding = |it: &Finding| RiskFinding {
        category: it.category.as_str(),
        line: it.line as u32,
        rule: it.rule,
        reason: it.reason.clone(),
    };
    RiskScan {
        clean: scan.is_clean(),
        findings: scan.findings().iter().map(finding).collect(),
        not_scanned: scan
            .cause()
            .map(|it| NotScanned { cause: it.as_str(), reason: it.to_string() }),
    }
}
