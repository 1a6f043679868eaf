//! The values are from a separate brute-force computation.

use super::*;
use serde_json::json;

#[test]
fn the_odds_of_two_layouts() {
    for (race, odds) in [
        ("2/3,1/3 2,1 3,0", ["19/27", "0", "8/27"]),
        ("2/3,1/3 2,1 3,0 --separate", ["39565/87808", "10613/43904", "27017/87808"]),
        ("1/2,1/3,1/6 2,1,0 1,1,1", ["23/48", "29/150", "131/400"]),
    ] {
        let answer = ask(&format!("counter-race race {race}"));
        assert_eq!([&answer["win"], &answer["draw"], &answer["loss"]], odds);
    }
}

#[test]
fn mean_clearing_times() {
    let layouts = &ask("counter-race fastest 2/3,0,1/3 --counters 3")["layouts"];
    assert_eq!(column(layouts, "layout"), json!([[2, 0, 1], [3, 0, 0], [1, 0, 2], [0, 0, 3]]));
    assert_eq!(column(layouts, "mean_time"), json!(["13/3", "9/2", "37/6", "9"]));
}

#[test]
fn the_fastest_layout_can_be_beaten_and_sometimes_all_are() {
    for (counters, fastest, time, unbeaten) in [
        ("4", [3, 1, 0], "831/125", json!([[2, 1, 1]])),
        ("4 --separate", [3, 1, 0], "831/125", json!([[3, 1, 0]])),
        ("5", [3, 2, 0], "5046/625", json!([])),
        ("6", [4, 2, 0], "29374/3125", json!([[3, 2, 1]])),
    ] {
        let answer = ask(&format!("counter-race 1/2,1/3,1/6 --counters {counters}"));
        assert_eq!([&answer["fastest"], &answer["unbeaten"]], [&json!([fastest]), &unbeaten]);
        assert_eq!(answer["mean_time"], time);
    }
    let mix = &ask("counter-race 1/2,1/3,1/6 --counters 5")["mix"];
    assert_eq!(column(mix, "layout"), json!([[4, 1, 0], [3, 1, 1], [2, 2, 1]]));
    // The first is 59810/1269362.
    assert_eq!(column(mix, "chance"), json!(["29905/634681", "54237/1269362", "1155315/1269362"]));
}

#[test]
fn simulation_agrees() {
    simulates("counter-race 1/2,1/3,1/6 --counters 5");
    simulates("counter-race race 2/3,1/3 2,1 3,0 --separate");
    simulates("counter-race fastest 2/3,1/3 --counters 2");
}

#[test]
fn impossible_layouts_are_refused() {
    refuses("counter-race race 1,0 2,0 1,1", "box 2, which is never called");
    refuses("counter-race race 1/2,1/2 2 1,1", "each of the 2 boxes");
    refuses("counter-race race 1/2,1/2 0,0 1,1", "from 1 to 500 counters");
    refuses("counter-race 1/2,1/3 --counters 2", "add to 5/6");
    refuses("counter-race .2,.2,.2,.2,.2 --counters 100", "more layouts than the limit");
}
