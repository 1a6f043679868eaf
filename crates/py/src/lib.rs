//! `grundy._native`. The package in `python/grundy` is the public interface, and has the docs.

mod catalogue;
mod cluster;
mod data;
mod errors;
mod heaps;
mod limits;
mod report;
mod search;
mod sprouts;
mod stores;
mod value;

use pyo3::prelude::*;
use std::ffi::OsString;

// Python aligns its objects to no more than two words, and a solver asks for more. So the classes
// hold theirs in a box.
const _: () = assert!(
    align_of::<(cluster::Worker, search::Search, sprouts::Solver, report::Report, value::Value)>()
        <= 2 * size_of::<usize>()
);

/// Runs the `grundy` command. `host` is how to start it again.
#[pyfunction]
fn main(py: Python, arguments: Vec<OsString>, host: Vec<OsString>) -> u8 {
    py.detach(|| grundy::embed::main(&arguments, host))
}

/// Runs the `grundy` command in this process, and gives its exit status, results and notes.
#[pyfunction]
fn capture(
    py: Python,
    arguments: Vec<OsString>,
    host: Vec<OsString>,
) -> PyResult<(u8, Vec<u8>, String)> {
    let budget = grundy_sprouts::Budget::default();
    let (status, captured) =
        limits::watched(py, &budget, || Ok(grundy::embed::capture(&arguments, host, &budget)))?;
    Ok((status, captured.results, captured.notes))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        capture,
        catalogue::{ask, declarations},
        cluster::{Worker, cluster_main},
        heaps::Heaps,
        limits::Limits,
        main,
        report::{Report, save_svg},
        search::Search,
        sprouts::{Position, Solver, check, verify},
        stores::{export_spr, import_file, merge_stores, store_stats, stored},
        value::Value,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
