//! Finding the scripts of a skill that its own command may still take from the workspace.

use std::path::Path;

use skillway_shell_spans::programs::Interpreter;

use crate::SkillFile;
use crate::search::{Search, Wanted};

/// The skill's scripts that the shell text `word` may mean, and that the workspace has too.
pub(crate) fn in_word(search: &Search, word: &str) -> Vec<SkillFile> {
    let pieces = word.split(|it: char| it.is_whitespace() || "'\"`;&|<>()=".contains(it));
    let pieces = pieces.filter(|piece| piece.contains(['/', '.']));
    let shadowed = |piece: &str| match piece.find(['*', '?', '[', '{', '$']) {
        None => search.shadowed(piece.as_ref(), Wanted::Script),
        // `scripts/*.sh` and `scripts/$name.sh` may mean any script in the folder.
        Some(open) if Interpreter::for_file(piece).is_some() => {
            let folder = Path::new(piece[..open].rsplit_once('/')?.0);
            folder.file_name().and_then(|_| search.shadowed(folder, Wanted::Folder))
        }
        Some(_) => None,
    };
    pieces.filter_map(shadowed).collect()
}

/// The skill's file for the Python module `name`, if the workspace has that module too.
pub(crate) fn of_module(search: &Search, name: &str) -> Option<SkillFile> {
    let path = name.replace('.', "/");
    let files = [format!("{path}.py"), format!("{path}/__main__.py")];
    files.iter().find_map(|file| search.shadowed(file.as_ref(), Wanted::File))
}
