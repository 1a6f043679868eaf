//! Keys for lands with distances.
//!
//! A key describes its land in full. Hashes only choose the order in which it is written, so
//! where they tie a land may get several keys, which costs time and cannot change a value.

use super::land::Land;

/// Consecutive tips of one spot.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub spot: u8,
    pub tips: u8,
}

/// Boundaries, each a cycle of runs.
pub(super) type Region = Vec<Vec<Run>>;

/// The runs of a cycle of tips, each given by its spot.
pub(super) fn runs(spots: impl Iterator<Item = u8>) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for spot in spots {
        match runs.last_mut() {
            Some(run) if run.spot == spot => run.tips += 1,
            _ => runs.push(Run { spot, tips: 1 }),
        }
    }
    if let [first, .., last] = &mut runs[..]
        && first.spot == last.spot
    {
        first.tips += last.tips;
        runs.pop();
    }
    runs
}

/// A symmetric matrix with zeros on its diagonal.
pub(super) struct Distances {
    spots: usize,
    matrix: Vec<u8>,
}

impl Distances {
    /// Asks `distance` for each pair once, larger spot first, row by row.
    pub fn new(spots: usize, mut distance: impl FnMut(u8, u8) -> u8) -> Self {
        let mut matrix = vec![0; spots * spots];
        for x in 0..spots {
            for y in 0..x {
                matrix[x * spots + y] = distance(x as u8, y as u8);
                matrix[y * spots + x] = matrix[x * spots + y];
            }
        }
        Distances { spots, matrix }
    }

    pub fn spots(&self) -> usize {
        self.spots
    }

    pub fn between(&self, x: u8, y: u8) -> u8 {
        self.matrix[usize::from(x) * self.spots + usize::from(y)]
    }
}

fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a ^ b.rotate_left(29) ^ 0x243F_6A88_85A3_08D3) * 0x9E37_79B9_7F4A_7C15;
    product as u64 ^ (product >> 64) as u64
}

/// A hash for each spot that no renaming, rotation or reflection changes: two rounds of colour
/// refinement, over the distances and the neighbours along boundaries.
fn colours(land: &[&Region], distances: &Distances) -> Vec<u64> {
    let boundaries = || land.iter().copied().flatten();
    let mut colours = vec![0_u64; distances.spots()];
    boundaries().flatten().for_each(|run| colours[usize::from(run.spot)] += u64::from(run.tips));
    let spots: Vec<u8> =
        (0..=u8::MAX).zip(&colours).filter(|&(_, &tips)| tips > 0).map(|x| x.0).collect();
    for _ in 0..2 {
        let old = colours.clone();
        let of = |spot: u8| old[usize::from(spot)];
        for &x in &spots {
            let seen = spots.iter().map(|&y| mix(of(y), distances.between(x, y).into()));
            colours[usize::from(x)] = seen.fold(0, u64::wrapping_add);
        }
        for boundary in boundaries() {
            let shade = |at: usize| {
                let run = boundary[at % boundary.len()];
                mix(of(run.spot), u64::from(run.tips) << 8 | boundary.len() as u64)
            };
            for (at, run) in boundary.iter().enumerate() {
                let beside = shade(at + 1).wrapping_add(shade(at + boundary.len() - 1));
                let colour = &mut colours[usize::from(run.spot)];
                *colour = colour.wrapping_add(mix(shade(at), beside));
            }
        }
    }
    colours
}

/// Turns, reflects and sorts the boundaries of a region to the least sequence of hashes, and
/// gives a hash of the result. A region is reflected as a whole, and apart from the others,
/// which see only its distances.
fn arrange(region: &Region, colours: &[u64]) -> (u64, Region) {
    let shade = |run: &Run| (colours[usize::from(run.spot)], run.tips);
    let hash = |boundary: &[Run]| {
        boundary
            .iter()
            .map(shade)
            .fold(0, |hash, (colour, tips)| mix(mix(hash, colour), tips.into()))
    };
    let [direct, mirrored] = [false, true].map(|mirrored| {
        let mut region = region.clone();
        for boundary in &mut region {
            if mirrored {
                boundary.reverse();
            }
            let from = |at: usize| boundary[at..].iter().chain(&boundary[..at]).map(shade);
            let least = (0..boundary.len()).min_by(|&a, &b| from(a).cmp(from(b)));
            boundary.rotate_left(least.unwrap_or(0));
        }
        region.sort_by_key(|boundary| hash(boundary));
        (region.iter().fold(0, |all, boundary| mix(all, hash(boundary))), region)
    });
    if direct.0 <= mirrored.0 { direct } else { mirrored }
}

/// The key has each list after its length, spots named in order of appearance, then distances.
pub(super) fn write(land: &[&Region], distances: &Distances) -> Land {
    let colours = colours(land, distances);
    let mut regions: Vec<_> = land.iter().map(|region| arrange(region, &colours)).collect();
    regions.sort_by_key(|&(hash, _)| hash);
    let (mut key, mut named, mut cost) = (Vec::with_capacity(64), Vec::new(), 1.0);
    key.push(regions.len() as u8);
    for (_, region) in &regions {
        key.push(region.len() as u8);
        for boundary in region {
            key.push(boundary.len() as u8);
            for run in boundary {
                let name = named.iter().position(|&spot| spot == run.spot).unwrap_or_else(|| {
                    named.push(run.spot);
                    named.len() - 1
                });
                key.extend([name as u8, run.tips]);
            }
        }
        let tips: f32 = region.iter().flatten().map(|run| f32::from(run.tips)).sum();
        cost += tips * tips * region.len() as f32 / 4.0;
    }
    for (row, &x) in named.iter().enumerate() {
        key.extend(named[..row].iter().map(|&y| distances.between(x, y)));
    }
    let word = |chunk: &[u8]| chunk.iter().rev().fold(0, |word, &b| word << 8 | u64::from(b));
    Land { key: key.chunks(8).map(word).collect(), cost }
}

pub(super) fn read(key: &[u64]) -> (Vec<Region>, Distances) {
    let mut bytes = key.iter().flat_map(|word| word.to_le_bytes());
    let mut next = || bytes.next().expect("a key is as `write` made it");
    let mut regions = vec![Region::new(); next().into()];
    for region in &mut regions {
        for _ in 0..next() {
            region.push((0..next()).map(|_| Run { spot: next(), tips: next() }).collect());
        }
    }
    let spots = regions.iter().flatten().flatten().map(|run| usize::from(run.spot) + 1).max();
    (regions, Distances::new(spots.unwrap_or(0), |_, _| next()))
}
