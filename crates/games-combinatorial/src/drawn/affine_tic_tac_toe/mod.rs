//! Tic-tac-toe on a finite affine space.

mod field;
mod space;

use crate::drawn::claiming::{Played, Speed, State};
use clap::Args;
use grundy_frame::{Ask, Context, Error, Family, Game, Question, require};
use grundy_input::numbers::{Numbers, within};
use grundy_report::{Certainty, Report, Table, Value};
use grundy_theory::positional::MAX_POINTS;
use space::Space;

pub static GAME: Game = Game {
    name: "affine-tic-tac-toe",
    aliases: &[],
    family: Family::Drawn,
    summary: "Claim a whole affine subspace over a finite field",
    rules: "In the game (m,n,q), two players in turn claim a free point of F_q^m. The first to own\n\
            a whole affine subspace of dimension n wins. A full board with none is a draw.",
    references: &["Bastioni, Giannoni and Lobillo-Olmedo, Thresholds for Tic-Tac-Toe on Finite \
                   Affine Spaces, arXiv:2605.05455"],
    examples: &[
        "affine-tic-tac-toe 2,1,4",
        "affine-tic-tac-toe threshold 2,2",
        "affine-tic-tac-toe certificate 2,1,7",
    ],
    questions: &[
        Question::of::<Solve>("solve"),
        Question::of::<Threshold>("threshold"),
        Question::of::<Certificate>("certificate"),
    ],
};

const MAX_DIMENSIONS: usize = 100;
const LARGEST_FIELD: u64 = 1_000_000;

/// The most points that are searched unless the user names the board.
const QUICK_POINTS: usize = 27;

fn space(m: u64, n: u64, q: u64) -> Result<Space, Error> {
    require!((2..=LARGEST_FIELD).contains(&q), "q must be a prime power from 2 to {LARGEST_FIELD}");
    let (p, mut rest) = (field::least_prime(q as usize), q as usize);
    while rest.is_multiple_of(p) {
        rest /= p;
    }
    require!(
        rest == 1,
        "no field has {q} elements: q must be a prime power, and both {p} and {} divide it",
        field::least_prime(rest)
    );
    require!(m <= MAX_DIMENSIONS as u64, "a dimension may be at most {MAX_DIMENSIONS}");
    require!(n >= 1, "n, the dimension of a winning set, must be at least 1");
    require!(n <= m, "a space of dimension m = {m} has no subspace of dimension n = {n}");
    Ok(Space { m: m as usize, n: n as usize, q: q as usize })
}

#[derive(Args)]
struct Input {
    /// The dimension of the board, that of a winning set, and the size of the field
    #[arg(required = true, value_name = "M,N,Q")]
    game: Vec<Numbers>,
    #[command(flatten)]
    played: Played,
}

impl Input {
    /// The space, with its position if it is small enough to search.
    fn read(&self) -> Result<(Space, Option<State>), Error> {
        let [m, n, q] = Numbers::joined(&self.game)[..] else {
            return Err(Error::BadInput("a game is three numbers m,n,q, such as 2,1,4".to_owned()));
        };
        let space = space(m, n, q)?;
        let is_allowed = space.is_searchable() || self.played.after.is_none();
        require!(is_allowed, "--after takes a board of at most {MAX_POINTS} points");
        Ok((space, space.is_searchable().then(|| self.played.on(space.hypergraph())).transpose()?))
    }
}

impl Space {
    fn report(self, certainty: Certainty) -> Report {
        Report::new(self.title(), certainty)
            .fact("points", Value::Number(self.power(self.m).to_string()))
            .fact("winning_sets", Value::Number(self.set_count().to_string()))
            .fact("to_move", "first")
    }

    /// The paper's bound on T(n,2).
    fn surely_won_from(self) -> Option<u128> {
        (self.q == 2).then(|| 2 << self.n)
    }

    /// Whether the first player wins, and how that is known. A board of at most `most` points is
    /// searched, and the paper's bounds are used only beyond that.
    fn verdict(
        self,
        most: usize,
        context: &Context,
    ) -> Result<Option<(bool, &'static str)>, Error> {
        context.check()?;
        Ok(if self.has_low_potential() {
            Some((false, "potential"))
        } else if self.power(self.m) <= most.into() {
            Some((Played::default().on(self.hypergraph())?.mover_wins(context)?, "search"))
        } else if self.n >= 2 && self.m < self.n + 2 {
            Some((false, "theorem"))
        } else {
            self.surely_won_from().filter(|&from| self.m as u128 >= from).map(|_| (true, "theorem"))
        })
    }
}

fn outcome(won: bool) -> &'static str {
    if won { "win" } else { "draw" }
}

/// Say whether the first player wins, and how fast
#[derive(Args)]
struct Solve {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    speed: Speed,
}

impl Ask for Solve {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let space = match self.input.read()? {
            (_, Some(state)) => return state.solve(&self.speed, context),
            (space, None) => space,
        };
        let report = |won, method| {
            space.report(Certainty::Exact).fact("outcome", outcome(won)).fact("method", method)
        };
        if let Some((won, method)) = space.verdict(0, context)? {
            return Ok(report(won, method));
        }
        for m in space.n..space.m {
            if let Some((true, _)) = (Space { m, ..space }).verdict(QUICK_POINTS, context)? {
                let note = format!("It is won in dimension {m}, and so in every greater one.");
                return Ok(report(true, "theorem").note(note));
            }
        }
        Err(Error::BadInput(format!(
            "no theorem here settles this game, and a search takes at most {MAX_POINTS} points"
        )))
    }
}

/// Find T(n,q), the least dimension in which the first player wins
#[derive(Args)]
struct Threshold {
    /// The dimension of a winning set, and the size of the field
    #[arg(required = true, value_name = "N,Q")]
    game: Vec<Numbers>,
    /// The most points on a board that is searched
    #[arg(long, value_name = "POINTS", default_value_t = QUICK_POINTS, value_parser = within(0..=MAX_POINTS))]
    up_to: usize,
}

impl Ask for Threshold {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let [n, q] = Numbers::joined(&self.game)[..] else {
            return Err(Error::BadInput(
                "a threshold takes two numbers n,q, such as 2,2".to_owned(),
            ));
        };
        let (mut space, mut rows) = (space(n, n, q)?, Vec::new());
        let mut most = space.surely_won_from();
        while space.m <= MAX_DIMENSIONS
            && let Some((won, method)) = space.verdict(self.up_to, context)?
        {
            let sets = Value::Number(space.set_count().to_string());
            rows.push(vec![space.m.into(), sets, outcome(won).into(), method.into()]);
            if won {
                most = Some(space.m as u128);
                break;
            }
            space.m += 1;
        }
        let (least, is_known) = (space.m, most == Some(space.m as u128));
        let certainty = match most {
            _ if is_known => Certainty::Exact,
            Some(most) => Certainty::Bracketed(format!("from {least} to {most}")),
            None => Certainty::Bounded(format!("at least {least}")),
        };
        Ok(Report::new(format!("Threshold T({n},{q})"), certainty)
            .fact("threshold", is_known.then_some(least))
            .fact("at_least", least)
            .fact("at_most", most.map(|most| Value::Number(most.to_string())))
            .table(Table::new("dimensions", &["m", "winning_sets", "outcome", "method"], rows)))
    }
}

/// Look for a short proof of a draw: a pairing, or Erdős and Selfridge's potential
#[derive(Args)]
struct Certificate {
    #[command(flatten)]
    input: Input,
}

impl Ask for Certificate {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        match self.input.read()? {
            (_, Some(state)) => state.certificate(context),
            (space, None) => {
                let scope = format!("no pairing is sought on more than {MAX_POINTS} points");
                let potential = format!("{}/2^{}", space.set_count(), space.power(space.n));
                Ok(space
                    .report(Certainty::Bounded(scope))
                    .fact("potential", Value::Number(potential))
                    .fact("draw_by_potential", space.has_low_potential()))
            }
        }
    }
}
