//! Marks the nimbers of selected options, for a block of heaps at a time. A probe describes one
//! option of every sufficiently large heap. The mex of a heap cannot be a marked nimber.

/// The heaps in a block.
const LANES: usize = 16;

/// A row has a byte for every 16-bit nimber, so that no index needs a bounds check. The padding
/// keeps rows apart in the cache.
const ROW: usize = (1 << 16) + 576;

const MARK: u8 = u8::MAX;

/// An option of each heap n above `distance`, whose nimber is G(n - distance) xor `nimber`.
#[derive(Clone, Copy)]
struct Probe {
    distance: u32,
    nimber: u16,
}

pub struct Probes {
    /// The probes that apply to every heap of the block, and read only heaps before the block.
    far: Vec<Probe>,
    near: Vec<Probe>,
    rows: Box<[u8; LANES * ROW]>,
    /// The row of the next heap.
    lane: usize,
    /// The union of the bits of all nimbers so far. No mark lies above it.
    bits: u16,
}

/// The nimbers that one heap is known to reach.
pub struct Marks<'a>(&'a [u8]);

impl Marks<'_> {
    /// The least nimber from this one on that has no mark.
    pub fn next_free(&self, mut nimber: usize) -> usize {
        while let Some(&eight) = self.0[nimber..].first_chunk() {
            let marked = u64::from_le_bytes(eight).trailing_ones() as usize / 8;
            nimber += marked;
            if marked < 8 {
                break;
            }
        }
        nimber
    }
}

impl Probes {
    pub fn new() -> Self {
        let rows = vec![0; LANES * ROW].try_into().expect("it has this length");
        Probes { far: Vec::new(), near: Vec::new(), rows, lane: LANES, bits: 0 }
    }

    pub fn count(&self) -> usize {
        self.far.len() + self.near.len()
    }

    /// The memory that the probes use, with room to grow.
    pub fn bytes(&self) -> usize {
        4 * size_of::<Probe>() * self.count()
    }

    /// Drops every probe.
    pub fn clear(&mut self) {
        self.far.clear();
        self.near.clear();
        self.lane = LANES;
    }

    pub fn add(&mut self, distance: usize, nimber: u16) {
        self.near.push(Probe { distance: distance as u32, nimber });
    }

    /// The marks of the heap after `values`. Successive calls must be for successive heaps, and the
    /// first may come only before any nimber above 15.
    pub fn marks(&mut self, values: &[u16]) -> Marks<'_> {
        let heap = values.len();
        self.bits |= values[heap - 1] | 15;
        if self.lane == LANES {
            self.start_block(values);
        }
        let row = &mut self.rows[self.lane * ROW..][..ROW];
        self.lane += 1;
        for probe in self.near.iter().filter(|probe| (probe.distance as usize) < heap) {
            row[usize::from(values[heap - probe.distance as usize] ^ probe.nimber)] = MARK;
        }
        Marks(row)
    }

    /// A far probe reads adjacent values, so each of its marks is a load, an xor and a store.
    fn start_block(&mut self, values: &[u16]) {
        let Probes { far, near, rows, lane, bits } = self;
        let heap = values.len();
        *lane = 0;
        far.extend(near.extract_if(.., |probe| (LANES..heap).contains(&(probe.distance as usize))));
        rows.chunks_exact_mut(ROW).for_each(|row| row[..=usize::from(*bits)].fill(0));
        mark_block(rows, far, values);
    }
}

fn mark_block(rows: &mut [u8; LANES * ROW], far: &[Probe], values: &[u16]) {
    for &Probe { distance, nimber } in far {
        let read = &values[values.len() - distance as usize..][..LANES];
        for lane in 0..LANES {
            rows[lane * ROW + usize::from(read[lane] ^ nimber)] = MARK;
        }
    }
}
