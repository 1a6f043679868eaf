//! Seeded random play on the drawing.

use super::drawing::{Drawing, Place, Stroke};
use super::error::Error;
use super::game::{Class, Game};
use super::moves::{Curve, Move};
use grundy_budget::{Budget, Stopped};
use hashbrown::HashSet;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use std::collections::BTreeMap;

/// The most that a drawing comes to hold for each spot and each tip of its start.
const BYTES_PER_ITEM: usize = 384;

/// Guesses at a partner before they are all listed. Both ways are uniform.
const GUESSES: usize = 8;

/// The moves of one random game.
///
/// Each move takes, uniformly at each step: a region that has a move, a tip there that has a
/// legal partner, one of its partners, a kind of [`Curve`], and a side for each other boundary.
pub struct RandomGame<'a> {
    drawing: Drawing,
    /// The regions not yet found to be without a move, which is for good.
    open: Vec<usize>,
    random: Pcg64,
    budget: &'a Budget,
}

impl<'a> RandomGame<'a> {
    /// The same seed gives the same game.
    pub fn new(game: &Game, seed: u64, budget: &'a Budget) -> Result<Self, Error> {
        budget.fits((game.start().tips().len() + game.total_tips() as usize) * BYTES_PER_ITEM)?;
        let random = Pcg64::seed_from_u64(seed);
        Ok(RandomGame { drawing: Drawing::new(game), open: vec![0], random, budget })
    }

    /// Two tips of a region that may be joined, if it has any.
    fn pair(&mut self, index: usize) -> Result<Option<(Place, Place)>, Stopped> {
        let RandomGame { drawing, random, budget, .. } = self;
        let region = &drawing.regions[index];
        let tips: usize = region.boundaries.iter().map(Vec::len).sum();
        if tips < 2 || drawing.class == Class::Forest && region.boundaries.len() == 1 {
            return Ok(None);
        }
        let any_place = |random: &mut Pcg64| {
            let mut place = Place { boundary: 0, at: random.random_range(0..tips) };
            while let Some(at) = place.at.checked_sub(region.boundaries[place.boundary].len()) {
                place = Place { boundary: place.boundary + 1, at };
            }
            place
        };
        let partner = |from: Place, random: &mut Pcg64| {
            let legal = drawing.partners(index, from);
            (0..GUESSES).map(|_| any_place(random)).find(|&to| legal(to)).or_else(|| {
                region.places().filter(|&to| legal(to)).collect::<Vec<_>>().choose(random).copied()
            })
        };
        let from = any_place(random);
        if let Some(to) = partner(from, random) {
            return Ok(Some((from, to)));
        }
        let mut places: Vec<_> = region.places().collect();
        places.shuffle(random);
        // If one tip of a spot has no partner here, none has.
        let mut tried = HashSet::new();
        for from in places.into_iter().filter(|&from| tried.insert(region.tip(from).spot)) {
            budget.check()?;
            if let Some(to) = partner(from, random) {
                return Ok(Some((from, to)));
            }
        }
        Ok(None)
    }

    fn step(&mut self) -> Result<Option<Move>, Stopped> {
        while !self.open.is_empty() {
            self.budget.check()?;
            let slot = self.random.random_range(0..self.open.len());
            let index = self.open[slot];
            let Some((from, to)) = self.pair(index)? else {
                self.open.swap_remove(slot);
                continue;
            };
            let region = &self.drawing.regions[index];
            let mut stroke =
                Stroke { region: index, from, to, curve: Curve::Joining, enclosed: Vec::new() };
            if from.boundary == to.boundary {
                let cuts = super::surface::cuts(region.surface);
                stroke.curve = cuts[self.random.random_range(0..cuts.len())];
            }
            if let Curve::Separating(..) = stroke.curve {
                stroke.enclosed.resize_with(region.boundaries.len() - 1, || self.random.random());
                self.open.push(self.drawing.regions.len());
            }
            self.budget.count_expansion();
            return Ok(Some(self.drawing.play(&stroke)));
        }
        Ok(None)
    }
}

impl Iterator for RandomGame<'_> {
    type Item = Result<Move, Error>;

    /// An error is the last item.
    fn next(&mut self) -> Option<Self::Item> {
        self.step().inspect_err(|_| self.open.clear()).map_err(Error::from).transpose()
    }
}

/// Plays `games` games of [`RandomGame`], with seeds from `seed` up, and counts those of each length.
pub fn sample_lengths(
    game: &Game,
    games: u64,
    seed: u64,
    budget: &Budget,
) -> Result<BTreeMap<usize, u64>, Error> {
    let mut counts = BTreeMap::new();
    for index in 0..games {
        let mut moves = RandomGame::new(game, seed.wrapping_add(index), budget)?;
        let length = moves.try_fold(0, |length, played| played.map(|_| length + 1))?;
        *counts.entry(length).or_insert(0) += 1;
    }
    Ok(counts)
}

#[cfg(test)]
mod tests {
    use super::super::land::lands;
    use super::super::{Start, Surface};
    use super::*;

    /// Keys hold the distances that decide which moves are legal, so this is independence.
    #[test]
    fn a_move_changes_exactly_one_land() {
        let budget = Budget::default();
        for (girth, seed) in (3..=11).flat_map(|girth| (0..40).map(move |seed| (girth, seed))) {
            let start = Start::Spots(vec![4; 20]);
            let game = Game::new(start, Class::Girth(girth), Surface::SPHERE).unwrap();
            let mut moves = RandomGame::new(&game, seed, &budget).unwrap();
            let mut before = lands(&moves.drawing);
            while moves.step().unwrap().is_some() {
                let after = lands(&moves.drawing);
                for land in &after {
                    if let Some(same) = before.iter().position(|old| old.key == land.key) {
                        before.swap_remove(same);
                    }
                }
                assert_eq!(before.len(), 1, "girth {girth}, seed {seed}");
                before = after;
            }
            assert!(before.is_empty());
        }
    }
}
