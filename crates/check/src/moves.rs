//! The rules of Sprouts: every move, and what each one does.

use crate::position::{Corner, END, Few, LETTERS, ONE, Position, TWO, walks};
use crate::surface::{Ending, Surface};

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    /// A spot without a line.
    Free,
    /// A boundary of the region, and a place on it.
    Corner(usize, usize),
}

/// A move, as far as it can be named on a sphere.
#[derive(Clone)]
pub struct Move {
    pub region: usize,
    pub ends: [End; 2],
    /// For a move within one boundary: the free spots and the other boundaries that lie with the
    /// arc from its first end to its second. `None` for a move between two boundaries.
    pub inside: Option<(u16, Few<usize, 8>)>,
}

/// A line whose ends are chosen.
struct Line<'a> {
    position: &'a Position,
    /// Whether the position has been simplified.
    is_simple: bool,
    region: usize,
    walks: &'a [&'a [Corner]],
    /// The boundaries that it meets, cut at its ends. For a line within one boundary, the first
    /// path runs from the first end to the second, and the other runs back.
    paths: [Few<Corner, 32>; 2],
    /// The letters and ports that it uses up. [`END`] stands for none.
    dead: [Corner; 2],
    /// The free spots that it leaves, and the boundaries that it does not meet.
    free: u16,
    others: Few<usize, 8>,
}

/// Calls `visit` with every list of numbers that are at most these limits, until it fails.
fn each_choice<E>(
    limits: &[usize],
    mut visit: impl FnMut(&[usize]) -> Result<(), E>,
) -> Result<(), E> {
    let mut counts = Few::<usize, 8>::from_elem(0, limits.len());
    loop {
        visit(&counts)?;
        let Some(wheel) = (0..limits.len()).find(|&nth| counts[nth] < limits[nth]) else {
            return Ok(());
        };
        counts[wheel] += 1;
        counts[..wheel].fill(0);
    }
}

impl<'a> Line<'a> {
    /// The line, if it is legal. `is_cut` says that it runs from a boundary to itself.
    fn new(
        position: &'a Position,
        region: usize,
        walks: &'a [&'a [Corner]],
        ends: [End; 2],
        is_cut: bool,
    ) -> Option<Self> {
        let (mut free, mut dead, mut met) = (position.regions[region].free, [END; 2], [None; 2]);
        // What each end leaves on both sides of the line: a new letter, if it keeps a life.
        let mut stubs = [None; 2];
        for (nth, end) in ends.into_iter().enumerate() {
            let End::Corner(boundary, at) = end else {
                free = free.checked_sub(u16::from(nth == 0 || !is_cut))?;
                continue;
            };
            met[nth] = Some(boundary);
            match *walks.get(boundary)?.get(at)? {
                ONE if ends[0] == ends[1] => {}
                ONE => stubs[nth] = Some(position.fresh + 1 + nth as Corner),
                _ if ends[0] == ends[1] => return None,
                TWO => {}
                letter if dead[0] == letter => return None,
                letter => dead[nth] = letter,
            }
        }
        let path = |from: Option<Corner>, pieces: [&[Corner]; 2], to: Option<Corner>| {
            let mut path = Few::from_iter(from);
            pieces.iter().for_each(|piece| path.extend_from_slice(piece));
            path.extend(to);
            path
        };
        let paths = match (ends, is_cut) {
            ([End::Free, End::Free], true) => {
                [(); 2].map(|()| Few::from_elem(position.fresh + 1, 1))
            }
            ([End::Corner(a, i), End::Corner(b, j)], true) if a == b && i <= j => {
                let (walk, [first, second]) = (walks[a], stubs);
                [
                    path(first, [&walk[j.min(i + 1)..j], &[]], second),
                    path(second, [&walk[j + 1..], &walk[..i]], first),
                ]
            }
            _ if is_cut || met[0].is_some() && met[0] == met[1] => return None,
            _ => [0, 1].map(|nth| match ends[nth] {
                End::Free => Few::from_elem(ONE, 1),
                End::Corner(b, at) => {
                    path(stubs[nth], [&walks[b][at + 1..], &walks[b][..at]], stubs[nth])
                }
            }),
        };
        let others = (0..walks.len()).filter(|&boundary| !met.contains(&Some(boundary))).collect();
        Some(Line { position, is_simple: true, region, walks, paths, dead, free, others })
    }

    /// The simplified position after the line. If it splits the region, the first path gets the
    /// free spots and the boundaries `inside`. The boundaries `turned` are reversed.
    fn result(
        &self,
        (ending, reverses): (Ending, bool),
        inside: (u16, &[usize]),
        turned: &[usize],
    ) -> Position {
        let Line { position, paths, .. } = self;
        let (middle, mut child) = (position.fresh, Position::clone(position));
        child.regions.remove(self.region);
        child.fresh += 3;
        let mut start = child.corners.len();
        let add = |child: &mut Position, corners: &[Corner], reverses: bool| {
            let start = child.corners.len();
            child.corners.extend_from_slice(corners);
            if reverses {
                child.corners[start..].reverse();
            }
        };
        let add_others = |child: &mut Position, is_inside: bool| {
            for boundary in self.others.iter().filter(|&b| inside.1.contains(b) == is_inside) {
                add(child, self.walks[*boundary], turned.contains(boundary));
                child.corners.push(END);
            }
        };
        add(&mut child, &paths[0], false);
        child.corners.push(middle);
        let last = match ending {
            Ending::Joined(surface) => surface,
            Ending::Opened(surface) => {
                child.corners.push(END);
                surface
            }
            Ending::Split([near, far]) => {
                child.corners.push(END);
                add_others(&mut child, true);
                child.close_region(start, inside.0, near);
                start = child.corners.len();
                far
            }
        };
        add(&mut child, &paths[1], reverses);
        child.corners.extend([middle, END]);
        add_others(&mut child, false);
        child.close_region(start, self.free - inside.0, last);
        child.simplified(if self.is_simple { position.regions.len() - 1 } else { 0 }, self.dead)
    }

    /// Visits the results of an ending. A boundary in a non-orientable region has no direction, so
    /// in an orientable region that is cut from one it may have either.
    fn each_direction<E>(
        &self,
        ending: (Ending, bool),
        inside: (u16, &[usize]),
        visit: &mut impl FnMut(Position) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.position.regions[self.region].surface.is_orientable() {
            return visit(self.result(ending, inside, &[]));
        }
        let may_turn = |boundary: &&usize| {
            let surface = match ending.0 {
                Ending::Joined(surface) | Ending::Opened(surface) => surface,
                Ending::Split(sides) => sides[usize::from(!inside.1.contains(boundary))],
            };
            surface.is_orientable() && self.walks[**boundary].len() > 2
        };
        let directed: Vec<usize> = self.others.iter().filter(may_turn).copied().collect();
        each_choice(&vec![1; directed.len()], |turns| {
            let turned = directed.iter().zip(turns).filter(|each| *each.1 == 1).map(|each| *each.0);
            visit(self.result(ending, inside, &turned.collect::<Few<_>>()))
        })
    }

    /// The other boundaries, grouped so that those in a group are interchangeable: they are written
    /// alike and share no spot with anything else.
    fn kinds(&self) -> Vec<Few<usize, 8>> {
        let pattern = |walk: &[Corner]| -> Option<Vec<_>> {
            let visits = |letter| walk.iter().enumerate().filter(move |each| *each.1 == letter);
            let spell = |&corner: &Corner| match corner {
                ONE | TWO => Some((corner, 0)),
                letter => visits(letter).nth(1).map(|second| (LETTERS, second.0)),
            };
            walk.iter().map(spell).collect()
        };
        let mut kinds: Vec<(Option<_>, Few<usize, 8>)> = Vec::new();
        for &boundary in &self.others {
            let own = pattern(self.walks[boundary]);
            match kinds.iter_mut().find(|kind| own.is_some() && kind.0 == own) {
                Some(kind) => kind.1.push(boundary),
                None => kinds.push((own, Few::from_elem(boundary, 1))),
            }
        }
        kinds.into_iter().map(|kind| kind.1).collect()
    }
}

impl Position {
    /// Shows `visit` every legal move, with the letters and ports that it uses up and its simplified
    /// result, until it fails. `is_simple` says that this position has been simplified.
    pub fn each_move<E>(
        &self,
        is_simple: bool,
        mut visit: impl FnMut(&Move, [Corner; 2], Position) -> Result<(), E>,
    ) -> Result<(), E> {
        for (region, own) in self.regions.iter().enumerate() {
            let walks: Few<_> = walks(self.corners_of(own)).collect();
            let corners = (0..walks.len())
                .flat_map(|b| (0..walks[b].len()).map(move |at| End::Corner(b, at)));
            let ends: Vec<End> = corners.chain([End::Free]).collect();
            let (joins, cuts) = (own.surface.joins(), own.surface.cuts());
            // Lines are put forward freely, and `Line::new` says which are legal.
            let pairs = (0..ends.len()).flat_map(|a| (a..ends.len()).map(move |b| [a, b]));
            for (ends, is_cut) in pairs
                .flat_map(|pair| [false, true].map(|is_cut| (pair.map(|nth| ends[nth]), is_cut)))
            {
                let Some(line) = Line::new(self, region, &walks, ends, is_cut) else { continue };
                let line = Line { is_simple, ..line };
                let mut offer = |ending, inside: Option<(u16, Few<usize, 8>)>| {
                    let played = Move { region, ends, inside };
                    let inside =
                        played.inside.as_ref().map_or((0, &[][..]), |(free, all)| (*free, all));
                    line.each_direction(ending, inside, &mut |child| {
                        visit(&played, line.dead, child)
                    })
                };
                for &ending in if is_cut { &cuts } else { &joins } {
                    if !matches!(ending.0, Ending::Split(_)) {
                        offer(ending, None)?;
                        continue;
                    }
                    // Only the number of boundaries of each kind on a side matters.
                    let kinds = line.kinds();
                    each_choice(&kinds.iter().map(Few::len).collect::<Few<_>>(), |counts| {
                        let inside =
                            kinds.iter().zip(counts).flat_map(|(kind, &count)| &kind[..count]);
                        let inside: Few<usize, 8> = inside.copied().collect();
                        (0..=line.free).try_for_each(|free| {
                            offer(ending, Some((free, Few::from_slice(&inside))))
                        })
                    })?;
                }
            }
        }
        Ok(())
    }

    /// The simplified position after a move, if it is legal and its region is a sphere.
    pub fn play(&self, played: &Move, is_simple: bool) -> Option<Position> {
        let sphere = self
            .regions
            .get(played.region)
            .map(|region| region.surface)
            .filter(|&own| own == Surface::SPHERE)?;
        let walks: Few<_> = walks(self.corners_of(&self.regions[played.region])).collect();
        let line = Line::new(self, played.region, &walks, played.ends, played.inside.is_some())?;
        let line = Line { is_simple, ..line };
        let Some((free, inside)) = &played.inside else {
            return Some(line.result((Ending::Joined(sphere), false), (0, &[]), &[]));
        };
        let is_legal =
            *free <= line.free && inside.iter().all(|boundary| line.others.contains(boundary));
        is_legal.then(|| line.result((Ending::Split([sphere; 2]), false), (*free, inside), &[]))
    }
}
