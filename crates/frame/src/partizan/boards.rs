//! Positions of any partizan rule set, behind one interface.

use grundy_budget::Error;
use grundy_report as report;
use grundy_theory::partizan::{Fault, Ruleset, Side, Solver, Store, Value};

/// One position or a range of them, numbered from 0, with a solver that they share.
pub trait Boards {
    /// What was asked about.
    fn subject(&self) -> String;

    /// The name of each position, if they are a range.
    fn range(&self) -> Option<Vec<String>> {
        None
    }

    /// The value of a position.
    fn value(&mut self, nth: usize, store: &mut Store) -> Result<Value, Error>;

    /// Each of a player's moves, with the value that it leaves.
    fn options(
        &mut self,
        nth: usize,
        side: Side,
        store: &mut Store,
    ) -> Result<Vec<(report::Value, Value)>, Error>;

    /// At most `max` of the moves after which a position is at least as good as `target` for their
    /// player.
    fn winning_moves(
        &mut self,
        nth: usize,
        side: Side,
        target: Value,
        max: usize,
        store: &mut Store,
    ) -> Result<Vec<report::Value>, Error> {
        let mut moves = Vec::new();
        for (name, value) in self.options(nth, side, store)? {
            if moves.len() < max && store.as_good(side, value, target)? {
                moves.push(name);
            }
        }
        Ok(moves)
    }

    /// Whether a position is at least as good as `target` for a player.
    fn as_good(
        &mut self,
        nth: usize,
        side: Side,
        target: Value,
        store: &mut Store,
    ) -> Result<bool, Error> {
        let value = self.value(nth, store)?;
        Ok(store.as_good(side, value, target)?)
    }
}

/// A position, as the sum of some parts.
pub struct Board<P> {
    /// What its row in a table is called.
    pub name: String,
    /// Most games have one.
    pub parts: Vec<Part<P>>,
}

/// A part of a position as the user gave it.
pub struct Part<P> {
    /// The part itself.
    pub position: P,
    /// Left's and Right's moves, each with its name and what it leaves of the part.
    pub moves: [Vec<(report::Value, P)>; 2],
}

impl<P> Board<P> {
    /// A board of one part, with a function for each player's moves.
    pub fn whole(
        name: String,
        position: P,
        mut moves: impl FnMut(&P, Side) -> Vec<(report::Value, P)>,
    ) -> Self {
        let moves = Side::BOTH.map(|side| moves(&position, side));
        Board { name, parts: vec![Part { position, moves }] }
    }

    /// A board of one part, with each move named by the position that it leaves.
    pub fn of(
        name: String,
        position: P,
        rules: &impl Ruleset<Position = P>,
        shown: impl Fn(&P) -> String,
    ) -> Self {
        Board::whole(name, position, |position, side| {
            let mut moves = Vec::new();
            rules.moves(position, side, |after| moves.push((shown(&after), after)));
            moves.sort_by(|a, b| a.0.cmp(&b.0));
            moves.dedup_by(|a, b| a.0 == b.0);
            moves.into_iter().map(|(name, after)| (name.into(), after)).collect()
        })
    }
}

struct Solved<R: Ruleset> {
    subject: String,
    is_range: bool,
    boards: Vec<Board<R::Position>>,
    solver: Solver<R>,
}

/// Some boards of the game called `title`. If they are a range, `range` is how it was written.
pub fn boards<R: Ruleset + 'static>(
    title: &str,
    rules: R,
    boards: Vec<Board<R::Position>>,
    range: Option<String>,
) -> Box<dyn Boards> {
    let subject = format!("{title} {}", range.as_ref().unwrap_or(&boards[0].name));
    Box::new(Solved { subject, is_range: range.is_some(), boards, solver: Solver::new(rules) })
}

impl<R: Ruleset> Solved<R> {
    /// For each part of a board, the value of all its other parts.
    fn rests(&mut self, nth: usize, store: &mut Store) -> Result<Vec<Value>, Fault> {
        let parts = &self.boards[nth].parts;
        if parts.len() == 1 {
            return Ok(vec![Value::ZERO]);
        }
        let values = parts
            .iter()
            .map(|part| self.solver.value(&part.position, store))
            .collect::<Result<Vec<_>, _>>()?;
        let total = store.total(values.iter().copied())?;
        values.into_iter().map(|value| store.difference(total, value)).collect()
    }
}

/// The coordinates in the name of a move, by which moves are put in order.
fn coordinates(name: &report::Value) -> Vec<i128> {
    match name {
        report::Value::Integer(number) => vec![*number],
        report::Value::Point(items) => items.iter().flat_map(coordinates).collect(),
        _ => Vec::new(),
    }
}

impl<R: Ruleset> Boards for Solved<R> {
    fn subject(&self) -> String {
        self.subject.clone()
    }

    fn range(&self) -> Option<Vec<String>> {
        self.is_range.then(|| self.boards.iter().map(|board| board.name.clone()).collect())
    }

    fn value(&mut self, nth: usize, store: &mut Store) -> Result<Value, Error> {
        self.boards[nth].parts.iter().try_fold(Value::ZERO, |total, part| {
            let value = self.solver.value(&part.position, store)?;
            Ok(store.sum(total, value)?)
        })
    }

    fn options(
        &mut self,
        nth: usize,
        side: Side,
        store: &mut Store,
    ) -> Result<Vec<(report::Value, Value)>, Error> {
        let (rests, mut options) = (self.rests(nth, store)?, Vec::new());
        for (part, rest) in self.boards[nth].parts.iter().zip(rests) {
            for (name, after) in &part.moves[side as usize] {
                let value = self.solver.value(after, store)?;
                options.push((name.clone(), store.sum(value, rest)?));
            }
        }
        Ok(options)
    }

    fn winning_moves(
        &mut self,
        nth: usize,
        side: Side,
        target: Value,
        max: usize,
        store: &mut Store,
    ) -> Result<Vec<report::Value>, Error> {
        let (rests, mut found) = (self.rests(nth, store)?, Vec::new());
        for (part, rest) in self.boards[nth].parts.iter().zip(rests) {
            let (target, moves) = (store.difference(target, rest)?, &part.moves[side as usize]);
            let mut order = Vec::from_iter(moves.iter().enumerate());
            order.sort_by_cached_key(|(_, (_, after))| -self.solver.rules.rating(after, side));
            let mut winning = Vec::new();
            for (place, (_, after)) in order {
                if found.len() + winning.len() < max
                    && self.solver.as_good(side, after, target, store)?
                {
                    winning.push(place);
                }
            }
            winning.sort_unstable();
            found.extend(winning.into_iter().map(|place| moves[place].0.clone()));
        }
        found.sort_by_cached_key(coordinates);
        Ok(found)
    }

    fn as_good(
        &mut self,
        nth: usize,
        side: Side,
        target: Value,
        store: &mut Store,
    ) -> Result<bool, Error> {
        let rests = self.rests(nth, store)?;
        let Some(part) = self.boards[nth].parts.first() else {
            return Ok(store.as_good(side, Value::ZERO, target)?);
        };
        let target = store.difference(target, rests[0])?;
        Ok(self.solver.as_good(side, &part.position, target, store)?)
    }
}
