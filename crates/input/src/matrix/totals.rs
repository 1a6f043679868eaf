//! Recognises a row or a column that only summarises the others, whatever it is called.

/// A spreadsheet may have this many summaries under a table, such as a total and then a mean.
const MAX_SUMMARIES: usize = 4;

/// How a line may summarise others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Summary {
    /// Their sum.
    Sum,
    /// Their mean, perhaps rounded.
    Mean,
    /// The least of them.
    Minimum,
    /// The greatest of them.
    Maximum,
}

impl Summary {
    /// Every kind.
    pub const ALL: [Summary; 4] = [Summary::Sum, Summary::Mean, Summary::Minimum, Summary::Maximum];

    /// What a message calls it.
    pub fn name(self) -> &'static str {
        match self {
            Summary::Sum => "the sum of the others",
            Summary::Mean => "the mean of the others",
            Summary::Minimum => "the least of the others",
            Summary::Maximum => "the greatest of the others",
        }
    }

    fn is(self, value: f64, others: &[f64]) -> bool {
        let all = others.iter().copied();
        let exact = match self {
            Summary::Sum => all.sum(),
            Summary::Mean => all.sum::<f64>() / others.len() as f64,
            Summary::Minimum => all.fold(f64::INFINITY, f64::min),
            Summary::Maximum => all.fold(f64::NEG_INFINITY, f64::max),
        };
        let is_rounded =
            |places| value == (exact * 10_f64.powi(places)).round() / 10_f64.powi(places);
        (value - exact).abs() <= 1e-9 * exact.abs()
            || self == Summary::Mean && (1..9).any(is_rounded)
    }
}

/// How many of the last of `lines` rows, or columns, summarise all those before them in one of
/// these ways, and the way of the first. `value(line, place)` is a cell's number, for each place up
/// to `places`. A summary may leave some of its places empty.
pub fn find(
    lines: usize,
    places: usize,
    kinds: &[Summary],
    value: &dyn Fn(usize, usize) -> Option<f64>,
) -> Option<(usize, Summary)> {
    let summary = |line: usize, data: usize| {
        let (mut kinds, mut is_varied) = (kinds.to_vec(), false);
        for (place, own) in (0..places).filter_map(|place| Some((place, value(line, place)?))) {
            let others: Vec<f64> =
                (0..data).map(|line| value(line, place)).collect::<Option<_>>()?;
            kinds.retain(|kind| kind.is(own, &others));
            kinds.first()?;
            // Lines that are all equal say nothing.
            is_varied |= others.iter().any(|&other| other != own);
        }
        kinds.first().copied().filter(|_| is_varied)
    };
    (1..=MAX_SUMMARIES.min(lines.saturating_sub(2))).rev().find_map(|count| {
        let data = lines - count;
        let kinds: Option<Vec<_>> = (data..lines).map(|line| summary(line, data)).collect();
        Some((count, kinds?[0]))
    })
}
