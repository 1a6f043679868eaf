//! The values are from a separate brute-force computation.

use super::*;
use serde_json::json;

#[test]
fn the_probabilities_under_each_rule() {
    for (options, key, value) in [
        ("", "win", "26287/52488"),
        ("", "rounds", "119300/19683"),
        ("", "sudden_death", "5921/34992"),
        ("--targets 4,3", "win", "1277/2916"),
        ("--targets 2,1", "win", "2/9"),
        ("--targets 2,1", "rounds", "50/27"),
        ("--rule sequential", "win", "58495/104976"),
        ("--rule sequential --targets 4,3", "win", "2915/5832"),
        ("--rule standard --rounds 0", "win", "2/3"),
        ("--rule standard --rounds 0", "rounds", "20/9"),
        ("--rule standard", "win", "87389/120000"),
        ("--rule standard --second 2/3", "win", "8251/12960"),
        ("--first 0.75 --second 75%", "win", "7461/31250"),
    ] {
        assert_eq!(ask(&format!("penalty-shootout {options}"))[key], value, "{options}");
    }
}

#[test]
fn the_fairest_targets() {
    let answer = ask("penalty-shootout map");
    assert_eq!([&answer["fairest"], &answer["win"]], [&json!([5, 4]), &json!("26287/52488")]);
    assert_eq!(ask("penalty-shootout map --rule sequential")["fairest"], json!([4, 3]));
}

#[test]
fn the_fair_probability() {
    let answer = ask("penalty-shootout fair");
    assert_eq!(answer["certainty"], "bracketed");
    for (end, favours_a) in [("second_low", true), ("second_high", false)] {
        assert!((answer[format!("{end}_decimal")].as_f64().unwrap() - 0.600457).abs() < 5e-7);
        let at = ask(&format!("penalty-shootout --second {}", answer[end]));
        assert_eq!(at["win_decimal"].as_f64().unwrap() > 0.5, favours_a);
    }
    let even = ask("penalty-shootout fair --rule standard");
    assert_eq!([&even["certainty"], &even["second_low"]], ["exact", "3/4"]);
    assert!(ask("penalty-shootout fair --targets 1,3")["second_low"].is_null());
}

#[test]
fn simulation_agrees() {
    for options in ["", "--rule sequential --targets 2,2", "--rule standard", "map --most 3"] {
        simulates(&format!("penalty-shootout {options}"));
    }
}

#[test]
fn what_is_no_shootout_is_refused() {
    refuses("penalty-shootout --first 1", "strictly between");
    refuses("penalty-shootout --targets 5,0", "two numbers from 1 to 1000");
    refuses("penalty-shootout --rounds 3", "--rule standard");
    refuses("penalty-shootout map --rule standard", "no targets");
    refuses("penalty-shootout --first 1e-900 --targets 99,99", "too many digits");
}
