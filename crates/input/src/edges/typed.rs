//! Graphs that a program gives as typed data.

use super::{ENDS, Reader};
use crate::columns::Column;
use crate::{Data, Sheet};
use grundy_budget::Error;
use std::mem::discriminant;

/// A typed graph, or a dictionary from each vertex to its neighbours.
pub struct Typed<'a> {
    /// The vertices that it declares.
    pub vertices: Vec<&'a Data>,
    /// The two ends of each edge, and its weight or [`Data::Missing`].
    pub edges: Vec<[&'a Data; 3]>,
}

/// Whether a dictionary is like `{"from": [...], "to": [...]}`.
fn has_columns(entries: &[(Data, Data)]) -> bool {
    let is_key = |end: &Column| {
        entries.iter().any(|(key, _)| matches!(key, Data::Text(key) if end.is_headed(key)))
    };
    let length = |entry: &(Data, Data)| entry.1.items().map(<[_]>::len);
    ENDS.iter().all(is_key)
        && entries
            .iter()
            .all(|entry| length(entry).is_some() && length(entry) == length(&entries[0]))
}

/// Whether a dictionary's value may be one vertex or a list of them, as in `{(2, 1): (2, 0)}`.
fn is_like_key(key: &Data, value: &Data) -> bool {
    let is_alike = |other: &Data| discriminant(other) == discriminant(key);
    is_alike(value) && value.items().is_some_and(|items| !items.iter().all(is_alike))
}

impl<'a> Typed<'a> {
    /// The graph in a sheet. Other data, and text, give `None` and are read as rows.
    pub fn of(sheet: &'a Sheet, is_directed: bool) -> Result<Option<Self>, Error> {
        let entries = match sheet.data() {
            Some(Data::Graph { is_directed: own, .. }) if *own != is_directed => {
                let kind =
                    if is_directed { "directed, with an edge for each move" } else { "undirected" };
                return Err(sheet.error(format_args!("the graph must be {kind}")));
            }
            Some(Data::Graph { vertices, edges, .. }) => {
                let edges = edges.iter().map(<[_; 3]>::each_ref).collect();
                return Ok(Some(Typed { vertices: vertices.iter().collect(), edges }));
            }
            Some(Data::Map(entries)) if has_columns(entries) => {
                return Err(sheet.error(
                    "the keys may be vertices or the headings of columns: give a list of pairs, \
                     or a data frame",
                ));
            }
            Some(Data::Map(entries)) => entries,
            _ => return Ok(None),
        };
        let mut edges = Vec::new();
        for ((from, value), line) in entries.iter().zip(1..) {
            match value {
                Data::Missing => {}
                Data::Map(weights) => {
                    edges.extend(weights.iter().map(|(to, weight)| [from, to, weight]))
                }
                _ if is_like_key(from, value) => {
                    let cause = "may be one vertex or several: put the vertices in a list";
                    return Err(sheet.fault(line, format_args!("{value} {cause}")));
                }
                _ => {
                    let options = value.items().unwrap_or(std::slice::from_ref(value));
                    edges.extend(options.iter().map(|to| [from, to, &Data::Missing]));
                }
            }
        }
        Ok(Some(Typed { vertices: entries.iter().map(|entry| &entry.0).collect(), edges }))
    }
}

impl<'a> Reader<'a> {
    pub(super) fn typed(&mut self, graph: Typed<'a>) -> Result<(), Error> {
        for (vertex, line) in graph.vertices.into_iter().zip(1..) {
            self.vertex(line, &vertex.into())?;
        }
        for [from, to, weight] in graph.edges {
            let line = self.vertex(0, &from.into())? as usize + 1;
            if self.edges.has_lists && matches!(weight, Data::Number(number) if number.is_zero()) {
                let cause = format!("the 0 for {to} may mean an edge or none: list only the edges");
                return Err(self.sheet.fault(line, cause));
            }
            self.add(line, &from.into(), &to.into())?;
        }
        Ok(())
    }
}

/// Fails if typed rows could mean something other than a list of edges.
pub(super) fn check_rows(sheet: &Sheet, is_directed: bool) -> Result<(), Error> {
    let Some(rows) = sheet.data().and_then(Data::items) else { return Ok(()) };
    let is_bit =
        |cell: &Data| matches!(cell, Data::Number(number) if number.is_zero() || number.is_one());
    let is_bits = |row: &Data| matches!(row, Data::List(cells) if cells.len() == rows.len() && cells.iter().all(is_bit));
    for (row, line) in rows.iter().zip(1..) {
        let cause = match row {
            _ if line == 1 && rows.iter().all(is_bits) => {
                "this may be an adjacency matrix: give the edges as tuples, or a graph"
            }
            Data::Set(_) if is_directed => "a set does not say which way its move goes",
            _ if row.items().is_none() => "an edge is a pair, and a lone vertex is a tuple of one",
            _ => continue,
        };
        return Err(sheet.fault(line, cause));
    }
    Ok(())
}
