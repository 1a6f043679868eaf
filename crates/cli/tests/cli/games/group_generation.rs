//! GEN(Z6 x Z6) and DNG of the dihedral groups are published, by Benesh, Ernst and Sieben. The
//! other values are from a separate brute-force computation.

use super::*;
use serde_json::json;

fn nimber(group: &str) -> Value {
    ask(&format!("group-generation {group}"))["nimber"].clone()
}

#[test]
fn cyclic_and_dihedral_groups() {
    let family =
        |words| column(&ask(&format!("group-generation family {words}"))["members"], "nimber");
    assert_eq!(family("cyclic --up-to 12"), json!([2, 2, 1, 2, 4, 2, 1, 2, 4, 2, 1]));
    assert_eq!(family("cyclic --up-to 12 --dng"), json!([1, 1, 0, 1, 3, 1, 0, 1, 3, 1, 0]));
    assert_eq!(family("dihedral --up-to 20"), json!([3, 0, 3, 1, 3, 0, 3, 1]));
    assert_eq!(family("dihedral --up-to 20 --dng"), json!([3, 0, 3, 0, 3, 0, 3, 0]));
}

#[test]
fn search_and_formula_give_the_known_values() {
    let groups = "Z6xZ6 Z2xZ2 Z2xZ4 Z2xZ2xZ2 Q8 Z3xZ3 Z3^3 Z3xZ6 Z3xZ6xZ6 A4 S4 A5";
    for (group, value) in groups.split(' ').zip([1, 1, 0, 0, 0, 2, 1, 0, 0, 3, 0, 1]) {
        assert_eq!(nimber(group), value, "{group}");
        assert_eq!(nimber(&format!("formula {group}")), value, "{group}");
    }
    for group in ["Q8xZ3", "Dih4xZ3^2", "Q8xZ6 --dng", "Z2xZ3xZ2xZ3xZ3", "Z3xZ5xZ2"] {
        assert_eq!(nimber(group), nimber(&format!("formula {group}")), "{group}");
    }
    assert_eq!(ask("group-generation formula Z2^1e18")["certainty"], "bounded");
}

#[test]
fn families_follow_the_classification() {
    // There are 388 non-trivial abelian groups of order at most 200.
    for (family, count) in [
        ("abelian --up-to 200", 388),
        ("generalized-dihedral --up-to 62", 47),
        ("symmetric --up-to 720", 5),
        ("alternating --up-to 360", 4),
    ] {
        for variant in ["", "--dng"] {
            let answer = ask(&format!("group-generation family {family} {variant}"));
            assert_eq!((&answer["compared"], &answer["exceptions"]), (&json!(count), &json!([])));
        }
    }
}

#[test]
fn winning_picks_sums_and_misere_play() {
    assert_eq!(ask("group-generation Z6")["winning_moves"], json!(["{1}", "{5}"]));
    assert_eq!(ask("sum 'group-generation Z6' 'group-generation Dih5 --dng' 'nim 7'")["nimber"], 0);
    // To lose by generating the group is to be forbidden to.
    for group in ["Z4", "Z6", "Dih4", "Dih5", "A4"] {
        let solve =
            |flag| ask(&format!("group-generation {group} {flag}"))["winning_moves"].clone();
        assert_eq!(solve("--misere"), solve("--dng"), "{group}");
    }
}

#[test]
fn permutations_are_read_in_the_usual_notations() {
    for text in [
        "(1,2,3), (2,3,4)",
        "<(1 2 3); (1 2)(3 4)>",
        "(123),(12)(34)",
        "Group([ (7,8,9), (8,9,10) ])",
    ] {
        let answer = ask(&format!("group-generation '{text}'"));
        assert!(
            answer["nimber"] == 3 && answer["subject"].to_string().contains("order 12"),
            "{text}"
        );
    }
    refuses("group-generation '(1 2) (3 4)'", "character 7: put a comma between");
    refuses("group-generation '(1,2)(2,3)'", "2 comes twice");
    refuses("group-generation '(1,2), (1,2,3,4,5,6,7,8)'", "limit of 5040");
    refuses("group-generation '()'", "more than one element");
}

#[test]
fn tables_are_read_with_or_without_headings() {
    for (table, winner) in [
        ("*,e,a,a'\ne,e,a,a'\na,a,a',e\na',a',e,a\n", "{a'}"),
        ("Z3;;;\r\n;a b;e;c\r\ne;a b;e;c\r\nc;e;c;a b\r\na b;c;a b;e\r\n", "{c}"),
        ("e,\"x,y\",(1,2)\n\"x,y\",(1,2),e\n(1,2),e,\"x,y\"", "{(1,2)}"),
        ("2 3 1\n3 1 2\n1 2 3", "{2}"),
        ("a\tb\te\nb\te\ta\ne\ta\tb\na\tb\te", "{b}"),
    ] {
        let answer = ask_with(&[("t", table)], "group-generation --file t");
        assert_eq!((&answer["nimber"], &answer["winning_moves"][1]), (&json!(2), &json!(winner)));
    }
}

#[test]
fn what_is_no_group_is_refused_with_its_cause() {
    for (table, cause) in [
        ("e a b\na b e\nb e x", "line 3: b * b is `x`, which is not an element"),
        ("e a b\na b e\nb a e", "line 3: b * a is `a`, which its column holds already"),
        ("e a b\na b\nb e a", "line 2: there are 2 cells"),
        ("0 1 2\n2 0 1\n1 2 0", "no element is an identity"),
        (
            "0 1 2 3 4\n1 0 3 4 2\n2 4 0 1 3\n3 2 4 0 1\n4 3 1 2 0",
            "(1 * 1) * 2 is 2, but 1 * (1 * 2) is 4",
        ),
    ] {
        run_with(&[("t", table)], "group-generation --file t").assert_fails(2, cause);
    }
    refuses("group-generation D8", "Dih8 for the group of order 16, or Dih4");
    refuses("group-generation S8", "use `formula`");
    refuses("group-generation formula S3xS3", "no formula");
}
