//! Moves values into and out of stores: books, `.spr` files, merges and counts.
//!
//! Each [`Operation`] gives [`Counts`], and shows `report` every value that conflicts with the store's.
//! A conflict does not stop it.

use crate::{Books, Conflict, Failure, Kind, OutputFile, Storage};
use grundy_input::Files;
use grundy_sprouts::{Budget, Convention, Position, Settings, Solver, spr};
use grundy_store::{Entry, Status};
use std::collections::{BTreeSet, HashSet};
use std::io::Write;
use std::path::{Path, PathBuf};

/// The only rules that `.spr` files know.
const RULES: &str = Convention::Normal.rules()[0];

/// The values added in one write.
const BATCH: usize = 20_000;

/// What it takes to remember an exported line, with the slack of the set that holds it.
const BYTES_PER_LINE: usize = 160;

/// What to do with a store.
#[derive(Clone, Debug)]
pub enum Operation {
    /// Add the values of a Glop or SPOTS database, marked as unproved. Or verify a book and its
    /// parents, and add their values as proved. It counts `read` and `added`.
    Import(PathBuf),
    /// Write a database that Glop and SPOTS can read. It counts `proved`, `unproved` and `skipped`.
    Export(Export),
    /// Add the values of other stores. It counts `read` and `added`.
    Merge(Vec<PathBuf>),
    /// Verify every row. It counts `proved`, `unproved`, `swaps` and `bytes`.
    Stats,
}

/// How to write a `.spr` file.
#[derive(Clone, Debug)]
pub struct Export {
    /// The file to write.
    pub file: PathBuf,
    /// Whether to leave out the imported values.
    pub proved_only: bool,
    /// Whether to write long letter names as Glop does, and not as SPOTS does.
    pub glop: bool,
    /// Whether to replace a file of another kind, or one with values that the export would drop.
    pub force: bool,
}

/// What an operation counted.
#[derive(Clone, Debug)]
pub struct Counts {
    /// Each count with its name. The last is `conflicts`.
    pub named: Vec<(&'static str, u64)>,
    refused: u64,
}

impl Counts {
    /// Fails if an import or a merge left out values because they conflict.
    pub fn all_accepted(&self) -> Result<(), Failure> {
        let cause = format!("{} of the values conflict; the rest were added", self.refused);
        if self.refused == 0 { Ok(()) } else { Err(Failure::FalseClaim(cause)) }
    }
}

type Named = Vec<(&'static str, u64)>;

struct Job<'a> {
    db: &'a Path,
    budget: &'a Budget,
    report: &'a mut dyn FnMut(Conflict),
    /// Holds the proved values, so that a conflict is seen however a position is spelled.
    solver: Solver,
    conflicts: u64,
}

impl Operation {
    /// Applies it to the store `db`.
    pub fn apply(
        &self,
        db: &Path,
        budget: &Budget,
        report: &mut dyn FnMut(Conflict),
    ) -> Result<Counts, Failure> {
        budget.set_subject(db.display());
        let solver = Solver::new(Settings::default().memory(budget.memory() / 2));
        let mut job = Job { db, budget, report, solver, conflicts: 0 };
        let (mut named, adds) = match self {
            Operation::Import(file) if is_book(file) => (job.import_book(file)?, true),
            Operation::Import(file) if Kind::Certificate.is_of(file) => {
                let cause = "is a certificate: a store imports a book or a .spr file";
                return Err(Failure::BadInput(format!("{} {cause}", file.display())));
            }
            Operation::Import(file) => (job.import(file)?, true),
            Operation::Merge(sources) => (job.merge(sources)?, true),
            Operation::Export(export) => (job.export(export)?, false),
            Operation::Stats => (job.stats()?, false),
        };
        named.push(("conflicts", job.conflicts));
        Ok(Counts { named, refused: if adds { job.conflicts } else { 0 } })
    }
}

/// A damaged book is told by its name, so that it gets the errors of a book.
fn is_book(path: &Path) -> bool {
    Kind::Book.is_of(path) || path.extension().is_some_and(|ending| ending == "book")
}

/// Shows `visit` every value of the store `db`, with the name of its rules.
pub fn each_entry(
    db: &Path,
    budget: &Budget,
    visit: impl FnMut(&str, Entry),
) -> Result<(), Failure> {
    visit_all(&Storage::open(db, budget)?, budget, visit)
}

fn visit_all(
    storage: &Storage,
    budget: &Budget,
    mut visit: impl FnMut(&str, Entry),
) -> Result<(), Failure> {
    for rules in storage.named(storage.store.rules())? {
        for status in [Status::Proved, Status::Unproved] {
            storage.each(&rules, status, budget, |entry| {
                visit(&rules, entry);
                Ok(())
            })?;
        }
    }
    Ok(())
}

impl Job<'_> {
    /// The values of a `.spr` file.
    fn read(&self, path: &Path) -> Result<Vec<Entry>, Failure> {
        let file = Files::new(self.budget)
            .read(path, (self.budget.memory() as u64 / 16).clamp(1 << 20, 1 << 30))?;
        let (mut entries, mut has_header) = (Vec::new(), false);
        for line in file.entries() {
            self.budget.check()?;
            match spr::read_line(line.text)
                .map_err(|error| file.fault(&line, error.column, error.cause))?
            {
                Some((position, nimber)) => entries.push(Entry {
                    position: position.to_string(),
                    status: Status::Unproved,
                    nimber,
                }),
                None => has_header = true,
            }
        }
        if entries.is_empty() && !has_header {
            return Err(Failure::BadInput(format!("{} holds no values", file.name)));
        }
        Ok(entries)
    }

    fn import(&mut self, path: &Path) -> Result<Named, Failure> {
        // All of it is read first, so that a bad line leaves the store as it was.
        let entries = self.read(path)?;
        let mut storage = Storage::create(self.db, self.budget)?;
        storage.recall(&mut self.solver, self.budget)?;
        let added = entries
            .chunks(BATCH)
            .map(|batch| self.add(&mut storage, RULES, batch.to_vec()))
            .sum::<Result<_, _>>()?;
        Ok(vec![("read", entries.len() as u64), ("added", added)])
    }

    fn import_book(&mut self, path: &Path) -> Result<Named, Failure> {
        let (budget, mut values) = (self.budget, Vec::new());
        let books = Books::read(&[path.to_owned()], budget)?.with_parents_named();
        let convention = books.all()[0].convention;
        // The store is opened first, so that one which is in use is refused before the long work.
        let mut storage = Storage::create(self.db, budget)?;
        books.verify_with(budget, |certificate| {
            values = certificate.values(budget)?;
            Ok(())
        })?;
        storage.recall(&mut self.solver, budget)?;
        storage.note_swaps(convention)?;
        let mut added = 0;
        for batch in values.chunks(BATCH) {
            for (rules, is_marked) in convention.rules().into_iter().zip([false, true]) {
                let own = batch.iter().filter(|(land, _)| land.contains('@') == is_marked);
                let entry = |(land, nimber): &(Box<str>, _)| Entry {
                    position: land.to_string(),
                    status: Status::Proved,
                    nimber: *nimber,
                };
                let entries: Vec<_> = own.map(entry).collect();
                added +=
                    if entries.is_empty() { 0 } else { self.add(&mut storage, rules, entries)? };
            }
        }
        Ok(vec![("read", values.len() as u64), ("added", added)])
    }

    /// Adds the entries that agree with the store and reports the others. Returns how many are new.
    fn add(
        &mut self,
        storage: &mut Storage,
        rules: &str,
        entries: Vec<Entry>,
    ) -> Result<u64, Failure> {
        let mut agreeing = Vec::new();
        for entry in entries {
            self.budget.check()?;
            let proved = match entry.status {
                _ if !Convention::Normal.rules().contains(&rules) => None,
                Status::Proved => storage.parsed(self.solver.recall(
                    &entry.position,
                    entry.nimber,
                    self.budget,
                ))?,
                Status::Unproved => storage.disproof(&mut self.solver, &entry)?,
            };
            match proved {
                Some(proved) => self.conflict(&entry, proved, Status::Proved),
                None => agreeing.push(entry),
            }
        }
        let added = storage.add(rules, &agreeing)?;
        added.conflicts.iter().for_each(|(entry, kept)| self.conflict(entry, *kept, entry.status));
        Ok(added.new as u64)
    }

    fn conflict(&mut self, entry: &Entry, kept: u16, kept_status: Status) {
        (self.report)(Conflict { entry: entry.clone(), kept, kept_status });
        self.conflicts += 1;
    }

    fn count_disputes(&mut self, storage: &Storage) -> Result<(), Failure> {
        storage.disputes(&mut self.solver, self.budget, &mut |conflict| {
            (self.report)(conflict);
            self.conflicts += 1;
        })
    }

    fn merge(&mut self, sources: &[PathBuf]) -> Result<Named, Failure> {
        // Every source is verified first, so that a damaged one leaves the store as it was.
        let sources: Vec<Storage> = sources
            .iter()
            .map(|path| Storage::open(path, self.budget))
            .collect::<Result<_, _>>()?;
        let read = sources
            .iter()
            .map(|source| Ok(self.count(source)?.iter().sum::<u64>()))
            .sum::<Result<_, Failure>>()?;
        let (mut storage, budget, mut added) =
            (Storage::create(self.db, self.budget)?, self.budget, 0);
        storage.recall(&mut self.solver, budget)?;
        for source in &sources {
            for rules in source.named(source.store.rules())? {
                let lemmas = source.named(source.store.lemmas(&rules))?;
                let noted = storage.store.add_lemmas(&rules, lemmas.iter().map(String::as_str));
                storage.named(noted)?;
                let mut batch = Vec::new();
                for status in [Status::Proved, Status::Unproved] {
                    source.each(&rules, status, budget, |entry| {
                        batch.push(entry);
                        if batch.len() == BATCH {
                            added += self.add(&mut storage, &rules, std::mem::take(&mut batch))?;
                        }
                        Ok(())
                    })?;
                }
                added += self.add(&mut storage, &rules, batch)?;
            }
        }
        self.count_disputes(&storage)?;
        Ok(vec![("read", read), ("added", added)])
    }

    /// Reads every row, and counts the proved and the unproved.
    fn count(&self, storage: &Storage) -> Result<[u64; 2], Failure> {
        let mut counts = [0; 2];
        visit_all(storage, self.budget, |_, entry| {
            counts[usize::from(entry.status != Status::Proved)] += 1
        })?;
        Ok(counts)
    }

    fn stats(&mut self) -> Result<Named, Failure> {
        let storage = Storage::open(self.db, self.budget)?;
        let [proved, unproved] = self.count(&storage)?;
        if unproved > 0 {
            storage.recall(&mut self.solver, self.budget)?;
            self.count_disputes(&storage)?;
        }
        let mut swaps = 0;
        for convention in [Convention::Normal, Convention::Misere] {
            swaps += storage.named(storage.store.lemmas(convention.rules()[0]))?.len() as u64;
        }
        let bytes = self.db.metadata().map_or(0, |about| about.len());
        Ok(vec![("proved", proved), ("unproved", unproved), ("swaps", swaps), ("bytes", bytes)])
    }

    fn export(&mut self, export: &Export) -> Result<Named, Failure> {
        let &Export { file: ref path, proved_only, glop, force } = export;
        let (storage, file, budget) = (
            Storage::open(self.db, self.budget)?,
            OutputFile::new(path, Kind::Spr, force, [&self.db.to_owned()])?,
            self.budget,
        );
        let is_kept = !force && path.metadata().is_ok_and(|about| about.len() > 0);
        let old = if is_kept { self.read(path) } else { Ok(Vec::new()) };
        let old = old.map_err(|failure| failure.with_hint("Add --force to replace the file."))?;
        let mut dropped: BTreeSet<_> =
            old.into_iter().map(|old| (old.position, old.nimber)).collect();
        let statuses = &[Status::Proved, Status::Unproved][..if proved_only { 1 } else { 2 }];
        // A land can be stored under two spellings. Past the memory limit, it is written twice.
        let (mut seen, most_seen) = (HashSet::new(), self.budget.memory() / 2 / BYTES_PER_LINE);
        let (mut written, mut skipped) = ([0; 2], 0);
        storage.recall(&mut self.solver, budget)?;
        file.write(budget, |out| {
            writeln!(out, "{}", spr::HEADER)?;
            for (&status, written) in statuses.iter().zip(&mut written) {
                storage.each(RULES, status, budget, |entry| {
                    if let Some(proved) = storage.disproof(&mut self.solver, &entry)? {
                        self.conflict(&entry, proved, Status::Proved);
                        return Ok(());
                    }
                    // A land that swaps have made undrawable does not parse.
                    let position = entry.position.parse::<Position>().ok();
                    let line = position
                        .as_ref()
                        .and_then(|position| spr::write_line(position, entry.nimber, glop));
                    if let Some(position) =
                        position.filter(|_| line.is_some() && !dropped.is_empty())
                    {
                        dropped.remove(&(position.to_string(), entry.nimber));
                    }
                    match line {
                        None => skipped += 1,
                        Some(line) if seen.contains(&line) => {}
                        Some(line) => {
                            writeln!(out, "{line}")?;
                            *written += 1;
                            seen.extend((seen.len() < most_seen).then_some(line));
                        }
                    }
                    Ok(())
                })?;
            }
            dropped.first().map_or(Ok(()), |(position, _)| {
                Err(Failure::BadInput(format!(
                    "cannot write {file}: {} of its values would be lost, such as that of \
                     {position:.40}: choose another file, or add --force",
                    dropped.len()
                )))
            })
        })?;
        Ok(vec![("proved", written[0]), ("unproved", written[1]), ("skipped", skipped)])
    }
}
