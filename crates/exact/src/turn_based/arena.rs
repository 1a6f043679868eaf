//! A game with some of its actions removed, and the switches that can be made in it.
//!
//! Actions are numbered through the whole game. A profile holds one for each state, and so a
//! positional strategy for each side.

use super::{Player, Turn};
use crate::lottery::{Lottery, expected};
use crate::{Budget, Rational, Stopped};
use std::collections::VecDeque;

pub struct Graph<'a> {
    pub turns: &'a [Turn],
    pub budget: &'a Budget,
    /// The first action of each state, and then the number of actions.
    pub first: Vec<usize>,
    /// The state of each action.
    pub sources: Vec<usize>,
    pub lotteries: Vec<&'a Lottery>,
    /// For each state, the actions that may lead to it.
    entering: Vec<Vec<usize>>,
}

impl<'a> Graph<'a> {
    pub fn new(turns: &'a [Turn], budget: &'a Budget) -> Result<Self, Stopped> {
        let steps: usize = turns.iter().flat_map(|turn| &turn.actions).map(Vec::len).sum();
        budget.fits(600 * turns.len() + 300 * steps)?;
        let (first, entering) = (vec![0], vec![Vec::new(); turns.len()]);
        let mut graph =
            Graph { turns, budget, first, sources: vec![], lotteries: vec![], entering };
        for (state, turn) in turns.iter().enumerate() {
            for lottery in &turn.actions {
                let possible = lottery.iter().filter(|step| !step.1.is_zero());
                possible.for_each(|step| graph.entering[step.0].push(graph.sources.len()));
                graph.sources.push(state);
                graph.lotteries.push(lottery);
            }
            graph.first.push(graph.sources.len());
        }
        Ok(graph)
    }

    pub fn owner(&self, action: usize) -> Player {
        self.turns[self.sources[action]].owner
    }
}

/// A subgame, given by the actions that remain. A state is in the arena if one of its actions is,
/// and those actions lead only to states in the arena.
#[derive(Clone)]
pub struct Arena<'a> {
    pub graph: &'a Graph<'a>,
    live: Vec<bool>,
}

/// The expected value after each action of an arena.
pub type Prospects = Vec<Rational>;

impl<'a> Arena<'a> {
    pub fn whole(graph: &'a Graph<'a>) -> Self {
        Arena { graph, live: vec![true; graph.sources.len()] }
    }

    pub fn actions(&self) -> impl Iterator<Item = usize> {
        (0..self.live.len()).filter(|&action| self.live[action])
    }

    pub fn actions_of(&self, state: usize) -> impl Iterator<Item = usize> {
        (self.graph.first[state]..self.graph.first[state + 1]).filter(|&action| self.live[action])
    }

    pub fn is_empty(&self) -> bool {
        !self.live.contains(&true)
    }

    /// Keeps the actions that pass a test, which is also given their state.
    fn keeping(&self, test: &dyn Fn(usize, usize) -> bool) -> Self {
        let kept = |action| self.live[action] && test(action, self.graph.sources[action]);
        Arena { graph: self.graph, live: (0..self.live.len()).map(kept).collect() }
    }

    /// Leaves one side no choice.
    pub fn fixing(&self, who: Player, profile: &[usize]) -> Self {
        self.keeping(&|action, state| self.graph.owner(action) != who || action == profile[state])
    }

    /// Keeps the actions that are exactly as good as the profile's.
    pub fn level(&self, prospects: &Prospects, profile: &[usize]) -> Self {
        self.keeping(&|action, state| prospects[action] == prospects[profile[state]])
    }

    pub fn has_choice(&self, who: Player, profile: &[usize]) -> bool {
        let Graph { sources, .. } = self.graph;
        self.actions().any(|a| self.graph.owner(a) == who && a != profile[sources[a]])
    }

    /// The expected value after each action. It is left at zero in states with no choice.
    pub fn prospects(&self, values: &[Rational]) -> Result<Prospects, Stopped> {
        let mut prospects = vec![Rational::ZERO; self.live.len()];
        for state in (0..values.len()).filter(|&state| self.actions_of(state).nth(1).is_some()) {
            for action in self.actions_of(state) {
                self.graph.budget.check()?;
                prospects[action] = expected(self.graph.lotteries[action], values);
            }
        }
        Ok(prospects)
    }

    /// Switches one side to its best actions where they are strictly better. Returns whether it
    /// switched any.
    pub fn improve(
        &self,
        who: Player,
        prospects: &Prospects,
        profile: &mut [usize],
    ) -> Result<bool, Stopped> {
        let mut switched = false;
        for action in self.actions().filter(|&action| self.graph.owner(action) == who) {
            self.graph.budget.check()?;
            let chosen = &mut profile[self.graph.sources[action]];
            if action != *chosen && who.prefers(&prospects[action], &prospects[*chosen]) {
                (*chosen, switched) = (action, true);
            }
        }
        Ok(switched)
    }

    /// The arena without the states from which one side can force a target action to be played with
    /// positive probability. That side's strategy for doing so is written to the profile.
    pub fn without_attractor(
        &self,
        who: Player,
        mut targets: VecDeque<usize>,
        profile: &mut [usize],
    ) -> Self {
        let (graph, mut live) = (self.graph, self.live.clone());
        let mut left: Vec<_> = (0..profile.len()).map(|s| self.actions_of(s).count()).collect();
        while let Some(action) = targets.pop_front() {
            if !std::mem::take(&mut live[action]) {
                continue;
            }
            let state = graph.sources[action];
            left[state] -= 1;
            if graph.owner(action) == who {
                (profile[state], left[state]) = (action, 0);
                live[graph.first[state]..graph.first[state + 1]].fill(false);
            }
            if left[state] == 0 {
                targets.extend(&graph.entering[state]);
            }
        }
        Arena { graph, live }
    }

    /// The steps of the profile's Markov chain, in which the states outside are absorbing.
    pub fn steps(&self, profile: &[usize]) -> Vec<&'a Lottery> {
        let step =
            |&action: &usize| if self.live[action] { self.graph.lotteries[action] } else { &[] };
        profile.iter().map(step).collect()
    }
}
