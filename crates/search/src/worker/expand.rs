//! Generating the options of a question.

use super::{Verdict, Worker};
use crate::choice::{Choice, Status};
use crate::fact::Fact;
use crate::sum::{Land, append, same};
use crate::{Rules, Stage, Stopped};
use std::ops::ControlFlow::{Break, Continue};

impl<R: Rules> Worker<'_, R> {
    /// Generates a stage of the top frame's options, stopping at the first that is known to be lost.
    pub(super) fn expand(&mut self, stage: Stage, known: Fact) -> Result<Option<Verdict>, Stopped> {
        let &mut super::Frame { land, heap, .. } = self.top();
        let Worker { choices, words, key, seen, facts, desk, task, tables, frames, .. } = self;
        let (first, room) =
            (choices.len(), desk.stack_bytes.saturating_sub(size_of_val(&frames[..])));
        key.clear();
        key.extend(Land::first(&words[land..]).key);
        facts.clear();
        let (mut learned, mut options, mut settled, mut stopped) = (known, 0, 0, None);
        let flow = desk.rules.options_at(key, stage, |sum| {
            options += 1;
            if options % 64 == 0 {
                stopped = task.budget.check().err();
            }
            if size_of_val(&words[..]) + size_of_val(&choices[..]) > room {
                stopped = Some(Stopped::Memory);
            }
            if stopped.is_some() {
                return Break(());
            }
            let start = words.len();
            append(words, &sum.words);
            let mut choice = Choice::new(start, words.len(), sum.heap ^ heap);
            match choice.settle(words, tables) {
                Status::Known(nimber) => {
                    learned = learned.without(nimber ^ heap);
                    if nimber == 0 {
                        return Break(());
                    }
                    settled += 1;
                }
                Status::Refuted => settled += 1,
                Status::Open(fact) => {
                    let slot = &mut seen[choice.last_question(words) as usize % super::SEEN];
                    let twin = choices.get(*slot as usize).filter(|_| *slot as usize >= first);
                    if !twin.is_some_and(|twin| {
                        twin.heap == choice.heap && same(twin.words(words), choice.words(words))
                    }) {
                        *slot = choices.len() as u32;
                        choices.push(choice);
                        facts.push(fact);
                        return Continue(());
                    }
                }
            }
            words.truncate(start);
            Continue(())
        });
        self.unreported.options += options;
        if learned != known {
            self.top().learned = learned;
        }
        let Continue(late) = flow else { return stopped.map_or(Ok(Some(Verdict::Won)), Err) };
        self.rate_new_options(first);
        self.top().late = if stage == Stage::Early { late } else { 0 };
        if stage == Stage::Early && self.add_heap_moves(learned) {
            return Ok(Some(Verdict::Won));
        }
        self.top().moves += self.choices.len() - first + settled;
        Ok(None)
    }

    /// Most expansions stop at a lost option, so guesses wait until it is clear that this one does not.
    fn rate_new_options(&mut self, first: usize) {
        let Worker { choices, words, facts, guesses, desk, tables, .. } = self;
        // The tables' entries come from memory while the guesses are made.
        guesses.clear();
        for choice in &choices[first..] {
            let (land, heap) = choice.question(words);
            tables.numbers.prefetch(land.question(heap));
            tables.demand.prefetch(land.question(heap));
            for land in Land::all(choice.words(words)) {
                let appraisal = desk.rules.appraise(land.key);
                if let Some(kin) = appraisal.and_then(|appraisal| appraisal.guess.kin) {
                    tables.families.prefetch(kin);
                }
                guesses.push(appraisal);
            }
        }
        let mut guesses = guesses.iter();
        for (choice, &fact) in choices[first..].iter_mut().zip(&*facts) {
            let lands = &mut words[choice.start as usize..choice.end as usize];
            Land::appraise(lands, |_| tables.families.rate(guesses.next().copied().flatten()));
            choice.rate(words, tables, fact);
            tables.demand.add(choice.last_question(words));
        }
        self.unreported.demanded += facts.len();
    }

    /// Adds the moves in the top frame's heap, unless one is known to win. Those whose nimbers are
    /// ruled out already need no search.
    fn add_heap_moves(&mut self, known: Fact) -> bool {
        let &mut super::Frame { land, heap, .. } = self.top();
        let end = land + Land::size_of(self.words[land]);
        for smaller in (known.floor..heap).filter(|&smaller| known.is_lost(smaller).is_none()) {
            let mut choice = Choice::new(land, end, smaller);
            match choice.refresh(&mut self.words, &self.tables) {
                Status::Known(0) => return true,
                Status::Open(_) => self.choices.push(choice),
                _ => {}
            }
        }
        false
    }
}
