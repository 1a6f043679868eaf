//! Writes the gadget table to standard output, or with the argument `misere` the table for misère
//! play. See `docs/gadgets.md`.
//!
//! Each round searches some positions with the table so far, sorts the gadgets it met into
//! classes of equals with the plain rules, and swaps each common one for the least of its class.

mod misere;
mod normal;

use grundy_reference::Drawing;
use grundy_sprouts::{Convention, Position, survey};
use std::collections::{BTreeMap, BTreeSet, HashMap};

const HEADER: &str = "\
# Gadget swaps, written by examples/gadgets and proved again by tests/sprouts/gadgets.rs.
# A and B are the ports. See docs/gadgets.md.
";

/// Which gadgets get a line.
struct Plan {
    convention: Convention,
    /// The spots of the starts that are searched.
    starts: &'static [usize],
    /// The expansions allowed for each start, round by round.
    rounds: &'static [usize],
    /// A gadget met less often than this in every round is left out.
    min_sightings: usize,
}

type Rank = (usize, usize, usize);

/// Gadgets, sorted into classes whose members are equal up to a nim heap.
trait Classes {
    /// Plays a gadget out, and gives its string as the table writes it.
    fn add(&mut self, gadget: Drawing) -> String;

    /// The least gadget known in the class of one that was added, and the heap between the two.
    fn least(&mut self, gadget: &str) -> (String, u16);
}

fn main() -> Result<(), String> {
    let table = match std::env::args().nth(1).as_deref() {
        None => table(normal::PLAN, normal::NormalClasses::default()),
        Some("misere") => table(misere::PLAN, misere::MisereClasses::default()),
        Some(other) => return Err(format!("`{other}` is not `misere`")),
    };
    print!("{table}");
    Ok(())
}

fn table(plan: Plan, mut classes: impl Classes) -> String {
    let starts: Vec<_> = plan.starts.iter().filter_map(|&spots| Position::start(spots)).collect();
    let (mut common, mut table) = (BTreeSet::new(), String::from(HEADER));
    for &expansions in plan.rounds {
        let met = survey::gadgets_met(plan.convention, &table, &starts, expansions);
        let seen = met.len();
        for (text, _) in met.into_iter().filter(|&(_, count)| count >= plan.min_sightings) {
            common.insert(classes.add(Drawing::read_gadget(&text)));
        }
        let lines = swaps(&mut classes, &common);
        eprintln!("{seen} gadgets met, {} common, {} swaps", common.len(), lines.len());
        table = HEADER.to_owned() + &lines.into_values().collect::<String>();
    }
    table
}

fn rank(gadget: &str) -> Rank {
    Drawing::read_gadget(gadget).rank()
}

/// Makes `member` the least of its class, unless a lesser one is known.
fn keep_least<T: Ord>(least: &mut HashMap<usize, T>, class: usize, member: T) {
    if least.get(&class).is_none_or(|known| member < *known) {
        least.insert(class, member);
    }
}

/// The lines for those of `gadgets` that are not the least of their class, smallest first.
fn swaps(
    classes: &mut impl Classes,
    gadgets: &BTreeSet<String>,
) -> BTreeMap<(Rank, String), String> {
    let mut lines = BTreeMap::new();
    for gadget in gadgets {
        let (replacement, heap) = classes.least(gadget);
        let heap = if heap == 0 { String::new() } else { format!(" + *{heap}") };
        if rank(&replacement) < rank(gadget) {
            lines.insert(
                (rank(gadget), gadget.clone()),
                format!("{gadget} = {replacement}{heap}\n"),
            );
        }
    }
    lines
}
