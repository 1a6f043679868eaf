//! What a rule set guesses about a land's nimber, and the packed form that the search keeps.

use crate::Nimber;
use crate::fact::Fact;

/// A guess at the nimber of a land.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    /// The chances of the nimbers from 0 up, in any positive unit.
    pub odds: [f32; Guess::NIMBERS],
    /// The family whose solved members correct the odds.
    pub kin: Option<Kin>,
}

impl Guess {
    /// Larger nimbers than have odds count as unlikely.
    pub const NIMBERS: usize = 6;
}

/// A guess, with how the land differs from others of its cost. It is not a stable interface.
#[derive(Clone, Copy, Debug)]
pub struct Appraisal {
    /// The odds on its nimber.
    pub guess: Guess,
    /// The logarithm to base 2 of a factor for its cost.
    pub cost: f32,
    /// Likewise for the work of showing that it does not have some nimber.
    pub win: f32,
}

/// A land's place in a family whose nimbers tend to agree, such as the heaps of a periodic game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kin {
    /// A hash that the members share.
    pub family: u64,
    /// Members tend to agree once each nimber is xored with this, which is below 8.
    pub shift: u8,
    /// How far along the family it is, from 0 to 2. Later members agree more often.
    pub depth: u8,
}

/// A guess in one word: a byte for each nimber, one for the factor of a win, then flags.
/// Zero stands for no guess.
#[derive(Clone, Copy)]
pub(crate) struct Odds(pub u64);

/// The most that the bytes add up to.
const TOTAL: f32 = 260.0;
/// The steps in each doubling of the factor of a win.
const WIN_STEPS: f32 = 16.0;
const HAS_KIN: u64 = 1 << 56;
const KIN_SOLVED: u64 = 1 << 57;

impl Odds {
    pub const NONE: Self = Odds(0);

    #[inline]
    pub fn new(guess: Guess, kin_solved: bool) -> Self {
        let scale = (TOTAL - Guess::NIMBERS as f32) / guess.odds.iter().sum::<f32>();
        let byte = |word: u64, &odds: &f32| word << 8 | u64::from((odds * scale + 1.0) as u8);
        let flags = u64::from(guess.kin.is_some()) * HAS_KIN + u64::from(kin_solved) * KIN_SOLVED;
        Odds(guess.odds.iter().rfold(0, byte) | flags)
    }

    /// With the logarithm of the factor of a win.
    #[inline]
    pub fn with_win(self, win: f32) -> Self {
        Odds(self.0 | u64::from((win * WIN_STEPS) as i8 as u8) << 48)
    }

    #[inline]
    pub fn log_win(self) -> f32 {
        f32::from((self.0 >> 48) as i8) * (1.0 / WIN_STEPS)
    }

    #[inline]
    pub fn is_none(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn has_kin(self) -> bool {
        self.0 & HAS_KIN != 0
    }

    /// Whether another member of the land's family has been solved.
    #[inline]
    pub fn kin_solved(self) -> bool {
        self.0 & KIN_SOLVED != 0
    }

    #[inline]
    fn of(self, nimber: Nimber) -> f32 {
        let rated = usize::from(nimber) < Guess::NIMBERS;
        if rated { f32::from((self.0 >> (8 * nimber)) as u8) } else { 1.0 }
    }

    /// The chance that the land has this nimber, which `fact` must leave open.
    #[inline]
    pub fn chance(self, nimber: Nimber, fact: Fact) -> f32 {
        if fact == Fact::default() {
            return self.of(nimber) * (1.0 / (TOTAL + 2.0));
        }
        let open = (0..Guess::NIMBERS as Nimber).filter(|&other| fact.is_lost(other).is_none());
        self.of(nimber) / open.fold(2.0, |total, other| total + self.of(other))
    }

    /// The chance that some lands xor to `nimber`, when the first is at least `floor`.
    #[inline]
    pub fn chance_of_sum(lands: impl Iterator<Item = Odds>, floor: Nimber, nimber: Nimber) -> f32 {
        let spread = |odds: Odds| (odds.0 << 16 >> 16).to_le_bytes().map(f32::from);
        let mut lands = lands.map(spread).peekable();
        let mut so_far = lands.next().unwrap_or_default();
        so_far.iter_mut().take(floor.into()).for_each(|odds| *odds = 0.01);
        let mut total: f32 = so_far.iter().sum();
        while let Some(next) = lands.next() {
            let at = |sum: usize| (0..8).map(|own| so_far[own] * next[own ^ sum]).sum::<f32>();
            if lands.peek().is_none() && nimber < 8 {
                return at(nimber.into()) / (total * TOTAL + 1.0);
            }
            so_far = std::array::from_fn(|sum| at(sum) / TOTAL);
            total = so_far.iter().sum();
        }
        0.0
    }
}
