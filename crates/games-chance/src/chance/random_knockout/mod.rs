//! The knockouts with random draws of Adler, Cao, Karp, Peköz and Ross.

mod field;

use clap::Args;
use field::{Field, Survivors};
use grundy_exact::{Rational, Stopped, sum};
use grundy_frame::simulation::{Dice, Measure, Simulate, sample};
use grundy_frame::{Ask, Context, Error, Family, Game, Question, require};
use grundy_input::fractions::Rationals;
use grundy_input::numbers::{Numbers, whole, within};
use grundy_report::{Certainty, Report, Table, Value, interval};
use rand::Rng;

pub static GAME: Game = Game {
    name: "random-knockout",
    aliases: &[],
    family: Family::Chance,
    summary: "Who wins a knockout tournament whose rounds are paired at random",
    rules: "A player of strength v beats a player of strength w with probability v/(v+w). The\n\
            format gives the number of matches in each round. Each round draws its pairs at\n\
            random from the survivors. The other survivors sit out, and the losers are\n\
            eliminated.",
    references: &["Adler, Cao, Karp, Peköz and Ross, Random Knockout Tournaments, \
                   arXiv:1612.04448"],
    examples: &[
        "random-knockout 4,3,2,1 --format 2,1",
        "random-knockout formats 2 --players 6",
        "random-knockout estimate 9,5,2 --players 32 --trials 1000",
    ],
    questions: &[
        Question::of::<Solve>("solve"),
        Question::of::<Formats>("formats"),
        Question::of::<Estimate>("estimate"),
    ],
};

const MAX_PLAYERS: usize = 4096;
const MAX_FOR_FORMATS: usize = 20;

/// Tells the reader of a report what [`bounds_hold`] checks.
const BOUNDS: &str = "The bounds are that stronger players win more often, the strongest at \
                      least their share, and the weakest at most theirs.";

#[derive(Args)]
#[command(about = None, long_about = None)]
struct Entrants {
    /// The strength of each player
    #[arg(required = true)]
    strengths: Vec<Rationals>,
    /// Add players of strength 1 until there are N players
    #[arg(long, value_name = "N", value_parser = within(2..=MAX_PLAYERS))]
    players: Option<usize>,
}

impl Entrants {
    fn strengths(self) -> Result<Vec<Rational>, Error> {
        let mut strengths: Vec<_> = self.strengths.into_iter().flat_map(|list| list.0).collect();
        let players = self.players.unwrap_or(strengths.len());
        require!(strengths.len() <= players, "there are more strengths than --players");
        require!((2..=MAX_PLAYERS).contains(&players), "there must be 2 to {MAX_PLAYERS} players");
        for (strength, player) in strengths.iter().zip(1..) {
            require!(*strength > Rational::ZERO, "the strength of player {player} is not positive");
        }
        strengths.resize(players, Rational::ONE);
        Ok(strengths)
    }
}

#[derive(Args)]
#[command(about = None, long_about = None)]
struct Rounds {
    /// The number of matches in each round [default: enough to leave a power of two, then full
    /// rounds]
    #[arg(long, value_name = "MATCHES")]
    format: Option<Numbers>,
}

impl Rounds {
    fn format(self, players: usize) -> Result<Vec<usize>, Error> {
        let Some(given) = self.format else {
            let rounds = (players - 1).ilog2();
            let full = (0..rounds).rev().map(|round| 1 << round);
            return Ok([players - (1 << rounds)].into_iter().chain(full).collect());
        };
        let mut left = players as u64;
        for (&matches, round) in given.iter().zip(1..) {
            require!(
                left > 1,
                "the format goes on after round {}, which leaves one player",
                round - 1
            );
            require!(
                (1..=left / 2).contains(&matches),
                "round {round} has {left} players, so from 1 to {} matches, not {matches}",
                left / 2
            );
            left -= matches;
        }
        require!(
            left == 1,
            "the format leaves {left} players: its matches must add to {}",
            players - 1
        );
        Ok(given.iter().map(|&matches| matches as usize).collect())
    }
}

fn shares(strengths: &[Rational]) -> Vec<Rational> {
    let total = sum(strengths);
    strengths.iter().map(|strength| strength / &total).collect()
}

/// Whether the strongest player's probability of winning is at least its share of the total
/// strength, the weakest player's is at most its share, and the probabilities are in the same order
/// as the strengths.
fn bounds_hold(shares: &[Rational], titles: &[Rational]) -> bool {
    let mut pairs: Vec<_> = shares.iter().zip(titles).collect();
    pairs.sort_by_key(|pair| pair.0);
    pairs.dedup();
    let (weakest, strongest) = (pairs[0], pairs[pairs.len() - 1]);
    weakest.1 <= weakest.0 && strongest.1 >= strongest.0 && pairs.is_sorted_by_key(|pair| pair.1)
}

/// The strengths as logarithms, which floats can hold however far apart they are.
fn logarithms(strengths: &[Rational]) -> Vec<f64> {
    let log = |number: String| {
        let (head, tail) = number.split_at(number.len().min(17));
        head.parse::<f64>().unwrap_or(1.0).ln() + tail.len() as f64 * std::f64::consts::LN_10
    };
    strengths
        .iter()
        .map(|v| log(v.numerator().to_string()) - log(v.denominator().to_string()))
        .collect()
}

/// The winner of a knockout played at random.
fn play(logarithms: &[f64], format: &[usize], dice: &mut Dice) -> Result<usize, Stopped> {
    let (mut waiting, mut through) = ((0..logarithms.len()).collect::<Vec<_>>(), Vec::new());
    for &matches in format {
        for _ in 0..matches {
            let rng = dice.rng()?;
            let [a, b] = [(); 2].map(|()| waiting.swap_remove(rng.random_range(0..waiting.len())));
            let probability = 1.0 / (1.0 + (logarithms[b] - logarithms[a]).exp());
            through.push(if rng.random::<f64>() < probability { a } else { b });
        }
        waiting.append(&mut through);
    }
    Ok(waiting[0])
}

/// Find each player's probability of winning, and compare it with their share of the total strength
#[derive(Args)]
struct Solve {
    #[command(flatten)]
    entrants: Entrants,
    #[command(flatten)]
    rounds: Rounds,
    #[command(flatten)]
    simulate: Simulate,
}

impl Ask for Solve {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let strengths = self.entrants.strengths()?;
        let (format, field) = (self.rounds.format(strengths.len())?, Field::new(&strengths)?);
        let round = |before, &matches: &usize| field.round(&before, matches, context);
        let titles = field.titles(&format.iter().try_fold(field.start(), round)?);
        let (shares, logarithms) = (shares(&strengths), logarithms(&strengths));
        let row = |nth: usize| {
            context.check()?;
            let (win, share) = (&titles[nth], &shares[nth]);
            let numbers = [&strengths[nth], win, share, &(win - share)].map(Value::from);
            Ok([(nth + 1).into()].into_iter().chain(numbers).collect())
        };
        let rows = (0..titles.len()).map(row).collect::<Result<_, Error>>()?;
        let report = Report::exact(format!("Random knockout of {} players", titles.len()))
            .labelled_fact("format", "matches in each round", Value::point(format.clone()))
            .labelled_fact(
                "bounds_hold",
                "bounds by share of strength hold",
                bounds_hold(&shares, &titles),
            )
            .table(
                Table::new("players", &["player", "strength", "win", "share", "excess"], rows)
                    .labelled("win", "P(wins)")
                    .labelled("share", "share of strength")
                    .labelled("excess", "P(wins) - share"),
            )
            .note(BOUNDS);
        let measure = |(win, player)| Measure::probability(format!("player {player} wins"), win);
        let measures = titles.into_iter().zip(1..).map(measure).collect();
        self.simulate.beside(report, context, measures, &|dice, found| {
            play(&logarithms, &format, dice).map(|winner| found[winner] = 1.0)
        })
    }
}

/// Rank every format by one player's probability of winning
#[derive(Args)]
struct Formats {
    #[command(flatten)]
    entrants: Entrants,
    /// The player, counted from 1
    #[arg(long, value_name = "N", default_value = "1", value_parser = within(1..=MAX_FOR_FORMATS))]
    player: usize,
    #[command(flatten)]
    simulate: Simulate,
}

/// Visits every format that begins with the rounds in `format`, with each player's probability of
/// winning.
fn each_format(
    field: &Field,
    survivors: &Survivors,
    format: &[usize],
    visit: &mut dyn FnMut(&[usize], Vec<Rational>),
    context: &Context,
) -> Result<(), Error> {
    if survivors.players == 1 {
        visit(format, field.titles(survivors));
    }
    (1..=survivors.players / 2).rev().try_for_each(|matches| {
        let after = field.round(survivors, matches, context)?;
        each_format(field, &after, &[format, &[matches]].concat(), visit, context)
    })
}

impl Ask for Formats {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (strengths, player) = (self.entrants.strengths()?, self.player - 1);
        let count = strengths.len();
        require!(
            count <= MAX_FOR_FORMATS,
            "formats are ranked for at most {MAX_FOR_FORMATS} players"
        );
        require!(player < count, "there is no player {} among {count}", self.player);
        let (field, shares) = (Field::new(&strengths)?, shares(&strengths));
        let (mut all, mut hold) = (Vec::new(), true);
        let mut visit = |format: &[usize], mut titles: Vec<Rational>| {
            hold &= bounds_hold(&shares, &titles);
            all.push((format.to_vec(), titles.swap_remove(player)));
        };
        each_format(&field, &field.start(), &[], &mut visit, context)?;
        all.sort_by(|a, b| b.1.cmp(&a.1));
        let (best, worst) = (&all[0], &all[all.len() - 1]);
        let tied = |win: &Rational| {
            let tied = all.iter().filter(|each| each.1 == *win);
            Value::list(tied.map(|each| Value::point(each.0.clone())))
        };
        let row = |(format, win): &(Vec<usize>, Rational)| {
            vec![Value::point(format.clone()), win.into(), (win - &shares[player]).into()]
        };
        let report = Report::exact(format!("Formats for player {} of {count}", self.player))
            .labelled_fact("best", "best formats (matches in each round)", tied(&best.1))
            .labelled_fact("best_win", "probability of winning in the best", &best.1)
            .labelled_fact("worst", "worst formats", tied(&worst.1))
            .labelled_fact("worst_win", "probability of winning in the worst", &worst.1)
            .labelled_fact("share", "share of the total strength", &shares[player])
            .labelled_fact("bounds_hold", "bounds by share of strength hold", hold)
            .table(
                Table::new("formats", &["format", "win", "excess"], all.iter().map(row).collect())
                    .labelled("win", "P(wins)")
                    .labelled("excess", "P(wins) - share"),
            )
            .note(BOUNDS);
        let measures = vec![
            Measure::probability("wins in the best", &best.1),
            Measure::probability("wins in the worst", &worst.1),
        ];
        let logarithms = logarithms(&strengths);
        self.simulate.beside(report, context, measures, &|dice, found| {
            for (found, (format, _)) in found.iter_mut().zip([best, worst]) {
                *found = (play(&logarithms, format, dice)? == player).into();
            }
            Ok(())
        })
    }
}

/// Estimate each player's probability of winning by simulation, in a field too large to solve
#[derive(Args)]
struct Estimate {
    #[command(flatten)]
    entrants: Entrants,
    #[command(flatten)]
    rounds: Rounds,
    /// The number of tournaments to simulate
    #[arg(long, value_name = "N", default_value = "1e5", value_parser = within(1..=1_u64 << 40))]
    trials: u64,
    /// The same seed gives the same estimates, on any number of threads
    #[arg(long, default_value = "1", value_parser = whole)]
    seed: u64,
}

impl Ask for Estimate {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (strengths, trials, seed) = (self.entrants.strengths()?, self.trials, self.seed);
        let (count, logarithms) = (strengths.len(), logarithms(&strengths));
        let format = self.rounds.format(count)?;
        let samples = sample(context, [trials, seed], count, &|dice, found| {
            play(&logarithms, &format, dice).map(|winner| found[winner] = 1.0)
        })?;
        let row = |nth: usize| {
            let [low, high] = interval::wilson(samples[nth].mean, trials as f64);
            let numbers = [samples[nth].mean, low, high].map(Value::from);
            [(nth + 1).into(), (&strengths[nth]).into()].into_iter().chain(numbers).collect()
        };
        let scope = format!("{trials} trials with seed {seed}, and 95% intervals");
        let columns = ["player", "strength", "estimate", "low", "high"];
        Ok(Report::new(format!("Random knockout of {count} players"), Certainty::Estimated(scope))
            .labelled_fact("format", "matches in each round", Value::point(format))
            .table(
                Table::new("players", &columns, (0..count).map(row).collect())
                    .labelled("estimate", "estimated P(wins)")
                    .labelled("low", "95% low")
                    .labelled("high", "95% high"),
            ))
    }
}
