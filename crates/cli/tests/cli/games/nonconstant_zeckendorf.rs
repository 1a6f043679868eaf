//! That every game ends at the decomposition is from the paper. The other values are from a
//! separate brute-force computation.

use super::*;
use serde_json::json;

#[test]
fn every_game_ends_at_the_decomposition() {
    assert_eq!(ask("nonconstant-zeckendorf games 1..100")["all_end_at_decomposition"], true);
    assert_eq!(ask("nonconstant-zeckendorf decompose 33")["decomposition"], "1 + 3*5 + 17");
    let largest = ask(&format!("nonconstant-zeckendorf decompose {}", u64::MAX));
    let (mut before, mut term, mut total, mut previous) = (1, 1, 0, 0);
    for (i, count) in (1..).zip(largest["coefficients"].as_array().unwrap()) {
        let count = u128::from(count.as_u64().unwrap());
        assert!(count < i || count == i && previous == 0);
        (before, term, total, previous) = (term, i * term + before, total + count * term, count);
    }
    assert_eq!(total, u128::from(u64::MAX));
}

#[test]
fn who_wins() {
    let won = [2, 3, 5, 6, 9, 12, 13, 15, 16, 17, 18, 21, 24, 25, 27, 28, 31, 36, 37, 39, 40];
    assert_eq!(ask("nonconstant-zeckendorf winners 1..40")["first_player_wins"], json!(won));
    assert_eq!(ask("nonconstant-zeckendorf 100")["nimber"], 1);
    assert_eq!(ask("sum 'nonconstant-zeckendorf 100' 'nim 1'")["outcome"], "loss");
    // Every game from 5 has three moves.
    assert_eq!(ask("nonconstant-zeckendorf 5 --misere")["outcome"], "loss");
    assert_eq!(ask("nonconstant-zeckendorf 5 --players 4")["safe_seats"], json!([0, 1, 2]));
}

#[test]
fn lengths_and_numbers_of_games() {
    let table = &ask("nonconstant-zeckendorf games 6 10 17 33 73 100")["starts"];
    assert_eq!(column(table, "shortest"), json!([3, 6, 11, 20, 48, 65]));
    assert_eq!(column(table, "longest"), json!([4, 7, 14, 28, 68, 95]));
    let games = ["2", "6", "212", "11841239", "526698860642065428490"];
    assert_eq!(column(table, "games").as_array().unwrap()[..5], games);
}

#[test]
fn who_can_force_the_last_move() {
    let three = ask("nonconstant-zeckendorf last-move 1..60 --players 3");
    let starts = json!([[2, 3, 7, 8, 12, 13], [4], [5, 6, 10, 11, 15, 16, 19, 20, 24, 25, 29, 30]]);
    assert_eq!(column(&three["forcers"], "n"), starts);
    for options in ["14..60 --players 4", "9..60 --players 5"] {
        let answer = ask(&format!("nonconstant-zeckendorf last-move {options}"));
        assert_eq!(answer["forcers"], json!([]));
    }
}

#[test]
fn starts_past_the_limit_are_refused() {
    refuses("nonconstant-zeckendorf 0", "from 1 to 5000");
    refuses("nonconstant-zeckendorf games 4990..5001", "from 1 to 5000");
}
