//! The `.spr` nimber databases of Glop and SPOTS: a header, then a position and its nimber on
//! each line.

use crate::notation::with_long_names;
use crate::{Nimber, Position};

/// The first line of a normal-play database.
pub const HEADER: &str = "[Positions+Nimber]";

/// A fault in a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("character {column}: {cause}")]
#[non_exhaustive]
pub struct LineError {
    /// The character at fault, counted from one.
    pub column: usize,
    /// What is wrong there.
    pub cause: String,
}

/// Reads a line. The header gives `None`. Spaces, tabs, a comma or a semicolon may come between
/// the position and its nimber, and either may be quoted.
pub fn read_line(line: &str) -> Result<Option<(Position, Nimber)>, LineError> {
    let fail = |at: usize, cause: &str| {
        Err(LineError { column: line[..at].chars().count() + 1, cause: cause.to_owned() })
    };
    let separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\'');
    let content = line.trim_end_matches(separator);
    let start = content.len() - content.trim_start_matches(separator).len();
    if content[start..].eq_ignore_ascii_case(HEADER) {
        return Ok(None);
    }
    if content[start..].starts_with('[') {
        return fail(
            start,
            &format!("only `{HEADER}` databases, of normal-play nimbers, can be read"),
        );
    }
    let before_nimber = content.trim_end_matches(|c| !separator(c));
    let end = before_nimber.trim_end_matches(separator).len();
    if end <= start {
        return fail(content.len(), "expected a position, a space and its nimber");
    }
    // SPOTS writes `n(k)` for an upper-case letter. That pair lies in two regions, so the text
    // cannot also be valid with grundy's lower-case `n(k)`.
    let text = &content[start..end];
    let position = text.parse().or_else(|_| text.replace("n(", "Z(").parse());
    let position = position.map_err(|error: crate::ParseError| LineError {
        column: line[..start].chars().count() + error.column(),
        cause: error.cause().to_string(),
    })?;
    if !Position::is_planar(&position) {
        return fail(start, "a database holds only planar positions");
    }
    match content[before_nimber.len()..].parse() {
        Ok(nimber) => Ok(Some((position, nimber))),
        Err(_) => fail(before_nimber.len(), "expected a nimber: a whole number from 0 to 65535"),
    }
}

/// The line for a position, or `None` if the format cannot hold it: it has no way to write the
/// empty game, a surface, or more than 999 letters of one case.
///
/// Both solvers know only `A` to `Y` and `a` to `l`. If a position needs more letters of one case,
/// all of that case are numbered: the lower as `m(1)`, and the upper as `n(1)` for SPOTS or as
/// `Z(1)` for `glop`.
pub fn write_line(position: &Position, nimber: Nimber, glop: bool) -> Option<String> {
    let text = Some(position.to_string()).filter(|text| !text.contains(['!', '@']))?;
    let upper = text.contains('Z').then_some(if glop { 'Z' } else { 'n' });
    let text = with_long_names(&text, upper, text.contains('m').then_some('m'))?;
    Some(format!("{text} {nimber}"))
}
