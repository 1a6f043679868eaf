//! The values are from a separate brute-force computation.

use super::*;
use serde_json::json;

#[test]
fn the_probabilities_of_the_title() {
    for (options, wins) in [
        ("3 2 1", json!(["31/60", "1/3", "3/20"])),
        ("4,3,2,1", json!(["2068/4725", "219/700", "877/4725", "1207/18900"])),
        ("4,3,2,1 --format 1,1,1", json!(["32/75", "5801/18900", "127/675", "493/6300"])),
    ] {
        assert_eq!(column(&ask(&format!("random-knockout {options}"))["players"], "win"), wins);
    }
    assert_eq!(ask("random-knockout 2 --players 8")["players"][0]["win"], "8/27");
}

#[test]
fn the_formats_for_one_strong_player() {
    let formats = |players| ask(&format!("random-knockout formats 2 --players {players}"));
    assert_eq!(column(&formats(4)["formats"], "win"), json!(["4/9", "35/81"]));
    let five = &formats(5)["formats"];
    assert_eq!(column(five, "format"), json!([[1, 2, 1], [2, 1, 1], [1, 1, 1, 1]]));
    assert_eq!(column(five, "win"), json!(["52/135", "154/405", "91/243"]));
    let six = formats(6);
    assert_eq!(six["best"], json!([[3, 1, 1], [2, 2, 1]]));
    assert_eq!(six["worst"], json!([[1, 1, 1, 1, 1]]));
    assert_eq!([&six["best_win"], &six["worst_win"]], ["28/81", "728/2187"]);
}

#[test]
fn the_bounds_hold_in_every_format() {
    let (game, context) =
        (grundy_games::Game::named("random-knockout").unwrap(), Default::default());
    let mut fields = vec![vec![]];
    while let Some(field) = fields.pop() {
        let more =
            [1, 2, 3, 5, 8, 13].into_iter().filter(|v| field.len() < 5 && Some(v) >= field.last());
        fields.extend(more.map(|strength| [&field[..], &[strength]].concat()));
        if field.len() >= 3 {
            let words = ["formats".to_owned()].into_iter().chain(field.iter().map(u8::to_string));
            let mut json = Vec::new();
            game.ask(words, &context).unwrap().write_json(&mut json).unwrap();
            assert_eq!(serde_json::from_slice::<Value>(&json).unwrap()["bounds_hold"], true);
        }
    }
}

#[test]
fn simulation_agrees() {
    simulates("random-knockout 5,1/2,2,2,1 --format 2,1,1");
    simulates("random-knockout formats 3,2,1,1 --player 2");
    // With full rounds, a lone strong player must simply win each of them.
    let first = &ask("random-knockout estimate 3 --players 16 --trials 20000")["players"][0];
    assert!((first["estimate"].as_f64().unwrap() - 0.75_f64.powi(4)).abs() < 0.015);
}

#[test]
fn what_is_no_knockout_is_refused() {
    refuses("random-knockout 3", "2 to 4096 players");
    refuses("random-knockout 3,0", "player 2 is not positive");
    refuses("random-knockout 1,2,3,4 --format 3", "from 1 to 2 matches");
    refuses("random-knockout 1,2,3,4 --format 2", "must add to 3");
    refuses("random-knockout 1,2,3,4 --format 2,1,1", "goes on after round 2");
    refuses("random-knockout 2,3,4,5,6,7,8,9 --players 4096", "ask `estimate`");
    refuses("random-knockout formats 2 --players 21", "at most 20");
}
