//! Hands out jobs, and passes on what their reports prove.

use super::message::{Job, Report, Wire};
use super::top::{Crowd, Top, Want};
use super::{Error, News, RIPE, SHIFT};
use crate::choice::{Choice, Status};
use crate::sum::Land;
use crate::{Budget, Nimber, Rules, Solver, Stopped, Sum};
use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

/// The most news that goes with one job.
const BATCH_BYTES: usize = 4 << 20;

/// A worker that is this far behind is taken to be gone, and starts afresh if it comes back.
const MAX_BEHIND: usize = 1 << 14;

/// With more workers than this, shifts grow so that reports come no faster.
const MAX_AT_SHORTEST: usize = 16;

/// Carries jobs to workers, counted from zero, and their reports back. It should start a worker
/// again if it dies, and repeat its job.
pub trait Transport {
    /// Sends a job, without waiting.
    fn send(&mut self, worker: usize, job: Vec<u8>) -> Result<(), Error>;

    /// A report with its worker, or none if a fraction of a second passes first.
    fn receive(&mut self) -> Result<Option<(usize, Vec<u8>)>, Error>;
}

/// What a coordinator has handled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Traffic {
    /// The reports that it took in.
    pub reports: u64,
    /// Those that were repeated, or were not for a worker's present job.
    pub ignored: u64,
    /// How often a worker started, at first or again.
    pub starts: u64,
    /// The bytes of its jobs.
    pub sent: u64,
    /// The bytes of the reports.
    pub received: u64,
}

/// What is known of one worker.
#[derive(Default)]
struct Post {
    /// The job that is out.
    job: Option<u64>,
    /// The questions from the root to that job, and those that its last shift ended in.
    line: Vec<u32>,
    within: Vec<u32>,
    /// What it has yet to hear, or none if that is everything.
    unheard: Option<VecDeque<Arc<News>>>,
}

/// Has workers do the searching for a solver, whose tables and journal get all that they prove.
pub struct Coordinator {
    transport: Box<dyn Transport>,
    posts: Vec<Post>,
    top: Top,
    /// Each run counts from its own random number, so no job of another is taken for its own.
    last_id: u64,
    /// All that is proved, if nothing has been added since it was made.
    everything: Option<VecDeque<Arc<News>>>,
    traffic: Traffic,
}

impl Coordinator {
    /// For so many workers. It must always be used with the same solver.
    pub fn new(transport: Box<dyn Transport>, workers: usize) -> Self {
        Coordinator {
            transport,
            posts: (0..workers).map(|_| Post::default()).collect(),
            top: Top::default(),
            last_id: RandomState::new().hash_one(0),
            everything: None,
            traffic: Traffic::default(),
        }
    }

    /// What it has handled since this was last called.
    pub fn take_traffic(&mut self) -> Traffic {
        std::mem::take(&mut self.traffic)
    }

    /// Whether the player to move loses `sum`.
    pub fn is_lost<R: Rules>(
        &mut self,
        solver: &mut Solver<R>,
        sum: &Sum,
        budget: &Budget,
    ) -> Result<bool, Error> {
        let mut words = sum.words.clone();
        let mut root = Choice::new(0, words.len(), sum.heap);
        loop {
            match root.settle(&mut words, solver.tables.at_rest()) {
                Status::Known(nimber) => return Ok(nimber == 0),
                Status::Refuted => return Ok(false),
                Status::Open(_) => budget.check()?,
            }
            for worker in 0..self.posts.len() {
                if self.posts[worker].job.is_none() {
                    let job = self.job(solver, worker, root.question(&words)).to_bytes();
                    self.traffic.sent += job.len() as u64;
                    self.transport.send(worker, job)?;
                }
            }
            if let Some((worker, report)) = self.transport.receive()? {
                self.traffic.received += report.len() as u64;
                self.accept(solver, worker, Report::from_bytes(&report)?)?;
            }
        }
    }

    /// The nimber of `sum`.
    pub fn nimber<R: Rules>(
        &mut self,
        solver: &mut Solver<R>,
        sum: &Sum,
        budget: &Budget,
    ) -> Result<Nimber, Error> {
        let mut asked = sum.clone();
        for nimber in 0..=Nimber::MAX {
            asked.heap = sum.heap ^ nimber;
            if self.is_lost(solver, &asked, budget)? {
                return Ok(nimber);
            }
        }
        Err(Stopped::Nimber.into())
    }

    fn job<R: Rules>(
        &mut self,
        solver: &mut Solver<R>,
        worker: usize,
        root: (Land, Nimber),
    ) -> Job {
        self.last_id = self.last_id.wrapping_add(1);
        let (mut job, post) = (Job { id: self.last_id, ..Job::default() }, &mut self.posts[worker]);
        post.job = Some(job.id);
        post.line.clear();
        // A worker's first job only asks whether it is there, and it searches once it has caught up.
        let Some(unheard) = &mut post.unheard else { return job };
        while let Some(news) = unheard.pop_front() {
            job.news.append(&news);
            if job.news.bytes() >= BATCH_BYTES && !unheard.is_empty() {
                return job;
            }
        }
        // A worker that is long overdue keeps no one away from its job.
        let is_recent = |id: u64| job.id.wrapping_sub(id) <= 16 * self.posts.len() as u64;
        let mut crowd = Crowd::default();
        for post in self.posts.iter().filter(|post| post.job.is_some_and(is_recent)) {
            crowd.add(&post.line);
            job.taken.extend(post.line.last().into_iter().chain(&post.within));
        }
        job.expansions = SHIFT.get() as u64 * self.posts.len().div_ceil(MAX_AT_SHORTEST) as u64;
        job.workers = self.posts.len() as u64;
        let ripe = (RIPE.get() * job.expansions as f32) as u64;
        let want = Want { root: root.0.question(root.1), worker, crowd: &crowd, ripe };
        let line = self.top.choose(&want, solver.tables.at_rest());
        let chosen = line[1..].last().and_then(|&question| self.top.question(question));
        // Another question may have the hash of the one that was meant, and be settled.
        let facts = &solver.tables.at_rest().facts;
        let (land, heap) =
            chosen.filter(|&(l, heap)| facts.get(l).is_lost(heap).is_none()).unwrap_or(root);
        job.land = [&[land.head, land.odds.0], land.key].concat();
        // A fact holds only the values near its least, so a far one must wait for those.
        let fact = facts.get(land);
        job.heap = if fact.without(heap) == fact { fact.floor } else { heap };
        self.posts[worker].line = line;
        job
    }

    fn accept<R: Rules>(
        &mut self,
        solver: &mut Solver<R>,
        worker: usize,
        mut report: Report,
    ) -> Result<(), Error> {
        if self.posts.get(worker).is_none_or(|post| post.job != Some(report.id)) {
            self.traffic.ignored += 1;
            return Ok(());
        }
        self.traffic.reports += 1;
        solver.progress.0.expanded.fetch_add(report.expanded, Relaxed);
        if report.is_first {
            // What it proved is true, but its guesses were made without all that the others know.
            self.traffic.starts += 1;
            report.news.forget_numbers();
            report.outlines.clear();
            self.posts[worker].unheard = None;
        }
        solver.hear(&report.news)?;
        report.outlines.into_iter().for_each(|outline| self.top.add(outline, worker));
        self.top.back_up(&self.posts[worker].line, solver.tables.at_rest());
        self.top.prune(solver.tables.at_rest());
        if report.news.bytes() > 0 {
            self.everything = None;
            self.pass_on(Arc::new(report.news), worker);
        }
        let post = &mut self.posts[worker];
        (post.job, post.within) = (None, report.line);
        if post.unheard.is_none() {
            post.unheard = Some(self.everything.get_or_insert_with(|| everything(solver)).clone());
        }
        Ok(())
    }

    fn pass_on(&mut self, news: Arc<News>, from: usize) {
        for (_, post) in self.posts.iter_mut().enumerate().filter(|each| each.0 != from) {
            post.unheard.take_if(|unheard| unheard.len() > MAX_BEHIND);
            post.unheard.iter_mut().for_each(|unheard| unheard.push_back(news.clone()));
        }
    }
}

/// All that a solver has proved, in batches.
fn everything<R: Rules>(solver: &mut Solver<R>) -> VecDeque<Arc<News>> {
    let (mut batches, mut news, mut sum) = (VecDeque::new(), News::default(), Sum::default());
    solver.tables.at_rest().facts.each(|key, fact, effort| {
        sum.clear();
        sum.add_land(key, 1.0);
        news.add_fact(Land::first(&sum.words), fact, effort);
        if news.bytes() >= BATCH_BYTES {
            batches.push_back(Arc::new(std::mem::take(&mut news)));
        }
    });
    batches.push_back(Arc::new(news));
    batches
}
