//! Files that appear whole or not at all.

use crate::{Books, Failure, books};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use grundy_sprouts::{Budget, Certificate, checkpoint, spr};
use std::fmt;
use std::fs::{File, Permissions};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A certificate, compressed or not.
    Certificate,
    /// A book, compressed or not.
    Book,
    /// An SVG picture.
    Svg,
    /// A TikZ picture, for LaTeX.
    Tikz,
    /// A nimber database of Glop or SPOTS.
    Spr,
    /// The checkpoint of a search.
    Checkpoint,
}

/// How much of a file is read to tell its kind.
const HEAD_BYTES: u64 = 1 << 12;

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Kind::Certificate => "a certificate",
            Kind::Book => "a book",
            Kind::Svg => "an SVG picture",
            Kind::Tikz => "a TikZ picture by grundy",
            Kind::Spr => "a .spr database",
            Kind::Checkpoint => "a checkpoint",
        }
    }

    /// Whether a file that starts with these bytes is of this kind.
    fn starts(self, head: &[u8]) -> bool {
        let text = unpacked(head);
        let mut lines = text.trim_start_matches('\u{FEFF}').lines().map(str::trim);
        let first =
            lines.find(|line| !line.is_empty() && !line.starts_with('#')).unwrap_or_default();
        match self {
            Kind::Certificate => first.starts_with("grundy-certificate "),
            Kind::Book => first.starts_with("grundy-book "),
            Kind::Checkpoint => first.starts_with(checkpoint::START),
            Kind::Tikz => first.starts_with("% A Sprouts drawing by grundy"),
            Kind::Svg => {
                (first.starts_with("<?xml") || first.starts_with("<svg")) && text.contains("<svg")
            }
            Kind::Spr => spr::read_line(first).is_ok(),
        }
    }

    /// Fails if a picture's name promises another format. A long ending, as `mktemp` makes, names
    /// no format.
    fn check_name(self, path: &Path) -> Result<(), String> {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_format = ending.len() < 6 && ending.contains(char::is_alphabetic);
        match self {
            Kind::Svg if is_format && ending != "svg" => {
                Err(format!("the picture is SVG, so its name must end in .svg and not .{ending}"))
            }
            Kind::Tikz if is_format && !["tex", "tikz"].contains(&&*ending) => Err(format!(
                "the picture is TikZ, so its name must end in .tex or .tikz and not .{ending}"
            )),
            _ => Ok(()),
        }
    }

    /// Whether an ordinary file is of this kind.
    pub(crate) fn is_of(self, path: &Path) -> bool {
        path.is_file() && head(path).is_ok_and(|head| self.starts(&head))
    }
}

fn head(path: &Path) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    File::open(path)?.take(HEAD_BYTES).read_to_end(&mut head).map(|_| head)
}

/// The text at the start of a file, compressed or not.
fn unpacked(head: &[u8]) -> String {
    let mut text = Vec::new();
    // Only the start of the stream is there, so it ends in an error.
    _ = GzDecoder::new(head).take(4 * HEAD_BYTES).read_to_end(&mut text);
    String::from_utf8_lossy(if text.is_empty() { head } else { &text }).into_owned()
}

/// A book in the same folder that names this one as a parent.
fn child_of(book: &Path) -> Option<PathBuf> {
    let named = format!("parent {}", books::hash(&std::fs::read(book).ok()?));
    let paths = book.parent()?.read_dir().ok()?.flatten().map(|entry| entry.path());
    paths
        .filter(|path| path.extension().is_some_and(|ending| ending == "book") && path.is_file())
        .find(|path| head(path).is_ok_and(|head| unpacked(&head).contains(&named)))
}

/// A file to be written. It appears whole or not at all, and never replaces a store or an input.
pub struct OutputFile {
    kind: Kind,
    /// Whether it may replace a file of another kind.
    force: bool,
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
    /// Without `force`, it may replace only an empty file or one of the same `kind`.
    pub fn new<'a>(
        given: &Path,
        kind: Kind,
        force: bool,
        inputs: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<Self, Failure> {
        let refuse = |why: &dyn fmt::Display| {
            Failure::BadInput(format!("cannot write {}: {why}", given.display()))
        };
        let file = OutputFile {
            kind,
            force,
            given: given.to_owned(),
            path: resolve(given).map_err(|error| refuse(&error))?,
        };
        let is_or_serves = |input: PathBuf| {
            let mut journal = input.clone().into_os_string();
            journal.push("-journal");
            file.path == input || file.path == journal
        };
        if inputs.into_iter().any(|input| resolve(input).is_ok_and(is_or_serves)) {
            return Err(refuse(&"this command also reads or writes it"));
        }
        if given == Path::new("-") {
            return Err(refuse(&"give a file name; standard output has the results"));
        }
        kind.check_name(given).map_err(|cause| refuse(&cause))?;
        file.may_replace().map_err(|error| refuse(&error))?;
        file.draft().map_err(|error| refuse(&error.kind()))?;
        Ok(file)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Fails if something is in the file's place that should not be lost. Otherwise gives the
    /// permissions of what is there.
    fn may_replace(&self) -> io::Result<Option<Permissions>> {
        let Ok(about) = self.path.metadata() else { return Ok(None) };
        if !about.is_file() || about.permissions().readonly() {
            return Err(io::Error::other("it is read-only, or not an ordinary file"));
        }
        let head = head(&self.path)?;
        if head.starts_with(b"SQLite format") {
            return Err(io::Error::other("it is a store, which is never overwritten"));
        } else if !(self.force || head.is_empty() || self.kind.starts(&head)) {
            let kind = self.kind.name();
            let cause = format!("it exists and is not {kind}: add --force to replace it");
            return Err(io::Error::other(cause));
        } else if self.kind == Kind::Book
            && !self.force
            && let Some(child) = child_of(&self.path)
        {
            let cause = format!("{} builds on it: add --force to replace it", child.display());
            return Err(io::Error::other(cause));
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
            let file = temporary.persist(&self.path).map_err(|failed| failed.error)?;
            // The new name is safe from a power cut only once its folder is on disk. Some systems
            // cannot sync a folder, and the file is in place by now, so a failure is no error.
            _ = self.path.parent().map(|folder| File::open(folder)?.sync_all());
            Ok(file.metadata()?.len())
        };
        attempt().map_err(|failure| match (failure, budget.check()) {
            (Failure::Output(_), Err(stopped)) => stopped.into(),
            (Failure::Output(error), _) => {
                Failure::BadInput(format!("cannot write {self}: {error}"))
            }
            (other, _) => other,
        })
    }

    fn write_compressed(
        &self,
        level: Compression,
        budget: &Budget,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<u64, Failure> {
        self.write(budget, |out| {
            let mut text = BufWriter::new(GzEncoder::new(out, level));
            fill(&mut text)?;
            Ok(text.into_inner().map_err(|error| error.into_error())?.finish().map(drop)?)
        })
    }

    /// Writes a certificate, compressed. Returns the size of the file.
    pub fn write_certificate(
        &self,
        certificate: &mut Certificate,
        budget: &Budget,
    ) -> Result<u64, Failure> {
        self.write_compressed(Compression::default(), budget, |out| {
            certificate.write_within(out, budget)
        })
    }

    /// Writes the book of a certificate that was [made beyond](crate::Run::certify_beyond) `parents`,
    /// compressed. Returns the number of its lands, and the size of the file.
    pub fn write_book(
        &self,
        certificate: &Certificate,
        parents: &Books,
        budget: &Budget,
    ) -> Result<(usize, u64), Failure> {
        let book = certificate.book(parents.as_parents(), budget)?;
        let bytes = self.write_compressed(Compression::best(), budget, |out| book.write(out))?;
        Ok((book.lands.len(), bytes))
    }

    /// Writes a picture. It takes no budget, since a picture shows what was found before a limit too.
    pub fn write_picture(&self, text: &str) -> Result<(), Failure> {
        self.write(&Budget::default(), |out| Ok(out.write_all(text.as_bytes())?)).map(drop)
    }
}

impl fmt::Display for OutputFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.given.display().fmt(f)
    }
}
