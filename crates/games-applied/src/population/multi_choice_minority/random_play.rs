//! Players who pick their rooms at random.

use super::MAX_ROOMS;
use clap::Args;
use dashu_int::UBig;
use grundy_exact::{Rational, ratio};
use grundy_frame::simulation::{Measure, Simulate};
use grundy_frame::{Ask, Context, Error};
use grundy_input::numbers::within;
use grundy_report::Report;
use rand::Rng;

const MAX_PLAYERS: usize = 2000;

/// The number of ways to seat the players with at least `min` in every room, for `min` from 1. The
/// recurrence is on the last player, who either joins a room that has enough without them, or
/// completes a room with `min - 1` others.
fn seatings(players: usize, rooms: usize, min: usize) -> UBig {
    // `ways` is indexed by the number of players beyond those that the rooms so far must have, and
    // `companions` is C(seated - 1, min - 1).
    let spare = players - rooms * min;
    let mut ways = vec![UBig::ONE; spare + 1];
    let mut companions = UBig::ONE;
    let mut seated = min;
    for room in 2..=rooms {
        while seated < room * min {
            companions = companions * seated / (seated + 1 - min);
            seated += 1;
        }
        let (mut companions, mut fewer) = (companions.clone(), UBig::ZERO);
        for (ways, seated) in ways.iter_mut().zip(seated..) {
            fewer = (fewer + &companions * &*ways) * room;
            ways.clone_from(&fewer);
            companions = companions * seated / (seated + 1 - min);
        }
    }
    ways.swap_remove(spare)
}

/// Find the exact results for players who pick their rooms at random
#[derive(Args)]
pub struct RandomPlay {
    /// The number of players
    #[arg(long, default_value = "100", value_parser = within(1..=MAX_PLAYERS))]
    players: usize,
    /// The number of rooms
    #[arg(long, default_value = "3", value_parser = within(2..=MAX_ROOMS))]
    rooms: usize,
    #[command(flatten)]
    simulate: Simulate,
}

impl Ask for RandomPlay {
    fn answer(self, context: &Context) -> Result<Report, Error> {
        let RandomPlay { players, rooms, simulate } = self;
        let ways = context.in_parallel(players / rooms, &|nth| {
            context.progress(format_args!("rooms of {nth} or more"))?;
            Ok(seatings(players, rooms, nth + 1))
        })?;
        let emptiest = ratio(ways.into_iter().sum::<UBig>(), UBig::from(rooms).pow(players));
        let variance = ratio(players * (rooms - 1), rooms * rooms);
        let report = Report::exact(format!("{players} players in {rooms} rooms, at random"))
            .labelled_fact("emptiest", "expected size of the emptiest room", &emptiest)
            .labelled_fact(
                "success",
                "probability that a player wins",
                &emptiest / Rational::from(players),
            )
            .labelled_fact("variance", "variance of a room's attendance", &variance);
        let measures =
            vec![Measure::mean("emptiest", emptiest), Measure::mean("variance", variance)];
        simulate.beside(report, context, measures, &|dice, found| {
            let mut attendance = vec![0.0; rooms];
            for _ in 0..players {
                attendance[dice.rng()?.random_range(0..rooms)] += 1.0;
            }
            let gaps = attendance.iter().map(|count| count - players as f64 / rooms as f64);
            found[0] = attendance.iter().copied().fold(f64::INFINITY, f64::min);
            found[1] = gaps.map(|gap| gap * gap).sum::<f64>() / rooms as f64;
            Ok(())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_recurrence_agrees_with_listing() {
        for (players, rooms, min) in [(9, 2, 3), (8, 3, 2), (9, 3, 3), (7, 4, 1), (8, 4, 2)] {
            let fills = |&code: &usize| {
                let picks = (0..players).map(|nth| code / usize::pow(rooms, nth) % rooms);
                (0..rooms).all(|room| picks.clone().filter(|&pick| pick == room).count() >= min)
            };
            let listed = (0..rooms.pow(players)).filter(fills).count();
            assert_eq!(seatings(players as usize, rooms, min), listed.into());
        }
    }
}
