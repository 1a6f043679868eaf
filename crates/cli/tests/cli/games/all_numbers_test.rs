//! The values of stalks and Cutcake are well known. All are from a separate brute-force computation.

use super::*;
use serde_json::json;

/// The value, and whether F1 and F2 hold throughout.
fn tested(position: &str) -> Value {
    let answer = ask(&format!("all-numbers-test {position}"));
    assert_eq!(answer["all_numbers"], answer["f1_or_f2"]);
    json!([answer["value"], answer["f1"], answer["f2"]])
}

#[test]
fn stalks_shove_and_divisors_pass_f1_and_fail_f2() {
    for (position, value) in [
        ("stalk LR", "1/2"),
        ("stalk LRRL", "3/8"),
        ("stalk LLRL", "7/4"),
        ("stalk LR lr R", "0"),
        ("shove LR", "-3/2"),
        ("shove R.L", "5/2"),
        ("shove .LRL", "3"),
        ("divisors 5 4", "1/2"),
        ("divisors 6,4", "1/8"),
    ] {
        assert_eq!(tested(position), json!([value, true, false]), "{position}");
    }
}

#[test]
fn cutcake_passes_f2_and_is_all_integers() {
    for (size, value) in [("2x2", "0"), ("2x4", "1"), ("3x4", "1"), ("2x6", "2")] {
        assert_eq!(tested(&format!("cutcake {size}")), json!([value, true, true]), "{size}");
    }
    assert_eq!(ask("all-numbers-test cutcake 20x45")["all_integers"], true);
}

#[test]
fn a_failure_names_its_position_and_pair() {
    assert_eq!(tested("domineering 2x2"), json!(["+-1", false, false]));
    // The game is the number 1/2, but one of its literal followers is not.
    let answer = ask("all-numbers-test '{0,{0|-2}|1}'");
    assert_eq!((&answer["value"], &answer["all_numbers"]), (&json!("1/2"), &json!(false)));
    let failure = json!({"fails": "f1_or_f2", "position": "{0|-2}", "value": "{0|-2}",
        "left_option": "0", "right_option": "-2"});
    assert_eq!(answer["failures"][2], failure);
    refuses("all-numbers-test stalk LR.L", "character 3");
    refuses("all-numbers-test divisors 0 4", "from 1");
}
