//! One run of the game. A turn works on arrays of bytes, in loops without branches, so that the
//! compiler can vectorise them over sixteen or more players at once.

use super::strategies::{Advice, Source};
use grundy_exact::{Rational, Stopped, ratio};
use grundy_frame::Context;
use grundy_frame::simulation::stream;
use rand::Rng;

/// The room of the dummy players that pad the arrays to a whole number of vectors.
pub const NOWHERE: u8 = u8::MAX;

/// The turns for which scores fit in a byte.
const BLOCK: u8 = 127;

pub struct Rules<'a> {
    pub players: usize,
    pub rooms: usize,
    pub strategies: usize,
    /// The number of past winning rooms that the players remember.
    pub history: usize,
    pub source: Source<'a>,
    /// Whether ties between rooms are broken at random. If not, the lowest-numbered room wins.
    pub draws: bool,
}

/// What happened in the measured turns.
pub struct Record {
    /// The variance of attendance, divided by its value under random play.
    pub variance: Rational,
    pub wins: Vec<u32>,
}

/// Scores in one byte each. Only the gap between a strategy and its holder's best strategy matters.
/// At the start of a block, the best is reset to [`BLOCK`] points. A strategy that is further
/// behind than that cannot catch up within the block, so it starts from zero, and the rest of its
/// deficit is stored as a debt.
struct Scores {
    points: Vec<u8>,
    debts: Vec<u32>,
    /// Each player's best points, and the room that they chose by them.
    best: Vec<u8>,
    chosen: Vec<u8>,
}

impl Scores {
    fn choose(&mut self, advice: &[u8]) {
        let width = self.best.len();
        self.best.copy_from_slice(&self.points[..width]);
        self.chosen.copy_from_slice(&advice[..width]);
        for (points, rooms) in self.points.chunks(width).zip(advice.chunks(width)).skip(1) {
            let players = self.best.iter_mut().zip(&mut self.chosen);
            for ((best, chosen), (&points, &room)) in players.zip(points.iter().zip(rooms)) {
                let better = u8::from(points > *best).wrapping_neg();
                *chosen ^= (*chosen ^ room) & better;
                *best = points.max(*best);
            }
        }
    }

    fn start_block(&mut self) {
        let width = self.best.len();
        for points in self.points.chunks(width) {
            self.best.iter_mut().zip(points).for_each(|(best, &points)| *best = points.max(*best));
        }
        for (points, debts) in self.points.chunks_mut(width).zip(self.debts.chunks_mut(width)) {
            for ((points, debt), &best) in points.iter_mut().zip(debts).zip(&self.best) {
                let deficit = *debt + u32::from(best - *points);
                *debt = deficit.saturating_sub(BLOCK.into());
                *points = BLOCK - (deficit - *debt) as u8;
            }
        }
    }
}

fn reward(points: &mut [u8], rooms: &[u8], winner: u8) {
    points.iter_mut().zip(rooms).for_each(|(points, &room)| *points += u8::from(room == winner));
}

fn count(chosen: &[u8], attendance: &mut [u32]) {
    if attendance.len() > 16 {
        attendance.fill(0);
        return chosen
            .iter()
            .filter(|&&room| room != NOWHERE)
            .for_each(|&room| attendance[usize::from(room)] += 1);
    }
    // With few rooms, a pass for each is quicker. The count of 224 players fits in a byte.
    for (attendance, room) in attendance.iter_mut().zip(0..) {
        let within = |some: &[u8]| some.iter().fold(0, |sum, &each| sum + u8::from(each == room));
        *attendance = chosen.chunks(224).map(|some| u32::from(within(some))).sum();
    }
}

impl Rules<'_> {
    /// The number of players, including the dummies.
    pub fn width(&self) -> usize {
        self.players.next_multiple_of(32)
    }

    pub fn cells(&self) -> usize {
        self.width() * self.strategies
    }

    pub fn histories(&self) -> u64 {
        (self.rooms as u64).pow(self.history as u32)
    }

    /// The memory that a run takes.
    pub fn bytes(&self, context: &Context) -> usize {
        5 * self.cells() + 7 * self.width() + Advice::bytes(self, context)
    }

    /// Plays from the history 0. `watch` sees each measured turn's attendances and winner.
    pub fn play(
        &self,
        seed: u64,
        [warm_up, turns]: [usize; 2],
        context: &Context,
        watch: &mut dyn FnMut(&[u32], u8),
    ) -> Result<Record, Stopped> {
        let (mut advice, mut rng) = (Advice::new(self, seed, context), stream(seed, u64::MAX));
        let (width, cells, histories) = (self.width(), self.cells(), self.histories());
        let [points, best, chosen, mut new_wins] = [cells, width, width, width].map(|n| vec![0; n]);
        let mut scores = Scores { points, debts: vec![0; cells], best, chosen };
        let (mut wins, mut attendance) = (vec![0; self.players], vec![0; self.rooms]);
        let (mut history, mut squares) = (0, 0_u128);
        for (length, is_measured) in [(warm_up, false), (turns, true)] {
            for first in (0..length).step_by(BLOCK.into()) {
                scores.start_block();
                for turn in first..length.min(first + usize::from(BLOCK)) {
                    if turn == first || cells > 1 << 14 {
                        context.check()?;
                    }
                    let advice = advice.after(history);
                    scores.choose(advice);
                    count(&scores.chosen, &mut attendance);
                    let min = attendance.iter().min();
                    let mut tied = (0..self.rooms).filter(|&room| Some(&attendance[room]) == min);
                    let ties = if self.draws { tied.clone().count() } else { 1 };
                    let lot = if ties > 1 { rng.random_range(0..ties) } else { 0 };
                    let winner = tied.nth(lot).unwrap_or(0) as u8;
                    reward(&mut scores.points, advice, winner);
                    history = (history * self.rooms as u64 + u64::from(winner)) % histories;
                    if is_measured {
                        reward(&mut new_wins, &scores.chosen, winner);
                        squares += attendance.iter().map(|&a| u128::from(a).pow(2)).sum::<u128>();
                        watch(&attendance, winner);
                    }
                }
                for (wins, new) in wins.iter_mut().zip(&mut new_wins) {
                    *wins += u32::from(std::mem::take(new));
                }
            }
        }
        let [players, rooms, turns] = [self.players, self.rooms, turns].map(|n| n as u128);
        let excess = rooms * squares - turns * players * players;
        Ok(Record { variance: ratio(excess, turns * players * (rooms - 1)), wins })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_in_bytes_agree_with_plain_scores() {
        // The first has deficits far beyond a block. In each, most advice must be made again.
        let small = Context::new(grundy_frame::Budget::default().with_memory(4000));
        for (players, rooms, strategies, history) in [(5, 2, 3, 3), (230, 3, 2, 2), (40, 17, 4, 1)]
        {
            let source = Source::Random;
            let rules = Rules { players, rooms, strategies, history, source, draws: false };
            let mut seen = Vec::new();
            let record = rules.play(7, [200, 1500], &small, &mut |_, winner| seen.push(winner));
            let mut advice = Advice::new(&rules, 7, &Context::default());
            let (mut scores, mut wins) = (vec![vec![0; strategies]; players], vec![0; players]);
            let (mut winners, mut history) = (Vec::new(), 0);
            for turn in 0..1700 {
                let advice = advice.after(history);
                let room = |player: usize, nth: usize| advice[nth * rules.width() + player];
                let best = |player: usize| (0..strategies).min_by_key(|&nth| -scores[player][nth]);
                let chosen: Vec<_> = (0..players).map(|p| room(p, best(p).unwrap())).collect();
                let attendance = |room: &u8| chosen.iter().filter(|&each| each == room).count();
                let winner = (0..rooms as u8).min_by_key(attendance).unwrap();
                for (player, scores) in scores.iter_mut().enumerate() {
                    (0..strategies)
                        .for_each(|nth| scores[nth] += i32::from(room(player, nth) == winner));
                    wins[player] += u32::from(turn >= 200 && chosen[player] == winner);
                }
                winners.push(winner);
                history = (history * rooms as u64 + u64::from(winner)) % rules.histories();
            }
            assert_eq!((&seen[..], record.unwrap().wins), (&winners[200..], wins));
        }
    }
}
