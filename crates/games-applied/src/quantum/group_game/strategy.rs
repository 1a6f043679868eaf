//! Counts sure strategies, in any model of moves and states.
//!
//! The opponent may always do nothing, and no move merges two states. So once the opponent can
//! bring about two states, two remain to the end: a sure strategy hands over only *shelters*, the
//! states that the opponent's whole group fixes. The state then stays in the orbit of the start
//! under the player's own group, where as many elements lead to a given state from any other.

use dashu_int::UBig;
use grundy_frame::Error;

/// A player's view of a game. The player's moves are numbered.
pub trait Side {
    /// The number of moves. Move 0 does nothing.
    fn order(&self) -> usize;
    /// Whether the group is infinite, so that the moves only stand for it.
    fn is_infinite(&self) -> bool;
    /// Whether a move takes the start to a shelter.
    fn shelters(&self, nth: usize) -> bool;
    /// Whether it takes the start to the target.
    fn arrives(&self, nth: usize) -> bool;
    /// Writes the moves of a strategy, if they pass being played. A turn is the opponent's, or a
    /// pair that stands for undoing the first move and then making the second.
    fn verified(&self, turns: &[Option<[usize; 2]>]) -> Option<Vec<String>>;
}

pub struct Verdict {
    /// None if there are infinitely many.
    pub count: Option<UBig>,
    /// A sure strategy, or why there is none.
    pub strategy: Result<Vec<String>, &'static str>,
}

/// `own` says of each turn whether it is the player's.
pub fn verdict(side: &dyn Side, own: &[bool]) -> Result<Verdict, Error> {
    let none = |reason| Ok(Verdict { count: Some(UBig::ZERO), strategy: Err(reason) });
    let all = 0..side.order();
    let shelters: Vec<_> = all.clone().filter(|&nth| side.shelters(nth)).collect();
    let arrivals: Vec<_> = all.filter(|&nth| side.arrives(nth)).collect();
    let moves = own.iter().filter(|&&own| own).count();
    let spells = own.chunk_by(|a, b| a == b).filter(|spell| spell[0]).count();
    let Some(&arrival) = arrivals.first().filter(|&&nth| moves > 0 || nth == 0) else {
        return none("no move reaches the target");
    };
    if !own[0] && !side.shelters(0) {
        return none("the opponent moves first, and can alter the start");
    } else if !own[own.len() - 1] && !side.shelters(arrival) {
        return none("the opponent moves last, and can alter the target");
    } else if spells > 1 && shelters.is_empty() {
        return none("the opponent can alter every state within reach");
    }
    // The first move goes to a shelter, and the last from there to the target.
    let (shelter, mut turns) = (if spells > 1 { shelters[0] } else { 0 }, Vec::new());
    let (mut at, mut left) = (0, moves);
    for &own in own {
        left -= usize::from(own);
        let next = if left == 0 { arrival } else { shelter };
        turns.push(own.then(|| [std::mem::replace(&mut at, next), next]));
    }
    let Some(strategy) = side.verified(&turns) else {
        let cause = "a strategy that seems sure fails when it is played: change --tolerance";
        return Err(Error::BadInput(cause.to_owned()));
    };
    let power = |base: usize, exponent| UBig::from(base).pow(exponent);
    let count = power(shelters.len(), spells.saturating_sub(1))
        * power(arrivals.len(), spells.min(1))
        * power(side.order(), moves - spells);
    let count = (moves == 0 || !side.is_infinite()).then_some(count);
    Ok(Verdict { count, strategy: Ok(strategy) })
}
