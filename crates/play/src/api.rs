//! The page's requests. Each brings its game with it, so a refusal or a restart loses nothing.

use crate::fault::Fault;
use crate::game::{Change, Match};
use crate::opponent::{Choice, Level, Opponent, Verdict};
use crate::pick::Pick;
use crate::save::{Author, Opening, Rules, Save, damaged};
use crate::view::Played;
use crate::{puzzle, records};
use grundy_board::Point;
use grundy_sprouts::book::Book;
use grundy_sprouts::game::Spot;
use grundy_sprouts::{Budget, Convention, Settings};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

/// The longest that any request may take.
const MAX_TIME: Duration = Duration::from_secs(90);

/// Something that the page asks for.
pub struct Request(Route);

#[derive(Deserialize)]
#[serde(tag = "route", rename_all = "lowercase")]
enum Route {
    New {
        rules: Rules,
        spots: Option<usize>,
        position: Option<String>,
        #[serde(default)]
        opening: usize,
        #[serde(default)]
        seed: u64,
    },
    /// A saved game or a record.
    Load {
        text: String,
        /// The reading of each ambiguous move of a record, as far as they have been chosen.
        #[serde(default)]
        choices: Vec<usize>,
        /// Asks for the game up to the last of those moves, to show what that choice means.
        #[serde(default)]
        preview: bool,
    },
    Link {
        link: String,
        /// A saved game that the link may continue, whose drawing is then kept.
        save: Option<Value>,
    },
    Puzzle {
        number: usize,
    },
    Stroke {
        save: Value,
        from: Spot,
        to: Spot,
        points: Vec<Point>,
    },
    Ways {
        save: Value,
        ends: [Spot; 2],
    },
    Preview {
        save: Value,
        pick: Pick,
    },
    Move {
        save: Value,
        pick: Pick,
    },
    Seek {
        save: Value,
        cursor: usize,
        /// Whether this goes on with the drawing of a game that is being opened.
        #[serde(default)]
        opening: bool,
    },
    /// The game as a frame of its relaxation shows it.
    Relax {
        save: Value,
        frame: usize,
    },
    /// The books to fetch before a search in this game.
    Books {
        save: Value,
    },
    Reply {
        save: Value,
        level: Level,
        #[serde(default)]
        seed: u64,
    },
    Analyse {
        save: Value,
        #[serde(default)]
        patience: u32,
    },
    Refute {
        save: Value,
        /// Whether to open it before the losing move, and not after it.
        before: bool,
    },
    Export {
        save: Value,
        format: Format,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Record,
    Svg,
}

impl Request {
    /// Reads a JSON object, whose field `route` says what it asks for.
    pub fn read(value: Value) -> Result<Self, Fault> {
        let malformed = |why: serde_json::Error| {
            Fault::new(format!("The request is malformed: {:.200}.", why.to_string()))
        };
        serde_json::from_value(value).map(Request).map_err(malformed)
    }
}

/// A game, with what a request found out besides.
#[derive(Serialize)]
struct With<T> {
    #[serde(flatten)]
    played: Played,
    about: T,
}

/// Answers the page. It has an opponent for each convention, made when it is first needed.
pub struct Api {
    opponents: [OnceLock<Mutex<Opponent>>; 2],
    settings: Settings,
    think: Duration,
}

fn restore(save: Value) -> Result<Match, Fault> {
    Match::restore(Save::read(save)?)
}

fn body(answer: impl Serialize) -> Result<Vec<u8>, Fault> {
    serde_json::to_vec(&answer).map_err(Fault::new)
}

/// The answer that opens a game with `cursor` of its moves on the board.
fn opened(mut game: Match, cursor: usize, budget: &Budget) -> Result<Played, Fault> {
    game.open_at(cursor, budget).map(|change| game.played(change))
}

fn load(text: &str, choices: &[usize], preview: bool, budget: &Budget) -> Result<Vec<u8>, Fault> {
    let text = text.trim_start_matches('\u{FEFF}');
    if text.trim_start().starts_with('{') {
        let game = restore(serde_json::from_str(text).map_err(damaged)?)?;
        return body(game.played(Change::default()));
    }
    let records::Read { game, last_chosen, ambiguity } = records::read(text, choices, budget)?;
    let cursor = match (last_chosen.filter(|_| preview), ambiguity) {
        (Some(number), _) => number,
        (None, Some(ambiguity)) => return body(json!({ "ambiguity": ambiguity })),
        (None, None) => game.moves.len(),
    };
    body(opened(game, cursor, budget)?)
}

impl Api {
    /// The opponents share the memory of `settings`, and search for at most `think` on a move.
    pub fn new(settings: Settings, think: Duration) -> Self {
        let settings = settings.memory(settings.memory_limit() / 2);
        Api { opponents: Default::default(), settings, think }
    }

    pub(crate) fn opponent(&self, convention: Convention) -> MutexGuard<'_, Opponent> {
        let opponent = &self.opponents[usize::from(convention == Convention::Misere)];
        let opponent = opponent.get_or_init(|| Opponent::new(convention, self.settings).into());
        opponent.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The opponent for a game, once it is free and has read its books. Clocks start after that.
    fn prepared(&self, current: &Match) -> MutexGuard<'_, Opponent> {
        let mut opponent = self.opponent(current.rules.convention());
        current.board.game().into_iter().for_each(|game| opponent.prepare(game));
        opponent
    }

    /// Gives an opponent the file of a book that the route `books` has named.
    pub fn read_book(&self, file: &[u8]) -> Result<(), Fault> {
        let book = Book::decode(file, "The book", &Budget::default()).map_err(Fault::new)?;
        self.opponent(book.convention).read_book(&book).map_err(Fault::new)
    }

    /// The JSON that answers a request. The work stops if `budget` is interrupted.
    pub fn answer(&self, Request(route): Request, budget: &Budget) -> Result<Vec<u8>, Fault> {
        let (budget, rng) = (&budget.within(MAX_TIME), Pcg64::seed_from_u64);
        match route {
            Route::New { rules, spots, position, opening, seed } => {
                let start = match (spots, position) {
                    (Some(spots), None) => Opening::Spots(spots),
                    (None, Some(position)) => Opening::Position(position),
                    _ => return Err(Fault::new("Give either a number of spots or a position.")),
                };
                let game = Match::random(rules, start, opening, &mut rng(seed))?;
                let cursor = game.moves.len();
                body(opened(game, cursor, budget)?)
            }
            Route::Load { text, choices, preview } => load(&text, &choices, preview, budget),
            Route::Link { link, save } => {
                let (linked, cursor) = Match::of_link(&link)?;
                let game = match save.map(restore).transpose()? {
                    Some(earlier) => earlier.continued_by(linked),
                    None => linked,
                };
                body(opened(game, cursor, budget)?)
            }
            Route::Puzzle { number } => {
                let mut opponent = self.opponent(Convention::Normal);
                let (game, about) = puzzle::find(number, opponent.solver(), budget)?;
                let cursor = game.moves.len();
                body(With { played: opened(game, cursor, budget)?, about })
            }
            Route::Stroke { save, from, to, points } => {
                let mut current = restore(save)?;
                let change =
                    current.draw(Author::Person, None, |board| board.stroke(from, to, &points))?;
                body(current.played(change))
            }
            Route::Ways { save, ends } => {
                let ways = restore(save)?.ways(ends)?.into_iter().map(|way| way.others);
                body(json!({ "ways": Vec::from_iter(ways) }))
            }
            Route::Preview { save, pick } => {
                body(json!({ "curve": restore(save)?.preview(&pick)? }))
            }
            Route::Move { save, pick } => {
                let mut current = restore(save)?;
                let (made, inside) = current.picked(&pick)?;
                let change = current
                    .draw(Author::Person, inside, |board| board.play_enclosing(&made, inside))?;
                body(current.played(change))
            }
            Route::Seek { save, cursor, opening: true } => {
                body(opened(restore(save)?, cursor, budget)?)
            }
            Route::Seek { save, cursor, opening: false } => {
                let mut current = restore(save)?;
                let change = current.seek(cursor, budget)?;
                body(current.played(change))
            }
            Route::Relax { save, frame } => {
                let mut current = restore(save)?;
                current.board.relax_until(frame);
                body(current.played(Change::default()))
            }
            Route::Books { save } => {
                let current = restore(save)?;
                let missing = |game| self.opponent(current.rules.convention()).missing_books(game);
                body(json!({ "books": current.board.game().map(missing).unwrap_or_default() }))
            }
            Route::Reply { save, level, seed } => {
                body(self.reply(restore(save)?, level, &mut rng(seed), budget)?)
            }
            Route::Analyse { save, patience } => {
                // With a fixed seed, the same game gets the same hint.
                let (current, rng) = (restore(save)?, &mut rng(0));
                body(match current.board.game() {
                    None => current.analyse_brussels(rng)?,
                    Some(game) => current.analyse(
                        game,
                        &mut self.prepared(&current),
                        rng,
                        patience,
                        budget,
                    )?,
                })
            }
            Route::Refute { save, before } => {
                let mut current = restore(save)?;
                let mut opponent = self.prepared(&current);
                let about =
                    current.refute(&mut opponent, &mut rng(0), &budget.renewed(self.think))?;
                let cursor = about.decided - usize::from(before && about.mistake.is_some());
                body(With { played: opened(current, cursor, budget)?, about })
            }
            Route::Export { save, format } => {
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
    ) -> Result<With<Verdict>, Fault> {
        let choice = match current.board.game() {
            None => current.brussels_choice(rng)?,
            Some(game) => {
                let mut opponent = match level {
                    Level::Perfect => self.prepared(&current),
                    _ => self.opponent(current.rules.convention()),
                };
                opponent.choose(game, level, rng, &budget.renewed(self.think))?
            }
        };
        let Choice { made, verdict } = choice.ok_or_else(|| Fault::new("The game is over."))?;
        let number = current.cursor();
        let change = current.draw(Author::Computer, None, |board| board.play(&made))?;
        current.moves[number].unproved = verdict == Verdict::Unproved;
        Ok(With { played: current.played(change), about: verdict })
    }
}
