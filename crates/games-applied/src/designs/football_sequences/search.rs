//! Branch and bound for results that give a table.
//!
//! Each team chooses a record, and each pair of teams chooses the outcomes of its matches. The
//! options of one team or pair form a *block*. An option is a vector with a coordinate for each
//! team and outcome, positive for a pair's option and negative for a team's. The table is possible
//! when one vector from each block can be chosen so that they sum to zero.
//!
//! The linear relaxation lets a block spread a unit of *mass* over its options, and coordinate
//! descent moves mass to shrink the weighted sum. The *price* of an option is its inner product
//! with that sum. If the cheapest options of all blocks have a positive total price, then by
//! Farkas's lemma no choice sums to zero. That test is done in whole numbers, so however roughly
//! the descent converges, it never refutes a possible table.

use super::league::{League, Record, share};
use grundy_frame::{Budget, Error};
use std::ops::Range;

/// The mass of a block.
const UNIT: i64 = 1 << 16;
/// A sum whose square is below this is taken for zero. With whole choices, it then is zero.
const NEGLIGIBLE: i64 = UNIT * UNIT / 2000;
/// The mass of an option that is ruled out.
const OUT: i64 = -1;

pub enum Verdict {
    /// The outcome for each pair in each round.
    Results(Vec<Vec<usize>>),
    /// Not even the relaxation has a solution.
    Unbalanced,
    Exhausted,
}

#[derive(Clone)]
struct Node {
    masses: Vec<i64>,
    sum: Vec<i64>,
}

enum Ending {
    Found(Node),
    Refuted,
    Restart,
}

struct Search<'a> {
    /// The nonzero coordinates of each option.
    options: Vec<Vec<(usize, i64)>>,
    /// The teams' options, and then the pairs'.
    blocks: Vec<Range<usize>>,
    teams: usize,
    /// How often branching on each block has failed at once. Restarts begin with the worst.
    failures: Vec<u64>,
    /// The failures left before a restart.
    patience: u64,
    sweeps: u64,
    /// Whether every record is fixed before any match, as in every other run.
    records_first: bool,
    budget: &'a Budget,
}

impl Search<'_> {
    fn price(&self, option: usize, node: &Node) -> i64 {
        self.options[option].iter().map(|&(at, count)| count * node.sum[at]).sum()
    }

    /// The square of the distance between two options.
    fn distance(&self, a: usize, b: usize) -> i64 {
        let dot = |a: usize, b: usize| -> i64 {
            let entry =
                |at| self.options[b].iter().find(|each| each.0 == at).map_or(0, |each| each.1);
            self.options[a].iter().map(|&(at, count)| count * entry(at)).sum()
        };
        dot(a, a) + dot(b, b) - 2 * dot(a, b)
    }

    fn add(&self, option: usize, mass: i64, node: &mut Node) {
        node.masses[option] += mass;
        self.options[option].iter().for_each(|&(at, count)| node.sum[at] += count * mass);
    }

    /// Rules an option out, and gives its mass to another.
    fn replace(&self, old: usize, new: usize, node: &mut Node) {
        let mass = node.masses[old].max(0);
        self.add(old, -mass, node);
        self.add(new, mass, node);
        node.masses[old] = OUT;
    }

    fn live(&self, block: usize, node: &Node) -> impl Iterator<Item = usize> {
        self.blocks[block].clone().filter(|&option| node.masses[option] != OUT)
    }

    /// Moves mass from a block's most expensive option to its cheapest.
    fn descend(&self, block: usize, node: &mut Node) {
        let (mut cheap, mut expensive) = ((i64::MAX, 0), (i64::MIN, 0));
        for option in self.live(block, node) {
            let priced = (self.price(option, node), option);
            cheap = cheap.min(priced);
            expensive = if node.masses[option] > 0 { expensive.max(priced) } else { expensive };
        }
        if expensive.0 > cheap.0 {
            let mass = ((expensive.0 - cheap.0) / self.distance(expensive.1, cheap.1))
                .min(node.masses[expensive.1]);
            self.add(expensive.1, -mass, node);
            self.add(cheap.1, mass, node);
        }
    }

    fn is_balanced(node: &Node) -> bool {
        node.sum.iter().map(|each| each * each).sum::<i64>() < NEGLIGIBLE
    }

    /// Whether the relaxation proves that a node has no solution.
    fn refutes(&self, node: &mut Node) -> Result<bool, Error> {
        let blocks = 0..self.blocks.len();
        for sweep in 0..self.sweeps {
            self.budget.check()?;
            if Self::is_balanced(node) {
                break;
            }
            blocks.clone().for_each(|block| self.descend(block, node));
            let cheapest = |block| self.live(block, node).map(|each| self.price(each, node)).min();
            if sweep % 4 == 3 && blocks.clone().filter_map(cheapest).sum::<i64>() > 0 {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The live option of a block that is nearest to the block's weighted mean, other than `but`.
    fn nearest(&self, block: usize, node: &Node, but: Option<usize>) -> Option<usize> {
        let held: Vec<_> = self.live(block, node).filter(|&each| node.masses[each] > 0).collect();
        let spread =
            |&a: &usize| held.iter().map(|&b| node.masses[b] * self.distance(a, b)).sum::<i64>();
        self.live(block, node).filter(|&each| Some(each) != but).min_by_key(spread)
    }

    /// Searches below a node that the relaxation has not refuted. What is ruled out stays so.
    fn explore(&mut self, node: &mut Node, depth: usize) -> Result<Ending, Error> {
        self.budget.fits((depth + 16) * 8 * (node.masses.len() + node.sum.len()))?;
        loop {
            let urgency = |block: usize| {
                let top = self.live(block, node).map(|option| node.masses[option]).max();
                let (is_team, failures) = (block < self.teams, self.failures[block]);
                (is_team && self.records_first, top < Some(UNIT), failures, is_team, top, block)
            };
            let open = (0..self.blocks.len()).filter(|&b| self.live(b, node).nth(1).is_some());
            let most_urgent = open.map(urgency).max();
            if most_urgent.is_none_or(|(is_first, is_split, ..)| !is_first && !is_split)
                && Self::is_balanced(node)
            {
                return Ok(Ending::Found(node.clone()));
            }
            let Some((.., block)) = most_urgent else { return Ok(Ending::Refuted) };
            if self.patience == 0 {
                return Ok(Ending::Restart);
            }
            let chosen = self.nearest(block, node, None).unwrap_or_default();
            let mut child = node.clone();
            for other in self.blocks[block].clone().filter(|&other| other != chosen) {
                self.replace(other, chosen, &mut child);
            }
            if !self.fails(block, &mut child)? {
                match self.explore(&mut child, depth + 1)? {
                    Ending::Refuted => {}
                    ending => return Ok(ending),
                }
            }
            let next = self.nearest(block, node, Some(chosen)).unwrap_or_default();
            self.replace(chosen, next, node);
            if self.fails(block, node)? {
                return Ok(Ending::Refuted);
            }
        }
    }

    fn fails(&mut self, block: usize, node: &mut Node) -> Result<bool, Error> {
        let fails = self.refutes(node)?;
        self.failures[block] += u64::from(fails);
        self.patience = self.patience.saturating_sub(fails.into());
        Ok(fails)
    }
}

/// `records` lists the records that each team could have. Every team must have at least one.
pub fn decide(league: &League, records: &[Vec<Record>], budget: &Budget) -> Result<Verdict, Error> {
    let (teams, kinds) = (league.teams.len(), league.outcomes.len());
    let mut meetings = Vec::new();
    share(league.rounds as i32, kinds, Record::default(), &mut |record| meetings.push(record));
    let count = records.iter().map(Vec::len).sum::<usize>() + meetings.len() * teams * teams / 2;
    budget.fits(count * (128 + 32 * kinds))?;
    let entries =
        |record: Record| (0..kinds).map(move |o| (o, i64::from(record[o]))).filter(|e| e.1 > 0);
    let (mut options, mut blocks) = (Vec::<Vec<_>>::new(), Vec::new());
    for (team, records) in records.iter().enumerate() {
        budget.check()?;
        blocks.push(options.len()..options.len() + records.len());
        options.extend(
            records.iter().map(|&r| entries(r).map(|(o, n)| (team * kinds + o, -n)).collect()),
        );
    }
    for [a, b] in league.pairs() {
        budget.check()?;
        blocks.push(options.len()..options.len() + meetings.len());
        let both = |(o, n)| [(a * kinds + o, n), (b * kinds + league.opposite(o), n)];
        options.extend(meetings.iter().map(|&meeting| entries(meeting).flat_map(both).collect()));
    }
    let mut root = Node { masses: vec![0; options.len()], sum: vec![0; teams * kinds] };
    let failures = vec![0; blocks.len()];
    let mut search = Search {
        options,
        blocks,
        teams,
        failures,
        patience: 0,
        sweeps: 2000,
        records_first: false,
        budget,
    };
    for block in &search.blocks {
        search.add(block.start + block.len() / 2, UNIT, &mut root);
    }
    if search.refutes(&mut root)? {
        return Ok(Verdict::Unbalanced);
    }
    // The number of failures allowed before a restart grows without bound, so some run completes.
    let (mut patience, mut run) = (8, 0);
    loop {
        (patience, run) = (patience + patience / 4, run + 1);
        budget.progress(format_args!("search {run}"))?;
        (search.patience, search.sweeps) = (patience, 100 + 40 * run);
        search.records_first = run % 2 == 0;
        let learnt = search.failures.clone();
        // Teams with few records are at the ends of the table, where contradictions tend to lie.
        for team in (0..teams).filter(|_| run % 2 == 0) {
            search.failures[team] = (1 << 20) / search.live(team, &root).count() as u64;
        }
        match search.explore(&mut root, 0)? {
            Ending::Restart if search.records_first => search.failures = learnt,
            Ending::Restart => {}
            Ending::Refuted => return Ok(Verdict::Exhausted),
            Ending::Found(node) => {
                let outcomes = |block: &Range<usize>| {
                    let chosen = node.masses[block.clone()].iter().position(|&mass| mass == UNIT);
                    let counts = entries(meetings[chosen.unwrap_or_default()]);
                    counts.flat_map(|(o, n)| std::iter::repeat_n(o, n as usize)).collect()
                };
                return Ok(Verdict::Results(search.blocks[teams..].iter().map(outcomes).collect()));
            }
        }
    }
}
