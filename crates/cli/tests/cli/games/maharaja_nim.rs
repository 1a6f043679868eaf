//! The values are from a separate brute-force computation.

use super::*;
use serde_json::json;

#[test]
fn p_positions_of_the_game_and_a_variant() {
    let list = &ask("maharaja-nim p-positions --count 12")["positions"];
    assert_eq!(column(list, "a"), json!([0, 1, 2, 4, 7, 8, 9, 11, 12, 14, 15, 17]));
    assert_eq!(column(list, "b"), json!([0, 3, 6, 5, 10, 13, 16, 19, 18, 23, 26, 29]));
    let list = &ask("maharaja-nim p-positions --count 10 --jump 2,3")["positions"];
    assert_eq!(column(list, "a"), json!([0, 1, 3, 4, 5, 9, 10, 11, 12, 13]));
    assert_eq!(column(list, "b"), json!([0, 2, 6, 8, 7, 14, 16, 18, 20, 22]));
    for (n, a, b) in [(100, 161, 259), (1000, 1618, 2618), (100_000, 161_804, 261_804)] {
        let pair = ask(&format!("maharaja-nim nth {n}"));
        assert_eq!((&pair["a"], &pair["b"]), (&json!(a), &json!(b)));
    }
}

#[test]
fn offsets_run_from_minus_four_to_three() {
    // All of these have a below 200,000.
    let stray = ask("maharaja-nim stray --count 123600");
    assert!(ask("maharaja-nim nth 123599")["a"].as_u64().unwrap() < 200_000);
    assert_eq!((&stray["least_offset"], &stray["greatest_offset"]), (&json!(-4), &json!(3)));
    assert_eq!(stray["certainty"], "bounded");
    // From the first four P-positions: (0,0), (1,3), (2,6), (4,5).
    let stray = ask("maharaja-nim stray --count 4");
    assert_eq!(column(&stray["offsets"], "offset"), json!([-2, 0, 1, 2]));
    assert_eq!(column(&stray["offsets"], "first_n"), json!([3, 0, 1, 2]));
    assert!((stray["least_height"].as_f64().unwrap() + 1.472136).abs() < 1e-6);
    assert!((stray["greatest_height"].as_f64().unwrap() - 2.763932).abs() < 1e-6);
}

#[test]
fn nimbers_and_winning_moves() {
    let table = &ask("maharaja-nim nimbers --up-to 9")["nimbers"];
    assert_eq!(column(table, "1"), json!([1, 2, 3, 0, 5, 6, 7, 4, 9, 10]));
    assert_eq!(column(table, "2"), json!([2, 3, 4, 5, 1, 7, 0, 8, 10, 6]));
    assert_eq!(column(table, "3"), json!([3, 0, 5, 1, 2, 4, 8, 9, 6, 7]));
    assert_eq!(ask("maharaja-nim 10 10")["nimber"], 6);
    assert_eq!(ask("maharaja-nim 7 20")["nimber"], 25);
    assert_eq!(ask("maharaja-nim 1 2")["winning_moves"], json!(["(0,0)"]));
    assert_eq!(ask("maharaja-nim 261804 161804")["outcome"], "loss");
    assert_eq!(ask("maharaja-nim 161804 1e18")["winning_moves"], json!(["(161804,261804)"]));
}

#[test]
fn bad_jumps_and_huge_heaps_are_refused() {
    refuses("maharaja-nim 3 4 --jump 2", "two numbers");
    refuses("maharaja-nim 3 4 --jump 2,2", "along a queen's line");
    refuses("maharaja-nim 1e10 1e10 --jump 11,12", "at most 2000000000");
    let far = ask("maharaja-nim nth 1e18 --jump 2,3");
    assert_eq!(
        ask(&format!("maharaja-nim {} {} --jump 2,3", far["a"], far["b"]).replace('"', ""))["outcome"],
        "loss"
    );
}
