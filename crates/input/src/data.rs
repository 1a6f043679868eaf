//! Typed values from a program, which are never split or guessed at as text is.

use grundy_exact::Rational;
use std::fmt;

/// A value that a program gives in place of a file.
#[derive(Clone, Debug, PartialEq)]
pub enum Data {
    /// No value: an empty cell.
    Missing,
    /// An exact number.
    Number(Rational),
    /// A complex number, by its real and imaginary parts.
    Complex(f64, f64),
    /// One cell of text.
    Text(String),
    /// A row, a pair of payoffs, or a name with several parts.
    Tuple(Vec<Data>),
    /// A row, or a list of rows.
    List(Vec<Data>),
    /// Members in no order.
    Set(Vec<Data>),
    /// Keys with their values.
    Map(Vec<(Data, Data)>),
    /// A table that knows its headings and labels.
    Frame {
        /// Whether the first row holds the headings.
        has_header: bool,
        /// Whether each row starts with its label.
        has_labels: bool,
        /// The rows, all of one length.
        rows: Vec<Vec<Data>>,
    },
    /// A graph that knows whether it is directed.
    Graph {
        /// Whether each edge leads only from its first end to its second.
        is_directed: bool,
        /// Every vertex.
        vertices: Vec<Data>,
        /// The two ends of each edge, and its weight or [`Data::Missing`].
        edges: Vec<[Data; 3]>,
    },
}

impl Data {
    /// The members of a tuple, a list or a set.
    pub fn items(&self) -> Option<&[Data]> {
        match self {
            Data::Tuple(items) | Data::List(items) | Data::Set(items) => Some(items),
            _ => None,
        }
    }
}

fn write_items(f: &mut fmt::Formatter, [open, close]: [&str; 2], items: &[Data]) -> fmt::Result {
    f.write_str(open)?;
    for (nth, item) in items.iter().enumerate() {
        f.write_str(if nth > 0 { ", " } else { "" })?;
        match item {
            Data::Text(text) => write!(f, "'{text}'")?,
            other => write!(f, "{other}")?,
        }
    }
    f.write_str(close)
}

/// The name of a value in answers and messages, much as Python prints it.
impl fmt::Display for Data {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Data::Missing => f.write_str("None"),
            Data::Number(number) => write!(f, "{number}"),
            Data::Complex(real, imaginary) => write!(f, "{real}{imaginary:+}i"),
            Data::Text(text) => f.write_str(if text.is_empty() { "''" } else { text }),
            Data::Tuple(items) if items.len() == 1 => write_items(f, ["(", ",)"], items),
            Data::Tuple(items) => write_items(f, ["(", ")"], items),
            Data::List(items) => write_items(f, ["[", "]"], items),
            Data::Set(items) => write_items(f, ["{", "}"], items),
            Data::Map(_) => f.write_str("a dictionary"),
            Data::Frame { .. } => f.write_str("a table"),
            Data::Graph { .. } => f.write_str("a graph"),
        }
    }
}
