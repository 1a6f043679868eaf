//! The resources with which a question is answered.

use grundy_budget::Budget;
use grundy_input::Files;
use std::ops::Deref;

/// The budget of one question, and the files that it reads.
///
/// It dereferences to its [`Budget`], so it can be passed to any engine.
#[derive(Default)]
pub struct Context {
    budget: Budget,
    files: Files,
}

impl Context {
    /// A context that reads files in the ordinary way.
    pub fn new(budget: Budget) -> Self {
        Context { budget, files: Files::default() }
    }

    /// This context, reading through `files`.
    pub fn with_files(self, files: Files) -> Self {
        Context { files, ..self }
    }

    /// The reader through which a question must open the user's files.
    pub fn files(&self) -> &Files {
        &self.files
    }
}

impl Deref for Context {
    type Target = Budget;

    fn deref(&self) -> &Budget {
        &self.budget
    }
}
