//! A graph's table, from its titles and header down to its remarks.

use super::{ENDS, Form, Reader};
use crate::columns::Header;
use crate::names::Namer;
use crate::sheet::{outside, words};
use crate::{Cell, Origin, Row, Sheet};
use grundy_budget::Error;

/// Whether a row is a phrase, and would be several cells with another separator than the file's.
fn is_phrase(sheet: &Sheet, row: &Row) -> bool {
    let is_notation = || outside(row.text).any(|(_, c)| "-→–:".contains(c));
    let lone = row.filled().next().filter(|_| row.filled().count() == 1);
    sheet.origin == Origin::File
        && lone.is_some_and(|cell| !cell.is_whole && words(cell).count() > 1)
        && !is_notation()
}

/// What stands above the edges.
struct Top<'a> {
    /// The last row that is not data.
    headings: Option<&'a Row<'a>>,
    /// Whether it names the columns of both ends.
    is_known: bool,
    /// The columns of the two ends, if the rows have other cells too.
    places: Option<[usize; 2]>,
    skipped: Vec<String>,
}

impl<'a> Top<'a> {
    fn find(sheet: &Sheet, head: &'a [Row], skips_first: bool) -> Result<Self, Error> {
        if let Some(header) = Header::find(sheet, head, &ENDS)? {
            return Ok(Top {
                headings: Some(&head[header.row]),
                is_known: true,
                places: Some(header.places.map(Option::unwrap_or_default)),
                skipped: header.skipped(sheet, head),
            });
        }
        let titles = head.iter().take_while(|row| is_phrase(sheet, row)).count();
        let count = if skips_first { 1 + titles.min(head.len().saturating_sub(2)) } else { 0 };
        let above = &head[..count.min(head.len())];
        let has_corner =
            above.last().is_some_and(|row| row.cells.len() == 3 && row.cell(0).is_empty());
        let places = sheet.reading.labels.unwrap_or(has_corner).then_some([1, 2]);
        Ok(Top { headings: above.last(), is_known: false, places, skipped: sheet.skipped(above) })
    }

    /// Whether a row is a title or the header, which files that were joined have several times.
    fn covers(&self, row: &Row) -> bool {
        self.headings.is_some_and(|top| row.line < top.line || row.repeats(top))
    }

    /// The cells of a row that name vertices.
    fn ends<'r, 'c>(&self, row: &'r Row<'c>) -> Vec<&'r Cell<'c>> {
        match self.places {
            Some(places) => {
                places.iter().map(|&nth| row.cell(nth)).filter(|cell| !cell.is_empty()).collect()
            }
            None => row.filled().collect(),
        }
    }
}

impl<'a> Reader<'a> {
    fn row_under(&mut self, top: &Top, row: &Row<'a>) -> Result<Form, Error> {
        let Some(places) = top.places else { return self.row(row) };
        let ends = top.ends(row);
        if top.headings.is_some_and(|headings| row.cells.len() > headings.cells.len()) {
            let cause = "it has more cells than the header: put a name that holds a separator in double quotes";
            return Err(self.sheet.fault(row.line, cause));
        } else if row.cell(places[0]).is_empty() && self.is_directed && ends.len() == 1 {
            return Err(self.sheet.fault(row.line, "the move starts from no position"));
        }
        self.cells(row.line, &ends)
    }

    /// Reads the rows, and gives what was skipped. `None` says that the first row turned out to be
    /// a heading, so that the table must be read again with `skips_first`.
    pub(super) fn rows(&mut self, skips_first: bool) -> Result<Option<Vec<String>>, Error> {
        let (sheet, reading, head) = (self.sheet, &self.sheet.reading, self.sheet.head()?);
        let top = Top::find(sheet, &head, skips_first)?;
        let mut skipped = top.skipped.clone();
        let mut rows =
            sheet.rows().filter(|row| !row.as_ref().is_ok_and(|row| top.covers(row))).peekable();
        let (mut first, mut last, mut phrases, mut above) = (None, None, Vec::new(), 0);
        while let Some(row) = rows.next().transpose()? {
            if rows.peek().is_none() && reading.totals == Some(true) {
                skipped.push(sheet.place(row.line));
                break;
            } else if top.places.is_none() && is_phrase(sheet, &row) {
                phrases.push((self.rows, row));
                sheet.fits(300 * phrases.len())?;
                continue;
            }
            let form = self.row_under(&top, &row)?;
            match self.forms.iter_mut().find(|each| each.0 == form) {
                Some(each) => each.1 += 1,
                None => self.forms.push((form, 1)),
            }
            if self.rows.is_multiple_of(4096) {
                sheet.fits(Namer::BYTES * self.spans.len())?;
            }
            self.rows += 1;
            let is_set_off = row.line > std::mem::replace(&mut above, row.line) + 1;
            first.get_or_insert_with(|| (row.clone(), form));
            last = Some((row, form, is_set_off));
        }
        self.check_phrases(&phrases)?;
        self.check_forms(&head)?;
        skipped.extend(sheet.skipped(phrases.iter().map(|phrase| &phrase.1)));
        let (Some((first, form)), Some((last, last_form, is_set_off))) = (first, last) else {
            return Ok(Some(skipped));
        };
        if let Some(headings) = top.headings.filter(|_| top.is_known && reading.header.is_none())
            && top.ends(headings).iter().any(|&cell| self.namer.names.contains(&**cell))
        {
            return Err(sheet.doubt_header(headings, "a header"));
        } else if sheet.origin != Origin::File {
            return Ok(Some(skipped));
        } else if top.headings.is_none()
            && reading.header.is_none()
            && self.is_heading(&first, form)?
        {
            return Ok(None);
        } else if reading.totals.is_none()
            && self.may_be_total(&last, last_form, &top.ends(&last), is_set_off)
        {
            return Err(sheet.doubt_totals(&last, "a total or a remark"));
        } else if self.edges.pairs.is_empty()
            && self.namer.names.iter().all(|name| words(name).count() > 1)
        {
            let cause =
                "each line is one name in quotes, and may be meant as an edge: remove the quotes";
            return Err(sheet.fault(first.line, cause));
        }
        Ok(Some(skipped))
    }
}
