//! Thermographs, from temperature zero up.

use super::{Compact, Dyadic, Fault, Side, Store, Value};
use hashbrown::HashMap;

/// A function of temperature, by its corners, in the units of [`Dyadic`]. The first is at zero, each
/// slope is 0, 1 or -1, and it is constant after the last.
#[derive(Clone)]
struct Wall(Vec<(i128, i128)>);

impl Wall {
    /// Through these points, less those that are no corners.
    fn new(points: impl IntoIterator<Item = (i128, i128)>) -> Self {
        let mut corners: Vec<(i128, i128)> = Vec::new();
        for point in points {
            if let [.., before, last] = corners[..]
                && before.1.cmp(&last.1) == last.1.cmp(&point.1)
            {
                corners.pop();
            }
            corners.push(point);
        }
        Wall(corners)
    }

    fn at(&self, heat: i128) -> i128 {
        let next = self.0.partition_point(|corner| corner.0 <= heat);
        let (start, value) = self.0[next - 1];
        value + self.0.get(next).map_or(0, |end| (end.1 - value).signum() * (heat - start))
    }

    /// The temperatures at which either has a corner.
    fn heats(&self, other: &Wall) -> Vec<i128> {
        let mut heats: Vec<_> = self.0.iter().chain(&other.0).map(|corner| corner.0).collect();
        heats.sort_unstable();
        heats.dedup();
        heats
    }

    /// The lesser of two that never rise.
    fn min(&self, other: &Wall) -> Wall {
        let (mut heats, gap) = (self.heats(other), |heat| self.at(heat) - other.at(heat));
        // Where they cross, their slopes differ by one.
        let crosses = |pair: &&[i128]| gap(pair[0]).signum() * gap(pair[1]).signum() < 0;
        let crossings = heats.windows(2).filter(crosses).map(|pair| pair[0] + gap(pair[0]).abs());
        heats.extend(crossings.collect::<Vec<_>>());
        heats.sort_unstable();
        Wall::new(heats.into_iter().map(|heat| (heat, self.at(heat).min(other.at(heat)))))
    }
}

#[derive(Clone)]
pub struct Thermograph {
    /// The left wall, and the negative of the right one. Both end where the mast starts.
    walls: [Wall; 2],
    /// That of a number is minus one over its denominator.
    pub temperature: Dyadic,
}

impl Thermograph {
    fn mast(compact: Compact) -> Self {
        let walls = [compact.number, -compact.number].map(|number| Wall(vec![(0, number.0)]));
        let temperature = if compact.is_number() { -compact.number.step() } else { Dyadic(0) };
        Thermograph { walls, temperature }
    }

    /// Of a game that is no number, so that each player has an option.
    fn above(options: [Vec<&Thermograph>; 2]) -> Result<Self, Fault> {
        // The least that the opponent can be left with, before the tax on the move.
        let replies = Side::BOTH.map(|side| {
            let (options, other) = (&options[side as usize], side.other() as usize);
            let first = options[0].walls[other].clone();
            options[1..].iter().fold(first, |least, option| least.min(&option.walls[other]))
        });
        let scaffold = |side: usize, heat: i128| -replies[side].at(heat) - heat;
        let gap = |heat| scaffold(0, heat) + scaffold(1, heat);
        let mut heats = replies[0].heats(&replies[1]);
        let open = heats.partition_point(|&heat| gap(heat) > 0);
        let mut top = 0;
        if let Some(&last) = heats[..open].last() {
            let rate = heats.get(open).map_or(2, |&next| (gap(last) - gap(next)) / (next - last));
            if gap(last) % rate != 0 {
                return Err(Fault::Fine);
            }
            top = last + gap(last) / rate;
        }
        heats.truncate(open);
        heats.push(top);
        let wall = |side| Wall::new(heats.iter().map(|&heat| (heat, scaffold(side, heat))));
        Ok(Thermograph { walls: [0, 1].map(wall), temperature: Dyadic(top) })
    }

    pub fn mean(&self) -> Dyadic {
        Dyadic(self.walls[0].at(self.temperature.0.max(0)))
    }

    /// The value and the temperature at each corner of a wall, from its foot to the mast.
    pub fn corners(&self, side: Side) -> Vec<[Dyadic; 2]> {
        let corner = |&(heat, value): &_| [Dyadic(value * i128::from(side.sign())), Dyadic(heat)];
        self.walls[side as usize].0.iter().map(corner).collect()
    }
}

impl Store<'_> {
    /// The thermograph of a game.
    pub fn thermograph(&mut self, game: Value) -> Result<Thermograph, Fault> {
        let mut known = HashMap::new();
        self.fold(game, &mut known, &|compact, options| match compact {
            Some(compact) => Ok(Thermograph::mast(compact)),
            None => Thermograph::above(options),
        })?;
        Ok(known[&game].clone())
    }
}
