//! The values are from a separate brute-force computation.

use super::*;
use serde_json::json;

fn numbers(table: &Value, name: &str) -> Vec<f64> {
    column(table, name).as_array().unwrap().iter().filter_map(Value::as_f64).collect()
}

#[test]
fn wealth_after_given_tosses() {
    let answer = ask("reality-game after HHT --bets 1/4,1/2,3/4");
    assert_eq!(column(&answer["players"], "wealth"), json!(["3/20", "2/5", "9/20"]));
    assert_eq!(answer["pool"], "23/40");
    assert_eq!(ask("reality-game after HT --players 3 --wealth 1,2,3")["pool"], "23/40");
    assert_eq!(ask("reality-game after HHT")["pool"], "3/5");
}

#[test]
fn the_distribution_of_three_tosses() {
    let saved = [("m.csv", "\u{FEFF}My map\r\n\r\np;q\r\n0;1\r\n0,4;60%\r\n1;0\r\n")];
    for (map, [outer, inner], mean) in [
        ("subjective", ["3/16", "5/16"], 0.0),
        ("self-defeating", ["25/336", "143/336"], 0.0792373),
        ("m.csv", ["25/336", "143/336"], 0.0792373),
        ("objective", ["1/8", "3/8"], 0.0259993),
    ] {
        let answer = ask_with(&saved, &format!("reality-game law {map} --players 3 --tosses 3"));
        assert_eq!(column(&answer["law"], "chance"), json!([outer, inner, inner, outer]));
        assert!((answer["inefficiency"].as_f64().unwrap() - mean).abs() < 1e-7, "{map}");
    }
    simulates("reality-game law '0 .2; .4 .7; 1 .1' --bets .1,.6,.7 --wealth 3,2,1 --tosses 4");
}

#[test]
fn inefficiency_falls_as_a_power() {
    let answer = ask("reality-game objective self-defeating line:3/4 arctan:2 --tosses 1000");
    let (means, exponents) = (numbers(&answer["inefficiency"], "computed"), &answer["exponents"]);
    let expected =
        [(4.98752e-4, 0.996), (6.65558e-4, 0.998), (1.22089e-3, 0.514), (4.53849e-3, 0.482)];
    for (nth, (mean, exponent)) in expected.into_iter().enumerate() {
        assert!((means[10 * nth + 9] / mean - 1.0).abs() < 1e-5, "{nth}");
        assert!((numbers(exponents, "exponent")[nth] - exponent).abs() < 1e-3, "{nth}");
    }
    assert_eq!(column(exponents, "theory"), json!([1.0, 1.0, 0.5, null]));
}

#[test]
fn floats_agree_with_fractions_and_with_simulation() {
    let game = "line:3/4 --bets .01,.3,.5,.99 --wealth 1,2,3,4 --tosses";
    let exact = ask(&format!("reality-game law {game} 12"));
    let floats = numbers(&ask(&format!("reality-game {game} 12"))["inefficiency"], "computed");
    assert!(
        exact["certainty"] == "exact"
            && (exact["inefficiency"].as_f64().unwrap() - floats[3]).abs() < 1e-13
    );
    let [one, three] =
        [1, 3].map(|n| ask(&format!("reality-game {game} 600 --runs 300 --threads {n}")));
    assert_eq!(one, three);
    let [computed, found, low, high] =
        ["computed", "estimate", "low", "high"].map(|key| numbers(&one["inefficiency"], key));
    assert!((0..10).all(|nth| (computed[nth] - found[nth]).abs() < high[nth] - low[nth]), "{one}");
}

#[test]
fn who_ends_up_with_the_wealth() {
    let players = |game: &str| ask(&format!("reality-game wealth {game}"))["players"].take();
    // Under q = p each player's wealth is a martingale, and one of them takes it all.
    for (runs, slack) in [("", 1e-3), ("--runs 600", 0.07)] {
        let found = players(&format!("subjective --players 3 --wealth 1,3,6 --tosses 400 {runs}"));
        for key in ["wealth", "richest"] {
            let found = numbers(&found, key);
            assert!(
                (0..3).all(|nth| (found[nth] - [0.1, 0.3, 0.6][nth]).abs() < slack),
                "{found:?}"
            );
        }
    }
    assert!(numbers(&players("constant:0.7 --players 9"), "wealth")[6] > 0.99);
    assert_eq!(numbers(&players("objective --bets .3,.7 --tosses 2"), "richest"), [0.5, 0.5]);
}

#[test]
fn bad_input_is_refused() {
    refuses("reality-game objectve", "none of the maps");
    refuses("reality-game line:2", "from -1 to 1");
    refuses("reality-game '0 0; 1/2 1; 1/2 0; 1 1'", "row 3: p must rise");
    refuses("reality-game '0 0; 1/2 1'", "end at p = 1");
    refuses("reality-game --bets 0,1/2", "each side has a backer");
    refuses("reality-game --players 3 --wealth 1,2", "one number for each");
    refuses("reality-game --tosses 1e6", "add --runs");
    refuses("reality-game after HXT", "character 2");
}
