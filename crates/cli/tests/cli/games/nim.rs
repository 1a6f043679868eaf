use super::*;
use serde_json::json;

#[test]
fn huge_heaps_are_answered_at_once() {
    let answer = ask("nim 2^63 1e18 1e18 5");
    assert_eq!(answer["nimber"], (1_u64 << 63) + 5);
    assert_eq!(answer["winning_moves"], json!(["(5,1000000000000000000,1000000000000000000,5)"]));
    assert_eq!(ask("nim 1e18 1 --misere")["winning_moves"], json!(["(0,1)"]));
}

#[test]
fn boutons_misere_rule_agrees_with_search() {
    for heaps in (0..64).map(|n| format!("{} {} {}", n / 16, n / 4 % 4, n % 4)) {
        let (theorem, search) = (
            ask(&format!("nim {heaps} --misere")),
            ask(&format!("sum 'nim {heaps}' 'nim 0' --misere")),
        );
        let moves = search["winning_moves"].as_array().unwrap().iter();
        let moves: Value = moves.map(|text| text.as_str().unwrap().split("-> ").last()).collect();
        assert_eq!((&theorem["outcome"], &theorem["winning_moves"]), (&search["outcome"], &moves));
    }
}

#[test]
fn bad_heaps_are_refused() {
    refuses("nim 3 x", "`x` is not a whole number");
    refuses("nim 1e6 --players 3", "at most 60000 moves");
}
