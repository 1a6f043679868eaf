//! `--misere` and `--surface`, through the built program.

use crate::common::Folder;
use serde_json::json;

#[test]
fn answers_and_certificates_name_their_rules() {
    let folder = Folder::new();
    let ran = folder.run("sprouts solve 0..6 --misere --nimber --json --proof proof");
    assert_eq!(ran.column("nimber"), json!([1, 1, 0, 0, 0, 1, 1]));
    assert_eq!(
        (&ran.column("convention")[0], &ran.column("winning_move")[0]),
        (&json!("misere"), &json!(null))
    );
    let proved = json!({ "position": "0*6", "convention": "misere", "surface": "sphere", "outcome": "win", "nimber": 1 });
    assert_eq!(folder.json("check proof")["proved"][6], proved);

    let answer = folder.json("sprouts solve 2 --surface P1");
    assert_eq!(
        [&answer["position"], &answer["surface"], &answer["outcome"]],
        ["0*2@P1", "projective", "win"]
    );
    assert_eq!(folder.json("sprouts solve 0*2@P1")["surface"], "marked");
    let census = folder.json("sprouts census 3 --misere");
    assert_eq!([&census["game_trees"], &census["misere_trees"]], [55, 7]);
    assert_eq!(folder.json("sprouts census 3 --surface klein")["game_trees"], 163);
    let table = folder.run("sprouts table 12 --misere --json");
    assert_eq!(table.column("agrees"), json!([true; 12].to_vec()));
}

#[test]
fn one_store_serves_both_conventions_and_several_surfaces() {
    let folder = Folder::new();
    let runs: Vec<String> = ["sphere", "torus", "projective", "klein"]
        .iter()
        .flat_map(|surface| {
            ["", " --misere"]
                .map(|play| format!("sprouts solve 1..6 --nimber --json --surface {surface}{play}"))
        })
        .collect();
    let cold: Vec<_> = runs.iter().map(|args| folder.run(args)).collect();
    for warm in [false, true] {
        for (args, cold) in runs.iter().zip(&cold) {
            let ran = folder.run(&format!("{args} --db store"));
            assert_eq!((ran.status, ran.column("nimber")), (0, cold.column("nimber")), "{args}");
            let expanded = [&ran, cold].map(|ran| ran.column("expanded")[5].as_u64().unwrap());
            assert!(!warm || expanded[0] < expanded[1] / 2, "{args}: {expanded:?}");
        }
    }
    assert_eq!(folder.json("db merge store --db copy")["conflicts"], 0);
    assert_eq!(
        folder.json("db stats --db copy")["proved"],
        folder.json("db stats --db store")["proved"]
    );
    folder.json("db export out.spr --db store");
    assert!(!folder.read("out.spr").contains(&b'@'));
}

#[test]
fn options_that_do_not_combine_are_refused_by_name() {
    let folder = Folder::new();
    for (args, message) in [
        ("solve 0.AB|AB --surface torus", "has several regions"),
        ("solve 0*3@P1 --surface torus", "names its own surface"),
        ("solve 3 --surface donut", "expected a surface"),
        ("moves 3 --misere", "--misere needs --outcome"),
        ("lengths 0*3@T1", "names a surface"),
        ("bench --misere", "--misere"),
    ] {
        folder.run(&format!("sprouts {args}")).assert_fails(2, message);
    }
    folder.feed("db import - --db store", b"0*3@T1 1").assert_fails(2, "only planar");
    assert!(folder.names().is_empty());
}

#[test]
fn a_surface_may_be_named_by_its_genus_as_in_glop() {
    let position =
        |text: &str| Folder::new().json(&format!("sprouts solve {text}"))["position"].take();
    for (glop, own) in [("0*3@1", "0*3@T1"), ("0*2@-1", "0*2@P1"), ("0*2@0", "0*2")] {
        assert_eq!(position(glop), position(own));
    }
}
