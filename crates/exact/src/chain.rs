//! Finite Markov chains, solved one strongly connected component at a time.

use crate::linear::{System, tidy};
use crate::rational::{Total, bytes, common_denominator};
use crate::{Budget, Error, Rational, Stopped};
use dashu_int::ops::{Gcd, UnsignedAbs};
use dashu_int::{IBig, UBig};
use hashbrown::HashMap;
use petgraph::graph::{DiGraph, NodeIndex};
use std::hash::Hash;

/// A Markov chain on states counted from zero.
///
/// ```
/// use grundy_exact::{Budget, Chain, Rational, ratio};
///
/// // A gambler with 1 coin bets on a fair toss until she has none, or 3.
/// let step = |&coins: &u8| match coins {
///     0 | 3 => vec![],
///     _ => vec![(coins - 1, ratio(1, 2)), (coins + 1, ratio(1, 2))],
/// };
/// let (chain, states) = Chain::explore(1, step, &Budget::default())?;
/// let rich = states.iter().position(|&coins| coins == 3).unwrap();
/// assert_eq!(chain.visits(0, &Budget::default())?[rich], ratio(1, 3));
/// # Ok::<(), grundy_exact::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Chain {
    rows: Vec<Row>,
    /// The strongly connected components. Each is sorted, and leads only to itself and to earlier
    /// ones.
    components: Vec<Component>,
    /// For each state, its component and its index within that component.
    places: Vec<(usize, usize)>,
}

/// The probability of each next state is its weight divided by the total.
#[derive(Clone, Debug)]
struct Row {
    total: UBig,
    weights: Vec<(usize, IBig)>,
}

#[derive(Clone, Debug)]
struct Component {
    states: Vec<usize>,
    closed: bool,
}

impl Row {
    fn new(state: usize, steps: &[(usize, Rational)]) -> Result<Self, Error> {
        if steps.is_empty() {
            return Ok(Row { total: UBig::ONE, weights: vec![(state, IBig::ONE)] });
        }
        let (total, weights) = common_denominator(steps.iter().map(|step| &step.1));
        if weights.iter().any(|weight| *weight < IBig::ZERO)
            || weights.iter().sum::<IBig>() != total.clone().into()
        {
            let cause =
                format!("the probabilities from state {state} are negative or do not add to 1");
            return Err(Error::BadInput(cause));
        }
        let mut weights = steps.iter().map(|step| step.0).zip(weights).collect();
        tidy(&mut weights);
        Ok(Row { total, weights })
    }

    /// The weight of the steps that go elsewhere.
    fn leaving(&self, state: usize) -> UBig {
        let staying = self.weights.iter().find(|step| step.0 == state);
        &self.total - staying.map_or(UBig::ZERO, |step| (&step.1).unsigned_abs())
    }
}

impl Chain {
    /// The chain in which `steps[i]` lists the states that can follow state i, with their
    /// probabilities. A state with an empty list is absorbing.
    ///
    /// # Errors
    /// If a step leads to a state that does not exist, or the probabilities in a non-empty list are
    /// negative or do not add to 1.
    pub fn new(steps: &[impl AsRef<[(usize, Rational)]>]) -> Result<Self, Error> {
        if steps.iter().flat_map(AsRef::as_ref).any(|step| step.0 >= steps.len()) {
            return Err(Error::BadInput("a step leads to a state that is not there".to_owned()));
        }
        let rows = steps.iter().enumerate().map(|(state, steps)| Row::new(state, steps.as_ref()));
        Ok(Chain::of_rows(rows.collect::<Result<_, _>>()?))
    }

    /// Builds the chain of all the states that can be reached from `start`, and returns it with the
    /// list of those states, in which `start` has index 0. `steps` gives the successors of a state,
    /// with the same meaning and errors as in [`Self::new`].
    pub fn explore<S: Clone + Eq + Hash>(
        start: S,
        mut steps: impl FnMut(&S) -> Vec<(S, Rational)>,
        budget: &Budget,
    ) -> Result<(Self, Vec<S>), Error> {
        let (mut numbers, mut states) =
            (HashMap::<S, usize>::from([(start.clone(), 0)]), vec![start]);
        let (mut rows, mut held) = (Vec::new(), 0);
        while let Some(state) = states.get(rows.len()) {
            let steps = steps(state).into_iter().filter(|step| !step.1.is_zero());
            let numbered = |(next, probability): (S, Rational)| {
                let new = |next: &S| {
                    states.push(next.clone());
                    states.len() - 1
                };
                held += bytes(&probability) + 24;
                (*numbers.entry(next).or_insert_with_key(new), probability)
            };
            let steps: Vec<_> = steps.map(numbered).collect();
            rows.push(Row::new(rows.len(), &steps)?);
            if rows.len() % 64 == 0 {
                budget.progress(format_args!("{} states", states.len()))?;
                budget.fits(held + states.len() * (400 + 4 * size_of::<S>()))?;
            }
        }
        Ok((Chain::of_rows(rows), states))
    }

    fn of_rows(rows: Vec<Row>) -> Self {
        let mut graph = DiGraph::<(), ()>::new();
        rows.iter().for_each(|_| _ = graph.add_node(()));
        for (state, row) in rows.iter().enumerate() {
            for (next, _) in &row.weights {
                graph.add_edge(NodeIndex::new(state), NodeIndex::new(*next), ());
            }
        }
        let (mut components, mut places) = (Vec::new(), vec![(usize::MAX, 0); rows.len()]);
        for nodes in petgraph::algo::kosaraju_scc(&graph) {
            let mut states: Vec<_> = nodes.into_iter().map(NodeIndex::index).collect();
            states.sort_unstable();
            states
                .iter()
                .zip(0..)
                .for_each(|(&state, nth)| places[state] = (components.len(), nth));
            let mut steps = states.iter().flat_map(|&state| &rows[state].weights);
            let closed = steps.all(|step| places[step.0].0 == components.len());
            components.push(Component { states, closed });
        }
        Chain { rows, components, places }
    }

    /// The closed classes: the sets of states that are never left, and within which every state
    /// leads to every other. The classes, and the states in each, are in increasing order.
    pub fn closed_classes(&self) -> Vec<&[usize]> {
        let closed = self.components.iter().filter(|component| component.closed);
        let mut classes: Vec<_> = closed.map(|component| &component.states[..]).collect();
        classes.sort_unstable();
        classes
    }

    /// The communicating classes, closed or not. The classes, and the states in each, are in
    /// increasing order.
    pub fn classes(&self) -> Vec<&[usize]> {
        let mut classes: Vec<_> = self.components.iter().map(|each| &each.states[..]).collect();
        classes.sort_unstable();
        classes
    }

    /// Whether a state is in a closed class. The others are transient.
    ///
    /// # Panics
    /// If there is no such state, as in the methods below.
    pub fn is_recurrent(&self, state: usize) -> bool {
        self.components[self.places[state].0].closed
    }

    /// The greatest common divisor of the times at which the chain can return to a state, or `None`
    /// if it cannot return.
    pub fn period(&self, state: usize) -> Option<usize> {
        let (component, place) = self.places[state];
        let mut depths = vec![None; self.components[component].states.len()];
        depths[place] = Some(0_usize);
        // The period divides the gap between any two walks to a state, and these gaps generate it.
        let (mut pending, mut period) = (vec![(state, 0)], None);
        while let Some((state, depth)) = pending.pop() {
            let steps = self.rows[state].weights.iter().map(|step| step.0);
            for next in steps.filter(|&next| self.places[next].0 == component) {
                match depths[self.places[next].1].map(|known| known.abs_diff(depth + 1)) {
                    Some(0) => {}
                    Some(gap) => period = Some(gap.gcd(period.unwrap_or(gap))),
                    None => {
                        depths[self.places[next].1] = Some(depth + 1);
                        pending.push((next, depth + 1));
                    }
                }
            }
        }
        period
    }

    /// The matrix of D(I - P) on the first `size` states of a component, where D holds the rows'
    /// totals. It has an inverse, since each of those states leads to one outside them.
    fn system(
        &self,
        states: &[usize],
        size: usize,
        transposed: bool,
        budget: &Budget,
    ) -> Result<System, Stopped> {
        let mut matrix = vec![Vec::new(); size];
        for (from, &state) in states[..size].iter().enumerate() {
            matrix[from].push((from, self.rows[state].total.clone().into()));
            for (next, weight) in &self.rows[state].weights {
                let (component, to) = self.places[*next];
                if component == self.places[state].0 && to < size {
                    let (row, column) = if transposed { (to, from) } else { (from, to) };
                    matrix[row].push((column, -weight));
                }
            }
        }
        Ok(System::new(matrix, budget)?.expect("the states are left in the end"))
    }

    /// For each list of rewards, the expected total reward from every state.
    ///
    /// The reward of a transient state is earned at each visit. That of the first recurrent state
    /// reached is earned once, and ends the total. So rewards of 1 on a closed class give the
    /// probabilities of ending in it, and rewards of 1 on the transient states give the expected
    /// times to absorption.
    ///
    /// # Panics
    /// It may panic unless each list has one reward for each state.
    pub fn expectations(
        &self,
        mut rewards: Vec<Vec<Rational>>,
        budget: &Budget,
    ) -> Result<Vec<Vec<Rational>>, Stopped> {
        let mut tally = Tally::new(budget, self.components.len());
        for (nth, Component { states, closed }) in self.components.iter().enumerate() {
            if *closed {
                continue;
            }
            let system =
                (states.len() > 1).then(|| self.system(states, states.len(), false, budget));
            let system = system.transpose()?;
            for values in &mut rewards {
                let known = |&state: &usize| {
                    let (row, mut total) = (&self.rows[state], Total::default());
                    total.add(row.total.as_ibig(), &values[state]);
                    let leaving = row.weights.iter().filter(|step| self.places[step.0].0 != nth);
                    leaving.for_each(|(next, weight)| total.add(weight, &values[*next]));
                    total
                };
                let solved =
                    self.settle(states, states.iter().map(known), system.as_ref(), budget)?;
                tally.add(nth, &solved)?;
                states.iter().zip(solved).for_each(|(&state, value)| values[state] = value);
            }
        }
        Ok(rewards)
    }

    /// Solves a transient component. One of a single state needs no system.
    fn settle(
        &self,
        states: &[usize],
        right: impl Iterator<Item = Total>,
        system: Option<&System>,
        budget: &Budget,
    ) -> Result<Vec<Rational>, Stopped> {
        match system {
            Some(system) => {
                let right = right.map(|total| budget.check().map(|()| total.over(&UBig::ONE)));
                system.solve(&right.collect::<Result<Vec<_>, _>>()?, budget)
            }
            None => {
                let leaving = self.rows[states[0]].leaving(states[0]);
                Ok(right.map(|total| total.over(&leaving)).collect())
            }
        }
    }

    /// For the chain that begins at `start`: the expected number of visits to each transient state,
    /// and for each recurrent state, the probability that it is the first recurrent state reached.
    pub fn visits(&self, start: usize, budget: &Budget) -> Result<Vec<Rational>, Stopped> {
        let mut arriving: Vec<Total> = self.rows.iter().map(|_| Total::default()).collect();
        arriving[start].add(&IBig::ONE, &Rational::ONE);
        let mut visits = vec![Rational::ZERO; self.rows.len()];
        let mut tally = Tally::new(budget, self.components.len());
        let reached = &self.components[..=self.places[start].0];
        for (done, Component { states, closed }) in reached.iter().rev().enumerate() {
            let right = states.iter().map(|&state| std::mem::take(&mut arriving[state]));
            if *closed {
                states.iter().zip(right).for_each(|(&s, total)| visits[s] = total.over(&UBig::ONE));
                continue;
            }
            // The unknowns are the visits divided by the rows' totals, which keeps the matrix small.
            let system =
                (states.len() > 1).then(|| self.system(states, states.len(), true, budget));
            let solved = self.settle(states, right, system.transpose()?.as_ref(), budget)?;
            tally.add(done, &solved)?;
            for (&state, share) in states.iter().zip(solved) {
                let Row { total, weights } = &self.rows[state];
                let leaving = weights.iter().filter(|s| self.places[s.0].0 != self.places[state].0);
                leaving.for_each(|(next, weight)| arriving[*next].add(weight, &share));
                visits[state] = share * total;
            }
        }
        Ok(visits)
    }

    /// The stationary distribution of the closed class that contains `state`, in increasing order
    /// of the class's states.
    ///
    /// # Errors
    /// If the state is transient.
    pub fn stationary(&self, state: usize, budget: &Budget) -> Result<Vec<Rational>, Error> {
        let Component { states, closed } = &self.components[self.places[state].0];
        if !closed {
            return Err(Error::BadInput(format!("state {state} is in no closed class")));
        }
        // The distribution is proportional to the expected visits between two visits to the last
        // state.
        let last = states.len() - 1;
        let mut right = vec![IBig::ZERO; states.len()];
        for (next, weight) in &self.rows[states[last]].weights {
            right[self.places[*next].1] = weight.clone();
        }
        let system = self.system(states, last, true, budget)?;
        let (denominator, mut shares) = system.solve_whole(&right[..last], budget)?;
        shares.push(denominator.into());
        shares.iter_mut().zip(states).for_each(|(share, &state)| *share *= &self.rows[state].total);
        let total = shares.iter().sum::<IBig>().unsigned_abs();
        let reduced = |share| budget.check().map(|()| Rational::from_parts(share, total.clone()));
        Ok(shares.into_iter().map(reduced).collect::<Result<_, _>>()?)
    }
}

/// Counts the memory of the values found, and reports whenever it has grown by a little.
struct Tally<'a> {
    budget: &'a Budget,
    components: usize,
    held: usize,
}

impl<'a> Tally<'a> {
    fn new(budget: &'a Budget, components: usize) -> Self {
        Tally { budget, components, held: 0 }
    }

    fn add(&mut self, done: usize, values: &[Rational]) -> Result<(), Stopped> {
        let before = self.held;
        self.held += values.iter().map(bytes).sum::<usize>();
        if before >> 14 != self.held >> 14 {
            self.budget.progress(format_args!("{done} of {} components", self.components))?;
            self.budget.fits(2 * self.held)?;
        }
        Ok(())
    }
}
