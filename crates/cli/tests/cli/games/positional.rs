//! The outcomes of the small m,n,k boards are the well-known ones. The engine's own tests compare
//! it with plain minimax.

use super::*;
use serde_json::json;

#[test]
fn k_in_a_row() {
    for (board, outcome, symmetries) in [
        ("3,3,3", "draw", "8"),
        ("4,3,3", "win", "4"),
        ("4,4,4", "draw", "32"),
        ("5,5,4", "draw", "8"),
    ] {
        let answer = ask(&format!("positional --board {board}"));
        assert_eq!(
            (&answer["outcome"], &answer["symmetries"]),
            (&json!(outcome), &json!(symmetries))
        );
    }
}

#[test]
fn only_the_centre_answers_a_corner() {
    let outcomes = column(&ask("positional moves --board 3,3,3 --after a1")["moves"], "outcome");
    assert_eq!(outcomes, json!(["loss", "loss", "loss", "draw", "loss", "loss", "loss", "loss"]));
    let over = ask("positional --board 3,3,3 --after a1,a2,b1,b2,c1");
    assert_eq!((&over["outcome"], &over["fastest_win"]), (&json!("loss"), &json!(0)));
}

/// Every colouring of its points in two colours has a line of one, so it cannot be drawn.
#[test]
fn the_fano_plane_is_read_in_any_form() {
    let inline = ask("positional '{1,2,3}, {1,4,5}, {1,6,7}' '2 4 6; 2 5 7' '[3,4,7] [3,5,6]'");
    assert_eq!((&inline["outcome"], &inline["symmetries"]), (&json!("win"), &json!("168")));
    let text = "\u{FEFF}# Fano\r\n1,2,3\r\n1, 4, 5\r\n\r\n1,6,7\r\n\"2\",\"4\",\"6\",\r\n2,5,7\n3,4,7\n3,5,6";
    assert_eq!(ask_with(&[("f", text)], "positional --file f")["symmetries"], inline["symmetries"]);
    run_with(&[("f", "p,q,r\na,b,c\n")], "positional --file f").assert_fails(2, "may be a heading");
}

#[test]
fn five_in_a_row_on_five_by_five_has_a_pairing() {
    let answer = ask("positional certificate --board 5,5,5");
    assert_eq!(answer["pairing"].as_array().unwrap().len(), 12);
    assert_eq!(ask("positional certificate --board 3,3,3")["draw_by_pairing"], false);
}

#[test]
fn bad_games_are_refused() {
    refuses("positional --board 15,15,5", "128 points");
    refuses("positional --board 3,3,3 --after 'a1 a1'", "claimed twice");
    refuses("positional --board 3,3,3 --after a1,a2,b1,b2,c1,c2", "won before `c2`");
    refuses("positional 'a b a'", "in the set already");
    refuses("positional a b c", "one pair of quotes");
}
