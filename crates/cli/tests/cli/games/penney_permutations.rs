//! The counts for 123 against 213 are OEIS A371943. The other values are from a separate
//! brute-force computation, or from the closed forms that are given.

use super::*;
use serde_json::json;

fn ends(answer: &Value, prefix: &str) -> [f64; 2] {
    ["low", "high"].map(|end| answer[format!("{prefix}{end}_decimal")].as_f64().unwrap())
}

#[test]
fn counts_and_their_brackets() {
    let wins =
        column(&ask("penney-permutations counts 123 213 --horizon 10")["counts"], "first_wins");
    assert_eq!(wins, json!(["1", "2", "10", "28", "116", "388", "1588", "5960"]));
    for (race, low, high) in [
        ("123 213 --horizon 6", "67/180", "43/90"),
        ("1234 4,1,2,3 --horizon 10", "61289/453600", "67391/90720"),
    ] {
        let answer = ask(&format!("penney-permutations counts {race}"));
        assert_eq!([&answer["low"], &answer["high"]], [low, high]);
    }
}

#[test]
fn probabilities_and_means() {
    assert_eq!(ask("penney-permutations 123 213 --digits 8")["win"], "0.41183031");
    assert_eq!(ask("penney-permutations 123 --digits 5")["mean_draws"], "7.92437");
    assert_eq!(ask("penney-permutations 132 --digits 5")["mean_draws"], "6.92638");
    // (e^2 - 2e - 1) / 2
    let answer = ask("penney-permutations 132 231 --digits 30");
    assert_eq!(answer["win"], "0.476246221006279878254926258935");
    // David and Barton's mean wait for a rising run of four: 2 / (cos 1 - sin 1 + 1/e).
    let [low, high] = ends(&ask("penney-permutations 1234 --digits 10"), "mean_");
    let mean = 2.0 / (1_f64.cos() - 1_f64.sin() + (-1_f64).exp());
    assert!(low < mean && mean < high && high - low < 1e-9);
}

#[test]
fn the_table_of_length_3() {
    let answer = ask("penney-permutations beats --digits 7");
    assert_eq!(answer["cycle"], json!(["123", "231", "312"]));
    for pair in [["123", "132"], ["123", "321"], ["132", "312"], ["213", "231"]] {
        assert!(answer["even"].as_array().unwrap().contains(&json!(pair)), "{pair:?}");
    }
    let wins = answer["wins"].as_array().unwrap();
    let complement = |name: &str| name.replace('1', "x").replace('3', "1").replace('x', "3");
    for (winner, loser, least, most) in [
        ("123", "231", 0.550330, 0.550339),
        ("312", "123", 1.0 - 0.342151, 1.0 - 0.342142),
        ("213", "132", 1.0 - 0.461352, 1.0 - 0.461347),
    ] {
        for [a, b] in [[winner, loser].map(String::from), [winner, loser].map(complement)] {
            let row = wins.iter().find(|row| row["winner"] == a && row["loser"] == b);
            let [low, high] = ends(row.unwrap(), "");
            assert!(least <= low && high <= most, "{a} {b}: {low} {high}");
        }
    }
}

#[test]
fn ruling_out_replies_loses_none() {
    let [few, all] = [1, 23]
        .map(|most| ask(&format!("penney-permutations reply 1342 --digits 3 --most {most}")));
    assert!(few["replies"][0] == all["replies"][0] && few["proved_best"] == true);
    assert!(few["rotation"] == "2134" && few["rotation_is_favourite"] == true);
    assert_eq!(ask("penney-permutations reply 123")["best_reply"], "312");
}

#[test]
fn a_bracket_that_falls_short_says_so() {
    let [rough, fine] = [300, 1_000_000]
        .map(|effort| ask(&format!("penney-permutations 1342 2134 --effort {effort}")));
    assert!(rough["digits"].as_u64().unwrap() < 6 && rough["notes"][0].is_string());
    assert!(fine["digits"] == 6 && fine["notes"][0].is_null());
    let ([low, high], [least, most]) = (ends(&rough, ""), ends(&fine, ""));
    assert!(low <= least && most <= high);
}

#[test]
fn simulation_and_estimates_agree() {
    simulates("penney-permutations 123 213");
    for race in ["123 213", "1324 2143", "13524 41352"] {
        let proved = ask(&format!("penney-permutations {race} --digits 3"));
        let estimated = ask(&format!("penney-permutations estimate {race} --trials 15000"));
        for prefix in ["", "mean_"] {
            let [low, high] =
                ["low", "high"].map(|end| estimated[format!("{prefix}{end}")].as_f64().unwrap());
            let miss = (low + high) / 2.0 - ends(&proved, prefix)[0];
            assert!(miss.abs() < high - low && high < 1.05 * low, "{race}: {estimated}");
        }
    }
}

#[test]
fn what_is_no_race_is_refused() {
    refuses("penney-permutations 124 213", "lacks 3");
    refuses("penney-permutations 123 2134", "differ in length");
    refuses("penney-permutations 123 1,2,3", "given twice");
    refuses("penney-permutations 12 21", "3 to 100");
    refuses("penney-permutations counts 1234 --horizon 3", "at least");
    refuses("penney-permutations reply 123456789", "at most 8");
}
