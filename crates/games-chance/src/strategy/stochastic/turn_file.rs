//! Reads a turn-based game.

use super::transitions::{Transition, Transitions, amount};
use grundy_exact::{Player, Rational, Turn};
use grundy_frame::{Context, Error};
use grundy_input::Input;
use grundy_input::columns::Column;
use grundy_input::names::Names;

const COLUMNS: [Column; 3] = [
    Column::names("owner player"),
    Column::numbers("colour color reward priority payoff"),
    Column::names("action move choice").optional(),
];

pub struct TurnGame {
    pub states: Names<String>,
    /// `max`, `min` or `chance`.
    pub owners: Vec<&'static str>,
    /// The names of each state's actions.
    pub actions: Vec<Vec<String>>,
    pub turns: Vec<Turn>,
}

fn owner(row: &Transition) -> Result<&'static str, String> {
    let cell = &row.cells[0];
    match &*cell.to_lowercase() {
        "max" => Ok("max"),
        "min" => Ok("min"),
        "chance" | "random" | "nature" => Ok("chance"),
        _ => Err(format!("`{cell:.40}` is not max, min or chance")),
    }
}

/// A state's rows, by action. A row that names none goes on with the action above until its
/// probabilities reach 1, and then starts another.
fn by_action<'a>(
    rows: &'a [Transition],
    states: &Names<String>,
) -> Vec<(String, Vec<&'a Transition>)> {
    let (mut named, mut places) = (Names::default(), Vec::new());
    let (mut actions, mut totals) = (Vec::new(), Vec::<Rational>::new());
    let mut above = None;
    for row in rows {
        let (name, new) = (row.cells[2].as_str(), actions.len());
        let place = if name.is_empty() {
            above
                .filter(|&above: &usize| !totals[above].is_one() || row.probability.is_zero())
                .unwrap_or(new)
        } else {
            let nth = named.insert_full(name).0;
            places.resize(named.len(), new);
            places[nth]
        };
        if place == new {
            let name = match name {
                "" if row.probability.is_one() => format!("to {}", states[row.next]),
                "" => format!("line {}", row.line),
                name => name.to_owned(),
            };
            actions.push((name, Vec::new()));
            totals.push(Rational::ZERO);
        }
        actions[place].1.push(row);
        totals[place] += &row.probability;
        above = Some(place);
    }
    actions
}

impl TurnGame {
    pub fn read(input: &Input, whole_colours: bool, context: &Context) -> Result<Self, Error> {
        let sheet = context.files().open(input, "the game")?.sheet()?;
        let table = Transitions::read(&sheet, COLUMNS)?;
        let colour = |row: &Transition| match amount(row)? {
            colour if colour.denominator().is_one() || !whole_colours => Ok(colour),
            _ => Err(format!("parity needs a whole number, not {:.40}", row.cells[1])),
        };
        let (mut owners, mut names, mut turns) = (Vec::new(), Vec::new(), Vec::new());
        for (rows, state) in table.rows.iter().zip(&table.states) {
            let all: Vec<_> = rows.iter().collect();
            let owner = table.shared(&all, (0, "owner"), &owner)?;
            let colour = table.shared(&all, (1, "colour"), &colour)?;
            let groups = by_action(rows, &table.states);
            let lottery = |(name, rows): &(String, Vec<_>)| {
                context.check()?;
                table.lottery(rows, format_args!("action `{name:.40}` in state `{state:.40}`"))
            };
            let actions = groups.iter().map(lottery).collect::<Result<_, _>>()?;
            if owner == "chance" && groups.len() > 1 {
                return Err(
                    table.error(groups[1].1[0], "a state owned by chance has only one action")
                );
            }
            let player = if owner == "min" { Player::Min } else { Player::Max };
            owners.push(owner);
            names.push(groups.into_iter().map(|group| group.0).collect());
            turns.push(Turn { owner: player, colour, actions });
        }
        Ok(TurnGame { states: table.states, owners, actions: names, turns })
    }
}
