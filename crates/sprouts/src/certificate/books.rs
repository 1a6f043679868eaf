//! From a certificate to a book, and back.

use super::gather::Gatherer;
use super::{Certificate, Goal, Uncertified, Verdict};
use crate::book::{Book, Parent};
use crate::position::is_marked;
use crate::{Position, Solver};
use grundy_search::{Budget, Nimber, Settings, Stopped, Sum};

/// The lands that a thread spells at once.
const RUN: usize = 1 << 12;

impl Solver {
    /// Builds the trees that the largest of these positions calls for. Until then, the strings of a
    /// misère book would be read as other keys.
    fn prepare_for<'a>(
        &mut self,
        targets: impl Iterator<Item = &'a Position>,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        targets
            .max_by_key(|target| target.lives())
            .map_or(Ok(()), |largest| self.sum(largest, budget).map(drop))
    }

    /// Shows `visit` each land of a book, with its string and its value.
    fn each_land(
        &mut self,
        book: &Book,
        budget: &Budget,
        mut visit: impl FnMut(&mut Self, Sum, &str, Nimber) -> Result<(), Uncertified>,
    ) -> Result<(), Uncertified> {
        if book.convention != self.convention() {
            let cause = format!(
                "a book for {} play is mixed with {} play",
                book.convention,
                self.convention()
            );
            return Err(Uncertified::Unusable(cause));
        }
        for (nth, (text, value)) in book.lands.iter().enumerate() {
            if nth % RUN == 0 {
                budget.progress(format_args!("{nth} lands of a book read"))?;
            }
            let invalid = |error| {
                Uncertified::Unusable(format!("the land `{text:.60}` is invalid at {error}"))
            };
            let sum = self.rules.read(text, budget).map_err(invalid)?;
            // Reading a tree gives up in silence at a limit.
            budget.check()?;
            visit(self, sum, text, *value)?;
        }
        Ok(())
    }

    /// Takes the values of some books as proved, without checking them. Answers will rest on them.
    pub fn trust(&mut self, books: &[&Book], budget: &Budget) -> Result<(), Uncertified> {
        self.prepare_for(
            books.iter().flat_map(|book| &book.targets).map(|target| &target.0),
            budget,
        )?;
        budget.aside(|| {
            books.iter().try_for_each(|book| {
                self.each_land(book, budget, |solver, sum, text, value| {
                    match solver.recall_sum(sum, value) {
                        Some(other) => Err(contradiction(text, value, other)),
                        None => Ok(()),
                    }
                })
            })
        })
    }

    fn sums(&mut self, books: &[Book], budget: &Budget) -> Result<Vec<Sum>, Uncertified> {
        let mut sums = Vec::new();
        for book in books {
            self.each_land(book, budget, |_, sum, _, _| {
                sums.push(sum);
                Ok(())
            })?;
        }
        Ok(sums)
    }

    /// [`Self::certify`], preferring the lands of some books, which [`Certificate::book`] then
    /// leaves out. The values in those books are not used.
    pub fn certify_beyond(
        &mut self,
        parents: &[Book],
        targets: &[Position],
        goal: Goal,
        budget: &Budget,
        memory: usize,
    ) -> Result<Certificate, Uncertified> {
        self.prepare_for(targets.iter(), budget)?;
        let published = budget.aside(|| self.sums(parents, budget))?;
        let mut gatherer = Gatherer::new(self, budget, memory);
        published.into_iter().for_each(|sum| gatherer.publish(&sum));
        for target in targets {
            gatherer.target(target, goal)?;
        }
        Ok(gatherer.finish()?)
    }
}

fn contradiction(land: &str, value: Nimber, other: Nimber) -> Uncertified {
    Uncertified::Contradicted(format!(
        "`{land:.300}` is listed with the value {value}, but has {other} by the other values"
    ))
}

impl Certificate {
    /// What would prove the targets and the lands of `books`, with the help of their `parents`. It
    /// is a proof only once the checker has accepted it: a false book gives a false certificate.
    ///
    /// Lands that the books lack are solved with `settings`, and the proof may take `memory` more.
    ///
    /// # Panics
    /// If there is no book.
    pub fn of_books(
        books: &[Book],
        parents: &[Book],
        settings: Settings,
        budget: &Budget,
        memory: usize,
    ) -> Result<Self, Uncertified> {
        let mut solver = Solver::with_convention(books[0].convention, settings);
        solver.trust(&Vec::from_iter(books.iter().chain(parents)), budget)?;
        let sums = budget.aside(|| solver.sums(books, budget))?;
        solver.progress().report_to(budget);
        let mut gatherer = Gatherer::new(&mut solver, budget, memory);
        for (sum, (text, value)) in sums.into_iter().zip(books.iter().flat_map(|book| &book.lands))
        {
            let own = gatherer.claim_all(&sum)?;
            if own != *value {
                return Err(contradiction(text, *value, own));
            }
        }
        for (target, listed) in books.iter().flat_map(|book| &book.targets) {
            let goal =
                if matches!(listed, Verdict::Nimber(_)) { Goal::Nimber } else { Goal::Outcome };
            let found = gatherer.target(target, goal)?;
            if found != *listed {
                let cause = format!(
                    "`target {target:.300} {listed}` is listed, but the values give `{found}`"
                );
                return Err(Uncertified::Contradicted(cause));
            }
        }
        let mut certificate = gatherer.finish()?;
        let mut lands = books.iter().flat_map(|book| &book.lands);
        certificate.is_planar &= !lands.any(|(text, _)| is_marked(text));
        Ok(certificate)
    }

    fn spelled(
        &self,
        with_published: bool,
        budget: &Budget,
    ) -> Result<Vec<(Box<str>, Nimber)>, Stopped> {
        let is_wanted = |&(land, _): &(u32, _)| {
            with_published || !self.claims.lands[land as usize].is_published
        };
        let lands: Vec<_> = self.claims.nimbers().filter(is_wanted).collect();
        let runs = self.workers.map(
            &lands,
            RUN,
            &budget.with_threads(self.workers.threads),
            |rules, run| {
                Ok(Vec::from_iter(
                    run.iter()
                        .map(|&(land, nimber)| (rules.spell(self.claims.key(land)).into(), nimber)),
                ))
            },
        )?;
        let mut all = runs.concat();
        all.sort_unstable();
        Ok(all)
    }

    /// The lands whose values it claims, as [`Solver::recall`] takes them.
    pub fn values(&self, budget: &Budget) -> Result<Vec<(Box<str>, Nimber)>, Stopped> {
        self.spelled(true, budget)
    }

    /// Its book. `parents` names the books that it was [made beyond](Solver::certify_beyond).
    pub fn book(&self, parents: Vec<Parent>, budget: &Budget) -> Result<Book, Stopped> {
        let lands = self.spelled(false, budget)?;
        Ok(Book { convention: self.convention, parents, targets: self.targets.clone(), lands })
    }
}
