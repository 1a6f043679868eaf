//! Finds a hypergraph's symmetries by individualising points and refining colours. Each is checked
//! against the winning sets, so a clash of colours can only lose a symmetry.

use super::symmetry::Transversal;
use super::{Hypergraph, MAX_POINTS, Permutation, Symmetry, members};
use grundy_budget::{Budget, Stopped};

/// The maximum work, counted in visits to the points of sets. Beyond it, the symmetries found so
/// far are used.
const MAX_WORK: usize = 40_000_000;

type Colours = Vec<u64>;

/// The finaliser of SplitMix64.
fn mixed(word: u64) -> u64 {
    let word = word.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let word = (word ^ word >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let word = (word ^ word >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ word >> 31
}

fn sorted(colours: &[u64]) -> Colours {
    let mut colours = colours.to_vec();
    colours.sort_unstable();
    colours
}

struct Finder<'a> {
    game: &'a Hypergraph,
    /// Each base point, and the colours before it is singled out. The last colours are all distinct.
    base: Vec<usize>,
    path: Vec<Colours>,
    work: usize,
    budget: &'a Budget,
}

impl Finder<'_> {
    /// Singles out a point, then splits colours by the sets through each point until none splits.
    fn refined(&mut self, colours: &[u64], point: Option<usize>) -> Result<Colours, Stopped> {
        let count = |colours: &[u64]| sorted(colours).chunk_by(u64::eq).count();
        let mut colours = colours.to_vec();
        point.into_iter().for_each(|point| colours[point] = !colours[point]);
        loop {
            self.budget.progress(format_args!("finding symmetries"))?;
            let own: Colours = colours.iter().copied().map(mixed).collect();
            let mut next = own.clone();
            for &set in &self.game.sets {
                let colour = mixed(members(set).fold(0, |sum, point| own[point].wrapping_add(sum)));
                members(set).for_each(|point| next[point] = next[point].wrapping_add(colour));
                self.work += set.count_ones() as usize;
            }
            self.work += 8 * colours.len();
            if count(&next) <= count(&colours) {
                return Ok(next);
            }
            colours = next;
        }
    }

    /// A symmetry that takes `point`, among these colours, to the base point of a level.
    fn find(
        &mut self,
        level: usize,
        colours: &[u64],
        point: usize,
    ) -> Result<Option<Permutation>, Stopped> {
        if self.work > MAX_WORK || colours[point] != self.path[level][self.base[level]] {
            return Ok(None);
        }
        let (colours, level) = (self.refined(colours, Some(point))?, level + 1);
        if sorted(&colours) != sorted(&self.path[level]) {
            return Ok(None);
        }
        if level == self.base.len() {
            let image = |colour| self.path[level].iter().position(|each| each == colour);
            let permutation = Permutation::new(colours.iter().filter_map(image).enumerate());
            return Ok(self.game.is_kept_by(&permutation).then_some(permutation));
        }
        for point in 0..colours.len() {
            if let Some(found) = self.find(level, &colours, point)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }
}

/// Adds the points that products of the generators reach.
fn close(transversal: &mut Transversal, generators: &[Permutation]) {
    let mut grew = true;
    while std::mem::take(&mut grew) {
        for (generator, point) in
            generators.iter().flat_map(|g| (0..MAX_POINTS).map(move |point| (g, point)))
        {
            if let (Some(None), Some(Some(onward))) =
                (transversal.get(point), transversal.get(generator.of(point)))
            {
                transversal[point] = Some(generator.then(onward));
                grew = true;
            }
        }
    }
}

pub fn find(game: &Hypergraph, budget: &Budget) -> Result<Symmetry, Stopped> {
    let mut finder = Finder { game, base: Vec::new(), path: Vec::new(), work: 0, budget };
    let len = game.names.len();
    let mut colours = finder.refined(&vec![0; len], None)?;
    loop {
        finder.path.push(colours.clone());
        let peers = |&point: &usize| colours.iter().filter(|&&each| each == colours[point]).count();
        let Some(point) = (0..len).rev().max_by_key(peers).filter(|point| peers(point) > 1) else {
            break;
        };
        if finder.work > MAX_WORK {
            return Ok(Symmetry::new(Vec::new(), false));
        }
        finder.base.push(point);
        colours = finder.refined(&colours, Some(point))?;
    }
    // The deepest level comes first, since its symmetries serve every level above.
    let (mut transversals, mut generators) = (Vec::new(), Vec::new());
    for level in (0..finder.base.len()).rev() {
        let (mut transversal, colours) = (vec![None; len], finder.path[level].clone());
        transversal[finder.base[level]] = Some(Permutation::new([]));
        for point in 0..len {
            if transversal[point].is_none()
                && let Some(found) = finder.find(level, &colours, point)?
            {
                generators.push(found);
                close(&mut transversal, &generators);
            }
        }
        transversals.insert(0, transversal);
    }
    Ok(Symmetry::new(transversals, finder.work <= MAX_WORK))
}
