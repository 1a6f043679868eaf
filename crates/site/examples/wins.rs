//! Whole games against the opponent as the site has it: in WebAssembly, and with the site's limits.
//! Nothing is drawn, which would take twenty times as long. `crates/play/bench/wins.js` runs it.

#![cfg(target_family = "wasm")]
// Only `no_mangle` is unsafe here. It is sound because nothing else in the module has this name.
#![allow(unsafe_code)]

#[path = "../../play/tests/play/contest.rs"]
mod contest;
#[path = "../src/limits.rs"]
mod limits;

use grundy_play::Opponent;
use grundy_sprouts::book::Book;
use grundy_sprouts::game::Game;
use grundy_sprouts::{Budget, Convention, Settings};

/// The books that the site fetches.
const BOOKS: [(&str, &[u8]); 3] = [
    ("normal-44.book", include_bytes!("../../play/book/normal-44.book")),
    ("normal-50.book", include_bytes!("../../play/book/normal-50.book")),
    ("misere-17.book", include_bytes!("../../play/book/misere-17.book")),
];

/// How many of `games` from a start are won by an opponent that knows only its books.
#[unsafe(no_mangle)]
pub extern "C" fn wins(is_misere: bool, spots: usize, games: usize) -> usize {
    let convention = if is_misere { Convention::Misere } else { Convention::Normal };
    let mut opponent = Opponent::new(convention, Settings::default().memory(limits::MEMORY / 2));
    let missing = opponent.missing_books(&Game::start(spots).unwrap());
    for (name, file) in BOOKS.into_iter().filter(|book| missing.contains(&book.0)) {
        opponent.read_book(&Book::decode(file, name, &Budget::default()).unwrap()).unwrap();
    }
    contest::Contest::new(convention, opponent).wins(spots, games, limits::THINK)
}
