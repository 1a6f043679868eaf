//! The graph or graphs that a question is about.

use super::named::Named;
use super::rules::Labelled;
use super::{edges, graph6};
use clap::Args;
use grundy_frame::{Context, Error, require};
use std::path::{Path, PathBuf};

const MAX_BYTES: u64 = 16 << 20;

#[derive(Args)]
pub struct Input {
    /// A name such as K5, K2,3, P5, C7, W5, Q4, grid3x4, petersen, 'KG(7,3,1)' or 'J(5,2)'; edges
    /// and lone vertices such as a-b,b-c,d; or graph6
    #[arg(required_unless_present = "file")]
    graph: Option<String>,
    /// A file of graph6, or with an edge or a lone vertex on each line
    #[arg(long, conflicts_with = "graph")]
    file: Option<PathBuf>,
}

/// Calls `visit` on each graph of a file.
pub fn each(
    path: &Path,
    context: &Context,
    mut visit: impl FnMut(Labelled) -> Result<(), Error>,
) -> Result<(), Error> {
    let file = context.files().read(path, MAX_BYTES)?;
    let is_separator = |c: char| c.is_whitespace() || ",;-".contains(c);
    let lists_edges = file.entries().any(|e| e.text.contains(is_separator));
    if lists_edges && !file.text().contains(graph6::HEADER) || file.entries().next().is_none() {
        return visit(edges::read(&file, context)?);
    }
    let graphs = || {
        file.entries().filter(|entry| entry.text != graph6::HEADER).map(|entry| {
            context.check()?;
            graph6::read(entry.text).map_err(|(column, cause)| file.fault(&entry, column, cause))
        })
    };
    // An error anywhere in the file is reported before any search.
    graphs().try_for_each(|graph| graph.map(drop))?;
    graphs().try_for_each(|graph| visit(graph?))
}

impl Input {
    pub fn read(self, context: &Context) -> Result<Labelled, Error> {
        if let Some(path) = self.file {
            let (mut only, name) = (None, path.display());
            each(&path, context, |graph| {
                require!(only.replace(graph).is_none(), "{name} holds several graphs: use `each`");
                Ok(())
            })?;
            return only.ok_or_else(|| Error::BadInput(format!("{name} holds no graph")));
        }
        let text = self.graph.as_deref().unwrap_or_default().trim();
        if text.contains('-') {
            edges::typed(text)
        } else if Named::is_name(text) && !text.starts_with(graph6::HEADER) {
            Named::read(text)?.labelled()
        } else {
            graph6::read(text).map_err(|(column, cause)| Error::at("graph", text, column, cause))
        }
    }
}
