//! Counts and nimbers that are computed by play or search, and compared with formulas.

use super::explained;
use clap::Args;
use grundy_brussels::{CircularCell, circular_table, planted};
use grundy_frame::{Ask, Context, Error, Report};
use grundy_report::{Table, Value};

/// Count the plays and end states of planted Brussels Sprouts
#[derive(Args)]
pub struct Planted {
    /// The number of arms that point into the circle, 1 to 12
    #[arg(value_name = "ARMS", value_parser = clap::value_parser!(u32).range(1..))]
    arms: u32,
}

impl Ask for Planted {
    const LINES: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let found = planted(self.arms, context).map_err(explained)?;
        let agrees = found.counted == found.formulas;
        Ok(Report::exact(format!("Planted Brussels Sprouts, n = {}", self.arms))
            .fact("arms", self.arms)
            .labelled_fact("lengths", "moves in a game", found.counted.lengths)
            .labelled_fact("plays", "plays (sequences of moves)", found.counted.plays)
            .labelled_fact("end_states", "end states (final drawings)", found.counted.end_states)
            .labelled_fact("formula_lengths", "moves by formula", found.formulas.lengths)
            .labelled_fact("formula_plays", "plays by formula", found.formulas.plays)
            .labelled_fact("formula_end_states", "end states by formula", found.formulas.end_states)
            .labelled_fact("agrees", "counts equal the formulas", agrees)
            .note(
                "The formulas are n - 1 moves, n^(n-2) plays and C(3n-3, n-1) / (2n-1) end states.",
            ))
    }
}

const CLOSED_FORM: &str = "\
For p <= q the closed form is 1 if p = q; else 2p if p <= 1 or q > ceil(3p/2);
else 4(p+q-i)/5 + 2 floor(i/4), where i is in 1..5 and congruent to p+q mod 5.";

/// Tabulate the nimbers of the triangle-free circular game [p,1,q,1]
#[derive(Args)]
#[allow(rustdoc::broken_intra_doc_links, reason = "this is the text of --help")]
pub struct Nimbers {
    /// The largest p
    #[arg(value_name = "P", default_value_t = 12)]
    most_p: u32,
    /// The largest q [default: P]
    #[arg(value_name = "Q")]
    most_q: Option<u32>,
}

impl Ask for Nimbers {
    const LINES: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let max_q = self.most_q.unwrap_or(self.most_p);
        let mut cells = Vec::new();
        let mut search = circular_table(self.most_p, max_q, context).map_err(explained)?;
        let ended = search.try_for_each(|cell| cell.map(|cell| cells.push(cell)));
        let stopped = Error::only_stopped(ended.map_err(explained))?;
        let agrees = |cell: &CircularCell| cell.closed_form == u32::from(cell.nimber);
        let row = |cell @ &CircularCell { p, q, nimber, closed_form, .. }| {
            vec![p.into(), q.into(), nimber.into(), closed_form.into(), agrees(cell).into()]
        };
        let columns = ["p", "q", "nimber", "closed_form", "agrees"];
        let listed = Table::new("cells", &columns, cells.iter().map(row).collect());
        let agreeing = cells.iter().filter(|cell| agrees(cell)).count();
        Ok(Report::exact("Nimbers of the triangle-free circle [p,1,q,1]")
            .table(listed.for_programs())
            .table(grid(&cells, max_q))
            .note(format!("{agreeing} of {} nimbers agree with a fitted closed form.", cells.len()))
            .note(CLOSED_FORM)
            .cut_short(stopped))
    }
}

/// The nimbers, with a row for each p and a column for each q.
fn grid(cells: &[CircularCell], max_q: u32) -> Table {
    let heading = std::iter::once("p\\q".to_owned()).chain((0..=max_q).map(|q| q.to_string()));
    let heading: Vec<_> = heading.collect();
    let row = |cells: &[CircularCell]| {
        let mut row = vec![cells[0].p.into()];
        row.extend(cells.iter().map(|cell| Value::from(cell.nimber)));
        row.resize(heading.len(), Value::Absent);
        row
    };
    Table::new("grid", &heading, cells.chunks(heading.len() - 1).map(row).collect())
}
