//! Follows every reading of a loose record, and lets later moves prune them.
//!
//! Readings that the rest of the record cannot tell apart are merged, so they form a layered graph
//! and not a tree. Of those that reach the end, the ones that need the fewest omissions stand.

use super::error::{Cause, RecordError, ReplayError};
use super::matching::matches;
use super::{Record, Written};
use crate::Position;
use crate::engine::Engine;
use crate::game::{Game, Move, Role};
use crate::region::least_rotation;
use grundy_search::{Budget, Rules, Stopped};
use hashbrown::HashMap;
use std::collections::BTreeMap;

/// The most readings that are followed at once.
pub const MAX_READINGS: usize = 4096;

/// What a game and the keys of its successors take, for each spot.
const BYTES_PER_SPOT: usize = 1280;

/// A record, played out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay {
    /// The game by the first reading of each move.
    pub game: Game,
    /// One for each move.
    pub steps: Vec<Step>,
}

/// What one move of a record does.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// The move as the record has it, tidied.
    pub written: String,
    /// One reading for each position that the game can be in after it. There is at least one.
    pub readings: Vec<Reading>,
    /// Whether this move can take one position to several. Otherwise, any doubt is an earlier
    /// move's.
    pub ambiguous: bool,
}

/// One way to read a move.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The move with the marks that single it out.
    pub notation: String,
    /// The position after it.
    pub position: Position,
}

/// Merged readings of the moves so far.
struct Node {
    omissions: usize,
    /// The nodes of the layer before that lead here with that few.
    parents: Vec<usize>,
    /// The move from the first of them, whose result stands for all.
    made: Move,
}

type Layers = Vec<Vec<Node>>;

/// The live regions, each a sorted list of walks.
type Key = Vec<Vec<Vec<u32>>>;

struct Replayer<'a> {
    record: &'a Record,
    budget: &'a Budget,
    memory: usize,
    chosen: &'a [(usize, Position)],
    /// For each spot, the last move that names it.
    last_named: Vec<usize>,
    /// The last move with a `<` or a `>`. Until then, a region and its mirror image differ.
    last_marked: usize,
}

impl Record {
    /// Plays the moves, in about `memory` bytes.
    pub fn replay(&self, budget: &Budget, memory: usize) -> Result<Replay, ReplayError> {
        self.replay_through(&[], budget, memory)
    }

    /// [`Self::replay`], with only the readings that reach each `chosen` position by the move with
    /// its number. Those must be among the [readings](Step::readings) of an earlier replay.
    pub fn replay_through(
        &self,
        chosen: &[(usize, Position)],
        budget: &Budget,
        memory: usize,
    ) -> Result<Replay, ReplayError> {
        // No legal game has more moves, and one move more is enough to refuse it.
        let moves = &self.moves[..self.moves.len().min(3 * self.spots + 1)];
        let (mut last_named, mut last_marked) = (vec![0; self.spots + moves.len() + 1], 0);
        for (written, number) in moves.iter().zip(1..) {
            let listed = written.listed().take_while(|&spot| spot <= written.new);
            for spot in listed.chain([written.from.spot, written.to.spot]).chain(written.reaches) {
                last_named.get_mut(spot).into_iter().for_each(|last| *last = number);
            }
            if written.side.or(written.from.side).or(written.to.side).is_some() {
                last_marked = number;
            }
        }
        let replayer = Replayer { record: self, budget, memory, chosen, last_named, last_marked };
        // A careful record needs one reading at a time, so the others are followed only on demand.
        let mut width = 1;
        loop {
            match replayer.follow(width)? {
                Ok(layers) => return Ok(replayer.retrace(&layers)?),
                Err(doubt) if width >= MAX_READINGS => return Err(doubt.into()),
                Err(_) => width *= 8,
            }
        }
    }
}

impl Replayer<'_> {
    fn start(&self) -> Game {
        Game::start(self.record.spots).expect("a record has a valid number of spots")
    }

    /// Keeps the `width` best readings at each move. The inner error says that one which was
    /// dropped may have mattered.
    fn follow(&self, width: usize) -> Result<Result<Layers, RecordError>, ReplayError> {
        let (mut games, mut layers) = (vec![self.start()], Layers::new());
        // The fewest omissions of any reading that was dropped, and where that was.
        let mut dropped: Option<(usize, RecordError)> = None;
        let mut layer_bytes = 0;
        for (written, number) in self.record.moves.iter().zip(1..) {
            let refusal = |cause| RecordError { place: written.place, number: Some(number), cause };
            let mut nodes = match self.successors(&mut games, layers.last(), number)? {
                Ok(nodes) => nodes,
                Err(cause) => {
                    return dropped.map(|(_, doubt)| Err(doubt)).ok_or(refusal(cause).into());
                }
            };
            if let Some(next) = nodes.get(width) {
                if dropped.as_ref().is_none_or(|(least, _)| next.omissions < *least) {
                    dropped = Some((next.omissions, refusal(Cause::TooManyReadings)));
                }
                nodes.truncate(width);
            }
            // A move is kept in its layer, and in the history of each game.
            let move_bytes = |node: &Node| 160 + size_of_val(&node.made.left[..]);
            layer_bytes += 2 * nodes.iter().map(move_bytes).sum::<usize>();
            if layer_bytes + nodes.len() * BYTES_PER_SPOT * written.new > self.memory {
                return Err(Stopped::Memory.into());
            }
            games = advance(games, &nodes.iter().collect::<Vec<_>>(), |parent| parent);
            layers.push(nodes);
        }
        let best = layers.last().map_or(0, |nodes| nodes[0].omissions);
        Ok(dropped.filter(|(least, _)| *least <= best).map_or(Ok(layers), |(_, doubt)| Err(doubt)))
    }

    /// The next layer, best first, or the rule that every reading breaks.
    fn successors(
        &self,
        games: &mut [Game],
        before: Option<&Vec<Node>>,
        number: usize,
    ) -> Result<Result<Vec<Node>, Cause>, Stopped> {
        let (mut options, mut faults) = (Vec::new(), Vec::new());
        for (parent, game) in games.iter().enumerate() {
            self.budget.check()?;
            let past = before.map_or(0, |nodes| nodes[parent].omissions);
            match matches(game, &self.record.moves[number - 1]) {
                Ok(found) => {
                    options.extend(found.into_iter().map(|m| (past + m.omissions, parent, m)))
                }
                Err(cause) => faults.push(cause),
            }
        }
        options.sort_by_key(|&(omissions, ..)| omissions);
        let (mut nodes, mut known) = (Vec::<Node>::new(), HashMap::new());
        let chosen = self.chosen.iter().find(|chosen| chosen.0 == number);
        for &(omissions, parent, ref one) in &options {
            self.budget.check()?;
            let (made, game) = (one.to_move(&games[parent]), &mut games[parent]);
            let mut key = Key::new();
            if options.len() > 1 || chosen.is_some() {
                game.play(&made).expect("a match is legal");
                key = self.key(game, number);
                let is_ruled_out = chosen.is_some_and(|(_, wanted)| game.position() != *wanted);
                game.undo();
                if is_ruled_out {
                    faults.push(Cause::TooManyReadings);
                    continue;
                }
            }
            let id = *known.entry(key).or_insert(nodes.len());
            match nodes.get_mut(id) {
                Some(node) => node.parents.extend((node.omissions == omissions).then_some(parent)),
                None => nodes.push(Node { omissions, parents: vec![parent], made }),
            }
        }
        let fault = faults.into_iter().rev().max_by_key(Cause::depth).filter(|_| nodes.is_empty());
        Ok(fault.map_or(Ok(nodes), Err))
    }

    /// What the moves after this one can see of a game. A spot that is met once and is not named
    /// again needs no number.
    fn key(&self, game: &Game, number: usize) -> Key {
        let oriented = number < self.last_marked;
        let token = |corner: crate::game::Corner| match game.role(corner) {
            Role::Free | Role::One | Role::Two if self.last_named[corner.spot] <= number => {
                game.lives(corner.spot) as u32
            }
            _ => (4 * corner.spot + if oriented { corner.gap } else { 0 }) as u32,
        };
        let spelled = |mut walks: Vec<Vec<u32>>| {
            for walk in &mut walks {
                let least = least_rotation(walk);
                walk.rotate_left(least);
            }
            walks.sort_unstable();
            walks
        };
        let mut key = Key::new();
        for region in game.regions().iter().filter(|region| region.lives() >= 2) {
            let walks =
                region.boundaries().iter().map(|b| game.live_corners(b).map(token).collect());
            let walks = spelled(walks.filter(|walk: &Vec<u32>| !walk.is_empty()).collect());
            let mirror =
                || spelled(walks.iter().map(|w| w.iter().rev().copied().collect()).collect());
            key.push(if oriented { walks } else { mirror().min(walks) });
        }
        key.sort_unstable();
        key
    }

    /// Plays again the readings that stand, to name their positions.
    fn retrace(&self, layers: &Layers) -> Result<Replay, Stopped> {
        let mut engine = Engine::standard();
        engine.limit_cache(self.memory / 8);
        let (mut games, mut steps) = (vec![self.start()], Vec::new());
        // For each standing node of the layer before, its game and its reading.
        let mut slots = BTreeMap::from([(0, (0, 0))]);
        let (mut main_line, mut text_bytes) = (Vec::new(), 0);
        let standing = standing(layers);
        let mut node = 0;
        for layer in layers.iter().rev() {
            main_line.push(node);
            node = layer[node].parents[0];
        }
        for ((layer, mut ids), written) in layers.iter().zip(standing).zip(&self.record.moves) {
            let main = main_line.pop();
            ids.sort_by_key(|&id| Some(id) != main);
            let nodes: Vec<_> = ids.iter().map(|&id| &layer[id]).collect();
            let name =
                |node: &&Node| Written::of(&games[slots[&node.parents[0]].0], &node.made, None);
            let names: Vec<_> = nodes.iter().map(name).collect();
            games = advance(games, &nodes, |parent| slots[&parent].0);
            let mut step =
                Step { written: written.to_string(), readings: vec![], ambiguous: false };
            let (mut seen, mut leads_to, mut next) =
                (HashMap::new(), HashMap::new(), BTreeMap::new());
            for (at, game) in games.iter().enumerate() {
                self.budget.check()?;
                let position = game.position_with(&mut engine);
                let reading = *seen.entry(position.clone()).or_insert(step.readings.len());
                if reading == step.readings.len() {
                    let notation = names[at].to_string();
                    text_bytes += 128 + notation.len() + 2 * position.to_string().len();
                    if text_bytes > self.memory / 4 {
                        return Err(Stopped::Memory);
                    }
                    step.readings.push(Reading { notation, position });
                }
                for parent in &nodes[at].parents {
                    step.ambiguous |=
                        *leads_to.entry(slots[parent].1).or_insert(reading) != reading;
                }
                next.insert(ids[at], (at, reading));
            }
            slots = next;
            steps.push(step);
        }
        Ok(Replay { game: games.swap_remove(0), steps })
    }
}

/// For each layer, the nodes on a best path to the end.
fn standing(layers: &Layers) -> Vec<Vec<usize>> {
    let best = |last: &Vec<Node>| last.partition_point(|node| node.omissions == last[0].omissions);
    let (mut ids, mut all) = (Vec::from_iter(0..layers.last().map_or(0, best)), Vec::new());
    for layer in layers.iter().rev() {
        let mut parents: Vec<_> = ids.iter().flat_map(|&id| layer[id].parents.clone()).collect();
        parents.sort_unstable();
        parents.dedup();
        all.push(std::mem::replace(&mut ids, parents));
    }
    all.reverse();
    all
}

/// The games of these nodes. A parent's last child takes its game, and the others copy it.
fn advance(games: Vec<Game>, nodes: &[&Node], slot: impl Fn(usize) -> usize) -> Vec<Game> {
    let mut games: Vec<_> = games.into_iter().map(|game| (Some(game), 0)).collect();
    nodes.iter().for_each(|node| games[slot(node.parents[0])].1 += 1);
    let play = |node: &&Node| {
        let (game, children) = &mut games[slot(node.parents[0])];
        *children -= 1;
        let mut game = if *children == 0 { game.take() } else { game.clone() }?;
        game.play(&node.made).ok().map(|_| game)
    };
    nodes.iter().map(play).collect::<Option<_>>().expect("a match is legal")
}
