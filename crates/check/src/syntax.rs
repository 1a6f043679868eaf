//! The grammar of a certificate's lines.

use crate::claims::{Claim, Reason, Rewrite};
use crate::gadget::Swap;
use crate::input::Lines;
use crate::misere::{MAX_SURFACE_TREE_LIVES, MAX_TREE_LIVES, MAX_TREE_SIZE};
use crate::moves::{End, Move};
use crate::notation::Dialect;
use crate::position::{END, Few, Position};
use crate::{Proved, Rejection};
use std::str::FromStr;

pub enum Statement {
    Swap(Swap),
    Tree(Position),
    Claim(Claim),
    Rewrite(Rewrite),
    Target(Position, Proved),
    /// With the number of statements before it.
    End(usize),
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub misere: bool,
    has_swaps: bool,
    has_bounds: bool,
    dialect: Dialect,
}

pub fn read_header(lines: &mut Lines) -> Result<Rules, Rejection> {
    let first = lines.next()?.unwrap_or_default();
    let why = match first.split_whitespace().collect::<Vec<_>>()[..] {
        ["grundy-certificate", version @ ("1" | "2")] => {
            let rules = lines.next()?.unwrap_or_default();
            match rules.split_whitespace().collect::<Vec<_>>()[..] {
                ["rules", "sprouts", play @ ("normal" | "misere"), space]
                    if space == "sphere" || (space, version) == ("surfaces", "2") =>
                {
                    let dialect =
                        if space == "sphere" { Dialect::Sphere } else { Dialect::Surfaces };
                    let (misere, has_bounds) = (play == "misere", version == "2");
                    let has_swaps = !misere || version == "2";
                    return Ok(Rules { misere, has_swaps, has_bounds, dialect });
                }
                _ => format!(
                    "expected `rules sprouts`, then `normal` or `misere`, then `sphere` or in version 2 `surfaces`, but found `{rules:.60}`"
                ),
            }
        }
        ["grundy-certificate", version] => format!(
            "this is format version {version:.20}, and only versions 1 and 2 are known; try a newer grundy"
        ),
        ["grundy-book", ..] => "this is a book, which `grundy verify` checks".to_owned(),
        _ => "this is not a certificate: it should start with `grundy-certificate 1`".to_owned(),
    };
    Err(Rejection::Malformed(lines.number.max(1), why))
}

pub fn number<T: FromStr>(word: &str) -> Result<T, String> {
    let value = word.parse().ok().filter(|_| !word.starts_with('+'));
    value.ok_or_else(|| format!("`{word:.20}` is not a number in range"))
}

fn simplified(text: &str, dialect: Dialect) -> Result<Position, String> {
    Ok(Position::read(text, dialect)?.simplified(0, [END; 2]))
}

/// The two sides of an equation, and the heap after them.
fn equation(
    sides: [&str; 2],
    rest: &[&str],
    dialect: Dialect,
) -> Result<(Position, Position, u16), String> {
    let heap = match *rest {
        [] => 0,
        ["+", heap] if heap.starts_with('*') => number::<u8>(&heap[1..])?.into(),
        _ => return Err("expected nothing more, or a heap such as `+ *1`".to_owned()),
    };
    Ok((simplified(sides[0], dialect)?, simplified(sides[1], dialect)?, heap))
}

fn tree(position: Position) -> Result<Statement, String> {
    if position.lives_and_spots()[0] > MAX_TREE_LIVES {
        return Err(format!("a tree may have at most {MAX_TREE_LIVES} lives"));
    }
    for land in position.lands().into_iter().map(|land| position.only(&land)) {
        let [lives, spots] = land.lives_and_spots();
        if lives + spots > MAX_TREE_SIZE {
            return Err(format!("a tree's land may have at most {MAX_TREE_SIZE} lives plus spots"));
        } else if lives > MAX_SURFACE_TREE_LIVES && !land.is_on_spheres() {
            return Err(format!(
                "a tree's land on a surface may have at most {MAX_SURFACE_TREE_LIVES} lives"
            ));
        }
    }
    Ok(Statement::Tree(position))
}

fn claim(text: &str, nimber: &str, reason: Reason, rules: Rules) -> Result<Statement, String> {
    let (land, trees) = if rules.misere {
        let (trees, lands): (Vec<_>, Vec<_>) =
            text.split('+').partition(|part| part.starts_with('['));
        let name = |tree: &&str| number(tree[1..].strip_suffix(']').unwrap_or(tree));
        let lands = if lands.is_empty() { "!".to_owned() } else { lands.join("+") };
        (Position::read(&lands, rules.dialect)?, trees.iter().map(name).collect::<Result<_, _>>()?)
    } else {
        (Position::read(text, rules.dialect)?, Vec::new())
    };
    let simple = land.clone().simplified(0, [END; 2]);
    let spans = |position: &'_ Position| {
        position.regions.iter().map(|region| region.span.clone()).collect::<Few<_>>()
    };
    let is_changed = simple.corners != land.corners || spans(&simple) != spans(&land);
    // Without this, a huge genus would multiply the moves of a tiny land.
    let written = is_changed.then(|| land.within_limit_genus());
    Ok(Statement::Claim(Claim { land: simple, written, trees, nimber: number(nimber)?, reason }))
}

impl Statement {
    pub fn read(line: &str, rules: Rules) -> Result<Self, String> {
        let Rules { misere, has_swaps, has_bounds, dialect } = rules;
        let target = |text: &str, wins, nimber| {
            let proved = Proved { position: text.to_owned(), wins, nimber };
            Ok(Statement::Target(simplified(text, dialect)?, proved))
        };
        match line.split_ascii_whitespace().collect::<Few<_>>()[..] {
            ["swap" | "rewrite", ..] if !has_swaps => {
                Err("misère play has swaps only from version 2 of the format".to_owned())
            }
            ["tree", position] if misere => tree(simplified(position, dialect)?),
            ["swap", left, "=", right, ref rest @ ..] => {
                let (gadget, replacement, heap) = equation([left, right], rest, Dialect::Gadget)?;
                Ok(Statement::Swap(Swap { gadget, replacement, heap }))
            }
            ["rewrite", left, "=", right, ref rest @ ..] => {
                let (from, to, heap) = equation([left, right], rest, dialect)?;
                Ok(Statement::Rewrite(Rewrite { from, to, heap }))
            }
            ["claim", land, "is", nimber] => claim(land, nimber, Reason::Is, rules),
            ["claim", _, "at", "most", _] if !has_bounds => {
                Err("a claim may say `at most` only from version 2 of the format".to_owned())
            }
            ["claim", land, "at", "most", nimber] => claim(land, nimber, Reason::AtMost, rules),
            ["claim", land, "not", nimber, "by", "tree"] => {
                claim(land, nimber, Reason::NotByTree, rules)
            }
            ["claim", land, "not", nimber, "by", ref reply @ ..] => {
                claim(land, nimber, Reason::NotBy(read_move(reply)?), rules)
            }
            ["claim", land, "not", nimber, "to", child] if dialect == Dialect::Surfaces => {
                claim(land, nimber, Reason::NotTo(simplified(child, dialect)?), rules)
            }
            ["target", position, "win"] => target(position, true, None),
            ["target", position, "loss"] => target(position, false, Some(0)),
            ["target", position, "nimber", nimber] => {
                target(position, number::<u16>(nimber)? != 0, Some(number(nimber)?))
            }
            ["end", count] => Ok(Statement::End(number(count)?)),
            _ => Err(format!("`{line:.60}` is not a statement of these rules")),
        }
    }
}

/// `REGION: END END`, and for a move that splits the region, `/ FREE BOUNDARY...`.
fn read_move(words: &[&str]) -> Result<Move, String> {
    let end = |word: &str| match word.split_once('.') {
        Some((boundary, corner)) => Ok(End::Corner(number(boundary)?, number(corner)?)),
        None if word == "z" => Ok(End::Free),
        None => Err(format!("`{word:.20}` is not the end of a move")),
    };
    let (region, ends, inside) = match *words {
        [region, a, b] => (region, [a, b], None),
        [region, a, b, "/", free, ref boundaries @ ..] => (
            region,
            [a, b],
            Some((
                number(free)?,
                boundaries.iter().map(|word| number(word)).collect::<Result<_, _>>()?,
            )),
        ),
        _ => return Err("expected a move, such as `0: 1.2 z` or `0: 1.0 1.2 / 3 0`".to_owned()),
    };
    Ok(Move {
        region: number(region.strip_suffix(':').unwrap_or(region))?,
        ends: [end(ends[0])?, end(ends[1])?],
        inside,
    })
}

impl std::fmt::Display for Move {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}:", self.region)?;
        for end in self.ends {
            match end {
                End::Free => write!(f, " z")?,
                End::Corner(boundary, corner) => write!(f, " {boundary}.{corner}")?,
            }
        }
        let Some((free, boundaries)) = &self.inside else { return Ok(()) };
        write!(f, " / {free}")?;
        boundaries.iter().try_for_each(|boundary| write!(f, " {boundary}"))
    }
}
