//! The tests of this crate, as one program.

mod plain;
mod plain_rules;
mod values;
