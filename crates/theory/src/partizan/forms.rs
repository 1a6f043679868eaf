//! Games as they are written, with nothing reduced.

use super::{Compact, Fault, Side, Store, Value};
use hashbrown::HashMap;

/// A game as it was written, as an index that is meaningful only in the [`Forms`] that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Form(usize);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    /// It stands for its canonical form.
    Word(Compact),
    Braces([Vec<Form>; 2]),
    /// Left's options, whose negatives are Right's.
    Switch(Vec<Form>),
    Negative(Form),
    Sum(Vec<Form>),
}

/// Games as they were written, with no option removed. [`read`](super::read()) creates them. Use
/// them where the actual moves matter, and a [`Store`] where only the value does.
///
/// # Panics
/// A method that is given a [`Form`] from another `Forms` may panic, or give a wrong answer.
#[derive(Clone, Debug, Default)]
pub struct Forms {
    shapes: Vec<Shape>,
    places: HashMap<Shape, Form>,
    listed: usize,
}

impl Forms {
    pub(super) fn add(&mut self, shape: Shape) -> Form {
        *self.places.entry(shape).or_insert_with_key(|shape| {
            self.listed += match shape {
                Shape::Braces([left, right]) => left.len() + right.len(),
                Shape::Switch(all) | Shape::Sum(all) => all.len(),
                Shape::Word(_) | Shape::Negative(_) => 0,
            };
            self.shapes.push(shape.clone());
            Form(self.shapes.len() - 1)
        })
    }

    pub(super) fn negative(&mut self, form: Form) -> Form {
        match self.shapes[form.0] {
            Shape::Word(word) => self.add(Shape::Word(word.negative())),
            Shape::Negative(inner) => inner,
            _ => self.add(Shape::Negative(form)),
        }
    }

    /// The memory that the forms take.
    pub fn bytes(&self) -> usize {
        3 * self.places.allocation_size() + 2 * size_of_val(&self.shapes[..]) + 32 * self.listed
    }

    /// The value of `form` in `store`. Every form that was created before it is evaluated too, so
    /// this is intended for the form that [`read`](super::read()) returned.
    pub fn value(&self, form: Form, store: &mut Store) -> Result<Value, Fault> {
        let mut values: Vec<Value> = Vec::new();
        for shape in &self.shapes[..=form.0] {
            let of =
                |forms: &Vec<Form>| forms.iter().map(|form| values[form.0]).collect::<Vec<_>>();
            let value = match shape {
                Shape::Word(word) => store.intern(*word),
                Shape::Braces(options) => store.game(options.each_ref().map(of))?,
                Shape::Switch(left) => {
                    let right = left.iter().map(|option| store.negative(values[option.0]));
                    let right = right.collect::<Result<_, _>>()?;
                    store.game([of(left), right])?
                }
                Shape::Negative(inner) => store.negative(values[inner.0])?,
                Shape::Sum(terms) => store.total(of(terms))?,
            };
            values.push(value);
        }
        Ok(values[form.0])
    }

    /// The terms of `form` as a sum, none of which is itself a sum or the negative of one. A form
    /// that is not a sum has one term.
    pub fn terms(&mut self, form: Form) -> Vec<Form> {
        match self.shapes[form.0] {
            Shape::Sum(ref terms) => terms.clone().iter().flat_map(|&t| self.terms(t)).collect(),
            Shape::Negative(inner) => self.terms(inner).iter().map(|&t| self.negative(t)).collect(),
            _ => vec![form],
        }
    }

    /// The options of `side` in `term`, which must be one of the results of [`Self::terms`].
    ///
    /// # Panics
    /// If `term` is a sum, or the negative of one.
    pub fn options(&mut self, term: Form, side: Side) -> Result<Vec<Form>, Fault> {
        let negated = match self.shapes[term.0].clone() {
            Shape::Word(word) => {
                return Ok(word.options(side)?.iter().map(|&w| self.add(Shape::Word(w))).collect());
            }
            Shape::Braces(options) => return Ok(options[side as usize].clone()),
            Shape::Switch(left) if side == Side::Left => return Ok(left),
            Shape::Switch(left) => left,
            Shape::Negative(inner) => self.options(inner, side.other())?,
            Shape::Sum(_) => unreachable!("a term must not be a sum"),
        };
        Ok(negated.into_iter().map(|option| self.negative(option)).collect())
    }

    /// `form` in brace notation, without simplification.
    pub fn text(&self, form: Form) -> String {
        let joined = |forms: &[Form], between| {
            forms.iter().map(|&form| self.text(form)).collect::<Vec<_>>().join(between)
        };
        match &self.shapes[form.0] {
            Shape::Word(word) => word.to_string(),
            Shape::Braces([left, right]) => {
                format!("{{{}|{}}}", joined(left, ","), joined(right, ","))
            }
            Shape::Switch(left) => format!("+-({})", joined(left, ",")),
            Shape::Negative(inner) => format!("-{}", self.text(*inner)),
            Shape::Sum(terms) => format!("({})", joined(terms, " + ")),
        }
    }
}
