//! Reads what users give: bytes as text, text as rows, and cells as exact numbers.
//!
//! ```
//! use grundy_input::TextFile;
//! use grundy_input::fractions::rational;
//! use grundy_input::matrix::{Cells, Matrix};
//!
//! let file = TextFile::inline("payoffs", ";left;right\nup;0,5;2\ndown;3;75%".to_owned());
//! let cells = Cells { read: &rational, most: 100, square: false };
//! let matrix = Matrix::read(&file, &cells, &Default::default())?;
//! assert_eq!(matrix.row_names.unwrap(), ["up", "down"]);
//! assert_eq!(matrix.rows[1][1].to_string(), "3/4");
//! # Ok::<(), grundy_budget::Error>(())
//! ```

mod files;
pub mod fractions;
pub mod matrix;
pub mod named_rows;
pub mod names;
pub mod numbers;
pub mod sheet;
mod text_file;
pub mod units;

pub use files::Files;
pub use text_file::{Entry, TextFile};
