//! The rows of typed data.

use super::{Cell, Row, Sheet};
use crate::names::Names;
use crate::{Data, Reading};
use grundy_budget::Error;

type Rows<'a> = Box<dyn Iterator<Item = Result<Row<'a>, Error>> + 'a>;

fn entries(value: &Data) -> Option<&[(Data, Data)]> {
    if let Data::Map(entries) = value { Some(entries) } else { None }
}

fn has_inner_maps(data: &Data) -> bool {
    entries(data).is_some_and(|all| all.iter().all(|(_, value)| entries(value).is_some()))
}

/// Fills in what the data says of itself, where the user has not chosen.
pub(super) fn settle(data: &Data, reading: &mut Reading) {
    let (header, labels) = match data {
        Data::Frame { has_header, has_labels, .. } => (*has_header, *has_labels),
        Data::Map(_) => (has_inner_maps(data), true),
        _ => (false, false),
    };
    reading.header = reading.header.or(header.then_some(true));
    reading.labels = reading.labels.or(labels.then_some(true));
}

/// A value as cells: the members of a list, or else the value itself.
fn cells(value: &Data) -> impl Iterator<Item = Cell<'_>> {
    value.items().unwrap_or(std::slice::from_ref(value)).iter().map(Cell::from)
}

/// A dictionary's row starts with its key. A dictionary of dictionaries also has a header, with
/// their keys.
pub(super) fn rows<'a>(sheet: &'a Sheet, data: &'a Data) -> Rows<'a> {
    let numbered = |rows: Box<dyn Iterator<Item = (Vec<Cell<'a>>, bool)> + 'a>| -> Rows<'a> {
        let row = |((cells, is_listed), line)| Ok(Row { is_listed, ..Row::new(line, "", cells) });
        Box::new(rows.zip(1..).map(row))
    };
    match data {
        Data::Frame { rows, .. } => {
            numbered(Box::new(rows.iter().map(|row| (row.iter().map(Cell::from).collect(), true))))
        }
        Data::Map(all) if has_inner_maps(data) => {
            let inner = || all.iter().filter_map(|(key, value)| Some((key, entries(value)?)));
            let keys = inner().flat_map(|(_, row)| row).map(|(key, _)| key.to_string());
            let keys: Names<String> = keys.collect();
            let heading =
                |key: &String| Cell { text: key.clone().into(), data: None, is_whole: true };
            let header = [Cell::default()].into_iter().chain(keys.iter().map(heading)).collect();
            let row = move |(label, values): (&'a Data, &'a [(Data, Data)])| {
                let mut cells = vec![Cell::default(); 1 + keys.len()];
                cells[0] = label.into();
                for (key, value) in values {
                    cells[keys.get_index_of(&key.to_string()).map_or(0, |nth| nth + 1)] =
                        value.into();
                }
                (cells, true)
            };
            numbered(Box::new([(header, true)].into_iter().chain(inner().map(row))))
        }
        Data::Map(all) => {
            numbered(Box::new(all.iter().map(|(key, value)| {
                ([key.into()].into_iter().chain(cells(value)).collect(), true)
            })))
        }
        Data::Graph { .. } => {
            Box::new([Err(sheet.error("a graph cannot be read here"))].into_iter())
        }
        _ => {
            let items = data.items().unwrap_or(std::slice::from_ref(data));
            numbered(Box::new(
                items.iter().map(|item| (cells(item).collect(), item.items().is_some())),
            ))
        }
    }
}
