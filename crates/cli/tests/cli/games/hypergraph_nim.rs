//! The values are from a separate brute-force computation.

use super::*;
use serde_json::json;

#[test]
fn nimbers_by_search_and_by_the_formula() {
    for (position, nimber) in [
        ("1,2,3 --sizes 1,2", 6),
        ("3,3,4 --sizes 1,2", 2),
        ("4,4,4 --sizes 1,2", 0),
        ("4,5,5 --sizes 1,2", 3),
        ("2,4,7 --sizes 1,2", 13),
        ("1,2,3,4 --sizes 2", 5),
        ("3,3,4,4 --sizes 2", 2),
        ("2,2,2,5 --sizes 2", 0),
        ("4,4,5,5 --sizes 2", 1),
        ("1,2,3,4 --cycle", 4),
        ("1,3,2,4 --cycle", 3),
    ] {
        assert_eq!(ask(&format!("hypergraph-nim {position}"))["nimber"], nimber, "{position}");
        assert_eq!(ask(&format!("hypergraph-nim formula {position}"))["formula"], nimber);
    }
}

#[test]
fn the_jm_size_lists_are_those_of_the_theorem() {
    for (options, lists) in [
        ("--piles 3 --up-to 7", json!(["{1,2}"])),
        ("--piles 4 --up-to 5", json!(["{2}", "{1,2,3}"])),
        ("--piles 5 --up-to 4", json!(["{2,3}", "{1,2,3,4}"])),
        ("--piles 6 --up-to 4", json!(["{3}", "{2,4}", "{2,3,4}", "{1,2,3,4,5}"])),
    ] {
        let answer = ask(&format!("hypergraph-nim size-lists {options}"));
        assert_eq!((&answer["holds_for"], &answer["agrees_with_theorem"]), (&lists, &json!(true)));
    }
}

#[test]
fn where_the_formula_first_fails() {
    for (options, failure) in [
        ("--piles 3 --sizes 2", json!([[1, 1, 1], 1, 0, "exact"])),
        ("--piles 4 --sizes 1,3", json!([[0, 0, 1, 1], 0, 2, "exact"])),
        ("--piles 6 --cycle", json!([[0, 1, 1, 0, 1, 1], 0, 2, "exact"])),
        ("--piles 4 --cycle --up-to 5", json!([null, null, null, "bounded"])),
        ("--piles 5 --cycle --up-to 4", json!([null, null, null, "bounded"])),
    ] {
        let answer = ask(&format!("hypergraph-nim check {options}"));
        let keys = ["first_failure", "nimber", "formula", "certainty"];
        assert_eq!(json!(keys.map(|key| &answer[key])), failure, "{options}");
    }
}

#[test]
fn huge_piles_on_symmetric_hypergraphs() {
    // Here y = 4 and t = 6, so U = 6 + (10^18 - 7) mod 4.
    let answer = ask("hypergraph-nim formula 1e18 1e18 1000000000000000003 --sizes 1,2");
    assert_eq!((&answer["nimber"], &answer["certainty"]), (&json!(7), &json!("bounded")));
    let answer = ask("hypergraph-nim formula 1e18 1e18 1e18 --sizes 2");
    assert_eq!((&answer["height"], &answer["nimber"]), (&json!(15 * 10_u64.pow(17)), &Value::Null));
    assert_eq!(ask("hypergraph-nim 1e18 7 1e9 --sizes 1,2")["winning_moves"], json!(["(7,7,7)"]));
    assert_eq!(ask("hypergraph-nim 1e9 1e9 1e9 1e18 --sizes 2")["outcome"], "loss");
}

#[test]
fn edges_may_be_written_in_many_ways() {
    let file = [("c4.csv", "\u{FEFF}from,to\r\n1,2\r\n\r\n2, 3\r\n3,4\r\n4,1 # the last\r\n")];
    for edges in [
        "--edges '1,2 2,3 3,4 4,1'",
        "--edges 1-2,2-3,3-4,4-1",
        "--edges '1 2; 2 3; 3, 4; 4, 1'",
        "--edges '{{1, 2}, {2, 3}, {3, 4}, {4, 1}}'",
        "--file c4.csv",
    ] {
        assert_eq!(ask_with(&file, &format!("hypergraph-nim 1 3 2 4 {edges}"))["nimber"], 3);
        assert_eq!(ask_with(&file, &format!("hypergraph-nim check {edges}"))["holds"], true);
    }
}

#[test]
fn single_piles_as_edges_are_nim_in_every_convention() {
    for convention in ["", "--misere", "--players 3"] {
        let nim = ask(&format!("nim 1 1 3 {convention}"));
        let hypergraph = ask(&format!("hypergraph-nim 1 1 3 --sizes 1 {convention}"));
        assert_eq!(nim["outcome"], hypergraph["outcome"]);
        assert_eq!(nim["winning_moves"], hypergraph["winning_moves"]);
    }
}

#[test]
fn bad_hypergraphs_are_refused() {
    refuses("hypergraph-nim 1 2 3", "--sizes");
    refuses("hypergraph-nim 1 2 3 --sizes 4", "from 1 to the number of piles");
    refuses("hypergraph-nim 1 2 3 --edges '1,2 0,1'", "edge 2: there is no pile 0");
    refuses("hypergraph-nim 1 2 3 --edges '1, 2 2, 3'", "unclear where it ends");
    refuses("hypergraph-nim 1 2 3 --edges '1 2 2 3'", "unclear where it ends");
    refuses("hypergraph-nim 1e6 1e6 1e6 --cycle", "at most 60000");
    refuses("hypergraph-nim check --cycle", "--piles");
    run_with(&[("e", "1 2\n2 2\n")], "hypergraph-nim 1 2 --file e")
        .assert_fails(2, "line 2, cell 2: the edge has pile 2 twice");
}

#[test]
fn a_failed_cell_of_a_spreadsheet_is_no_comment() {
    let ran = run_with(&[("edges.csv", "1,2\n2,#REF!\n")], "hypergraph-nim 1 2 3 --file edges.csv");
    ran.assert_fails(2, "line 2");
}
