//! The waits and the races of two on a fair coin are the classical ones. The other values are from
//! a separate brute-force computation.

use super::*;
use serde_json::json;

#[test]
fn lone_waits() {
    for (pattern, wait) in [("HHH", 14), ("HTH", 10), ("HHT", 8), ("THTH", 20), ("hthh", 18)] {
        let answer = ask(&format!("pattern-race {pattern}"));
        assert_eq!(answer["mean_draws"], wait.to_string());
        assert_eq!(answer["patterns"][0]["mean_wait"], wait.to_string());
    }
    assert_eq!(ask("pattern-race 66 --symbols 123456")["mean_draws"], "42");
}

#[test]
fn races() {
    for (race, wins, mean) in [
        ("THH HHH", "7/8 1/8", "7"),
        ("THH HHT", "3/4 1/4", "13/2"),
        ("110,101", "2/3 1/3", "6"),
        ("THTH HTHH", "9/14 5/14", "90/7"),
        ("THH HHT --heads 2/3", "5/9 4/9", "61/12"),
        ("THH HHT --symbols TH --chances 1/3,2/3", "5/9 4/9", "61/12"),
        ("HH THT", "5/8 3/8", "15/4"),
        ("ABC CA --chances 1/2,1/3,1/6", "1/4 3/4", "21/2"),
        ("HHT HTT TTH", "1/2 1/4 1/4", "9/2"),
    ] {
        let answer = ask(&format!("pattern-race {race}"));
        assert_eq!(column(&answer["patterns"], "win"), Value::from_iter(wins.split(' ')), "{race}");
        assert!(answer["mean_draws"] == mean && answer["fair_bets_agree"] == true, "{race}");
    }
}

#[test]
fn the_best_reply_depends_on_the_coin() {
    // THH wins unless the first two tosses are HH.
    let answer = ask("pattern-race reply HHT --heads 3/5");
    assert_eq!([&answer["best_reply"], &answer["reply_wins"]], ["THH", "16/25"]);
    // HHH wins if the first HH is followed by H.
    let answer = ask("pattern-race reply HHT --heads 0.9 --most 1");
    assert_eq!(answer["replies"], json!([{"reply": "HHH", "win": "9/10", "win_decimal": 0.9}]));
    assert_eq!(
        column(&ask("pattern-race reply HHT --length 2")["replies"], "reply"),
        json!(["TH", "TT"])
    );
    // These replies are ranked in two blocks.
    let [all, pruned] =
        ["pattern-race reply", "penney"].map(|game| ask(&format!("{game} HHTHTTHHTHTTH")));
    assert_eq!(all["best_reply"], pruned["best_reply"]);
}

#[test]
fn cycles() {
    let answer = ask("pattern-race beats HHH HHT HTT TTH THH");
    assert_eq!(answer["cycle"], json!(["HHT", "HTT", "TTH", "THH"]));
    assert_eq!(answer["unbeaten"], json!([]));
    let answer = ask("pattern-race beats --length 2");
    assert_eq!([&answer["cycle"], &answer["unbeaten"]], [&json!([]), &json!(["HT", "TH"])]);
}

#[test]
fn simulation_agrees() {
    simulates("pattern-race ABC CA BB --chances 1/2,1/3,1/6");
    simulates("pattern-race reply HT --heads 2/3");
    simulates("pattern-race beats HH TH --heads 2/3");
}

#[test]
fn what_is_no_race_is_refused() {
    refuses("pattern-race HTHH TH", "TH is inside HTHH");
    refuses("pattern-race beats HT HT", "given twice");
    refuses("pattern-race HH TH --chances 1/2,1/3", "add to 5/6, not 1");
    refuses("pattern-race HH TH --heads 1", "more than 0");
    refuses("pattern-race HHT THG", "--symbols");
    refuses("pattern-race AB BA --chances 1/2,1/4,1/4", "3 probabilities for the 2 symbols");
    refuses("pattern-race AB AD --symbols ABC", "pattern 2, character 2");
    refuses("pattern-race reply HHT --length 30", "limit");
    refuses("pattern-race reply HHT --length 1", "inside the pattern");
    refuses(&format!("pattern-race {} --simulate", "H".repeat(50)), "limit");
}
