//! The values are from a separate brute-force computation. Rows and columns count from 1 here.

use super::*;
use serde_json::json;

#[test]
fn determinacy_and_pure_equilibria() {
    for (form, [row, col], sets, cells) in [
        ("xy/yx", ["yx", "xy"], json!([["x"], ["y"]]), json!([[], []])),
        ("xx/yz", ["yxz", "xyz"], json!(null), json!([[1, 2], [1, 2]])),
        ("xxy/xzz/yzy", ["xyz", "z,x,y"], json!(null), json!([[3], [1]])),
        ("xy/zw", ["yxwz", "zxwy"], json!([["y", "z"], ["x", "w"]]), json!([[2], [2]])),
    ] {
        let answer =
            ask(&format!("equilibrium-transfer {form} --row-order {row} --column-order {col}"));
        assert_eq!(answer["determined"], sets.is_null());
        assert_eq!(answer["undetermined_for"], sets);
        assert_eq!(json!(["row", "column"].map(|side| column(&answer["equilibria"], side))), cells);
        if sets.is_null() {
            assert_eq!(answer["constructed"], json!([cells[0][0], cells[1][0]]));
        }
    }
}

#[test]
fn in_each_census_the_determined_forms_are_those_that_always_have_an_equilibrium() {
    for [rows, columns, outcomes, determined, forms] in [
        [2, 2, 2, 14, 16],
        [3, 3, 2, 266, 512],
        [2, 2, 3, 63, 81],
        [2, 3, 3, 393, 729],
        [3, 3, 3, 6009, 19683],
    ] {
        let answer = ask(&format!(
            "equilibrium-transfer census --rows {rows} --columns {columns} --outcomes {outcomes}"
        ));
        let found = ["forms", "determined", "nash_solvable", "exceptions"].map(|key| &answer[key]);
        assert_eq!(found, [forms, determined, determined, 0]);
    }
}

#[test]
fn a_sheet_of_words_and_a_partial_order() {
    let sheet = "\u{FEFF}A small form\r\n\r\n;L;R\r\nstop;no deal;no deal\r\ngo;win;lose\r\n";
    let orders = "--row-order 'lose<win; no deal' --column-order 'win<no deal<lose'";
    let answer = ask_with(&[("f.csv", sheet)], &format!("equilibrium-transfer f.csv {orders}"));
    assert_eq!(column(&answer["equilibria"], "outcome"), json!(["no deal", "no deal", "lose"]));
}

#[test]
fn invalid_forms_and_orders_are_refused() {
    refuses("equilibrium-transfer win,Win", "spell them alike");
    refuses("equilibrium-transfer xy/z", "ragged");
    for (order, cause) in
        [("x", "`y` is left out"), ("xyq", "`q` is not an outcome"), ("'xy;yx'", "to itself")]
    {
        refuses(
            &format!("equilibrium-transfer xy/yx --row-order xy --column-order {order}"),
            cause,
        );
    }
    refuses("equilibrium-transfer census --rows 8 --columns 8 --outcomes 2", "limit");
}
