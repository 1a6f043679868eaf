//! The ways that work ends without a full answer.

use grundy_budget::{Error, Stopped};
use grundy_sprouts::{Uncertified, cluster};
use std::fmt::Display;

/// Why work ended without a full answer.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// A certificate, a book or a stored value, is false.
    #[error("error: {0}")]
    FalseClaim(String),
    /// The input is malformed or past a limit, or a file cannot be used.
    #[error("error: {0}")]
    BadInput(String),
    /// The results cannot be written.
    #[error("error: cannot write the results: {0}")]
    Output(#[from] std::io::Error),
    /// The budget ran out.
    #[error("stopped: {0}")]
    Stopped(#[from] Stopped),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Stopped(stopped) => stopped.into(),
            other => Failure::BadInput(other.to_string()),
        }
    }
}

impl From<Uncertified> for Failure {
    fn from(why: Uncertified) -> Self {
        match why {
            Uncertified::Stopped(stopped) => stopped.into(),
            Uncertified::Contradicted(cause) => Failure::FalseClaim(cause),
            _ => Failure::BadInput(why.to_string()),
        }
    }
}

impl From<cluster::Error> for Failure {
    fn from(error: cluster::Error) -> Self {
        match error {
            cluster::Error::Stopped(stopped) => stopped.into(),
            cluster::Error::Contradiction => Failure::FalseClaim(error.to_string()),
            _ => Failure::BadInput(error.to_string()),
        }
    }
}

impl Failure {
    /// Bad input, shown with a caret under the character at `column`, counted from one.
    pub fn at(place: impl Display, text: &str, column: usize, cause: impl Display) -> Self {
        Error::at(place, text, column, cause).into()
    }

    /// Names the file that it is about.
    pub(crate) fn about(self, name: &str) -> Self {
        match self {
            Failure::BadInput(cause) => Failure::BadInput(format!("{name}: {cause}")),
            Failure::FalseClaim(cause) => Failure::FalseClaim(format!("{name}: {cause}")),
            other => other,
        }
    }

    /// Adds a line of advice to bad input.
    pub fn with_hint(self, hint: &str) -> Self {
        match self {
            Failure::BadInput(message) => Failure::BadInput(format!("{message}\n{hint}")),
            other => other,
        }
    }
}
