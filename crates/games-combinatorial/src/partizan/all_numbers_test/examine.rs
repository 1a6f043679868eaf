//! Tests every pair of options in every follower of a position.
//!
//! Followers are visited depth first, once each, and a position is tested after all its options.
//!
//! A sum is tested one term at a time, which gives the same verdicts for three reasons. Moves in
//! two different terms have both properties, since each can be played after the other. A pair that
//! has a property within its term also has it in the sum. And every follower of a term can be
//! reached with no moves left in the other terms.

use grundy_theory::partizan::{Fault, Side, Store, Value};
use hashbrown::HashMap;
use std::hash::Hash;

/// A partizan game by its literal moves.
pub trait Ruleset {
    type Position: Clone + Eq + Hash;

    /// A player's options, each as the terms that it is a sum of.
    fn options(
        &mut self,
        of: &Self::Position,
        side: Side,
    ) -> Result<Vec<Vec<Self::Position>>, Fault>;

    fn show(&self, position: &Self::Position) -> String;

    /// The text of the nth option of a position, whose terms are these.
    fn show_option(
        &self,
        _: &Self::Position,
        _: Side,
        _nth: usize,
        terms: &[Self::Position],
    ) -> String {
        terms.iter().map(|term| self.show(term)).collect::<Vec<_>>().join(" + ")
    }

    /// The memory that the ruleset holds, apart from the tables of the test.
    fn bytes(&self) -> usize {
        0
    }
}

/// The properties that may hold in every follower: the key of each in JSON, and its label in text.
pub const PROPERTIES: [(&str, &str); 5] = [
    ("all_numbers", "all followers are numbers"),
    ("all_integers", "all followers are integers"),
    ("f1_or_f2", "every pair has F1 or F2"),
    ("f1", "every pair has F1"),
    ("f2", "every pair has F2"),
];

/// A minimal follower in which a property fails: the property holds in all of its proper followers.
pub struct Failure {
    pub position: String,
    pub value: Value,
    /// The Left option and the Right option, if it fails for a pair.
    pub pair: Option<[String; 2]>,
}

pub struct Findings {
    pub value: Value,
    /// For each of the [`PROPERTIES`].
    pub failures: [Option<Failure>; 5],
}

struct Known {
    value: Value,
    /// The values of each player's literal options, without the dominated ones.
    best: [Vec<Value>; 2],
}

/// An option's value, and the values of the opponent's best replies to it.
type Answered = (Value, Vec<Value>);

fn answered(terms: &[&Known], mover: Side, store: &mut Store) -> Result<Answered, Fault> {
    let (value, mut replies) = (store.total(terms.iter().map(|term| term.value))?, Vec::new());
    for term in terms {
        let rest = if terms.len() > 1 { store.difference(value, term.value)? } else { Value::ZERO };
        for &reply in &term.best[mover.other() as usize] {
            replies.push(store.sum(rest, reply)?);
        }
    }
    store.prune(mover.other(), &mut replies)?;
    Ok((value, replies))
}

fn any_at_most(lows: &[Value], highs: &[Value], store: &mut Store) -> Result<bool, Fault> {
    for &low in lows {
        for &high in highs {
            store.step()?;
            if store.at_most(low, high)? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// The first pair with neither F1 nor F2, the first without F1, and the first without F2.
fn failing_pairs(
    options: &[Vec<Answered>; 2],
    store: &mut Store,
) -> Result<[Option<[usize; 2]>; 3], Fault> {
    let [lefts, rights] = options.each_ref().map(|options| {
        let mut seen = hashbrown::HashSet::new();
        options.iter().enumerate().filter(|&(_, option)| seen.insert(option)).collect::<Vec<_>>()
    });
    let mut pairs = [None; 3];
    for &(left, (a, after_a)) in &lefts {
        for &(right, (b, after_b)) in &rights {
            store.step()?;
            let f1 = any_at_most(&[*a], after_b, store)? || any_at_most(after_a, &[*b], store)?;
            let f2 = any_at_most(after_a, after_b, store)?;
            for (pair, holds) in pairs.iter_mut().zip([f1 || f2, f1, f2]) {
                *pair = pair.or((!holds).then_some([left, right]));
            }
        }
    }
    Ok(pairs)
}

/// Tests the sum of some positions.
pub fn examine<R: Ruleset>(
    rules: &mut R,
    start: &[R::Position],
    store: &mut Store,
) -> Result<Findings, Fault> {
    // An upper bound on the bytes that one position allocates.
    const BYTES_PER_POSITION: usize = 320;
    let mut known: HashMap<R::Position, Known> = HashMap::new();
    let (mut waiting, mut failures) = (start.to_vec(), [const { None }; 5]);
    while let Some(position) = waiting.last().cloned() {
        let entries = known.len() + waiting.len();
        store.reserved = 3 * known.allocation_size() + BYTES_PER_POSITION * entries + rules.bytes();
        store.step()?;
        if known.contains_key(&position) {
            waiting.pop();
            continue;
        }
        let options =
            [rules.options(&position, Side::Left)?, rules.options(&position, Side::Right)?];
        let height = waiting.len();
        for term in options.iter().flatten().flatten() {
            store.step()?;
            waiting.extend((!known.contains_key(term)).then(|| term.clone()));
        }
        if waiting.len() > height {
            continue;
        }
        let (mut replies, mut best) = ([Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
        for side in Side::BOTH {
            for terms in &options[side as usize] {
                let terms: Vec<_> = terms.iter().map(|term| &known[term]).collect();
                let option = answered(&terms, side, store)?;
                best[side as usize].push(option.0);
                replies[side as usize].push(option);
            }
            store.prune(side, &mut best[side as usize])?;
            best[side as usize].shrink_to_fit();
        }
        let value = store.game(best.clone())?;
        let kinds = [store.is_number(value), store.is_integer(value)];
        let kinds = kinds.map(|holds| (!holds).then_some(None));
        let pairs = failing_pairs(&replies, store)?.map(|pair| pair.map(Some));
        for (failure, found) in failures.iter_mut().zip(kinds.into_iter().chain(pairs)) {
            if let (None, Some(pair)) = (&failure, found) {
                let show = |side: Side, nth: usize| {
                    rules.show_option(&position, side, nth, &options[side as usize][nth])
                };
                let pair = pair.map(|pair| Side::BOTH.map(|side| show(side, pair[side as usize])));
                *failure = Some(Failure { position: rules.show(&position), value, pair });
            }
        }
        known.insert(position, Known { value, best });
    }
    Ok(Findings { value: store.total(start.iter().map(|term| known[term].value))?, failures })
}
