//! Compares a nim-sequence with a morphic word.

use super::{Rules, name};
use crate::heaps::morphism::{Images, Morphism};
use clap::Args;
use grundy_frame::{Ask, Context, Error};
use grundy_input::numbers::within;
use grundy_report::{Certainty, Report};
use grundy_theory::heaps::MAX_HEAP;

/// Compare the nim-sequence with the fixed point of a morphism
#[derive(Args)]
pub struct Morphic {
    #[command(flatten)]
    rules: Rules,
    /// The image of each letter, such as 0=01,1=012,2=012. The fixed point starts with the letter
    /// of the first rule
    morphism: Morphism,
    /// The digits that replace each letter of the fixed point, such as a=01,b=012
    #[arg(long)]
    coding: Option<Images>,
    /// The largest heap
    #[arg(long, value_name = "SIZE", default_value = "1e5", value_parser = within(1..=MAX_HEAP))]
    up_to: usize,
}

/// The nimbers that a letter stands for. With no coding, it must be a digit.
fn coded(coding: Option<&Images>, name: char) -> Result<Vec<u16>, Error> {
    let own = [name];
    let word = coding.map_or(Some(&own[..]), |coding| coding.of(name));
    let digit = |digit: &char| digit.to_digit(10).map(|digit| digit as u16);
    let missing =
        || Error::BadInput(format!("--coding must give the digits that {name} stands for"));
    word.and_then(|word| word.iter().map(digit).collect()).ok_or_else(missing)
}

impl Ask for Morphic {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let Morphic { rules, morphism, coding, up_to } = self;
        let codes = morphism.names().iter().map(|&name| coded(coding.as_ref(), name));
        let codes: Vec<_> = codes.collect::<Result<_, _>>()?;
        let (set, sink) = rules.read(context)?;
        let (sequence, stopped) =
            set.game(sink, up_to as u64, context)?.partial_sequence(up_to, context)?;
        let up_to = stopped.map_or(up_to, |_| sequence.values.len() - 1);
        let context = &context.after(stopped);
        context.fits(2 * sequence.values.len() + up_to)?;
        let word = morphism.fixed_point(up_to + 1, context)?;
        let digits = word.iter().flat_map(|&letter| &codes[usize::from(letter)]);
        let mut difference = None;
        for (heap, digit) in (u64::from(sink)..=up_to as u64).zip(digits) {
            let (nimber, letter) = (sequence.nimber(heap), *digit);
            if nimber != letter {
                difference = Some((heap, nimber, letter));
                break;
            }
            if heap % (1 << 20) == 0 {
                context.check()?;
            }
        }
        let certainty = match difference {
            Some(_) => Certainty::Exact,
            None => Certainty::Bounded(format!("heaps up to {up_to}")),
        };
        Ok(Report::new(format!("{} and a morphic word", name(&set, sink)), certainty)
            .cut_short(stopped.filter(|_| difference.is_none()))
            .labelled_fact("matches", "nimbers match the word", difference.is_none())
            .labelled_fact(
                "first_difference",
                "first heap that differs",
                difference.map(|(heap, ..)| heap),
            )
            .labelled_fact("nimber", "nimber of that heap", difference.map(|(_, nimber, _)| nimber))
            .labelled_fact(
                "letter",
                "letter of the word there",
                difference.map(|(.., letter)| letter),
            ))
    }
}
