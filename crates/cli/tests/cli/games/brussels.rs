//! `grundy brussels`, as a user runs it.

use super::*;
use serde_json::json;

#[test]
fn a_bare_number_solves_that_many_crosses() {
    let folder = Folder::new();
    let ran = folder.run("brussels 3");
    assert!(ran.stdout.starts_with("Brussels Sprouts, 3 crosses\n"), "{}", ran.stdout);
    for fact in [["outcome", "win"], ["certainty", "exact"], ["method", "search"]] {
        assert!(ran.stdout.lines().any(|line| line.split_whitespace().eq(fact)), "{}", ran.stdout);
    }
    assert_eq!(ran.stdout, folder.run("brussels solve 3").stdout);
    let answer = folder.json("brussels 2");
    assert_eq!((&answer["outcome"], &answer["nimber"]), (&json!("loss"), &json!(0)));
    assert!(answer["expanded"].as_u64().unwrap() > 0 && answer["winning_move"].is_null());
    let misere = folder.json("brussels 2 --misere");
    assert!(misere["outcome"] == "win" && misere["nimber"].is_null());
}

#[test]
fn the_examples_in_the_help_run() {
    let folder = Folder::new();
    let help = folder.run("brussels --help").stdout;
    let examples = help.lines().filter_map(|line| line.strip_prefix("  grundy "));
    let examples: Vec<_> = examples.filter_map(|line| line.split("  ").next()).collect();
    assert!(examples.len() >= 6);
    for example in examples {
        let ran = folder.run(example);
        assert!(ran.status == 0 && !ran.stdout.is_empty(), "{example}: {}", ran.stderr);
    }
}

#[test]
fn options_choose_the_game() {
    let folder = Folder::new();
    assert_eq!(folder.json("brussels --tips 1,2*2 --girth 4")["nimber"], 2);
    assert_eq!(folder.json("brussels solve --circle 10,1,13,1")["nimber"], 16);
    for (game, lengths) in [
        ("3", json!([13])),
        ("3 --forest", json!([2])),
        ("--tips 2*3 --girth 6", json!([2, 3])),
        ("2 --surface T2", json!([8, 10, 12])),
        ("2 --surface klein", json!([8, 9, 10])),
        ("--circle 1*5 --girth 2", json!([4])),
    ] {
        let ran = folder.run(&format!("brussels lengths {game} --json"));
        assert_eq!(ran.column("length"), lengths, "{game}");
        for row in ran.objects() {
            assert_eq!(row["length"], row["example"].as_array().unwrap().len());
        }
    }
}

#[test]
fn the_theorem_is_used_only_on_request_and_says_so() {
    let folder = Folder::new();
    let answer = folder.json("brussels 20001 --theorem");
    assert!(answer["method"] == "theorem" && answer["outcome"] == "win");
    assert_eq!(answer["length"], 100_003);
    let ran = folder.run("brussels 20001");
    ran.assert_fails(2, "80004 tips to search, and the limit is 4000");
    assert!(ran.stderr.contains("--theorem") && ran.stdout.is_empty());
}

#[test]
fn random_play_repeats_from_its_seed() {
    let folder = Folder::new();
    let row = folder.json("brussels random 100 --games 5");
    assert!(row["length"] == 498 && row["games"] == 5 && row["certainty"] == "estimated");
    let play = |seed| folder.run(&format!("brussels play 9 --girth 5 --seed {seed} --json"));
    assert_eq!(play(3).stdout, play(3).stdout);
    assert_ne!(play(3).stdout, play(4).stdout);
    let row = folder.json("brussels random 9 --girth 5 --seed 3 --games 1");
    assert_eq!(row["length"], play(3).objects().len());
}

#[test]
fn tables_are_compared_with_their_formulas() {
    let folder = Folder::new();
    let planted = folder.json("brussels planted 6");
    assert!(planted["plays"] == 1296 && planted["end_states"] == 273 && planted["agrees"] == true);
    let text = folder.run("brussels table 3 7").stdout;
    assert!(text.contains("\n  3  0  2  2  1  4  4  6  6\n\n32 of 32 "), "{text}");
    let csv = folder.run("brussels table 3 7 --csv").stdout;
    let start = "subject,certainty,scope,p,q,nimber,closed_form,agrees\n\
                 \"Nimbers of the triangle-free circle [p,1,q,1]\",exact,,0,0,1,1,true\n";
    assert!(csv.starts_with(start), "{csv}");
    assert_eq!(csv.lines().count(), 33);
    assert_eq!(folder.json("brussels table 3 7")["nimber"], 6);
    let csv = folder.run("brussels lengths --tips 1,1 --forest --csv").stdout;
    assert_eq!(
        csv,
        "subject,start,tips,class,surface,certainty,scope,length,example\n\
         \"Brussels Sprouts, tips 1,1, forest\",spots,\"1,1\",forest,sphere,exact,,1,1.1(3)2.1\n"
    );
}

#[test]
fn bad_input_is_refused_by_name() {
    let folder = Folder::new();
    for (args, message) in [
        ("2 --girth 4 --surface torus", "--girth does not combine with --surface"),
        ("--circle 1*4 --surface P3", "--circle does not combine with --surface"),
        ("--circle 1*4 --forest", "--circle does not combine with --forest"),
        ("2 --theorem --girth 5", "--theorem does not combine"),
        ("2 --theorem --surface klein", "--theorem does not combine"),
        ("2 --forest --girth 5", "'--forest' cannot be used with '--girth"),
        ("2 --tips 3", "cannot be used with '--tips"),
        ("2 --json --csv", "'--json' cannot be used with '--csv'"),
        ("--misere lengths 2", "straight after"),
        ("lengths 63", "the limit is 250"),
        ("63 --girth 4", "the limit is 250"),
        ("lengths 2 --misere", "--misere"),
        ("table --girth 5", "--girth"),
        ("solve", "--tips"),
        ("--misere", "--tips"),
        ("0", "1 to 25000 crosses"),
        ("2,3", "goes after --tips"),
        ("--tips 2,x,3", "--tips, character 3: expected"),
        ("--tips 2,0", "--tips: spot 2 has no tips"),
        ("--tips 2*0", "at least one spot"),
        ("--tips 1*99999,1*2", "character 9: the limit is 100000 spots"),
        ("random --tips 99999*99999", "tips, and the limit is 100000"),
        ("--circle 1,1,1", "shorter than the girth, 4"),
        ("2 --surface Q1", "--surface"),
        ("2 --surface T101", "handles or cross-caps"),
        ("2 --girth 256", "--girth"),
        ("planted 13", "13 arms, and the limit is 12"),
        ("table 4000000000 4000000000", "the limit is 250"),
    ] {
        let ran = folder.run(&format!("brussels {args}"));
        ran.assert_fails(2, message);
        assert_eq!(ran.stdout, "", "{args}");
    }
}

#[test]
fn limits_stop_every_question() {
    let folder = Folder::new();
    let ran = folder.run("brussels 31 --girth 5 --time 200ms --json");
    ran.assert_fails(3, "time limit");
    assert_eq!(ran.column("outcome"), json!(["unknown"]));
    for args in [
        "20 --girth 5 --misere",
        "lengths 60",
        "random 99 --games 9999999",
        "planted 12",
        "table 124",
    ] {
        folder.run(&format!("brussels {args} --time 200ms")).assert_fails(3, "time limit");
    }
    for args in ["lengths 20 --girth 5", "planted 12", "play 25000"] {
        folder.run(&format!("brussels {args} --memory 8M")).assert_fails(3, "memory limit");
    }
}
