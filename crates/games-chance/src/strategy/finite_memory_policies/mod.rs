//! Dilão and Graciano's deterministic policies for a repeated game of two moves.

mod contest;
mod policy;

use clap::Args;
use contest::{Opponent, Payoffs, Stakes};
use dashu_int::UBig;
use grundy_exact::{Rational, ratio, to_f64};
use grundy_frame::simulation::Simulate;
use grundy_frame::{Ask, Context, Error, Family, Game, Question, require};
use grundy_input::fractions::probability;
use grundy_input::numbers::{items, within};
use grundy_report::plot::{Plot, Scale, Series, Style};
use grundy_report::{Report, Table, Value};
use num_integer::binomial;
use policy::{Cycle, MAX_RECALL, Policy};

pub static GAME: Game = Game {
    name: "finite-memory-policies",
    aliases: &[],
    family: Family::Strategy,
    summary: "Repeat a dilemma, answering the opponent's last few moves from a table",
    rules: "Two players cooperate (0) or defect (1) at each turn, for ever. A policy that\n\
            recalls m moves is a table of 2^m answers, indexed by the opponent's last m moves\n\
            read as a binary number with the oldest first. So 01 is tit-for-tat. A payoff is the\n\
            long-run average per turn.",
    references: &["Dilão and Graciano, Evaluating deterministic policies in two-player iterated \
                   games, arXiv:q-bio/0506027"],
    examples: &[
        "finite-memory-policies 0001 --against 10",
        "finite-memory-policies rank --recall 2 --chance 2/3",
        "finite-memory-policies equalisers --recall 3",
    ],
    questions: &[
        Question::of::<Play>("play"),
        Question::of::<Rank>("rank"),
        Question::of::<Equalisers>("equalisers"),
    ],
};

/// The longest recall of which all policies are listed.
const MAX_LISTED: usize = 4;

/// The base-2 logarithm of the maximum number of states of play, over all pairs of policies.
const MAX_WORK: usize = 32;

/// The maximum number of turns of a cycle that are shown.
const MAX_SHOWN: u64 = 64;

#[derive(Args)]
#[command(about = None, long_about = None)]
struct Rival {
    /// The opponent's policy
    #[arg(long, value_name = "POLICY", conflicts_with = "chance")]
    against: Option<Policy>,
    /// The opponent cooperates with this probability at each turn
    #[arg(long, value_name = "P", value_parser = probability)]
    chance: Option<Rational>,
}

impl Rival {
    /// The opponent, and a name for it. With no option, it is any policy of this recall.
    fn opponent(&self, recall: usize) -> Result<(Opponent, String), Error> {
        Ok(match (&self.against, &self.chance) {
            (Some(other), _) => {
                (Opponent::Policies(vec![other.clone()]), format!("{:.64}", other.to_string()))
            }
            (_, Some(probability)) => {
                (Opponent::Random(probability.clone()), "random play".to_owned())
            }
            _ => {
                require!(
                    recall <= MAX_LISTED,
                    "a policy that recalls more than {MAX_LISTED} moves needs --against or --chance"
                );
                (
                    Opponent::Policies(Policy::all(recall).collect()),
                    format!("all of recall {recall}"),
                )
            }
        })
    }
}

/// Find a policy's long-run payoffs against another policy, random play, or all policies of the
/// same recall
#[derive(Args)]
struct Play {
    /// The answer to each history of the opponent, as 01 or CCCD
    policy: Policy,
    #[command(flatten)]
    rival: Rival,
    /// Each player's moves before play, the oldest first, as 00,01 [default: the mean over all]
    #[arg(long, value_name = "OWN,OTHER", requires = "against", conflicts_with = "chance")]
    start: Option<String>,
    #[command(flatten)]
    stakes: Stakes,
    #[command(flatten)]
    simulate: Simulate,
}

/// Two histories, of which each must be as long as the other player recalls.
fn histories(text: &str, recalled: [usize; 2]) -> Result<[usize; 2], Error> {
    let read = items(text).map(policy::moves).collect::<Result<Vec<_>, _>>();
    let both = read.map_err(|cause| Error::BadInput(format!("--start: {cause}")))?;
    let [own, other] = recalled;
    require!(
        both.len() == 2 && both[0].len() >= own && both[1].len() >= other,
        "--start takes two histories with a comma between, of at least {own} and {other} moves"
    );
    let push =
        |history: usize, latest: &u8| (2 * history + usize::from(*latest)) % (1 << MAX_RECALL);
    Ok([0, 1].map(|nth| both[nth].iter().fold(0, push)))
}

/// The cycles of two policies, the likeliest first.
fn cycles(policy: Policy, other: Policy, payoffs: Payoffs) -> Table {
    let (mut cycles, ends) = policy.cycles(&other);
    cycles.sort_by_key(|cycle| std::cmp::Reverse(cycle.starts));
    let columns = ["share", "length", "moves", "opponent_moves", "payoff", "opponent_payoff"];
    Table::lazy("cycles", &columns, cycles.len(), move |nth| {
        let cycle = &cycles[nth];
        let (mut moves, mut state) = ([String::new(), String::new()], cycle.state);
        for _ in 0..cycle.length().min(MAX_SHOWN) {
            let (pair, next) = policy.step(&other, state);
            moves[0].push(['C', 'D'][pair / 2]);
            moves[1].push(['C', 'D'][pair % 2]);
            state = next;
        }
        let more = if cycle.length() > MAX_SHOWN { "..." } else { "" };
        let mut row = vec![ratio(cycle.starts, ends.len()).into(), cycle.length().into()];
        row.extend(moves.map(|moves| Value::from(moves + more)));
        row.extend(payoffs.means(&cycle.shares()).map(Value::from));
        row
    })
    .labelled("share", "share of starts")
    .labelled("length", "cycle length")
}

/// Both payoffs against random play, for every probability.
fn curves(policy: &Policy, payoffs: &Payoffs) -> Plot {
    let means: Vec<_> =
        (0..=50).map(|nth| payoffs.means(&policy.against_random(&ratio(nth, 50)))).collect();
    let series = |(player, name): (usize, &str)| {
        let points = means
            .iter()
            .zip(0..=50)
            .map(|(both, nth)| (f64::from(nth) / 50.0, to_f64(&both[player])));
        Series::new(name, [Style::Marked, Style::Line][player], points)
    };
    let series = ["the policy", "the opponent"].into_iter().enumerate().map(series).collect();
    Plot::series(format!("Policy {policy} against random play"), series, [Scale::Real; 2])
        .axes("the opponent's probability of cooperating", "mean payoff")
}

impl Ask for Play {
    const PLOTS: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (policy, payoffs) = (self.policy, self.stakes.payoffs()?);
        let (mut opponent, name) = self.rival.opponent(policy.recall())?;
        let mut table = None;
        if let Some(other) = self.rival.against {
            context.fits(32 * policy.0.len() * other.0.len())?;
            match &self.start {
                Some(start) => {
                    let start = histories(start, [other.recall(), policy.recall()])?;
                    opponent = Opponent::Started(other, start);
                }
                None => table = Some(cycles(policy.clone(), other, payoffs.clone())),
            }
        }
        let shares = opponent.shares(&policy, context)?;
        let (means, drawn) = (payoffs.means(&shares), (policy.clone(), payoffs.clone()));
        let report = Report::exact(format!("Policy {:.64} against {name}", policy.to_string()))
            .labelled_fact("payoff", "payoff per turn", &means[0])
            .labelled_fact("opponent_payoff", "opponent's payoff per turn", &means[1])
            .labelled_fact("cooperation", "rate of cooperation", &shares[0] + &shares[1])
            .labelled_fact(
                "opponent_cooperation",
                "opponent's rate of cooperation",
                &shares[0] + &shares[2],
            )
            .plot(move || curves(&drawn.0, &drawn.1));
        let report = table.into_iter().fold(report, Report::table);
        opponent.simulated(report, (&policy, &means), &payoffs, &self.simulate, context)
    }
}

/// Rank all policies of a recall: against one policy, against random play, or against each other
#[derive(Args)]
struct Rank {
    /// The number of moves that the policies recall
    #[arg(long, value_name = "M", value_parser = within(0..=MAX_LISTED))]
    recall: usize,
    #[command(flatten)]
    rival: Rival,
    /// Play against every policy that recalls M moves [default: the same as --recall]
    #[arg(long, value_name = "M", value_parser = within(0..=MAX_LISTED), conflicts_with_all = ["against", "chance"])]
    opponent_recall: Option<usize>,
    #[command(flatten)]
    stakes: Stakes,
    #[command(flatten)]
    simulate: Simulate,
}

impl Ask for Rank {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (recall, payoffs) = (self.recall, self.stakes.payoffs()?);
        let (opponent, name) = self.rival.opponent(self.opponent_recall.unwrap_or(recall))?;
        let count = 1_usize << (1 << recall);
        if let Opponent::Policies(others) = &opponent {
            let states = ((count * others.len()) << (recall + others[0].recall())) as u64;
            require!(
                states <= 1 << MAX_WORK,
                "that is more than 2^{MAX_WORK} states of play: lower --recall or --opponent-recall"
            );
        }
        let score = |nth: usize| {
            context.progress(format_args!("policy {nth} of {count}"))?;
            let policy = Policy::nth(recall, nth);
            let means = payoffs.means(&opponent.shares(&policy, context)?);
            context.fits(count * (200 + 32 * means[0].denominator().as_words().len()))?;
            Ok((policy, means))
        };
        let mut all = context.in_parallel(count, &score)?;
        all.sort_by(|a, b| b.1[0].cmp(&a.1[0]));
        let (best, means) = all[0].clone();
        let tied =
            all.iter().take_while(|each| each.1[0] == means[0]).map(|each| each.0.to_string());
        let report = Report::exact(format!("Policies of recall {recall} against {name}"))
            .labelled_fact("best", "best policies", Value::list(tied))
            .labelled_fact("payoff", "payoff per turn", &means[0]);
        let row = move |nth: usize| {
            let (policy, [own, other]) = &all[nth];
            let rank = all.partition_point(|each| each.1[0] > *own) + 1;
            vec![rank.into(), policy.to_string().into(), own.into(), other.into()]
        };
        let report = report.table(Table::lazy(
            "policies",
            &["rank", "policy", "payoff", "opponent_payoff"],
            count,
            row,
        ));
        opponent.simulated(report, (&best, &means), &payoffs, &self.simulate, context)
    }
}

/// Find the policies that force equal payoffs in every symmetric game: generalised tit-for-tat
#[derive(Args)]
struct Equalisers {
    /// The number of moves that the policies recall
    #[arg(long, value_name = "M", value_parser = within(1..=MAX_RECALL))]
    recall: usize,
    /// Also test each policy against every policy that recalls M moves
    #[arg(long, value_name = "M", default_value = "2", value_parser = within(0..=MAX_LISTED))]
    opponent_recall: usize,
}

impl Ask for Equalisers {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        // Against an opponent who cooperates with probability p = 1 - q, the policy must cooperate
        // with probability p = p (p + q)^(m-1). The terms p^(m-k) q^k are linearly independent, so
        // it cooperates after C(m-1,k) of the C(m,k) histories with k defections.
        let Equalisers { recall, opponent_recall } = self;
        let needed: Vec<_> = (0..=recall).map(|k| binomial(recall - 1, k) as u64).collect();
        let ways = |k: usize| binomial(UBig::from(binomial(recall, k)), UBig::from(needed[k]));
        let report = Report::exact(format!("Generalised tit-for-tat of recall {recall}"))
            .labelled_fact(
                "count",
                "policies that equalise random play",
                (0..=recall).map(ways).product::<UBig>(),
            );
        if recall > MAX_LISTED {
            return Ok(report
                .note(format!("The policies are listed only up to a recall of {MAX_LISTED}.")));
        }
        let policies: Vec<_> =
            Policy::all(recall).filter(|policy| policy.forgiven() == needed).collect();
        let judge = |nth: usize| {
            context.progress(format_args!("policy {nth} of {}", policies.len()))?;
            // The payoffs are equal when each player is exploited as often as the other.
            let lead = |cycle: &Cycle| {
                let [_, sucker, tempted, _] = cycle.turns.map(|turns| turns as i64);
                ratio((tempted - sucker) * cycle.starts as i64, cycle.length())
            };
            let mut always = true;
            for other in Policy::all(opponent_recall) {
                context.check()?;
                let leads: Vec<_> = policies[nth].cycles(&other).0.iter().map(lead).collect();
                always &= leads.iter().all(Rational::is_zero);
                if !always && !grundy_exact::sum(&leads).is_zero() {
                    return Ok([false; 2]);
                }
            }
            Ok([true, always])
        };
        let verdicts = context.in_parallel(policies.len(), &judge)?;
        let row = |(policy, [mean, always]): (&Policy, &[bool; 2])| {
            vec![policy.to_string().into(), (*mean).into(), (*always).into()]
        };
        let rows = policies.iter().zip(&verdicts).map(row).collect();
        Ok(report
            .labelled_fact("opponent_recall", "also tested against all of recall", opponent_recall)
            .labelled_fact(
                "equalising_policies",
                "policies that equalise those on average",
                verdicts.iter().filter(|verdict| verdict[0]).count(),
            )
            .table(Table::new(
                "policies",
                &["policy", "equal_on_average", "equal_from_every_start"],
                rows,
            )))
    }
}
