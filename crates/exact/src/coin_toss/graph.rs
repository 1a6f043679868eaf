//! The graph of a coin-toss game, and its strongly connected components.

use crate::{Budget, Stopped};

/// Lists of numbers, end to end. In a game, list 2p + s holds the moves of side s from position p.
#[derive(Clone, Debug)]
pub struct Lists {
    starts: Vec<usize>,
    items: Vec<u32>,
}

impl Default for Lists {
    fn default() -> Self {
        Lists { starts: vec![0], items: Vec::new() }
    }
}

/// Checks the budget once in every 4096 iterations of a loop.
pub fn pace(turn: usize, budget: &Budget) -> Result<(), Stopped> {
    if turn % 4096 == 4095 { budget.check() } else { Ok(()) }
}

impl Lists {
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn items(&self) -> &[u32] {
        &self.items
    }

    pub fn push(&mut self, list: impl IntoIterator<Item = u32>) {
        self.items.extend(list);
        self.starts.push(self.items.len());
    }

    #[inline]
    pub fn get(&self, nth: usize) -> &[u32] {
        &self.items[self.starts[nth]..self.starts[nth + 1]]
    }

    /// The moves of both sides.
    #[inline]
    pub fn both(&self, position: usize) -> &[u32] {
        &self.items[self.starts[2 * position]..self.starts[2 * position + 2]]
    }

    /// For each number below `count`, the lists that hold it, as often as they do.
    fn inverse(&self, count: usize, budget: &Budget) -> Result<Lists, Stopped> {
        let (mut starts, mut items) = (vec![0; count + 1], vec![0; self.items.len()]);
        self.items.iter().for_each(|&item| starts[item as usize] += 1);
        (0..count).for_each(|item| starts[item + 1] += starts[item]);
        for nth in 0..self.len() {
            pace(nth, budget)?;
            for &item in self.get(nth) {
                starts[item as usize] -= 1;
                items[starts[item as usize]] = nth as u32;
            }
        }
        Ok(Lists { starts, items })
    }

    /// A game's components, each of which leads only to itself and to those before it. This is
    /// Tarjan's method, without recursion and without a copy of the moves.
    pub fn components(&self, budget: &Budget) -> Result<Lists, Stopped> {
        // The least height in `open` that each is known to reach: 0 until seen, and MAX once listed.
        let mut low = vec![0; self.len() / 2];
        let (mut components, mut open, mut path) = (Lists::default(), Vec::new(), Vec::new());
        let mut turn = 0;
        for root in 0..low.len() {
            let mut unseen = (low[root] == 0).then_some(root);
            loop {
                turn += 1;
                pace(turn, budget)?;
                if let Some(position) = unseen.take() {
                    open.push(position as u32);
                    low[position] = open.len() as u32;
                    path.push((position, open.len(), self.both(position)));
                }
                let Some((position, height, rest)) = path.last_mut() else { break };
                while let Some(&next) = rest.first().filter(|&&next| low[next as usize] > 0) {
                    low[*position] = low[*position].min(low[next as usize]);
                    *rest = &rest[1..];
                }
                unseen = rest.first().map(|&next| next as usize);
                if unseen.is_none() {
                    if low[*position] as usize == *height {
                        open[*height - 1..].sort_unstable();
                        let members = open.drain(*height - 1..);
                        components.push(members.inspect(|&member| low[member as usize] = u32::MAX));
                    }
                    path.pop();
                }
            }
        }
        Ok(components)
    }
}

/// A component as a game of its own, which ends at the exits: the positions outside that it leads to.
pub struct Part {
    /// Its own positions, which are numbered before the exits.
    pub size: usize,
    /// The number in the whole game of each position and exit.
    pub names: Vec<u32>,
    pub moves: Lists,
    /// For each position and exit, the lists of moves that hold it.
    pub sources: Lists,
}

impl Part {
    /// `places` is scratch space, which is all `u32::MAX` before and after.
    pub fn new(
        game: &Lists,
        members: &[u32],
        places: &mut [u32],
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let (mut names, mut moves) = (members.to_vec(), Lists::default());
        members.iter().zip(0..).for_each(|(&member, place)| places[member as usize] = place);
        for list in members.iter().flat_map(|&member| [2 * member, 2 * member + 1]) {
            pace(moves.len(), budget)?;
            moves.push(game.get(list as usize).iter().map(|&next| {
                if places[next as usize] == u32::MAX {
                    places[next as usize] = names.len() as u32;
                    names.push(next);
                }
                places[next as usize]
            }));
        }
        names.iter().for_each(|&name| places[name as usize] = u32::MAX);
        let sources = moves.inverse(names.len(), budget)?;
        Ok(Part { size: members.len(), names, moves, sources })
    }
}
