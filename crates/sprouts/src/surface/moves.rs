//! The moves in a region with a surface: one for each way to draw a line, up to homeomorphism.

use super::Surface;
use super::layout::{Layout, letter};
use super::limit::Limit;
use super::simplify::Simplifier;
use super::walk::{are_twins, is_chiral};
use crate::region::{Corner, boundaries};
use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;

/// The buffers in which children are made.
#[derive(Clone, Default)]
pub(super) struct MoveGenerator {
    child: Layout,
    simplifier: Simplifier,
    /// The boundaries that the line meets, cut at its ends.
    paths: [Vec<Corner>; 2],
    /// The surfaces that the two sides of a separating line may have.
    shares: Vec<[Surface; 2]>,
    #[cfg(test)]
    pub omitted: Option<Omitted>,
}

/// A planted fault: a kind of line from a boundary to itself that is left out.
#[cfg(test)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Omitted {
    Separating,
    TwoSided,
    OneSided,
}

impl MoveGenerator {
    /// Visits the children, simplified. The parent need not be, and its genus costs nothing.
    pub fn each_child<B>(
        &mut self,
        parent: &Layout,
        mut visit: impl FnMut(&Layout) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        // A child costs far more than a dynamic call, so all callers share one compiled generator.
        let mut flow = Continue(());
        _ = self.each_turn(parent, &mut |child| visit(child).map_break(|why| flow = Break(why)));
        flow
    }

    fn each_turn(&mut self, parent: &Layout, visit: &mut Visitor) -> ControlFlow<()> {
        for (at, region) in parent.regions().iter().enumerate().rev() {
            let walks: Vec<&[Corner]> = boundaries(&region.corners).collect();
            let twins: Vec<bool> =
                (0..walks.len()).map(|b| b > 0 && are_twins(walks[b - 1], walks[b])).collect();
            let mut turn = Turn {
                generator: self,
                visit,
                parent,
                at,
                surface: parent.surfaces[at],
                walks: &walks,
                twins: &twins,
                met: [None; 2],
                dead: [None; 2],
                zeros: 0,
            };
            turn.each_line()?;
        }
        Continue(())
    }
}

type Visitor<'a> = dyn FnMut(&Layout) -> ControlFlow<()> + 'a;

/// Where a line ends: a boundary and a corner of it, or else a free spot.
type Site = Option<(usize, usize)>;

/// The moves in one region.
struct Turn<'a> {
    generator: &'a mut MoveGenerator,
    visit: &'a mut Visitor<'a>,
    parent: &'a Layout,
    at: usize,
    surface: Surface,
    walks: &'a [&'a [Corner]],
    /// For each boundary, whether it may change places with the one before.
    twins: &'a [bool],
    /// The boundaries that the present line meets, the letters it uses up, and the free spots it
    /// leaves.
    met: [Option<usize>; 2],
    dead: [Option<u16>; 2],
    zeros: u16,
}

impl Turn<'_> {
    fn each_line(&mut self) -> ControlFlow<()> {
        let (walks, twins, zeros) = (self.walks, self.twins, self.parent.regions()[self.at].zeros);
        for b in (0..walks.len()).filter(|&b| !twins[b]) {
            for i in 0..walks[b].len() {
                for j in i..walks[b].len() {
                    self.within(b, i, j)?;
                }
                for c in (b + 1..walks.len()).filter(|&c| c == b + 1 || !twins[c]) {
                    for j in 0..walks[c].len() {
                        self.between([Some((b, i)), Some((c, j))])?;
                    }
                }
                if zeros > 0 {
                    self.between([Some((b, i)), None])?;
                }
            }
        }
        if zeros > 1 {
            self.between([None, None])?;
        }
        if zeros > 0 {
            (self.met, self.dead, self.zeros) = ([None; 2], [None; 2], zeros - 1);
            let spot = self.new_spot(1);
            for path in &mut self.generator.paths {
                path.clear();
                path.push(spot);
            }
            self.cut()?;
        }
        Continue(())
    }

    /// A move makes up to three letters: the spot on the line, which is 0, and its two ends.
    fn new_spot(&self, nth: u16) -> Corner {
        Corner::Inner(self.parent.letters + nth)
    }

    /// Notes the ends of a line, and says whether they have the lives for it.
    fn aim(&mut self, sites: [Site; 2]) -> bool {
        let corners = sites.map(|site| site.map(|(b, i)| self.walks[b][i]));
        let free = sites.iter().filter(|site| site.is_none()).count();
        self.met = sites.map(|site| site.map(|(b, _)| b));
        self.dead = corners.map(|corner| corner.and_then(letter));
        self.zeros = self.parent.regions()[self.at].zeros - free as u16;
        match self.dead {
            [Some(a), Some(b)] => a != b,
            _ => sites[0] != sites[1] || corners[0] != Some(Corner::Two),
        }
    }

    /// What an end leaves on each side of the line: nothing, unless it still has a life.
    fn stub(&self, end: u16, corner: Corner) -> Option<Corner> {
        (corner == Corner::One).then(|| self.new_spot(1 + end))
    }

    /// A line between two boundaries makes them one, and leaves the surface as it was.
    fn between(&mut self, sites: [Site; 2]) -> ControlFlow<()> {
        if !self.aim(sites) {
            return Continue(());
        }
        for (end, site) in sites.into_iter().enumerate() {
            let stub = site.and_then(|(b, i)| self.stub(end as u16, self.walks[b][i]));
            let path = &mut self.generator.paths[end];
            path.clear();
            match site {
                None => path.push(Corner::One),
                Some((b, i)) => {
                    let walk = self.walks[b];
                    path.extend(stub.iter().chain(&walk[i + 1..]).chain(&walk[..i]).chain(&stub));
                }
            }
        }
        self.keep_whole(false, self.surface)?;
        let one_way = |path: &Vec<Corner>| !path.iter().eq(path.iter().rev());
        if !self.surface.is_orientable() && self.generator.paths.iter().all(one_way) {
            self.generator.paths[1].reverse();
            self.keep_whole(false, self.surface)?;
        }
        Continue(())
    }

    fn within(&mut self, b: usize, i: usize, j: usize) -> ControlFlow<()> {
        if !self.aim([Some((b, i)), Some((b, j))]) {
            return Continue(());
        }
        let walk = self.walks[b];
        let (from, to) = match i == j {
            true => (None, None),
            false => (self.stub(0, walk[i]), self.stub(1, walk[j])),
        };
        let [near, far] = &mut self.generator.paths;
        near.clear();
        near.extend(from.iter().chain(&walk[j.min(i + 1)..j]).chain(&to));
        far.clear();
        far.extend(to.iter().chain(&walk[j + 1..]).chain(&walk[..i]).chain(&from));
        self.cut()
    }

    /// A line from a boundary to itself separates the region, or cuts through a handle, a Klein
    /// bottle's handle or a cross-cap.
    fn cut(&mut self) -> ControlFlow<()> {
        self.separate()?;
        if self.surface.is_orientable() {
            let mut rests = self.surface.without(Surface::handles(1));
            return rests.try_for_each(|rest| self.keep_whole(true, rest));
        }
        // A one-sided line reverses a path. So does a two-sided one that leaves an orientable
        // rest, and on any other rest the direction of a boundary does not count.
        self.generator.paths[1].reverse();
        for (two_sided, cross_caps) in [(true, 2), (false, 1)] {
            for rest in self.surface.without(Surface::cross_caps(cross_caps)) {
                self.keep_whole(two_sided, rest)?;
            }
        }
        Continue(())
    }

    /// Starts a child with the regions that the line is not in.
    fn copy_neighbours(&mut self) {
        let child = &mut self.generator.child;
        child.clear(self.parent.letters + 3);
        for (at, (region, surface)) in self.parent.iter().enumerate() {
            if at != self.at && (region.zeros > 0 || !region.corners.is_empty()) {
                child.push(surface, region.zeros).extend(&region.corners);
            }
        }
    }

    /// The boundaries that the line does not meet.
    fn others(&self) -> impl Iterator<Item = usize> + use<> {
        let met = self.met;
        (0..self.walks.len()).filter(move |&b| !met.contains(&Some(b)))
    }

    /// Leaves one region, on `rest`, in which the paths make two boundaries or one.
    fn keep_whole(&mut self, two_boundaries: bool, rest: Surface) -> ControlFlow<()> {
        #[cfg(test)]
        if rest != self.surface
            && self.generator.omitted
                == Some(if two_boundaries { Omitted::TwoSided } else { Omitted::OneSided })
        {
            return Continue(());
        }
        self.copy_neighbours();
        let (spot, others) = (self.new_spot(0), self.others());
        let MoveGenerator { child, simplifier, paths, .. } = &mut *self.generator;
        let corners = child.push(rest, self.zeros);
        corners.extend(paths[0].iter().chain([&spot]));
        corners.extend(two_boundaries.then_some(Corner::End));
        corners.extend(paths[1].iter().chain(&[spot, Corner::End]));
        others.for_each(|b| corners.extend(self.walks[b].iter().chain([&Corner::End])));
        simplifier.simplify(child, self.dead);
        let at = child.surfaces.len() - 1;
        self.orient(rest.is_orientable().then_some(at), 1 + usize::from(two_boundaries))
    }

    /// Leaves two regions, with every share of the other boundaries and of the surface.
    fn separate(&mut self) -> ControlFlow<()> {
        #[cfg(test)]
        if self.generator.omitted == Some(Omitted::Separating) {
            return Continue(());
        }
        let others: Vec<usize> = self.others().collect();
        let mut across = vec![false; others.len()];
        let [near, far] = &self.generator.paths;
        let most = if near == far { self.zeros / 2 } else { self.zeros };
        loop {
            for zeros in 0..=most {
                self.copy_neighbours();
                let spot = self.new_spot(0);
                let MoveGenerator { child, simplifier, paths, .. } = &mut *self.generator;
                for (side, zeros) in [(false, self.zeros - zeros), (true, zeros)] {
                    let corners = child.push(Surface::SPHERE, zeros);
                    corners.extend(paths[usize::from(side)].iter().chain(&[spot, Corner::End]));
                    for (&b, _) in others.iter().zip(&across).filter(|(_, own)| **own == side) {
                        corners.extend(self.walks[b].iter().chain([&Corner::End]));
                    }
                }
                simplifier.simplify(child, self.dead);
                self.share_surface()?;
            }
            // Count in binary, but with a run of twins as one digit: only their number matters.
            let Some(next) = across.iter().position(|&across| !across) else { return Continue(()) };
            let starts_run = |b: usize| !self.twins[b] || self.met.contains(&Some(b - 1));
            let run = others[..=next].iter().rposition(|&b| starts_run(b));
            across[..run.unwrap_or(0)].fill(false);
            across[next] = true;
        }
    }

    /// Shares the surface between the child's last two regions.
    fn share_surface(&mut self) -> ControlFlow<()> {
        if self.surface.is_sphere() {
            return (self.visit)(&self.generator.child);
        }
        let MoveGenerator { child, shares, .. } = &mut *self.generator;
        let first = child.surfaces.len() - 2;
        let [near, far] = [first, first + 1].map(|at| Limit::of(&child.regions()[at]));
        // If both sides are past their limits, one may as well take all the excess.
        shares.clear();
        for part in near.surfaces(self.surface) {
            shares.extend(self.surface.without(part).map(|rest| [near.cap(part), far.cap(rest)]));
        }
        for part in far.surfaces(self.surface) {
            shares.extend(self.surface.without(part).map(|rest| [near.cap(rest), far.cap(part)]));
        }
        shares.sort_unstable();
        shares.dedup();
        for nth in 0..shares.len() {
            let share = self.generator.shares[nth];
            self.generator.child.surfaces[first..].copy_from_slice(&share);
            // Both sides of a non-orientable region can be orientable only if one has forgotten
            // its surface, and that one has a single boundary.
            let regions = self.generator.child.regions();
            let turned = (first..first + 2).find(|&at| {
                share[at - first].is_orientable() && boundaries(&regions[at].corners).count() > 1
            });
            self.orient(turned, 1)?;
        }
        Continue(())
    }

    /// Visits the child. If its region `orientable` was cut from a non-orientable one, each
    /// boundary there but the first `fixed` is tried in both directions.
    fn orient(&mut self, orientable: Option<usize>, fixed: usize) -> ControlFlow<()> {
        let child = &mut self.generator.child;
        let Some(at) = orientable.filter(|_| !self.surface.is_orientable()) else {
            return (self.visit)(child);
        };
        let (mut chiral, mut start): (Vec<(Range<usize>, bool)>, _) = (Vec::new(), 0);
        for (nth, walk) in boundaries(&child.regions()[at].corners).enumerate() {
            if nth >= fixed && is_chiral(walk) {
                chiral.push((start..start + walk.len(), false));
            }
            start += walk.len() + 1;
        }
        loop {
            (self.visit)(child)?;
            let carried = chiral.iter_mut().all(|(walk, reversed)| {
                child.regions_mut()[at].corners[walk.clone()].reverse();
                *reversed = !*reversed;
                !*reversed
            });
            if carried {
                return Continue(());
            }
        }
    }
}
