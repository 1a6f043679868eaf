//! `grundy list`

use crate::screen::Screen;
use clap::Args;
use grundy_games::GAMES;
use grundy_session::Failure;
use serde::Serialize;
use std::io;

#[derive(Args)]
pub struct List {
    /// Print an array of objects, with each game's references and examples
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listing {
    name: &'static str,
    aliases: &'static [&'static str],
    family: &'static str,
    summary: &'static str,
    references: &'static [&'static str],
    questions: Vec<&'static str>,
    examples: Vec<Vec<String>>,
}

impl List {
    pub fn run(self, screen: &Screen) -> Result<(), Failure> {
        let listings = GAMES.iter().map(|game| Listing {
            name: game.name,
            aliases: game.aliases,
            family: game.family.title(),
            summary: game.summary,
            references: game.references,
            questions: game.questions().collect(),
            examples: game.examples().collect(),
        });
        let text = match self.json {
            true => {
                serde_json::to_string(&listings.collect::<Vec<_>>()).map_err(io::Error::from)?
            }
            false => {
                super::help::games(true)
                    + "`grundy GAME --help` has a game's rules, references and examples."
            }
        };
        Ok(screen.line(&text)?)
    }
}
