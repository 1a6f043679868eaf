//! The values are from a separate brute-force computation.

use super::*;
use serde_json::json;

fn invariant(arguments: &str) -> Value {
    ask(&format!("invariant-games {arguments}"))
}

/// The points whose coordinates are in rising order, other than the origin.
fn rising(table: &Value) -> Vec<Vec<u64>> {
    let points: Vec<Vec<u64>> = serde_json::from_value(column(table, "point")).unwrap();
    points.into_iter().filter(|point| point.is_sorted() && point[0] + point[1] > 0).collect()
}

#[test]
fn the_fibonacci_word_and_the_golden_ratio_give_wythoffs_pairs() {
    for source in ["--morphism 'a->ab, b->a'", "--beatty '(1+sqrt5)/2'"] {
        let game = invariant(&format!("regenerate {source}"));
        assert_eq!(rising(&game["positions"])[..4], [[1, 2], [3, 5], [4, 7], [6, 10]]);
        assert_eq!(game["regenerates"], true);
        let moves = rising(&invariant(&format!("forbidden {source} --up-to 7"))["moves"]);
        assert_eq!(moves, [[1, 2], [1, 4], [1, 7], [2, 3], [2, 6], [3, 5], [4, 6], [4, 7]]);
    }
}

#[test]
fn where_nothing_is_stuck_the_answer_is_exact_if_a_method_applies() {
    let words = ["a=ab,b=a", "a=ab,b=ba", "a=ab,b=aa", "a=ab,b=ac,c=a"];
    let others = ["--beatty sqrt2 --up-to 500", "--set 0 --period 3"].map(String::from);
    for source in words.map(|word| format!("--morphism {word}")).into_iter().chain(others) {
        let found = invariant(&source);
        let certainty = if source.ends_with("b=aa") { "bounded" } else { "exact" };
        assert_eq!((&found["realisable"], &found["certainty"]), (&json!(true), &json!(certainty)));
    }
    let beyond = invariant("--set 0,1,3 --period 50 --up-to 1");
    assert_eq!([&beyond["realisable"], &beyond["stuck"]], [&json!(false), &json!([[2]])]);
    let game = invariant("regenerate --morphism a=ab,b=ac,c=a");
    assert_eq!(rising(&game["positions"])[..3], [[1, 2, 4], [3, 6, 11], [5, 9, 17]]);
}

#[test]
fn a_stuck_position_is_a_proof() {
    let found = invariant("--morphism a=abb,b=a --most 4");
    assert_eq!(found["stuck"], json!([[1, 1], [5, 5], [6, 6], [13, 13]]));
    assert_eq!((&found["realisable"], &found["certainty"]), (&json!(false), &json!("exact")));
    assert_eq!(invariant("regenerate --morphism a=abb,b=a")["first_difference"], json!([1, 1]));
}

#[test]
fn a_finite_set_is_decided() {
    assert_eq!(invariant("--set 0,1,3")["stuck"], json!([[2]]));
    let found =
        ask_with(&[("s.csv", "x;y\n1;2\n3;5\n")], "invariant-games --file s.csv --symmetric");
    assert_eq!(found["first_members"], json!([[0, 0], [1, 2], [2, 1], [3, 5], [5, 3]]));
    assert_eq!(found["certainty"], "exact");
    assert_eq!(invariant("--set 0,1,3 --up-to 1")["certainty"], "bounded");
}

#[test]
fn bad_input_is_refused() {
    refuses("invariant-games --morphism a=ba,b=a", "must start with it");
    refuses("invariant-games --morphism a=ac,b=a", "`c` has no rule");
    refuses("invariant-games --morphism a=aa,b=a", "b is not among");
    refuses("invariant-games --beatty sqrt9", "irrational");
    refuses("invariant-games --set '(1,-2)'", "negative");
    refuses("invariant-games --beatty phi --up-to 1e6", "past the limit");
}
