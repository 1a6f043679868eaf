//! `--proof` and `grundy check`, through the built program.

use crate::common::Folder;
use serde_json::json;
use std::io::Read;

#[test]
fn a_certificate_covers_every_target() {
    let folder = Folder::new();
    folder.json("sprouts solve 8..9 --proof outcomes");
    let [loss, win] = [("0*8", "loss"), ("0*9", "win")].map(|(position, outcome)| json!({ "position": position, "convention": "normal", "surface": "sphere", "outcome": outcome }));
    let mut expected = json!([loss, win]);
    expected[0]["nimber"] = json!(0);
    let report = folder.json("check outcomes");
    assert_eq!((&report["valid"], &report["proved"]), (&json!(true), &expected));
    folder.json("sprouts solve 0*2.12 --nimber --proof nimbers");
    assert!(
        folder
            .feed("check -", &folder.read("nimbers"))
            .stdout
            .starts_with("0*2.12  win   nimber 3\nValid")
    );
}

#[test]
fn a_false_certificate_is_status_1_and_a_broken_one_status_2() {
    let folder = Folder::new();
    folder.json("sprouts solve 6 --proof proof");
    let (packed, mut text) = (folder.read("proof"), String::new());
    flate2::read::GzDecoder::new(&packed[..]).read_to_string(&mut text).unwrap();
    let lie =
        folder.feed("check - --json", text.replace("target 0*6 loss", "target 0*6 win").as_bytes());
    lie.assert_fails(1, "`target 0*6 win` fails");
    assert_eq!([lie.column("valid"), lie.column("proved")], [json!([false]), json!([[]])]);
    folder.feed("check -", &packed[..packed.len() / 2]).assert_fails(2, "cut off");
    let undrawable =
        "grundy-certificate 1\nrules sprouts normal sphere\ntarget abab+abab loss\nend 1";
    folder.feed("check -", undrawable.as_bytes()).assert_fails(2, "interleaved");
    folder.run("check missing").assert_fails(2, "cannot read missing");
}

#[test]
fn input_that_never_ends_does_not_outlast_the_time_limit() {
    let folder = Folder::new();
    for args in ["check -", "sprouts solve --file -", "db import - --db store"] {
        let mut child = folder.spawn(&format!("{args} --time 100ms"));
        let _held_open = child.stdin.take();
        crate::common::finish(child).assert_fails(3, "time limit");
    }
}

#[test]
fn a_store_is_never_overwritten() {
    let folder = Folder::new();
    ["a", "b"].iter().for_each(|store| _ = folder.json(&format!("sprouts solve 4 --db {store}")));
    let before = folder.read("b");
    folder.run("db export b --db a").assert_fails(2, "it is a store");
    folder.run("sprouts solve 4 --proof b").assert_fails(2, "it is a store");
    folder
        .run("sprouts solve 4 --proof a-journal --db a")
        .assert_fails(2, "also reads or writes it");
    assert_eq!(folder.read("b"), before);
}

#[test]
fn a_certificate_appears_whole_or_not_at_all() {
    let folder = Folder::new();
    std::fs::write(folder.path("proof"), "grundy-certificate 1").unwrap();
    folder
        .run("sprouts solve 3 201 --time 200ms --proof proof")
        .assert_fails(3, "no certificate was written");
    assert_eq!(
        (folder.names(), folder.read("proof")),
        (vec!["proof".to_owned()], b"grundy-certificate 1".to_vec())
    );
    // These are refused before a search that would never end.
    folder
        .run("sprouts solve 201 --proof missing/proof")
        .assert_fails(2, "cannot write missing/proof");
    folder.run("sprouts solve 201 --proof .").assert_fails(2, "not an ordinary file");
    folder
        .run("sprouts solve 201 --proof same --db ./same")
        .assert_fails(2, "also reads or writes it");
}

#[test]
fn stats_describe_the_certificate_that_is_written() {
    let folder = Folder::new();
    let objects = folder.run("sprouts solve 14 --threads 1 --stats --proof p --json").objects();
    let (stats, proof) = (&objects[1]["stats"], &objects[1]["stats"]["proof"]);
    assert_eq!(stats["expanded"], objects[0]["expanded"]);
    assert_eq!(proof["claims"], folder.json("check p")["claims"]);
    let count = |value: &serde_json::Value| value.as_u64().unwrap();
    let by_regions: u64 =
        proof["lands_by_large_regions"].as_array().unwrap().iter().map(count).sum();
    assert_eq!(by_regions, count(&proof["lands"]));
    assert!(count(&proof["families"]) < by_regions && by_regions <= count(&stats["lands_solved"]));
    assert!(proof["largest_families"][0]["pattern"].as_str().unwrap().contains("0*k"));
    let shares = proof["work_shares"].as_object().unwrap();
    let total: f64 = shares.values().map(|share| share.as_f64().unwrap()).sum();
    assert!(
        shares.len() == 6 && (total - 1.0).abs() < 1e-9 && shares["proof"].as_f64() > Some(0.5)
    );

    let cut_short = folder.run("sprouts solve 63 --time 0.3s --stats --json");
    assert_eq!(cut_short.status, 3);
    let stats = &cut_short.objects()[1]["stats"];
    assert!(stats["proof"].is_null() && count(&stats["expanded"]) > 0);
    folder.run("sprouts solve 5 --stats --misere").assert_fails(2, "--stats does not combine");
}

#[test]
fn a_target_of_digits_is_not_shown_as_a_number_of_spots() {
    let text = "grundy-certificate 1\nrules sprouts normal sphere\ntarget 2 loss\nend 1\n";
    assert!(Folder::new().feed("check -", text.as_bytes()).stdout.starts_with("position 2  loss"));
}
