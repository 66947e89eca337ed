//! Comparing an installed version with this command's.

use serde::Serialize;

/// How an installed copy stands to this command's own version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum State {
    /// pi's settings list it, but no version can be read where pi keeps it.
    Missing,
    Stale,
    Current,
    Newer,
}

impl State {
    /// Only the numbers count, so `0.2.0-beta.1` equals `0.2.0`.
    pub(crate) fn of(installed: Option<&str>, own: &str) -> Self {
        match installed.and_then(core) {
            None => Self::Missing,
            installed if installed < core(own) => Self::Stale,
            installed if installed > core(own) => Self::Newer,
            _ => Self::Current,
        }
    }

    pub(crate) fn is_usable(self) -> bool {
        matches!(self, Self::Current | Self::Newer)
    }
}

fn core(version: &str) -> Option<[u64; 3]> {
    let numbers = version.trim().trim_start_matches('v').split(['-', '+']).next()?;
    let mut numbers = numbers.split('.').map(|number| number.parse().ok());
    let mut next = || numbers.next().unwrap_or(Some(0));
    Some([next()?, next()?, next()?])
}

#[cfg(test)]
mod tests {
    use super::State::{self, *};

    #[test]
    fn only_the_numeric_core_is_compared() {
        for (installed, own, state) in [
            ("0.2.0-beta.1", "0.2.0", Current),
            ("0.2.0", "0.2.0-rc.1+build.5", Current),
            ("v0.2", "0.2.0", Current),
            ("0.9.0", "0.10.0", Stale),
            ("0.2.1-alpha", "0.2.0", Newer),
            ("latest", "0.2.0", Missing),
        ] {
            assert_eq!(State::of(Some(installed), own), state, "{installed} against {own}");
        }
    }
}
