//! Periods, largest values and rare values are as in Tomek Czajka's tables
//! (github.com/tczajka/octal-games). Other values are from the sources named beside them.

use super::*;
use serde_json::json;

/// The facts of a text report, since JSON would list every heap.
fn facts(command: &str, names: &[&str]) -> Vec<String> {
    let text = run_with(&[], command).stdout;
    let fact = |name: &&str| {
        let rest = text.lines().find_map(|line| line.strip_prefix(&format!("  {name}  ")));
        rest.unwrap_or_default().trim().to_owned()
    };
    names.iter().map(fact).collect()
}

#[test]
fn the_known_periods_are_proved() {
    // The tables have .4, whose sequence is that of .07 one heap later, and of .137 two later.
    for (code, preperiod, period) in [
        (".77", 71, 12),
        ("0.137", 52, 34),
        (".07", 53, 34),
        (".4", 54, 34),
        ("4.0", 1, 2),
        (".45", 498, 20),
        (".156", 3479, 349),
        (".356", 7315, 142),
        (".644", 3256, 442),
        (".165", 5181, 1550),
    ] {
        let answer = ask(&format!("octal {code}"));
        let found = json!([answer["preperiod"], answer["period"], answer["certainty"]]);
        assert_eq!(found, json!([preperiod, period, "exact"]), "{code}");
    }
}

#[test]
fn a_period_needs_just_the_heaps_that_the_theorem_asks_for() {
    // For Kayles the last is 2 * 71 + 2 * 12 + 2 - 1.
    assert_eq!(ask("octal .77 --up-to 166")["certainty"], "bounded");
    assert_eq!(ask("octal .77 --up-to 167")["period"], 12);
}

#[test]
fn long_sequences_with_their_rare_values() {
    let names = [
        "preperiod",
        "period",
        "largest nimber",
        "first heap with that nimber",
        "number of rare heaps",
        "last rare heap",
    ];
    assert_eq!(facts("octal .56", &names), ["326640", "144", "64", "22778", "46", "1795"]);
    assert_eq!(facts("octal .127", &names), ["46578", "4", "56", "24734", "693", "27106"]);
    let names =
        ["period", "bit mask defining rare heaps", "number of rare heaps", "last rare heap"];
    assert_eq!(facts("octal .6 --up-to 30000", &names), ["", "494", "1584", "20627"]);
    // OEIS A046695.
    let officers = json!([0, 0, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 0, 3, 4, 2, 1, 3, 2, 1]);
    assert_eq!(column(&ask("octal .6 --up-to 19")["values"], "nimber"), officers);
}

#[test]
fn winning_moves_are_those_that_leave_nimber_zero() {
    for position in [".77 500 7", ".137 401", "4.07 300 2", ".6 90 41"] {
        let moves = ask(&format!("octal moves {position}"));
        let wins = moves["moves"].as_array().unwrap().iter().filter(|row| row["wins"] == true);
        let wins: Vec<_> = wins.map(|row| row["position"].clone()).collect();
        for most in [1, 9, 1000] {
            let solved = ask(&format!("octal solve {position} --most {most}"));
            assert_eq!(solved["winning_moves"], json!(wins[..most.min(wins.len())]), "{position}");
        }
    }
}

#[test]
fn huge_heaps_sums_and_other_conventions() {
    // 10^18 is 4 more than a multiple of 12, as is 76, where Kayles has nimber 1.
    assert_eq!(ask("octal solve .77 1e18")["nimber"], 1);
    assert_eq!(ask("sum 'octal .77 1e18' 'nim 1'")["outcome"], "loss");
    // The code .333 on heaps up to 3 is Nim.
    for convention in ["--misere", "--players 3"] {
        for heaps in ["1 1", "1 2 3", "2 3", "1 1 1"] {
            let outcome = |game| ask(&format!("{game} {heaps} {convention}"))["outcome"].clone();
            assert_eq!(outcome("octal solve .333"), outcome("nim"));
        }
    }
    // In 4.0 a heap of n always lasts n - 1 moves.
    assert_eq!(ask("octal solve 4.0 9 --misere")["outcome"], "win");
    assert_eq!(ask("octal solve 4.0 10 --misere")["outcome"], "loss");
}

#[test]
fn bad_codes_and_heaps_out_of_reach_are_refused() {
    refuses("octal .78", "place 2");
    refuses("octal 77", "has a point");
    refuses("octal solve .6 1e18 --up-to 1000", "none is proved up to 1000");
}
