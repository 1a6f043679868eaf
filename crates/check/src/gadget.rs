//! Proves that one gadget may stand for another plus a heap in normal play, by the test in
//! `docs/gadgets.md`.

use crate::matching::Coloured;
use crate::position::{END, PORTS, Part, Position, ports_among};
use crate::table::{Query, Table};
use hashbrown::HashMap;

const MAX_GADGET_LIVES: usize = 12;

/// `gadget = replacement + *heap`
pub struct Swap {
    pub gadget: Position,
    pub replacement: Position,
    pub heap: u16,
}

impl Swap {
    /// Fails if it is too large to be played out, or could make a game longer.
    pub fn check_lives(&self) -> Result<(), String> {
        let [before, after] =
            [&self.gadget, &self.replacement].map(|side| side.lives_and_spots()[0]);
        if before > MAX_GADGET_LIVES || after > before {
            return Err(format!("must not add lives, nor have more than {MAX_GADGET_LIVES}"));
        }
        Ok(())
    }
}

/// A gadget by its number, plus a heap that stands for every land that has no port.
type State = (usize, u16);

struct Gadget {
    /// For each set of ports, as bits, the results of the moves that use just those.
    options: [Vec<State>; 4],
    /// What is left when a port is used from outside, if it has that port.
    without: [Option<State>; 2],
    /// With no port left.
    nimber: u16,
}

#[derive(Default)]
pub struct Prover {
    gadgets: Vec<Gadget>,
    numbers: Table<usize>,
    nimbers: Table<u16>,
    verdicts: HashMap<(usize, usize), bool>,
}

impl Prover {
    pub fn prove(&mut self, swap: &Swap) -> Result<(), String> {
        swap.check_lives()?;
        let (a, (b, heap)) =
            (self.state(swap.gadget.clone()), self.state(swap.replacement.clone()));
        if self.equal(a, (b, heap ^ swap.heap)) {
            Ok(())
        } else {
            Err("fails the gadget test".to_owned())
        }
    }

    fn state(&mut self, position: Position) -> State {
        let (mut ported, mut heap) = (Part::new(), 0);
        for land in position.lands() {
            let alone = position.only(&land);
            match PORTS.into_iter().any(|port| alone.has(port)) {
                true => ported.extend(land),
                false => heap ^= self.land_nimber(&alone),
            }
        }
        let subject = Coloured::new(&position);
        let query = Query::new(&subject, ported, &[]);
        if let Some(&number) = self.numbers.find(&query, |_| true) {
            return (number, heap);
        }
        let gadget = self.play_out(&position.only(&query.part));
        self.numbers.insert(&query.key(), self.gadgets.len());
        self.gadgets.push(gadget);
        (self.gadgets.len() - 1, heap)
    }

    fn land_nimber(&mut self, land: &Position) -> u16 {
        let subject = Coloured::new(land);
        let query = Query::whole(&subject);
        if let Some(&nimber) = self.nimbers.find(&query, |_| true) {
            return nimber;
        }
        let options = &self.play_out(land).options[0];
        let mex = (0..).find(|&value| options.iter().all(|&(_, heap)| heap != value)).unwrap_or(0);
        self.nimbers.insert(&query.key(), mex);
        mex
    }

    fn play_out(&mut self, position: &Position) -> Gadget {
        let mut options: [Vec<State>; 4] = Default::default();
        let Ok(()) = position.each_move::<std::convert::Infallible>(true, |_, used, child| {
            let (results, state) = (&mut options[ports_among(&used)], self.state(child));
            results.extend((!results.contains(&state)).then_some(state));
            Ok(())
        });
        let without = PORTS.map(|port| {
            position.has(port).then(|| self.state(position.clone().simplified(0, [port, END])))
        });
        // Only the empty gadget has no port.
        let nimber = without.iter().flatten().next().map_or(0, |&rest| self.nimber(rest));
        Gadget { options, without, nimber }
    }

    fn nimber(&self, (gadget, heap): State) -> u16 {
        self.gadgets[gadget].nimber ^ heap
    }

    fn equal(&mut self, a: State, b: State) -> bool {
        // Condition 1. It fixes the heap, so a pair of gadgets has just one verdict.
        if self.nimber(a) != self.nimber(b) || a.0 == b.0 {
            return a == b;
        }
        let (heap, (a, b)) = (a.1 ^ b.1, (a.0, b.0));
        if let Some(&verdict) = self.verdicts.get(&(a, b)) {
            return verdict;
        }
        // Condition 2. A port always has a move, so it must be on both sides or on neither.
        let mut verdict =
            (0..2).all(|port| match [a, b].map(|side| self.gadgets[side].without[port]) {
                [Some(left), Some((right, more))] => self.equal(left, (right, more ^ heap)),
                [left, right] => left == right,
            });
        // Condition 3, for the moves that use ports and then for the others.
        for (used, (mover, answerer)) in (1..4).flat_map(|used| [(used, (a, b)), (used, (b, a))]) {
            let [moves, answers] =
                [mover, answerer].map(|side| self.gadgets[side].options[used].clone());
            verdict = verdict
                && moves.iter().all(|&made| {
                    answers.iter().any(|&(to, more)| self.equal(made, (to, more ^ heap)))
                });
        }
        verdict = verdict
            && self.quiet_moves((a, b, heap)).into_iter().all(|made| {
                self.quiet_moves(made).into_iter().any(|(a, b, heap)| self.equal((a, 0), (b, heap)))
            });
        *self.verdicts.entry((a, b)).or_insert(verdict)
    }

    /// The moves in a + b + *heap that use no port.
    fn quiet_moves(&self, (a, b, heap): (usize, usize, u16)) -> Vec<(usize, usize, u16)> {
        let mut moves: Vec<_> = (0..heap).map(|smaller| (a, b, smaller)).collect();
        moves.extend(self.gadgets[a].options[0].iter().map(|&(to, more)| (to, b, heap ^ more)));
        moves.extend(self.gadgets[b].options[0].iter().map(|&(to, more)| (a, to, heap ^ more)));
        moves
    }
}
