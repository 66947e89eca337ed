//! What the arguments of a call or a command show.

use super::words::{Word, is, is_option};
use crate::flow::HOLE;
use crate::rules::When;

/// Whether the condition holds for these arguments.
pub(super) fn holds(when: When, arguments: &[Word]) -> bool {
    let mut texts = arguments.iter().flat_map(|word| word.iter());
    match when {
        When::Always => true,
        When::NotLocal if arguments.iter().any(|word| is(word, "--unix-socket")) => false,
        When::NotLocal => texts.any(|text| is_remote_url(text)) || !stays_local(arguments),
        When::Remote => {
            texts.any(|text| is_remote_url(text) || is_remote_path(text) || is_remote_socket(text))
        }
        When::WebAddress => texts.any(|text| is_web_address(text)),
        When::Root(..) => {
            texts.any(|text| matches!(text.split([':', '.']).next(), Some("root" | "0")))
        }
        When::Keyword(_) => false,
        When::With(phrases) => texts.any(|text| phrases.iter().any(|it| has_phrase(text, it))),
        When::Without(words) => !texts.any(|text| words.contains(&&**text)),
        When::SetIdMode => texts.any(|text| is_set_id_mode(text)),
    }
}

/// Whether a target is this machine, and no other target is named beside it.
fn stays_local(arguments: &[Word]) -> bool {
    const NOT_TARGETS: &[&str] = &[
        "-x",
        "--proxy",
        "--socks5",
        "--socks5-hostname",
        "--noproxy",
        "--referer",
        "-d",
        "--data",
    ];
    let before = |at: usize| at.checked_sub(1).map(|at| &arguments[at]);
    let mut local = false;
    for (at, word) in arguments.iter().enumerate() {
        if word.iter().all(|text| is_local(text)) {
            local |= !before(at).is_some_and(|option| NOT_TARGETS.contains(&&*option[0]));
        } else if word[0].contains('.') && !is_option(word) && !before(at).is_some_and(is_option) {
            return false;
        }
    }
    local
}

fn has_phrase(text: &str, phrase: &str) -> bool {
    if phrase.contains([' ', '(', '\\', ':']) { text.contains(phrase) } else { text == phrase }
}

/// What follows the `://` of a URL.
fn authority(text: &str) -> Option<&str> {
    let scheme = text.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'+');
    text[scheme.count()..].strip_prefix("://")
}

fn is_local(text: &str) -> bool {
    ["file:", "about:", "data:", "chrome:", "sqlite:"].iter().any(|scheme| text.starts_with(scheme))
        || is_local_host(authority(text).unwrap_or(text))
}

/// Whether text that starts with a host names this machine.
pub(super) fn is_local_host(text: &str) -> bool {
    let address = text.split(['/', '?', '#']).next().unwrap_or(text);
    let address = address.rsplit('@').next().unwrap_or(address);
    let host = address.split(':').next().unwrap_or(address);
    let loopback = |ip: std::net::Ipv4Addr| ip.is_loopback() || ip.is_unspecified();
    host == "localhost"
        || address == "::1"
        || address.starts_with("[::1]")
        || host.parse().is_ok_and(loopback)
}

fn is_remote_url(text: &str) -> bool {
    authority(text).is_some() && !is_local(text)
}

/// A URL of another machine, other than the kind that only names an XML vocabulary.
fn is_web_address(text: &str) -> bool {
    let names = ["www.w3.org/", "schemas.", "purl.org/", "ns."];
    (text.starts_with("http") || text.starts_with("ws"))
        && !is_local(text)
        && authority(text).is_some_and(|it| !names.iter().any(|name| it.starts_with(name)))
}

/// `TCP:host:port`, as socat writes it.
fn is_remote_socket(text: &str) -> bool {
    text.split_once(':').is_some_and(|(kind, address)| {
        let kind = kind.to_ascii_lowercase();
        let kind = kind.trim_end_matches("-connect").trim_end_matches(['4', '6']);
        matches!(kind, "tcp" | "udp" | "openssl" | "ssl" | "proxy") && !is_local_host(address)
    })
}

/// `host:path`, as rsync writes it.
fn is_remote_path(text: &str) -> bool {
    text.split_once(':').is_some_and(|(host, path)| {
        let plain =
            |c: char| c.is_ascii_alphanumeric() || "@.-_".contains(c) || HOLE.starts_with(c);
        let named = host.contains('@') || path.is_empty() || path.starts_with(['/', '~']);
        named
            && !host.starts_with("UNIX")
            && host.len() > 1
            && host.chars().all(plain)
            && !is_local(text)
    })
}

fn is_set_id_mode(text: &str) -> bool {
    let octal = text.trim_start_matches("0o").trim_start_matches('0');
    let adds_s = |clause: &str| {
        clause.split_once(['+', '=']).is_some_and(|(who, bits)| {
            who.chars().all(|c| "ugoa".contains(c))
                && bits.chars().all(|c| "rwxXst".contains(c))
                && bits.contains('s')
        })
    };
    u16::from_str_radix(octal, 8).is_ok_and(|mode| octal.len() == 4 && mode & 0o6000 != 0)
        || text.split(',').any(adds_s)
        || matches!(text, "stat.S_ISUID" | "stat.S_ISGID")
}
