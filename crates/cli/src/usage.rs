//! Usage errors that name the real cause.

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{ArgMatches, Command, Error};
use grundy_games::{GAMES, Game};
use std::ffi::OsString;

/// How alike a word and a command must be for one to be a slip for the other, from 0 to 1.
const MIN_LIKENESS: f64 = 0.7;

/// The commands that an unknown word may stand for: those that are spelled nearly like it, or else
/// the games whose names or descriptions mention it.
fn suggestions(root: &Command, word: &str) -> Vec<String> {
    let word = word.to_lowercase();
    let is_near = |name: &str| strsim::normalized_damerau_levenshtein(name, &word) >= MIN_LIKENESS;
    let near = root
        .get_subcommands()
        .filter(|command| is_near(command.get_name()) || command.get_all_aliases().any(is_near));
    let near: Vec<_> = near.map(|command| command.get_name().to_owned()).collect();
    let mentions = |game: &&Game| {
        let text =
            format!("{} {} {}", game.name, game.aliases.join(" "), game.summary).to_lowercase();
        word.len() > 2 && text.split(|c: char| !c.is_alphanumeric()).any(|each| each == word)
    };
    let described = GAMES.iter().filter(mentions).map(|game| game.name.to_owned());
    if near.is_empty() { described.collect() } else { near }
}

/// The first option that none of a game's questions has. A parameter whose value may start with a
/// minus would take it for that value.
fn unknown_option<'a>(game: &Command, arguments: &'a [OsString]) -> Option<&'a str> {
    let words = arguments.iter().map_while(|word| word.to_str().filter(|&word| word != "--"));
    let names = words.filter_map(|word| word.strip_prefix("--")?.split('=').next());
    let known = || game.get_subcommands().flat_map(Command::get_arguments);
    let is_word =
        |name: &str| name.len() > 2 && name.chars().all(|c| c.is_ascii_lowercase() || c == '-');
    names.filter(|&name| is_word(name) && name != "help").find(|&name| {
        known().any(|each| each.is_positional() && each.is_allow_hyphen_values_set())
            && known().all(|each| each.get_long() != Some(name))
    })
}

/// Parses the command line.
pub fn parse(mut root: Command, arguments: &[OsString]) -> Result<ArgMatches, Error> {
    let word = |nth: usize| arguments.get(nth).and_then(|word| word.to_str()).unwrap_or_default();
    if let Some(name) =
        root.find_subcommand(word(1)).and_then(|game| unknown_option(game, arguments))
    {
        let cause =
            format!("unexpected argument '--{name}' found; see `grundy {} --help`\n", word(1));
        return Err(Error::raw(ErrorKind::UnknownArgument, cause));
    }
    let mut error = match root.try_get_matches_from_mut(arguments) {
        Err(error) if error.use_stderr() => error,
        other => return other,
    };
    let is_blamed = error.get(ContextKind::InvalidSubcommand).is_some();
    match Game::named(word(1)).and_then(|game| Some((game, game.questions().next()?))) {
        None if error.kind() == ErrorKind::InvalidSubcommand
            && root.find_subcommand(word(1)).is_none() =>
        {
            error.remove(ContextKind::Suggested);
            error.remove(ContextKind::SuggestedSubcommand);
            let names = suggestions(&root, word(1));
            if !names.is_empty() {
                error.insert(ContextKind::SuggestedSubcommand, ContextValue::Strings(names));
            }
        }
        // A game's default question needs no name, so a spare argument is taken for the name of
        // another question. With the name given, the parser finds the real fault.
        Some((game, default)) if is_blamed && !game.questions().any(|name| name == word(2)) => {
            let is_misplaced =
                game.questions().any(|name| arguments.iter().any(|each| each == name));
            if is_misplaced {
                let cause = format!("the question must come straight after `{}`\n", word(1));
                return Err(Error::raw(ErrorKind::InvalidSubcommand, cause));
            } else if error.get(ContextKind::SuggestedSubcommand).is_none() {
                let named = [&arguments[..2], &[default.into()], &arguments[2..]].concat();
                return Err(root.try_get_matches_from_mut(named).err().unwrap_or(error));
            }
        }
        _ => {}
    }
    Err(error)
}
