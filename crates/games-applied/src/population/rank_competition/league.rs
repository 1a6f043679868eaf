//! One run of a league, in constant time per game.
//!
//! The players are kept in order of wins. The place of a game's winner in that order then has a
//! fixed distribution, since breaking a tie differently would give the same standings. So a game is
//! a single draw from that distribution.

use grundy_exact::Stopped;
use grundy_frame::Budget;
use grundy_frame::simulation::stream;
use rand::RngCore;

/// The games between two checks of the budget.
const BLOCK: usize = 1 << 14;

/// The distribution of the winner's place, by Walker's alias method: a uniform draw picks an entry, and
/// what is left of the draw picks one of its two places.
pub struct League(Vec<(u64, [u32; 2])>);

/// The probability of each place, times the number of places. It is in proportion to
/// C(players above, rank - 1) C(players below, size - rank).
fn weights(players: usize, [size, rank]: [usize; 2]) -> Vec<f64> {
    let (first, last) = (rank - 1, players - 1 - (size - rank));
    let mut logs = vec![f64::NEG_INFINITY; players];
    logs[first] = 0.0;
    for place in first..last {
        let above = (place + 1) as f64 / (place + 1 - first) as f64;
        let below = (last - place) as f64 / (players - 1 - place) as f64;
        logs[place + 1] = logs[place] + (above * below).ln();
    }
    let max = logs.iter().copied().fold(0.0, f64::max);
    logs.iter_mut().for_each(|log| *log = (*log - max).exp());
    let mean = logs.iter().sum::<f64>() / players as f64;
    logs.into_iter().map(|weight| weight / mean).collect()
}

impl League {
    /// The bytes for each player, while it is being made.
    pub const BYTES: usize = 32;

    pub fn new(players: usize, contest: [usize; 2]) -> Self {
        let mut weights = weights(players, contest);
        let mut entries: Vec<_> = (0..players as u32).map(|place| (0, [place; 2])).collect();
        let (mut light, mut heavy): (Vec<_>, Vec<_>) =
            (0..players as u32).partition(|&place| weights[place as usize] < 1.0);
        while let (Some(small), Some(&large)) = (light.pop(), heavy.last()) {
            let kept = weights[small as usize];
            entries[small as usize] = ((kept * u64::MAX as f64) as u64, [small, large]);
            weights[large as usize] -= 1.0 - kept;
            if weights[large as usize] < 1.0 {
                light.extend(heavy.pop());
            }
        }
        League(entries)
    }

    /// The players' wins after `games` games, in increasing order.
    pub fn play(&self, seed: u64, games: usize, budget: &Budget) -> Result<Vec<u32>, Stopped> {
        // `ahead[w]` counts the players with more than w wins, so it is also the first place that
        // has w wins. Giving the win to that place keeps the order.
        let (mut wins, mut ahead) = (vec![0_u32; self.0.len()], Vec::<u32>::new());
        let (mut rng, mut places) = (stream(seed, 0), vec![0; BLOCK.min(games)]);
        for first in (0..games).step_by(BLOCK) {
            budget.check()?;
            let places = &mut places[..BLOCK.min(games - first)];
            for place in &mut *places {
                let scaled = u128::from(rng.next_u64()) * self.0.len() as u128;
                let (kept, pair) = &self.0[(scaled >> 64) as usize];
                *place = pair[usize::from(scaled as u64 >= *kept)];
            }
            ahead.resize(wins[0] as usize + places.len(), 0);
            for &place in &*places {
                let had = wins[place as usize];
                let ahead = &mut ahead[had as usize];
                wins[*ahead as usize] = had + 1;
                *ahead += 1;
            }
        }
        wins.reverse();
        Ok(wins)
    }
}

#[cfg(test)]
mod tests {
    use super::super::binomial;
    use super::*;
    use grundy_exact::{ratio, to_f64};

    #[test]
    fn the_aliases_hold_the_distribution_of_the_winners_place() {
        for (players, size, rank) in [(2, 2, 1), (9, 3, 2), (7, 7, 4), (40, 5, 5), (300, 200, 60)] {
            let mut probabilities = vec![0.0; players];
            for (kept, [own, other]) in League::new(players, [size, rank]).0 {
                let kept = kept as f64 / u64::MAX as f64;
                probabilities[own as usize] += kept / players as f64;
                probabilities[other as usize] += (1.0 - kept) / players as f64;
            }
            for (place, probability) in probabilities.into_iter().enumerate() {
                let ways = binomial(place, rank - 1) * binomial(players - 1 - place, size - rank);
                assert!(
                    (probability - to_f64(&ratio(ways, binomial(players, size)))).abs() < 1e-12
                );
            }
        }
    }
}
