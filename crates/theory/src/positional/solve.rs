//! The outcome of a position, by a certificate if there is a quick one, and otherwise by search.

use super::search::Search;
use super::{Hypergraph, MAX_POINTS, Outcome, Pairing, Points, Potential, automorphisms, members};
use dashu_int::UBig;
use grundy_budget::{Budget, Error, require};

/// The steps spent looking for a pairing before the search begins.
const PAIRING_STEPS: usize = 4_000_000;

/// How an outcome was established.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// It is a draw by the theorem of Erdős and Selfridge, with this potential.
    Potential(Potential),
    /// It is a draw, since each winning set that is still open contains one of these pairs.
    Pairing(Vec<Points>),
    /// By searching the game.
    Search,
}

/// What [`solve`] finds. All of it is exact.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The outcome for the player to move.
    pub outcome: Outcome,
    /// A point to claim that achieves that outcome. It is `None` if the game is over, if a draw was
    /// proved without search, or if the position is lost and `fastest` was false.
    pub best_move: Option<usize>,
    /// How the outcome was established.
    pub proof: Proof,
    /// The order of the game's symmetry group, unless the search for it was cut short.
    pub symmetries: Option<UBig>,
}

/// Checks the input, and runs `work` with a search of the game and the order of its symmetry group.
fn searching<T>(
    game: &Hypergraph,
    [mover, other]: [Points; 2],
    budget: &Budget,
    work: impl FnOnce(Search, &Option<UBig>) -> Result<T, Error>,
) -> Result<T, Error> {
    let points = game.names.len();
    require!((1..=MAX_POINTS).contains(&points), "a game has from 1 to {MAX_POINTS} points");
    let is_sound = |&set: &Points| set != 0 && set & !game.all() == 0;
    require!(game.sets.iter().all(is_sound), "a winning set is empty, or has an unnamed point");
    let is_placed = mover & other == 0 && (mover | other) & !game.all() == 0;
    require!(is_placed, "a claimed point has no name, or belongs to both players");
    require!(!game.is_won_by(mover), "the player to move has already won");
    let found;
    let symmetry = match &game.symmetry {
        Some(given) => given,
        None => {
            found = automorphisms::find(game, budget)?;
            &found
        }
    };
    work(Search::new(game, symmetry, budget), &symmetry.order)
}

/// The outcome for the player to move, by search alone. The number of moves in a win or a loss is
/// an upper bound. The arguments and errors are those of [`solve`].
pub fn outcome(game: &Hypergraph, stones: [Points; 2], budget: &Budget) -> Result<Outcome, Error> {
    searching(game, stones, budget, |mut search, _| Ok(search.outcome(stones, false)?))
}

/// Solves a position of `game`. `stones` holds the points of the player to move, and then those of
/// the opponent, so the empty board is `[0, 0]`. With `fastest`, the number of moves in a win or a
/// loss is the minimum, which can take far longer to find.
///
/// # Errors
/// If the game does not have from 1 to [`MAX_POINTS`] points, if a winning set is empty, if a
/// winning set or a stone is on a point that does not exist, if both players own the same point, or
/// if the player to move has already won.
pub fn solve(
    game: &Hypergraph,
    stones: [Points; 2],
    fastest: bool,
    budget: &Budget,
) -> Result<Solution, Error> {
    searching(game, stones, budget, |mut search, order| {
        let symmetries = order.clone();
        let potential = Potential::of(game, stones);
        let proof = if potential.proves_draw() {
            Proof::Potential(potential)
        } else if let Pairing::Found(pairs) = Pairing::find(game, stones, PAIRING_STEPS, budget)? {
            Proof::Pairing(pairs)
        } else {
            let outcome = search.outcome(stones, fastest)?;
            // In a loss of unknown length, no move is better than another.
            let has_best = fastest || !matches!(outcome, Outcome::Loss(_));
            let best = if has_best { search.best_move(stones, outcome)? } else { None };
            let best_move = best.map(|point| point.trailing_zeros() as usize);
            return Ok(Solution { outcome, best_move, proof: Proof::Search, symmetries });
        };
        Ok(Solution { outcome: Outcome::Draw, best_move: None, proof, symmetries })
    })
}

/// Each free point, with the outcome for the player to move after claiming it. The number of moves
/// in a win includes that move. The list is empty if the game is over. The arguments and errors are
/// those of [`solve`].
pub fn moves(
    game: &Hypergraph,
    stones @ [mover, other]: [Points; 2],
    fastest: bool,
    budget: &Budget,
) -> Result<Vec<(usize, Outcome)>, Error> {
    searching(game, stones, budget, |mut search, _| {
        let free = if game.is_won_by(other) { 0 } else { game.all() & !(mover | other) };
        let after = |point: usize| {
            let outcome = match search.outcome([other, mover | 1 << point], fastest)? {
                Outcome::Win(moves) => Outcome::Loss(moves),
                Outcome::Draw => Outcome::Draw,
                Outcome::Loss(moves) => Outcome::Win(moves + 1),
            };
            Ok((point, outcome))
        };
        members(free).map(after).collect()
    })
}
