//! Lemke's algorithm on the sequence form, as von Stengel, van den Elzen and Talman trace a path.
//!
//! Each sequence of either player has a weight, and a regret: what its last action loses against
//! the best at its information set. In an equilibrium one of the two is 0. At time t each player
//! plays a plan of total weight t, against the other's plan plus 1 - t times a random prior. At
//! t = 0 best replies to the priors are a solution, and complementary pivots follow it to t = 1.
//!
//! The path is first followed in floating point, which only guesses which sequences are played.
//! If their exact weights are no equilibrium, it is followed in fractions.

use super::sequences::{Choice, Sequences};
use super::{Equilibrium, Tree};
use crate::rational::bytes;
use crate::{Budget, Error, Rational, Stopped, ratio, solve, to_f64};
use hashbrown::HashMap;
use std::cmp::Ordering;

/// The sizes of the perturbations with which floating point is tried.
const PERTURBATIONS: [f64; 3] = [1e-9, 1e-11, 1e-7];

trait Number: Clone + PartialOrd {
    fn of(number: &Rational) -> Self;

    /// Its sign, which for a float is zero within rounding.
    fn sign(&self) -> Ordering;

    fn plus(&self, other: &Self) -> Self;

    fn times(&self, other: &Self) -> Self;

    fn over(&self, other: &Self) -> Self;

    fn minus(&self) -> Self;

    fn bytes(&self) -> usize;
}

impl Number for f64 {
    fn of(number: &Rational) -> f64 {
        to_f64(number)
    }

    fn sign(&self) -> Ordering {
        if self.abs() < 1e-14 { Ordering::Equal } else { self.total_cmp(&0.0) }
    }

    fn plus(&self, other: &f64) -> f64 {
        // What is left of a cancellation is noise, and would fill the tableau.
        let sum = self + other;
        if sum.abs() < 1e-11 * self.abs() { 0.0 } else { sum }
    }

    fn times(&self, other: &f64) -> f64 {
        self * other
    }

    fn over(&self, other: &f64) -> f64 {
        self / other
    }

    fn minus(&self) -> f64 {
        -self
    }

    fn bytes(&self) -> usize {
        16
    }
}

impl Number for Rational {
    fn of(number: &Rational) -> Self {
        number.clone()
    }

    fn sign(&self) -> Ordering {
        self.numerator().cmp(&0.into())
    }

    fn plus(&self, other: &Self) -> Self {
        self + other
    }

    fn times(&self, other: &Self) -> Self {
        self * other
    }

    fn over(&self, other: &Self) -> Self {
        self / other
    }

    fn minus(&self) -> Self {
        -self
    }

    fn bytes(&self) -> usize {
        bytes(self) + 8
    }
}

/// A linear form, in increasing order of column. Sequence s of the first player has the row and the
/// column `FIRST + s - 1`, and the second player's follow.
type Form<T> = Vec<(usize, T)>;

/// The columns of the constant, of an infinitesimal that breaks ties, and at first of t.
const ONE: usize = 0;
const TINY: usize = 1;
const TIME: usize = 2;
const FIRST: usize = 3;

fn entry<T>(form: &Form<T>, column: usize) -> Option<&T> {
    form.binary_search_by_key(&column, |term| term.0).ok().map(|place| &form[place].1)
}

/// Adds a multiple of one form to another.
fn add<T: Number>(form: &mut Form<T>, multiple: &T, other: &Form<T>) {
    let mut own = std::mem::replace(form, Vec::with_capacity(form.len().max(other.len()) + 8))
        .into_iter()
        .peekable();
    for (column, term) in other {
        form.extend(std::iter::from_fn(|| own.next_if(|own| own.0 < *column)));
        let term = multiple.times(term);
        let term =
            own.next_if(|own| own.0 == *column).map_or(term.clone(), |own| own.1.plus(&term));
        form.extend(term.sign().is_ne().then_some((*column, term)));
    }
    form.extend(own);
}

/// A variable: the weight or the regret of the sequence with this place, or for [`TIME`], t or 1 - t.
#[derive(Clone, Copy, PartialEq)]
struct Variable {
    place: usize,
    is_weight: bool,
}

struct Game<'a> {
    players: &'a [Sequences; 2],
    /// For each player, what each pair of their own and the opponent's sequences pays.
    payoffs: [Vec<([usize; 2], Rational)>; 2],
}

/// Fixed numbers from 1 to 1024, with no pattern that a game could share.
fn scattered(seed: usize, nth: usize) -> u64 {
    let mixed = (nth as u64 + 1 + ((seed as u64) << 40)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 54) + 1
}

impl Game<'_> {
    fn place(&self, player: usize, sequence: usize) -> usize {
        FIRST + player * (self.players[0].len() - 1) + sequence - 1
    }

    /// The weights of a plan that takes every action at times.
    fn prior<T: Number>(&self, player: usize, seed: usize) -> Vec<T> {
        let mut weights = vec![T::of(&Rational::ONE); self.players[player].len()];
        for Choice { parent, actions, .. } in &self.players[player].choices {
            let share = |sequence| 256 + scattered(seed, self.place(player, sequence));
            let total: u64 = actions.clone().map(share).sum();
            actions.clone().for_each(|sequence| {
                weights[sequence] = weights[*parent].times(&T::of(&ratio(share(sequence), total)))
            });
        }
        weights
    }

    /// The tableau at t = 0: each row's variable, as a form in those that are 0.
    fn start<T: Number>(
        &self,
        seed: usize,
        budget: &Budget,
    ) -> Result<Vec<(Variable, Form<T>)>, Stopped> {
        let (one, minus_one) = (T::of(&Rational::ONE), T::of(&Rational::NEG_ONE));
        let priors = [0, 1].map(|player| self.prior::<T>(player, seed));
        let mut rows = vec![
            (Variable { place: TIME, is_weight: false }, Vec::new());
            self.place(1, self.players[1].len())
        ];
        rows[TIME].1 = vec![(ONE, one.clone()), (TIME, minus_one.clone())];
        // Each player's best action at each choice against the prior, and the weights of the sequences.
        let plans = [0, 1].map(|player| {
            let own = &self.players[player];
            let mut worth = vec![T::of(&Rational::ZERO); own.len()];
            for ([mine, theirs], payoff) in &self.payoffs[player] {
                worth[*mine] =
                    worth[*mine].plus(&T::of(payoff).times(&priors[1 - player][*theirs]));
            }
            let mut best = vec![0; own.choices.len()];
            for (nth, Choice { parent, actions, .. }) in own.choices.iter().enumerate().rev() {
                best[nth] = actions
                    .clone()
                    .reduce(|a, b| if worth[b] > worth[a] { b } else { a })
                    .unwrap_or(0);
                worth[*parent] = worth[*parent].plus(&worth[best[nth]]);
            }
            let mut weights = Vec::from_iter((0..own.len()).map(|sequence| {
                vec![(if sequence == 0 { TIME } else { self.place(player, sequence) }, one.clone())]
            }));
            for (Choice { parent, actions, .. }, &best) in own.choices.iter().zip(&best) {
                let mut rest = weights[*parent].clone();
                let others = Form::from_iter(
                    actions
                        .clone()
                        .filter(|&other| other != best)
                        .map(|other| (self.place(player, other), one.clone())),
                );
                add(&mut rest, &minus_one, &others);
                weights[best] = rest;
            }
            (best, weights)
        });
        let mut held = 0;
        for (player, own) in self.players.iter().enumerate() {
            let mut worth = vec![Form::new(); own.len()];
            for ([mine, theirs], payoff) in &self.payoffs[player] {
                budget.check()?;
                let (payoff, prior) = (T::of(payoff), &priors[1 - player][*theirs]);
                add(&mut worth[*mine], &payoff, &plans[1 - player].1[*theirs]);
                add(&mut worth[*mine], &payoff.times(prior), &rows[TIME].1);
            }
            for (Choice { parent, actions, .. }, &best) in
                own.choices.iter().zip(&plans[player].0).rev()
            {
                let mut value = std::mem::take(&mut worth[best]);
                add(&mut value, &one, &vec![(self.place(player, best), one.clone())]);
                for sequence in actions.clone() {
                    let mut form =
                        if sequence == best { &plans[player].1[best] } else { &value }.clone();
                    add(&mut form, &minus_one, &std::mem::take(&mut worth[sequence]));
                    let place = self.place(player, sequence);
                    add(
                        &mut form,
                        &one,
                        &vec![(
                            TINY,
                            T::of(&ratio(
                                scattered(seed + 8, place) << 10 | scattered(seed + 16, place),
                                1 << 20,
                            )),
                        )],
                    );
                    held += form.iter().map(|term| term.1.bytes()).sum::<usize>();
                    rows[place] = (Variable { place, is_weight: sequence == best }, form);
                }
                budget.check().and(budget.fits(2 * held))?;
                add(&mut worth[*parent], &one, &value);
            }
        }
        Ok(rows)
    }

    /// Follows the path, and says for each place whether its weight is basic at the end. The
    /// infinitesimal is `tiny`, or if there is none, a true one. Rounding may lose the path.
    fn follow<T: Number>(
        &self,
        seed: usize,
        tiny: Option<T>,
        budget: &Budget,
    ) -> Result<Option<Vec<bool>>, Stopped> {
        let (mut rows, zero) = (self.start::<T>(seed, budget)?, T::of(&Rational::ZERO));
        let mut free = Vec::from_iter(
            rows.iter().map(|row| Variable { is_weight: !row.0.is_weight, ..row.0 }),
        );
        let (mut column, end) = (TIME, Variable { place: TIME, is_weight: false });
        for pivots in 0.. {
            let falling = rows.iter().enumerate().filter_map(|(nth, (_, form))| {
                let slope = entry(form, column).filter(|slope| slope.sign().is_lt())?.minus();
                let [constant, small] =
                    [ONE, TINY].map(|column| entry(form, column).unwrap_or(&zero));
                let room = tiny.as_ref().map_or([constant.clone(), small.clone()], |tiny| {
                    [constant.plus(&tiny.times(small)), zero.clone()]
                });
                Some((nth, room.map(|room| room.over(&slope))))
            });
            let tightest = falling.reduce(|a, b| if b.1 < a.1 { b } else { a });
            let Some((row, _)) = tightest.filter(|_| tiny.is_none() || pivots < 30 * rows.len())
            else {
                break;
            };
            let (leaving, mut form) = (rows[row].0, std::mem::take(&mut rows[row].1));
            rows[row].0 = std::mem::replace(&mut free[column], leaving);
            if leaving == end {
                let mut played = vec![false; rows.len()];
                rows.iter().for_each(|(variable, _)| played[variable.place] |= variable.is_weight);
                return Ok(Some(played));
            }
            // Solves the row for the entering variable. The leaving one takes over its column.
            let place = form.partition_point(|term| term.0 < column);
            let slope = std::mem::replace(&mut form[place].1, T::of(&Rational::NEG_ONE)).minus();
            form.iter_mut().for_each(|term| term.1 = term.1.over(&slope));
            let mut held = 0;
            for (_, other) in &mut rows {
                if let Ok(place) = other.binary_search_by_key(&column, |term| term.0) {
                    let multiple = other.remove(place).1;
                    add(other, &multiple, &form);
                    budget.check()?;
                }
                held += other.capacity() * other.first().map_or(0, |term| term.1.bytes());
            }
            rows[row].1 = form;
            budget.progress(format_args!("{pivots} pivots")).and(budget.fits(held))?;
            let complement = Variable { is_weight: !leaving.is_weight, ..leaving };
            let Some(next) = free
                .iter()
                .position(|&variable| variable == complement)
                .filter(|_| leaving.place != TIME)
            else {
                break;
            };
            column = next;
        }
        Ok(None)
    }

    /// The weights of a player's sequences, if those that are played leave the opponent no regret for
    /// any of theirs that are.
    fn weights(
        &self,
        player: usize,
        played: &[bool],
        budget: &Budget,
    ) -> Result<Option<Vec<Rational>>, Error> {
        let (own, other) = (&self.players[player], &self.players[1 - player]);
        // The unknowns are the weights, and then the values of the opponent's choices.
        let mut regrets = vec![Vec::new(); other.len()];
        for (Choice { parent, actions, .. }, value) in other.choices.iter().zip(own.len()..) {
            regrets[*parent].push((value, Rational::ONE));
            actions.clone().for_each(|sequence| regrets[sequence].push((value, Rational::NEG_ONE)));
        }
        self.payoffs[1 - player]
            .iter()
            .for_each(|([theirs, mine], payoff)| regrets[*theirs].push((*mine, payoff.clone())));
        let is_played = |player, sequence| played[self.place(player, sequence)];
        let mut rows = vec![vec![(0, Rational::ONE)]];
        rows.extend(
            regrets
                .into_iter()
                .enumerate()
                .skip(1)
                .filter(|each| is_played(1 - player, each.0))
                .map(|each| each.1),
        );
        rows.extend(
            (1..own.len())
                .filter(|&sequence| !is_played(player, sequence))
                .map(|sequence| vec![(sequence, Rational::ONE)]),
        );
        for Choice { parent, actions, .. } in &own.choices {
            rows.push(
                actions
                    .clone()
                    .map(|sequence| (sequence, Rational::ONE))
                    .chain([(*parent, Rational::NEG_ONE)])
                    .collect(),
            );
        }
        if rows.len() != own.len() + other.choices.len() {
            return Ok(None);
        }
        let right = Vec::from_iter((0..rows.len()).map(|row| u8::from(row == 0).into()));
        Ok(solve(&rows, &right, budget)?
            .filter(|found| found[..own.len()].iter().all(|weight| *weight >= Rational::ZERO)))
    }
}

/// The first candidate that `checked` accepts.
pub fn search(
    tree: &Tree,
    players: &[Sequences; 2],
    budget: &Budget,
    checked: impl Fn(Vec<Vec<Rational>>) -> Result<Option<Equilibrium>, Error>,
) -> Result<Option<Equilibrium>, Error> {
    let chances = tree.reach(&tree.first_actions(), |owner| owner.is_none(), budget)?;
    let payoffs = [0, 1].map(|nth| {
        let (own, mut paid) = (&players[nth], HashMap::<_, Rational>::new());
        for (end, payoffs) in tree.ends().filter(|_| own.player < tree.players) {
            *paid.entry([own.at[end], players[1 - nth].at[end]]).or_default() +=
                &chances[end] * &payoffs[own.player];
        }
        // A player's payoffs may be scaled, and floats are best near 1.
        let largest = paid
            .values()
            .map(|payoff| payoff.clone().max(-payoff))
            .max()
            .filter(|largest| !largest.is_zero())
            .unwrap_or(Rational::ONE);
        let mut paid = Vec::from_iter(
            paid.into_iter()
                .filter(|each| !each.1.is_zero())
                .map(|(pair, payoff)| (pair, payoff / &largest)),
        );
        paid.sort_unstable_by_key(|each| each.0);
        paid
    });
    let game = Game { players, payoffs };
    'attempts: for seed in 0..PERTURBATIONS.len() + 2 {
        let played = match PERTURBATIONS.get(seed) {
            Some(&tiny) => game.follow(seed, Some(tiny), budget)?,
            None => game.follow::<Rational>(seed, None, budget)?,
        };
        let (Some(played), mut mixes) = (played, tree.first_actions()) else { continue };
        for (player, own) in players.iter().enumerate() {
            let Some(weights) = game.weights(player, &played, budget)? else { continue 'attempts };
            for Choice { set, parent, actions } in
                own.choices.iter().filter(|choice| !weights[choice.parent].is_zero())
            {
                mixes[*set] = weights[actions.clone()]
                    .iter()
                    .map(|weight| weight / &weights[*parent])
                    .collect();
            }
        }
        if let Some(found) = checked(mixes)? {
            return Ok(Some(found));
        }
    }
    Ok(None)
}
