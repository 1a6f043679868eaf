//! The values are from a separate brute-force computation and simulation.

use super::*;
use serde_json::json;

const TABLES: &str = "0 1 2; 1 2 0; 0 0 1; 2 1 2; 1 1 0; 0 2 2; 2 0 1; 1 0 2";

#[test]
fn given_tables_are_played_turn_by_turn() {
    let saved = format!(
        "\u{FEFF}My players\r\n\r\nh0;h1;h2\r\n{}",
        TABLES.replace("; ", "\r\n").replace(' ', ";")
    );
    let answer = ask_with(&[("t.csv", &saved)], "multi-choice-minority play t.csv --turns 8");
    assert_eq!(column(&answer["turns"], "winner"), json!([1, 1, 2, 1, 1, 2, 1, 1]));
    let attendances =
        [211, 211, 130, 202, 211, 130, 211, 211].map(|n| [n / 100, n / 10 % 10, n % 10]);
    assert_eq!(column(&answer["turns"], "attendance"), json!(attendances));
    let swept = ask(&format!(
        "multi-choice-minority --tables '{TABLES}' --ties lowest --warm-up 0 --turns 8"
    ));
    assert_eq!(answer["variance"], "23/32");
    assert_eq!(
        [&swept["sweep"][0]["variance"], &swept["sweep"][0]["success"]],
        [23.0 / 32.0, 5.0 / 32.0]
    );
}

#[test]
fn random_play() {
    for (players, emptiest) in [(2, "0"), (4, "4/9"), (7, "812/729")] {
        assert_eq!(
            ask(&format!("multi-choice-minority chance --players {players}"))["emptiest"],
            emptiest
        );
    }
    simulates("multi-choice-minority chance --players 11 --rooms 4");
}

#[test]
fn the_variance_dips_below_random_play_and_returns() {
    let answer = ask("multi-choice-minority --players 100 --history 1..5,7 --runs 4");
    let ranges = [(3.4, 4.2), (1.2, 2.0), (0.18, 0.28), (0.48, 0.62), (0.76, 0.86), (0.93, 1.0)];
    for (nth, (least, most)) in ranges.into_iter().enumerate() {
        let variance = answer["sweep"][nth]["variance"].as_f64().unwrap();
        assert!((0.85 * least..1.15 * most).contains(&variance), "{nth}: {variance}");
    }
    assert_eq!(answer["best_history"], json!([3]));
}

#[test]
fn the_first_turn_is_random_play_in_either_family() {
    for family in ["random", "affine"] {
        let command =
            "multi-choice-minority --players 7 --history 2 --warm-up 0 --turns 1 --runs 3000";
        let [one, three] =
            [1, 3].map(|n| ask(&format!("{command} --family {family} --threads {n}")));
        assert_eq!(one, three);
        let found = |key: &str| one["sweep"][0][key].as_f64().unwrap();
        assert!((found("variance") - 1.0).abs() < 0.06, "{one}");
        assert!((found("success") - 812.0 / 729.0 / 7.0).abs() < 0.006, "{one}");
    }
}

#[test]
fn tied_rooms_win_equally_often() {
    // One player stays in each room, so the lots alone say who wins.
    let command = "multi-choice-minority success --tables '0; 1; 2' --strategies 1 --runs 2";
    let success = |ties| {
        let rows = ask(&format!("{command} --ties {ties}"))["quantiles"].take();
        [0, 5, 10].map(|nth| rows[nth]["success"].as_f64().unwrap())
    };
    assert_eq!(success("lowest"), [0.0, 0.0, 1.0]);
    assert!(success("random").iter().all(|share| (share - 1.0 / 3.0).abs() < 0.04));
}

#[test]
fn bad_input_is_refused() {
    refuses("multi-choice-minority play '0 1 2; 1 3 0'", "row 2, cell 2: with --rooms 3");
    refuses("multi-choice-minority play '0 1; 1 0'", "a power of --rooms 3");
    refuses("multi-choice-minority play '0 1 2'", "cannot be dealt");
    refuses("multi-choice-minority --rooms 4 --family affine", "prime");
    refuses("multi-choice-minority --history 31", "at most 30");
    refuses("multi-choice-minority --players 1e7", "strategies in all");
}
