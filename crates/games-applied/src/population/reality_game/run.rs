//! One simulated run of the game, toss by toss.
//!
//! Tosses are played in blocks. At the start of a block, each player's wealth is recomputed from
//! the numbers of heads and tails, so rounding errors do not accumulate. Players too poor to affect
//! the pool during the block are left out of it, which saves most of the work late in a run.

use super::bettors::{Bettors, NEGLIGIBLE, Tally};
use super::map::Map;
use grundy_exact::Stopped;
use grundy_frame::Budget;
use rand::{Rng, RngCore};

/// This many players are settled at once, each lane with its own sum, so that the compiler can use
/// vector instructions.
const LANES: usize = 4;

/// The log wealth given to the richest player at the start of a block, and the maximum that any
/// player can lose during it. Every wealth that matters then stays in the range of a float, with no
/// need to rescale.
const START: f64 = 690.0;
const MAX_LOST: f64 = 670.0;

/// The full list of players is scanned only once in this many blocks, to make a shortlist.
const BLOCKS_LISTED: usize = 16;

/// Keeps each player's winning stake, and sums the next bets on heads and the total wealth. If this
/// is inlined, the compiler vectorises across the two sums instead of the lanes, which is slower.
#[inline(never)]
fn settle(wealth: &mut [f64], won: &[f64], bets: &[f64]) -> [[f64; LANES]; 2] {
    let (mut on_heads, mut total) = ([0.0; LANES], [0.0; LANES]);
    let stakes = won.as_chunks::<LANES>().0.iter().zip(bets.as_chunks::<LANES>().0);
    for (wealth, (won, bets)) in wealth.as_chunks_mut::<LANES>().0.iter_mut().zip(stakes) {
        for lane in 0..LANES {
            wealth[lane] *= won[lane];
            total[lane] += wealth[lane];
            on_heads[lane] += wealth[lane] * bets[lane];
        }
    }
    [on_heads, total]
}

fn pool(sums: [[f64; LANES]; 2]) -> f64 {
    let [on_heads, total] = sums.map(|[a, b, c, d]| (a + c) + (b + d));
    on_heads / total
}

/// A player, and their log wealth minus that of the richest player.
type Contender = (usize, f64);

pub struct Coin<'a> {
    bettors: &'a Bettors,
    map: &'a Map,
    /// The tosses in a block.
    block: usize,
}

impl<'a> Coin<'a> {
    /// The bytes that a run takes for each player.
    pub const BYTES: usize = 80;

    pub fn new(bettors: &'a Bettors, map: &'a Map) -> Self {
        let steepest = bettors.logs.iter().map(|log| -log[0].min(log[1])).fold(1.0, f64::max);
        Coin { bettors, map, block: ((MAX_LOST / steepest) as usize).min(128) }
    }

    /// Tosses until there have been `until` tosses. A player who is left out of one block can
    /// return in a later one.
    pub fn toss(
        &self,
        tally: &mut Tally,
        until: usize,
        rng: &mut dyn RngCore,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        let (bettors, mut shortlist) = (self.bettors, Vec::new());
        for (nth, first) in (tally[0] + tally[1]..until).step_by(self.block).enumerate() {
            budget.check()?;
            if nth.is_multiple_of(BLOCKS_LISTED) {
                let all = (0..bettors.logs.len()).map(|player| (player, 0.0)).collect();
                shortlist = self.contenders(all, *tally, BLOCKS_LISTED * self.block);
            }
            let tosses = self.block.min(until - first);
            let mut toss = |tally: &mut Tally, pool| {
                let side = usize::from(rng.random::<f64>() >= self.map.probability(pool));
                tally[side] += 1;
                side
            };
            if bettors.are_uniform() {
                for _ in 0..tosses {
                    toss(tally, bettors.pool(*tally));
                }
                continue;
            }
            let players = self.contenders(shortlist.clone(), *tally, tosses);
            let width = players.len().next_multiple_of(LANES);
            let [mut wealth, mut heads, mut tails] = [(); 3].map(|()| vec![0.0; width]);
            for (nth, &(player, standing)) in players.iter().enumerate() {
                wealth[nth] = (standing + START).exp();
                [heads[nth], tails[nth]] = bettors.stakes[player];
            }
            let mut sums = settle(&mut wealth, &vec![1.0; width], &heads);
            for _ in 0..tosses {
                let won = [&heads, &tails][toss(tally, pool(sums))];
                sums = settle(&mut wealth, won, &heads);
            }
        }
        Ok(())
    }

    /// Those of `players` who could come near the richest within `tosses` tosses.
    fn contenders(
        &self,
        mut players: Vec<Contender>,
        tally: Tally,
        tosses: usize,
    ) -> Vec<Contender> {
        let (logs, tally) = (&self.bettors.logs, tally.map(|count| count as f64));
        let (mut richest, mut max) = (0, f64::NEG_INFINITY);
        for (player, standing) in &mut players {
            *standing = self.bettors.standing(*player, tally);
            if *standing > max {
                (richest, max) = (*player, *standing);
            }
        }
        players.retain_mut(|(player, standing)| {
            *standing -= max;
            let gain = |side: usize| tosses as f64 * (logs[*player][side] - logs[richest][side]);
            *standing + gain(0).max(gain(1)) > -NEGLIGIBLE
        });
        players
    }
}

#[cfg(test)]
mod tests {
    use super::super::bettors::Players;
    use super::*;
    use clap::{Args, Command, FromArgMatches};
    use grundy_frame::simulation::stream;

    #[test]
    fn leaving_out_the_poor_changes_no_toss() {
        let context = grundy_frame::Context::default();
        for (players, map) in [
            ("--players 30", "arctan:1.2"),
            ("--bets 1e-6,.3,.5,.999999", "self-defeating"),
            ("--bets .1,.5,.9 --wealth 1e100,1,1e-100", "line:.9"),
            ("--bets .1,.5,.9 --wealth 1e100,1,1e-100", "0 .9; .3 .9; .6 .8; 1 .7"),
        ] {
            let command = Players::augment_args(Command::new("")).no_binary_name(true);
            let players = Players::from_arg_matches(&command.get_matches_from(players.split(' ')));
            let (bettors, map) =
                (players.unwrap().bettors().unwrap(), Map::read(&map.into(), &context).unwrap());
            let (mut fast, mut plain, mut rng) = ([0; 2], [0; 2], stream(3, 0));
            Coin::new(&bettors, &map).toss(&mut fast, 4000, &mut rng.clone(), &context).unwrap();
            for _ in 0..4000 {
                plain[usize::from(rng.random::<f64>() >= map.probability(bettors.pool(plain)))] +=
                    1;
            }
            assert_eq!(fast, plain);
        }
    }
}
