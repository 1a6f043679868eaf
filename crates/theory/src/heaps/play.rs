//! Play on several heaps of one game.

use super::Sequence;
use super::sequence::check_at;
use crate::impartial::{Evaluator, Flow, Position, Ruleset};
use grundy_budget::{Budget, Error, require};
use std::sync::Arc;

/// A game in which a move changes one heap.
pub trait HeapGame: Send + Sync + 'static {
    /// What each move leaves of a heap: two heaps, the smaller first, with 0 for none.
    fn moves(&self, heap: u64) -> impl Iterator<Item = [u64; 2]>;

    /// The moves, though those whose smaller heap is above the bound may be left out.
    fn moves_within(&self, heap: u64, _smaller: u64) -> impl Iterator<Item = [u64; 2]> {
        self.moves(heap)
    }

    /// As [`Ruleset::length`], for one heap.
    fn length(&self, heap: u64) -> u64;

    /// The nimbers as far as heap `up_to`, or of all heaps.
    fn nimbers(&self, up_to: usize, budget: &Budget) -> Result<Nimbers, Error>;
}

pub enum Nimbers {
    Computed(Sequence),
    Formula(fn(u64) -> u16),
}

/// The position with these heaps, for [`impartial::solve`](crate::impartial::solve). Nimbers are
/// computed up to the heap `up_to`, and any larger heap needs a period. `name` is the game's.
pub fn position(name: String, game: impl HeapGame, heaps: Vec<u64>, up_to: usize) -> Position {
    let largest = heaps.iter().copied().max().unwrap_or(0);
    Position::new(name, Rules { game, largest, reach: up_to }, heaps)
}

/// A position is its heaps, in the user's order. One that is taken whole stays, as 0.
struct Rules<G> {
    game: G,
    largest: u64,
    reach: usize,
}

fn write_option(option: &mut Vec<u64>, heaps: &[u64], nth: usize, left: [u64; 2]) {
    option.clear();
    option.extend(&heaps[..nth]);
    option.extend(&left[usize::from(left[0] == 0)..]);
    option.extend(&heaps[nth + 1..]);
}

impl<G: HeapGame> Ruleset for Rules<G> {
    fn moves(&self, heaps: &[u64], visit: &mut dyn FnMut(&[u64]) -> Flow) -> Flow {
        let mut option = Vec::new();
        for (nth, &heap) in heaps.iter().enumerate() {
            for left in self.game.moves(heap) {
                write_option(&mut option, heaps, nth, left);
                visit(&option)?;
            }
        }
        Flow::Continue(())
    }

    fn split(&self, heaps: &[u64], land: &mut dyn FnMut(&[u64])) {
        heaps.chunks(1).for_each(land);
    }

    fn show(&self, heaps: &[u64]) -> String {
        format!("({})", heaps.iter().map(u64::to_string).collect::<Vec<_>>().join(","))
    }

    fn length(&self, heaps: &[u64]) -> u64 {
        heaps.iter().fold(0, |total, &heap| total.saturating_add(self.game.length(heap)))
    }

    fn evaluator(self: Arc<Self>, budget: &Budget) -> Result<Box<dyn Evaluator>, Error> {
        let Rules { largest, reach, .. } = *self;
        let nimbers = self.game.nimbers(reach, budget)?;
        let unproved = matches!(&nimbers, Nimbers::Computed(Sequence { period: None, .. }));
        let short = unproved && largest > reach as u64;
        require!(
            !short,
            "heap {largest} needs a period, and none is proved up to {reach}: raise --up-to"
        );
        Ok(Box::new(Lookup { rules: self, nimbers }))
    }
}

struct Lookup<G> {
    rules: Arc<Rules<G>>,
    nimbers: Nimbers,
}

impl<G> Lookup<G> {
    fn sum(&self, heaps: &[u64]) -> u64 {
        let nimber = |&heap: &u64| match &self.nimbers {
            Nimbers::Computed(sequence) => sequence.nimber(heap),
            Nimbers::Formula(formula) => formula(heap),
        };
        heaps.iter().map(nimber).fold(0, |total, nimber| total ^ u64::from(nimber))
    }
}

impl<G: HeapGame> Evaluator for Lookup<G> {
    fn nimber(&mut self, heaps: &[u64], budget: &Budget) -> Result<u64, Error> {
        budget.check()?;
        Ok(self.sum(heaps))
    }

    fn options_with(
        &mut self,
        position: &Position,
        nimber: u64,
        most: usize,
        budget: &Budget,
    ) -> Result<Vec<Vec<u64>>, Error> {
        // The nimbers of splits repeat with the period, so each period has a wanted one, or none has.
        let smaller = match &self.nimbers {
            Nimbers::Computed(Sequence { period: Some(period), .. }) => {
                period.start as u64 + most as u64 * period.length as u64
            }
            _ => u64::MAX,
        };
        let (heaps, mut found) = (&position.words[..], Vec::new());
        let change = self.sum(heaps) ^ nimber;
        for (nth, &heap) in heaps.iter().enumerate() {
            let wanted = self.sum(&[heap]) ^ change;
            for (step, left) in self.rules.game.moves_within(heap, smaller).enumerate() {
                if found.len() == most {
                    return Ok(found);
                }
                if self.sum(&left) == wanted {
                    // Each is also to be written out, as text.
                    budget.fits((found.len() + 1) * 64 * (heaps.len() + 2))?;
                    let mut option = Vec::new();
                    write_option(&mut option, heaps, nth, left);
                    found.push(option);
                }
                check_at(step, budget)?;
            }
        }
        Ok(found)
    }
}
