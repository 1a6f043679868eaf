//! Loopy games from their expressions.

use super::{Graph, Sides, Stopper};
use crate::partizan::{Fault, Form, Forms, Loop, Shape, Side, Store, Value, read_expression};
use grundy_budget::Error;

/// Builds the graph of one side of an expression. A sum in it is replaced by its value.
struct Builder<'a> {
    forms: &'a Forms,
    values: &'a [Value],
    store: &'a mut Store,
    is_onside: bool,
    graph: Graph,
    /// The labelled braces that are open, with their positions and whether they are negated.
    labels: Vec<(char, u32, bool)>,
}

const OUT_OF_PLACE: Fault = Fault::Undefined(
    "`pass`, or the letter of some braces, must be an option, and not part of a sum or a negative",
);

impl Builder<'_> {
    /// Adds a game that names nothing outside itself.
    fn add_graph(&mut self, graph: &Graph) -> u32 {
        let first = self.graph.0.len() as u32;
        let shifted = |options: &Vec<u32>| options.iter().map(|option| first + option).collect();
        self.graph.0.extend(graph.0.iter().map(|options| options.each_ref().map(shifted)));
        first
    }

    /// Adds a form, or its negative. `parent` is the position whose option it is, if it may pass.
    fn add(&mut self, form: Form, is_negated: bool, parent: Option<u32>) -> Result<u32, Fault> {
        self.store.budget().fits(self.graph.0.len() * 256)?;
        let (forms, own) = (self.forms, self.graph.0.len() as u32);
        let closed = match forms.shape(form) {
            _ if !forms.is_loopy(form) => {
                Sides::from(Stopper::of(self.values[form.0], self.store)?)
            }
            Shape::Loop(Loop::Pass) => return parent.ok_or(OUT_OF_PLACE),
            &Shape::Loop(Loop::Named(name)) => {
                let label = self.labels.iter().rfind(|label| label.0 == name);
                return label
                    .filter(|label| label.2 == is_negated)
                    .map(|label| label.1)
                    .ok_or(OUT_OF_PLACE);
            }
            &Shape::Loop(Loop::Labelled(name, braces)) => {
                self.labels.push((name, own, is_negated));
                let added = self.add(braces, is_negated, None);
                self.labels.pop();
                return added;
            }
            &Shape::Negative(inner) => return self.add(inner, !is_negated, None),
            shape @ (Shape::Braces(_) | Shape::Switch(_)) => {
                self.graph.0.push(Default::default());
                for side in Side::BOTH {
                    let (options, is_mirrored) = match shape {
                        Shape::Braces(options) => (&options[side as usize], false),
                        Shape::Switch(left) => (left, side == Side::Right),
                        _ => continue,
                    };
                    for &option in options {
                        let option = self.add(option, is_negated != is_mirrored, Some(own))?;
                        self.graph.0[own as usize][side as usize ^ usize::from(is_negated)]
                            .push(option);
                    }
                }
                return Ok(own);
            }
            _ => evaluate(forms, form, self.values, self.store)?,
        };
        let Sides { onside, offside } = if is_negated { closed.negative() } else { closed };
        Ok(self.add_graph(if self.is_onside { &onside.0 } else { &offside.0 }))
    }
}

fn evaluate(
    forms: &Forms,
    form: Form,
    values: &[Value],
    store: &mut Store,
) -> Result<Sides, Fault> {
    let budget = store.budget().clone();
    match forms.shape(form) {
        _ if !forms.is_loopy(form) => Ok(Stopper::of(values[form.0], store)?.into()),
        Shape::Sum(terms) => {
            let first = evaluate(forms, terms[0], values, store)?;
            terms[1..].iter().try_fold(first, |total, &term| {
                total.sum(&evaluate(forms, term, values, store)?, store)
            })
        }
        &Shape::Loop(Loop::Sides([on, off])) => {
            let onside = evaluate(forms, on, values, store)?.onside;
            let offside = evaluate(forms, off, values, store)?.offside;
            match onside.compare(&offside, &budget)?.is_some_and(|order| order.is_ge()) {
                true => Ok(Sides { onside, offside }),
                false => {
                    Err(Fault::Undefined("in G & H, the onside G must be at least the offside H"))
                }
            }
        }
        Shape::Call(..) => Err(Fault::Undefined(
            "cooling, heating, `:` and `.` need games in which every play ends",
        )),
        _ => {
            let mut graph = |is_onside| {
                let (graph, labels) = (Graph(Vec::new()), Vec::new());
                let mut builder = Builder { forms, values, store, is_onside, graph, labels };
                let start = builder.add(form, false, None)?;
                Graph::explore(start, &budget, |&at, side| {
                    Ok::<_, Fault>(builder.graph.options(at, side).to_vec())
                })
            };
            Ok(Sides {
                onside: graph(true)?.onside(&budget)?,
                offside: graph(false)?.offside(&budget)?,
            })
        }
    }
}

impl Sides {
    /// The value of a form, with or without loops.
    pub fn of(forms: &Forms, form: Form, store: &mut Store) -> Result<Sides, Fault> {
        let values = forms.values(form, store)?;
        evaluate(forms, form, &values, store)
    }

    /// The value of an [expression](read_expression).
    pub fn parse(text: &str, store: &mut Store) -> Result<Sides, Error> {
        let (forms, form) = read_expression("the game", text, store.budget())?;
        Ok(Sides::of(&forms, form, store)?)
    }
}
