//! Tests on the walk round a boundary.

use crate::region::{Corner, least_rotation};

/// Whether each inner spot lies on one boundary and no two interleave, as in the plane.
/// `open` is scratch space.
pub(super) fn is_nested(corners: &[Corner], open: &mut Vec<u16>) -> bool {
    open.clear();
    corners.iter().all(|&corner| match corner {
        Corner::Inner(letter) => {
            if open.pop_if(|&mut innermost| innermost == letter).is_none() {
                open.push(letter);
            }
            true
        }
        Corner::End => open.is_empty(),
        _ => true,
    })
}

/// A corner, without the name of a letter that no other boundary has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Token {
    One,
    Two,
    /// How far ahead the other visit is.
    Ahead(usize),
    Letter(u16),
}

fn tokens<'a>(walk: impl Iterator<Item = &'a Corner>) -> Vec<Token> {
    let mut letters = Vec::new();
    let token = |(at, &corner)| match corner {
        Corner::One => Token::One,
        Corner::Two | Corner::End => Token::Two,
        Corner::Inner(letter) | Corner::Port(letter) => {
            letters.push((letter, at));
            Token::Letter(letter)
        }
    };
    let mut tokens: Vec<Token> = walk.enumerate().map(token).collect();
    letters.sort_unstable();
    for pair in letters.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
        let (first, second) = (pair[0].1, pair[1].1);
        tokens[first] = Token::Ahead(second - first);
        tokens[second] = Token::Ahead(tokens.len() + first - second);
    }
    tokens
}

/// Whether two boundaries read alike from their first corners, so that they may change places.
pub(super) fn are_twins(a: &[Corner], b: &[Corner]) -> bool {
    a.len() == b.len() && tokens(a.iter()) == tokens(b.iter())
}

/// Whether a boundary differs from its reverse.
pub(super) fn is_chiral(walk: &[Corner]) -> bool {
    let least = |mut tokens: Vec<Token>| {
        let start = least_rotation(&tokens);
        tokens.rotate_left(start);
        tokens
    };
    walk.len() > 2 && least(tokens(walk.iter())) != least(tokens(walk.iter().rev()))
}
