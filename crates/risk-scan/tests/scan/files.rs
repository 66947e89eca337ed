use skillway_risk_scan::Language::{self, JavaScript, Python, Shell};
use skillway_risk_scan::{Cause, scan_file, scan_path, scan_text};

#[test]
fn the_shebang_decides_the_language_and_then_the_extension() {
    for (name, text, language) in [
        ("a.py", "#!/bin/sh\n", Some(Shell)),
        ("a", "#! /usr/bin/python3.12 -u\r\n", Some(Python)),
        ("a", "\u{feff}#!/usr/bin/env -S FOO=1 node --no-warnings\n", Some(JavaScript)),
        ("a", "#!/usr/bin/env -S uv run --script\n", Some(Python)),
        ("a", "#!/usr/bin/env -S uv run bash\n", Some(Shell)),
        ("a", "#!/usr/bin/env -S npx -y bun\n", Some(JavaScript)),
        ("my dir/é.PY", "", Some(Python)),
        ("a.tsx", "", Some(JavaScript)),
        ("a.sh", "#!/usr/bin/perl\n", None),
        ("a.rb", "", None),
    ] {
        assert_eq!(Language::detect(name, text), language, "{name} {text}");
    }
}

#[test]
fn what_cannot_be_read_is_never_clean() {
    for (name, bytes, cause) in [
        ("tool", &b"\x7fELF\x02\0"[..], Cause::Binary),
        ("a.sh", b"echo\0", Cause::Binary),
        ("a.rb", b"puts 1", Cause::UnknownLanguage),
        ("a.sh", b"ls\necho 'open", Cause::Unparsable { line: 2 }),
        ("a.py", b"x = 1\ny = (\n", Cause::Unparsable { line: 2 }),
        ("a.py", b"x = 1\n'''open\n\n", Cause::Unparsable { line: 2 }),
        ("a.py", b"os.system(f'sudo ({a}')", Cause::Unparsable { line: 1 }),
        ("a.py", b"os.system('sudo (' if a else 'doas (')", Cause::Unparsable { line: 1 }),
        ("a.sh", b"#!/bin/sh\rsudo id\r", Cause::Unparsable { line: 1 }),
        ("a.py", b"import\xc2\xa0os as o\no.setuid(0)", Cause::Unparsable { line: 1 }),
        ("a.js", b"f(\n]", Cause::Unparsable { line: 2 }),
        ("a.js", b"/* open", Cause::Unparsable { line: 1 }),
        ("a.sh", b"python3 - <<'E'\nx = 1\ny = (\nE", Cause::Unparsable { line: 3 }),
    ] {
        let scan = scan_file(name, bytes);
        assert_eq!((scan.cause(), scan.is_clean()), (Some(cause), false), "{name} {bytes:?}");
    }
}

#[test]
fn a_file_saved_on_windows_gives_the_same_findings() {
    for (name, text) in [
        ("a.sh", "#!/bin/sh\n# café\nif true; then\n  curl \\\n x.org\nfi\ncat <<E\nsudo\nE\n"),
        ("a.py", "import os\nif 1:\n\n    x = 'é' + \\\n 'b'\n    os.system('curl x.org')\n"),
        ("a.js", "// é\nconst a = `\n`\nfetch(a)\n"),
    ] {
        let clean = scan_file(name, text.as_bytes());
        assert_eq!(clean.findings().len(), 1, "{name}");
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(scan_file(name, windows.as_bytes()), clean);
        assert_eq!(scan_file(name, &utf16), clean);
    }
}

#[test]
fn only_a_regular_file_is_read() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    assert_eq!(scan_path(folder.join("README.md")).unwrap().cause(), Some(Cause::UnknownLanguage));
    assert_eq!(scan_path(folder).unwrap_err().to_string(), "it is not a regular file");
}

#[test]
fn a_comment_ends_where_the_interpreter_ends_it() {
    assert!(!scan_text("# a\ros.system('sudo id')", Python).is_clean());
    assert!(!scan_text("// a\u{2028}fetch(url)", JavaScript).is_clean());
    assert!(scan_text("# a\rsudo id\n", Shell).is_clean());
}
