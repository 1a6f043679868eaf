//! A calculator for the values of partizan games.

use crate::partizan::describe::{describe, with_value};
use crate::partizan::written::Written;
use clap::Args;
use grundy_frame::{Ask, Context, Error, Family, Game, Question};
use grundy_report::Report;
use grundy_theory::partizan::Store;
use grundy_theory::partizan::read;
use std::cmp::Ordering;

pub static GAME: Game = Game {
    name: "partizan",
    aliases: &["value"],
    family: Family::Partizan,
    summary: "A calculator for partizan games: canonical forms, sums, order, thermographs",
    rules: "In {A,B|C}, Left may move to A or B, and Right to C. The last player to move wins.\n\
            A game may contain numbers (3, -1/2), nimbers (*, *3), ups and downs (^, vv*, ^3*2),\n\
            switches (+-1), tiny(2), miny(2), sums and differences. {2|1||0} is {{2|1}|0}.",
    references: &[
        "Conway, On Numbers and Games (1976)",
        "Siegel, Combinatorial Game Theory (2013)",
    ],
    examples: &["partizan '{2|1||0} + ^*'", "partizan solve '-1/2 + *3'", "partizan compare ^ '*'"],
    questions: &[Question::of::<Solve>("solve"), Question::of::<Compare>("compare")],
};

/// Give a game's canonical form, outcome, stops, mean, temperature and birthday
#[derive(Args)]
struct Solve {
    #[command(flatten)]
    written: Written,
}

impl Ask for Solve {
    const PLOTS: bool = true;

    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (name, forms, form) = self.written.read(context)?;
        let store = &mut Store::new(context);
        let game = forms.value(form, store)?;
        Ok(describe(name, game, store)?)
    }
}

/// Say whether one game is less than, equal to, greater than or confused with another
#[derive(Args)]
struct Compare {
    /// The first game, in quotes
    #[arg(allow_hyphen_values = true)]
    first: String,
    /// The second game, in quotes
    #[arg(allow_hyphen_values = true)]
    second: String,
}

impl Ask for Compare {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let store = &mut Store::new(context);
        let mut value = |place, text| {
            let (forms, form) = read(place, text, context)?;
            Ok::<_, Error>(forms.value(form, store)?)
        };
        let first = value("the first game", &self.first)?;
        let second = value("the second game", &self.second)?;
        let relation = match store.compare(first, second)? {
            Some(Ordering::Less) => "less",
            Some(Ordering::Equal) => "equal",
            Some(Ordering::Greater) => "greater",
            None => "confused",
        };
        let report =
            Report::exact(format!("{} compared with {}", self.first.trim(), self.second.trim()));
        let report = with_value(report, "first", "value of the first game", first, store)?;
        Ok(with_value(report, "second", "value of the second game", second, store)?.labelled_fact(
            "relation",
            "first compared with second",
            relation,
        ))
    }
}
