//! Move ordering: each move has a *tier*, and lower tiers are more likely to hold a winning move.
//!
//! A winning move nearly always simplifies: it uses up shared spots, and leaves the free spots
//! together. Moves are generated tier by tier, so that a move known to win is met early. The last
//! tier is the search's late stage.

use super::moves::Move;
use grundy_search::Stage;
use std::ops::Range;

grundy_search::weights! {
    /// How many children a late move counts as: a join, a split, a split for each free spot, and an
    /// early split for each way to share the free spots out.
    LATE_JOIN = 0.96;
    LATE_SPLIT = 0.29;
    LATE_SPLIT_PER_ZERO = 0.7;
    LATE_SHARED = 0.97;
}

/// Lower tiers are made first.
pub(super) type Tier = u8;

pub(super) const LATE: Tier = 3;

pub(super) fn tiers_of(stage: Stage) -> Range<Tier> {
    match stage {
        Stage::Early => 0..LATE,
        Stage::Late => LATE..LATE + 1,
    }
}

/// A move's tier when the free spots all go to one side, and its tier when they are shared out.
#[derive(Clone, Copy, Default)]
pub(super) struct Tiers {
    whole: Tier,
    shared: Tier,
}

/// Which ways to share out the free spots are wanted.
#[derive(Clone, Copy)]
pub(super) struct Shares {
    pub whole: bool,
    pub shared: bool,
}

impl Shares {
    pub const ALL: Self = Shares { whole: true, shared: true };
}

impl Tiers {
    /// It depends only on what the move leaves, so moves that count as one have the same tiers.
    pub fn of(made: &Move, splits: bool) -> Self {
        let (whole, shared) = match (made.killed, made.zeros, splits, made.new_letters) {
            (2, ..) | (1, 0, true, 1) => (0, 2),
            (1, 0, true, 2) | (0, 0, true, 1) => (1, 2),
            (1, ..) => (1, LATE),
            (0, 0, ..) => (2, LATE),
            _ => (LATE, LATE),
        };
        Tiers { whole, shared }
    }

    /// The first tier in which the move is played.
    pub fn first(self) -> Tier {
        self.whole
    }

    /// The ways to play the move that are in `tier`, if there are any.
    #[inline]
    pub fn shares(self, tier: Tier) -> Option<Shares> {
        let (whole, shared) = (self.whole == tier, self.shared == tier);
        (whole | shared).then_some(Shares { whole, shared })
    }
}

/// How many moves of a shape have late children, counting those that mirror one another.
#[derive(Clone, Copy, Default)]
pub(super) struct LateMoves {
    joins: u16,
    splits: u16,
    shared: u16,
}

impl LateMoves {
    pub fn add(&mut self, tiers: Tiers, splits: bool) {
        let count = match (tiers.whole, tiers.shared, splits) {
            (LATE, _, false) => &mut self.joins,
            (LATE, _, true) => &mut self.splits,
            (_, LATE, true) => &mut self.shared,
            _ => return,
        };
        *count = count.saturating_add(1);
    }

    /// The estimated number of late children that they give in a region with `zeros` free spots.
    #[inline]
    pub fn children(self, zeros: u16) -> f32 {
        f32::from(self.joins) * LATE_JOIN.get()
            + f32::from(self.splits)
                * (LATE_SPLIT.get() + LATE_SPLIT_PER_ZERO.get() * f32::from(zeros))
            + f32::from(self.shared) * LATE_SHARED.get() * f32::from(zeros.saturating_sub(1))
    }
}
