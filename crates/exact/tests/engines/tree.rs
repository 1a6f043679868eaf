use super::*;
use grundy_exact::tree::{InformationSet, Node, Tree};
use std::collections::HashMap;

/// A tree with perfect recall, in which each move is seen by each other player or not, at random.
struct Grown {
    rng: Pcg64,
    players: usize,
    /// Whether every move is seen, and whether the payoffs add to 0.
    kind: [bool; 2],
    sets: Vec<InformationSet>,
    known: HashMap<(usize, Vec<usize>), usize>,
    nodes: Vec<Node>,
}

impl Grown {
    /// Each level has its owner, and a bit for each player who sees its move.
    fn grow(&mut self, levels: &[(usize, usize)], seen: Vec<Vec<usize>>) {
        let Some((&(owner, watchers), later)) =
            levels.split_first().filter(|_| seen[0].is_empty() || self.rng.random_ratio(7, 8))
        else {
            let mut payoffs = Vec::from_iter(
                (0..self.players).map(|_| Rational::from(self.rng.random_range(-2..3))),
            );
            if self.kind[1] {
                payoffs[1] = -&payoffs[0];
            }
            return self.nodes.push(Node::End(payoffs));
        };
        let key = (owner, seen.get(owner).cloned().unwrap_or(vec![self.nodes.len()]));
        let set = *self.known.entry(key).or_insert(self.sets.len());
        if set == self.sets.len() {
            let chance = ratio(self.rng.random_range(0..5), 4);
            let lottery = InformationSet::Chance(vec![Rational::ONE - &chance, chance]);
            self.sets.push(if owner < self.players {
                InformationSet::Choice { player: owner, actions: 2 + set / 5 % 2 }
            } else {
                lottery
            });
        }
        self.nodes.push(Node::Move(set));
        for action in 0..self.sets[set].actions() {
            let sees =
                |player: usize| self.kind[0] || player == owner || watchers >> player & 1 == 1;
            let after = (0..self.players).map(|player| {
                [&seen[player][..], &[if sees(player) { action } else { 9 }]].concat()
            });
            self.grow(later, after.collect());
        }
    }
}

fn payoff(tree: &Tree, node: usize, mixes: &[Vec<Rational>], player: usize) -> Rational {
    match &tree.nodes()[node] {
        Node::End(payoffs) => payoffs[player].clone(),
        Node::Move(set) => {
            let played =
                tree.children(node).iter().zip(&mixes[*set]).filter(|each| !each.1.is_zero());
            played.fold(Rational::ZERO, |total, (&child, chance)| {
                total + chance * payoff(tree, child, mixes, player)
            })
        }
    }
}

#[test]
fn no_pure_strategy_gains_against_an_equilibrium() {
    let mut mixed = 0;
    for (nth, mut rng) in seeded(900).enumerate() {
        let (kind, players) = ([nth % 5 == 0, nth % 2 == 0], 2 + usize::from(nth % 10 == 5));
        let levels = Vec::from_iter((0..4).map(|_| {
            (
                rng.random_range(0..5) % (players + 1),
                rng.random_range(0..8) & rng.random_range(0..8),
            )
        }));
        let mut grown = Grown {
            rng,
            players,
            kind,
            sets: Vec::new(),
            known: HashMap::new(),
            nodes: Vec::new(),
        };
        grown.grow(&levels, vec![Vec::new(); players]);
        let tree = Tree::new(players, grown.sets, grown.nodes).unwrap();
        let found = tree.equilibrium(&Budget::default()).unwrap();
        for player in 0..players {
            assert_eq!(payoff(&tree, 0, &found.mixes, player), found.payoffs[player]);
            let own = Vec::from_iter(
                (0..tree.sets().len()).filter(|&set| tree.sets()[set].player() == Some(player)),
            );
            mixed += own.iter().filter(|&&set| !found.mixes[set][0].is_int()).count();
            let strategies =
                own.iter().map(|&set| tree.sets()[set].actions()).fold(1, usize::saturating_mul);
            for mut strategy in (0..strategies).step_by(strategies / 300 * 6 + 1) {
                let mut mixes = found.mixes.clone();
                for &set in &own {
                    let actions = mixes[set].len();
                    mixes[set] = (0..actions)
                        .map(|action| u8::from(action == strategy % actions).into())
                        .collect();
                    strategy /= actions;
                }
                assert!(payoff(&tree, 0, &mixes, player) <= found.payoffs[player], "{nth}");
            }
        }
    }
    assert!(mixed > 200, "{mixed}");
}

#[test]
fn payoffs_that_floats_cannot_tell_apart_are_solved_in_fractions() {
    let small = ratio(1, 10_i128.pow(30));
    let end = |gain: i32| {
        Node::End(vec![
            Rational::ONE + &small * Rational::from(gain),
            Rational::ONE - &small * Rational::from(gain),
        ])
    };
    let sets = [0, 1].map(|player| InformationSet::Choice { player, actions: 2 });
    let tree = Tree::new(
        2,
        sets.to_vec(),
        vec![Node::Move(0), Node::Move(1), end(-1), end(2), Node::Move(1), end(1), end(-1)],
    )
    .unwrap();
    assert_eq!(
        tree.equilibrium(&Budget::default()).unwrap().mixes,
        [[2, 3], [3, 2]].map(|mix| mix.map(|share| ratio(share, 5)))
    );
}

#[test]
fn what_is_no_tree_is_refused() {
    let (sets, end) =
        (vec![InformationSet::Choice { player: 0, actions: 2 }], || Node::End(vec![Rational::ONE]));
    for nodes in [
        vec![],
        vec![end(), end()],
        vec![Node::Move(0), end()],
        vec![Node::Move(1)],
        vec![Node::End(vec![])],
    ] {
        assert!(Tree::new(1, sets.clone(), nodes).is_err());
    }
    let absent_minded =
        Tree::new(1, sets, vec![Node::Move(0), end(), Node::Move(0), end(), end()]).unwrap();
    assert!(
        absent_minded.forgetful_set() == Some(0)
            && absent_minded.equilibrium(&Budget::default()).is_err()
    );
}
