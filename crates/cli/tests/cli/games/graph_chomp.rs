//! The formula for bipartite graphs is Khandhawit and Ye's. The other values are from a separate
//! brute-force computation.

use super::*;
use serde_json::json;

fn nimber(graph: &str) -> Value {
    ask(&format!("graph-chomp {graph}"))["nimber"].clone()
}

fn family(words: &str) -> Value {
    ask(&format!("graph-chomp family {words}"))
}

#[test]
fn small_graphs_have_the_known_values_with_no_reduction_too() {
    let graphs = "K2,3 K3,3 K1 K2 K3 K4 K5 K6 K1,1,2 K1,1,3 petersen a-b,b-c,c-a,c-d";
    for (graph, value) in graphs.split(' ').zip([1, 2, 1, 2, 0, 1, 2, 0, 2, 0, 2, 4]) {
        assert_eq!(nimber(graph), value, "{graph}");
        assert_eq!(nimber(&format!("{graph} --no-reduction")), value, "{graph}");
    }
    assert_eq!(column(&family("cycle --up-to 8")["members"], "nimber"), json!([0, 0, 0, 0, 0, 0]));
    assert_eq!(column(&family("wheel --up-to 6")["members"], "nimber"), json!([1, 1, 1, 1]));
}

#[test]
fn kneser_graphs() {
    for (n, k, l, value) in
        [(6, 2, 0, 0), (7, 3, 0, 1), (7, 3, 1, 0), (8, 2, 0, 1), (9, 4, 0, 2), (10, 2, 0, 2)]
    {
        assert_eq!(nimber(&format!("KG({n},{k},{l})")), value);
        assert_eq!(nimber(&format!("formula KG({n},{k},{l})")), value);
    }
    assert_eq!(ask("graph-chomp formula KG(1e18,1e9,5)")["certainty"], "bounded");
}

#[test]
fn families_follow_their_formulas() {
    for (words, count) in [
        ("kneser --up-to 10", 165),
        ("multipartite --up-to 9", 87),
        ("complete --up-to 20", 20),
        ("grid --up-to 12", 19),
    ] {
        let answer = family(words);
        assert_eq!((&answer["compared"], &answer["exceptions"]), (&json!(count), &json!([])));
    }
    for graph in ["Q1", "Q2", "Q3", "P1", "P6", "P7", "C71"] {
        assert_eq!(nimber(&format!("{graph} --no-reduction")), nimber(&format!("formula {graph}")));
    }
}

#[test]
fn moves_and_reductions_use_the_names_given() {
    assert_eq!(ask("graph-chomp a-b,b-c,c-a,c-d")["winning_moves"], json!(["without d"]));
    let chain = ask("graph-chomp reduce 'a-b-c-d-e, c-f'");
    assert_eq!(column(&chain["involutions"], "swaps"), json!([[["a", "e"], ["b", "d"]]]));
    assert_eq!(chain["edges_left"], json!(["c-f"]));
    assert_eq!(ask("graph-chomp reduce J(6,3)")["vertices_left"], json!([]));
    let sum = ask("sum 'graph-chomp K2' 'nim 1'");
    assert_eq!(sum["winning_moves"][0], "Chomp on K2 (order 2, size 1) -> without 1");
    assert_eq!(ask("graph-chomp K2 --misere")["winning_moves"], json!(["without 1", "without 2"]));
}

#[test]
fn one_graph_in_many_forms() {
    // A triangle with a pendant edge, and a lone vertex.
    for text in [
        "a b\nb c\nc a\nc d\ne",
        "\u{FEFF}id;Source;Target\r\n1;a a;b\r\n2;b;c\r\n3;c;a a\r\n4;c;\"d;\"\r\n5;e;\r\n",
        "u,v\n1,2\n2,3\n3,1\n3,4\n5",
        "a-b\nb - c\nc-a\nc-d\ne",
        "0 1 {}\n1 2 {}\n2 0 {}\n2 3 {}\n4",
        ">>graph6<<Dx?\n",
    ] {
        assert_eq!(ask_with(&[("g", text)], "graph-chomp --file g")["nimber"], 4 ^ 1, "{text}");
    }
    let many = [("g", "?\nBw\nC~\nIheA@GUAo\n")];
    let answer = ask_with(&many, "graph-chomp each --file g");
    assert_eq!(column(&answer["graphs"], "nimber"), json!([0, 0, 1, 2]));
    run_with(&many, "graph-chomp --file g").assert_fails(2, "several graphs");
}

#[test]
fn bad_graphs_are_refused() {
    for (text, cause) in [
        ("a,b\nb,c\nb,a", "line 3: the edge b-a is repeated"),
        ("a b\nb b", "line 2: b-b is a loop"),
        ("one,other\na,b\nb,c", "line 1: this row may be a heading"),
        ("4 2\n1 2\n2 3", "line 1: this row may be the size"),
        ("1 2 3\n2 3", "more than two cells"),
        ("a-b c-d", "an edge is written"),
        ("Bw\nC~~", "line 2, character 1"),
    ] {
        run_with(&[("g", text)], "graph-chomp --file g").assert_fails(2, cause);
    }
    refuses("graph-chomp a-b,c-", "an edge is written");
    refuses("graph-chomp KG(5,2,2)", "l < k < n");
    for graph in ["K2000", "J(1024,512)", "J(1025,1)", "KG(1e18,5e17,0)"] {
        refuses(&format!("graph-chomp {graph}"), "use `formula`");
    }
    refuses("graph-chomp K100 --no-reduction", "the limit is 2048");
}
