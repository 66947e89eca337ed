// Generated from release 0.2.0 by scripts/pin. Never edit it: an error here is a break in the API.

// skillway_documents::frontmatter::Field
const _: () = { fn check<'fields, 'a>(value: skillway_documents::frontmatter::Field<'fields, 'a>) { let skillway_documents::frontmatter::Field { .. } = value;  } };
const _: () = { fn check<'this, 'own, 'a>(this: &'this skillway_documents::frontmatter::Field<'own, 'a>) -> (Option<&'a str>,) { let result = (skillway_documents::frontmatter::Field::key(this),); result } };
const _: () = { fn check<'this, 'own, 'a>(this: &'this skillway_documents::frontmatter::Field<'own, 'a>) -> (Option<usize>,) { let result = (skillway_documents::frontmatter::Field::line(this),); result } };
const _: () = { fn check<'own, 'a>(this: skillway_documents::frontmatter::Field<'own, 'a>) -> (Option<String>,) { let result = (skillway_documents::frontmatter::Field::word(this),); result } };
const _: () = { fn check<'own, 'a>(this: skillway_documents::frontmatter::Field<'own, 'a>) -> (Option<String>,) { let result = (skillway_documents::frontmatter::Field::prose(this),); result } };
const _: () = { fn check<'own, 'a>(this: skillway_documents::frontmatter::Field<'own, 'a>) -> (Option<bool>,) { let result = (skillway_documents::frontmatter::Field::switch(this),); result } };
const _: () = { fn check<'own, 'a>(this: skillway_documents::frontmatter::Field<'own, 'a>) -> (Vec<String>,) { let result = (skillway_documents::frontmatter::Field::list(this),); result } };
const _: () = { fn check<'own, 'a>(this: skillway_documents::frontmatter::Field<'own, 'a>) -> (Option<serde_json::Value>,) { let result = (skillway_documents::frontmatter::Field::json(this),); result } };
const _: () = { fn check<'own, 'a>(this: skillway_documents::frontmatter::Field<'own, 'a>) -> (skillway_documents::frontmatter::Fields<'a>,) { let result = (skillway_documents::frontmatter::Field::nested(this),); result } };
const _: () = { fn check<'this, 'own, 'a>(this: &'this mut skillway_documents::frontmatter::Field<'own, 'a>) -> (bool,) { let result = (skillway_documents::frontmatter::Field::has_value(this),); result } };
const _: () = { fn check<'own, 'a>(this: skillway_documents::frontmatter::Field<'own, 'a>) -> ((),) { let result = (skillway_documents::frontmatter::Field::check(this),); result } };
const _: () = { fn check<'own, 'a>(this: skillway_documents::frontmatter::Field<'own, 'a>) -> ((),) { let result = (skillway_documents::frontmatter::Field::check_limits(this),); result } };
const _: () = { fn check<'fields, 'a>(value: skillway_documents::frontmatter::Field<'fields, 'a>) -> impl Send + Sync + Unpin + std::panic::RefUnwindSafe + std::fmt::Debug { value } };

// skillway_documents::frontmatter::Fields
const _: () = { fn check<'a>(value: skillway_documents::frontmatter::Fields<'a>) { let skillway_documents::frontmatter::Fields { .. } = value;  } };
const _: () = { fn check<'a>(text: &'a str, file: &std::path::Path, known: &'a [&'a str]) -> (Result<skillway_documents::frontmatter::Fields<'a>, skillway_documents::Diagnostic>,) { let result = (skillway_documents::frontmatter::Fields::of_markdown(text, file, known),); result } };
const _: () = { fn check<'a>(text: &'a str, known: &'a [&'a str]) -> (skillway_documents::frontmatter::Fields<'a>,) { let result = (skillway_documents::frontmatter::Fields::of_yaml(text, known),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_documents::frontmatter::Fields<'a>) -> (&'a str,) { let result = (skillway_documents::frontmatter::Fields::body(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_documents::frontmatter::Fields<'a>) -> (usize,) { let result = (skillway_documents::frontmatter::Fields::body_line(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_documents::frontmatter::Fields<'a>) -> (bool,) { let result = (skillway_documents::frontmatter::Fields::is_unclosed(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_documents::frontmatter::Fields<'a>) -> (bool,) { let result = (skillway_documents::frontmatter::Fields::is_present(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this mut skillway_documents::frontmatter::Fields<'a>, key: &str) -> (skillway_documents::frontmatter::Field<'this, 'a>,) { let result = (skillway_documents::frontmatter::Fields::get(this, key),); result } };
const _: () = { fn check<'this, 'a>(this: &'this mut skillway_documents::frontmatter::Fields<'a>, key: &str, restricting: bool, unclear: Option<bool>) -> (bool,) { let result = (skillway_documents::frontmatter::Fields::restricts(this, key, restricting, unclear),); result } };
const _: () = { fn check<'this, 'a>(this: &'this mut skillway_documents::frontmatter::Fields<'a>, visit: impl FnMut(skillway_documents::frontmatter::Field<'_, 'a>)) -> ((),) { let result = (skillway_documents::frontmatter::Fields::for_each(this, visit),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_documents::frontmatter::Fields<'a>, file: &std::path::Path) -> (Vec<skillway_documents::Diagnostic>,) { let result = (skillway_documents::frontmatter::Fields::diagnostics(this, file),); result } };
const _: () = { fn check<'a>(this: skillway_documents::frontmatter::Fields<'a>) -> (skillway_documents::frontmatter::Frontmatter,) { let result = (skillway_documents::frontmatter::Fields::into_frontmatter(this),); result } };
const _: () = { fn check<'a>(value: skillway_documents::frontmatter::Fields<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { value } };

// skillway_documents::frontmatter::Repair
const _: () = { fn check(value: skillway_documents::frontmatter::Repair) { let skillway_documents::frontmatter::Repair { kind, line, key, .. } = value; let _: *const skillway_documents::frontmatter::RepairKind = &raw const kind; let _: *const usize = &raw const line; let _: *const Option<String> = &raw const key; } };
const _: () = { fn check(line: usize) -> (skillway_documents::frontmatter::Repair,) { let result = (skillway_documents::frontmatter::Repair::not_utf8(line),); result } };
const _: () = { fn check<'this>(this: &'this skillway_documents::frontmatter::Repair) -> (String,) { let result = (skillway_documents::frontmatter::Repair::cause(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_documents::frontmatter::Repair) -> (&'static str,) { let result = (skillway_documents::frontmatter::Repair::remedy(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_documents::frontmatter::Repair, file: &std::path::Path) -> (skillway_documents::Diagnostic,) { let result = (skillway_documents::frontmatter::Repair::to_diagnostic(this, file),); result } };
const _: () = { fn check(value: skillway_documents::frontmatter::Repair) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_documents::frontmatter::RepairKind
const _: () = { fn check(value: skillway_documents::frontmatter::RepairKind) { use skillway_documents::frontmatter::RepairKind::{LeadingBlank, Unclosed, StrayLine, Indentation, MissingSpace, DuplicateKey, UnquotedColon, UnquotedHash, InvalidYaml, NotText, LooseBoolean, InvalidValue, TooDeep, TooManyAliases, NotUtf8, LeadingComment, MisspeltRestriction, UnclearRestriction, MisplacedRestriction}; match value {
    LeadingBlank => {}
    Unclosed => {}
    StrayLine => {}
    Indentation => {}
    MissingSpace => {}
    DuplicateKey => {}
    UnquotedColon => {}
    UnquotedHash => {}
    InvalidYaml => {}
    NotText => {}
    LooseBoolean => {}
    InvalidValue => {}
    TooDeep => {}
    TooManyAliases => {}
    NotUtf8 => {}
    LeadingComment => {}
    MisspeltRestriction => {}
    UnclearRestriction => {}
    MisplacedRestriction => {}
    _ => {}
} } };
const _: () = { use skillway_documents::frontmatter::RepairKind::*; assert!(LeadingBlank as isize == 0); assert!(Unclosed as isize == 1); assert!(StrayLine as isize == 2); assert!(Indentation as isize == 3); assert!(MissingSpace as isize == 4); assert!(DuplicateKey as isize == 5); assert!(UnquotedColon as isize == 6); assert!(UnquotedHash as isize == 7); assert!(InvalidYaml as isize == 8); assert!(NotText as isize == 9); assert!(LooseBoolean as isize == 10); assert!(InvalidValue as isize == 11); assert!(TooDeep as isize == 12); assert!(TooManyAliases as isize == 13); assert!(NotUtf8 as isize == 14); assert!(LeadingComment as isize == 15); assert!(MisspeltRestriction as isize == 16); assert!(UnclearRestriction as isize == 17); assert!(MisplacedRestriction as isize == 18); };
const _: () = { fn check(this: skillway_documents::frontmatter::RepairKind) -> (bool,) { let result = (skillway_documents::frontmatter::RepairKind::breaks_strict_yaml(this),); result } };
const _: () = { fn check(this: skillway_documents::frontmatter::RepairKind) -> (bool,) { let result = (skillway_documents::frontmatter::RepairKind::loses_content(this),); result } };
const _: () = { fn check(this: skillway_documents::frontmatter::RepairKind) -> (&'static str,) { let result = (skillway_documents::frontmatter::RepairKind::as_str(this),); result } };
const _: () = { fn check(value: skillway_documents::frontmatter::RepairKind) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { value } };

// skillway_documents::frontmatter::split_list
const _: () = { fn check(text: &str) -> (Vec<&str>,) { let result = (skillway_documents::frontmatter::split_list(text),); result } };

// skillway_documents::frontmatter::Frontmatter
const _: () = { fn check(value: skillway_documents::frontmatter::Frontmatter) { let skillway_documents::frontmatter::Frontmatter { present, keys, repairs, .. } = value; let _: *const bool = &raw const present; let _: *const Vec<skillway_documents::frontmatter::Key> = &raw const keys; let _: *const Vec<skillway_documents::frontmatter::Repair> = &raw const repairs; } };
const _: () = { fn check<'this>(this: &'this skillway_documents::frontmatter::Frontmatter, name: &str) -> (Option<&'this skillway_documents::frontmatter::Key>,) { let result = (skillway_documents::frontmatter::Frontmatter::key(this, name),); result } };
const _: () = { fn check(value: skillway_documents::frontmatter::Frontmatter) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { value } };

// skillway_documents::frontmatter::Key
const _: () = { fn check(value: skillway_documents::frontmatter::Key) { let skillway_documents::frontmatter::Key { name, line, raw, .. } = value; let _: *const String = &raw const name; let _: *const usize = &raw const line; let _: *const String = &raw const raw; } };
const _: () = { fn check(value: skillway_documents::frontmatter::Key) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_documents::json_file::MAX_LOCK_WAIT
const _: std::time::Duration = skillway_documents::json_file::MAX_LOCK_WAIT;

// skillway_documents::json_file::Object
const _: () = { fn check(value: skillway_documents::json_file::Object) -> serde_json::Map<String, serde_json::Value> { value } };

// skillway_documents::json_file::FileError
const _: () = { fn check(value: skillway_documents::json_file::FileError) { let skillway_documents::json_file::FileError { file, cause, .. } = value; let _: *const std::path::PathBuf = &raw const file; let _: *const String = &raw const cause; } };
const _: () = { fn check(file: &std::path::Path, cause: impl std::string::ToString) -> (skillway_documents::json_file::FileError,) { let result = (skillway_documents::json_file::FileError::new(file, cause),); result } };
const _: () = { fn check(value: skillway_documents::json_file::FileError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + Clone + std::error::Error + std::fmt::Display { value } };
const _: () = { fn check(value: skillway_documents::Diagnostic) -> impl From<skillway_documents::json_file::FileError> { value } };

// skillway_documents::json_file::read
const _: () = { fn check<T: serde::de::DeserializeOwned>(file: &std::path::Path) -> (Result<Option<T>, skillway_documents::json_file::FileError>,) { let result = (skillway_documents::json_file::read(file),); result } };

// skillway_documents::json_file::read_with_comments
const _: () = { fn check<T: serde::de::DeserializeOwned>(file: &std::path::Path) -> (Result<Option<T>, skillway_documents::json_file::FileError>,) { let result = (skillway_documents::json_file::read_with_comments(file),); result } };

// skillway_documents::json_file::read_object
const _: () = { fn check(file: &std::path::Path) -> (Result<Option<skillway_documents::json_file::Object>, skillway_documents::Diagnostic>,) { let result = (skillway_documents::json_file::read_object(file),); result } };

// skillway_documents::json_file::read_text
const _: () = { fn check(file: &std::path::Path, max_bytes: usize) -> (Result<Option<String>, skillway_documents::Diagnostic>,) { let result = (skillway_documents::json_file::read_text(file, max_bytes),); result } };

// skillway_documents::json_file::parse_object
const _: () = { fn check(text: &str, file: &std::path::Path) -> (Result<skillway_documents::json_file::Object, skillway_documents::Diagnostic>,) { let result = (skillway_documents::json_file::parse_object(text, file),); result } };

// skillway_documents::json_file::parse_object_with_comments
const _: () = { fn check(text: &str, file: &std::path::Path) -> (Result<skillway_documents::json_file::Object, skillway_documents::Diagnostic>,) { let result = (skillway_documents::json_file::parse_object_with_comments(text, file),); result } };

// skillway_documents::json_file::salvage_object
const _: () = { fn check(text: &str) -> (Option<skillway_documents::json_file::Object>,) { let result = (skillway_documents::json_file::salvage_object(text),); result } };

// skillway_documents::json_file::update
const _: () = { fn check<T, R>(file: &std::path::Path, change: impl FnOnce(&mut T) -> R) -> (Result<R, skillway_documents::json_file::FileError>,) where T: serde::de::DeserializeOwned + serde::Serialize + Default { let result = (skillway_documents::json_file::update(file, change),); result } };

// skillway_documents::limits::MAX_FILE_BYTES
const _: usize = skillway_documents::limits::MAX_FILE_BYTES;

// skillway_documents::limits::MAX_FRONTMATTER_BYTES
const _: usize = skillway_documents::limits::MAX_FRONTMATTER_BYTES;

// skillway_documents::limits::MAX_FRONTMATTER_LEVELS
const _: usize = skillway_documents::limits::MAX_FRONTMATTER_LEVELS;

// skillway_documents::limits::MAX_ALIAS_EXPANSION_BYTES
const _: usize = skillway_documents::limits::MAX_ALIAS_EXPANSION_BYTES;

// skillway_documents::limits::MAX_FOLDER_LEVELS
const _: usize = skillway_documents::limits::MAX_FOLDER_LEVELS;

// skillway_documents::limits::MAX_FOLDER_ENTRIES
const _: usize = skillway_documents::limits::MAX_FOLDER_ENTRIES;

// skillway_documents::limits::MAX_JSON_BYTES
const _: usize = skillway_documents::limits::MAX_JSON_BYTES;

// skillway_documents::markdown::Region
const _: () = { fn check(value: skillway_documents::markdown::Region) { let skillway_documents::markdown::Region { span, kind, .. } = value; let _: *const skillway_documents::markdown::Span = &raw const span; let _: *const skillway_documents::markdown::RegionKind = &raw const kind; } };
const _: () = { fn check(value: skillway_documents::markdown::Region) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway_documents::markdown::RegionKind
const _: () = { fn check(value: skillway_documents::markdown::RegionKind) { use skillway_documents::markdown::RegionKind::{Prose, Code, Example, Command}; match value {
    Prose => {}
    Code => {}
    Example => {}
    Command => {}
    _ => {}
} } };
const _: () = { use skillway_documents::markdown::RegionKind::*; assert!(Prose as isize == 0); assert!(Code as isize == 1); assert!(Example as isize == 2); assert!(Command as isize == 3); };
const _: () = { fn check(value: skillway_documents::markdown::RegionKind) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_documents::markdown::Regions
const _: () = { fn check<'a>(value: skillway_documents::markdown::Regions<'a>) { let skillway_documents::markdown::Regions { .. } = value;  } };
const _: () = { fn check<'a>(text: &'a [u8]) -> (skillway_documents::markdown::Regions<'a>,) { let result = (skillway_documents::markdown::Regions::new(text),); result } };
const _: () = { fn check<'a>(value: skillway_documents::markdown::Regions<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe { value } };
const _: () = { fn check<'own>(value: skillway_documents::markdown::Regions<'own>) -> impl Iterator<Item = skillway_documents::markdown::Region> { value } };

// skillway_documents::markdown::Placeholder
const _: () = { fn check(value: skillway_documents::markdown::Placeholder) { let skillway_documents::markdown::Placeholder { span, source, .. } = value; let _: *const skillway_documents::markdown::Span = &raw const span; let _: *const skillway_documents::markdown::Span = &raw const source; } };
const _: () = { fn check(value: skillway_documents::markdown::Placeholder) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_documents::markdown::find_placeholders
const _: () = { fn check(text: impl AsRef<[u8]>) -> (Vec<skillway_documents::markdown::Placeholder>,) { let result = (skillway_documents::markdown::find_placeholders(text),); result } };

// skillway_documents::markdown::find_placeholders_utf16
const _: () = { fn check(text: &[u16]) -> (Vec<skillway_documents::markdown::Placeholder>,) { let result = (skillway_documents::markdown::find_placeholders_utf16(text),); result } };

// skillway_documents::markdown::Span
const _: () = { fn check(value: skillway_documents::markdown::Span) -> std::ops::Range<usize> { value } };

// skillway_documents::markdown::prose_spans
const _: () = { fn check(text: &str) -> (Vec<skillway_documents::markdown::Span>,) { let result = (skillway_documents::markdown::prose_spans(text),); result } };

// skillway_documents::markdown::prose_spans_of_prompt
const _: () = { fn check(text: &str) -> (Vec<skillway_documents::markdown::Span>,) { let result = (skillway_documents::markdown::prose_spans_of_prompt(text),); result } };

// skillway_documents::markdown::is_space
const _: () = { fn check(character: char) -> (bool,) { let result = (skillway_documents::markdown::is_space(character),); result } };

// skillway_documents::spelling::letters
const _: () = { fn check(text: &str) -> (impl Iterator<Item = char>,) { let result = (skillway_documents::spelling::letters(text),); result } };

// skillway_documents::spelling::is_same_key
const _: () = { fn check(one: &str, other: &str) -> (bool,) { let result = (skillway_documents::spelling::is_same_key(one, other),); result } };

// skillway_documents::spelling::is_meant_as
const _: () = { fn check(written: &str, key: &str) -> (bool,) { let result = (skillway_documents::spelling::is_meant_as(written, key),); result } };

// skillway_documents::spelling::switch_word
const _: () = { fn check(text: &str) -> (Option<bool>,) { let result = (skillway_documents::spelling::switch_word(text),); result } };

// skillway_documents::text_file::TextFile
const _: () = { fn check<'a>(value: skillway_documents::text_file::TextFile<'a>) { let skillway_documents::text_file::TextFile { .. } = value;  } };
const _: () = { fn check<'a>(folder: std::os::fd::BorrowedFd<'_>, name: &std::path::Path, path: &'a std::path::Path, max_bytes: usize) -> (Result<skillway_documents::text_file::TextFile<'a>, skillway_documents::Diagnostic>,) { let result = (skillway_documents::text_file::TextFile::open_at(folder, name, path, max_bytes),); result } };
const _: () = { fn check<'this, 'a>(this: &'this mut skillway_documents::text_file::TextFile<'a>, bytes: &mut Vec<u8>, count: usize) -> (Result<bool, skillway_documents::Diagnostic>,) { let result = (skillway_documents::text_file::TextFile::fill(this, bytes, count),); result } };
const _: () = { fn check<'a>(value: skillway_documents::text_file::TextFile<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { value } };

// skillway_documents::text_file::too_large
const _: () = { fn check(path: &std::path::Path, size: usize, max_bytes: usize) -> (skillway_documents::Diagnostic,) { let result = (skillway_documents::text_file::too_large(path, size, max_bytes),); result } };

// skillway_documents::text_file::read
const _: () = { fn check(path: &std::path::Path, max_bytes: usize) -> (Result<String, skillway_documents::Diagnostic>,) { let result = (skillway_documents::text_file::read(path, max_bytes),); result } };

// skillway_documents::text_file::read_markdown
const _: () = { fn check(path: &std::path::Path) -> (Result<String, skillway_documents::Diagnostic>,) { let result = (skillway_documents::text_file::read_markdown(path),); result } };

// skillway_documents::text_file::read_bytes
const _: () = { fn check(path: &std::path::Path, max_bytes: usize) -> (Result<Vec<u8>, skillway_documents::Diagnostic>,) { let result = (skillway_documents::text_file::read_bytes(path, max_bytes),); result } };

// skillway_documents::text_file::Text
const _: () = { fn check<'a>(value: skillway_documents::text_file::Text<'a>) { let skillway_documents::text_file::Text { text, .. } = value; let _: *const std::borrow::Cow<'a, str> = &raw const text; } };
const _: () = { fn check<'a>(bytes: &'a [u8]) -> (skillway_documents::text_file::Text<'a>,) { let result = (skillway_documents::text_file::Text::decode(bytes),); result } };
const _: () = { fn check<'a>(bytes: &'a [u8], path: &std::path::Path) -> (Result<skillway_documents::text_file::Text<'a>, skillway_documents::Diagnostic>,) { let result = (skillway_documents::text_file::Text::markdown(bytes, path),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_documents::text_file::Text<'a>) -> (Option<usize>,) { let result = (skillway_documents::text_file::Text::damaged_line(this),); result } };
const _: () = { fn check<'a>(value: skillway_documents::text_file::Text<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway_documents::toml_file::parse_table
const _: () = { fn check(text: &str, file: &std::path::Path) -> (Result<skillway_documents::json_file::Object, skillway_documents::Diagnostic>,) { let result = (skillway_documents::toml_file::parse_table(text, file),); result } };

// skillway_documents::Diagnostic
const _: () = { fn check(value: skillway_documents::Diagnostic) { let skillway_documents::Diagnostic { kind, file, line, cause, remedy, part, .. } = value; let _: *const skillway_documents::DiagnosticKind = &raw const kind; let _: *const std::path::PathBuf = &raw const file; let _: *const Option<usize> = &raw const line; let _: *const String = &raw const cause; let _: *const Option<String> = &raw const remedy; let _: *const Option<skillway_documents::PartKind> = &raw const part; } };
const _: () = { fn check(kind: skillway_documents::DiagnosticKind, file: impl Into<std::path::PathBuf>, cause: impl Into<String>) -> (skillway_documents::Diagnostic,) { let result = (skillway_documents::Diagnostic::new(kind, file, cause),); result } };
const _: () = { fn check(this: skillway_documents::Diagnostic, line: usize) -> (skillway_documents::Diagnostic,) { let result = (skillway_documents::Diagnostic::at_line(this, line),); result } };
const _: () = { fn check(this: skillway_documents::Diagnostic, remedy: impl Into<String>) -> (skillway_documents::Diagnostic,) { let result = (skillway_documents::Diagnostic::with_remedy(this, remedy),); result } };
const _: () = { fn check(this: skillway_documents::Diagnostic, part: skillway_documents::PartKind) -> (skillway_documents::Diagnostic,) { let result = (skillway_documents::Diagnostic::about(this, part),); result } };
const _: () = { fn check(this: skillway_documents::Diagnostic, cause: impl Into<String>) -> (skillway_documents::Diagnostic,) { let result = (skillway_documents::Diagnostic::with_cause(this, cause),); result } };
const _: () = { fn check(path: &std::path::Path, error: impl Into<std::io::Error>) -> (skillway_documents::Diagnostic,) { let result = (skillway_documents::Diagnostic::from_io(path, error),); result } };
const _: () = { fn check(value: skillway_documents::Diagnostic) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + From<skillway_documents::json_file::FileError> + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize + std::fmt::Display + std::error::Error { value } };

// skillway_documents::DiagnosticKind
const _: () = { fn check(value: skillway_documents::DiagnosticKind) { use skillway_documents::DiagnosticKind::{Missing, Unreadable, DanglingLink, Misnamed, Limit, Frontmatter, Shadowed, Manifest, Escapes, NotRun, Withheld}; match value {
    Missing => {}
    Unreadable => {}
    DanglingLink => {}
    Misnamed => {}
    Limit => {}
    Frontmatter => {}
    Shadowed => {}
    Manifest => {}
    Escapes => {}
    NotRun => {}
    Withheld => {}
    _ => {}
} } };
const _: () = { use skillway_documents::DiagnosticKind::*; assert!(Missing as isize == 0); assert!(Unreadable as isize == 1); assert!(DanglingLink as isize == 2); assert!(Misnamed as isize == 3); assert!(Limit as isize == 4); assert!(Frontmatter as isize == 5); assert!(Shadowed as isize == 6); assert!(Manifest as isize == 7); assert!(Escapes as isize == 8); assert!(NotRun as isize == 9); assert!(Withheld as isize == 10); };
const _: () = { fn check(this: skillway_documents::DiagnosticKind) -> (&'static str,) { let result = (skillway_documents::DiagnosticKind::as_str(this),); result } };
const _: () = { fn check(value: skillway_documents::DiagnosticKind) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize { value } };

// skillway_documents::PartKind
const _: () = { fn check(value: skillway_documents::PartKind) { use skillway_documents::PartKind::{Hooks, Agents, McpServers, LspServers, OutputStyles, Monitors}; match value {
    Hooks => {}
    Agents => {}
    McpServers => {}
    LspServers => {}
    OutputStyles => {}
    Monitors => {}
    _ => {}
} } };
const _: () = { use skillway_documents::PartKind::*; assert!(Hooks as isize == 0); assert!(Agents as isize == 1); assert!(McpServers as isize == 2); assert!(LspServers as isize == 3); assert!(OutputStyles as isize == 4); assert!(Monitors as isize == 5); };
const _: () = { fn check(this: skillway_documents::PartKind) -> (&'static str,) { let result = (skillway_documents::PartKind::noun(this),); result } };
const _: () = { fn check(value: skillway_documents::PartKind) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { value } };

// skillway_documents::Dialect
const _: () = { fn check(value: skillway_documents::Dialect) { use skillway_documents::Dialect::{ClaudeCode, Codex, OpenCode}; match value {
    ClaudeCode => {}
    Codex => {}
    OpenCode => {}
    _ => {}
} } };
const _: () = { use skillway_documents::Dialect::*; assert!(ClaudeCode as isize == 0); assert!(Codex as isize == 1); assert!(OpenCode as isize == 2); };
const _: () = { fn check(value: skillway_documents::Dialect) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash { value } };
const _: () = { fn check(value: skillway_documents::FileError) -> skillway_documents::json_file::FileError { value } };

// skillway_documents::MarkdownFile
const _: () = { fn check(value: skillway_documents::MarkdownFile) { let skillway_documents::MarkdownFile { file, canonical_file, subfolders, .. } = value; let _: *const std::path::PathBuf = &raw const file; let _: *const std::path::PathBuf = &raw const canonical_file; let _: *const Vec<String> = &raw const subfolders; } };
const _: () = { fn check(value: skillway_documents::MarkdownFile) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_documents::MarkdownFiles
const _: () = { fn check(value: skillway_documents::MarkdownFiles) { let skillway_documents::MarkdownFiles { files, diagnostics, .. } = value; let _: *const Vec<skillway_documents::MarkdownFile> = &raw const files; let _: *const Vec<skillway_documents::Diagnostic> = &raw const diagnostics; } };
const _: () = { fn check(path: &std::path::Path, boundary: Option<&std::path::Path>) -> (skillway_documents::MarkdownFiles,) { let result = (skillway_documents::MarkdownFiles::find(path, boundary),); result } };
const _: () = { fn check(value: skillway_documents::MarkdownFiles) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { value } };

// skillway_documents::Scope
const _: () = { fn check(value: skillway_documents::Scope) { use skillway_documents::Scope::{User, Project}; match value {
    User => {}
    Project => {}
} } };
const _: () = { use skillway_documents::Scope::*; assert!(User as isize == 0); assert!(Project as isize == 1); };
const _: () = { fn check(this: skillway_documents::Scope) -> (&'static str,) { let result = (skillway_documents::Scope::as_str(this),); result } };
const _: () = { fn check(value: skillway_documents::Scope) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize { value } };
