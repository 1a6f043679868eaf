//! The commands that come from the catalogue's declarations.

mod answer;
mod help;
mod list;

use crate::screen::Screen;
pub use answer::answer;
use clap::{Arg, ArgMatches, Args, Command};
use grundy_games::{GAMES, Game};
use grundy_session::Failure;
pub use list::List;

fn has_questions(game: &&Game) -> bool {
    game.questions().next().is_some()
}

/// Adds a command for each game. Only those that `is_named` picks get their questions.
pub fn with_games(root: Command, is_named: impl Fn(&str) -> bool) -> Command {
    let command = |game: &Game| {
        let alias = game.aliases.iter().copied().find(|alias| is_named(alias));
        if alias.is_none() && !is_named(game.name) {
            return Command::new(game.name)
                .aliases(game.aliases.iter().copied())
                .about(game.summary);
        }
        // A name such as `sink-subtraction` sets the flag that it starts with.
        let flag = alias.and_then(|alias| alias.strip_suffix(game.name)?.strip_suffix('-'));
        let imply = |arg: Arg| {
            if arg.get_long() == flag && flag.is_some() { arg.default_value("true") } else { arg }
        };
        game.command(|question, plots| answer::with_options(question, plots).mut_args(imply))
            .arg_required_else_help(true)
    };
    help::grouped(root).subcommands(GAMES.iter().filter(has_questions).map(command))
}

/// The game that was asked, if it is one of those.
pub fn asked(all: &ArgMatches) -> Option<(&'static Game, &ArgMatches)> {
    let (name, matches) = all.subcommand()?;
    Some((Game::named(name).filter(has_questions)?, matches))
}

#[derive(Args)]
#[command(
    after_help = "Example:\n  grundy completions bash > ~/.local/share/bash-completion/completions/grundy"
)]
pub struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, root: Command, screen: &Screen) -> Result<(), Failure> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut with_games(root, |_| true), "grundy", &mut script);
        Ok(screen.write(|out| out.write_all(&script))?)
    }
}
