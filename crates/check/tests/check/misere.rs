//! One rejection for each rule of misère play that the checker enforces.

use grundy_check::{Rejection, Report, check};

/// `1` is a heap of one, and `2222` a heap of two. Two of those are lost, yet do not cancel.
const BASE: &str = "\
tree 1
tree 2222
claim [1] not 0 by tree
claim [1] not 1 by tree
claim [1] is 2
claim [1]+[1] is 0
";

fn run(body: &str) -> Result<Report, Rejection> {
    run_version(1, body)
}

fn run_version(version: u8, body: &str) -> Result<Report, Rejection> {
    let (head, count) = (format!("grundy-certificate {version}"), body.lines().count());
    let text = format!("{head}\nrules sprouts misere sphere\n{body}\nend {count}\n");
    check(text.as_bytes(), 1, |_| ())
}

#[test]
fn true_statements_are_accepted() {
    let targets =
        "target ! win\ntarget 1 loss\ntarget 2222+2222+1 nimber 1\ntarget 1+1+2222 nimber 2";
    let report = run(&format!("{BASE}{targets}")).unwrap();
    assert!(
        report.misere
            && report.proved.iter().map(|proved| proved.wins).eq([true, false, true, true])
    );
    assert!(run("claim 1 is 0\nclaim 1+1 not 0 by 1: 0.0 0.0 / 0\ntarget 1+1 win").is_ok());
}

#[test]
fn the_version_1_fixture_is_accepted() {
    let report = check(&include_bytes!("../data/version-1-misere.cert")[..], 1, |_| ()).unwrap();
    let values: Vec<_> = report.proved.iter().map(|proved| proved.nimber.unwrap()).collect();
    assert_eq!((values, report.misere), (vec![1, 0, 0, 0, 1, 1], true));
}

#[test]
fn statements_that_do_not_follow_are_unproved() {
    for (line, message) in [
        ("target ! loss", "does not follow"),
        ("target 2222+2222 win", "does not follow"),
        ("target 0*9+0*9 loss", "does not follow"),
        ("target 0*9+0*9 win", "does not follow"),
        ("claim ! is 0", "has no move"),
        ("claim [0] is 1", "rules out the value 0"),
        ("claim [1]+[1]+[1] is 0", "a move in tree [1] is unanswered"),
        ("claim 12 is 0", "is unanswered"),
        ("claim 12+[0] not 1 by tree", "no earlier claims give 1"),
        ("claim [1]+[1] not 0 by tree", "no earlier claims give 0"),
        ("claim 1 not 0 by 0: 0.0 0.0 / 0", "no earlier claims give 0"),
        ("claim [1] not 0 by 0: 0.0 0.0 / 0", "not legal"),
    ] {
        let rejection = run(&format!("{BASE}{line}\ntarget ! win")).unwrap_err();
        let text = rejection.to_string();
        assert!(matches!(rejection, Rejection::Unproved(9, _)) && text.contains(message), "{text}");
    }
    // A claim may not rest on itself or on a later one.
    assert!(run("tree 2222\nclaim [0] is 2\nclaim [0] not 0 by tree\nclaim [0] not 1 by tree\ntarget ! win").is_err());
}

#[test]
fn malformed_statements_are_refused() {
    for (body, message) in [
        ("swap 1A = 2A + *1", "only from version 2"),
        ("rewrite 1 = 1", "only from version 2"),
        ("tree 0*8", "at most 21 lives"),
        ("tree 1\nclaim [1] is 0", "there is no tree [1]"),
        ("claim [x] is 0", "not a number"),
        ("target ! win\ntree 1", "must come before"),
    ] {
        let rejection = run(body).unwrap_err();
        let text = rejection.to_string();
        assert!(matches!(rejection, Rejection::Malformed(..)) && text.contains(message), "{text}");
    }
}

#[test]
fn a_swap_must_pass_the_test_for_misere_play() {
    let prove = |swap: &str| run_version(2, &format!("swap {swap}\ntarget ! win"));
    for swap in ["1A = 2A + *1", "0.A = 2A", "0.AB = 2AB", "2AC|2BC = 2A|2B + *1", "2A|0 = 2A"] {
        assert_eq!(prove(swap).unwrap().swaps, 1, "{swap}");
    }
    for (swap, message) in [
        ("1A = 2A", "fails the gadget test"),
        ("0.A = 2B", "fails the gadget test"),
        ("2A = 1", "fails the gadget test"),
        ("AC|2BC = BC|2AC", "fails the gadget test"),
        // These hold in normal play. The first fails only because the empty game is won.
        ("2A|0.0 = 2A", "fails the gadget test"),
        ("2A|2222|2222 = 2A", "fails the gadget test"),
        ("2A|2222 = 2A + *2", "no heap but *1"),
        ("2A = 0.A", "must not add lives"),
        ("0*5.A = 2A", "more than 12"),
    ] {
        let rejection = prove(swap).unwrap_err();
        let text = rejection.to_string();
        assert!(matches!(rejection, Rejection::Unproved(3, _)) && text.contains(message), "{text}");
    }
}

/// `2A|2A` is a heap of one, so `1A|2A` has the value of the empty game.
#[test]
fn a_swap_is_used_only_if_it_is_listed_and_with_its_heap() {
    let (swap, trees) = ("swap 1A = 2A + *1\n", "tree 2A|2A\n");
    for (line, holds) in [
        ("target 1A|2A nimber 1", true),
        ("target 1A|2A nimber 0", false),
        ("rewrite 1A|2A = 2A|2A + *1\ntarget 1A|2A nimber 1", true),
        ("rewrite 1A|2A = 2A|2A + *1\ntarget 1A|2A nimber 0", false),
        ("rewrite 1A|2A = 2A|2A\ntarget 1A|2A nimber 0", false),
        ("claim 1A|2A+1 not 1 by 2: 0.0 0.0 / 0\ntarget ! win", true),
        ("claim 1A|2A+1 not 0 by 2: 0.0 0.0 / 0\ntarget ! win", false),
    ] {
        assert_eq!(run_version(2, &format!("{swap}{trees}{line}")).is_ok(), holds, "{line}");
        assert!(run_version(2, &format!("{trees}{line}")).is_err(), "{line}");
    }
}

/// `2222` has the value 2, and with `1` beside it 3.
#[test]
fn an_upper_bound_rules_out_only_larger_values_whatever_heap_is_beside_it() {
    let prove = |lines: &str| run_version(2, &format!("tree 1\ntree 2222\n{lines}\ntarget ! win"));
    for (lines, message) in [
        ("claim ! at most 0", "has no move"),
        ("claim [1] at most 1", "a move in tree [1] is unanswered"),
        ("claim 12 at most 5", "is unanswered"),
        ("claim [1] at most 2\ntarget 2222 win", "does not follow"),
        // The move in `[0]` leads to `[1]`, which may have the value 2.
        ("claim [1] at most 2\nclaim [1]+[0] at most 2", "is unanswered"),
    ] {
        let rejection = prove(lines).unwrap_err().to_string();
        assert!(rejection.contains(message), "{lines}: {rejection}");
    }
    assert!(prove("claim [1] at most 2\nclaim [1]+[0] at most 3").is_ok());
    // The options of `[1]+[1]` are `[1]` and `[1]+[0]`, so they may have the value 3 but not 4.
    assert!(prove("claim [1] at most 2\nclaim [1]+[1] at most 4").is_ok());
    assert!(prove("claim [1] at most 2\nclaim [1]+[1] at most 3").is_err());
}

#[test]
fn a_tree_keeps_the_heap_of_a_swap() {
    for (value, holds) in [(1, true), (0, false)] {
        let body = format!("swap 1A = 2A + *1\ntree 1A|2A\ntarget 1A|2A nimber {value}");
        assert_eq!(run_version(2, &body).is_ok(), holds);
    }
}
