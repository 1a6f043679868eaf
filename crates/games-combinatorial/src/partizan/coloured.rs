//! Edges that belong to Left, to Right or to both, as a table.

use grundy_frame::{Error, require};
use grundy_input::columns::{Column, Header, Records, take_footer};
use grundy_input::edges::ENDS;
use grundy_input::names::{Namer, counted};
use grundy_input::{Row, Sheet};
use grundy_theory::partizan::Side;

const COLUMNS: [Column; 3] = [ENDS[0], ENDS[1], Column::names("player colour color side owner")];

pub struct Edge {
    pub ends: [u32; 2],
    /// Whether it is Left's, and whether it is Right's.
    pub owners: [bool; 2],
}

impl Edge {
    pub fn is_for(&self, side: Side) -> bool {
        self.owners[side as usize]
    }
}

/// Red is Right's, and blue is Left's. `B` is not read, since it may be blue, black or both.
pub fn owners(word: &str) -> Option<[bool; 2]> {
    match &*word.to_lowercase() {
        "l" | "left" | "blue" => Some([true, false]),
        "r" | "right" | "red" => Some([false, true]),
        "e" | "either" | "both" | "green" => Some([true, true]),
        _ => None,
    }
}

/// The rows of a table whose header is missing or unknown.
fn headless<'a>(sheet: &Sheet, mut rows: Vec<Row<'a>>) -> Records<'a, 3> {
    let footer = take_footer(sheet, &mut rows);
    let first = usize::from(sheet.reading.labels == Some(true));
    let is_title = |row: &&Row| {
        row.cells.len() == 1
            && !row.text.split([' ', ',', ';', '\t']).skip(2).any(|word| owners(word).is_some())
    };
    let titles = rows.iter().take_while(is_title).count().min(rows.len().saturating_sub(1));
    let top = (titles + usize::from(sheet.reading.header == Some(true))).min(rows.len());
    let skipped = sheet.skipped(rows[..top].iter().chain(&footer));
    Records { rows: rows.split_off(top), places: [0, 1, 2].map(|nth| Some(first + nth)), skipped }
}

/// The names of the vertices, which are called `noun`, and the edges.
pub fn read(
    sheet: &Sheet,
    noun: &str,
    max_edges: usize,
) -> Result<(Vec<String>, Vec<Edge>), Error> {
    let rows = sheet.all_rows(max_edges.max(1000), Namer::BYTES)?;
    let is_edge = |row: &Row| row.cells.last().is_some_and(|last| owners(last).is_some());
    let table = match Header::find(sheet, &rows, &COLUMNS)? {
        Some(header) if !is_edge(&rows[header.row]) => Records::new(sheet, rows, &COLUMNS)?,
        _ => {
            let table = headless(sheet, rows);
            if let Some(row) = table.rows.iter().find(|row| row.cells.len() > table.place(2) + 1) {
                return Err(
                    sheet.fault(row.line, "there are too many cells: a row has from, to, player")
                );
            }
            table
        }
    };
    let (mut namer, mut edges) = (Namer::new(sheet), Vec::new());
    for row in &table.rows {
        sheet.budget().check()?;
        let [from, to, player] = [0, 1, 2].map(|column| row.cell(table.place(column)));
        let Some(owners) = owners(player).filter(|_| !from.is_empty() && !to.is_empty()) else {
            return Err(sheet.fault(row.line, "a row has the columns from, to, player, and the player is left, right or both (L, R or E)"));
        };
        let ends = [namer.number(row.line, from)? as u32, namer.number(row.line, to)? as u32];
        edges.push(Edge { ends, owners });
    }
    require!(!edges.is_empty(), "{} has no rows of from, to, player", sheet.name);
    require!(edges.len() <= max_edges, "{} may have at most {max_edges} edges", sheet.name);
    let names = namer.finish()?;
    sheet.report(
        format_args!("{} on {}", counted(edges.len(), "edge"), counted(names.len(), noun)),
        &names,
        table.skipped,
    );
    Ok((names.into_iter().map(String::from).collect(), edges))
}
