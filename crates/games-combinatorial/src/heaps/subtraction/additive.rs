//! The sets {m, m + e, 2m + e}, and the formula for their period at a sink.

use crate::heaps::set::Set;
use clap::Args;
use dashu_int::UBig;
use grundy_frame::{Ask, Context, Error, require};
use grundy_input::numbers::{Numbers, within};
use grundy_report::{Certainty, Report, Table, Value};
use grundy_theory::heaps::{MAX_HEAP, Period};

const MAX_CASES: usize = 100_000;
const BYTES_PER_CASE: usize = 512;

/// Give the period of the sink game {m, m+e, 2m+e} by formula, and test the formula by search
#[derive(Args)]
pub struct Additive {
    /// The smallest member m, or several values such as 1..15
    m: Numbers,
    /// The difference e between the first two members, or several values
    e: Numbers,
    /// The largest heap in a search
    #[arg(long, value_name = "SIZE", default_value = "1e7", value_parser = within(0..=MAX_HEAP))]
    up_to: usize,
}

fn formula(m: u64, e: u64) -> UBig {
    let (m, e) = (u128::from(m), u128::from(e));
    match e % (2 * m) {
        d if d <= m => (3 * m + 2 * e - d).into(),
        d => UBig::from(m / num_integer::gcd(m, d)) * UBig::from(m + 2 * e + d),
    }
}

/// The periods at a sink and at a wall. There is no search where the formula puts them out of reach.
fn search(m: u64, e: u64, up_to: usize, context: &Context) -> Result<[Option<Period>; 2], Error> {
    if formula(m, e) + UBig::from(2 * u128::from(m) + u128::from(e)) > up_to.into() {
        return Ok([None; 2]);
    }
    let set = Set::listed(vec![m, m + e, 2 * m + e]).map_err(Error::BadInput)?;
    let period = |sink| -> Result<_, Error> {
        Ok(set.game(sink, up_to as u64, context)?.sequence(up_to, context)?.period)
    };
    Ok([period(true)?, period(false)?])
}

impl Ask for Additive {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let cases = self.m.len().saturating_mul(self.e.len());
        require!(cases <= MAX_CASES, "there may be at most {MAX_CASES} pairs of m and e");
        require!(!self.m.contains(&0) && !self.e.contains(&0), "m and e must be at least 1");
        context.fits(cases * BYTES_PER_CASE)?;
        let (mut searched, mut holds, mut same) = (0, 0, 0);
        let pairs = self.m.iter().flat_map(|m| self.e.iter().map(move |e| (m, e)));
        let (rows, stopped) = Error::until_stopped(pairs.map(|(&m, &e)| {
            context.progress(format_args!("at m = {m}, e = {e}"))?;
            let (formula, [sink, wall]) = (formula(m, e), search(m, e, self.up_to, context)?);
            if let Some((sink, wall)) = sink.zip(wall) {
                searched += 1;
                holds += usize::from(sink.start <= 1 && formula == sink.length.into());
                same += usize::from(sink.length == wall.length);
            }
            Ok(vec![
                m.into(),
                e.into(),
                Value::Number(formula.to_string()),
                sink.map(|period| period.start.saturating_sub(1)).into(),
                sink.map(|period| period.length).into(),
                wall.map(|period| period.length).into(),
            ])
        }))?;
        let cases = rows.len();
        let certainty = match searched == cases {
            true => Certainty::Exact,
            false => Certainty::Bounded(
                "cases that were not searched rely on the formula, which is unproved but tested \
                 for m <= 15 and e <= 45"
                    .to_owned(),
            ),
        };
        let columns = ["m", "e", "formula", "sink_preperiod", "sink_period", "wall_period"];
        Ok(Report::new("Additive subtraction {m, m+e, 2m+e}", certainty)
            .covering(stopped, format_args!("the first {cases} pairs"))
            .labelled_fact("count", "pairs (m, e)", cases)
            .labelled_fact("searched", "pairs searched", searched)
            .labelled_fact("formula_holds", "searched pairs that match the formula", holds)
            .labelled_fact("same_as_wall", "searched pairs with equal wall period", same)
            .table(Table::new("cases", &columns, rows).labelled("formula", "period by formula")))
    }
}
