//! Finds every mate in one, at any distance.
//!
//! There are infinitely many slides, so they are reduced to finitely many cases. A slide gives
//! direct check only where it captures or crosses a line through the king. A slide that gives
//! discovered check may stop anywhere, but its destination matters only if it lies on a line
//! through a piece or through a square next to the king. Between two such crossings, testing one
//! square therefore decides them all.

use super::board::{Board, ENDLESS, Move, Piece, STEPS, Side, Square};
use super::board::{along, bearing, crossings, offset};
use std::ops::ControlFlow;

/// A range of moves: `first`, and the moves that slide up to `more` steps further, where `more` may
/// be [`ENDLESS`].
#[derive(Clone, Copy)]
pub struct Span {
    pub first: Move,
    pub step: Square,
    pub more: i128,
}

impl From<Move> for Span {
    fn from(first: Move) -> Self {
        Span { first, step: [0, 0], more: 0 }
    }
}

impl Board {
    /// Whether a white piece is the only blocker between a white slider and the black king, so that
    /// moving it can give discovered check.
    fn masks_check(&self, piece: Piece) -> bool {
        let king = self.pieces[0].at;
        bearing(offset(king, piece.at)).is_some_and(|(step, distance)| {
            let is_battery = |(_, behind): (i128, Piece)| {
                behind.side == Side::White && behind.slides().contains(&step)
            };
            self.first_on(piece.at, step).is_some_and(is_battery)
                && self.first_on(king, step).is_some_and(|met| met.0 == distance)
        })
    }

    pub fn is_mated_by(&mut self, made: Move) -> bool {
        self.after(made, |board| {
            board.in_check(Side::Black)
                && !board.can_move(Side::Black)
                && !board.in_check(Side::White)
        })
    }

    /// Calls `visit` on spans that cover all of White's checks. If one move of a span mates, all
    /// do.
    pub fn checking_spans<B>(
        &mut self,
        mut visit: impl FnMut(&mut Board, Span) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let king = self.pieces[0].at;
        for nth in 1..self.pieces.len() {
            let piece = self.pieces[nth];
            if piece.side == Side::Black {
                continue;
            }
            let masks = self.masks_check(piece);
            let aims = |to: &Square| Piece { at: *to, ..piece }.aims_at(king);
            for to in self.hops(piece).filter(|to| masks || aims(to)) {
                visit(self, Move { nth, to }.into())?;
            }
            for &step in piece.slides() {
                let to = |distance| along(piece.at, step, distance);
                if masks {
                    for (distance, more) in self.stretches(piece, step) {
                        visit(self, Span { first: Move { nth, to: to(distance) }, step, more })?;
                    }
                    continue;
                }
                let (range, captures) = self.range(piece, step);
                // Lines through the king meet only there, so no crossing in range comes twice.
                let quiet =
                    crossings(piece.at, step, king).filter(|&d| d <= range - i128::from(captures));
                for to in quiet.chain(captures.then_some(range)).map(to).filter(aims) {
                    visit(self, Move { nth, to }.into())?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Cuts a slide into stretches at each crossing. Returns the distance at which each stretch
    /// starts, and its number of further squares.
    fn stretches(&self, piece: Piece, step: Square) -> Vec<(i128, i128)> {
        let (range, _) = self.range(piece, step);
        let beside = STEPS.map(|each| along(self.pieces[0].at, each, 1));
        let squares = self.pieces.iter().map(|piece| piece.at).chain(beside);
        let cuts = squares.flat_map(|square| crossings(piece.at, step, square));
        let mut starts: Vec<_> = cuts.flat_map(|cut| [cut, cut + 1]).chain([1]).collect();
        starts.retain(|&start| start <= range);
        starts.sort_unstable();
        starts.dedup();
        let stretch = |(nth, &start): (usize, &i128)| match starts.get(nth + 1) {
            Some(next) => (start, next - 1 - start),
            None => (start, if range == ENDLESS { ENDLESS } else { range - start }),
        };
        starts.iter().enumerate().map(stretch).collect()
    }
}

/// Appends a span to a list, merging it with the last span if it continues that one.
pub fn join(spans: &mut Vec<Span>, span: Span) {
    match spans.last_mut() {
        Some(last)
            if (last.first.nth, last.step) == (span.first.nth, span.step)
                && last.more != ENDLESS
                && along(last.first.to, last.step, last.more + 1) == span.first.to =>
        {
            last.more = span.more.saturating_add(last.more + 1);
        }
        _ => spans.push(span),
    }
}
