//! Anderson and Harary's games of generating a finite group, and of avoiding that.

mod classification;
mod families;
mod group;
mod lattice;
mod named;
mod permutations;
mod rules;
mod table;
#[cfg(test)]
mod tests;

use clap::Args;
use families::Kind;
use group::MAX_ORDER;
use grundy_frame::comparison::{Compared, compare, name_of};
use grundy_frame::impartial::Start;
use grundy_frame::{Ask, Context, Error, Family, Game, Question, require};
use grundy_input::Input;
use grundy_input::numbers::within;
use grundy_report::{Certainty, Report};
use grundy_theory::impartial::{Position, Ruleset};
use named::Product;
use rules::{Generation, Goal};
use std::sync::Arc;

pub static GAME: Game = Game {
    name: "group-generation",
    aliases: &[],
    family: Family::Impartial,
    summary: "Pick elements of a group until they generate it",
    rules: "A move adds an unchosen element of a finite group to one common set. In the game GEN\n\
            (generate), whoever makes the set generate the group wins. In DNG (do not generate),\n\
            such a move is illegal, and the last player to move wins.",
    references: &[
        "Benesh, Ernst and Sieben, Impartial achievement games for generating nilpotent groups, arXiv:1805.01409",
        "Benesh, Ernst and Sieben, Impartial achievement games for generating generalized dihedral groups, arXiv:1608.00259",
        "Ernst and Sieben, Impartial achievement and avoidance games for generating finite groups, arXiv:1407.0784",
    ],
    examples: &[
        "group-generation Z6xZ6",
        "group-generation solve '(1,2,3), (2,3,4)' --dng",
        "group-generation moves Dih3",
        "group-generation family abelian --up-to 32",
        "group-generation formula Z2^2xZ1000003",
    ],
    questions: &[
        Question::solve::<Chosen>(),
        Question::moves::<Chosen>(),
        Question::of::<Members>("family"),
        Question::of::<Formula>("formula"),
    ],
};

#[derive(Args)]
struct Variant {
    /// Play DNG, in which no move may generate the group, instead of GEN
    #[arg(long)]
    dng: bool,
}

impl Variant {
    fn goal(&self) -> Goal {
        if self.dng { Goal::Avoid } else { Goal::Achieve }
    }
}

#[derive(Args)]
struct Chosen {
    /// A name such as Z6, Z2^3, Dih5 (of order 10), Q8, Dic3, S5, A5 or Z2xS3, or generators such
    /// as '(1,2,3)(4,5), (1,2)'
    #[arg(required_unless_present = "file")]
    group: Option<Input>,
    /// A multiplication table, with or without headings
    #[arg(long, conflicts_with = "group")]
    file: Option<Input>,
    #[command(flatten)]
    variant: Variant,
}

impl Start for Chosen {
    fn position(self, context: &Context) -> Result<Position, Error> {
        let text = self.group.as_deref().unwrap_or_default().to_owned();
        let is_typed = self.group.as_ref().is_some_and(|group| group.data().is_some());
        require!(
            !is_typed,
            "these may be permutations or a table: write permutations as text, such as '(1,2,3), (1,2)', or give the table as --file"
        );
        let (name, group) = if let Some(table) = self
            .file
            .as_ref()
            .or(self.group.as_ref().filter(|group| group.is_file() && group.contains('.')))
        {
            let sheet = context.files().open_file(table)?.sheet()?;
            (sheet.name.clone(), table::read(&sheet)?)
        } else if permutations::is_notation(&text) {
            let group = permutations::generated(&permutations::read(&text)?, context)?;
            (text, group)
        } else {
            let product = Product::read(&text)?;
            (product.to_string(), product.group(context)?)
        };
        require!(group.order() > 1, "the group must have more than one element");
        let game = format!("{}({name}; order {})", self.variant.goal().name(), group.order());
        let rules = Generation { group, goal: self.variant.goal() };
        let start = rules.start();
        Ok(Position::new(game, rules, start))
    }
}

/// Find the nimber of each group of a family by search, and compare with the classification
#[derive(Args)]
struct Members {
    /// The family
    family: Kind,
    /// The largest order
    #[arg(long, value_name = "ORDER", default_value = "60", value_parser = within(2..=MAX_ORDER as u64))]
    up_to: u64,
    #[command(flatten)]
    variant: Variant,
}

impl Ask for Members {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let goal = self.variant.goal();
        let members = self.family.members(self.up_to).into_iter().map(|product| {
            let rules = Arc::new(Generation { group: product.group(context)?, goal });
            Ok(Compared {
                name: product.to_string(),
                size: rules.group.order(),
                search: rules.clone().evaluator(context)?.nimber(&rules.start(), context)?,
                formula: classification::nimber(&product, goal),
            })
        });
        let (game, family) = (goal.name(), name_of(self.family));
        let subject = format!("{game} of the {family} groups of order at most {}", self.up_to);
        compare(subject, ["group", "order"], members)
    }
}

/// Give the nimber of a group of any size by the classification, with no search
#[derive(Args)]
struct Formula {
    /// A name such as Z2^100, Z6xZ1e9, Q8xZ15, Dih1000001 or S50
    group: String,
    #[command(flatten)]
    variant: Variant,
}

impl Ask for Formula {
    fn answer(self, _: &Context) -> Result<Report, Error> {
        let (product, goal) = (Product::read(&self.group)?, self.variant.goal());
        let subject = format!("{}({product})", goal.name());
        let none = || Error::BadInput(format!("no formula here covers {subject}: use `solve`"));
        let nimber = classification::nimber(&product, goal).ok_or_else(none)?;
        let scope = "a recalled classification, checked by search only on small groups";
        Ok(Report::new(subject, Certainty::Bounded(scope.to_owned()))
            .fact("outcome", if nimber == 0 { "loss" } else { "win" })
            .fact("nimber", nimber))
    }
}
