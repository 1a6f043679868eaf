//! The values are worked out by hand.

use super::*;
use serde_json::json;

/// Each antes 1. The first is dealt a high or a low card and may bet 1 more, and the second may call.
const POKER: &str = r#"EFG 2 R "" { "A" "B" } ""
c "" 1 "" { "high" 1/2 "low" 0.5 } 0
p "" 1 1 "" { "bet" "fold" } 0
p "" 2 1 "" { "call" "fold" } 1 "antes" { 1, -1 }
t "" 1
t "" 0
t "" 2 "" { -1 1 }
p "" 1 2 "" { "bet" "fold" } 0
p "" 2 1 0
t "" 3 "" { -2 2 }
t "" 1
t "" 2
"#;

#[test]
fn poker_has_its_value_and_its_bluff() {
    let found = ask_with(&[("p.efg", POKER)], "game-tree p.efg");
    assert_eq!(found["value"], "1/3");
    assert_eq!(
        column(&found["strategies"], "chance"),
        json!(["1", "0", "1/3", "2/3", "2/3", "1/3"])
    );
}

#[test]
fn a_faulty_tree_is_refused_with_its_line_and_its_cause() {
    for (old, new, cause) in [
        ("0.5", "0.4", "line 2: the probabilities"),
        ("p \"\" 2 1 0", "p \"\" 2 2 0", "line 9: the name of a new information set"),
        ("p \"\" 2 1 0", "p \"\" 3 1 0", "line 9: the number of a player"),
        (
            "p \"\" 2 1 0",
            "p \"\" 2 1 \"\" { \"x\" } 0",
            "line 9: information set 1 had other actions",
        ),
        ("t \"\" 3 ", "t \"\" 2 ", "line 10: outcome 2 had other payoffs"),
        ("{ -2 2 }", "{ -2 2 0 }", "line 10: a `}` after the 2 payoffs"),
        ("t \"\" 2\n", "", "the file ends where a node"),
        ("t \"\" 2\n", "t \"\" 2\nt \"\" 2", "line 13: there is more here"),
        ("p \"\" 2 1 0", "p \"\" 1 1 0", "perfect recall"),
    ] {
        let ran = run_with(&[("p.efg", &POKER.replace(old, new))], "game-tree p.efg");
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{new}: {}", ran.stderr);
    }
}

#[test]
fn a_strategic_form_may_have_three_players() {
    let file = [(
        "g.nfg",
        "NFG 1 R \"\" { \"A\" \"B\" \"C\" } { 2 2 2 } 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 2 3",
    )];
    let pure = ask_with(&file, "matrix-game pure g.nfg");
    assert_eq!(
        column(&pure["equilibria"], "strategies"),
        json!([["1", "1", "1"], ["2", "2", "2"]])
    );
    assert_eq!(ask_with(&file, "matrix-game correlated g.nfg")["total"], "7");
}
