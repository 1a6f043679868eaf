//! The options that settle how a table is read. Every question that takes an [`Input`] has them.

use crate::Context;
use clap::builder::{OsStringValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command};
use grundy_input::{Input, Name, Reading};
use std::any::TypeId;
use std::ffi::OsString;
use std::sync::Arc;

const SEPARATORS: [(&str, char); 5] =
    [("comma", ','), ("semicolon", ';'), ("tab", '\t'), ("space", ' '), ("bar", '|')];
const DECIMAL_MARKS: [(&str, char); 2] = [("point", '.'), ("comma", ',')];

/// Each flag and its opposite, with their help.
const SWITCHES: [[(&str, &str); 2]; 3] = [
    [("header", "The first row is a header"), ("no-header", "The first row is data")],
    [("labels", "The first column labels the rows"), ("no-labels", "The first column is data")],
    [
        ("totals", "The last row or column is a total or a remark, and is left out"),
        ("no-totals", "The last row and column are data"),
    ],
];

fn is_of<T: 'static>(argument: &Arg) -> bool {
    argument.get_value_parser().type_id() == TypeId::of::<T>()
}

/// Whether a parameter takes typed data, as well as text.
pub fn takes_data(argument: &Arg) -> bool {
    is_of::<Input>(argument) || is_of::<Name>(argument)
}

/// Adds the options to a command, if it reads a table.
pub fn with_reading(command: Command) -> Command {
    if !command.get_arguments().any(is_of::<Input>) {
        return command;
    }
    let option = |name, help| Arg::new(name).long(name).help(help).help_heading("Reading a table");
    let flag = |(name, help)| option(name, help).action(ArgAction::SetTrue);
    let choice = |name, help, marks: &[(&'static str, char)]| {
        let names = PossibleValuesParser::new(marks.iter().map(|mark| mark.0));
        option(name, help).value_name("MARK").value_parser(names)
    };
    let ignore = option("ignore", "Columns to leave out, by heading or by number from 1");
    command
        .args(SWITCHES.iter().flat_map(|&[yes, no]| [flag(yes), flag(no).conflicts_with(yes.0)]))
        .arg(flag(("exact-names", "Take names just as they stand, even if two are nearly alike")))
        .arg(choice("separator", "What separates the cells", &SEPARATORS))
        .arg(choice("decimal", "The decimal mark", &DECIMAL_MARKS))
        .arg(ignore.value_name("COLUMNS").value_delimiter(',').action(ArgAction::Append))
}

/// Makes the context read tables as the options say.
pub(crate) fn choose(matches: &ArgMatches, context: &Context) {
    let is_set = |name| matches.try_get_one(name).is_ok_and(|value| value == Some(&true));
    let [header, labels, totals] =
        SWITCHES.map(|[yes, no]| (is_set(yes.0) || is_set(no.0)).then(|| is_set(yes.0)));
    let mark = |name, marks: &[(&str, char)]| {
        let given: &String = matches.try_get_one(name).ok()??;
        marks.iter().find(|mark| mark.0 == given).map(|mark| mark.1)
    };
    let ignore = matches.try_get_many::<String>("ignore").ok().flatten();
    context.files().set_reading(Reading {
        header,
        labels,
        totals,
        exact_names: is_set("exact-names"),
        separator: mark("separator", &SEPARATORS),
        decimal: mark("decimal", &DECIMAL_MARKS),
        ignore: ignore.into_iter().flatten().cloned().collect(),
    });
}

/// Arguments, some of which are typed data. The parser of the command line sees such an argument
/// as a NUL and its index, which no real argument can be, and the parameter then gets the data.
pub(crate) struct Arguments(pub Arc<Vec<Input>>);

impl Arguments {
    pub fn words(&self) -> impl Iterator<Item = OsString> {
        self.0.iter().enumerate().map(|(nth, input)| match input.data() {
            Some(_) => format!("\0{nth}").into(),
            None => input.path().into(),
        })
    }

    /// Lets a parameter take its data from these arguments.
    pub fn supply(&self, argument: Arg) -> Arg {
        let all = self.0.clone();
        let data = move |word: &OsString| {
            all.get(word.to_str()?.strip_prefix('\0')?.parse::<usize>().ok()?).cloned()
        };
        let words = OsStringValueParser::new();
        if is_of::<Input>(&argument) {
            argument.value_parser(words.map(move |word| data(&word).unwrap_or_else(|| word.into())))
        } else if is_of::<Name>(&argument) {
            argument
                .value_parser(words.map(move |word| data(&word).map_or(word.into(), Name::from)))
        } else {
            argument
        }
    }
}
