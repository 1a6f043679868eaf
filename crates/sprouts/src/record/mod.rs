//! Game records in Conway's notation, as `docs/records.md` defines them.
//!
//! ```
//! use grundy_sprouts::{Budget, record::Record};
//!
//! let record: Record = "3+ 1(4)1[2] 2(5)2".parse()?;
//! let replay = record.replay(&Budget::default(), 1 << 30)?;
//! assert_eq!(replay.steps[0].readings[0].position.to_string(), "0.AB|0.AB");
//! assert_eq!(Record::of(&replay.game).unwrap().to_string(), "3+ 1(4)1[2] 2(5)2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod matching;
mod parse;
mod replay;
mod write;

pub use error::{RecordError, ReplayError};
pub use replay::{MAX_READINGS, Reading, Replay, Step};

use crate::game::{Side, Spot};
use std::ops::RangeInclusive;

/// The longest record.
pub const MAX_RECORD_BYTES: usize = 4 << 20;

/// A game as it is written down. Only [`Record::replay`] tells whether its moves are legal.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    spots: usize,
    /// Whether the header has `-`, so that the last move loses.
    pub misere: bool,
    /// What the header has in round brackets. It may hold any character.
    pub players: Option<String>,
    /// Who is said to have won.
    pub winner: Option<Player>,
    moves: Vec<Written>,
}

impl Record {
    /// The free spots at the start.
    pub fn spots(&self) -> usize {
        self.spots
    }
}

/// One of the two players. They print as `I` and `II`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// The player who makes the odd moves.
    First,
    /// The player who makes the even moves.
    Second,
}

impl Player {
    /// Who makes a move, counted from one.
    pub fn of_move(number: usize) -> Self {
        if number % 2 == 1 { Player::First } else { Player::Second }
    }
}

#[derive(Clone, Copy, Debug)]
struct End {
    spot: Spot,
    side: Option<Side>,
}

/// `from(new@reaches)to[list]`
#[derive(Clone, Debug)]
struct Written {
    /// Its line and column.
    place: (usize, usize),
    from: End,
    new: Spot,
    reaches: Option<Spot>,
    to: End,
    /// The side of the line that the list is on.
    side: Option<Side>,
    /// In order, and apart.
    list: Vec<RangeInclusive<Spot>>,
}

impl Written {
    fn listed(&self) -> impl Iterator<Item = Spot> {
        self.list.iter().cloned().flatten()
    }

    fn lists(&self, spot: Spot) -> bool {
        let at = self.list.partition_point(|range| *range.end() < spot);
        self.list.get(at).is_some_and(|range| range.contains(&spot))
    }
}

/// Sorts ranges and joins those that meet.
fn merged(mut ranges: Vec<RangeInclusive<Spot>>) -> Vec<RangeInclusive<Spot>> {
    ranges.sort_unstable_by_key(|range| *range.start());
    ranges.dedup_by(|next, kept| {
        let meets = *next.start() <= kept.end().saturating_add(1);
        if meets {
            *kept = *kept.start()..=*kept.end().max(next.end());
        }
        meets
    });
    ranges
}
