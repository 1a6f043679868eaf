//! Reality maps: the probability of heads, given the share of the pool that is on heads.

use grundy_exact::{Rational, ratio, to_f64};
use grundy_frame::{Context, Error, require};
use grundy_input::fractions::{probability, rational};
use grundy_input::matrix::{Entries, Matrix, Spec};
use grundy_input::{Cell, Input};
use std::f64::consts::PI;

const MAX_POINTS: usize = 100_000;

pub const HELP: &str = "The reality map: objective, subjective, self-defeating, constant:Q, \
    line:SLOPE or arctan:SLOPE; or your own, as rows of p and q to be joined by straight lines, in \
    a file or with `;` between them";

pub enum Map {
    Pieces {
        /// Each is p and q, with p rising from 0 to 1.
        points: Vec<[Rational; 2]>,
        /// Each piece's first p and q, and its slope.
        pieces: Vec<[f64; 3]>,
    },
    /// With its slope at 1/2.
    Arctan(f64),
}

fn slope(pair: &[[Rational; 2]]) -> Rational {
    (&pair[1][1] - &pair[0][1]) / (&pair[1][0] - &pair[0][0])
}

impl Map {
    fn through(points: Vec<[Rational; 2]>) -> Self {
        // A step may be too steep for a float.
        let piece = |pair: &[[Rational; 2]]| {
            [&pair[0][0], &pair[0][1], &slope(pair)].map(|n| to_f64(n).clamp(f64::MIN, f64::MAX))
        };
        Map::Pieces { pieces: points.windows(2).map(piece).collect(), points }
    }

    fn line(first: Rational, last: Rational) -> Self {
        Map::through(vec![[Rational::ZERO, first], [Rational::ONE, last]])
    }

    pub fn read(input: &Input, context: &Context) -> Result<Self, Error> {
        let argument = if input.data().is_some() { "" } else { input };
        let error = |cause| Error::BadInput(format!("the map `{argument:.40}`: {cause}"));
        let within = |text, min: i32, max: i32| {
            let slope = rational(text).map_err(error)?;
            let is_within = Rational::from(min) <= slope && slope <= Rational::from(max);
            is_within
                .then_some(slope)
                .ok_or_else(|| error(format!("its slope must be from {min} to {max}")))
        };
        let tilted = |slope: Rational| {
            Map::line((Rational::ONE - &slope) * ratio(1, 2), (Rational::ONE + slope) * ratio(1, 2))
        };
        Ok(match argument.split_once(':').unwrap_or((argument, "")) {
            ("objective", "") => tilted(Rational::ZERO),
            ("subjective", "") => tilted(Rational::ONE),
            ("self-defeating", "") => tilted(Rational::NEG_ONE),
            ("line", slope) => tilted(within(slope, -1, 1)?),
            ("arctan", slope) => Map::Arctan(to_f64(&within(slope, -1_000_000, 1_000_000)?)),
            ("constant", text) => {
                let heads = probability(text).map_err(error)?;
                Map::line(heads.clone(), heads)
            }
            _ => {
                let is_word = argument.starts_with(char::is_alphabetic)
                    && !argument.contains([';', '\n'])
                    && !input.is_file();
                require!(
                    !is_word,
                    "`{argument:.40}` is not a file, and is none of the maps objective, subjective, \
                     self-defeating, constant:Q, line:SLOPE and arctan:SLOPE"
                );
                Map::given(input, context)?
            }
        })
    }

    fn given(input: &Input, context: &Context) -> Result<Self, Error> {
        let sheet = context.files().open(input, "the map")?.sheet()?;
        let read = |cell: &Cell| cell.probability();
        let spec = Spec {
            entries: Entries::Points,
            fits: &|_, width| width == 2,
            ..Spec::new(&read, MAX_POINTS)
        };
        let (Matrix { mut rows, lines, column_names, .. }, source) =
            (Matrix::read(&sheet, &spec)?, &sheet.name);
        require!(rows[0].len() == 2, "{source} must have two columns, p and q");
        let is_named = |name: &str, letter| name.eq_ignore_ascii_case(letter);
        if column_names.is_some_and(|names| is_named(&names[0], "q") || is_named(&names[1], "p")) {
            rows.iter_mut().for_each(|row| row.reverse());
        }
        for (pair, line) in rows.windows(2).zip(&lines[1..]) {
            require!(
                pair[0][0] < pair[1][0],
                "{source}, {}: p must rise from row to row",
                sheet.place(*line)
            );
        }
        let spans = rows[0][0].is_zero() && rows[rows.len() - 1][0].is_one();
        require!(spans, "{source} must start at p = 0 and end at p = 1");
        Ok(Map::through(rows.into_iter().filter_map(|row| row.try_into().ok()).collect()))
    }

    /// q(p), for p strictly between 0 and 1.
    #[inline]
    pub fn probability(&self, pool: f64) -> f64 {
        match self {
            Map::Pieces { pieces, .. } => {
                let [from, probability, slope] =
                    pieces[pieces[1..].partition_point(|piece| piece[0] <= pool)];
                (probability + slope * (pool - from)).clamp(0.0, 1.0)
            }
            Map::Arctan(slope) => {
                0.5 + (PI * slope * (pool - 0.5) / (4.0 * pool * (1.0 - pool))).atan() / PI
            }
        }
    }

    /// The same exactly, if the map is rational.
    pub fn exact_probability(&self, pool: &Rational) -> Option<Rational> {
        let Map::Pieces { points, .. } = self else { return None };
        let pair = &points[points[1..].partition_point(|point| point[0] < *pool)..];
        Some(&pair[0][1] + slope(pair) * (pool - &pair[0][0]))
    }

    /// The relative entropy of q(p) with respect to p: the expected log growth of a very small
    /// bettor who knows q.
    pub fn inefficiency(&self, pool: f64) -> f64 {
        let term = |q: f64, p: f64| if q > 0.0 { q * (q / p).ln() } else { 0.0 };
        let probability = self.probability(pool);
        (term(probability, pool) + term(1.0 - probability, 1.0 - pool)).max(0.0)
    }

    /// The decay exponent of the inefficiency that the theory of urns predicts. It applies to
    /// uniform bets and a straight line that crosses q = p strictly between its ends.
    pub fn exponent(&self) -> Option<f64> {
        let Map::Pieces { pieces, .. } = self else { return None };
        let [[_, first, slope]] = pieces[..] else { return None };
        (first > 0.0 && first + slope < 1.0).then_some((2.0 * (1.0 - slope)).min(1.0))
    }
}
