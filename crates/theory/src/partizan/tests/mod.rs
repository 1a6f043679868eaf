//! The engine against the definitions, on plain game trees.

mod operators;

use super::*;
use grundy_budget::Budget;
use hashbrown::{HashMap, HashSet};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// Games by their options. Nothing is known of numbers, and nothing is reduced unless asked.
#[derive(Default)]
struct Plain {
    games: Vec<[Vec<usize>; 2]>,
    order: HashMap<(usize, usize), bool>,
    sums: HashMap<(usize, usize), usize>,
    copies: HashMap<Value, usize>,
}

impl Plain {
    fn add(&mut self, options: [Vec<usize>; 2]) -> usize {
        self.games.push(options);
        self.games.len() - 1
    }

    fn at_most(&mut self, a: usize, b: usize) -> bool {
        if !self.order.contains_key(&(a, b)) {
            let result = !self.games[a][0].clone().into_iter().any(|left| self.at_most(b, left))
                && !self.games[b][1].clone().into_iter().any(|right| self.at_most(right, a));
            self.order.insert((a, b), result);
        }
        self.order[&(a, b)]
    }

    fn equal(&mut self, a: usize, b: usize) -> bool {
        self.at_most(a, b) && self.at_most(b, a)
    }

    fn sum(&mut self, a: usize, b: usize) -> usize {
        if !self.sums.contains_key(&(a, b)) {
            let options = [0, 1].map(|side| {
                let mut pairs: Vec<_> = self.games[a][side].iter().map(|&a| (a, b)).collect();
                pairs.extend(self.games[b][side].iter().map(|&b| (a, b)));
                pairs.into_iter().map(|(a, b)| self.sum(a, b)).collect()
            });
            let sum = self.add(options);
            self.sums.insert((a, b), sum);
        }
        self.sums[&(a, b)]
    }

    fn height(&self, game: usize) -> u64 {
        self.games[game].iter().flatten().map(|&option| self.height(option) + 1).max().unwrap_or(0)
    }

    /// The tree of a value, which must have no dominated or reversible option.
    fn copy(&mut self, value: Value, store: &mut Store) -> usize {
        if let Some(&game) = self.copies.get(&value) {
            return game;
        }
        let options = Side::BOTH.map(|side| {
            let options = store.options(value, side).unwrap();
            options.into_iter().map(|option| self.copy(option, store)).collect::<Vec<_>>()
        });
        let game = self.add(options.clone());
        for (side, options) in options.iter().enumerate() {
            for &option in options {
                let replies = self.games[option][1 - side].clone();
                let mut worse =
                    |a, b| if side == 0 { self.at_most(a, b) } else { self.at_most(b, a) };
                assert!(options.iter().all(|&other| other == option || !worse(option, other)));
                assert!(replies.into_iter().all(|reply| !worse(reply, game)));
            }
        }
        self.copies.insert(value, game);
        game
    }
}

fn value(text: &str, store: &mut Store) -> Value {
    let (forms, form) = read("test", text, store.budget()).unwrap();
    forms.value(form, store).unwrap()
}

/// Random games, each as a value and as the tree that it was made from.
fn random_games(store: &mut Store, plain: &mut Plain) -> Vec<(Value, usize)> {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    let seeds = "0 * *2 *3 ^ v ^* v* ^^ vv* ^3*2 v*3 1 -1 2 -3 1/2 -3/4 1* 1^ -1v* 5/8*2";
    let seeds: Vec<_> = seeds.split(' ').map(|text| value(text, store)).collect();
    let mut games: Vec<_> = seeds.into_iter().map(|seed| (seed, plain.copy(seed, store))).collect();
    for _ in 0..3000 {
        let among = [4, 12, 22, 100, 500][random.random_range(0..5)].min(games.len());
        let options = [0, 1].map(|_| {
            let count = [0, 1, 1, 1, 1, 2, 2, 2, 3][random.random_range(0..9)];
            (0..count).map(|_| games[random.random_range(0..among)]).unzip::<_, _, Vec<_>, Vec<_>>()
        });
        let [(left, plain_left), (right, plain_right)] = options;
        games.push((store.game([left, right]).unwrap(), plain.add([plain_left, plain_right])));
    }
    games
}

#[test]
fn forms_sums_and_order_agree_with_the_definitions() {
    let budget = Budget::default();
    let (store, mut plain) = (&mut Store::new(&budget), Plain::default());
    let games = random_games(store, &mut plain);
    for (nth, &(game, tree)) in games.iter().enumerate() {
        let canonical = plain.copy(game, store);
        assert!(plain.equal(canonical, tree));
        assert_eq!(store.birthday(game), Ok(plain.height(canonical)));
        for &(other, other_tree) in games[nth..].iter().take(20) {
            assert_eq!(store.at_most(game, other), Ok(plain.at_most(tree, other_tree)));
            assert_eq!(game == other, plain.equal(tree, other_tree));
        }
    }
    for pair in games[..300].windows(2) {
        let (sum, tree) =
            (store.sum(pair[0].0, pair[1].0).unwrap(), plain.sum(pair[0].1, pair[1].1));
        let canonical = plain.copy(sum, store);
        assert!(plain.equal(canonical, tree));
        assert_eq!(store.difference(sum, pair[1].0), Ok(pair[0].0));
    }
}

#[test]
fn what_is_written_is_read_back_and_is_the_same_in_any_store() {
    let budget = Budget::default();
    let store = &mut Store::new(&budget);
    for (game, _) in random_games(store, &mut Plain::default()) {
        let text = store.text(game).unwrap().unwrap();
        assert_eq!(value(&text, store), game, "{text}");
        let fresh = &mut Store::new(&budget);
        let again = value(&text, fresh);
        assert_eq!(fresh.text(again), Ok(Some(text)));
    }
}

#[test]
fn deep_forms_are_added_and_if_they_fit_written_and_read() {
    let budget = Budget::default();
    let store = &mut Store::new(&budget);
    let text = (1..=MAX_DEPTH).fold("0".to_owned(), |inner, n| format!("{{{}|{inner}}}", 3 * n));
    let (game, star) = (value(&text, store), value("*", store));
    let sum = store.sum(game, star).unwrap();
    let written = store.text(sum).unwrap().unwrap();
    assert_eq!(value(&format!("{written} + *"), store), game);
    assert_eq!(store.compare(sum, game), Ok(None));
    let deep = (MAX_DEPTH as i32 + 1..20_000).fold(game, |inner, n| {
        let left = store.integer(3 * n);
        store.game([vec![left], vec![inner]]).unwrap()
    });
    let negative = store.negative(deep).unwrap();
    assert_eq!((store.text(negative), store.birthday(negative)), (Ok(None), Ok(59_998)));
}

#[test]
fn walls_are_the_stops_of_the_cooled_game_and_means_add() {
    let budget = Budget::default();
    let store = &mut Store::new(&budget);
    for pair in random_games(store, &mut Plain::default())[..1000].windows(2) {
        let sum = store.sum(pair[0].0, pair[1].0).unwrap();
        let [a, b, graph] =
            [pair[0].0, pair[1].0, sum].map(|game| store.thermograph(game).unwrap());
        assert_eq!(a.mean().0 + b.mean().0, graph.mean().0);
        for side in Side::BOTH {
            for [stop, heat] in graph.corners(side) {
                let cooled = store.cool(sum, heat).unwrap();
                assert_eq!(store.stop(cooled, side), stop);
                assert_eq!(store.is_number(cooled), store.is_number(sum));
            }
        }
    }
}

/// The counts are the well-known ones, from memory.
#[test]
fn so_many_games_are_born_by_each_day() {
    let budget = Budget::default();
    let store = &mut Store::new(&budget);
    let mut born: HashSet<_> = [Value::ZERO].into();
    for count in [4, 22, 1474] {
        let mut antichains = vec![Vec::new()];
        for &game in &born {
            for nth in 0..antichains.len() {
                if antichains[nth].iter().all(|&other| store.compare(game, other) == Ok(None)) {
                    antichains.push([&antichains[nth][..], &[game]].concat());
                }
            }
        }
        for left in &antichains {
            born.extend(
                antichains.iter().map(|right| store.game([left.clone(), right.clone()]).unwrap()),
            );
        }
        assert_eq!(born.len(), count);
    }
}
