//! The user's choices among the readings of a table.

/// Settles what the structure of a table leaves open. Each field is an option of the command line,
/// and `None` lets the structure decide.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// Whether the first row is a heading.
    pub header: Option<bool>,
    /// Whether the first column labels the rows.
    pub labels: Option<bool>,
    /// Whether the last rows or columns are totals or remarks, to be left out.
    pub totals: Option<bool>,
    /// Whether names that are nearly alike are different, and are to be taken just as they stand.
    pub exact_names: bool,
    /// The character between cells. A space stands for any run of white space.
    pub separator: Option<char>,
    /// The decimal mark, `.` or `,`. The other one then groups thousands.
    pub decimal: Option<char>,
    /// Columns to leave out, by heading or by number from 1.
    pub ignore: Vec<String>,
}
