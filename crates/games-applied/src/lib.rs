//! The catalogue's population games, quantum games and designs.
//!
//! Each folder is one family of `grundy list`, and each module in it one game or a helper that
//! several share. `grundy-games` joins the families into the catalogue.

pub mod designs;
pub mod population;
pub mod quantum;
