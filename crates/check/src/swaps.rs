//! Finds the places in a position where a proved swap applies, and applies it.

use crate::form::{Form, canonical, lands, mix};
use crate::gadget::Swap;
use crate::position::{PORTS, Position, Region, Spot};
use std::collections::{HashMap, HashSet};

/// The most swaps tried in matching one position to the claims. In a position with hundreds of
/// corners, where a form takes long to find, each counts as many.
const MAX_STEPS: usize = 5000;

/// Is told a position's lands, sorted by form, and the heap beside them.
type Accept<'a> = dyn FnMut(&[Form], u16) -> bool + 'a;

#[derive(Default)]
pub struct Swaps {
    by_gadget: HashMap<Form, Vec<Swap>>,
    /// The sizes of the gadgets, which spare most sets of regions a canonical form.
    sizes: HashSet<u64>,
    /// The most corners and free spots in a gadget.
    max_corners: usize,
}

fn corners(region: &Region) -> usize {
    region.free + region.spots().count()
}

/// A number that is the same for all spellings of a region.
fn size(region: &Region, lives: &[u8]) -> u64 {
    let walk = |walk: &Vec<Spot>| mix(walk.iter().map(|&spot| 64 + u64::from(lives[spot])).sum());
    mix(region.walks.iter().map(walk).fold(region.free as u64, u64::wrapping_add))
}

impl Swaps {
    /// Adds a swap that has been proved.
    pub fn add(&mut self, swap: Swap) {
        let Position { regions, lives } = &swap.gadget;
        self.sizes
            .insert(regions.iter().map(|region| size(region, lives)).fold(0, u64::wrapping_add));
        self.max_corners = self.max_corners.max(regions.iter().map(corners).sum());
        self.by_gadget.entry(canonical(&swap.gadget)).or_default().push(swap);
    }

    /// Whether `accept` holds after some sequence of swaps, which may be empty.
    pub fn reach(&self, position: Position, accept: &mut Accept) -> bool {
        self.search((position, 0), accept, &mut 0, &mut HashSet::new())
    }

    /// Swapping as far as possible nearly always succeeds at once, so that is tried first.
    fn search(
        &self,
        (position, heap): (Position, u16),
        accept: &mut Accept,
        steps: &mut usize,
        seen: &mut HashSet<Vec<Form>>,
    ) -> bool {
        *steps += 1 + (position.regions.iter().map(corners).sum::<usize>() / 64).pow(4);
        // Most searches end within a few steps, and are spared the cost of noting where they were.
        if *steps > MAX_STEPS || (*steps > 6 && !seen.insert(lands(&position))) {
            return false;
        }
        self.any(&position, &mut |after, more| {
            self.search((after, heap ^ more), accept, steps, seen)
        }) || accept(&lands(&position), heap)
    }

    /// Whether `accept` holds for some result of one swap, given with the heap that it adds.
    pub fn any(&self, position: &Position, accept: &mut dyn FnMut(Position, u16) -> bool) -> bool {
        let mut homes = vec![[usize::MAX; 2]; position.lives.len()];
        for (at, region) in position.regions.iter().enumerate() {
            region.spots().for_each(|spot| homes[spot] = [at, homes[spot][0]]);
        }
        // Every connected set of regions that is small enough, smallest first.
        let mut sets: Vec<Vec<usize>> = (0..position.regions.len()).map(|at| vec![at]).collect();
        while !sets.is_empty() {
            let mut larger = Vec::new();
            for set in sets {
                let regions = set.iter().map(|&at| &position.regions[at]);
                if regions.clone().map(corners).sum::<usize>() > self.max_corners {
                    continue;
                }
                let outside = |spot: Spot| {
                    homes[spot].into_iter().find(|home| *home != usize::MAX && !set.contains(home))
                };
                let ports: Vec<Spot> = regions
                    .clone()
                    .flat_map(Region::spots)
                    .filter(|&spot| outside(spot).is_some())
                    .collect();
                let total =
                    regions.map(|region| size(region, &position.lives)).fold(0, u64::wrapping_add);
                if self.sizes.contains(&total) {
                    let orders = match ports[..] {
                        [a] => vec![vec![a]],
                        [a, b] => vec![vec![a, b], vec![b, a]],
                        _ => Vec::new(),
                    };
                    if orders
                        .iter()
                        .flat_map(|ports| self.apply(position, &set, ports))
                        .any(|(after, heap)| accept(after, heap))
                    {
                        return true;
                    }
                }
                for next in ports.into_iter().filter_map(outside).filter(|&next| next > set[0]) {
                    let mut set = [&set[..], &[next]].concat();
                    set.sort_unstable();
                    larger.push(set);
                }
            }
            larger.sort_unstable();
            larger.dedup();
            sets = larger;
        }
        false
    }

    /// The results of swapping the regions in `set`, whose only links to the others are `ports`.
    fn apply(&self, position: &Position, set: &[usize], ports: &[Spot]) -> Vec<(Position, u16)> {
        let as_port = |spot: Spot| ports.iter().position(|&port| port == spot).unwrap_or(spot);
        let regions = set.iter().map(|&at| renamed(&position.regions[at], as_port)).collect();
        let matching =
            self.by_gadget.get(&canonical(&Position { regions, lives: position.lives.clone() }));
        // The test has shown that a replacement has the same ports. Its other spots are new.
        let placed =
            |spot: Spot| if spot < PORTS { ports[spot] } else { position.lives.len() + spot };
        let result = |swap: &Swap| {
            let kept = (0..position.regions.len()).filter(|at| !set.contains(at));
            let kept = kept.map(|at| position.regions[at].clone());
            let regions = kept
                .chain(swap.replacement.regions.iter().map(|region| renamed(region, placed)))
                .collect();
            (
                Position {
                    regions,
                    lives: [&position.lives[..], &swap.replacement.lives].concat(),
                },
                swap.heap,
            )
        };
        matching.into_iter().flatten().map(result).collect()
    }
}

fn renamed(region: &Region, name: impl Fn(Spot) -> Spot) -> Region {
    Region {
        free: region.free,
        walks: region
            .walks
            .iter()
            .map(|walk| walk.iter().map(|&spot| name(spot)).collect())
            .collect(),
    }
}
