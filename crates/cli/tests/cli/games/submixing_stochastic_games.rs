//! The values of games A and B are from a separate search of all pairs of positional strategies.

use super::*;
use serde_json::json;

const A: &str = "'0 max 1 go 1; 0 max 1 bet 2 1/3; 0 max 1 bet 3 2/3; \
    1 min 4 go 0; 1 min 4 bet 1 1/2; 1 min 4 bet 4 1/2; 2 max 6 bet 2 1/2; 2 max 6 bet 5 1/2; \
    3 min 2 stay 3; 3 min 2 bet 0 1/2; 3 min 2 bet 4 1/2; 4 max 3 stay 4; 4 max 3 go 3; 5 min 0 go 2'";
const B: &str = "'0 max 0 bet 1 1/3; 0 max 0 bet 2 2/3; 0 max 0 go 3; 1 max 2 stay 1; \
    2 min 1 stay 2; 3 min 0 two 1 1/2; 3 min 0 two 0 1/2; \
    3 min 0 three 1 1/4; 3 min 0 three 2 1/4; 3 min 0 three 0 1/2'";

#[test]
fn every_states_value() {
    for (game, payoff, values) in [
        (A, "", "8/3 8/3 4 2 3 4"),
        (A, "--payoff limsup", "10/3 3 6 2 3 6"),
        (A, "--payoff liminf", "4/3 4/3 0 2 3 0"),
        (A, "--above 2", "1 1 1 0 1 1"),
        (A, "--payoff parity", "1 1 1 1 1 1"),
        (A, "--discount 0", "1 4 6 2 3 0"),
        (B, "--payoff parity", "1/2 1 0 1/2"),
        (B, "--payoff mean", "3/2 2 1 3/2"),
    ] {
        let answer = ask(&format!("stochastic-game {game} {payoff}"));
        assert_eq!(
            column(&answer["states"], "value"),
            Value::from_iter(values.split(' ')),
            "{payoff}"
        );
    }
    let answer = ask(&format!("stochastic-game {B} --from 2"));
    assert_eq!(column(&answer["states"], "action"), json!(["go", "stay", "stay", "three"]));
    assert_eq!(answer["value"], "1");
}

#[test]
fn simulation_agrees() {
    for payoff in ["--payoff mean", "--payoff parity", "--above 1", "--discount 3/4"] {
        simulates(&format!("stochastic-game {B} {payoff} --steps 24"));
    }
    simulates(&format!("stochastic-game {A} --payoff liminf --steps 24"));
}

#[test]
fn a_spreadsheet_reads_as_the_plain_rows_do() {
    let sheet = "\u{FEFF}My game;;\r\n\r\nOwner;State;Reward;Next state;Probability;Notes\r\n\
        Max;a;1;a;;safe\r\n;;;b\r\nchance;b;0;c;0,25\r\n;;;d;75%\r\nmin;c;9;c\r\nmin;d;-1;d\r\n";
    let answer = ask_with(&[("g.csv", sheet)], "stochastic-game g.csv --ignore Notes");
    assert_eq!([&answer["value"], &answer["states"][0]["action"]], ["3/2", "to b"]);
}

#[test]
fn shuffles_refute_only_what_is_not_submixing() {
    for payoff in ["mean", "limsup", "liminf", "parity", "mean --above 1", "'limsup + 2*liminf'"] {
        let answer = ask(&format!("stochastic-game shuffle {payoff} --period 3 --colours 0,1"));
        assert!(answer["refuted"] == false && answer["certainty"] == "bounded", "{payoff}");
    }
    // Two constant plays have no spread, and their shuffle has one.
    let answer = ask("stochastic-game shuffle '-liminf + limsup' --colours 2,5");
    assert_eq!(column(&answer["plays"], "cycle"), json!([[2], [5], [2, 5]]));
    assert_eq!(column(&answer["plays"], "payoff"), json!(["0", "0", "3"]));
}

#[test]
fn errors_have_a_line_and_a_cause() {
    for (arguments, cause) in [
        (
            "'a max 1 x a; a max 1 y a .9'",
            "row 2: the probabilities of action `y` in state `a` add to 9/10",
        ),
        ("'a max 1 x a; a max 1 y b'", "row 2: the state `b` is unknown"),
        ("'a max 1 x a; a min 1 y a'", "row 2: the owner is not that of row 1"),
        ("'a max 1 x a; a max 2 y a'", "row 2: the colour is not that of row 1"),
        ("'a chance 1 x a; a chance 1 y a'", "row 2: a state owned by chance has only one action"),
        ("'a me 1 x a'", "row 1: the owner: `me` is not max, min or chance"),
        ("'a,max,1,x,a,0,5'", "row 1: there are too many cells"),
        ("'state owner action next; a max x a'", "row 1: the header has no column `colour`"),
        ("'a max 1.5 x a' --payoff parity", "row 1: the colour: parity needs a whole number"),
        ("'a max 1 x a' --discount 1", "below 1"),
        ("'a max 1 x a' --payoff discounted", "needs --discount"),
        ("'a max 1 x a' --payoff parity --above 1", "only with the mean"),
        ("'a max 1 x a' --from b", "no state `b`"),
        ("shuffle 'mean limsup'", "write a sum"),
        ("shuffle mean --period 9", "shuffles"),
    ] {
        refuses(&format!("stochastic-game {arguments}"), cause);
    }
    run_with(&[("g.csv", "a;max;1,5;x;b\nb;max;1.200;x;a")], "stochastic-game g.csv")
        .assert_fails(2, "line 2, cell 3: the point in 1.200");
    let large: String = (0..=100_000).map(|state| format!("{state},max,0,x,0\n")).collect();
    run_with(&[("g.csv", &large)], "stochastic-game g.csv")
        .assert_fails(2, "line 100001: there may");
}
