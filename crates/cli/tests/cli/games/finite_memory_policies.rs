//! The values are from a separate brute-force computation.

use super::*;
use serde_json::json;

#[test]
fn mean_payoffs() {
    for (play, payoffs) in [
        ("00 --chance 2/3", ["2", "11/3"]),
        ("01 --chance 2/3", ["23/9", "23/9"]),
        ("10 --chance 2/3", ["28/9", "13/9"]),
        ("11 --chance 2/3", ["11/3", "1/3"]),
        ("0001 --chance 2/3", ["59/27", "89/27"]),
        ("01 --against 01 --start 0,0", ["3", "3"]),
        ("01 --against 01 --start 0,1", ["5/2", "5/2"]),
        ("CD --against CD --start D,D", ["1", "1"]),
        ("01 --against 01", ["9/4", "9/4"]),
        ("01 --against 00", ["3", "3"]),
        ("01 --against 10", ["9/4", "9/4"]),
        ("01 --against 11", ["1", "1"]),
        ("0001 --against 10", ["9/5", "14/5"]),
        ("1 --against 0 --payoffs -1,2,3,4,5,6,7,8", ["3", "6"]),
    ] {
        let answer = ask(&format!("finite-memory-policies {play}"));
        assert_eq!([&answer["payoff"], &answer["opponent_payoff"]], payoffs, "{play}");
    }
}

#[test]
fn rankings() {
    let all = &ask("finite-memory-policies rank --recall 1 --chance 2/3")["policies"];
    assert_eq!(column(all, "policy"), json!(["11", "10", "01", "00"]));
    // Tit-for-tat's is the mean of 3, 9/4, 9/4 and 1 above.
    let all = &ask("finite-memory-policies rank --recall 1")["policies"];
    let row = all.as_array().unwrap().iter().find(|row| row["policy"] == "01").unwrap();
    assert_eq!(row["payoff"], "17/8");
}

#[test]
fn generalised_tit_for_tat() {
    let answers =
        [1, 2, 3].map(|m| ask(&format!("finite-memory-policies equalisers --recall {m}")));
    for (answer, count) in answers.iter().zip([1, 2, 9]) {
        assert_eq!(answer["count"], count.to_string());
        assert_eq!(answer["policies"].as_array().unwrap().len(), count);
    }
    assert_eq!(column(&answers[1]["policies"], "policy"), json!(["0011", "0101"]));
    assert_eq!(answers[2]["equalising_policies"], 5);
    // No other policy is level with an opponent whose probability is a root of no small polynomial.
    let all = ask("finite-memory-policies rank --recall 3 --chance 1/101")["policies"].take();
    let level =
        all.as_array().unwrap().iter().filter(|row| row["payoff"] == row["opponent_payoff"]);
    assert_eq!(
        column(&level.cloned().collect(), "policy"),
        column(&answers[2]["policies"], "policy")
    );
}

#[test]
fn simulation_agrees() {
    simulates("finite-memory-policies 0001 --chance 2/3");
    simulates("finite-memory-policies rank --recall 2 --opponent-recall 1 --payoffs 4,0,3,2");
}

#[test]
fn invalid_policies_are_refused() {
    refuses("finite-memory-policies 011", "not 3");
    refuses("finite-memory-policies 02", "`2` is not a move");
    refuses("finite-memory-policies 0001 --against 01 --start 0,0", "at least 1 and 2 moves");
    refuses("finite-memory-policies 01 --payoffs 1,2", "4 or 8");
    refuses("finite-memory-policies rank --recall 4", "states of play");
}
