//! Games in which each player has options of their own.

use super::notation::Games;
use clap::Args;
use grundy_frame::{Ask, Context, Error};
use grundy_input::numbers::within;
use grundy_report::{Report, Table, Value};
use grundy_theory::impartial::{Memo, Seats};

/// The maximum number of safe moves to show for each player.
const MAX_SHOWN: usize = 20;

/// Say who can avoid losing in a game of your own, for each player who might start
#[derive(Args)]
pub struct Partizan {
    /// A game such as '{0,*|*2|} + *'. Bars separate the players' options; with no bar, all share
    /// them
    game: String,
    /// The number of players [default: as the bars imply, or else 3]
    #[arg(long, value_name = "N", value_parser = within(2..=Seats::MAX_PLAYERS))]
    players: Option<u8>,
}

struct Solver {
    games: Games,
    players: u8,
    /// Keyed by the sorted terms of a sum, followed by the player to move.
    outcomes: Memo<Seats>,
}

/// Calls `visit` on each sum that a player can move to. In a run of equal terms, only the first
/// moves.
fn moves(games: &Games, sum: &[u64], player: u8, mut visit: impl FnMut(Vec<u64>)) {
    for nth in (0..sum.len()).filter(|&nth| nth == 0 || sum[nth] != sum[nth - 1]) {
        games.options(sum[nth], player.into(), |option| {
            visit([&sum[..nth], option, &sum[nth + 1..]].concat());
        });
    }
}

fn key(mut sum: Vec<u64>, player: u8) -> Vec<u64> {
    sum.sort_unstable();
    sum.push(player.into());
    sum
}

impl Solver {
    fn outcome(&mut self, sum: &[u64], player: u8, context: &Context) -> Result<Seats, Error> {
        let Solver { games, players, outcomes } = self;
        Ok(*outcomes.value(&key(sum.to_vec(), player), context, |position, known| {
            let (sum, player) = position.split_at(position.len() - 1);
            let (player, mut outcome) = (player[0] as u8, Seats::ended(*players));
            moves(games, sum, player, |option| {
                if known.flow().is_continue()
                    && let Some(&seats) = known.get(&key(option, (player + 1) % *players))
                {
                    outcome = outcome.with_option(seats);
                }
            });
            outcome
        })?)
    }
}

impl Ask for Partizan {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (games, sum) = Games::read(&self.game, self.players)?;
        let players = games.players.unwrap_or(3);
        let mut solver = Solver { games, players, outcomes: Memo::default() };
        let (mut rows, mut abridged) = (Vec::new(), false);
        for first in 0..players {
            let seats = solver.outcome(&sum, first, context)?;
            let is_safe = |&player: &u8| seats.contains((player + players - first) % players);
            let (mut options, mut safe_moves) = (Vec::new(), Vec::new());
            moves(&solver.games, &sum, first, |option| options.push(option));
            for option in options {
                let after = solver.outcome(&option, (first + 1) % players, context)?;
                if after.favours_last_mover()
                    && safe_moves.len() <= MAX_SHOWN
                    && !safe_moves.contains(&option)
                {
                    safe_moves.push(option);
                }
            }
            abridged |= safe_moves.len() > MAX_SHOWN;
            rows.push(vec![
                (first + 1).into(),
                seats.name().into(),
                Value::list((0..players).filter(is_safe).map(|player| player + 1)),
                Value::list(safe_moves.iter().take(MAX_SHOWN).map(|sum| solver.games.show(sum))),
            ]);
        }
        let columns = ["first_player", "outcome", "safe_players", "winning_moves"];
        let report = Report::exact(format!("The game {}", solver.games.show(&sum)))
            .fact("players", players)
            .table(
                Table::new("starts", &columns, rows).labelled("safe_players", "can avoid losing"),
            );
        Ok(match abridged {
            true => report.note(format!("Only the first {MAX_SHOWN} moves of a player are shown.")),
            false => report,
        })
    }
}
