//! The table of nimbers.
//!
//! A queen's options are the earlier cells of its row, column and diagonal. Each such line keeps a
//! bit set of the nimbers seen on it so far, so a cell's nimber is the first bit that is clear in
//! all three sets and is not the nimber of a jump. This tests 64 candidates at a time, and never
//! lists the moves.

use super::{Queen, sorted};
use grundy_frame::{Budget, Stopped};

/// The nimbers of the cells with x <= y and x < `width`, in order of y.
pub struct Nimbers {
    width: usize,
    values: Vec<u32>,
}

impl Nimbers {
    /// Tabulates every cell that can be reached from `corner`.
    pub fn new(queen: Queen, corner: [u64; 2], budget: &Budget) -> Result<Self, Stopped> {
        let [width, height] = sorted(corner).map(|heap| heap as usize + 1);
        // A nimber is at most x + y.
        let words = (width + height) / 64 + 1;
        let mut table = Nimbers { width, values: Vec::new() };
        let cells = table.start(height);
        budget.fits(4 * cells + 8 * words * (2 * width + 1))?;
        table.values.reserve_exact(cells);
        // By symmetry, row i and column i share a set. The rows from `width` on reuse a single set,
        // and each new diagonal reuses the set of the diagonal that has just left the table.
        let mut lines = vec![0_u64; (width + 1) * words];
        let mut diagonals = vec![0_u64; width * words];
        // How many words at the start of each line's set are full.
        let (mut full, mut due) = (vec![0; width], 0);
        for y in 0..height {
            if table.values.len() >= due {
                due += 1 << 16;
                budget.progress(format_args!("{y} of {height} rows of nimbers"))?;
            }
            let (row, mut diagonal) = (y.min(width) * words, y % width * words);
            if y >= width {
                let live = full.iter().copied().min().unwrap_or(0)..(y + width) / 64 + 1;
                lines[row..][live.clone()].fill(0);
                diagonals[diagonal..][live].fill(0);
            }
            for (x, full) in full.iter_mut().enumerate().take(y + 1) {
                let column = x * words;
                let jumps = queen.landings([x as u64, y as u64]);
                let jumps = jumps.map(|to| to.map(|to| table.at(to) as usize));
                let sets = [&lines[row..], &lines[column..], &diagonals[diagonal..]];
                let nimber = mex(sets.map(|set| &set[..words]), *full, jumps);
                table.values.push(nimber as u32);
                let (word, bit) = (nimber / 64, 1 << (nimber % 64));
                lines[row + word] |= bit;
                lines[column + word] |= bit;
                diagonals[diagonal + word] |= bit;
                while lines[column + *full] == u64::MAX {
                    *full += 1;
                }
                diagonal = diagonal.checked_sub(words).unwrap_or((width - 1) * words);
            }
        }
        Ok(table)
    }

    /// The number of cells before row y.
    fn start(&self, y: usize) -> usize {
        let short = y.min(self.width);
        short * (short + 1) / 2 + (y - short) * self.width
    }

    pub fn at(&self, cell: [u64; 2]) -> u32 {
        let [x, y] = sorted(cell);
        self.values[self.start(y as usize) + x as usize]
    }

    pub fn greatest(&self) -> u32 {
        self.values.iter().copied().max().unwrap_or(0)
    }
}

/// The least number, from word `first` on, that is in none of the sets and is neither of `others`.
fn mex([a, b, c]: [&[u64]; 3], first: usize, others: [Option<usize>; 2]) -> usize {
    let union = a[first..].iter().zip(&b[first..]).zip(&c[first..]).map(|((a, b), c)| a | b | c);
    let free = |(nth, met): (usize, u64)| {
        let here = others.iter().flatten().filter(|&other| other / 64 == first + nth);
        let met = here.fold(met, |met, other| met | 1 << (other % 64));
        (met != u64::MAX).then(|| 64 * (first + nth) + met.trailing_ones() as usize)
    };
    let mut open = union.enumerate().filter(|&(_, met)| met != u64::MAX);
    open.find_map(free).expect("the sets have room for every nimber")
}
