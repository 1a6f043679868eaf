//! `--csv`, and the echo of the input, on the Sprouts commands.

use crate::common::Folder;
use serde_json::json;

#[test]
fn every_command_writes_csv_with_a_heading_for_each_cell() {
    let folder = Folder::new();
    std::fs::write(folder.path("game"), "3+ 1(4)1[2] 2(5)2").unwrap();
    for (args, column, cells) in [
        ("solve 2..3 AB.}0.BA.}]!", "input", "2,3,AB.}0.BA.}]!"),
        ("solve 0*2.12 --nimber", "nimber", "3"),
        ("moves 2", "position", "0.AB|AB,1a1a"),
        ("moves 2 --outcome", "outcome", "win,win"),
        ("moves !", "position", ""),
        ("census 2", "shortest", "4"),
        ("table 4 --nimber", "nimber", "0,0,1,1"),
        ("table 0*{1..2}.A|0*{3..4}.A", "k", "3,4,3,4"),
        ("frontier 1..2 --misere", "outcome", "win,loss"),
        ("replay game", "written", ",1(4)1[2],2(5)2"),
        ("lengths 2 --games 9", "moves", "4,5"),
        ("explain 1", "moves", "0,1,2"),
        ("bench 3 --runs 1", "outcome", "win"),
    ] {
        let ran = folder.run(&format!("sprouts {args} --csv"));
        assert_eq!(ran.status, 0, "{args}: {}", ran.stderr);
        let mut reader = csv::Reader::from_reader(ran.stdout.as_bytes());
        let at = reader.headers().unwrap().iter().position(|name| name == column).unwrap();
        let found: Vec<_> = reader.records().map(|row| row.unwrap()[at].to_owned()).collect();
        assert_eq!(found.join(","), cells, "{args}");
    }
    folder.run("sprouts solve 3 --csv --json").assert_fails(2, "cannot be used with");
}

#[test]
fn an_answer_echoes_its_input() {
    let folder = Folder::new();
    let ran = folder.feed("sprouts solve 2 --file - --position 12 --json", b"BA|0.AB # a remark");
    assert_eq!(ran.column("input"), json!(["2", "BA|0.AB", "12"]));
    assert!(
        folder
            .run("sprouts solve BA|0.AB")
            .stdout
            .lines()
            .nth(1)
            .unwrap()
            .starts_with("BA|0.AB   0.AB|AB")
    );
    for command in ["moves", "lengths", "explain"] {
        assert_eq!(folder.json(&format!("sprouts {command} BA|0.AB"))["input"], "BA|0.AB");
    }
}
