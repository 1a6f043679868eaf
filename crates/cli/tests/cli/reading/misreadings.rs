//! Ordinary files that a reader could take for something else. In these tables `/` ends a line.

use super::*;
use serde_json::json;

fn of(command: &str, file: &str) -> Result<Value, String> {
    answer(command, file.replace(" / ", "\n").as_bytes())
}

#[track_caller]
fn gives(command: &str, file: &str, pointer: &str, expected: Value) {
    let found = of(command, file);
    assert_eq!(
        found.as_ref().map(|found| found.pointer(pointer)),
        Ok(Some(&expected)),
        "{found:?}"
    );
}

/// The refusal names the place and the flag, and with the flag the answer is right.
#[track_caller]
fn asks(command: &str, file: &str, [place, flag]: [&str; 2], pointer: &str, expected: Value) {
    let message = of(command, file).unwrap_err();
    let is_clear = message.contains(" may ") && message.contains(", or ");
    assert!(is_clear && message.contains(place) && message.contains(flag), "{message}");
    gives(&format!("{command} {flag}"), file, pointer, expected);
}

const GRAPH: &str = "game-graph --file FILE";
const CHOMP: &str = "graph-chomp --file FILE";
const SETS: &str = "positional --file FILE";
const MATRIX: &str = "matrix-game FILE";
const CHAIN: &str = "markov-chain FILE";
const LEAGUE: &str = "league-table FILE";
const LINES: &str = "a b c / d e f / g h i / a d g / b e h / c f i / a e i / c e g";

#[test]
fn a_hash_within_a_name_starts_no_comment() {
    gives(GRAPH, "from,to / hall,Gate #1 / Gate #1,Gate #2", "/nimber", json!(0));
    gives(CHOMP, "C#,F# / F#,Gate #3 # a real comment", "/nimber", json!(1));
    gives(MATRIX, ",p,q / #1,4,0 / #2,0,4 / rest,1,1", "/value", json!("2"));
    gives(CHAIN, "from,to,chance / in,#7,1 / #7,out,1", "/absorption/1/from", json!("#7"));
}

#[test]
fn an_unknown_column_that_may_be_a_missing_one_is_refused() {
    let game =
        "state,owner,reward,next,likelihood of move / s,max,1,s,0.5 / s,max,1,t,0.5 / t,min,0,t,1";
    let message = of("stochastic-game FILE", game).unwrap_err();
    assert!(
        message.contains("`likelihood of move` may be the missing column `probability`"),
        "{message}"
    );
}

#[test]
fn counts_numbers_and_tags_are_not_points() {
    let draw = || json!("draw");
    asks(SETS, &format!("8 / {LINES}"), ["line 1", "--header"], "/outcome", draw());
    asks(SETS, &format!("{LINES} / FIN"), ["line 9", "--totals"], "/outcome", draw());
    let numbered = "1) a b c / 2) c d e / 3) e f a";
    asks(SETS, numbered, ["line 1", "--labels"], "/points", json!("6"));
    let tagged = "1,2,3,side / 3,4,5,side / 1,4,6,chord";
    asks(SETS, tagged, ["line 1", "--ignore 4"], "/points", json!("6"));
    asks(SETS, "147 / 258 / 369", ["line 1", "--exact-names"], "/points", json!("3"));
    let edges = "no,u,v / 1,2,3 / 2,1,3";
    let nimber = of("hypergraph-nim 1 2 2 --file FILE", "2 3 / 1 3").unwrap()["nimber"].take();
    asks("hypergraph-nim 1 2 2 --file FILE", edges, ["line 2", "--labels"], "/nimber", nimber);
    gives("positional FILE", LINES, "/outcome", draw());
}

#[test]
fn a_summary_in_any_language_is_not_data() {
    asks(CHOMP, "from,to / p,q / q,r / r,p / Razem,3", ["line 5", "--totals"], "/nimber", json!(0));
    asks(GRAPH, "from,to / p,q / q,r / Summa,2", ["line 4", "--totals"], "/nimber", json!(0));
    let race = "position,side,to / s,both,w,l / w,end,1 / l,end,0 / Toplam,1";
    asks("bidding-game FILE", race, ["line 5", "--totals"], "/value", json!("1/2"));
    for (summary, place) in
        [("Ukupno,5,5", "line 4"), ("Snitt,2.5,2.5", "line 4"), ("Best,4,4", "line 4")]
    {
        let game = format!(",p,q / u,4,1 / d,1,4 / {summary}");
        asks(MATRIX, &game, [place, "--totals"], "/value", json!("5/2"));
    }
    asks(MATRIX, ",p,q,worst / u,4,1,1 / d,0,3,0", ["column 4", "--totals"], "/value", json!("2"));
    for summary in ["Totaal,9", "Gemiddeld,3"] {
        let table = format!("Gent,6 / Genk,3 / Luik,0 / {summary}");
        asks(LEAGUE, &table, ["line 4", "--totals"], "/possible", json!(true));
    }
}

#[test]
fn names_that_are_nearly_alike_are_refused() {
    for twin in ["MID", "mid.", "mid_", "ｍｉｄ"] {
        let file = format!("from,to / top,mid / {twin},low");
        asks(GRAPH, &file, ["line 3", "--exact-names"], "/nimber", json!(1));
    }
    for two in ["2.0", "2e0", "NaN"] {
        let file = format!("from,to / 1,2 / {two},3 / 3,1");
        asks(CHOMP, &file, ["line 3", "--exact-names"], "/nimber", json!(2));
    }
    let chain = "from,to,chance / dry,Wet,1 / wet,dry,1";
    asks(CHAIN, chain, ["line", "--exact-names"], "/states", json!(3));
    assert!(of("rota FILE", "Eve / eve / Max").unwrap_err().contains("spelling of `Eve`"));
    gives(GRAPH, "from,to / top,Zo\u{EB} / Zoe\u{308},low", "/nimber", json!(0));
}

#[test]
fn row_numbers_and_headings_are_not_entries() {
    asks(MATRIX, "0,1 / 4,1 / 1,4", ["line 1", "--header"], "/value", json!("5/2"));
    gives(
        "invariant-games --file FILE",
        ",a,b / 0,2,1 / 1,4,7",
        "/subject",
        json!("The set (2,1) (4,7)"),
    );
    let rules = |file| {
        of("lattice-games p-positions --up-to 2 --file FILE", file).unwrap()["subject"].take()
    };
    assert_eq!(rules(",a,b / 0,1,0 / 1,1,2"), rules("1 0 / 1 2"));
    assert_eq!(rules("y,x / 0,1 / 2,1"), rules("1 0 / 1 2"));
    assert!(
        of("invariant-games --file FILE", "x,y / ,2 / 3,5").unwrap_err().contains("line 2, cell 1")
    );
    let form = "equilibrium-transfer FILE";
    gives(form, ",near,far / high,x,y / low,y,x", "/outcomes", json!(["x", "y"]));
    gives("rota FILE", "sep=; / Eve / Max", "/rota/0", json!({"day": 1, "Eve": 1, "Max": 2}));
    let message = of("cram --file FILE", "QQQ / ... / ..#").unwrap_err();
    assert!(message.contains("line 1") && message.contains("not marks"), "{message}");
}

#[test]
fn a_mark_that_may_group_thousands_is_refused() {
    let game = ";p;q / u;4.000;1.000 / d;1.000;4.000";
    asks(MATRIX, game, ["line 2, cell 2", "--decimal comma"], "/value", json!("2500"));
    let message = of("invariant-games --file FILE", "3,000 / 4,500").unwrap_err();
    assert!(message.contains("3,000 may be one number or two"), "{message}");
}

#[test]
fn a_league_is_read_by_its_sums_and_not_its_language() {
    for header in
        ["Clube,J,V,E,D,Pts", "Club,J,G,N,P,Pts", "Squadra,G,V,N,P,Pt", "Equipo,PJ,G,E,P,Pts"]
    {
        let table = format!("{header} / Faro,2,2,0,0,6 / Braga,2,0,1,1,1 / Beja,2,0,1,1,1");
        gives(LEAGUE, &table, "/possible", json!(true));
    }
}

#[test]
fn what_other_programs_print_is_read() {
    for [first, second] in [["Player 1", "Player 2"], ["Row player", "Column player"]] {
        let game = format!("{first} / 2 0 / 0 1 /  / {second} / 1 0 / 0 2");
        gives(MATRIX, &game, "/count", json!(3));
    }
    let nashpy = "Row player: / [[2 0] /  [0 1]] /  / Column player: / [[1 0] /  [0 2]]";
    gives(MATRIX, nashpy, "/count", json!(3));
    let plain = of(CHAIN, "0.9 0.1 / 0.4 0.6").unwrap()["stationary"].take();
    assert!(plain.to_string().contains("4/5"));
    for printed in [
        "array([[0.9, 0.1], /        [0.4, 0.6]])",
        "     [,1] [,2] / [1,]  0.9  0.1 / [2,]  0.4  0.6",
    ] {
        gives(CHAIN, printed, "/stationary", plain.clone());
    }
    gives(CHOMP, "p -> q / q -> r / r -> p", "/nimber", json!(0));
    // The example in the description of sparse6 is a triangle, an edge and two lone vertices.
    let listed = of("graph-chomp 0-1,0-2,1-2,5-6,3,4", "").unwrap()["nimber"].take();
    for sparse6 in [":Fa@x^", ">>sparse6<<:Fa@x^"] {
        gives(&format!("graph-chomp '{sparse6}'"), "", "/nimber", listed.clone());
    }
    gives("graph-chomp p,q,r,s,t", "", "/nimber", json!(1));
    gives("game-graph end:", "", "/outcome", json!("loss"));
}

#[test]
fn the_answer_says_what_was_read() {
    let note = "Read FILE: 2 moves and 3 positions (top, mid, low). Skipped: line 1, column `by`.";
    gives(GRAPH, "Our game / from,to,by / top,mid,Eve / mid,low,Max", "/notes", json!([note]));
}
