//! A matrix, with or without names for its rows and columns, as people type and save it.

mod layout;
mod wrapped;

use super::sheet::Row;
use crate::TextFile;
use grundy_budget::{Budget, Error, require};
use layout::Layout;

/// A matrix that was read from text, with entries of type `T`.
pub struct Matrix<T> {
    /// The name of its source in error messages.
    pub source: String,
    /// The names of the rows, if they were given.
    pub row_names: Option<Vec<String>>,
    /// The names of the columns, if they were given.
    pub column_names: Option<Vec<String>>,
    /// The entries, row by row. There is at least one row, and all rows have the same length.
    pub rows: Vec<Vec<T>>,
    /// The line of each row.
    pub lines: Vec<usize>,
}

/// How the cells of a matrix are read.
pub struct Cells<'a, T> {
    /// Parses one cell. It is also given the empty cells, and decides whether they mean anything.
    pub read: &'a dyn Fn(&str) -> Result<T, String>,
    /// The maximum number of rows, and of columns.
    pub most: usize,
    /// Whether it must be square, which can also tell names that are numbers from entries.
    pub square: bool,
}

impl<T> Cells<'_, T> {
    /// Parses a cell. If commas do not separate the cells, a comma is a decimal point, unless it
    /// could be a thousands separator.
    pub fn entry(&self, cell: &str) -> Result<T, String> {
        let (before, after) = cell.split_once(',').unwrap_or((cell, ""));
        let units = before.trim_start_matches(['-', '−', '+']);
        let is_grouped =
            (1..=3).contains(&units.len()) && !units.starts_with('0') && after.len() == 3;
        match (self.read)(cell) {
            Err(_) if cell.is_empty() => Err("the cell is empty".to_owned()),
            Err(cause) if !after.is_empty() => match (self.read)(&cell.replace(',', ".")) {
                Ok(_) if is_grouped => Err(format!(
                    "the comma in {cell} is ambiguous: write {before}.{after} or {before}{after}"
                )),
                read => read.map_err(|_| cause),
            },
            read => read,
        }
    }

    fn row(&self, file: &TextFile, layout: &Layout, row: &Row) -> Result<Vec<T>, Error> {
        let (skipped, width) = (usize::from(layout.is_named), layout.width);
        let given = &row.cells[skipped..];
        if given.len() > width || given.len() + row.blanks < width {
            let count = given.len();
            let other = if layout.header.is_some() { "the header has" } else { "another has" };
            let cause =
                format!("the rows are ragged: this has {count} entries, and {other} {width}");
            return Err(file.row_fault(row, cause));
        }
        let entry = |nth: usize| {
            self.entry(given.get(nth).copied().unwrap_or_default()).map_err(|cause| {
                let place = format!("{}, line {}, cell {}", file.name, row.line, skipped + nth + 1);
                Error::BadInput(format!("{place}: {cause}"))
            })
        };
        (0..width).map(entry).collect()
    }
}

impl<T> Matrix<T> {
    /// Title lines may come first, then a row of names, and each row may start with its name.
    pub fn read(file: &TextFile, cells: &Cells<T>, budget: &Budget) -> Result<Self, Error> {
        let plain = wrapped::plain(file)?;
        let file = plain.as_ref().unwrap_or(file);
        let (source, mut all) = (file.name.clone(), file.rows(budget)?);
        let layout = Layout::find(&mut all, &|cell| cells.entry(cell).err(), cells.square)
            .map_err(|cause| Error::BadInput(format!("{source} holds no matrix{cause}")))?;
        let (height, width, most) = (layout.body.len(), layout.width, cells.most);
        require!(width > 0, "{source} holds no matrix, but only names");
        require!(height.max(width) <= most, "{source} has more than {most} rows or columns");
        let [row_names, column_names] = layout.names(&source)?;
        file.check_decimal_marks(layout.body, &|nth| nth > 0 || !layout.is_named)?;
        let row = |row| {
            budget.check()?;
            cells.row(file, &layout, row)
        };
        let rows = layout.body.iter().map(row).collect::<Result<_, _>>()?;
        require!(
            !cells.square || height == width,
            "{source} must be square, but has {height} rows of {width} entries"
        );
        let lines = layout.body.iter().map(|row| row.line).collect();
        Ok(Matrix { source, row_names, column_names, rows, lines })
    }
}

#[cfg(test)]
mod tests {
    use super::super::fractions::rational;
    use super::*;

    /// The names of the rows, those of the columns, and the entries.
    fn read(text: &str, square: bool) -> Result<String, String> {
        let cells = Cells { read: &rational, most: 9, square };
        let found = Matrix::read(&TextFile::inline("m", text.into()), &cells, &Budget::default());
        let found = found.map_err(|error| error.to_string())?;
        let names = [found.row_names, found.column_names].map(|n| n.unwrap_or_default().join(" "));
        let rows = found.rows.iter().map(super::super::numbers::with_commas);
        Ok(format!("{}|{}|{}", names[0], names[1], rows.collect::<Vec<_>>().join(" ")))
    }

    #[test]
    fn names_are_told_from_entries() {
        for (text, names) in [
            ("0.5,2\n3,-4", "|"),
            ("My game, 2026 edition\n\n 0,5 ; 2 ;\n3;-4;", "|"),
            ("[[1/2, 2], [3, -4]]", "|"),
            ("[[1/2 2]\n [3 -4]]", "|"),
            ("[\n [\n  0.5,\n  2\n ],\n [\n  3,\n  -4\n ]\n]", "|"),
            ("[0.5,2;3,-4] # as [MATLAB] has it", "|"),
            ("[[0.5\n  2]\n [3\n  -4]]", "|"),
            ("[0.5, 2],\n[3, -4]", "|"),
            ("A game, of two\n0,5;2,0\n3,0;-4,0", "|"),
            ("0,5 2,0\n3,0 -4,0", "|"),
            ("a/b,.5,2\nc,3,-4", "a/b c|"),
            (",x,y\nrow,.5,2\nb,3,-4", "row b|x y"),
            ("C/D,D/C\n.5,2\n3,-4", "|C/D D/C"),
            ("#,x,y\n1,.5,2\n2,3,-4", "1 2|x y"),
            ("C#,.5,2\nNo #2,3,-4 # last", "C# No #2|"),
            ("x,y\n.5,2\n3,-4", "|x y"),
            ("a .5 2\nb 3 -4", "a b|"),
            ("  x y\na .5 2\nb 3 -4", "a b|x y"),
            ("Game\n,,x,y\n,a,50%,2\n,b,3,-4", "a b|x y"),
            ("| me | x | y |\n|---|---|---|\n| a | .5 | 2 |\n| b | 3 | -4 |", "a b|x y"),
            (",0,1\n0,.5,2\n1,3,-4", "0 1|0 1"),
            ("from/to\t1\t2\n1\t.5\t2\n2\t3\t-4", "1 2|1 2"),
        ] {
            for square in [false, true] {
                assert_eq!(read(text, square), Ok(format!("{names}|1/2,2 3,-4")), "{text}");
            }
        }
    }

    #[test]
    fn faults_have_a_place_and_a_cause() {
        for (text, cause) in [
            ("1,2\n3", "line 2: the rows are ragged"),
            ("1,2\n3,4x", "line 2, cell 2: `4x` is not a number"),
            ("1,2\nx,4", "line 2, cell 1"),
            ("1,\n3,4", "line 1, cell 2: the cell is empty"),
            ("1,250;2\n3;4", "ambiguous"),
            ("0,5;2\n1.200;4", "line 2: the point is ambiguous"),
            ("N/A,1\n2,3", "line 1, cell 1"),
            ("a,1,2\ntotal,1,2", "looks like a total"),
            ("a,1,2\na,1,2", "are named `a`"),
            ("#REF!,#REF!\n3,4", "line 1, cell 1"),
            ("1,2\n#N/A,4", "line 2, cell 1"),
            (",x,y\na,,\nb,3,4", "line 2, cell 2: the cell is empty"),
            ("[[[1,2],[3,4]],[[5,6],[7,8]]]", "not one list of rows"),
            ("[[1,2],[3,4]]\n[[5,6],[7,8]]", "not one list of rows"),
            ("[1,2],[3,4]\n[5,6],[7,8]", "not one list of rows"),
            ("[[1,2],[3,4", "not one list of rows"),
            ("x,y", "holds no matrix"),
        ] {
            assert!(read(text, false).unwrap_err().contains(cause), "{text}");
        }
    }
}
