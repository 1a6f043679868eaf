//! Why a position is won or lost: the winner's strategy, as a tree of real moves.

use crate::{Failure, Outcome, Run};
use grundy_sprouts::game::{Game, Move};
use grundy_sprouts::{Budget, Convention, Nimber, Position, Solver, Stopped};
use serde::Serialize;
use std::collections::{BTreeMap, HashMap};

/// The most moves of the winner that are shown along one line of play.
pub const MAX_DEPTH: usize = 100;

/// Up to this many lives, every winning move is tried, and the one with the smallest tree is shown.
const SMALL_LIVES: usize = 9;

/// The lands of a won position are given their nimbers up to this many lives. Those of a lost
/// position always are, since its proof has found them.
const QUICK_LIVES: usize = 24;

/// The memory of a node and of its printed form, beside that of its strings.
const BYTES_PER_NODE: usize = 1024;

/// A position in a winning strategy. It serialises as the JSON of `grundy sprouts explain`.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// Its string.
    pub position: String,
    /// The move that led here, in Conway's notation. The root has none, nor has a move on a surface.
    pub notation: Option<String>,
    /// That move on the graph.
    #[serde(skip)]
    pub made: Option<Move>,
    /// For the player to move.
    pub outcome: Outcome,
    /// Its lands. There are none once the game is over.
    pub lands: Vec<Land>,
    /// In a won position, the position after the winning move.
    pub answer: Option<Box<Explanation>>,
    /// In a lost position, the position after each move. It is `None` if they are left out.
    pub replies: Option<Vec<Explanation>>,
    /// Whether its replies are left out because they come earlier in the tree.
    pub repeated: bool,
}

/// One of the independent parts of a position.
#[derive(Serialize)]
pub struct Land {
    /// Its string.
    pub position: String,
    /// Its nimber, unless that would need a long search. Misère play has none.
    pub nimber: Option<Nimber>,
}

impl Explanation {
    /// The winner's strategy, to `depth` of that player's moves. Fails at any limit.
    pub fn of(position: &Position, depth: usize, run: &mut Run) -> Result<Self, Failure> {
        let budget = run.budget();
        budget.set_subject(position);
        let (sizes, shown) = Default::default();
        let mut explainer = Explainer { solver: run.solver(), budget, sizes, shown, bytes: 0 };
        let root = Step { position: position.clone(), made: None };
        Ok(explainer.explain(&mut Game::from_position(position), root, depth.min(MAX_DEPTH))?)
    }

    /// The positions one move further on.
    pub fn children(&self) -> impl Iterator<Item = &Explanation> {
        self.answer.as_deref().into_iter().chain(self.replies.iter().flatten())
    }

    /// The number of positions in it.
    pub fn size(&self) -> usize {
        1 + self.children().map(Explanation::size).sum::<usize>()
    }
}

/// A position, and on the sphere the move that reaches it.
struct Step {
    position: Position,
    made: Option<Move>,
}

struct Explainer<'a> {
    solver: &'a mut Solver,
    budget: &'a Budget,
    /// For each small position, the number of nodes in its smallest strategy.
    sizes: HashMap<Position, usize>,
    /// For each lost position whose replies are in the tree, how deep they go.
    shown: HashMap<Position, usize>,
    bytes: usize,
}

impl Explainer<'_> {
    /// `game` is the graph before the step, and is left as it was.
    fn explain(
        &mut self,
        game: &mut Option<Game>,
        Step { position, made }: Step,
        depth: usize,
    ) -> Result<Explanation, Stopped> {
        let notation = game.as_mut().zip(made.as_ref()).map(|(game, made)| {
            let notation = game.notation(made);
            game.play(made).and(notation).expect("a listed move is legal")
        });
        let is_lost = self.solver.is_lost(&position, self.budget)?;
        let mut node = Explanation {
            position: position.to_string(),
            notation,
            made,
            outcome: Outcome::of(Ok(is_lost)),
            lands: self.lands(&position, is_lost)?,
            answer: None,
            replies: None,
            repeated: false,
        };
        self.bytes += BYTES_PER_NODE + 8 * node.position.len();
        self.budget.fits(4 * self.bytes)?;
        // No line of play is longer than this, so any greater depth gives the same tree.
        let depth = depth.min(position.lives());
        if !is_lost {
            let step = self.winning_step(game, &position)?;
            node.answer =
                step.map(|step| self.explain(game, step, depth - 1)).transpose()?.map(Box::new);
        } else if self.shown.get(&position).is_some_and(|&before| before >= depth) {
            node.repeated = true;
        } else if depth > 0 || position.lives() == 0 {
            self.shown.extend((depth > 0).then(|| (position.clone(), depth)));
            let steps = self.steps(game, &position)?.into_iter();
            node.replies =
                Some(steps.map(|step| self.explain(game, step, depth)).collect::<Result<_, _>>()?);
        }
        game.as_mut().filter(|_| node.made.is_some()).map(Game::undo);
        Ok(node)
    }

    fn lands(&mut self, position: &Position, is_lost: bool) -> Result<Vec<Land>, Stopped> {
        let is_normal = self.solver.convention() == Convention::Normal;
        let land = |land: Position| {
            let is_wanted = is_normal && (is_lost || land.lives() <= QUICK_LIVES);
            let nimber = is_wanted.then(|| self.solver.nimber(&land, self.budget)).transpose()?;
            Ok(Land { position: land.to_string(), nimber })
        };
        position.split().into_iter().map(land).collect()
    }

    fn children(&self, position: &Position) -> Result<Vec<Position>, Stopped> {
        position.children(self.budget, self.budget.memory() / 8)
    }

    /// One move to each distinct child, in the order of their strings.
    fn steps(&self, game: &mut Option<Game>, position: &Position) -> Result<Vec<Step>, Stopped> {
        let Some(game) = game else {
            let step = |position| Step { position, made: None };
            return Ok(self.children(position)?.into_iter().map(step).collect());
        };
        let (mut moves, bytes) = (BTreeMap::new(), BYTES_PER_NODE + 8 * position.to_string().len());
        for made in game.moves() {
            self.budget.check()?;
            self.budget.fits(4 * (self.bytes + moves.len() * bytes))?;
            game.play(&made).expect("a listed move is legal");
            moves.entry(game.position()).or_insert(game.undo());
        }
        Ok(moves.into_iter().map(|(position, made)| Step { position, made }).collect())
    }

    /// `None` if the game is over.
    fn winning_step(
        &mut self,
        game: &mut Option<Game>,
        position: &Position,
    ) -> Result<Option<Step>, Stopped> {
        if position.lives() > SMALL_LIVES {
            let Some(position) = self.solver.winning_move(position, self.budget)? else {
                return Ok(None);
            };
            let find = |game: &Game| game.move_to(&position, self.budget);
            let made =
                game.as_ref().map(find).transpose()?.map(|made| made.expect("a child has a move"));
            return Ok(Some(Step { position, made }));
        }
        let mut winning = Vec::new();
        for step in self.steps(game, position)? {
            if self.solver.is_lost(&step.position, self.budget)? {
                let is_new = !self.shown.contains_key(&step.position);
                winning.push((if is_new { self.size(&step.position)? } else { 2 }, step));
            }
        }
        Ok(winning.into_iter().min_by_key(|each| each.0).map(|each| each.1))
    }

    /// The number of nodes in the smallest strategy for a small position.
    fn size(&mut self, position: &Position) -> Result<usize, Stopped> {
        if let Some(&size) = self.sizes.get(position) {
            return Ok(size);
        }
        let (is_lost, mut sizes) = (self.solver.is_lost(position, self.budget)?, Vec::new());
        for child in self.children(position)? {
            if is_lost || self.solver.is_lost(&child, self.budget)? {
                sizes.push(self.size(&child)?);
            }
        }
        let size =
            1 + if is_lost { sizes.iter().sum() } else { sizes.into_iter().min().unwrap_or(0) };
        self.sizes.insert(position.clone(), size);
        Ok(size)
    }
}
