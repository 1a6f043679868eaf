//! What to solve: numbers of spots, ranges, positions and files of positions.

use grundy_input::Files;
use grundy_session::Failure;
use grundy_sprouts::{Budget, MAX_SPOTS, ParseError, Position};
use std::ffi::{OsStr, OsString};
use std::ops::RangeInclusive;
use std::path::Path;

const MAX_FILE_BYTES: u64 = 16 << 20;

const TARGET_HINT: &str = "A target is a number of spots (12), a range (1..20) or a position (0*3.AB|1AB). Use --position for a position that is all digits.";

/// The numbers of spots that a target names, or `None` if it is not a number or a range.
fn spots(text: &str) -> Option<Result<RangeInclusive<usize>, Failure>> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let number = |digits: &str| {
        let valid = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        valid.then(|| digits.parse().unwrap_or(usize::MAX))
    };
    let (first, last) = (number(low)?, number(high)?);
    let (fail, high_column) = (
        |column, cause| Err(Failure::at("target", text, column, cause)),
        text.len() - high.len() + 1,
    );
    Some(if first.max(last) > MAX_SPOTS {
        fail(
            if first > MAX_SPOTS { 1 } else { high_column },
            format!("a start has at most {MAX_SPOTS} spots"),
        )
    } else if first > last {
        fail(high_column, format!("the range runs backwards; did you mean {last}..{first}?"))
    } else {
        Ok(first..=last)
    })
}

/// The numbers of spots in targets that must be numbers or ranges.
pub fn starts(targets: &[OsString]) -> Result<Vec<usize>, Failure> {
    let mut all = Vec::new();
    for target in targets {
        let text = target.to_string_lossy();
        let text = text.trim();
        all.extend(spots(text).unwrap_or_else(|| {
            let column = 1 + text.chars().take_while(char::is_ascii_digit).count();
            Err(Failure::at(
                "target",
                text,
                column,
                "expected a number of spots (12) or a range (1..20)",
            ))
        })?);
    }
    Ok(all)
}

fn located(place: &str, text: &str) -> Result<Position, Failure> {
    text.parse()
        .map_err(|error: ParseError| Failure::at(place, text, error.column(), error.cause()))
}

pub fn target(target: &OsStr) -> Result<Vec<Position>, Failure> {
    let text = target.to_string_lossy();
    match spots(text.trim()) {
        Some(spots) => spots.map(|spots| spots.filter_map(Position::start).collect()),
        None => located("target", &text).map(|position| vec![position]),
    }
    .map_err(|failure| failure.with_hint(TARGET_HINT))
}

pub fn position(text: &OsStr) -> Result<Position, Failure> {
    located("--position", &text.to_string_lossy())
}

/// The one position of a command that takes a target or `--position`.
pub fn single(
    command: &str,
    given: Option<&OsStr>,
    as_position: Option<&OsStr>,
) -> Result<Position, Failure> {
    if let Some(text) = as_position {
        return position(text);
    }
    let range = |_| Failure::BadInput(format!("`{command}` takes one position, not a range"));
    let [only] = <[_; 1]>::try_from(target(given.unwrap_or_default())?).map_err(range)?;
    Ok(only)
}

pub fn file(path: &Path, budget: &Budget) -> Result<Vec<Position>, Failure> {
    let file = Files::new(budget).read(path, MAX_FILE_BYTES)?;
    let mut positions = Vec::new();
    for entry in file.entries() {
        // A short file is read to its end, so that its positions are all reported as unknown.
        if positions.len() >= 1000 || entry.text.len() >= 500 {
            budget.check()?;
        }
        positions.push(entry.text.parse().map_err(|error: ParseError| {
            let failure = Failure::from(file.fault(&entry, error.column(), error.cause()));
            match entry.text.contains([',', ';', '\t']) {
                true => failure.with_hint("This line seems to have several columns. Keep one position a line; `#` starts a comment."),
                false => failure,
            }
        })?);
    }
    if positions.is_empty() {
        return Err(Failure::BadInput(format!("{} holds no position", file.name)));
    }
    Ok(positions)
}
