//! Rational strategies, and how they are checked against a game.
//!
//! A rational strategy is a series that should have coefficient 1 at each P-position and 0
//! elsewhere. It is stored as a sum of cones, and compared with the game at every point of a box.
//! If both the strategy and the P-set are periodic along the axes, a box that holds a common period
//! decides the claim for all points. Any other claim that passes is given to [`everywhere`].

use super::everywhere::{self, Found};
use super::outcomes::Outcomes;
use super::proof::Proof;
use super::{Lattice, MAX_ENTRY, MAX_VECTORS, linear, series};
use crate::heaps::points::{Grid, Point, unbracketed};
use clap::Args;
use grundy_frame::{Budget, Context, Error, require};
use grundy_input::Input;
use grundy_input::sets::number_rows;
use grundy_theory::quotient::common_period;
use grundy_theory::quotient::monomial;
use std::fmt;

/// An offset plus any sum of some vectors, each such point with the same coefficient.
#[derive(Clone, Debug, PartialEq)]
pub struct Cone {
    pub coefficient: i64,
    pub offset: Point,
    pub vectors: Vec<Point>,
}

impl Cone {
    pub fn point(coefficient: i64, offset: Point) -> Self {
        Cone { coefficient, offset, vectors: Vec::new() }
    }

    /// Calls `visit` with the index of each point of the cone that lies in a box.
    fn walk(
        &self,
        grid: &Grid,
        visit: &mut dyn FnMut(usize) -> Result<(), Error>,
    ) -> Result<(), Error> {
        // An odometer. Entry k is the offset plus the current multiples of vectors 0 to k.
        let mut points = vec![self.offset.clone(); self.vectors.len().max(1)];
        let (last, mut turning) = (points.len() - 1, 0);
        loop {
            if grid.holds(&points[turning]) {
                let (done, later) = points.split_at_mut(turning + 1);
                later.iter_mut().for_each(|point| point.clone_from(&done[turning]));
                visit(grid.index(&points[last]) as usize)?;
                turning = last;
            } else if turning > 0 {
                turning -= 1;
            } else {
                return Ok(());
            }
            let Some(vector) = self.vectors.get(turning) else { return Ok(()) };
            points[turning].iter_mut().zip(vector).for_each(|(x, by)| *x += by);
        }
    }
}

impl fmt::Display for Cone {
    /// As a term of a series, without its coefficient.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let below: String = self.vectors.iter().map(|v| format!("(1-{})", monomial(v))).collect();
        let above = monomial(&self.offset);
        match self.vectors.len() {
            0 => write!(f, "{above}"),
            1 => write!(f, "{above}/{below}"),
            _ => write!(f, "{above}/({below})"),
        }
    }
}

#[derive(Args)]
#[group(multiple = false)]
pub struct Proposal {
    /// A strategy as a series in a, b, c..., such as 'a/(1-a^2) + b^2/((1-a^2)(1-b^2))'
    #[arg(long, allow_hyphen_values = true)]
    series: Option<String>,
    /// A strategy as a file of disjoint cones, one per line: the offset, then the vectors
    #[arg(long, value_name = "FILE")]
    cones: Option<Input>,
}

/// A claim that these cones add up to 1 at each P-point, and to 0 elsewhere.
pub struct Strategy(pub Vec<Cone>);

/// The result of a check on a box.
pub struct Verdict {
    pub grid: Grid,
    /// Whether the box decides the claim for every point.
    pub decisive: bool,
    /// The first point at which it fails, with its coefficient and whether it is P.
    pub failure: Option<(Point, i64, bool)>,
    /// What is found at all points, if the box has no failure and does not decide.
    pub beyond: Option<Found>,
}

impl Proposal {
    pub fn read(self, d: usize, context: &Context) -> Result<Option<Strategy>, Error> {
        let objection = |row: &[i64], _: usize| {
            if row.is_empty() || !row.len().is_multiple_of(d) {
                Some(format!("the offset and each vector must have {d} coordinates"))
            } else {
                let allowed = row.iter().all(|x| (0..=MAX_ENTRY).contains(x));
                (!allowed).then(|| format!("each entry must be from 0 to {MAX_ENTRY}"))
            }
        };
        let cone = |row: Point| Cone {
            vectors: row[d..].chunks(d).map(<[i64]>::to_vec).collect(),
            ..Cone::point(1, row[..d].to_vec())
        };
        let cones: Vec<Cone> = match (self.series, self.cones) {
            (Some(text), _) => series::parse(&text, d)?,
            (_, Some(table)) => {
                let sheet = context.files().open_file(&table)?.sheet()?;
                let rows = number_rows(&sheet, unbracketed(&sheet, false)?, "cone", objection)?;
                rows.into_iter().map(cone).collect()
            }
            _ => return Ok(None),
        };
        require!(cones.len() <= MAX_VECTORS, "a strategy may have at most {MAX_VECTORS} cones");
        for cone in &cones {
            context.check()?;
            let independent = linear::spans(&cone.vectors, &cone.offset).is_some();
            require!(independent, "the vectors of {:.200} are not independent", cone.to_string());
        }
        Ok(Some(Strategy(cones)))
    }
}

impl Strategy {
    pub fn coefficient(&self, point: &[i64], budget: &Budget) -> Result<i64, Error> {
        self.0.iter().try_fold(0, |total, Cone { coefficient, offset, vectors }| {
            budget.check()?;
            let rest: Point = point.iter().zip(offset).map(|(x, from)| x - from).collect();
            let inside =
                rest.iter().all(|&x| x >= 0) && linear::spans(vectors, &rest) == Some(true);
            Ok(total + coefficient * i64::from(inside))
        })
    }

    /// A box that decides the claim for all points, if there is one. When every vector lies along
    /// an axis, the strategy is ultimately periodic, like the P-set. The box then covers the
    /// preperiod and one common period of both.
    fn decisive_box(&self, proof: &Proof) -> Option<Grid> {
        let mut periods = proof.periods();
        for Cone { offset, vectors, .. } in &self.0 {
            let mut past = vec![1; offset.len()];
            for vector in vectors {
                let mut entries = vector.iter().enumerate().filter(|&(_, &by)| by != 0);
                let (axis, &by) = entries.next().filter(|_| entries.next().is_none())?;
                (periods[axis][1], past[axis]) = (common_period(periods[axis][1], by as usize), 0);
            }
            for (axis, [start, _]) in periods.iter_mut().enumerate() {
                *start = (offset[axis] as usize + past[axis]).max(*start);
            }
        }
        let last =
            |&[start, period]: &[usize; 2]| (start.saturating_add(period) - 1).try_into().ok();
        Grid::new(periods.iter().map(last).collect::<Option<_>>()?, 24)
    }

    /// Checks the strategy on a decisive box if there is one, and otherwise on the box that was
    /// asked for.
    pub fn check<'a>(
        &self,
        game: &'a Lattice,
        up_to: Option<i64>,
        budget: &'a Budget,
    ) -> Result<(Verdict, Outcomes<'a>), Error> {
        let proof = Proof::find(game, budget)?;
        let grid = proof.as_ref().and_then(|proof| self.decisive_box(proof));
        let (decisive, grid) = (grid.is_some(), grid.map_or_else(|| game.cube(up_to, 28), Ok)?);
        let mut outcomes = Outcomes::new(game, proof, &grid.corner, budget)?;
        budget.fits(outcomes.bytes() + 8 * grid.volume)?;
        let (mut sums, mut count) = (vec![0_i64; grid.volume], 0_u64);
        for cone in &self.0 {
            cone.walk(&grid, &mut |index| {
                sums[index] += cone.coefficient;
                count += 1;
                if count.is_multiple_of(1 << 16) { Ok(budget.check()?) } else { Ok(()) }
            })?;
        }
        let failure =
            grid.find(budget, |index, p| Ok(sums[index] != i64::from(outcomes.is_p(p)?)))?;
        let failure = match failure {
            Some(p) => Some((p.clone(), sums[grid.index(&p) as usize], outcomes.is_p(&p)?)),
            None => None,
        };
        let beyond = if decisive || failure.is_some() {
            None
        } else {
            everywhere::check(self, game, budget)?
        };
        Ok((Verdict { grid, decisive, failure, beyond }, outcomes))
    }
}
