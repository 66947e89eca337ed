//! Instruction files and output styles.

use napi_derive::napi;
use skillway::parts::instructions::Instruction;

use super::{Session, views};

/// One instruction file as the model gets it.
#[napi(object)]
pub struct InstructionFile {
    /// The file's path.
    pub path: String,
    /// Its text.
    pub content: String,
}

/// What a subfolder adds to a tool's result.
#[napi(object)]
pub struct SubfolderNotes {
    /// The texts to append to the result, each as a text of its own.
    pub notes: Vec<String>,
    /// What to tell the user.
    pub notices: Vec<String>,
}

#[napi]
impl Session {
    /// The instruction files for the system prompt, in order. `sent` are those that the harness has
    /// loaded itself. They come back unchanged, with Skillway's between them.
    #[napi(catch_unwind)]
    pub fn instructions(&self, sent: Vec<InstructionFile>) -> Vec<InstructionFile> {
        let sent = sent.iter().map(|file| Instruction::new(&file.path, &file.content)).collect();
        let merged = self.inner.workspace().instructions(sent).into_iter();
        merged.map(|it| InstructionFile { path: views::text(&it.file), content: it.text }).collect()
    }

    /// The text of the output style that is in use.
    #[napi(catch_unwind)]
    pub fn output_style(&self) -> Option<String> {
        self.inner.workspace().output_style()
    }

    /// Whether the last call named a file in a subfolder whose instructions or skills wait for the
    /// user's trust. Ask about the project, and then call `releaseSubfolders`.
    #[napi(catch_unwind)]
    pub fn withholds_subfolders(&self) -> bool {
        self.inner.conversation().withholds_subfolders()
    }

    /// What was withheld from the last call's result, if the project is trusted by now.
    #[napi(catch_unwind)]
    pub fn release_subfolders(&mut self) -> SubfolderNotes {
        let effect = self.inner.conversation_mut().release_subfolders();
        SubfolderNotes { notes: effect.notes, notices: effect.notices }
    }
}
