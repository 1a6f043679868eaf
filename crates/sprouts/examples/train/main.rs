//! Writes the weights of the network to standard output. See `docs/heuristics.md`.
//!
//! It trains the sub-network for nimbers and then the one for costs. `train costs` trains only the
//! second, and keeps the first as it is compiled in. `train misere` writes the network for misère
//! play. It is seeded, and gives the same weights on
//! any number of cores.

mod costs;
mod fit;
mod gradient;
mod nimbers;
mod statistics;
mod target;

use gradient::Weights;
use grundy_sprouts::survey::Token;
use grundy_sprouts::survey::network::{TRAINED, UNIT, WIDTH, rows};
use grundy_sprouts::{Convention, Position};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use std::io::Write;

/// The size of a sub-network's weights, in bytes.
const SUBNET_BYTES: usize = 2 * WIDTH * rows::END;

fn main() -> std::io::Result<()> {
    let random = || Pcg64Mcg::seed_from_u64(1);
    let mut stored = match std::env::args().nth(1).as_deref() {
        None => nimbers::train(Convention::Normal, &mut random()),
        Some("costs") => TRAINED.to_vec(),
        Some("misere") => {
            return std::io::stdout().write_all(&nimbers::train(Convention::Misere, &mut random()));
        }
        Some(other) => {
            return Err(std::io::Error::other(format!("`{other}` is not `costs` or `misere`")));
        }
    };
    costs::train(&mut stored, &mut random());
    std::io::stdout().write_all(&stored)
}

/// The stored form of a network whose weights are all zero.
fn blank(vocabulary: &[Token]) -> Vec<u8> {
    vocabulary.iter().flat_map(|token| token.to_le_bytes()).chain([0; 2 * SUBNET_BYTES]).collect()
}

fn store(stored: &mut [u8], subnet: usize, weights: &Weights) {
    let bytes = stored[4 * rows::KEEP + subnet * SUBNET_BYTES..].as_chunks_mut().0;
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
