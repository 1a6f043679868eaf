//! Outcomes for any number of players, where the one who cannot move loses (Spindler,
//! arXiv:1903.01375). Nimbers do not apply, so whole sums are tabulated.

use super::components::Components;
use super::{Memo, Position};
use grundy_budget::{Budget, Error};

/// The outcome of a game for several players: the set of seats that can avoid losing, even if all
/// the others cooperate. Seats are numbered in order of play, and seat 0 moves next.
///
/// To compute an outcome, start from [`Seats::ended`] and apply [`Seats::with_option`] to the
/// outcome of each option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Seats {
    players: u8,
    safe: u64,
}

impl Seats {
    /// The maximum number of players.
    pub const MAX_PLAYERS: u8 = 64;

    /// The outcome of a position with no move: every seat is safe except seat 0.
    ///
    /// # Panics
    /// If `players` is 0 or exceeds [`Self::MAX_PLAYERS`].
    pub fn ended(players: u8) -> Self {
        assert!(
            (1..=Self::MAX_PLAYERS).contains(&players),
            "the number of players is out of range"
        );
        Seats { players, safe: u64::MAX >> (64 - players) & !1 }
    }

    /// The outcome after the position gains one more option, whose own outcome is `option`. Both
    /// outcomes must be for the same number of players.
    pub fn with_option(self, option: Seats) -> Self {
        let mover = self.safe & 1 | u64::from(option.favours_last_mover());
        Seats { safe: self.safe & option.safe << 1 | mover, ..self }
    }

    /// Whether `seat` can avoid losing. It is false for a seat that does not exist.
    pub fn contains(self, seat: u8) -> bool {
        seat < self.players && self.safe >> seat & 1 == 1
    }

    /// Whether the player who has just moved can avoid losing.
    pub fn favours_last_mover(self) -> bool {
        self.contains(self.players - 1)
    }

    /// The seats that can avoid losing, in increasing order.
    pub fn list(self) -> Vec<u8> {
        (0..self.players).filter(|&seat| self.contains(seat)).collect()
    }

    /// The safe seats as letters, such as `NP`, or `none`. N is the next player and P the previous
    /// one. A single player between them is O, and several are O1, O2 and so on.
    pub fn name(self) -> String {
        let name = |seat: u8| match seat {
            0 => "N".to_owned(),
            _ if seat + 1 == self.players => "P".to_owned(),
            _ if self.players == 3 => "O".to_owned(),
            _ => format!("O{seat}"),
        };
        if self.safe == 0 { "none".to_owned() } else { self.list().into_iter().map(name).collect() }
    }
}

/// The outcomes of sums. The key of a sum lists its components in sorted order, each preceded by
/// its number of words.
pub struct Players {
    components: Components,
    players: u8,
    outcomes: Memo<Seats>,
}

fn unpack(mut key: &[u64]) -> impl Iterator<Item = &[u64]> {
    std::iter::from_fn(move || {
        let component;
        (component, key) = key.split_at(*key.first()? as usize + 1);
        Some(component)
    })
}

fn insert(key: &mut Vec<u64>, component: &[u64]) {
    let at: usize = unpack(key).take_while(|other| other[1..] < *component).map(<[u64]>::len).sum();
    key.splice(at..at, std::iter::once(component.len() as u64).chain(component.iter().copied()));
}

impl Players {
    /// For sums of one position of each of these games.
    pub fn new(terms: &[Position], players: u8) -> Self {
        Players { components: Components::of(terms), players, outcomes: Memo::default() }
    }

    pub fn outcome(&mut self, positions: &[&[u64]], budget: &Budget) -> Result<Seats, Error> {
        let Players { components, players, outcomes } = self;
        let (mut key, mut next) = (Vec::new(), Vec::new());
        for (nth, position) in positions.iter().enumerate() {
            components.split(nth, position, |component, _| insert(&mut key, component));
        }
        Ok(*outcomes.value(&key, budget, |key, known| {
            let (mut outcome, mut start, mut previous) = (Seats::ended(*players), 0, None);
            for component in unpack(key) {
                let (before, after) = (&key[..start], &key[start + component.len()..]);
                start += component.len();
                if previous.replace(component) == Some(component) {
                    continue;
                }
                let _ = components.moves(&component[1..], |nth, option| {
                    next.clear();
                    next.extend(before.iter().chain(after));
                    components.split(nth, option, |component, _| insert(&mut next, component));
                    outcome = known.get(&next).map_or(outcome, |&seats| outcome.with_option(seats));
                    known.flow()
                });
            }
            outcome
        })?)
    }
}
