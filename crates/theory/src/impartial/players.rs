//! Outcomes for any number of players, where the one who cannot move loses (Spindler,
//! arXiv:1903.01375). Nimbers do not apply, so whole sums are tabulated.

use super::lands::Lands;
use super::{Memo, Position};
use grundy_budget::{Budget, Error};

/// The seats that can avoid losing against all the others together. Seat 0 moves next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Seats {
    players: u8,
    safe: u64,
}

impl Seats {
    pub const MAX_PLAYERS: u8 = 64;

    /// The outcome of a game with no move.
    pub fn ended(players: u8) -> Self {
        Seats { players, safe: u64::MAX >> (64 - players) & !1 }
    }

    /// The outcome once the game has one more option.
    pub fn with_option(self, option: Seats) -> Self {
        let mover = self.safe & 1 | u64::from(option.favours_last_mover());
        Seats { safe: self.safe & option.safe << 1 | mover, ..self }
    }

    pub fn contains(self, seat: u8) -> bool {
        self.safe >> seat & 1 == 1
    }

    pub fn favours_last_mover(self) -> bool {
        self.contains(self.players - 1)
    }

    pub fn list(self) -> Vec<u8> {
        (0..self.players).filter(|&seat| self.contains(seat)).collect()
    }

    /// N is the next to move and P the previous. Those between are O, or O1, O2, ... if several.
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

/// A sum's key is its lands in order, each after its length.
pub struct Players {
    lands: Lands,
    players: u8,
    outcomes: Memo<Seats>,
}

fn unpack(mut key: &[u64]) -> impl Iterator<Item = &[u64]> {
    std::iter::from_fn(move || {
        let land;
        (land, key) = key.split_at(*key.first()? as usize + 1);
        Some(land)
    })
}

fn insert(key: &mut Vec<u64>, land: &[u64]) {
    let at: usize = unpack(key).take_while(|other| other[1..] < *land).map(<[u64]>::len).sum();
    key.splice(at..at, std::iter::once(land.len() as u64).chain(land.iter().copied()));
}

impl Players {
    /// For sums of one position of each of these games.
    pub fn new(terms: &[Position], players: u8) -> Self {
        Players { lands: Lands::of(terms), players, outcomes: Memo::default() }
    }

    pub fn outcome(&mut self, positions: &[&[u64]], budget: &Budget) -> Result<Seats, Error> {
        let Players { lands, players, outcomes } = self;
        let (mut key, mut next) = (Vec::new(), Vec::new());
        for (nth, position) in positions.iter().enumerate() {
            lands.split(nth, position, |land, _| insert(&mut key, land));
        }
        Ok(*outcomes.value(&key, budget, |key, known| {
            let (mut outcome, mut start, mut previous) = (Seats::ended(*players), 0, None);
            for land in unpack(key) {
                let (before, after) = (&key[..start], &key[start + land.len()..]);
                start += land.len();
                if previous.replace(land) == Some(land) {
                    continue;
                }
                let _ = lands.moves(&land[1..], |nth, option| {
                    next.clear();
                    next.extend(before.iter().chain(after));
                    lands.split(nth, option, |land, _| insert(&mut next, land));
                    outcome = known.get(&next).map_or(outcome, |&seats| outcome.with_option(seats));
                    known.flow()
                });
            }
            outcome
        })?)
    }
}
