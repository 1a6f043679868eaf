//! Counts clusters. A cluster is a permutation with marked occurrences of the patterns, such that
//! each marked occurrence overlaps the next and together they cover every entry.
//!
//! The count is a dynamic programme over the length. How a cluster can be extended depends only on
//! its last pattern and on the ranks of the entries that a later occurrence can share, so clusters
//! that agree in those ([`Heights`]) are merged into one state.

use super::pattern::Pattern;
use dashu_int::UBig;
use grundy_exact::Stopped;
use grundy_frame::Budget;
use hashbrown::HashMap;
use std::collections::VecDeque;

pub const LONGEST: usize = 16;
pub const MAX_DRAWS: usize = 250;

/// For each entry of the last occurrence that a later one can share, in increasing order, the
/// number of smaller entries outside that occurrence.
type Heights = [u8; LONGEST];

/// The numbers of clusters with an even and an odd number of marks.
pub type Tally = [UBig; 2];
type States = HashMap<Heights, Tally>;

/// The ways in which a pattern can follow others while sharing `shared` entries with them.
struct Link {
    shared: usize,
    /// Each pattern that it can follow. For each shared entry, that has its place in the heights,
    /// and the number of smaller entries of the occurrence that are not shared.
    sources: Vec<(usize, Vec<(usize, u8)>)>,
    /// The entries that are shared or kept, from the least up, and then one above them all.
    anchors: Vec<Anchor>,
}

struct Anchor {
    /// The pattern's other entries between the anchor before and this.
    skipped: usize,
    is_shared: bool,
    is_kept: bool,
}

impl Link {
    /// `kept` has, for each pattern, the maximum number of its final entries that another can
    /// share.
    fn new(patterns: &[Pattern], kept: &[usize], to: usize, shared: usize) -> Self {
        let length = patterns[to].0.len();
        let source = |from: usize| {
            let places = patterns[from].places().into_iter().enumerate();
            let held = places.filter(|(_, place)| place + kept[from] >= length).enumerate();
            let passed = held.filter(|(_, (_, place))| place + shared >= length).enumerate();
            (from, passed.map(|(nth, (held, (rank, _)))| (held, (rank - nth) as u8)).collect())
        };
        let follows = |&from: &usize| overlaps(&patterns[from], &patterns[to], shared);
        let (mut anchors, mut skipped) = (Vec::new(), 0);
        for place in patterns[to].places() {
            let (is_shared, is_kept) = (place < shared, place + kept[to] >= length);
            if is_shared || is_kept {
                anchors.push(Anchor { skipped: std::mem::take(&mut skipped), is_shared, is_kept });
            } else {
                skipped += 1;
            }
        }
        anchors.push(Anchor { skipped, is_shared: true, is_kept: false });
        Link { shared, sources: (0..patterns.len()).filter(follows).map(source).collect(), anchors }
    }
}

fn overlaps(first: &Pattern, second: &Pattern, shared: usize) -> bool {
    Pattern::of(&first.0[first.0.len() - shared..]) == Pattern::of(&second.0[..shared])
}

/// Pascal's triangle: the ways to interleave up to [`MAX_DRAWS`] entries with up to [`LONGEST`].
static SHUFFLES: [[u128; LONGEST]; MAX_DRAWS] = {
    let (mut ways, mut cell) = ([[1; LONGEST]; MAX_DRAWS], LONGEST);
    while cell < LONGEST * MAX_DRAWS {
        let (many, few) = (cell / LONGEST, cell % LONGEST);
        if few > 0 {
            ways[many][few] = ways[many - 1][few] + ways[many][few - 1];
        }
        cell += 1;
    }
    ways
};

/// Why a length was not finished.
enum Halt {
    Effort,
    Stopped(Stopped),
}

/// The clusters of one length after another.
pub struct Clusters<'a> {
    /// For each pattern, the links to it.
    links: Vec<Vec<Link>>,
    /// For the last few lengths, the latest first, the clusters that end in each pattern.
    layers: VecDeque<Vec<States>>,
    pattern_length: usize,
    length: usize,
    work: Work<'a>,
}

struct Work<'a> {
    steps_left: u64,
    /// The states that are held, and the bytes that each is charged.
    states: usize,
    bytes: usize,
    copies: usize,
    budget: &'a Budget,
}

impl Work<'_> {
    /// Adds a multiple of a tally to a state's.
    fn add(
        &mut self,
        to: &mut States,
        key: Heights,
        from: [&UBig; 2],
        ways: u128,
    ) -> Result<(), Halt> {
        self.steps_left = self.steps_left.checked_sub(1).ok_or(Halt::Effort)?;
        if self.steps_left.is_multiple_of(1 << 12) {
            let fits = self.budget.fits((self.states + to.len()).saturating_mul(self.bytes));
            fits.and(self.budget.check()).map_err(Halt::Stopped)?;
        }
        for (total, count) in to.entry(key).or_default().iter_mut().zip(from) {
            match ways {
                1 => *total += count,
                _ => *total += count * UBig::from(ways),
            }
        }
        Ok(())
    }

    /// Gives heights to the anchors in every way. `fixed` has those of the shared ones, `floor` is
    /// that of the anchor before, and `state` has the kept ones so far, with their number.
    fn extend(
        &mut self,
        (anchors, fixed, floor): (&[Anchor], &[u8], u8),
        (mut state, kept, ways): (Heights, usize, u128),
        tally: &Tally,
        to: &mut States,
    ) -> Result<(), Halt> {
        let Some((anchor, anchors)) = anchors.split_first() else {
            // One more mark changes the parity.
            return self.add(to, state, [&tally[1], &tally[0]], ways);
        };
        let (lowest, rest) =
            if anchor.is_shared { (fixed[0], &fixed[1..]) } else { (floor, fixed) };
        for height in lowest..=fixed[0] {
            if anchor.is_kept {
                state[kept] = height;
            }
            let ways = ways * SHUFFLES[usize::from(height - floor)][anchor.skipped];
            let kept = kept + usize::from(anchor.is_kept);
            self.extend((anchors, rest, height), (state, kept, ways), tally, to)?;
        }
        Ok(())
    }
}

impl<'a> Clusters<'a> {
    /// The count gives up after `effort` steps. `copies` is the number of counts that share the
    /// memory budget.
    pub fn new(patterns: &[Pattern], effort: u64, copies: usize, budget: &'a Budget) -> Self {
        let length = patterns[0].0.len();
        let most_shared = |first| {
            let is_shared = |&n: &usize| patterns.iter().any(|second| overlaps(first, second, n));
            (1..length).rfind(is_shared).unwrap_or(1)
        };
        let kept: Vec<_> = patterns.iter().map(most_shared).collect();
        let links = |to| {
            let links = (1..length).map(|shared| Link::new(patterns, &kept, to, shared));
            links.filter(|link| !link.sources.is_empty()).collect()
        };
        let work = Work { steps_left: effort, states: 0, bytes: 0, copies, budget };
        let (links, layers) = ((0..patterns.len()).map(links).collect(), VecDeque::new());
        Clusters { links, layers, pattern_length: length, length: length - 1, work }
    }

    /// Counts the clusters of the next length, by their last pattern. The first call is for the
    /// length of the patterns. Returns `None` once the effort is spent.
    pub fn advance(&mut self) -> Result<Option<Vec<Tally>>, Stopped> {
        self.length += 1;
        self.work.states = self.layers.iter().flatten().map(States::len).sum();
        self.work.bytes = (200 + 2 * self.length) * self.work.copies;
        let layer = match (0..self.links.len()).map(|to| self.ending_in(to)).collect() {
            Ok(layer) => layer,
            Err(Halt::Effort) => return Ok(None),
            Err(Halt::Stopped(stopped)) => return Err(stopped),
        };
        self.layers.truncate(self.pattern_length - 2);
        self.layers.push_front(layer);
        let total = |states: &States| [0, 1].map(|odd| states.values().map(|t| &t[odd]).sum());
        Ok(Some(self.layers[0].iter().map(total).collect()))
    }

    fn ending_in(&mut self, pattern: usize) -> Result<States, Halt> {
        let mut states = States::new();
        if self.layers.is_empty() {
            states.insert(Heights::default(), [UBig::ZERO, UBig::ONE]);
        }
        for Link { shared, sources, anchors } in &self.links[pattern] {
            let Some(layer) = self.layers.get(self.pattern_length - shared - 1) else { continue };
            let mut starts = States::new();
            for (from, passed) in sources {
                for (heights, tally) in &layer[*from] {
                    let mut fixed = [(self.length - self.pattern_length) as u8; LONGEST];
                    for (fixed, &(place, below)) in fixed.iter_mut().zip(passed) {
                        *fixed = heights[place] + below;
                    }
                    self.work.add(&mut starts, fixed, tally.each_ref(), 1)?;
                }
            }
            for (fixed, tally) in &starts {
                let start = (Heights::default(), 0, 1);
                self.work.extend((anchors, fixed, 0), start, tally, &mut states)?;
            }
        }
        self.work.states += states.len();
        Ok(states)
    }
}
