//! The opponent's books. They are copies of published ones, which the tests verify.

use grundy_sprouts::Convention;

/// The books of a convention.
pub(crate) struct Books {
    /// It is read at the start.
    pub small: &'static [u8],
    /// The largest start in the small book.
    pub spots: usize,
    /// The file of each further book, which builds on those before it, and its largest start.
    /// These take seconds to read.
    pub large: &'static [(&'static str, usize)],
}

impl Books {
    pub fn of(convention: Convention) -> Books {
        match convention {
            Convention::Normal => Books {
                small: include_bytes!("../book/normal-32.book"),
                spots: 32,
                large: &[("normal-44.book", 44), ("normal-50.book", 50)],
            },
            Convention::Misere => Books {
                small: include_bytes!("../book/misere-14.book"),
                spots: 14,
                large: &[("misere-17.book", 17)],
            },
        }
    }
}

/// A large book that is built in. The static site has none, and fetches them when it needs them.
pub(crate) fn built_in(name: &str) -> Option<&'static [u8]> {
    match name {
        _ if cfg!(target_family = "wasm") => None,
        "normal-44.book" => Some(include_bytes!("../book/normal-44.book")),
        "normal-50.book" => Some(include_bytes!("../book/normal-50.book")),
        "misere-17.book" => Some(include_bytes!("../book/misere-17.book")),
        _ => None,
    }
}
