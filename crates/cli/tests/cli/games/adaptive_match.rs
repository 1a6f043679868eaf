//! The values are from a separate brute-force computation.

use super::*;
use serde_json::json;

fn lengths(styles: &str) -> Value {
    ask(&format!("adaptive-match lengths {styles} --games 600"))
}

#[track_caller]
fn is_near(answer: &Value, games: usize, gain: f64) {
    let found = answer["lengths"][games - 1]["gain_decimal"].as_f64().unwrap();
    assert!((found - gain).abs() < 5e-7, "{found}");
}

fn first_four(answer: &Value) -> [&Value; 4] {
    [0, 1, 2, 3].map(|nth| &answer["lengths"][nth]["gain"])
}

#[test]
fn two_losing_styles() {
    let answer = lengths(".45,0,.55 .1,.75,.15");
    assert_eq!(first_four(&answer), ["-1/20", "2/25", "383/8000", "11891/160000"]);
    is_near(&answer, 100, -0.434404);
    is_near(&answer, 600, -0.951075);
    let answer = lengths(".43,0,.57 .06,.84,.1");
    assert_eq!(
        [&answer["best_games"], &answer["best_gain"]],
        [&json!(4), &json!("3595071/50000000")]
    );
}

#[test]
fn a_safe_or_fair_defence() {
    let answer = lengths(".45,0,.55 safe");
    assert_eq!(first_four(&answer), ["0", "59/400", "59/400", "19621/80000"]);
    is_near(&answer, 600, 0.636030);
    assert_eq!(column(&lengths(".3,0,.7 safe")["lengths"], "gain"), json!(vec!["0"; 600]));
    let answer = lengths(".4,0,.6 .15,.7,.15");
    assert_eq!([&answer["lengths"][1]["gain"], &answer["best_games"]], [&json!("3/80"), &json!(9)]);
    is_near(&answer, 9, 0.074053);
    is_near(&answer, 600, 0.018357);
}

#[test]
fn the_policy_attacks_and_then_holds_a_lead() {
    let answer = ask("adaptive-match .45,0,.55 .1,.75,.15 --games 2");
    assert_eq!([&answer["gain"], &answer["first_style"]], ["2/25", "offence"]);
    assert_eq!(column(&answer["policy"], "score_from"), json!([0, -1, 0]));
    assert_eq!(column(&answer["policy"], "style"), json!(["offence", "offence", "defence"]));
}

#[test]
fn beside_a_safe_style_the_other_must_win_over_half_as_often_as_it_loses() {
    for row in ask("adaptive-match map safe --steps 10")["gains"].as_array().unwrap() {
        let [win, loss, gain] =
            ["win", "loss", "best_gain"].map(|key| row[format!("{key}_decimal")].as_f64().unwrap());
        assert_eq!(gain > 0.0, 2.0 * win > loss + 1e-9, "{row}");
    }
}

#[test]
fn simulation_agrees() {
    simulates("adaptive-match .45,0,.55 .1,.75,.15 --games 9");
    simulates("adaptive-match lengths .43,0,.57 .06,.84,.1 --games 9");
    simulates("adaptive-match map .45,0,.55 --games 4 --steps 4");
}

#[test]
fn what_is_no_style_is_refused() {
    refuses("adaptive-match .5,.5 safe --games 2", "three probabilities");
    refuses("adaptive-match .5,.1,.5 safe --games 2", "add to 11/10");
    refuses("adaptive-match .5,0,.5 safe --games 5001", "from 1 to 5000");
}
