//! The identities are the textbook ones of Winning Ways, from memory.

use super::*;
use serde_json::json;

#[test]
fn games_reduce_to_their_canonical_forms() {
    for (game, value) in [
        ("{|}", "0"),
        ("{0|1}", "1/2"),
        ("{-1/2|7}", "0"),
        ("{1/4|1}", "1/2"),
        ("{*|*}", "0"),
        ("{0,*,*3|0,*,*3}", "*2"),
        ("{0|^}", "^^*"),
        ("{^|v}", "*"),
        ("↑ + ⇑∗ + *3", "^3*2"),
        ("{1,*|-1/2}", "{1|-1/2}"),
        ("{{2|1}|0}", "{2|1||0}"),
        ("1+-1", "{2|0}"),
        ("1 + -1", "0"),
        ("±1 + ±2", "+-{3|1}"),
        ("-1^", "-1^"),
        ("-(1^)", "-1v"),
        ("-v", "^"),
        ("-{3|1}", "{-1|-3}"),
        ("{0||0|-2}", "tiny(2)"),
        ("-Tiny(2)", "miny(2)"),
        ("tiny(0)", "^"),
        ("{1e18|} + *4000000000 + ^1000000", "1000000000000000001^1000000*4000000000"),
    ] {
        assert_eq!(ask(&format!("value '{game}'"))["value"], value, "{game}");
        assert_eq!(ask(&format!("partizan compare '{value}' '{game}'"))["relation"], "equal");
    }
}

#[test]
fn games_are_compared() {
    for (pair, relation) in [
        ("^ 0", "greater"),
        ("^ *", "confused"),
        ("^^ *", "greater"),
        ("^ *2", "greater"),
        ("^ 1/1024", "less"),
        ("+-1 -1", "confused"),
        ("tiny(2) tiny(1)", "less"),
    ] {
        assert_eq!(ask(&format!("partizan compare {pair}"))["relation"], relation, "{pair}");
    }
}

#[test]
fn a_game_has_stops_a_mean_and_a_temperature() {
    let keys = ["outcome_class", "left_stop", "right_stop", "mean", "temperature", "birthday"];
    for (game, facts) in [
        ("{2|1||0}", ["N", "1", "0", "3/4", "3/4", "4"]),
        ("{4|1||-1|-2}", ["N", "1", "-1", "1/2", "2", "6"]),
        ("-3/4", ["R", "-3/4", "-3/4", "-3/4", "-1/4", "3"]),
        ("^", ["L", "0", "0", "0", "0", "2"]),
        ("0", ["P", "0", "0", "0", "-1", "0"]),
    ] {
        let answer = ask(&format!("partizan '{game}'"));
        assert_eq!(json!(keys.map(|key| &answer[key])), json!(facts), "{game}");
    }
    let kinds = |game| {
        let answer = ask(&format!("partizan {game}"));
        ["number", "integer", "infinitesimal"].map(|key| answer[key] == true)
    };
    assert_eq!(kinds("-2"), [true, true, false]);
    assert_eq!(kinds("1/2"), [true, false, false]);
    assert_eq!(kinds("miny(1)"), [false, false, true]);
    let file = [("g.txt", "\u{FEFF}# A switch\r\n\r\n{3|1}\r\n")];
    assert_eq!(
        ask_with(&file, "partizan --file g.txt")["left_wall"],
        json!([["3", "0"], ["2", "1"]])
    );
}

#[test]
fn bad_games_are_refused_with_the_place_and_the_cause() {
    for (game, cause) in [
        ("{1|0", "character 5"),
        ("{1,2}", "must separate"),
        ("{2|1|0}", "which bar"),
        ("1/3", "power of two"),
        ("0.5", "fraction"),
        ("{1,|0}", "character 4: a game should be here"),
        ("9e18 + 9e18", "too large"),
        ("{0|1/1152921504606846976}", "too fine"),
        ("^1000000000 + ^", "ups"),
        ("^100000000 + +-1", "too deep"),
        ("*100000 + +-1", "at most *4096"),
        (&"{".repeat(5000), "nested"),
    ] {
        refuses(&format!("partizan '{game}'"), cause);
    }
}

#[test]
fn values_are_read_as_cgsuite_prints_them() {
    let value = |game: &str| ask(&format!("partizan '({game})'"))["value"].take();
    for (printed, plain) in [
        ("+-{1,1*}", "{1,1*|-1,-1*}"),
        ("+-{2|1}", "{{2|1}|{-1|-2}}"),
        ("2Tiny(2)", "{2||2|0}"),
        ("-1/2Miny(1)", "-1/2 + {1|0||0}"),
        ("^<1>", "^"),
        ("^<2>", "{0|v*}"),
        ("^[2]", "{^|*}"),
        ("1v[3]*", "1 - ^ - ^<2> - ^<3> + *"),
    ] {
        assert_eq!(value(printed), value(plain), "{printed}");
    }
    assert_eq!(value("+-{0,{{2|0},2Tiny(2)|{2|0},Miny(2)}}"), ask("domineering 4x4")["value"]);
    refuses("partizan '^<0>'", "a number from 1");
}
