//! `grundy sprouts draw`

use crate::common::Folder;
use grundy_sprouts::game::Game;
use grundy_sprouts::record::Record;
use rand::SeedableRng;
use rand_pcg::Pcg64;

/// The numbers of spots and of edges.
#[track_caller]
fn census(svg: &str) -> (usize, usize) {
    assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n"), "{svg}");
    (svg.matches("<circle").count(), svg.matches("<path").count())
}

fn random_record(spots: usize) -> (String, usize) {
    let mut game = Game::start(spots).unwrap();
    game.play_out(&mut Pcg64::seed_from_u64(1));
    (Record::of(&game).unwrap().to_string(), game.history().len())
}

#[test]
fn draws_starts_and_positions() {
    let folder = Folder::new();
    assert_eq!(census(&folder.run("sprouts draw 12").stdout), (12, 0));
    for (args, position) in
        [("0*3.AB|1AB", "0*3.AB|1AB"), ("0*2+22", "0*2+22"), ("--position 12", "12")]
    {
        let game = Game::from_position(&position.parse().unwrap()).unwrap();
        let ran = folder.run(&format!("sprouts draw {args}"));
        assert_eq!(census(&ran.stdout), (game.spots(), game.edges().len()), "{args}");
    }
}

#[test]
fn draws_one_record_alike_from_text_file_and_standard_input() {
    let folder = Folder::new();
    let (record, moves) = random_record(4);
    std::fs::write(folder.path("game.txt"), &record).unwrap();
    let piped = folder.feed("sprouts draw -", record.as_bytes()).stdout;
    assert_eq!(census(&piped), (4 + moves, 2 * moves));

    let mut command = std::process::Command::new(crate::common::GRUNDY);
    assert_eq!(
        crate::common::finish(folder.start(command.args(["sprouts", "draw", &record]))).stdout,
        piped
    );
    let ran = folder.run("sprouts draw game.txt --output game.svg");
    assert_eq!((ran.status, ran.stdout.as_str()), (0, ""));
    assert_eq!(folder.read("game.svg"), piped.as_bytes());
}

#[test]
fn keeps_the_text_of_a_record_out_of_the_svg() {
    let ran = Folder::new().feed("sprouts draw -", b"2+ (<script>) 1(3)2");
    assert_eq!(census(&ran.stdout), (3, 2));
    assert!(!ran.stdout.contains("script"));
}

#[test]
fn refuses_bad_input_and_writes_nothing() {
    let folder = Folder::new();
    std::fs::write(folder.path("game.txt"), "2+ 1(3)2").unwrap();
    for (args, message) in [
        ("101", "1 to 100 spots"),
        ("0", "1 to 100 spots"),
        ("99999999999999999999999", "1 to 100 spots"),
        ("500+", "1 to 100 spots"),
        ("0*101", "at most 300 lives"),
        ("0*3.AB|1A", "position, character"),
        ("absent.txt", "absent.txt"),
    ] {
        folder.run(&format!("sprouts draw {args} --output out.svg")).assert_fails(2, message);
    }
    folder.feed("sprouts draw -", b"2+ 1(3)7").assert_fails(2, "move 1");
    folder
        .run("sprouts draw game.txt --output game.txt")
        .assert_fails(2, "also reads or writes it");
    assert_eq!(folder.names(), ["game.txt"]);
}

#[test]
fn stops_when_its_time_is_spent() {
    let folder = Folder::new();
    let ran =
        folder.feed("sprouts draw - --time 0.2s --output out.svg", random_record(100).0.as_bytes());
    ran.assert_fails(3, "stopped");
    assert!(folder.names().is_empty());
}

#[test]
fn a_drawing_for_a_paper_is_cropped_and_has_the_letters_of_the_string() {
    let folder = Folder::new();
    let svg = folder.run("sprouts draw 0.XQ(2)|1XQ(2).1z1z --paper").stdout;
    let page = roxmltree::Document::parse(&svg).unwrap();
    let mut names: Vec<_> = page
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .filter_map(|node| node.text())
        .collect();
    names.sort_unstable();
    assert_eq!(names, ["0", "1", "1", "1", "Q(2)", "X", "z"]);
    assert!(svg.contains("fill=\"#ffffff\"/>") && !svg.contains("viewBox=\"0 0 1000"));
    assert_eq!(folder.run("sprouts draw 0.XQ(2)|1XQ(2).1z1z -o a.tex").status, 0);
    let tikz = String::from_utf8(folder.read("a.tex")).unwrap();
    assert_eq!((tikz.matches("circle[").count(), tikz.matches("\\draw").count()), census(&svg));
    assert!(tikz.contains("{$Q(2)$}"));
    assert_eq!(folder.run("sprouts draw 3 -o a.tex").status, 0);
    std::fs::write(folder.path("paper.tex"), "\\documentclass{article}").unwrap();
    folder.run("sprouts draw 3 -o paper.tex").assert_fails(2, "add --force");
    folder.run("sprouts draw 3 --tikz -o a.svg").assert_fails(2, "must end in .tex");
}
