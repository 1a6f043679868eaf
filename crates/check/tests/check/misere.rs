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
    let count = body.lines().count();
    let text = format!("grundy-certificate 1\nrules sprouts misere sphere\n{body}\nend {count}\n");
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
        ("swap 1A = 2A + *1", "unsound in misère play"),
        ("rewrite 1 = 1", "unsound in misère play"),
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
