//! The graph or graphs that a question is about.

use super::named::Named;
use super::rules::Labelled;
use super::{edges, graph6};
use clap::Args;
use grundy_frame::{Context, Error, require};
use grundy_input::numbers::expanded;
use grundy_input::{Input, Source, TextFile};

const MAX_IN_RANGE: usize = 256;

#[derive(Args)]
pub struct Given {
    /// A name such as K5, K2,3, P5, C7, W5, Q4, grid3x4, petersen, 'GP(7,2)', 'KG(7,3,1)' or
    /// 'J(5,2)'; a range such as P1..9; edges and lone vertices such as a-b,b-c,d; or graph6 or sparse6
    #[arg(required_unless_present = "file")]
    graph: Option<Input>,
    /// A file of graph6 or sparse6, or with an edge or a lone vertex on each line
    #[arg(long, conflicts_with = "graph")]
    file: Option<Input>,
}

/// Whether a file holds graph6 or sparse6, whose lines have no separator.
fn is_encoded<'a>(file: &'a TextFile) -> bool {
    let is_edge = |text: &str| text.contains(|c: char| c.is_whitespace() || ",;-→".contains(c));
    let content =
        |line: &'a str| line.split(" #").next().unwrap_or(line).trim_matches([' ', ',', ';']);
    let lines = file.text().lines().filter(|line| !line.starts_with('#')).map(content);
    file.entries()
        .next()
        .is_some_and(|first| first.text.starts_with(">>") || !lines.into_iter().any(is_edge))
}

/// Calls `visit` on each graph of a file.
pub fn each(
    source: Source,
    context: &Context,
    mut visit: impl FnMut(Labelled) -> Result<(), Error>,
) -> Result<(), Error> {
    let Some(file) = source.text().filter(|file| is_encoded(file)) else {
        let sheet = source.sheet()?;
        return visit(edges::read(&sheet, &sheet.name)?);
    };
    let graphs = || {
        file.entries().filter(|entry| !graph6::HEADERS.contains(&entry.text)).map(|entry| {
            context.check()?;
            graph6::read(entry.text).map_err(|(column, cause)| file.fault(&entry, column, cause))
        })
    };
    // An error anywhere in the file is reported before any search.
    graphs().try_for_each(|graph| graph.map(drop))?;
    graphs().try_for_each(|graph| visit(graph?))
}

fn only(source: Source, context: &Context) -> Result<Labelled, Error> {
    let (mut only, name) = (None, source.name.clone());
    each(source, context, |graph| {
        require!(only.replace(graph).is_none(), "{name} holds several graphs: use `each`");
        Ok(())
    })?;
    only.ok_or_else(|| Error::BadInput(format!("{name} holds no graph")))
}

impl Given {
    /// The range of names as it was written, and its graphs, if the graph is a range.
    pub fn range(&self) -> Result<Option<(String, Vec<Labelled>)>, Error> {
        let is_name = |text: &&Input| {
            text.data().is_none() && Named::is_family(text.trim()) && !text.contains(['-', '/'])
        };
        let Some(text) = self.graph.as_ref().filter(is_name).map(|text| text.trim()) else {
            return Ok(None);
        };
        let Some(names) = expanded(text).map_err(Error::BadInput)? else { return Ok(None) };
        require!(names.len() <= MAX_IN_RANGE, "a range may have at most {MAX_IN_RANGE} graphs");
        let graphs =
            names.iter().map(|name| Named::read(name)?.labelled()).collect::<Result<_, _>>()?;
        Ok(Some((text.to_owned(), graphs)))
    }

    pub fn read(&self, context: &Context) -> Result<Labelled, Error> {
        let files = context.files();
        let Some(graph) = &self.graph else {
            return only(files.open_rows(&[], self.file.as_ref(), "the graph")?, context);
        };
        let text = graph.trim();
        // A name such as K5 is a graph, even if a file has that name too.
        if graph.data().is_some() || graph.is_file() && (text.contains(['.', '/']) || text == "-") {
            return only(files.open(graph, "the graph")?, context);
        }
        let is_list = text.contains([',', ';', ' ', '\n']) && Named::read(text).is_err();
        if text.starts_with([':', '>'])
            || !text.contains(['-', '→', '–']) && !is_list && !Named::is_name(text)
        {
            graph6::read(text).map_err(|(column, cause)| Error::at("graph", text, column, cause))
        } else if text.contains(['-', '→', '–']) || is_list && !Named::is_family(text) {
            edges::read(&files.inline(text, "the graph").sheet()?, text)
        } else {
            Named::read(text)?.labelled()
        }
    }
}
