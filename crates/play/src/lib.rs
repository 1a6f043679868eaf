//! Sprouts in a browser: an [`Opponent`] that plays from a book and live search, the [`Api`] that
//! answers the page's requests, and the local [`Server`]. `docs/opponent.md` describes them.
//!
//! All but the server also builds as WebAssembly, for the static site.

mod analysis;
mod api;
mod books;
mod fault;
mod game;
mod link;
mod opponent;
mod pick;
mod puzzle;
mod records;
mod refutation;
mod save;
#[cfg(not(target_family = "wasm"))]
mod server;
mod stubborn;
mod view;

pub use api::{Api, Request};
pub use fault::Fault;
pub use opponent::{Choice, Level, Opponent, Verdict};
#[cfg(not(target_family = "wasm"))]
pub use server::Server;
