//! Rows of values.

use crate::Value;

/// The rows that are searched for a column's first value.
const MAX_SEARCHED: usize = 10_000;

/// A table whose rows are made as they are written, so that a long one takes no memory of its own.
pub struct Table {
    pub(crate) name: &'static str,
    pub(crate) columns: Vec<String>,
    /// The column headings in text output.
    pub(crate) headings: Vec<String>,
    pub(crate) len: usize,
    pub(crate) in_text: bool,
    row: Box<dyn Fn(usize) -> Vec<Value> + Send + Sync>,
}

impl Table {
    /// A table of these rows. `name` and `columns` are the keys in JSON.
    pub fn new(name: &'static str, columns: &[impl AsRef<str>], rows: Vec<Vec<Value>>) -> Self {
        Table::lazy(name, columns, rows.len(), move |nth| rows[nth].clone())
    }

    /// A table of `len` rows, each made by `row` from its number.
    pub fn lazy(
        name: &'static str,
        columns: &[impl AsRef<str>],
        len: usize,
        row: impl Fn(usize) -> Vec<Value> + Send + Sync + 'static,
    ) -> Self {
        let columns: Vec<_> = columns.iter().map(|column| column.as_ref().to_owned()).collect();
        let headings = columns.iter().map(|column| column.replace('_', " ")).collect();
        Table { name, columns, headings, len, in_text: true, row: Box::new(row) }
    }

    /// Heads a column with `label` in text, where its name would not explain itself.
    pub fn labelled(mut self, column: &str, label: impl Into<String>) -> Self {
        let nth = self.columns.iter().position(|name| name == column);
        self.headings[nth.expect("a label is for one of the columns")] = label.into();
        self
    }

    /// Omits the table from text output, for when a fact says the same more briefly.
    pub fn for_programs(self) -> Self {
        Table { in_text: false, ..self }
    }

    /// Its key in JSON.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The names of its columns.
    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    /// Its rows, each made as it is reached.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Vec<Value>> {
        (0..self.len).map(|nth| self.row(nth))
    }

    pub(crate) fn row(&self, nth: usize) -> Vec<Value> {
        let row = (self.row)(nth);
        debug_assert_eq!(row.len(), self.columns.len(), "a row of {}", self.name);
        row
    }

    /// Its columns and rows, with a column of decimals after each that has fractions.
    pub(crate) fn with_decimals(&self) -> (Vec<String>, impl Iterator<Item = Vec<Value>>) {
        // All values in a column are of one kind, so its first value decides.
        let mut has_fractions = vec![None; self.columns.len()];
        for nth in 0..self.len.min(MAX_SEARCHED) {
            for (known, value) in has_fractions.iter_mut().zip(self.row(nth)) {
                let is_none = value == Value::Absent || value == Value::List(Vec::new());
                *known = known.or((!is_none).then(|| value.has_fraction(&|_| true)));
            }
            if has_fractions.iter().all(Option::is_some) {
                break;
            }
        }
        let doubled: Vec<_> = has_fractions.into_iter().map(|has| has == Some(true)).collect();
        let columns = interleaved(self.columns.clone(), &doubled, |name| format!("{name}_decimal"));
        let row = move |nth| interleaved(self.row(nth), &doubled, Value::in_decimals);
        (columns, (0..self.len).map(row))
    }
}

fn interleaved<T>(items: Vec<T>, doubled: &[bool], twin: impl Fn(&T) -> T) -> Vec<T> {
    if !doubled.contains(&true) {
        return items;
    }
    let with_twin = |(item, &doubled): (T, &bool)| {
        let twin = doubled.then(|| twin(&item));
        std::iter::once(item).chain(twin)
    };
    items.into_iter().zip(doubled).flat_map(with_twin).collect()
}
