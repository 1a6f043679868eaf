//! Reads a game from one matrix, two matrices, or a matrix of pairs.

use super::nfg::Profiles;
use super::{Bimatrix, MAX_STRATEGIES, nfg};
use clap::{Args, ValueEnum};
use grundy_exact::Rational;
use grundy_frame::{Context, Error, require};
use grundy_input::fractions::rational;
use grundy_input::matrix::{Matrix, Spec};
use grundy_input::names::numbered;
use grundy_input::{Cell, Data, Input, Row, Sheet};

#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Source {
    /// A CSV or .nfg file, or the payoffs themselves with ; between the rows
    #[arg(allow_hyphen_values = true)]
    game: Input,
    /// The column player's payoffs, with the same rows and columns. The first matrix is then the
    /// row player's
    #[arg(allow_hyphen_values = true)]
    second: Option<Input>,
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

struct Payoffs {
    first: Rational,
    second: Option<Rational>,
    is_bracketed: bool,
    /// Whether it is a pair that cannot be read as one number, such as `3, 5` or `3,-5`.
    is_unambiguous: bool,
}

fn number(cell: &Cell) -> Result<Payoffs, String> {
    Ok(Payoffs {
        first: cell.rational()?,
        second: None,
        is_bracketed: false,
        is_unambiguous: false,
    })
}

fn pair(cell: &Cell) -> Result<Payoffs, String> {
    let malformed = || format!("{} is not a pair such as (3, 0)", cell.shown());
    if let Some(Data::Tuple(items) | Data::List(items)) = cell.data {
        let [first, second] = &items[..] else { return Err(malformed()) };
        let [first, second] = [first, second].map(|payoff| Cell::from(payoff).rational());
        return Ok(Payoffs {
            first: first?,
            second: Some(second?),
            is_bracketed: true,
            is_unambiguous: true,
        });
    }
    let text: &str = cell;
    let inner = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).map(str::trim);
    let parts = inner.unwrap_or(text).split_once([',', ';']).or_else(|| inner?.split_once(' '));
    let (first, second) = parts.ok_or_else(malformed)?;
    Ok(Payoffs {
        first: rational(first)?,
        second: Some(rational(second)?),
        is_bracketed: inner.is_some(),
        is_unambiguous: second.starts_with([' ', '-', '−', '+']) || text.contains('/'),
    })
}

fn has_pairs(matrix: &Matrix<Payoffs>) -> bool {
    matrix.rows.iter().flatten().any(|cell| cell.second.is_some())
}

fn shape(matrix: &Matrix<Payoffs>) -> [usize; 2] {
    [matrix.rows.len(), matrix.rows[0].len()]
}

/// Whether a single gap separates the rows into halves. With two columns, a line of sizes may come
/// first.
fn is_halved(matrix: &Matrix<Payoffs>) -> bool {
    let [height, width] = shape(matrix);
    let sizes = usize::from(width == 2 && height % 2 == 1);
    let gaps = (1 + sizes..height).filter(|&row| matrix.lines[row] > matrix.lines[row - 1] + 1);
    height >= 4 && (height + sizes).is_multiple_of(2) && gaps.eq([(height + sizes) / 2])
}

/// The row player's payoffs, and the second of each pair or else their negatives.
fn game(matrix: Matrix<Payoffs>) -> Bimatrix {
    let [height, width] = shape(&matrix);
    let names = [
        matrix.row_names.unwrap_or_else(|| numbered(height)),
        matrix.column_names.unwrap_or_else(|| numbered(width)),
    ];
    let both = |Payoffs { first, second, .. }| {
        let second = second.unwrap_or_else(|| -&first);
        (first, second)
    };
    let rows = matrix
        .rows
        .into_iter()
        .map(|row| -> (Vec<_>, Vec<_>) { row.into_iter().map(both).unzip() });
    Bimatrix { names, payoffs: <(Vec<_>, Vec<_>)>::into(rows.unzip()) }
}

fn joined(
    a: Matrix<Payoffs>,
    mut b: Matrix<Payoffs>,
    may_have_titles: bool,
) -> Result<Bimatrix, Error> {
    let ([height, width], [rows, columns]) = (shape(&a), shape(&b));
    require!(
        shape(&a) == shape(&b),
        "the matrices differ in shape: {height} by {width}, and {rows} by {columns}"
    );
    require!(
        !has_pairs(&a) && !has_pairs(&b),
        "two matrices must hold numbers, not pairs: if their commas are decimal, add --layout two"
    );
    let (down, across) = (a.row_names.clone(), a.column_names.clone());
    for (own, other, may_be_title) in
        [(down, &mut b.row_names, false), (across, &mut b.column_names, may_have_titles)]
    {
        // Words above each matrix that have nothing to do with the other's are titles.
        if let (Some(own), Some(names)) = (&own, &*other)
            && may_be_title
            && !own.iter().all(|name| names.contains(name))
        {
            *other = None;
            continue;
        }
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
fn check_commas(sheet: &Sheet, matrix: &Matrix<Payoffs>) -> Result<(), Error> {
    let cells = || matrix.rows.iter().flatten();
    let line = |test: &dyn Fn(&Payoffs) -> bool| {
        let row = matrix.rows.iter().position(|row| row.iter().any(test))?;
        Some(format!("{}, {}", sheet.name, sheet.place(matrix.lines[row])))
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

/// Typed data that is three lists deep holds two matrices or one matrix of pairs. This gives the
/// two matrices, if that is what it holds.
fn two_typed(game: &Input, layout: Option<Layout>) -> Result<Option<[Input; 2]>, Error> {
    let Some(data) = game.data() else { return Ok(None) };
    let Some([a, b]) = data.items() else { return Ok(None) };
    let cell = a.items().and_then(<[_]>::first);
    let are_two = match (layout, &**data, cell) {
        _ if matches!(a, Data::Frame { .. }) => true,
        (_, _, cell) if cell.and_then(Data::items).is_none() => false,
        (Some(layout), ..) => layout == Layout::Two,
        (_, _, Some(Data::List(row) | Data::Tuple(row))) if row.len() != 2 => true,
        (_, Data::Tuple(_), Some(Data::List(_))) => true,
        (_, Data::List(_), Some(Data::Tuple(_))) => false,
        _ => return Err(Error::BadInput(
            "the game may be two matrices, or two rows of pairs: add --layout two or --layout pairs".to_owned(),
        )),
    };
    Ok(are_two.then(|| [a, b].map(|matrix| matrix.clone().into())))
}

impl Source {
    pub(super) fn read(&self, context: &Context) -> Result<Bimatrix, Error> {
        self.read_as(true, context)
    }

    pub(super) fn profiles(&self, context: &Context) -> Result<Profiles, Error> {
        self.read_as(false, context)
    }

    /// With `is_matrix`, the game must have two players.
    fn read_as<T: From<Bimatrix> + From<Profiles>>(
        &self,
        is_matrix: bool,
        context: &Context,
    ) -> Result<T, Error> {
        let given = self.second.clone().map(|second| [self.game.clone(), second]);
        if let Some([first, second]) =
            given.map_or_else(|| two_typed(&self.game, self.layout), |two| Ok(Some(two)))?
        {
            require!(
                self.layout.is_none_or(|layout| layout == Layout::Two),
                "two matrices go only with --layout two"
            );
            let read = |input: &Input, called| {
                let source = context.files().open(input, called)?;
                require!(
                    !source.text().is_some_and(nfg::is_nfg),
                    "an .nfg file takes neither a second matrix nor --layout"
                );
                let sheet = source.sheet()?;
                let matrix = self.matrix(&sheet, &rows(&sheet)?)?;
                matrix.report(&sheet, "a matrix");
                Ok(matrix)
            };
            return joined(read(&first, "the game")?, read(&second, "the second matrix")?, false)
                .map(T::from);
        }
        let source = context.files().open(&self.game, "the game")?;
        if let Some(file) = source.text().filter(|file| nfg::is_nfg(file)) {
            require!(
                self.layout.is_none(),
                "an .nfg file takes neither a second matrix nor --layout"
            );
            return nfg::read(file, is_matrix, context).map(T::from);
        }
        let sheet = source.sheet()?;
        let rows = rows(&sheet)?;
        if self.layout == Some(Layout::Two) {
            let cause = "it does not hold two matrices of one shape, one above the other";
            return self.stacked(&sheet, &rows)?.map(T::from).ok_or_else(|| sheet.error(cause));
        }
        let matrix = match self.matrix(&sheet, &rows) {
            Err(error @ Error::BadInput(_)) if self.layout.is_none() => {
                return self.stacked(&sheet, &rows)?.map(T::from).ok_or(error);
            }
            matrix => matrix?,
        };
        if self.layout.is_none() {
            require!(
                has_pairs(&matrix) || !is_halved(&matrix),
                "{}: the gap halfway down may separate two players' matrices: add --layout two or --layout one",
                sheet.name
            );
            check_commas(&sheet, &matrix)?;
        }
        matrix.report(&sheet, if has_pairs(&matrix) { "a bimatrix" } else { "a matrix" });
        Ok(game(matrix).into())
    }

    fn matrix(&self, sheet: &Sheet, rows: &[Row]) -> Result<Matrix<Payoffs>, Error> {
        // Among semicolons, commas that most numbers do without are decimal.
        let numbers = || rows.iter().flat_map(Row::filled).filter(|cell| cell.is_number());
        let is_decimal = sheet.reading.decimal.is_some()
            || sheet.separator == ';'
                && 2 * numbers().filter(|cell| cell.contains(',')).count() < numbers().count();
        let read = |cell: &Cell| match self.layout {
            Some(Layout::Pairs) => pair(cell),
            None if cell.contains('(') || cell.contains(',') && !is_decimal => pair(cell),
            _ => number(cell),
        };
        Matrix::of_rows(sheet, rows, &Spec::new(&read, MAX_STRATEGIES))
    }

    /// Reads two matrices that are separated near the middle by a gap or a line of words. With
    /// `--layout two` they need no separator.
    fn stacked(&self, sheet: &Sheet, rows: &[Row]) -> Result<Option<Bimatrix>, Error> {
        let part = |rows| match self.matrix(sheet, rows) {
            Err(Error::BadInput(_)) => Ok(None),
            matrix => matrix.map(Some),
        };
        // A lone word such as NaN among numbers is an error, so a line of words counts as a title
        // only if the first matrix has one too.
        let is_title = |row: &Row| {
            row.filled().next().is_some_and(Cell::is_word)
                && (row.filled().all(Cell::is_word)
                    || sheet.is_spaced() && !rows[rows.len() - 1].cell(0).is_word())
        };
        for nth in (1..rows.len()).filter(|nth| nth.abs_diff(rows.len() / 2) <= 3) {
            let is_headed = is_title(&rows[nth]) && is_title(&rows[0]);
            // A gap among plain rows proves nothing, and lists of pairs, one to a line, are the
            // rows of one matrix.
            let row = &rows[nth];
            let is_plain = row.cell(0).is_number()
                && !row.starts_list
                && row.cells.len() == rows[0].cells.len();
            let is_apart =
                row.is_apart_from(&rows[nth - 1]) && !is_plain && !row.text.starts_with('(');
            if (self.layout.is_some() || is_headed || is_apart)
                && let Some(a) = part(&rows[..nth])?
                && let Some(mut b) = part(&rows[nth..])?
                && shape(&a) == shape(&b)
                && (self.layout.is_some() || a.rows.len() > 1)
            {
                b.skipped.splice(..0, a.skipped.clone());
                let (size, skipped) = (shape(&b), std::mem::take(&mut b.skipped));
                let game = joined(a, b, sheet.is_spaced())?;
                sheet.report(
                    format_args!("two matrices of {} by {}", size[0], size[1]),
                    &game.names[0],
                    skipped,
                );
                return Ok(Some(game));
            }
        }
        Ok(None)
    }
}

fn rows<'a>(sheet: &'a Sheet) -> Result<Vec<Row<'a>>, Error> {
    sheet.all_rows(2 * MAX_STRATEGIES, 2 * size_of::<Payoffs>())
}
