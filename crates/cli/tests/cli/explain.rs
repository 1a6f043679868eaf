//! `grundy sprouts explain`

use crate::common::Folder;
use grundy_sprouts::record::Record;
use grundy_sprouts::{Budget, Convention, Position, census};
use serde_json::Value;
use std::collections::BTreeSet;

fn position(node: &Value) -> Position {
    node["position"].as_str().unwrap().parse().unwrap()
}

/// Checks a whole strategy by the rules alone. `record` has the moves so far, if they began at a start.
fn audit(node: &Value, record: Option<&str>, misere: bool, explained: &mut BTreeSet<Position>) {
    let (own, budget) = (position(node), Budget::default());
    let record =
        record.map(|before| format!("{before} {}", node["notation"].as_str().unwrap_or_default()));
    if let Some(record) = &record {
        let replay = record.parse::<Record>().unwrap().replay(&budget, 1 << 30).unwrap();
        assert!(replay.steps.iter().all(|step| !step.ambiguous), "{record}");
        assert_eq!(replay.game.position(), own, "{record}");
    }
    for land in node["lands"].as_array().unwrap().iter().filter(|_| own.lives() < 9) {
        let nimber = || {
            census(&position(land), Convention::Normal, &budget, 1 << 30, |_, _| ()).unwrap().nimber
        };
        assert_eq!(land["nimber"].as_u64(), (!misere).then(|| nimber().into()));
    }
    let children = own.children(&budget, 1 << 30).unwrap();
    let shown = if children.is_empty() {
        assert_eq!(node["outcome"], if misere { "win" } else { "loss" });
        Vec::new()
    } else if node["outcome"] == "win" {
        assert!(children.contains(&position(&node["answer"])));
        vec![&node["answer"]]
    } else if node["repeated"] == true {
        assert!(explained.contains(&own));
        Vec::new()
    } else {
        let replies = node["replies"].as_array().unwrap();
        assert_eq!(Vec::from_iter(replies.iter().map(position)), children);
        replies.iter().collect()
    };
    for child in shown {
        assert_ne!(child["outcome"], node["outcome"]);
        audit(child, record.as_deref(), misere, explained);
    }
    explained.insert(own);
}

#[test]
fn a_whole_strategy_is_a_proof_in_real_moves() {
    let folder = Folder::new();
    for (target, record) in [
        ("2", Some("2+")),
        ("3", Some("3+")),
        ("4", Some("4+")),
        ("3 --misere", Some("3-")),
        ("0*2.AB|1AB", None),
        ("1a1a+12+22", None),
        ("2 --surface klein", None),
        ("2 --surface torus --misere", None),
    ] {
        let root = folder.json(&format!("sprouts explain {target} --depth all"));
        audit(&root, record, target.contains("misere"), &mut BTreeSet::new());
    }
}

#[test]
fn the_depth_counts_the_moves_of_the_winner() {
    let folder = Folder::new();
    let lost = folder.json("sprouts explain 12");
    let replies = lost["replies"].as_array().unwrap();
    assert_eq!(replies.len(), 7);
    assert!(
        replies
            .iter()
            .all(|reply| reply["answer"]["outcome"] == "loss"
                && reply["answer"]["replies"].is_null())
    );
    let won = folder.json("sprouts explain 9 --depth 2");
    assert_eq!(won["winning_move"], won["answer"]["position"]);
    assert!(won["answer"]["replies"][0]["answer"]["notation"].is_string());
    folder.run("sprouts explain 2 --depth 0").assert_fails(2, "a number from 1 to 100");
    folder.run("sprouts explain 20 --depth all --time 0.3s").assert_fails(3, "time limit");
}

#[test]
fn the_proof_for_two_spots_fits_on_a_slide() {
    let folder = Folder::new();
    let text = folder.run("sprouts explain 2 --depth all --plot two.svg").stdout;
    assert!(text.starts_with("0*2 is a loss") && text.lines().count() <= 24, "{text}");
    let svg = String::from_utf8(folder.read("two.svg")).unwrap();
    let page = roxmltree::Document::parse(&svg).unwrap();
    let [width, height] = ["width", "height"]
        .map(|name| page.root_element().attribute(name).unwrap().parse::<f64>().unwrap());
    assert!(width <= 1920.0 && height <= 1080.0 && width > height, "{width} by {height}");
    folder.run("sprouts explain 2 --surface torus --plot t.svg").assert_fails(2, "cannot be drawn");
    folder.run("sprouts explain 6 --depth 3 --plot t.svg").assert_fails(2, "lower --depth");
}

#[test]
fn each_land_on_a_surface_is_read_as_one() {
    let tree = Folder::new().json("sprouts explain 0*3@T0+0.abab");
    let lands = tree["lands"].as_array().unwrap();
    assert_eq!([&lands[0]["position"], &lands[1]["position"]], ["0*3", "0.abab@T0"]);
}
