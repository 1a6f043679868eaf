//! Depth-first proof-number search (df-pn) with nimbers, as one thread runs it.
//!
//! The search is Nagai's df-pn. Its nodes are the *couples* of Lemoine and Viennot, which let a
//! proof of an outcome use the nimbers of independent components.
//!
//! # Nodes
//!
//! A **couple** (L, g) is the position L + \*g, for one land L and a nim heap g. It is lost exactly
//! when L has nimber g. Its children are the moves in L, each with the heap g, and the couples
//! (L, h) for h < g. It is won if some child is lost, and lost if every child is won. Results are
//! stored by land: a lost couple gives the nimber of L, and a won couple rules one value out.
//!
//! A move may split a land, so a child may be a **sum** L1 + ... + Lk + \*g. Each land whose nimber
//! is known is replaced by xoring that nimber into g. While two or more lands remain, the search
//! finds the nimber of L1 by solving (L1, 0), (L1, 1), ... until one is lost. When one land
//! remains, the child is a couple. So a sum needs the nimbers of all its lands but one, and the
//! cheapest go first. Only couples get a [`Frame`] and table entries; a sum lives in its parent's
//! [`Child`].
//!
//! # Proof and disproof numbers
//!
//! Both numbers are for the player to move (the negamax form): `pn` estimates the work to prove a
//! win, and `dn` the work to prove a loss. The search keeps entering the child with the minimum
//! `dn`, which looks the easiest way to win, and returns when another path looks easier.
//!
//! Below, upper-case names are weights from [`fitted`], and these terms are used:
//!
//! - The rule set gives each land a **cost**, and perhaps a **prediction** of its nimber. Lands of
//!   one **family** tend to have the same nimber.
//! - A node's **demand** counts its recent parents, and its **effort** is the logarithm of the
//!   expansions spent under it.
//! - **Late** children come from unpromising moves, and are generated only when they are needed.
//!
//! **A couple** that has not been searched gets its numbers from [`estimate::leaf`]. Otherwise they
//! come from its n unsolved children c (see [`crate::heuristics::backup`]):
//!
//! ```text
//! textbook:  pn = min dn(c)        dn = Σ pn(c)
//! here:      pn = a · min dn(c)    dn = grow(D)
//!
//! D = b · (PLAIN_SUM · Σ pn(c) + WEAK_SUM · (max pn(c) + n - 1))
//! ```
//!
//! The factors `a` and `b` depend on the land's cost and on the predicted probability that the
//! couple is lost ([`NodeFactors`]); `b` also includes the demand discount and the effort penalty.
//! `grow` is the identity up to a bound, and a power law above it. `pn`, `D` and `dn` are capped at
//! [`estimate::CEILING`]. Late children that are not yet generated count in n, and in the sum with
//! an estimated `pn`.
//!
//! **A sum** takes its numbers from (p, d), those of the next couple of L1 (see [`estimate::sum`]):
//!
//! ```text
//! E  = f · min(d, p + SUM_LATER_NIMBERS · cost(L1)) + cost(L2) + ... + cost(Lk-1)
//! pn = u · (SUM_PROOF_EARLIER · E + 1 + SUM_PROOF_LAST · cost(Lk))
//! dn = v · (E + SUM_DISPROOF_LAST · cost(Lk))
//! ```
//!
//! `E` estimates the work for the nimbers of all lands but the last. `f` is `SUM_FIRST`, or
//! `SUM_FIRST_NONZERO` once 0 is ruled out for L1. `u` and `v` depend on the predicted probability
//! that the sum is lost, and are 1 without a prediction. A cost is discounted if the land's family
//! has a solved member.
//!
//! # Thresholds
//!
//! A couple is searched until `pn ≥ Tp` or `dn ≥ Td`; the root's thresholds are infinite. Until
//! then it enters the child c with the minimum `dn`. With `dn2` the second smallest `dn` (or the
//! estimate for the late children, if that is smaller), the child's numbers may rise by these
//! *slacks*:
//!
//! ```text
//! textbook:  sp = Td - dn                sd = min(Tp, dn2 + 1) - dn(c)
//! here:      sp = (grow⁻¹(Td) - D) / b   sd = min(Tp / a, (1 + ε) · dn2 + MIN_MARGIN) - dn(c)
//! ```
//!
//! `sp` is approximate, since it treats the blend in `D` as a plain sum. If c is a couple, its
//! thresholds are `pn(c) + sp` and `dn(c) + sd`. If c is a sum, the next couple of L1 gets the
//! slack `0.75 · min(sp, sd)` on both numbers, since either result advances the sum. Its smaller
//! number may get less, so that it returns in time for a switch of component. Every slack is at
//! least 0.1% of its number, so that each visit makes progress.
//!
//! # Other departures from textbook df-pn
//!
//! - **A solved node is not encoded as 0 and ∞.** Its [`Verdict`] is `Won` or `Lost`, and is stored
//!   under its full key. The numbers only order the search, so they can be floats, estimated, and
//!   stored by hash.
//! - **The sum is blended with the weak proof number**, because transpositions make a plain sum
//!   count shared work many times.
//! - **The 1 + ε trick** keeps the search from alternating between two similar children.
//! - **Children are generated in two stages**, and generation stops at one that is known to be
//!   lost. Most nodes are won, and are won by an early move.
//! - **A sum may switch component**, when its first land proves far more expensive than its second.
//! - **An expensive node first searches a proxy** (see [`crate::heuristics::proxy`]).
//! - **An expensive node may be won by an upper bound** on its land's nimber (see [`bound`]).
//! - **A child that has overrun gives way to its rivals.** Its parent selects as if its `dn` were
//!   larger, by the overrun penalty of [`expensive`], and divides `dn2` by that penalty in `sd`.
//!   A visit also ends at a deadline, when the penalty would rise. A node that depends on such a
//!   child counts as having overrun too (see [`overrun`]).
//! - **The stack is explicit**, so a long game cannot overflow the call stack. Each frame keeps its
//!   own list of children, so the search makes progress however much the tables forget.
//! - **All threads search from the root** and share the tables. A thread selects as if each child's
//!   `dn` were larger for every other thread in it. The term `Tp / a` of `sd` is then still
//!   measured from the true minimum.
//!
//! Games are finite, so there are no cycles and no graph-history problem.
//!
//! # Control flow
//!
//! A thread has three stacks, which grow and shrink together: the frames on the path from the root,
//! the unsolved children of each frame, and the *word stack*, which holds those children's lands.
//! Frames and children refer to lands by their offsets in the word stack.
//!
//! [`Searcher::search`] loops over two operations. [`Searcher::descend`] selects a child and calls
//! [`Searcher::enter`], which pushes a frame and expands it. When the top frame has a verdict,
//! [`Searcher::leave`] records it, pops the frame and updates the parent.

mod bound;
pub(crate) mod child;
mod expand;
mod overrun;
mod proxy;
mod record;
mod report;
mod sample;
mod select;
mod task;

use crate::heuristics::backup::NodeFactors;
use crate::heuristics::proxy::before_proxy;
use crate::heuristics::{estimate, expensive, fitted};
use crate::profile::SAMPLE;
use crate::proof_numbers::ProofNumbers;
use crate::sum::{Land, NodeHash};
use crate::tables::child_cache::Unlisted;
use crate::tables::fact::Fact;
use crate::tables::{Effort, TableGuard, effort};
use crate::{Evaluation, Nimber, Rules, Stage, Stopped};
use child::{Child, Status};
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
pub(crate) use task::{Task, ThreadState};

/// A frame's children are looked up again after this many expansions in its subtree.
const REFRESH_AFTER: u64 = 16;

/// The size of the hash table that detects duplicate children.
const SEEN: usize = 1024;

/// A couple on the search stack. The bottom frame is an artificial root, whose children are the
/// positions of the task.
#[derive(Clone, Copy)]
struct Frame {
    /// Where the land starts in the word stack. The root has none.
    land: usize,
    heap: Nimber,
    /// The hash of the couple.
    node: NodeHash,
    /// Its unsolved children start at this index of the child stack.
    children: usize,
    /// The height of the word stack below it.
    words: usize,
    /// The search returns to the parent when either number reaches its threshold.
    threshold: ProofNumbers,
    /// The index of the child that the frame above is searching.
    chosen: usize,
    factors: NodeFactors,
    /// The estimated number of late children not yet generated. The node cannot be lost until they
    /// are.
    late: u16,
    /// How many distinct children it has had, for the progress display.
    moves: usize,
    /// Whether it leaves out its moves in the heap, and so can prove only an upper [`bound`].
    seeks_bound: bool,
    /// The values that its solved children rule out for the land's nimber.
    learned: Fact,
    /// The thread's expansion count when the frame was entered, and when its children were last
    /// refreshed.
    entered: u64,
    refreshed: u64,
    /// The effort of earlier visits, or of a child that has overrun and that it depends on.
    effort: Effort,
    /// The expansion count at which the visit ends, whatever its numbers. It is no later than the
    /// parent's.
    deadline: u64,
    /// The expansion count at which it starts on its proxy, and the numbers that the proxy last
    /// returned.
    proxy_from: u64,
    proxy: Option<ProofNumbers>,
    /// Estimated work above which the search leaves a sum's first land and tries the second. It
    /// rises with each switch, so that switching cannot go on for ever when the tables forget.
    switch_above: f32,
}

impl Frame {
    /// Its effort, including the present visit, when the thread has made this many expansions. The
    /// heuristics for expensive nodes apply only to lands with a prediction, so it is zero for the
    /// others.
    #[inline]
    fn effort_at(&self, expanded: u64) -> Effort {
        match self.factors.probability {
            Some(_) => self.effort.max(effort(expanded - self.entered)),
            None => 0,
        }
    }

    /// Whether its numbers have reached a threshold, or the expansions its deadline.
    #[inline]
    fn visit_is_over(&self, numbers: ProofNumbers, expanded: u64) -> bool {
        numbers.reach(self.threshold) || expanded >= self.deadline
    }
}

/// How a visit to a node ends, for the player to move. `Open` means that a threshold was reached.
/// For a frame that seeks a bound, `Lost` means that its couple or one with a smaller heap is lost.
#[derive(Clone, Copy)]
enum Verdict {
    Won,
    Lost,
    Open(ProofNumbers),
}

/// One thread's search of one task.
///
/// A method that returns `Option<Verdict>` gives the verdict on the top frame, or `None` if the
/// search of that frame goes on.
pub(crate) struct Searcher<'a, R> {
    task: &'a Task<'a>,
    tables: TableGuard<'a>,
    state: &'a mut ThreadState<R>,
    /// The path from the root to the current node.
    frames: Vec<Frame>,
    /// The unsolved children of every frame, in the order of the frames.
    children: Vec<Child>,
    /// The packed lands of those children.
    words: Vec<u64>,
    /// The key being expanded, copied out of the growing word stack.
    key: Vec<u64>,
    /// For each hash, the index of the last child generated with it, to detect duplicates.
    seen: [u32; SEEN],
    /// What is proved about the first land of each child just generated or refreshed.
    facts: Vec<Fact>,
    /// The evaluation of each land of the children just generated.
    evaluations: Vec<Option<Evaluation>>,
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

impl<'a, R: Rules> Searcher<'a, R> {
    pub fn new(task: &'a Task<'a>, tables: TableGuard<'a>, state: &'a mut ThreadState<R>) -> Self {
        Searcher {
            task,
            tables,
            state,
            frames: Vec::new(),
            children: Vec::new(),
            words: Vec::new(),
            key: Vec::new(),
            seen: [0; SEEN],
            facts: Vec::new(),
            evaluations: Vec::new(),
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
        self.flush_counters();
    }

    /// The main loop. The answer is the index of a lost position of the task, if it has one. There
    /// is no answer if another thread finds it first, or a cluster job ends.
    fn search(&mut self) -> Result<Option<Option<usize>>, Stopped> {
        let mut starts = Vec::with_capacity(self.task.sums.len());
        for sum in self.task.sums {
            // A spare word before each sum gives even empty sums distinct offsets.
            self.words.push(0);
            let start = self.words.len();
            self.words.extend(&sum.words);
            self.evaluate(start..self.words.len());
            starts.push(start);
            self.children.push(Child::new(start, self.words.len(), sum.heap));
        }
        self.push(0, 0, 0, ProofNumbers { proof: f32::INFINITY, disproof: f32::INFINITY });
        (self.frames[0].children, self.frames[0].moves) = (0, starts.len());
        let mut verdict = self.refresh();
        for step in 0_u64.. {
            verdict = match verdict {
                Some(verdict) if self.frames.len() > 1 => self.leave(verdict)?,
                Some(Verdict::Won) => {
                    let at = self.children[self.frames[0].chosen].start as usize;
                    return Ok(Some(Some(starts.partition_point(|&start| start <= at) - 1)));
                }
                Some(Verdict::Lost) => return Ok(Some(None)),
                Some(Verdict::Open(_)) => break,
                None if self.task.answer.get().is_some() => break,
                None => self.descend()?,
            };
            self.tables.yield_to_writer();
            if step % 64 == 0 {
                self.task.budget.check()?;
                self.flush_counters();
                verdict = verdict.or_else(|| self.abandon_settled());
                if let Some(job) = self.task.job {
                    self.wind_down(job);
                }
            }
        }
        Ok(None)
    }

    /// Stores predictions in the lands in this range of the word stack.
    fn evaluate(&mut self, lands: Range<usize>) {
        let rate = |key: &[u64]| self.tables.families.apply(self.state.rules.evaluate(key));
        Land::evaluate(&mut self.words[lands], rate);
    }

    fn top(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("the root frame is never popped")
    }

    /// All that is known of the top frame's land, in the tables and in the frame.
    fn known_of_top(&self) -> Fact {
        let frame = &self.frames[self.frames.len() - 1];
        self.tables.nimbers.get(Land::first(&self.words[frame.land..])).and(frame.learned)
    }

    fn push(&mut self, land: usize, heap: Nimber, node: NodeHash, threshold: ProofNumbers) {
        self.frames.push(Frame {
            land,
            heap,
            node,
            children: self.children.len(),
            words: self.words.len(),
            threshold,
            chosen: 0,
            factors: NodeFactors::plain(0.0),
            late: 0,
            moves: 0,
            seeks_bound: false,
            learned: Fact::default(),
            entered: self.expanded,
            refreshed: self.expanded,
            effort: 0,
            deadline: self.frames.last().map_or(u64::MAX, |parent| parent.deadline),
            proxy_from: u64::MAX,
            proxy: None,
            switch_above: fitted::SWITCH_ABOVE.get(),
        });
    }

    fn pop(&mut self) {
        let &mut Frame { node, children, words, .. } = self.top();
        if let Some(busy) = self.task.busy(node) {
            busy.fetch_sub(1, Relaxed);
        }
        self.children.truncate(children);
        self.words.truncate(words);
        self.frames.pop();
    }

    /// Pushes the couple whose land starts at `land` in the word stack. Its children come from the
    /// cache if they are there, and are generated otherwise.
    fn enter(
        &mut self,
        land: usize,
        heap: Nimber,
        threshold: ProofNumbers,
    ) -> Result<Option<Verdict>, Stopped> {
        let node = Land::first(&self.words[land..]).node_hash(heap);
        // The root has no overrun penalty to select by, so its children get no deadline.
        let parents_visit = (self.frames.len() > 1).then(|| self.expanded - self.top().entered);
        self.push(land, heap, node, threshold);
        if let Some(busy) = self.task.busy(node) {
            busy.fetch_add(1, Relaxed);
        }
        let fact = self.tables.nimbers.get(Land::first(&self.words[land..]));
        if let Some(lost) = fact.is_lost(heap) {
            return Ok(Some(if lost { Verdict::Lost } else { Verdict::Won }));
        }
        self.top().factors = NodeFactors::of(Land::first(&self.words[land..]), heap, fact);
        self.unreported.visits += 1;
        let earlier = self.tables.proof_numbers.effort(node);
        if self.top().factors.probability.is_some() {
            let (now, effort) = (self.expanded, earlier.unwrap_or(0));
            if expensive::has_overrun(effort) {
                self.inherit(self.frames.len() - 2, effort);
                self.top().deadline = self.frames[self.frames.len() - 2].deadline;
            }
            let frame = self.top();
            frame.effort = effort;
            frame.proxy_from = now + before_proxy(effort);
            if let Some(length) = parents_visit {
                frame.deadline = frame.deadline.min(now + expensive::max_visit(effort, length));
            }
            self.top().seeks_bound = self.should_seek_bound();
        }
        // Most nodes are new, and the proof-number table shows that faster than the child cache.
        let restored = earlier.and_then(|_| {
            self.tables.child_cache.ring(node).restore(
                &mut self.words,
                land,
                heap,
                &mut self.children,
            )
        });
        if let Some(Unlisted { late, settled }) = restored {
            self.top().late = late;
            if self.top().seeks_bound {
                self.drop_heap_moves();
            }
            self.top().moves = settled + self.children.len() - self.top().children;
            return Ok(self.refresh());
        }
        self.expanded += 1;
        self.unreported.expanded += 1;
        if self.expanded.is_multiple_of(SAMPLE) {
            self.sample();
        }
        self.expand(Stage::Early, fact)
    }

    /// Brings the top frame's children up to date with the tables, and removes those that are won.
    fn refresh(&mut self) -> Option<Verdict> {
        self.top().refreshed = self.expanded;
        let first = self.top().children;
        let (mut kept, mut min_disproof) = (first, f32::INFINITY);
        self.facts.clear();
        let lands =
            self.children[first..].iter().filter_map(|child| child.words(&self.words).first());
        lands.for_each(|&head| self.tables.nimbers.prefetch(head as u32));
        for at in first..self.children.len() {
            let mut child = self.children[at];
            match child.settle(&mut self.words, &self.tables) {
                Status::Known(0) => {
                    self.top().chosen = at;
                    return Some(Verdict::Won);
                }
                Status::Open(fact) => {
                    if child.has_numbers() && child.numbers.disproof < min_disproof {
                        min_disproof = child.numbers.disproof;
                    }
                    self.children[kept] = child;
                    self.facts.push(fact);
                    kept += 1;
                }
                _ => {}
            }
        }
        self.children.truncate(kept);
        let cutoff = estimate::refresh_cutoff(min_disproof);
        for (child, &fact) in self.children[first..].iter_mut().zip(&self.facts) {
            if child.numbers.disproof <= cutoff {
                child.update_numbers(&self.words, &self.tables, fact);
            }
        }
        None
    }

    /// Records the top frame's verdict, pops the frame, and updates the child of the parent that it
    /// belongs to. Returns the parent's verdict, if that follows.
    fn leave(&mut self, verdict: Verdict) -> Result<Option<Verdict>, Stopped> {
        self.record(verdict)?;
        self.pop();
        let &mut Frame { chosen, refreshed, .. } = self.top();
        if chosen == proxy::IN_PROXY {
            return Ok(self.leave_proxy(verdict));
        }
        let mut child = self.children[chosen];
        let status = match (verdict, child.is_single(&self.words)) {
            (Verdict::Lost, true) => Status::Known(0),
            (Verdict::Won, true) => Status::Refuted,
            (Verdict::Lost, false) => {
                child.absorb_first(&self.words, child.floor);
                child.refresh(&mut self.words, &self.tables)
            }
            (Verdict::Won, false) => {
                child.floor = child.floor.checked_add(1).ok_or(Stopped::Nimber)?;
                child.searched = false;
                child.refresh(&mut self.words, &self.tables)
            }
            (Verdict::Open(numbers), _) => {
                child.set_numbers(&self.words, numbers);
                child.searched = true;
                Status::Open(Fact::default())
            }
        };
        match status {
            Status::Known(0) => return Ok(Some(Verdict::Won)),
            Status::Open(_) => self.children[chosen] = child,
            _ => drop(self.children.remove(chosen)),
        }
        // Work in the subtree may have solved other children through transpositions.
        Ok(if self.expanded - refreshed >= REFRESH_AFTER { self.refresh() } else { None })
    }

    /// Unwinds to the frame nearest the root that is already solved, for example by another thread.
    /// Only the first 64 are looked up, which keeps this cheap in a very long game.
    fn abandon_settled(&mut self) -> Option<Verdict> {
        let (depth, lost) =
            self.frames.iter().enumerate().skip(1).take(64).find_map(|(depth, frame)| {
                let fact = self.tables.nimbers.get(Land::first(&self.words[frame.land..]));
                Some((depth, fact.is_lost(frame.heap)?))
            })?;
        while self.frames.len() > depth + 1 {
            self.pop();
        }
        Some(if lost { Verdict::Lost } else { Verdict::Won })
    }
}
