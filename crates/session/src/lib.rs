//! A Sprouts solver with its store. The command, Python and the page all work through this crate.
//!
//! A [`Session`] holds a solver, and perhaps a store. [`Session::run`] lends the solver as a
//! [`Run`], which answers questions, follows the [`Frontier`], annotates games and writes
//! certificates, while whatever it proves is saved. [`stores`] moves values between files, [`check()`]
//! checks a certificate, and [`Books`] verifies books.
//!
//! ```
//! use grundy_session::{Kind, Outcome, OutputFile, Session, Storage, Wanted, check};
//! use grundy_sprouts::{Budget, Convention, Goal, Position};
//!
//! let folder = tempfile::tempdir()?;
//! let (db, proof) = (folder.path().join("work.db"), folder.path().join("proof"));
//! let (budget, nine) = (Budget::default(), Position::start(9).unwrap());
//!
//! let storage = Storage::create(&db, &budget)?;
//! let mut session = Session::open(Convention::Normal, Some(storage), 64 << 20, &budget)?;
//! session.run(&budget, |run| {
//!     assert_eq!(run.ask(&nine, Wanted::default()).outcome, Outcome::Win);
//!     let mut certificate = run.certify(&[nine.clone()], Goal::Outcome)?;
//!     let file = OutputFile::new(&proof, Kind::Certificate, false, [&db])?;
//!     file.write_certificate(&mut certificate, &budget)
//! })?;
//! assert!(check(&proof, &budget)?.proved[0].wins);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod annotation;
mod books;
mod check;
mod checkpoint;
pub mod explanation;
mod failure;
pub mod family;
mod frontier;
pub mod machine;
mod output_file;
mod run;
mod session;
mod storage;
pub mod stores;

pub use books::Books;
pub use check::check;
pub use checkpoint::Checkpoints;
pub use failure::Failure;
pub use frontier::{Attempt, Frontier};
pub use grundy_check::{Proved, Report};
pub use output_file::{Draft, Kind, OutputFile};
pub use run::{Answer, Outcome, Run, Wanted};
pub use session::Session;
pub use storage::{Conflict, Storage};
