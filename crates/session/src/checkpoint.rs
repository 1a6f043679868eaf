//! The file in which a long search keeps what a store does not.

use crate::{Failure, Kind, OutputFile, Run};
use grundy_sprouts::{Budget, checkpoint, cluster};
use std::fs::File;
use std::io::{BufReader, ErrorKind};
use std::time::{Duration, Instant};

/// When the next checkpoint of a long search is due, and where it goes.
pub struct Checkpoints<'a> {
    file: &'a OutputFile,
    every: Duration,
    last: Instant,
}

impl<'a> Checkpoints<'a> {
    /// A checkpoint each time that `every` has passed since the last one was finished.
    pub fn new(file: &'a OutputFile, every: Duration) -> Self {
        // With no time between them, the search would never go on.
        Checkpoints { file, every: every.max(Duration::from_millis(1)), last: Instant::now() }
    }

    /// The time until the next is due.
    pub(crate) fn time_left(&self) -> Duration {
        self.every.saturating_sub(self.last.elapsed())
    }

    pub(crate) fn write(&mut self, run: &mut Run) -> Result<(), Failure> {
        run.write_checkpoint(self.file)?;
        self.last = Instant::now();
        Ok(())
    }
}

impl Run<'_> {
    /// Goes on from the checkpoint that `file` is to replace, if there is one. Returns whether one
    /// had to be ignored, because another version of grundy wrote it.
    pub fn resume(&mut self, file: &OutputFile) -> Result<bool, Failure> {
        if !Kind::Checkpoint.is_of(file.path()) {
            return Ok(false);
        }
        let budget = self.budget();
        budget.set_subject("reading the checkpoint");
        let read = File::open(file.path())
            .and_then(|input| checkpoint::read(self.solver(), &mut BufReader::new(input), budget));
        let cause = match read {
            Ok(Ok(is_used)) => return Ok(!is_used),
            Ok(Err(cluster::Error::Stopped(stopped))) => return Err(stopped.into()),
            Ok(Err(_)) => {
                let cause = format!("the checkpoint {file} contradicts a proved value");
                return Err(Failure::FalseClaim(cause));
            }
            Err(error) => match error.kind() {
                ErrorKind::UnexpectedEof | ErrorKind::InvalidData => {
                    "it is damaged. Delete it to go on from the store alone".to_owned()
                }
                _ => error.to_string(),
            },
        };
        Err(Failure::BadInput(format!("cannot read the checkpoint {file}: {cause}")))
    }

    /// Writes a checkpoint. It takes no account of the budget, since it is most needed when that
    /// is spent.
    pub fn write_checkpoint(&mut self, file: &OutputFile) -> Result<(), Failure> {
        self.budget().set_subject("writing the checkpoint");
        file.write(&Budget::default(), |out| Ok(checkpoint::write(self.solver(), out)?)).map(drop)
    }
}
