//! Sums of positions from different impartial games.

use clap::{Args, Command};
use grundy_frame::impartial::{Convention, Term};
use grundy_frame::{Ask, Context, Error, Family, Game, Question, usage_error};
use grundy_report::Report;
use grundy_theory::impartial::Position;
use std::marker::PhantomData;

/// The games that terms may be taken from. The catalogue lists `sum` itself, so `sum` receives the
/// catalogue as a type parameter instead of importing it.
pub trait Catalogue: 'static {
    /// Every game.
    fn games() -> impl Iterator<Item = &'static Game>;
}

/// The declaration of `grundy sum`.
pub const fn game<C: Catalogue>() -> Game {
    Game {
        name: "sum",
        aliases: &[],
        family: Family::Impartial,
        summary: "The sum of several impartial games, played side by side",
        rules: "A move is made in any one of the games. The last player to move wins.",
        references: &["Grundy, Mathematics and games, Eureka 2 (1939)"],
        examples: &[
            "sum 'nim 3 5' 'sprouts 4' 'triangular-heap-game 1 2 3'",
            "sum solve 'nim 2' 'sprouts 3' --misere",
        ],
        questions: const { &[Question::of::<Solve<C>>("solve")] },
    }
}

/// Say who wins, with the nimber and the winning moves
#[derive(Args)]
struct Solve<C> {
    /// The terms. Each is a game's name and the arguments of its `solve`, in quotes: 'nim 3 5'
    #[arg(required = true, num_args = 1..=64)]
    terms: Vec<String>,
    #[command(flatten)]
    convention: Convention,
    #[arg(skip)]
    catalogue: PhantomData<C>,
}

fn reader(game: &'static Game) -> Option<&'static Term> {
    match game.name {
        "sprouts" => Some(&crate::sprouts::classic::TERM),
        _ => game.questions.iter().find_map(|question| question.term.as_ref()),
    }
}

fn position<C: Catalogue>(text: &str, context: &Context) -> Result<Position, Error> {
    let open = || Error::BadInput("a quotation is not closed".to_owned());
    let mut words = shlex::split(text).ok_or_else(open)?;
    let named = |name: &String| C::games().find(|game| game.is_named(name));
    let Some(term) = words.first().and_then(named).and_then(reader) else {
        let games = C::games().filter(|game| reader(game).is_some()).map(|game| game.name);
        let games = games.collect::<Vec<_>>().join(", ");
        return Err(Error::BadInput(format!(
            "it must be an impartial game and its position, within one pair of quotes. The games are {games}"
        )));
    };
    if words.get(1).is_some_and(|word| word == "solve") {
        words.remove(1);
    }
    let command = (term.describe)(Command::new("term")).disable_help_flag(true);
    (term.position)(&command.try_get_matches_from(words).map_err(usage_error)?, context)
}

impl<C: Catalogue> Ask for Solve<C> {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let term = |(text, number): (&String, usize)| {
            position::<C>(text, context).map_err(|error| match error {
                Error::BadInput(cause) => Error::BadInput(format!("term {number}: {cause}")),
                other => other,
            })
        };
        let terms: Result<Vec<_>, _> = self.terms.iter().zip(1..).map(term).collect();
        self.convention.solve(&terms?, context)
    }
}
