//! The page's requests. Each brings its game with it, so a refusal or a restart loses nothing.

use crate::fault::Fault;
use crate::game::Match;
use crate::opponent::{Choice, Level, Opponent, Verdict};
use crate::save::{CornerForm, Opening, Rules, Save, Written};
use crate::view::Played;
use grundy_board::Point;
use grundy_sprouts::game::{Corner, Spot};
use grundy_sprouts::{Budget, Convention, Settings};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

#[derive(Deserialize)]
#[serde(tag = "route", rename_all = "lowercase")]
pub(crate) enum Request {
    New {
        rules: Rules,
        spots: Option<usize>,
        position: Option<String>,
        opening: Option<usize>,
        seed: Option<u64>,
    },
    Load {
        text: String,
    },
    Stroke {
        save: Value,
        from: Spot,
        to: Spot,
        points: Vec<Point>,
    },
    Ways {
        save: Value,
        from: Spot,
        to: Spot,
    },
    Preview {
        save: Value,
        r#move: Written,
    },
    Move {
        save: Value,
        r#move: Written,
    },
    Seek {
        save: Value,
        cursor: usize,
    },
    Reply {
        save: Value,
        level: Level,
        seed: Option<u64>,
    },
    Analyse {
        save: Value,
    },
    Export {
        save: Value,
        format: Format,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Format {
    Record,
    Svg,
}

#[derive(Serialize)]
struct Replied {
    #[serde(flatten)]
    played: Played,
    verdict: Verdict,
}

#[derive(Serialize)]
struct Way {
    #[serde(with = "CornerForm")]
    from: Corner,
    #[serde(with = "CornerForm")]
    to: Corner,
    divides: bool,
    others: Vec<Value>,
}

/// An opponent for each convention, made when it is first needed.
pub(crate) struct Api {
    opponents: [OnceLock<Mutex<Opponent>>; 2],
    settings: Settings,
    think: Duration,
}

fn restore(save: Value) -> Result<Match, Fault> {
    Match::restore(Save::read(save)?)
}

fn rng(seed: Option<u64>) -> Pcg64 {
    Pcg64::seed_from_u64(seed.unwrap_or_else(|| RandomState::new().hash_one(0)))
}

fn body(answer: impl Serialize) -> Result<Vec<u8>, Fault> {
    serde_json::to_vec(&answer).map_err(Fault::new)
}

impl Api {
    /// The opponents share the memory of `settings`.
    pub fn new(settings: Settings, think: Duration) -> Self {
        let settings = settings.memory(settings.memory_limit() / 2);
        Api { opponents: Default::default(), settings, think }
    }

    pub fn opponent(&self, convention: Convention) -> MutexGuard<'_, Opponent> {
        let opponent = &self.opponents[usize::from(convention == Convention::Misere)];
        let opponent = opponent.get_or_init(|| Opponent::new(convention, self.settings).into());
        opponent.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The JSON that answers a request.
    pub fn answer(&self, request: Request, budget: &Budget) -> Result<Vec<u8>, Fault> {
        match request {
            Request::New { rules, spots, position, opening, seed } => {
                let start = match (spots, position) {
                    (Some(spots), None) => Opening::Spots(spots),
                    (None, Some(position)) => Opening::Position(position),
                    _ => return Err(Fault::new("Give either a number of spots or a position.")),
                };
                let mut current = Match::new(rules, start)?;
                current.open_at_random(opening.unwrap_or(0), &mut rng(seed), budget)?;
                body(current.view())
            }
            Request::Load { text } => body(Match::read(&text, budget)?.view()),
            Request::Stroke { save, from, to, points } => {
                let mut current = restore(save)?;
                let change = current.draw(|board| board.stroke(from, to, &points))?;
                body(current.played(change))
            }
            Request::Ways { save, from, to } => {
                let other = |other: grundy_board::Other| json!({ "name": other.name, "spots": other.spots, "live": other.live });
                let ways = restore(save)?.board.ways(from, to)?.into_iter().map(|way| Way {
                    from: way.from,
                    to: way.to,
                    divides: way.divides,
                    others: way.others.into_iter().map(other).collect(),
                });
                body(json!({ "ways": ways.collect::<Vec<_>>() }))
            }
            Request::Preview { save, r#move: Written(made) } => {
                body(json!({ "curve": restore(save)?.board.route(&made)? }))
            }
            Request::Move { save, r#move: Written(made) } => {
                let mut current = restore(save)?;
                let change = current.draw(|board| board.play(&made))?;
                body(current.played(change))
            }
            Request::Seek { save, cursor } => {
                let mut current = restore(save)?;
                let change = current.seek(cursor, budget)?;
                body(current.played(change))
            }
            Request::Reply { save, level, seed } => {
                body(self.reply(restore(save)?, level, &mut rng(seed), budget)?)
            }
            Request::Analyse { save } => {
                let current = restore(save)?;
                // The same game gets the same hint.
                let mut rng = rng(Some(0));
                body(match current.board.game() {
                    None => current.analyse_brussels(&mut rng)?,
                    Some(game) => {
                        let mut opponent = self.opponent(current.rules.convention());
                        current.analyse(game, &mut opponent, &mut rng, budget)?
                    }
                })
            }
            Request::Export { save, format } => {
                let current = restore(save)?;
                let text = match format {
                    Format::Svg => Some(current.board.svg()),
                    Format::Record => current.record().map(|record| format!("{record}\n")),
                };
                let why =
                    "Only a game of Sprouts from free spots has a record. Save this one instead.";
                body(json!({ "text": text.ok_or_else(|| Fault::new(why))? }))
            }
        }
    }

    fn reply(
        &self,
        mut current: Match,
        level: Level,
        rng: &mut Pcg64,
        budget: &Budget,
    ) -> Result<Replied, Fault> {
        let choice = match current.board.game() {
            None => current.brussels_choice(rng)?,
            Some(game) => {
                // The clock starts once the opponent is free, and has read its books.
                let mut opponent = self.opponent(current.rules.convention());
                if level == Level::Perfect {
                    opponent.prepare(game);
                }
                opponent.choose(game, level, rng, &budget.renewed(self.think))?
            }
        };
        let Choice { made, verdict } = choice.ok_or_else(|| Fault::new("The game is over."))?;
        let change = current.draw(|board| board.play(&made))?;
        Ok(Replied { played: current.played(change), verdict })
    }
}
