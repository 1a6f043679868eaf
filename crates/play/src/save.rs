//! A saved game, as `docs/opponent.md` defines it. It is also the state that the page holds.

use crate::fault::Fault;
use crate::opponent::Level;
use grundy_board::Geometry;
use grundy_sprouts::Convention;
use grundy_sprouts::game::{Corner, Move, Side, Spot};
use serde::{Deserialize, Serialize};
use serde_json::Value;

const FORMAT: &str = "grundy-game";
const VERSION: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Rules {
    Normal,
    Misere,
    Brussels,
}

impl Rules {
    pub fn convention(self) -> Convention {
        if self == Rules::Misere { Convention::Misere } else { Convention::Normal }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Opening {
    /// Free spots, or crosses.
    Spots(usize),
    Position(String),
}

/// Who made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Author {
    Person,
    Computer,
    /// Chance, before the players took over.
    Opening,
    /// A player of a record or a link.
    Record,
}

/// A move, and how it came to be on the paper.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "LineForm", into = "LineForm")]
pub(crate) struct Line {
    pub made: Move,
    /// The side that it encloses. It is drawn that way again after an undo.
    pub inside: Option<Side>,
    /// Version 1 did not keep this.
    pub by: Option<Author>,
    /// Whether the computer made it without the time to prove it.
    pub unproved: bool,
}

impl Line {
    pub fn new(made: Move, by: Author) -> Self {
        Line { made, inside: None, by: Some(by), unproved: false }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Corner")]
struct CornerForm {
    spot: Spot,
    gap: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SideForm {
    Left,
    Right,
}

#[derive(Serialize, Deserialize)]
struct LineForm {
    #[serde(with = "CornerForm")]
    from: Corner,
    #[serde(with = "CornerForm")]
    to: Corner,
    #[serde(default)]
    left: Vec<Spot>,
    inside: Option<SideForm>,
    by: Option<Author>,
    #[serde(default)]
    unproved: bool,
}

impl From<LineForm> for Line {
    fn from(LineForm { from, to, left, inside, by, unproved }: LineForm) -> Self {
        let inside = inside.map(|side| [Side::Left, Side::Right][side as usize]);
        Line { made: Move { from, to, left }, inside, by, unproved }
    }
}

impl From<Line> for LineForm {
    fn from(Line { made: Move { from, to, left }, inside, by, unproved }: Line) -> Self {
        let form = |side| if side == Side::Left { SideForm::Left } else { SideForm::Right };
        LineForm { from, to, left, inside: inside.map(form), by, unproved }
    }
}

/// Who is playing. By default it is two people with no names.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Players {
    /// The computer's side, 1 or 2.
    pub computer: Option<usize>,
    pub level: Level,
    /// As a record's header has them.
    pub names: Option<String>,
    /// The winner that a record states, which holds until a move is added or replaced.
    pub stated_winner: Option<usize>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Save {
    format: String,
    version: u64,
    pub rules: Rules,
    pub start: Opening,
    /// Version 1 has none.
    #[serde(default)]
    pub players: Players,
    /// Undone moves too.
    pub moves: Vec<Line>,
    /// How many of them are on the board.
    pub cursor: usize,
    pub drawing: Geometry,
}

impl Save {
    pub fn new(
        rules: Rules,
        start: Opening,
        players: Players,
        moves: Vec<Line>,
        cursor: usize,
        drawing: Geometry,
    ) -> Self {
        let (format, version) = (FORMAT.to_owned(), VERSION);
        Save { format, version, rules, start, players, moves, cursor, drawing }
    }

    /// The version is looked at first, since a later one may have any other fields.
    pub fn read(value: Value) -> Result<Self, Fault> {
        let save: Save = match (value["format"].as_str(), value["version"].as_u64()) {
            (Some(FORMAT), Some(1..=VERSION)) => serde_json::from_value(value).map_err(damaged)?,
            (Some(FORMAT), Some(version)) if version > VERSION => {
                return Err(Fault::new(format!(
                    "This game was saved in format version {version}, and only versions up to {VERSION} are known. Try a newer grundy."
                )));
            }
            _ => return Err(Fault::new("This is not a game that grundy saved.")),
        };
        let Players { computer, stated_winner, .. } = save.players;
        match computer.into_iter().chain(stated_winner).find(|player| !matches!(player, 1 | 2)) {
            Some(player) => Err(damaged(format_args!("there is no player {player}"))),
            None => Ok(save),
        }
    }

    /// Whether its moves say which of their sides is the inside.
    pub fn has_insides(&self) -> bool {
        self.version >= 2
    }
}

pub(crate) fn damaged(why: impl ToString) -> Fault {
    Fault::new(format!("{:.200}", why.to_string())).within("The saved game is damaged")
}
