//! The ways in which one row may write edges: `a,b`, `a -> b -> c`, `a-b` and `a: b c`.

use super::{Form, Reader};
use crate::sheet::{outside, words};
use crate::{Cell, Data, Origin, Row, parted};
use grundy_budget::Error;
use std::ops::Range;

/// NetworkX writes an edge's attributes after it, in braces.
fn are_attributes(cell: &Cell) -> bool {
    cell.starts_with('{') && cell.contains(':')
        || **cell == *"{}"
        || matches!(cell.data, Some(Data::Map(_)))
}

impl<'a> Reader<'a> {
    /// The ranges of the arrows in a line. In an undirected graph a hyphen is one too.
    fn links(&self, text: &str) -> Vec<Range<usize>> {
        let (mut links, mut end) = (Vec::new(), 0);
        for (at, _) in outside(text).filter(|(_, c)| "-→–".contains(*c)) {
            let marks: &[&str] =
                if self.is_directed { &["->", "→"] } else { &["->", "→", "--", "-", "–"] };
            if let Some(mark) = marks.iter().find(|&mark| at >= end && text[at..].starts_with(mark))
            {
                end = at + mark.len();
                links.push(at..end);
            }
        }
        links
    }

    /// `a -> b -> c`, and perhaps more such chains.
    fn arrows(&mut self, row: &Row<'a>, links: &[Range<usize>]) -> Result<(), Error> {
        let (sheet, text) = (self.sheet, row.text);
        let form = if self.is_directed {
            "a move is written `a -> b`"
        } else {
            "an edge is written `a-b`"
        };
        let malformed =
            || sheet.fault(row.line, format!("{form}, with quotes around a name that has spaces"));
        let starts = [0].into_iter().chain(links.iter().map(|link| link.end));
        let ends = links.iter().map(|link| link.start).chain([text.len()]);
        let mut last = None;
        for (nth, piece) in starts.zip(ends).map(|(start, end)| &text[start..end]).enumerate() {
            let names: Vec<_> = words(piece).collect();
            let (is_led, leads) = (nth > 0, nth < links.len());
            // A spare name is a lone vertex. Spaces may separate names only in an argument such as
            // `a-b c-d`, since elsewhere they may be within a name.
            let is_spare = names.len() > usize::from(is_led) + usize::from(leads);
            let is_spaced =
                || parted(piece, |c| c == ',' || c == ';').any(|part| words(part).count() > 1);
            let is_cut = is_led && piece.trim_start().starts_with(',')
                || leads && piece.trim_end().ends_with(',');
            if names.is_empty()
                || is_cut
                || piece.ends_with(['-', '<'])
                || piece.starts_with('>')
                || self.is_directed && is_spare
                || (self.is_directed || sheet.origin == Origin::File) && is_spaced()
            {
                return Err(malformed());
            }
            if let Some(from) = &last {
                self.add(row.line, from, &names[0])?;
            }
            names.iter().try_for_each(|name| self.vertex(row.line, name).map(drop))?;
            last = names.last().cloned();
        }
        Ok(())
    }

    /// `a: b c`.
    fn list(&mut self, row: &Row<'a>) -> Result<(), Error> {
        let parts: Vec<_> = parted(row.text, |c| c == ':').collect();
        let (from, [_, options]) = (words(parts[0]).collect::<Vec<_>>(), &parts[..]) else {
            return Err(self.sheet.fault(row.line, "a name with a colon needs double quotes"));
        };
        let [from] = &from[..] else {
            return Err(self.sheet.fault(
                row.line,
                "a list is written `a: b c`, with quotes around a name that has spaces",
            ));
        };
        self.edges.has_lists = true;
        self.vertex(row.line, from)?;
        let options = words(options).flat_map(|word| {
            word.members("[{").filter(|_| !from.starts_with(['[', '{'])).unwrap_or(vec![word])
        });
        options.into_iter().try_for_each(|to| self.add(row.line, from, &to))
    }

    /// One name, or two.
    pub(super) fn cells(&mut self, line: usize, cells: &[&Cell<'a>]) -> Result<Form, Error> {
        match cells {
            [] => {}
            [only] => drop(self.vertex(line, only)?),
            [from, to] => self.add(line, from, to)?,
            [from, to, last] if are_attributes(last) => self.add(line, from, to)?,
            _ => {
                let cause = "there are more than two cells: head the ends `from` and `to`, or \
                             write several edges as `a: b c`";
                return Err(self.sheet.fault(line, cause));
            }
        }
        Ok(Form::Cells(cells.len().min(2)))
    }

    /// A row with no header above it.
    pub(super) fn row(&mut self, row: &Row<'a>) -> Result<Form, Error> {
        let (sheet, text) = (self.sheet, row.text);
        let is_table =
            row.is_listed || sheet.origin == Origin::Data || sheet.reading.separator.is_some();
        let links = if is_table { Vec::new() } else { self.links(text) };
        if !is_table
            && ["<-", "=>"]
                .iter()
                .any(|arrow| outside(text).any(|(at, _)| text[at..].starts_with(arrow)))
        {
            return Err(sheet.fault(row.line, "the only arrow is `->`"));
        } else if !is_table && outside(text).any(|(_, c)| c == ':') {
            return self.list(row).map(|()| Form::List);
        } else if !links.is_empty() {
            return self.arrows(row, &links).map(|()| Form::Arrows);
        } else if sheet.origin == Origin::Argument && !row.is_listed {
            let names: Vec<_> = words(text).collect();
            return match (self.is_directed, &names[..]) {
                (true, [_]) => Err(sheet
                    .fault(row.line, "a move is two names within one pair of quotes: 'a -> b'")),
                (true, _) => self.cells(row.line, &names.iter().collect::<Vec<_>>()),
                _ => names
                    .iter()
                    .try_for_each(|name| self.vertex(row.line, name).map(drop))
                    .map(|()| Form::Cells(1)),
            };
        }
        let is_name = |cell: &&Cell| !cell.is_empty() || matches!(cell.data, Some(Data::Text(_)));
        let skipped = usize::from(sheet.reading.labels == Some(true));
        let mut cells: Vec<_> = row.cells.iter().skip(skipped).filter(is_name).collect();
        // An empty string is a name like any other, though a row does not keep it as its last cell.
        let last = sheet.data().and_then(|data| data.items()?.get(row.line - 1)?.items()?.last());
        let last = last.filter(|last| **last == Data::Text(String::new())).map(Cell::from);
        cells.extend(&last);
        let form = self.cells(row.line, &cells)?;
        Ok(if row.is_listed && sheet.origin != Origin::Data { Form::Brackets } else { form })
    }
}
