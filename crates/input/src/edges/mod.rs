//! The edges of a graph: rows of two names, arrows, adjacency lists, or typed data.

mod doubts;
mod notation;
mod rows;
mod typed;

use crate::columns::Column;
use crate::names::{Namer, counted};
use crate::{Cell, Data, Sheet};
use grundy_budget::Error;
pub use typed::Typed;

/// The columns of an edge's two ends.
pub const ENDS: [Column; 2] = [
    Column::names(
        "from source src tail parent origin position state node node1 vertex1 end1 fromstate",
    ),
    Column::names(
        "to target dst dest destination head child option next node2 vertex2 end2 tostate nextstate",
    ),
];

/// A graph as the user gave it. It may have loops, and repeated edges.
#[derive(Default)]
pub struct Edges {
    /// The vertices, in the order in which they are first named.
    pub names: Vec<Box<str>>,
    /// The two ends of each edge.
    pub pairs: Vec<(u32, u32)>,
    /// The line of each edge.
    pub lines: Vec<u32>,
    /// Whether it lists the neighbours of each vertex, and so may give an edge from both ends.
    pub has_lists: bool,
}

/// How a row is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Cells(usize),
    Brackets,
    Arrows,
    List,
}

struct Reader<'a> {
    sheet: &'a Sheet<'a>,
    is_directed: bool,
    max_vertices: usize,
    namer: Namer<'a>,
    edges: Edges,
    /// For each vertex, the first and the last row that names it, by their places among the rows.
    spans: Vec<[u32; 2]>,
    /// The number of rows read.
    rows: u32,
    /// How many rows have each form.
    forms: Vec<(Form, usize)>,
}

impl<'a> Reader<'a> {
    fn new(sheet: &'a Sheet, is_directed: bool, max_vertices: usize) -> Self {
        let (namer, edges) = (Namer::new(sheet), Edges::default());
        Reader {
            sheet,
            is_directed,
            max_vertices,
            namer,
            edges,
            spans: vec![],
            rows: 0,
            forms: vec![],
        }
    }

    /// How many rows have this form.
    fn count(&self, form: Form) -> usize {
        self.forms.iter().find(|each| each.0 == form).map_or(0, |each| each.1)
    }

    fn vertex(&mut self, line: usize, cell: &Cell<'a>) -> Result<u32, Error> {
        let number = self.namer.number(line, cell)?;
        if number == self.max_vertices {
            return Err(self.sheet.fault(line, format!("there may be at most {number} vertices")));
        } else if number == self.spans.len() {
            self.spans.push([self.rows; 2]);
        }
        self.spans[number][1] = self.rows;
        Ok(number as u32)
    }

    fn add(&mut self, line: usize, from: &Cell<'a>, to: &Cell<'a>) -> Result<(), Error> {
        let pair = (self.vertex(line, from)?, self.vertex(line, to)?);
        self.edges.pairs.push(pair);
        self.edges.lines.push(line as u32);
        if self.edges.pairs.len().is_multiple_of(4096) {
            let (vertices, edges) = (self.spans.len(), self.edges.pairs.len());
            self.sheet.budget().progress(format_args!("{edges} edges read"))?;
            self.sheet.fits(Namer::BYTES * vertices + 24 * edges)?;
        }
        Ok(())
    }
}

/// Reads a graph of at most `max_vertices`, and records what was read.
pub fn read(sheet: &Sheet, is_directed: bool, max_vertices: usize) -> Result<Edges, Error> {
    let mut reader = Reader::new(sheet, is_directed, max_vertices);
    let skipped = if let Some(graph) = Typed::of(sheet, is_directed)? {
        reader.edges.has_lists = matches!(sheet.data(), Some(Data::Map(_)));
        reader.typed(graph)?;
        Vec::new()
    } else {
        typed::check_rows(sheet, is_directed)?;
        // Only the whole table shows whether a first row of unknown words is a heading.
        match reader.rows(sheet.reading.header == Some(true))? {
            Some(skipped) => skipped,
            None => {
                reader = Reader::new(sheet, is_directed, max_vertices);
                reader.rows(true)?.unwrap_or_default()
            }
        }
    };
    let names = reader.namer.finish()?;
    if names.is_empty() {
        return Err(Error::BadInput(format!("{} holds no graph", sheet.name)));
    }
    let vertices = if is_directed {
        counted(names.len(), "position")
    } else {
        format!("{} {}", names.len(), if names.len() == 1 { "vertex" } else { "vertices" })
    };
    let edges = counted(reader.edges.pairs.len(), if is_directed { "move" } else { "edge" });
    sheet.report(format!("{edges} and {vertices}"), &names, skipped);
    Ok(Edges { names: names.into_iter().map(Box::from).collect(), ..reader.edges })
}
