//! A simple graph from a list of edges.

use super::graph::{Graph, MAX_VERTICES};
use super::rules::Labelled;
use grundy_frame::Error;
use grundy_input::Sheet;
use grundy_input::edges::{self, Edges};
use hashbrown::HashSet;

pub fn read(sheet: &Sheet, title: &str) -> Result<Labelled, Error> {
    let Edges { names, pairs, lines, has_lists } = edges::read(sheet, false, MAX_VERTICES)?;
    let mut seen = HashSet::new();
    for (&(a, b), &line) in pairs.iter().zip(&lines) {
        let edge = || format!("{:.40}-{:.40}", names[a as usize], names[b as usize]);
        // Adjacency lists give each edge from both its ends.
        let is_repeated = !seen.insert((a, b)) || !has_lists && seen.contains(&(b, a));
        if a == b {
            let cause = format!("{} is a loop, and the graph must be simple", edge());
            return Err(sheet.fault(line as usize, cause));
        } else if is_repeated {
            let cause = format!("the edge {} is repeated: list each once", edge());
            return Err(sheet.fault(line as usize, cause));
        }
    }
    let graph = Graph::new(names.len(), pairs.iter().map(|&(a, b)| (a as usize, b as usize)));
    Ok(Labelled {
        title: title.to_owned(),
        names: names.into_iter().map(String::from).collect(),
        graph,
    })
}
