//! The parameters that name a position of a heap game.

use clap::Args;
use grundy_frame::{Error, require};
use grundy_input::numbers::{Numbers, within};
use grundy_theory::heaps::{self, HeapGame, MAX_HEAP};
use grundy_theory::impartial::Position;

const MAX_HEAPS: usize = 1000;

#[derive(Args)]
pub struct Heaps {
    /// The sizes of the heaps, such as 3 5 7
    #[arg(required = true)]
    heaps: Vec<Numbers>,
    /// Compute nimbers up to this heap. Larger heaps need a proved period [default: the largest
    /// heap, unless it is very large]
    #[arg(long, value_name = "SIZE", value_parser = within(0..=MAX_HEAP))]
    up_to: Option<usize>,
}

impl Heaps {
    pub fn largest(&self) -> u64 {
        self.heaps.iter().flat_map(|heaps| heaps.iter().copied()).max().unwrap_or(0)
    }

    /// The largest heap whose nimber may be computed.
    pub fn reach(&self) -> usize {
        self.reach_or(1_000_000)
    }

    /// The same, with another default for heaps that need a period.
    pub fn reach_or(&self, default: usize) -> usize {
        let largest = usize::try_from(self.largest()).unwrap_or(usize::MAX);
        self.up_to.unwrap_or(if largest <= 100 * default { largest } else { default }).min(largest)
    }

    pub fn sizes(&self) -> Result<Vec<u64>, Error> {
        let count: usize = self.heaps.iter().map(|heaps| heaps.len()).sum();
        require!(count <= MAX_HEAPS, "there may be at most {MAX_HEAPS} heaps");
        Ok(Numbers::joined(&self.heaps))
    }

    pub fn position(&self, name: String, game: impl HeapGame) -> Result<Position, Error> {
        Ok(heaps::position(name, game, self.sizes()?, self.reach()))
    }
}
