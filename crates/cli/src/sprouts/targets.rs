//! What to solve: numbers of spots, ranges, positions, families and files of positions.

use grundy_input::Files;
use grundy_session::Failure;
use grundy_session::family::Family;
use grundy_sprouts::{Budget, MAX_SPOTS, ParseError, Position};
use std::ffi::{OsStr, OsString};
use std::ops::RangeInclusive;
use std::path::Path;

const MAX_FILE_BYTES: u64 = 16 << 20;

const TARGET_HINT: &str = "A target is a number of spots (12), a range (1..20), a position (0*3.AB|1AB) or a family (0*{1..9}.AB|AB). Use --position for a position that is all digits.";

/// A position, with how it was asked for.
#[derive(Clone)]
pub struct Target {
    /// What was typed. For a member of a range or a family, it is that member.
    pub input: String,
    /// For a member of a family, the numbers that stand for its ranges.
    pub parameters: Vec<usize>,
    pub position: Position,
}

impl Target {
    fn new(input: &str, position: Position) -> Self {
        Target { input: input.trim().to_owned(), parameters: Vec::new(), position }
    }

    pub fn start(spots: usize) -> Option<Self> {
        Some(Target::new(&spots.to_string(), Position::start(spots)?))
    }

    /// Whether a reader would not know the position's own string for what was typed.
    pub fn is_respelled(&self) -> bool {
        let text = self.position.to_string();
        self.input != text && !self.input.bytes().all(|byte| byte.is_ascii_digit())
    }
}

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

fn located(place: &str, text: &str) -> Result<Target, Failure> {
    let fault = |error: ParseError| Failure::at(place, text, error.column(), error.cause());
    Ok(Target::new(text, text.parse().map_err(fault)?))
}

pub fn members(family: &Family, budget: &Budget) -> Result<Vec<Target>, Failure> {
    let member = |(parameters, text): (_, String)| {
        budget.check()?;
        Ok(Target { parameters, ..located("a member of the family", &text)? })
    };
    family.members().map(member).collect()
}

pub fn target(target: &OsStr, budget: &Budget) -> Result<Vec<Target>, Failure> {
    let text = target.to_string_lossy();
    match spots(text.trim()) {
        Some(spots) => spots.map(|spots| spots.filter_map(Target::start).collect()),
        None if Family::is_meant(&text) => {
            Family::parse(&text).and_then(|family| members(&family, budget))
        }
        None => located("target", &text).map(|target| vec![target]),
    }
    .map_err(|failure| failure.with_hint(TARGET_HINT))
}

pub fn position(text: &OsStr) -> Result<Target, Failure> {
    located("--position", &text.to_string_lossy())
}

/// The one position of a command that takes a target or `--position`.
pub fn single(
    command: &str,
    given: Option<&OsStr>,
    as_position: Option<&OsStr>,
    budget: &Budget,
) -> Result<Target, Failure> {
    if let Some(text) = as_position {
        return position(text);
    }
    let range =
        |_| Failure::BadInput(format!("`{command}` takes one position, not a range or a family"));
    let [only] = <[_; 1]>::try_from(target(given.unwrap_or_default(), budget)?).map_err(range)?;
    Ok(only)
}

pub fn file(path: &Path, budget: &Budget) -> Result<Vec<Target>, Failure> {
    let file = Files::new(budget).read(path, MAX_FILE_BYTES)?;
    let mut positions = Vec::new();
    for entry in file.entries() {
        // A short file is read to its end, so that its positions are all reported as unknown.
        if positions.len() >= 1000 || entry.text.len() >= 500 {
            budget.check()?;
        }
        let position = entry.text.parse().map_err(|error: ParseError| {
            let failure = Failure::from(file.fault(&entry, error.column(), error.cause()));
            match entry.text.contains([',', ';', '\t']) {
                true => failure.with_hint("This line seems to have several columns. Keep one position a line; `#` starts a comment."),
                false => failure,
            }
        })?;
        positions.push(Target::new(entry.text, position));
    }
    if positions.is_empty() {
        return Err(Failure::BadInput(format!("{} holds no position", file.name)));
    }
    Ok(positions)
}
