//! The counts and the list for three teams are from OEIS A064626, and for two rounds A064422. The
//! other values are from a separate brute-force computation.

use super::*;
use serde_json::json;

fn counts(options: &str) -> Value {
    column(&ask(&format!("football-sequences count {options}"))["counts"], "count")
}

#[test]
fn the_number_of_sequences() {
    assert_eq!(counts("--teams 8"), json!([1, 2, 7, 40, 355, 3678, 37263, 361058]));
    assert_eq!(counts("--teams 5 --scoring 2-0,1-1"), json!([1, 2, 5, 16, 59]));
    assert_eq!(counts("--teams 5 --rounds 2"), json!([1, 4, 40, 748, 13744]));
    let listed = column(&ask("football-sequences count --teams 3 --list")["sequences"], "points");
    let expected = [[0, 3, 6], [0, 4, 4], [1, 1, 6], [1, 2, 4], [1, 3, 4], [2, 2, 2], [3, 3, 3]];
    assert_eq!(listed, json!(expected));
}

#[test]
#[ignore = "takes many minutes"]
fn the_number_of_longer_sequences() {
    let counts = counts("--teams 12 --memory 1G");
    assert_eq!(counts.as_array().unwrap()[8..], [3403613_u64, 31653377, 292547199, 2696619716]);
}

#[test]
fn the_ways_to_a_table() {
    for (points, ways) in [
        ("3,3,3", "2"),
        ("4,4,4,4", "6"),
        ("(1,4,4,7)", "3"),
        ("2,3,4,5", "1"),
        ("6,6,6,6,6", "24"),
        ("4..9", "85"),
        ("7,7,7,7,7,7", "570"),
        ("2,2,3", "0"),
    ] {
        assert_eq!(ask(&format!("football-sequences ways {points}"))["ways"], ways, "{points}");
    }
}

#[test]
fn impossible_tables_have_reasons() {
    for (table, reason) in [
        ("2,2,3", "the draws of team 1 are at least 2"),
        ("3,3,5,5", ""),
        ("1,1,8,9,9", ""),
        ("3,4,5,6,7,8", ""),
        ("0,0,9,9", "top 2 teams have 18 points"),
        (
            "'Team,W,D,L,Pts;A,1,0,0,2;B,0,0,1,0' --scoring 3-0,1-1",
            "team A cannot have points 2, wins 1",
        ),
        ("'W,D,L;0,3,0;0,3,0;1,1,1;1,1,1'", "the draws of teams 1, 2"),
    ] {
        let answer = ask(&format!("football-sequences {table}"));
        assert_eq!(answer["possible"], false, "{table}");
        assert!(answer["reason"].as_str().unwrap().contains(reason), "{answer}");
    }
}

fn points_of(answer: &Value, team: &str) -> u64 {
    let gain = |row: &Value| match () {
        _ if row["team"] == team => row["points"].as_u64(),
        _ if row["opponent"] == team => row["opponent_points"].as_u64(),
        _ => None,
    };
    answer["results"].as_array().unwrap().iter().filter_map(gain).sum()
}

#[test]
fn twenty_teams_in_two_rounds() {
    let points = [91, 89, 82, 68, 66, 63, 60, 60, 52, 49, 48, 48, 47, 46, 48, 39, 36, 26, 24, 16];
    let list = points.map(|each| each.to_string()).join(",");
    let answer = ask(&format!("league-table {list} --rounds 2"));
    assert_eq!(answer["results"].as_array().unwrap().len(), 380);
    (1..).zip(points).for_each(|(team, p)| assert_eq!(points_of(&answer, &team.to_string()), p));
}

#[test]
fn tables_are_read_as_people_save_them() {
    for text in [
        "#,Team,P,W,D,L,GD,Pts\n1,1. FC Köln,4,3,1,0,+5,10\n2,Brighton & Hove Albion,4,1,1,2,-1,4\n\
         3,1860 München,4,1,0,3,-4,3",
        "\u{FEFF}Points table 2026\r\n\r\nPkt.;Verein;S;U;N;Tore\r\n10;1. FC Köln;3;1;0;7:2\r\n\
         4;Brighton & Hove Albion;1;1;2;3:4\r\n3;\"1860 München\";1;0;3;1:5\r\n",
        "Pos Club Won Drawn Lost\n1 1. FC Köln 3 1 0\n2 Brighton & Hove Albion 1 1 2\n3 1860 München 1 0 3",
        "|Team|MP|P|\n|-|-|-|\n|1. FC Köln|4|10|\n|Brighton & Hove Albion|4|4|\n|1860 München|4|3|",
    ] {
        let answer = ask_with(&[("t.csv", text)], "league-table t.csv");
        let names = ["1. FC Köln", "Brighton & Hove Albion", "1860 München"];
        assert_eq!(names.map(|name| points_of(&answer, name)), [10, 4, 3], "{text}");
    }
    let answer =
        ask("league-table 'Team,P,GF,Pts;A,2,5,4;B,1,0,0;C,1,2,1' --unfinished --ignore GF");
    assert_eq!(column(&answer["results"], "result"), json!(["beat", "drew with"]));
}

#[test]
fn what_is_no_table_is_refused() {
    refuses("league-table 'Team,P,Pts;A,2,4;B,1,0;C,1,1'", "--unfinished");
    refuses("league-table 'Team,Pts;A,3;A,0'", "the name `A` is repeated");
    refuses("league-table 'Team,Pts;A,3;B,x'", "row 3, cell 2: the points");
    refuses("league-table 'Team,W,W;A,1,0;B,0,0'", "may each head the column");
    refuses("league-table 'Team,W,D,L,Pts;A,1,0,0,2;B,0,0,1,0'", "do not give 2 points");
    refuses("league-table 1..65", "limit of 64 teams");
    refuses("league-table count --teams 13", "from 1 to 12");
}
