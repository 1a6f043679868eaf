//! McKay's graph6 and sparse6 formats. Vertices are numbered from 0.

use super::graph::{Graph, MAX_VERTICES, pairs};
use super::rules::Labelled;
use hashbrown::HashSet;

pub const HEADERS: [&str; 2] = [">>graph6<<", ">>sparse6<<"];

/// The edges of graph6, in which each pair of vertices has one bit.
fn dense(order: usize, bits: &[bool], prefix: usize) -> Result<Vec<(usize, usize)>, String> {
    let (given, needed) = (prefix + bits.len() / 6, prefix + pairs(order).count().div_ceil(6));
    match given == needed {
        true => Ok(pairs(order).zip(bits).filter(|each| *each.1).map(|each| each.0).collect()),
        false => Err(format!(
            "as graph6 it has {order} vertices, so it needs {needed} characters and not {given}"
        )),
    }
}

/// The edges of sparse6. Each step is a bit that may advance the current vertex, and then a vertex
/// number. A higher number becomes the current vertex, and any other is joined to it.
fn sparse(order: usize, bits: &[bool]) -> Result<Vec<(usize, usize)>, String> {
    let width = order.next_power_of_two().ilog2().max(1) as usize;
    let (mut current, mut edges) = (0, HashSet::new());
    for step in bits.chunks_exact(1 + width) {
        let other = step[1..].iter().fold(0, |number, &bit| 2 * number + usize::from(bit));
        current += usize::from(step[0]);
        if current.max(other) >= order {
            break;
        } else if other > current {
            current = other;
        } else if other == current || !edges.insert((other, current)) {
            return Err(format!(
                "the edge {other}-{current} is a loop or is repeated, and the graph must be simple"
            ));
        }
    }
    Ok(edges.into_iter().collect())
}

/// An error is given as its column, counted from one, and its cause.
pub fn read(text: &str) -> Result<Labelled, (usize, String)> {
    let title = HEADERS.iter().find_map(|header| text.strip_prefix(header)).unwrap_or(text);
    let body = title.strip_prefix(':').unwrap_or(title);
    let error = |at: usize, cause: String| (text.len() - body.len() + at + 1, cause);
    if title.starts_with([';', '&', '>']) {
        return Err(error(0, "digraph6 and incremental sparse6 are not read".into()));
    }
    if let Some(at) = body.bytes().position(|byte| !(63..=126).contains(&byte)) {
        return Err(error(at, "graph6 and sparse6 have only the characters from ? to ~".into()));
    }
    let six = |byte: u8| usize::from(byte - 63);
    let (order, rest) = match *body.as_bytes() {
        [b'~', a, b, c, ref rest @ ..] => (six(a) << 12 | six(b) << 6 | six(c), rest),
        [order @ ..b'~', ref rest @ ..] => (six(order), rest),
        _ => return Err(error(0, "a graph is expected".into())),
    };
    if order > MAX_VERTICES || rest.len() > 2 * MAX_VERTICES * MAX_VERTICES {
        return Err(error(0, format!("a graph may have at most {MAX_VERTICES} vertices")));
    }
    let bits = rest.iter().flat_map(|&byte| (0..6).rev().map(move |bit| six(byte) >> bit & 1 == 1));
    let bits: Vec<_> = bits.collect();
    let edges = match body.len() < title.len() {
        true => sparse(order, &bits),
        false => dense(order, &bits, body.len() - rest.len()),
    };
    let graph = Graph::new(order, edges.map_err(|cause| error(0, cause))?);
    let names = (0..order).map(|vertex| vertex.to_string()).collect();
    Ok(Labelled { title: title.to_owned(), names, graph })
}
