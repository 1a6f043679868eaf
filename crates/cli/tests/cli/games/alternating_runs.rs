//! The values to ten items are from OEIS A059427. The others are from a separate computation.

use super::*;

#[test]
fn rows_and_single_counts() {
    for (n, row) in [
        (2, "2"),
        (4, "2 12 10"),
        (5, "2 28 58 32"),
        (7, "2 124 836 1852 1682 544"),
        (8, "2 252 2766 9576 14622 10332 2770"),
    ] {
        let found = column(&ask(&format!("alternating-runs {n}"))["row"], "count");
        assert_eq!(found, row.split(' ').collect::<Value>());
    }
    for (place, count) in [
        ("10 5", "650892"),
        ("15 7", "78008308520"),
        ("20 10", "137859277100421240"),
        ("25 16", "2958426817799212938660960"),
        ("5 5", "0"),
        ("5 0", "0"),
    ] {
        assert_eq!(ask(&format!("alternating-runs count {place}"))["count"], count);
    }
}

#[test]
fn the_distribution_has_the_classical_moments() {
    // They are (2n - 1)/3 and (16n - 29)/90.
    let distribution = ask("alternating-runs 100");
    assert_eq!([&distribution["mean"], &distribution["variance"]], ["199/3", "1571/90"]);
    assert_eq!(ask("alternating-runs 4")["row"][2]["chance"], "5/12");
    simulates("alternating-runs 9");
    simulates("alternating-runs count 7 4");
}

#[test]
fn the_formula_the_recurrence_and_the_listing_agree() {
    for n in (2..=20).chain([150]) {
        let answer = ask(&format!("alternating-runs check {n}"));
        assert_eq!(column(&answer["row"], "formula"), column(&answer["row"], "recurrence"));
        assert_eq!(answer["listing_agrees"].as_bool(), (n <= 9).then_some(true));
    }
    refuses("alternating-runs 1e5", "from 2 to 10000");
}
