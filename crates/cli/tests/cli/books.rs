//! `--book`, `grundy verify`, importing a book, and the published books.

use crate::common::Folder;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use std::io::Read;
use std::path::Path;

fn unpacked(folder: &Folder, name: &str) -> String {
    let mut text = String::new();
    flate2::read::GzDecoder::new(&folder.read(name)[..]).read_to_string(&mut text).unwrap();
    text
}

/// For each target, `W` or `L`.
fn outcomes(report: &Value) -> String {
    let letter = |target: &Value| if target["outcome"] == "win" { 'W' } else { 'L' };
    report["proved"].as_array().unwrap().iter().map(letter).collect()
}

#[test]
fn a_book_proves_what_its_certificate_does() {
    let folder = Folder::new();
    for command in [
        "solve 7..9 --nimber",
        "frontier 1..6 --misere",
        "solve 4 --surface klein",
        "frontier 3 4 --surface torus --misere",
    ] {
        folder.json(&format!("sprouts {command} --book a.book --proof a.cert"));
        assert_eq!(
            folder.json("verify a.book")["proved"],
            folder.json("check a.cert")["proved"],
            "{command}"
        );
    }
    assert_eq!(folder.feed("verify -", unpacked(&folder, "a.book").as_bytes()).status, 0);
    folder.run("verify a.cert").assert_fails(2, "`grundy check` checks");
    folder.run("check a.book").assert_fails(2, "`grundy verify` checks");
    folder.run("sprouts solve 3 --book a.cert").assert_fails(2, "is not a book");
    folder.run("sprouts solve 3 --book x --proof x").assert_fails(2, "cannot write x");
    folder.run("sprouts solve 201 --book x --time 0.1s").assert_fails(3, "no book was written");
    assert_eq!(folder.names(), ["a.book", "a.cert"]);
}

#[test]
fn a_false_book_is_status_1_and_a_broken_one_status_2() {
    let folder = Folder::new();
    folder.json("sprouts solve 6 --book a.book");
    let lie =
        unpacked(&folder, "a.book").replace("0*6 loss", "0*6 win").replace("\n0*6 0", "\n0*6 1");
    std::fs::write(folder.path("lie.book"), lie).unwrap();
    let ran = folder.run("verify lie.book --json");
    ran.assert_fails(1, "lie.book");
    assert_eq!([ran.column("valid"), ran.column("proved")], [json!([false]), json!([[]])]);
    folder.run("db import lie.book --db store").assert_fails(1, "lie.book");
    assert_eq!(folder.json("db stats --db store")["proved"], 0);
    let packed = folder.read("a.book");
    for cut in [packed.len() / 2, packed.len() - 1] {
        folder.feed("verify -", &packed[..cut]).assert_fails(2, "cut off");
    }
    let endless = "grundy-book 1\nrules sprouts normal\ntarget 0*201 win\nend 1";
    folder.feed("verify - --time 0.2s", endless.as_bytes()).assert_fails(3, "time limit");
}

#[test]
fn a_parent_is_found_by_its_hash() {
    let folder = Folder::new();
    folder.json("sprouts solve 1..8 --db work --book a.book");
    folder.json("sprouts solve 9..11 --db work --book b.book --parent a.book");
    folder.json("sprouts solve 12 --db work --book c.book --parent b.book");
    folder
        .run("sprouts solve 12 --book a.book --parent c.book")
        .assert_fails(2, "also reads or writes it");
    folder
        .run("sprouts solve 3 --misere --book m.book --parent a.book")
        .assert_fails(2, "a book for normal play");
    std::fs::rename(folder.path("a.book"), folder.path("renamed.book")).unwrap();
    folder.json("sprouts solve 1..3 --misere --book a.book");
    assert_eq!(outcomes(&folder.json("verify c.book a.book b.book c.book")), "LWWWWLL");
    std::fs::rename(folder.path("renamed.book"), folder.path("hidden")).unwrap();
    folder.run("verify c.book").assert_fails(2, "a.book has another hash");
    assert_eq!(outcomes(&folder.json("verify c.book hidden")), "LLLWWWLLL");
}

#[test]
fn an_imported_book_answers_its_targets_without_search() {
    for (small, large, variant) in [(8, 12, ""), (5, 9, " --misere"), (4, 6, " --surface klein")] {
        let folder = Folder::new();
        folder.json(&format!("sprouts solve {small}{variant} --db work --book a.book"));
        folder.json(&format!("sprouts solve {large}{variant} --db work --book b --parent a.book"));
        let counts = folder.json("db import b --db new");
        assert_eq!(counts["added"], folder.json("db stats --db new")["proved"]);
        assert_eq!(folder.json("db import b --db new")["added"], 0);
        let expanded = |db| {
            folder.json(&format!("sprouts frontier {large}{variant} --db {db}"))["expanded"]
                .as_u64()
                .unwrap()
        };
        assert!(10 * expanded("new") < expanded("empty"), "{variant}");
    }
}

#[test]
fn the_published_books_have_the_hashes_in_their_index_and_the_small_ones_verify() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let index = std::fs::read_to_string(root.join("proofs/README.md")).unwrap();
    let (mut books, mut bytes) = (0, 0);
    for folder in ["proofs", "crates/play/book"] {
        for path in root.join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let (name, file) =
                (path.file_name().unwrap().display().to_string(), std::fs::read(&path).unwrap());
            let hash: String =
                Sha256::digest(&file).iter().map(|byte| format!("{byte:02x}")).collect();
            assert!(name == "README.md" || index.contains(&format!("{hash}  {name}\n")), "{name}");
            books += usize::from(folder == "proofs" && name != "README.md");
            bytes += file.len();
        }
    }
    assert_eq!(
        books,
        index.lines().filter(|line| line.ends_with(".book") && line.find("  ") == Some(64)).count()
    );
    assert!(bytes < 40_000_000);
    let folder = Folder::new();
    for (name, expected) in
        [("normal-32", &"LLWWWL".repeat(6)[..32]), ("misere-14", "WLLLWWLLLWWWLL")]
    {
        std::fs::copy(root.join(format!("proofs/{name}.book")), folder.path(name)).unwrap();
        assert_eq!(outcomes(&folder.json(&format!("verify {name}"))), expected);
    }
}

#[test]
fn a_book_that_another_builds_on_is_not_replaced() {
    let folder = Folder::new();
    folder.json("sprouts solve 5 --book a.book");
    folder.json("sprouts solve 7 --book b.book --parent a.book");
    let before = folder.read("a.book");
    folder.run("sprouts solve 3 --book a.book").assert_fails(2, "b.book builds on it");
    assert_eq!(folder.read("a.book"), before);
    folder.json("sprouts solve 3 --book a.book --force");
}

#[test]
fn a_book_with_planar_targets_may_list_a_land_on_a_surface() {
    let book = |value| {
        format!("grundy-book 1\nrules sprouts normal\ntarget 0*2 loss\n0*2@P2 {value}\nend 2\n")
    };
    let status = |value| Folder::new().feed("verify -", book(value).as_bytes()).status;
    assert_eq!([status(1), status(0)], [0, 1]);
}
