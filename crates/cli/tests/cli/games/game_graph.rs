//! The values are worked out by hand, or are those of the game of taking 1 or 2 from a heap.

use super::*;
use serde_json::json;

#[test]
fn a_long_subtraction_game_has_its_period() {
    let moves = (2..=30_000).rev().map(|n| format!("{n}: {} {}\n", n - 1, n - 2));
    let text = moves.collect::<String>() + "1 0";
    let files = [("g", &text[..])];
    let nimbers = column(&ask_with(&files, "game-graph nimbers --file g")["positions"], "nimber");
    assert_eq!(nimbers, (0..=30_000).rev().map(|n| n % 3).collect::<Value>());
    let solve = |options| ask_with(&files, &format!("game-graph --file g {options}"));
    assert_eq!(solve("--from 29999")["winning_moves"], json!(["29997"]));
    assert_eq!(solve("--from 100 --misere")["outcome"], "loss");
    assert_eq!(solve("--misere")["winning_moves"], json!(["29998"]));
    assert_eq!(ask_with(&files, "sum 'game-graph --file g --from 5' 'nim 3'")["nimber"], 1);
}

#[test]
fn cycles_give_draws_and_are_refused_elsewhere() {
    let graph = "'a -> b -> a; b -> c -> d; e: d c; f: c e'";
    let table = &ask(&format!("game-graph outcomes {graph}"))["positions"];
    assert_eq!(column(table, "outcome"), json!(["draw", "draw", "win", "loss", "win", "loss"]));
    assert_eq!(column(table, "distance"), json!([null, null, 1, 0, 1, 2]));
    assert_eq!(column(table, "best_moves"), json!([["b"], ["a"], ["d"], [], ["d"], ["c", "e"]]));
    for question in ["solve", "moves", "nimbers"] {
        refuses(&format!("game-graph {question} {graph}"), "cycle a -> b -> a");
    }
    refuses("game-graph 'a a'", "game-graph outcomes");
}

#[test]
fn every_form_reads_alike() {
    let read = |text| ask_with(&[("g", text)], "game-graph nimbers --file g")["positions"].clone();
    let clean = read("(1,2) a'\n(1,2) a\na' a\n");
    assert_eq!(column(&clean, "position"), json!(["(1,2)", "a'", "a"]));
    for text in [
        "(1,2)->a'->a, (1,2) → a # arrows",
        "(1,2): a', a\r\n\r\na': a\r\na:",
        "\u{FEFF}\"(1,2)\",a'\n\"(1,2)\",a,\n,\na',a\na',a",
        "My game\nSource;Target\n(1,2);a'\n(1,2);a\na';a",
        "id\tto\tfrom\n1\ta'\t(1,2)\n2\ta\t(1,2)\n3\ta\ta'",
    ] {
        assert_eq!(read(text), clean, "{text}");
    }
    let spaced = read("New York,Boston\nBoston,Salt Lake City");
    assert_eq!(column(&spaced, "position"), json!(["New York", "Boston", "Salt Lake City"]));
}

#[test]
fn what_is_ambiguous_is_refused() {
    for (text, cause) in [
        ("before,after\na,b\nb,c", "line 1: this row may be a heading"),
        ("source target\nsource a", "line 1: this row may be a header"),
        ("a b\nb c d", "line 2: there are more than two cells"),
        ("a -> New York -> b", "a move is written"),
        ("a -> b c", "a move is written"),
        ("a <-> b", "the only arrow"),
        ("# nothing", "no graph"),
    ] {
        run_with(&[("g", text)], "game-graph --file g").assert_fails(2, cause);
    }
    refuses("game-graph 'a b' --from c", "no position `c`");
}
