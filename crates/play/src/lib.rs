//! Sprouts in a browser: an [`Opponent`] that plays from a book and live search, and the local
//! [`Server`] that puts it behind the page. `docs/opponent.md` describes both.

mod analysis;
mod api;
mod fault;
mod game;
mod opponent;
mod save;
mod server;
mod stubborn;
mod view;

pub use opponent::{Choice, Level, Opponent, Verdict};
pub use server::Server;
