//! The sums of a number, ups and a nimber, whose arithmetic needs no game tree.

use super::dyadic::{Dyadic, Section};
use super::{Fault, MAX_LISTED_NIMBER, MAX_UPS, Side};
use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Compact {
    pub number: Dyadic,
    /// Downs if it is negative.
    pub ups: i32,
    pub nimber: u32,
}

impl From<Dyadic> for Compact {
    fn from(number: Dyadic) -> Self {
        Compact { number, ups: 0, nimber: 0 }
    }
}

/// One step of a hash that is the same in every run.
pub fn mix(word: u64) -> u32 {
    ((word ^ word >> 32 ^ 1).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as u32
}

/// Whether the sum of `ups` ups and a nimber is at least zero.
pub fn is_nonnegative(ups: i32, nimber: u32) -> bool {
    ups >= 2 || ups == 1 && nimber != 1 || ups == 0 && nimber == 0
}

impl Compact {
    pub fn is_number(self) -> bool {
        self.ups == 0 && self.nimber == 0
    }

    pub fn hash(self) -> u32 {
        let words = [self.number.0 >> 64, self.number.0, self.ups.into(), self.nimber.into()];
        words.into_iter().fold(0, |hash, word| mix(u64::from(hash) << 7 ^ word as u64))
    }

    pub fn negative(self) -> Self {
        Compact { number: -self.number, ups: -self.ups, ..self }
    }

    pub fn plus(self, other: Self) -> Result<Self, Fault> {
        let ups =
            self.ups.checked_add(other.ups).filter(|ups| ups.unsigned_abs() <= MAX_UPS as u32);
        let number = Dyadic::checked(self.number.0 + other.number.0)?;
        Ok(Compact { number, ups: ups.ok_or(Fault::Ups)?, nimber: self.nimber ^ other.nimber })
    }

    /// The game in which `side` plays the part of Left.
    fn seen_by(self, side: Side) -> Self {
        if side == Side::Left { self } else { self.negative() }
    }

    /// The Left section of the game as `side` sees it.
    pub fn section(self, side: Side) -> Section {
        let Compact { number, ups, nimber } = self.seen_by(side);
        Section::beside(number, !is_nonnegative(-ups, nimber))
    }

    /// The options of its canonical form.
    pub fn options(self, side: Side) -> Result<Vec<Self>, Fault> {
        let Compact { number, ups, nimber } = self.seen_by(side);
        let star = |nimber| Compact { number, ups: 0, nimber };
        let options = match (ups, nimber) {
            (0, 0) if number.0 <= 0 && number.exponent() == 0 => vec![],
            (0, 0) => vec![Dyadic(number.0 - number.step().0).into()],
            (0, ..=MAX_LISTED_NIMBER) => (0..nimber).map(star).collect(),
            (0, _) => return Err(Fault::Nimber),
            (1, 1) => vec![star(0), star(1)],
            (1.., _) => vec![star(0)],
            _ => vec![Compact { number, ups: ups + 1, nimber: nimber ^ 1 }],
        };
        Ok(options.into_iter().map(|option| option.seen_by(side)).collect())
    }

    /// The game, other than a number, whose canonical form has these options, if it is compact.
    pub fn with_options(options: &[Vec<Self>; 2]) -> Result<Option<Self>, Fault> {
        let number = options[0][0].number;
        if options.iter().flatten().any(|option| option.number != number) {
            return Ok(None);
        }
        let is_nim_heap = |options: &[Self]| {
            options.iter().all(|option| option.ups == 0 && (option.nimber as usize) < options.len())
        };
        if options[0] == options[1] && is_nim_heap(&options[0]) {
            return Ok(Some(Compact { number, ups: 0, nimber: options[0].len() as u32 }));
        }
        for side in Side::BOTH {
            let [own, other] = [side, side.other()].map(|side| &options[side as usize][..]);
            if let &[reply] = other
                && is_nim_heap(own)
                && (own.len() == 1 && reply.ups * side.sign() >= 0
                    || own.len() == 2 && reply.is_number())
            {
                return reply
                    .plus(Compact { number: Dyadic(0), ups: 1, nimber: 1 }.seen_by(side))
                    .map(Some);
            }
        }
        Ok(None)
    }

    pub fn birthday(self) -> u64 {
        let ups = self.ups.unsigned_abs();
        // Each up beyond the first is one move, which also adds a star.
        let days = match (ups, self.nimber ^ (ups & 1)) {
            (0, nimber) => u64::from(nimber),
            (_, nimber) => u64::from(ups) + u64::from(nimber.max(1)),
        };
        self.number.birthday() + days
    }
}

impl fmt::Display for Compact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.number.0 != 0 || self.is_number() {
            write!(f, "{}", self.number)?;
        }
        let arrow = if self.ups > 0 { "^" } else { "v" };
        match self.ups.unsigned_abs() {
            count @ ..=2 => f.write_str(&arrow.repeat(count as usize))?,
            count => write!(f, "{arrow}{count}")?,
        }
        match self.nimber {
            0 => Ok(()),
            1 => f.write_str("*"),
            nimber => write!(f, "*{nimber}"),
        }
    }
}
