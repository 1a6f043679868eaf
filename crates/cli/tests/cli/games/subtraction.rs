//! The start of the key set's sequence is OEIS A242082. The other values are from a separate
//! brute-force computation, unless a test says why they hold.

use super::*;
use serde_json::json;

fn digits(values: &Value) -> String {
    values.as_array().unwrap().iter().map(Value::to_string).collect()
}

fn periods(game: &str) -> Value {
    let answer = ask(&format!("subtraction {game}"));
    assert_eq!(answer["certainty"], "exact");
    json!([answer["preperiod"], answer["period"]])
}

#[test]
fn sink_and_wall_sequences() {
    for (set, sink, wall) in [
        ("1,2,3", "1230", "0123"),
        ("2,3,5", "1122300", "0011223"),
        ("2,5,7", "1122132003102112203300", "0011021322031001122332"),
    ] {
        for (flag, word) in [("--sink", sink), ("", wall)] {
            let answer = ask(&format!("subtraction {set} {flag}"));
            assert_eq!(
                (digits(&answer["repeating"]), &answer["preperiod"]),
                (word.into(), &json!(0))
            );
        }
    }
    for (set, period) in [("3,7,10", 45), ("5,11,16", 115), ("5,14,19", 160), ("6,14,20", 90)] {
        assert_eq!(periods(&format!("{set} --sink")), json!([0, period]));
    }
    let answer = ask("subtraction 2,5 --sink");
    assert_eq!(digits(&column(&answer["values"], "nimber")), "1122100110");
    assert_eq!(digits(&answer["repeating"]), "2100110");
    assert_eq!(periods("2,4,7 --sink"), json!([11, 3]));
    assert_eq!(periods("2,4,7"), json!([8, 3]));
}

#[test]
fn the_additive_formula_is_the_period_at_both_sink_and_wall() {
    let all = ask("subtraction additive 1..15 1..45");
    for key in ["count", "searched", "formula_holds", "same_as_wall"] {
        assert_eq!(all[key], 675, "{key}");
    }
    // With d = e = 2m - 1 the formula is m(7m - 3).
    let huge = ask("subtraction additive 1e18 1999999999999999999");
    assert_eq!(huge["cases"][0]["formula"], "6999999999999999997000000000000000000");
    assert_eq!(huge["certainty"], "bounded");
}

#[test]
fn the_sink_may_be_the_wall_shifted() {
    let compare = |set| ask(&format!("subtraction compare {set}"));
    // 1122300 from heap 1 has its 00 at heap 6, and 0011223 at heap 0.
    assert_eq!(compare("2,3,5")["shift"], 6);
    let unlike = compare("2,5,7");
    assert_eq!(json!([unlike["same_period"], unlike["shift"]]), json!([true, null]));
}

#[test]
fn the_key_set_has_three_values_and_no_period() {
    let answer = ask("aperiodic-subtraction fox --up-to 99999");
    assert_eq!(digits(&answer["first_values"]), "0101201012012010120101201201012012010120");
    assert_eq!(answer["counts"], json!([38197, 38197, 23606]));
    let seen = json!([answer["period"], answer["apparent_period"], answer["certainty"]]);
    assert_eq!(seen, json!([null, null, "bounded"]));
    let values = column(&answer["values"], "nimber");
    assert_eq!(json!([values[1000], values[99999]]), json!([0, 1]));
    let mut expected = vec![2; 100_002];
    for zero in (0..38197_usize).map(|m| (3 * m + (5 * m * m).isqrt()) / 2) {
        expected[zero..zero + 2].copy_from_slice(&[0, 1]);
    }
    assert!(values == json!(expected[..100_000]));
    for (count, period) in [(2, 5), (3, 13), (4, 34), (5, 89)] {
        assert_eq!(periods(&format!("fox --first {count}")), json!([0, period]));
    }
}

#[test]
fn morphic_words_match_or_differ() {
    let morphic = |words| ask(&format!("subtraction morphic {words}"));
    assert_eq!(morphic("fox '0->01, 1->012, 2->012'")["matches"], true);
    assert_eq!(morphic("fox a=ab,b=abb --coding a=01,b=012")["matches"], true);
    assert_eq!(morphic("1,2,3 --sink a=aa --coding a=1230")["matches"], true);
    // Without the member 12, heap 12 goes on with the period 01012.
    assert_eq!(morphic("1,4 0=01,1=012,2=012")["first_difference"], 12);
}

#[test]
fn a_period_of_an_infinite_set_is_only_apparent() {
    // No power of 2 is a multiple of 3, and 1 and 2 are powers.
    let answer = ask("subtraction powers:2 --up-to 1000");
    let seen = json!([answer["period"], answer["apparent_period"], answer["certainty"]]);
    assert_eq!(seen, json!([null, 3, "bounded"]));
}

#[test]
fn heaps_are_solved_in_every_convention() {
    let solve = |words: &str| ask(&format!("subtraction solve {words}"));
    // With {1,2,3} the nimber is the heap modulo 4, and misère play is lost at 1 modulo 4.
    assert_eq!(
        solve("1..3 1e18 7")["winning_moves"],
        json!(["(999999999999999999,7)", "(1000000000000000000,4)"])
    );
    assert_eq!(solve("1..3 101 --misere")["outcome"], "loss");
    assert_eq!(solve("1..3 2 3 --players 3")["outcome"], ask("nim 2 3 --players 3")["outcome"]);
    assert_eq!(solve("5,9 3 --sink")["winning_moves"], json!(["(0)"]));
    assert_eq!(solve("5,9 3")["outcome"], "loss");
    assert_eq!(solve("squares 3 --sink --misere")["outcome"], "loss");
    assert_eq!(ask("sum 'subtraction fox 99999' 'subtraction 1..3 5 --sink'")["nimber"], 0);
}

#[test]
fn bad_sets_and_heaps_out_of_reach_are_refused() {
    refuses("subtraction evens", "a set is a list");
    refuses("subtraction fox --first 100", "only 46 members");
    refuses("subtraction solve squares 1e18", "out of reach");
    refuses("subtraction additive 0 1", "at least 1");
    refuses("subtraction morphic fox 0=10,1=0", "must start with it");
    refuses("subtraction morphic fox a=ab,b=a", "--coding");
}

#[test]
fn the_name_sink_subtraction_means_the_sink() {
    for question in ["sequence 2,3,5", "2,3,5", "solve 2,3,5 1"] {
        let sink = ask(&format!("sink-subtraction {question}"));
        assert_eq!(sink, ask(&format!("subtraction {question} --sink")));
        assert_ne!(sink, ask(&format!("aperiodic-subtraction {question}")));
    }
}
