//! A game together with its drawing.

use crate::read::{inside, read};
use crate::relax::{self, Relaxation};
use crate::stroke::Reading;
use crate::truth::Truth;
use crate::verify::verify;
use crate::{Figure, Geometry, Outline, Picture, Point, Refusal, Start, Way};
use crate::{layout, route, stroke, ways};
use grundy_sprouts::Position;
use grundy_sprouts::game::{Game, Move, Side, Spot};
use rand::Rng;

/// A game and a true drawing of it. A refused call leaves it as it was.
#[derive(Clone, Debug)]
pub struct Board {
    truth: Truth,
    geometry: Geometry,
}

impl Board {
    /// A start, spread evenly over the paper.
    pub fn new(start: &Start) -> Result<Board, Refusal> {
        let truth = Truth::new(start, &[])?;
        let geometry = layout::draw(&truth.map, None);
        Board::checked(truth, geometry)
    }

    /// Replays the moves, and checks that the geometry is a true drawing of the result, with at
    /// most 16,000 points and 400,000 units of line. Nothing given is trusted.
    pub fn restore(start: &Start, moves: &[Move], geometry: &Geometry) -> Result<Board, Refusal> {
        Board::checked(Truth::new(start, moves)?, geometry.clone())
    }

    fn checked(truth: Truth, geometry: Geometry) -> Result<Board, Refusal> {
        verify(&truth.map, &geometry).map(|()| Board { truth, geometry })
    }

    /// The coordinates, for [`restore`](Self::restore).
    pub fn geometry(&self) -> Geometry {
        self.geometry.clone()
    }

    /// The game, unless it is Brussels Sprouts.
    pub fn game(&self) -> Option<&Game> {
        self.truth.game()
    }

    /// The moves so far, each with its `left` as sorted names.
    pub fn history(&self) -> &[Move] {
        self.truth.history()
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.truth.is_over()
    }

    /// A random legal move, if there is one.
    pub fn random_move(&self, rng: &mut impl Rng) -> Option<Move> {
        self.truth.random_move(rng)
    }

    /// Each way to join two spots, or one spot to itself. There is at least one, or else a refusal.
    pub fn ways(&self, from: Spot, to: Spot) -> Result<Vec<Way>, Refusal> {
        ways::ways(&self.truth.map, &self.geometry, [from, to])
    }

    /// How to make a move, or one as good, by picking: the index of one of the [ways](Self::ways)
    /// from its lesser spot to its greater, and the names of the boundaries to enclose.
    pub fn way_of(&self, made: &Move) -> Result<(usize, Vec<Spot>), Refusal> {
        let (made, map) = (self.truth.after(made)?.1, &self.truth.map);
        let (from, to) = (made.from.spot, made.to.spot);
        let ways = self.ways(from.min(to), from.max(to))?.into_iter().enumerate();
        let found = ways.filter_map(|(nth, way)| Some((nth, way.enclosed_for(map, &made)?)));
        let fewest = found.min_by_key(|(_, enclosed)| enclosed.len());
        fewest.ok_or_else(|| Refusal::new("That move cannot be picked."))
    }

    /// Reads a free-hand line of at most 100,000 points, plays it, and returns its curve from
    /// centre to centre.
    pub fn stroke(
        &mut self,
        from: Spot,
        to: Spot,
        points: &[Point],
    ) -> Result<Vec<Point>, Refusal> {
        let map = &self.truth.map;
        let placed = |why: Refusal| {
            let dead = [from, to].into_iter().find(|&spot| {
                map.vertices.get(spot.wrapping_sub(1)).is_none_or(|vertex| vertex.lives == 0)
            });
            match self.geometry.spots.get(dead.unwrap_or(from).wrapping_sub(1)) {
                Some(&centre) => why.placed(centre),
                None => why,
            }
        };
        ways::check_lives(map, from, to).map_err(placed)?;
        let Reading { made, curve, drawn } =
            stroke::understand(map, &self.geometry, [from, to], points)?;
        *self = self.with(self.truth.after(&made)?.0, &curve)?;
        Ok(drawn)
    }

    /// A curve that makes the move, from centre to centre. A legal move is refused only if the
    /// way is narrower than coordinates can tell, or the drawing is at its size limit.
    pub fn route(&self, made: &Move) -> Result<Vec<Point>, Refusal> {
        self.route_enclosing(made, None)
    }

    /// [`Self::route`], by a curve that has this side as its inside, if one can.
    pub fn route_enclosing(&self, made: &Move, side: Option<Side>) -> Result<Vec<Point>, Refusal> {
        let (after, made) = self.truth.after(made)?;
        let routed = self.routed(&after, &made, side).map(|(_, curve)| curve);
        routed.ok_or_else(|| Refusal::new("The drawing is too tight to show that line in advance."))
    }

    /// Routes a move, reads the curve back, and plays it. Returns the curve. Where
    /// [`route`](Self::route) has none, the whole game is drawn afresh with the move in it.
    pub fn play(&mut self, made: &Move) -> Result<Vec<Point>, Refusal> {
        self.play_enclosing(made, None)
    }

    /// [`Self::play`], by a curve that has this side as its inside, if one can.
    pub fn play_enclosing(
        &mut self,
        made: &Move,
        side: Option<Side>,
    ) -> Result<Vec<Point>, Refusal> {
        let (after, made) = self.truth.after(made)?;
        if let Some((board, curve)) = self.routed(&after, &made, side) {
            *self = board;
            return Ok(curve);
        }
        let geometry = layout::draw(&after.map, Some(self.geometry.outer_region(&self.truth.map)));
        *self = Board::checked(after, geometry)?;
        Ok(self.geometry.last_curve(&self.truth.map))
    }

    fn with(&self, after: Truth, curve: &[Point]) -> Result<Board, Refusal> {
        let geometry = self.geometry.with(&after.map, curve);
        Board::checked(after, geometry)
    }

    fn routed(
        &self,
        after: &Truth,
        made: &Move,
        side: Option<Side>,
    ) -> Option<(Board, Vec<Point>)> {
        let map = &self.truth.map;
        let read_back = |mut curve: Vec<Point>| {
            let read = read(map, &self.geometry, [made.from.spot, made.to.spot], &mut curve);
            read.filter(|read| read == made)?;
            Some((self.with(after.clone(), &curve).ok()?, curve))
        };
        let mut curves = route::curves(map, &self.geometry, made);
        if side.is_some() {
            curves.sort_by_cached_key(|curve| inside(map, &self.geometry, made, curve) != side);
        }
        let taut = curves.into_iter().find_map(read_back)?;
        let round = relax::round_last_line(&after.map, &taut.0.geometry);
        read_back(round.last_curve(&after.map)).or(Some(taut))
    }

    /// The side of the last line that it closed off, if it divided its region into an inside and
    /// an outside.
    pub fn inside(&self) -> Option<Side> {
        let (before, made) = self.truth.before()?;
        inside(&before.map, &self.geometry, &made, &self.geometry.last_curve(&self.truth.map))
    }

    /// Reverses the last line if it is a clockwise loop at a free spot. Its inside is then on its
    /// left, where a record has its list. The picture does not change.
    pub fn orient_loop(&mut self) {
        let Some((before, Move { from, to, left })) = self.truth.before() else { return };
        if from != to
            || before.map.vertex(from.spot).degree > 0
            || self.inside() != Some(Side::Right)
        {
            return;
        }
        let names = before.map.others(from).map(|other| other[0].spot);
        let left = names.filter(|name| !left.contains(name)).collect();
        self.truth = before.after(&Move { from, to, left }).expect("either side may be listed").0;
        let halves = &mut self.geometry.edges[before.map.edges.len()..];
        halves.reverse();
        halves.iter_mut().for_each(|half| half.reverse());
    }

    /// Takes the last line out of the drawing as it now is, and returns its move.
    pub fn undo(&mut self) -> Option<Move> {
        let (before, made) = self.truth.before()?;
        self.geometry.spots.truncate(before.map.vertices.len());
        self.geometry.edges.truncate(before.map.edges.len());
        self.truth = before;
        Some(made)
    }

    /// Eases the drawing a step towards smooth, evenly spaced curves. Returns the frames, the first
    /// as it was and the last as it is left. Further calls carry on from there.
    pub fn relax(&mut self) -> Vec<Picture> {
        self.relax_until(usize::MAX)
    }

    /// [`Self::relax`], stopped at the frame with this index.
    pub fn relax_until(&mut self, frame: usize) -> Vec<Picture> {
        let map = &self.truth.map;
        let mut frames = vec![self.picture()];
        if frame == 0 {
            return frames;
        }
        let mut relaxation = Relaxation::new(map, &self.geometry);
        for pace in relax::PACES.into_iter().take(frame) {
            relaxation.advance(pace);
            frames.push(Picture::new(map, &relaxation.geometry()));
        }
        // The last frame is shown from the coordinates that are kept.
        frames.pop();
        let relaxed = relaxation.finish();
        match verify(map, &relaxed) {
            Ok(()) => self.geometry = relaxed,
            Err(_) => frames.truncate(1),
        }
        frames.push(self.picture());
        frames
    }

    /// The drawing, for show.
    pub fn picture(&self) -> Picture {
        Picture::new(&self.truth.map, &self.geometry)
    }

    /// The shape of a region, by its index in [`Game::regions`]. One that does not exist has no rings.
    pub fn outline(&self, region: usize) -> Outline {
        Outline::new(&self.truth.map, &self.geometry, region)
    }

    /// The drawing as an SVG document.
    pub fn svg(&self) -> String {
        Figure::whole(self.picture(), relax::gap(&self.truth.map)).svg()
    }

    /// The drawing for print: cropped, and on white. If the game started from `written`, the spots
    /// of that position are named as its string names them. Other spots have their numbers.
    pub fn figure(&self, written: Option<&Position>) -> Figure {
        let names = written.and_then(Game::spot_names).unwrap_or_default();
        Figure::cropped(self.picture(), relax::gap(&self.truth.map), &names)
    }
}
