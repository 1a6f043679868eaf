//! The grammar of a certificate's lines.

use crate::claims::{Claim, Reason, Rewrite};
use crate::form::{canonical, lands};
use crate::gadget::Swap;
use crate::input::Lines;
use crate::misere::{MAX_TREE_LIVES, MAX_TREE_SIZE};
use crate::moves::{End, Move};
use crate::position::Position;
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

/// Returns whether the rules are those of misère play.
pub fn read_header(lines: &mut Lines) -> Result<bool, Rejection> {
    let first = lines.next()?.unwrap_or_default();
    let why = match first.split_whitespace().collect::<Vec<_>>()[..] {
        ["grundy-certificate", "1"] => {
            let rules = lines.next()?.unwrap_or_default();
            match rules.split_whitespace().collect::<Vec<_>>()[..] {
                ["rules", "sprouts", "normal", "sphere"] => return Ok(false),
                ["rules", "sprouts", "misere", "sphere"] => return Ok(true),
                _ => format!(
                    "expected `rules sprouts normal sphere` or `rules sprouts misere sphere`, the only rules known, but found `{rules:.60}`"
                ),
            }
        }
        ["grundy-certificate", version] => format!(
            "this is format version {version:.20}, and only version 1 is known; try a newer grundy"
        ),
        _ => "this is not a certificate: it should start with `grundy-certificate 1`".to_owned(),
    };
    Err(Rejection::Malformed(lines.number.max(1), why))
}

pub fn number<T: FromStr>(word: &str) -> Result<T, String> {
    let value = word.parse().ok().filter(|_| !word.starts_with('+'));
    value.ok_or_else(|| format!("`{word:.20}` is not a number in range"))
}

impl Statement {
    pub fn read(line: &str, misere: bool) -> Result<Self, String> {
        let target = |text: &str, wins, nimber| {
            Ok(Statement::Target(
                Position::read(text, false)?,
                Proved { position: text.to_owned(), wins, nimber },
            ))
        };
        let equation = |sides: [&str; 2], rest: &[&str], gadgets: bool| {
            let heap = match *rest {
                [] => 0,
                ["+", heap] if heap.starts_with('*') => number::<u8>(&heap[1..])?.into(),
                _ => return Err("expected nothing more, or a heap such as `+ *1`".to_owned()),
            };
            let [left, right] =
                sides.map(|text| Position::read(text, gadgets).map(Position::simplified));
            Ok((left?, right?, heap))
        };
        let claim = |text: &str, nimber, reason| {
            let (trees, written): (Vec<_>, Vec<_>) =
                text.split('+').partition(|part| misere && part.starts_with('['));
            let name = |tree: &&str| number(tree[1..].strip_suffix(']').unwrap_or(tree));
            let trees = trees.iter().map(name).collect::<Result<_, _>>()?;
            let written = if written.is_empty() { "!".to_owned() } else { written.join("+") };
            let (land, nimber) = (Position::read(&written, false)?, number(nimber)?);
            let simplified = land.clone().simplified();
            let forms = if misere { lands(&simplified) } else { vec![canonical(&simplified)] };
            Ok(Statement::Claim(Claim { land, forms, trees, nimber, reason }))
        };
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["swap" | "rewrite", ..] if misere => {
                Err("swaps are unsound in misère play".to_owned())
            }
            ["tree", position] if misere => {
                let position = Position::read(position, false)?.simplified();
                let size = |land: &Position| land.total_lives() + land.total_spots();
                if position.total_lives() > MAX_TREE_LIVES {
                    Err(format!("a tree may have at most {MAX_TREE_LIVES} lives"))
                } else if position.clone().lands().iter().any(|land| size(land) > MAX_TREE_SIZE) {
                    Err(format!("a tree's land may have at most {MAX_TREE_SIZE} lives plus spots"))
                } else {
                    Ok(Statement::Tree(position))
                }
            }
            ["swap", left, "=", right, ref rest @ ..] => {
                let (gadget, replacement, heap) = equation([left, right], rest, true)?;
                Ok(Statement::Swap(Swap { gadget, replacement, heap }))
            }
            ["rewrite", left, "=", right, ref rest @ ..] => {
                let (from, to, heap) = equation([left, right], rest, false)?;
                Ok(Statement::Rewrite(Rewrite { from, to: lands(&to), heap }))
            }
            ["claim", land, "is", nimber] => claim(land, nimber, Reason::Is),
            ["claim", land, "not", nimber, "by", "tree"] => claim(land, nimber, Reason::NotByTree),
            ["claim", land, "not", nimber, "by", ref reply @ ..] => {
                claim(land, nimber, Reason::NotBy(read_move(reply)?))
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
