//! The values follow from the equations of these small games, as the comments show.

use super::*;

const TUG: &str = "a both b lost; b both a won; won 1; lost 0";

/// At b White stays unless ending pays more, and Black can only stay: 1/4 if endless play pays 0.
const STANDOFF: &str = "a white b; a black lost; b white b low; low 1/4; lost 0";

#[test]
fn values_moves_and_bids() {
    // a = b/2 and b = (1 + a)/2.
    let answer = ask(&format!("coin-toss-game '{TUG}' --start b"));
    let found = ["value", "white_move", "black_move", "white_bid"].map(|key| &answer[key]);
    assert_eq!(found, ["2/3", "won", "a", "1/3"]);

    let answer = ask(&format!("bidding-game '{STANDOFF}'"));
    assert_eq!([&answer["lower"], &answer["upper"]], ["1/8", "1/2"]);
    let stuck = &answer["positions"][1];
    assert_eq!([&stuck["white_move"], &stuck["black_move"]], ["low", "pass"]);

    let zugzwang = ask("bidding-game 'a white lost; a black won; won 1; lost 0'");
    assert_eq!([&zugzwang["value"], &zugzwang["white_bid"]], ["1/2", "-1/2"]);
}

#[test]
fn a_spreadsheet_reads_as_plain_text_does() {
    let sheet = "\u{FEFF}Tug of war;;\r\nposition;side;to\r\na;Both;b\r\na;both;lost\r\n;;\r\n\
                 b;both;a;won\r\nwon;end;100%\r\nlost;0;\r\n";
    let read = ask_with(&[("tug.csv", sheet)], "bidding-game tug.csv");
    assert_eq!(read["positions"], ask(&format!("bidding-game '{TUG}'"))["positions"]);
}

#[test]
fn simulation_agrees() {
    simulates(&format!("bidding-game '{TUG}'"));
    simulates(&format!("bidding-game '{STANDOFF}'"));
}

#[test]
fn what_is_no_game_is_refused() {
    refuses("bidding-game 'a white b'", "row 1: `b` has no line");
    refuses("bidding-game 'a whte b; a black b; b 1'", "row 1: `whte` is not a side");
    refuses("bidding-game 'a both b; b 2'", "not from 0 to 1");
    refuses("bidding-game 'a both a; a 1'", "no other line");
    refuses("bidding-game 'a both b; b 1' --start c", "no position `c`");
}
