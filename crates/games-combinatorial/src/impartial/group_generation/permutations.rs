//! Groups that permutations in cycle notation generate.

use super::group::{Group, MAX_ORDER};
use grundy_frame::{Budget, Error, require};
use grundy_input::names::Names;
use grundy_input::numbers::{tuple, whole};
use hashbrown::HashSet;

const MAX_POINTS: usize = 1000;
const MAX_GENERATORS: usize = 100;

/// Disjoint cycles.
type Cycles = Vec<Vec<u64>>;

/// Whether the text for a group should be read as permutations, and not as a name.
pub fn is_notation(text: &str) -> bool {
    text.trim_start().starts_with(['(', '<', '[', '{']) || text.starts_with("Group")
}

/// Reads `(1,2,3)(4,5), (1 2)`, perhaps in brackets or in GAP's `Group(...)`.
pub fn read(text: &str) -> Result<Vec<Cycles>, Error> {
    let error = |at: usize, cause: &str| {
        Error::at("permutations", text, text[..at].chars().count() + 1, cause)
    };
    let wrapped = text.strip_prefix("Group(").and_then(|rest| rest.trim_end().strip_suffix(')'));
    let (mut at, end) = wrapped.map_or((0, text.len()), |inner| (6, 6 + inner.len()));
    let is_gap = |c: char| c.is_whitespace() || c == ',';
    let insides = text[at..end].split('(').skip(1).flat_map(|rest| rest.split(')').next());
    // With no separator in any cycle, as in (123)(45), each digit is a point.
    let by_digit = insides.into_iter().all(|inside| !inside.contains(is_gap));
    let (mut generators, mut seen): (Vec<Cycles>, _) = (Vec::new(), HashSet::new());
    while let Some(open) = text[at..end].find(|c: char| !is_gap(c) && !";<>[]{}".contains(c)) {
        let (gap, open) = (&text[at..at + open], at + open);
        let cycle = text[open..end].strip_prefix('(').and_then(|rest| rest.split_once(')'));
        let (inside, _) = cycle.ok_or_else(|| error(open, "a cycle like (1,2,3) is expected"))?;
        if generators.is_empty() || gap.contains([',', ';']) {
            generators.push(Vec::new());
            seen.clear();
        } else if !gap.is_empty() {
            let cause = "put a comma between two permutations, and nothing between cycles of one";
            return Err(error(open, cause));
        }
        let points: Vec<_> = match by_digit {
            true => inside.matches(|_| true).collect(),
            false => inside.split(is_gap).filter(|point| !point.is_empty()).collect(),
        };
        if matches!(points[..], [point] if point.len() > 1) {
            return Err(error(open, "separate this cycle's points as in the others, or omit it"));
        }
        let points: Result<Vec<_>, _> = points.into_iter().map(whole).collect();
        let points = points.map_err(|cause| error(open, &cause))?;
        if let Some(point) = points.iter().find(|&&point| !seen.insert(point)) {
            return Err(error(open, &format!("{point} comes twice in one permutation")));
        }
        generators.last_mut().expect("one was begun").push(points);
        at = open + inside.len() + 2;
    }
    Ok(generators)
}

fn name(images: &[u16], points: &[u64]) -> String {
    let (mut name, mut seen) = (String::new(), vec![false; images.len()]);
    for first in (0..images.len()).filter(|&point| usize::from(images[point]) != point) {
        let orbit = std::iter::successors(Some(first), |&point| Some(images[point].into()));
        let cycle = orbit.take_while(|&point| !std::mem::replace(&mut seen[point], true));
        let cycle: Vec<_> = cycle.map(|point| points[point]).collect();
        if !cycle.is_empty() {
            name += &tuple(cycle);
        }
    }
    if name.is_empty() { "()".to_owned() } else { name }
}

pub fn generated(generators: &[Cycles], budget: &Budget) -> Result<Group, Error> {
    let mut points: Vec<u64> = generators.iter().flatten().flatten().copied().collect();
    points.sort_unstable();
    points.dedup();
    require!(
        points.len() <= MAX_POINTS && generators.len() <= MAX_GENERATORS,
        "there may be at most {MAX_GENERATORS} permutations, of {MAX_POINTS} points"
    );
    let identity: Vec<u16> = (0..points.len() as u16).collect();
    let images = |cycles: &Cycles| {
        let (mut images, place) = (identity.clone(), |p| points.partition_point(|&q| q < p));
        for cycle in cycles {
            for (nth, &point) in cycle.iter().enumerate() {
                images[place(point)] = place(cycle[(nth + 1) % cycle.len()]) as u16;
            }
        }
        images
    };
    let generators: Vec<_> = generators.iter().map(images).collect();
    // Each element but the first is an earlier one times a generator, so its column of the table
    // follows from an earlier column and `steps`, the products with generators.
    let mut elements = Names::from_iter([identity]);
    let (mut origins, mut steps, mut at) = (vec![(0, 0)], Vec::new(), 0);
    while at < elements.len() {
        budget.check().and(budget.fits(12 * elements.len() * points.len()))?;
        for (nth, generator) in generators.iter().enumerate() {
            let product: Vec<_> = elements[at].iter().map(|&p| generator[usize::from(p)]).collect();
            let (number, is_new) = elements.insert_full(product);
            if is_new {
                origins.push((at, nth));
            }
            steps.push(number);
        }
        require!(
            elements.len() <= MAX_ORDER,
            "the permutations generate more than the limit of {MAX_ORDER} elements"
        );
        at += 1;
    }
    let names = elements.iter().map(|images| name(images, &points)).collect();
    Group::new(names, budget, |a, b, row| match origins[b] {
        _ if b == 0 => a,
        (earlier, nth) => steps[usize::from(row[earlier]) * generators.len() + nth],
    })
}
