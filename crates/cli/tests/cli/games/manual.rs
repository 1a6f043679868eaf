//! Runs the examples in the manual. With `BLESS=1`, it writes their output and the index instead.
//! `PAGES=nim,cram` limits it to the pages of some games.
//!
//! In a `console` block, `$ cat NAME` makes a file of the lines after it, and `$ grundy ...` must
//! print them. It may end in `| head -N`.

use super::*;
use grundy_games::GAMES;
use std::path::{Path, PathBuf};

fn docs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs")
}

#[track_caller]
fn expect(path: &Path, text: &str) {
    if std::env::var_os("BLESS").is_some() {
        return std::fs::write(path, text).unwrap();
    }
    let page = std::fs::read_to_string(path).unwrap();
    let difference = page.lines().zip(text.lines()).find(|(old, new)| old != new);
    assert!(page == text, "{} is out of date: {difference:?}", path.display());
}

/// A block with the output of each command as it is now.
fn replayed(block: &str, folder: &Folder) -> String {
    let mut text = String::new();
    for step in format!("\n{}", block.trim_end()).split("\n$ ").skip(1) {
        let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
        let (whole, head) = command.split_once(" | head -").unwrap_or((command, "1000"));
        let words = shlex::split(whole).unwrap();
        let output = if words[0] == "cat" {
            std::fs::write(folder.path(&words[1]), shown).unwrap();
            format!("{shown}\n")
        } else {
            assert_eq!(words[0], "grundy");
            let ran = run_words(folder, &words[1..]);
            let all = if ran.status == 0 { ran.stdout } else { ran.stdout + &ran.stderr };
            all.split_inclusive('\n').take(head.parse().unwrap()).collect()
        };
        text += &format!("$ {command}\n{output}");
    }
    text
}

#[test]
fn each_page_shows_the_real_output_of_every_question() {
    let pages = std::env::var("PAGES").ok();
    for name in pages.iter().flat_map(|pages| pages.split(',')) {
        assert!(GAMES.iter().any(|game| game.name == name), "PAGES names no game `{name}`");
    }
    let is_wanted = |name| pages.as_ref().is_none_or(|pages| pages.split(',').any(|p| p == name));
    for game in GAMES.iter().filter(|game| !game.questions.is_empty() && is_wanted(game.name)) {
        let (path, folder) = (docs().join(format!("games/{}.md", game.name)), Folder::new());
        let page = std::fs::read_to_string(&path).unwrap_or_else(|_| panic!("{path:?} is missing"));
        let mut parts = page.split("```console\n");
        let mut text = parts.next().unwrap().to_owned();
        for part in parts {
            let (block, rest) = part.split_once("```").unwrap();
            text += &format!("```console\n{}```{rest}", replayed(block, &folder));
        }
        expect(&path, &text);
        for (nth, question) in game.questions().enumerate() {
            let command = format!("$ grundy {} {}", game.name, if nth > 0 { question } else { "" });
            assert!(text.contains(&command), "{path:?} never asks {question}");
        }
        // A plot that the page shows is the one that its command draws.
        for name in folder.names().into_iter().filter(|name| text.contains(&format!("]({name})"))) {
            expect(&path.with_file_name(&name), &String::from_utf8(folder.read(&name)).unwrap());
        }
    }
}

#[test]
fn the_index_is_the_registry() {
    let path = docs().join("catalogue.md");
    let page = std::fs::read_to_string(&path).unwrap();
    let (before, rest) = page.split_once("| Family |").unwrap();
    let mut text = format!("{before}| Family | Game | What it is |\n|---|---|---|\n");
    for family in GAMES.chunk_by(|a, b| a.family == b.family) {
        for (nth, game) in family.iter().enumerate() {
            let page = match game.name {
                "sprouts" => "commands".to_owned(),
                name => format!("games/{name}"),
            };
            let title = if nth == 0 { game.family.title() } else { "" };
            text += &format!("| {title} | [{}]({page}.md) | {} |\n", game.name, game.summary);
        }
    }
    expect(&path, &format!("{text}\n{}", rest.split_once("\n\n").unwrap().1));
}
