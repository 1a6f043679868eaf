//! The user's own strategies, turn by turn.

use super::crowd::Rules;
use super::strategies::{self, Source};
use super::{MAX_ROOMS, MAX_STRATEGIES};
use clap::Args;
use grundy_frame::{Ask, Context, Error};
use grundy_input::Input;
use grundy_input::numbers::within;
use grundy_report::{Report, Table, Value};

const MAX_TURNS: usize = 10_000_000;

/// Play your own strategies turn by turn, with ties going to the lowest room
#[derive(Args)]
pub struct Play {
    /// The strategies: one row each, giving a room for each history, with each player's rows
    /// together. Give a file, `-` for standard input, or the rows separated by `;`
    tables: Input,
    /// The number of rooms, which are numbered from 0
    #[arg(long, default_value = "3", value_parser = within(2..=MAX_ROOMS))]
    rooms: usize,
    /// The number of strategies that each player holds
    #[arg(long, default_value = "2", value_parser = within(1..=MAX_STRATEGIES))]
    strategies: usize,
    /// The number of turns to play
    #[arg(long, default_value = "20", value_parser = within(1..=MAX_TURNS))]
    turns: usize,
}

impl Ask for Play {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let Play { tables, rooms, strategies, turns } = self;
        let (tables, history) = strategies::read(&tables, rooms, strategies, context)?;
        let (players, source) = (tables.len() / strategies, Source::Given(&tables));
        let rules = Rules { players, rooms, strategies, history, source, draws: false };
        context.fits(rules.bytes(context) + turns * (4 * rooms + 1))?;
        let (mut counts, mut winners) = (Vec::with_capacity(turns * rooms), Vec::new());
        let record = rules.play(0, [0, turns], context, &mut |attendance, winner| {
            counts.extend_from_slice(attendance);
            winners.push(winner);
        })?;
        let row = move |turn: usize| {
            let attendance = Value::list(counts[turn * rooms..][..rooms].iter().copied());
            vec![(turn + 1).into(), attendance, winners[turn].into()]
        };
        Ok(Report::exact(format!("Minority game of {players} players in {rooms} rooms"))
            .labelled_fact("history", "history length", history)
            .labelled_fact("variance", "variance relative to random play", record.variance)
            .labelled_fact("wins", "wins of each player", record.wins)
            .table(
                Table::lazy("turns", &["turn", "attendance", "winner"], turns, row)
                    .labelled("attendance", "players in each room")
                    .labelled("winner", "winning room"),
            ))
    }
}
