//! A row of cells, written as a word.

use grundy_frame::{Error, require};

/// For each character of `text` other than a space, the index of the entry of `marks` that has it,
/// in either case. `advice` tells a user of them.
pub fn read(
    text: &str,
    marks: &[&str],
    advice: &str,
    max_cells: usize,
) -> Result<Vec<usize>, Error> {
    let cell = |(mark, column): (char, usize)| {
        let kind = marks.iter().position(|own| own.contains(mark.to_ascii_lowercase()));
        kind.ok_or_else(|| Error::at("the row", text, column, advice))
    };
    let cells: Vec<_> = text
        .chars()
        .zip(1..)
        .filter(|each| !each.0.is_whitespace())
        .map(cell)
        .collect::<Result<_, _>>()?;
    require!(!cells.is_empty(), "the row is empty: {advice}");
    require!(cells.len() <= max_cells, "a row may have at most {max_cells} cells");
    Ok(cells)
}
