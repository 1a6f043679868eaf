//! The games that can be tested.

use super::examine::Ruleset;
use crate::partizan::domineering::Region;
use grundy_input::numbers::tuple;
use grundy_theory::partizan::{Fault, Form, Forms, Side};

type Options<P> = Result<Vec<Vec<P>>, Fault>;

/// A position is a word in `L` and `R`, and for Shove `.` too, but not at its end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strip {
    Stalk,
    Shove,
}

impl Ruleset for Strip {
    type Position = String;

    fn options(&mut self, word: &String, side: Side) -> Options<String> {
        let after = |(nth, _)| match self {
            Strip::Stalk => word[..nth].to_owned(),
            Strip::Shove => {
                format!("{}.{}", &word[1..=nth], &word[nth + 1..]).trim_end_matches('.').to_owned()
            }
        };
        Ok(word
            .match_indices(['L', 'R'][side as usize])
            .map(after)
            .map(|word| vec![word])
            .collect())
    }

    fn show(&self, word: &String) -> String {
        if word.is_empty() { "empty" } else { word }.to_owned()
    }
}

/// The divisors of the two starting numbers, in increasing order. No other number can arise.
pub struct Divisors(Vec<u64>);

impl Divisors {
    pub fn new(numbers: [u64; 2]) -> Self {
        let mut all = Vec::new();
        for number in numbers {
            let small = (1..=number.isqrt()).filter(|divisor| number % divisor == 0);
            all.extend(small.flat_map(|divisor| [divisor, number / divisor]));
        }
        all.sort_unstable();
        all.dedup();
        Divisors(all)
    }
}

impl Ruleset for Divisors {
    type Position = [u64; 2];

    fn options(&mut self, pair: &[u64; 2], side: Side) -> Options<[u64; 2]> {
        let (own, other) = (pair[side as usize], pair[side.other() as usize]);
        let smaller = self.0.iter().take_while(|&&divisor| divisor < own);
        let after = |&new| vec![if side == Side::Left { [new, other] } else { [other, new] }];
        Ok(smaller.filter(|&divisor| other % divisor == 0).map(after).collect())
    }

    fn show(&self, pair: &[u64; 2]) -> String {
        tuple(pair)
    }
}

/// A position is a piece's rows and columns.
pub struct Cutcake;

impl Ruleset for Cutcake {
    type Position = [u16; 2];

    fn options(&mut self, &[rows, columns]: &[u16; 2], side: Side) -> Options<[u16; 2]> {
        let length = if side == Side::Left { columns } else { rows };
        let piece = |part| if side == Side::Left { [rows, part] } else { [part, columns] };
        Ok((1..=length / 2).map(|cut| vec![piece(cut), piece(length - cut)]).collect())
    }

    fn show(&self, [rows, columns]: &[u16; 2]) -> String {
        format!("{rows}x{columns}")
    }
}

pub struct Domineering;

impl Ruleset for Domineering {
    type Position = Region;

    fn options(&mut self, region: &Region, side: Side) -> Options<Region> {
        let parts = |(_, after): (u32, Region)| after.parts().map(Region::standard).collect();
        Ok(region.moves(side).map(parts).collect())
    }

    fn show(&self, region: &Region) -> String {
        region.drawn_in(*region)
    }

    /// Shows the whole remaining region, so that the move can be seen.
    fn show_option(&self, region: &Region, side: Side, nth: usize, _: &[Region]) -> String {
        region.moves(side).skip(nth).take(1).map(|(_, after)| after.drawn_in(*region)).collect()
    }
}

impl Ruleset for Forms {
    type Position = Form;

    fn options(&mut self, &term: &Form, side: Side) -> Options<Form> {
        Ok(Forms::options(self, term, side)?.into_iter().map(|option| self.terms(option)).collect())
    }

    fn show(&self, &term: &Form) -> String {
        self.text(term)
    }

    fn bytes(&self) -> usize {
        Forms::bytes(self)
    }
}
