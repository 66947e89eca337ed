//! What an approval is bound to: a command, and the bytes of the scripts that it runs or names.

mod paths;
mod scripts;
mod version_1;

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use sha2::{Digest, Sha256};

use crate::Environment;
use crate::parts::skills::variables::Variables;

/// How much of a file is hashed. Past this, its size and time of change stand for the rest.
const MAX_HASHED_BYTES: u64 = 64 * 1024 * 1024;

/// What a dialog says of a command whose hash does not cover the scripts that it runs.
pub(crate) const TEXT_ONLY_WARNING: &str = "\"Always\" covers only the command's text: the scripts that it runs cannot be known in advance.";

/// The hash of a command together with its scripts.
#[derive(Clone, Debug)]
pub(crate) struct CommandHash {
    pub(crate) hash: String,
    /// Whether every script that the command runs is known, so that a change to one changes the hash.
    pub(crate) covers_scripts: bool,
}

/// Hashes a placeholder. `source` is as written, and `script` has its arguments and paths filled in.
///
/// The hash covers the files that format version 1 covers, and any script that its rule misses.
/// So a stored hash stays valid unless it left a script out.
pub(crate) fn of_placeholder(
    source: &str,
    script: &str,
    environment: &Environment,
    variables: &Variables,
) -> CommandHash {
    let mut found = scripts::of(script, environment, variables);
    found.files.extend(version_1::files(source, script, environment, variables));
    CommandHash { hash: hash(source, found.files), covers_scripts: found.are_all_known }
}

/// Hashes a bash command and the scripts that it runs or names. Data files are not covered.
pub(crate) fn of_shell(
    command: &str,
    environment: &Environment,
    variables: &Variables,
) -> CommandHash {
    let found = scripts::of(command, environment, variables);
    CommandHash { hash: hash(command, found.files), covers_scripts: found.are_all_known }
}

fn hash(text: &str, files: BTreeSet<PathBuf>) -> String {
    let mut fingerprint = Fingerprint::default();
    fingerprint.add(text.as_bytes());
    for file in files {
        fingerprint.add(file.as_os_str().as_encoded_bytes());
        // A file that cannot be read hashes differently once it can.
        let _ = File::open(&file).and_then(|file| fingerprint.add_file(file));
    }
    fingerprint.finish()
}

/// A SHA-256 hash that is built from a list of parts.
#[derive(Default)]
pub(crate) struct Fingerprint(Sha256);

impl Fingerprint {
    /// Adds a part. Its length comes first, so that no two lists of parts have the same bytes.
    pub(crate) fn add(&mut self, part: &[u8]) -> &mut Self {
        self.0.update((part.len() as u64).to_le_bytes());
        self.0.update(part);
        self
    }

    /// Adds a file's bytes, and returns them.
    pub(crate) fn add_file(&mut self, file: File) -> io::Result<Vec<u8>> {
        let (metadata, mut bytes) = (file.metadata()?, Vec::new());
        file.take(MAX_HASHED_BYTES).read_to_end(&mut bytes)?;
        self.add(&bytes);
        if metadata.len() > MAX_HASHED_BYTES {
            self.add(format!("{} {:?}", metadata.len(), metadata.modified()?).as_bytes());
        }
        Ok(bytes)
    }

    /// The hash, in hexadecimal.
    pub(crate) fn finish(self) -> String {
        self.0.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
    }
}
