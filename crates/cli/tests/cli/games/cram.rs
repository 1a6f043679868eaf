//! The nimbers of rectangles are those on the results page of MCGS, which credits most of them to
//! Lemoine and Viennot.

use super::*;
use serde_json::json;

fn nimber(board: &str) -> Value {
    ask(&format!("cram {board} --most 0"))["nimber"].clone()
}

#[test]
fn rectangles_have_their_published_nimbers() {
    for (columns, expected) in (3..).zip([0, 1, 1, 4, 1, 3, 1, 2, 0]) {
        assert_eq!(nimber(&format!("3x{columns}")), expected, "3x{columns}");
    }
    for (board, expected) in
        [("2x18", 0), ("2x19", 1), ("4x5", 2), ("7x4", 3), ("5x5", 0), ("5x6", 2), ("6x6", 0)]
    {
        assert_eq!(nimber(board), expected, "{board}");
    }
}

#[test]
fn a_strip_is_dawsons_kayles() {
    let mut nimbers = vec![0, 0];
    for cells in 2..=86 {
        let is_option =
            |nimber| (0..cells - 1).any(|left| nimbers[left] ^ nimbers[cells - 2 - left] == nimber);
        nimbers.push((0..).find(|&nimber| !is_option(nimber)).unwrap());
    }
    for cells in [1, 2, 35, 63, 64, 86] {
        assert_eq!(nimber(&format!("1x{cells}")), nimbers[cells], "1x{cells}");
    }
}

#[test]
fn moves_are_shown_on_the_board_as_drawn() {
    // Only the middle domino leaves no move.
    assert_eq!(ask("cram '..#/#../###'")["winning_moves"], json!([".x#/#x./###"]));
    assert_eq!(column(&ask("cram moves 1x4")["moves"], "nimber"), json!([1, 0, 1]));
    assert_eq!(ask("cram 1x4 --misere")["winning_moves"], json!(["xx..", "..xx"]));
    assert_eq!(ask("sum 'cram 3x6' 'nim 4'")["outcome"], "loss");
    // This board is too large to have its moves tried in order.
    let after = ask("cram 3x12")["winning_moves"][0].clone();
    assert_eq!(nimber(after.as_str().unwrap()), 0);
}

#[test]
fn the_mirror_settles_boards_past_the_limit() {
    assert_eq!(nimber("20x20"), 0);
    assert_eq!(ask("cram 1000x1000")["outcome"], "loss");
    let after = ask("cram 10x9")["winning_moves"][0].clone();
    assert_eq!(after.as_str().unwrap().matches("....x..../....x....").count(), 1);
    assert_eq!(nimber(after.as_str().unwrap()), 0);
    refuses("cram 9x9", "at most 48 squares");
    refuses("cram 10x9 --most 2", "at most 48 squares");
    refuses("cram 100x100 --misere", "at most 4096 cells");
}

#[test]
fn files_read_as_drawings_do() {
    for (text, option) in [
        ("# A comment\n#..\n..#\n", ""),
        ("\u{FEFF}X o o\r\n\r\no o X\r\n", ""),
        ("My board;;\nA;B;C\n1;0;0\n0;0;1\n;;\n", "--free 0"),
        ("0\t1\t1\n1\t1\t0", "--free 1"),
    ] {
        let answer = ask_with(&[("b", text)], &format!("cram --file b {option}"));
        assert_eq!(answer["subject"], "Cram #../..#", "{text}");
    }
    for (text, cause) in [
        ("1,0\n0,0\n", "--free '0' or --free '1'"),
        ("...\n..\n", "row 2, column 3"),
        ("NaN,0,1\n0,0,0\n", "row 1, column 1"),
        ("..# top row\n...\n", "row 1, column"),
    ] {
        run_with(&[("b", text)], "cram --file b").assert_fails(2, cause);
    }
}
