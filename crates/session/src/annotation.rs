//! The value of each position of a game, and the moves that threw a win away.

use crate::{Outcome, Run, Wanted};
use grundy_sprouts::game::{Anatomy, Spot, throws_win};
use grundy_sprouts::record::{Player, Record, Replay};
use grundy_sprouts::{Nimber, Position};
use serde::{Serialize, Serializer};
use std::collections::BTreeMap;

/// A replayed record, with what is known of each position. It serialises as the JSON of
/// `grundy sprouts replay`.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Annotated {
    /// The number of spots at the start.
    pub spots: usize,
    /// `normal` or `misere`.
    pub convention: &'static str,
    /// The players, as the record names them.
    pub players: Option<String>,
    /// The winner, as the record states it.
    pub stated_winner: Option<String>,
    /// The first reading of the game, with the marks that single it out.
    pub record: Option<String>,
    /// The start, as move 0, and then each move.
    pub moves: Vec<Turn>,
    /// The last move known to turn a win into a loss.
    pub decisive_move: Option<usize>,
    /// Who wins from the last position with best play, if that is known.
    pub winner: Option<String>,
    /// Whether no move is left.
    pub finished: bool,
    /// The spots that have lives at the end, and how many.
    pub lives: BTreeMap<Spot, usize>,
    /// The survivors and pharisees of a finished game.
    pub anatomy: Option<Ending>,
}

/// One move of a record.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Turn {
    /// Counted from one. The start is 0.
    pub number: usize,
    /// Who made it.
    pub player: Option<String>,
    /// The move as the record has it.
    pub written: Option<String>,
    /// The lives that are left after it.
    pub lives: usize,
    /// Whether the notation fits moves that lead to different positions.
    pub ambiguous: bool,
    /// Whether it turned a win into a loss. `None` if values are unknown, or differ by reading.
    pub throws_win: Option<bool>,
    /// Each position that the record may mean at this point.
    pub readings: Vec<Reading>,
}

/// One position that a record may mean, with its value.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Reading {
    /// The move, with the marks that single this reading out.
    pub notation: Option<String>,
    /// The position after it.
    #[serde(serialize_with = "as_text")]
    pub position: Position,
    /// For the player who moves next.
    pub outcome: Outcome,
    certainty: &'static str,
    /// Its nimber, if that was found.
    pub nimber: Option<Nimber>,
    /// Sought only where the next move may have thrown the win away.
    pub winning_move: Option<String>,
}

fn as_text<S: Serializer>(position: &Position, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(position)
}

/// The spots of a finished game, by their roles.
#[derive(Serialize)]
pub struct Ending {
    /// The spots that still have a life.
    pub survivors: Vec<Survivor>,
    /// The dead spots that are no survivor's neighbours.
    pub pharisees: Vec<Spot>,
}

/// A spot that has a life at the end of the game.
#[derive(Serialize)]
pub struct Survivor {
    /// Its number.
    pub spot: Spot,
    /// The two dead spots nearest to it.
    pub neighbours: [Spot; 2],
}

impl From<Anatomy> for Ending {
    fn from(anatomy: Anatomy) -> Self {
        let survivors = anatomy.survivors.iter();
        Ending {
            survivors: survivors
                .map(|s| Survivor { spot: s.spot, neighbours: s.neighbours })
                .collect(),
            pharisees: anatomy.pharisees,
        }
    }
}

impl Reading {
    fn unknown(notation: Option<String>, position: Position) -> Self {
        let (outcome, certainty) = (Outcome::Unknown, "unknown");
        Reading { notation, position, outcome, certainty, nimber: None, winning_move: None }
    }

    fn learn(&mut self, run: &mut Run, wanted: Wanted) {
        let answer = run.ask(&self.position, wanted);
        if answer.outcome != Outcome::Unknown {
            (self.outcome, self.certainty) = (answer.outcome, "exact");
            self.nimber = answer.nimber.or((answer.outcome == Outcome::Loss).then_some(0));
            self.winning_move =
                answer.winning_move.map(|after| after.to_string()).or(self.winning_move.take());
        }
    }
}

impl Turn {
    /// The outcome on which all the readings agree.
    fn outcome(&self) -> Outcome {
        let first = self.readings[0].outcome;
        if self.readings.iter().all(|one| one.outcome == first) { first } else { Outcome::Unknown }
    }
}

/// Who wins if the position after move `number` has this outcome.
pub fn winner(number: usize, outcome: Outcome) -> Option<String> {
    let mover = number + usize::from(outcome == Outcome::Win);
    (outcome != Outcome::Unknown).then(|| Player::of_move(mover).to_string())
}

impl Annotated {
    /// The record, with no value known yet.
    pub fn new(record: &Record, replay: &Replay) -> Self {
        let (spots, game) = (record.spots(), &replay.game);
        let turn = |number, written: Option<String>, ambiguous, readings| Turn {
            number,
            player: written.as_ref().map(|_| Player::of_move(number).to_string()),
            written,
            lives: 3 * spots - number,
            ambiguous,
            throws_win: None,
            readings,
        };
        let start = Position::start(spots).map(|start| Reading::unknown(None, start));
        let mut moves = vec![turn(0, None, false, Vec::from_iter(start))];
        moves.extend(replay.steps.iter().zip(1..).map(|(step, number)| {
            let readings = step.readings.iter().cloned();
            let readings = readings.map(|one| Reading::unknown(Some(one.notation), one.position));
            turn(number, Some(step.written.clone()), step.ambiguous, readings.collect())
        }));
        let lives = (1..=game.spots()).map(|spot| (spot, game.lives(spot)));
        let last = moves.last().map_or(&[][..], |turn| &turn.readings);
        let finished = last.iter().all(|one| one.position.lives() == 0);
        Annotated {
            spots,
            convention: if record.misere { "misere" } else { "normal" },
            players: record.players.clone(),
            stated_winner: record.winner.map(|winner| winner.to_string()),
            record: Record::of(game).map(|mut marked| {
                marked.misere = record.misere;
                marked.to_string()
            }),
            moves,
            decisive_move: None,
            winner: None,
            finished,
            lives: lives.filter(|&(_, lives)| lives > 0).collect(),
            anatomy: game.anatomy().filter(|_| finished).map(Ending::from),
        }
    }

    /// Finds the values. It works backwards, since late positions are the easy ones and help with the early ones.
    /// Outcomes judge the moves, so they all come before any nimber.
    pub fn solve(&mut self, run: &mut Run) {
        for nimber in [false, true] {
            let mut later = Outcome::Unknown;
            for turn in self.moves.iter_mut().rev() {
                let wanted = Wanted { nimber, winning_move: !nimber && later == Outcome::Win };
                turn.readings.iter_mut().for_each(|one| one.learn(run, wanted));
                later = turn.outcome();
            }
        }
        for number in 1..self.moves.len() {
            let outcomes = [number - 1, number].map(|at| self.moves[at].outcome());
            let lost =
                outcomes.map(|one| (one != Outcome::Unknown).then_some(one == Outcome::Loss));
            self.moves[number].throws_win = throws_win(lost);
        }
        self.decisive_move = self.moves.iter().rposition(|turn| turn.throws_win == Some(true));
        self.winner = self.moves.last().and_then(|turn| winner(turn.number, turn.outcome()));
    }
}
