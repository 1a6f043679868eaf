//! Reads position strings.

use crate::position::{Corner, END, Few, LETTERS, ONE, PORTS, Position, TWO};
use crate::surface::{MAX_GENUS, Surface};
use crate::syntax::number;

/// The most lives that a position may have.
pub const MAX_LIVES: usize = 3000;

/// What a string may hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Sphere,
    /// One land, in which `A` and `B` are met at most once.
    Gadget,
    /// Regions may name surfaces, and a lower-case letter may be on two boundaries of its region.
    Surfaces,
}

/// A letter's name, its corner, and the region that it was met in until it is met again.
type Letter<'a> = (&'a [u8], Corner, Option<usize>);

fn is_lower(letter: &Letter) -> bool {
    letter.0[0].is_ascii_lowercase()
}

fn surface(name: &str) -> Result<Surface, String> {
    let (kind, genus) = name.split_at_checked(1).unwrap_or_default();
    match (kind, number(genus)) {
        ("T", Ok(genus @ ..=MAX_GENUS)) | ("P", Ok(genus @ 0)) => Ok(Surface::Handles(genus)),
        ("P", Ok(genus @ ..=MAX_GENUS)) => Ok(Surface::CrossCaps(genus)),
        _ => Err(format!("a surface is T or P with a number up to {MAX_GENUS}")),
    }
}

impl Position {
    /// Reads a new-form string, keeping its order.
    pub fn read(text: &str, dialect: Dialect) -> Result<Self, String> {
        let mut position = Position::empty();
        let mut lands = text.split('+').filter(|_| text != "!");
        let read = lands.try_for_each(|land| position.read_land(land, dialect));
        let is_large = || position.lives_and_spots()[0] > MAX_LIVES;
        match read {
            Err(why) => Err(format!("in `{text:.60}`, {why}")),
            _ if is_large() || dialect == Dialect::Gadget && text.contains('+') => {
                Err(format!("in `{text:.60}`, there are too many lives or lands"))
            }
            _ => Ok(position),
        }
    }

    fn read_land(&mut self, text: &str, dialect: Dialect) -> Result<(), String> {
        let mut letters = Few::<Letter>::new();
        for region in text.split('|') {
            let named = (dialect == Dialect::Surfaces).then(|| region.split_once('@')).flatten();
            let (region, surface) = named
                .map_or(Ok((region, Surface::SPHERE)), |(rest, name)| {
                    surface(name).map(|surface| (rest, surface))
                })?;
            let (mut free, start) = (0_u16, self.corners.len());
            for walk in region.split('.') {
                if let Some(count) = walk.strip_prefix("0*").or((walk == "0").then_some("1")) {
                    free = free.saturating_add(number(count)?);
                    continue;
                }
                self.read_walk(walk.as_bytes(), dialect, &mut letters)?;
                // A lower-case letter that has been met twice may be used again.
                letters.retain(|letter| !is_lower(letter) || letter.2.is_some());
                if dialect != Dialect::Surfaces && letters.iter().any(is_lower) {
                    return Err("a lower-case letter is used once on its boundary".to_owned());
                }
            }
            if letters.iter().any(is_lower) {
                return Err("a lower-case letter is used once in its region".to_owned());
            } else if self.regions.len() == 2 * MAX_LIVES {
                return Err("there are too many regions".to_owned());
            }
            self.close_region(start, free, surface);
        }
        match letters.iter().any(|letter| letter.1 >= LETTERS && letter.2.is_some()) {
            true => Err("an upper-case letter is used once in its land".to_owned()),
            false => Ok(()),
        }
    }

    fn read_walk<'a>(
        &mut self,
        mut rest: &'a [u8],
        dialect: Dialect,
        letters: &mut Few<Letter<'a>>,
    ) -> Result<(), &'static str> {
        if rest.is_empty() {
            return Err("a boundary is empty");
        }
        while !rest.is_empty() {
            let close =
                (rest.get(1) == Some(&b'(')).then(|| rest.iter().position(|&byte| byte == b')'));
            let name;
            (name, rest) = rest.split_at(close.flatten().map_or(1, |close| close + 1));
            let corner = match name {
                b"1" => ONE,
                b"2" => TWO,
                [first] if first.is_ascii_alphabetic() => self.letter(name, dialect, letters)?,
                // The number in brackets has one spelling, so that equal names are equal strings.
                [first, b'(', b'1'..=b'9', digits @ .., b')']
                    if first.is_ascii_alphabetic() && digits.iter().all(u8::is_ascii_digit) =>
                {
                    self.letter(name, dialect, letters)?
                }
                _ => return Err("a character is not a spot"),
            };
            self.corners.push(corner);
        }
        self.corners.push(END);
        Ok(())
    }

    fn letter<'a>(
        &mut self,
        name: &'a [u8],
        dialect: Dialect,
        letters: &mut Few<Letter<'a>>,
    ) -> Result<Corner, &'static str> {
        let here = self.regions.len();
        let is_named = |letter: &&mut Letter| letter.0[0] == name[0] && letter.0.iter().eq(name);
        if let Some(letter) = letters.iter_mut().find(is_named) {
            let pairs = letter.2.take().is_some_and(|there| (there == here) == is_lower(letter));
            return if pairs && letter.1 >= LETTERS {
                Ok(letter.1)
            } else {
                Err("a letter is used too often")
            };
        }
        let corner = match name {
            [port @ (b'A' | b'B')] if dialect == Dialect::Gadget => PORTS[usize::from(port - b'A')],
            _ if usize::from(self.fresh - LETTERS) == MAX_LIVES => {
                return Err("there are too many lives");
            }
            _ => {
                self.fresh += 1;
                self.fresh - 1
            }
        };
        letters.push((name, corner, Some(here)));
        Ok(corner)
    }
}
