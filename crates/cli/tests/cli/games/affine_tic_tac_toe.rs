//! The thresholds and the draw of (4,3,2) are published. The counts and the lengths of wins are from
//! a separate brute-force computation.

use super::*;
use serde_json::json;

#[test]
fn outcomes_counts_and_fastest_wins() {
    for (game, sets, fastest) in [
        ("2,1,2", "6", Some(2)),
        ("2,1,3", "12", Some(4)),
        ("3,1,3", "117", Some(4)),
        ("2,1,4", "20", Some(8)),
        ("3,2,2", "14", None),
        ("4,2,2", "140", Some(5)),
        ("4,3,2", "30", None),
    ] {
        let answer = ask(&format!("affine-tic-tac-toe {game}"));
        assert_eq!(answer["winning_sets"], sets);
        assert_eq!(answer["outcome"], if fastest.is_some() { "win" } else { "draw" }, "{game}");
        assert_eq!(answer["fastest_win"], json!(fastest), "{game}");
        assert_ne!(answer["method"], "theorem");
    }
}

#[test]
fn thresholds() {
    for (game, threshold) in [("1,2", 2), ("1,3", 2), ("1,4", 2), ("2,2", 4)] {
        let answer = ask(&format!("affine-tic-tac-toe threshold {game}"));
        assert_eq!(
            (&answer["threshold"], &answer["certainty"]),
            (&json!(threshold), &json!("exact"))
        );
    }
    let open = ask("affine-tic-tac-toe threshold 3,2");
    assert_eq!((&open["certainty"], &open["scope"]), (&json!("bracketed"), &json!("from 5 to 16")));
}

#[test]
fn boards_too_large_to_search() {
    for (game, outcome, method) in
        [("2,1,13", "draw", "potential"), ("9,1,4", "win", "theorem"), ("16,3,2", "win", "theorem")]
    {
        let answer = ask(&format!("affine-tic-tac-toe {game}"));
        assert_eq!((&answer["outcome"], &answer["method"]), (&json!(outcome), &json!(method)));
    }
    refuses("affine-tic-tac-toe 3,1,7", "at most 128 points");
}

#[test]
fn the_potential_is_the_sets_over_two_to_their_size() {
    let plane = |q| ask(&format!("affine-tic-tac-toe certificate 2,1,{q}"));
    let (five, seven) = (plane(5), plane(7));
    assert_eq!((&five["potential"], &five["draw_by_potential"]), (&json!("15/16"), &json!(false)));
    assert_eq!((&seven["potential"], &seven["draw_by_potential"]), (&json!("7/16"), &json!(true)));
    assert_eq!(seven["draw_by_pairing"], false);
}

#[test]
fn what_is_no_space_is_refused() {
    refuses("affine-tic-tac-toe 2,1,12", "both 2 and 3 divide it");
    refuses("affine-tic-tac-toe 2,3,2", "no subspace");
    refuses("affine-tic-tac-toe 2,1,3 --after '(0,3)'", "no point `(0,3)`");
}
