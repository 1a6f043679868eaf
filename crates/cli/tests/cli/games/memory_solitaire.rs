//! The limits and the formula for the flips are Velleman and Warrington's. The other values are
//! from a separate brute-force computation.

use super::*;
use serde_json::json;

#[test]
fn the_means() {
    let moves = ["1", "8/3", "13/3", "622/105", "793/105", "31748/3465"];
    let lucky = ["1", "2/3", "11/15", "74/105", "223/315", "2438/3465"];
    let flips = ["2", "8/3", "16/5", "128/35", "256/63", "1024/231"];
    for nth in 0..6 {
        let answer = ask(&format!("memory-solitaire {}", nth + 1));
        let found = ["moves", "lucky_moves", "flips_to_first_pair"].map(|key| &answer[key]);
        assert_eq!(found, [moves[nth], lucky[nth], flips[nth]]);
    }
    let ln2 = std::f64::consts::LN_2;
    for (pairs, moves, lucky, within) in [
        (100, 160.858877, 0.693774, 1e-6),
        (1000, (3.0 - 2.0 * ln2) * 1000.0 + 0.875 - 2.0 * ln2, ln2, 1e-4),
    ] {
        let answer = ask(&format!("memory-solitaire {pairs}"));
        assert!((answer["moves_decimal"].as_f64().unwrap() - moves).abs() < within);
        assert!((answer["lucky_moves_decimal"].as_f64().unwrap() - lucky).abs() < within);
    }
}

#[test]
fn the_distribution() {
    let table = &ask("memory-solitaire distribution 4")["distribution"];
    assert_eq!(column(table, "moves"), json!([4, 5, 6, 7]));
    assert_eq!(column(table, "chance"), json!(["1/105", "4/21", "2/3", "2/15"]));
    refuses("memory-solitaire distribution 1001", "from 1 to 1000");
}

#[test]
fn simulation_agrees() {
    simulates("memory-solitaire 5");
    simulates("memory-solitaire distribution 5");
}
