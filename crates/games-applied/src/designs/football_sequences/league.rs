//! A league's rules, and what its table says of each team.

use grundy_frame::{Budget, Error, require};
use grundy_input::numbers::{items, within};
use num_integer::binomial;
use std::cmp::Ordering;
use std::str::FromStr;

pub const MAX_TEAMS: usize = 64;
pub const MAX_ROUNDS: usize = 8;
const MAX_OUTCOMES: usize = 8;
const MAX_RECORDS: usize = 2_000_000;

/// Points, wins, draws, losses and matches played.
pub type Tally = [i32; 5];
pub const POINTS: usize = 0;
pub const PLAYED: usize = 4;
pub const FIELDS: [&str; 5] = ["points", "wins", "draws", "losses", "matches"];

/// How many of a team's matches had each outcome.
pub type Record = [i32; MAX_OUTCOMES + 1];

/// The points that a match can give to one team and the other, best for the first team first.
#[derive(Clone)]
pub struct Scoring(pub Vec<[i32; 2]>);

/// Three points for a win, and one for a draw.
impl Default for Scoring {
    fn default() -> Self {
        Scoring(vec![[3, 0], [1, 1], [0, 3]])
    }
}

impl FromStr for Scoring {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut pairs = Vec::new();
        for item in items(text) {
            let (a, b) = item.split_once(['-', ':']).ok_or("write each result as in 3-0,1-1")?;
            let [a, b] = [within(0..=100)(a)?, within(0..=100)(b)?];
            pairs.extend([[a, b], [b, a]]);
        }
        pairs.sort_by_key(|&[a, b]: &[i32; 2]| (b - a, b));
        pairs.dedup();
        match pairs.len() {
            1..=MAX_OUTCOMES => Ok(Scoring(pairs)),
            _ => Err(format!("a match must have from 1 to {MAX_OUTCOMES} outcomes")),
        }
    }
}

impl std::fmt::Display for Scoring {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let pairs = self.0.iter().filter(|[a, b]| a >= b).map(|[a, b]| format!("{a}-{b}"));
        f.write_str(&pairs.collect::<Vec<_>>().join(", "))
    }
}

/// What a match adds to the tallies of its two teams.
pub type Outcome = [Tally; 2];

impl Scoring {
    pub fn outcomes(&self) -> Vec<Outcome> {
        let tally = |a: i32, b: i32| {
            let [won, drawn, lost] = [Ordering::Greater, Ordering::Equal, Ordering::Less]
                .map(|o| (a.cmp(&b) == o).into());
            [a, won, drawn, lost, 1]
        };
        self.0.iter().map(|&[a, b]| [tally(a, b), tally(b, a)]).collect()
    }
}

pub struct Team {
    pub name: String,
    /// The fields of the team's tally that the table gives. Every team has the same fields.
    pub given: [Option<i32>; 5],
}

impl Team {
    pub fn has(&self, tally: Tally) -> bool {
        self.given.iter().zip(tally).all(|(given, found)| given.is_none_or(|given| given == found))
    }
}

pub struct League {
    pub teams: Vec<Team>,
    pub rounds: usize,
    /// In an unfinished season the last is a match that is yet to be played.
    pub outcomes: Vec<Outcome>,
}

/// Visits each way to share `total` among the first `parts` places of a record.
pub fn share(total: i32, parts: usize, mut record: Record, visit: &mut dyn FnMut(Record)) {
    for count in if parts == 1 { total } else { 0 }..=total {
        record[parts - 1] = count;
        if parts == 1 { visit(record) } else { share(total - count, parts - 1, record, visit) }
    }
}

impl League {
    /// The number of matches that each team plays.
    pub fn games(&self) -> i32 {
        (self.rounds * (self.teams.len() - 1)) as i32
    }

    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let count = self.teams.len();
        (0..count).flat_map(move |a| (a + 1..count).map(move |b| [a, b]))
    }

    /// An outcome as the other team sees it.
    pub fn opposite(&self, outcome: usize) -> usize {
        let [own, other] = self.outcomes[outcome];
        self.outcomes.iter().position(|each| *each == [other, own]).unwrap_or(outcome)
    }

    pub fn tally(&self, record: &Record) -> Tally {
        let terms = || self.outcomes.iter().zip(record);
        std::array::from_fn(|field| terms().map(|(each, count)| each[0][field] * count).sum())
    }

    /// For each team, the records that agree with its line of the table.
    pub fn records(&self, budget: &Budget) -> Result<Vec<Vec<Record>>, Error> {
        let (games, kinds) = (self.games(), self.outcomes.len());
        let count = binomial(games as u128 + kinds as u128 - 1, kinds as u128 - 1);
        require!(
            count <= MAX_RECORDS as u128,
            "{games} matches with {kinds} outcomes make more than {MAX_RECORDS} records for a team"
        );
        let (mut all, mut kept) = (Vec::new(), 0);
        for team in &self.teams {
            budget.check().and(budget.fits((kept + count as usize) * size_of::<Record>()))?;
            let mut records = Vec::new();
            share(games, kinds, Record::default(), &mut |record| {
                records.extend(team.has(self.tally(&record)).then_some(record));
            });
            kept += records.len();
            all.push(records);
        }
        Ok(all)
    }

    /// Whether these outcomes, for each pair in each round, give the table.
    pub fn is_given_by(&self, results: &[Vec<usize>]) -> bool {
        let mut tallies = vec![Tally::default(); self.teams.len()];
        for (pair, outcomes) in self.pairs().zip(results) {
            for (team, gain) in
                outcomes.iter().flat_map(|&o| pair.into_iter().zip(self.outcomes[o]))
            {
                tallies[team].iter_mut().zip(gain).for_each(|(sum, more)| *sum += more);
            }
        }
        results.len() == self.pairs().count()
            && results.iter().all(|outcomes| outcomes.len() == self.rounds)
            && self.teams.iter().zip(tallies).all(|(team, tally)| team.has(tally))
    }
}
