//! An exact canonical form, under rotating boundaries, mirroring whole regions, reordering and
//! renaming.
//!
//! Soundness needs only that a form spells its position out in full, which `spell` does whatever
//! the colours are. The colours and the search over them make equal positions get equal forms.

use crate::position::{PORTS, Position};
use std::cell::Cell;

/// The most corners that the search for one form may look at. Real positions need far fewer.
const MAX_WORK: usize = 1 << 21;

pub type Form = Vec<u16>;

pub fn mix(value: u64) -> u64 {
    let product = u128::from(value ^ 0x5851_F42D_4C95_7F2D) * 0xD6E8_FEB8_6659_FD93;
    product as u64 ^ (product >> 64) as u64
}

/// The forms of a position's lands, sorted.
pub fn lands(position: &Position) -> Vec<Form> {
    let mut forms: Vec<Form> = position.clone().lands().iter().map(canonical).collect();
    forms.sort();
    forms
}

/// A gadget's ports keep their names.
pub fn canonical(position: &Position) -> Form {
    let visits = position.visits();
    let letters: Vec<usize> = (PORTS..visits.len()).filter(|&spot| visits[spot] == 2).collect();
    // A spot met once has a small colour for good. The others start alike.
    let colour = |spot: usize| match visits[spot] {
        _ if spot < PORTS => 3 + spot as u64,
        2 => 5,
        _ => position.lives[spot].into(),
    };
    let colours = || (0..visits.len()).map(colour).collect::<Vec<_>>();
    let search = Search { position, letters, work: Cell::new(0) };
    let attempt = |thorough| {
        search.work.set(0);
        search.least(colours(), thorough)
    };
    // With too little search, equal positions may get different forms, which is sound.
    attempt(true).or_else(|| attempt(false)).unwrap_or_else(|| search.spell(&colours())).0
}

struct Search<'a> {
    position: &'a Position,
    /// The spots met twice.
    letters: Vec<usize>,
    work: Cell<usize>,
}

/// A spelling, and the colours of its letters in the order of their names.
type Leaf = (Form, Vec<u64>);

impl Search<'_> {
    /// The least leaf over all ways to single out tied letters or, unless `thorough`, the first.
    /// `None` if that is too much work.
    fn least(&self, mut colours: Vec<u64>, thorough: bool) -> Option<Leaf> {
        let tied = self.refine(&mut colours);
        if self.work.get() > MAX_WORK {
            return None;
        }
        let Some(tied) = tied else { return Some(self.spell(&colours)) };
        let below = |letter: usize, thorough| {
            let mut colours = colours.clone();
            colours[letter] = mix(!tied);
            self.least(colours, thorough)
        };
        let (mut firsts, mut leaves) = (Vec::new(), Vec::new());
        for &letter in self.letters.iter().filter(|&&letter| colours[letter] == tied) {
            // Two letters with equal first leaves are exchanged by a symmetry, so one will do.
            let first = below(letter, false)?;
            if !thorough {
                return Some(first);
            }
            if !firsts.contains(&first) {
                firsts.push(first);
                leaves.push(below(letter, true)?);
            }
        }
        leaves.into_iter().min()
    }

    /// Recolours each letter by what is seen from it, until that tells no more letters apart.
    /// Returns the least colour that two letters still share.
    fn refine(&self, colours: &mut [u64]) -> Option<u64> {
        let (mut classes, mut views) = (0, Vec::new());
        loop {
            let mut sorted: Vec<u64> = self.letters.iter().map(|&letter| colours[letter]).collect();
            sorted.sort_unstable();
            let tied = sorted.windows(2).find(|pair| pair[0] == pair[1])?[0];
            sorted.dedup();
            if sorted.len() <= classes || self.work.get() > MAX_WORK {
                return Some(tied);
            }
            classes = sorted.len();
            let mut seen: Vec<u64> = colours.iter().map(|&colour| mix(colour)).collect();
            for (region, mirrored) in
                self.position.regions.iter().flat_map(|region| [(region, false), (region, true)])
            {
                views.clear();
                for walk in &region.walks {
                    self.work.set(self.work.get() + walk.len() * (walk.len() + 8));
                    for start in 0..walk.len() {
                        let onward = walk[start + 1..]
                            .iter()
                            .chain(&walk[..start])
                            .map(|&spot| colours[spot]);
                        let step = |view: u64, colour: u64| mix(view).wrapping_add(colour);
                        let own = colours[walk[start]];
                        views.push((
                            walk[start],
                            mix(if mirrored {
                                onward.rfold(own, step)
                            } else {
                                onward.fold(own, step)
                            }),
                        ));
                    }
                }
                let whole =
                    views.iter().fold(region.free as u64, |sum, &(_, view)| sum.wrapping_add(view));
                views.iter().for_each(|&(spot, view)| {
                    seen[spot] = seen[spot].wrapping_add(mix(mix(whole) ^ view))
                });
            }
            self.letters.iter().for_each(|&letter| colours[letter] = seen[letter]);
        }
    }

    /// Names letters from 5 up in the order of their colours, and writes each region as its free
    /// spots, the number of its walks, and the walks, each ended by 0.
    fn spell(&self, colours: &[u64]) -> Leaf {
        let mut letters = self.letters.clone();
        letters.sort_by_key(|&letter| colours[letter]);
        let mut names: Vec<u16> = colours.iter().map(|&colour| colour as u16).collect();
        letters.iter().zip(5..).for_each(|(&letter, name)| names[letter] = name);
        let mut regions = Vec::new();
        for region in &self.position.regions {
            let read = |mirrored: bool| {
                let named = region.walks.iter().map(|walk| {
                    let mut walk: Vec<u16> = walk.iter().map(|&spot| names[spot]).collect();
                    if mirrored {
                        walk.reverse();
                    }
                    let turned = |by: usize| walk[by..].iter().chain(&walk[..by]);
                    let least = (0..walk.len()).min_by(|&a, &b| turned(a).cmp(turned(b)));
                    walk.rotate_left(least.unwrap_or(0));
                    walk
                });
                let mut walks: Vec<_> = named.collect();
                walks.sort();
                walks
            };
            let has_direction = region.walks.iter().any(|walk| walk.len() > 2);
            regions.push((
                region.free,
                if has_direction { read(false).min(read(true)) } else { read(false) },
            ));
        }
        regions.sort();
        let mut form = Form::with_capacity(48);
        for (free, walks) in regions {
            form.extend([free as u16, walks.len() as u16]);
            walks.into_iter().for_each(|walk| form.extend(walk.into_iter().chain([0])));
        }
        (form, letters.iter().map(|&letter| colours[letter]).collect())
    }
}
