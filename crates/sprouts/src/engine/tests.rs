use super::*;
use crate::Position;
use std::collections::BTreeSet;

/// The lands that have a nimber from SPOTS and are one land after swaps, each with that nimber.
fn lands(engine: &mut Engine) -> Vec<(Vec<u64>, Nimber)> {
    let rows = include_str!("../../tests/data/spots-nimbers.tsv").lines();
    let land = |row: &str| {
        let mut cells = row.split('\t');
        let position: Position = cells.next()?.parse().ok()?;
        let nimber: Nimber = cells.next()?.parse().ok()?;
        let mut sum = Sum::default();
        engine.simplified(Source::Regions(&position.regions())).write_sum(&mut sum);
        let [key] = sum.lands().collect::<Vec<_>>()[..] else { return None };
        Some((key.to_vec(), nimber ^ sum.heap()))
    };
    let lands: Vec<_> = rows.filter_map(land).collect();
    assert!(lands.len() > 1500);
    lands
}

#[test]
fn two_engines_share_the_children_out_between_the_stages() {
    let [mut early, mut late, mut plain] = [(); 3].map(|()| Engine::normal());
    // Engines that have met other lands number their shapes differently.
    late.limit_cache(20_000);
    for (land, _) in lands(&mut plain) {
        let (mut staged, mut all) = (Vec::new(), Vec::new());
        let keep = |children: &mut Vec<_>, child: Child| {
            let mut keys = Vec::new();
            let heap = child.heap();
            child.each_land(|key, _| keys.push(key.to_vec()));
            children.push((heap, keys));
            Continue(())
        };
        let left = early.each_child_at(&land, Stage::Early, |child| keep(&mut staged, child));
        assert_ne!(left, Continue(0));
        let _ = late.each_child_at(&land, Stage::Late, |child| keep(&mut staged, child));
        let _ = plain.each_child(Source::Key(&land), |child| keep(&mut all, child));
        assert_eq!(staged.len(), all.len());
        assert_eq!(BTreeSet::from_iter(staged), BTreeSet::from_iter(all));
    }
}

#[test]
fn the_most_probable_nimber_is_mostly_right() {
    let mut engine = Engine::normal();
    let lands = lands(&mut engine);
    let is_right = |(land, nimber): &&(Vec<u64>, Nimber)| {
        let probabilities = engine.evaluate(land).unwrap().prediction.probabilities;
        probabilities
            .get(usize::from(*nimber))
            .is_some_and(|own| probabilities.iter().all(|other| other <= own))
    };
    let right = lands.iter().filter(is_right).count();
    assert!(right > lands.len() * 6 / 10, "{right} of {}", lands.len());
}

#[test]
fn costs_are_corrected_for_small_lands_and_hardly_for_vast_ones() {
    let mut engine = Engine::normal();
    let mut greatest = |zeros: std::ops::Range<u16>| {
        let corrections = zeros.flat_map(|zeros| {
            let position: Position = format!("0*{zeros}.A|0*2.A").parse().unwrap();
            let mut land = Vec::new();
            let child = engine.simplified(Source::Regions(&position.regions()));
            child.each_land(|key, _| land = key.to_vec());
            let evaluation = engine.evaluate(&land).unwrap();
            [evaluation.cost.abs(), evaluation.proof.abs()]
        });
        corrections.fold(0.0, f32::max)
    };
    assert!(greatest(3..10) > 0.3);
    assert!(greatest(80..87) < 0.03);
}

#[test]
fn a_family_is_the_lands_that_differ_by_threes_of_free_spots() {
    let mut engine = Engine::normal();
    let mut member = |text: &str| {
        let (position, mut land) = (text.parse::<Position>().unwrap(), Vec::new());
        engine
            .simplified(Source::Regions(&position.regions()))
            .each_land(|key, _| land = key.to_vec());
        engine.family_member(&land)
    };
    let first = member("0*4.A|0*8.1aAa").unwrap();
    let second = member("0*13.A|0*8.1aAa").unwrap();
    assert_eq!((second.family, second.shift, second.depth), (first.family, first.shift ^ 1, 2));
    assert_ne!(member("0*5.A|0*8.1aAa").unwrap().family, first.family);
    assert_ne!(member("0*8.A|0*4.1aAa").unwrap().family, first.family);
    assert_eq!(member("0*2.1a1a"), None);
}

#[test]
fn a_proxy_has_six_free_spots_fewer_where_there_are_most() {
    let mut engine = Engine::normal();
    let sum = |engine: &mut Engine, text: &str| {
        engine.simplified(Source::Regions(&text.parse::<Position>().unwrap().regions())).into_sum()
    };
    for (land, proxy) in [
        ("0*20.A|0*14.1aAa", Some("0*14.A|0*14.1aAa")),
        ("0*4.A|0*13.1aAa", Some("0*4.A|0*7.1aAa")),
        ("0*12.A|0*12.1aAa", None),
    ] {
        let (land, proxy) = (sum(&mut engine, land), proxy.map(|text| sum(&mut engine, text)));
        assert_eq!(engine.proxy(land.lands().next().unwrap()), proxy);
    }
}

#[test]
fn a_small_board_has_the_same_keys_by_either_path() {
    let mut engine = Engine::normal();
    let (mut board, mut encoder) = (board::Board::default(), key::KeyEncoder::default());
    for (land, _) in lands(&mut engine) {
        let regions = engine.spell(&land);
        board.set(&mut engine.shapes, &regions);
        encoder.key(&engine.shapes, &board);
        let fast: Vec<_> = encoder.lands().map(|(key, _)| key.to_vec()).collect();
        encoder.key_part(&engine.shapes, &board, &board.regions);
        assert!(encoder.lands().map(|(key, _)| key).eq(&fast));
        assert_eq!(fast.len(), 1);
    }
}

#[test]
fn what_an_engine_remembers_changes_no_child_and_no_prediction() {
    let (mut warm, fresh) = (Engine::normal(), Engine::normal());
    warm.limit_cache(1 << 20);
    for (land, _) in lands(&mut warm) {
        let [remembered, worked_out] = [&mut warm, &mut fresh.clone()].map(|engine| {
            let mut children = Vec::new();
            let _ = engine.options(&land, |sum| {
                children.push(sum.clone());
                Continue(())
            });
            (children, format!("{:?}", engine.evaluate(&land)))
        });
        assert_eq!(remembered, worked_out);
    }
}
