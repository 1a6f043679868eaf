//! The operators and the loops that an expression may have.

use super::super::forms::{Loop, Operator, Shape};
use super::{Form, Reader};
use grundy_budget::Error;
use grundy_syntax::Cursor;

const CALLS: [(&str, Operator, usize); 3] = [
    ("cool(", Operator::Cool, 2),
    ("heat(", Operator::Heat, 2),
    ("overheat(", Operator::Overheat, 3),
];

const NAMES: [(&str, &str); 3] = [("on", "{pass|}"), ("off", "{|pass}"), ("dud", "{pass|pass}")];

impl Reader<'_> {
    fn has(&mut self, operator: &str) -> bool {
        self.is_expression && self.cursor.token(&[operator]).is_some()
    }

    pub(super) fn sides(&mut self) -> Result<Form, Error> {
        let onside = self.sum()?;
        if !self.has("&") {
            return Ok(onside);
        }
        let offside = self.sum()?;
        Ok(self.forms.add(Shape::Loop(Loop::Sides([onside, offside]))))
    }

    pub(super) fn ordinal_sum(&mut self) -> Result<Form, Error> {
        let base = self.product()?;
        if !self.has(":") {
            return Ok(base);
        }
        let branch = self.nest(Self::ordinal_sum)?;
        Ok(self.forms.add(Shape::Call(Operator::Ordinal, vec![base, branch])))
    }

    fn product(&mut self) -> Result<Form, Error> {
        let game = self.term()?;
        // A digit after the point makes a decimal, which is refused where the term ends.
        let is_decimal = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit());
        if self.cursor.rest().strip_prefix('.').is_some_and(is_decimal) || !self.has(".") {
            return Ok(game);
        }
        let unit = self.nest(Self::product)?;
        Ok(self.forms.add(Shape::Call(Operator::Norton, vec![game, unit])))
    }

    /// The form that a name stands for.
    pub(super) fn spelled(&mut self, text: &'static str) -> Result<Form, Error> {
        let cursor = std::mem::replace(&mut self.cursor, Cursor::new(text));
        let form = self.body(None);
        self.cursor = cursor;
        form
    }

    /// A call, a loopy game by its name, `pass` or a letter, if one comes at once.
    pub(super) fn named(&mut self) -> Result<Option<Form>, Error> {
        let start = self.cursor;
        if !self.is_expression {
            return Ok(None);
        } else if let Some(&(name, operator, count)) =
            CALLS.iter().find(|call| self.cursor.eat(call.0))
        {
            let arguments = self.list()?;
            self.close(Some(")"))?;
            if arguments.len() != count {
                return self.fail(start, format!("`{name})` takes {count} games"));
            }
            return Ok(Some(self.forms.add(Shape::Call(operator, arguments))));
        }
        let word = self.cursor.eat_while(|c| c.is_ascii_lowercase());
        let letter = word.parse::<char>().ok().filter(|&letter| letter != 'v');
        let shape = match (NAMES.iter().find(|name| name.0 == word), letter) {
            (Some(name), _) => return self.spelled(name.1).map(Some),
            _ if word == "pass" => Loop::Pass,
            (_, Some(letter)) if self.cursor.eat("{") => {
                self.labels.push(letter);
                let braces = self.body(Some("}"))?;
                self.labels.pop();
                Loop::Labelled(letter, braces)
            }
            (_, Some(letter)) if self.labels.contains(&letter) => Loop::Named(letter),
            _ => {
                self.cursor = start;
                return Ok(None);
            }
        };
        Ok(Some(self.forms.add(Shape::Loop(shape))))
    }
}
