//! Reads the old form (terminators), the new form (separators) and mixtures of the two.

use super::drawable;
use super::error::{Cause, ParseError};
use super::letter::{Letter, MAX_ROUNDS};
use crate::region::{Corner, Region};
use crate::{MAX_CHARACTERS, MAX_SPOTS, Surface};
use std::iter::Peekable;

/// Reads a position into regions whose letters are all distinct, and checks that it can be drawn.
pub(crate) fn parse(text: &str) -> Result<Vec<Region>, ParseError> {
    let parser = Parser::whole(text)?;
    drawable::check(&parser.regions, parser.columns.len()).map_err(|(letter, cause)| {
        ParseError { column: parser.columns[usize::from(letter)], cause }
    })?;
    Ok(parser.regions)
}

/// Reads a position that is known to be drawable.
pub(crate) fn parse_trusted(text: &str) -> Result<Vec<Region>, ParseError> {
    Ok(Parser::whole(text)?.regions)
}

/// The name that each letter has in a valid string, by the number that [`parse`] gives it.
pub(crate) fn letter_names(text: &str) -> Result<Vec<String>, ParseError> {
    let chars: Vec<char> = text.chars().collect();
    let name = |&column: &usize| {
        let rest = &chars[column - 1..];
        let end = rest.iter().position(|&c| c == ')').filter(|_| rest.get(1) == Some(&'('));
        rest[..=end.unwrap_or(0)].iter().collect()
    };
    Ok(Parser::whole(text)?.columns.iter().map(name).collect())
}

/// Reads regions and their surfaces, as `docs/surfaces.md` defines them.
pub(crate) fn parse_on_surfaces(text: &str) -> Result<(Vec<Region>, Vec<Surface>), ParseError> {
    let mut parser = Parser { on_surfaces: true, ..Parser::default() };
    parser.read(text)?;
    parser.close(Level::Land)?;
    parser.surfaces.resize(parser.regions.len(), Surface::SPHERE);
    Ok((parser.regions, parser.surfaces))
}

/// Reads one side of a swap. Its ports `A` and `B` become letters 0 and 1.
pub(crate) fn parse_gadget(text: &str) -> Option<Vec<Region>> {
    let mut parser = Parser::default();
    for number in 0..2 {
        parser.mention(Letter { upper: true, number }, 0).ok()?;
    }
    parser.regions.push(Region::default());
    parser.read(text).ok()?;
    parser.close(Level::Region).ok()?;
    Some(parser.regions.split_off(1))
}

/// What a mark closes.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Level {
    Boundary,
    Region,
    Land,
    Position,
}

/// A letter in scope.
struct Use {
    letter: Letter,
    id: u16,
    region: usize,
    paired: bool,
}

#[derive(Default)]
struct Parser {
    regions: Vec<Region>,
    region: Region,
    /// For each letter, where it was first met.
    columns: Vec<usize>,
    /// The letters in scope, in the order met. They are few, so a scan is faster than hashing.
    upper: Vec<Use>,
    lower: Vec<Use>,
    /// The lower-case letters met once on this boundary, innermost last.
    open: Vec<Letter>,
    half_lives: usize,
    /// Whether to allow `@`, and lower-case letters that interleave or span two boundaries.
    on_surfaces: bool,
    /// For each region up to the last with an `@`, its surface.
    surfaces: Vec<Surface>,
}

/// What the previous token was.
#[derive(Clone, Copy, PartialEq)]
enum After {
    Start,
    Zero,
    Spot,
    Surface,
    Mark(Level),
}

impl Parser {
    fn whole(text: &str) -> Result<Self, ParseError> {
        let mut parser = Parser::default();
        parser.read(text)?;
        parser.close(Level::Land)?;
        Ok(parser)
    }

    fn read(&mut self, text: &str) -> Result<(), ParseError> {
        if text.chars().nth(MAX_CHARACTERS).is_some() {
            return Err(ParseError { column: MAX_CHARACTERS + 1, cause: Cause::TooLong });
        }
        let mut chars = text.chars().zip(1..).peekable();
        // The columns that come just after white space. Columns are asked about in rising order.
        let spaces = text.chars().zip(2..).filter(|before| before.0.is_whitespace());
        let mut spaced = spaces.map(|before| before.1).peekable();
        let mut is_spaced = |column: usize| {
            while spaced.next_if(|&next| next < column).is_some() {}
            spaced.peek() == Some(&column)
        };
        let (mut after, mut previous) = (After::Start, 0);
        while let Some((token, column)) = chars.next() {
            let fail = |cause| Err(ParseError { column, cause });
            let level = match token {
                _ if token.is_whitespace() => continue,
                _ if after == After::Mark(Level::Position) => return fail(Cause::AfterEnd),
                '.' | '@' | '0'..='2' | 'a'..='z' | 'A'..='Z' if after == After::Surface => {
                    return fail(Cause::AfterSurface);
                }
                '@' if self.on_surfaces => {
                    if !matches!(after, After::Zero | After::Spot | After::Mark(Level::Boundary)) {
                        return fail(Cause::NothingBefore(token));
                    }
                    self.surface(column, &mut chars)?;
                    after = After::Surface;
                    continue;
                }
                '.' => Some(Level::Boundary),
                '|' | '}' => Some(Level::Region),
                '+' | ']' => Some(Level::Land),
                '!' => Some(Level::Position),
                '0'..='2' | 'a'..='z' | 'A'..='Z' => None,
                '*' => return fail(Cause::Repeat),
                _ => return fail(Cause::Unexpected(token)),
            };
            after = match (level, after) {
                (Some(level), After::Start) if level < Level::Position => {
                    return fail(Cause::NothingBefore(token));
                }
                (Some(level), After::Mark(last)) if level <= last => {
                    return fail(Cause::NothingBefore(token));
                }
                (Some(level), _) => self.close(level).map(|()| After::Mark(level))?,
                (None, After::Zero | After::Spot) if is_spaced(column) => {
                    return fail(Cause::Space);
                }
                (None, After::Zero) => {
                    return Err(ParseError { column: previous, cause: Cause::ZeroInBoundary });
                }
                (None, After::Spot) if token == '0' => return fail(Cause::ZeroInBoundary),
                (None, _) => self.spot(token, column, &mut chars)?,
            };
            previous = column;
        }
        match after {
            After::Start => Err(ParseError { column: 1, cause: Cause::Empty }),
            _ => Ok(()),
        }
    }

    fn spot(
        &mut self,
        token: char,
        column: usize,
        chars: &mut Peekable<impl Iterator<Item = (char, usize)>>,
    ) -> Result<After, ParseError> {
        let corner = match token {
            '0' => {
                skip_spaces(chars);
                let (count, column) = match chars.next_if(|next| next.0 == '*') {
                    None => (1, column),
                    Some((_, star)) => {
                        skip_spaces(chars);
                        (
                            number(chars)
                                .ok_or(ParseError { column: star, cause: Cause::Repeat })?,
                            star + 1,
                        )
                    }
                };
                self.spend(count.saturating_mul(6), column)?;
                self.region.zeros += count as u16;
                return Ok(After::Zero);
            }
            '1' => Corner::One,
            '2' => Corner::Two,
            _ => {
                let round = match chars.next_if(|next| next.0 == '(') {
                    None => 0,
                    Some((_, column)) => number(chars)
                        .filter(|&round| {
                            round <= MAX_ROUNDS && chars.next().is_some_and(|next| next.0 == ')')
                        })
                        .ok_or(ParseError { column, cause: Cause::Round })?,
                };
                let number = 26 * round as u16 + u16::from(token.to_ascii_lowercase() as u8 - b'a');
                let letter = Letter { upper: token.is_ascii_uppercase(), number };
                self.mention(letter, column).map_err(|cause| ParseError { column, cause })?
            }
        };
        // A port's life is shared with the other region.
        self.spend(if corner.port().is_some() { 1 } else { corner.half_lives() }, column)?;
        self.region.corners.push(corner);
        Ok(After::Spot)
    }

    /// Reads the name after an `@`, and closes the region.
    fn surface(
        &mut self,
        column: usize,
        chars: &mut Peekable<impl Iterator<Item = (char, usize)>>,
    ) -> Result<(), ParseError> {
        skip_spaces(chars);
        let column = chars.peek().map_or(column, |next| next.1);
        let is_part = |next: &(char, usize)| next.0.is_ascii_alphanumeric() || next.0 == '-';
        let name: String =
            std::iter::from_fn(|| chars.next_if(is_part)).map(|next| next.0).collect();
        // Glop writes the genus alone, with a minus for cross-caps.
        let surface = match name.strip_prefix('-') {
            Some(genus) => format!("P{genus}").parse(),
            None if name.starts_with(|c: char| c.is_ascii_digit()) => format!("T{name}").parse(),
            None => name.parse(),
        };
        let surface =
            surface.map_err(|error| ParseError { column, cause: Cause::Surface(error) })?;
        self.surfaces.resize(self.regions.len(), Surface::SPHERE);
        self.close(Level::Region)?;
        self.surfaces.resize(self.regions.len(), surface);
        Ok(())
    }

    fn spend(&mut self, half_lives: usize, column: usize) -> Result<(), ParseError> {
        self.half_lives = self.half_lives.saturating_add(half_lives);
        match self.half_lives > 6 * MAX_SPOTS {
            true => Err(ParseError { column, cause: Cause::TooManyLives }),
            false => Ok(()),
        }
    }

    fn mention(&mut self, letter: Letter, column: usize) -> Result<Corner, Cause> {
        let region = self.regions.len();
        let nests = !letter.upper && !self.on_surfaces;
        let (scope, corner): (_, fn(u16) -> Corner) = match letter.upper {
            true => (&mut self.upper, Corner::Port),
            false => (&mut self.lower, Corner::Inner),
        };
        let Some(used) = scope.iter_mut().rfind(|used| used.letter == letter) else {
            let id = self.columns.len() as u16;
            self.columns.push(column);
            scope.push(Use { letter, id, region, paired: false });
            self.open.extend(nests.then_some(letter));
            return Ok(corner(id));
        };
        if used.paired {
            let roams = self.on_surfaces && !letter.upper;
            return Err(if roams { Cause::ThriceInRegion(letter) } else { Cause::Thrice(letter) });
        }
        if letter.upper && used.region == region {
            return Err(Cause::SameRegion(letter));
        }
        if let Some(innermost) = self.open.pop_if(|_| nests).filter(|&open| open != letter) {
            return Err(Cause::Interleaved(letter, innermost));
        }
        used.paired = true;
        Ok(corner(used.id))
    }

    /// Closes whatever is open, up to `level`.
    fn close(&mut self, level: Level) -> Result<(), ParseError> {
        match (self.on_surfaces, level) {
            (false, _) => end_scope(&mut self.lower, &self.columns, Cause::Once)?,
            // A finished pair frees its name, so a planar string means what it always does.
            (true, Level::Boundary) => self.lower.retain(|used| !used.paired),
            (true, _) => end_scope(&mut self.lower, &self.columns, Cause::OnceInRegion)?,
        }
        if self.region.corners.last().is_some_and(|&last| last != Corner::End) {
            self.region.corners.push(Corner::End);
        }
        if level >= Level::Region && self.region != Region::default() {
            self.regions.push(std::mem::take(&mut self.region));
        }
        if level >= Level::Land {
            end_scope(&mut self.upper, &self.columns, Cause::Once)?;
        }
        Ok(())
    }
}

fn end_scope(
    scope: &mut Vec<Use>,
    columns: &[usize],
    once: fn(Letter) -> Cause,
) -> Result<(), ParseError> {
    match scope.drain(..).find(|used| !used.paired) {
        Some(Use { letter, id, .. }) => {
            Err(ParseError { column: columns[usize::from(id)], cause: once(letter) })
        }
        None => Ok(()),
    }
}

fn skip_spaces(chars: &mut Peekable<impl Iterator<Item = (char, usize)>>) {
    while chars.next_if(|next| next.0.is_whitespace()).is_some() {}
}

/// Reads digits, saturating, if there are any.
fn number(chars: &mut Peekable<impl Iterator<Item = (char, usize)>>) -> Option<usize> {
    let digits =
        std::iter::from_fn(|| chars.next_if(|next| next.0.is_ascii_digit())?.0.to_digit(10));
    digits
        .map(|digit| digit as usize)
        .reduce(|value, digit| value.saturating_mul(10).saturating_add(digit))
}
