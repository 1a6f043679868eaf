//! Game trees, against the table and the slow model.

use super::super::limit::{Limit, MAX_WEIGHT, SHARED};
use super::*;
use crate::Surface;
use grundy_reference::{Drawing, Embedding};
use rand::SeedableRng;
use std::ops::ControlFlow::Break;

#[test]
fn the_slow_model_is_planar_on_the_sphere() {
    let mut model = EmbeddingTrees::default();
    for text in ["0*2", "1a1a", "12.AB|AB", "1ABC|BCDE|ADE"] {
        assert_eq!(model.tree(Embedding::read(text)), model.values.tree(Drawing::read(text)));
    }
}

#[test]
fn whole_games_keep_the_euler_characteristic() {
    let mut rng = Pcg64::seed_from_u64(1);
    for (surface, characteristic) in [("T0", 2), ("T1", 0), ("T3", -4), ("P1", 1), ("P4", -2)] {
        let mut game = Embedding::read(&format!("0*4@{surface}"));
        while let Some(next) = game.moves().choose(&mut rng) {
            assert_eq!(next.twice_characteristic(), 2 * characteristic);
            game = next.clone();
        }
    }
}

#[test]
fn random_positions_have_the_trees_of_the_slow_model() {
    let (mut rng, mut walker) = (Pcg64::seed_from_u64(2), Walker::new());
    for lives in [4, 5, 5, 6].into_iter().cycle().take(100) {
        // The slow model takes long over six lives on a large genus.
        let surfaces = if lives < 6 { &SURFACES[..] } else { &["T0", "T1", "P1", "P2"] };
        let text = Sketch::random(&mut rng, lives, surfaces).text();
        assert_eq!(walker.read(&text), walker.model.tree(Embedding::read(&text)), "{text}");
    }
}

/// Trees of few lives hardly tell directions apart, so larger positions compare one move.
#[test]
fn random_positions_have_the_children_of_the_slow_model() {
    let mut rng = Pcg64::seed_from_u64(3);
    let mut texts: Vec<_> =
        (0..60).map(|nth| Sketch::random(&mut rng, 5 + nth % 9, &SURFACES).text()).collect();
    for surface in ["T1", "P1", "P2", "P3"] {
        texts.push(format!("112A2.12B@{surface}|1A|22B"));
        texts.push(format!("0.1.1.2a2a.2b2b@{surface}"));
    }
    for text in texts {
        let mut children = BTreeSet::new();
        let _ = parse(&text).unwrap().each_child(|child| {
            children.insert(child.text());
            Continue::<()>(())
        });
        let after: BTreeSet<_> =
            Embedding::read(&text).moves().into_iter().map(Embedding::swept).collect();
        let expected = after.iter().map(|child| parse(&child.to_string()).unwrap().text());
        assert_eq!(children, expected.collect(), "{text}");
    }
}

/// Many of these go to the planar engine, though they cannot be drawn in the plane.
#[test]
fn a_key_has_the_children_of_its_layout() {
    let (mut rng, mut engine) = (Pcg64::seed_from_u64(8), SurfaceEngine::new(Engine::standard()));
    let (mut speller, mut undrawable) = (engine.clone(), 0);
    for nth in 0..300 {
        let surfaces = if nth % 3 == 0 { &SURFACES } else { &SURFACES[..1] };
        let mut sketch = Sketch::random(&mut rng, 4 + nth % 11, surfaces);
        if nth % 3 == 1 {
            let names = sketch.0.iter_mut().flat_map(|(walks, _)| walks.iter_mut().flatten());
            names.filter(|name| name.is_lowercase()).for_each(|name| *name = '2');
        }
        for key in keys(&mut engine, &parse(&sketch.text()).unwrap()) {
            let layout = parse(&engine.spell(&key)).unwrap();
            undrawable += usize::from(key[0] & 7 != 0 && layout.text().contains('@'));
            let (mut by_key, mut by_layout) = (BTreeSet::new(), BTreeSet::new());
            let _ = engine.children(&key, |parts, _| {
                by_key.insert(parts.lands().map(<[u64]>::to_vec).collect::<Vec<_>>());
                Continue(())
            });
            let _ = layout.each_child(|child| {
                by_layout.insert(keys(&mut engine, child));
                Continue::<()>(())
            });
            let [by_key, by_layout] = [by_key, by_layout].map(|children| {
                let text = |lands: Vec<Key>| {
                    let lands: String = lands.iter().map(|key| speller.spell(key) + "+").collect();
                    parse(&(lands + "!")).unwrap().text()
                };
                children.into_iter().map(text).collect::<BTreeSet<_>>()
            });
            assert_eq!(by_key, by_layout, "{}", layout.text());
        }
    }
    assert!(undrawable >= 10, "{undrawable}");
}

#[test]
fn the_limit_pays_for_every_split() {
    assert!(SHARED.is_sorted());
    for a in 4..=MAX_WEIGHT / 2 {
        for b in a..=MAX_WEIGHT - a {
            assert!(SHARED[a + b] + 3 >= SHARED[a] + SHARED[b] + a as u32, "{a} + {b}");
        }
    }
}

#[test]
fn the_slow_model_stops_changing_at_the_limit() {
    let mut walker = Walker::new();
    for region in ["1.2", "2222", "1.1", "abab1", "a2.a22", "0.2", "1a1a"] {
        let limit = Limit::of(&parse(region).unwrap().regions()[0]);
        for vast in [Surface::handles(1000), Surface::cross_caps(1000), Surface::cross_caps(1001)] {
            let capped = limit.cap(vast);
            let past = match vast.is_orientable() {
                true => Surface::handles(capped.genus() + 1),
                false => Surface::cross_caps(capped.genus() + 2),
            };
            let text = format!("{region}@{}", past.symbol());
            let tree = walker.read(&format!("{region}@{vast}"));
            assert_eq!(tree, walker.model.tree(Embedding::read(&text)), "{text}");
        }
    }
}

#[test]
fn a_vast_genus_has_the_children_of_its_limit() {
    let children = |layout: Layout| {
        let mut children = BTreeSet::new();
        let _ = layout.each_child(|child| {
            children.insert(child.text());
            Continue::<()>(())
        });
        children
    };
    for surface in ["T1000000", "T4294967295", "P4294967294", "P4294967295"] {
        let layout = parse(&format!("0*2.12@{surface}")).unwrap();
        assert!(layout.simplified().surfaces[0].genus() < 30);
        assert_eq!(children(layout.simplified()), children(layout));
    }
}

#[test]
fn the_largest_lands_give_children_and_stop() {
    let name = crate::notation::letter_name;
    let run = |upper, gap| (0..3000).map(|n| name(upper, n)).collect::<Vec<_>>().join(gap);
    let pairs = |from: u16, gap| {
        let pair = |n| name(true, n) + &name(true, (n + 1) % 3000);
        (from..3000).step_by(2).map(pair).collect::<Vec<_>>().join(gap)
    };
    let mut engine = SurfaceEngine::new(Engine::standard());
    for text in [
        "0*1000@P4294967295".to_owned(),
        format!("{}@T9", ["1"; 1500].join(".")),
        format!("{0}{0}@P4294967295", run(false, "")),
        format!("{0}@T1|{0}@P1", run(true, "")),
        format!("{0}@T1|{0}@P1", run(true, ".")),
        format!("{0}@T0|{0}", run(true, ".")),
        format!("{}@T1|{}", pairs(0, "."), pairs(1, "|")),
    ] {
        let layout = parse(&text).unwrap();
        assert_eq!(parse(&layout.text()).unwrap().lives(), 3000);
        let [key] = &keys(&mut engine, &layout)[..] else { panic!("one land") };
        assert_eq!(parse(&engine.spell(key)).unwrap().lives(), 3000);
        let mut seen = 0;
        let flow = engine.children(key, |_, _| {
            seen += 1;
            if seen == 3 { Break(()) } else { Continue(()) }
        });
        assert_eq!((flow, seen, engine.position(key).lives()), (Break(()), 3, 3000));
    }
}
