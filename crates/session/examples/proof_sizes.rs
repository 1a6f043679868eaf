//! For each target of some books, the size of a proof of that target alone.
//!
//! `proof_sizes FILE.book...` prints the target, its verdict, its claims and its lands. The books
//! must be for one convention. It takes their values on trust, so verify them first.

use grundy_session::{Books, Failure, machine};
use grundy_sprouts::{Budget, Goal, Settings, Solver};
use std::collections::BTreeSet;
use std::path::PathBuf;

fn main() -> Result<(), Failure> {
    let paths: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let (memory, mut done) = (machine::memory_limit(None), BTreeSet::new());
    let budget = Budget::default().with_memory(memory);
    // A target is measured with the first book that has it, and with that book's parents.
    for path in paths {
        let books = Books::read(&[path], &budget)?;
        let (book, settings) = (&books.all()[0], Settings::default().threads(machine::cores()));
        let mut solver = Solver::with_convention(book.convention, settings.memory(memory / 2));
        solver.trust(&Vec::from_iter(books.all()), &budget)?;
        for (target, verdict) in book.targets.iter().filter(|own| done.insert(own.0.clone())) {
            let proof =
                solver.certify(std::slice::from_ref(target), Goal::Outcome, &budget, memory / 2)?;
            println!("{target}\t{verdict}\t{}\t{}", proof.claims(), proof.values(&budget)?.len());
        }
    }
    Ok(())
}
