//! The values are from a separate brute-force computation.

use super::*;
use serde_json::json;

#[test]
fn p_positions_follow_the_triangular_numbers() {
    let list = |options| {
        column(&ask(&format!("triangular-heap-game p-positions {options}"))["positions"], "heaps")
    };
    let three = [
        [0, 0, 0],
        [1, 1, 2],
        [3, 3, 5],
        [3, 4, 4],
        [6, 6, 9],
        [6, 7, 8],
        [10, 10, 14],
        [10, 11, 13],
        [10, 12, 12],
    ];
    assert_eq!(list("--heaps 3 --up-to 14"), json!(three));
    let four = [
        [0, 0, 0, 0],
        [1, 1, 1, 2],
        [3, 3, 3, 5],
        [3, 3, 4, 4],
        [6, 6, 6, 9],
        [6, 6, 7, 8],
        [6, 7, 7, 7],
    ];
    assert_eq!(list("--heaps 4 --up-to 9"), json!(four));
}

#[test]
fn nimbers_and_winning_moves() {
    let solve = |heaps| ask(&format!("triangular-heap-game {heaps}"));
    for (heaps, nimber) in [("1,1,1", 3), ("1,2,3", 6), ("2,2,2", 1), ("3,4,5", 1), ("5,7,9", 21)] {
        assert_eq!(solve(heaps)["nimber"], nimber);
    }
    assert_eq!(solve("5,7,9")["winning_moves"], json!(["(3,3,5)"]));
    assert_eq!(solve("2,2,2")["winning_moves"], json!(["(0,0,0)", "(1,1,2)"]));
    assert_eq!(solve("5050,5080,5120")["outcome"], "loss");
    assert_eq!(solve("5050,5080,5121")["outcome"], "win");
}

#[test]
fn what_the_theorem_does_not_cover_is_refused() {
    refuses("triangular-heap-game 1 2", "Wythoff");
    refuses("triangular-heap-game 5050 5080 5120 --misere", "at most 250000");
}
