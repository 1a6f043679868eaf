//! Python's values as typed data. `grundy._data` turns other types into the ones known here.

use crate::errors::InputError;
use dashu_int::{IBig, UBig};
use grundy_exact::Rational;
use grundy_input::Data;
use grundy_input::fractions::rational;
use pyo3::prelude::*;
use pyo3::types::{
    PyComplex, PyDict, PyFloat, PyFrozenSet, PyInt, PyList, PySet, PyString, PyTuple,
};

/// Deeper than any table or position goes. It also stops at a list that holds itself.
const MAX_DEPTH: usize = 64;

/// Converts the arguments of one call.
pub struct Converter<'py> {
    module: Bound<'py, PyModule>,
    /// Holds the names given to objects, so that equal objects get the same one.
    plain: Bound<'py, PyAny>,
    /// The memory that the data may still take.
    room: usize,
}

/// By way of bytes, since Python refuses to write a long number's digits.
fn integer(number: &Bound<PyAny>) -> PyResult<IBig> {
    if let Ok(small) = number.extract::<i64>() {
        return Ok(small.into());
    }
    let size = number.abs()?;
    let length = size.call_method0("bit_length")?.extract::<usize>()?.div_ceil(8);
    let bytes: Vec<u8> = size.call_method1("to_bytes", (length, "little"))?.extract()?;
    let size = IBig::from(UBig::from_le_bytes(&bytes));
    Ok(if number.lt(0)? { -size } else { size })
}

/// A number by its digits. What is not finite stays text, for the reader to refuse in its place.
fn decimal(digits: String) -> Data {
    match rational(&digits) {
        Ok(number) => Data::Number(number),
        Err(_) if digits == "NaN" => Data::Missing,
        Err(_) => Data::Text(digits),
    }
}

impl<'py> Converter<'py> {
    pub fn new(py: Python<'py>, memory: usize) -> PyResult<Self> {
        let module = py.import("grundy._data")?;
        Ok(Converter { plain: module.call_method0("Plain")?, module, room: memory })
    }

    fn each(&mut self, items: &Bound<'py, PyAny>, depth: usize) -> PyResult<Vec<Data>> {
        items.py().check_signals()?;
        items.try_iter()?.map(|item| self.convert(&item?, depth + 1)).collect()
    }

    fn rows(&mut self, rows: &Bound<'py, PyAny>) -> PyResult<Vec<Vec<Data>>> {
        rows.try_iter()?.map(|row| self.each(&row?, 0)).collect()
    }

    /// `depth` counts the containers around the value.
    pub fn convert(&mut self, value: &Bound<'py, PyAny>, depth: usize) -> PyResult<Data> {
        let full = || crate::errors::raise(grundy_sprouts::Stopped::Memory);
        self.room = self.room.checked_sub(2 * size_of::<Data>()).ok_or_else(full)?;
        Ok(if depth > MAX_DEPTH {
            return Err(InputError::new_err(format!(
                "a value is nested more than {MAX_DEPTH} deep"
            )));
        } else if value.is_none() {
            Data::Missing
        } else if value.is_instance_of::<PyInt>() {
            Data::Number(integer(value)?.into())
        } else if value.is_instance_of::<PyFloat>() {
            decimal(format!("{:e}", value.extract::<f64>()?))
        } else if value.is_instance_of::<PyString>() {
            Data::Text(value.extract()?)
        } else if let Ok(number) = value.cast::<PyComplex>() {
            Data::Complex(number.real(), number.imag())
        } else if value.is_instance_of::<PyTuple>() {
            Data::Tuple(self.each(value, depth)?)
        } else if value.is_instance_of::<PyList>() {
            Data::List(self.each(value, depth)?)
        } else if value.is_instance_of::<PySet>() || value.is_instance_of::<PyFrozenSet>() {
            // Equal sets must get the same name, whatever the order of their members.
            let mut members = self.each(value, depth)?;
            members.sort_by_cached_key(|member| match member {
                Data::Number(number) => Ok(number.clone()),
                other => Err(format!("{other:?}")),
            });
            Data::Set(members)
        } else if value.is_instance_of::<PyDict>() {
            let [keys, values] =
                ["keys", "values"].map(|part| self.each(&value.call_method0(part)?, depth));
            Data::Map(keys?.into_iter().zip(values?).collect())
        } else {
            self.other(value, depth)?
        })
    }

    fn other(&mut self, value: &Bound<'py, PyAny>, depth: usize) -> PyResult<Data> {
        let module = self.module.clone();
        let (is, part) =
            (|kind| value.is_instance(&module.getattr(kind)?), |name| value.getattr(name));
        Ok(if is("Fraction")? {
            let (above, below) = (integer(&part("numerator")?)?, integer(&part("denominator")?)?);
            Data::Number(Rational::from_parts_signed(above, below))
        } else if is("Decimal")? {
            decimal(value.to_string())
        } else if is("Frame")? {
            let (has_header, has_labels) =
                (part("has_header")?.extract()?, part("has_labels")?.extract()?);
            Data::Frame { has_header, has_labels, rows: self.rows(&part("rows")?)? }
        } else if is("Graph")? {
            let edges =
                self.rows(&part("edges")?)?.into_iter().filter_map(|edge| edge.try_into().ok());
            Data::Graph {
                is_directed: part("is_directed")?.extract()?,
                edges: edges.collect(),
                vertices: self.each(&part("vertices")?, depth)?,
            }
        } else {
            let plain = self.plain.call1((value,))?;
            self.convert(&plain, depth + 1)?
        })
    }
}
