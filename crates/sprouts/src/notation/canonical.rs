//! The one string written for a position, whatever its rotation, mirroring, order and names.
//!
//! Once every upper-case letter has a colour of its own, a land has one natural spelling. The
//! colours come from individualisation and refinement, with automorphisms pruning the search
//! (McKay's method), and the least spelling wins.

use super::letter::Letter;
use crate::partition::Partition;
use crate::region::{Corner, Region, boundaries, least_rotation, mix};
use hashbrown::HashMap;
use std::cmp::Reverse;
use std::fmt::Write;

/// After refining this many corners for one land, the best spelling so far is taken.
const MAX_WORK: usize = 3_000_000;

/// The canonical string of simplified regions.
pub(crate) fn write(regions: &[Region]) -> String {
    let mut linked = Partition::new(regions.len());
    let mut first_home = HashMap::new();
    for (at, region) in regions.iter().enumerate() {
        for letter in region.corners.iter().filter_map(|corner| corner.port()) {
            linked.merge(at, *first_home.entry(letter).or_insert(at));
        }
    }
    let mut members: Vec<_> =
        regions.iter().enumerate().map(|(at, region)| (linked.class(at), region)).collect();
    members.sort_by_key(|&(land, _)| land);
    let mut lands: Vec<_> = members
        .chunk_by(|a, b| a.0 == b.0)
        .map(|members| {
            let land = Land::new(members.iter().map(|&(_, region)| region));
            (Reverse(land.faces.iter().map(|face| face.lives).sum::<usize>()), land.canonical())
        })
        .collect();
    lands.sort();
    match &lands[..] {
        [] => "!".to_owned(),
        _ => lands.into_iter().map(|(_, text)| text).collect::<Vec<_>>().join("+"),
    }
}

/// A corner, in the order that spelling prefers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Token {
    One,
    Two,
    /// How far ahead the other visit is.
    Inner(usize),
    /// A rank, then the letter. Equal ranks mean equal letters whenever tokens are compared.
    Port(u64, usize),
}

type Walk = Vec<Token>;

struct Face {
    zeros: u16,
    lives: usize,
    /// Its boundaries, and the same mirrored.
    walks: [Vec<Walk>; 2],
}

impl Face {
    fn letters(&self) -> impl Iterator<Item = usize> {
        self.walks[0].iter().flatten().filter_map(|&token| match token {
            Token::Port(_, letter) => Some(letter),
            _ => None,
        })
    }

    /// The least arrangement when ports are ranked so.
    fn arrange(&self, ranks: &[u64]) -> Vec<Walk> {
        let [plain, mirrored] = self.walks.clone().map(|mut walks| {
            for walk in &mut walks {
                for token in walk.iter_mut() {
                    if let Token::Port(rank, letter) = token {
                        *rank = ranks[*letter];
                    }
                }
                let start = least_rotation(walk);
                walk.rotate_left(start);
            }
            walks.sort();
            walks
        });
        plain.min(mirrored)
    }
}

struct Land {
    faces: Vec<Face>,
    letters: usize,
}

/// A finished colouring, spelled.
struct Leaf {
    text: String,
    /// The colours and the letters, in the order the text names them.
    colours: Vec<u64>,
    letters: Vec<usize>,
    path: Vec<usize>,
}

#[derive(Default)]
struct Search {
    /// The letters singled out so far.
    path: Vec<usize>,
    best: Option<Leaf>,
    automorphisms: Vec<Vec<usize>>,
    work: usize,
}

impl Land {
    fn new<'a>(regions: impl Iterator<Item = &'a Region>) -> Self {
        let mut numbers = HashMap::new();
        let mut walk = |boundary: &[Corner]| -> Walk {
            let token = |(at, &corner): (usize, &Corner)| match corner {
                Corner::One => Token::One,
                Corner::Port(letter) => {
                    let next = numbers.len();
                    Token::Port(0, *numbers.entry(letter).or_insert(next))
                }
                Corner::Inner(_) => {
                    let ahead = boundary[at + 1..].iter().chain(boundary);
                    Token::Inner(1 + ahead.take_while(|&&other| other != corner).count())
                }
                Corner::Two | Corner::End => Token::Two,
            };
            boundary.iter().enumerate().map(token).collect()
        };
        let mirror = |walk: &Walk| -> Walk {
            let turn = |&token: &Token| match token {
                Token::Inner(ahead) => Token::Inner(walk.len() - ahead),
                other => other,
            };
            walk.iter().rev().map(turn).collect()
        };
        let face = |region: &Region| {
            let plain: Vec<Walk> = boundaries(&region.corners).map(&mut walk).collect();
            let mirrored = plain.iter().map(mirror).collect();
            Face { zeros: region.zeros, lives: region.lives(), walks: [plain, mirrored] }
        };
        let faces = regions.map(face).collect();
        Land { faces, letters: numbers.len() }
    }

    fn canonical(&self) -> String {
        let mut search = Search::default();
        self.explore(vec![0; self.letters], &mut search);
        search.best.map(|leaf| leaf.text).unwrap_or_default()
    }

    /// Searches below a colouring. Returns the depth to go on from, which is less than this
    /// node's if an automorphism shows that the rest of its branch repeats an earlier one.
    fn explore(&self, mut colours: Vec<u64>, search: &mut Search) -> usize {
        let depth = search.path.len();
        let Some(tied) = self.refine(&mut colours, &mut search.work) else {
            search.work += self.faces.len().pow(2) / 8;
            return search.offer(self.spell(&colours, &search.path));
        };
        let (mut orbits, mut merged, mut tried) = (Partition::new(self.letters), 0, Vec::new());
        for letter in (0..self.letters).filter(|&letter| colours[letter] == tied) {
            for map in &search.automorphisms[merged..] {
                if search.path.iter().all(|&fixed| map[fixed] == fixed) {
                    map.iter().enumerate().for_each(|(from, &to)| _ = orbits.merge(from, to));
                }
            }
            merged = search.automorphisms.len();
            if tried.iter().any(|&other| orbits.class(other) == orbits.class(letter)) {
                continue;
            }
            tried.push(letter);
            let mut singled = colours.clone();
            singled[letter] = mix(tied ^ !(depth as u64));
            search.path.push(letter);
            let resume = self.explore(singled, search);
            search.path.pop();
            if resume < depth || search.work > MAX_WORK {
                return resume.min(depth);
            }
        }
        depth
    }

    /// Recolours letters by their surroundings until that tells no more apart. Returns the least
    /// colour that is still shared.
    fn refine(&self, colours: &mut Vec<u64>, work: &mut usize) -> Option<u64> {
        let (mut classes, mut seen, mut places) = (0, Vec::new(), Vec::new());
        loop {
            let mut next: Vec<u64> = colours.iter().map(|&colour| mix(colour)).collect();
            for (face, walks) in
                self.faces.iter().flat_map(|face| face.walks.iter().map(move |walks| (face, walks)))
            {
                let mut whole = u64::from(face.zeros);
                places.clear();
                for walk in walks {
                    seen.clear();
                    seen.extend(walk.iter().map(|&token| match token {
                        Token::One => 0,
                        Token::Two => 1,
                        Token::Inner(ahead) => 2 + ahead as u64,
                        Token::Port(_, letter) => mix(colours[letter]),
                    }));
                    let (start, len) = (least_rotation(&seen), seen.len());
                    seen.rotate_left(start);
                    let period = (1..len)
                        .find(|&by| len % by == 0 && seen[by..] == seen[..len - by])
                        .unwrap_or(len);
                    let own = seen.iter().fold(0, |hash, &token| mix(hash ^ token));
                    whole = whole.wrapping_add(own);
                    for (at, &token) in walk.iter().enumerate() {
                        if let Token::Port(_, letter) = token {
                            places.push((letter, mix(own ^ ((at + len - start) % period) as u64)));
                        }
                    }
                    *work += len;
                }
                for &(letter, place) in &places {
                    next[letter] = next[letter].wrapping_add(mix(whole ^ place));
                }
            }
            colours.clone_from(&next);
            next.sort_unstable();
            let tied = next.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0]);
            next.dedup();
            if tied.is_none() || next.len() <= classes {
                return tied;
            }
            classes = next.len();
        }
    }

    /// Spells the land with the largest regions first, naming letters as they are met.
    fn spell(&self, colours: &[u64], path: &[usize]) -> Leaf {
        let mut by_colour: Vec<usize> = (0..self.letters).collect();
        by_colour.sort_by_key(|&letter| colours[letter]);
        // A named letter's rank is its name, below that of any other.
        let mut ranks = vec![0; self.letters];
        by_colour
            .iter()
            .zip(self.letters as u64..)
            .for_each(|(&letter, rank)| ranks[letter] = rank);
        let mut faces: Vec<&Face> = self.faces.iter().collect();
        faces.sort_by_cached_key(|face| {
            (Reverse(face.zeros), Reverse(face.lives), face.arrange(&ranks))
        });
        let (mut text, mut letters) = (String::new(), Vec::new());
        for next in 0..faces.len() {
            // Among regions of one size, those with the earliest names read best first.
            let size = |face: &Face| (face.zeros, face.lives);
            let peers = faces[next..].iter().take_while(|face| size(face) == size(faces[next]));
            let earliest = peers
                .enumerate()
                .min_by_key(|(_, face)| face.letters().map(|letter| ranks[letter]).min());
            let skipped = earliest.map_or(0, |(skipped, _)| skipped);
            faces[next..=next + skipped].rotate_right(1);
            let face = faces[next];
            super::verbatim::write_zeros(&mut text, face.zeros);
            for walk in face.arrange(&ranks) {
                write_walk(&walk, &mut text, |letter| {
                    if ranks[letter] >= self.letters as u64 {
                        ranks[letter] = letters.len() as u64;
                        letters.push(letter);
                    }
                    ranks[letter] as u16
                });
                text.push('.');
            }
            text.pop();
            text.push('|');
        }
        text.pop();
        Leaf {
            text,
            colours: letters.iter().map(|&letter| colours[letter]).collect(),
            letters,
            path: path.to_vec(),
        }
    }
}

fn write_walk(walk: &[Token], text: &mut String, mut name: impl FnMut(usize) -> u16) {
    let (mut open, mut inners) = (Vec::new(), 0);
    for (at, &token) in walk.iter().enumerate() {
        let _ = match token {
            Token::One => write!(text, "1"),
            Token::Two => write!(text, "2"),
            Token::Port(_, letter) => {
                write!(text, "{}", Letter { upper: true, number: name(letter) })
            }
            Token::Inner(ahead) if at + ahead < walk.len() => {
                open.push(inners);
                inners += 1;
                write!(text, "{}", Letter { upper: false, number: inners - 1 })
            }
            Token::Inner(_) => {
                write!(text, "{}", Letter { upper: false, number: open.pop().unwrap_or(0) })
            }
        };
    }
}

impl Search {
    /// Keeps the better leaf, and returns the depth to go on from.
    fn offer(&mut self, leaf: Leaf) -> usize {
        let depth = leaf.path.len();
        match &self.best {
            Some(best) if (&best.text, &best.colours) < (&leaf.text, &leaf.colours) => {}
            Some(best) if (&best.text, &best.colours) == (&leaf.text, &leaf.colours) => {
                let mut map = vec![0; leaf.letters.len()];
                best.letters.iter().zip(&leaf.letters).for_each(|(&from, &to)| map[from] = to);
                self.automorphisms.push(map);
                return best.path.iter().zip(&leaf.path).take_while(|(a, b)| a == b).count();
            }
            _ => self.best = Some(leaf),
        }
        depth
    }
}
