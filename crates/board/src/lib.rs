//! The plane geometry of a Sprouts drawing: read a stroke, route a move, relax, show.
//!
//! A [`Board`] holds a plane graph, which alone decides what is legal, and a drawing of it in
//! polylines. Every change to the drawing is checked against the graph with exact predicates.
//!
//! ```
//! use grundy_board::{Board, Start};
//!
//! let mut board = Board::new(&Start::Spots(2))?;
//! board.stroke(1, 2, &[[400.0, 300.0], [600.0, 300.0]])?;
//! board.relax();
//! let saved = Board::restore(&Start::Spots(2), board.history(), &board.geometry())?;
//! assert_eq!(saved.picture().spots.len(), 3);
//! # Ok::<(), grundy_board::Refusal>(())
//! ```

mod board;
mod brussels;
mod figure;
mod geometry;
mod layout;
mod map;
mod net;
mod outline;
mod picture;
mod plane;
mod read;
mod refusal;
mod relax;
mod route;
mod stroke;
mod svg;
mod tikz;
mod tree;
mod truth;
mod verify;
mod ways;

pub use board::Board;
pub use figure::Figure;
pub use geometry::Geometry;
pub use map::Kind;
pub use outline::Outline;
pub use picture::{Line, Mark, Picture};
pub use refusal::Refusal;
pub use tree::Tree;
pub use truth::Start;
pub use ways::{Other, Way};

/// A place on the paper, as x and y. y runs downwards; left and clockwise are as a player sees them.
pub type Point = [f64; 2];

/// The side of the square paper.
pub const SIZE: f64 = 1000.0;
