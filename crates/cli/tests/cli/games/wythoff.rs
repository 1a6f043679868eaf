//! The small values are the classic ones. The large ones are from Python's exact `isqrt`, as
//! a = (n + isqrt(5 n^2)) / 2.

use super::*;
use serde_json::json;

#[test]
fn p_positions_follow_the_golden_ratio() {
    let list = &ask("wythoff p-positions --count 9")["positions"];
    assert_eq!(column(list, "a"), json!([0, 1, 3, 4, 6, 8, 9, 11, 12]));
    assert_eq!(column(list, "b"), json!([0, 2, 5, 7, 10, 13, 15, 18, 20]));
    assert_eq!(ask("wythoff nth 1e18")["b"], 2_618_033_988_749_894_848_u64);
    let last = run_with(&[], "wythoff nth 18446744073709551615 --csv").stdout;
    assert!(last.contains("29847458893032750100,48294202966742301715"), "{last}");
}

#[test]
fn nimbers_and_winning_moves() {
    let table = &ask("wythoff nimbers --up-to 9")["nimbers"];
    assert_eq!(column(table, "1"), json!([1, 2, 0, 4, 5, 3, 7, 8, 6, 10]));
    assert_eq!(column(table, "4"), json!([4, 5, 3, 2, 7, 6, 9, 0, 1, 8]));
    assert_eq!(ask("wythoff 7 8")["winning_moves"], json!(["(7,4)", "(1,2)"]));
    assert_eq!(ask("sum 'wythoff 4 6' 'nim 9'")["outcome"], "loss");
    assert_eq!(ask("wythoff 2 2 --misere")["outcome"], "loss");
    assert_eq!(ask("wythoff 3 5 --players 2")["safe_seats"], json!([1]));
}

#[test]
fn huge_heaps_are_exact() {
    // Fibonacci numbers lie closest to the line, on either side by turns: these are F(91) to F(93).
    let (a, b, c) = (4660046610375530309_u64, 7540113804746346429_u64, 12200160415121876738_u64);
    assert_eq!(ask(&format!("wythoff {b} {c}"))["outcome"], "loss");
    assert_eq!(ask(&format!("wythoff {a} {b}"))["outcome"], "win");
    let most = u64::MAX;
    let moves = json!([
        "(0,0)",
        format!("(11400714819323198485,{most})"),
        format!("({most},11400714819323198485)")
    ]);
    assert_eq!(ask(&format!("wythoff {most} {most}"))["winning_moves"], moves);
}

#[test]
fn what_is_past_a_limit_is_refused() {
    refuses("wythoff 1 2 3", "two heaps");
    refuses("wythoff moves 1e6 1e6", "at most 100020001");
    refuses("wythoff 600 600 --players 3", "at most 251001");
}
