//! Outcomes, nimbers and winning moves of positions.

use crate::engine::Engine;
use crate::ruleset::Ruleset;
use crate::{Journal, Position};
use grundy_search::{Budget, Nimber, ProfileNode, Progress, Rules, Settings, Stopped, Sum};

/// Who wins when no move is left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Convention {
    /// The player who made the last move.
    #[default]
    Normal,
    /// The other player.
    Misere,
}

impl std::fmt::Display for Convention {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.pad(match self {
            Convention::Normal => "normal",
            Convention::Misere => "misere",
        })
    }
}

/// Solves Sprouts under one convention. What it proves is reused by every later call.
///
/// ```
/// use grundy_sprouts::{Budget, Position, Settings, Solver};
///
/// let mut solver = Solver::new(Settings::default());
/// let budget = Budget::default();
/// let start = Position::start(9).unwrap();
/// let reply = solver.winning_move(&start, &budget)?.expect("nine spots are a win");
/// assert_eq!(solver.nimber(&reply, &budget)?, 0);
/// # Ok::<(), grundy_sprouts::Stopped>(())
/// ```
pub struct Solver {
    pub(crate) search: grundy_search::Solver<Ruleset>,
    /// Turns positions into the search's sums.
    pub(crate) rules: Ruleset,
    /// The maximum memory for the real children of one position.
    pub(crate) root_bytes: usize,
    pub(crate) journal: Option<Journal>,
}

impl Solver {
    /// A solver for normal play that knows no value yet.
    pub fn new(settings: Settings) -> Self {
        Self::with_convention(Convention::Normal, settings)
    }

    /// A solver for either convention.
    pub fn with_convention(convention: Convention, settings: Settings) -> Self {
        let memory = settings.memory_limit();
        let tree_bytes =
            if convention == Convention::Misere { (memory / 3).min(1 << 30) } else { 0 };
        Self::with_rules(Ruleset::new(convention, tree_bytes), settings.memory(memory - tree_bytes))
    }

    pub(crate) fn with_rules(mut rules: Ruleset, settings: Settings) -> Self {
        let search = grundy_search::Solver::new(rules.clone(), settings);
        let root_bytes = (settings.memory_limit() / 20).max(512 << 10);
        rules.limit_cache(root_bytes);
        Solver { search, rules, root_bytes, journal: None }
    }

    /// The convention that it plays by.
    pub fn convention(&self) -> Convention {
        self.rules.convention()
    }

    /// Varies the order of the search, and so its work and its proofs, but never an answer.
    pub fn set_seed(&mut self, seed: u32) {
        self.search.set_seed(seed);
    }

    /// A handle on the search's counters.
    pub fn progress(&self) -> Progress {
        self.search.progress()
    }

    /// The nodes under which its searches did much work, for
    /// [`Certificate::charge`](crate::Certificate::charge).
    pub fn profile(&mut self) -> Vec<ProfileNode> {
        self.search.profile()
    }

    /// The memory that proved values take, in bytes.
    pub fn fact_bytes(&mut self) -> usize {
        self.search.fact_bytes()
    }

    /// Whether the player to move loses.
    pub fn is_lost(&mut self, position: &Position, budget: &Budget) -> Result<bool, Stopped> {
        let sum = self.sum(position, budget)?;
        self.search.is_lost(&sum, budget)
    }

    /// The position's nimber, or in misère play its misère Grundy value: the one nim heap that
    /// makes it lost when added.
    pub fn nimber(&mut self, position: &Position, budget: &Budget) -> Result<Nimber, Stopped> {
        let sum = self.sum(position, budget)?;
        self.search.nimber(&sum, budget)
    }

    /// The position after a winning move, or `None` if the player to move loses or has no move.
    pub fn winning_move(
        &mut self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Option<Position>, Stopped> {
        if self.is_lost(position, budget)? {
            return Ok(None);
        }
        // The search won a swapped or reduced position, whose moves need not exist here. So ask again
        // about the real children, most of which it has met by now.
        let (mut sums, mut bytes) = (Vec::new(), 0);
        position.each_child(budget, self.root_bytes, |child| {
            let sum = self.rules.sum(|add| add(child));
            bytes += sum_bytes(&sum);
            sums.push(sum);
            if bytes > self.root_bytes { Err(Stopped::Memory) } else { Ok(()) }
        })?;
        let lost = self.search.find_lost(&sums, budget)?;
        let (mut skipped, mut found) = (0, None);
        position.each_child::<Stopped>(budget, self.root_bytes, |child| {
            if Some(skipped) == lost {
                found = Some(Position::of_piece(&mut Engine::standard(), child));
            }
            skipped += 1;
            Ok(())
        })?;
        Ok(found)
    }

    pub(crate) fn sum(&mut self, position: &Position, budget: &Budget) -> Result<Sum, Stopped> {
        if self.convention() == Convention::Misere {
            self.journal.iter().for_each(Journal::spell);
            budget.aside(|| self.rules.prepare(position.lives(), budget))?;
        }
        Ok(self.rules.sum(|add| position.each_piece(add)))
    }
}

/// What a sum takes in a list, and again on the search's stack.
pub(crate) fn sum_bytes(sum: &Sum) -> usize {
    96 + sum.lands().map(|key| 2 * (size_of_val(key) + 8)).sum::<usize>()
}
