//! One value in a report.

use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use std::fmt;

/// A fact, or a cell of a table.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// A value that does not exist, or is not known. As a fact it is left out of text, and null in
    /// JSON.
    Absent,
    /// Yes or no.
    Bool(bool),
    /// An integer.
    Integer(i128),
    /// A number that need not be exact. Text shows six decimals.
    Real(f64),
    /// An exact number that may be long or a fraction. It is a string in JSON.
    Number(String),
    /// Any text. If it has several lines, they keep their alignment.
    Text(String),
    /// Coordinates, shown as `(1,2)`. It is an array in JSON.
    Point(Vec<Value>),
    /// Several values.
    List(Vec<Value>),
    /// An exact fraction, which is shown with its decimal. In JSON it is a string, and the decimal
    /// has a key of its own that ends in `_decimal`.
    Fraction(RBig),
}

impl Value {
    /// A [`Value::Point`].
    pub fn point(coordinates: impl IntoIterator<Item: Into<Value>>) -> Self {
        Value::Point(coordinates.into_iter().map(Into::into).collect())
    }

    /// A [`Value::List`].
    pub fn list(items: impl IntoIterator<Item: Into<Value>>) -> Self {
        Value::List(items.into_iter().map(Into::into).collect())
    }

    pub(crate) fn is_numeric(&self) -> bool {
        matches!(self, Value::Integer(_) | Value::Real(_) | Value::Number(_) | Value::Fraction(_))
    }

    /// Whether it is, or holds, a fraction that passes a test.
    pub(crate) fn has_fraction(&self, test: &dyn Fn(&RBig) -> bool) -> bool {
        match self {
            Value::Fraction(fraction) => test(fraction),
            Value::Point(items) | Value::List(items) => items.iter().any(|v| v.has_fraction(test)),
            _ => false,
        }
    }

    /// A copy in which each fraction is replaced.
    pub(crate) fn with_fractions(&self, new: &dyn Fn(&RBig) -> Value) -> Value {
        let each = |items: &[Value]| items.iter().map(|item| item.with_fractions(new)).collect();
        match self {
            Value::Fraction(fraction) => new(fraction),
            Value::Point(items) => Value::Point(each(items)),
            Value::List(items) => Value::List(each(items)),
            other => other.clone(),
        }
    }

    /// A copy with floats for its fractions.
    pub(crate) fn in_decimals(&self) -> Value {
        self.with_fractions(&|fraction| Value::Real(fraction.to_f64().value()))
    }
}

macro_rules! from {
    ($variant:ident: $($source:ty),*) => {$(
        impl From<$source> for Value {
            fn from(value: $source) -> Self {
                Value::$variant(value.into())
            }
        }
    )*};
}

from!(Bool: bool);
from!(Integer: u8, u16, u32, u64, i8, i16, i32, i64, i128);
from!(Real: f64);
from!(Text: String, &str);
from!(Fraction: RBig);

impl From<&RBig> for Value {
    fn from(value: &RBig) -> Self {
        Value::Fraction(value.clone())
    }
}

impl From<UBig> for Value {
    fn from(value: UBig) -> Self {
        IBig::from(value).into()
    }
}

impl From<IBig> for Value {
    fn from(value: IBig) -> Self {
        Value::Number(value.to_string())
    }
}

impl From<usize> for Value {
    fn from(value: usize) -> Self {
        Value::Integer(value as i128)
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Value::Absent, Into::into)
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Value::list(items)
    }
}

fn join(f: &mut fmt::Formatter, items: &[Value], between: &str) -> fmt::Result {
    items.iter().enumerate().try_for_each(|(nth, item)| {
        f.write_str(if nth > 0 { between } else { "" })?;
        if matches!(item, Value::List(_)) { write!(f, "[{item}]") } else { write!(f, "{item}") }
    })
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Absent => Ok(()),
            Value::Bool(yes) => f.write_str(if *yes { "yes" } else { "no" }),
            Value::Integer(number) => write!(f, "{number}"),
            Value::Real(number) => write!(f, "{number:.6}"),
            Value::Number(text) | Value::Text(text) => f.write_str(text),
            Value::Fraction(fraction) => write!(f, "{fraction}"),
            Value::Point(items) => {
                f.write_str("(")?;
                join(f, items, ",")?;
                f.write_str(")")
            }
            Value::List(items) => {
                let spaced = |item: &Value| matches!(item, Value::Text(text) if text.contains(' '));
                join(f, items, if items.iter().any(spaced) { "; " } else { " " })
            }
        }
    }
}
