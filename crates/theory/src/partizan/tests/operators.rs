//! The operators against their definitions and their laws.

use super::*;

/// A game cooled by `heat`, which is a number if it was one, but for an infinitesimal, at some
/// lower multiple of 1/64.
fn plainly_cooled(game: Value, heat: i64, store: &mut Store) -> Value {
    let mut taxed = game;
    for lower in (0..=heat).filter(|_| !store.is_number(game)).collect::<Vec<_>>() {
        let [left, right] = Side::BOTH.map(|side| store.stop(taxed, side));
        if lower > 0 && left == right {
            return store.number(left);
        }
        let options = Side::BOTH.map(|side| {
            let tax = store.number(Dyadic::new(-i64::from(side.sign()) * lower, 6).unwrap());
            let options = store.options(game, side).unwrap().into_iter();
            let taxed = |option| {
                let option = store.cool(option, Dyadic::new(lower, 6).unwrap()).unwrap();
                store.sum(option, tax).unwrap()
            };
            options.map(taxed).collect()
        });
        taxed = store.game(options).unwrap();
    }
    taxed
}

#[test]
fn operators_obey_their_definitions_and_their_laws() {
    let store = &mut Store::new(&Budget::default());
    let games = random_games(store, &mut Plain::default());
    let [up, half, hot] = ["^", "1/2", "1*"].map(|text| value(text, store));
    for (nth, pair) in games[..400].windows(2).enumerate() {
        let ([a, b], heat) = ([pair[0].0, pair[1].0], 16 * (nth as i64 % 9));
        let (sum, t) = (store.sum(a, b).unwrap(), Dyadic::new(heat, 6).unwrap());
        if store.thermograph(a).unwrap().temperature.exponent() <= 6 {
            assert_eq!(store.cool(a, t), Ok(plainly_cooled(a, heat, store)));
        }
        type Map<'a> = &'a dyn Fn(&mut Store, Value) -> Result<Value, Fault>;
        let linear: [Map; 3] = [
            &|store, game| store.cool(game, t),
            &|store, game| store.norton(game, up),
            &|store, game| store.norton(game, hot),
        ];
        for map in linear {
            let [a, b, sum] = [a, b, sum].map(|game| map(store, game).unwrap());
            assert_eq!(store.sum(a, b), Ok(sum));
        }
        // Cooling undoes heating, and the product with 1* is overheating from 1* to 1.
        let (one, heated) = (store.integer(1), store.heat(a, half).unwrap());
        assert_eq!(store.cool(heated, Dyadic::new(1, 1).unwrap()), Ok(a));
        assert_eq!(store.overheat(a, hot, one), store.norton(a, hot));
        for side in Side::BOTH {
            for (incentive, option) in
                store.incentives(a, side).unwrap().into_iter().zip(store.options(a, side).unwrap())
            {
                let gain = store.multiple(side.sign().into(), incentive).unwrap();
                assert_eq!(store.sum(a, gain), Ok(option));
            }
        }
    }
}

#[test]
fn ordinal_sums_agree_with_plain_trees() {
    fn ordinal(base: usize, branch: usize, plain: &mut Plain) -> usize {
        let options = [0, 1].map(|side| {
            let above = plain.games[branch][side]
                .clone()
                .into_iter()
                .map(|option| ordinal(base, option, plain));
            [above.collect(), plain.games[base][side].clone()].concat()
        });
        plain.add(options)
    }
    let (store, plain) = (&mut Store::new(&Budget::default()), &mut Plain::default());
    for pair in random_games(store, plain)[..200].windows(2) {
        let base = store.all_options(pair[0].0).unwrap();
        let (sum, tree) =
            (store.ordinal_sum(&base, pair[1].0).unwrap(), plain.copy(pair[0].0, store));
        let (canonical, defined) = (plain.copy(sum, store), ordinal(tree, pair[1].1, plain));
        assert!(plain.equal(canonical, defined));
    }
    // {-1|1} is 0, but not as a base.
    assert_eq!(store.parse("{-1|1}:1"), store.parse("1/2"));
    assert_eq!(store.parse("(* + *):1"), store.parse("{0,*|*}"));
    assert_eq!(store.parse("(1:-1):1"), store.parse("1:-1:1"));
}

#[test]
fn reduced_forms_differ_by_an_infinitesimal_and_ignore_any() {
    let store = &mut Store::new(&Budget::default());
    let games = random_games(store, &mut Plain::default());
    let small = ["*", "^", "v*2", "tiny(1)", "{^^|v}"].map(|text| value(text, store));
    for (nth, pair) in games[..1500].windows(2).enumerate() {
        let game = if nth % 3 == 0 { store.sum(pair[0].0, pair[1].0).unwrap() } else { pair[0].0 };
        let reduced = store.reduced_form(game).unwrap();
        let (rest, shifted) =
            (store.difference(game, reduced).unwrap(), store.sum(game, small[nth % 5]).unwrap());
        assert!(store.is_infinitesimal(rest), "{:?}", store.text(game));
        assert_eq!(store.reduced_form(shifted), Ok(reduced), "{:?}", store.text(game));
    }
}

#[test]
fn atomic_weights_pass_their_definition_and_add() {
    let (store, mut random) = (&mut Store::new(&Budget::default()), Pcg64Mcg::seed_from_u64(3));
    let mut games =
        Vec::from_iter(["0", "*", "*2", "^", "v*", "^3", "v4*"].map(|text| value(text, store)));
    for _ in 0..500 {
        let among = games.len().min([7, 20, 60][random.random_range(0..3)]);
        let options = [0, 1].map(|_| {
            (0..random.random_range(1..3)).map(|_| games[random.random_range(0..among)]).collect()
        });
        games.push(store.game(options).unwrap());
    }
    for pair in games.windows(2) {
        let sum = store.sum(pair[0], pair[1]).unwrap();
        let [a, b, both] =
            [pair[0], pair[1], sum].map(|game| store.atomic_weight(game).unwrap().unwrap());
        assert_eq!(store.has_weight(pair[0], a), Ok(true), "{:?}", store.text(pair[0]));
        assert_eq!(store.sum(a, b), Ok(both));
    }
}

#[test]
fn uptimals_are_found_from_their_sums() {
    let (store, mut random) = (&mut Store::new(&Budget::default()), Pcg64Mcg::seed_from_u64(4));
    for _ in 0..150 {
        let mut digits =
            Vec::from_iter((0..random.random_range(0..5)).map(|_| random.random_range(-2..=3)));
        digits.truncate(digits.iter().rposition(|&digit| digit != 0).map_or(0, |last| last + 1));
        let (number, nimber) =
            (Dyadic::new(random.random_range(-2..3), 1).unwrap(), random.random_range(0..4));
        let terms = digits.iter().zip(1..).map(|(digit, power)| format!(" + ({digit}).^<{power}>"));
        let game =
            store.parse(&format!("{number} + *{nimber}{}", String::from_iter(terms))).unwrap();
        assert_eq!(store.uptimal(game), Ok(Some(Uptimal { number, nimber, digits })));
    }
    for text in ["{^|v}+{^^|*}", "tiny(1)", "+-1", "1/2.^"] {
        let game = store.parse(text).unwrap();
        assert_eq!(store.uptimal(game), Ok(None), "{text}");
    }
}

#[test]
fn games_of_different_stores_mix_and_a_cycle_is_an_error() {
    let [first, second] = [(); 2].map(|()| SharedStore::new(&Budget::default()));
    second.parse("{5|{2|1},*3}").unwrap();
    let [a, b] = [&first, &second].map(|store| store.parse("{2,{3|0}|v,+-1}").unwrap());
    assert_eq!((&a - &b).unwrap().to_string(), "0");
    assert_eq!(HashSet::<Game>::from([a, b]).len(), 1);

    struct Ring;
    impl Ruleset for Ring {
        type Position = u32;

        fn moves(&self, at: &u32, _: Side, mut visit: impl FnMut(u32)) {
            visit((at + 1) % 7);
        }
    }
    assert_eq!(Solver::new(Ring).value(&0, &mut first.lock()), Err(Fault::Cycle));
}
