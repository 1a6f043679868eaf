//! The rules of inference: when a claim or a target follows from earlier claims.

use crate::Proved;
use crate::matching::Coloured;
use crate::moves::Move;
use crate::notation::MAX_LIVES;
use crate::position::{Few, LETTERS, PORTS, Position};
use crate::swaps::Swaps;
use crate::syntax::Statement;
use crate::table::{Key, Query, Table};
use std::ops::Range;

pub struct Claim {
    /// Simplified. In misère play it may be several lands, with `trees` beside them.
    pub land: Position,
    /// The land as it is written, if simplifying changes it. Moves are made in this, since the same
    /// game written in another way may have children that are written in other ways too.
    pub written: Option<Position>,
    pub trees: Vec<usize>,
    pub nimber: u16,
    pub reason: Reason,
}

pub enum Reason {
    /// The land has the nimber.
    Is,
    /// It has this nimber or a smaller one, since no move leads to this one.
    AtMost,
    /// It does not have the nimber, since this move leads to a position that has.
    NotBy(Move),
    /// The same, by some move that leads to this position.
    NotTo(Position),
    /// The same, by some move in one of its trees.
    NotByTree,
}

/// One swap turns `from` into `to` plus a heap.
pub struct Rewrite {
    pub from: Position,
    pub to: Position,
    pub heap: u16,
}

/// What is kept of a claim, beside its land.
#[derive(Clone, Copy)]
pub struct Record {
    pub line: u32,
    pub nimber: u16,
    pub relation: Relation,
    /// The claim is about the land plus a heap of this size, which is 1 only in misère play.
    pub heap: u8,
}

/// What a claim says of its nimber.
#[derive(Clone, Copy, PartialEq)]
pub enum Relation {
    Is,
    Not,
    AtMost,
}

#[derive(Default)]
pub struct Claims {
    pub swaps: Swaps,
    pub records: Table<Record>,
    /// For some positions, the line that rewrites them and where the rewrites lead in the end.
    rewrites: Table<(u32, Position, u16)>,
}

/// What is to be shown of a position's nimber.
#[derive(Clone, Copy)]
pub struct Goal {
    pub nimber: u16,
    pub equal: bool,
    /// Only claims above this line count.
    pub line: u32,
}

impl Goal {
    pub fn of(target: &Proved, line: u32) -> Self {
        Goal { nimber: target.nimber.unwrap_or(0), equal: target.nimber.is_some(), line }
    }
}

impl Table<Record> {
    /// The nimber that a claim above a line gives.
    pub fn nimber(&self, land: &Query, line: u32) -> Option<u16> {
        let record =
            self.find(land, |record| record.relation == Relation::Is && record.line < line);
        record.map(|record| record.nimber ^ u16::from(record.heap))
    }

    /// Whether a claim above a line says `not` of this nimber, or `at most` of a smaller one.
    pub fn rules_out(&self, land: &Query, nimber: u16, line: u32) -> bool {
        let excludes = |record: &Record| match record.relation {
            Relation::Is => false,
            Relation::Not => nimber ^ u16::from(record.heap) == record.nimber,
            Relation::AtMost => nimber ^ u16::from(record.heap) > record.nimber,
        };
        self.find(land, |record| record.line < line && excludes(record)).is_some()
    }
}

impl Claim {
    pub fn record(&self, line: u32) -> Record {
        let relation = match self.reason {
            Reason::Is => Relation::Is,
            Reason::AtMost => Relation::AtMost,
            Reason::NotBy(_) | Reason::NotTo(_) | Reason::NotByTree => Relation::Not,
        };
        Record { line, nimber: self.nimber, relation, heap: 0 }
    }

    /// The values that earlier claims must rule out for its land: for `is`, all the smaller ones.
    pub fn values_to_rule_out(&self) -> Range<u16> {
        0..if matches!(self.reason, Reason::Is) { self.nimber } else { 0 }
    }

    /// Shows `visit` every move in its lands with the result, until it fails.
    pub fn each_move<E>(
        &self,
        mut visit: impl FnMut(&Move, Position) -> Result<(), E>,
    ) -> Result<(), E> {
        let land = self.written.as_ref().unwrap_or(&self.land);
        land.each_move(self.written.is_none(), |played, _, child| visit(played, child))
    }

    /// The position after the move that it names, if there is such a move in a land.
    pub fn child(&self) -> Option<Position> {
        match &self.reason {
            Reason::NotBy(reply) => {
                self.written.as_ref().unwrap_or(&self.land).play(reply, self.written.is_none())
            }
            Reason::NotTo(wanted) => {
                let key = Key::of(wanted);
                let is_wanted = |child: &Position| Query::whole(&Coloured::new(child)).is(&key);
                self.each_move(|_, child| if is_wanted(&child) { Err(child) } else { Ok(()) }).err()
            }
            Reason::Is | Reason::AtMost | Reason::NotByTree => None,
        }
    }
}

fn require(holds: bool, why: impl Fn() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(why()) }
}

impl Claims {
    pub fn record_rewrite(&mut self, rewrite: &Rewrite, line: u32) {
        let (end, heap) = self.rewritten(&rewrite.to, line);
        self.rewrites.insert(&Key::of(&rewrite.from), (line, end, heap ^ rewrite.heap));
    }

    fn rewritten(&self, position: &Position, line: u32) -> (Position, u16) {
        let earlier =
            self.rewrites.find(&Query::whole(&Coloured::new(position)), |each| each.0 < line);
        earlier.map_or_else(|| (position.clone(), 0), |(_, end, heap)| (end.clone(), *heap))
    }

    /// On failure, says what is missing.
    pub fn verify(&self, statement: &Statement, line: u32) -> Result<(), String> {
        match *statement {
            Statement::Claim(Claim { reason: Reason::NotByTree, .. }) => {
                Err("there are no trees in normal play".to_owned())
            }
            Statement::Claim(
                ref claim @ Claim { ref land, nimber, reason: Reason::Is | Reason::AtMost, .. },
            ) => {
                let subject = Coloured::new(land);
                for smaller in claim.values_to_rule_out() {
                    require(
                        self.records.rules_out(&Query::whole(&subject), smaller, line),
                        || format!("no earlier claim gives a move to nimber {smaller}"),
                    )?;
                }
                claim.each_move(|played, child| {
                    let answered = self.shows(&child, Goal { nimber, equal: false, line });
                    require(answered, || format!("the move `{played}` is unanswered"))
                })
            }
            Statement::Claim(ref claim @ Claim { nimber, .. }) => {
                let child = claim.child().ok_or("the move is not legal")?;
                require(self.shows(&child, Goal { nimber, equal: true, line }), || {
                    format!("no earlier claims give nimber {nimber} after the move")
                })
            }
            Statement::Rewrite(Rewrite { ref from, ref to, heap }) => {
                let key = Key::of(to);
                let is_result = &mut |after: &Position, more| {
                    more == heap && Query::whole(&Coloured::new(after)).is(&key)
                };
                // Simplifying may already have done what one of the solver's swaps does.
                require(is_result(from, 0) || self.swaps.any(from, is_result), || {
                    "no one swap does that".to_owned()
                })
            }
            Statement::Target(ref position, ref proved) => {
                let goal = Goal::of(proved, line);
                let rewritten = self.each_rewritten(position, line);
                let follows = rewritten.is_some_and(|(sum, heap)| self.decides(&sum, heap, goal))
                    || self.shows(position, goal);
                require(follows, || "it does not follow from the claims".to_owned())
            }
            Statement::Swap(_) | Statement::Tree(_) | Statement::End(_) => Ok(()),
        }
    }

    /// A position with each land rewritten, and a heap. `None` if that has too many letters, as it
    /// can only after a false rewrite.
    pub fn each_rewritten(&self, position: &Position, line: u32) -> Option<(Position, u16)> {
        let (mut sum, mut heap, mut kept) = (position.only(&[]), 0, Vec::new());
        for land in position.lands() {
            let alone = position.only(&land);
            match self.rewrites.find(&Query::whole(&Coloured::new(&alone)), |each| each.0 < line) {
                None => kept.extend(land),
                Some(_)
                    if usize::from(sum.fresh - LETTERS).max(sum.regions.len()) > 2 * MAX_LIVES =>
                {
                    return None;
                }
                Some((_, end, more)) => {
                    sum.append(end, PORTS);
                    heap ^= more;
                }
            }
        }
        sum.append(&position.only(&kept), PORTS);
        Some((sum, heap))
    }

    /// Whether some sequence of swaps turns the position into one that the claims decide.
    fn shows(&self, position: &Position, goal: Goal) -> bool {
        self.swaps.reach(position, &mut |after, heap| self.decides(after, heap, goal))
    }

    /// Whether the claims decide a position plus a heap.
    fn decides(&self, position: &Position, heap: u16, goal: Goal) -> bool {
        let (subject, mut rest) = (Coloured::new(position), goal.nimber ^ heap);
        let mut unknown = Few::<Query, 2>::new();
        for land in position.lands().into_iter().map(|land| Query::new(&subject, land, &[])) {
            if let Some(nimber) = self.records.nimber(&land, goal.line) {
                rest ^= nimber;
                continue;
            }
            // Two equal lands cancel.
            match unknown.iter().position(|other| other.hash == land.hash && other.is(&land.key()))
            {
                Some(twin) => drop(unknown.remove(twin)),
                None => unknown.push(land),
            }
        }
        match &unknown[..] {
            [] => (rest == 0) == goal.equal,
            [land] => !goal.equal && self.records.rules_out(land, rest, goal.line),
            _ => false,
        }
    }
}
