//! Counts the football sequences of each length, by induction on the number of teams.
//!
//! A sorted list of points is a football sequence exactly when its lowest team has results whose
//! removal leaves a football sequence of the other teams. The sequences of the previous length are
//! kept as a bit set, with one bit for each sorted list.

use super::league::Scoring;
use grundy_frame::{Budget, Error, Stopped};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

pub const MAX_COUNTED: usize = 12;
type Scores = [i32; MAX_COUNTED];
/// Called for each list that is tried, with the list if it is a football sequence.
type Visit<'a> = dyn FnMut(Option<&[i32]>) -> Result<(), Error> + 'a;

/// The minimum and maximum by which a team's opponents can outscore it. Over a table these margins
/// sum to zero, which bounds the number of draws.
type Margins = [i32; 2];
/// The margins of a score that no team can have.
const NONE: Margins = [1 << 20, -1 << 20];

fn margins_at(margins: &[Margins], score: i32) -> Margins {
    margins.get(score as usize).copied().unwrap_or(NONE)
}

fn plus(a: Margins, b: Margins) -> Margins {
    [a[0] + b[0], a[1] + b[1]]
}

fn hull(a: Margins, b: Margins) -> Margins {
    [a[0].min(b[0]), a[1].max(b[1])]
}

fn holds_zero(margins: Margins) -> bool {
    margins[0] <= 0 && margins[1] >= 0
}

/// The sequences of some length.
struct Known {
    /// What each place and score adds to a list's number, in the combinatorial number system.
    ranks: Vec<Vec<usize>>,
    bits: Vec<AtomicU64>,
}

impl Known {
    fn new(teams: usize, scores: usize, held: usize, budget: &Budget) -> Result<Self, Error> {
        let mut ranks: Vec<Vec<usize>> = vec![(0..=scores).collect()];
        for place in 1..teams {
            let mut sum = 0_usize;
            let add = |&more: &usize| {
                sum = sum.saturating_add(more);
                sum
            };
            ranks.push(ranks[place - 1].iter().map(add).collect());
        }
        let words = ranks[teams - 1][scores] / 64 + 1;
        budget.fits(8 * words + held)?;
        let mut bits = Vec::new();
        bits.try_reserve_exact(words).map_err(|_| Stopped::Memory)?;
        while bits.len() < words {
            budget.check()?;
            bits.resize_with(words.min(bits.len() + (1 << 20)), AtomicU64::default);
        }
        Ok(Known { ranks, bits })
    }

    fn bit(&self, sorted: &[i32]) -> (&AtomicU64, u64) {
        let rank: usize =
            self.ranks.iter().zip(sorted).map(|(row, &score)| row[score as usize]).sum();
        (&self.bits[rank / 64], 1 << (rank % 64))
    }
}

struct Level<'a> {
    teams: usize,
    /// The points of a pair over all rounds, worst for the first team first.
    meetings: &'a [[i32; 2]],
    /// For each number of opponents, the margins of each score.
    margins: &'a [Vec<Margins>],
    /// For each score, the margins that it can have once a team is taken away.
    reduced: Vec<Margins>,
    /// The range of the total points that a pair shares, and of the points that one of the two
    /// gets.
    shared: Margins,
    gained: Margins,
    shorter: &'a Known,
}

impl Level<'_> {
    /// Whether the lowest team, with `scores[0]` still to gain, has results against teams 1 to
    /// `other` that leave a sequence. `before` has the margins of those teams at best.
    fn reduces(
        &self,
        scores: &mut Scores,
        other: usize,
        from: usize,
        sum: Margins,
        before: &[Margins],
    ) -> bool {
        if other == 0 {
            let mut rest = *scores;
            rest[1..self.teams].sort_unstable();
            let (word, bit) = self.shorter.bit(&rest[1..]);
            return word.load(Relaxed) & bit != 0;
        }
        let (own, theirs) = (scores[0], scores[other]);
        let found = self.meetings.iter().enumerate().skip(from).any(|(nth, &[a, b])| {
            let sum = plus(sum, margins_at(&self.margins[self.teams - 2], theirs - b));
            if margins_at(&self.margins[other - 1], own - a) == NONE
                || !holds_zero(plus(sum, before[other - 1]))
            {
                return false;
            }
            (scores[0], scores[other]) = (own - a, theirs - b);
            // Teams on equal points are interchangeable.
            self.reduces(
                scores,
                other - 1,
                if scores[other - 1] == theirs { nth } else { 0 },
                sum,
                before,
            )
        });
        (scores[0], scores[other]) = (own, theirs);
        found
    }

    /// Visits the sequences that start with the first `len` scores.
    fn extend(&self, scores: &mut Scores, len: usize, visit: &mut Visit) -> Result<(), Error> {
        let (n, k, total) = (self.teams as i32, len as i32, scores[..len].iter().sum::<i32>());
        let margins = &self.margins[self.teams - 1];
        // Landau's bounds on the lowest teams, and on the whole table.
        if total < self.shared[0] * k * (k - 1) / 2 + self.gained[0] * k * (n - k)
            || total + (n - k) * scores[len - 1] > self.shared[1] * n * (n - 1) / 2
            || margins_at(margins, scores[len - 1]) == NONE
        {
            return Ok(());
        }
        if len < self.teams {
            return (scores[len - 1]..margins.len() as i32).try_for_each(|score| {
                scores[len] = score;
                self.extend(scores, len + 1, visit)
            });
        }
        let (mut before, mut sum, mut top) =
            ([[0; 2]; MAX_COUNTED], margins[scores[0] as usize], 0);
        for (nth, k) in (1..len).zip(1..) {
            before[nth] = plus(before[nth - 1], self.reduced[scores[nth] as usize]);
            sum = plus(sum, margins[scores[nth] as usize]);
            top += scores[len - nth];
            if top > self.shared[1] * k * (k - 1) / 2 + self.gained[1] * k * (n - k) {
                return visit(None);
            }
        }
        let is_sequence = holds_zero(sum) && self.reduces(scores, len - 1, 0, [0; 2], &before);
        visit(is_sequence.then_some(&scores[..len]))
    }
}

/// Fills `counts` for 1 to `max` teams, as far as the budget allows. If `lists`, it gives the
/// sequences of `max` teams, concatenated.
pub fn census(
    max: usize,
    rounds: usize,
    scoring: &Scoring,
    lists: bool,
    counts: &mut Vec<u64>,
    budget: &Budget,
) -> Result<Vec<i32>, Error> {
    let mut meetings = vec![[0, 0]];
    for _ in 0..rounds {
        meetings =
            meetings.iter().flat_map(|&m| scoring.0.iter().map(move |&s| plus(m, s))).collect();
        meetings.sort_unstable();
        meetings.dedup();
    }
    let range = |of: fn(&[i32; 2]) -> i32| meetings.iter().map(|m| [of(m); 2]).fold(NONE, hull);
    let (shared, gained) = (range(|m| m[0] + m[1]), range(|m| m[0]));
    let (mut margins, mut listed) = (vec![vec![[0, 0]]], vec![0]);
    counts.push(1);
    let mut shorter = Known::new(1, 1, 0, budget)?;
    shorter.bits[0].store(1, Relaxed);
    for teams in 2..=max {
        let (fewer, scores) = (&margins[teams - 2], (teams - 1) * gained[1] as usize + 1);
        let over = |margin: &dyn Fn(i32, [i32; 2]) -> Margins| -> Vec<Margins> {
            let of =
                |score| meetings.iter().map(|&meeting| margin(score, meeting)).fold(NONE, hull);
            (0..scores as i32).map(of).collect()
        };
        let reduced = over(&|score, [a, _]| margins_at(fewer, score - a));
        margins.push(over(&|score, [a, b]| match margins_at(fewer, score - a) {
            NONE => NONE,
            margin => plus(margin, [b - a; 2]),
        }));
        let held = 8 * shorter.bits.len();
        let longer = (teams < max).then(|| Known::new(teams, scores, held, budget)).transpose()?;
        let level = Level {
            teams,
            meetings: &meetings,
            margins: &margins,
            reduced,
            shared,
            gained,
            shorter: &shorter,
        };
        let bytes = AtomicUsize::new(held);
        let job = |lowest: usize| {
            let (mut count, mut tried, mut list) = (0, 0_u64, Vec::new());
            level.extend(&mut [lowest as i32; MAX_COUNTED], 1, &mut |sequence| {
                tried += 1;
                if tried % 256 == 0 {
                    budget.progress(format_args!("{teams} teams, the last on {lowest} points"))?;
                }
                let Some(sequence) = sequence else { return Ok(()) };
                count += 1;
                if let Some((word, bit)) = longer.as_ref().map(|known| known.bit(sequence)) {
                    word.fetch_or(bit, Relaxed);
                } else if lists {
                    budget.fits(bytes.fetch_add(12 * teams, Relaxed))?;
                    list.extend(sequence);
                }
                Ok(())
            })?;
            Ok((count, list))
        };
        let found: Vec<(u64, Vec<i32>)> = budget.in_parallel(scores, &job)?;
        counts.push(found.iter().map(|each| each.0).sum());
        listed = found.into_iter().flat_map(|each| each.1).collect();
        shorter = longer.unwrap_or(shorter);
    }
    Ok(listed)
}
