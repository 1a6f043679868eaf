//! Game forms, preferences over their outcomes, and their pure equilibria.

use grundy_exact::Stopped;
use grundy_frame::{Context, Error, require};
use grundy_input::matrix::{Entries, Matrix, Spec};
use grundy_input::names::{Namer, shown};
use grundy_input::{Cell, Input, Name, Source};

/// A set of outcomes.
pub type Set = u128;

const MAX_STRATEGIES: usize = 1000;

pub fn members(set: Set) -> impl Iterator<Item = usize> {
    (0..Set::BITS as usize).filter(move |&outcome| set >> outcome & 1 == 1)
}

pub struct Form {
    /// The names of the outcomes, in order of appearance.
    pub labels: Vec<String>,
    pub cells: Vec<Vec<usize>>,
    /// The outcomes in each row, and in each column.
    lines: [Vec<Set>; 2],
}

/// A strict partial order on the outcomes.
pub struct Preference {
    /// For each outcome, those that are preferred to it.
    better: Vec<Set>,
}

/// Opens a form, with its letters spelt out as cells if it is as short as `xy/yx`.
fn open<'a>(input: &Input, context: &'a Context) -> Result<Source<'a>, Error> {
    let rows = || input.split(['/', ';']).map(str::trim);
    let is_short = rows().count() > 1 && rows().all(|row| row.chars().all(char::is_alphanumeric));
    if !is_short || input.is_file() {
        return context.files().open(input, "the form");
    }
    let spelt =
        |row: &str| row.chars().flat_map(|letter| [letter, ' ']).chain([';']).collect::<String>();
    Ok(context.files().inline(&rows().map(spelt).collect::<String>(), "the form"))
}

impl Form {
    pub fn read(input: &Input, context: &Context) -> Result<Self, Error> {
        let sheet = open(input, context)?.sheet()?;
        let read = |cell: &Cell| match cell.is_empty() {
            true => Err("a cell names no outcome".to_owned()),
            false => Ok(cell.to_string()),
        };
        let spec = Spec { entries: Entries::Names, ..Spec::new(&read, MAX_STRATEGIES) };
        let matrix = Matrix::read(&sheet, &spec)?;
        let (mut namer, mut cells) = (Namer::new(&sheet), Vec::new());
        for (row, line) in matrix.rows.into_iter().zip(matrix.lines) {
            context.check()?;
            let number =
                |label: String| namer.number(line, &Cell { text: label.into(), ..Cell::default() });
            cells.push(row.into_iter().map(number).collect::<Result<_, _>>()?);
            require!(
                namer.names.len() <= Set::BITS as usize,
                "there may be at most {} outcomes",
                Set::BITS
            );
        }
        Ok(Form::new(namer.finish()?.into_iter().map(String::from).collect(), cells))
    }

    pub fn new(labels: Vec<String>, cells: Vec<Vec<usize>>) -> Self {
        let mut lines = [vec![0; cells.len()], vec![0; cells[0].len()]];
        for (row, outcomes) in cells.iter().enumerate() {
            for (column, outcome) in outcomes.iter().enumerate() {
                lines[0][row] |= 1 << outcome;
                lines[1][column] |= 1 << outcome;
            }
        }
        Form { labels, cells, lines }
    }

    fn all(&self) -> Set {
        Set::MAX >> (Set::BITS as usize - self.labels.len())
    }

    /// Up to `max_sets` of the sets of outcomes that contain no row and meet every column. These
    /// are the sets for which the form is undetermined, and a backtracking search finds them.
    pub fn undetermined(&self, max_sets: usize, context: &Context) -> Result<Vec<Set>, Stopped> {
        // Each entry has the outcomes that are put outside the set, and those put inside.
        let (mut found, mut stack) = (Vec::new(), vec![[0, 0]]);
        while let Some(placed) = stack.pop().filter(|_| found.len() < max_sets) {
            context.check()?;
            // A row needs an outcome outside, and a column one inside. The tightest need goes first.
            let open = self.all() & !(placed[0] | placed[1]);
            let needs = |side: usize| {
                let unmet = self.lines[side].iter().filter(move |&&line| line & placed[side] == 0);
                unmet.map(move |line| (side, line & open))
            };
            let need = needs(0).chain(needs(1)).min_by_key(|need| need.1.count_ones());
            let (side, choices) = need.unwrap_or((0, open));
            if choices != 0 {
                for side in [1 - side, side] {
                    let mut next = placed;
                    next[side] |= 1 << choices.trailing_zeros();
                    stack.push(next);
                }
            } else if need.is_none() {
                found.push(placed[1]);
            }
        }
        found.sort_unstable_by_key(|set| (set.count_ones(), *set));
        Ok(found)
    }

    /// The cells from which neither player can move to a preferred outcome.
    pub fn equilibria(&self, [first, second]: &[Preference; 2]) -> Vec<[usize; 2]> {
        let [rows, columns] = &self.lines;
        let is_stable = |&[row, column]: &[usize; 2]| {
            let outcome = self.cells[row][column];
            columns[column] & first.better[outcome] == 0 && rows[row] & second.better[outcome] == 0
        };
        (0..rows.len())
            .flat_map(|row| (0..columns.len()).map(move |column| [row, column]))
            .filter(is_stable)
            .collect()
    }

    /// The equilibrium that the transfer from win-lose games gives. A determined form has one.
    pub fn constructed(&self, [first, second]: &[Preference; 2]) -> Option<[usize; 2]> {
        let row_inside = |set: Set| self.lines[0].iter().position(|row| row & !set == 0);
        let (order, mut kept) = (first.extended(), self.all());
        for outcome in &order {
            if row_inside(kept ^ 1 << outcome).is_some() {
                kept ^= 1 << outcome;
            }
        }
        let favourite = second.extended().into_iter().rfind(|outcome| kept >> outcome & 1 == 1)?;
        let better = order.iter().rev().take_while(|&&outcome| outcome != favourite);
        let avoided = better.fold(kept ^ 1 << favourite, |set, outcome| set | 1 << outcome);
        Some([row_inside(kept)?, self.lines[1].iter().position(|column| column & avoided == 0)?])
    }
}

impl Preference {
    /// Reads chains from worst to best, such as `yxz`, `lose<draw<win` or `x<y;x<z`.
    pub fn read(order: &Name, labels: &[String]) -> Result<Self, String> {
        let find = |name: &str| labels.iter().position(|label| label == name);
        let (mut better, mut named) = (vec![0; labels.len()], 0 as Set);
        let typed = order.items();
        let chains: Vec<_> =
            if typed.is_some() { vec![""] } else { order.split(';').map(str::trim).collect() };
        for chain in chains {
            let names: Vec<_> = match ['<', ',', ' '].into_iter().find(|&mark| chain.contains(mark))
            {
                _ if typed.is_some() => typed.iter().flatten().map(String::as_str).collect(),
                _ if find(chain).is_some() => vec![chain],
                Some(mark) => {
                    chain.split(mark).map(str::trim).filter(|name| !name.is_empty()).collect()
                }
                None => chain.split_inclusive(|_| true).collect(),
            };
            let mut above = 0;
            for name in names.into_iter().rev() {
                let unknown = || format!("{} is not an outcome of the form", shown(name));
                let outcome = find(name).ok_or_else(unknown)?;
                better[outcome] |= above;
                above |= 1 << outcome;
            }
            named |= above;
        }
        for middle in 0..labels.len() {
            let beyond = better[middle];
            better.iter_mut().filter(|set| **set >> middle & 1 == 1).for_each(|set| *set |= beyond);
        }
        for (outcome, label) in labels.iter().enumerate() {
            if named >> outcome & 1 == 0 {
                return Err(format!("the outcome `{label:.40}` is left out"));
            } else if better[outcome] >> outcome & 1 == 1 {
                return Err(format!("`{label:.40}` is preferred to itself"));
            }
        }
        Ok(Preference { better })
    }

    /// A total order that agrees with it, from worst to best: a worse outcome has more above it.
    fn extended(&self) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.better.len()).collect();
        order.sort_by_key(|&outcome| self.better[outcome].count_zeros());
        order
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::seq::SliceRandom;
    use rand::{Rng, SeedableRng};

    #[test]
    fn search_finds_every_undetermined_set_and_without_one_the_construction_succeeds() {
        let (mut rng, mut determined) = (rand_pcg::Pcg64::seed_from_u64(1), 0);
        for _ in 0..2000 {
            let [height, width, count] = [(); 3].map(|()| rng.random_range(1..=5));
            let labels: Vec<_> = ('a'..='z').take(count).map(String::from).collect();
            let mut row = || (0..width).map(|_| rng.random_range(0..count)).collect();
            let form = Form::new(labels.clone(), (0..height).map(|_| row()).collect());
            let is_open = |set: &Set| {
                let wins = |row: usize, column: usize| set >> form.cells[row][column] & 1 == 1;
                !(0..height).any(|r| (0..width).all(|c| wins(r, c)))
                    && (0..width).all(|c| (0..height).any(|r| wins(r, c)))
            };
            let mut found = form.undetermined(99, &Context::default()).unwrap();
            found.sort_unstable();
            assert_eq!(found, (0..1 << count).filter(is_open).collect::<Vec<_>>());
            let preferences = [(); 2].map(|()| {
                let mut order = labels.clone();
                order.shuffle(&mut rng);
                order.insert(rng.random_range(0..=count), ";".to_owned());
                Preference::read(&Input::from(&*order.concat()).into(), &labels).unwrap()
            });
            match form.constructed(&preferences) {
                Some(cell) => assert!(form.equilibria(&preferences).contains(&cell)),
                None => assert!(!found.is_empty()),
            }
            determined += usize::from(found.is_empty());
        }
        assert!((500..1500).contains(&determined), "{determined}");
    }
}
