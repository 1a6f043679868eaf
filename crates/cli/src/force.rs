//! `--force`, which every command that writes a file takes.

use clap::Args;
use grundy_session::{Failure, Kind, OutputFile};
use std::path::PathBuf;

#[derive(Args, Clone, Copy)]
pub struct Force {
    /// Replace an existing file even if it is of another kind, or has values that would be lost
    #[arg(long)]
    pub force: bool,
}

impl Force {
    /// The file that an option names, if it was given. It must be none of the `inputs`.
    pub fn output<'a>(
        self,
        path: Option<&PathBuf>,
        kind: Kind,
        inputs: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<Option<OutputFile>, Failure> {
        path.map(|path| OutputFile::new(path, kind, self.force, inputs)).transpose()
    }
}
