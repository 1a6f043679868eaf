//! Impartial games in which a move changes one heap of counters: subtraction games
//! ([`Subtraction`]) and octal games ([`Code`]).
//!
//! The nim-sequence of such a game lists the nimbers G(0), G(1), ... of single heaps. It is
//! computed by the mex rule, accelerated for octal games by the sparse space method ([`Space`]).
//! The computation stops as soon as the values have repeated for long enough to prove a period,
//! which for octal games is the theorem of Guy and Smith. [`position`] turns a list of heaps into a
//! position for [`impartial::solve`](crate::impartial::solve()).
//!
//! Any other heap game implements [`HeapRules`], as [`GrundysGame`], [`Hexadecimal`] and [`AllBut`] do.
//!
//! ```
//! use grundy_theory::heaps::{self, Code, Period, octal_sequence};
//! use grundy_theory::impartial::{self, Play};
//! use grundy_theory::Budget;
//!
//! let budget = Budget::default();
//! let kayles: Code = ".77".parse()?;
//! let sequence = octal_sequence(&kayles, 1000, &budget)?;
//! assert_eq!(sequence.values[..8], [0, 1, 2, 3, 1, 4, 3, 2]);
//! assert_eq!(sequence.period, Some(Period { start: 71, length: 12 }));
//! // The period gives the nimber of every heap.
//! assert_eq!(sequence.get(12_000_000), Some(4));
//!
//! let rows = heaps::position("Kayles".to_owned(), kayles, vec![5, 7], 1000);
//! assert_eq!(impartial::solve(&[rows], Play::Normal, 1, &budget)?.nimber, Some(4 ^ 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod breaking;
mod classic;
mod code;
mod period;
mod play;
mod probes;
mod rules;
mod sequence;
mod sparse;
mod taking;
#[cfg(test)]
mod tests;

pub use breaking::{octal_sequence, partial_octal_sequence};
pub use classic::{AllBut, GrundysGame, Hexadecimal};
pub use code::Code;
pub use period::{find_period, observed_period};
pub use play::{HeapGame, Nimbers, position};
pub use rules::{Arithmetic, HeapRules, Values, position_of};
pub use sequence::{MAX_HEAP, Period, Sequence, check_at, last_place};
pub use sparse::Space;
pub use taking::Subtraction;
