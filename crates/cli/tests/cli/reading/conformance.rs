//! Every command that reads a table, with every way of saving it.

use super::dialects::{ADDITIONS, ENCODINGS, SPELLINGS, Table};
use super::*;
use grundy_games::GAMES;

fn samples() -> impl Iterator<Item = (&'static str, Table)> {
    include_str!("../../data/tables.txt").split("\n\n").skip(1).map(|sample| {
        let (first, rows) = sample.split_once('\n').unwrap();
        let (command, shape) = first.split_once(" |").unwrap();
        let rows = rows.lines().map(|line| line.split(',').map(String::from).collect()).collect();
        (command, Table { rows, has_header: shape.contains("header") })
    })
}

/// An answer without what says what was skipped, and without the names of a matrix's strategies.
fn bare(command: &str, file: impl AsRef<[u8]>) -> Result<Value, String> {
    let mut answer = answer(command, file.as_ref())?;
    answer["notes"].take();
    answer["ignored"].take();
    answer["mixes"]
        .as_array_mut()
        .into_iter()
        .flatten()
        .for_each(|mix| drop(mix["strategy"].take()));
    Ok(answer)
}

#[test]
fn every_game_that_reads_a_table_has_a_sample() {
    let has_sample = |game: &Game| {
        samples().any(|(command, _)| game.is_named(command.split(' ').next().unwrap()))
    };
    for game in GAMES.iter() {
        let command = game.command(|command, _| command);
        let mut options = command.get_subcommands().flat_map(|question| question.get_arguments());
        let reads = options.any(|option| option.get_id() == "exact-names");
        assert_eq!(reads, has_sample(game), "{}", game.name);
    }
}

#[test]
fn a_table_is_read_alike_however_it_is_saved() {
    let mut faults = Vec::new();
    for (command, table) in samples() {
        let clean = bare(command, table.clean());
        assert!(clean.is_ok(), "{command}: {clean:?}");
        let spelled = SPELLINGS.map(|(way, spell)| (way, spell(&table.rows).into_bytes()));
        let encoded = ENCODINGS.map(|(way, encode)| (way, encode(&table.clean())));
        let commented = format!("# Made today, by us\n{}# The end\n", table.clean());
        // In a board, `#` is a mark.
        let commented = (table.rows[0][0] != ".").then(|| ("comments", commented.into_bytes()));
        for (way, file) in spelled.into_iter().chain(encoded).chain(commented) {
            let found = bare(command, file);
            faults.extend((found != clean).then(|| format!("{command}, {way}: {found:.200?}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn what_is_added_to_a_table_is_skipped_or_refused() {
    let mut faults = Vec::new();
    for (command, table) in samples() {
        let clean = bare(command, table.clean()).unwrap();
        for (addition, add) in ADDITIONS {
            let mut table = table.clone();
            add(&mut table);
            let is_right = match bare(command, table.clean()) {
                Ok(found) => found == clean,
                Err(message) => message.contains("FILE"),
            };
            let found = || bare(command, table.clean()).map(|found| found.to_string());
            faults.extend((!is_right).then(|| format!("{command}, {addition}: {:?}", found())));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
