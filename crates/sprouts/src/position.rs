//! A valid position in its canonical form.

use crate::engine::{Engine, Source};
use crate::notation::{self, ParseError};
use crate::region::{Region, boundaries, total_lives};
use crate::surface::{self, Layout, Piece, Surface};
use grundy_search::{Budget, Rules, Stopped};
use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};
use std::ops::ControlFlow::{Break, Continue};
use std::{fmt, str::FromStr};

/// The most free spots in a starting position. Any position may have three times as many lives.
pub const MAX_SPOTS: usize = 1000;

/// The longest position string.
pub const MAX_CHARACTERS: usize = 65_536;

/// A Sprouts position, simplified in ways that keep its game tree.
///
/// It is read from the strings of Glop and SPOTS. A region may name a surface of its own, as in
/// `0*3@T1`. It prints, compares and sorts as its canonical string.
///
/// ```
/// use grundy_sprouts::Position;
///
/// let old: Position = "AB.}0.0.BA.}]!".parse()?;
/// assert_eq!(old.to_string(), "0*2.AB|AB");
/// # Ok::<(), grundy_sprouts::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Position {
    text: Box<str>,
    /// The string as given, if the canonical one may join boundaries that it keeps apart. Moves are
    /// made in this, so that they can be drawn on the user's own board.
    given: Option<Box<str>>,
}

impl Position {
    /// The start with this many free spots, or `None` past [`MAX_SPOTS`].
    pub fn start(spots: usize) -> Option<Self> {
        format!("0*{spots}").parse().ok()
    }

    /// The same position on a surface. It must be planar and have just one region, or else
    /// nothing says where the handles go, and this gives `None`. The sphere changes nothing.
    pub fn on(&self, surface: Surface) -> Option<Self> {
        if surface.is_sphere() {
            return Some(self.clone());
        }
        Layout::from_planar(&self.drawn_regions()?, surface)
            .map(|layout| Position::of_layout(&layout))
    }

    /// Whether it is a position of the game in the plane, with no `@` in its string.
    pub fn is_planar(&self) -> bool {
        !is_marked(&self.text)
    }

    /// The lives left on spots that can still be played.
    pub fn lives(&self) -> usize {
        match self.is_planar() {
            true => total_lives(&self.regions()),
            false => layout(&self.text).lives(),
        }
    }

    /// Reads a position that is to be drawn as it is written, with no simplification. Its spots then
    /// have the [names](crate::game::Game::spot_names) that they have in `text`.
    pub fn as_written(text: &str) -> Result<Self, ParseError> {
        Ok(Position { given: Some(text.into()), ..text.parse()? })
    }

    /// Its lands, each as a position.
    pub fn split(&self) -> Vec<Position> {
        // One `@` marks the whole string, so a land without one need not be drawable in the plane.
        let land = |text: &str| match self.is_planar() {
            true => text.parse().expect("a position holds only valid strings"),
            false => Position::of_layout(&layout(text)),
        };
        self.text.split('+').map(land).filter(|land: &Position| land.lives() > 0).collect()
    }

    /// Each distinct position one move away, in the order of their strings.
    ///
    /// Their number can be exponential, so this stops when they pass `memory` bytes.
    pub fn children(&self, budget: &Budget, memory: usize) -> Result<Vec<Position>, Stopped> {
        let (mut children, mut bytes, mut engine) = (BTreeSet::new(), 0, Engine::standard());
        engine.limit_cache(memory / 8);
        self.each_child(budget, memory / 8, |child| {
            let child = Position::of_piece(&mut engine, child);
            let size = child.text.len() + 96;
            bytes += if children.insert(child) { size } else { 0 };
            if bytes > memory / 4 * 3 { Err(Stopped::Memory) } else { Ok(()) }
        })?;
        Ok(children.into_iter().collect())
    }

    /// Visits the real children, some more than once, always in the same order.
    pub(crate) fn each_child<E: From<Stopped>>(
        &self,
        budget: &Budget,
        cache_bytes: usize,
        mut visit: impl FnMut(Piece) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut result = Ok(());
        let mut offer = |child: Piece| {
            result = budget.check().map_err(E::from).and_then(|()| visit(child));
            if result.is_ok() { Continue(()) } else { Break(()) }
        };
        let _ = if is_marked(self.drawn()) {
            layout(self.drawn()).each_child(|child| offer(Piece::Surface(child)))
        } else {
            let mut engine = Engine::drawn();
            engine.limit_cache(cache_bytes.min(64 << 20));
            let regions = parse_valid(self.drawn());
            engine.each_child(Source::Regions(&regions), |child| {
                offer(Piece::Planar(&child.regions()))
            })
        };
        result
    }

    /// The string that moves are made in.
    pub(crate) fn drawn(&self) -> &str {
        self.given.as_ref().unwrap_or(&self.text)
    }

    /// `engine` must have the standard rules.
    pub(crate) fn new(engine: &mut Engine, source: Source) -> Self {
        Position { text: notation::write(&engine.simplified(source).regions()).into(), given: None }
    }

    pub(crate) fn of_layout(layout: &Layout) -> Self {
        Position { text: layout.text().into(), given: None }
    }

    /// `engine` must have the standard rules.
    pub(crate) fn of_piece(engine: &mut Engine, piece: Piece) -> Self {
        match piece {
            Piece::Planar(regions) => Position::new(engine, Source::Regions(regions)),
            Piece::Surface(layout) => Position::of_layout(layout),
        }
    }

    /// Visits its lands, each by itself if it is planar.
    pub(crate) fn each_piece(&self, mut visit: impl FnMut(Piece)) {
        match self.is_planar() {
            true => self.lands().for_each(|land| visit(Piece::Planar(&land))),
            false => visit(Piece::Surface(&layout(&self.text))),
        }
    }

    /// As [`Position::new`], but moves are made in these regions, as in a string that was given.
    pub(crate) fn as_drawn(engine: &mut Engine, regions: &[Region]) -> Self {
        let given = joins_boundaries(regions).then(|| notation::write_land(regions).into());
        Position { given, ..Position::new(engine, Source::Regions(regions)) }
    }

    /// The regions in which moves are made, unless they name surfaces.
    pub(crate) fn drawn_regions(&self) -> Option<Vec<Region>> {
        (!is_marked(self.drawn())).then(|| parse_valid(self.drawn()))
    }

    /// It must be planar.
    pub(crate) fn lands(&self) -> impl Iterator<Item = Vec<Region>> {
        self.text.split('+').map(parse_valid)
    }

    /// It must be planar.
    pub(crate) fn regions(&self) -> Vec<Region> {
        parse_valid(&self.text)
    }
}

pub(crate) fn is_marked(text: &str) -> bool {
    text.contains('@')
}

fn layout(text: &str) -> Layout {
    surface::parse(text).expect("a position holds only valid strings")
}

/// Whether simplifying joins some boundaries.
fn joins_boundaries(regions: &[Region]) -> bool {
    regions.iter().any(|region| region.lives() <= 3 && boundaries(&region.corners).count() > 1)
}

fn parse_valid(text: &str) -> Vec<Region> {
    notation::parse_trusted(text).expect("a position holds only valid strings")
}

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if is_marked(text) {
            let position = Position::of_layout(&surface::parse(text)?);
            return Ok(Position { given: Some(text.into()), ..position });
        }
        let regions = notation::parse(text)?;
        let joined = joins_boundaries(&regions);
        let position = Position::new(&mut Engine::standard(), Source::Regions(&regions));
        Ok(Position { given: joined.then(|| text.into()), ..position })
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Position {}

impl PartialOrd for Position {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Position {
    fn cmp(&self, other: &Self) -> Ordering {
        self.text.cmp(&other.text)
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.text)
    }
}
