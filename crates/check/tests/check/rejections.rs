//! One rejection for each rule that the checker enforces.

use flate2::{Compression, write::GzEncoder};
use grundy_check::{Rejection, Report, check};
use std::io::Write;

const HEADER: &str = "grundy-certificate 1\nrules sprouts normal sphere\n";

/// `1` has nimber 1, `12` and `0` have nimber 0, and `AB|AB` has nimber 1.
const BASE: &str = "\
claim 1 not 0 by 0: 0.0 0.0 / 0
claim 1 is 1
claim AB|AB not 0 by 0: 0.0 0.1 / 0
claim AB|AB is 1
claim 0 is 0
";

fn whole(body: &str) -> String {
    format!("{HEADER}{body}\nend {}\n", body.lines().count())
}

fn run(bytes: impl AsRef<[u8]>) -> Result<Report, Rejection> {
    check(bytes.as_ref(), 1, |_| ())
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn true_statements_are_accepted() {
    let targets = "target 0 loss\ntarget 1+0 win\ntarget 22|BA|AB nimber 0\ntarget 0*9+0*9+1 nimber 1\ntarget ! loss";
    let text = whole(&format!("{BASE}{targets}"));
    let windows = format!("\u{FEFF}# a note\r\n\r\n{}", text.replace('\n', " \r\n"));
    for bytes in [text.as_bytes(), windows.as_bytes(), &gzip(text.as_bytes())] {
        let values: Vec<_> =
            run(bytes).unwrap().proved.iter().map(|proved| (proved.wins, proved.nimber)).collect();
        assert_eq!(
            values,
            [(false, Some(0)), (true, None), (false, Some(0)), (true, Some(1)), (false, Some(0))]
        );
    }
}

#[test]
fn the_version_1_fixture_is_accepted() {
    let report = run(include_bytes!("../data/version-1.cert")).unwrap();
    let nimbers: Vec<_> = report.proved.iter().map(|proved| proved.nimber.unwrap()).collect();
    assert_eq!(nimbers, [0, 0, 1, 1, 1, 0, 0, 0, 1, 3, 0]);
    assert!(report.swaps > 0);
}

#[test]
fn the_version_2_fixtures_are_accepted() {
    let nimbers = |bytes: &[u8]| {
        Vec::from_iter(run(bytes).unwrap().proved.iter().map(|proved| proved.nimber.unwrap()))
    };
    assert_eq!(nimbers(include_bytes!("../data/version-2.cert")), [1, 1, 1]);
    assert_eq!(nimbers(include_bytes!("../data/version-2-misere.cert")), [1, 0]);
    assert_eq!(nimbers(include_bytes!("../data/version-2-misere-swaps.cert")), [0, 0]);
}

#[test]
fn a_claim_on_a_surface_must_name_a_real_child_and_answer_every_kind_of_line() {
    let on_surfaces = |body: &str| {
        run(whole(body)
            .replace("1\nrules sprouts normal sphere", "2\nrules sprouts normal surfaces"))
    };
    for (line, message) in [
        // A line that does not separate needs a handle, and a one-sided line needs a cross-cap.
        ("claim 0*2@T0 not 0 to 0.ab.ab@T0", "not legal"),
        ("claim 0*2@T1 not 0 to 0.abab@T0", "not legal"),
        ("claim 0*2@P1 not 0 to 0.abab@T0", "no earlier claims give nimber 0"),
        ("claim 0*2@T1 not 0 to 0.ab.ab@T0", "no earlier claims give nimber 0"),
        ("claim 0*2@T1 not 0 by 0: z z", "not legal"),
        ("claim 0*2@T1 is 0", "is unanswered"),
        ("target 0*2@T16001 loss", "up to 16000"),
    ] {
        let rejection = on_surfaces(line).unwrap_err().to_string();
        assert!(rejection.contains(message), "{line}: {rejection}");
    }
    assert!(matches!(run(whole("target 0@T1 loss")), Err(Rejection::Malformed(3, _))));
}

#[test]
fn statements_that_do_not_follow_are_unproved() {
    for (line, message) in [
        ("claim 2AB|AB is 0", "`claim 2AB|AB is 0` fails: the move `1: 0.0 0.1 / 0` is unanswered"),
        ("claim 0 not 0 by tree", "no trees in normal play"),
        ("claim 0 is 1", "no earlier claim gives a move to nimber 0"),
        ("claim 0 not 0 by 0: z z / 0", "no earlier claims give nimber 0"),
        ("claim 0.2 not 1 by 0: z z / 0", "no earlier claims give nimber 1"),
        // Illegal moves: no such region, boundary or corner; too few free spots or lives; a join
        // within a boundary; a split across two; ends out of order.
        ("claim 1 not 0 by 1: 0.0 0.0 / 0", "not legal"),
        ("claim 1 not 0 by 0: 0.0 1.0", "not legal"),
        ("claim 1 not 0 by 0: 0.0 0.1 / 0", "not legal"),
        ("claim 0 not 0 by 0: z z", "not legal"),
        ("claim 1 not 0 by 0: 0.0 0.0 / 1", "not legal"),
        ("claim 22 not 0 by 0: 0.0 0.0 / 0", "not legal"),
        ("claim 2a2a not 0 by 0: 0.1 0.3 / 0", "not legal"),
        ("claim 22 not 0 by 0: 0.0 0.1", "not legal"),
        ("claim 2.2 not 0 by 0: 0.0 1.0 / 0", "not legal"),
        ("claim 22 not 0 by 0: 0.1 0.0 / 0", "not legal"),
        ("claim 1 not 0 by 0: 0.0 0.0 / 0 0", "not legal"),
        ("claim 1 not 0 by 0: 0.0 0.0 / 0 9", "not legal"),
        ("rewrite 1A|2A = 2A|2A + *1", "no one swap does that"),
        ("target 0 win", "does not follow"),
        ("target 1 loss", "does not follow"),
        ("target 1 nimber 2", "does not follow"),
        ("target 1+AB|AB win", "does not follow"),
        ("target 0*2 loss", "does not follow"),
        ("target 0*9+0*9+0*9 loss", "does not follow"),
        ("target ! win", "does not follow"),
    ] {
        let rejection = run(whole(&format!("{BASE}{line}\ntarget 0 loss"))).unwrap_err();
        assert!(
            matches!(rejection, Rejection::Unproved(8, _))
                && rejection.to_string().contains(message),
            "{line}: {rejection}"
        );
    }
}

#[test]
fn whole_certificates_that_prove_nothing_are_unproved() {
    let not_zero = "claim 1 not 0 by 0: 0.0 0.0 / 0\nclaim AB|AB not 0 by 0: 0.0 0.1 / 0";
    for (text, message) in [
        // A claim may not rest on a later one, though both are true.
        (whole(&format!("claim 0 is 0\n{BASE}target 0 loss")), "line 3: `claim 0 is 0` fails"),
        (whole("claim 1 is 1\nclaim 1 not 0 by 0: 0.0 0.0 / 0\ntarget 1 win"), "line 3"),
        // Ruling a value out is no nimber, and does not add up over two lands.
        (whole(&format!("{not_zero}\ntarget 1 nimber 1")), "does not follow"),
        (whole(&format!("{not_zero}\ntarget 1+AB|AB win")), "does not follow"),
        (whole("swap 1A = 2A\ntarget ! loss"), "fails the gadget test"),
        (whole("swap 0.0.A = 2A\ntarget ! loss"), "fails the gadget test"),
        (whole("swap 2A = 2B\ntarget ! loss"), "fails the gadget test"),
        (whole("swap 22AB = 2A|2B\ntarget ! loss"), "fails the gadget test"),
        (whole("swap AC|2BC = BC|2AC\ntarget ! loss"), "fails the gadget test"),
        (whole("swap 2A = 0.A\ntarget ! loss"), "must not add lives"),
        (whole("swap 0*4.A = 2A\ntarget ! loss"), "nor have more than 12"),
        (whole(BASE.trim_end()), "no target"),
        (format!("{HEADER}target ! loss\nend 2\n"), "`end` counts 2"),
    ] {
        let rejection = run(&text).unwrap_err();
        assert!(
            matches!(rejection, Rejection::Unproved(..)) && rejection.to_string().contains(message),
            "{text}: {rejection}"
        );
    }
}

#[test]
fn an_upper_bound_needs_every_move_answered_and_rules_out_only_larger_values() {
    let with = |lines: &str| run(whole(lines).replace("certificate 1", "certificate 2"));
    // By the swap, `1A|2A` is won if `2A|2A` does not have nimber 1.
    let bound = "swap 1A = 2A + *1\nclaim 2A|2A at most 1";
    let report = run(include_bytes!("../data/version-2-bounds.cert")).unwrap();
    assert!(report.proved[0].wins && report.proved[0].nimber.is_none());
    for (lines, message) in [
        ("claim 1 at most 0".to_owned(), "is unanswered"),
        (format!("{bound}\ntarget 2A|2A win"), "does not follow"),
        (format!("{bound}\ntarget 1A|2A win"), "does not follow"),
        (format!("{bound}\ntarget 2A|2A nimber 1"), "does not follow"),
        (format!("{bound}\nclaim 2A|2A is 1"), "no earlier claim gives a move to nimber 0"),
    ] {
        let rejection = with(&lines).unwrap_err().to_string();
        assert!(rejection.contains(message), "{lines}: {rejection}");
    }
}

#[test]
fn a_swap_counts_only_if_it_is_listed() {
    let body = "claim 2A|2A not 0 by 0: 0.0 0.1 / 0\nclaim 2A|2A is 1\ntarget 1A|2A loss";
    assert!(run(whole(&format!("swap 1A = 2A + *1\n{body}"))).is_ok());
    assert!(run(whole(body)).is_err());
}

#[test]
fn a_rewrite_must_give_the_result_and_the_heap_of_its_swap() {
    let with = |rewrite: &str| {
        run(whole(&format!("swap 1A = 2A + *1\nrewrite 1A|0.A = {rewrite}\ntarget ! loss")))
    };
    assert!(with("0.A|2A + *1").is_ok() && with("0.A|1A").is_ok());
    assert!(["0.A|2A", "2A|2A + *1", "1A|0.A + *1"].map(with).iter().all(Result::is_err));
}

#[test]
fn a_swap_that_changes_nothing_does_no_harm() {
    assert!(run(whole("swap 1A = 1A\ntarget 1A|2A+1A|1A+1A|2A+1A|1A loss")).is_ok());
    assert!(run(whole("swap 1A = 1A\ntarget 1A|2A+1A|1A loss")).is_err());
}

#[test]
fn malformed_input_is_refused_by_line() {
    let valid = whole("target ! loss");
    let packed = gzip(valid.as_bytes());
    let mut cases: Vec<(Vec<u8>, &str)> = vec![
        (Vec::new(), "not a certificate"),
        (b"\x00\xFF\x1b".to_vec(), "not the plain ASCII"),
        (valid.replace("certificate 1", "certificate 3").into(), "format version 3"),
        (valid.replace("sphere", "torus").into(), "line 2: expected `rules"),
        (valid.replace("end 1\n", "").into(), "cut off"),
        (packed[..packed.len() - 3].to_vec(), "damaged or cut off"),
        ((valid.clone() + "target ! loss").into(), "line 5: text follows `end`"),
        (whole(&"1".repeat(200_000)).into(), "line 3: the line is longer than the limit"),
        (gzip(&vec![b'\n'; 8 << 20]), "expands past the limit"),
    ];
    for (body, message) in [
        ("target ! loss\nswap 0.A = 2A", "must come before"),
        ("believe 0*63 win", "not a statement"),
        ("tree 1", "not a statement"),
        ("claim 1 at most 1", "only from version 2"),
        ("claim 1 is 65536", "not a number in range"),
        ("claim 1 not 0 by 0: z", "expected a move"),
        ("claim 1 not 0 by 0: z y", "not the end of a move"),
        ("target 1A win", "used once in its land"),
        ("target 1a.1a win", "used once on its boundary"),
        ("target 1A|1A|1A win", "used too often"),
        ("target 1A.1A win", "used too often"),
        ("swap 2A|2A = 2A", "used too often"),
        ("target 1A(0)|1A(0) win", "not a spot"),
        ("rewrite 1 = 1 + 2", "or a heap such as"),
        ("target 10 win", "not a spot"),
        ("target 1..1 win", "a boundary is empty"),
        ("target 0*1001 win", "too many lives"),
    ] {
        cases.push((whole(body).into(), message));
    }
    for (bytes, message) in cases {
        let rejection = run(bytes).unwrap_err();
        assert!(
            matches!(rejection, Rejection::Malformed(..))
                && rejection.to_string().contains(message),
            "{message}: {rejection}"
        );
    }
}

#[test]
fn it_imports_no_other_grundy_crate() {
    let manifest = include_str!("../../Cargo.toml");
    assert!(!manifest.lines().any(|line| line.starts_with("grundy") || line.contains("path")));
}

#[test]
fn a_tree_that_would_take_too_long_is_refused() {
    for land in ["0*7", "222222222222222222222", "0*5.1.1.1"] {
        let text = format!("grundy-certificate 1\nrules sprouts misere sphere\ntree {land}\n");
        let rejection = grundy_check::check(text.as_bytes(), 1, |_| ()).unwrap_err();
        assert!(rejection.to_string().contains("at most 24 lives plus spots"), "{rejection}");
    }
}

/// Without a limit on the search for a canonical form, this would not end within a day.
#[test]
fn a_huge_symmetric_target_gets_a_verdict() {
    let letters: Vec<_> = (1..=900).map(|round| format!("A({round})")).collect();
    let star = format!("{}|1{}", letters.join("."), letters.join("|1"));
    let text =
        format!("grundy-certificate 1\nrules sprouts normal sphere\ntarget {star} win\nend 1\n");
    let rejection = grundy_check::check(text.as_bytes(), 1, |_| ()).unwrap_err();
    assert!(rejection.to_string().contains("does not follow"), "{rejection}");
}
