//! The report that all bidding games share: values, moves, bids, and a simulation of the equivalent
//! game in which a coin toss picks each mover.

use grundy_exact::{CoinTossSolution, Rational, Stopped};
use grundy_frame::simulation::{Dice, Measure, Simulate};
use grundy_frame::{Context, Error};
use grundy_report::{Report, Table};
use rand::Rng;

pub const SIDES: [&str; 2] = ["White", "Black"];

/// The lower and the upper solution. Each side's advice comes from the solution in which endless
/// play is worst for that side: the lower for White, and the upper for Black.
pub struct Solutions(pub [CoinTossSolution; 2]);

/// One solution, as it is played in a simulation.
pub struct Plan<'a> {
    moves: &'a [[u32; 2]],
    /// Whether these moves can never end the game from each position.
    endless: Vec<bool>,
}

impl Plan<'_> {
    /// The side that wins the toss and where it moves, or none if the game can no longer end.
    pub fn toss(&self, position: u32, dice: &mut Dice) -> Result<Option<(usize, u32)>, Stopped> {
        let (side, at) = (usize::from(dice.rng()?.random::<bool>()), position as usize);
        Ok((!self.endless[at]).then_some((side, self.moves[at][side])))
    }
}

/// Plays once, and gives the payoff unless the play is endless.
type Play<'a> = dyn Fn(&Plan, &mut Dice) -> Result<Option<f64>, Stopped> + Sync + 'a;

impl Solutions {
    /// The lower value and the upper.
    pub fn values(&self, position: u32) -> [&Rational; 2] {
        self.0.each_ref().map(|solution| &solution.values[position as usize])
    }

    pub fn agree(&self, position: u32) -> bool {
        let [lower, upper] = self.values(position);
        lower == upper
    }

    pub fn best(&self, position: u32, side: usize) -> u32 {
        self.0[side].moves[position as usize][side]
    }

    /// The values after White's best move and after Black's, as a side reckons them.
    pub fn options(&self, position: u32, side: usize) -> [&Rational; 2] {
        self.0[side].moves[position as usize].map(|next| self.values(next)[side])
    }

    /// A side's optimal bid, as a share of all the money.
    pub fn bid(&self, position: u32, side: usize) -> Rational {
        let [white, black] = self.options(position, side);
        (white - black) / Rational::from(2)
    }

    /// Adds the facts about a position that is not terminal. Each side's moves are given by name,
    /// with the positions that they lead to.
    pub fn describe(
        &self,
        report: Report,
        position: u32,
        moves: [Vec<(String, u32)>; 2],
    ) -> Report {
        let ([lower, upper], agree) = (self.values(position), self.agree(position));
        let mut report = report
            .labelled_fact("value", "value (share of money Black needs)", agree.then_some(lower))
            .labelled_fact("lower", "lower value (endless play pays 0)", lower)
            .labelled_fact("upper", "upper value (endless play pays 1)", upper)
            .labelled_fact("agree", "lower and upper values are equal", agree);
        let keys = [["white_move", "white_bid"], ["black_move", "black_bid"]];
        let labels = [["White's best move", "White's bid"], ["Black's best move", "Black's bid"]];
        let mut rows = Vec::new();
        for (side, mut moves) in moves.into_iter().enumerate() {
            let (best, value) = (self.best(position, side), |next| self.values(next)[side]);
            let name = moves.iter().find(|each| each.1 == best).map_or("pass", |each| &each.0);
            report = report.labelled_fact(keys[side][0], labels[side][0], name).labelled_fact(
                keys[side][1],
                labels[side][1],
                self.bid(position, side),
            );
            moves.sort_by(|a, b| match side {
                0 => value(b.1).cmp(value(a.1)),
                _ => value(a.1).cmp(value(b.1)),
            });
            rows.extend(moves.into_iter().map(|(name, next)| {
                let is_best = value(next) == value(best);
                vec![SIDES[side].into(), name.into(), value(next).into(), is_best.into()]
            }));
        }
        if !agree {
            report =
                report.note("White's moves and bid use the lower values, and Black's the upper.");
        }
        if (0..2).any(|side| self.bid(position, side) < Rational::ZERO) {
            report = report.note("A negative bid is a zugzwang: the mover has to be paid to move.");
        }
        report.table(
            Table::new("moves", &["side", "move", "value", "best"], rows)
                .labelled("value", "value after it")
                .labelled("best", "keeps the value"),
        )
    }

    fn plan(&self, bound: usize, is_end: &dyn Fn(usize) -> bool) -> Plan<'_> {
        let moves = &self.0[bound].moves;
        let mut sources = vec![Vec::new(); moves.len()];
        for (at, moves) in moves.iter().enumerate() {
            moves.iter().for_each(|&next| sources[next as usize].push(at));
        }
        let mut endless = vec![true; moves.len()];
        let mut ending: Vec<_> = (0..moves.len()).filter(|&at| is_end(at)).collect();
        while let Some(at) = ending.pop() {
            endless[at] = false;
            ending.append(&mut sources[at]);
        }
        Plan { moves, endless }
    }

    /// Adds a simulation of the coin-toss game: one for each value, if the two differ.
    pub fn simulate(
        &self,
        (simulate, context): (&Simulate, &Context),
        report: Report,
        position: u32,
        is_end: &dyn Fn(usize) -> bool,
        play: &Play,
    ) -> Result<Report, Error> {
        if simulate.simulate.is_none() {
            return Ok(report);
        }
        let names: &[_] = if self.agree(position) { &["value"] } else { &["lower", "upper"] };
        let plans: Vec<_> = (0..names.len()).map(|bound| self.plan(bound, is_end)).collect();
        let measures = names.iter().zip(self.values(position));
        let measures = measures.map(|(&name, value)| Measure::mean(name, value)).collect();
        simulate.beside(report, context, measures, &|dice, found| {
            for (bound, plan) in plans.iter().enumerate() {
                found[bound] = play(plan, dice)?.unwrap_or(bound as f64);
            }
            Ok(())
        })
    }
}
