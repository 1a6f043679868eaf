//! The ways to name a hypergraph.

use super::hypergraph::{Hypergraph, MAX_PILES, members};
use clap::Args;
use grundy_frame::{Context, Error, require};
use grundy_input::Input;
use grundy_input::names::counted;
use grundy_input::numbers::{Numbers, whole, with_commas};
use grundy_input::sets::Sets;
use grundy_input::{Decimals, Row, Sheet};

const MAX_EDGES: usize = 10_000;

/// A game's name lists up to this many edges. Beyond that it gives only their number.
const MAX_NAMED: usize = 12;

#[derive(Args)]
#[group(required = true, multiple = false)]
pub struct Edges {
    /// The edges are all sets of piles of these sizes, such as 1,2
    #[arg(long, value_name = "LIST")]
    sizes: Option<Numbers>,
    /// The edges are the pairs of neighbours, with the piles in a ring
    #[arg(long)]
    cycle: bool,
    /// The edges, such as '1,2 2,3,4' or '{1,2},{2,3,4}'
    #[arg(long, value_name = "EDGES")]
    edges: Option<Input>,
    /// A file with the piles of one edge on each line
    #[arg(long, value_name = "FILE")]
    file: Option<Input>,
}

/// A set of piles or sizes, with bit 0 shown as `first`.
pub fn braced(set: u64, first: usize) -> String {
    format!("{{{}}}", with_commas(members(set).map(|member| member + first)))
}

/// An edge with one more pile, which must be among the first `piles`.
fn with_pile(edge: u64, pile: i128, piles: usize) -> Result<u64, String> {
    if !(1..=piles as i128).contains(&pile) {
        return Err(format!("there is no pile {pile}: they are numbered from 1 to {piles}"));
    }
    let bit = 1 << (pile - 1);
    if edge & bit == 0 { Ok(edge | bit) } else { Err(format!("the edge has pile {pile} twice")) }
}

/// Reads `--edges`. An edge ends at a closing bracket or a semicolon. If the text has neither, then
/// `1-2,2-3` and `1,2 2,3` are each read as two edges.
fn inline(text: &str, piles: usize) -> Result<Vec<u64>, Error> {
    let is_end = |c: char| ";)]}".contains(c);
    let (marked, dashed) = (text.contains(is_end), text.contains('-'));
    let is_separator =
        |c: char| if marked { is_end(c) } else { c.is_whitespace() || dashed && c == ',' };
    // `1 2` could be one edge or two.
    let bare = !dashed && !text.contains(',') && text.split_whitespace().nth(1).is_some();
    let mut edges = Vec::new();
    for part in text.split(is_separator) {
        let error = |cause| Error::BadInput(format!("--edges, edge {}: {cause}", edges.len() + 1));
        if !marked && (bare || part.trim_matches([',', '-']) != part) {
            return Err(error(
                "it is unclear where it ends: write '1,2 2,3' or '1, 2; 2, 3'".into(),
            ));
        }
        let words = part.split(|c: char| c.is_whitespace() || ",-([{".contains(c));
        let mut words = words.filter(|word| !word.is_empty());
        let edge = words
            .try_fold(0, |edge, word| with_pile(edge, whole(word)?.into(), piles))
            .map_err(error)?;
        edges.extend((edge != 0).then_some(edge));
    }
    Ok(edges)
}

fn listed(sheet: &Sheet, piles: usize) -> Result<Vec<u64>, Error> {
    let Sets { rows, skipped } = Sets::read(sheet, MAX_EDGES)?;
    let decimals = Decimals::of(sheet, rows.iter().flat_map(|row| &row.cells));
    let edge = |row: &Row| {
        (0..row.cells.len()).try_fold(0, |edge, nth| {
            decimals.read(row, nth, |cell| with_pile(edge, cell.integer()?.into(), piles))
        })
    };
    let edges = rows.iter().map(edge).collect::<Result<Vec<_>, _>>()?;
    sheet.report(counted(edges.len(), "edge"), edges.iter().map(|&edge| braced(edge, 1)), skipped);
    Ok(edges)
}

impl Edges {
    /// The game's name and its hypergraph. If `piles` is `None`, listed edges determine it.
    pub fn read(
        self,
        piles: Option<usize>,
        context: &Context,
    ) -> Result<(String, Hypergraph), Error> {
        let max_piles = piles.unwrap_or(MAX_PILES);
        require!(max_piles <= MAX_PILES, "there may be at most {MAX_PILES} piles");
        let edges = match (self.edges, self.file) {
            (Some(text), _) if text.data().is_none() && !text.is_file() => {
                inline(&text, max_piles)?
            }
            (Some(table), _) | (_, Some(table)) => {
                listed(&context.files().open_file(&table)?.sheet()?, max_piles)?
            }
            _ => {
                require!(piles.is_some(), "--sizes and --cycle need the number of --piles");
                return self
                    .sizes
                    .map_or_else(|| cycle(max_piles), |sizes| symmetric(max_piles, &sizes));
            }
        };
        require!(!edges.is_empty(), "there must be at least one edge");
        require!(edges.len() <= MAX_EDGES, "there may be at most {MAX_EDGES} edges");
        let name = match edges.len() <= MAX_NAMED {
            true => format!("edges {}", with_commas(edges.iter().map(|&edge| braced(edge, 1)))),
            false => format!("{} edges", edges.len()),
        };
        let named = edges.iter().map(|edge| edge.ilog2() as usize + 1).max();
        let hypergraph = Hypergraph::listed(piles.or(named).unwrap_or(0), edges);
        Ok((format!("Hypergraph Nim with {name}"), hypergraph))
    }
}

fn cycle(piles: usize) -> Result<(String, Hypergraph), Error> {
    require!(piles >= 3, "a cycle must have at least 3 piles");
    let edges = (0..piles).map(|pile| 1 << pile | 1 << ((pile + 1) % piles)).collect();
    Ok((format!("Hypergraph Nim on the cycle C{piles}"), Hypergraph::listed(piles, edges)))
}

fn symmetric(piles: usize, list: &[u64]) -> Result<(String, Hypergraph), Error> {
    let possible = list.iter().all(|size| (1..=piles as u64).contains(size));
    require!(possible, "--sizes must be from 1 to the number of piles, which is {piles}");
    let sizes = list.iter().fold(0, |sizes, size| sizes | 1 << size);
    let name = format!("Hypergraph Nim with sizes {}", braced(sizes, 0));
    Ok((name, Hypergraph::Symmetric { piles, sizes }))
}
