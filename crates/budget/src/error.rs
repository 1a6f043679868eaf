//! Why a computation has no answer.

use std::fmt::Display;

/// Why a computation was stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    /// The time limit passed.
    #[error("the time limit was reached")]
    Time,
    /// [`Budget::interrupt`](crate::Budget::interrupt) was called.
    #[error("interrupted")]
    Interrupted,
    /// What cannot be forgotten does not fit in the memory limit.
    #[error("the memory limit is too small for this position")]
    Memory,
    /// A nimber does not fit in the 16 bits that the search keeps it in.
    #[error("a nimber is larger than 65,535")]
    Nimber,
}

/// Why a question has no answer. Engines, readers and games all return this one type.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is malformed, makes no sense, or is past a limit. The text names the cause.
    #[error("{0}")]
    BadInput(String),
    /// The budget ran out.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// Returns [`Error::BadInput`], with a message in the manner of `format!`, unless a condition holds.
#[macro_export]
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err($crate::Error::BadInput(format!($($message)+)));
        }
    };
}

impl Error {
    /// Why some work was stopped, or `None` if it finished. Bad input is still an error. This is
    /// for a caller that can use the part of the work that was done.
    pub fn only_stopped(result: Result<(), Error>) -> Result<Option<Stopped>, Error> {
        match result {
            Ok(()) => Ok(None),
            Err(Error::Stopped(why)) => Ok(Some(why)),
            Err(bad_input) => Err(bad_input),
        }
    }

    /// The results that come before a limit is reached, and that limit. If it comes before the
    /// first of them, it is an error.
    pub fn until_stopped<T>(
        results: impl IntoIterator<Item = Result<T, Error>>,
    ) -> Result<(Vec<T>, Option<Stopped>), Error> {
        let mut found = Vec::new();
        let ended = results.into_iter().try_for_each(|result| result.map(|each| found.push(each)));
        match Error::only_stopped(ended)? {
            Some(why) if found.is_empty() => Err(why.into()),
            stopped => Ok((found, stopped)),
        }
    }

    /// Bad input, shown with a caret under the character at `column`, counted from one.
    pub fn at(place: impl Display, text: &str, column: usize, cause: impl Display) -> Self {
        const REACH: usize = 36;
        let skipped = column.saturating_sub(REACH + 1);
        // Only plain characters are echoed: others could move the caret or drive the terminal.
        let plain = |c: char| {
            if c.is_ascii_graphic() {
                c
            } else if c.is_whitespace() {
                ' '
            } else {
                '?'
            }
        };
        let mut rest = text.chars().skip(skipped).map(plain);
        let shown: String = rest.by_ref().take(2 * REACH).collect();
        let (before, after) =
            (if skipped > 0 { "..." } else { "" }, rest.next().map_or("", |_| "..."));
        let width = before.len() + column - skipped;
        Error::BadInput(format!(
            "{place}, character {column}: {cause}\n    {before}{shown}{after}\n    {:>width$}",
            "^"
        ))
    }
}
