//! Families of graphs, up to a size.

use super::named::Named;
use super::search::Shortcuts;
use clap::ValueEnum;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Kind {
    Kneser,
    Complete,
    Multipartite,
    Grid,
    Cycle,
    Wheel,
}

/// The ways to write `total` as a sum of non-decreasing parts, each at least `min`.
fn partitions(total: u64, min: u64) -> Vec<Vec<u64>> {
    let with = |first: u64| {
        partitions(total - first, first).into_iter().map(move |rest| [vec![first], rest].concat())
    };
    (min..=total / 2).flat_map(with).chain([vec![total]]).collect()
}

impl Kind {
    /// The largest n.
    pub fn limit(self) -> u64 {
        match self {
            Kind::Kneser => 12,
            Kind::Multipartite => 30,
            _ => 64,
        }
    }

    /// A search must not use the formula that it is compared with.
    pub fn shortcuts(self) -> Shortcuts {
        match self {
            Kind::Kneser | Kind::Wheel => Shortcuts::Formulas,
            _ => Shortcuts::Involutions,
        }
    }

    /// Those with this n: the size of the ground set or the rim, or else the number of vertices.
    pub fn members(self, n: u64) -> Vec<Named> {
        match self {
            Kind::Kneser => {
                (1..n).flat_map(|k| (0..k).map(move |l| Named::Kneser { n, k, l })).collect()
            }
            Kind::Complete => vec![Named::Complete(n)],
            Kind::Multipartite => {
                let several = partitions(n, 1).into_iter().filter(|parts| parts.len() > 1);
                several.map(Named::Multipartite).collect()
            }
            Kind::Grid => {
                let heights = (1..=n.isqrt()).filter(|&rows| n.is_multiple_of(rows));
                heights.map(|rows| Named::Grid(rows, n / rows)).collect()
            }
            Kind::Cycle | Kind::Wheel if n < 3 => Vec::new(),
            Kind::Cycle => vec![Named::Cycle(n)],
            Kind::Wheel => vec![Named::Wheel(n)],
        }
    }
}
