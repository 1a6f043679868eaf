//! `grundy sprouts frontier`

use crate::common::Folder;
use serde_json::json;

#[test]
fn it_goes_from_easy_to_hard_and_resumes_with_a_certificate_and_a_plot() {
    let folder = Folder::new();
    let first = folder.run("sprouts frontier 15 17 3..4 4 16 --db store --plot plot.svg --json");
    assert_eq!(first.column("spots"), json!([3, 4, 16, 17, 15]));
    assert_eq!(first.column("outcome"), json!(vec!["win"; 5]));
    let plot = std::fs::read_to_string(folder.path("plot.svg")).unwrap();
    assert!(plot.contains("n mod 6 = 3") && plot.contains("<polyline"));

    let again = folder.run("sprouts frontier 15..17 --db store --proof p --json");
    let expanded = |ran: &crate::common::Ran| -> u64 {
        ran.objects().iter().map(|row| row["expanded"].as_u64().unwrap()).sum()
    };
    assert!(expanded(&again) < expanded(&first) / 20);
    assert_eq!(folder.json("check p")["proved"].as_array().unwrap().len(), 3);
}

#[test]
fn a_start_that_is_left_is_taken_up_again() {
    let ran = Folder::new().run("sprouts frontier 15 --each 0.001s --json");
    let outcomes: Vec<_> = ran.objects().iter().map(|row| row["outcome"].clone()).collect();
    assert_eq!(ran.status, 0);
    assert!(
        outcomes.len() > 1 && outcomes[0] == "unknown" && outcomes[outcomes.len() - 1] == "win"
    );
}

#[test]
fn at_the_time_limit_it_names_what_is_open_and_writes_no_certificate() {
    let folder = Folder::new();
    let ran = folder.run("sprouts frontier 63 2 101 --time 1s --each 0.2s --proof p");
    assert_eq!(ran.status, 3);
    assert!(
        ran.stdout.contains("    2  loss") && ran.stdout.contains("Still open: 101 63."),
        "{}",
        ran.stdout
    );
    assert!(!folder.path("p").exists());
}

/// The expansions of the last attempt of a run that succeeds.
fn last_expanded(folder: &Folder, args: &str) -> u64 {
    let ran = folder.run(&format!("sprouts frontier {args} --threads 1 --json"));
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    ran.objects().last().unwrap()["expanded"].as_u64().unwrap()
}

#[test]
fn a_seed_changes_the_work_and_repeats() {
    let folder = Folder::new();
    let [plain, first, again] =
        [0, 1, 1].map(|seed| last_expanded(&folder, &format!("20 --seed {seed}")));
    assert!(plain != first && first == again, "{plain} {first} {again}");
}

#[test]
fn a_checkpoint_saves_work_that_a_store_alone_does_again() {
    let folder = Folder::new();
    // Most of the proof for 18 spots is that for 15.
    last_expanded(&folder, "15 20 --db a --checkpoint c");
    std::fs::copy(folder.path("a"), folder.path("b")).unwrap();
    let with = last_expanded(&folder, "18 --db a --checkpoint c --proof p");
    let without = last_expanded(&folder, "18 --db b");
    assert!(with < without, "{with} {without}");
    assert_eq!(folder.json("check p")["proved"][0]["outcome"], "loss");
}

#[test]
fn a_checkpoint_is_written_at_a_limit_and_is_never_misread() {
    let folder = Folder::new();
    assert_eq!(folder.run("sprouts frontier 63 --db a --checkpoint c --time 1s").status, 3);
    let whole = folder.read("c");
    let resume = |bytes: &[u8]| {
        std::fs::write(folder.path("c"), bytes).unwrap();
        folder.run("sprouts frontier 9 --db a --checkpoint c")
    };
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 4;
    for damaged in [&flipped[..], &whole[..whole.len() - 8], &whole[..whole.len() / 2]] {
        resume(damaged).assert_fails(2, "cannot read the checkpoint c: it is damaged");
        assert_eq!(folder.read("c"), damaged);
    }
    resume(b"my notes").assert_fails(2, "is not a checkpoint");
    let other = resume(b"grundy-checkpoint 1 0.0.0+0\nanything");
    assert!(other.status == 0 && other.stderr.contains("another version"), "{}", other.stderr);
    assert_eq!((resume(&whole).status, resume(&whole).stderr), (0, String::new()));

    folder.run("sprouts frontier 9 --db a --checkpoint a").assert_fails(2, "also reads or writes");
    folder.run("sprouts frontier 9 --checkpoint c").assert_fails(2, "--db");
    folder.run("sprouts frontier 9 --db a --checkpoint c --misere").assert_fails(2, "--misere");
}
