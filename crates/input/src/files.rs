//! The files that one question reads.

use crate::TextFile;
use grundy_budget::{Budget, Error};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

const MAX_ARGUMENT_BYTES: u64 = 256 << 20;

/// Reads files, and remembers which, so that a front end can refuse to write over one of them.
#[derive(Default)]
pub struct Files {
    budget: Budget,
    paths: Mutex<Vec<PathBuf>>,
}

impl Files {
    /// Reads files on behalf of the work that has this budget.
    pub fn new(budget: &Budget) -> Self {
        Files { budget: budget.clone(), paths: Mutex::default() }
    }

    fn lock(&self) -> MutexGuard<'_, Vec<PathBuf>> {
        self.paths.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The files that were read.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.lock().clone()
    }

    /// Reads a file of at most `max_bytes`, or for `-` standard input.
    pub fn read(&self, path: &Path, max_bytes: u64) -> Result<TextFile, Error> {
        self.lock().push(path.to_owned());
        self.budget.blocking(|| TextFile::read(path, max_bytes))
    }

    /// An argument that is a file's name or `-`, or else is itself the text, which if it is one
    /// line has `;` between its rows.
    pub fn read_argument(&self, argument: &str, called: &str) -> Result<TextFile, Error> {
        let path = Path::new(argument);
        let ending = path.extension().and_then(|ending| ending.to_str()).unwrap_or_default();
        let is_name = ending.len() > 1 && ending.bytes().all(|byte| byte.is_ascii_alphabetic());
        if argument == "-" || is_name || path.exists() {
            return self.read(path, MAX_ARGUMENT_BYTES);
        }
        let text = match argument.trim().contains('\n') {
            true => {
                argument.lines().map(|line| line.trim_end_matches(';').to_owned() + "\n").collect()
            }
            false => argument.replace(';', "\n"),
        };
        Ok(TextFile::inline(called, text))
    }
}
