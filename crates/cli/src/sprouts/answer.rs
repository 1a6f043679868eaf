//! A solver's answer, in the form that is printed.

use super::targets::Target;
use super::variant::Variant;
use grundy_session::{Answer, Outcome, Wanted};
use grundy_sprouts::{Nimber, Position};
use serde::Serialize;

#[derive(Serialize)]
pub struct Printed {
    /// The target as it was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<String>,
    /// For a member of a family, the numbers that stand for its ranges.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    parameters: Vec<usize>,
    position: String,
    convention: String,
    surface: String,
    pub outcome: Outcome,
    /// `exact`, or `unknown` when a limit came before the outcome.
    certainty: &'static str,
    /// Absent unless asked for, and null if a limit came first. So is the winning move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nimber: Option<Option<Nimber>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winning_move: Option<Option<String>>,
    pub expanded: u64,
    evicted: u64,
    pub seconds: f64,
}

impl Printed {
    pub fn new(position: &Position, variant: Variant, wanted: Wanted, answer: Answer) -> Self {
        let winning_move = answer.winning_move.map(|after| after.to_string());
        Printed {
            input: None,
            parameters: Vec::new(),
            position: position.to_string(),
            convention: variant.convention().to_string(),
            surface: variant.surface_of(position),
            outcome: answer.outcome,
            certainty: answer.outcome.certainty(),
            nimber: wanted.nimber.then_some(answer.nimber),
            winning_move: wanted.winning_move.then_some(winning_move),
            expanded: answer.expanded,
            evicted: answer.evicted,
            seconds: answer.seconds,
        }
    }

    /// Adds what was asked.
    pub fn echoing(self, target: &Target) -> Self {
        Printed { input: Some(target.input.clone()), parameters: target.parameters.clone(), ..self }
    }

    /// The fields that CSV has, but for the input.
    pub fn columns(wanted: Wanted) -> String {
        let nimber = if wanted.nimber { "nimber" } else { "" };
        let winning_move = if wanted.winning_move { "winning_move" } else { "" };
        format!(
            "position convention surface outcome certainty {nimber} {winning_move} expanded seconds"
        )
    }

    /// The nimber as a column of a table, which is empty if it was not asked for.
    pub fn nimber_cell(&self) -> String {
        self.nimber.map_or_else(String::new, |nimber| {
            format!("  {:>7}", nimber.map_or("unknown".to_owned(), |n| n.to_string()))
        })
    }
}

pub fn nimber_heading(wanted: Wanted) -> &'static str {
    if wanted.nimber { "   nimber" } else { "" }
}

/// The width of a column of positions. A very long one is left to overflow.
pub fn column_width(positions: impl IntoIterator<Item: ToString>) -> usize {
    positions
        .into_iter()
        .map(|position| position.to_string().len())
        .fold("position".len(), usize::max)
        .min(48)
}
