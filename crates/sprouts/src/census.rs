//! The complete game from a small position. It uses no gadget swap, since those change trees.

use crate::engine::Engine;
use crate::surface::SurfaceEngine;
use crate::{Convention, Position};
use grundy_search::misere::{Moves, Parts};
use grundy_search::misere::{Tree, Trees};
use grundy_search::{Budget, Nimber, Rules, Stopped};
use hashbrown::HashMap;
use std::ops::ControlFlow::Continue;

/// The most spots that [`census`] takes. Each spot more makes the game some 15 times larger.
pub const MAX_CENSUS_SPOTS: usize = 9;

/// Exact counts over every position of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// Distinct game trees with repeated options merged, the start's and the empty one included.
    pub game_trees: usize,
    /// For misère play: their distinct reduced trees, again with the start's and the empty one.
    pub misere_trees: Option<usize>,
    /// Distinct lands, as told apart by their canonical strings.
    pub lands: usize,
    /// How many of those lands have nimber 0, 1, 2, ...
    pub lands_by_nimber: Vec<usize>,
    /// The nimber of the start.
    pub nimber: Nimber,
    /// The misère Grundy value of the start.
    pub misere_value: Nimber,
    /// The moves in the shortest game.
    pub shortest: usize,
    /// The moves in the longest game.
    pub longest: usize,
}

/// Plays out the whole game from `start`, in at most `memory` bytes.
///
/// `progress` is told the lands and the trees found so far. More lives than
/// [`MAX_CENSUS_SPOTS`] free spots have are refused at once as [`Stopped::Memory`].
pub fn census(
    start: &Position,
    convention: Convention,
    budget: &Budget,
    memory: usize,
    progress: impl FnMut(usize, usize),
) -> Result<Census, Stopped> {
    if start.lives() > 3 * MAX_CENSUS_SPOTS {
        return Err(Stopped::Memory);
    }
    let (mut engine, mut parts) = (SurfaceEngine::new(Engine::standard()), Parts::default());
    engine.limit_cache(memory / 8);
    start.each_piece(|piece| engine.add_parts(piece, &mut parts));
    let (by_key, by_text) = Default::default();
    let mut walk = Walk {
        engine,
        trees: Trees::canonical(memory / 8 * 7),
        by_key,
        by_text,
        name_bytes: 0,
        budget,
        memory,
        progress,
    };
    let root = walk.sum(&parts)?;
    let mut lands_by_nimber = Vec::new();
    for &tree in walk.by_text.values() {
        let nimber = usize::from(walk.trees.values(tree).nimber);
        lands_by_nimber.resize(lands_by_nimber.len().max(nimber + 1), 0);
        lands_by_nimber[nimber] += 1;
    }
    let tree = walk.trees.values(root);
    let (below, lands, Walk { trees, .. }) = (walk.trees.below(root), walk.by_text.len(), walk);
    let reduce =
        || count_reduced(&trees, &below, budget, (memory / 8 * 7).saturating_sub(trees.bytes()));
    Ok(Census {
        game_trees: below.len(),
        misere_trees: (convention == Convention::Misere).then(reduce).transpose()?,
        lands,
        lands_by_nimber,
        nimber: tree.nimber,
        misere_value: tree.misere,
        shortest: tree.shortest.into(),
        longest: tree.longest.into(),
    })
}

/// How many reduced trees these canonical ones have. Options must come before their trees.
fn count_reduced(
    trees: &Trees,
    all: &[Tree],
    budget: &Budget,
    memory: usize,
) -> Result<usize, Stopped> {
    let (mut reduced, mut images) = (Trees::reduced(memory), vec![Tree::ENDED; trees.count()]);
    for &tree in all {
        budget.check()?;
        let options = trees.options(tree).iter().map(|option| images[option.number() as usize]);
        images[tree.number() as usize] =
            reduced.with_options(options.collect()).map_err(|_| Stopped::Memory)?;
    }
    images.sort_unstable();
    images.dedup();
    Ok(images.len())
}

struct Walk<'a, P> {
    engine: SurfaceEngine,
    trees: Trees,
    /// A land can have several keys but only one string.
    by_key: HashMap<Box<[u64]>, Tree>,
    by_text: HashMap<Position, Tree>,
    /// What those keys and strings take on the heap.
    name_bytes: usize,
    budget: &'a Budget,
    memory: usize,
    progress: P,
}

impl<P: FnMut(usize, usize)> Walk<'_, P> {
    fn sum(&mut self, parts: &Parts) -> Result<Tree, Stopped> {
        parts.lands().try_fold(Tree::ENDED, |sum, land| {
            let tree = self.land(land)?;
            self.trees.sum(sum, tree).map_err(|_| Stopped::Memory)
        })
    }

    fn land(&mut self, key: &[u64]) -> Result<Tree, Stopped> {
        if let Some(&tree) = self.by_key.get(key) {
            return Ok(tree);
        }
        self.check_limits()?;
        let land = self.engine.position(key);
        let tree = match self.by_text.get(&land) {
            Some(&tree) => tree,
            None => {
                let mut children = Vec::new();
                let _ = self.engine.children(key, |child, _| {
                    children.push(child.clone());
                    Continue(())
                });
                let options =
                    children.iter().map(|child| self.sum(child)).collect::<Result<_, _>>()?;
                self.trees.with_options(options).map_err(|_| Stopped::Memory)?
            }
        };
        self.name_bytes += 80;
        self.by_text.insert(land, tree);
        self.by_key.insert(key.into(), tree);
        Ok(tree)
    }

    fn check_limits(&mut self) -> Result<(), Stopped> {
        (self.progress)(self.by_text.len(), self.trees.count());
        let tables = self.by_key.allocation_size() + self.by_text.allocation_size();
        if self.trees.bytes() + 2 * tables + self.name_bytes > self.memory / 8 * 7 {
            return Err(Stopped::Memory);
        }
        self.budget.check()
    }
}
