//! McKay's graph6 format. Vertices are numbered from 0.

use super::graph::{Graph, MAX_VERTICES, pairs};
use super::rules::Labelled;

pub const HEADER: &str = ">>graph6<<";

/// An error is given as its column, counted from one, and its cause.
pub fn read(text: &str) -> Result<Labelled, (usize, String)> {
    let body = text.strip_prefix(HEADER).unwrap_or(text);
    let error = |at: usize, cause: String| Err((text.len() - body.len() + at + 1, cause));
    if body.starts_with([':', ';', '&', '>']) {
        return error(0, "sparse6 and digraph6 are not read: convert it to graph6".into());
    }
    if let Some(at) = body.bytes().position(|byte| !(63..=126).contains(&byte)) {
        return error(at, "graph6 has only the characters from ? to ~".into());
    }
    let sixes: Vec<usize> = body.bytes().map(|byte| usize::from(byte - 63)).collect();
    let (order, matrix) = match sixes[..] {
        [63, a, b, c, ref matrix @ ..] => (a << 12 | b << 6 | c, matrix),
        [order @ ..63, ref matrix @ ..] => (order, matrix),
        _ => return error(0, "a graph is expected".into()),
    };
    if order > MAX_VERTICES {
        return error(0, format!("a graph may have at most {MAX_VERTICES} vertices"));
    }
    let length = sixes.len() - matrix.len() + pairs(order).count().div_ceil(6);
    if sixes.len() != length {
        let cause = format!(
            "as graph6 it has {order} vertices, so it needs {length} characters and not {}",
            sixes.len()
        );
        return error(0, cause);
    }
    let set = pairs(order).enumerate().filter(|(at, _)| matrix[at / 6] >> (5 - at % 6) & 1 == 1);
    let graph = Graph::new(order, set.map(|(_, pair)| pair));
    let names = (0..order).map(|vertex| vertex.to_string()).collect();
    Ok(Labelled { title: body.to_owned(), names, graph })
}
