//! The lengths that a game can have: bounds rule most out, examples rule most in, and a search
//! settles the rest.

use super::length_bounds::LengthBounds;
use super::{Corner, Game, Move, Spot};
use crate::Position;
use crate::engine::Engine;
use grundy_search::{Budget, Rules, Stopped};
use hashbrown::HashSet;
use rand::SeedableRng;
use rand_pcg::Pcg64;
use std::collections::BTreeSet;

/// Random play gives way to the search after this many games in a row of no new length.
const PATIENCE: usize = 200;

/// The random moves that are tried for one that keeps a length in reach.
const TRIES: usize = 30;

/// The moves that the search first tries for a length, before it turns to the next one.
const FIRST_QUOTA: usize = 2000;

/// How many more moves a game can last. Any length in neither list is proved impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lengths {
    /// The lengths of games that were played to their end, in order.
    pub possible: Vec<usize>,
    /// The lengths that were still open when a limit came, in order.
    pub undecided: Vec<usize>,
    /// That limit. Without one, nothing is undecided.
    pub stopped: Option<Stopped>,
}

/// Finds how many more moves `game` can last, in about `memory` bytes.
///
/// `example` is given one finished game of each length, made of validated moves. The length
/// counts only if it returns `Ok`. From free spots alone, no search is needed.
pub fn lengths(
    game: &Game,
    budget: &Budget,
    memory: usize,
    example: impl FnMut(&Game) -> Result<(), Stopped>,
) -> Lengths {
    let bounds = LengthBounds::of(game);
    let mut search = LengthSearch {
        root: game,
        possible: BTreeSet::new(),
        open: (bounds.min..=bounds.max).collect(),
        refuted: HashSet::new(),
        refuted_bytes: 0,
        engine: Engine::standard(),
        budget,
        memory,
        example,
    };
    search.engine.limit_cache(memory / 8);
    let stopped = search.construct().and_then(|()| search.search_all()).err();
    Lengths {
        possible: search.possible.into_iter().collect(),
        undecided: search.open.into_iter().collect(),
        stopped,
    }
}

struct LengthSearch<'a, F> {
    root: &'a Game,
    possible: BTreeSet<usize>,
    open: BTreeSet<usize>,
    /// Positions, each with a length that no game from it has.
    refuted: HashSet<(Position, usize)>,
    refuted_bytes: usize,
    engine: Engine,
    budget: &'a Budget,
    memory: usize,
    example: F,
}

impl<F: FnMut(&Game) -> Result<(), Stopped>> LengthSearch<'_, F> {
    /// Takes a finished game as an example, and says whether its length is new.
    fn offer(&mut self, game: &Game) -> Result<bool, Stopped> {
        assert!(game.is_over(), "an example is a finished game");
        let length = game.history.len() - self.root.history.len();
        if self.possible.contains(&length) {
            return Ok(false);
        }
        (self.example)(game)?;
        assert!(self.open.remove(&length), "a game has a length that was ruled out");
        Ok(self.possible.insert(length))
    }

    /// Aims at the open lengths in turn: uses up the free spots in a fitting number of moves, and
    /// plays the rest at random.
    fn construct(&mut self) -> Result<(), Stopped> {
        let free = |region: &super::Region| -> Vec<Spot> {
            region.boundaries.iter().filter(|b| b.tally.free > 0).map(|b| b.name()).collect()
        };
        let groups: Vec<_> = self.root.regions.iter().map(free).filter(|g| !g.is_empty()).collect();
        let all: usize = groups.iter().map(Vec::len).sum();
        let (mut rng, mut idle, mut last) = (Pcg64::seed_from_u64(0), 0, None);
        // How long the last game would have been with no slow spot.
        let mut base = usize::MAX;
        while idle < PATIENCE {
            let later = last.and_then(|last| self.open.range(last + 1..).next());
            let Some(&aim) = later.or(self.open.first()) else { break };
            let (mut game, slow) = (self.root.clone(), aim.saturating_sub(base).min(all));
            // A wall costs a move, so walls are left out only when no other spot can be slow.
            let unwalled = slow.saturating_sub(all - groups.len());
            let mut rest = slow - unwalled;
            for (nth, group) in groups.iter().enumerate() {
                self.budget.check()?;
                let share = rest.min(group.len() - 1);
                use_up(&mut game, group, share, nth >= unwalled);
                rest -= share;
            }
            self.play_toward(&mut game, self.root.history.len() + aim, &mut rng)?;
            base = (game.history.len() - self.root.history.len()).saturating_sub(slow);
            idle = if self.offer(&game)? { 0 } else { idle + 1 };
            last = Some(aim);
        }
        Ok(())
    }

    /// Plays to the end at random, preferring moves that leave a history of length `aim` in reach.
    fn play_toward(&self, game: &mut Game, aim: usize, rng: &mut Pcg64) -> Result<(), Stopped> {
        let mut tries = 0;
        while let Some(made) = game.random_move(rng) {
            self.budget.check()?;
            draw(game, made.from, made.to, made.left);
            let left = aim.checked_sub(game.history.len());
            // Once the aim is lost, the game is just finished.
            if tries < TRIES {
                tries = if left.is_some_and(|left| LengthBounds::of(game).allows(left)) {
                    0
                } else {
                    game.undo();
                    tries + 1
                };
            }
        }
        Ok(())
    }

    /// Takes the open lengths in turn with a growing quota, so that a hard one holds up no other.
    fn search_all(&mut self) -> Result<(), Stopped> {
        let mut quota = FIRST_QUOTA;
        while !self.open.is_empty() {
            for length in self.open.clone().into_iter().rev() {
                self.search(length, quota)?;
            }
            quota = quota.saturating_mul(2);
        }
        Ok(())
    }

    /// Settles a length, unless that takes more than `quota` moves. Moves in different lands
    /// commute, so only those of one land are tried.
    fn search(&mut self, length: usize, quota: usize) -> Result<(), Stopped> {
        let mut game = self.root.clone();
        let key = (game.position_with(&mut self.engine), length);
        let mut path = vec![(key, game.moves_in(LengthBounds::of(&game).smallest))];
        for _ in 0..quota {
            self.budget.check()?;
            let Some(((_, left), moves)) = path.last_mut() else {
                self.open.remove(&length);
                break;
            };
            let Some(made) = moves.next() else {
                self.refute(path.pop().map(|(key, _)| key), game.spots());
                game.undo();
                continue;
            };
            let left = *left - 1;
            draw(&mut game, made.from, made.to, made.left);
            let bounds = LengthBounds::of(&game);
            if bounds.allows(left) {
                if left == 0 {
                    return self.offer(&game).map(drop);
                }
                let key = (game.position_with(&mut self.engine), left);
                if !self.refuted.contains(&key) {
                    // A step of the path lists at most two corners for each life.
                    if path.len() * (256 + 128 * self.root.total_lives()) > self.memory / 2 {
                        return Err(Stopped::Memory);
                    }
                    path.push((key, game.moves_in(bounds.smallest)));
                    continue;
                }
            }
            game.undo();
        }
        Ok(())
    }

    /// At the memory limit, what is known is forgotten: it only saves time.
    fn refute(&mut self, key: Option<(Position, usize)>, spots: usize) {
        self.refuted_bytes += 192 + 4 * spots;
        if self.refuted_bytes > self.memory / 3 {
            (self.refuted, self.refuted_bytes) = Default::default();
        }
        self.refuted.extend(key);
    }
}

/// Plays a move, and returns the corners on the left and the right of its new spot.
fn draw(game: &mut Game, from: Corner, to: Corner, left: Vec<Spot>) -> [Corner; 2] {
    let spot = game.play(&Move { from, to, left }).expect("examples are made of legal moves");
    [0, 1].map(|gap| Corner { spot, gap })
}

/// Plays out the free spots of one region in two moves each, and one more for `slow` of them, which
/// the first cannot be. One life is left over: in the region or, if `walled`, out of its reach.
fn use_up(game: &mut Game, spots: &[Spot], slow: usize, walled: bool) {
    let corner = |spot, gap| Corner { spot, gap };
    // A loop and a second line leave one life on that line's side of the loop, and none on the other.
    let close = |game: &mut Game, spot, enclosed, within: bool| {
        let sides = draw(game, corner(spot, 0), corner(spot, 0), enclosed);
        draw(game, corner(spot, usize::from(within)), sides[usize::from(!within)], Vec::new())[1]
    };
    let enclosed = if walled { spots[1..].to_vec() } else { Vec::new() };
    let mut spare = close(game, spots[0], enclosed, walled);
    // The spare life joins a spot, which is looped; a third line leaves a spare life again.
    for &spot in &spots[1..=slow] {
        let [link, _] = draw(game, spare, corner(spot, 0), Vec::new());
        let [_, outside] = draw(game, corner(spot, 0), corner(spot, 0), Vec::new());
        spare = draw(game, link, outside, Vec::new())[1];
    }
    for &spot in &spots[1 + slow..] {
        close(game, spot, Vec::new(), true);
    }
}
