//! Chess with finitely many pieces on a board with no edge.

mod board;
mod cases;
mod decided;
mod exact;
mod mate_in_one;
mod notation;
mod search;
#[cfg(test)]
mod tests;

use board::{Board, Side};
use clap::Args;
use decided::Mate;
use grundy_frame::{Ask, Context, Error, Family, Game, Question, Stopped};
use grundy_input::numbers::within;
use grundy_report::{Certainty, Report, Table, Value};
use search::Search;

pub static GAME: Game = Game {
    name: "infinite-chess",
    aliases: &[],
    family: Family::Drawn,
    summary: "Mate in n on an infinite chessboard",
    rules: "The pieces move as in chess, on all of Z x Z. Pawns advance one square at a time,\n\
            White's toward greater y, and never promote. There is no castling, en passant,\n\
            repetition or fifty-move rule. Stalemate and endless play are not wins. White need not\n\
            have a king.",
    references: &["Brumleve, Hamkins and Schlicht, The mate-in-n problem of infinite chess is \
                   decidable, arXiv:1201.5597"],
    examples: &[
        "infinite-chess 'R(-1,10^12) R(1,-10^12) R(4,10^12+7) k(0,0)'",
        "infinite-chess solve 'K(2,0) Q(-1,2) R(-2,-1) k(0,0)' --reach 14",
        "infinite-chess status 'R(-1,5) R(1,6) R(5,1) R(6,-1) k(0,0)'",
        "infinite-chess replies 'K(2,0) Q(-1,4) R(-2,-1) k(0,0) b(50,91)' --up-to 1",
    ],
    questions: &[
        Question::of::<Solve>("solve"),
        Question::of::<Status>("status"),
        Question::of::<Replies>("replies"),
    ],
};

/// Coordinates at most double with each move of a piece, so this keeps them within 128 bits.
const MAX_MOVES: u8 = 40;

/// The longest mate, and the most pieces, for which slides of every length are tried.
const MAX_DECIDED: u8 = 3;
const MAX_DECIDED_PIECES: usize = 8;

const USUAL_REACH: u32 = 8;

#[derive(Args)]
struct Setup {
    /// The pieces, in quotes: 'R(-1,5) k(0,0)'. White's are KQRBNP, and Black's kqrbnp
    #[arg(required = true)]
    position: Vec<String>,
    /// Whose turn it is [default: white for `solve`, black for `status`]
    #[arg(long, value_name = "SIDE", ignore_case = true)]
    to_move: Option<Side>,
}

impl Setup {
    fn read(&self, default_side: Side) -> Result<(Board, Side, String), Error> {
        let side = self.to_move.unwrap_or(default_side);
        let board = Board::read(&self.position.join(" "), side)?;
        let subject = format!("Infinite chess {}, {side:?} to move", board.shown());
        Ok((board, side, subject))
    }
}

fn status(board: &mut Board, side: Side) -> &'static str {
    match (board.in_check(side), board.can_move(side)) {
        (true, false) => "checkmate",
        (false, false) => "stalemate",
        (true, true) => "check",
        (false, true) => "quiet",
    }
}

/// Say whether the position is checkmate, stalemate, check or none of these (quiet)
#[derive(Args)]
struct Status {
    #[command(flatten)]
    setup: Setup,
}

impl Ask for Status {
    fn answer(self, _: &Context) -> Result<Report, Error> {
        let (mut board, side, subject) = self.setup.read(Side::Black)?;
        let replies = board.in_check(side).then(|| board.listed(side, 1));
        let written =
            |moves: Vec<board::Move>| Value::list(moves.iter().map(|&m| board.written(m.into())));
        let replies = replies.map(written);
        Ok(Report::exact(subject)
            .fact("status", status(&mut board, side))
            .fact("checked_by", Value::list(board.checkers(side).map(|piece| piece.to_string())))
            .labelled_fact("replies", "legal replies", replies))
    }
}

/// Find White's fastest forced mate, with every first move that achieves it
#[derive(Args)]
struct Solve {
    #[command(flatten)]
    setup: Setup,
    /// Look for mates in at most this many moves by White
    #[arg(long, value_name = "N", default_value = "3", value_parser = within(1..=MAX_MOVES))]
    up_to: u8,
    /// The farthest that a queen, rook or bishop may slide in a quiet move. Captures, direct
    /// checks, replies to check and mating moves have no limit [default: no limit up to mate in 3
    /// with 8 pieces, and otherwise 8]
    #[arg(long, value_name = "SQUARES", value_parser = within(1..=1000_u32))]
    reach: Option<u32>,
    /// Let White play only checks, which is far faster
    #[arg(long)]
    checks_only: bool,
}

impl Solve {
    /// The certainty of the answer, and whether its mate holds against every defence.
    fn certainty(&self, board: &Board, side: Side, mate: Option<u8>) -> (Certainty, bool) {
        let n = mate.unwrap_or(self.up_to);
        let black_slid = board.has_slider(Side::Black) && n > u8::from(side == Side::White);
        let white_slid = board.has_slider(Side::White) && n > 1;
        let limits = [
            (black_slid || white_slid).then(|| {
                format!("quiet slides of at most {} squares", self.reach.unwrap_or(USUAL_REACH))
            }),
            (self.checks_only && n > 1).then(|| "only checks by White".to_owned()),
        ];
        let limits = limits.into_iter().flatten().collect::<Vec<_>>().join(" and ");
        let certainty = match mate {
            _ if limits.is_empty() => Certainty::Exact,
            None => Certainty::Bounded(format!("no mate in {n} with {limits}")),
            Some(_) if black_slid => Certainty::Bounded(format!("the mate holds with {limits}")),
            Some(_) => Certainty::Bounded(format!(
                "the mate is proved; no faster mate or other key move exists with {limits}"
            )),
        };
        (certainty, !black_slid)
    }
}

impl Solve {
    /// The mate that a search within the reach finds.
    fn searched(
        &self,
        board: &mut Board,
        side: Side,
        context: &Context,
    ) -> Result<Option<Mate>, Stopped> {
        let mut search = Search::new(self.reach.unwrap_or(USUAL_REACH), self.checks_only, context);
        let Some(n) = search.fastest_mate(board, side, self.up_to)? else { return Ok(None) };
        let keys = if side == Side::White { search.keys(board, n, true)? } else { Vec::new() };
        Ok(Some(Mate {
            n,
            keys: keys.into_iter().map(|key| board.written(key)).collect(),
            line: search.line(board, side, n)?,
        }))
    }
}

impl Ask for Solve {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (mut board, side, subject) = self.setup.read(Side::White)?;
        let mut mate = self.searched(&mut board, side, context)?;
        let (mut certainty, mut proved) =
            self.certainty(&board, side, mate.as_ref().map(|mate| mate.n));
        let longest = mate.as_ref().filter(|_| proved).map_or(self.up_to, |mate| mate.n);
        let is_decided = self.reach.is_none()
            && !self.checks_only
            && longest <= MAX_DECIDED
            && board.pieces.len() <= MAX_DECIDED_PIECES;
        let mut stopped = None;
        if !board.can_move(side) {
            certainty = Certainty::Exact;
        } else if certainty != Certainty::Exact && is_decided {
            match decided::mate(&mut board, side, longest, context) {
                Ok(found) => (mate, certainty, proved) = (found, Certainty::Exact, true),
                Err(why) => stopped = why,
            }
        }
        let n = mate.as_ref().map(|mate| mate.n);
        let (keys, line) = mate.map(|mate| (mate.keys, mate.line)).unzip();
        Ok(Report::new(subject, certainty)
            .cut_short(stopped)
            .fact("status", status(&mut board, side))
            .fact("mate_in", n)
            .fact("no_mate_in", n.is_none().then_some(self.up_to))
            .labelled_fact("mate_proved", "proved against every defence", n.map(|_| proved))
            .labelled_fact(
                "key_moves",
                "key moves (first moves of the mate)",
                keys.filter(|_| side == Side::White),
            )
            .labelled_fact("line", "main line", line))
    }
}

/// Give White's fastest mate after each of Black's moves, as a function of how far Black slides
#[derive(Args)]
struct Replies {
    /// The pieces, in quotes, with Black to move
    #[arg(required = true)]
    position: Vec<String>,
    /// Look for mates in at most this many moves by White
    #[arg(long, value_name = "N", default_value = "2", value_parser = within(1..=MAX_DECIDED))]
    up_to: u8,
}

impl Ask for Replies {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let (board, _, subject) =
            Setup { position: self.position, to_move: None }.read(Side::Black)?;
        let failed = |why: Option<Stopped>| {
            why.map_or(
                Error::BadInput("the slides fall into too many residue classes".to_owned()),
                Error::from,
            )
        };
        let row = |(defence, reply): (String, Option<(String, u8)>)| {
            let (reply, n) = reply.unzip();
            vec![defence.into(), reply.into(), n.into()]
        };
        let rows = decided::replies(&board, self.up_to, context)
            .map_err(failed)?
            .into_iter()
            .map(row)
            .collect();
        let table = Table::new("replies", &["move", "reply", "mate_in"], rows)
            .labelled("move", "Black's move")
            .labelled("reply", "White's reply");
        Ok(Report::exact(subject)
            .table(table)
            .note(format!("Where no reply is shown, White has no mate in {}.", self.up_to)))
    }
}
