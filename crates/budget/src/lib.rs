//! The time, memory and threads that a computation may use, and how far it has got.
//!
//! Every engine takes a [`Budget`] and consults it as it works. Any other thread may hold a clone,
//! to read the progress or to interrupt the work.
//!
//! ```
//! use grundy_budget::{Budget, Stopped};
//! use std::time::Duration;
//!
//! fn count_primes(below: usize, budget: &Budget) -> Result<usize, Stopped> {
//!     budget.fits(below)?;
//!     let mut is_prime = vec![true; below];
//!     for n in 2..=below.isqrt() {
//!         budget.progress(format_args!("sieving by {n}"))?;
//!         (n * n..below).step_by(n).for_each(|multiple| is_prime[multiple] = false);
//!     }
//!     Ok(is_prime.iter().skip(2).filter(|&&is_prime| is_prime).count())
//! }
//!
//! let budget = Budget::lasting(Duration::from_secs(60)).with_memory(1 << 20);
//! assert_eq!(count_primes(100, &budget), Ok(25));
//! assert_eq!(count_primes(1 << 30, &budget), Err(Stopped::Memory));
//! budget.interrupt();
//! assert_eq!(count_primes(100, &budget), Err(Stopped::Interrupted));
//! ```

mod budget;
mod clock;
mod error;
mod parallel;

pub use budget::Budget;
pub use error::{Error, Stopped};
