//! Reads a graph from edge lists, arrows, adjacency lists or CSV.

use grundy_frame::{Budget, Error, require};
use grundy_input::names::{Kind, Line, Names, Source, Token};
use grundy_theory::reachability::Graph;

/// What a header row calls the two ends of a move.
const ENDS: [&[&str]; 2] = [
    &["from", "source", "src", "tail", "parent", "position", "state", "node", "node1"],
    &["to", "target", "dst", "dest", "destination", "head", "child", "option", "next", "node2"],
];

/// The maximum number of title lines above a header row.
const MAX_TITLES: usize = 4;

pub struct Named {
    pub graph: Graph,
    pub names: Vec<Box<str>>,
}

struct Header<'a> {
    line: Line<'a>,
    width: usize,
    ends: [usize; 2],
}

fn has(tokens: &[Token], kind: Kind) -> bool {
    tokens.iter().any(|token| token.kind == kind)
}

/// Reduces a row's tokens to its cells. If commas separate the names, a name may contain spaces.
fn into_cells<'a>(line: &Line<'a>, tokens: &mut Vec<Token<'a>>) {
    let is_name = |token: &Token| token.kind == Kind::Name;
    if tokens.split(|token| !is_name(token)).filter(|cell| !cell.is_empty()).count() > 1 {
        tokens.dedup_by(|next, cell| {
            let joins = is_name(next) && is_name(cell);
            if joins {
                cell.text = &line.text[cell.at..next.at + next.text.len()];
            }
            joins
        });
    }
    tokens.retain(is_name);
}

fn header<'a>(source: &'a Source, budget: &Budget) -> Result<Option<Header<'a>>, Error> {
    let (mut tokens, mut doubtful) = (Vec::new(), None);
    for (nth, line) in source.lines().take(MAX_TITLES + 1).enumerate() {
        line.tokens(&mut tokens)?;
        let is_row = !has(&tokens, Kind::Arrow) && !has(&tokens, Kind::Colon);
        if !line.stands_apart(budget)? {
            break;
        }
        into_cells(&line, &mut tokens);
        let column = |words: &[&str]| {
            tokens.iter().position(|cell| words.iter().any(|w| cell.text.eq_ignore_ascii_case(w)))
        };
        if let (true, [Some(from), Some(to)]) = (is_row, ENDS.map(column)) {
            return Ok(Some(Header { line, width: tokens.len(), ends: [from, to] }));
        }
        doubtful = doubtful.or((nth == 0 && is_row).then_some(line));
    }
    let cause = "this may be a heading, since its names occur nowhere else. If so, put `#` before \
                 it or call the columns `from` and `to`. If not, write it as `a -> b` or `a:`";
    doubtful.map_or(Ok(None), |line| Err(line.fault(0, cause)))
}

#[derive(Default)]
struct Reader<'a> {
    names: Names<&'a str>,
    moves: Vec<(u32, u32)>,
}

impl<'a> Reader<'a> {
    fn add(&mut self, from: &Token<'a>, options: &[Token<'a>]) {
        let from = self.names.insert_full(from.text).0 as u32;
        self.moves
            .extend(options.iter().map(|to| (from, self.names.insert_full(to.text).0 as u32)));
    }

    /// `a: b c`.
    fn list(&mut self, line: &Line, tokens: &[Token<'a>]) -> Result<(), Error> {
        let expected = |nth| if nth == 1 { Kind::Colon } else { Kind::Name };
        match tokens.iter().enumerate().find(|&(nth, token)| token.kind != expected(nth)) {
            Some((_, token)) => Err(line.fault(token.at, "a list is written `a: b c`")),
            None => {
                self.add(&tokens[0], &tokens[2..]);
                Ok(())
            }
        }
    }

    /// `a -> b -> c`, and perhaps more such chains.
    fn arrows(&mut self, line: &Line, tokens: &[Token<'a>]) -> Result<(), Error> {
        for chain in tokens.chunk_by(|a, b| a.kind != b.kind) {
            let last = chain[chain.len() - 1];
            if chain.len() < 3 || chain[0].kind != Kind::Name || last.kind != Kind::Name {
                let cause = "a move is written `a -> b`, with quotes around a name that has spaces";
                return Err(line.fault(last.at, cause));
            }
            chain.windows(3).step_by(2).for_each(|step| self.add(&step[0], &step[2..]));
        }
        Ok(())
    }

    /// `a b`, or a row under a header.
    fn row(
        &mut self,
        line: &Line,
        cells: &[Token<'a>],
        header: Option<&Header>,
    ) -> Result<(), Error> {
        let (width, [from, to]) = header.map_or((2, [0, 1]), |header| (header.width, header.ends));
        match cells {
            [] => {}
            [only] if !only.text.contains([' ', '>', ':']) => self.add(only, &[]),
            _ if cells.len() == width => self.add(&cells[from], &cells[to..=to]),
            _ => {
                let cause = format!(
                    "a row needs {width} cells, and this has {}. Several moves are written `a: b c`",
                    cells.len()
                );
                return Err(line.fault(cells[width.min(cells.len() - 1)].at, cause));
            }
        }
        Ok(())
    }
}

pub fn read(source: &Source, budget: &Budget) -> Result<Named, Error> {
    let header = header(source, budget)?;
    let is_data = |line: &Line| {
        header.as_ref().is_none_or(|h| line.number > h.line.number && line.text != h.line.text)
    };
    let (mut reader, mut tokens, mut unchecked) = (Reader::default(), Vec::new(), 0);
    let fits = |reader: &Reader, line: usize| {
        let (positions, moves) = (reader.names.len(), reader.moves.len());
        budget.progress(format_args!("{moves} moves read"))?;
        let text = 2 * source.text().len() + 32 * line;
        budget.fits(text + 128 * positions + Graph::bytes(positions, moves))
    };
    for line in source.lines().filter(is_data) {
        unchecked += line.text.len();
        if unchecked > 1 << 16 {
            unchecked = 0;
            fits(&reader, line.text.len())?;
        }
        line.tokens(&mut tokens)?;
        if let Some(bracket) = tokens.iter().find(|token| token.kind == Kind::Bracket) {
            return Err(line.fault(bracket.at, "a name with brackets needs double quotes"));
        }
        let (is_list, has_arrows) = (has(&tokens, Kind::Colon), has(&tokens, Kind::Arrow));
        if is_list || has_arrows || !source.is_file() {
            tokens.retain(|token| token.kind != Kind::Comma);
        } else {
            into_cells(&line, &mut tokens);
        }
        if is_list {
            reader.list(&line, &tokens)?;
        } else if has_arrows {
            reader.arrows(&line, &tokens)?;
        } else if tokens.len() == 1 && !source.is_file() {
            return Err(line.fault(0, "a move is two names within one pair of quotes: 'a -> b'"));
        } else {
            reader.row(&line, &tokens, header.as_ref())?;
        }
    }
    require!(!reader.moves.is_empty(), "the graph has no move: write one as `a -> b`");
    fits(&reader, 0)?;
    let graph = Graph::new(reader.names.len(), &reader.moves, budget)?;
    Ok(Named { graph, names: reader.names.into_iter().map(Box::from).collect() })
}
