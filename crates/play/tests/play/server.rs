//! The server, over real sockets on the loopback address.

use crate::common::Client;
use grundy_sprouts::Settings;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::{Value, json};
use std::time::Duration;

/// The opponent never runs out of time, so that no test depends on the clock.
pub fn client() -> Client {
    Client::start(Settings::default(), Duration::MAX)
}

pub fn load(client: &Client, text: &str) -> Value {
    client.drawn("load", json!({ "text": text }))
}

#[test]
fn it_answers_only_its_own_page() {
    let client = client();
    let (status, head, page) = client.send("GET /", &client.headers(), "");
    assert!(status == 200 && head.contains("default-src 'self'") && page.contains("<html"));
    let port = client.host.rsplit(':').next().unwrap();
    for (headers, expected) in [
        (format!("Host: localhost:{port}\r\nOrigin: http://localhost:{port}\r\n"), 200),
        (format!("Host: rebound.example:{port}\r\n"), 403),
        (format!("Host: localhost.example:{port}\r\n"), 403),
        (format!("Host: localhost:{port}\r\nOrigin: http://other.example\r\n"), 403),
        (format!("Host: localhost:{port}\r\nOrigin: http://localhost:1\r\n"), 403),
        (format!("Host: localhost:{port}\r\nOrigin: null\r\n"), 403),
        (String::new(), 403),
    ] {
        let headers = format!("{headers}Content-Type: application/json\r\n");
        let body = r#"{"rules": "normal", "spots": 1}"#;
        assert_eq!(client.send("POST /api/new", &headers, body).0, expected, "{headers}");
        assert_eq!(client.send("GET /", &headers, "").0, expected, "{headers}");
    }
    assert_eq!(client.send("GET /../Cargo.toml", &client.headers(), "").0, 404);
}

#[test]
fn bad_requests_are_refused_with_their_cause() {
    let client = client();
    let large = json!({ "text": " ".repeat(4 << 20) }).to_string();
    for (route, body, status, message) in [
        ("new", "{", 400, "EOF"),
        ("nothing", "{}", 400, "unknown variant `nothing`"),
        ("new", r#"{"rules": "chess"}"#, 400, "chess"),
        ("load", &large, 413, "limit of 4 MiB"),
        ("new", r#"{"rules": "normal"}"#, 200, "either a number"),
        ("new", r#"{"rules": "normal", "spots": 51}"#, 200, "1 to 50"),
        ("new", r#"{"rules": "brussels", "position": "12"}"#, 200, "1 to 12"),
        ("new", r#"{"rules": "normal", "position": "0.A"}"#, 200, "character 3"),
        ("new", r#"{"rules": "normal", "position": "0*3@T1"}"#, 200, "surface"),
        ("new", r#"{"rules": "normal", "position": "0*51"}"#, 200, "150 lives"),
        ("load", r#"{"text": "3+ 1(4)1[2] 2(5)3"}"#, 200, "move 2"),
        (
            "load",
            r#"{"text": "{\"format\": \"grundy-game\", \"version\": 3}"}"#,
            200,
            "newer grundy",
        ),
        ("load", r#"{"text": "{\"format\": \"grundy-game\", \"ver"}"#, 200, "damaged"),
        ("seek", r#"{"save": [], "cursor": 0}"#, 200, "not a game"),
    ] {
        let answer = client.send(&format!("POST /api/{route}"), &client.headers(), body);
        let error = serde_json::from_str::<Value>(&answer.2).unwrap()["error"].to_string();
        assert!(answer.0 == status && error.contains(message), "{route}: {answer:?}");
    }
}

#[test]
fn perfect_play_gives_each_game_to_the_known_winner() {
    let client = client();
    for (start, winner) in [
        (json!({ "rules": "normal", "spots": 2 }), 2),
        (json!({ "rules": "normal", "spots": 5 }), 1),
        (json!({ "rules": "misere", "spots": 4 }), 2),
        (json!({ "rules": "misere", "position": "1222A.B21|2A|2B" }), 1),
        (json!({ "rules": "brussels", "spots": 3 }), 1),
    ] {
        let mut view = client.drawn("new", start.clone());
        while view["over"] == false {
            let (next, verdict) = client.reply(&view, "perfect", 0);
            assert_eq!(verdict, if view["to_move"] == winner { "won" } else { "lost" }, "{start}");
            view = next;
        }
        assert_eq!(view["winner"], winner, "{start}");
        assert_eq!(
            view["anatomy"].is_object(),
            start["rules"] != "brussels" && start["spots"].is_number()
        );
        assert_eq!(load(&client, &view["save"].to_string()), view);
    }
}

#[test]
fn records_go_in_and_out_and_undone_moves_are_kept_until_replaced() {
    let client = client();
    let view = load(&client, "\u{FEFF}# A puzzle\r\n5- 1(6)1[2,3]\r\n2(7)3 1(8)4\r\n");
    assert_eq!((&view["rules"], &view["cursor"]), (&json!("misere"), &json!(3)));
    let record = client.call("export", json!({ "save": view["save"], "format": "record" }));
    assert_eq!(load(&client, record["text"].as_str().unwrap())["position"], view["position"]);
    let seek = |view: &Value, cursor| {
        client.drawn("seek", json!({ "save": view["save"], "cursor": cursor }))
    };
    let undone = seek(&view, 1);
    assert_eq!((&undone["position"], &undone["moves"]), (&json!("0*2.AB|0*2.AB"), &view["moves"]));
    assert_eq!(seek(&undone, 3)["position"], view["position"]);
    assert_eq!(client.reply(&undone, "easy", 0).0["moves"].as_array().unwrap().len(), 2);
    let picture = client.call("export", json!({ "save": view["save"], "format": "svg" }));
    assert!(picture["text"].as_str().unwrap().contains("<svg"));
}

#[test]
fn the_analysis_finds_the_losing_move_and_its_hint_wins() {
    let client = client();
    // Three spots are a win, which an empty loop throws away.
    let view = load(&client, "3+ 1(4)1");
    let analysis = client.call("analyse", json!({ "save": view["save"] }));
    assert_eq!((&analysis["winner"], &analysis["judgements"]), (&json!(2), &json!([true])));
    assert_eq!(analysis["lands"][0]["position"], "0*2.AB|AB");
    let lengths = [(6, 2), (7, 1), (8, 2)]
        .map(|(moves, winner)| json!({ "moves": moves, "winner": winner, "certain": true }));
    assert_eq!(analysis["lengths"], json!(lengths));
    let played =
        client.call("move", json!({ "save": view["save"], "pick": analysis["hint"]["pick"] }));
    assert_eq!(client.reply(&played["view"], "perfect", 0).1, "lost");
}

#[test]
fn it_answers_while_it_thinks_and_stops_when_no_one_waits() {
    let client = client();
    let [hard, easy] =
        [45, 3].map(|spots| client.drawn("new", json!({ "rules": "normal", "spots": spots })));
    let request = json!({ "save": hard["save"], "level": "perfect" }).to_string();
    let thinking = client.open("POST /api/reply", &client.headers(), &request);
    std::thread::sleep(Duration::from_secs(1));
    let ways = client.call("ways", json!({ "save": easy["save"], "ends": [1, 1] }));
    assert_eq!(ways["ways"][0].as_array().unwrap().len(), 2);
    drop(thinking);
    assert_eq!(client.reply(&easy, "perfect", 0).1, "won");
}

fn fixtures() -> Vec<Value> {
    let files = [include_str!("../data/version-1.jsonl"), include_str!("../data/version-2.jsonl")];
    files.into_iter().flat_map(str::lines).map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn saves_of_every_version_open_and_play_on() {
    let client = client();
    for fixture in fixtures() {
        let view = load(&client, &fixture["save"].to_string());
        assert!(
            ["position", "moves", "cursor", "rules"]
                .iter()
                .all(|field| view[field] == fixture[field])
        );
        // Version 1 is between two people.
        assert_eq!(view["save"]["players"]["computer"], fixture["save"]["players"]["computer"]);
        assert_eq!(view["save"]["drawing"], fixture["save"]["drawing"]);
        assert!(fixture["save"]["version"] == 1 || view["save"] == fixture["save"]);
        let last = view["moves"].as_array().unwrap().len();
        client.call("seek", json!({ "save": view["save"], "cursor": last }));
    }
}

/// Replaces or removes one value somewhere inside.
fn damage(value: &mut Value, rng: &mut Pcg64) {
    match value {
        Value::Array(items) if !items.is_empty() && rng.random_ratio(1, 8) => {
            items.remove(rng.random_range(0..items.len()));
        }
        Value::Array(items) if !items.is_empty() => {
            let at = rng.random_range(0..items.len());
            damage(&mut items[at], rng);
        }
        Value::Object(fields) => {
            let at = rng.random_range(0..fields.len());
            damage(fields.values_mut().nth(at).unwrap(), rng);
        }
        _ => {
            let odd =
                json!([0, 1, 2, 7, 500, -1, 1e300, u64::MAX, "0*2", "brussels", null, [], [1, 2]]);
            *value = odd.as_array().unwrap().choose(rng).unwrap().clone();
        }
    }
}

#[test]
fn a_damaged_save_is_refused_or_is_still_a_game() {
    let (client, mut rng, mut refused) = (client(), Pcg64::seed_from_u64(1), 0);
    let fixtures = fixtures();
    for _ in 0..400 {
        let mut save = fixtures.choose(&mut rng).unwrap()["save"].clone();
        damage(&mut save, &mut rng);
        let cursor = save["moves"].as_array().map_or(0, Vec::len);
        let request = json!({ "save": save, "cursor": cursor }).to_string();
        let (status, _, body) = client.send("POST /api/seek", &client.headers(), &request);
        assert_eq!(status, 200, "{body}\n{request}");
        refused += usize::from(body.starts_with(r#"{"error""#));
    }
    assert!((200..400).contains(&refused), "{refused}");
}
