//! The command-line contract, through the built program.

use crate::common::{Folder, Ran, finish};
use serde_json::{Value, json};
use std::process::Command;

fn feed(args: &str, input: &[u8]) -> Ran {
    Folder::new().feed(&format!("sprouts {args}"), input)
}

fn run(args: &str) -> Ran {
    feed(args, b"")
}

#[test]
fn solve_answers_in_input_order() {
    let ran = feed("solve 3 --position 12 --file - 1..2 0.0.AB|AB --nimber --json", b"1\n");
    assert_eq!((ran.status, ran.stderr.as_str()), (0, ""));
    assert_eq!(ran.column("position"), json!(["0*3", "12", "1", "0", "0*2", "0*2.AB|AB"]));
    assert_eq!(ran.column("outcome"), json!(["win", "loss", "win", "loss", "loss", "win"]));
    assert_eq!(ran.column("nimber"), json!([1, 0, 1, 0, 0, 2]));
    let [first, second, third, ..] = &ran.objects()[..] else { panic!() };
    assert_eq!(
        (second.get("winning_move"), &third["winning_move"]),
        (Some(&Value::Null), &json!("!"))
    );
    assert_eq!(
        [&first["convention"], &first["surface"], &first["certainty"]],
        ["normal", "sphere", "exact"]
    );
    assert!(first["expanded"].as_u64().unwrap() > 0 && first["seconds"].is_f64());
    assert_eq!(run("solve 3 --json").objects()[0].get("nimber"), None);
}

#[test]
fn the_winning_move_is_a_listed_move_to_a_loss() {
    let reply = run("solve 10 --json").objects()[0]["winning_move"].clone();
    let moves = run("moves 10 --outcome --json").objects();
    assert_eq!(moves.iter().find(|child| child["position"] == reply).unwrap()["outcome"], "loss");
}

#[test]
fn text_output() {
    assert_eq!(run("moves 2").stdout, "0.AB|AB\n1a1a\n");
    assert!(
        run("moves 2 --nimber")
            .stdout
            .starts_with("position  outcome   nimber\n0.AB|AB   win            2\n")
    );
    assert!(
        run("solve --position 1")
            .stdout
            .lines()
            .nth(1)
            .is_some_and(|row| row.starts_with("1         win") && row.ends_with('!'))
    );
    assert!(run("census 2").stdout.contains("game trees                  10\n"));
    assert!(run("table 7").stdout.contains("7 of 7 exact outcomes agree"));
}

#[test]
fn census_and_table_as_json() {
    let census = &run("census 3 --json").objects()[0];
    assert_eq!([&census["game_trees"], &census["shortest"], &census["longest"]], [55, 6, 8]);
    let table = run("table 5..6 --json");
    assert_eq!(
        [table.column("spots"), table.column("conjecture"), table.column("agrees")],
        [json!([5, 6]), json!(["win", "loss"]), json!([true, true])]
    );
}

#[test]
fn files_read_alike_however_they_were_saved() {
    let text = "\u{FEFF}# two\r\n0*3\r\n\r\n \"1 . AB | AB\" ,,\t# é\r\n";
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for input in [
        b"0*3\n1.AB|AB",
        text.as_bytes(),
        b"0*3\r1.AB|AB #\xE9\r",
        &utf16(u16::to_le_bytes),
        &utf16(u16::to_be_bytes),
    ] {
        assert_eq!(
            feed("solve --file - --json", input).column("position"),
            json!(["0*3", "1.AB|AB"])
        );
    }
}

#[test]
fn bad_input_is_status_2_and_nothing_is_solved() {
    for (args, input, message) in [
        ("solve 3 0.1A", &b""[..], "target, character 4: letter `A` is used once"),
        ("solve 0.A.B|0.AB", b"", "\n    0.A.B|0.AB\n        ^\n"),
        ("solve 20..1", b"", "character 5: the range runs backwards; did you mean 1..20?"),
        ("solve 1..99999999999999999999999", b"", "character 4: a start has at most 1000 spots"),
        ("solve 2222", b"", "Use --position"),
        ("solve --position 0*99999999999", b"", "--position, character 3: a position has at most"),
        (
            "solve --file -",
            b"0\n# note\n  1a1b1a1b\n",
            "standard input, line 3, character 8: letters `a` and `b`",
        ),
        ("solve --file -", b"0*3,1\n", "several columns"),
        ("solve --file -", b"\x1b[2J\xFF\x00", "line 1, character 1: '\\u{1b}' cannot appear"),
        ("solve --file -", b"# nothing\n", "holds no position"),
        ("solve --file -", &vec![b' '; 17 << 20], "larger than the limit"),
        ("solve --file no-such-file", b"", "cannot read no-such-file"),
        ("solve 3 --threads 0", b"", "--threads"),
        ("solve 3 --memory lots", b"", "such as 512M"),
        ("solve 3 --time soon", b"", "such as 90s"),
        ("solve", b"", "required"),
        ("moves 1..3", b"", "not a range"),
        ("census 50", b"", "50 is not in"),
        ("table 0*3", b"", "character 2: expected a number of spots"),
        ("bench 3 --peer no-such-peer --json", b"", "cannot run no-such-peer"),
    ] {
        let ran = feed(args, input);
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{args}");
        assert!(
            ran.stderr.contains(message) && !ran.stderr.contains('\x1b'),
            "{args}: {}",
            ran.stderr
        );
    }
}

#[test]
fn running_out_of_time_is_unknown_and_status_3() {
    let ran = run("solve 201 1000 --time 100ms --nimber --json");
    assert_eq!((ran.status, ran.stderr.as_str()), (3, "stopped: the time limit was reached\n"));
    assert_eq!(
        [ran.column("outcome"), ran.column("nimber")],
        [json!(["unknown", "unknown"]), json!([null, null])]
    );
    for args in ["census 9", "table 201..202", "moves 201 --outcome", "bench 201"] {
        assert_eq!(run(&format!("{args} --time 100ms")).status, 3, "{args}");
    }
}

#[test]
fn a_small_memory_limit_evicts_and_still_answers() {
    let answer = &run("solve 15 --memory 1M --json").objects()[0];
    assert!(answer["outcome"] == "win" && answer["evicted"].as_u64().unwrap() > 0, "{answer}");
    assert_eq!(run("census 7 --memory 12M").status, 3);
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_earlier_answers_and_is_status_3() {
    use std::io::Read;

    let folder = Folder::new();
    let mut child = folder.spawn("sprouts solve 3 201 --json");
    // A first byte of output shows that the handler is in place.
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
    let mut ran = finish(child);
    ran.stdout.insert(0, '{');
    assert_eq!((ran.status, ran.column("outcome")), (3, json!(["win", "unknown"])));
}

#[test]
fn bench_repeats_its_node_count() {
    let [first, second] = [(); 2].map(|()| run("bench 9..10 --runs 1 --json").objects());
    assert_eq!(first[2]["total_expanded"], second[2]["total_expanded"]);
    assert_eq!(first[0]["expanded"], run("solve 9 --threads 1 --json").objects()[0]["expanded"]);
}

#[cfg(unix)]
#[test]
fn bench_reads_a_peer_and_objects_when_it_disagrees() {
    let folder = tempfile::tempdir().unwrap();
    let peer = folder.path().join("peer").display().to_string();
    // A shell writes it, so that no other test's fork inherits it open and makes it busy.
    let script =
        "printf '#!/bin/sh\\necho \"$1+*0 is Win: Iterations: 42\"\\n' > \"$0\"; chmod +x \"$0\"";
    assert!(Command::new("sh").args(["-c", script, &peer]).status().unwrap().success());
    let objects = run(&format!("bench 3 --json --peer {peer}")).objects();
    assert!(objects[0]["peer"]["expanded"] == 42 && objects[1]["geometric_mean_speedup"].is_f64());
    assert_eq!(run(&format!("bench 6 --peer {peer}")).status, 1);
}
