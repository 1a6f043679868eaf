//! Any bytes, read as each kind of table. The first byte chooses the options.

#![no_main]

use grundy_input::columns::{Column, Records};
use grundy_input::matrix::{Entries, Matrix, Spec};
use grundy_input::sets::{Sets, number_rows};
use grundy_input::{Cell, Files, Reading, edges, names};

const COLUMNS: [Column; 3] =
    [Column::names("from"), Column::names("to"), Column::numbers("chance").optional()];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&options, bytes)) = bytes.split_first() else { return };
    let choice =
        |shift: u8| [None, None, Some(true), Some(false)][usize::from(options >> shift & 3)];
    let files = Files::default();
    files.set_reading(Reading {
        header: choice(0),
        labels: choice(2),
        totals: choice(4),
        separator: (options >> 6 == 2).then_some(' '),
        ignore: Vec::from_iter((options >> 6 == 3).then(|| "2".to_owned())),
        ..Reading::default()
    });
    let text = String::from_utf8_lossy(bytes);
    _ = names::list(files.inline(&text, "names"), COLUMNS[0], 100);
    let Ok(sheet) = files.inline(&text, "table").sheet() else { return };
    for entries in [Entries::Numbers, Entries::Points, Entries::Names] {
        let read = |cell: &Cell| {
            if entries == Entries::Names { Ok(()) } else { cell.rational().map(drop) }
        };
        if let Ok(matrix) = Matrix::read(&sheet, &Spec { entries, ..Spec::new(&read, 100) }) {
            let width = matrix.rows[0].len();
            assert!(width > 0 && matrix.rows.iter().all(|row| row.len() == width));
            assert!(matrix.row_names.is_none_or(|names| names.len() == matrix.rows.len()));
            assert!(matrix.column_names.is_none_or(|names| names.len() == width));
        }
    }
    for graph in
        [true, false].into_iter().flat_map(|is_directed| edges::read(&sheet, is_directed, 1000))
    {
        assert!(graph.pairs.iter().all(|&(from, to)| (from.max(to) as usize) < graph.names.len()));
    }
    if let Ok(sets) = Sets::read(&sheet, 100) {
        assert!(sets.rows.iter().all(|row| !row.cells.is_empty()));
    }
    if let Ok(rows) = sheet.all_rows(100, 0) {
        _ = Records::new(&sheet, rows.clone(), &COLUMNS);
        _ = number_rows(&sheet, rows, "row", |_, _| None);
    }
});
