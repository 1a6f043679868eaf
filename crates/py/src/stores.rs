//! Operations on stores.

use crate::limits::{Limits, watched};
use grundy_session::Failure;
use grundy_session::stores::{Export, Operation, each_entry};
use grundy_sprouts::{Budget, Nimber};
use grundy_store::Status;
use pyo3::prelude::*;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

type Counts = PyResult<BTreeMap<&'static str, u64>>;

/// The conflicts that an exception describes. It counts them all.
const MAX_DESCRIBED: usize = 20;

fn apply(py: Python, operation: Operation, db: &Path, limits: &Limits) -> Counts {
    let budget = limits.budget();
    watched(py, &budget, || {
        let mut described = Vec::new();
        let counts = operation.apply(db, &budget, &mut |conflict| {
            described.extend((described.len() < MAX_DESCRIBED).then(|| conflict.to_string()));
        })?;
        match counts.all_accepted() {
            Err(Failure::FalseClaim(cause)) => {
                Err(Failure::FalseClaim(format!("{cause}\n{}", described.join("\n"))))
            }
            accepted => accepted.map(|()| counts.named.into_iter().collect()),
        }
    })
}

#[pyfunction]
pub fn store_stats(py: Python, db: PathBuf, limits: &Limits) -> Counts {
    apply(py, Operation::Stats, &db, limits)
}

#[pyfunction]
pub fn import_file(py: Python, db: PathBuf, file: PathBuf, limits: &Limits) -> Counts {
    apply(py, Operation::Import(file), &db, limits)
}

#[pyfunction]
pub fn export_spr(
    py: Python,
    db: PathBuf,
    file: PathBuf,
    proved_only: bool,
    glop: bool,
    force: bool,
    limits: &Limits,
) -> Counts {
    apply(py, Operation::Export(Export { file, proved_only, glop, force }), &db, limits)
}

#[pyfunction]
pub fn merge_stores(py: Python, db: PathBuf, sources: Vec<PathBuf>, limits: &Limits) -> Counts {
    apply(py, Operation::Merge(sources), &db, limits)
}

/// Each value of a store: its rules, position and nimber, and whether it is proved.
#[pyfunction]
pub fn stored(py: Python, db: PathBuf) -> PyResult<Vec<(String, String, Nimber, bool)>> {
    let (budget, mut all) = (Budget::default(), Vec::new());
    watched(py, &budget, || {
        each_entry(&db, &budget, |rules, entry| {
            all.push((
                rules.to_owned(),
                entry.position,
                entry.nimber,
                entry.status == Status::Proved,
            ));
        })
    })?;
    Ok(all)
}
