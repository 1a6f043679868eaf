//! The finite test that one gadget may stand for another plus a heap in every position.
//! `docs/gadgets.md` states it and says why it is sound.

use crate::{Drawing, Move, Values};
use std::collections::HashMap;

/// One line of the gadget table: `gadget = replacement + *heap`.
pub struct Swap {
    /// What is taken out.
    pub gadget: Drawing,
    /// What is put in its place.
    pub replacement: Drawing,
    /// The nim heap that makes up the difference.
    pub heap: u16,
}

impl Swap {
    /// Reads a line.
    pub fn read(line: &str) -> Self {
        let (gadget, rest) = line.split_once(" = ").expect("an equation");
        let (replacement, heap) = rest.split_once(" + *").unwrap_or((rest, "0"));
        let [gadget, replacement] = [gadget, replacement].map(Drawing::read_gadget);
        Swap { gadget, replacement, heap: heap.parse().expect("a heap") }
    }
}

impl Move {
    /// The set of ports that it uses, as a bit mask.
    pub(crate) fn ports_used(&self) -> usize {
        self.ends.iter().filter(|&&end| end < 2).map(|end| 1 << end).sum()
    }
}

impl Drawing {
    pub(crate) fn has_port(&self, port: usize) -> bool {
        self.regions.iter().flatten().any(|walk| walk.contains(&port))
    }

    /// What is left once the rest of the position has used a port up, if it has that port.
    pub(crate) fn without(&self, port: usize) -> Option<Drawing> {
        self.has_port(port).then(|| {
            let mut rest = self.clone();
            rest.lives[port] = 0;
            rest.sweep();
            rest
        })
    }

    /// The order in which every swap must descend: lives, then a weight that grows with the
    /// number of moves, then an arbitrary tie-break. The last two are sums over regions that
    /// ignore names, so a swap also lowers them for the whole land, and swapping must end.
    pub fn rank(&self) -> (usize, usize, usize) {
        let kinds = self.kinds();
        let (mut weight, mut tie_break) = (0, 0);
        for region in &self.regions {
            let corners: usize = region.iter().map(Vec::len).sum();
            weight += corners * corners + (1 << region.len());
            let own = region.iter().map(|walk| {
                let value = |&spot: &usize| match kinds[spot] {
                    b'0' => 17,
                    b'1' => 5,
                    b'2' => 3,
                    b'a' => 11,
                    _ => 7,
                };
                walk.iter().map(value).sum::<usize>().pow(2)
            });
            tie_break += own.sum::<usize>().pow(2);
        }
        (self.total_lives(), weight, tie_break)
    }
}

/// A gadget, by its number in the [`Prover`], plus a nim heap.
pub type State = (usize, u16);

/// A gadget as a game. Any part that no port is linked to has been replaced by its nimber.
pub struct Gadget {
    /// Its string.
    pub text: String,
    /// For each set of ports, as a bit mask, the results of the moves that use just those.
    pub options: [Vec<State>; 4],
    /// What is left once the rest of the position has used a port up, if it has that port.
    pub without: [Option<State>; 2],
    /// Its nimber with no ports left.
    pub nimber: u16,
}

/// Proves swaps, remembering what it has seen.
#[derive(Default)]
pub struct Prover {
    /// Every gadget met. Each comes after all that it can turn into.
    pub gadgets: Vec<Gadget>,
    numbers: HashMap<String, usize>,
    verdicts: HashMap<(usize, usize), bool>,
    values: Values,
}

impl Prover {
    /// Whether the swap passes the test.
    pub fn proves(&mut self, swap: Swap) -> bool {
        let (a, (b, heap)) = (self.add(swap.gadget), self.add(swap.replacement));
        self.equal(a, (b, heap ^ swap.heap))
    }

    /// Plays a gadget out.
    pub fn add(&mut self, drawing: Drawing) -> State {
        let (mut ported, mut heap) = (Drawing { regions: Vec::new(), ..drawing.clone() }, 0);
        for land in drawing.simplified().lands() {
            if land.has_port(0) || land.has_port(1) {
                ported.regions.extend(land.regions);
                ported.lives = land.lives;
            } else {
                heap ^= self.values.nimber(&land);
            }
        }
        let ported = ported.sorted(true);
        let text = ported.to_string();
        (self.numbers.get(&text).copied().unwrap_or_else(|| self.play_out(&ported, text)), heap)
    }

    fn play_out(&mut self, drawing: &Drawing, text: String) -> usize {
        let mut options: [Vec<State>; 4] = Default::default();
        for made in drawing.moves() {
            options[made.ports_used()].push(self.add(made.result));
        }
        for results in &mut options {
            results.sort_unstable();
            results.dedup();
        }
        let without = [0, 1].map(|port| Some(self.add(drawing.without(port)?)));
        // Only the empty gadget has no port.
        let nimber = without[0].or(without[1]).map_or(0, |rest| self.nimber(rest));
        self.numbers.insert(text.clone(), self.gadgets.len());
        self.gadgets.push(Gadget { text, options, without, nimber });
        self.gadgets.len() - 1
    }

    /// The nimber of a state with no ports left.
    pub fn nimber(&self, (gadget, heap): State) -> u16 {
        self.gadgets[gadget].nimber ^ heap
    }

    /// Whether one state may stand for the other.
    pub fn equal(&mut self, a: State, b: State) -> bool {
        if self.nimber(a) != self.nimber(b) {
            return false;
        }
        // The nimbers fix the heap, so the pair of gadgets names the claim.
        let (a, b, heap) = (a.0.min(b.0), a.0.max(b.0), a.1 ^ b.1);
        if let Some(verdict) = self.verdicts.get(&(a, b)).copied().or((a == b).then_some(true)) {
            return verdict;
        }
        let verdict = (0..2).all(|port| self.equal_without(a, b, heap, port))
            && self.answers_port_moves(a, b, heap)
            && self.answers_port_moves(b, a, heap)
            && self.quiet_moves(a, b, heap).into_iter().all(|(a, b, heap)| {
                self.quiet_moves(a, b, heap)
                    .into_iter()
                    .any(|(a, b, heap)| self.equal((a, 0), (b, heap)))
            });
        self.verdicts.insert((a, b), verdict);
        verdict
    }

    fn equal_without(&mut self, a: usize, b: usize, heap: u16, port: usize) -> bool {
        match [a, b].map(|side| self.gadgets[side].without[port]) {
            [Some(a), Some((b, more))] => self.equal(a, (b, heap ^ more)),
            // A port always has a move, which a gadget without that port cannot answer.
            [a, b] => a == b,
        }
    }

    /// Whether each move in `a` that uses ports has an answer in `b` that uses the same ones.
    fn answers_port_moves(&mut self, a: usize, b: usize, heap: u16) -> bool {
        (1..4).all(|used| {
            let [moves, answers] = [a, b].map(|side| self.gadgets[side].options[used].clone());
            moves.iter().all(|&a| answers.iter().any(|&(b, more)| self.equal(a, (b, heap ^ more))))
        })
    }

    /// The moves in `a + b + *heap` that use no port.
    fn quiet_moves(&self, a: usize, b: usize, heap: u16) -> Vec<(usize, usize, u16)> {
        let in_a = self.gadgets[a].options[0].iter().map(|&(a, more)| (a, b, heap ^ more));
        let in_b = self.gadgets[b].options[0].iter().map(|&(b, more)| (a, b, heap ^ more));
        in_a.chain(in_b).chain((0..heap).map(|heap| (a, b, heap))).collect()
    }
}
