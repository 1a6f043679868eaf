//! Decimal marks. `1.000` is one in London and a thousand in Berlin, so the rest of the table or
//! the user must say which.

use super::{Cell, Row, Sheet};
use grundy_budget::Error;

/// What the numbers of a table show about its decimal mark.
pub struct Decimals<'a> {
    sheet: &'a Sheet<'a>,
    /// Whether some number surely has a decimal point, and whether some has a decimal comma.
    seen: [bool; 2],
}

const MARKS: [char; 2] = ['.', ','];

/// The digits and marks of a plain decimal number.
fn digits(text: &str) -> Option<&str> {
    let digits = text.trim_start_matches(['-', '−', '+']).trim_end_matches(['%', ' ']);
    let is_plain = digits.chars().all(|c| c.is_ascii_digit() || MARKS.contains(&c));
    (is_plain && digits.contains(MARKS)).then_some(digits)
}

/// Whether `mark` could be grouping the thousands of a whole number.
fn groups(digits: &str, mark: char) -> bool {
    let mut parts = digits.split(mark);
    let first = parts.next().unwrap_or_default();
    (1..=3).contains(&first.len()) && !first.starts_with('0') && parts.all(|part| part.len() == 3)
}

/// The decimal mark of a number, if it shows which that is.
fn own_mark(digits: &str) -> Option<char> {
    let last = digits.chars().rfind(|c| MARKS.contains(c))?;
    let other = if last == '.' { ',' } else { '.' };
    match digits.matches(last).count() {
        1 => (digits.contains(other) || !groups(digits, last)).then_some(last),
        _ => Some(other),
    }
}

impl<'a> Decimals<'a> {
    /// Looks at the cells of a table that hold numbers.
    pub fn of<'c>(sheet: &'a Sheet, cells: impl Iterator<Item = &'c Cell<'c>>) -> Self {
        let mut seen = [false; 2];
        for mark in cells.filter_map(|cell| own_mark(digits(cell)?)) {
            seen[usize::from(mark == ',')] = true;
        }
        Decimals { sheet, seen }
    }

    /// A number's text with a decimal point and no grouping, or `None` if it is that already.
    fn plain(&self, text: &str) -> Result<Option<String>, String> {
        let Some(digits) = digits(text) else {
            return Ok(text.contains(',').then(|| text.replace(',', ".")));
        };
        let mark = self.sheet.reading.decimal.or(own_mark(digits)).or(match self.seen {
            [true, false] if digits.contains('.') => Some('.'),
            [false, true] if digits.contains(',') => Some(','),
            // Where cells are separated by semicolons, the decimal mark is usually a comma.
            [false, false] if digits.contains('.') && self.sheet.separator != ';' => Some('.'),
            _ => None,
        });
        let mark = mark.ok_or_else(|| {
            let (own, other) = if digits.contains('.') { ("point", "comma") } else { ("comma", "point") };
            format!("the {own} in {text:.40} may be a decimal mark, or may group thousands: add --decimal {own} or --decimal {other}")
        })?;
        let other = if mark == '.' { ',' } else { '.' };
        let (units, places) = digits.split_once(mark).unwrap_or((digits, ""));
        if units.contains(other) && !groups(units, other) || places.contains(MARKS) {
            return Err(format!("`{text:.40}` is not a number whose decimal mark is `{mark}`"));
        }
        Ok((mark == ',' || units.contains(other))
            .then(|| text.replace(other, "").replace(mark, ".")))
    }

    /// Reads the cell with index `nth` of a row. `read` is given it with a decimal point, unless
    /// it accepts a comma in the cell as it stands.
    pub fn read<T>(
        &self,
        row: &Row,
        nth: usize,
        read: impl Fn(&Cell) -> Result<T, String>,
    ) -> Result<T, Error> {
        let cell = row.cell(nth);
        let is_digits = |cell: &str| cell.bytes().all(|byte| byte.is_ascii_digit());
        // In `1,000` nobody means the two numbers 1 and 0.
        let before = row.cell(nth.wrapping_sub(1));
        let is_split = cell.len() == 3
            && cell.starts_with('0')
            && is_digits(cell)
            && groups(before.trim_start_matches('-'), ',')
            && is_digits(before.trim_start_matches('-'))
            && row.text.contains(&format!("{},{}", &**before, &**cell))
            && self.sheet.reading.separator.is_none();
        let value = match read(cell) {
            _ if is_split => Err(format!(
                "{},{} may be one number or two: add --separator space --decimal point, or --separator comma",
                &**before, &**cell
            )),
            Ok(value) if cell.contains(',') => Ok(value),
            value => self.plain(cell).and_then(|plain| match plain {
                Some(text) => read(&Cell { text: text.into(), ..Cell::default() })
                    .map_err(|cause| value.err().unwrap_or(cause)),
                None => value,
            }),
        };
        let place =
            || format!("{}, {}, cell {}", self.sheet.name, self.sheet.place(row.line), nth + 1);
        value.map_err(|cause| Error::BadInput(format!("{}: {cause}", place())))
    }
}
