//! Measures how many solved lands the tables hold: `capacity LANDS GIB WORDS`.
//!
//! The lands are artificial, with keys of WORDS words. They are inserted as values from a store
//! are.

use grundy_search::{Rules, Settings, Solver, Sum};
use std::ops::ControlFlow::{self, Continue};

#[derive(Clone)]
struct NoMoves;

impl Rules for NoMoves {
    fn options(&mut self, _: &[u64], _: impl FnMut(&Sum) -> ControlFlow<()>) -> ControlFlow<()> {
        Continue(())
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let numbers: Result<Vec<usize>, _> = std::env::args().skip(1).map(|n| n.parse()).collect();
    let [lands, gibibytes, words] = numbers?[..] else {
        return Err("usage: capacity LANDS GIB WORDS".into());
    };
    let mut solver = Solver::new(NoMoves, Settings::default().memory(gibibytes << 30));
    let (mut sum, mut key) = (Sum::default(), vec![0; words]);
    let mut make = |sum: &mut Sum, nth: usize| {
        key.fill(nth as u64);
        sum.clear();
        sum.add_land(&key, 1.0);
        sum.add_heap(nth as u16 % 7);
    };
    for nth in 0..lands {
        make(&mut sum, nth);
        solver.recall_lost(&sum);
    }
    let is_kept = |&nth: &usize| {
        make(&mut sum, nth);
        solver.known_nimbers(&sum).next() == Some(Some(sum.heap()))
    };
    let kept = (0..lands).filter(is_kept).count();
    println!("{kept} of {lands} lands kept, in {} MiB", solver.fact_bytes() >> 20);
    Ok(())
}
