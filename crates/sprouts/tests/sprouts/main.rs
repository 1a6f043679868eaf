//! Sprouts through its public API.

mod books;
mod certificates;
mod common;
mod gadgets;
mod game;
mod lengths;
mod misere;
mod moves;
mod notation;
mod records;
mod surfaces;
mod values;
