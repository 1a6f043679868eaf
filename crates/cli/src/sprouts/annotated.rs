//! An annotated game, as text.

use crate::screen::Screen;
use grundy_session::annotation::{Annotated, Ending, Reading, Survivor, winner};
use grundy_sprouts::record::Player;
use std::io;

/// The table shows this many readings of a move. JSON has them all.
const READINGS_SHOWN: usize = 8;

pub fn show(game: &Annotated, screen: &Screen) -> io::Result<()> {
    let plain = |c: char| if c.is_control() || is_bidi(c) { '?' } else { c };
    let players = game.players.as_ref().map(|names| format!(": {names}")).unwrap_or_default();
    let players: String = players.chars().map(plain).collect();
    let convention = game.convention.replace("misere", "misère");
    screen.line(&format!("{}-spot game, {convention} play{players}", game.spots))?;
    screen.line("")?;
    table(game).iter().try_for_each(|line| screen.line(line))?;
    screen.line(
        "\nEach winner and nimber is exact, with best play from the position after the move.",
    )?;
    summary(game).iter().try_for_each(|line| screen.line(line))
}

fn table(game: &Annotated) -> Vec<String> {
    let mut rows =
        vec![["move", "by", "played", "lives", "winner", "nimber", "position"].map(String::from)];
    for turn in &game.moves {
        for (nth, one) in turn.readings.iter().enumerate().take(READINGS_SHOWN) {
            let once = |cell: String| if nth == 0 { cell } else { String::new() };
            let mark = if turn.throws_win == Some(true) { " ?" } else { "" };
            let written = turn.written.as_deref().unwrap_or("start");
            rows.push([
                once(turn.number.to_string()),
                once(turn.player.clone().unwrap_or_default()),
                if nth == 0 { format!("{written}{mark}") } else { "  or".to_owned() },
                once(turn.lives.to_string()),
                winner(turn.number, one.outcome).unwrap_or("unknown".to_owned()),
                one.nimber.map_or("unknown".to_owned(), |nimber| nimber.to_string()),
                one.position.to_string(),
            ]);
        }
        if turn.readings.len() > READINGS_SHOWN {
            let mut row: [String; 7] = Default::default();
            row[6] = format!("and {} more", turn.readings.len() - READINGS_SHOWN);
            rows.push(row);
        }
    }
    let width = rows.iter().map(|row| row[2].len()).max().unwrap_or(0).min(32);
    let line = |[number, by, played, lives, winner, nimber, position]: [String; 7]| {
        format!(
            "{number:>4}  {by:2}  {played:width$}  {lives:>5}  {winner:7}  {nimber:>7}  {position}"
        )
    };
    rows.into_iter().map(line).collect()
}

fn summary(game: &Annotated) -> Vec<String> {
    let mut lines = Vec::new();
    for turn in game.moves.iter().filter(|turn| turn.ambiguous) {
        lines.push(format!("Move {} is ambiguous. Its readings:", turn.number));
        lines.extend(turn.readings.iter().take(READINGS_SHOWN).map(|one| {
            format!("    {}  gives {}", one.notation.as_deref().unwrap_or_default(), one.position)
        }));
    }
    if let Some(record) = game.record.as_ref().filter(|_| !lines.is_empty()) {
        lines.push(format!("With each move marked for its first reading: {record}"));
    }
    lines.extend(verdict(game));
    if let Some(stated) = &game.stated_winner {
        lines.push(match game.winner.as_ref().filter(|&winner| winner != stated) {
            Some(winner) => format!(
                "The record gives the game to {stated}, but {winner} wins from its last position."
            ),
            None => format!("The record gives the game to {stated}."),
        });
    }
    let Some(Ending { survivors, pharisees }) = &game.anatomy else {
        let with = |lives| game.lives.iter().filter(move |own| *own.1 == lives).map(|own| *own.0);
        let groups = [(3, "three lives"), (2, "two lives"), (1, "one life")];
        let groups = groups.into_iter().filter(|group| with(group.0).next().is_some());
        lines.extend(
            groups.map(|(lives, name)| format!("Spots with {name}: {}", list(with(lives)))),
        );
        return lines;
    };
    let (n, m, p) = (game.spots, game.moves.len() - 1, pharisees.len());
    let survivors =
        survivors.iter().map(|Survivor { spot, neighbours: [a, b] }| format!("{spot} ({a}, {b})"));
    lines.extend([
            format!("The game is over. Its length is 2n + p/4, with n spots and p pharisees: {m} = 2*{n} + {p}/4."),
            format!("Survivors, with their neighbours: {}", list(survivors)),
            format!("Pharisees: {}", list(pharisees.iter())),
        ]);
    lines
}

fn verdict(game: &Annotated) -> Vec<String> {
    let played = &game.moves[1..];
    let mut lines = Vec::new();
    if let Some(number) = game.decisive_move {
        let better = match &game.moves[number - 1].readings[..] {
            [Reading { winning_move: Some(child), .. }] => {
                format!(" A move to the position {child} wins.")
            }
            _ => String::new(),
        };
        let by = Player::of_move(number);
        lines.push(format!("Each ? turns a win into a loss. With the last, move {number}, {by} threw the game away.{better}"));
    } else if !played.is_empty() && played.iter().all(|turn| turn.throws_win.is_some()) {
        lines.push("No move threw a win away.".to_owned());
    }
    let open = played.iter().filter(|turn| turn.throws_win.is_none());
    if open.clone().next().is_some() {
        lines.push(format!(
            "Moves that are not judged, as values are unknown or differ by reading: {}",
            list(open.map(|turn| turn.number))
        ));
    }
    lines
}

/// Whether a character reorders the text around it.
fn is_bidi(c: char) -> bool {
    matches!(c, '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

fn list(items: impl Iterator<Item = impl ToString>) -> String {
    let items: Vec<_> = items.map(|item| item.to_string()).collect();
    if items.is_empty() { "none".to_owned() } else { items.join(", ") }
}
