//! The values are from a separate brute-force computation and simulation.

use super::*;
use serde_json::json;

#[test]
fn the_tiers_in_the_limit() {
    let tiers = ask("rank-competition limit --size 3..5 --rank 2,3")["tiers"].take();
    let exact = |nth: usize| [&tiers[nth]["exact_lower_tier"], &tiers[nth]["exact_top_rate"]];
    assert_eq!([exact(0), exact(1), exact(3)], [["1/4", "3/8"], ["0", "1/3"], ["1/9", "64/243"]]);
    for (nth, tier, rate) in [(2, (1.0 + 10_f64.sqrt()) / 9.0, 0.344903), (5, 0.275978, 0.239554)] {
        let gap = |key: &str, value: f64| (tiers[nth][key].as_f64().unwrap() - value).abs();
        assert!(
            gap("lower_tier", tier).max(gap("top_rate", rate)) < 1e-6 && exact(nth)[0].is_null()
        );
    }
    assert_eq!(ask("rank-competition limit")["certainty"], "exact");
    assert_eq!(ask("rank-competition limit --size 4")["certainty"], "bracketed");
}

#[test]
fn small_leagues_exactly() {
    for (league, wins, probabilities) in [
        ("3 --size 2 --rank 1 --games 3", json!([[2, 1, 0], [3, 0, 0]]), ["5/9", "4/9"]),
        ("4 --rank 2 --games 4", json!([[2, 1, 1, 0], [2, 2, 0, 0]]), ["3/4", "1/4"]),
        ("4 --rank 3 --games 4", json!([[1, 1, 1, 1], [2, 1, 1, 0]]), ["3/4", "1/4"]),
    ] {
        let distribution =
            ask(&format!("rank-competition law --players {league}"))["standings"].take();
        assert_eq!(
            [column(&distribution, "wins"), column(&distribution, "chance")],
            [wins, json!(probabilities)]
        );
    }
    simulates("rank-competition law --players 5 --rank 2 --games 6");
}

#[test]
fn the_fast_simulation_has_the_exact_distribution() {
    let distribution =
        ask("rank-competition law --players 5 --rank 2 --games 10")["standings"].take();
    let term =
        |row: &Value| row["wins"][2].as_f64().unwrap() * row["chance_decimal"].as_f64().unwrap();
    let median = distribution.as_array().unwrap().iter().map(term).sum::<f64>() / 6.0;
    let command = "rank-competition --players 5 --rank 2 --turns 6 --runs 10000";
    let [one, three] = [1, 3].map(|threads| ask(&format!("{command} --threads {threads}")));
    let [found, low, high] =
        ["median", "low", "high"].map(|key| one["sweep"][0][key].as_f64().unwrap());
    assert!(
        one == three && (found - median).abs() < high - low && high - low < 0.005,
        "{found} {median}"
    );
}

#[test]
fn leagues_approach_the_limit() {
    let answer = ask("rank-competition --players 500 --turns 100,1500 --runs 2");
    let found = |nth: usize, key: &str| answer["sweep"][nth][key].as_f64().unwrap();
    for (nth, median, slack) in [(1, 0.25, 0.04), (3, 0.375, 0.01), (5, 0.333, 0.01)] {
        assert!(
            (found(nth, "median") - median).abs() < slack
                && (found(nth, "limit") - median).abs() < 1e-3
        );
        assert!(found(nth, "distance") < found(nth - 1, "distance").min(0.02));
    }
    for row in &answer["distribution"].as_array().unwrap()[25..50] {
        let [rate, share, limit] = ["rate", "share", "limit"].map(|key| row[key].as_f64().unwrap());
        assert!((limit - rate.sqrt()).abs() < 1e-12 && (share - limit).abs() < 0.04, "{row}");
    }
}

#[test]
fn bad_input_is_refused() {
    refuses("rank-competition --rank 4", "--rank must be from 1 to 3");
    refuses("rank-competition law --players 4 --rank 4 --games 1", "--rank must be from 1 to 3");
    refuses("rank-competition --players 2", "needs more than --players 2");
    refuses("rank-competition --players 3..200 --turns 1..200", "at most 10000 settings");
}
