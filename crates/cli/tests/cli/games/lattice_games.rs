//! The values are from a separate brute-force computation. The two series for Nim are also recalled
//! from Guo and Miller.

use super::*;
use serde_json::json;

const NORMAL: &str = "1/((1-a^2)(1-b^2))";
const MISERE: &str = "a/(1-a^2) + b^2/((1-a^2)(1-b^2))";

fn lattice(arguments: &str) -> Value {
    ask(&format!("lattice-games {arguments}"))
}

fn refutation(arguments: &str) -> Value {
    let ran = run_with(&[], &format!("lattice-games {arguments} --json"));
    assert_eq!(ran.status, 1, "{}", ran.stderr);
    serde_json::from_str(&ran.stdout).unwrap()
}

#[test]
fn nim_has_its_series_and_its_classes() {
    let normal = lattice("quotient --rules '(1,0) (0,1) (-1,1)'");
    assert_eq!((&normal["series"], &normal["order"]), (&json!(NORMAL), &json!(4)));
    let misere = lattice("quotient --nim 2 --misere");
    assert_eq!((&misere["series"], &misere["certainty"]), (&json!(MISERE), &json!("exact")));
    let classes = json!([[0, 0], [1, 0], [0, 1], [1, 1], [0, 2], [1, 2]]);
    assert_eq!(column(&misere["classes"], "representative"), classes);
    for (options, order) in [("3", 4), ("3 --misere", 6), ("4", 8), ("4 --misere", 10)] {
        assert_eq!(lattice(&format!("quotient --nim {options}"))["order"], order);
    }
}

#[test]
fn defeated_points_change_the_p_set() {
    let list = |options| column(&lattice(&format!("p-positions {options}"))["positions"], "point");
    let two = json!([[0, 1], [0, 4], [1, 2], [2, 0], [2, 4], [3, 2], [4, 0], [4, 4]]);
    assert_eq!(list("--nim 2 --defeated '(0,0) (1,0)' --up-to 4"), two);
    assert_eq!(list("--rules 1,3,4 --up-to 21"), json!([[0], [2], [7], [9], [14], [16], [21]]));
    assert_eq!(
        list("--rules 1,3,4 --up-to 21 --defeated 0"),
        json!([[1], [3], [8], [10], [15], [17]])
    );
}

#[test]
fn points_are_solved_by_proof_by_search_or_by_a_strategy() {
    let huge = "1e18,999999999999999999 --nim 2 --misere";
    for options in [String::new(), format!("--series '{MISERE}'")] {
        let found = lattice(&format!("{huge} {options}"));
        assert_eq!(found["winning_moves"], json!(["(1000000000000000000,999999999999999998)"]));
        assert_eq!(found["certainty"], "exact");
    }
    assert_eq!(lattice("1 0 --nim 2 --misere")["outcome"], "loss");

    // With the one rule (1,1), a point is P when its lesser coordinate is even.
    assert_eq!(lattice("5001,7000 --rules '(1,1)'")["winning_moves"], json!(["(5000,6999)"]));
    refuses("lattice-games 1e12,1e12 --rules '(1,1)'", "too far for a search");
    let found = lattice("1e12,1e13 --rules '(1,1)' --series '(1/(1-a) + b/(1-b))/(1-a^2b^2)'");
    assert_eq!([&found["outcome"], &found["certainty"]], ["loss", "exact"]);
}

#[test]
fn congruence_is_proved_or_said_to_be_bounded() {
    let verdict = |arguments| {
        let found = lattice(&format!("congruent {arguments}"));
        json!([found["congruent"], found["told_apart_by"], found["certainty"]])
    };
    assert_eq!(verdict("0,1 1e18,3 --nim 2 --misere"), json!([true, null, "exact"]));
    assert_eq!(verdict("0,0 0,2 --nim 2 --misere"), json!([false, [0, 0], "exact"]));
    assert_eq!(verdict("0,0 2,2 --rules '(1,1)'"), json!([true, null, "bounded"]));
    assert_eq!(
        verdict("0,0 1e18,1e18 --rules '(1,1)' --series '(1/(1-a) + b/(1-b))/(1-a^2b^2)'"),
        json!([true, null, "exact"])
    );
    let far = serde_json::from_str::<Value>(&run_with(&[], "lattice-games verify --rules '(1,1)' --series '(1/(1-a) + b/(1-b))/(1-a^2b^2) + a^999b^999' --json").stdout).unwrap();
    assert_eq!([&far["holds"], &far["contradiction_at"]], [&json!(false), &json!([999, 999])]);
    assert_eq!(verdict("0,3 0,5 --rules '(1,1)'"), json!([false, [4, 0], "exact"]));
    assert_eq!(lattice("quotient --rules '(1,1)' --up-to 5")["certainty"], "bounded");
}

#[test]
fn strategies_are_verified_or_refuted() {
    for options in [format!("'{NORMAL}'"), format!("'{MISERE}' --misere")] {
        let found = lattice(&format!("verify --nim 2 --series {options}"));
        assert_eq!((&found["holds"], &found["certainty"]), (&json!(true), &json!("exact")));
    }
    let files =
        [("rules", "x,y\r\n1,0\r\n0,1\r\n-1,1\r\n"), ("cones", "(1,0) (2,0)\n0 2 2 0 0 2\n")];
    let found = ask_with(&files, "lattice-games verify --file rules --misere --cones cones");
    assert_eq!(found["holds"], true);

    let wrong = |series| refutation(&format!("verify --nim 2 --series '{series}'"));
    assert_eq!(wrong(MISERE.to_owned())["fails_at"], json!([0, 0]));
    assert_eq!(wrong(format!("{NORMAL} - a^100b^200"))["fails_at"], json!([100, 200]));
    assert_eq!(wrong(format!("{NORMAL} + a^2/(1-a^2b^2)"))["coefficient"], 2);
    let far = "700,700 --rules '(1,1)' --series '(1/(1-a) + b/(1-b))/(1-a^2b^2) - a^700b^700'";
    assert_eq!(refutation(far)["holds"], false);
}

#[test]
fn bad_input_is_refused() {
    refuses("lattice-games 1,1 --rules '(1,-2) (-1,1) (3,0)'", "play need not end");
    refuses("lattice-games 1,1 --rules '(1,0) (0,0)'", "subtracting (0,0) lowers no coordinate");
    refuses("lattice-games 1,1,1 --nim 2", "must have 2 coordinates");
    refuses("lattice-games 0,0 --nim 2 --misere", "defeated");
    for (text, cause) in [("x,y\nNaN,0\n0,1", "line 2"), ("1,0\n(1),1", "line 2, cell 1")] {
        run_with(&[("f", text)], "lattice-games 1,1 --file f").assert_fails(2, cause);
    }
    for (series, cause) in [
        ("1/(1-a)(1-b)", "character 8: put brackets"),
        ("1/(1+a)", "must be like"),
        ("1/((1-a)(1-a^2))", "not independent"),
        ("c", "from a to b"),
    ] {
        refuses(&format!("lattice-games verify --nim 2 --series '{series}'"), cause);
    }
}
