//! The `grundy` command, tested through the built program.

mod common;
mod draw;
mod frontier;
mod games;
mod proofs;
mod records;
mod sprouts;
mod stores;
mod variants;
