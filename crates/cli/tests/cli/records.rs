//! `sprouts replay` and `sprouts lengths`, as a user runs them.

use crate::common::{Folder, GRUNDY, Ran, finish};
use serde_json::{Value, json};
use std::process::Command;

/// From wgosa.org/Peltier8Plus.htm.
const PUBLISHED: &str = "8+ (AuntBeast* - Peltier) 1(9)2 1(10)1[3,4] 3(11)10 2(12)5 5(13)5 6(14)6[7,8] 7(15)8 6(16@2)14 II";

fn replay(record: &str, options: &[&str]) -> Ran {
    let mut command = Command::new(GRUNDY);
    finish(Folder::new().start(command.args(["sprouts", "replay", record]).args(options)))
}

fn annotated(record: &str) -> Value {
    let ran = replay(record, &["--json"]);
    assert_eq!(ran.status, 0, "{record}: {}", ran.stderr);
    ran.objects().remove(0)
}

fn turns(game: &Value) -> &[Value] {
    game["moves"].as_array().unwrap()
}

#[test]
fn each_position_has_the_value_that_solve_gives() {
    let (game, folder) = (annotated(PUBLISHED), Folder::new());
    assert_eq!((&game["winner"], &game["stated_winner"]), (&json!("II"), &json!("II")));
    assert_eq!(turns(&game).len(), 9);
    for reading in turns(&game).iter().map(|turn| &turn["readings"][0]) {
        let position = reading["position"].as_str().unwrap();
        let solved = folder.json(&format!("sprouts solve --nimber --position {position}"));
        assert_eq!(
            (&reading["outcome"], &reading["nimber"]),
            (&solved["outcome"], &solved["nimber"])
        );
    }
}

#[test]
fn the_losing_move_is_named_with_a_better_one() {
    // Three spots are a win, but an empty loop loses.
    let game = annotated("3+ 1(4)1");
    assert_eq!((&game["decisive_move"], &game["winner"]), (&json!(1), &json!("II")));
    let better = turns(&game)[0]["readings"][0]["winning_move"].as_str().unwrap();
    assert_eq!(Folder::new().json(&format!("sprouts solve {better}"))["outcome"], "loss");
    assert!(replay("3+ 1(4)1", &[]).stdout.contains("move 1, I threw the game away"));
}

#[test]
fn an_ambiguous_move_lists_its_readings() {
    let shown = replay("3+ 1(4)1[2] 2(5)2 1(6)4", &[]).stdout;
    assert!(
        shown.contains("Move 3 is ambiguous") && shown.matches(" gives ").count() == 2,
        "{shown}"
    );
}

#[test]
fn the_marked_record_is_the_first_reading() {
    let loose = annotated("3+ 1(4)1[2] 2(5)2 1(6)4");
    let marked = annotated(loose["record"].as_str().unwrap());
    assert_eq!(turns(&marked)[3]["readings"], json!([turns(&loose)[3]["readings"][0]]));
}

#[test]
fn an_illegal_record_is_refused_with_its_move_and_rule() {
    replay("3+ 1(4)1[2] 2(5)3", &[]).assert_fails(2, "move 2: a line from 2 to 3 would cross");
    let folder = Folder::new();
    folder
        .feed("sprouts replay -", b"# a comment\n\n2+\n  1(3)1\n  1(4)2 1(5)2\n")
        .assert_fails(2, "standard input, line 5, character 9: move 3: spot 1 already has three");
    folder.feed("sprouts replay -", b"\n").assert_fails(2, "holds no record");
    folder.run("sprouts replay 2006-final.txt").assert_fails(2, "cannot read 2006-final.txt");
}

#[test]
fn saved_files_read_as_clean_ones() {
    let folder = Folder::new();
    let typed =
        PUBLISHED.replace(" 2(12)5 ", "\r\n4. 2 (12) 5\r\n").replace("[3,4]", "[3\u{2013}4]");
    let wide = format!("\u{FEFF}{typed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{FEFF}{typed}\r\n").into_bytes(), wide] {
        std::fs::write(folder.path("game.txt"), bytes).unwrap();
        assert_eq!(
            folder.run("sprouts replay game.txt --threads 1").stdout,
            replay(PUBLISHED, &["--threads", "1"]).stdout
        );
    }
}

#[test]
fn a_misere_record_gets_misere_values() {
    let game = annotated("1- 1(2)1 1(3)2");
    assert_eq!((&game["convention"], &game["finished"]), (&json!("misere"), &json!(true)));
    assert_eq!(game["winner"], "I");
    assert_eq!(turns(&game)[0]["readings"][0]["outcome"], "win");
    // A puzzle line from wgosa.org/puzzlein5msol.htm, which the first player wins.
    assert_eq!(annotated("5- 1(6)1[2,3] 2(7)3 1(8)4")["winner"], "I");
}

#[test]
fn names_cannot_drive_the_terminal() {
    assert!(
        replay("1+ (\u{1B}[2JA - B)", &[]).stdout.starts_with("1-spot game, normal play: ?[2JA")
    );
}

#[test]
fn a_limit_leaves_only_early_values_unknown() {
    let example = &Folder::new().json("sprouts lengths 99")["examples"][0]["record"];
    let ran = replay(example.as_str().unwrap(), &["--json", "--time", "2s", "--threads", "1"]);
    ran.assert_fails(3, "time limit");
    let game = ran.objects().remove(0);
    let known: Vec<_> =
        turns(&game).iter().map(|t| t["readings"][0]["outcome"] != "unknown").collect();
    assert!(known.is_sorted() && !known[0] && known[known.len() - 1]);
}

#[test]
fn examples_replay_to_their_length_and_anatomy() {
    let found = Folder::new().json("sprouts lengths 5");
    assert_eq!(
        (&found["certainty"], &found["lengths"]),
        (&json!("exact"), &json!([10, 11, 12, 13, 14]))
    );
    for (example, moves) in found["examples"].as_array().unwrap().iter().zip(10..) {
        let game = annotated(example["record"].as_str().unwrap());
        let count = |part| game["anatomy"][part].as_array().unwrap().len();
        assert_eq!((turns(&game).len(), &game["finished"]), (moves + 1, &json!(true)));
        assert_eq!((count("survivors"), count("pharisees")), (15 - moves, 4 * (moves - 10)));
    }
}

#[test]
fn examples_from_a_position_are_chains_of_positions() {
    let folder = Folder::new();
    let found = folder.json("sprouts lengths --position 2222");
    assert_eq!(found["lengths"], json!([2, 3]));
    for example in found["examples"].as_array().unwrap() {
        let mut parent = "2222";
        for child in example["positions"].as_array().unwrap() {
            let children = folder.run(&format!("sprouts moves --position {parent}")).stdout;
            parent = child.as_str().unwrap();
            assert!(children.lines().any(|line| line == parent));
        }
        assert_eq!(parent, "!");
    }
}

#[test]
fn a_limit_brackets_the_lengths() {
    let ran = Folder::new().run("sprouts lengths 9 --time 0s --json");
    ran.assert_fails(3, "time limit");
    assert_eq!(ran.column("certainty"), json!(["bracketed"]));
    assert_eq!(ran.column("undecided"), json!([Vec::from_iter(18..27)]));
}

#[test]
fn random_play_depends_on_the_seed_and_not_on_threads() {
    let folder = Folder::new();
    let sample = |options| {
        folder.json(&format!("sprouts lengths 6 --games 3000 {options}"))["random_play"].clone()
    };
    let first = sample("--seed 7 --threads 1");
    assert_eq!(first, sample("--seed 7 --threads 3 --plot p.svg"));
    assert_ne!(first["counts"], sample("--seed 8")["counts"]);
    let counts = first["counts"].as_array().unwrap();
    assert_eq!(counts.iter().map(|count| count["games"].as_u64().unwrap()).sum::<u64>(), 3000);
    let svg = String::from_utf8(folder.read("p.svg")).unwrap();
    assert!(svg.starts_with("<svg") && svg.contains("3,000 games with seed 7"));
    folder.run("sprouts lengths 6 --plot q.svg").assert_fails(2, "--games");
}
