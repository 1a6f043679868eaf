//! The games' declarations, from which Python makes its functions, and the asking of a question.

use crate::data::Converter;
use crate::errors::{InputError, raise};
use crate::limits::{Limits, watched};
use crate::report::Report;
use clap::{Arg, ArgAction, Command};
use grundy_frame::{Input, takes_data};
use grundy_games::{Context, GAMES, Game};
use pyo3::prelude::*;
use pyo3::types::PyString;
use std::ffi::OsString;

#[derive(IntoPyObject)]
struct Parameter {
    name: String,
    /// None if it is positional.
    option: Option<String>,
    help: String,
    required: bool,
    default: Option<String>,
    /// The fewest and the most values after the option, and whether it may come again.
    fewest: usize,
    most: usize,
    repeats: bool,
    /// What usage errors call its value.
    value_name: String,
    /// Whether it takes a table or a name in one, and so any Python value.
    takes_data: bool,
}

#[derive(IntoPyObject)]
struct Question {
    name: String,
    help: String,
    parameters: Vec<Parameter>,
    /// Whether its JSON has a line for each row.
    lines: bool,
}

#[derive(IntoPyObject)]
pub struct Declaration {
    name: &'static str,
    aliases: Vec<&'static str>,
    summary: &'static str,
    rules: &'static str,
    references: Vec<&'static str>,
    examples: Vec<Vec<String>>,
    questions: Vec<Question>,
}

fn parameter(argument: &Arg) -> Parameter {
    let values = argument.get_num_args().unwrap_or_default();
    let default = argument.get_default_values().first().filter(|_| values.takes_values());
    Parameter {
        name: argument.get_long().unwrap_or(argument.get_id().as_str()).to_owned(),
        option: argument.get_long().map(|long| format!("--{long}")),
        help: argument.get_help().map(ToString::to_string).unwrap_or_default(),
        required: argument.is_required_set(),
        default: default.map(|value| value.to_string_lossy().into_owned()),
        fewest: values.min_values(),
        most: values.max_values(),
        repeats: matches!(argument.get_action(), ArgAction::Append),
        value_name: argument.get_value_names().map(|names| names.join(" ")).unwrap_or_default(),
        takes_data: takes_data(argument),
    }
}

fn question(command: &Command, lines: bool) -> Question {
    let is_own = |argument: &&Arg| argument.get_id() != "help";
    Question {
        name: command.get_name().to_owned(),
        help: command
            .get_long_about()
            .or(command.get_about())
            .map(ToString::to_string)
            .unwrap_or_default(),
        parameters: command.get_arguments().filter(is_own).map(parameter).collect(),
        lines,
    }
}

/// Every game but Sprouts, which has a module of its own.
#[pyfunction]
pub fn declarations() -> Vec<Declaration> {
    let declaration = |game: &'static Game| {
        let mut command = game.command(|command, _| command);
        command.build();
        let questions = command.get_subcommands().zip(game.questions);
        Declaration {
            name: game.name,
            aliases: game.aliases.to_vec(),
            summary: game.summary,
            rules: game.rules,
            references: game.references.to_vec(),
            examples: game.examples().collect(),
            questions: questions.map(|(command, each)| question(command, each.lines)).collect(),
        }
    };
    GAMES.iter().filter(|game| !game.questions.is_empty()).map(declaration).collect()
}

/// Each of the `words` is text as on the command line, or the value of a parameter that takes data.
/// If a limit cuts the answer short, the exception has what was found as its `report`.
#[pyfunction]
pub fn ask<'py>(
    py: Python<'py>,
    game: &str,
    words: Vec<Bound<'py, PyAny>>,
    limits: &Limits,
) -> PyResult<Report> {
    let game =
        Game::named(game).ok_or_else(|| InputError::new_err(format!("there is no game {game}")))?;
    let context = Context::new(limits.budget());
    let mut converter = Converter::new(py, context.memory())?;
    let input = |word: &Bound<'py, PyAny>| match word.is_instance_of::<PyString>() {
        true => word.extract::<OsString>().map(Input::from),
        false => converter.convert(word, 0).map(Input::from),
    };
    let inputs = words.iter().map(input).collect::<PyResult<_>>()?;
    let report = watched(py, &context, || Ok(game.ask_with(inputs, &context)?))?;
    let Some(why) = report.stopped() else { return Ok(Report(report)) };
    let error = raise(why);
    error.value(py).setattr("report", Report(report))?;
    Err(error)
}
