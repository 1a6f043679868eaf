//! Reads a game with simultaneous moves.

use super::transitions::{MAX_TRANSITIONS, Transition, Transitions, amount, start_state};
use clap::Args;
use grundy_exact::Outcome;
use grundy_frame::{Context, Error, require};
use grundy_input::Input;
use grundy_input::Name;
use grundy_input::columns::Column;
use grundy_input::names::Names;
use hashbrown::HashMap;

const COLUMNS: [Column; 3] = [
    Column::names("row i rowaction action1 player1"),
    Column::names("column j col columnaction action2 player2"),
    Column::numbers("payoff reward gain g"),
];
const MAX_ACTIONS: usize = 200;
const ANY: &str = "*";

const NAMED: [(&str, &str); 4] = [
    (
        "big-match",
        "play 0 0 1 won; play 0 1 0 lost; play 1 0 0 play; play 1 1 1 play; \
         won * * 1 won; lost * * 0 lost",
    ),
    ("one-exit", "play 0 0 1 won; play 1 1 1 play; play * * 0 play; won * * 1 won"),
    (
        "wheel",
        "0 0 0 1 0; 0 1 1 1 2; 0 * * 1 1; 1 0 0 0 1; 1 1 1 0 0; 1 * * 0 2; \
         2 0 0 0 2; 2 1 1 0 1; 2 * * 0 0",
    ),
    (
        "drift",
        "0 0 0 1 0 1/2; 0 0 0 1 1 1/2; 0 1 1 1 0; 0 * * 0 0; \
         1 0 0 2 1 1/2; 1 0 0 2 2 1/2; 1 1 1 2 1; 1 * * 0 1; \
         2 0 0 3 2 1/2; 2 0 0 3 0 1/2; 2 1 1 3 2; 2 * * 0 2",
    ),
];

#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Source {
    /// A file, `-`, the rows themselves with `;` between them, or big-match, one-exit, wheel or drift
    pub game: Input,
    /// The state in which play starts [default: the first]
    #[arg(long, value_name = "STATE")]
    from: Option<Name>,
    /// Give each state only the actions that its own rows name
    #[arg(long)]
    own_actions: bool,
}

impl Source {
    /// The game, and its start.
    pub fn read(&self, context: &Context) -> Result<(MatrixGames, usize), Error> {
        let game = MatrixGames::read(&self.game, self.own_actions, context)?;
        let start = start_state(&game.states, self.from.as_deref())?;
        Ok((game, start))
    }
}

pub struct MatrixGames {
    pub states: Names<String>,
    /// The names of each state's rows, and of its columns.
    pub actions: Vec<[Vec<String>; 2]>,
    pub outcomes: Vec<Vec<Vec<Outcome>>>,
}

/// The actions that these rows name for each side. A side that names none has the single action
/// `*`.
fn named(table: &Transitions, states: &[Vec<Transition>]) -> Result<[Vec<String>; 2], Error> {
    let mut sides = [Names::default(), Names::default()];
    for row in states.iter().flatten() {
        for (names, name) in sides.iter_mut().zip(row.cells.iter().map(String::as_str)) {
            if !["", ANY].contains(&name) && names.insert_full(name).0 == MAX_ACTIONS {
                return Err(
                    table.error(row, format!("a side may have at most {MAX_ACTIONS} actions"))
                );
            }
        }
    }
    Ok(sides.map(|names| {
        if names.is_empty() {
            vec![ANY.to_owned()]
        } else {
            names.into_iter().map(str::to_owned).collect()
        }
    }))
}

/// A state's outcomes by their pairs as written, each with its first row. An empty action is that
/// of the row above.
fn by_pair<'a>(
    table: &Transitions,
    rows: &'a [Transition],
) -> Result<HashMap<[&'a str; 2], (&'a Transition, Outcome)>, Error> {
    let (mut pair, mut groups) = ([""; 2], HashMap::<_, Vec<_>>::new());
    for row in rows {
        pair = [0, 1]
            .map(|side| if row.cells[side].is_empty() { pair[side] } else { &row.cells[side] });
        if pair.contains(&"") {
            return Err(table.error(row, "an action is missing: write * for any"));
        }
        groups.entry(pair).or_default().push(row);
    }
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|group| group.1[0].line);
    let outcome = |([row, column], rows): ([&'a str; 2], Vec<&'a Transition>)| {
        let next = table.lottery(&rows, format_args!("the pair ({row:.40}, {column:.40})"))?;
        let payoff = table.shared(&rows, (2, "payoff"), &amount)?;
        Ok(([row, column], (rows[0], Outcome { payoff, next })))
    };
    groups.into_iter().map(outcome).collect()
}

impl MatrixGames {
    pub fn read(input: &Input, own_actions: bool, context: &Context) -> Result<Self, Error> {
        let argument: &str = input;
        let is_word = argument != "-" && argument.chars().all(|c| c.is_alphanumeric() || c == '-');
        let source = if is_word && !input.path().is_file() {
            let known = NAMED.iter().find(|each| each.0 == argument);
            let names = NAMED.map(|each| each.0).join(", ");
            let unknown =
                || Error::BadInput(format!("`{argument:.40}` is not a file, nor one of {names}"));
            context.files().inline(known.ok_or_else(unknown)?.1, argument)
        } else {
            context.files().open(input, "the game")?
        };
        let sheet = source.sheet()?;
        let table = Transitions::read(&sheet, COLUMNS)?;
        let common = (!own_actions).then(|| named(&table, &table.rows)).transpose()?;
        let (mut actions, mut outcomes, mut size) = (Vec::new(), Vec::new(), 0);
        for (rows, state) in table.rows.iter().zip(&table.states) {
            let names =
                common.clone().map_or_else(|| named(&table, std::slice::from_ref(rows)), Ok)?;
            let given = by_pair(&table, rows)?;
            let mut outcome = |row: &str, column: &str| {
                let pair = format_args!("the pair ({row:.40}, {column:.40})");
                let found = [[row, column], [row, ANY], [ANY, column], [ANY, ANY]]
                    .map(|key| given.get(&key));
                if let [None, Some(first), Some(second), _] = found {
                    let cause = format!("this and {} both cover {pair}", sheet.place(first.0.line));
                    return Err(table.error(second.0, cause));
                }
                let Some((_, outcome)) = found.into_iter().flatten().next() else {
                    let hint =
                        if own_actions { "" } else { ": see --own-actions if that is intended" };
                    return Err(
                        table.error(&rows[0], format!("state `{state:.40}` lacks {pair}{hint}"))
                    );
                };
                size += outcome.next.len();
                require!(
                    size <= MAX_TRANSITIONS,
                    "{} has more than {MAX_TRANSITIONS} transitions, with each * written out",
                    sheet.name
                );
                context.check().and(context.fits(600 * size))?;
                Ok(outcome.clone())
            };
            let matrix =
                names[0].iter().map(|row| names[1].iter().map(|c| outcome(row, c)).collect());
            outcomes.push(matrix.collect::<Result<_, _>>()?);
            actions.push(names);
        }
        Ok(MatrixGames { states: table.states, actions, outcomes })
    }
}
