//! A group of symmetries as a stabiliser chain, and the standard image of a position under it.

use super::{MAX_POINTS, Points, gathered, members};
use dashu_int::UBig;

/// The most images that are followed at once. Any image is a sound key, so the rest may be dropped.
const MAX_IMAGES: usize = 256;

#[derive(Clone)]
pub struct Permutation([u8; MAX_POINTS]);

impl Permutation {
    /// From pairs of a point and its image. Other points stay.
    pub fn new(pairs: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let mut images = std::array::from_fn(|point| point as u8);
        pairs.into_iter().for_each(|(point, image)| images[point] = image as u8);
        Permutation(images)
    }

    pub fn of(&self, point: usize) -> usize {
        self.0[point].into()
    }

    pub fn image(&self, points: Points) -> Points {
        gathered(members(points).map(|point| self.of(point)))
    }

    pub fn then(&self, next: &Permutation) -> Self {
        Permutation(self.0.map(|point| next.0[usize::from(point)]))
    }
}

/// For each point in the orbit of a base point, a symmetry that takes it there and fixes the base
/// points before.
pub type Transversal = Vec<Option<Permutation>>;

struct Level {
    transversal: Transversal,
    orbit: Points,
    /// The points that no later level moves.
    settled: Points,
}

pub struct Symmetry {
    levels: Vec<Level>,
    /// The size of the group, unless the search for it was cut short.
    pub order: Option<UBig>,
}

impl Symmetry {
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

    /// Whether images cost little however many stones there are.
    pub fn is_small(&self) -> bool {
        self.order.as_ref().is_some_and(|order| *order <= UBig::from(16_u8))
    }

    /// The permutations of its stabiliser chain, which generate it.
    pub fn permutations(&self) -> impl Iterator<Item = &Permutation> {
        self.levels.iter().flat_map(|level| level.transversal.iter().flatten())
    }

    /// The image that puts the best stones on each base point in turn, and the work that took.
    pub fn standard(&self, stones: [Points; 2]) -> ([Points; 2], usize) {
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
