//! The legal moves of a drawing, from which winning moves and example games are picked.

use super::drawing::{Drawing, Place, Region, Stroke};
use super::land::each_split;
use super::moves::{Curve, Move, Tip};
use grundy_budget::{Budget, Stopped};
use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Break, Continue};

impl Drawing {
    /// The boundaries of a region, in groups that a symmetry exchanges: untouched spots with
    /// equal numbers of tips.
    fn kinds(&self, region: &Region) -> Vec<Vec<usize>> {
        let mut kinds = BTreeMap::<_, Vec<_>>::new();
        for (index, tips) in region.boundaries.iter().enumerate() {
            let kind = if self.is_untouched(tips) { (tips.len(), 0) } else { (0, index) };
            kinds.entry(kind).or_default().push(index);
        }
        kinds.into_values().collect()
    }

    fn is_untouched(&self, boundary: &[Tip]) -> bool {
        boundary.first().is_some_and(|tip| self.neighbours[tip.spot as usize].is_empty())
    }

    /// Shows `visit` the legal moves, up to turning and exchanging untouched spots.
    ///
    /// Where a cross-cap lets a boundary be read in either direction, it is left as it is: only
    /// a girth could tell the two apart.
    fn each_stroke<B>(&self, mut visit: impl FnMut(Stroke) -> ControlFlow<B>) -> ControlFlow<B> {
        for (index, region) in self.regions.iter().enumerate() {
            let kinds = self.kinds(region);
            let along = |boundary: usize| {
                (0..region.boundaries[boundary].len()).map(move |at| Place { boundary, at })
            };
            let distinct = |boundary: usize| {
                let untouched = self.is_untouched(&region.boundaries[boundary]);
                along(boundary).take(if untouched { 1 } else { usize::MAX })
            };
            // Separating curves are exponentially many, so all others come before them.
            for curve in std::iter::once(Curve::Joining).chain(super::surface::cuts(region.surface))
            {
                for from in kinds.iter().flat_map(|kind| distinct(kind[0])) {
                    let others =
                        kinds.iter().map(|kind| &kind[usize::from(kind[0] == from.boundary)..]);
                    let ends: Vec<_> = match curve {
                        Curve::Joining => others
                            .clone()
                            .filter_map(<[_]>::first)
                            .flat_map(|&b| distinct(b))
                            .collect(),
                        _ => along(from.boundary).collect(),
                    };
                    let separating = matches!(curve, Curve::Separating(..));
                    let others: Vec<_> = others.filter(|_| separating).collect();
                    let counts: Vec<_> = others.iter().map(|kind| kind.len() as u32).collect();
                    let legal = self.partners(index, from);
                    for to in ends.into_iter().filter(|&to| from < to && legal(to)) {
                        each_split(&counts, |taken| {
                            let mut enclosed = vec![false; region.boundaries.len()];
                            for (kind, &taken) in others.iter().zip(taken) {
                                kind[..taken as usize].iter().for_each(|&b| enclosed[b] = true);
                            }
                            enclosed.remove(from.boundary);
                            visit(Stroke { region: index, from, to, curve, enclosed })
                        })?;
                    }
                }
            }
        }
        Continue(())
    }

    /// The first move that leads to a `wanted` drawing, with that drawing.
    pub fn find_move(
        &self,
        budget: &Budget,
        mut wanted: impl FnMut(&Drawing) -> Result<bool, Stopped>,
    ) -> Result<Option<(Move, Drawing)>, Stopped> {
        let found = self.each_stroke(|stroke| {
            let mut next = self.clone();
            let played = next.play(&stroke);
            match budget.check().and_then(|()| wanted(&next)) {
                Ok(false) => Continue(()),
                done => Break(done.map(|_| (played, next))),
            }
        });
        found.break_value().transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Budget, Class, Game, Start, lengths, solve, solve_misere};
    use super::*;
    use std::collections::BTreeSet;

    /// Vertices less edges, plus the characteristic of each region with its holes.
    fn euler_characteristic(drawing: &Drawing) -> i64 {
        let edges = drawing.neighbours.iter().map(Vec::len).sum::<usize>() / 2;
        let regions = drawing.regions.iter().map(|Region { surface, boundaries }| {
            let per_genus = if surface.is_orientable() { 2 } else { 1 };
            2 - per_genus * i64::from(surface.genus()) - boundaries.len() as i64
        });
        drawing.neighbours.len() as i64 - 1 - edges as i64 + regions.sum::<i64>()
    }

    /// The nimber, the misère outcome and the lengths, from the whole tree of drawings.
    fn play_out(drawing: &Drawing) -> (u16, bool, BTreeSet<usize>) {
        let (mut nimbers, mut wins, mut lengths) = (BTreeSet::new(), false, BTreeSet::new());
        let none = drawing.find_move(&Budget::default(), |next| {
            assert_eq!(euler_characteristic(next), euler_characteristic(drawing));
            let (nimber, next_wins, rest) = play_out(next);
            nimbers.insert(nimber);
            wins |= !next_wins;
            lengths.extend(rest.iter().map(|length| length + 1));
            Ok(false)
        });
        assert!(matches!(none, Ok(None)));
        if nimbers.is_empty() {
            return (0, true, BTreeSet::from([0]));
        }
        ((0..).find(|nimber| !nimbers.contains(nimber)).unwrap(), wins, lengths)
    }

    #[test]
    fn lands_agree_with_whole_drawings_on_surfaces() {
        let budget = Budget::default();
        for surface in ["sphere", "torus", "projective", "klein", "P3"] {
            for tips in [&[2][..], &[3], &[1, 1], &[4], &[1, 2], &[2, 2], &[1, 1, 1], &[1, 2, 1]] {
                let start = Start::Spots(tips.to_vec());
                let game = Game::new(start, Class::Any, surface.parse().unwrap()).unwrap();
                let searched = (
                    solve(&game, &budget).unwrap().nimber.unwrap(),
                    solve_misere(&game, &budget).unwrap().first_player_wins,
                    lengths(&game, &budget).unwrap().iter().map(Vec::len).collect(),
                );
                assert_eq!(searched, play_out(&Drawing::new(&game)), "{game:?}");
            }
        }
    }
}
