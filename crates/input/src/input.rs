//! The parameters that take a table, or a name from one.

use crate::{Data, sheet};
use std::ffi::OsString;
use std::fmt;
use std::ops::Deref;
use std::path::Path;
use std::sync::Arc;
use unicode_normalization::UnicodeNormalization;

/// A parameter that takes a table: the name of a file, the text itself, or typed [`Data`]. It
/// dereferences to the argument's text, or to a name for the data.
#[derive(Clone, Debug)]
pub struct Input {
    path: OsString,
    text: String,
    data: Option<Arc<Data>>,
}

impl From<OsString> for Input {
    fn from(path: OsString) -> Self {
        Input { text: path.to_string_lossy().nfc().collect(), path, data: None }
    }
}

impl From<&str> for Input {
    fn from(text: &str) -> Self {
        OsString::from(text).into()
    }
}

impl From<Data> for Input {
    /// Text is read as an argument's text is.
    fn from(data: Data) -> Self {
        match data {
            Data::Text(text) => OsString::from(text).into(),
            _ => Input { path: OsString::new(), text: data.to_string(), data: Some(data.into()) },
        }
    }
}

impl Deref for Input {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self)
    }
}

impl Input {
    /// The typed value, unless the argument was text.
    pub fn data(&self) -> Option<&Arc<Data>> {
        self.data.as_ref()
    }

    /// The argument as a path.
    pub fn path(&self) -> &Path {
        Path::new(&self.path)
    }

    /// Whether it is `-` for standard input, names a file that exists, or is written like the name
    /// of a file, so that a mistyped name is reported as a missing file.
    pub fn is_file(&self) -> bool {
        let ending = self.path().extension().and_then(|ending| ending.to_str()).unwrap_or_default();
        let has_ending = ending.len() > 1
            && ending.starts_with(|c: char| c.is_ascii_alphabetic())
            && ending.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'6');
        let is_name = has_ending && !self.contains([',', ';', '\n', '>']);
        self.data.is_none() && (self.text == "-" || is_name || self.path().exists())
    }
}

/// A parameter that names something in a table, such as the position to start from, or lists
/// several such names.
#[derive(Clone, Debug)]
pub struct Name(Input);

impl From<Input> for Name {
    fn from(input: Input) -> Self {
        Name(input)
    }
}

impl From<OsString> for Name {
    fn from(text: OsString) -> Self {
        Name(if text.is_empty() { Input::from("''") } else { text.into() })
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Name {
    /// The members, if it is a typed list.
    pub fn items(&self) -> Option<Vec<String>> {
        Some(self.0.data()?.items()?.iter().map(Data::to_string).collect())
    }

    /// The names that it lists, between commas or else spaces. A name that `is_known` stays whole.
    pub fn list(&self, is_known: impl Fn(&str) -> bool) -> Vec<String> {
        if is_known(self) {
            return vec![self.to_string()];
        }
        self.items().unwrap_or_else(|| {
            let pieces = sheet::parted(self, |c| c == ',' || c == ';');
            let names = pieces.flat_map(|piece| match is_known(piece.trim()) {
                true => vec![piece.trim().to_owned()],
                false => {
                    let words = sheet::words(piece);
                    let members = words.flat_map(|word| match is_known(&word) {
                        false => word.members("[{").unwrap_or(vec![word]),
                        true => vec![word],
                    });
                    members.map(|name| name.to_string()).collect()
                }
            });
            names.filter(|name| !name.is_empty()).collect()
        })
    }
}
