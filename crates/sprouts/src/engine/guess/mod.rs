//! Guesses at the nimber of a land and at the work of settling it, which only steer the search.

pub mod features;
mod layer;
pub mod network;

use super::bits::Reader;
use super::shapes::{ShapeId, Shapes};
use super::{code, key};
use crate::region::{Corner, mix};
use features::periodic;
use grundy_search::weight::exp2;
use grundy_search::{Appraisal, Guess, Kin};
use hashbrown::HashMap;
use network::{Embedding, Network, Values};
use std::sync::Arc;

grundy_search::weights! {
    /// The network's scores are multiplied by this. On lands unlike those it was fitted on it is
    /// too sure of itself.
    CONFIDENCE = 0.47;
    /// Its corrections to a land's cost count by half at so many lives, and soon not at all.
    TRUSTED_LIVES = 54.7;

    /// The powers of its estimates in the factor for a cost. Uses lower it. The tail is the mean
    /// refutation over the usual one.
    COST_BY_SHARE = 0.86;
    COST_BY_USES = 0.26;
    COST_BY_TAIL = 0.19;
    /// Likewise in the factor for a win, which a share and uses both lower.
    WIN_BY_SHARE = 0.31;
    WIN_BY_USES = 0.21;
    WIN_BY_USUAL = 0.29;
    WIN_BY_MEAN = 0.27;
}

/// No factor passes two to this power, whatever the network says.
const MAX_DOUBLINGS: f32 = 6.0;

/// How the estimates, in the order of [`network::ESTIMATES`], make the factors for a cost and a win.
fn blends() -> [[f32; network::ESTIMATES]; 2] {
    let tail = COST_BY_TAIL.get();
    [
        [COST_BY_SHARE.get(), -COST_BY_USES.get(), -tail, tail],
        [-WIN_BY_SHARE.get(), -WIN_BY_USES.get(), WIN_BY_USUAL.get(), WIN_BY_MEAN.get()],
    ]
}

/// Nimbers tend to repeat once a region has the first number of free spots, and all but always
/// from the second.
const PERIODIC_FROM: u16 = 3;
const SETTLED_FROM: u16 = 7;

/// The free spots of a region in a land's pilot. Six fewer leave even the parity as it was.
pub(super) fn pilot_zeros(zeros: u16) -> Option<u16> {
    zeros.checked_sub(6).filter(|&left| left >= SETTLED_FROM)
}

/// Any regions of a land beyond so many are heard poorly, and likewise ports and letters.
const MAX_REGIONS: usize = 16;
const MAX_PORTS: usize = 16;
const MAX_LETTERS: usize = 32;

/// So many regions are kept, however little memory there is.
const MIN_SEEN: usize = 256;

/// A shape with so many free spots, as the network and the families see it.
#[derive(Clone, Copy, Default)]
struct Seen {
    embedding: Embedding,
    /// The same for every member of a family.
    colour: u32,
    half_lives: u16,
    gates: [u8; MAX_PORTS],
    /// For each port, a colour that the same port has in every member of a family.
    port_colours: [u16; MAX_PORTS],
}

/// One of the two sides of a letter.
#[derive(Clone, Copy, Default)]
struct End {
    slot: u16,
    colour: u16,
    region: u8,
    gate: u8,
}

#[derive(Clone, Default)]
pub(crate) struct Guesser {
    network: Option<Arc<Network>>,
    /// It is emptied when it has `most_seen`, but never in the middle of a land.
    seen: Vec<Seen>,
    most_seen: usize,
    /// For each hash of a shape and its free spots: its place in `seen`, and its ports. With those
    /// at hand, reading goes on while the rest comes from memory.
    places: HashMap<u64, (u16, u16)>,
    /// The side of each letter that was read first.
    ends: [End; MAX_LETTERS],
    /// What each region has heard from its neighbours.
    heard: [Values; MAX_REGIONS],
    code: Vec<u64>,
    corners: Vec<Corner>,
}

impl Guesser {
    pub fn with(network: Network) -> Self {
        Guesser { network: Some(network.into()), ..Guesser::default() }
    }

    /// With the weights that are compiled in.
    pub fn trained() -> Self {
        Self::with(Network::read(network::TRAINED))
    }

    pub(super) fn limit_cache(&mut self, bytes: usize) {
        self.most_seen = (bytes / 4 / size_of::<Seen>()).min(1 << 14);
    }

    pub(super) fn appraise(&mut self, shapes: &mut Shapes, land: &[u64]) -> Option<Appraisal> {
        let mut sum = Values::default();
        let (lives, kin) = self.read::<true>(shapes, land, &mut sum)?;
        let [scores @ .., cost, win] = self.network.as_deref()?.outputs(&sum);
        let best =
            scores.iter().fold(f32::MIN, |best, &score| if score > best { score } else { best });
        let scale = CONFIDENCE.get() * std::f32::consts::LOG2_E;
        let odds = std::array::from_fn(|nimber| {
            let exponent = (scores[nimber ^ usize::from(lives % 2)] - best) * scale;
            exp2(if exponent > -30.0 { exponent } else { -30.0 })
        });
        let size = f32::from(lives) / TRUSTED_LIVES.get();
        let trust = 1.0 / (1.0 + (size * size) * (size * size));
        let [cost, win] = [cost, win].map(|log| (log * trust).clamp(-MAX_DOUBLINGS, MAX_DOUBLINGS));
        Some(Appraisal { guess: Guess { odds, kin }, cost, win })
    }

    pub(super) fn kin(&mut self, shapes: &mut Shapes, land: &[u64]) -> Option<Kin> {
        self.read::<false>(shapes, land, &mut Values::default())?.1
    }

    /// Reads a key for its lives and its family, which is the lands that differ only
    /// by threes of free spots, in regions that have some. With `SUM`, it also sums over the regions.
    #[inline(always)]
    fn read<const SUM: bool>(
        &mut self,
        shapes: &mut Shapes,
        land: &[u64],
        sum: &mut Values,
    ) -> Option<(u16, Option<Kin>)> {
        let Guesser { network, seen: cache, places, ends, heard, code, corners, .. } = self;
        let network = network.as_deref()?;
        if cache.len() > self.most_seen.max(MIN_SEEN) {
            cache.clear();
            places.clear();
        }
        let (mut bits, mut named, mut regions) = (Reader::new(land), 0, 0);
        let (mut family, mut half_lives, mut fewest) = (0_u64, 0, u16::MAX);
        loop {
            let start = bits.place();
            let Some(tag) = code::read(&mut bits, 0, |tag, word| mix(tag ^ word)) else { break };
            let zeros = key::read_zeros(&mut bits);
            let tag = tag ^ u64::from(zeros);
            let (slot, ports) = places.get(&tag).copied().unwrap_or_else(|| {
                code::read_into(&mut Reader::at(land, start), code);
                let id = shapes.intern_code(code);
                let place = (cache.len() as u16, shapes[id].ports);
                cache.push(Seen::new(network, shapes, id, zeros, corners));
                places.insert(tag, place);
                place
            });
            let (seen, region) = (&cache[usize::from(slot)], regions % MAX_REGIONS);
            if SUM {
                heard[region] = seen.embedding.keep;
                network::add(sum, seen.embedding.own);
            }
            let width = key::letter_bits(named);
            for port in 0..usize::from(ports) {
                let (gate, colour) =
                    (seen.gates[port % MAX_PORTS], seen.port_colours[port % MAX_PORTS]);
                let known = named;
                let end = &mut ends
                    [usize::from(key::read_letter(&mut bits, width, &mut named)) % MAX_LETTERS];
                if named > known {
                    *end = End { slot, colour, region: region as u8, gate };
                    continue;
                }
                family = family.wrapping_add(mix(u64::from(colour) + u64::from(end.colour)));
                if SUM {
                    let far = &cache[usize::from(end.slot)].embedding;
                    network.hear(&mut heard[region], gate, far);
                    network.hear(
                        &mut heard[usize::from(end.region) % MAX_REGIONS],
                        end.gate,
                        &seen.embedding,
                    );
                }
            }
            family = family.wrapping_add(seen.colour.into());
            half_lives += seen.half_lives;
            fewest = fewest.min(zeros.checked_sub(PERIODIC_FROM).unwrap_or(u16::MAX));
            regions += 1;
        }
        for heard in heard.iter().take(if SUM { regions } else { 0 }) {
            network::add(sum, network::ramp(*heard));
        }
        let shift = (half_lives / 2 % 2) as u8;
        let kin = Kin { family: mix(family), shift, depth: (fewest / 2).min(2) as u8 };
        Some((half_lives / 2, (fewest < u16::MAX).then_some(kin)))
    }
}

impl Seen {
    #[cold]
    fn new(
        network: &Network,
        shapes: &Shapes,
        id: ShapeId,
        zeros: u16,
        corners: &mut Vec<Corner>,
    ) -> Self {
        shapes.spell(id, corners);
        let (mut own, mut gates) = (Values::default(), [0; MAX_PORTS]);
        let mut free = gates.iter_mut();
        let port = |token| free.next().into_iter().for_each(|gate| *gate = network.gate(token));
        features::tokens(corners, zeros, |token| network.add_token(&mut own, token), port);
        let (shape, mut port_colours) = (&shapes[id], [0; MAX_PORTS]);
        let colour = mix(shape.colour ^ periodic(zeros, PERIODIC_FROM));
        for (own, &port) in port_colours.iter_mut().zip(shapes.port_colours(shape)) {
            *own = mix(colour ^ u64::from(port)) as u16;
        }
        Seen {
            embedding: network.embed(own),
            colour: colour as u32,
            half_lives: 2 * (shape.lives + 3 * zeros) - shape.ports,
            gates,
            port_colours,
        }
    }
}
