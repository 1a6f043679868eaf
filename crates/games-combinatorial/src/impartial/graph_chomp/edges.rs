//! Reads lists of edges, typed as `a-b,b-c,d` or saved with an edge to a line.

use super::graph::{Graph, MAX_VERTICES};
use super::rules::Labelled;
use super::set::Set;
use grundy_frame::{Budget, Error, require};
use grundy_input::TextFile;
use grundy_input::names::Names;
use grundy_input::sheet::{Row, bare, parted};

/// Headings that name the two ends, in lower case and with only letters and digits.
const HEADINGS: [[&str; 2]; 6] = [
    ["source", "target"],
    ["from", "to"],
    ["src", "dst"],
    ["node1", "node2"],
    ["vertex1", "vertex2"],
    ["end1", "end2"],
];

struct Builder<'a> {
    names: Names<&'a str>,
    graph: Graph,
}

impl<'a> Builder<'a> {
    fn new() -> Self {
        Builder { names: Names::default(), graph: Graph::new(MAX_VERTICES, []) }
    }

    fn vertex(&mut self, name: &'a str) -> Result<usize, String> {
        let number = self.names.insert_full(name).0;
        if name.is_empty() {
            return Err("an end of the edge has no name".to_owned());
        } else if number == MAX_VERTICES {
            return Err(format!("a graph may have at most {MAX_VERTICES} vertices"));
        }
        Ok(number)
    }

    /// Adds a vertex, an edge, or the edges of a walk.
    fn walk(&mut self, names: impl IntoIterator<Item = &'a str>) -> Result<(), String> {
        let mut last = None;
        for name in names {
            let b = self.vertex(name)?;
            let Some((a, from)) = last.replace((b, name)) else { continue };
            if a == b {
                return Err(format!(
                    "{from:.40}-{name:.40} is a loop, and the graph must be simple"
                ));
            } else if self.graph.rows[a].has(b) {
                return Err(format!("the edge {from:.40}-{name:.40} is repeated: list each once"));
            }
            self.graph.rows[a].insert(b);
            self.graph.rows[b].insert(a);
        }
        Ok(())
    }

    /// Adds what is written as `a-b,b-c,d`.
    fn typed(&mut self, text: &'a str) -> Result<(), String> {
        for item in parted(text, |c| c == ',' || c == ';') {
            // Spaces separate two items, unless they are next to a hyphen.
            let mut walk = Vec::new();
            let hyphens = parted(item, |c| c == '-').nth(1).is_some();
            for piece in parted(item, |c| c == '-') {
                let mut words = parted(piece, char::is_whitespace).filter(|word| !word.is_empty());
                walk.extend(words.next().map(bare).or(hyphens.then_some("")));
                for word in words {
                    self.walk(std::mem::replace(&mut walk, vec![bare(word)]))?;
                }
            }
            self.walk(walk)?;
        }
        Ok(())
    }

    fn finish(mut self, title: &str) -> Labelled {
        self.graph.rows.truncate(self.names.len());
        self.graph.vertices = Set::of(0..self.names.len());
        let names = self.names.into_iter().map(String::from).collect();
        Labelled { title: title.to_owned(), names, graph: self.graph }
    }
}

pub fn typed(text: &str) -> Result<Labelled, Error> {
    let mut builder = Builder::new();
    builder.typed(text).map_err(|cause| Error::BadInput(format!("graph: {cause}")))?;
    Ok(builder.finish(text))
}

/// The columns of the two ends, if a row has headings for them.
fn headed(row: &Row) -> Option<[usize; 2]> {
    let plain = |cell: &str| cell.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let column = |heading| row.cells.iter().position(|cell| plain(cell) == heading);
    HEADINGS.iter().find_map(|&[a, b]| Some([column(a)?, column(b)?]))
}

/// Whether the first row is a heading that is not in [`HEADINGS`]. An ambiguous row is an error.
fn has_other_heading(file: &TextFile, first: &Row, rest: &[Row]) -> Result<bool, Error> {
    let later = || rest.iter().flat_map(|row| row.cells.iter().take(2)).filter(|c| !c.is_empty());
    let number = |cell: &&str| cell.parse::<usize>().ok();
    let apart = !rest.is_empty() && !later().any(|cell| first.cells.contains(cell));
    let doubt = match first.cells.iter().map(number).collect::<Vec<_>>()[..] {
        [Some(order), Some(size)] => {
            size == rest.len() && size > 1 && later().all(|c| number(c).is_some_and(|v| v <= order))
        }
        [None, None, ..] if apart && later().all(|cell| number(cell).is_some()) => return Ok(true),
        _ => apart,
    };
    let cause = "this may be a heading or a part of the graph: put `#` before it if it is a \
                 heading, or else a line with `source` and `target` above it";
    if doubt { Err(file.row_fault(first, cause)) } else { Ok(false) }
}

pub fn read(file: &TextFile, budget: &Budget) -> Result<Labelled, Error> {
    let (rows, mut builder) = (file.plain_rows(budget)?, Builder::new());
    require!(!rows.is_empty(), "{} holds no graph", file.name);
    // Lone cells above a heading are titles.
    let top = rows.iter().position(|row| row.cells.len() > 1).unwrap_or(0);
    let hyphened = |row: &&Row| parted(row.text, |c| c == '-').nth(1).is_some();
    let (columns, body) = match (headed(&rows[top]), rows.iter().find(hyphened)) {
        (Some(columns), _) => (Some(columns), &rows[top + 1..]),
        (None, Some(row)) if rows.iter().any(|row| row.cells.len() == 2) => {
            let cause = "a hyphen may be an edge or part of a name: write one edge a-b to a line, \
                         or head the columns `source` and `target`";
            return Err(file.row_fault(row, cause));
        }
        (None, Some(_)) => {
            for row in &rows {
                budget.check()?;
                builder.typed(row.text).map_err(|cause| file.row_fault(row, cause))?;
            }
            return Ok(builder.finish(&file.name));
        }
        _ if has_other_heading(file, &rows[0], &rows[1..])? => (None, &rows[1..]),
        _ => (None, &rows[..]),
    };
    require!(!body.is_empty(), "{} holds headings, but no graph", file.name);
    for row in body {
        budget.check()?;
        let cell = |column: usize| row.cells.get(column).copied().filter(|cell| !cell.is_empty());
        let added = match (columns, &row.cells[..]) {
            _ if row.doubtful => {
                Err("separate its cells as on the other lines, or quote it".into())
            }
            (Some(columns), _) => builder.walk(columns.into_iter().filter_map(cell)),
            // NetworkX writes an edge's attributes in braces.
            (None, [_] | [_, _] | [_, _, "{}"]) => builder.walk((0..2).filter_map(cell)),
            _ => Err("there are more than two cells: head the ends `source` and `target`".into()),
        };
        added.map_err(|cause| file.row_fault(row, cause))?;
    }
    Ok(builder.finish(&file.name))
}
