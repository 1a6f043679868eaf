//! Links, records with several readings, puzzles and refutations, as the page asks for them.

use crate::server::{client, load};
use grundy_reference as reference;
use grundy_sprouts::{Budget, Position};
use serde_json::{Value, json};

fn error(answer: &Value) -> &str {
    answer["error"].as_str().unwrap_or_default()
}

#[test]
fn a_link_gives_its_game_back_and_no_part_of_one_opens() {
    let client = client();
    for start in [
        json!({ "rules": "normal", "spots": 6, "opening": 7, "seed": 1 }),
        json!({ "rules": "misere", "position": "0*2.AB | 1AB+2a1a", "opening": 2, "seed": 2 }),
        json!({ "rules": "brussels", "spots": 2, "opening": 4, "seed": 3 }),
    ] {
        let whole = client.drawn("new", start);
        let view = client.drawn("seek", json!({ "save": whole["save"], "cursor": 1 }));
        let link = view["link"].as_str().unwrap();
        assert!(link.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._%".contains(&byte)));
        let opened = client.drawn("link", json!({ "link": link }));
        for field in ["link", "moves", "cursor", "position", "rules"] {
            assert_eq!(opened[field], view[field]);
        }
        for at in 0..link.len() {
            for damaged in [link[..at].to_owned(), format!("{}{}", &link[..at], &link[at + 1..])] {
                assert_ne!(error(&client.ask("link", json!({ "link": damaged }))), "", "{damaged}");
            }
        }
    }
}

#[test]
fn links_of_version_1_open() {
    let client = client();
    for line in include_str!("../data/version-2.jsonl").lines() {
        let fixture: Value = serde_json::from_str(line).unwrap();
        let view = client.drawn("link", json!({ "link": fixture["link"] }));
        assert!(["position", "cursor", "rules"].iter().all(|field| view[field] == fixture[field]));
    }
}

#[test]
fn a_link_with_a_true_checksum_is_still_checked() {
    let client = client();
    for (body, cause) in [
        ("1-normal_0", "no start"),
        ("1-chess-3_0", "rules"),
        ("1-normal-51_0", "1 to 50"),
        ("1-normal-3_1", "number of moves"),
        ("1-normal-3-1a2aé_1", "move 1"),
        ("1-normal-3-1a9a_0", "no spot 9"),
        ("1-normal-3-1c2a_1", "no gap 2"),
        ("1-brussels-1-1a1a_0", "illegal"),
    ] {
        let link = format!("{body}_{:08x}", crc32fast::hash(body.as_bytes()));
        let answer = client.ask("link", json!({ "link": link }));
        assert!(error(&answer).contains(cause), "{link}: {answer}");
    }
}

#[test]
fn each_reading_of_an_ambiguous_record_can_be_chosen() {
    let client = client();
    let text = "8+ (A* - B) 1(9)2 1(10)1[3,4] 3(11)10 5(12)6 2(13)2 3(14)4 4(15)4 11(16)14 \
                8(17)9 3(18)15 8(19)8[5] I";
    let asked = client.call("load", json!({ "text": text }))["ambiguity"].take();
    assert_eq!((&asked["number"], asked["readings"].as_array().unwrap().len()), (&json!(11), 2));
    for choice in 0..2 {
        let view = client.drawn("load", json!({ "text": text, "choices": [choice] }));
        assert_eq!(view["position"], asked["readings"][choice]["position"]);
        let undone = client.drawn("seek", json!({ "save": view["save"], "cursor": 2 }));
        let record = client.call("export", json!({ "save": undone["save"], "format": "record" }));
        let again = load(&client, record["text"].as_str().unwrap());
        assert_eq!(again["position"], view["position"]);
        assert_eq!(again["save"]["players"], view["save"]["players"]);
        assert_eq!(again["save"]["players"]["names"], "A* - B");
    }
    let beyond = client.ask("load", json!({ "text": text, "choices": [2] }));
    assert!(error(&beyond).contains("no such reading"));
}

#[test]
fn each_puzzle_has_one_winning_move_among_more_than_the_one_before() {
    let (client, mut fewest) = (client(), 3);
    let mut solver = reference::Values::default();
    for number in 1..=24 {
        let about = client.call("puzzle", json!({ "number": number }))["about"].take();
        let view = client.drawn("puzzle", json!({ "number": number }));
        let position: Position = view["position"].as_str().unwrap().parse().unwrap();
        let children = position.children(&Budget::default(), usize::MAX).unwrap();
        assert!(children.len() >= fewest && about["choices"] == children.len());
        fewest = children.len() + 1;
        assert_ne!(view["save"]["players"]["computer"], view["to_move"]);
        // The plain rules are too slow for the largest.
        if position.lives() <= 12 {
            let lost = children
                .iter()
                .filter(|child| solver.nimber(&reference::Drawing::read(&child.to_string())) == 0);
            assert_eq!(lost.count(), 1, "{position}");
        }
    }
}

#[test]
fn a_refutation_starts_at_the_losing_move_and_ends_with_the_winner() {
    let client = client();
    for (record, mistake, winner) in [("3+ 1(4)1", json!(1), 2), ("2+ 1(3)2", json!(null), 2)] {
        let request = json!({ "save": load(&client, record)["save"], "before": true });
        assert_eq!(client.call("refute", request.clone())["about"]["mistake"], mistake);
        let view = client.drawn("refute", request);
        assert_eq!(view["cursor"], 0);
        let last = view["moves"].as_array().unwrap().len();
        let end = client.drawn("seek", json!({ "save": view["save"], "cursor": last }));
        assert_eq!(end["winner"], winner);
    }
}
