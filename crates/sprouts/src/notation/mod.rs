//! Position strings, as `docs/notation.md` defines them.

mod canonical;
mod drawable;
mod error;
mod letter;
mod parse;
mod verbatim;

pub(crate) use canonical::write;
pub(crate) use drawable::mirrored;
pub use error::ParseError;
pub(crate) use letter::with_long_names;
pub(crate) use parse::{letter_names, parse, parse_gadget, parse_on_surfaces, parse_trusted};
pub(crate) use verbatim::write_land;

/// The name of a letter, counted from zero.
pub(crate) fn letter_name(upper: bool, number: u16) -> String {
    letter::Letter { upper, number }.to_string()
}
