//! The values for Nim are from a separate brute-force computation.

use super::*;
use serde_json::json;

#[test]
fn the_table_of_three_player_nim() {
    let table = ask("n-player-normal-play table --heaps 3 --up-to 4 --ones 6");
    for (heaps, period) in [
        (json!([]), ["OP", "NP", "NO"]),
        (json!([2]), ["N", "NO", "NP"]),
        (json!([3]), ["N", "NO", "N"]),
        (json!([4]), ["N", "NO", "N"]),
        (json!([2, 2]), ["O", "N", "NO"]),
        (json!([2, 3]), ["none", "N", "NO"]),
        (json!([3, 3]), ["none"; 3]),
        (json!([2, 2, 2]), ["none"; 3]),
        (json!([2, 2, 3]), ["none"; 3]),
    ] {
        let row = table["outcomes"].as_array().unwrap().iter().find(|row| row["heaps"] == heaps);
        for ones in 0..=6 {
            assert_eq!(row.unwrap()[format!("ones_{ones}")], period[ones % 3], "{heaps} {ones}");
        }
    }
}

#[test]
fn who_is_safe_agrees_with_the_general_engine() {
    for (position, seats) in [
        ("1 --players 4", json!([0, 2, 3])),
        ("2 --players 4", json!([0, 3])),
        ("3 --players 4", json!([0])),
        ("2 2 --players 4", json!([0, 1])),
        ("1 2 3 --players 2", json!([1])),
    ] {
        assert_eq!(ask(&format!("n-player-normal-play {position}"))["safe_seats"], seats);
    }
    for position in ["1 2 9 --players 3", "3 11 --players 5", "3 5 7 --players 2"] {
        let [own, general] =
            ["n-player-normal-play", "nim"].map(|game| ask(&format!("{game} {position}")));
        assert_eq!(own, general);
    }
    assert_eq!(ask("n-player-normal-play 1e18 2 1 1")["outcome"], "NO");
}

#[test]
fn each_witness_has_the_outcomes_claimed() {
    let game = grundy_games::Game::named("n-player-normal-play").unwrap();
    let outcome = |text: &str| {
        let (report, mut json) = (game.ask(["partizan", text], &Default::default()), Vec::new());
        report.unwrap().write_json(&mut json).unwrap();
        serde_json::from_slice::<Value>(&json).unwrap()["starts"][0]["outcome"].clone()
    };
    let answer = ask("n-player-normal-play sums --games 500");
    assert_eq!(answer["certainty"], "bounded");
    assert_eq!(answer["pairs"].as_array().unwrap().len(), 7 * 8 / 2);
    for row in answer["witnesses"].as_array().unwrap() {
        let sum = row["game"].as_str().unwrap();
        let (left, right) = sum.split_once(" + ").unwrap();
        let found = json!([outcome(left), outcome(right), outcome(sum)]);
        assert_eq!(found, json!([row["left"], row["right"], row["sum"]]), "{sum}");
    }
}

#[test]
fn two_players_have_the_classic_table_of_sums() {
    let pairs = &ask("n-player-normal-play sums --players 2 --games 200")["pairs"];
    assert_eq!(column(pairs, "sums"), json!([["N", "P"], ["N"], ["P"]]));
    let pair = &ask("n-player-normal-play sums p n --players 2 --games 16")["witnesses"];
    assert_eq!(column(pair, "game"), json!(["0 + *"]));
}

#[test]
fn partizan_games_track_whose_turn_it_is() {
    let starts = |game| ask(&format!("n-player-normal-play partizan '{game}'"))["starts"].clone();
    // Only player 1 can move, and once. Then player 2 is stuck.
    assert_eq!(column(&starts("{0||}"), "safe_players"), json!([[1, 3], [1, 3], [1, 2]]));
    assert_eq!(column(&starts("{0||}"), "winning_moves"), json!([["0"], [], []]));
    // For two players these are Conway's games: up is won by Left, and up star by the first to move.
    assert_eq!(column(&starts("{0|*}"), "safe_players"), json!([[1], [1]]));
    assert_eq!(column(&starts("{0|*} + *"), "safe_players"), json!([[1], [2]]));
    assert_eq!(column(&starts("{0,*|0,*|0,*} + *2"), "outcome"), json!(["O", "O", "O"]));
    assert_eq!(starts("{*+*}")[0]["outcome"], "OP");
}

#[test]
fn bad_games_are_refused() {
    refuses("n-player-normal-play partizan '{0|{0||}}'", "2 lists, for 3 players");
    refuses("n-player-normal-play partizan '{0,}'", "character 4: expected `0`");
    refuses("n-player-normal-play partizan '{0|*'", "character 5: expected `,`");
    refuses(&format!("n-player-normal-play partizan {}", "{".repeat(9000)), "200 deep");
    refuses("n-player-normal-play sums NOP N", "not one of the outcomes");
    refuses("n-player-normal-play table --heaps 50 --up-to 50", "at most 1000000 cells");
}
