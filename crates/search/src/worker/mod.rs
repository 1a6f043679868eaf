//! One thread's depth-first proof-number search (Nagai's df-pn), on an explicit stack.

mod expand;
mod pilot;
mod select;
mod tell;

use crate::choice::{Choice, Status};
use crate::cluster::Shift;
use crate::estimate::{self, Outlook};
use crate::fact::Fact;
use crate::numbers::Numbers;
use crate::progress::Counters;
use crate::sum::{Land, spread};
use crate::tables::{Access, Effort, effort};
use crate::{Appraisal, Budget, Journal, Nimber, Rules, Stage, Stopped, Sum, dear};
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicUsize};

/// A frame's options are looked up again after this many expansions above it.
const REFRESH_AFTER: u64 = 16;

/// The slots that spot repeated options.
const SEEN: usize = 1024;

/// What the threads on one task share besides the tables.
pub(crate) struct Task<'a> {
    /// The task is to find a lost position among these.
    pub sums: &'a [Sum],
    pub answer: OnceLock<Result<Option<usize>, Stopped>>,
    pub budget: &'a Budget,
    pub counters: &'a Counters,
    /// By hash, how many threads are inside a question. Empty with one thread.
    pub busy: &'a [AtomicU8],
    /// Proof numbers displaced since their table last grew.
    pub displaced: &'a AtomicUsize,
    pub journal: Option<&'a Journal>,
    pub shift: Option<&'a Shift>,
}

impl Task<'_> {
    #[inline]
    fn busy(&self, question: u32) -> Option<&AtomicU8> {
        self.busy.get(spread(question, self.busy.len()))
    }
}

/// What a thread keeps from one task to the next.
#[repr(align(128))]
pub(crate) struct Desk<R> {
    pub rules: R,
    /// The most memory its stacks may take.
    pub stack_bytes: usize,
}

/// A question being searched: is this land plus this heap lost?
#[derive(Clone, Copy)]
struct Frame {
    /// Where the land starts in the word stack. The root has none.
    land: usize,
    heap: Nimber,
    /// The hash of the two.
    question: u32,
    /// Its open options are the choices from here on.
    choices: usize,
    /// The height of the word stack below it.
    words: usize,
    /// The search returns to the parent when either number reaches its threshold.
    limit: Numbers,
    /// The option that the frame above is working on.
    chosen: usize,
    outlook: Outlook,
    /// About how many options are still to be made. It is not lost until they are.
    late: u16,
    /// How many distinct options it has had.
    moves: usize,
    /// What its options showed of the land's nimber in passing.
    learned: Fact,
    /// The thread's expansion count when it was entered, and when its options were refreshed.
    entered: u64,
    refreshed: u64,
    /// The most effort of an earlier visit.
    effort: Effort,
    /// The count from which it works on its pilot, and the numbers that the pilot last came back with.
    pilot_from: u64,
    pilot: Option<Numbers>,
    /// The least toil at which a sum turns to its next land. It rises with each turn, so that turns
    /// cannot go on for ever when the tables forget.
    turn_from: f32,
}

#[derive(Clone, Copy)]
enum Verdict {
    Won,
    Lost,
    Open(Numbers),
}

pub(crate) struct Worker<'a, R> {
    task: &'a Task<'a>,
    tables: Access<'a>,
    desk: &'a mut Desk<R>,
    frames: Vec<Frame>,
    choices: Vec<Choice>,
    words: Vec<u64>,
    /// The key being expanded, copied out of the growing word stack.
    key: Vec<u64>,
    /// By hash, the choice last made, to spot repeated options.
    seen: [u32; SEEN],
    /// What is proved of the first land of each option just made or settled.
    facts: Vec<Fact>,
    /// The guess at each land of the options just made.
    guesses: Vec<Option<Appraisal>>,
    expanded: u64,
    unreported: Unreported,
}

/// Counts not yet added to the shared counters.
#[derive(Default)]
struct Unreported {
    expanded: u64,
    visits: u64,
    options: u64,
    solved: u64,
    evicted: u64,
    demanded: usize,
}

impl<'a, R: Rules> Worker<'a, R> {
    pub fn new(task: &'a Task<'a>, tables: Access<'a>, desk: &'a mut Desk<R>) -> Self {
        Worker {
            task,
            tables,
            desk,
            frames: Vec::new(),
            choices: Vec::new(),
            words: Vec::new(),
            key: Vec::new(),
            seen: [0; SEEN],
            facts: Vec::new(),
            guesses: Vec::new(),
            expanded: 0,
            unreported: Unreported::default(),
        }
    }

    /// Searches until this thread or another has the task's answer.
    pub fn run(mut self) {
        if let Some(answer) = self.search().transpose() {
            let _ = self.task.answer.set(answer);
        }
        // Proof numbers stay in the table, so a later task picks up where this one stopped.
        while self.frames.len() > 1 {
            self.pop();
        }
        self.report();
    }

    fn search(&mut self) -> Result<Option<Option<usize>>, Stopped> {
        let mut starts = Vec::with_capacity(self.task.sums.len());
        for sum in self.task.sums {
            // A spare word apiece keeps the places of empty sums apart.
            self.words.push(0);
            let start = self.words.len();
            self.words.extend(&sum.words);
            self.appraise(start..self.words.len());
            starts.push(start);
            self.choices.push(Choice::new(start, self.words.len(), sum.heap));
        }
        self.push(0, 0, 0, Numbers { win: f32::INFINITY, loss: f32::INFINITY });
        (self.frames[0].choices, self.frames[0].moves) = (0, starts.len());
        let mut verdict = self.refresh();
        for step in 0_u64.. {
            verdict = match verdict {
                Some(verdict) if self.frames.len() > 1 => self.leave(verdict)?,
                Some(Verdict::Won) => {
                    let at = self.choices[self.frames[0].chosen].start as usize;
                    return Ok(Some(Some(starts.partition_point(|&start| start <= at) - 1)));
                }
                Some(Verdict::Lost) => return Ok(Some(None)),
                Some(Verdict::Open(_)) => break,
                None if self.task.answer.get().is_some() => break,
                None => self.descend()?,
            };
            self.tables.give_way();
            if step % 64 == 0 {
                self.task.budget.check()?;
                self.report();
                verdict = verdict.or_else(|| self.abandon_settled());
                if let Some(shift) = self.task.shift {
                    self.wind_down(shift);
                }
            }
        }
        Ok(None)
    }

    /// Gives odds to the lands at these places in the word stack.
    fn appraise(&mut self, lands: Range<usize>) {
        let rate = |key: &[u64]| self.tables.families.rate(self.desk.rules.appraise(key));
        Land::appraise(&mut self.words[lands], rate);
    }

    fn top(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("the root frame is never popped")
    }

    fn push(&mut self, land: usize, heap: Nimber, question: u32, limit: Numbers) {
        self.frames.push(Frame {
            land,
            heap,
            question,
            choices: self.choices.len(),
            words: self.words.len(),
            limit,
            chosen: 0,
            outlook: Outlook::plain(0.0),
            late: 0,
            moves: 0,
            learned: Fact::default(),
            entered: self.expanded,
            refreshed: self.expanded,
            effort: 0,
            pilot_from: u64::MAX,
            pilot: None,
            turn_from: estimate::TURN_FROM.get(),
        });
    }

    fn pop(&mut self) {
        let &mut Frame { question, choices, words, .. } = self.top();
        if let Some(busy) = self.task.busy(question) {
            busy.fetch_sub(1, Relaxed);
        }
        self.choices.truncate(choices);
        self.words.truncate(words);
        self.frames.pop();
    }

    /// Pushes the question whose land starts at `land` in the word stack, with its open options.
    fn enter(
        &mut self,
        land: usize,
        heap: Nimber,
        limit: Numbers,
    ) -> Result<Option<Verdict>, Stopped> {
        let question = Land::first(&self.words[land..]).question(heap);
        self.push(land, heap, question, limit);
        if let Some(busy) = self.task.busy(question) {
            busy.fetch_add(1, Relaxed);
        }
        let fact = self.tables.facts.get(Land::first(&self.words[land..]));
        if let Some(lost) = fact.is_lost(heap) {
            return Ok(Some(if lost { Verdict::Lost } else { Verdict::Won }));
        }
        self.top().outlook = Outlook::of(Land::first(&self.words[land..]), heap, fact);
        self.unreported.visits += 1;
        let earlier = self.tables.numbers.effort(question);
        if self.top().outlook.guessed {
            self.top().effort = earlier.unwrap_or(0);
            self.top().pilot_from = self.expanded + dear::before_pilot(earlier.unwrap_or(0));
        }
        // Most questions are new, and the table of numbers is quicker to say so than the lists.
        let restored = earlier.and_then(|_| {
            self.tables.lists.ring(question).restore(&mut self.words, land, heap, &mut self.choices)
        });
        if let Some(late) = restored {
            self.top().late = late;
            self.top().moves = self.choices.len() - self.top().choices;
            return Ok(self.refresh());
        }
        self.expanded += 1;
        self.unreported.expanded += 1;
        self.expand(Stage::Early, fact)
    }

    /// Brings all the top frame's options up to date, and drops those that are refuted.
    fn refresh(&mut self) -> Option<Verdict> {
        self.top().refreshed = self.expanded;
        let first = self.top().choices;
        let (mut kept, mut least) = (first, f32::INFINITY);
        self.facts.clear();
        let lands =
            self.choices[first..].iter().filter_map(|choice| choice.words(&self.words).first());
        lands.for_each(|&head| self.tables.facts.prefetch(head as u32));
        for at in first..self.choices.len() {
            let mut choice = self.choices[at];
            match choice.settle(&mut self.words, &self.tables) {
                Status::Known(0) => {
                    self.top().chosen = at;
                    return Some(Verdict::Won);
                }
                Status::Open(fact) => {
                    if choice.is_rated() && choice.numbers.loss < least {
                        least = choice.numbers.loss;
                    }
                    self.choices[kept] = choice;
                    self.facts.push(fact);
                    kept += 1;
                }
                _ => {}
            }
        }
        self.choices.truncate(kept);
        let reach = estimate::out_of_reach(least);
        for (choice, &fact) in self.choices[first..].iter_mut().zip(&self.facts) {
            if choice.numbers.loss <= reach {
                choice.rate(&self.words, &self.tables, fact);
            }
        }
        None
    }

    /// Records the top frame's verdict, pops it, and gives the parent's verdict if that follows.
    fn leave(&mut self, verdict: Verdict) -> Result<Option<Verdict>, Stopped> {
        self.record(verdict)?;
        self.pop();
        let &mut Frame { chosen, refreshed, .. } = self.top();
        if chosen == pilot::PILOT {
            return Ok(self.leave_pilot(verdict));
        }
        let mut choice = self.choices[chosen];
        let status = match (verdict, choice.is_single(&self.words)) {
            (Verdict::Lost, true) => Status::Known(0),
            (Verdict::Won, true) => Status::Refuted,
            (Verdict::Lost, false) => {
                choice.absorb_first(&self.words, choice.floor);
                choice.refresh(&mut self.words, &self.tables)
            }
            (Verdict::Won, false) => {
                choice.floor = choice.floor.checked_add(1).ok_or(Stopped::Nimber)?;
                choice.searched = false;
                choice.refresh(&mut self.words, &self.tables)
            }
            (Verdict::Open(numbers), _) => {
                choice.set_numbers(&self.words, numbers);
                choice.searched = true;
                Status::Open(Fact::default())
            }
        };
        match status {
            Status::Known(0) => return Ok(Some(Verdict::Won)),
            Status::Open(_) => self.choices[chosen] = choice,
            _ => drop(self.choices.remove(chosen)),
        }
        // Work below may have settled other options through transpositions.
        Ok(if self.expanded - refreshed >= REFRESH_AFTER { self.refresh() } else { None })
    }

    fn record(&mut self, verdict: Verdict) -> Result<(), Stopped> {
        let &mut Frame { land: at, heap, question, choices, late, learned, entered, .. } =
            self.top();
        let land = Land::first(&self.words[at..]);
        let mut effort = effort(self.expanded - entered);
        let fact = match verdict {
            Verdict::Won => learned.without(heap),
            Verdict::Lost => Fact::exactly(heap),
            Verdict::Open(_) => learned,
        };
        if let Verdict::Open(numbers) = verdict {
            self.tables.lists.ring(question).save(
                &self.words,
                at,
                heap,
                late,
                &self.choices[choices..],
            );
            if self.tables.numbers.put(question, numbers, effort) {
                let displaced = self.task.displaced;
                if self.tables.numbers.is_at_limit() {
                    self.unreported.evicted += 1;
                } else if self.tables.numbers.wants_to_grow(displaced.fetch_add(1, Relaxed)) {
                    self.tables.alone(|tables| {
                        if tables.numbers.wants_to_grow(displaced.swap(0, Relaxed)) {
                            tables.numbers.grow();
                        }
                    });
                }
            }
        } else {
            effort = effort.max(self.tables.numbers.remove(question));
        }
        if let Some(shift) = self.task.shift {
            self.tell(shift, verdict, fact, effort);
        }
        if fact != Fact::default()
            && land.odds.has_kin()
            && let Some(kin) = self.desk.rules.kin(land.key)
        {
            self.tables.families.learn(kin, fact);
        }
        while fact != Fact::default() {
            if let Ok(solved) = self.tables.facts.learn(land, fact, effort) {
                self.unreported.solved += u64::from(solved);
                if let Some(journal) = self.task.journal.filter(|_| solved) {
                    journal.add(land.key, heap);
                }
                break;
            }
            let room = self.tables.alone(|tables| tables.make_room(land.key.len()));
            let forgotten = room.map_err(|_| Stopped::Memory)?;
            self.unreported.evicted += forgotten as u64;
        }
        Ok(())
    }

    /// Unwinds to the lowest frame that is settled already, as by another thread.
    fn abandon_settled(&mut self) -> Option<Verdict> {
        let (depth, lost) =
            self.frames.iter().enumerate().skip(1).take(64).find_map(|(depth, frame)| {
                let fact = self.tables.facts.get(Land::first(&self.words[frame.land..]));
                Some((depth, fact.is_lost(frame.heap)?))
            })?;
        while self.frames.len() > depth + 1 {
            self.pop();
        }
        Some(if lost { Verdict::Lost } else { Verdict::Won })
    }

    fn report(&mut self) {
        let Counters { expanded, visits, options, solved, evicted, root } = self.task.counters;
        let own = std::mem::take(&mut self.unreported);
        self.tables.demand.age(own.demanded);
        expanded.fetch_add(own.expanded, Relaxed);
        visits.fetch_add(own.visits, Relaxed);
        options.fetch_add(own.options, Relaxed);
        solved.fetch_add(own.solved, Relaxed);
        evicted.fetch_add(own.evicted, Relaxed);
        // A task of one position has that position's moves as the root's.
        let depth = usize::from(self.task.sums.len() == 1);
        if let (Some(frame), Some(next)) = (self.frames.get(depth), self.frames.get(depth + 1)) {
            let settled = frame.moves.saturating_sub(next.choices - frame.choices);
            let moves = frame.moves + usize::from(frame.late);
            root.store((settled as u64) << 32 | moves as u64, Relaxed);
        }
    }
}
