//! The 138 digits, and that the two values agree with three men on 8x8, are Larsson and Wästlund's.
//! The other values are from a separate brute-force computation.

use super::*;

fn value(board: u8, position: &str) -> Value {
    ask(&format!("bidding-chess '{position}' --board {board}"))["value"].take()
}

#[test]
fn bare_kings_are_even() {
    for board in [3, 4, 8] {
        let answer = ask(&format!("bidding-chess ending KvK --board {board}"));
        assert_eq!(answer["distinct_values"], 1);
        assert_eq!(answer["examples"][0]["lower"], "1/2");
    }
}

#[test]
fn small_boards() {
    for (man, three, four, distinct) in [
        ('Q', "5/8", "3/4", 16),
        ('R', "5/8", "23/32", 9),
        ('B', "1/2", "1/2", 4),
        ('N', "3/4", "2731/4096", 50),
    ] {
        assert_eq!(value(3, &format!("Ka1 {man}b1 v Kc3")), three);
        assert_eq!(value(4, &format!("Ka1 {man}b1 v Kd4")), four);
        let ending = ask(&format!("bidding-chess ending K{man}vK --board 4"));
        assert_eq!([&ending["distinct_values"], &ending["positions"]], [distinct, 16 * 15 * 14]);
    }
    for position in ["Ka1 Nd1 v Kd4", "kd4,Nd1,Ka1", "3k/4/4/K2N w - - 0 1"] {
        assert_eq!(value(4, position), "31/48");
    }
    assert_eq!(value(4, "Kd4 v Ka1 Nd1"), "17/48");
    let map = ask("bidding-chess map 'Ka1 Nb1 v Kd4' --board 4 --vary b1");
    assert_eq!(column(&map["squares"], "lower")[2], "31/48");
}

#[test]
fn positions_on_the_ordinary_board() {
    for (man, home, corners) in [
        ('Q', "7543/8192", "993933/1048576"),
        ('R', "14309/16384", "7463/8192"),
        ('B', "5/8", "1/2"),
    ] {
        assert_eq!(value(8, &format!("Ke1 {man}d1 v Ke8")), home);
        assert_eq!(value(8, &format!("Ka1 {man}b1 v Kh8")), corners);
    }
    for (position, value) in [("Ke1 Nd1 v Ke8", 0.729076778991), ("Ka1 Nb1 v Kh8", 0.750822340983)]
    {
        let found = ask(&format!("bidding-chess {position}"))["value_decimal"].as_f64().unwrap();
        assert!((found - value).abs() < 1e-12, "{found}");
    }
}

#[test]
fn endings_on_the_ordinary_board() {
    let ending = |man| {
        let answer = ask(&format!("bidding-chess ending K{man}K"));
        assert_eq!(answer["agree"], true);
        answer
    };
    for (man, largest) in [('B', 16), ('Q', 1 << 28), ('R', 229627505902878720_u64)] {
        assert_eq!(ending(man)["largest_denominator"], largest.to_string());
    }
    assert_eq!(ending('N')["largest_denominator_digits"], 138);
}

#[test]
fn with_the_kings_adjacent_all_is_bid() {
    let answer = ask("bidding-chess Ka1 b2 v Ka2 --board 3");
    assert_eq!([&answer["white_move"], &answer["black_move"]], ["Ka1xa2", "Ka2xa1"]);
    assert_eq!([&answer["white_bid"], &answer["black_bid"]], ["1/2", "1/2"]);
    assert!(column(&answer["moves"], "move").as_array().unwrap().contains(&"b2-b3=N".into()));
}

#[test]
fn simulation_agrees() {
    simulates("bidding-chess 'Ka1 Nb1 v Kc3' --board 3");
}

#[test]
fn what_is_no_position_is_refused() {
    for (words, cause) in [
        ("Ke1 Qd1 Ke8", "one king"),
        ("Ke1 Qe1 ke8", "two men are on e1"),
        ("Ke1 e2 ke8", "not a man on a square"),
        ("Ke1 ke9", "not a square of the 8x8 board"),
        ("Ke1 a8 v Ke8", "first rank or the last"),
        ("k2/4/K2", "rank 2"),
        ("k2/3/K2 --board 4", "another board"),
        ("'4k3/8/8/8/8/8/8/R3K3 w Q -'", "no castling"),
        ("ending KQRvKR", "past the limit"),
        ("ending KPK --board 2", "no room"),
        ("map Ka1 kh8 --vary b2", "no man"),
    ] {
        refuses(&format!("bidding-chess {words}"), cause);
    }
}
