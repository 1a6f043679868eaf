//! Values of game positions in one SQLite file, for any game. `docs/stores.md` has the format.
//!
//! A write is all or nothing and is on disk when it returns, so the file survives a kill or a
//! power cut. Each row has a checksum, so damage is reported and never read as a value.
//!
//! ```
//! use grundy_store::{Entry, Status, Store};
//!
//! let folder = tempfile::tempdir()?;
//! let mut store = Store::create(&folder.path().join("nim.db"))?;
//! let entry = Entry { position: "3".to_owned(), status: Status::Proved, nimber: 3 };
//! store.add("nim", &[entry])?;
//! assert_eq!(store.get("nim", "3", Status::Proved)?, Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod lock;

pub use error::Error;
use error::explain;
use rusqlite::{Connection, OpenFlags, Row, params};
use std::path::Path;
use std::time::Duration;

/// "grdy", in the header of every store.
const APPLICATION_ID: i32 = 0x6772_6479;
const VERSION: i32 = 1;

/// How long to wait for another process to close a store.
const PATIENCE: Duration = Duration::from_millis(300);

const SCHEMA: &str = "
    CREATE TABLE rules (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
    CREATE TABLE lemmas (rules INTEGER, text TEXT, PRIMARY KEY (rules, text)) WITHOUT ROWID;
    CREATE TABLE nimbers (
        rules INTEGER, proved INTEGER, position TEXT, nimber INTEGER, checksum INTEGER,
        PRIMARY KEY (rules, proved, position)
    ) WITHOUT ROWID;";

const OF_RULES: &str = "rules = (SELECT id FROM rules WHERE name = ?1)";

/// How far a value can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Another program's word.
    Unproved,
    /// Found by our own search.
    Proved,
}

/// One value. A position may have both a proved and an unproved one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// In the game's own notation.
    pub position: String,
    /// How far it can be trusted.
    pub status: Status,
    /// Its nimber.
    pub nimber: u16,
}

impl Entry {
    fn checksum(&self, rules: &str) -> i32 {
        let Entry { position, status, nimber } = self;
        crc32fast::hash(format!("{rules}\n{}\n{position}\n{nimber}", *status as u8).as_bytes())
            as i32
    }

    fn read(row: &Row, rules: &str, status: Status) -> Result<Self, Error> {
        let entry = Entry {
            position: row.get(0).map_err(explain)?,
            status,
            nimber: row.get(1).map_err(explain)?,
        };
        match row.get(2) == Ok(entry.checksum(rules)) {
            true => Ok(entry),
            false => Err(Error::Damaged(format!(
                "the value of {:.40} fails its checksum",
                entry.position.escape_debug().to_string()
            ))),
        }
    }
}

/// What came of adding entries.
#[derive(Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Added {
    /// How many were new.
    pub new: usize,
    /// Those refused for disagreeing with the store, each with the nimber that it keeps.
    pub conflicts: Vec<(Entry, u16)>,
}

/// An open store. No other process can write it meanwhile.
pub struct Store {
    sqlite: Connection,
    /// Dropped after the connection, so that it covers the last write.
    _lock: Option<std::fs::File>,
}

impl Store {
    /// Opens a store to write, making it if there is no such file. No other process can read it.
    pub fn create(path: &Path) -> Result<Self, Error> {
        let store = Self::connect(path, OpenFlags::SQLITE_OPEN_CREATE, "BEGIN EXCLUSIVE")?;
        if store.is_blank()? {
            store.run(&format!("{SCHEMA} PRAGMA application_id = {APPLICATION_ID}"))?;
        }
        // Writing now finds a read-only file or folder before any work is done.
        store.run(&format!("PRAGMA user_version = {VERSION}; COMMIT"))?;
        Ok(store)
    }

    /// Opens a store that exists, to read.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let store = Self::connect(path, OpenFlags::empty(), "BEGIN")?;
        // A run killed before its first write leaves a blank file, which is an empty store.
        if store.is_blank()? {
            store.run(&SCHEMA.replace("CREATE", "CREATE TEMP"))?;
        }
        store.run("COMMIT")?;
        Ok(store)
    }

    fn connect(path: &Path, flags: OpenFlags, begin: &str) -> Result<Self, Error> {
        // An absolute path is never taken for one of SQLite's special names.
        let path = std::path::absolute(path).map_err(|_| Error::CannotOpen)?;
        if path.metadata().is_ok_and(|about| !about.is_file()) {
            return Err(Error::NotAStore);
        }
        // Even a reader asks to write, so that it can undo a write that a crash cut short.
        let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let _lock = lock::lock(&path, flags.contains(OpenFlags::SQLITE_OPEN_CREATE))?;
        let sqlite = match lock::VFS {
            Some(vfs) => Connection::open_with_flags_and_vfs(path, flags, vfs),
            None => Connection::open_with_flags(path, flags),
        };
        let store = Store { sqlite: sqlite.map_err(explain)?, _lock };
        store.sqlite.busy_timeout(PATIENCE).map_err(explain)?;
        store.run("PRAGMA locking_mode = EXCLUSIVE; PRAGMA temp_store = MEMORY")?;
        // On macOS, an ordinary sync leaves the data in the drive's cache.
        store.run("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
        store.run(&format!("PRAGMA cache_size = -1024; PRAGMA cell_size_check = ON; {begin}"))?;
        Ok(store)
    }

    /// Whether the file holds nothing at all. If it holds anything but a store, that is an error.
    fn is_blank(&self) -> Result<bool, Error> {
        let number = |query: &str| {
            self.sqlite.query_row(query, [], |row| row.get::<_, i32>(0)).map_err(explain)
        };
        match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
            (APPLICATION_ID, VERSION) => self.verify_structure().map(|()| false),
            (APPLICATION_ID, version) if version > VERSION => Err(Error::Newer(version)),
            // SQLite takes a file of one byte for an empty one.
            (0, 0)
                if number("SELECT count(*) FROM sqlite_schema")? == 0 && self.file_bytes() != 1 =>
            {
                Ok(true)
            }
            _ => Err(Error::NotAStore),
        }
    }

    /// Finds the damage that would hide a row from its checksum, or that writing would spread.
    fn verify_structure(&self) -> Result<(), Error> {
        let strays = "SELECT 'a row belongs nowhere' FROM nimbers
            WHERE proved IS NULL OR proved NOT IN (0, 1) OR rules IS NULL OR rules NOT IN (SELECT id FROM rules) LIMIT 1";
        let faults =
            [self.strings("PRAGMA integrity_check(1)", [])?, self.strings(strays, [])?].concat();
        match faults.iter().find(|&fault| fault != "ok") {
            Some(fault) => Err(Error::Damaged(
                fault.lines().last().unwrap_or_default().escape_debug().to_string(),
            )),
            None => Ok(()),
        }
    }

    fn file_bytes(&self) -> u64 {
        self.sqlite
            .path()
            .and_then(|path| std::fs::metadata(path).ok())
            .map_or(0, |about| about.len())
    }

    fn run(&self, statements: &str) -> Result<(), Error> {
        self.sqlite.execute_batch(statements).map_err(explain)
    }

    fn strings(
        &self,
        query: &str,
        parameters: impl rusqlite::Params,
    ) -> Result<Vec<String>, Error> {
        let mut query = self.sqlite.prepare(query).map_err(explain)?;
        query.query_map(parameters, |row| row.get(0)).and_then(Iterator::collect).map_err(explain)
    }

    /// The names of the rule sets that it has values for.
    pub fn rules(&self) -> Result<Vec<String>, Error> {
        self.strings("SELECT name FROM rules ORDER BY name", [])
    }

    /// The lemmas that the proved values of a rule set rely on.
    pub fn lemmas(&self, rules: &str) -> Result<Vec<String>, Error> {
        self.strings(&format!("SELECT text FROM lemmas WHERE {OF_RULES}"), [rules])
    }

    /// The stored nimber of a position, which must be spelled as it was when added.
    pub fn get(&self, rules: &str, position: &str, status: Status) -> Result<Option<u16>, Error> {
        let query = format!(
            "SELECT position, nimber, checksum FROM nimbers WHERE {OF_RULES} AND proved = ?2 AND position = ?3"
        );
        let mut query = self.sqlite.prepare_cached(&query).map_err(explain)?;
        let mut rows = query.query(params![rules, status as u8, position]).map_err(explain)?;
        rows.next()
            .map_err(explain)?
            .map(|row| Ok(Entry::read(row, rules, status)?.nimber))
            .transpose()
    }

    /// Shows `visit` each value with this status, until it fails. The outer error is the store's.
    pub fn each<E>(
        &self,
        rules: &str,
        status: Status,
        mut visit: impl FnMut(Entry) -> Result<(), E>,
    ) -> Result<Result<(), E>, Error> {
        let query = format!(
            "SELECT position, nimber, checksum FROM nimbers WHERE {OF_RULES} AND proved = ?2"
        );
        let mut query = self.sqlite.prepare(&query).map_err(explain)?;
        let mut rows = query.query(params![rules, status as u8]).map_err(explain)?;
        while let Some(row) = rows.next().map_err(explain)? {
            if let Err(error) = visit(Entry::read(row, rules, status)?) {
                return Ok(Err(error));
            }
        }
        Ok(Ok(()))
    }

    /// Runs `change` as one write, which is undone if it fails.
    fn write<T>(
        &mut self,
        rules: &str,
        change: impl FnOnce(&Self, i64) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let transaction = self.sqlite.unchecked_transaction().map_err(explain)?;
        transaction
            .execute("INSERT OR IGNORE INTO rules (name) VALUES (?1)", [rules])
            .map_err(explain)?;
        let id = transaction
            .query_row("SELECT id FROM rules WHERE name = ?1", [rules], |row| row.get(0));
        let result = change(self, id.map_err(explain)?)?;
        transaction.commit().map_err(explain)?;
        Ok(result)
    }

    /// Notes lemmas, such as gadget swaps, that proved values rely on.
    pub fn add_lemmas<'a>(
        &mut self,
        rules: &str,
        lemmas: impl IntoIterator<Item = &'a str>,
    ) -> Result<(), Error> {
        self.write(rules, |store, id| {
            let mut insert = store
                .sqlite
                .prepare("INSERT OR IGNORE INTO lemmas VALUES (?1, ?2)")
                .map_err(explain)?;
            lemmas
                .into_iter()
                .try_for_each(|lemma| insert.execute(params![id, lemma]).map(drop))
                .map_err(explain)
        })
    }

    /// Adds values in one write. A stored value is never replaced.
    pub fn add(&mut self, rules: &str, entries: &[Entry]) -> Result<Added, Error> {
        // In key order, each page is read and written once.
        let mut entries: Vec<&Entry> = entries.iter().collect();
        entries.sort_by_key(|entry| &entry.position);
        self.write(rules, |store, id| {
            let mut insert = store
                .sqlite
                .prepare("INSERT OR IGNORE INTO nimbers VALUES (?1, ?2, ?3, ?4, ?5)")
                .map_err(explain)?;
            let mut added = Added::default();
            for entry in entries {
                let row = params![
                    id,
                    entry.status as u8,
                    entry.position,
                    entry.nimber,
                    entry.checksum(rules)
                ];
                if insert.execute(row).map_err(explain)? > 0 {
                    added.new += 1;
                } else if let Some(kept) = store.get(rules, &entry.position, entry.status)?
                    && kept != entry.nimber
                {
                    added.conflicts.push((entry.clone(), kept));
                }
            }
            Ok(added)
        })
    }
}
