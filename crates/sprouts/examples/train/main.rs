//! Writes the weights of the network to standard output. See `docs/steering.md`.
//!
//! It fits the tower for odds and then the one for costs. `train costs` fits only the second, beside
//! the first as it is compiled in. It is seeded, and gives the same weights on any number of cores.

mod costs;
mod fit;
mod gradient;
mod ledger;
mod odds;
mod target;

use gradient::Weights;
use grundy_sprouts::Position;
use grundy_sprouts::survey::Token;
use grundy_sprouts::survey::network::{TRAINED, UNIT, WIDTH, rows};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use std::io::Write;

/// The bytes of a tower's weights.
const TOWER_BYTES: usize = 2 * WIDTH * rows::END;

fn main() -> std::io::Result<()> {
    let random = || Pcg64Mcg::seed_from_u64(1);
    let mut stored = match std::env::args().nth(1).as_deref() {
        None => odds::train(&mut random()),
        Some("costs") => TRAINED.to_vec(),
        Some(other) => return Err(std::io::Error::other(format!("`{other}` is not `costs`"))),
    };
    costs::train(&mut stored, &mut random());
    std::io::stdout().write_all(&stored)
}

/// The stored form of a network whose towers say nothing yet.
fn blank(vocabulary: &[Token]) -> Vec<u8> {
    vocabulary.iter().flat_map(|token| token.to_le_bytes()).chain([0; 2 * TOWER_BYTES]).collect()
}

fn store(stored: &mut [u8], tower: usize, weights: &Weights) {
    let bytes = stored[4 * rows::KEEP + tower * TOWER_BYTES..].as_chunks_mut().0;
    for (bytes, weight) in bytes.iter_mut().zip(weights.as_flattened()) {
        *bytes = ((weight / UNIT).round() as i16).to_le_bytes();
    }
}

fn start(&spots: &u16) -> Position {
    Position::start(spots.into()).expect("a start")
}

fn both<T: Send, U: Send>([a, b]: [T; 2], work: impl Fn(T) -> U + Sync) -> [U; 2] {
    std::thread::scope(|scope| {
        let other = scope.spawn(|| work(b));
        [work(a), other.join().expect("the work does not panic")]
    })
}
