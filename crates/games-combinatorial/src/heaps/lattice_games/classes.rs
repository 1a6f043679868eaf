//! Congruence classes. Two points are congruent if adding the same point to both always gives two
//! P-positions or two points that are not.
//!
//! If the whole P-set has been proved, the classes are its distinct translates, and the answer is
//! exact. Otherwise points are compared only by adding the vectors of a box, which can separate two
//! points but cannot prove them congruent.

use super::outcomes::Outcomes;
use super::proof::Proof;
use super::questions::{Bound, point};
use super::{Board, Lattice};
use crate::heaps::points::{Grid, Point, plus};
use clap::Args;
use grundy_frame::{Ask, Context, Error};
use grundy_input::names::Names;
use grundy_input::numbers::tuple;
use grundy_report::{Certainty, Report, Table, Value};
use grundy_theory::quotient::{Monoid, proved};
use hashbrown::HashSet;

const MAX_CLASSES: usize = 1 << 16;
const MAX_TERMS: usize = 1000;

/// Find the quotient: the congruence classes, their relations and a rational strategy
#[derive(Args)]
pub struct Quotient {
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    bound: Bound,
}

/// The first point of each class in a cube, and whether it is a P-position, when only vectors of
/// the cube are added.
///
/// Each point gets a number that identifies the pattern of outcomes in a window starting at that
/// point. Each pass numbers the pairs of two such windows, which doubles the window along one axis,
/// until it is the whole cube.
pub fn classes_on(
    cube: &Grid,
    mut outcomes: Outcomes,
    context: &Context,
) -> Result<Vec<(Point, bool)>, Error> {
    let (d, side) = (cube.corner.len(), cube.corner[0] as usize + 1);
    let double = Grid::cube(d, 2 * cube.corner[0], 26)?;
    context.fits(outcomes.bytes() + 8 * double.volume)?;
    let mut names: Vec<u32> = Vec::with_capacity(double.volume);
    double.find(context, |_, point| {
        names.push(outcomes.is_p(point)?.into());
        Ok(false)
    })?;
    for axis in 0..d {
        let (stride, mut seen) = ((2 * side - 1).pow((d - 1 - axis) as u32), 1);
        while seen < side {
            let (more, mut pairs) = (seen.min(side - seen), Names::default());
            double.find(context, |index, point| {
                if point[axis] as usize + seen + more < 2 * side {
                    let (pair, count) = ((names[index], names[index + more * stride]), pairs.len());
                    names[index] = pairs.insert_full(pair).0 as u32;
                    context.fits(4 * double.volume + 48 * count)?;
                }
                Ok(false)
            })?;
            seen += more;
        }
    }
    let (mut met, mut classes) = (HashSet::new(), Vec::new());
    cube.find(context, |_, point| {
        if met.insert(names[double.index(point) as usize]) {
            classes.push((point.to_vec(), outcomes.is_p(point)?));
            context.fits(4 * double.volume + (128 + 8 * d) * classes.len())?;
        }
        Ok(false)
    })?;
    Ok(classes)
}

fn table(classes: Vec<(Point, bool)>) -> Table {
    Table::lazy("classes", &["representative", "is_p"], classes.len(), move |nth| {
        vec![Value::point(classes[nth].0.clone()), classes[nth].1.into()]
    })
    .labelled("is_p", "P-position")
}

fn series(proof: &Proof) -> Option<String> {
    let terms: Vec<_> = proof.cones(MAX_TERMS)?.iter().map(ToString::to_string).collect();
    Some(terms.join(" + "))
}

impl Ask for Quotient {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let game = self.board.lattice(context)?;
        let (subject, mut proof) =
            (format!("Quotient of {}", game.name), Proof::find(&game, context)?);
        if let Some(proof) = &mut proof {
            let axes = proof.axes();
            let monoid = Monoid::new(&mut proof.sets, proof.p_set, &axes, MAX_CLASSES);
            if let Some(monoid) = proved(monoid)? {
                return Ok(Report::exact(subject)
                    .labelled_fact("order", "number of classes", monoid.order())
                    .fact("relations", monoid.relations())
                    .labelled_fact("series", "series of P-positions", series(proof))
                    .table(table(monoid.words.into_iter().zip(monoid.is_p).collect())));
            }
        }
        let cube = game.cube(self.bound.up_to, 26)?;
        let double = Grid::cube(game.d, 2 * cube.corner[0], 26)?;
        let outcomes = Outcomes::new(&game, proof, &double.corner, context)?;
        let classes = classes_on(&cube, outcomes, context)?;
        let scope = format!("points of {}, separated by adding points of that box", cube.name());
        Ok(Report::new(subject, Certainty::Bounded(scope))
            .labelled_fact("order", "number of classes", classes.len())
            .table(table(classes))
            .note(
                "The quotient was not proved. It has at least these classes, and may be infinite.",
            ))
    }
}

/// Say whether two points are congruent, or find a vector that separates them when added to both
#[derive(Args)]
pub struct Congruent {
    /// The first point, such as 0,1
    first: String,
    /// The second point
    second: String,
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    proposal: super::strategy::Proposal,
    #[command(flatten)]
    bound: Bound,
}

/// A vector that separates two points, if one is found, and the certainty of that result.
fn witness(
    game: &Lattice,
    [p, q]: [&[i64]; 2],
    up_to: Option<i64>,
    context: &Context,
) -> Result<(Option<Point>, Certainty), Error> {
    if p == q {
        return Ok((None, Certainty::Exact));
    }
    let mut proof = Proof::find(game, context)?;
    if let Some(proof) = &mut proof
        && let Some(witness) = proved(proof.witness([p, q]))?
    {
        return Ok((witness, Certainty::Exact));
    }
    let cube = game.cube(up_to, 34)?;
    let both: Point = p.iter().zip(q).map(|(&x, &y)| x.max(y)).collect();
    let mut outcomes = Outcomes::new(game, proof, &plus(&both, &cube.corner), context)?;
    let differ = |_, r: &[i64]| Ok(outcomes.is_p(&plus(p, r))? != outcomes.is_p(&plus(q, r))?);
    Ok(match cube.find(context, differ)? {
        None => (None, Certainty::Bounded(format!("only points of {} were added", cube.name()))),
        witness => (witness, Certainty::Exact),
    })
}

impl Ask for Congruent {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let game = self.board.lattice(context)?;
        let (p, q) = (point(&[self.first], &game)?, point(&[self.second], &game)?);
        let mut decided = None;
        if let Some(strategy) = self.proposal.read(game.d, context)? {
            let (verdict, _) = strategy.check(&game, self.bound.up_to, context)?;
            if let Some(report) = super::questions::refutation(&game, &verdict) {
                return Ok(report);
            } else if let Some(super::everywhere::Found::Correct(p_set)) = verdict.beyond {
                decided = p_set
                    .witness([&p, &q], context)?
                    .map(|witness| Ok((witness, Certainty::Exact)));
            }
        }
        let (witness, certainty) =
            decided.unwrap_or_else(|| witness(&game, [&p, &q], self.bound.up_to, context))?;
        Ok(Report::new(format!("{} and {} in {}", tuple(&p), tuple(&q), game.name), certainty)
            .fact("congruent", witness.is_none())
            .labelled_fact("told_apart_by", "separated by adding", witness.map(Value::point)))
    }
}
