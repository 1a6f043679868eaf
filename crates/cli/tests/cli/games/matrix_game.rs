//! The games are small enough to solve by making each player indifferent, and were solved so.

use super::*;
use serde_json::json;

#[test]
fn values_and_optimal_strategies() {
    for (game, kind, value, probabilities) in [
        ("'3,-1; -2,1'", "zero-sum", "1/7", ["3/7", "4/7", "2/7", "5/7"]),
        ("'-1 3; 1 -2'", "zero-sum", "1/7", ["3/7", "4/7", "5/7", "2/7"]),
        ("'(60%,40%) (1,0); (.9,.1) (.7,.3)'", "constant-sum", "4/5", ["1/3", "2/3", "1/2", "1/2"]),
        ("'1,5 0,0; 0,0 0,5' --layout one", "zero-sum", "3/8", ["1/4", "3/4", "1/4", "3/4"]),
    ] {
        let answer = ask(&format!("matrix-game {game}"));
        assert_eq!([&answer["kind"], &answer["value"]], [kind, value]);
        assert_eq!(column(&answer["mixes"], "chance"), json!(probabilities));
    }
}

#[test]
fn a_degenerate_game_has_a_segment_of_equilibria() {
    let answer = ask("matrix-game '3,3; 2,5; 0,6' '3,3; 2,6; 3,1'");
    let all = &answer["equilibria"];
    assert_eq!(
        column(all, "row_mix"),
        json!([["1", "0", "0"], ["1", "0", "0"], ["0", "1/3", "2/3"]])
    );
    assert_eq!(column(all, "column_mix"), json!([["1", "0"], ["2/3", "1/3"], ["1/3", "2/3"]]));
    assert_eq!(column(all, "component"), json!([1, 1, 2]));
}

#[test]
fn every_way_to_write_a_game_reads_alike() {
    let expected = ask("matrix-game '3,0,1; 0,2,1' '2,0,-1; 0,3,1'")["equilibria"].take();
    assert_eq!(column(&expected, "column_payoff"), json!(["2", "3", "6/5"]));
    for (text, options) in [
        ("\"3,2\",\"0,0\",\"1,-1\"\r\n\"0,0\",\"2,3\",\"1,1\"\r\n", ""),
        ("Title\n;L;M;R\nU;(3, 2);(0, 0);(1, -1)\nD;(0, 0);(2, 3);(1, 1)", ""),
        ("3,2 0,0 1,-1\n0,0 2,3 1,1", "--layout pairs"),
        ("[[(3,2),(0,0),(1,-1)],[(0,0),(2,3),(1,1)]]", ""),
        ("Row\n3,0,1\n0,2,1\nColumn\n2,0,-1\n0,3,1", ""),
        (",L,M,R\nU,3,0,1\nD,0,2,1\n\n,L,M,R\nU,2,0,-1\nD,0,3,1", ""),
        ("3,0;0;1\n0;2;1\n2;0;-1\n0;3;1", "--layout two"),
        ("NFG 1 D \"a \\\"#\\\" {\" {\"\" \"\"} {2 3}\n3 2 0 0 0 0 2.0 6/2 1 -1 1 1", ""),
        (
            "NFG 1 R \"\" {\"A\" \"B\"} {{\"u\" \"u\"} {\"l\" \"\" \"r\"}} \"two\nlines\"\n\
             {{\"\" 2, 3} {\"x\" 3,2} {\"\" 1 1} {\"\" 1, -1}} 2 0 0 1 4 3",
            "",
        ),
    ] {
        let answer = ask_with(&[("game", text)], &format!("matrix-game game {options}"));
        assert_eq!(answer["equilibria"], expected, "{text}");
    }
}

#[test]
fn what_is_ambiguous_or_invalid_is_refused() {
    let start = "NFG 1 R \"\" {\"\" \"\"}";
    for (text, cause) in [
        ("3,5;0,5\n1,5;2,5", "--layout pairs or --layout one"),
        ("\"3,5\",0\n1,2", "--layout pairs or --layout one"),
        ("\"1,000\",\"2,500.5\"", "--layout pairs or --layout one"),
        ("(3,5),(0,0)\n1,(2,2)", "line 2: a cell has one payoff"),
        ("1,2\n3,4\n\n5,6\n7,8", "--header or --no-header"),
        ("1,0\n3,4\n\n5,6\n7,8", "--layout two or --layout one"),
        ("2 2\n\n1 2\n3 4\n\n5 6\n7 8", "--layout two or --layout one"),
        ("a,1\nb,2\n\nb,3\na,4", "same order"),
        ("1,2\n3", "ragged"),
        ("NFG 1 R \"\" {\"\" \"\" \"\"} {1 1 1} 0 0 0", "the game has 3"),
        ("NFG 1 R \"open", "closing quote"),
        (&format!("{start} {{1 2}}\n1 2\n3\n"), "line 3: the file ends where a payoff"),
        (&format!("{start} {{1 1}} 1 2 3"), "more here"),
        (&format!("{start} {{1 1}} {{{{\"\" 1 2}}}} 2"), "from 0 to 1"),
        (&format!("{start} {{1 99999}}"), "from 1 to 2000"),
    ] {
        run_with(&[("game", text)], "matrix-game game").assert_fails(2, cause);
    }
    refuses("matrix-game 1,2 '1;2'", "differ in shape");
}

#[test]
fn simulation_agrees() {
    simulates("matrix-game '3,-1; -2,1'");
    simulates("matrix-game equilibria '(3,2) (0,0); (0,0) (2,3)'");
}
