//! Books as files: finding their parents, and verifying them. `docs/books.md` is the manual.

use crate::Failure;
use crate::check::{max_resident_bytes, run_checker};
use grundy_check::Report;
use grundy_sprouts::book::{Book, Parent};
use grundy_sprouts::{Budget, Certificate, Convention, Settings};
use sha2::{Digest, Sha256};
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const MAX_FILE_BYTES: u64 = 1 << 30;

/// The most books that are read at once, parents included.
const MAX_BOOKS: usize = 1024;

pub(crate) fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The bytes of a file, or for `-` of standard input.
fn read_file(path: &Path, budget: &Budget) -> Result<Vec<u8>, Failure> {
    let unreadable =
        |cause: &dyn Display| Failure::BadInput(format!("cannot read {}: {cause}", path.display()));
    let too_large = || unreadable(&"a book may have at most 1 GiB");
    if path.metadata().is_ok_and(|about| about.len() > MAX_FILE_BYTES) {
        return Err(too_large());
    }
    let (mut bytes, most) = (Vec::new(), MAX_FILE_BYTES.min(budget.memory() as u64 / 2));
    let read = budget.blocking(|| match path == Path::new("-") {
        true => io::stdin().take(most + 1).read_to_end(&mut bytes),
        false => File::open(path)?.take(most + 1).read_to_end(&mut bytes),
    });
    let len = read.map_err(|error| unreadable(&error))?;
    budget.fits(2 * len)?;
    if len as u64 > most { Err(too_large()) } else { Ok(bytes) }
}

/// Some books that were named, and all the books that they build on.
#[derive(Default)]
pub struct Books {
    /// The named books come first.
    books: Vec<Book>,
    /// The path and the hash of each.
    files: Vec<(PathBuf, String)>,
    named: usize,
    bytes: usize,
}

impl Books {
    /// Reads books. A parent must be one of `paths`, or else in the folder of a book that needs it.
    pub fn read(paths: &[PathBuf], budget: &Budget) -> Result<Self, Failure> {
        let mut all = Books::default();
        for path in paths {
            all.add(path, &read_file(path, budget)?, budget)?;
        }
        all.named = all.books.len();
        let mut next = 0;
        while let Some(parents) = all.books.get(next).map(|book| book.parents.clone()) {
            let child = all.files[next].0.clone();
            for parent in parents {
                if !all.has(&parent.hash) {
                    let (path, bytes) = find(&parent, &child, budget)?;
                    all.add(&path, &bytes, budget)?;
                }
            }
            next += 1;
        }
        all.require_matching_parents().map(|()| all)
    }

    fn has(&self, hash: &str) -> bool {
        self.files.iter().any(|file| file.1 == hash)
    }

    fn add(&mut self, path: &Path, bytes: &[u8], budget: &Budget) -> Result<(), Failure> {
        let hash = hash(bytes);
        if self.has(&hash) {
            return Ok(());
        } else if self.books.len() == MAX_BOOKS {
            return Err(Failure::BadInput(format!("at most {MAX_BOOKS} books are read at once")));
        }
        budget.set_subject(path.display());
        let book = Book::decode(bytes, path.display(), &budget.with_memory(self.left_of(budget)))?;
        self.bytes += book.bytes();
        self.books.push(book);
        self.files.push((path.to_owned(), hash));
        Ok(())
    }

    fn left_of(&self, budget: &Budget) -> usize {
        budget.memory().saturating_sub(self.bytes)
    }

    fn require_matching_parents(&self) -> Result<(), Failure> {
        for (book, (path, _)) in self.books.iter().zip(&self.files) {
            for (other, (parent, hash)) in self.books.iter().zip(&self.files) {
                if other.convention != book.convention
                    && book.parents.iter().any(|own| own.hash == *hash)
                {
                    let [path, parent] = [path, parent].map(|path| path.display());
                    let cause = format!(
                        "{path} is for {} play, but its parent {parent} is not",
                        book.convention
                    );
                    return Err(Failure::BadInput(cause));
                }
            }
        }
        Ok(())
    }

    /// The files that were read.
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.files.iter().map(|file| &file.0)
    }

    /// Every book, the named ones first.
    pub fn all(&self) -> &[Book] {
        &self.books
    }

    /// Fails unless they can be the parents of a book for this convention.
    pub fn require(&self, convention: Convention) -> Result<(), Failure> {
        match self.books.iter().zip(self.paths()).find(|(book, _)| book.convention != convention) {
            Some((book, path)) => Err(Failure::BadInput(format!(
                "{} is a book for {} play, and these targets are for {convention} play",
                path.display(),
                book.convention
            ))),
            None => Ok(()),
        }
    }

    /// The named books, as a book that builds on them lists them.
    pub(crate) fn as_parents(&self) -> Vec<Parent> {
        let parent = |(path, hash): &(PathBuf, String)| Parent {
            hash: hash.clone(),
            name: path.file_name().unwrap_or(path.as_os_str()).display().to_string(),
        };
        self.files[..self.named].iter().map(parent).collect()
    }

    /// Counts the parents among the named books, so that all of their lands are verified too.
    pub(crate) fn with_parents_named(self) -> Self {
        Books { named: self.books.len(), ..self }
    }

    /// Proves the targets and the lands of the named books again, and has the checker check that
    /// proof. It gives one report for each convention that they are for.
    pub fn verify(self, budget: &Budget) -> Result<Vec<Report>, Failure> {
        self.verify_with(budget, |_| Ok(()))
    }

    /// [`Self::verify`], which shows `inspect` each certificate before it is checked.
    pub(crate) fn verify_with(
        self,
        budget: &Budget,
        mut inspect: impl FnMut(&Certificate) -> Result<(), Failure>,
    ) -> Result<Vec<Report>, Failure> {
        let (max_bytes, half) =
            (max_resident_bytes(budget).saturating_sub(self.bytes), self.left_of(budget) / 2);
        let mut reports = Vec::new();
        let mut all: Vec<_> = self.books.into_iter().zip(self.files).enumerate().collect();
        for convention in [Convention::Normal, Convention::Misere] {
            let (mut named, mut parents, mut names) = (Vec::new(), Vec::new(), Vec::new());
            for (nth, (book, (path, _))) in
                all.extract_if(.., |(_, (book, _))| book.convention == convention)
            {
                names.extend((nth < self.named).then(|| path.display().to_string()));
                if nth < self.named { &mut named } else { &mut parents }.push(book);
            }
            if named.is_empty() {
                continue;
            }
            let name = names.join(" and ");
            budget.set_subject("rebuilding the certificate");
            let settings = Settings::default().threads(budget.threads()).memory(half);
            let certificate = Certificate::of_books(&named, &parents, settings, budget, half);
            let certificate = certificate.map_err(|why| Failure::from(why).about(&name))?;
            drop((named, parents));
            inspect(&certificate)?;
            let name = format!("the certificate made from {name}");
            reports.push(check_streamed(certificate, &name, max_bytes, budget)?);
        }
        Ok(reports)
    }
}

/// Writes a certificate into the checker, so that its text is never held whole.
fn check_streamed(
    mut certificate: Certificate,
    name: &str,
    max_bytes: usize,
    budget: &Budget,
) -> Result<Report, Failure> {
    let ((reader, writer), shared) = (io::pipe()?, budget.clone());
    // If writing fails, the checker sees a certificate with no end, and refuses it.
    std::thread::Builder::new().spawn(move || certificate.write_within(writer, &shared))?;
    run_checker(name, move || Ok(Box::new(reader)), max_bytes, budget)
}

/// The file in the folder of `child` that has a parent's hash. Its old name is tried first.
fn find(parent: &Parent, child: &Path, budget: &Budget) -> Result<(PathBuf, Vec<u8>), Failure> {
    let folder = child.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let hinted = folder.join(Path::new(&parent.name).file_name().unwrap_or_default());
    let others = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let others = others.filter(|path| path.extension().is_some_and(|ending| ending == "book"));
    for path in std::iter::once(hinted.clone()).chain(others).filter(|path| path.is_file()) {
        budget.check()?;
        if let Some(bytes) =
            read_file(&path, budget).ok().filter(|bytes| hash(bytes) == parent.hash)
        {
            return Ok((path, bytes));
        }
    }
    let Parent { hash, name } = parent;
    let found = match hinted.is_file() {
        true => format!("{} has another hash", hinted.display()),
        false => format!("no book in {} has it", folder.display()),
    };
    Err(Failure::BadInput(format!(
        "{} builds on {name:.100}, whose SHA-256 hash is {hash}, but {found}: put that book in the same folder",
        child.display()
    )))
}
