//! The positive terms of a polynomial or a linear recurrence, in increasing order.
//!
//! A sequence may fall before it grows, and a later term could then be a small member of the set.
//! So terms are generated until a simple sufficient test proves that the sequence increases from
//! there on. The early terms are sorted, and the rest are produced on demand. A sequence that does
//! not pass the test soon enough is rejected.

use grundy_input::numbers::{Numbers, within};

const MAX_COEFFICIENT: u64 = 1_000_000_000;
const MAX_ORDER: usize = 10;

/// The terms within which a sequence must be shown to increase for ever.
const MAX_EARLY: usize = 10_000;

/// A step from numbers below this cannot overflow.
const SAFE: i128 = 1 << 90;

/// The positive terms of a sequence.
#[derive(Clone, Debug)]
pub struct Terms {
    /// In increasing order, and below every term that the rule has yet to give.
    early: Vec<u64>,
    rule: Rule,
}

#[derive(Clone, Debug)]
enum Rule {
    /// The present term, and its forward differences.
    Differences(Vec<i128>),
    /// `coefficients` holds the constant, then the coefficient of each earlier term. `terms` holds
    /// the terms, from the present one backwards.
    Recurrence { coefficients: Vec<i128>, terms: Vec<i128> },
}

impl Rule {
    fn state(&self) -> &[i128] {
        let (Rule::Differences(state) | Rule::Recurrence { terms: state, .. }) = self;
        state
    }

    /// Moves to the next term, unless the numbers are too large.
    fn step(&mut self) -> Option<i128> {
        self.state().iter().all(|number| number.abs() < SAFE).then_some(())?;
        match self {
            Rule::Differences(row) => (1..row.len()).for_each(|nth| row[nth - 1] += row[nth]),
            Rule::Recurrence { coefficients, terms } => {
                let sum: i128 = coefficients[1..].iter().zip(&*terms).map(|(a, b)| a * b).sum();
                terms.insert(0, coefficients[0] + sum);
                terms.truncate(coefficients.len());
            }
        }
        Some(self.state()[0])
    }

    /// Whether each term from here on is proved to be above the one before.
    fn is_increasing(&self) -> bool {
        match self {
            Rule::Differences(row) => row[1] > 0 && row[1..].iter().all(|&step| step >= 0),
            // Two sufficient tests. The next increment is a combination of earlier increments with
            // the same coefficients, so it is positive if none of those is negative. It is also a
            // combination whose coefficients are the partial sums minus one, plus a remainder, so
            // it is enough that none of these is negative.
            Rule::Recurrence { coefficients, terms } => {
                let partial = |count: usize| coefficients[1..=count].iter().sum::<i128>();
                let order = coefficients.len() - 1;
                let by_sums = || {
                    (1..=order).all(|count| partial(count) >= 1)
                        && ((partial(order) - 1).saturating_mul(terms[order])) >= -coefficients[0]
                };
                terms.len() > order
                    && terms.is_sorted_by(|a, b| a > b)
                    && (coefficients[1..].iter().all(|&coefficient| coefficient >= 0) || by_sums())
            }
        }
    }
}

/// Reads a sum such as `3x-y+1` as a list of coefficients, with the constant first. `place` reads
/// the text after a coefficient, and returns its index in the list.
fn coefficients(
    text: &str,
    place: impl Fn(&str) -> Result<usize, String>,
) -> Result<Vec<i128>, String> {
    let (mut starts, mut inside) = (vec![0], false);
    for (at, character) in text.char_indices() {
        inside = character == '(' || inside && character != ')';
        if at > 0 && !inside && matches!(character, '+' | '-') {
            starts.push(at);
        }
    }
    starts.push(text.len());
    let mut coefficients = vec![0; MAX_ORDER + 1];
    for term in starts.windows(2).map(|ends| &text[ends[0]..ends[1]]) {
        let sign = if term.starts_with('-') { -1 } else { 1 };
        let term = term.strip_prefix(['+', '-']).unwrap_or(term);
        let (digits, rest) =
            term.split_at(term.find(|c: char| !c.is_ascii_digit()).unwrap_or(term.len()));
        let coefficient = match digits {
            "" if rest.is_empty() => return Err("a term is missing".to_owned()),
            "" => 1,
            _ => within(0..=MAX_COEFFICIENT)(digits)
                .map_err(|why| format!("a coefficient: {why}"))?,
        };
        let place =
            if rest.is_empty() { 0 } else { place(rest.strip_prefix('*').unwrap_or(rest))? };
        coefficients[place] += sign * i128::from(coefficient);
        if coefficients[place].abs() > MAX_COEFFICIENT.into() {
            return Err(format!("a coefficient may be at most {MAX_COEFFICIENT}"));
        }
    }
    coefficients
        .truncate(coefficients.iter().rposition(|&coefficient| coefficient != 0).unwrap_or(0) + 1);
    if coefficients.len() > 1 { Ok(coefficients) } else { Err("it is constant".to_owned()) }
}

fn order(text: Option<&str>, term: &str, form: &str) -> Result<usize, String> {
    text.and_then(|text| within(1..=MAX_ORDER)(text).ok()).ok_or_else(|| {
        format!(
            "`{:.40}` is not {form}, for k from 1 to {MAX_ORDER}",
            term.escape_debug().to_string()
        )
    })
}

impl Terms {
    /// Reads `n^2+1` or `(3n^2-n)/2`, for n from 1.
    pub fn polynomial(text: &str) -> Result<Self, String> {
        let (text, divisor) = match text.strip_prefix('(').and_then(|rest| rest.split_once(")/")) {
            Some((sum, divisor)) => (
                sum,
                within(1..=MAX_COEFFICIENT)(divisor)
                    .map_err(|why| format!("the divisor: {why}"))?,
            ),
            None => (text, 1),
        };
        let power = |term: &str| match term {
            "n" => Ok(1),
            _ => order(term.strip_prefix("n^"), term, "n or n^k"),
        };
        let (coefficients, divisor) = (coefficients(text, power)?, i128::from(divisor));
        let mut row = Vec::new();
        for n in 1..=coefficients.len() as i128 {
            let value = coefficients.iter().rfold(0, |sum, coefficient| sum * n + coefficient);
            if value % divisor != 0 {
                return Err(format!("it is not an integer at n = {n}"));
            }
            row.push(value / divisor);
        }
        for level in 1..row.len() {
            (level..row.len()).rev().for_each(|nth| row[nth] -= row[nth - 1]);
        }
        Terms::new(vec![row[0]], Rule::Differences(row))
    }

    /// Reads the first terms and the next in terms of those before, as in `1,4:3a(n-1)-a(n-2)+1`.
    pub fn recurrence(text: &str) -> Result<Self, String> {
        let form = "a recurrence has its first terms, a colon and its rule: 1,2:a(n-1)+a(n-2)";
        let (first, rule) = text.split_once(':').ok_or(form)?;
        let first: Vec<i128> = first.parse::<Numbers>()?.iter().map(|&term| term.into()).collect();
        let lag = |term: &str| {
            order(term.strip_prefix("a(n-").and_then(|rest| rest.strip_suffix(')')), term, "a(n-k)")
        };
        let coefficients = coefficients(rule.strip_prefix("a(n)=").unwrap_or(rule), lag)?;
        let order = coefficients.len() - 1;
        if first.len() < order {
            return Err(format!("this rule needs {order} first terms"));
        }
        let terms = first.iter().rev().take(order).copied().collect();
        Terms::new(first, Rule::Recurrence { coefficients, terms })
    }

    /// Generates further terms until every later term is proved larger than all the terms so far.
    fn new(mut terms: Vec<i128>, mut rule: Rule) -> Result<Self, String> {
        let mut largest = terms.iter().copied().fold(1, i128::max);
        while !(rule.is_increasing() && rule.state()[0] == largest) {
            let term = rule.step().filter(|_| terms.len() < MAX_EARLY);
            let term = term.ok_or("its terms could not be shown to increase for ever")?;
            largest = largest.max(term);
            terms.push(term);
        }
        let positive = |term| u64::try_from(term).ok().filter(|&term| term > 0);
        let mut early: Vec<_> = terms.into_iter().filter_map(positive).collect();
        early.sort_unstable();
        early.dedup();
        Ok(Terms { early, rule })
    }

    /// The terms below 2^64, in increasing order.
    pub fn increasing(&self) -> impl Iterator<Item = u64> {
        let mut rule = self.rule.clone();
        self.early.iter().copied().chain(std::iter::from_fn(move || rule.step()?.try_into().ok()))
    }
}
