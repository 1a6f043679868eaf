//! The Big Match's value of 1/2 is classical. The other values are from a separate computation.

use super::*;
use serde_json::json;

#[test]
fn a_few_stages_exactly_and_two_thousand_in_brackets() {
    for (game, values, later) in [
        ("big-match", "1/2 1/2 1/2 1/2 1/2 1/2", 0.5),
        ("one-exit", "1/2 11/20 509/870 667759/1091560", 0.969347),
        ("wheel", "1 1/2 4/9 59/144 467/1233", 0.274932),
        ("drift", "1/2 19/36 45631/82674", 0.784030),
    ] {
        let answer =
            ask(&format!("simultaneous-game {game} --stages {}", values.split(' ').count()));
        assert_eq!(column(&answer["horizons"], "value"), Value::from_iter(values.split(' ')));
        let answer = ask(&format!("simultaneous-game limit {game} --stages 2000"));
        assert!(
            ["low", "high"].iter().all(|end| (answer[end].as_f64().unwrap() - later).abs() < 5e-7)
        );
        assert_eq!(
            ask(&format!("simultaneous-game commutes {game}"))["commutative"],
            game != "big-match"
        );
    }
}

#[test]
fn the_big_match() {
    // With n stages to go, the row player stops with probability 1/(n + 1).
    let mixes = column(&ask("simultaneous-game big-match --stages 9")["mixes"], "chance");
    assert_eq!(mixes.as_array().unwrap()[..4], ["1/10", "9/10", "1/2", "1/2"]);
    let answer = ask("simultaneous-game discounted big-match --discount 0.99");
    let [low, high] = ["low", "high"].map(|end| answer[end].as_f64().unwrap());
    assert!(low <= 0.5 && 0.5 <= high && high - low < 1e-10);
    let failure = &ask("simultaneous-game commutes big-match")["failures"][0];
    assert_eq!([&failure["first"], &failure["second"]], [&json!(["0", "0"]), &json!(["0", "1"])]);
    assert_eq!(["end", "chance", "chance_if_swapped"].map(|key| &failure[key]), ["won", "1", "0"]);
}

/// By playing 0 rarely, the row player gains nearly 1 in the long run against any column.
#[test]
fn one_exit_seems_to_tend_to_one() {
    let limit = ask("simultaneous-game limit one-exit")["apparent_limit"].as_f64().unwrap();
    assert!((0.999..=1.0).contains(&limit), "{limit}");
}

#[test]
fn simulation_agrees() {
    simulates("simultaneous-game drift --stages 5 --from 2");
}

#[test]
fn errors_have_a_line_and_a_cause() {
    let uneven = "'a x l 3 b; a y l 1 b; b z l 5 b'";
    assert_eq!(ask(&format!("simultaneous-game {uneven} --stages 2 --own-actions"))["value"], "4");
    for (arguments, cause) in [
        (uneven, "row 1: state `a` lacks the pair (z, l)"),
        ("'a x l 1 a; a y r 1 a'", "row 1: state `a` lacks the pair (x, r)"),
        ("'a x * 1 a; a * l 2 a'", "row 2: this and row 1 both cover the pair (x, l)"),
        (
            "'a x l 1 a 1/3; a x l 1 a 1/3'",
            "row 1: the probabilities of the pair (x, l) add to 2/3",
        ),
        ("'a x l 1 a 1/2; a x l 2 a 1/2'", "row 2: the payoff is not that of row 1"),
        ("'a x l 1 b'", "row 1: the state `b` is unknown"),
        ("'a x l 1e200 a'", "1e100"),
        ("bigmatch", "nor one of big-match"),
        ("one-exit --stages 100", "ask `limit`"),
        ("discounted wheel --discount 1", "from 0 to 0.999999"),
    ] {
        refuses(&format!("simultaneous-game {arguments}"), cause);
    }
}
