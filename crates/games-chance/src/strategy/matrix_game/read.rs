//! Reads a game from one matrix, two matrices, or a matrix of pairs.

use super::{Bimatrix, MAX_STRATEGIES, nfg};
use clap::{Args, ValueEnum};
use grundy_exact::Rational;
use grundy_frame::{Context, Error, require};
use grundy_input::TextFile;
use grundy_input::fractions::rational;
use grundy_input::matrix::{Cells, Matrix};
use grundy_input::named_rows::numbered;

#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Source {
    /// A CSV or .nfg file, or the payoffs themselves with ; between the rows
    #[arg(allow_hyphen_values = true)]
    game: String,
    /// The column player's payoffs, with the same rows and columns. The first matrix is then the
    /// row player's
    #[arg(allow_hyphen_values = true)]
    second: Option<String>,
    /// How to read the cells, if the input is ambiguous
    #[arg(long)]
    layout: Option<Layout>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Layout {
    /// One matrix of numbers, in which 3,5 is three and a half
    One,
    /// The row player's matrix of numbers, and then the column player's
    Two,
    /// Both players' payoffs in each cell, as 3,5
    Pairs,
}

struct Cell {
    first: Rational,
    second: Option<Rational>,
    is_bracketed: bool,
    /// Whether it is a pair that cannot be read as one number, such as `3, 5` or `3,-5`.
    is_unambiguous: bool,
}

fn number(text: &str) -> Result<Cell, String> {
    Ok(Cell { first: rational(text)?, second: None, is_bracketed: false, is_unambiguous: false })
}

fn pair(text: &str) -> Result<Cell, String> {
    let inner = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).map(str::trim);
    let parts = inner.unwrap_or(text).split_once([',', ';']).or_else(|| inner?.split_once(' '));
    let (first, second) = parts.ok_or_else(|| {
        format!("`{:.40}` is not a pair such as (3, 0)", text.escape_debug().to_string())
    })?;
    Ok(Cell {
        first: rational(first)?,
        second: Some(rational(second)?),
        is_bracketed: inner.is_some(),
        is_unambiguous: second.starts_with([' ', '-', '−', '+']) || text.contains('/'),
    })
}

fn has_pairs(matrix: &Matrix<Cell>) -> bool {
    matrix.rows.iter().flatten().any(|cell| cell.second.is_some())
}

fn shape(matrix: &Matrix<Cell>) -> [usize; 2] {
    [matrix.rows.len(), matrix.rows[0].len()]
}

/// Whether a single gap separates the rows into halves. With two columns, a line of sizes may come
/// first.
fn is_halved(matrix: &Matrix<Cell>) -> bool {
    let [height, width] = shape(matrix);
    let sizes = usize::from(width == 2 && height % 2 == 1);
    let gaps = (1 + sizes..height).filter(|&row| matrix.lines[row] > matrix.lines[row - 1] + 1);
    height >= 4 && (height + sizes).is_multiple_of(2) && gaps.eq([(height + sizes) / 2])
}

/// The row player's payoffs, and the second of each pair or else their negatives.
fn game(matrix: Matrix<Cell>) -> Bimatrix {
    let [height, width] = shape(&matrix);
    let names = [
        matrix.row_names.unwrap_or_else(|| numbered(height)),
        matrix.column_names.unwrap_or_else(|| numbered(width)),
    ];
    let both = |Cell { first, second, .. }| {
        let second = second.unwrap_or_else(|| -&first);
        (first, second)
    };
    let rows = matrix
        .rows
        .into_iter()
        .map(|row| -> (Vec<_>, Vec<_>) { row.into_iter().map(both).unzip() });
    Bimatrix { names, payoffs: <(Vec<_>, Vec<_>)>::into(rows.unzip()) }
}

fn joined(a: Matrix<Cell>, mut b: Matrix<Cell>) -> Result<Bimatrix, Error> {
    let ([height, width], [rows, columns]) = (shape(&a), shape(&b));
    require!(
        shape(&a) == shape(&b),
        "the matrices differ in shape: {height} by {width}, and {rows} by {columns}"
    );
    require!(
        !has_pairs(&a) && !has_pairs(&b),
        "two matrices must hold numbers, not pairs: if their commas are decimal, add --layout two"
    );
    for (own, other) in
        [(a.row_names.clone(), &mut b.row_names), (a.column_names.clone(), &mut b.column_names)]
    {
        require!(
            own.is_none() || other.is_none() || own == *other,
            "the two matrices must name the same strategies in the same order"
        );
        *other = own.or(other.take());
    }
    let ([first, _], Bimatrix { names, payoffs: [second, _] }) = (game(a).payoffs, game(b));
    Ok(Bimatrix { names, payoffs: [first, second] })
}

/// Fails unless the cells are surely pairs, or none is one.
fn check_commas(matrix: &Matrix<Cell>) -> Result<(), Error> {
    let cells = || matrix.rows.iter().flatten();
    let line = |test: &dyn Fn(&Cell) -> bool| {
        let row = matrix.rows.iter().position(|row| row.iter().any(test))?;
        Some(format!("{}, line {}", matrix.source, matrix.lines[row]))
    };
    let Some(place) = line(&|cell| cell.second.is_some()) else { return Ok(()) };
    let lone = line(&|cell| cell.second.is_none());
    let is_sure = cells().any(|cell| cell.is_unambiguous)
        || cells().all(|cell| cell.is_bracketed || cell.second.is_none());
    require!(
        is_sure,
        "{place}: a cell's comma may separate two payoffs, or be a decimal comma: add --layout pairs or --layout one"
    );
    lone.map_or(Ok(()), |place| {
        Err(Error::BadInput(format!("{place}: a cell has one payoff, though others have two")))
    })
}

impl Source {
    pub(super) fn read(&self, context: &Context) -> Result<Bimatrix, Error> {
        let file = context.files().read_argument(&self.game, "the game")?;
        if nfg::is_nfg(&file) {
            require!(
                self.second.is_none() && self.layout.is_none(),
                "an .nfg file takes neither a second matrix nor --layout"
            );
            return nfg::read(&file, context);
        } else if let Some(second) = &self.second {
            require!(!second.starts_with("--"), "there is no option {second:.40}");
            require!(
                self.layout.is_none_or(|layout| layout == Layout::Two),
                "two matrices go only with --layout two"
            );
            let second = context.files().read_argument(second, "the second matrix")?;
            return joined(self.matrix(&file, context)?, self.matrix(&second, context)?);
        } else if self.layout == Some(Layout::Two) {
            let cause = format!(
                "{} does not hold two matrices of one shape, one above the other",
                file.name
            );
            return self.stacked(&file, context)?.ok_or(Error::BadInput(cause));
        }
        let matrix = match self.matrix(&file, context) {
            Err(error @ Error::BadInput(_)) if self.layout.is_none() => {
                return self.stacked(&file, context)?.ok_or(error);
            }
            matrix => matrix?,
        };
        if self.layout.is_none() {
            require!(
                has_pairs(&matrix) || !is_halved(&matrix),
                "{}: the gap halfway down may separate two players' matrices: add --layout two or --layout one",
                file.name
            );
            check_commas(&matrix)?;
        }
        Ok(game(matrix))
    }

    fn matrix(&self, file: &TextFile, context: &Context) -> Result<Matrix<Cell>, Error> {
        let read = |text: &str| match self.layout {
            Some(Layout::Pairs) => pair(text),
            None if text.contains([',', '(']) => pair(text),
            _ => number(text),
        };
        // A cell takes far more room than the two characters that it may be written in.
        context.fits(file.text().len().saturating_mul(size_of::<Cell>()))?;
        Matrix::read(file, &Cells { read: &read, most: MAX_STRATEGIES, square: false }, context)
    }

    /// Reads two matrices that are separated near the middle by a gap or a line of words. With
    /// `--layout two` they need no separator.
    fn stacked(&self, file: &TextFile, context: &Context) -> Result<Option<Bimatrix>, Error> {
        let rows = file.rows(context)?;
        let lines: Vec<_> = file.text().lines().collect();
        let part = |text: String| match self.matrix(&TextFile::inline(&file.name, text), context) {
            Err(Error::BadInput(_)) => Ok(None),
            matrix => matrix.map(Some),
        };
        let is_wordy = |cell: &&str| cell.is_empty() || cell.starts_with(char::is_alphabetic);
        for nth in (1..rows.len()).filter(|nth| nth.abs_diff(rows.len() / 2) <= 3) {
            let (row, above) = (&rows[nth], rows[nth].line - 1);
            // A lone word such as NaN among numbers is an error, so a line of words counts as a
            // title only if the first matrix has one too.
            let is_headed = row.cells.iter().all(is_wordy) && rows[0].cells.iter().all(is_wordy);
            if (self.layout.is_some() || is_headed || above > rows[nth - 1].line)
                && let Some(a) = part(lines[..above].join("\n"))?
                && let Some(b) = part(lines[above..].join("\n"))?
                && shape(&a) == shape(&b)
                && (self.layout.is_some() || a.rows.len() > 1)
            {
                return joined(a, b).map(Some);
            }
        }
        Ok(None)
    }
}
