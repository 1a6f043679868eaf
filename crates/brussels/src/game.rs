//! A start and its rules, validated once.

use super::Surface;
use super::error::{Error, at_most};
use super::surface::MAX_GENUS;

/// The most tips, and the most spots, at the start of a game.
pub const MAX_TIPS: usize = 100_000;

/// The first position, with the number of tips of each spot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// Spots that stand apart. A cross has four tips.
    Spots(Vec<u32>),
    /// Spots in order round a drawn cycle, with all tips pointing inward.
    Circle(Vec<u32>),
}

impl Start {
    /// The number of tips of each spot.
    pub fn tips(&self) -> &[u32] {
        let (Start::Spots(tips) | Start::Circle(tips)) = self;
        tips
    }
}

/// The graphs that play may draw. A move adds two edges, since it has a spot in its middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Class {
    /// Any graph that the surface holds.
    Any,
    /// Graphs with no cycle.
    Forest,
    /// Graphs with no cycle of fewer edges than this. Four is triangle-free, and two or less is
    /// [`Class::Any`].
    Girth(u8),
}

/// A start, a class and a surface that go together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Start,
    class: Class,
    surface: Surface,
}

impl Game {
    /// Fails if the start is empty, too large or outside the class, or if a surface other than
    /// the sphere comes with a girth or a circle.
    pub fn new(start: Start, class: Class, surface: Surface) -> Result<Self, Error> {
        let class = if matches!(class, Class::Girth(..=2)) { Class::Any } else { class };
        let game = Game { start, class, surface };
        let spots = game.start.tips().len();
        if spots == 0 {
            return Err(Error::NoSpots);
        }
        at_most("spots", spots as u64, MAX_TIPS)?;
        at_most("tips", game.total_tips(), MAX_TIPS)?;
        at_most("handles or cross-caps", surface.genus().into(), MAX_GENUS)?;
        match (&game.start, class) {
            (Start::Circle(_), _) if surface != Surface::SPHERE => Err(Error::CircleOnSurface),
            (_, Class::Girth(_)) if surface != Surface::SPHERE => Err(Error::GirthOnSurface),
            (Start::Circle(_), Class::Forest) => Err(Error::CircleInForest),
            (Start::Circle(_), Class::Girth(girth)) if spots < girth.into() => {
                Err(Error::ShortCircle { spots, girth })
            }
            (Start::Circle(_), _) => Ok(game),
            (Start::Spots(tips), _) => match tips.iter().position(|&tips| tips == 0) {
                Some(bare) => Err(Error::NoTips(bare + 1)),
                None => Ok(game),
            },
        }
    }

    /// The first position.
    pub fn start(&self) -> &Start {
        &self.start
    }

    /// The graphs that play may draw.
    pub fn class(&self) -> Class {
        self.class
    }

    /// What the game is drawn on.
    pub fn surface(&self) -> Surface {
        self.surface
    }

    /// The number of free tips, which no move changes.
    pub fn total_tips(&self) -> u64 {
        self.start.tips().iter().map(|&tips| u64::from(tips)).sum()
    }
}
