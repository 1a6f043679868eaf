//! Games from and to records in Conway's notation.

use crate::fault::Fault;
use crate::game::Match;
use crate::save::{Author, Line, Opening, Rules};
use grundy_sprouts::Budget;
use grundy_sprouts::game::Move;
use grundy_sprouts::record::{Player, Record};
use serde::Serialize;

/// For the readings of a record.
const MEMORY: usize = 256 << 20;

/// The first move of a record that can lead to different positions.
#[derive(Serialize)]
pub(crate) struct Ambiguity {
    pub number: usize,
    written: String,
    readings: Vec<Reading>,
}

#[derive(Serialize)]
struct Reading {
    notation: String,
    position: String,
}

/// A record, read as far as some choices among its readings go.
pub(crate) struct Read {
    /// None of its moves is drawn yet. It takes the first reading of an ambiguous move.
    pub game: Match,
    /// The number of the last move for which a reading was chosen.
    pub last_chosen: Option<usize>,
    /// If there is one, `game` may not be what the record means.
    pub ambiguity: Option<Ambiguity>,
}

/// `choices` has the index of a reading for each ambiguity that has been settled, in order.
pub(crate) fn read(text: &str, choices: &[usize], budget: &Budget) -> Result<Read, Fault> {
    let unreadable =
        |why: &dyn ToString| Fault::new(why.to_string()).within("The record cannot be read");
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let bare: Vec<_> = lines.map(|line| line.split('#').next().unwrap_or_default()).collect();
    let record: Record = bare.join("\n").parse().map_err(|error| unreadable(&error))?;
    let rules = if record.misere { Rules::Misere } else { Rules::Normal };
    // A start that is too large is refused before any work is done on its moves.
    let mut game = Match::new(rules, Opening::Spots(record.spots()), Vec::new())?;
    game.players.names.clone_from(&record.players);
    game.players.stated_winner = record.winner.map(|winner| 1 + winner as usize);
    let mut chosen = Vec::new();
    loop {
        let replay =
            record.replay_through(&chosen, budget, MEMORY).map_err(|error| unreadable(&error))?;
        let doubt = (1..).zip(replay.steps).find(|(_, step)| step.readings.len() > 1);
        if let (Some((number, step)), Some(&choice)) = (&doubt, choices.get(chosen.len())) {
            let reading = step.readings.get(choice);
            let reading = reading.ok_or_else(|| Fault::new("The move has no such reading."))?;
            chosen.push((*number, reading.position.clone()));
            continue;
        }
        let line = |made: &Move| Line::new(made.clone(), Author::Record);
        game.moves = replay.game.history().iter().map(line).collect();
        let ambiguity = doubt.map(|(number, step)| {
            let readings = step.readings.into_iter();
            let readings = readings
                .map(|one| Reading { notation: one.notation, position: one.position.to_string() });
            Ambiguity { number, written: step.written, readings: readings.collect() }
        });
        return Ok(Read { game, last_chosen: chosen.last().map(|last| last.0), ambiguity });
    }
}

impl Match {
    /// The record of all the moves, undone ones too, if the game began with free spots.
    pub fn record(&self) -> Option<Record> {
        let game = self.whole_game()?;
        let mut record = Record::of(&game)?;
        record.misere = self.rules == Rules::Misere;
        record.players.clone_from(&self.players.names);
        let winner = game.is_over().then(|| self.winner_after(self.moves.len()));
        record.winner = winner.or(self.players.stated_winner).map(Player::of_move);
        Some(record)
    }

    /// Each move as a record has it, with the list of what it encloses. If the game can have no
    /// record, a move is given by its ends alone.
    pub fn notation(&self) -> Vec<String> {
        let whole = self.whole_game();
        let insides = Vec::from_iter(self.moves.iter().map(|line| line.inside));
        if let Some(record) = whole.as_ref().and_then(|game| Record::listing(game, &insides)) {
            return record.to_string().split_whitespace().skip(1).map(str::to_owned).collect();
        }
        let first_new = whole.map(|game| game.spots() + 1 - self.moves.len());
        let write =
            |(nth, Line { made: Move { from, to, .. }, .. }): (usize, &Line)| match first_new {
                Some(first) => format!("{}({}){}", from.spot, first + nth, to.spot),
                None => format!("{}–{}", from.spot, to.spot),
            };
        self.moves.iter().enumerate().map(write).collect()
    }
}
