//! The search through its public API, on games that have nothing to do with Sprouts.

mod bounds;
mod cluster;
mod common;
mod octal;
mod overrun;
mod trees;
