//! The strategies of a run: what each of them says after a history.

use super::crowd::{NOWHERE, Rules};
use grundy_frame::simulation::stream;
use grundy_frame::{Context, Error, require};
use grundy_input::matrix::{Matrix, Spec};
use grundy_input::{Cell, Input};
use rand::RngCore;

const MAX_GIVEN: usize = 1_000_000;

/// The maximum memory, in bytes, that a run uses to cache advice.
const MAX_KEPT: usize = 64 << 20;

/// A room for each history.
pub type Strategy = Vec<u8>;

#[derive(Clone, Copy)]
pub enum Source<'a> {
    Random,
    Affine,
    /// The user's, with each player's together.
    Given(&'a [Strategy]),
}

/// The user's tables, and the length of history that they cover.
pub fn read(
    input: &Input,
    rooms: usize,
    strategies: usize,
    context: &Context,
) -> Result<(Vec<Strategy>, usize), Error> {
    let room = |cell: &Cell| {
        let number = cell.rational()?;
        let room = u8::try_from(number.numerator()).ok().filter(|_| number.is_int());
        let outside =
            || format!("with --rooms {rooms}, a room is a whole number from 0 to {}", rooms - 1);
        room.filter(|&room| usize::from(room) < rooms).ok_or_else(outside)
    };
    let sheet = context.files().open(input, "the tables")?.sheet()?;
    let fits = |height: usize, width: usize| {
        height.is_multiple_of(strategies) && rooms.pow(width.max(1).ilog(rooms)) == width
    };
    let Matrix { rows, .. } =
        Matrix::read(&sheet, &Spec { fits: &fits, ..Spec::new(&room, MAX_GIVEN) })?;
    let source = &sheet.name;
    let (count, histories) = (rows.len(), rows[0].len());
    let history = histories.max(1).ilog(rooms);
    require!(
        rooms.pow(history) == histories,
        "{source}: a row has {histories} entries, but needs one for each history, so a power of \
         --rooms {rooms}"
    );
    require!(
        count.is_multiple_of(strategies),
        "{source}: {count} rows cannot be dealt to players with --strategies {strategies} each"
    );
    Ok((rows, history as usize))
}

/// Rooms drawn uniformly, as the leading digits of random fractions. Four use at most half the
/// bits of a draw, so the bias is below 2^-32.
fn draw_rooms(cells: &mut [u8], rooms: usize, mut rng: impl RngCore) {
    for four in cells.as_chunks_mut::<4>().0 {
        let mut fraction = rng.next_u64();
        for cell in four {
            let scaled = u128::from(fraction) * rooms as u128;
            (*cell, fraction) = ((scaled >> 64) as u8, scaled as u64);
        }
    }
}

/// A cache of *advice*: the room that every strategy names after a given history. Advice is a
/// function of the seed and the history, so it is generated when first needed, and can be evicted
/// and generated again. A long history therefore needs no table of all histories.
pub struct Advice<'a> {
    rules: &'a Rules<'a>,
    seed: u64,
    /// For affine strategies: every bias, then every weight of the last winner, and so on.
    weights: Vec<u8>,
    /// Each holds one history, and the advice for it.
    slots: Vec<(u64, Vec<u8>)>,
}

impl<'a> Advice<'a> {
    fn slots(rules: &Rules, context: &Context) -> usize {
        let room = MAX_KEPT.min(context.memory() / 4 / context.threads());
        (room / (rules.cells() + 64)).clamp(1, 1 << 16).min(rules.histories() as usize)
    }

    fn weights(rules: &Rules) -> usize {
        if matches!(rules.source, Source::Affine) { rules.cells() * (rules.history + 1) } else { 0 }
    }

    pub fn bytes(rules: &Rules, context: &Context) -> usize {
        Self::slots(rules, context) * (rules.cells() + 64) + Self::weights(rules)
    }

    pub fn new(rules: &'a Rules, seed: u64, context: &Context) -> Self {
        let mut weights = vec![0; Self::weights(rules)];
        draw_rooms(&mut weights, rules.rooms, stream(seed, 0));
        let slots = vec![(u64::MAX, Vec::new()); Self::slots(rules, context)];
        Advice { rules, seed, weights, slots }
    }

    /// The room of every player's first strategy, then of every player's second, and so on.
    pub fn after(&mut self, history: u64) -> &[u8] {
        let (rules, slot) = (self.rules, history as usize % self.slots.len());
        let (held, advice) = &mut self.slots[slot];
        if std::mem::replace(held, history) == history {
            return advice;
        }
        advice.resize(rules.cells(), 0);
        match rules.source {
            Source::Random => draw_rooms(advice, rules.rooms, stream(self.seed, history)),
            Source::Affine => {
                let (biases, weights) = self.weights.split_at(rules.cells());
                advice.copy_from_slice(biases);
                let (mut winners, rooms) = (history, rules.rooms as u16);
                for weights in weights.chunks(rules.cells()) {
                    let winner = (winners % u64::from(rooms)) as u16;
                    for (room, &weight) in advice.iter_mut().zip(weights) {
                        *room = ((u16::from(*room) + u16::from(weight) * winner) % rooms) as u8;
                    }
                    winners /= u64::from(rooms);
                }
            }
            Source::Given(tables) => {
                for (nth, table) in tables.iter().enumerate() {
                    let (player, strategy) = (nth / rules.strategies, nth % rules.strategies);
                    advice[strategy * rules.width() + player] = table[history as usize];
                }
            }
        }
        advice.chunks_mut(rules.width()).for_each(|rooms| rooms[rules.players..].fill(NOWHERE));
        advice
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn affine_strategies_are_affine_and_random_ones_are_not() {
        for (source, expected) in [(Source::Affine, true), (Source::Random, false)] {
            let rules =
                Rules { players: 32, rooms: 5, strategies: 2, history: 2, source, draws: true };
            let mut advice = Advice::new(&rules, 1, &Context::default());
            let tables: Vec<_> = (0..25).map(|history| advice.after(history).to_vec()).collect();
            let holds = |history: usize, nth: usize| {
                let [bias, last, earlier, room] =
                    [0, 1, 5, history].map(|history| usize::from(tables[history][nth]));
                (bias + history % 5 * (5 + last - bias) + history / 5 * (5 + earlier - bias)) % 5
                    == room
            };
            assert_eq!((0..25).all(|history| (0..64).all(|nth| holds(history, nth))), expected);
            assert!(tables[0] != tables[1] && tables[0] != tables[5] && tables[1] != tables[5]);
        }
    }
}
