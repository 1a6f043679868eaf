//! Finds moves that mirror one another, so that only one of each kind is played.

use super::board::{Board, Checkpoint, PlacedRegion};
use super::moves::Move;
use super::shapes::{Image, Shapes};
use std::hint::select_unpredictable as select;

/// A set of a shape's symmetries, as bits by their place in its list. The identity is left out.
pub(super) type Symmetries = u32;

/// Symmetric moves are not removed in a region with more ports than this, nor on a board whose
/// letters overflow a `letter_set`.
const MAX_PORTS: usize = 16;

/// The symmetries of a region of `parent` that extend to all of it by moving only its neighbours.
#[inline]
pub(super) fn of_board(
    shapes: &Shapes,
    board: &Board,
    parent: &Checkpoint,
    at: usize,
) -> Symmetries {
    let (regions, region) = (&parent.regions, &parent.regions[at]);
    let shape = &shapes[region.shape];
    // With two lives, a region has just one move.
    let is_plain = (shape.symmetries == 0) | (region.lives <= 2);
    if is_plain || usize::from(region.ports) > MAX_PORTS || parent.letters > 64 {
        return 0;
    }
    let letters = board.letters_of(region);
    let mut beyond = [region; MAX_PORTS];
    for (beyond, &letter) in beyond.iter_mut().zip(letters) {
        for (nth, other) in regions.iter().enumerate() {
            *beyond = select((other.letter_set >> letter & 1 == 1) & (nth != at), other, *beyond);
        }
    }
    let beyond = |port: u16| beyond[usize::from(port) % MAX_PORTS];
    let kind =
        |other: &PlacedRegion| (other.shape, other.zeros, other.letter_set & !region.letter_set);
    // Each neighbour must land on a region. No two land on one, since each has a letter of this
    // region that no other has.
    let lands = |order: &[u16], from: &PlacedRegion, to: &PlacedRegion| {
        let moved = |(&letter, &image): (&u16, &u16)| {
            (from.letter_set >> letter & 1) << letters[usize::from(image)]
        };
        let image = |&letter: &u16| {
            let port = letters.iter().position(|&own| own == letter);
            port.map_or(letter, |port| letters[usize::from(order[port])])
        };
        letters.iter().zip(order).map(moved).sum::<u64>() == to.letter_set & region.letter_set
            && (shapes[to.shape].symmetric
                || reads_as(
                    shapes,
                    to,
                    board.letters_of(to),
                    board.letters_of(from).iter().map(image),
                ))
    };
    let extends = |order: &[u16]| {
        let pairs = || (0..).zip(order).map(|(port, &image)| (beyond(port), beyond(image)));
        // A neighbour is tried at its least letter.
        let is_least = |from: &PlacedRegion, letter: u16| {
            (from.letter_set & region.letter_set).trailing_zeros() == letter.into()
        };
        pairs().all(|(from, to)| kind(from) == kind(to))
            && pairs()
                .zip(letters)
                .all(|((from, to), &letter)| !is_least(from, letter) || lands(order, from, to))
    };
    let listed =
        shapes.symmetries(shape).chunks_exact(letters.len()).zip(0..Symmetries::BITS).skip(1);
    listed.map(|(order, nth)| Symmetries::from(extends(order)) << nth).sum()
}

/// Whether some symmetry of a region puts its letters in the `wanted` order.
fn reads_as(
    shapes: &Shapes,
    region: &PlacedRegion,
    letters: &[u16],
    wanted: impl Iterator<Item = u16> + Clone,
) -> bool {
    let shape = &shapes[region.shape];
    let reordered =
        |order: &[u16]| order.iter().map(|&port| letters[usize::from(port)]).eq(wanted.clone());
    match shape.symmetries {
        0 => letters.iter().copied().eq(wanted.clone()),
        _ => shapes.symmetries(shape).chunks_exact(letters.len()).any(reordered),
    }
}

/// All that a move leaves, in one number, after renaming the `ports` old ports by `order`.
/// Moves with equal forms give the same children. `None` if it has too many letters to fit.
pub(super) fn form(
    shapes: &Shapes,
    played: &Move,
    ports: u16,
    order: Option<&[u16]>,
) -> Option<u128> {
    const NEW: u8 = 15;
    let [mut first, mut second] = played.sides;
    if ports + played.new_letters > NEW.into()
        || shapes[first.shape].ports + shapes[second.shape].ports > 16
    {
        return None;
    }
    if shapes[first.shape].colour > shapes[second.shape].colour {
        (first, second) = (second, first);
    }
    // New letters all look alike until the first side that has them names them.
    let mut renamed = [NEW; 16];
    (0..ports).for_each(|port| {
        renamed[usize::from(port)] = order.map_or(port, |order| order[usize::from(port)]) as u8
    });
    let (mut packed, mut next) = (0_u64, ports as u8);
    for side in [first, second] {
        let names = shapes.names(side);
        let turn = least_turn(shapes, side, &renamed);
        for port in 0..names.len() {
            let name =
                &mut renamed[usize::from(names[turn.map_or(port, |turn| turn[port].into())])];
            if *name == NEW {
                (*name, next) = (next, next + 1);
            }
            packed = packed << 4 | u64::from(*name);
        }
    }
    let about =
        u64::from(first.shape) << 33 | u64::from(second.shape) << 2 | u64::from(played.zeros);
    Some(u128::from(about) << 64 | u128::from(packed))
}

/// The symmetry of a side that puts its renamed letters in their least order.
fn least_turn<'a>(shapes: &'a Shapes, side: Image, renamed: &[u8; 16]) -> Option<&'a [u16]> {
    let (shape, names) = (&shapes[side.shape], shapes.names(side));
    let turns =
        (shape.symmetries > 0).then(|| shapes.symmetries(shape).chunks_exact(names.len()))?;
    let mut own = [0; 16];
    own.iter_mut().zip(names).for_each(|(own, &name)| *own = renamed[usize::from(name)]);
    let name = |port: u16| u64::from(own[usize::from(port % 16)]);
    turns.min_by_key(|turn| match **turn {
        [a, b] => name(a) << 4 | name(b),
        [a, b, c] => name(a) << 8 | name(b) << 4 | name(c),
        [a, b, c, d] => name(a) << 12 | name(b) << 8 | name(c) << 4 | name(d),
        _ => turn.iter().fold(0, |key, &port| key << 4 | name(port)),
    })
}
