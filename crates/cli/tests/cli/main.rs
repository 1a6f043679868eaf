//! The `grundy` command, tested through the built program.

mod books;
mod common;
mod draw;
mod explain;
mod families;
mod formats;
mod frontier;
mod games;
mod keeping;
mod proofs;
mod reading;
mod records;
mod sprouts;
mod stores;
mod usage;
mod variants;
