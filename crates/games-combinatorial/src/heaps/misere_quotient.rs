//! Misère quotients of octal games and subtraction games.

use clap::Args;
use grundy_frame::{Ask, Context, Error, Family, Game, Question, require};
use grundy_input::numbers::{Numbers, whole, with_commas, within};
use grundy_report::{Certainty, Report, Table, Value};
use grundy_theory::heaps::Code;
use grundy_theory::quotient::{HeapGame, LARGEST_HEAP, Quotient, monomial};
use std::collections::BTreeMap;

pub static GAME: Game = Game {
    name: "misere-quotient",
    aliases: &[],
    family: Family::Heaps,
    summary: "The monoid that solves misère play of an octal or subtraction game",
    rules: "A position is a sum of heaps, and the last player to move loses. Two positions are\n\
            equivalent if they have the same outcome whatever is added to both. The equivalence\n\
            classes form a monoid, the misère quotient. The pretending function gives the class of\n\
            each heap. The player to move loses a sum exactly when the product of its heaps'\n\
            classes lies in a subset of the monoid, the P-portion.",
    references: &[
        "Plambeck, Taming the Wild in Impartial Combinatorial Games, Integers 5 (2005), G05",
        "Plambeck and Siegel, Misère Quotients for Impartial Games, arXiv:math/0609825",
    ],
    examples: &[
        "misere-quotient .123",
        "misere-quotient .07 --up-to 15",
        "misere-quotient --subtract 1..4 --up-to 4",
        "misere-quotient solve .123 --heaps 1000000,9,4x1000",
    ],
    questions: &[Question::of::<Describe>("quotient"), Question::of::<Solve>("solve")],
};

#[derive(Args)]
#[group(required = true, multiple = false)]
struct Rules {
    /// An octal code, such as .77 for Kayles
    code: Option<Code>,
    /// In place of a code, the amounts that a move may take, such as 1,3,4
    #[arg(long, value_name = "SET")]
    subtract: Option<Numbers>,
}

impl Rules {
    /// The game, with its name.
    fn game(self) -> Result<(String, HeapGame), Error> {
        if let Some(code) = self.code {
            return Ok((format!("octal game {code}"), HeapGame::from(&code)));
        }
        let mut set = self.subtract.unwrap_or_default().0;
        set.sort_unstable();
        set.dedup();
        let allowed = set.iter().all(|taken| (1..=LARGEST_HEAP as u64).contains(taken));
        require!(allowed, "--subtract: each amount must be from 1 to {LARGEST_HEAP}");
        let name = format!("subtraction game {{{}}}", with_commas(&set));
        Ok((name, HeapGame { takes: [set.clone(), set, Vec::new()] }))
    }
}

/// Compute and prove the quotient, with its presentation, P-portion and pretending function
#[derive(Args)]
struct Describe {
    #[command(flatten)]
    rules: Rules,
    /// The largest heap [default: go on until the pretending function is proved periodic]
    #[arg(long, value_name = "SIZE", value_parser = within(0..=LARGEST_HEAP))]
    up_to: Option<usize>,
}

impl Ask for Describe {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (name, game) = self.rules.game()?;
        let quotient = Quotient::new(&game, self.up_to.unwrap_or(LARGEST_HEAP), context)?;
        Ok(quotient_report(&name, quotient, self.up_to))
    }
}

/// Describes the quotient of the game called `name`, which was asked for up to some heap or for all.
pub fn quotient_report(name: &str, quotient: Quotient, up_to: Option<usize>) -> Report {
    let Quotient { monoid, generators, values, growth, period, obstacle, stopped, .. } = quotient;
    let reached = values.len() - 1;
    let heaps = match period {
        Some(_) => "all heaps".to_owned(),
        None => format!("heaps of at most {reached}"),
    };
    let certainty = match period.is_some() || up_to == Some(reached) {
        true => Certainty::Exact,
        false => Certainty::Bounded(format!("proved for any number of {heaps}")),
    };
    let names: Vec<_> = monoid.words.iter().map(|word| monomial(word)).collect();
    let name_of = |&value: &usize| names[value].as_str();
    let p_portion: Vec<_> = (0..names.len()).filter(|&nth| monoid.is_p[nth]).collect();
    let shown = &values[1..period.map_or(values.len(), |[start, period]| start + period)];
    let pretending = shown.iter().zip(1_usize..);
    let pretending = pretending.map(|(x, heap)| vec![heap.into(), name_of(x).into()]).collect();
    let growth = growth.iter().map(|row| row.map(Value::from).to_vec()).collect();
    let report = Report::new(format!("Misère quotient of the {name}, {heaps}"), certainty)
        .cut_short(stopped)
        .fact("order", monoid.order())
        .fact("generators", Value::list(generators.iter().map(|&heap| name_of(&values[heap]))))
        .fact("relations", monoid.relations())
        .fact("elements", names.clone())
        .labelled_fact(
            "p_portion",
            "P-portion (losing elements)",
            Value::list(p_portion.iter().map(name_of)),
        )
        .fact("pretending_function", Value::list(shown.iter().map(name_of)))
        .labelled_fact("period", "period of that function", period.map(|[_, period]| period))
        .labelled_fact("periodic_from", "periodic from heap", period.map(|[start, _]| start))
        .fact("largest_heap", period.is_none().then_some(reached))
        .table(Table::new("heaps", &["heap", "element"], pretending).for_programs())
        .table(
            Table::new("growth", &["heap", "order"], growth)
                .labelled("heap", "heaps up to")
                .labelled("order", "order of quotient"),
        );
    match obstacle {
        Some(why) => report.note(format!("At heap {}, {why}.", reached + 1)),
        None => report,
    }
}

/// Sizes of heaps, each with how many there are.
#[derive(Clone)]
struct Heaps(Vec<(u64, u64)>);

fn heaps(text: &str) -> Result<Heaps, String> {
    let mut heaps = Vec::new();
    let items = text.trim_matches(|c: char| "()[]{} ".contains(c)).split([',', ';', '+', ' ']);
    for item in items.filter(|item| !item.is_empty()) {
        let (sizes, count) = item.split_once('x').unwrap_or((item, "1"));
        let count = whole(count)?;
        heaps.extend(sizes.parse::<Numbers>()?.iter().map(|&size| (size, count)));
        if heaps.len() > 1 << 20 {
            return Err(format!("a list may have at most {} sizes", 1 << 20));
        }
    }
    if heaps.is_empty() { Err("it holds no heap".to_owned()) } else { Ok(Heaps(heaps)) }
}

/// Say who wins a sum of heaps in misère play, with the winning moves
#[derive(Args)]
struct Solve {
    #[command(flatten)]
    rules: Rules,
    /// The sizes of the heaps. 5x1000 is a thousand heaps of 5
    #[arg(long, required = true, num_args = 1.., value_name = "SIZES", value_parser = heaps)]
    heaps: Vec<Heaps>,
    /// The maximum number of winning moves to find
    #[arg(long, value_name = "M", default_value = "20", value_parser = within(0..=100_000_usize))]
    most: usize,
}

/// The first `limit` winning moves in a sum.
fn winning_moves(
    game: &HeapGame,
    quotient: &Quotient,
    sum: &[(u64, u64)],
    limit: usize,
    context: &Context,
) -> Result<Vec<String>, Error> {
    let power = |heap, count| quotient.power(quotient.value(heap), count);
    let mut later = vec![0; sum.len() + 1];
    for (nth, &(heap, count)) in sum.iter().enumerate().rev() {
        later[nth] = quotient.times(later[nth + 1], power(heap, count));
    }
    // Whether a split of a large heap wins is periodic in the size of the smaller part.
    let [start, period] = quotient.period.unwrap_or([LARGEST_HEAP, 0]).map(|n| n as u64);
    let (mut earlier, mut found) = (0, Vec::new());
    for (nth, &(heap, count)) in sum.iter().enumerate() {
        let rest = quotient.times(quotient.times(earlier, later[nth + 1]), power(heap, count - 1));
        let wins = |parts: &[u64; 2]| {
            let value = parts.iter().fold(rest, |x, &part| quotient.times(x, quotient.value(part)));
            quotient.monoid.is_p[value]
        };
        context.check()?;
        if found.len() < limit && game.moves(heap, start + period).any(|parts| wins(&parts)) {
            for (parts, tried) in game.moves(heap, start + period * limit as u64).zip(1_u64..) {
                match parts {
                    _ if found.len() == limit => break,
                    _ if !wins(&parts) => {}
                    [0, left] => found.push(format!("{heap} -> {left}")),
                    [a, b] => found.push(format!("{heap} -> {a}+{b}")),
                }
                if tried % (1 << 16) == 0 {
                    context.check()?;
                }
            }
        }
        earlier = quotient.times(earlier, power(heap, count));
    }
    Ok(found)
}

impl Ask for Solve {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let ((name, game), mut counts) = (self.rules.game()?, BTreeMap::<u64, u64>::new());
        for &(heap, count) in self.heaps.iter().flat_map(|heaps| &heaps.0) {
            let total = counts.entry(heap).or_default();
            require!(count <= u64::MAX - *total, "there are 2^64 or more heaps of {heap}");
            *total += count;
        }
        let sum: Vec<_> = counts.into_iter().filter(|&(_, count)| count > 0).collect();
        let largest = sum.last().map_or(0, |&(heap, _)| heap);
        let quotient = Quotient::new(&game, largest.min(LARGEST_HEAP as u64) as usize, context)?;
        quotient.stopped.map_or(Ok(()), Err)?;
        let reached = quotient.values.len() - 1;
        require!(
            quotient.period.is_some() || largest == reached as u64,
            "the {name} is proved only for heaps of at most {reached}: after that, {}",
            quotient.obstacle.unwrap_or("no period was found")
        );
        let times = |x, &(heap, count): &(u64, u64)| {
            quotient.times(x, quotient.power(quotient.value(heap), count))
        };
        let value = sum.iter().fold(0, times);
        let lost = quotient.monoid.is_p[value];
        let limit = if lost { 0 } else { self.most };
        let moves = winning_moves(&game, &quotient, &sum, limit, context)?;
        let shown = sum.iter().map(|&(heap, count)| match count {
            1 => heap.to_string(),
            _ => format!("{heap}x{count}"),
        });
        let report = Report::exact(format!("The {name} with heaps ({})", with_commas(shown)))
            .fact("convention", "misere")
            .fact("outcome", if lost { "loss" } else { "win" })
            .labelled_fact(
                "element",
                "element of the quotient",
                monomial(&quotient.monoid.words[value]),
            )
            .fact("winning_moves", moves.clone());
        Ok(match moves.len() == limit && limit > 0 {
            true => report.note("There may be more winning moves: raise --most."),
            false => report,
        })
    }
}
