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
