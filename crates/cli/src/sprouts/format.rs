//! `--json` and `--csv`.

use crate::screen::Screen;
use clap::Args;
use grundy_report::{Value, write_csv_row};
use serde::Serialize;
use serde_json::Value as Json;
use std::io;

#[derive(Args, Clone, Copy)]
pub struct Format {
    /// Print JSON, one object a line
    #[arg(long)]
    pub json: bool,
    /// Print CSV, with a line of headings
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

/// Results for programs. A row of CSV is some fields of the row's JSON object.
pub struct Rows<'a> {
    screen: &'a Screen,
    /// `None` for JSON.
    columns: Option<Vec<&'a str>>,
}

impl Format {
    pub fn is_text(self) -> bool {
        !self.json && !self.csv
    }

    /// Starts the results, unless they are to be text. `columns` names the fields for CSV, with
    /// spaces between. `a/b` is the field `b` of the object or list `a`.
    pub fn rows<'a>(self, columns: &'a str, screen: &'a Screen) -> io::Result<Option<Rows<'a>>> {
        let columns = self.csv.then(|| Vec::from_iter(columns.split_whitespace()));
        if let Some(columns) = &columns {
            screen.line(&columns.join(",").replace('/', "_"))?;
        }
        Ok((!self.is_text()).then_some(Rows { screen, columns }))
    }

    /// Prints a result that is one object in JSON, and the rows that `flatten` makes of that in CSV.
    pub fn nested(
        self,
        whole: &impl Serialize,
        columns: &str,
        screen: &Screen,
        flatten: impl FnOnce(&Json) -> Vec<Json>,
    ) -> io::Result<()> {
        match self.rows(columns, screen)? {
            Some(rows) if self.csv => {
                flatten(&serde_json::to_value(whole)?).iter().try_for_each(|row| rows.write(row))
            }
            _ => screen.json(whole),
        }
    }
}

/// The items of a list, or none for any other value.
pub fn items(list: &Json) -> &[Json] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// An object with the fields of `own`, and those of `common` that it lacks, lists aside.
pub fn beside(common: &Json, own: &Json) -> Json {
    let common = common.as_object().into_iter().flatten().filter(|field| !field.1.is_array());
    let fields = common.chain(own.as_object().into_iter().flatten());
    fields.map(|(name, value)| (name.clone(), value.clone())).collect()
}

fn cell(json: &Json) -> Value {
    match json {
        Json::Null | Json::Object(_) => Value::Absent,
        Json::Bool(yes) => Value::Bool(*yes),
        Json::Number(number) => {
            number.as_i128().map_or_else(|| number.as_f64().into(), Value::Integer)
        }
        Json::String(text) => text.as_str().into(),
        Json::Array(items) => Value::list(items.iter().map(cell)),
    }
}

impl Rows<'_> {
    pub fn write(&self, row: &impl Serialize) -> io::Result<()> {
        let Some(columns) = &self.columns else { return self.screen.json(row) };
        let row = serde_json::to_value(row)?;
        let field = |column: &&str| row.pointer(&format!("/{column}")).map_or(Value::Absent, cell);
        self.screen.write(|out| write_csv_row(&Vec::from_iter(columns.iter().map(field)), out))
    }
}
