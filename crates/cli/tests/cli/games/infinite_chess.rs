//! The mates against a lone king are from a separate brute-force computation. The others are worked
//! out by hand.

use super::*;
use serde_json::json;

fn solve(pieces: &str, options: &str) -> Value {
    ask(&format!("infinite-chess '{pieces} k(0,0)' {options}"))
}

#[track_caller]
fn mates(pieces: &str, options: &str, moves: u8, keys: &[&str]) -> Value {
    let answer = solve(pieces, options);
    assert_eq!((&answer["mate_in"], &answer["key_moves"]), (&json!(moves), &json!(keys)));
    assert_eq!(
        answer["certainty"],
        if moves == 1 || options.is_empty() { "exact" } else { "bounded" }
    );
    assert_eq!(answer["line"].as_array().unwrap().len(), 2 * usize::from(moves) - 1);
    answer
}

#[test]
fn mate_in_one_is_exact_at_any_distance() {
    mates("R(-1,5) R(1,6) R(4,7)", "", 1, &["R(4,7)-(0,7)"]);
    let key = "R(4,1000000000007)-(0,1000000000007)";
    mates("R(-1,10^12), R(1,-10^12), R(4,10^12+7)", "", 1, &[key]);
    let key = format!("R(-{0},{0})-(0,{0})", 10_u64.pow(18));
    mates("R(-1,-1e18) R(1,-1e18) R(-1e18,1e18)", "--reach 1", 1, &[&key]);
    mates("Q(2,1) Q(-2,-1)", "", 1, &["Q(2,1)-(0,1)", "Q(-2,-1)-(0,-1)"]);
}

#[test]
fn a_discovered_mate_may_have_endless_keys() {
    let keys = ["B(0,3)-(1,4)..", "B(0,3)-(-1,4)..", "B(0,3)-(-1,2)..", "B(0,3)-(1,2).."];
    mates("R(-1,-9) R(1,-9) R(0,9) B(0,3)", "", 1, &keys);
}

#[test]
fn longer_mates_are_proved_but_fastest_only_within_reach() {
    for reach in ["--reach 8", "--reach 14"] {
        let answer = mates("K(2,0) Q(-1,2) R(-2,-1)", reach, 2, &["Q(-1,2)-(-1,4)"]);
        assert_eq!(answer["mate_proved"], true);
    }
    let far = |d| format!("K({d},0) Q(-2,1) R(-3,-1)");
    mates(&far(3), "--reach 7", 2, &["R(-3,-1)-(0,-1)"]);
    mates(&far(4), "--reach 7", 3, &["R(-3,-1)-(0,-1)", "K(4,0)-(3,1)"]);
    for d in [5, 6] {
        mates(&far(d), "--checks-only --up-to 5", d - 1, &["R(-3,-1)-(0,-1)"]);
    }
    let none = solve("K(2,0) Q(-1,2)", "--up-to 2 --reach 14");
    assert_eq!((&none["no_mate_in"], &none["certainty"]), (&json!(2), &json!("bounded")));
}

#[test]
fn a_defence_from_afar_is_found_unless_a_reach_is_given() {
    let pieces = "K(2,0) Q(-1,2) R(-2,-1) b(50,91)";
    assert_eq!(
        mates(pieces, "--reach 8", 2, &["Q(-1,2)-(-2,1)", "R(-2,-1)-(-1,-1)"])["mate_proved"],
        false
    );
    assert_eq!(mates(pieces, "", 2, &["R(-2,-1)-(-1,-1)"])["mate_proved"], true);
}

#[test]
fn stalemate_and_blocks_from_afar() {
    let status = |pieces: &str| ask(&format!("infinite-chess status '{pieces} k(0,0)'"));
    assert_eq!(status("R(-1,5) R(1,6) R(5,1) R(6,-1)")["status"], "stalemate");
    assert_eq!(solve("R(-1,5) R(1,6) R(5,1) R(6,-1)", "--to-move black")["mate_in"], json!(null));
    assert_eq!(status("R(-1,5) R(1,6) R(0,7)")["status"], "checkmate");
    let blocked = status("R(-1,5) R(1,6) R(0,7) r(1e15,3)");
    assert_eq!(blocked["replies"], json!(["r(1000000000000000,3)-(0,3)"]));
}

#[test]
fn illegal_positions_are_refused() {
    for (position, cause) in [
        ("R(1,1) K(5,5)", "Black needs a king"),
        ("k(0,0) R(0,0)", "k(0,0) is on that square"),
        ("k(0,0) k(4,4)", "Black has a king already"),
        ("k(0,0) K(1,1)", "side by side"),
        ("k(0,0) R(0,9)", "R(0,9) gives check"),
        ("k(0,0) R(1,2e18)", "10^18"),
        ("k(0,0) X(1,1)", "character 8"),
    ] {
        refuses(&format!("infinite-chess '{position}'"), cause);
    }
}
