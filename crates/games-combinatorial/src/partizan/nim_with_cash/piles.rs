//! The minimum winning purses, computed pile by pile.
//!
//! Extra money never hurts its owner. So for each pile and each purse of the opponent, the mover
//! wins exactly when their own purse reaches some minimum. Storing only that minimum turns the
//! cubic table of states into a quadratic one, and only the most recent piles need to be kept.

use grundy_frame::{Budget, Stopped};

/// The results for one pile, for purses up to `max_purse`. The value `max_purse + 1` means that
/// none of those purses wins.
pub struct Piles<'a> {
    /// The allowed numbers of stones, in increasing order.
    takes: &'a [usize],
    max_purse: usize,
    pub pile: usize,
    /// For each purse of the opponent, the minimum purse with which the mover wins.
    pub attack: Vec<u32>,
    /// For each purse of the mover, the minimum purse with which the opponent wins. This is a ring
    /// buffer, with a row for each pile that one move can reach back to.
    defences: Vec<Vec<u32>>,
    budget: &'a Budget,
}

impl<'a> Piles<'a> {
    /// Solves each pile from 0 to `pile`, and calls `visit` after each.
    pub fn up_to(
        pile: usize,
        max_purse: usize,
        takes: &'a [usize],
        budget: &'a Budget,
        mut visit: impl FnMut(&Piles),
    ) -> Result<Self, Stopped> {
        let takes = &takes[..takes.partition_point(|&take| take <= pile.min(max_purse))];
        let rows = takes.last().unwrap_or(&0) + 1;
        budget.fits((rows + 1).saturating_mul(4 * max_purse + 64))?;
        let (attack, defences) = (vec![0; max_purse + 1], vec![Vec::new(); rows]);
        let mut piles = Piles { takes, max_purse, pile: 0, attack, defences, budget };
        for next in 0..=pile {
            budget.progress(format_args!("pile {next} of {pile}"))?;
            piles.pile = next;
            piles.fill()?;
            visit(&piles);
        }
        Ok(piles)
    }

    fn defence(&self, pile: usize) -> &[u32] {
        &self.defences[pile % self.defences.len()]
    }

    fn open_takes(&self) -> impl Iterator<Item = usize> + use<'a> {
        let pile = self.pile;
        self.takes.iter().copied().take_while(move |&take| take <= pile)
    }

    fn fill(&mut self) -> Result<(), Stopped> {
        let (rows, none) = (self.defences.len(), self.max_purse as u32 + 1);
        self.attack.fill(none);
        for take in self.open_takes() {
            self.budget.check()?;
            for (least, &kept) in
                self.attack.iter_mut().zip(&self.defences[(self.pile - take) % rows])
            {
                // Both are far below 2^31, and a signed minimum is the quicker on most processors.
                *least = (*least as i32).min(kept.wrapping_add(take as u32) as i32) as u32;
            }
        }
        // `attack` is non-decreasing, so the defence against a purse d equals the number of the
        // opponent's purses that d beats.
        let defence = &mut self.defences[self.pile % rows];
        defence.clear();
        defence.resize(self.max_purse + 2, 0);
        self.attack
            .iter()
            .zip(1..=none)
            .for_each(|(&least, count)| defence[least as usize] = count);
        let mut beaten = 0;
        for count in defence {
            beaten = beaten.max(*count);
            *count = beaten;
        }
        Ok(())
    }

    pub fn winning_takes(&self, [own, other]: [usize; 2]) -> Vec<usize> {
        let wins = |&take: &usize| take + self.defence(self.pile - take)[other] as usize <= own;
        self.open_takes().filter(wins).collect()
    }

    /// The number of pairs of purses with which the mover wins.
    pub fn wins(&self) -> u64 {
        self.attack.iter().map(|&least| self.max_purse as u64 + 1 - u64::from(least)).sum()
    }

    /// Whether the mover wins the game without money, and the minimum purse with which the winner
    /// of that game beats an unlimited purse. `max_purse` must be at least the pile.
    pub fn rich_threshold(&self) -> (bool, u32) {
        match self.attack[self.max_purse] {
            least if least as usize <= self.max_purse => (true, least),
            _ => (false, self.defence(self.pile)[self.max_purse]),
        }
    }
}

fn cashless_winning_takes(
    pile: usize,
    takes: &[usize],
    budget: &Budget,
) -> Result<Vec<usize>, Stopped> {
    let mut lost = Vec::with_capacity(pile);
    let winning = |lost: &[bool], take: usize| take <= lost.len() && lost[lost.len() - take];
    for _ in 0..pile {
        budget.check()?;
        lost.push(!takes.iter().any(|&take| winning(&lost, take)));
    }
    Ok(takes.iter().copied().filter(|&take| winning(&lost, take)).collect())
}

/// An equivalent state, without the stones and money that can never be used.
pub fn trimmed(pile: u64, purses: [u64; 2], takes: &[usize]) -> (u64, [u64; 2]) {
    let (min_take, max_take) = (takes[0] as u64, takes[takes.len() - 1] as u64);
    // A player moves at most once more than the other can pay for.
    let spent =
        |other: u64| (other / min_take).saturating_add(1).saturating_mul(max_take).min(pile);
    let purses = [purses[0].min(spent(purses[1])), purses[1].min(spent(purses[0]))];
    (pile.min(purses[0].saturating_add(purses[1])), purses)
}

/// The takes that win a state whose purses are at most its pile.
pub fn winning_takes(
    pile: usize,
    purses: [usize; 2],
    takes: &[usize],
    budget: &Budget,
) -> Result<Vec<usize>, Stopped> {
    if purses == [pile; 2] {
        return cashless_winning_takes(pile, takes, budget);
    }
    Ok(Piles::up_to(pile, purses[0].max(purses[1]), takes, budget, |_| ())?.winning_takes(purses))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thresholds_agree_with_the_plain_table_of_states() {
        const SIZE: usize = 26;
        let budget = Budget::default();
        for takes in [&[1, 3, 4][..], &[1], &[2, 7], &[3, 5, 6, 10, 11], &[1, 2, 40], &[4, 5]] {
            let mut wins = [[[false; SIZE]; SIZE]; SIZE];
            for nth in 0..SIZE.pow(3) {
                let (n, d, e) = (nth / SIZE / SIZE, nth / SIZE % SIZE, nth % SIZE);
                let mut plain = takes.to_vec();
                plain.retain(|&a| a <= n.min(d) && !wins[n - a][e][d - a]);
                wins[n][d][e] = !plain.is_empty();
                let (pile, purses) = trimmed(n as u64, [d as u64, e as u64], takes);
                let found =
                    winning_takes(pile as usize, purses.map(|p| p as usize), takes, &budget);
                assert_eq!(found, Ok(plain), "({n}; {d},{e}) with {takes:?}");
            }
            let check = |piles: &Piles| {
                let (wins, rich) = (&wins[piles.pile], SIZE - 1);
                let first = wins[rich][rich];
                let enough = |&p: &usize| if first { wins[p][rich] } else { !wins[rich][p] };
                assert_eq!(piles.rich_threshold(), (first, (0..).find(enough).unwrap() as u32));
                assert_eq!(piles.wins(), wins.iter().flatten().filter(|&&win| win).count() as u64);
            };
            Piles::up_to(SIZE - 1, SIZE - 1, takes, &budget, check).unwrap();
        }
    }
}
