//! Planted Brussels Sprouts (Ji and Propp, arXiv:1805.03608): arms point inward from a circle.

use super::error::{Error, at_most};
use crate::entry_bytes;
use grundy_budget::Budget;
use hashbrown::HashMap;

/// Twelve arms have over eight million end states, and each further arm multiplies them by six.
const MAX_ARMS: usize = 12;

/// What there is to count in the planted game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlantedCounts {
    /// The possible numbers of moves.
    pub lengths: Vec<usize>,
    /// The sequences of moves that make a whole game.
    pub plays: u64,
    /// The final drawings, with the order of their moves forgotten.
    pub end_states: u64,
}

/// Exact counts, beside the known formulas.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Planted {
    /// Found by playing every move of every drawing.
    pub counted: PlantedCounts,
    /// n - 1 moves, n^(n-2) plays and C(3n-3, n-1) / (2n-1) end states.
    pub formulas: PlantedCounts,
}

fn formulas(arms: u32) -> PlantedCounts {
    let n = u64::from(arms);
    let binomial = (1..n).fold(1, |binomial, k| binomial * (2 * n - 2 + k) / k);
    PlantedCounts {
        lengths: vec![arms as usize - 1],
        plays: n.pow(arms.saturating_sub(2)),
        end_states: binomial / (2 * n - 1),
    }
}

/// Regions, each a cycle of tips from its least, sorted and parted by [`WALL`].
///
/// A new tip is named for the ordered pair of tips whose joining made it. The free tips then
/// determine every curve and not the order of the moves, so equal states are equal drawings.
type State = Box<[u32]>;

const WALL: u32 = u32::MAX;

fn state(mut regions: Vec<&[u32]>) -> State {
    regions.sort_unstable();
    regions.join(&WALL).into()
}

/// Plays out the game of `arms` arms, at most 12.
pub fn planted(arms: u32, budget: &Budget) -> Result<Planted, Error> {
    if arms == 0 {
        return Err(Error::NoSpots);
    }
    at_most("arms", arms.into(), MAX_ARMS)?;
    let state_bytes = entry_bytes::<(State, u64)>(8 * arms as usize);
    let name_bytes = entry_bytes::<((u32, u32), u32)>(0);
    let mut names: HashMap<(u32, u32), u32> = HashMap::new();
    let mut counted = PlantedCounts { lengths: Vec::new(), plays: 0, end_states: 0 };
    // The drawings after `moves` moves, each with the number of ways to reach it.
    let mut layer: HashMap<State, u64> = HashMap::from([((0..arms).collect(), 1)]);
    let mut moves = 0;
    while !layer.is_empty() {
        let mut next = HashMap::new();
        for (drawing, &ways) in &layer {
            budget.check()?;
            budget.fits((layer.len() + next.len()) * state_bytes + names.len() * name_bytes)?;
            budget.count_expansion();
            let regions: Vec<_> = drawing.split(|&tip| tip == WALL).collect();
            let mut ended = true;
            for (index, &tips) in regions.iter().enumerate() {
                for (i, j) in (0..tips.len()).flat_map(|j| (0..j).map(move |i| (i, j))) {
                    let sides = [(i, j), (j, i + tips.len())].map(|(from, to)| {
                        let (tip, unused) = (|at| tips[at % tips.len()], arms + names.len() as u32);
                        let new = *names.entry((tip(from), tip(to))).or_insert(unused);
                        let mut side: Vec<u32> = (from + 1..to).map(tip).chain([new]).collect();
                        let least = (0..side.len()).min_by_key(|&at| side[at]);
                        side.rotate_left(least.unwrap_or(0));
                        side
                    });
                    let mut after = regions.clone();
                    after[index] = &sides[0];
                    after.push(&sides[1]);
                    *next.entry(state(after)).or_insert(0) += ways;
                    ended = false;
                }
            }
            if ended {
                counted.plays += ways;
                counted.end_states += 1;
                if counted.lengths.last() != Some(&moves) {
                    counted.lengths.push(moves);
                }
            }
        }
        (layer, moves) = (next, moves + 1);
    }
    Ok(Planted { counted, formulas: formulas(arms) })
}
