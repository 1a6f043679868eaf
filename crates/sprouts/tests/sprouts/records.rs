//! Reading, replaying and writing game records.

use crate::common::position;
use grundy_sprouts::game::Game;
use grundy_sprouts::record::{Player, Record, Replay, ReplayError};
use grundy_sprouts::{Budget, Stopped};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

fn attempt(text: &str) -> Result<Replay, ReplayError> {
    text.parse::<Record>()?.replay(&Budget::default(), 1 << 30)
}

fn replay(text: &str) -> Replay {
    attempt(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn finals(text: &str) -> Vec<String> {
    let last = replay(text).steps.pop().unwrap();
    last.readings.iter().map(|reading| reading.position.to_string()).collect()
}

fn published() -> Vec<Vec<&'static str>> {
    let lines = include_str!("../data/published-records.tsv").lines();
    lines.filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect()).collect()
}

fn random_game(rng: &mut Pcg64, max_spots: usize) -> Game {
    let mut game = Game::start(rng.random_range(1..=max_spots)).unwrap();
    game.play_out(rng);
    game
}

#[test]
fn published_records_reach_their_positions() {
    let records = published();
    assert_eq!(records.len(), 12);
    for cells in &records {
        let found = finals(cells[1]);
        if let Some(listed) = cells.get(2) {
            assert_eq!(found, [position(listed).to_string()], "{}", cells[1]);
        }
    }
    // Its last list is partial, so it does not say which arc of the divided boundary its spots lie with.
    assert_eq!(finals(records[2][1]).len(), 2);
}

#[test]
fn what_is_written_has_one_reading() {
    let mut rng = Pcg64::seed_from_u64(1);
    for _ in 0..1500 {
        let game = random_game(&mut rng, 14);
        let text = Record::of(&game).unwrap().to_string();
        let again = replay(&text);
        assert_eq!(again.game, game, "{text}");
        for step in &again.steps {
            assert!(step.readings.len() == 1 && !step.ambiguous, "{text}");
            assert_eq!(step.readings[0].notation, step.written);
        }
    }
    assert!(Record::of(&Game::from_position(&position("12")).unwrap()).is_none());
}

/// Without its marks, a record may mean other games too, but still means its own.
#[test]
fn an_unmarked_record_keeps_its_true_reading() {
    let mut rng = Pcg64::seed_from_u64(2);
    for _ in 0..600 {
        let mut game = random_game(&mut rng, 12);
        let marked = Record::of(&game).unwrap().to_string();
        // An end's mark may stand for an `@`, and leaving that out is an omission.
        let mut words: Vec<_> = marked.split(' ').map(|w| w.replace(['<', '>'], "")).collect();
        let mut board = Game::start(game.starting_spots().unwrap()).unwrap();
        for (word, made) in words[1..].iter_mut().zip(game.history()) {
            let region = &board.regions()[board.locate(made.from).unwrap().0];
            let mut spots = region.boundaries().iter().flat_map(|b| b.corners()).map(|c| c.spot);
            let ends = [made.from.spot, made.to.spot];
            if let Some(spot) = spots.find(|&spot| board.lives(spot) > 0 && !ends.contains(&spot)) {
                *word = word.replace(')', &format!("@{spot})"));
            }
            board.play(made).unwrap();
        }
        let text = words.join(" ");
        for step in replay(&text).steps.iter().rev() {
            assert!(step.readings.iter().any(|one| one.position == game.position()), "{text}");
            game.undo();
        }
    }
}

#[test]
fn ambiguity_is_reported_only_where_the_position_changes() {
    // Either side of spot 4 gives the same position.
    assert!(replay("3+ 1(4)2 3(5)4").steps.iter().all(|step| !step.ambiguous));
    let open = "3+ 1(4)1[2] 2(5)2 1(6)4";
    let steps = replay(open).steps;
    assert_eq!(steps.iter().map(|step| step.ambiguous).collect::<Vec<_>>(), [false, false, true]);
    for reading in &steps[2].readings {
        let marked = open.replace("1(6)4", &reading.notation);
        assert_eq!(finals(&marked), [reading.position.to_string()]);
    }
    assert!(replay(&format!("{open} 6(7)3")).steps.iter().all(|step| !step.ambiguous));
    assert_eq!(finals("3+ 1(4)1[2] 2(5)2 1!(6)!4!"), finals(open));
}

#[test]
fn an_omission_is_assumed_only_where_it_is_needed() {
    assert_eq!(finals("3+ 1(4)2 1(5)1"), finals("3+ 1(4)2 1(5)1[<]"));
    assert_eq!(finals("4+ 1(5)2 1(6)1[3]"), finals("4+ 1(5)2 1(6)1[<3]"));
    assert_eq!(finals("4+ 1(5)2 1(6)1[3] 3(7)2"), finals("4+ 1(5)2 1(6)1[>2,3,5] 3(7)2"));
    // No `@` means the empty loop, unless a later move needs the new spot to be outside it.
    assert_eq!(finals("2+ 1(3)1 1(4)3"), ["0"]);
    assert_eq!(replay("2+ 1(3)1 1(4)3 4(5)2").steps[1].readings[0].position, position("0.2"));
}

#[test]
fn doubts_that_do_not_matter_do_not_multiply() {
    let triple = |nth: usize| {
        let (first, new) = (3 * nth + 1, 301 + 2 * nth);
        format!(" {first}({new}){} {}({}){new}", first + 1, first + 2, new + 1)
    };
    assert_eq!(finals(&format!("300+{}", (0..100).map(triple).collect::<String>())).len(), 1);
}

#[test]
fn too_many_readings_are_refused() {
    // Each loop holds one free spot more than the last, and a line is drawn on either side of it.
    let (mut text, mut first) = ("120+".to_owned(), 1);
    for size in 1..=13 {
        let new = 119 + 2 * size;
        text += &format!(
            " {first}({new}){first}[{}-{}] {first}({}){new}",
            first + 1,
            first + size,
            new + 1
        );
        first += size + 1;
    }
    let error = attempt(&text).unwrap_err().to_string();
    assert!(error.contains("move 26: the record has more than 4096 readings"), "{error}");
    let record: Record = text.parse().unwrap();
    assert_eq!(record.replay(&Budget::default(), 1 << 20).unwrap_err(), Stopped::Memory.into());
}

#[test]
fn typed_records_read_as_clean_ones() {
    let clean = "8- (A (b) - C*) 1(9)2 1(10)1[3-5,7] 3(11)10 II";
    for text in [
        clean,
        "\u{FEFF} 8 \u{2013}\r\n(A (b)\r\n - C*)\r\n1. 1(9)2\r\n2. 1(10)1[3\u{2013}5, 7]\r\n3. 3(11)10\r\nII.\r\n",
        "8\u{2212}(A (b) - C*) 1) 1 ( 9 ) 2, 2: 1(10)1 [7 4;3,5,4]; 3 3(11)10\u{A0}II",
    ] {
        let record: Record = text.parse().unwrap();
        assert_eq!(record.to_string(), clean);
        assert_eq!((record.spots(), record.misere, record.winner), (8, true, Some(Player::Second)));
    }
}

#[test]
fn faults_name_their_place_and_rule() {
    for (text, message) in [
        ("", "line 1, character 1: a record starts with"),
        ("8 1(9)2", "character 3: a record starts with"),
        ("1001+", "at most 1000 spots"),
        ("2+ (A - B", "character 4: the players' names need"),
        ("2+ 1(3)2 I 2+", "character 12: another record starts here"),
        ("2+ 1(3)2\n2+ 1(3)2", "line 2, character 1: another record starts here"),
        ("2+ 1(3)2 III", "text follows the winner"),
        ("2+ 1(3)2 1", "move 2: expected `(`"),
        ("2+\n1(4)2", "line 2, character 3: move 1: spots are numbered in order"),
        ("4+ 1(5)1[3-2]", "move 1: the range runs backwards"),
        ("2+ 1(3)3", "move 1: there is no spot 3"),
        ("2+ 1(3)1[0]", "move 1: there is no spot 0"),
        ("2+ 1(3)1[2-99999999999999999999999]", "move 1: there is no spot"),
        ("2+ 1(3)1 1(4)2 1(5)2", "character 16: move 3: spot 1 already has three lines"),
        ("2+ 1(3)2 3(4)3", "move 2: a loop would give spot 3 four lines"),
        ("3+ 1(4)1[2] 2(5)3", "move 2: a line from 2 to 3 would cross another line"),
        ("3+ 1(4)2[3]", "move 1: a line from 1 to 2 closes no region"),
        ("3+ 1(4)1[2] 2(5)2[3]", "move 2: spot 3 is listed, but is not in the region"),
        ("3+ 1(4)1[2] 2(5@3)2", "move 2: `@3` needs spot 3"),
        ("3+ 1<(4)2", "move 1: spot 1 has only one side"),
        ("3+ 1(4)2 1(5)1[<2]", "move 2: the line does not leave all the listed spots"),
        ("1+ 1(2)1 1(3)2 3(4)3", "move 3: the game is already over"),
    ] {
        let error = attempt(text).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn damaged_records_replay_or_are_refused_within_their_text() {
    let (mut rng, records) = (Pcg64::seed_from_u64(3), published());
    let alphabet: Vec<char> = "0123456789()[]<>@!,- I\né".chars().collect();
    for _ in 0..4000 {
        let mut text: Vec<char> = records[rng.random_range(0..12)][1].chars().collect();
        for _ in 0..rng.random_range(1..3) {
            let at = rng.random_range(0..text.len());
            let new = alphabet[rng.random_range(0..alphabet.len())];
            text.splice(at..at + rng.random_range(0..2), rng.random_bool(0.8).then_some(new));
        }
        let text = String::from_iter(text);
        match attempt(&text) {
            Ok(done) => assert_eq!(done.game.history().len(), done.steps.len()),
            Err(ReplayError::Refused(error)) => {
                let line = text.split('\n').nth(error.line() - 1).unwrap();
                assert!(error.column() <= line.chars().count() + 1, "{text}: {error}");
            }
            Err(stopped) => panic!("{text}: {stopped}"),
        }
    }
}
