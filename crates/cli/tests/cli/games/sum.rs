use super::*;
use serde_json::json;

#[test]
fn nimbers_add_across_games() {
    // Four spots have nimber 1, and the triangular position has 6.
    let answer = ask("sum 'nim 3 5' 'sprouts 4' 'triangular-heap-game 1 2 3'");
    assert_eq!(answer["nimber"], 3 ^ 5 ^ 1 ^ 6);
    assert_eq!(answer["winning_moves"][0], "Sprouts 0*4 -> 0*2.AB|0.AB");
    assert_eq!(ask("sum 'nim 1' 'sprouts 4'")["winning_moves"], json!([]));
}

#[test]
fn misere_sums_of_sprouts_match_the_published_values() {
    // From wgosa.org's tables of misère Grundy values: 4 spots are lost, and are not the heap 1.
    assert_eq!(ask("sum 'sprouts 4' 'sprouts 4' --misere")["outcome"], "loss");
    assert_eq!(ask("sum 'sprouts 1' --misere")["outcome"], "win");
    assert_eq!(ask("sum 'sprouts 0*2.1a1a' 'nim 3' --misere")["outcome"], "loss");
}

#[test]
fn a_bad_term_is_named() {
    refuses("sum nim 3", "term 1");
    refuses("sum 'nim 1' 'chess 2'", "term 2: it must be a game");
    refuses("sum 'nim 1' 'sprouts 0.A'", "term 2: position, character");
}
