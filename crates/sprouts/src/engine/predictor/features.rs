//! The network's input for a region: a multiset of tokens, and one more token for each port.
//!
//! A token is a hash of a feature of the region that is invariant under rotation, reflection and
//! renaming.

use crate::region::{Corner, boundaries, lives, mix};
use grundy_search::misere::{Signature, Values};

/// Names a feature.
pub type Token = u32;

/// The maximum number of a boundary's corners that one token describes.
const MAX_IN_VIEW: usize = 12;

fn token(kind: u64, value: u64) -> Token {
    mix(mix(kind).wrapping_add(value)) as Token
}

fn kind(corner: Corner) -> u64 {
    match corner {
        Corner::One => 1,
        Corner::Two | Corner::End => 2,
        Corner::Inner(_) => 3,
        Corner::Port(_) => 4,
    }
}

/// Three more free spots mostly just change the nimber's parity, so from `least` on only their
/// number modulo 3 counts.
#[inline]
pub(super) fn periodic(zeros: u16, least: u16) -> u64 {
    u64::from(if zeros < least { zeros } else { least + zeros % 3 })
}

/// Calls `own` with each of the region's tokens, and `port` with the token of each port in turn.
pub(crate) fn tokens(
    corners: &[Corner],
    zeros: u16,
    mut own: impl FnMut(Token),
    mut port: impl FnMut(Token),
) {
    let mut whole = periodic(zeros, 3);
    for boundary in boundaries(corners) {
        let len = boundary.len();
        let (seen, mask) = (len.min(MAX_IN_VIEW), (1 << (3 * len.min(MAX_IN_VIEW))) - 1);
        // The corners met on going forward and backward from the present one, three bits each.
        let at = |place: usize| kind(boundary[if place < len { place } else { place - len }]);
        let mut forward = (0..seen).rfold(0, |view, step| view << 3 | at(step));
        let mut backward = (0..seen).rfold(0, |view, step| view << 3 | at(len - step));
        let mut least = u64::MAX;
        for (place, &corner) in boundary.iter().enumerate() {
            let view = forward.min(backward);
            least = least.min(view);
            if len > 2 {
                own(token(
                    1,
                    (forward & 0o77).min(backward & 0o77) << 6
                        | (forward & 0o77).max(backward & 0o77),
                ));
            }
            if corner.port().is_some() {
                port(token(2, view));
            }
            forward = forward >> 3 | at(place + seen) << (3 * (seen - 1));
            backward = (backward << 3 | at(place + 1)) & mask;
        }
        own(token(3, least));
        whole = whole.wrapping_add(mix(least));
    }
    own(token(4, whole));
    own(token(5, periodic(zeros, 6)));
    own(token(6, zeros.min(60).div_ceil(3).into()));
    own(token(7, lives(corners).min(20) as u64));
}

/// The tokens of a reduced tree, which the network reads as a region without ports.
pub(crate) fn tree_tokens((values, signature): (Values, Signature)) -> [Token; 6] {
    let pack = |numbers: &[u16]| numbers.iter().fold(0, |word, &it| word << 16 | u64::from(it));
    let ([misere, beside_one, beside_two], nimber) = (signature.genus, values.nimber);
    [
        token(8, signature.hash.into()),
        token(9, pack(&[nimber, misere, beside_one, beside_two])),
        token(10, nimber.into()),
        token(11, pack(&[misere, beside_one])),
        token(12, pack(&[values.shortest, values.longest])),
        token(13, pack(&[nimber, misere, values.longest % 2])),
    ]
}
