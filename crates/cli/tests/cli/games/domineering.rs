//! The values are the well-known ones of Winning Ways and of Berlekamp's tables, from memory.

use super::*;
use serde_json::json;

#[test]
fn rectangles_have_their_known_values() {
    for (board, value) in [
        ("1x1", "0"),
        ("2x1", "1"),
        ("1x5", "-2"),
        ("2x2", "+-1"),
        ("2x3", "{2|-1/2}"),
        ("2x4", "miny(2)"),
        ("2x5", "1/2"),
        ("3x3", "+-1"),
        ("3x4", "-3/2"),
        ("4x3", "3/2"),
        ("3x5", "-1"),
        ("4x5", "1"),
        ("5x5", "0"),
        ("../.#", "*"),
        (".#/.#/..", "1/2"),
    ] {
        assert_eq!(ask(&format!("domineering '{board}'"))["value"], value, "{board}");
    }
    let known = "+-(0,{{2|0},2+tiny(2)|{2|0},miny(2)})";
    let value = &ask("domineering 4x4")["value"];
    assert_eq!(ask(&format!("partizan compare {value} '{known}'"))["relation"], "equal");
}

#[test]
fn each_player_has_winning_moves() {
    let answer = ask("domineering 2x3");
    assert_eq!(answer["temperature"], "5/4");
    assert_eq!(answer["left_winning_moves"], json!([[1, 2]]));
    assert_eq!(answer["right_winning_moves"], json!([[1, 1], [1, 2], [2, 1], [2, 2]]));
    for (board, class) in [("5x5", "P"), ("6x6", "N"), ("2x13", "P"), ("4x7", "L"), ("5x6", "R")] {
        assert_eq!(ask(&format!("domineering outcome {board}"))["outcome_class"], class, "{board}");
    }
    refuses("domineering 11x11", "spans 11x11");
}
