//! The counts are Phillips and Hildebrand's (OEIS A344903). The other values are from a separate
//! brute-force computation.

use super::*;
use serde_json::json;

#[test]
fn best_replies() {
    for (string, reply, win) in
        [("HHH", "THH", "7/8"), ("HHT", "THH", "3/4"), ("HTH", "HHT", "2/3"), ("htt", "HHT", "2/3")]
    {
        let answer = ask(&format!("penney {string}"));
        assert_eq!([&answer["best_reply"], &answer["reply_wins"]], [reply, win]);
    }
    // Only an opening run of 64 tails gets past this reply.
    let answer = ask(&format!("penney {}", "T".repeat(64)));
    assert_eq!(answer["reply_wins"], format!("{}/{}", u64::MAX, 1_u128 << 64));
    assert_eq!(column(&ask("penney HHT THH")["patterns"], "win"), json!(["1/4", "3/4"]));
}

#[test]
fn values_and_optimal_strings() {
    let optimal = |length| ask(&format!("penney-ante optimal --length {length}"));
    for (length, win) in (3..).zip(["1/3", "5/14", "9/26", "17/50", "33/98", "65/194", "129/386"]) {
        assert_eq!(optimal(length)["win"], win);
    }
    assert_eq!(optimal(17)["win"], format!("{}/{}", (1 << 15) + 1, (3 << 15) + 2));
    for (length, strings) in [
        (3, "HTH HTT THH THT"),
        (4, "HTHH THTT"),
        (5, "HTTHH THHTT"),
        (7, "HTHTTHH HTTHTHH HTTTTHH THHHHTT THHTHTT THTHHTT"),
    ] {
        let found = column(&optimal(length)["strings"], "string");
        assert_eq!(found, Value::from_iter(strings.split(' ')));
    }
}

#[test]
fn counts_by_search_and_by_recurrence() {
    let answer = ask("penney-ante count --length 38 --search 17");
    assert!(answer["count"] == "11167140558" && answer["search_agrees"] == true);
    for (nth, count) in [4, 2, 2, 2, 6, 10, 22, 42, 86, 166, 338, 666, 1342].iter().enumerate() {
        assert_eq!(answer["lengths"][nth]["search"], count.to_string());
    }
    let share = ask("penney count --length 1000 --search 3")["share_decimal"].as_f64().unwrap();
    assert!((0.04062..0.04063).contains(&share));
}

#[test]
fn the_cycle_of_length_3() {
    assert_eq!(ask("penney beats")["cycle"], json!(["HHT", "HTT", "TTH", "THH"]));
}

#[test]
fn simulation_agrees() {
    simulates("penney HHT");
    simulates("penney optimal --length 3");
}

#[test]
fn what_is_no_string_is_refused() {
    refuses("penney HXT", "character 2");
    refuses("penney HT", "3 to 64");
    refuses("penney HHT HH", "inside");
    refuses("penney optimal --length 41", "from 3 to 40");
}
