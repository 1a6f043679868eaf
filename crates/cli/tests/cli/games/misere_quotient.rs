//! The orders are recalled from Plambeck and Siegel's tables. The engine's own tests compare its
//! outcomes with plain search.

use super::*;
use serde_json::json;

fn quotient(arguments: &str) -> Value {
    ask(&format!("misere-quotient {arguments}"))
}

#[test]
fn whole_games_are_proved_by_their_periods() {
    for (code, order, p_portion, period) in [(".77", 40, 9, 12), (".123", 20, 5, 5)] {
        let found = quotient(code);
        assert_eq!([&found["order"], &found["period"]], [order, period]);
        assert_eq!(found["p_portion"].as_array().unwrap().len(), p_portion);
        assert_eq!(found["certainty"], "exact");
    }
}

#[test]
fn nim_has_the_tame_quotients() {
    let two = quotient("--subtract 1,2 --up-to 2");
    assert_eq!(two["order"], 6);
    assert_eq!(two["relations"], json!(["a^2=1", "b^3=b"]));
    assert_eq!(two["p_portion"], json!(["a", "b^2"]));
    let eight = quotient("--subtract 1..8 --up-to 8");
    assert_eq!(column(&eight["growth"], "heap"), json!([1, 2, 4, 8]));
    assert_eq!(column(&eight["growth"], "order"), json!([2, 6, 10, 18]));
}

/// A separate brute-force count of classes also gives 12 at heap 13 and 24 at heap 14.
#[test]
fn dawsons_kayles_grows_until_it_is_out_of_reach() {
    let found = quotient(".07 --up-to 34");
    assert_eq!(column(&found["growth"], "heap"), json!([2, 4, 10, 14, 25, 27, 30, 31, 32, 33]));
    let orders = json!([2, 6, 12, 24, 144, 176, 360, 520, 552, 638]);
    assert_eq!(column(&found["growth"], "order"), orders);
    assert_eq!((&found["certainty"], &found["largest_heap"]), (&json!("bounded"), &json!(33)));
    assert_eq!(quotient(".07 --up-to 15")["certainty"], "exact");
}

/// Misère Nim is lost when the nim-sum is 0, or is 1 if no heap is above 1.
#[test]
fn sums_of_any_number_of_heaps() {
    let nim = |heaps| quotient(&format!("solve --subtract 1..7 --heaps {heaps}"));
    assert_eq!(nim("1x1000000000001")["outcome"], "loss");
    assert_eq!(nim("1x1e12")["winning_moves"], json!(["1 -> 0"]));
    assert_eq!(nim("3x1e18 5,6")["winning_moves"], json!(["3 -> 0", "6 -> 5"]));
    assert_eq!(nim("0")["outcome"], "win");
}

#[test]
fn each_winning_move_from_a_huge_heap_leaves_a_loss() {
    let solve = |heaps: &str| quotient(&format!("solve .15 --most 3 --heaps {heaps}"));
    let moves = solve("1e15,4")["winning_moves"].clone();
    assert_eq!(moves.as_array().unwrap().len(), 3);
    for text in moves.as_array().unwrap() {
        let (from, to) = text.as_str().unwrap().split_once(" -> ").unwrap();
        let other = if from == "4" { "1e15" } else { "4" };
        assert_eq!(solve(&format!("{other}+{to}"))["outcome"], "loss");
    }
}

#[test]
fn bad_input_is_refused() {
    refuses("misere-quotient 77", "has a point");
    refuses("misere-quotient --subtract 0,1", "from 1 to");
    refuses("misere-quotient solve .07 --heaps 40", "only for heaps of at most 33");
}
