//! Predicts the nimber of a land and the work of solving it, and assigns it to a family. In misère
//! play it does so for a whole position. None of this can affect a value.
//!
//! [`features`] turns a region into tokens, and [`network`] turns tokens into outputs. This file
//! reads a land's key, caches the features of its regions, passes messages across its ports, and
//! converts the outputs into the search's [`Evaluation`]. `docs/heuristics.md` describes the
//! method.

pub mod features;
mod layer;
pub mod network;

use super::bits::Reader;
use super::shapes::{ShapeId, Shapes};
use super::{code, key};
use crate::region::{Corner, mix};
use features::periodic;
use grundy_search::misere::{self, Signature, Summand, Tree};
use grundy_search::weight::exp2;
use grundy_search::{Evaluation, FamilyMember, Prediction};
use hashbrown::HashMap;
use network::{Embedding, Network, Values};
use std::sync::Arc;

grundy_search::weights! {
    /// Multiplies the network's scores, because it is overconfident on lands unlike its training
    /// examples.
    CONFIDENCE = 0.47;
    /// The number of lives at which the network's corrections to a cost are halved. They fade
    /// quickly above that.
    TRUSTED_LIVES = 54.7;

    /// The exponents of the network's estimates in the factor for a land's cost. More uses lower
    /// the cost. The tail is the ratio of the mean share of a refutation to the typical share.
    COST_BY_SHARE = 0.86;
    COST_BY_USES = 0.26;
    COST_BY_TAIL = 0.19;
    /// Their exponents in the factor for a proof number, which a larger share and more uses both
    /// lower.
    PROOF_BY_SHARE = 0.31;
    PROOF_BY_USES = 0.21;
    PROOF_BY_TYPICAL = 0.29;
    PROOF_BY_MEAN = 0.27;
}

/// [`CONFIDENCE`] for the network of misère play.
const MISERE_CONFIDENCE: f32 = 0.57;

/// The maximum absolute value of the base-2 logarithm of either factor.
const MAX_DOUBLINGS: f32 = 6.0;

/// The coefficients of the estimates, in the order of [`network::ESTIMATES`], in the logarithms of
/// the factors for a cost and for a proof number.
fn blends() -> [[f32; network::ESTIMATES]; 2] {
    let tail = COST_BY_TAIL.get();
    [
        [COST_BY_SHARE.get(), -COST_BY_USES.get(), -tail, tail],
        [-PROOF_BY_SHARE.get(), -PROOF_BY_USES.get(), PROOF_BY_TYPICAL.get(), PROOF_BY_MEAN.get()],
    ]
}

/// Nimbers tend to repeat once a region has the first number of free spots, and all but always
/// from the second.
const PERIODIC_FROM: u16 = 3;
const SETTLED_FROM: u16 = 7;

/// The free spots of a region as a subfamily sees them: exactly if they are few, and otherwise
/// modulo 6. Nimbers above 1 often have that period, and not the family's period of 3.
fn subfamily_zeros(zeros: u16) -> u16 {
    zeros.checked_sub(SETTLED_FROM).map_or(zeros, |beyond| SETTLED_FROM + beyond % 6)
}

/// The number of free spots that a region has in the land's proxy. Removing six preserves the
/// subfamily.
pub(super) fn proxy_zeros(zeros: u16) -> Option<u16> {
    zeros.checked_sub(6).filter(|&left| left >= SETTLED_FROM)
}

/// Buffer sizes. A land with more regions, ports or letters gets a less accurate prediction.
const MAX_REGIONS: usize = 16;
const MAX_PORTS: usize = 16;
const MAX_LETTERS: usize = 32;

/// The minimum capacity of the cache of regions, however little memory there is.
const MIN_SEEN: usize = 256;

/// The features of a shape with a given number of free spots, for the network and for families.
#[derive(Clone, Copy, Default)]
struct RegionFeatures {
    embedding: Embedding,
    /// The same for every member of a family.
    colour: u32,
    /// The same for every member of a subfamily.
    subfamily_colour: u32,
    half_lives: u16,
    gates: [u8; MAX_PORTS],
    /// For each port, a colour that the same port has in every member of a family.
    port_colours: [u16; MAX_PORTS],
}

/// What is summed over the parts of a position.
struct Totals {
    /// The network's sum over the regions.
    sum: Values,
    /// The lives of the lands.
    lives: u16,
    /// The hash of its family: the positions that differ only by multiples of three free spots, in
    /// regions that have at least [`PERIODIC_FROM`].
    family: u64,
    /// The fewest free spots that such a region has beyond those, or `u16::MAX` if there is none.
    fewest: u16,
    /// With `family`, the hash of its subfamily: the positions that differ only by multiples of six
    /// free spots, in regions that have at least [`SETTLED_FROM`].
    subfamily: u32,
    /// The most free spots in a region.
    most: u16,
}

impl Totals {
    fn new() -> Self {
        Totals {
            sum: Values::default(),
            lives: 0,
            family: 0,
            fewest: u16::MAX,
            subfamily: 0,
            most: 0,
        }
    }

    fn add_tree(&mut self, tree: Tree) {
        self.family = self.family.wrapping_add(mix(tree.number().into()));
    }

    fn member(&self) -> Option<FamilyMember> {
        let (shift, depth) = ((self.lives % 2) as u8, (self.fewest / 2).min(2) as u8);
        let subfamily =
            (self.most >= SETTLED_FROM).then(|| mix(self.family ^ u64::from(self.subfamily)));
        (self.fewest < u16::MAX).then_some(FamilyMember {
            family: self.family,
            shift,
            depth,
            subfamily,
        })
    }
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
pub(crate) struct Predictor {
    network: Option<Arc<Network>>,
    /// A cache of region features. It is emptied when it exceeds `max_seen`, but never in the
    /// middle of a land.
    seen: Vec<RegionFeatures>,
    max_seen: usize,
    /// For each hash of a shape and its free spots: its place in `seen`, and its ports. With those
    /// at hand, reading goes on while the rest comes from memory.
    places: HashMap<u64, (u16, u16)>,
    /// A cache of what each tree adds to the network's sum.
    trees: HashMap<Tree, Values>,
    /// The side of each letter that was read first.
    ends: [End; MAX_LETTERS],
    /// The sum of the messages that each region has received from its neighbours.
    received: [Values; MAX_REGIONS],
    code: Vec<u64>,
    corners: Vec<Corner>,
}

impl Predictor {
    pub fn with(network: Network) -> Self {
        Predictor { network: Some(network.into()), ..Predictor::default() }
    }

    pub(super) fn limit_cache(&mut self, bytes: usize) {
        self.max_seen = (bytes / 4 / size_of::<RegionFeatures>()).min(1 << 14);
    }

    pub(super) fn evaluate(&mut self, shapes: &mut Shapes, land: &[u64]) -> Option<Evaluation> {
        let mut totals = Totals::new();
        self.read::<true>(shapes, land, &mut totals)?;
        self.evaluation(&totals, CONFIDENCE.get())
    }

    /// [`Self::evaluate`] for misère play, where the network reads a whole position.
    pub(super) fn evaluate_sum<'a>(
        &mut self,
        shapes: &mut Shapes,
        parts: impl Iterator<Item = Summand<'a>>,
        describe: impl Fn(Tree) -> (misere::Values, Signature),
    ) -> Option<Evaluation> {
        let mut totals = Totals::new();
        for part in parts {
            match part {
                Summand::Land(land) => self.read::<true>(shapes, land, &mut totals)?,
                Summand::Tree(tree) => {
                    let network = self.network.as_deref()?;
                    if self.trees.len() > self.max_seen.max(MIN_SEEN) {
                        self.trees.clear();
                    }
                    let vector = || tree_vector(network, features::tree_tokens(describe(tree)));
                    network::add(&mut totals.sum, *self.trees.entry(tree).or_insert_with(vector));
                    totals.add_tree(tree);
                }
            }
        }
        self.evaluation(&totals, MISERE_CONFIDENCE)
    }

    #[inline(always)]
    fn evaluation(&self, totals: &Totals, confidence: f32) -> Option<Evaluation> {
        let (lives, member) = (totals.lives, totals.member());
        let [scores @ .., cost, proof] = self.network.as_deref()?.outputs(&totals.sum);
        let best =
            scores.iter().fold(f32::MIN, |best, &score| if score > best { score } else { best });
        let scale = confidence * std::f32::consts::LOG2_E;
        let probabilities = std::array::from_fn(|nimber| {
            let exponent = (scores[nimber ^ usize::from(lives % 2)] - best) * scale;
            exp2(if exponent > -30.0 { exponent } else { -30.0 })
        });
        let size = f32::from(lives) / TRUSTED_LIVES.get();
        let trust = 1.0 / (1.0 + (size * size) * (size * size));
        let [cost, proof] =
            [cost, proof].map(|log| (log * trust).clamp(-MAX_DOUBLINGS, MAX_DOUBLINGS));
        Some(Evaluation { prediction: Prediction { probabilities, member }, cost, proof })
    }

    pub(super) fn family_member(
        &mut self,
        shapes: &mut Shapes,
        land: &[u64],
    ) -> Option<FamilyMember> {
        self.family_of_sum(shapes, [Summand::Land(land)].into_iter())
    }

    pub(super) fn family_of_sum<'a>(
        &mut self,
        shapes: &mut Shapes,
        parts: impl Iterator<Item = Summand<'a>>,
    ) -> Option<FamilyMember> {
        let mut totals = Totals::new();
        for part in parts {
            match part {
                Summand::Land(land) => self.read::<false>(shapes, land, &mut totals)?,
                Summand::Tree(tree) => totals.add_tree(tree),
            }
        }
        totals.member()
    }

    /// Adds a land to `totals`. The network's sum is computed only with `SUM`.
    #[inline(always)]
    fn read<const SUM: bool>(
        &mut self,
        shapes: &mut Shapes,
        land: &[u64],
        totals: &mut Totals,
    ) -> Option<()> {
        let Totals { sum, fewest, subfamily, most, .. } = totals;
        let Predictor { network, seen: cache, places, ends, received, code, corners, .. } = self;
        let network = network.as_deref()?;
        if cache.len() > self.max_seen.max(MIN_SEEN) {
            cache.clear();
            places.clear();
        }
        let (mut bits, mut named, mut regions) = (Reader::new(land), 0, 0);
        let (mut family, mut half_lives) = (0_u64, 0);
        loop {
            let start = bits.place();
            let Some(tag) = code::read(&mut bits, 0, |tag, word| mix(tag ^ word)) else { break };
            let zeros = key::read_zeros(&mut bits);
            let tag = tag ^ u64::from(zeros);
            let (slot, ports) = places.get(&tag).copied().unwrap_or_else(|| {
                code::read_into(&mut Reader::at(land, start), code);
                let id = shapes.intern_code(code);
                let place = (cache.len() as u16, shapes[id].ports);
                cache.push(RegionFeatures::new(network, shapes, id, zeros, corners));
                places.insert(tag, place);
                place
            });
            let (seen, region) = (&cache[usize::from(slot)], regions % MAX_REGIONS);
            if SUM {
                received[region] = seen.embedding.keep;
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
                    network.receive(&mut received[region], gate, far);
                    network.receive(
                        &mut received[usize::from(end.region) % MAX_REGIONS],
                        end.gate,
                        &seen.embedding,
                    );
                }
            }
            family = family.wrapping_add(seen.colour.into());
            half_lives += seen.half_lives;
            *fewest = (*fewest).min(zeros.checked_sub(PERIODIC_FROM).unwrap_or(u16::MAX));
            (*subfamily, *most) = (subfamily.wrapping_add(seen.subfamily_colour), zeros.max(*most));
            regions += 1;
        }
        for received in received.iter().take(if SUM { regions } else { 0 }) {
            network::add(sum, network::relu(*received));
        }
        totals.lives += half_lives / 2;
        totals.family = totals.family.wrapping_add(mix(family));
        Some(())
    }
}

/// What a tree adds to the network's sum.
#[cold]
fn tree_vector(network: &Network, tokens: [features::Token; 6]) -> Values {
    let mut own = Values::default();
    tokens.into_iter().for_each(|token| network.add_token(&mut own, token));
    let kept = network::relu(network.embed(own).keep);
    network::add(&mut own, kept);
    own
}

impl RegionFeatures {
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
        RegionFeatures {
            embedding: network.embed(own),
            colour: colour as u32,
            subfamily_colour: mix(colour ^ u64::from(subfamily_zeros(zeros))) as u32,
            half_lives: 2 * (shape.lives + 3 * zeros) - shape.ports,
            gates,
            port_colours,
        }
    }
}
