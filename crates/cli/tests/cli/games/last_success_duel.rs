//! The limit is Grau Ribas's. The other values are from a separate brute-force computation.

use super::*;

#[test]
fn the_first_holders_probability() {
    for (chances, win, favourite, from) in [
        ("1/5 3/4 1/3 1/4", "13/24", "A", Some(2)),
        ("0.9,50%,1/10", "1/2", "neither", Some(2)),
        ("1/10 1/5 7/10", "7/10", "A", None),
        ("--trials 3", "13/27", "B", Some(1)),
        ("--trials 4", "15/32", "B", Some(1)),
        ("1/5 --trials 5", "1441/3125", "B", Some(1)),
        ("--trials 10", "8717049/19531250", "B", Some(1)),
    ] {
        let answer = ask(&format!("last-success-duel {chances}"));
        assert_eq!([&answer["win"], &answer["favourite"]], [win, favourite]);
        assert_eq!(answer["hand_over_from"].as_u64(), from);
    }
    let limit = 0.5 - 0.5 * (-2.0_f64).exp();
    let excess = ask("last-success-duel --trials 300")["win_decimal"].as_f64().unwrap() - limit;
    assert!((0.0..5e-4).contains(&excess), "{excess}");
}

#[test]
fn random_probabilities() {
    for (trials, win) in (1..).zip(["1/2", "5/8", "21/32", "85/128", "341/512"]) {
        assert_eq!(ask(&format!("last-success-duel random --trials {trials}"))["win"], win);
    }
}

#[test]
fn simulation_agrees() {
    simulates("last-success-duel 1/5 3/4 1/3 1/4");
    simulates("last-success-duel random --trials 3");
}

#[test]
fn what_is_no_probability_is_refused() {
    refuses("last-success-duel 1/2 120%", "not from 0 to 1");
    refuses("last-success-duel --trials 1e6", "from 1 to 5000");
}
