//! Reads what users give: bytes as text, text as a table, and cells as exact numbers.
//!
//! [`Files`] opens an [`Input`], which is a file, the text of an argument or typed [`Data`]. Each
//! becomes a [`Sheet`] of rows and cells, and one module for each kind of table says what the cells
//! mean: [`matrix`], [`columns`], [`edges`], [`sets`] and [`names`]. They all keep four rules.
//!
//! 1. There is one path from bytes to cells, with one rule for quotes and one for `#`.
//! 2. Every cell is data, a heading, a label, or a title or remark that has not the shape of a row.
//! 3. If two readings would give different answers, the table is refused. The message names both,
//!    and the option of [`Reading`] that chooses.
//! 4. What was read, and what was skipped, is recorded in [`Files::take_notes`].
//!
//! ```
//! use grundy_input::matrix::{Matrix, Spec};
//! use grundy_input::{Cell, Files, Input};
//!
//! let files = Files::default();
//! let input = Input::from(";left;right\nup;0,5;2\ndown;3;75%");
//! let sheet = files.open(&input, "the payoffs")?.sheet()?;
//! let matrix = Matrix::read(&sheet, &Spec::new(&|cell: &Cell| cell.rational(), 100))?;
//! assert_eq!(matrix.row_names.unwrap(), ["up", "down"]);
//! assert_eq!(matrix.rows[1][1].to_string(), "3/4");
//! # Ok::<(), grundy_budget::Error>(())
//! ```

pub mod columns;
mod data;
pub mod edges;
mod files;
pub mod fractions;
mod input;
pub mod matrix;
pub mod names;
pub mod numbers;
mod reading;
pub mod sets;
mod sheet;
mod text_file;
pub mod units;

pub use data::Data;
pub use files::{Files, Origin, Source};
pub use input::{Input, Name};
pub use reading::Reading;
pub use sheet::{Cell, Decimals, Row, Sheet, parted};
pub use text_file::{Entry, TextFile};
