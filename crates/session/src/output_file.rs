//! Files that appear whole or not at all.

use crate::Failure;
use flate2::Compression;
use flate2::write::GzEncoder;
use grundy_sprouts::{Budget, Certificate};
use std::fmt;
use std::fs::{File, Permissions};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// A file to be written. It appears whole or not at all, and never replaces a store or an input.
pub struct OutputFile {
    given: PathBuf,
    /// With links followed, so that a link is written through and not replaced.
    path: PathBuf,
}

/// The file being written. It refuses more once the budget is spent.
pub struct Draft<'a> {
    file: BufWriter<&'a File>,
    budget: &'a Budget,
}

impl Write for Draft<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.budget.check().map_err(io::Error::other)?;
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

fn resolve(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|error| {
        let path = std::path::absolute(path)?;
        let (folder, name) = path.parent().zip(path.file_name()).ok_or(error)?;
        Ok(folder.canonicalize()?.join(name))
    })
}

impl OutputFile {
    /// Checks now, before any long work, that the file can be written and is none of `inputs`.
    pub fn new<'a>(
        given: &Path,
        inputs: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<Self, Failure> {
        let refuse = |why: &dyn fmt::Display| {
            Failure::BadInput(format!("cannot write {}: {why}", given.display()))
        };
        let file = OutputFile {
            given: given.to_owned(),
            path: resolve(given).map_err(|error| refuse(&error))?,
        };
        let is_or_serves = |input: PathBuf| {
            let mut journal = input.clone().into_os_string();
            journal.push("-journal");
            file.path == input || file.path == journal
        };
        if inputs.into_iter().any(|input| resolve(input).is_ok_and(is_or_serves)) {
            return Err(refuse(&"this command also reads it"));
        }
        if given == Path::new("-") {
            return Err(refuse(&"give a file name; standard output has the results"));
        }
        file.may_replace().map_err(|error| refuse(&error))?;
        file.draft().map_err(|error| refuse(&error.kind()))?;
        Ok(file)
    }

    /// Fails if something is in the file's place that should not be lost. Otherwise gives the
    /// permissions of what is there.
    fn may_replace(&self) -> io::Result<Option<Permissions>> {
        let Ok(about) = self.path.metadata() else { return Ok(None) };
        if !about.is_file() || about.permissions().readonly() {
            return Err(io::Error::other("it is read-only, or not an ordinary file"));
        }
        let mut start = [0; 13];
        if File::open(&self.path)?.read_exact(&mut start).is_ok() && start == *b"SQLite format" {
            return Err(io::Error::other("it is a store, which is never overwritten"));
        }
        Ok(Some(about.permissions()))
    }

    fn draft(&self) -> io::Result<NamedTempFile> {
        let mut builder = tempfile::Builder::new();
        // As for any new file, the umask decides who may read it.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        builder.prefix(".grundy-").tempfile_in(self.path.parent().unwrap_or(&self.path))
    }

    /// Fills a draft beside the file, and renames it into place. Returns its size.
    pub fn write(
        &self,
        budget: &Budget,
        fill: impl FnOnce(&mut Draft) -> Result<(), Failure>,
    ) -> Result<u64, Failure> {
        let attempt = || {
            let temporary = self.draft()?;
            let mut draft = Draft { file: BufWriter::new(temporary.as_file()), budget };
            fill(&mut draft)?;
            draft.flush()?;
            drop(draft);
            if let Some(permissions) = self.may_replace()? {
                temporary.as_file().set_permissions(permissions)?;
            }
            temporary.as_file().sync_all()?;
            Ok(temporary.persist(&self.path).map_err(|failed| failed.error)?.metadata()?.len())
        };
        attempt().map_err(|failure| match (failure, budget.check()) {
            (Failure::Output(_), Err(stopped)) => stopped.into(),
            (Failure::Output(error), _) => {
                Failure::BadInput(format!("cannot write {self}: {error}"))
            }
            (other, _) => other,
        })
    }

    /// Writes a certificate, compressed. Returns the size of the file.
    pub fn write_certificate(
        &self,
        certificate: &mut Certificate,
        budget: &Budget,
    ) -> Result<u64, Failure> {
        self.write(budget, |out| {
            let mut text = BufWriter::new(GzEncoder::new(out, Compression::default()));
            certificate.write(&mut text)?;
            Ok(text.into_inner().map_err(|error| error.into_error())?.finish().map(drop)?)
        })
    }

    /// Writes a picture. It takes no budget, since a picture shows what was found before a limit too.
    pub fn write_svg(&self, svg: &str) -> Result<(), Failure> {
        self.write(&Budget::default(), |out| Ok(out.write_all(svg.as_bytes())?)).map(drop)
    }
}

impl fmt::Display for OutputFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.given.display().fmt(f)
    }
}
