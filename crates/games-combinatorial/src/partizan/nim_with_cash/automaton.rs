//! The won states of every size, as an automaton that reads the pile and the purses in base 2.
//!
//! The automaton is guessed from a table of small piles. It is then proved: a set of states that
//! obeys the rule of the game at every state is the set of won states, by induction on the pile.

use super::piles::Piles;
use grundy_frame::Budget;
use grundy_theory::automata::{Automaton, Halt, Logic, Numeration};

const MAX_STATES: usize = 2_000_000;

/// The variables for the pile and the two purses, and for what a move leaves of the first two.
const STATE: [usize; 3] = [0, 1, 2];
const LEFT: [usize; 2] = [3, 4];

/// For each attempt, the bits of the piles in the table, and how many further digits must agree.
const ATTEMPTS: [(u32, u32); 5] = [(10, 3), (11, 4), (12, 4), (13, 5), (14, 6)];

fn guess(
    takes: &[usize],
    (bits, ahead): (u32, u32),
    logic: &Logic,
    budget: &Budget,
) -> Result<Automaton, Halt> {
    let (size, block, mut least) = (1_usize << bits, 1_usize << ahead, Vec::<u16>::new());
    budget.fits(3 * size * size)?;
    least.reserve_exact(size * size);
    Piles::up_to(size - 1, size - 1, takes, budget, |piles| {
        least.extend(piles.attack.iter().map(|&least| least as u16))
    })?;
    let signature = |state: [u64; 3]| {
        let [pile, own, other] = state.map(|value| value as usize);
        let rows = (0..=ahead).flat_map(|digits| {
            (pile << digits..(pile + 1) << digits).map(move |row| (digits, row))
        });
        let mut all = Vec::with_capacity(block * block * 4 / 3);
        for (digits, row) in rows.take_while(|_| pile.max(own).max(other) < size >> ahead) {
            let cut = |&least: &u16| {
                usize::from(least).saturating_sub(own << digits).min(1 << digits) as u8
            };
            all.extend(least[row * size + (other << digits)..][..1 << digits].iter().map(cut));
        }
        // A wrong merge would only spoil the guess.
        (!all.is_empty()).then(|| {
            std::hash::BuildHasher::hash_one(
                &std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::default(),
                all,
            )
        })
    };
    logic.guess(STATE, signature, |[pile, own, other]| {
        own >= least[pile as usize * size + other as usize].into()
    })
}

/// Whether a state is in the set exactly when some move leads out of it.
fn obeys_the_rule(won: &Automaton, takes: &[usize], logic: &Logic) -> Result<bool, Halt> {
    let lost =
        logic.without(&logic.all(&STATE)?, won)?.renamed(&STATE, &[LEFT[0], STATE[2], LEFT[1]]);
    let mut unexplained = won.clone();
    for &take in takes {
        let mut winning = lost.clone();
        for (left, before) in LEFT.into_iter().zip(STATE) {
            winning = logic.exists(
                &logic.and(&winning, &logic.affine(&[(1, left)], take as u64, before)?)?,
                &[left],
            )?;
        }
        if !logic.without(&winning, won)?.is_empty() {
            return Ok(false);
        }
        unexplained = logic.without(&unexplained, &winning)?;
    }
    Ok(unexplained.is_empty())
}

/// A function that gives the winning takes of any state.
pub fn solved<'a>(
    takes: &'a [usize],
    budget: &'a Budget,
) -> Result<impl Fn(u64, [u64; 2]) -> Vec<usize> + 'a, Halt> {
    let binary = Numeration::binary();
    let logic = Logic::new(&binary, MAX_STATES, budget);
    for attempt in
        ATTEMPTS.into_iter().filter(|attempt| takes.iter().all(|take| take >> attempt.1 < 2))
    {
        match guess(takes, attempt, &logic, budget)
            .and_then(|won| Ok((obeys_the_rule(&won, takes, &logic)?, won)))
        {
            Ok((true, won)) => {
                return Ok(move |pile: u64, [own, other]: [u64; 2]| {
                    let logic = Logic::new(&binary, 0, budget);
                    let wins = |take: u64| {
                        take <= pile.min(own)
                            && !logic.holds(&won, &[(0, pile - take), (1, other), (2, own - take)])
                    };
                    takes.iter().copied().filter(|&take| wins(take as u64)).collect()
                });
            }
            Err(stopped @ Halt::Stopped(_)) => return Err(stopped),
            _ => {}
        }
    }
    Err(Halt::Large)
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng};

    #[test]
    fn the_automaton_agrees_with_the_table_beyond_the_piles_that_it_was_guessed_from() {
        let (budget, mut random) = (&Budget::default(), rand_pcg::Pcg64::seed_from_u64(1));
        for takes in [&[1, 2][..], &[1, 4], &[1, 2, 3], &[2, 3]] {
            let winning = solved(takes, budget).unwrap();
            let check = |piles: &Piles| {
                let other = random.random_range(0..=piles.pile);
                let own = (piles.attack[other] as usize + random.random_range(0..3))
                    .saturating_sub(2)
                    .min(piles.pile);
                if piles.pile.is_multiple_of(7) {
                    assert_eq!(
                        winning(piles.pile as u64, [own as u64, other as u64]),
                        piles.winning_takes([own, other])
                    );
                }
            };
            Piles::up_to(5000, 5000, takes, budget, check).unwrap();
        }
    }

    #[test]
    fn the_won_states_of_another_game_do_not_pass() {
        let (budget, binary) = (&Budget::default(), Numeration::binary());
        let logic = Logic::new(&binary, MAX_STATES, budget);
        let won = guess(&[1, 2], ATTEMPTS[0], &logic, budget).unwrap();
        let verdicts = [&[1, 2][..], &[1], &[1, 2, 3]]
            .map(|takes| obeys_the_rule(&won, takes, &logic).unwrap());
        assert_eq!(verdicts, [true, false, false]);
    }
}
