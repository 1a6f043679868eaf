//! Thermographs, from temperature zero up.

use super::{Compact, Dyadic, Fault, Side, Store, Value};

/// A function of temperature, by its corners, in the units of [`Dyadic`]. The first is at zero, each
/// slope is 0, 1 or -1, and it is constant after the last.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Wall(Vec<(i128, i128)>);

impl Wall {
    /// The wall through these points. Those that are not corners are dropped.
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

    fn at(&self, temperature: i128) -> i128 {
        let next = self.0.partition_point(|corner| corner.0 <= temperature);
        let (start, value) = self.0[next - 1];
        value + self.0.get(next).map_or(0, |end| (end.1 - value).signum() * (temperature - start))
    }

    /// The temperatures at which either has a corner.
    fn temperatures(&self, other: &Wall) -> Vec<i128> {
        let mut temperatures: Vec<_> =
            self.0.iter().chain(&other.0).map(|corner| corner.0).collect();
        temperatures.sort_unstable();
        temperatures.dedup();
        temperatures
    }

    /// The pointwise minimum of two non-increasing walls.
    fn min(&self, other: &Wall) -> Wall {
        let (mut temperatures, gap) =
            (self.temperatures(other), |temperature| self.at(temperature) - other.at(temperature));
        // Where they cross, their slopes differ by one.
        let crosses = |pair: &&[i128]| gap(pair[0]).signum() * gap(pair[1]).signum() < 0;
        let crossings =
            temperatures.windows(2).filter(crosses).map(|pair| pair[0] + gap(pair[0]).abs());
        temperatures.extend(crossings.collect::<Vec<_>>());
        temperatures.sort_unstable();
        Wall::new(
            temperatures
                .into_iter()
                .map(|temperature| (temperature, self.at(temperature).min(other.at(temperature)))),
        )
    }
}

/// The thermograph of a game, from [`Store::thermograph`]. Its two walls are the Left and Right
/// stops of the game cooled by t, for t from 0 up. They meet at the game's temperature, and
/// continue as a vertical mast.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thermograph {
    /// The left wall, and the negative of the right one. Both end where the mast starts.
    walls: [Wall; 2],
    /// The temperature of the game. That of a number is -1 divided by its denominator.
    pub temperature: Dyadic,
}

impl Thermograph {
    fn mast(compact: Compact) -> Self {
        let walls = [compact.number, -compact.number].map(|number| Wall(vec![(0, number.0)]));
        let temperature = if compact.is_number() { -compact.number.step() } else { Dyadic(0) };
        Thermograph { walls, temperature }
    }

    /// The thermograph of a game, from those of its options. The game must not be a number, so each
    /// player has an option.
    fn above(options: [Vec<&Thermograph>; 2]) -> Result<Self, Fault> {
        // The least that the opponent can be left with, before the tax on the move.
        let replies = Side::BOTH.map(|side| {
            let (options, other) = (&options[side as usize], side.other() as usize);
            let first = options[0].walls[other].clone();
            options[1..].iter().fold(first, |least, option| least.min(&option.walls[other]))
        });
        let scaffold =
            |side: usize, temperature: i128| -replies[side].at(temperature) - temperature;
        let gap = |temperature| scaffold(0, temperature) + scaffold(1, temperature);
        let mut temperatures = replies[0].temperatures(&replies[1]);
        let open = temperatures.partition_point(|&temperature| gap(temperature) > 0);
        let mut top = 0;
        if let Some(&last) = temperatures[..open].last() {
            let rate =
                temperatures.get(open).map_or(2, |&next| (gap(last) - gap(next)) / (next - last));
            if gap(last) % rate != 0 {
                return Err(Fault::Fine);
            }
            top = last + gap(last) / rate;
        }
        temperatures.truncate(open);
        temperatures.push(top);
        let wall = |side| {
            Wall::new(
                temperatures.iter().map(|&temperature| (temperature, scaffold(side, temperature))),
            )
        };
        Ok(Thermograph { walls: [0, 1].map(wall), temperature: Dyadic(top) })
    }

    /// The mean value of the game, which is the position of the mast.
    pub fn mean(&self) -> Dyadic {
        Dyadic(self.walls[0].at(self.temperature.0.max(0)))
    }

    /// `[value, temperature]` at each corner of the wall of `side`, from temperature 0 up to the
    /// foot of the mast.
    pub fn corners(&self, side: Side) -> Vec<[Dyadic; 2]> {
        let corner = |&(temperature, value): &_| {
            [Dyadic(value * i128::from(side.sign())), Dyadic(temperature)]
        };
        self.walls[side as usize].0.iter().map(corner).collect()
    }
}

impl Store {
    /// The thermograph of a game.
    pub fn thermograph(&mut self, game: Value) -> Result<Thermograph, Fault> {
        if !self.thermographs.contains_key(&game) {
            let mut known = std::mem::take(&mut self.thermographs);
            self.fold(game, &mut known, &|compact, options| match compact {
                Some(compact) => Ok(Thermograph::mast(compact)),
                None => Thermograph::above(options),
            })?;
            self.thermographs = known;
        }
        Ok(self.thermographs[&game].clone())
    }
}
