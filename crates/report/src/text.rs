//! Writes a report as text for a person to read. Long values and tables are abridged.

use crate::{Report, Table, Value, fraction};
use std::io::{self, Write};

const MAX_ROWS: usize = 64;
const MAX_ITEMS: usize = 100;
const MAX_CHARACTERS: usize = 4000;

/// The rows shown at the end of a table that is abridged.
const LAST_ROWS: usize = 4;

/// Control characters in a user's text could drive the terminal.
pub(crate) fn plain(text: &str) -> String {
    text.chars().map(|c| if c.is_control() && c != '\n' { '?' } else { c }).collect()
}

/// A value whose fractions are abridged, and followed by their decimals.
fn with_decimals(value: &Value) -> String {
    if let Value::Real(number) = value {
        return fraction::real(*number);
    } else if !value.has_fraction(&|f| !f.is_int() || i128::try_from(f.numerator()).is_err()) {
        return value.to_string();
    }
    let exact = value.with_fractions(&|each| Value::Number(fraction::abridged(each)));
    let decimals = value.with_fractions(&|each| Value::Number(fraction::decimal(each)));
    match value {
        Value::Point(_) => format!("{exact} {decimals}"),
        _ => format!("{exact} ({decimals})"),
    }
}

fn shown(value: &Value) -> String {
    let text = match value {
        Value::List(items) if items.is_empty() => "none".to_owned(),
        Value::List(items) if items.len() > MAX_ITEMS => {
            let first = with_decimals(&Value::List(items[..MAX_ITEMS].to_vec()));
            format!("{first} ... ({} in all)", items.len())
        }
        _ => with_decimals(value),
    };
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => plain(&text[..end]) + " ... (--json has it whole)",
        None => plain(&text),
    }
}

fn write_table(table: &Table, out: &mut dyn Write) -> io::Result<()> {
    let skipped = table.len.saturating_sub(MAX_ROWS);
    let gap = if skipped > 0 { MAX_ROWS - LAST_ROWS } else { table.len };
    let rows: Vec<_> = (0..gap).chain(gap + skipped..table.len).map(|nth| table.row(nth)).collect();
    let heading = table.headings.iter().map(|heading| plain(heading)).collect();
    let cells = rows.iter().map(|row| row.iter().map(shown).collect());
    let lines: Vec<Vec<String>> = std::iter::once(heading).chain(cells).collect();
    let layout = |column: usize| {
        let width = lines.iter().map(|line| line[column].chars().count()).max().unwrap_or(0);
        (width, rows.iter().any(|row| row[column].is_numeric()))
    };
    let layout: Vec<_> = (0..table.columns.len()).map(layout).collect();
    for (nth, line) in lines.iter().enumerate() {
        if nth == gap + 1 {
            writeln!(out, "... {skipped} more rows; --csv and --json have them all")?;
        }
        let padded = line.iter().zip(&layout).map(|(cell, &(width, numeric))| match numeric {
            true => format!("{cell:>width$}"),
            false => format!("{cell:width$}"),
        });
        writeln!(out, "{}", padded.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    Ok(())
}

impl Report {
    /// Writes the report as text for a person to read.
    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", shown(&Value::Text(self.subject.clone())))?;
        let certainty = match self.certainty.name_and_scope() {
            (name, Some(scope)) => format!("{name}: {scope}").into(),
            (name, None) => name.into(),
        };
        let certainty = ("certainty", certainty);
        let facts = self.facts.iter().chain([&certainty]).filter(|fact| fact.1 != Value::Absent);
        let label = |name: &str| match self.labels.iter().find(|label| label.0 == name) {
            Some((_, label)) => (*label).to_owned(),
            None => name.replace('_', " "),
        };
        let width = facts.clone().map(|(name, _)| label(name).chars().count()).max().unwrap_or(0);
        for (name, value) in facts {
            let mut name = label(name);
            for line in shown(value).split('\n') {
                let line = format!("  {:width$}  {line}", std::mem::take(&mut name));
                writeln!(out, "{}", line.trim_end())?;
            }
        }
        for table in self.tables.iter().filter(|table| table.in_text && table.len > 0) {
            writeln!(out)?;
            write_table(table, out)?;
        }
        if !self.notes.is_empty() {
            writeln!(out, "\n{}", plain(&self.notes.join("\n")))?;
        }
        Ok(())
    }
}
