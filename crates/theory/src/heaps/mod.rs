//! The engine for games in which a move changes one heap: nim-sequences, their periods, and play
//! on several heaps.

mod breaking;
mod code;
mod play;
mod probes;
mod sequence;
mod sparse;
mod taking;
#[cfg(test)]
mod tests;

pub use breaking::octal_sequence;
pub use code::Code;
pub use play::{HeapGame, Nimbers, position};
pub use sequence::{MAX_HEAP, Period, Sequence, check_at, last_place};
pub use sparse::Space;
pub use taking::Subtraction;
