//! Finds the places in a position where a proved swap applies, and applies it.

use crate::gadget::Swap;
use crate::matching::Coloured;
use crate::position::{Corner, END, Few, LETTERS, Part, Position};
use crate::table::{Key, Query, Table};
use hashbrown::HashMap;
use std::cell::Cell;

/// The most swaps tried in matching one position to the claims. In a position with dozens of
/// regions, each counts as many.
const MAX_STEPS: usize = 5000;

/// The most sets of regions that are tried in looking for one swap.
const MAX_SETS: usize = 1 << 16;

/// Is told a position, and a heap beside it.
type Accept<'a> = dyn FnMut(&Position, u16) -> bool + 'a;

/// A proved swap, whose gadget is a pattern in which the ports are letters with one visit.
struct Rule {
    pattern: Vec<u16>,
    /// The places of `A` and `B` among the pattern's letters.
    ports: [Option<usize>; 2],
    replacement: Position,
    heap: u16,
}

/// For each set of a gadget's regions, by the sum of their signatures, the swaps of which it may be
/// the whole gadget.
#[derive(Default)]
pub struct Swaps(HashMap<u64, Vec<Rule>>);

impl Swaps {
    /// Adds a swap that has been proved.
    pub fn add(&mut self, Swap { gadget, replacement, heap }: Swap) {
        // The solver simplifies less than the checker, so some of its swaps change nothing here.
        if Query::whole(&Coloured::new(&gadget)).is(&Key::of(&replacement)) {
            return;
        }
        let (mut open, ports) =
            (Position { fresh: LETTERS + 2, ..Position::empty() }, [LETTERS, LETTERS + 1]);
        open.append(&gadget, ports);
        let (mut pattern, part): (_, Part) =
            (Vec::new(), open.lands().into_iter().flatten().collect());
        let letters = Coloured::plain(&open).write(&part, &mut pattern);
        let ports = ports.map(|port| letters.iter().position(|&letter| letter == port));
        let mut sums = vec![0_u64];
        for region in &open.regions {
            sums.extend(sums.clone().iter().map(|sum| sum.wrapping_add(region.signature)));
        }
        sums.iter().for_each(|&sum| _ = self.0.entry(sum).or_default());
        self.0.entry(sums[sums.len() - 1]).or_default().push(Rule {
            pattern,
            ports,
            replacement,
            heap,
        });
    }

    /// A position after swaps that each lower its lives and do not raise its lives plus spots, for
    /// as long as there is one, and the heap that they add.
    pub fn shrink(&self, mut position: Position) -> (Position, u16) {
        let mut heap = 0;
        while !self.0.is_empty() {
            let mut smaller = None;
            self.any(&position, &mut |after, more| {
                let ([lives, spots], now) = (position.lives_and_spots(), after.lives_and_spots());
                let is_smaller = now[0] < lives && now[0] + now[1] <= lives + spots;
                smaller = is_smaller.then(|| (after.clone(), more));
                is_smaller
            });
            let Some((after, more)) = smaller else { break };
            (position, heap) = (after, heap ^ more);
        }
        (position, heap)
    }

    /// Whether `accept` holds after some sequence of swaps, which may be empty.
    pub fn reach(&self, position: &Position, accept: &mut Accept) -> bool {
        self.search((position, 0), accept, &mut 0, &mut Table::default())
    }

    /// Swapping as far as possible nearly always succeeds at once, so that is tried first.
    fn search(
        &self,
        (position, heap): (&Position, u16),
        accept: &mut Accept,
        steps: &mut usize,
        seen: &mut Table<()>,
    ) -> bool {
        *steps += 1 + (position.regions.len() / 32).pow(2);
        // Most searches end within a few steps, and are spared the cost of noting where they were.
        if *steps > 16 {
            let subject = Coloured::new(position);
            let query = Query::whole(&subject);
            if seen.find(&query, |_| true).is_some() {
                return false;
            }
            seen.insert(&query.key(), ());
        }
        let mut onward = |after: &Position, more| {
            *steps <= MAX_STEPS && self.search((after, heap ^ more), accept, steps, seen)
        };
        self.any(position, &mut onward) || accept(position, heap)
    }

    /// Whether `accept` holds for some result of one swap, given with the heap that it adds.
    pub fn any(&self, position: &Position, accept: &mut Accept) -> bool {
        let finder = Finder { swaps: self, subject: Coloured::plain(position), sets: Cell::new(0) };
        // The regions that have just changed come last, and are the likeliest.
        (0..position.regions.len() as u16)
            .rev()
            .any(|last| finder.grow(&mut Part::new(), last, (0, 0), accept))
    }
}

struct Finder<'a> {
    swaps: &'a Swaps,
    subject: Coloured<'a>,
    sets: Cell<usize>,
}

impl Finder<'_> {
    /// Tries a connected set with the region `added`, and then the larger sets that start so.
    /// `sum` and `bits` are those of the set's regions.
    fn grow(
        &self,
        set: &mut Part,
        added: u16,
        (sum, bits): (u64, u64),
        accept: &mut Accept,
    ) -> bool {
        let regions = &self.subject.position.regions;
        let own = &regions[usize::from(added)];
        let (sum, all_bits) = (sum.wrapping_add(own.signature), bits | own.bits);
        let Some(rules) = self.swaps.0.get(&sum) else { return false };
        set.push(added);
        self.sets.set(self.sets.get() + 1);
        let is_found = rules.iter().any(|rule| self.apply(rule, set, accept))
            || (0..set[0]).rev().any(|next| {
                // Each set is made once, by always adding the last of its regions that touches it.
                let touches = |bits: u64| regions[usize::from(next)].bits & bits != 0;
                touches(all_bits)
                    && (next < added || !touches(bits) || self.subject.position.fresh > 64)
                    && !set.contains(&next)
                    && self.sets.get() < MAX_SETS
                    && self.grow(set, next, (sum, all_bits), accept)
            });
        set.pop();
        is_found
    }

    /// Whether `accept` holds for the position with the regions `set` swapped, in some way in which
    /// they are the rule's gadget. The gadget test has shown that the replacement has the same ports.
    fn apply(&self, rule: &Rule, set: &[u16], accept: &mut Accept) -> bool {
        let mut tried = Few::<[Corner; 2], 2>::new();
        self.subject.pairs(set, &rule.pattern, &mut |letters| {
            let ports = rule.ports.map(|place| place.map_or(END, |place| letters[place]));
            // If both ports were one letter, it would not lead out of the gadget.
            if ports[0] == ports[1] || tried.contains(&ports) {
                return false;
            }
            tried.push(ports);
            let (mut after, mut nth) = (self.subject.position.clone(), 0..);
            after.regions.retain(|_| nth.next().is_some_and(|nth| !set.contains(&nth)));
            after.append(&rule.replacement, ports);
            accept(&after, rule.heap)
        })
    }
}
