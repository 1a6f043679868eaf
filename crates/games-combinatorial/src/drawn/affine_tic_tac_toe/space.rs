//! The affine space F_q^m, with its subspaces and its group. A point is a number whose digits in
//! base q are its coordinates.

use super::field::Field;
use dashu_int::UBig;
use grundy_input::numbers::tuple;
use grundy_theory::positional::{Hypergraph, MAX_POINTS, Permutation, Symmetry, gathered};

/// The game on F_q^m whose winning sets have dimension n.
#[derive(Clone, Copy)]
pub struct Space {
    pub m: usize,
    pub n: usize,
    pub q: usize,
}

/// The points obtained by adding every multiple of `vector` to each of `points`.
fn extend_span(field: &Field, points: &[usize], vector: usize) -> Vec<usize> {
    let multiples = (0..field.order).map(|factor| field.scale(factor, vector));
    multiples.flat_map(|step| points.iter().map(move |&point| field.add(point, step))).collect()
}

impl Space {
    pub fn title(self) -> String {
        format!("Affine tic-tac-toe {}", tuple([self.m, self.n, self.q]))
    }

    pub fn power(self, exponent: usize) -> UBig {
        UBig::from(self.q).pow(exponent)
    }

    /// The number of winning sets: q^(m-n) times the Gaussian binomial coefficient of m and n.
    pub fn set_count(self) -> UBig {
        let next =
            |count, nth| count * (self.power(self.m - nth) - 1_u8) / (self.power(nth + 1) - 1_u8);
        (0..self.n).fold(self.power(self.m - self.n), next)
    }

    /// Whether the winning sets number fewer than 2^(q^n - 1).
    pub fn has_low_potential(self) -> bool {
        use dashu_int::ops::BitTest;
        UBig::from(self.set_count().bit_len()) < self.power(self.n)
    }

    pub fn is_searchable(self) -> bool {
        self.power(self.m) <= MAX_POINTS.into()
    }

    fn unit(self, axis: usize) -> usize {
        self.q.pow(axis as u32)
    }

    fn digit(self, point: usize, axis: usize) -> usize {
        point / self.unit(axis) % self.q
    }

    /// Lists each linear subspace once, by generating its basis in reduced echelon form: the
    /// highest non-zero digit of each vector is a 1, and the later vectors have a 0 in that place.
    fn subspaces(self, field: &Field, span: &[usize], pivots: &[usize], all: &mut Vec<Vec<usize>>) {
        if pivots.len() == self.n {
            return all.push(span.to_vec());
        }
        for axis in pivots.last().map_or(0, |last| last + 1)..self.m {
            for vector in self.unit(axis)..2 * self.unit(axis) {
                if pivots.iter().all(|&pivot| self.digit(vector, pivot) == 0) {
                    self.subspaces(
                        field,
                        &extend_span(field, span, vector),
                        &[pivots, &[axis]].concat(),
                        all,
                    );
                }
            }
        }
    }

    /// The affine group, as a stabiliser chain whose base is the origin and the unit vectors.
    fn group(self, field: &Field) -> Symmetry {
        let inverse_map = |origin: usize, columns: &[usize]| {
            let images = columns
                .iter()
                .fold(vec![origin], |span, &column| extend_span(field, &span, column));
            Permutation::new(images.into_iter().zip(0..))
        };
        let (points, units) = (0..self.unit(self.m), (0..self.m).map(|axis| self.unit(axis)));
        let units: Vec<_> = units.collect();
        let mut levels =
            vec![points.clone().map(|point| Some(inverse_map(point, &units))).collect()];
        for axis in 0..self.m {
            let onto_unit = |point: usize| {
                let mut columns = units.clone();
                columns[(axis..self.m).find(|&each| self.digit(point, each) != 0)?] = units[axis];
                columns[axis] = point;
                Some(inverse_map(0, &columns))
            };
            levels.push(points.clone().map(onto_unit).collect());
        }
        Symmetry::new(levels, true)
    }

    /// The points and winning sets. The space must be small enough to search.
    pub fn hypergraph(self) -> Hypergraph {
        let (field, len) = (Field::new(self.q), self.unit(self.m));
        let (mut subspaces, mut sets) = (Vec::new(), Vec::new());
        self.subspaces(&field, &[0], &[], &mut subspaces);
        for subspace in subspaces {
            let mut covered = 0;
            for start in 0..len {
                if covered >> start & 1 == 0 {
                    let coset = gathered(subspace.iter().map(|&point| field.add(start, point)));
                    covered |= coset;
                    sets.push(coset);
                }
            }
        }
        let name = |point| tuple((0..self.m).rev().map(|axis| self.digit(point, axis)));
        let game = Hypergraph::new(self.title(), (0..len).map(name).collect(), sets);
        Hypergraph { symmetry: Some(self.group(&field)), ..game }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sets_have_their_count_and_the_group_keeps_them() {
        for (m, n, q) in
            [(2, 1, 4), (2, 1, 9), (3, 2, 4), (3, 1, 3), (5, 3, 2), (1, 1, 8), (2, 2, 3)]
        {
            let (space, size) = (Space { m, n, q }, q.pow(n as u32) as u32);
            let game = space.hypergraph();
            assert_eq!(space.set_count(), game.sets.len().into());
            assert!(game.sets.iter().all(|set| set.count_ones() == size));
            assert!(
                game.symmetry.as_ref().unwrap().permutations().all(|each| game.is_kept_by(each))
            );
        }
    }
}
