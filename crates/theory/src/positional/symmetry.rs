//! A group of symmetries as a stabiliser chain, and the standard image of a position under it.

use super::{MAX_POINTS, Points, gathered, members};
use dashu_int::UBig;

/// The maximum number of images that are followed at once. Any image is a sound key, so the rest
/// may be dropped.
const MAX_IMAGES: usize = 256;

/// A permutation of the points `0..MAX_POINTS`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Permutation([u8; MAX_POINTS]);

impl Permutation {
    /// The permutation with the given pairs of a point and its image, which fixes all other points.
    /// The caller must ensure that it is a bijection.
    ///
    /// # Panics
    /// If a point or an image is not below [`MAX_POINTS`].
    pub fn new(pairs: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let mut images = std::array::from_fn(|point| point as u8);
        for (point, image) in pairs {
            assert!(point.max(image) < MAX_POINTS, "a point must be below {MAX_POINTS}");
            images[point] = image as u8;
        }
        Permutation(images)
    }

    /// The image of `point`.
    ///
    /// # Panics
    /// If `point` is not below [`MAX_POINTS`].
    pub fn of(&self, point: usize) -> usize {
        self.0[point].into()
    }

    /// The image of a set of points.
    pub fn image(&self, points: Points) -> Points {
        gathered(members(points).map(|point| self.of(point)))
    }

    /// The composition that applies this permutation first, and then `next`.
    pub fn then(&self, next: &Permutation) -> Self {
        Permutation(self.0.map(|point| next.0[usize::from(point)]))
    }
}

/// One level of a stabiliser chain, indexed by point. For each point in the orbit of the level's
/// base point, it holds a symmetry that maps that point to the base point and fixes all earlier
/// base points. For other points it holds `None`.
pub type Transversal = Vec<Option<Permutation>>;

#[derive(Clone, Debug)]
struct Level {
    transversal: Transversal,
    orbit: Points,
    /// The points that no later level moves.
    settled: Points,
}

/// A group of symmetries of a [`Hypergraph`](super::Hypergraph), stored as a stabiliser chain. The
/// solver uses it to treat symmetric positions as one.
#[derive(Clone, Debug)]
pub struct Symmetry {
    levels: Vec<Level>,
    /// The size of the group, unless the search for it was cut short.
    pub order: Option<UBig>,
}

impl Symmetry {
    /// The group with this stabiliser chain, whose first level is that of the first base point.
    /// `is_whole` says that the chain is complete, and without it [`Self::order`] is `None`. A
    /// transversal may have at most [`MAX_POINTS`] entries.
    pub fn new(transversals: Vec<Transversal>, is_whole: bool) -> Self {
        let (mut levels, mut settled) = (Vec::new(), Points::MAX);
        for transversal in transversals.into_iter().rev() {
            let orbit =
                gathered((0..transversal.len()).filter(|&point| transversal[point].is_some()));
            let fixed = |each: &Permutation| gathered((0..MAX_POINTS).filter(|&p| each.of(p) == p));
            let before = transversal.iter().flatten().fold(settled, |all, each| all & fixed(each));
            if orbit.count_ones() > 1 {
                levels.insert(0, Level { transversal, orbit, settled });
            }
            settled = before;
        }
        let order = levels.iter().map(|level| UBig::from(level.orbit.count_ones())).product();
        Symmetry { levels, order: is_whole.then_some(order) }
    }

    /// Whether the group is small enough for standard images to be cheap at any depth.
    pub(super) fn is_small(&self) -> bool {
        self.order.as_ref().is_some_and(|order| *order <= UBig::from(16_u8))
    }

    /// The permutations of its stabiliser chain, which generate it.
    pub fn permutations(&self) -> impl Iterator<Item = &Permutation> {
        self.levels.iter().flat_map(|level| level.transversal.iter().flatten())
    }

    /// The image that puts the best stones on each base point in turn, and the work that took.
    pub(super) fn standard(&self, stones: [Points; 2]) -> ([Points; 2], usize) {
        let (mut images, mut next, mut work) = (vec![stones], Vec::new(), 0);
        for Level { transversal, orbit, settled } in &self.levels {
            let side = (0..2).find(|&side| images.iter().any(|image| image[side] & orbit != 0));
            let mut best = [0; 2];
            for image in images.drain(..) {
                let sources = members(side.map_or(*orbit, |side| image[side] & orbit));
                for permutation in sources.filter_map(|source| transversal[source].as_ref()) {
                    work += 8;
                    let moved = image.map(|points| permutation.image(points));
                    let seen = moved.map(|points| points & settled);
                    if seen > best {
                        best = seen;
                        next.clear();
                    }
                    next.extend((seen == best).then_some(moved));
                }
            }
            next.sort_unstable();
            next.dedup();
            next.truncate(MAX_IMAGES);
            std::mem::swap(&mut images, &mut next);
            if images[0] == best {
                break;
            }
        }
        (images[0], work)
    }
}
