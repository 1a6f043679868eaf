//! Who wins a sum of positions, and with which moves.

use super::misere::Misere;
use super::players::Players;
use super::{Evaluator, Play, Position, Seats};
use grundy_budget::{Budget, Error, require};

/// Who wins with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The player to move wins: it is an N-position.
    Win,
    /// The player to move loses: it is a P-position.
    Loss,
    /// Under [`Play::Players`], the players who can avoid losing.
    Seats(Seats),
}

/// A move in a sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// The index of the term of the sum in which the move is made.
    pub term: usize,
    /// The position of that term after the move.
    pub option: Vec<u64>,
}

/// What [`solve`] finds. All of it is exact.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Who wins.
    pub outcome: Outcome,
    /// The nimber, in normal play. It is `None` there only if the position is too large to search,
    /// and [`Ruleset::theorem`](super::Ruleset::theorem) gave the outcome.
    pub nimber: Option<u64>,
    /// The first winning moves, up to the number that was asked for.
    pub winning_moves: Vec<Move>,
}

/// Solves the disjunctive sum of `terms` under the convention `play`, and finds at most `max_moves`
/// winning moves.
///
/// In a sum, each move is made in exactly one term. The terms may be positions of different games.
/// The empty sum is the position with no move.
///
/// # Errors
/// If a term fails [`Position::require_searchable`] and no theorem applies, if its evaluator fails,
/// if a move is seen not to decrease [`Ruleset::length`](super::Ruleset::length), or if the number of players is not from 2 to [`Seats::MAX_PLAYERS`].
pub fn solve(
    terms: &[Position],
    play: Play,
    max_moves: usize,
    budget: &Budget,
) -> Result<Solution, Error> {
    let decided = |won: bool, nimber, winning_moves| {
        let outcome = if won { Outcome::Win } else { Outcome::Loss };
        Solution { outcome, nimber, winning_moves }
    };
    if let Some((won, moves)) = by_theorem(terms, play, max_moves, budget)? {
        return Ok(decided(won, None, moves));
    }
    terms.iter().try_for_each(|term| term.require_searchable(play))?;
    if play != Play::Normal {
        terms.iter().try_for_each(Position::require_shortening)?;
    }
    Ok(match play {
        Play::Normal => {
            let (nimber, moves) = normal(terms, max_moves, budget)?;
            decided(nimber != 0, Some(nimber), moves)
        }
        Play::Misere => {
            let mut misere = Misere::new(terms, budget);
            let won = !misere.is_lost(&words(terms), budget)?;
            let max = if won { max_moves } else { 0 };
            let moves = moves_where(terms, max, budget, |after| misere.is_lost(after, budget))?;
            decided(won, None, moves)
        }
        Play::Players(count) => {
            let max = Seats::MAX_PLAYERS;
            require!((2..=max).contains(&count), "there must be from 2 to {max} players");
            let mut players = Players::new(terms, count);
            let outcome = Outcome::Seats(players.outcome(&words(terms), budget)?);
            let wins = |after: &[&[u64]]| Ok(players.outcome(after, budget)?.favours_last_mover());
            let winning_moves = moves_where(terms, max_moves, budget, wins)?;
            Solution { outcome, nimber: None, winning_moves }
        }
    })
}

/// The misère Grundy value of the sum of `terms`: the one heap of Nim beside which the player to move
/// loses misère play. It is 0 exactly for a loss.
///
/// # Errors
/// As for [`solve`], but a theorem that gives only the outcome is of no use.
pub fn misere_value(terms: &[Position], budget: &Budget) -> Result<u64, Error> {
    if let [term] = terms
        && let Some(value) = term.rules.misere_value(&term.words)
    {
        return Ok(value);
    }
    terms.iter().try_for_each(|term| term.require_searchable(Play::Misere))?;
    terms.iter().try_for_each(Position::require_shortening)?;
    Misere::new(terms, budget).value(&words(terms), budget)
}

fn words(terms: &[Position]) -> Vec<&[u64]> {
    terms.iter().map(|term| &term.words[..]).collect()
}

/// The first `max` moves after which the sum satisfies `wins`.
fn moves_where(
    terms: &[Position],
    max: usize,
    budget: &Budget,
    mut wins: impl FnMut(&[&[u64]]) -> Result<bool, Error>,
) -> Result<Vec<Move>, Error> {
    let mut moves = Vec::new();
    for (nth, term) in terms.iter().enumerate() {
        for option in term.options(budget)? {
            let mut after = words(terms);
            after[nth] = &option;
            if moves.len() < max && wins(&after)? {
                moves.push(Move { term: nth, option });
            }
        }
    }
    Ok(moves)
}

/// The evaluator of term `nth`. It is kept in `last`, where it replaces that of any other term.
fn evaluator<'a>(
    last: &'a mut Option<(usize, Box<dyn Evaluator>)>,
    terms: &[Position],
    nth: usize,
    budget: &Budget,
) -> Result<&'a mut dyn Evaluator, Error> {
    let kept = last.take().filter(|(term, _)| *term == nth).map(|(_, evaluator)| evaluator);
    let own = kept.map_or_else(|| terms[nth].rules.clone().evaluator(budget), Ok)?;
    Ok(&mut *last.insert((nth, own)).1)
}

/// The nimber of a sum, and its first winning moves.
fn normal(terms: &[Position], max: usize, budget: &Budget) -> Result<(u64, Vec<Move>), Error> {
    // One evaluator lives at a time, so each may take all the memory.
    let mut last = None;
    let mut nimbers = Vec::new();
    for nth in 0..terms.len() {
        nimbers.push(evaluator(&mut last, terms, nth, budget)?.nimber(&terms[nth].words, budget)?);
    }
    let (total, mut moves) = (nimbers.iter().fold(0, |total, nimber| total ^ nimber), Vec::new());
    // A move to a smaller nimber must exist. One to a larger may take long to rule out.
    let mut order: Vec<_> = (0..terms.len()).collect();
    order.sort_by_key(|&nth| nimbers[nth] ^ total > nimbers[nth]);
    for nth in order {
        if total != 0 && moves.len() < max {
            let own = evaluator(&mut last, terms, nth, budget)?;
            let options =
                own.options_with(&terms[nth], nimbers[nth] ^ total, max - moves.len(), budget)?;
            moves.extend(options.into_iter().map(|option| Move { term: nth, option }));
        }
    }
    Ok((total, moves))
}

/// Whether one position is won, and its first winning moves, if a theorem should give them.
fn by_theorem(
    terms: &[Position],
    play: Play,
    max: usize,
    budget: &Budget,
) -> Result<Option<(bool, Vec<Move>)>, Error> {
    let [term] = terms else { return Ok(None) };
    // In normal play a search gives the nimber too, and no theorem gives the outcome for N players.
    if play == Play::Normal && term.refusal(play).is_none() || matches!(play, Play::Players(_)) {
        return Ok(None);
    }
    let Some(options) = term.rules.theorem_within(&term.words, play, max.max(1), budget)? else {
        return Ok(None);
    };
    let ended = || term.rules.moves(&term.words, &mut |_| super::Flow::Break(())).is_continue();
    let won = !options.is_empty() || play == Play::Misere && ended();
    Ok(Some((won, options.into_iter().take(max).map(|option| Move { term: 0, option }).collect())))
}
