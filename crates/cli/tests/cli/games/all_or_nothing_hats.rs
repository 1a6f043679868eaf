//! The values are from a separate brute-force computation.

use super::*;

#[test]
fn the_maximum_probability_of_winning() {
    let wins = |team: &str, win: &str| {
        let answer = ask(&format!("all-or-nothing-hats {team}"));
        assert_eq!([&answer["win"], &answer["certainty"]], [win, "exact"], "{team}");
    };
    for (players, colours) in [(3, 2), (3, 3), (2, 5), (1000, 7)] {
        wins(&format!("--players {players} --colours {colours}"), &format!("1/{colours}"));
    }
    for (probabilities, first, all) in [
        ("2/3", 1, "2/3 5/9 14/27 41/81 122/243"),
        ("1/3", 3, "14/27"),
        ("90%,0.1", 2, "41/50 189/250 881/1250 4149/6250"),
        ("1/2 1/3 1/6", 2, "7/18 25/72"),
        // These are from SciPy's integer programming.
        ("1/2 1/3 1/6", 4, "73/216 289/864"),
        (".4 .3 .2 .1", 3, "67/250"),
        (".3 .25 .2 .15 .1", 3, "33/160"),
    ] {
        for (players, win) in (first..).zip(all.split(' ')) {
            wins(&format!("{probabilities} --players {players}"), win);
        }
    }
}

#[test]
fn optimal_sets() {
    for (team, count) in [
        ("4", "2"),
        ("2 --colours 3", "6"),
        ("3 --colours 3", "12"),
        ("2 --colours 4", "24"),
        ("2 --colours 5", "120"),
        ("2 1/2,1/3,1/6", "1"),
        ("3 1/2,1/3,1/6", "4"),
        ("1 --colours 3", "3"),
        // The Latin squares of order 4.
        ("3 --colours 4", "576"),
    ] {
        assert_eq!(
            ask(&format!("all-or-nothing-hats count --players {team}"))["optimal_sets"],
            count
        );
    }
}

#[test]
fn the_printed_table_wins_as_often_as_is_said() {
    let answer = ask("all-or-nothing-hats 1/2,1/3,1/6 --players 3");
    let rows = answer["strategy"].as_array().unwrap();
    let won = |hats: [usize; 3]| {
        let is_right = |row: &&Value| {
            let filled = row["sees"].as_str().unwrap().replace('?', &row["guess"].to_string());
            filled == hats.map(|hat| hat.to_string()).join(" ")
        };
        usize::from(rows.iter().filter(is_right).count() == 3)
            * hats.iter().map(|hat| 3 - hat).product::<usize>()
    };
    assert_eq!((0..27).map(|nth| won([nth / 9, nth / 3 % 3, nth % 3])).sum::<usize>(), 75);
    simulates("all-or-nothing-hats 1/2,1/3,1/6 --players 3");
    simulates("all-or-nothing-hats 0.03 --players 19");
}

#[test]
fn a_search_that_is_cut_short_gives_a_bracket() {
    let answer = ask("all-or-nothing-hats 1/2,1/3,1/6 --players 3 --steps 1");
    let [low, high] =
        ["win_decimal", "win_at_most_decimal"].map(|key| answer[key].as_f64().unwrap());
    assert!(answer["certainty"] == "bracketed" && (low..=high).contains(&(25.0 / 72.0)));
    refuses("all-or-nothing-hats 1/2,1/3,1/6 --players 8", "4096 colourings");
    refuses("all-or-nothing-hats 1/2,1/3 --players 2", "add to 5/6");
    refuses("all-or-nothing-hats 1 --players 2", "above 0");
}
