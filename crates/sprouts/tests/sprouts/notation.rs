//! Reading, checking and writing position strings.

use crate::common::{chain, letter, position, random_drawing, scrambled};
use grundy_reference::Drawing;
use grundy_sprouts::Position;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

#[test]
fn every_form_reads_as_the_same_position() {
    let expected = position("12.AB|AB+0.2ABC|0.1ab1bc2ca.ACB");
    for text in [
        "12.AB.}AB.}]0.2ABC.}0.1ab1bc2ca.ACB.}]!",
        "12.AB.}AB.}]0.2ABC.}0.1ab1bc2ca.ACB.}]",
        "1aa.AB|AB+0.aaABC|0.1ab1bcDca.ACB|D",
        " 12 . AB | AB + 0 * 1.2ABC | 0.1ab1bc2ca.ACB.|+ ",
        "12.X(7)Z|ZX(7)|0.2ABC|0.1a(1)b1bc2ca(1).ACB",
    ] {
        assert_eq!(position(text), expected, "{text}");
    }
}

#[test]
fn canonical_strings() {
    for (text, canonical) in [
        ("0.0.0.0.}]", "0*4"),
        ("0*1", "0"),
        ("0*0", "!"),
        ("!", "!"),
        ("2", "!"),
        ("a1a1", "1a1a"),
        ("QP|P.0*2.Z|2Z|Q2", "0*2.A.B|AC|2B|2C"),
        ("2.2.2", "222"),
        ("0+0*2", "0*2+0"),
        ("1aa1bb", "1212"),
    ] {
        assert_eq!(position(text).to_string(), canonical);
    }
    assert_eq!(position("0*2.AB|1aABa+2").lives(), 11);
}

#[test]
fn faults_are_named_at_their_character() {
    for (text, column, cause) in [
        ("", 1, "no position"),
        ("0.1A", 4, "`A` is used once"),
        ("1A+2A", 2, "`A` is used once"),
        ("1a.1a", 2, "`a` is used once"),
        ("1A|1A|1A", 8, "`A` is used three times"),
        ("1a1a1a", 6, "`a` is used three times"),
        ("1A.1A", 5, "twice in one region"),
        ("1a1b1a1b", 6, "`a` and `b` are interleaved"),
        ("0.102", 4, "whole boundary"),
        ("0.01", 3, "whole boundary"),
        ("0.A.B|0.AB", 5, "cannot be drawn in the plane"),
        ("ABCD|ACBD", 4, "cannot be drawn in the plane"),
        ("aAaB|AB", 4, "cannot be drawn in the plane"),
        ("0*99999999999", 3, "at most 3000 lives"),
        ("0*99999999999999999999999999", 3, "at most 3000 lives"),
        ("0*1000.2", 8, "at most 3000 lives"),
        ("0*", 2, "`*` needs"),
        ("1*3", 2, "`*` needs"),
        ("0..0", 3, "expected a spot before `.`"),
        ("|0", 1, "expected a spot before `|`"),
        ("0!0", 3, "follows the `!`"),
        ("1 2", 3, "a space"),
        (" 12 . 0  1", 10, "a space"),
        ("1A(1000)", 3, "needs a number"),
        ("1A(1", 3, "needs a number"),
        ("é3", 1, "'é' cannot appear"),
        ("1\u{0}", 2, "'\\0' cannot appear"),
        (&" ".repeat(70_000), 65_537, "at most 65536 characters"),
    ] {
        let error = text.parse::<Position>().expect_err(text);
        assert!(error.column() == column && error.to_string().contains(cause), "{text}: {error}");
    }
}

#[test]
fn no_string_panics_and_what_is_written_reads_back() {
    let pieces = [
        "0", "1", "2", "A", "B", "C", "a", "b", ".", "|", "+", "}", "]", "!", "*", "(", ")", " ",
        "9", "é", "AB|AB",
    ];
    let (mut rng, mut valid) = (Pcg64::seed_from_u64(1), 0);
    for _ in 0..100_000 {
        let text: String =
            (0..rng.random_range(0..9)).map(|_| *pieces.choose(&mut rng).unwrap()).collect();
        if let Ok(parsed) = text.parse::<Position>() {
            assert_eq!(position(&parsed), parsed, "{text}");
            valid += 1;
        }
    }
    assert!(valid > 1000);
}

#[test]
fn the_canonical_string_ignores_rotation_mirroring_order_and_names() {
    let mut rng = Pcg64::seed_from_u64(2);
    let mut drawings: Vec<Drawing> =
        (0..1500).map(|nth| random_drawing(&mut rng, 9, 4 + nth % 18)).collect();
    let star: Vec<String> = (0..30).map(letter).collect();
    drawings.extend(
        [
            // Refinement alone cannot tell these letters apart: rings, a cube, a star, a chain.
            "ABC.DEF.GHIJKL|AM|BN|CO|MNO|DP|EQ|FR|PQR|GH|IJ|KL",
            "ABCD|AEIF|BFJG|CGKH|DHLE|IJKL",
            &format!("{}|2{}", star.join("."), star.join("|2")),
            &chain(90),
        ]
        .map(Drawing::read),
    );
    for drawing in drawings {
        let expected = position(&drawing);
        assert_eq!(position(&expected), expected);
        for _ in 0..4 {
            assert_eq!(position(scrambled(&mut rng, &drawing)), expected, "{drawing}");
        }
    }
}

#[test]
fn positions_at_the_limit_read_back() {
    let pairs: Vec<String> = (0..1000).map(|nth| letter(2 * nth) + &letter(2 * nth + 1)).collect();
    for text in [
        "0*1000".to_owned(),
        chain(2999),
        format!("{}|{}", pairs.join("."), pairs.join("|")),
        "2".repeat(3000),
    ] {
        assert_eq!(position(position(&text)).lives(), position(&text).lives());
    }
    assert_eq!(Position::start(1001), None);
}

/// Whether regions with their boundaries as given glue up into spheres. Each region is a sphere
/// with holes; gluing at the letters leaves one hole for each cycle of corners, which is capped.
fn is_spherical(regions: &[Vec<Vec<usize>>], spots: usize) -> bool {
    let walks = regions.concat();
    let corners: Vec<(usize, usize)> =
        (0..walks.len()).flat_map(|w| (0..walks[w].len()).map(move |i| (w, i))).collect();
    let mut unseen = corners.clone();
    let mut caps = 0;
    while let Some(&first) = unseen.last() {
        let mut corner = first;
        while let Some(at) = unseen.iter().position(|&other| other == corner) {
            unseen.swap_remove(at);
            let spot = walks[corner.0][corner.1];
            let &(w, i) =
                corners.iter().find(|&&(w, i)| (w, i) != corner && walks[w][i] == spot).unwrap();
            corner = (w, (i + 1) % walks[w].len());
        }
        caps += 1;
    }
    let pieces =
        Drawing { regions: regions.to_vec(), lives: vec![1; spots], ports: 0 }.lands().len();
    2 * regions.len() + caps == 2 * pieces + walks.len() + spots
}

#[test]
fn drawability_agrees_with_euler_s_formula_over_all_mirrorings() {
    let (mut rng, mut verdicts) = (Pcg64::seed_from_u64(3), [0; 2]);
    for _ in 0..20_000 {
        let (count, spots) = (rng.random_range(1..7), rng.random_range(1..11));
        let mut regions: Vec<Vec<Vec<usize>>> =
            (0..count).map(|_| vec![vec![]; 1 + usize::from(rng.random_bool(0.15))]).collect();
        for spot in 0..spots {
            let ends = [(); 2].map(|()| rng.random_range(0..count));
            let inner = rng.random_range(0..regions[ends[0]].len());
            for end in ends {
                let walk = if ends[0] == ends[1] {
                    inner
                } else {
                    rng.random_range(0..regions[end].len())
                };
                regions[end][walk].push(spot);
            }
        }
        regions.iter_mut().flatten().for_each(|walk| walk.shuffle(&mut rng));
        regions.iter_mut().for_each(|region| region.retain(|walk| !walk.is_empty()));
        regions.retain(|region| !region.is_empty());
        let drawable = (0..1 << regions.len()).any(|mirrors: usize| {
            let mut mirrored = regions.clone();
            let chosen = mirrored.iter_mut().enumerate().filter(|(at, _)| mirrors >> at & 1 == 1);
            chosen.flat_map(|(_, region)| region).for_each(|walk| walk.reverse());
            is_spherical(&mirrored, spots)
        });
        let text = Drawing { regions, lives: vec![1; spots], ports: 0 }.to_string();
        assert_eq!(text.parse::<Position>().is_ok(), drawable, "{text}");
        verdicts[usize::from(drawable)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 3000), "{verdicts:?}");
}
