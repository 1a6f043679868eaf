//! The engines of combinatorial game theory. Each takes the rules of a game as Rust values, works
//! within a [`Budget`], and gives exact, typed answers.
//!
//! | Module | You give | You get |
//! |---|---|---|
//! | [`impartial`] | The moves of an impartial game | Nimbers, winning moves, sums, misère outcomes and forms, outcomes for N players |
//! | [`heaps`] | A subtraction set, an octal code, or any moves from a heap | The nim-sequence, and a proof of its period |
//! | [`quotient`] | A heap game or a lattice game | Its misère quotient |
//! | [`partizan`] | Left's and Right's options | Canonical forms, sums, order, thermographs, atomic weights and the other operators |
//! | [`loopy`] | A partizan game with cycles | Its onside and offside, in simplest form |
//! | [`positional`] | The winning sets of a game like tic-tac-toe | Win, draw or loss, and pairing strategies |
//! | [`reachability`] | A graph of positions, with or without cycles | Wins, draws and losses, with their distances |
//! | [`automata`] | A first-order statement about numbers | Whether it holds for all of them, or an example |
//! | [`smith`] | An impartial graph with cycles | Smith's values, which add in sums |
//!
//! Each module opens with an example. `Budget::default()` allows one thread, 1 GiB of memory and
//! unlimited time. A function that takes a budget fails with [`Stopped`] if the budget runs out,
//! and the documentation of each function lists only its other errors. Input that is invalid, or
//! exceeds a limit, gives [`Error::BadInput`].
//!
//! [`Trees`] is the algebra of impartial game trees, with the
//! reductions that hold in misère play:
//!
//! ```
//! use grundy_theory::{Tree, Trees};
//!
//! let mut trees = Trees::reduced(1 << 20);
//! let one = trees.with_options(vec![Tree::ENDED])?;
//! let two = trees.with_options(vec![Tree::ENDED, one])?;
//! assert_eq!(trees.sum(one, one)?, Tree::ENDED);
//! // In misère play, two heaps of two do not cancel.
//! let twice = trees.sum(two, two)?;
//! assert_eq!((trees.values(twice).misere, trees.values(Tree::ENDED).misere), (0, 1));
//! # Ok::<(), grundy_theory::Full>(())
//! ```

pub mod automata;
pub mod bits;
pub mod heaps;
pub mod impartial;
pub mod loopy;
pub mod partizan;
pub mod positional;
pub mod quotient;
pub mod reachability;
pub mod smith;

pub use grundy_budget::{Budget, Error, Stopped};
pub use grundy_search::misere::{Full, Tree, Trees, Values};
